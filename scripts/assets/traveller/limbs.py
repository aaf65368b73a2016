"""Two ways of sweeping a skin: round an upright axis, and along a path."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import TAU, Array, polar, unit, vec
from ..skin import Skin, Weights, along, patch


def upright(
    sections: ArrayLike,
    x: float,
    sides: int,
    color: str,
    stations: list[tuple[float, str]],
    repeats: int = 1,
    v: ArrayLike = 0.0,
) -> Skin:
    """Through ellipses of (y, half the width, half the depth, z). `stations` are heights."""
    y, width, depth, z = np.asarray(sections, float).T[..., None]
    share = np.linspace(0, 1, sides + 1)
    points = polar(TAU * share, 1) * vec(width, 0, depth) + vec(x, y, z)
    return patch(points, color, along(y, stations), vec(repeats * share, np.reshape(v, (-1, 1))))


def cord(
    path: Array,
    radius: ArrayLike,
    sides: int,
    color: str,
    weights: str | Weights,
    up: ArrayLike = (0.05, 0.1, 1),
) -> Skin:
    """The path must not run along `up`."""
    tangents = np.gradient(path, axis=0)
    if np.allclose(path[0], path[-1]):
        tangents[[0, -1]] = path[1] - path[-2]
    first = unit(np.cross(tangents, np.asarray(up)))[:, None]
    second = unit(np.cross(tangents[:, None], first))
    share = np.linspace(0, 1, sides + 1)
    spokes = first * np.cos(TAU * share)[:, None] + second * np.sin(TAU * share)[:, None]
    points = path[:, None] + spokes * np.reshape(radius, (-1, 1, 1))
    return patch(points, color, weights, vec(share, np.linspace(0, 0.4, len(path))[:, None]))
