"""A sand sea, calm at the origin.

A smooth `phase` counts dunes along the wind, and a crest lies wherever it is whole.
Triangles are cut along those lines, so crests stay sharp however coarse the grid.
"""

import numpy as np

from .arrays import Array, length, smoothstep, unit, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, landscape_grid, quads
from .noise import noise

RADIUS = 600
GROWTH = 55
"""Beyond this distance dunes grow with it, and so keep their size on screen."""
FINEST = vec(-5, 0, 32)
"""The grid is finest here, where the viewer stands."""
BANK = vec(-2.6, 0, 1.2)
"""Sand has drifted here, against the windward side of the stone."""
TROUGH = 0.45
"""The share of a dune that its steep side takes."""


def _chart(points: Array) -> tuple[Array, Array]:
    """Coordinates in which all dunes are about one unit long."""
    radius = np.maximum(length(points), 1e-6) / GROWTH
    shrink = np.arcsinh(radius) / radius / 19
    return points[..., 0] * shrink, points[..., 2] * shrink


def _phase(points: Array) -> Array:
    x, z = _chart(points)
    bends = 0.3 * np.sin(4.2 * z + 1.3 * x + 1.9) + 0.25 * noise(x * 0.5, z * 0.7, 8)
    return np.asarray(1.05 * x + 0.12 * z + bends + 0.5)


def _height(points: Array, dune: Array, across: Array) -> Array:
    """`across` runs from 0 at the crest of number `dune` to 1 at the next."""
    x, z = _chart(points)
    radius = length(points)
    steep = (1 - across / TROUGH).clip(0) ** 2
    gentle = ((across - TROUGH) / (1 - TROUGH)).clip(0)
    gentle = gentle**2 * (1.4 - 0.4 * gentle)
    along = (0.4 * x - 0.85 * z) * 0.9
    first, second = (0.75 + 0.55 * noise(along, crest * 3.3, 5) for crest in (dune, dune + 1))
    relief = steep * first + gentle * second + 0.35 * noise(x * 0.4, z * 0.4, 2)
    size = 3.0 * np.hypot(1, radius / GROWTH) ** 0.85
    bank = 1.3 * np.exp(-((length((points - BANK) * (1, 0, 1.2)) / 3.6) ** 2))
    return np.asarray((relief - 0.2) * size * smoothstep(2, 13, radius) + bank)


def _cut(triangle: Array, phases: Array, dune: int) -> list[Array]:
    """The part of a triangle within one dune, as triangles of (x, y, z, across)."""
    polygon = list(np.column_stack([triangle, phases - dune]))
    for limit, sign in ((0, 1), (1, -1)):
        kept = []
        for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True):
            if sign * (a[3] - limit) >= 0:
                kept.append(a)
            if (a[3] - limit) * (b[3] - limit) < 0:
                kept.append(a + (b - a) * (limit - a[3]) / (b[3] - a[3]))
        polygon = kept
    fan = range(1, len(polygon) - 1)
    return [np.array([polygon[0], polygon[k], polygon[k + 1]]) for k in fan]


def build() -> bytes:
    grid = quads(landscape_grid(22, RADIUS, 104, 130) + FINEST)
    grid = grid[length(grid[:, 1] - grid[:, 0]) * length(grid[:, 2] - grid[:, 1]) > 0]
    pieces = []
    numbers = []
    for triangle, phases in zip(grid, _phase(grid), strict=True):
        for number in range(int(phases.min() // 1), int(phases.max() // 1) + 1):
            cut = _cut(triangle, phases, number)
            pieces += cut
            numbers += [number] * len(cut)
    level = np.array(pieces)[..., :3]
    across = np.array(pieces)[..., 3]
    dune = np.array(numbers)[:, None]

    def lifted(step: Array) -> Array:
        points = level + step
        shifted = across + _phase(points) - _phase(level)
        return vec(points[..., 0], _height(points, dune, shifted), points[..., 2])

    positions = lifted(vec(0, 0, 0))
    along_x, along_z = (lifted(step) - positions for step in np.eye(3)[::2] * 1e-3)
    normals = unit(np.cross(along_z, along_x))
    mesh = Mesh(positions, normals, positions[..., :2], np.ones_like(level[..., :1]))
    return encode([Node("Dunes", {Material("Sand", "#f2c48d"): mesh.mapped_from_above()})])
