"""What is built on the stone when it stands 300 m tall: its carving, galleries, stairs and door.

In metres, with the sand at 0. The stone is `stone.glb`, scaled by `SCALE` and raised by `LIFT`.
"""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, vec
from .building import arch, arch_line, opening, panel, pier, relief
from .gltf import Material, Model, Node, encode
from .glyphs import SIGNS
from .mesh import Mesh, from_triangles, join, sheet
from .pen import arc
from .stone import EYE

SCALE = 150
LIFT = 14
SILL = 10
DOOR_RADIUS = 7.5
DOOR_SPRING = 26.5
DOOR_Z = 40

WALL = Material("Wall", "#b87f8c")
TRIM = Material("Trim", "#eeb496")
DARK = Material("Dark", "#33234f")
DOOR = Material("Door", "#3f7fb0")


def _face_z(y: ArrayLike) -> Array:
    return np.asarray(0.225 * SCALE - 0.05 * np.subtract(y, LIFT))


def _on_face(mesh: Mesh) -> Mesh:
    points = mesh.positions
    return from_triangles(points + vec(0, 0, _face_z(points[..., 1])), 50)


def _carved(points: ArrayLike, width: float, height: float = 1.0) -> Mesh:
    """A line given in the stone's own x and y."""
    line = np.asarray(points, float)
    line = line[:: 2 if len(line) > 40 else 1]
    return _on_face(relief(line * SCALE + (0, LIFT), width, height))


def _glyph(row: int, word: str) -> Mesh:
    lines = [np.asarray(line) * 0.076 + (0, 1.27 - 0.222 * row) for line in SIGNS[word]]
    return join(_carved(line, 3 if len(line) > 1 else 4.8) for line in lines)


def _borders() -> Mesh:
    lines = [_carved(arc(*EYE, 0.112), 3.2, 1.6), _carved(arc(*EYE, 0.152, -62, 242), 1.3)]
    for index, angle in enumerate(np.radians(np.linspace(30, 150, 9))):
        ray = vec(np.cos(angle), np.sin(angle))
        reach = 0.2 if index % 2 else 0.185 + 0.07 * np.sin(angle) ** 4
        lines.append(_carved([EYE + ray * 0.178, EYE + ray * reach], 1.6))
    rail = [(0.071, 1.446), (0.14, 1.38), (0.14, 0.98), (0.165, 0.95), (0.165, 0.27)]
    return join(lines + [_carved(np.multiply(rail, (side, 1)), 1.6, 1.4) for side in (1, -1)])


def _bay() -> Model:
    """One arch of a gallery, 4 wide, between a balcony and a cornice."""
    ledge = [(-1.2, -1.4), (0, -0.3), (0, 0.3)]
    trim = [
        arch([(1.9, 0), (1.9, 0.6), (1.25, 0.6), (1.25, 0)], 2.6, 6),
        pier(ledge, 2, 1.7),
    ]
    return {TRIM: join(trim), DARK: opening(1.3, 2.6, 6).placed((0, 0, 0.25))}


def _flight() -> Model:
    """A stair 9 wide that climbs a wall by 8 towards +X, over its own shadow."""
    step = np.arange(17)
    x, y = (step + 1) // 2 * 9 / 8 - 4.5, step // 2
    under = (x + 4.5) * 8 / 9 - 1.9
    front = sheet(np.stack([vec(x, under, 1.6), vec(x, y, 1.6)]), 0)
    soffit = sheet(np.stack([vec(x, under - 1.2, 0), vec(x, under, 1.6)])[:, ::16], 0)
    landing = pier([(-0.9, 6.2), (0, 7.4), (0, 8)], 1.4, 1.9).placed((5.4, 0, 0))
    doorway = opening(0.8, 2, 6).placed((5.4, 8, 0.3))
    return {TRIM: join([front, landing]), DARK: join([soffit, doorway])}


def _galleries() -> list[Node]:
    bay, flight = _bay(), _flight()
    nodes = []
    for row, count in enumerate((9, 9, 11, 11)):
        y = LIFT + SCALE * (1.159 - 0.222 * row) - 1.6
        for x in (np.arange(count) - (count - 1) / 2) * 4:
            nodes.append(Node("Bay", bay, at=(x, y, float(_face_z(y))), scale=(1, 0.85, 1)))
    for side in (1, -1):
        for y in (41.0, 52.0):
            for x in range(21, 45, 4):
                nodes.append(Node("Bay", bay, at=(side * x, y, float(_face_z(y)))))
        for index in range(11):
            y = 60 + 8 * index
            size = 0.95 - 0.035 * index
            at = (side * (33.5 - 0.36 * index), y, float(_face_z(y + 4)))
            nodes.append(Node("Flight", flight, at=at, scale=(side * (-1) ** index * size, 1, 1)))
    return nodes


def _portal() -> Model:
    orders = [
        arch(
            [(r + 2.1, z - 8), (r + 2.1, z), (r + 0.5, z), (r, z - 0.5), (r, z - 1.8)], DOOR_SPRING
        )
        for r, z in ((DOOR_RADIUS + 2.1 * k, DOOR_Z + 0.6 + 1.6 * k) for k in range(4))
    ]
    rays = []
    for index, angle in enumerate(np.linspace(-90, 90, 19)):
        reach = 4.6 if index % 2 == 0 else 2.6
        ray = pier([(1.2, 15.8), (0.9, 15.8 + reach * 0.6), (0.05, 15.8 + reach)], 0, 1.2)
        rays.append(ray.placed((0, DOOR_SPRING, 2 + DOOR_Z), (0, 0, angle)))
    impost = pier([(0, DOOR_SPRING - 2.2), (0.6, DOOR_SPRING - 1.2), (0.6, DOOR_SPRING)], 1.9, 4)
    imposts = [impost.placed((side * 14.6, 0, DOOR_Z + 2)) for side in (1, -1)]
    parts = {
        TRIM: join([orders[1], orders[3], *rays, *imposts]),
        WALL: orders[2],
        DARK: join([orders[0], opening(9, DOOR_SPRING).placed((0, 0, DOOR_Z - 1))]),
    }
    return {material: mesh.placed((0, SILL, 0)) for material, mesh in parts.items()}


def _leaf() -> Model:
    """The left half of the door: a rising sun, over waves."""
    outline = arch_line(DOOR_RADIUS, DOOR_SPRING, 16)[:10, 0]
    lines: list[ArrayLike] = [arc(0, DOOR_SPRING - 3, r, 92, 180)[::6] for r in (1.6, 3.2)]
    for angle in np.radians([102, 124, 146, 168]):
        ray = vec(np.cos(angle), np.sin(angle))
        lines.append([(0, DOOR_SPRING - 3) + ray * r for r in (4.3, 5 + 4 * ray[1] ** 2)])
    x = np.linspace(-7, -0.5, 5)
    lines += [vec(x, y + 0.7 * (np.arange(5) % 2)) for y in np.arange(3, 22, 3.6)]
    return {
        DOOR: panel(np.concatenate([outline, [(0, 0)]])),
        TRIM: join(relief(line, 0.5, 0.005) for line in lines).placed((0, 0, 0.1)),
    }


def _terraces() -> Model:
    def tier(top: float, half_x: float, half_z: float) -> list[Mesh]:
        wall = pier([(0.12 * top, -2), (0, top - 1.5)], half_x, half_z)
        return [wall, pier([(0, top - 1.6), (0.9, top - 0.7), (0.9, top)], half_x, half_z)]

    pairs = [tier(SILL, 70, 52)]
    for side in (1, -1):
        pairs.append([mesh.placed((side * 28, 0, 45)) for mesh in tier(SILL + 4, 7, 6)])
        pairs.append([mesh.placed((side * 18, 0, 62)) for mesh in tier(7, 2.2, 11)])
        pairs.append([mesh.placed((side * 47, 0, 30)) for mesh in tier(33, 5, 7)])
    step = np.arange(25)
    y, z = (step + 1) // 2 * SILL / 12, 77 - step // 2 * 2
    stairs = sheet(vec([-16, 16], y[:, None], z[:, None]), 0)
    return {
        WALL: join(wall for wall, _ in pairs),
        TRIM: join([stairs, *(cornice for _, cornice in pairs)]),
    }


def _obelisk() -> Model:
    foot = pier([(1.9, -1), (1.7, 1.4), (2, 1.5), (2, 2), (1.1, 2.1)])
    tip = pier([(0.7, 13), (1, 13.3), (1, 13.7), (0.7, 13.8), (0, 15.6)])
    return {WALL: pier([(1.1, 2), (0.7, 13)]), TRIM: join([foot, tip])}


def _bird() -> Model:
    """It flies towards +Z, and is 2 across."""
    x = np.array([-1, -0.45, -0.08, 0, 0.08, 0.45, 1])
    front = np.array([-0.3, 0.22, 0.1, 0.42, 0.1, 0.22, -0.3])
    back = np.array([-0.31, -0.06, -0.14, -0.55, -0.14, -0.06, -0.31])
    return {Material("Bird", "#fff6ea"): sheet(np.stack([vec(x, 0, front), vec(x, 0, back)]))}


def build() -> bytes:
    words = ["dawn", "water", "seed", "tree", "wind"]
    glyphs = [_glyph(row, word) for row, word in enumerate(words)]
    carving = {
        Material("Dawn", "#33234f"): glyphs[0],
        Material("Water", "#33234f"): glyphs[1],
        DARK: join(glyphs[2:]),
        TRIM: _borders(),
    }
    leaf, obelisk = _leaf(), _obelisk()
    avenue = [(side * 21, 0, z) for side in (1, -1) for z in (88, 118, 148)]
    works = [
        Node("Carving", carving),
        Node("Portal", _portal()),
        Node("Terraces", _terraces()),
        Node("LeftLeaf", leaf, at=(0, SILL, DOOR_Z)),
        Node("RightLeaf", leaf, at=(0, SILL, DOOR_Z), scale=(-1, 1, 1)),
        *_galleries(),
        *(Node("Obelisk", obelisk, at=at) for at in avenue),
    ]
    return encode([Node("Works", children=works), Node("Bird", _bird())])
