"""The pearl, of radius 1, in a filigree of gold: a cap of petals, and a tendril that winds down."""

import numpy as np

from .arrays import TAU, Array, polar
from .gltf import Material, Node, encode
from .mesh import Mesh, ball, circle, join, lathe, tube

PETALS = 6


def _on_pearl(azimuth: Array, from_top: Array) -> Array:
    return polar(azimuth, np.sin(from_top), np.cos(from_top))


def _petal(azimuth: float) -> Mesh:
    """A loop of wire, pointed at its tip."""
    around = np.linspace(-1, 1, 13)
    from_top = 0.72 - 0.56 * abs(around)
    path = _on_pearl(azimuth + 0.48 * np.sin(np.pi * around) * (0.4 + abs(around)), from_top)
    return tube(path, np.full((13, 1), 0.024), 4)


def _tendril() -> Mesh:
    share = np.linspace(0, 1, 48)
    path = _on_pearl(1.35 * TAU * share, 0.72 + 2.25 * share)
    return tube(path, (0.026 - 0.012 * share)[:, None], 4)


def build() -> bytes:
    boss = lathe([(0.21, 0.965), (0.2, 1.01), (0.1, 1.035), (0.07, 1.08), (0, 1.1)], 12, 80)
    model = {
        Material("Nacre", "#ffffff"): ball(38),
        Material("Gold", "#f2b23c"): join([boss, _tendril(), *map(_petal, circle(PETALS))]),
    }
    return encode([Node("Pearl", model)])
