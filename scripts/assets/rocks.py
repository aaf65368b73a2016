"""Boulders, asteroids and a floating island."""

import numpy as np

from .arrays import Array, Vector, polar, unit, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, circle, join, loft
from .solid import plane, solid, weathered

ROCK = Material("Rock", "#c9b8a8")
CHALK = Material("Chalk", "#ffffff")
"""White, so that a particle shows its own colour."""
CLEAVES = 22
"""Flat faces that are broken off each rock of the belt."""
FOOTING = 0.7
"""How far above its middle she stands on one."""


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


def _worn(seed: int, sides: int, craters: int) -> Array:
    """The rings of a chipped and cratered ball, of a radius of about 1."""
    rng = np.random.default_rng(seed)
    latitude = np.linspace(-np.pi / 2, np.pi / 2, sides // 2 + 1)[:, None]
    rays = polar(circle(sides), np.cos(latitude), np.sin(latitude))
    cleaves = unit(rng.normal(size=(CLEAVES, 3)))
    to_cleaves = rng.uniform(0.76, 1, CLEAVES) / (rays @ cleaves.T).clip(0.01)
    radius = to_cleaves.min(-1).clip(0, 1.15)
    radius += 0.012 * np.sin(rays @ rng.normal(0, 6, (3, 6))).sum(-1)
    for middle in unit(rng.normal(size=(craters, 3))):
        width = rng.uniform(0.22, 0.42)
        out = np.linalg.norm(rays - middle, axis=-1) / width
        rim = np.exp(-16 * (out - 1) ** 2)
        radius += width * (0.14 * rim - 0.4 * (1 - out**4).clip(0))
    return np.asarray(rays * radius[..., None])


def _foothold(seed: int, size: Vector, crags: int) -> Mesh:
    """A cratered lump that bristles with crags, but for a bare patch on top, `FOOTING` up."""
    rng = np.random.default_rng(seed)
    rings = _worn(seed, 22, 6) * size
    rings[..., 1] = rings[..., 1].clip(None, FOOTING)
    parts = [loft(rings, 180)]
    for index in range(crags):
        roll = 62 + 236 * (index + rng.uniform(0.1, 0.9)) / crags
        turn = (rng.uniform(-42, 42), 0, roll)
        girth, length = rng.uniform(0.7, 1.1), rng.uniform(0.8, 1.35)
        crag = boulder(seed * 20 + index, (girth, length, girth), 13, chips=2)
        parts.append(crag.placed((0, 0.68, 0)).placed(turn=turn).placed(scale=size))
    return join(parts)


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
    belt = {
        "Step": _foothold(1, (0.9, 0.88, 0.8), 6),
        "Slab": _foothold(5, (0.85, 0.9, 0.7), 5),
        "Ledge": _foothold(3, (1.35, 0.92, 0.95), 8),
        "Shard": loft(_worn(8, 10, 2) * (1, 0.7, 0.8), 50),
        "Crag": loft(_worn(2, 32, 12) * (1.2, 0.8, 0.9)),
    }
    nodes += [Node(name, {CHALK: mesh}) for name, mesh in belt.items()]
    return encode(nodes)
