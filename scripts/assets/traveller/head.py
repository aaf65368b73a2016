"""The form of her head, and a way to draw on it. Heights are measured from `CHIN`."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import TAU, Array, linear, mix, smoothstep, spline, unit, vec
from ..skin import Skin, merge, patch
from .prints import SKIN, SKIN_SHADE
from .skeleton import CHIN, SIDES

# Height, half the width, the front and the back.
SECTIONS = spline(
    [
        (0.006, 0.001, 0.059, 0.055),
        (0.009, 0.017, 0.073, 0.038),
        (0.017, 0.035, 0.081, 0.02),
        (0.031, 0.056, 0.0805, -0.004),
        (0.05, 0.075, 0.086, -0.036),
        (0.072, 0.085, 0.085, -0.074),
        (0.1, 0.084, 0.0805, -0.09),
        (0.13, 0.086, 0.085, -0.095),
        (0.165, 0.083, 0.082, -0.092),
        (0.2, 0.06, 0.058, -0.072),
        (0.225, 0.001, -0.006, -0.008),
    ],
    200,
)
# Height, how far it stands out, and half its width.
NOSE = spline(
    [
        (0.058, 0, 0.009),
        (0.063, 0.003, 0.0095),
        (0.068, 0.0135, 0.0095),
        (0.073, 0.017, 0.009),
        (0.081, 0.0125, 0.008),
        (0.093, 0.004, 0.007),
        (0.11, 0, 0.007),
    ],
    60,
)
MOUTH = 0.045


def _at(table: Array, y: Array) -> list[Array]:
    return [np.interp(y, table[:, 0], column) for column in table.T[1:]]


def bell(x: Array, width: float | Array) -> Array:
    return np.asarray(np.exp(-((x / width) ** 2)))


def _relief(x: Array, y: Array) -> Array:
    """How far the nose and the lips stand out."""
    height, width = _at(NOSE, y)
    lips = 0.003 * bell(y - MOUTH - 0.003, 0.009) - 0.0012 * bell(y - 0.031, 0.006)
    return np.asarray(height * bell(x, width) + lips * bell(x, 0.02))


def _on_head(x: Array, y: Array, in_front: Array | bool = True) -> Array:
    width, front, back = _at(SECTIONS, y)
    # The jaw comes to a prow, round which her mouth shows in profile.
    power = mix(2.15, 1.62, smoothstep(0.085, 0.04, y) * in_front)
    depth = (1 - np.minimum(abs(x / width), 1) ** power) ** (1 / power)
    out = (front - back) / 2 * depth
    return vec(x, y + CHIN, (front + back) / 2 + np.where(in_front, out + _relief(x, y), -out))


def _normals(points: Array) -> Array:
    """Those of a tall egg that leans back, so that light divides the face with one clean curve."""
    return unit((points - (0, CHIN + 0.075, -0.045)) * (1, 0.4, 1))


def _ear(sign: int) -> Skin:
    """A dish that stands out behind, with a darker hollow."""
    angle = np.linspace(0, TAU, 11)
    radius = np.array([0, 0.5, 0.62, 1, 0.8])[:, None]
    lift = np.array([0, 0.001, 0.003, 0.002, -0.009])[:, None]
    back, up = 0.0125 * radius * np.cos(angle), 0.019 * radius * np.sin(angle)
    points = vec(sign * (0.089 + 0.6 * back + lift), CHIN + 0.088 + up, 0.002 - back - 0.2 * up)
    color = np.where(radius[..., None] < 0.6, linear(SKIN_SHADE), linear(SKIN))
    skin = patch(points, color, "Head")
    return skin.facing(_normals(skin.positions))


def head() -> Skin:
    jaw = [0.006, 0.007, 0.009, 0.0125, 0.017, 0.023, 0.03, 0.036, 0.042, 0.048, 0.054]
    nose = [0.059, 0.063, 0.0655, 0.068, 0.0705, 0.0735, 0.077, 0.082, 0.089, 0.098]
    y = np.array([*jaw, *nose, 0.108, 0.119, 0.139, 0.142, 0.165, 0.2, 0.225])[:, None]
    half = np.radians([2.2, 4.8, 8, 12, 17, 24, 32, 41, 51, 62, 75, 90, 104, 130, 180])
    angle = np.array([*-half[::-1], 0, *half])
    points = _on_head(_at(SECTIONS, y)[0] * np.sin(angle), y, np.cos(angle) > 0)
    # Her fringe and her hat shade her brow.
    color = mix(linear(SKIN), linear(SKIN_SHADE), 0.8 * (y > 0.14)[..., None])
    skin = patch(points, color, "Head")
    return merge([skin.facing(_normals(skin.positions)), *map(_ear, SIDES.values())])


def drawn(x: Array, y: Array, lift: ArrayLike, color: str | Array, joint: str) -> Skin:
    """A grid on her face, whose rows ascend. It is `lift` millimetres off the skin."""
    points = _on_head(x + 0 * y, y)
    points += _normals(points) * np.asarray(lift)[..., None] / 1000
    skin = patch(points, color, joint)
    triangles = skin.triangles if x[-1] > x[0] else skin.triangles[:, ::-1]
    return replace(skin, normals=_normals(skin.positions), triangles=triangles)
