"""What is built on the stone when it stands 300 m tall: its iris, stairs, porch and door.

In metres, with the sand at 0. The stone is `stone.glb`, scaled by `SCALE`, raised by `LIFT`, and
brought `FORWARD` to the porch.
"""

from itertools import pairwise

import numpy as np

from .arrays import Array, Random, smoothstep, vec
from .building import arch, arch_line, opening, panel, pier, relief
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, join, loft, sheet
from .solid import box, chipped, plane, solid
from .stone import EYE

SCALE = 150
LIFT = 14
FORWARD = 5.6
SILL = 10
DOOR_RADIUS = 1.9
DOOR_SPRING = 3.3
DOOR_Z = 40
ORDERS = [(1.9, 2.5, 0.3), (2.5, 3.3, 0.75), (3.3, 4.6, 1.25)]
"""The porch's arches: the inner and outer radius of each, and how far it stands before the door."""
BEDDED = 0.3
"""How far they reach behind it."""
JOINT = 0.014
"""Half the gap between two stones."""

WALL = Material("Wall", "#b87f8c")
TRIM = Material("Trim", "#eeb496")
DARK = Material("Dark", "#33234f")
DOOR = Material("Door", "#2c4488")
PORCH = Material("Porch", "#d8a0a8")
SIGN = Material("Sign", "#8ff5e0")


def _iris() -> Model:
    """A ring round an empty pupil, in the mouth of the eye's bore."""
    middle = vec(0, LIFT + SCALE * EYE[1], FORWARD + 0.135 * SCALE)
    angles = np.append(circle(32), 0)
    radii = np.array([[13.5], [5.5]])
    rim = vec(np.cos(angles) * radii, np.sin(angles) * radii, 0)
    return {
        Material("Iris", "#3f8fa0"): sheet(rim).placed(middle),
        DARK: panel(rim[1, :0:-1, :2]).placed(middle),
    }


def _dressed(planes: list[Array], rng: Random) -> Mesh:
    """A block whose face, towards +Z, has its edges chamfered and a corner or two struck off."""
    for side in planes[:]:
        if abs(side[2]) < 0.5:
            planes = chipped(planes, side[:3] + vec(0, 0, 1), rng.uniform(0.02, 0.04))
    for _ in range(2):
        corner = np.append(rng.choice([-1, 1], 2), 1) * rng.uniform(0.5, 1.5, 3)
        planes = chipped(planes, corner, rng.uniform(0.02, 0.11))
    return solid(planes).toned(rng.uniform(0.5, 1))


def _jamb(inner: float, outer: float, front: float, rng: Random) -> Mesh:
    """Courses of uneven height, between two values of X, up to the arch's spring."""
    beds = np.linspace(0, DOOR_SPRING, 7) + np.pad(rng.uniform(-0.13, 0.13, 5), 1)
    blocks = []
    for low, high in pairwise(beds):
        depth = front + BEDDED + rng.uniform(-0.03, 0.03)
        size = (outer - inner - 2 * JOINT, high - low - 2 * JOINT, depth)
        at = ((inner + outer) / 2, (low + high) / 2, depth / 2 - BEDDED)
        blocks.append(_dressed(box(size), rng).placed(at))
    return join(blocks)


def _voussoirs(inner: float, outer: float, front: float, count: int, rng: Random) -> Mesh:
    """An odd number of wedges over a half circle, so that one is a keystone."""
    half = np.pi / count / 2
    blocks = []
    for angle in np.linspace(-90, 90, 2 * count + 1)[1::2]:
        proud = 0.14 if abs(angle) < 1 else rng.uniform(-0.03, 0.03)
        planes = [
            plane((0, -1, 0), (0, inner * np.cos(half), 0)),
            plane((0, 1, 0), (0, outer * np.cos(half) - JOINT, 0)),
            *(plane((x * np.cos(half), -np.sin(half), 0), (-x * JOINT, 0, 0)) for x in (1, -1)),
            plane((0, 0, 1), (0, 0, front + proud)),
            plane((0, 0, -1), (0, 0, -BEDDED)),
        ]
        blocks.append(_dressed(planes, rng).placed((0, DOOR_SPRING, 0), (0, 0, angle)))
    return join(blocks)


def _wing() -> Model:
    """The right jambs."""
    rng = np.random.default_rng(5)
    return {PORCH: join(_jamb(*order, rng) for order in ORDERS)}


def _signs() -> Mesh:
    """Chevrons up the middle jambs, and ticks round their arch, as on the stone."""
    inner, outer, front = ORDERS[1]
    middle = (inner + outer) / 2
    chevron = relief([(-0.2, -0.08), (0, 0.08), (0.2, -0.08)], 0.06, 0.05)
    heights = np.arange(0.28, DOOR_SPRING, 0.55)
    jambs = [chevron.placed((x, y, front)) for x in (middle, -middle) for y in heights]
    tick = relief([(0, middle - 0.2), (0, middle + 0.2)], 0.07, 0.05)
    angles = np.linspace(-90, 90, 27)[1::2]
    crown = [tick.placed((0, DOOR_SPRING, front + 0.14 * (abs(a) < 1)), (0, 0, a)) for a in angles]
    return join([*jambs, *crown])


def _portal() -> Model:
    """A porch of stepped arches, round a room that only the door's opening shows."""
    rng = np.random.default_rng(3)
    stones = [_voussoirs(*order, 11 + 2 * index, rng) for index, order in enumerate(ORDERS)]
    sill = [_dressed(box((1.25, 0.2, 1)), rng).placed((x, -0.04, -0.3)) for x in (-1.27, 0, 1.27)]
    within = [
        arch([(2.3, -BEDDED), (2.3, -4)], DOOR_SPRING),
        opening(2.4, DOOR_SPRING).placed((0, 0, -4)),
        sheet(vec([-2.3, 2.3], 0.07, np.array([[-0.1], [-4]]))),
    ]
    parts = {
        PORCH: join([*stones, *sill]),
        SIGN: _signs(),
        DARK: arch([(4.4, -7), (4.4, -0.1), (2, -0.1)], DOOR_SPRING),
        Material("Within", "#fbbc4c"): join(within),
    }
    return {material: mesh.placed((0, SILL, DOOR_Z)) for material, mesh in parts.items()}


def _leaf() -> Model:
    """The left half of the door, hinged at the origin."""
    outline = np.concatenate([arch_line(DOOR_RADIUS, DOOR_SPRING, 16)[:10, 0], [(0, 0)]])
    edge = loft(vec(outline[:, 0], outline[:, 1], np.array([[0], [-0.3]])), 0).with_back()
    parts = {DOOR: panel(outline), DARK: edge}
    return {material: mesh.placed((DOOR_RADIUS, 0, 0)) for material, mesh in parts.items()}


def _facing(top: float, half: float, front: float) -> Mesh:
    """Two courses of slabs on the front of a tier, each with its own tone."""
    rng = np.random.default_rng(round(top))
    slab = panel(np.array([(-1.14, 0.4), (1.14, 0.4), (1.14, -0.4), (-1.14, -0.4)]))
    return join(
        slab.placed((x, top - 0.72 - 0.88 * course, front)).toned(rng.uniform(0.7, 1))
        for course in range(2)
        for x in np.arange(1.2 * course - 0.4 * half, 0.7 * half, 2.4)
    )


def _terraces() -> Model:
    """Five low tiers, and a stair of fifty steps."""
    tiers = [(SILL - 2 * k, 62 + 5 * k, 52 + 4.5 * k) for k in range(5)]
    walls = [pier([(0.4, -2), (0, top - 0.3)], x, z).toned(0.3) for top, x, z in tiers]
    walls += [_facing(top, x, z + 0.45) for top, x, z in tiers]
    floors = [pier([(0, top - 0.3), (0.25, top - 0.2), (0.25, top)], x, z) for top, x, z in tiers]
    step = np.arange(101)
    y, z = (step + 1) // 2 * SILL / 50, 77.3 - step // 2 * 0.5
    stairs = sheet(vec([-5, 5], y[:, None], z[:, None]), 0)
    return {WALL: join(walls), Material("Floor", "#74559c"): join(floors), TRIM: stairs}


def _drifts() -> Model:
    """Sand that the wind has banked against the porch, in tongues that reach over its sill."""
    x = np.sinh(np.linspace(-4.1, 4.1, 71)) * 2
    out = np.sinh(np.linspace(3, 0, 14))[:, None] * 1.2
    side = np.hypot(x + 0.15 * np.sin(2.1 * out) + 0.1, 0.5) - 0.5
    bank = np.where(x < 0, 1.7, 1.2) * smoothstep(0.5, 4.6, side) * np.exp(-0.3 * out)
    dune = np.where(x < 0, 8, 5.5) * smoothstep(2, 34, side) * smoothstep(61, 36, side)
    tongues = 0.05 * (1 + np.sin(3.1 * x + 1)) * np.exp(-3 * out)
    y = SILL + 0.004 + tongues + (bank + dune) * (1 - out / out.max()) ** 1.5
    # Away from the door, it reaches back to the wall.
    z = DOOR_Z + 0.01 + out - 2 * smoothstep(3, 6, side) * (out == 0)
    return {Material("Drift", "#f4bf80"): sheet(vec(x, y, z))}


def _spill() -> Model:
    """The light that the door lets out, on the ground."""
    reach = np.array([[9.0], [0.0]])
    return {TRIM: sheet(vec(np.array([-1, 1]) * (DOOR_RADIUS + 0.3 * reach), 0, reach))}


def _obelisk() -> Model:
    foot = pier([(1.9, -1), (1.7, 1.4), (2, 1.5), (2, 2), (1.1, 2.1)])
    tip = pier([(0.7, 13), (1, 13.3), (1, 13.7), (0.7, 13.8), (0, 15.6)])
    rng = np.random.default_rng(1)
    drums = [
        pier([(-0.06, y), (0.03, y + 0.07), (0, y + 1)], half, half).toned(rng.uniform(0.6, 1))
        for y, half in zip(range(2, 13), np.linspace(1.06, 0.7, 11), strict=True)
    ]
    return {WALL: join(drums), TRIM: join([foot, tip])}


def _bird() -> Model:
    """It flies towards +Z, and is 2 across."""
    x = np.array([-1, -0.45, -0.08, 0, 0.08, 0.45, 1])
    front = np.array([-0.3, 0.22, 0.1, 0.42, 0.1, 0.22, -0.3])
    back = np.array([-0.31, -0.06, -0.14, -0.55, -0.14, -0.06, -0.31])
    return {Material("Bird", "#fff6ea"): sheet(np.stack([vec(x, 0, front), vec(x, 0, back)]))}


def build() -> bytes:
    leaf, obelisk, wing = _leaf(), _obelisk(), _wing()
    avenue = [(side * 8, 0, z) for side in (1, -1) for z in range(80, 125, 11)]
    works = [
        Node("Carving", _iris()),
        Node("Portal", _portal()),
        *(Node("Wing", wing, at=(0, SILL, DOOR_Z), scale=(side, 1, 1)) for side in (1, -1)),
        Node("Terraces", _terraces()),
        Node("Drifts", _drifts()),
        Node("LeftLeaf", leaf, at=(-DOOR_RADIUS, SILL, DOOR_Z)),
        Node("RightLeaf", leaf, at=(DOOR_RADIUS, SILL, DOOR_Z), scale=(-1, 1, 1)),
        *(Node("Obelisk", obelisk, at=at, scale=0.26) for at in avenue),
    ]
    loose = [Node("Spill", _spill()), Node("Bird", _bird()), Node("Waymark", obelisk)]
    return encode([Node("Works", children=works), *loose])
