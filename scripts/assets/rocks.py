"""Boulders, an asteroid and a balanced spire."""

import numpy as np

from .arrays import Vector, length, unit, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, join
from .solid import box, plane, solid, weathered

ROCK = Material("Rock", "#c9b8a8")


def boulder(seed: int, size: Vector = (1.8, 1.4, 1.6), chips: int = 18) -> Mesh:
    """A block with a few large breaks and many small ones."""
    rng = np.random.default_rng(seed)
    planes = [
        plane(unit(p[:3] + rng.normal(0, 0.16, 3)), p[:3] / 2)
        for p in box(vec(1, 1, 1))
    ]
    planes = weathered(weathered(planes, 7, 0.3, rng), chips - 7, 0.09, rng)
    return solid(planes).placed(scale=size)


def _asteroid() -> Mesh:
    """Two lumps, fused."""
    rng = np.random.default_rng(12)
    planes = weathered(box(vec(1.9, 1.45, 1.55)), 17, 0.42, rng)
    mesh = solid(planes)
    lobe = solid(weathered(box(vec(1, 0.9, 1)), 8, 0.3, rng))
    mesh = join([mesh, lobe.placed((0.55, 0.35, 0.2), (20, 30, 25))])
    return mesh.placed(scale=1.1 / float(length(mesh.positions).max()))


def _hoodoo() -> Mesh:
    layers = [
        ((0, 0.35, 0), (2.0, 1.4, 1.8)),
        ((0.08, 1.3, 0), (1.25, 1.5, 1.15)),
        ((0.16, 2.2, 0), (0.85, 1.2, 0.8)),
        ((0.12, 2.95, 0), (0.55, 0.95, 0.55)),
        ((0.05, 3.5, 0), (1.9, 0.55, 1.6)),
        ((-0.1, 3.85, 0), (0.8, 0.35, 0.7)),
    ]
    return join(
        boulder(30 + index, size).placed(at, (0, 50 * index, 0))
        for index, (at, size) in enumerate(layers)
    )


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
        "Rock0": boulder(1, (1.9, 1.5, 1.7), 24),
        "Rock1": boulder(2, (2.2, 1.1, 1.6), 22),
        "Rock2": join(slabs),
        "Rock3": join(shards),
        "Asteroid": _asteroid(),
        "Hoodoo": _hoodoo(),
    }
    return encode([Node(name, {ROCK: mesh}) for name, mesh in meshes.items()])
