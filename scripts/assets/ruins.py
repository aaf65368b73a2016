"""What is left standing in the lake: a round gate, columns and an aqueduct."""

import numpy as np

from .arrays import Random, polar, vec
from .gltf import Material, Model, Node
from .mesh import Mesh, circle, join, lathe, loft
from .solid import box, chipped, plane, solid

STONE = Material("Stone", "#e6d6c8")
FAR_STONE = Material("FarStone", "#d0b8d8")
INLAY = Material("Inlay", "#e58f7b")


def _block(rng: Random, width: float, height: float, depth: float) -> Mesh:
    planes = box(vec(width, height, depth))
    for _ in range(4):
        corner = rng.choice([-1, 1], 3) * rng.uniform(0.5, 1, 3)
        planes = chipped(planes, corner, rng.uniform(0.04, 0.1))
    return solid(planes).placed((0, height / 2, 0)).toned(rng.uniform(0.82, 1))


def _plinth(rng: Random, width: float, height: float, depth: float) -> Mesh:
    """A block whose top edges are bevelled, and whose corners have broken off."""
    planes = box(vec(width, height, depth))
    for edge in ((1, 1, 0), (-1, 1, 0), (0, 1, 1)):
        planes = chipped(planes, edge, rng.uniform(0.06, 0.1))
    for side in (-1, 1):
        corner = vec(side, 1, 1) * rng.uniform(0.4, 1, 3)
        planes = chipped(planes, corner, rng.uniform(0.08, 0.2))
    return solid(planes).placed((0, height / 2, 0)).toned(rng.uniform(0.82, 1))


def _drum(rng: Random, below: float, above: float, height: float, broken: bool) -> Mesh:
    """A fluted length of column, between two radii."""
    angles = circle(20)
    flutes = 1 - 0.09 * (np.arange(20) % 2)
    top = np.full(20, height)
    if broken:
        top += 0.22 * np.sin(angles + rng.uniform(0, 6)) + rng.uniform(-0.06, 0.06, 20)
    rings = [
        polar(angles, 0, 0),
        polar(angles, below * 0.88, 0),
        polar(angles, below * flutes, 0.03),
        polar(angles, above * flutes, top - 0.03),
        polar(angles, above * 0.88, top),
        polar(angles, 0, height),
    ]
    return loft(np.array(rings), 15).toned(rng.uniform(0.85, 1))


def _column(rng: Random, drums: int) -> Model:
    """Whole, with its capital, if it has four drums."""
    foot = [(0.44, 0.3), (0.47, 0.36), (0.44, 0.43), (0.37, 0.45)]
    parts = [_block(rng, 1.0, 0.3, 1.0), lathe(foot, 16, 50)]
    for k in range(drums):
        last = k == drums - 1 and drums < 4
        drum = _drum(rng, 0.36 - 0.025 * k, 0.335 - 0.025 * k, 0.8, last)
        parts.append(drum.placed(vec(rng.normal(0, 0.012), 0.5 + 0.8 * k, 0)))
    bands = [lathe([(0.37, 0.43), (0.385, 0.48), (0.33, 0.54)], 16)]
    if drums == 4:
        bell = [(0.25, 3.8), (0.29, 3.98), (0.4, 4.12), (0.52, 4.18), (0, 4.2)]
        parts += [lathe(bell, 16), _block(rng, 1.05, 0.2, 1.05).placed((0, 4.18, 0))]
        bands.append(lathe([(0.22, 3.66), (0.3, 3.7), (0.3, 3.8), (0.2, 3.84)], 16))
    return {STONE: join(parts), INLAY: join(bands)}


def ruins(ground: float) -> Node:
    rng = np.random.default_rng(4)
    columns = {drums: _column(rng, drums) for drums in (1, 2, 4)}
    fallen = _drum(rng, 0.36, 0.34, 0.9, True).placed((0, 0.3, 0), (0, 0, 88))
    rubble = {STONE: join([fallen, _block(rng, 0.9, 0.4, 0.6).placed((0.9, 0, 0.7))])}
    lintel = {STONE: _plinth(rng, 3.3, 0.45, 0.8)}
    # Model, x, z, degrees about Y, size.
    places = [(columns[2], -11.0, -12.5, 0, 1.0), (rubble, -12.0, -4.0, 30, 1.0)]
    places += [(columns[1], 5.6, -10.5, 10, 1.0), (columns[4], 13.0, -3.0, 0, 1.15)]
    places += [(columns[4], -14.0, 2.0, 20, 1.2), (rubble, 7.5, 13.5, 200, 1.1)]
    places += [(columns[1], -4.2, 21.0, 50, 1.1), (columns[2], 4.4, 24.0, 0, 1.1)]
    children = [
        Node("Ruin", model, at=(x, ground, z), turn=turn, scale=size)
        for model, x, z, turn, size in places
    ]
    portico = [Node("Column", columns[4], at=(x, 0, 0)) for x in (-1.1, 1.1)]
    portico += [Node("Lintel", lintel, at=(0, 4.38, 0))]
    children += [Node("Portico", {}, portico, (11.0, ground, -13.0), -30, 1.15)]
    children += [Node("Portico", {}, portico, (-11.5, ground, 6.5), 25, 1.25)]
    children += [Node("Portico", {}, portico, (11.0, ground, 5.0), -25, 1.25)]
    return Node("Ruins", children=children)


def aqueduct(ground: float) -> Node:
    """A line of tall arches that runs off into the distance, broken in places."""
    rng = np.random.default_rng(6)
    spokes = vec(np.cos(circle(16)[:9]), np.sin(circle(16)[:9]), 0)
    opening = [plane(n, n * 1.5 + vec(0, 1.4, 0)) for n in spokes]
    opening += box(vec(20, 20, 20))
    wall = box(vec(4, 8, 0.9))
    coping = _block(rng, 4.05, 0.3, 1.2).placed((0, 4, 0))
    whole = {FAR_STONE: join([solid(wall, [opening], 30), coping])}
    stump = solid([*wall, plane((1, 0.45, 0.1), (-1, 3.4, 0))], [opening], 30)
    broken = {FAR_STONE: stump}
    children = [
        Node("Span", whole if mark == "n" else broken, at=(4 * k, 4, 0))
        for k, mark in enumerate("nnnnnnnnr  nnnnr")
        if mark != " "
    ]
    return Node("Aqueduct", children=children, at=(98, ground, -105), turn=160)
