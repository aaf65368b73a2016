"""Boulders, asteroids and a floating island."""

import numpy as np

from .arrays import Array, Vector, polar, unit, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, circle, join, loft
from .solid import plane, solid, weathered

ROCK = Material("Rock", "#c9b8a8")
CHALK = Material("Chalk", "#ffffff")
"""White, so that a particle shows its own colour."""
PLATES = 18
"""In the crust of the rock that is seen close."""


def boulder(seed: int, size: Vector, facets: int = 20, chips: int = 6) -> Mesh:
    """Large facets spread round a ball by the golden angle, then a few chips."""
    rng = np.random.default_rng(seed)
    y = np.linspace(-1, 1, facets + 2)[1:-1]
    normals = polar(np.arange(facets) * 2.4, np.sqrt(1 - y**2), y)
    normals = unit(normals + rng.normal(0, 0.17, normals.shape))
    planes = [plane(n, n * rng.uniform(0.38, 0.48)) for n in normals]
    return solid(weathered(planes, chips, 0.06, rng)).placed(scale=size)


def _asteroid() -> Mesh:
    """A lumpy ball, pitted with craters whose rims are sharp enough to take ink."""
    rng = np.random.default_rng(4)
    y = np.linspace(-1, 1, 42)[1:-1]
    normals = polar(np.arange(40) * 2.4, np.sqrt(1 - y**2), y)
    normals = unit(normals + rng.normal(0, 0.12, normals.shape))
    body = [plane(n, n * rng.uniform(0.76, 0.84)) for n in normals]
    pits = ((3, 0.26), (13, 0.2), (17, 0.3), (23, 0.16), (27, 0.24), (37, 0.2))
    craters = [_crater(body[k], size) for k, size in pits]
    return solid(body, craters).placed(scale=(1.2, 0.85, 0.95))


def _crater(face: Array, radius: float) -> list[Array]:
    """A cutter for a flat-floored bowl in the middle of `face`."""
    up = face[:3]
    middle = face[:3] * face[3]
    across = unit(np.cross(up, (0.3, 0.5, 0.8)))
    spokes = [across * np.cos(a) + np.cross(up, across) * np.sin(a) for a in circle(9)]
    walls = [plane(spoke - 0.6 * up, middle + spoke * radius) for spoke in spokes]
    return [*walls, plane(-up, middle - up * radius * 0.45), plane(up, middle + up)]


# (radius, height) up a crag: beds of rock, each overhanging the one below.
CRAG = [
    (0, -1), (0.2, -0.88), (0.27, -0.68), (0.46, -0.64), (0.55, -0.42), (0.74, -0.38),
    (0.8, -0.19), (0.98, -0.15), (1, -0.04), (0.93, 0), (0, 0),
]  # fmt: skip


def _crag(seed: int, radius: float, depth: float, sides: int) -> Mesh:
    """Flat on top, at y = 0, and stepping in to a point below."""
    rng = np.random.default_rng(seed)
    reach, y = np.array(CRAG).T[..., None]
    angles = circle(sides) + rng.uniform(-1.5, 1.5, sides) / sides
    beds = np.repeat(rng.normal(0, 0.07, (6, sides)), 2, axis=0)[1:]
    plan = rng.uniform(0.88, 1.1, sides) + beds
    sag = 1 + rng.uniform(-0.16, 0.16, sides) * (reach > 0)
    rings = polar(angles, reach * plan * radius, y * sag * depth)
    return loft(rings * (1, 1, 0.75) + vec(0.25 * depth * y**2, 0, 0), 20)


def _island() -> Mesh:
    """A floating rock, and a splinter that has broken from it."""
    crags = [
        _crag(3, 1.5, 1.45, 11),
        _crag(2, 0.3, 0.4, 5).placed((-2, -0.3, 0.2)),
    ]
    rubble = [
        ((0.62, 0.06, 0.4), 0.3),
        ((0.42, 0.03, 0.66), 0.15),
        ((-0.6, 0.04, 0), 0.2),
    ]
    boulders = [
        boulder(seed, (size * 1.3, size, size), 12).placed(at)
        for seed, (at, size) in enumerate(rubble)
    ]
    return join(crags + boulders)


def _splinter(seed: int, size: Vector) -> Mesh:
    """A cleaved block, level on top at y = 0, that tapers below."""
    rng = np.random.default_rng(seed)
    planes = [plane((0, 1, 0), (0, 0, 0))]
    for sides, slope, reach, y in (
        (5, 0.8, 0.43, -0.04),
        (6, -0.12, 0.47, -0.2),
        (5, -0.6, 0.3, -0.6),
    ):
        for angle in circle(sides) + rng.uniform(0, 6) + rng.normal(0, 0.16, sides):
            normal = polar(angle, 1, slope + rng.normal(0, 0.1))
            planes.append(plane(normal, polar(angle, reach * rng.uniform(0.88, 1.1), y)))
    return solid(weathered(planes, 2, 0.06, rng)).placed(scale=size)


def _stepping_stone() -> Mesh:
    """Level on top, at y = 0. Its beds have split apart, and splinters hang below."""
    splinters = [
        ((0, 0, 0), (0, 0, 0), (1.9, 0.5, 1.5)),
        ((0.12, -0.2, 0.05), (4, 30, 3), (2.1, 0.7, 1.7)),
        ((-0.1, -0.5, 0), (6, 70, -7), (1.7, 1.3, 1.5)),
        ((-0.85, -0.12, 0.3), (16, 0, 24), (0.7, 0.9, 0.8)),
        ((0.72, -0.42, 0.35), (12, 0, -22), (0.8, 1.1, 0.8)),
        ((0.1, -0.75, 0.45), (22, 0, 8), (0.8, 1.2, 0.7)),
    ]
    return join(_splinter(k, size).placed(at, turn) for k, (at, turn, size) in enumerate(splinters))


def _shard() -> Mesh:
    """Broken lumps fused into one, of a radius of about 1, with no top or bottom."""
    lumps = [
        ((0, 0, 0), (1.7, 1.3, 1.4), 26),
        ((0.5, 0.2, 0.1), (1.1, 0.9, 1), 12),
        ((-0.55, -0.15, 0.2), (1, 0.8, 0.8), 12),
        ((-0.1, 0.3, -0.4), (0.9, 0.8, 0.8), 10),
    ]
    return join(
        boulder(20 + k, size, facets, chips=4).placed(at)
        for k, (at, size, facets) in enumerate(lumps)
    )


def _near_rock() -> Mesh:
    """For close to the lens: a ball of a radius of about 1, crusted with broken plates."""
    rng = np.random.default_rng(7)
    y = np.linspace(-1, 1, PLATES + 2)[1:-1]
    places = polar(np.arange(PLATES) * 2.4, np.sqrt(1 - y**2), y) * (0.84, 0.62, 0.68)
    plates = [
        boulder(30 + k, rng.uniform(0.4, 0.9, 3), 8, chips=1).placed(at, rng.uniform(0, 90, 3))
        for k, at in enumerate(places)
    ]
    return join([boulder(29, (2.1, 1.6, 1.75), 30), *plates])


def build() -> bytes:
    slabs = [
        boulder(5, (2.1, 0.7, 1.8)).placed((0, -0.3, 0)),
        boulder(6, (1.6, 0.6, 1.4)).placed((0.12, 0.15, 0), (0, 40, 6)),
        boulder(7, (0.9, 0.45, 0.9)).placed((-0.05, 0.52, 0.1), (0, 10, -4)),
    ]
    shards = [
        boulder(8, (1.1, 2.2, 1.0)).placed((-0.1, 0, 0), (0, 0, 10)),
        boulder(9, (0.9, 1.3, 0.9)).placed((0.5, -0.35, 0.2), (8, 30, -14)),
    ]
    meshes = {
        "Rock0": boulder(1, (2.1, 1.7, 1.9), 24),
        "Rock1": boulder(2, (2.2, 1.1, 1.6), 22),
        "Rock2": join(slabs),
        "Rock3": join(shards),
        "Island": _island(),
    }
    nodes = [Node(name, {ROCK: mesh}) for name, mesh in meshes.items()]
    nodes.append(Node("Asteroid", {CHALK: _asteroid()}))
    nodes.append(Node("Pebble", {CHALK: boulder(13, (2.8, 1.6, 2), 16, chips=2)}))
    belt = {"Step": _stepping_stone(), "Shard": _shard(), "Crag": _near_rock()}
    nodes += [Node(name, {CHALK: mesh}) for name, mesh in belt.items()]
    return encode(nodes)
