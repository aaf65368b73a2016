"""What rises from the lake round the pond: wooded islets and steep, far islands."""

import numpy as np

from .arrays import Array, Random, polar, vec
from .foliage import crown
from .gltf import Material, Node
from .mesh import Mesh, circle, lathe, loft
from .noise import noise

FOLIAGE = Material("Foliage", "#1f8fa0")
BANK = Material("Bank", "#b8a9a8")
CRAG = Material("Crag", "#7f70c0")


def _towards(bearing: float, distance: float, y: float) -> Array:
    """The point `bearing` degrees to the right of -Z."""
    return polar(np.radians(180 - bearing), distance, y)


def _cypress() -> Mesh:
    t = np.linspace(0, 1, 16)[:, None]
    angles = circle(8)
    flame = np.sin(np.pi * t**0.62) ** 0.85 * 0.11
    lumps = noise(np.sin(angles) * 1.5 + t * 9, np.cos(angles) * 1.5 + t * 5, 2)
    return loft(polar(angles, flame * (1 + 0.2 * lumps), t) + vec(0.04 * t**3, 0, 0))


def islets(rng: Random, level: float) -> Node:
    tree = {FOLIAGE: _cypress()}
    shrub = {FOLIAGE: crown(5, 0, 0)}
    bank = {BANK: lathe([(1, 0), (0.9, 0.6), (0.6, 0.9), (0, 1)], 11)}
    children = []
    for bearing, distance in ((-43, 38), (-1, 85), (27, 52), (80, 40)):
        centre = _towards(bearing, distance, level)
        children.append(Node("Bank", bank, at=centre, scale=(5, 0.4, 3)))
        for x, height in ((-1.9, 3.6), (-0.7, 6.4), (0.4, 5), (2.2, 2.8)):
            at = centre + vec(x, 0.2, rng.normal(0, 0.6))
            turn = rng.uniform(0, 360)
            children.append(Node("Cypress", tree, (), at, turn, height))
        for x in (-2.8, 1.4):
            at = centre + vec(x, 0.25, 1)
            size = vec(1, 1.3, 1) * rng.uniform(1, 1.5)
            children.append(Node("Shrub", shrub, (), at, rng.uniform(0, 360), size))
    return Node("Islets", children=children)


def _crag(seed: int) -> Mesh:
    """A leaning sugarloaf, height 1, on a skirt of scree."""
    t = np.linspace(0, 1, 12)[:, None]
    angles = circle(10)
    y = 1 - (1 - t) ** 1.7
    radius = 0.4 * (1 - y**2.2) ** 0.6 + 0.55 * (1 - y) ** 6
    lumps = noise(np.sin(angles) * 1.3 + y * 4, np.cos(angles) * 1.3 + y * 3, seed)
    return loft(polar(angles, radius * (1 + 0.22 * lumps), y) + vec(0.1 * y**2, 0, 0))


def islands(rng: Random, level: float) -> Node:
    """Groups at three distances, which leave the horizon open behind the gate."""
    models = [{CRAG: _crag(seed)} for seed in (1, 2, 3)]
    # Degrees to the right of -Z, distance, degrees tall.
    places = [(-47, 190, 9.0), (-37, 330, 6.5), (-30, 560, 3.2), (-6, 520, 3.6)]
    places += [(3, 340, 5.0), (20, 540, 6.0), (33, 300, 8.0), (46, 180, 10.0)]
    places += [(b, 200 + b * 37 % 350, 5 + b % 5) for b in range(62, 305, 40)]
    children = []
    for bearing, distance, tall in places:
        for offset, share in ((0, 1), (-0.55, 0.62), (0.5, 0.45), (0.95, 0.22)):
            at = _towards(bearing + offset * tall, distance * rng.uniform(0.9, 1), level)
            size = distance * np.radians(tall) * share * vec(1.5 - share / 2, 1, 1)
            model = models[rng.integers(3)]
            children.append(Node("Crag", model, (), at, rng.uniform(0, 360), size))
    return Node("Islands", children=children)
