"""Wind-bent trees with layered crowns.

A tree is drawn rather than grown: its trunk is a curve, and its layers are listed one
by one. A limb then finds its way to each layer and forks twice to fill it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import TAU, UP, Array, Random, Vector, length, mix, polar, spline, unit
from .mesh import Mesh, circle, join, tube


@dataclass(frozen=True)
class Layer:
    at: Vector
    radius: float
    fork: float
    """How far up the trunk its limb leaves, from 0 to 1."""


@dataclass(frozen=True)
class Design:
    trunk: Sequence[Vector]
    girth: float
    layers: Sequence[Layer]


@dataclass(frozen=True)
class Wood:
    limbs: Mesh
    twigs: Mesh
    """What leaves would hide."""
    tips: Array


ELDER = Design(
    [(0, -0.3, 0), (0.1, 0.7, 0), (-0.35, 1.7, 0.1), (-0.15, 2.7, 0), (0.75, 3.5, -0.1),
     (1.1, 4.5, -0.2), (0.8, 5.5, -0.2)],
    0.52,
    [
        Layer((0.7, 5.7, -0.3), 2.0, 0.85),
        Layer((3.3, 5.15, -0.4), 1.6, 0.62),
        Layer((-1.7, 4.95, 0.3), 1.7, 0.5),
        Layer((2.7, 3.85, -1.3), 1.1, 0.55),
        Layer((-2.4, 3.3, -0.2), 1.35, 0.33),
        Layer((0.6, 4.6, 1.5), 1.2, 0.66),
        Layer((-0.5, 4.2, -2.2), 1.4, 0.48),
    ],
)  # fmt: skip
LEANING = Design(
    [(0, -0.3, 0), (-0.05, 0.9, 0), (0.4, 2.0, 0), (0.3, 3.1, 0.1), (-0.4, 4.1, 0),
     (-0.5, 5.3, 0)],
    0.3,
    [
        Layer((-0.5, 5.6, 0), 1.55, 0.85),
        Layer((-2.0, 4.4, 0.3), 1.15, 0.62),
        Layer((1.5, 4.6, -0.3), 1.35, 0.55),
        Layer((1.7, 3.1, 0.7), 0.95, 0.36),
        Layer((-0.3, 3.9, -1.5), 1.0, 0.5),
    ],
)  # fmt: skip
FORKED = Design(
    [(0, -0.3, 0), (0, 0.8, 0), (-0.3, 1.9, 0), (-0.9, 3.0, 0), (-0.8, 4.3, 0.1)],
    0.25,
    [
        Layer((-0.8, 4.6, 0), 1.5, 0.85),
        Layer((1.3, 3.7, 0.2), 1.3, 0.3),
        Layer((-2.0, 3.2, -0.5), 0.95, 0.55),
        Layer((0, 3.0, -1.4), 0.9, 0.42),
    ],
)


def bole(path: Array, radii: Array, sides: int) -> Mesh:
    """Fluted, twisted as it rises, and spread into roots at its foot."""
    angle = circle(sides)
    along = np.linspace(0, 1, len(path))[:, None]
    flutes = np.cos(5 * angle + along * 7) + 0.5 * np.cos(3 * angle - along * 4)
    foot = np.exp(-(path[:, 1:2] + 0.3) / (radii[0] * 1.15))
    swell = 1 + 0.07 * flutes + foot * (1.1 + 0.6 * flutes)
    return tube(path, radii[:, None] * swell, sides)


def _reach(rng: Random, start: Array, heading: Array, end: Array, count: int) -> Array:
    """A crooked branch that sets off along `heading` and turns up at its end."""
    span = float(length(end - start))
    first = start + unit(unit(end - start) + heading * 0.8) * span * 0.3
    second = mix(start, end, 0.68) - UP * span * 0.07
    bends = np.array([first, second]) + rng.normal(0, span * 0.045, (2, 3))
    return spline([start, *bends, end], count)


def _offshoot(rng: Random, parent: Array, index: int, end: Array, count: int) -> Array:
    heading = unit(parent[index] - parent[index - 1])
    return _reach(rng, parent[index], heading, end, count)


def _tapered(path: Array, thick: float, thin: float, sides: int) -> Mesh:
    return tube(path, np.linspace(thick, thin, len(path))[:, None], sides)


def grow(design: Design, seed: int, fine: bool) -> Wood:
    """A `fine` tree stands near the camera, and has more of everything."""
    rng = np.random.default_rng(seed)
    trunk = spline(np.array(design.trunk), 36 if fine else 16)
    radii = design.girth * (1 - 0.94 * np.linspace(0, 1, len(trunk)) ** 1.15)
    limbs = [bole(trunk, radii, 20 if fine else 10)]
    twigs = []
    tips = []
    thin = 0.009 if fine else 0.018
    for layer in design.layers:
        fork = int(layer.fork * len(trunk))
        centre = np.asarray(layer.at)
        limb = _offshoot(rng, trunk, fork, centre + UP * 0.2, 12)
        thick = radii[fork] * 0.6
        limbs.append(_tapered(limb, thick, thin * 2, 8 if fine else 5))
        for k in range(round(layer.radius * 3.6)):
            out = polar(k * 2.4 + layer.fork * 9, rng.uniform(0.5, 0.8), 0.16)
            end = centre + out * layer.radius
            index = int(np.clip(length(limb - end).argmin() - rng.integers(2, 5), 4, 9))
            branch = _offshoot(rng, limb, index, end, 7 if fine else 5)
            root = float(mix(thick, 0.02, index / 11)) * 0.62
            twigs.append(_tapered(branch, max(root, thin * 2), thin * 1.3, 4))
            for index in (2, 3, 5, 6) if fine else (2, 4):
                rise = polar(rng.uniform(0, TAU), 0.7, rng.uniform(0.5, 1.1)) + out
                tips.append(branch[index] + rise * rng.uniform(0.25, 0.5))
                twig = _offshoot(rng, branch, index, tips[-1], 4 if fine else 3)
                twigs.append(_tapered(twig, thin * 2, thin, 3))
    return Wood(join(limbs), join(twigs), np.array(tips))
