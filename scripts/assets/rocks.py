"""Boulders, an asteroid and a balanced spire."""

import numpy as np

from .arrays import Vector, length, polar, unit
from .gltf import Material, Node, encode
from .mesh import Mesh, join
from .solid import plane, solid, weathered

ROCK = Material("Rock", "#c9b8a8")


def boulder(seed: int, size: Vector, facets: int = 20) -> Mesh:
    """Large facets spread round a ball by the golden angle, then a few chips."""
    rng = np.random.default_rng(seed)
    y = np.linspace(-1, 1, facets + 2)[1:-1]
    normals = polar(np.arange(facets) * 2.4, np.sqrt(1 - y**2), y)
    normals = unit(normals + rng.normal(0, 0.17, normals.shape))
    planes = [plane(n, n * rng.uniform(0.38, 0.48)) for n in normals]
    return solid(weathered(planes, 6, 0.06, rng)).placed(scale=size)


def _asteroid() -> Mesh:
    """Two lumps, fused."""
    lobe = boulder(13, (1.1, 1, 1.1), 10).placed((0.55, 0.3, 0.15))
    mesh = join([boulder(12, (1.9, 1.5, 1.6), 16), lobe])
    return mesh.placed(scale=1.1 / float(length(mesh.positions).max()))


def _hoodoo() -> Mesh:
    layers = [
        ((0, 0.1, 0), (2.2, 1.7, 2.0)),
        ((0.08, 1.15, 0), (1.35, 1.7, 1.25)),
        ((0.16, 2.2, 0), (0.85, 1.2, 0.8)),
        ((0.12, 2.95, 0), (0.55, 0.95, 0.55)),
        ((0.05, 3.5, 0), (1.9, 0.55, 1.6)),
        ((-0.1, 3.85, 0), (0.8, 0.35, 0.7)),
    ]
    return join(
        boulder(30 + index, np.multiply(size, (1, 1.2, 1))).placed(
            at, (0, 50 * index, 0)
        )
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
        "Rock0": boulder(1, (2.1, 1.7, 1.9), 24),
        "Rock1": boulder(2, (2.2, 1.1, 1.6), 22),
        "Rock2": join(slabs),
        "Rock3": join(shards),
        "Asteroid": _asteroid(),
        "Hoodoo": _hoodoo(),
    }
    return encode([Node(name, {ROCK: mesh}) for name, mesh in meshes.items()])
