"""What is built on the stone when it stands 300 m tall: its carving, stairs and door.

In metres, with the sand at 0. The stone is `stone.glb`, scaled by `SCALE` and raised by `LIFT`.
"""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, smoothstep, vec
from .building import arch, arch_line, opening, panel, pier, relief
from .gltf import Material, Model, Node, encode
from .glyphs import SIGNS
from .mesh import Mesh, from_triangles, join, loft, sheet
from .pen import arc
from .stone import EYE

SCALE = 150
LIFT = 14
SILL = 10
DOOR_RADIUS = 1.9
DOOR_SPRING = 3.3
DOOR_Z = 40

WALL = Material("Wall", "#b87f8c")
TRIM = Material("Trim", "#eeb496")
DARK = Material("Dark", "#33234f")
DOOR = Material("Door", "#2c4488")
RAIL = Material("Rail", "#eeb496")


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
    return join(lines)


def _rails() -> Mesh:
    """Two lines that run from the door to the eye."""
    upper = [(0.071, 1.446), (0.14, 1.38), (0.14, 0.98), (0.165, 0.95)]
    rail = [*upper, (0.165, 0.27), (0.012, 0.17), (0.012, 0.02)]
    return join(_carved(np.multiply(rail, (side, 1)), 1.1, 0.8) for side in (1, -1))


def _portal() -> Model:
    """A porch of stepped arches, round a room that only the door's opening shows."""
    orders = [
        arch(
            [(r + 0.5, z - 7), (r + 0.5, z), (r + 0.08, z), (r, z - 0.08), (r, z - 0.4)],
            DOOR_SPRING,
        )
        for r, z in ((DOOR_RADIUS + 0.5 * k, DOOR_Z + 0.1 + 0.22 * k) for k in range(7))
    ]
    rng = np.random.default_rng(3)
    voussoirs = []
    for index, angle in enumerate(np.linspace(-90, 90, 21)):
        top = 5.3 + (2.2 if index % 2 == 0 else 1.4) * rng.uniform(0.55, 1.1)
        block = pier([(0.38, 5.3), (0.07 * top, top - 0.2), (0.05 * top, top)], 0, 0.7)
        voussoirs.append(
            block.placed((0, DOOR_SPRING, DOOR_Z - rng.uniform(0, 0.3)), (0, 0, angle))
        )
    back = DOOR_Z - 4
    within = [
        arch([(2.3, DOOR_Z - 0.3), (2.3, back)], DOOR_SPRING),
        opening(2.4, DOOR_SPRING).placed((0, 0, back)),
        sheet(vec([-2.3, 2.3], 0.02, np.array([[DOOR_Z - 0.1], [back]]))),
    ]
    parts = {
        Material("Arch", "#eeb496"): join([orders[6], *voussoirs]),
        Material("Porch", "#6e4a80"): join(orders[:6]),
        Material("Within", "#fbbc4c"): join(within),
    }
    return {material: mesh.placed((0, SILL, 0)) for material, mesh in parts.items()}


def _leaf() -> Model:
    """The left half of the door, hinged at the origin."""
    outline = np.concatenate([arch_line(DOOR_RADIUS, DOOR_SPRING, 16)[:10, 0], [(0, 0)]])
    edge = loft(vec(outline[:, 0], outline[:, 1], np.array([[0], [-0.3]])), 0).with_back()
    parts = {DOOR: panel(outline), TRIM: edge}
    return {material: mesh.placed((DOOR_RADIUS, 0, 0)) for material, mesh in parts.items()}


def _terraces() -> Model:
    """Five low tiers, and a stair of fifty steps."""
    tiers = [(SILL - 2 * k, 62 + 5 * k, 52 + 4.5 * k) for k in range(5)]
    walls = [pier([(0.4, -2), (0, top - 0.3)], x, z) for top, x, z in tiers]
    floors = [pier([(0, top - 0.3), (0.25, top - 0.2), (0.25, top)], x, z) for top, x, z in tiers]
    step = np.arange(101)
    y, z = (step + 1) // 2 * SILL / 50, 77.3 - step // 2 * 0.5
    stairs = sheet(vec([-5, 5], y[:, None], z[:, None]), 0)
    return {WALL: join(walls), Material("Floor", "#74559c"): join(floors), TRIM: stairs}


def _drifts() -> Model:
    """Sand that the wind has banked against the wall, on both sides of the door."""
    x = np.sinh(np.linspace(-3.2, 3.2, 49)) * 2.6
    bank = (
        np.where(x < 0, 5.2, 3.4) * smoothstep(1.6, 11, np.abs(x)) * smoothstep(32, 12, np.abs(x))
    )
    out = np.linspace(0, 1, 7)[:, None]
    y = SILL + 0.004 + bank * (1 - out) ** 1.6
    sand = sheet(vec(x, y, DOOR_Z + 0.01 + 12 * out - 6 * (1 - out) * (np.abs(x) > 6))[::-1])
    return {Material("Drift", "#f4bf80"): sand}


def _spill() -> Model:
    """The light that the door lets out, on the ground."""
    reach = np.array([[9.0], [0.0]])
    return {TRIM: sheet(vec(np.array([-1, 1]) * (DOOR_RADIUS + 0.3 * reach), 0, reach))}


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
        DARK: join([*glyphs[2:], _carved([EYE], 25, 0.6)]),
        TRIM: _borders(),
        RAIL: _rails(),
    }
    leaf, obelisk = _leaf(), _obelisk()
    avenue = [(side * 8, 0, z) for side in (1, -1) for z in range(80, 125, 11)]
    works = [
        Node("Carving", carving),
        Node("Portal", _portal()),
        Node("Terraces", _terraces()),
        Node("Drifts", _drifts()),
        Node("LeftLeaf", leaf, at=(-DOOR_RADIUS, SILL, DOOR_Z)),
        Node("RightLeaf", leaf, at=(DOOR_RADIUS, SILL, DOOR_Z), scale=(-1, 1, 1)),
        *(Node("Obelisk", obelisk, at=at, scale=0.26) for at in avenue),
    ]
    loose = [Node("Spill", _spill()), Node("Bird", _bird()), Node("Waymark", obelisk)]
    return encode([Node("Works", children=works), *loose])
