"""The orrery's parts: gears that mesh, a lever and its cup, a rail, a column, arms and a lens."""

from itertools import pairwise

import numpy as np

from .arrays import TAU, Vector, polar, vec
from .building import pier
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, join, lathe, loft, sheet, tube

BRASS = Material("Brass", "#e8a33d")
PLATE = Material("Plate", "#7a2438")
GLASS = Material("Glass", "#ffffff")

PITCH = 0.0125
"""A gear's radius for each of its teeth."""
# Each gear's teeth, the gear that drives it, and the bearing from that one's axle.
TRAIN = [
    (12, 0, 0), (20, 0, 95), (12, 1, 172), (36, 2, 106), (20, 2, 218), (20, 3, 20),
    (12, 4, 140), (20, 0, 300), (36, 6, 150), (20, 3, 110),
]  # fmt: skip
ARMS = ((2.3, 1.9, 0.3), (3.7, 1.5, 0.5), (5.2, 1.1, 0.7), (6.8, 0.7, 0.9))
"""The reach of each along +X, its height, and that of the post at its end."""
BEAM = 3.6
"""The height of the great arm's top."""
LEVER = 1.6
RAIL_RADIUS = 6


def _gear(teeth: int) -> Model:
    """It lies in XZ, with a tooth towards +Z."""
    radius = teeth * PITCH
    half = 0.018
    angle = ((np.arange(teeth)[:, None] + [-0.29, -0.13, 0.13, 0.29]) * TAU / teeth).ravel()
    edge = radius + np.tile([-2.2, 1.9, 1.9, -2.2], teeth) * PITCH
    inner = np.full_like(edge, 0.82 * radius - 2.6 * PITCH)
    rings = [(edge, -half), (edge, half), (inner, half), (inner, -half), (edge, -half)]
    rim = loft(np.array([polar(angle, r, y) for r, y in rings]), 50)
    hub = 0.022 + 0.12 * radius
    boss = lathe([(hub, -half), (hub, 0.03), (hub / 2, 0.03), (hub / 2.4, 0.05), (0, 0.05)], 12)
    along = np.linspace(0, 1, 5)
    spoke = tube(polar(0.5 * along**2, 0.01 + inner[0] * along), np.full((5, 1), 0.4 * hub), 4, 60)
    spokes = [
        spoke.placed(turn=(0, a, 0), scale=(1, 0.6, 1)) for a in np.degrees(circle(3 + teeth // 10))
    ]
    return {BRASS: join([rim, boss, *spokes])}


def _rod(start: Vector, end: Vector, radius: float, sides: int = 6) -> Mesh:
    return tube(np.array([start, end], float), np.full((2, 1), radius), sides, 70)


def _boss(radius: float, height: float) -> Mesh:
    profile = [(1, 0), (1, 0.5), (0.6, 0.55), (0.45, 1), (0, 1)]
    return lathe(np.multiply(profile, (radius, height)), 12, 50)


def _frame() -> list[Node]:
    """A plate behind each gear of the train, its axle, and two legs towards +Z."""
    axles = [vec(0, -0.16, 0)]
    for teeth, driver, bearing in TRAIN[1:]:
        axles.append(axles[driver] + polar(np.radians(bearing), (TRAIN[driver][0] + teeth) * PITCH))
    plate = {PLATE: lathe([(1, 0), (0, 0)], 36)}
    pin = {BRASS: join([_rod((0, 0, 0), (0, 0.2, 0), 0.03), _boss(0.06, 0.06).placed((0, 0.2, 0))])}
    profile = [(0.34, 0), (0.34, 0.08), (0.11, 0.3), (0.16, 0.42), (0.09, 0.5), (0.09, 1)]
    leg = {BRASS: lathe(profile, 10, 60).placed((0, -0.32, 0.72), (-90, 0, 0))}
    nodes = [Node("Leg", leg, at=(x, 0, 0)) for x in (0.2, 1.27)]
    for (teeth, _, _), axle in zip(TRAIN, axles, strict=True):
        nodes.append(Node("Plate", plate, at=axle, scale=teeth * PITCH + 0.11))
        nodes.append(Node("Axle", pin, at=axle))
    return nodes


def _lever() -> Model:
    """It turns about Z, and reaches towards -X from a counterweight."""
    tip = (-LEVER, 0, 0)
    parts = [_rod((0.45, y, 0), (-LEVER, y / 5, 0), 0.022) for y in (0.09, -0.09)]
    for x in np.linspace(-1.2, -0.3, 4):
        radius = 0.018 + 0.035 * (x + LEVER)
        parts.append(_ring(0.65, 0.3, 8).placed((x, 0, 0), (90, 0, 0), radius))
    for at, radius in (((0, 0, 0), 0.13), ((0.45, 0, 0), 0.17), (tip, 0.04)):
        parts.append(_boss(radius, 0.07).placed(at, (90, 0, 0)))
    return {BRASS: join(parts)}


def _rail() -> Model:
    """Two wires on a dark keel, which fall along an arc before the gates."""
    bearing = np.linspace(200, 24, 48)
    angle, y = np.radians(bearing), 1.85 + 0.008 * (bearing - 24)
    top, keel = polar(angle, RAIL_RADIUS, y), polar(angle, RAIL_RADIUS, y - 0.16)
    parts = [tube(wire, np.full((48, 1), 0.022), 4) for wire in (top, keel)]
    parts += [_rod(top[k], keel[k + k % 2 * 2 - 1], 0.014, 3) for k in range(1, 46)]
    parts += [_rod(top[k], top[k] + (0, 24, 0), 0.014, 3) for k in (17, 26, 36, 46)]
    return {BRASS: join(parts), PLATE: sheet(np.stack([keel, top]) * (1.004, 1, 1.004)).with_back()}


def _column() -> Model:
    """The axis, with a collar for each arm."""
    profile = [(1.5, 0), (1.5, 0.15), (0.9, 0.3), (0.4, 0.45)]
    for y in (*(height for _, height, _ in ARMS[::-1]), BEAM - 0.75, BEAM - 0.1):
        profile += [(0.36, y - 0.15), (0.62, y - 0.1), (0.62, y + 0.1), (0.36, y + 0.15)]
    return {
        BRASS: lathe([*profile, (0.16, BEAM + 0.4), (0.3, BEAM + 0.7), (0.1, BEAM + 1.2)], 12, 50)
    }


def _beam() -> Model:
    """The great arm: a girder along +X, with a counterweight, and a post for the giant."""
    deck = pier([(0, BEAM - 0.12), (0, BEAM)], 5.2, 0.2).placed((3.2, 0, 0))
    x = np.linspace(0.5, 8.3, 15)
    knots = vec(x, BEAM - 0.1 - (np.arange(15) % 2 == 0) * (0.68 - 0.07 * x), 0)
    braces = [_rod(a, b, 0.04) for a, b in pairwise(knots)]
    post = _boss(0.45, 0.6).placed((8.3, BEAM - 0.14, 0))
    weight = _boss(0.7, 0.7).placed((-2, BEAM - 0.2, 0))
    return {BRASS: join([deck, _rod(knots[0], knots[-1], 0.06), *braces, post, weight])}


def _ring(inner: float, half: float, segments: int) -> Mesh:
    """Of radius 1, in XZ."""
    return lathe([(inner, -half), (1, -half), (1, half), (inner, half), (inner, -half)], segments)


def _arm(reach: float, y: float, post: float) -> Model:
    rods = [_rod((0, y, z), (reach, y, z / 4), 0.05) for z in (0.3, -0.3)]
    stem = [(0, -0.2), (0.26, -0.08), (0.26, 0.08), (0.07, 0.14), (0.07, post - 0.1), (0.24, post)]
    return {BRASS: join([*rods, lathe(stem, 8, 70).placed((reach, y, 0))])}


def _lens() -> Model:
    """Of radius 1, in XZ."""
    radius = np.linspace(0, 0.92, 5)
    bulge = 0.24 * (1 - (radius / 0.92) ** 2)
    profile = np.concatenate([vec(radius, -bulge), vec(radius, bulge)[-2::-1]])
    return {GLASS: lathe(profile, 28, 40)}


def _stand() -> Model:
    """It is 1 high."""
    profile = [(0.3, 0), (0.3, 0.03), (0.1, 0.08), (0.035, 0.2), (0.07, 0.42), (0.025, 0.5)]
    return {BRASS: lathe([*profile, (0.02, 0.9), (0.06, 0.94), (0.03, 1)], 12, 60)}


def _cup() -> Model:
    """A flower of eight petals, of radius 1, whose stalk begins at 0."""
    profile = [
        (0.25, -0.5),
        (0.2, -0.1),
        (0.62, 0.1),
        (0.82, 0.42),
        (1, 0.62),
        (0.7, 0.42),
        (0, 0.2),
    ]
    radius, y = np.array(profile).T[..., None]
    angle = circle(32)
    petal = 0.22 * np.abs(np.cos(4 * angle)) * y.clip(0) ** 2 / 0.62**2
    return {BRASS: loft(polar(angle, radius + petal, y + petal), 50)}


def _crown() -> Model:
    """The sun's rays, in XY, round a globe of radius 1."""
    rays = [
        pier([(0.02, 0.95), (0.13, 1.15), (1e-3, 1.85 - 0.35 * (index % 2))]).placed(
            turn=(0, 0, angle)
        )
        for index, angle in enumerate(np.degrees(circle(16)))
    ]
    return {BRASS: join(rays)}


def build() -> bytes:
    return encode(
        [
            *(Node(f"Gear{teeth}", _gear(teeth)) for teeth in (12, 20, 36)),
            Node("Frame", children=_frame()),
            Node("Lever", _lever()),
            Node("Rail", _rail()),
            Node("Column", _column()),
            Node("Beam", _beam()),
            *(Node(f"Arm{index}", _arm(*arm)) for index, arm in enumerate(ARMS)),
            Node("Ring", {BRASS: _ring(0.9, 0.012, 72)}),
            Node("Lens", _lens()),
            Node("Stand", _stand()),
            Node("Cup", _cup()),
            Node("Crown", _crown()),
        ]
    )
