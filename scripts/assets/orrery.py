"""The orrery's parts: gears, a column and its cup, rings, arms and a lens."""

import numpy as np

from .arrays import TAU, Array, Vector, polar, unit, vec
from .building import pier
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, join, lathe, loft, sheet, tube

BRASS = Material("Brass", "#e8a33d")
GLASS = Material("Glass", "#ffffff")

PITCH = 0.0125
"""A gear's radius for each of its teeth."""
ARMS = ((2.8, 2.5, 2.85), (3.6, 2.15, 2), (4.4, 1.8, 2.3), (5.4, 1.45, 2.6))
"""The reach of each along +X, its height, and that of the post at its end."""
HUBS = ((0.42, 5.75), (1.25, 5.27), (0.1, 4.05), (-1.3, 4.98))
"""Where the wheels of the train turn, in XY, from the first to the last."""
BEAM = 0.9
"""The height of the great arm's top."""
GIANT = 9.4
"""The reach of the great arm."""


def _bar(path: Array, widths: Array, half: float) -> Mesh:
    """A flat bar with chamfered edges, along a path in XZ. `half` is half its thickness."""
    side = np.cross(unit(np.gradient(path, axis=0)), (0, 1, 0)) * widths[:, None]
    section = [(1, -0.6), (1, 0.6), (0.4, 1), (-1, 1), (-1, -1), (0.4, -1)]
    corners = [path + (0, up * half, 0) + out * side for up, out in section]
    return loft(np.stack(corners, axis=1), 25)


def _gear(teeth: int) -> Model:
    """It lies in XZ, with a tooth towards +Z."""
    radius = teeth * PITCH
    half = 0.026
    flanks = [-0.27, -0.22, -0.09, 0.09, 0.22, 0.27]
    angle = ((np.arange(teeth)[:, None] + flanks) * TAU / teeth).ravel()
    edge = radius + np.tile([-2.1, 0.4, 1.9, 1.9, 0.4, -2.1], teeth) * PITCH
    root = radius - 2.8 * PITCH
    inner = 0.84 * root - PITCH
    rings = [(edge, -half), (edge, half), (root, half)]
    cogs = loft(np.array([polar(angle, r, y) for r, y in rings]), 50)
    band = [(root, half), (root - 0.005, 0.036), (inner + 0.008, 0.036), (inner, 0.02)]
    rim = lathe([*band, (inner, -half)], 24 + teeth, 25)
    hub = 0.022 + 0.12 * radius
    boss = lathe([(hub, -half), (hub, 0.04), (hub / 2, 0.04), (hub / 2.4, 0.06), (0, 0.06)], 24)
    along = np.linspace(0.1, 1, 9)
    path = polar(0.6 * along**2, 0.01 + inner * along)
    spoke = _bar(path, hub * (0.26 + 0.9 * (along - 0.65) ** 2), 0.02)
    spokes = [spoke.placed(turn=(0, a, 0)) for a in np.degrees(circle(3 + teeth // 10))]
    return {BRASS: join([cogs, rim, boss, *spokes])}


def _rod(start: Vector, end: Vector, radius: float, sides: int = 6) -> Mesh:
    return tube(np.array([start, end], float), np.full((2, 1), radius), sides, 70)


def _boss(radius: float, height: float) -> Mesh:
    profile = [(1, 0), (1, 0.5), (0.6, 0.55), (0.45, 1), (0, 1)]
    return lathe(np.multiply(profile, (radius, height)), 12, 50)


def _column() -> Model:
    """The axis, with a collar for each arm."""
    profile = [(1.5, 0), (1.5, 0.3), (1.1, 0.4), (1.1, 0.7), (0.62, 0.85), (0.42, 1.15)]
    for _, y, _ in ARMS[::-1]:
        profile += [(0.34, y - 0.15), (0.58, y - 0.1), (0.58, y + 0.1), (0.34, y + 0.15)]
    return {BRASS: lathe([*profile, (0.3, 2.9), (0, 2.9)], 28, 30)}


def _bracket() -> Model:
    """A lyre behind the train. Its arms pass the hubs, and hold the ring round the sun."""
    along = np.linspace(0, 1, 13)
    x = 2.1 * along + 0.3 * np.sin(TAU * along)
    arm = _bar(vec(x, 0, -2.8 - 3.1 * along**0.7), 0.2 - 0.08 * along, 0.06)
    spine = _bar(vec(0, 0, -2.8 - 3.3 * along), 0.3 - 0.16 * along, 0.06)
    flat = join([spine, arm, arm.placed(turn=(0, 0, 180))])
    axles = [_rod((x, y, -0.3), (x, y, 0), 0.1, 10) for x, y in HUBS]
    return {BRASS: join([flat.placed((0, 0, -0.3), (90, 0, 0)), *axles])}


def _rack() -> Model:
    """The toothed stem under the cup, which hangs below 0 and drives the first wheel."""
    stem = pier([(0, -1.5), (0, -0.25), (-0.03, -0.2)], 0.05, 0.05)
    tooth = pier([(0.045, 0), (0.02, 0.09)]).placed((0.04, 0, 0), (0, 0, -90))
    teeth = [tooth.placed((0, y, 0)) for y in np.arange(-1.42, -0.4, 0.188)]
    return {BRASS: join([stem, *teeth])}


def _boom() -> Model:
    """The longest arm: a truss along +X, from whose end a planet hangs."""
    chords = [_rod((0, y, 0), (GIANT, 1.1, 0), 0.05) for y in (0.7, 1.5)]
    cap = [(0.34, 0.48), (0.3, 0.58), (0.07, 0.68), (0.05, 0.95), (0.16, 1.1), (0, 1.3)]
    return {BRASS: join([*chords, lathe(cap, 16, 40).placed((GIANT, 0, 0))])}


def _beam() -> Model:
    """The great arm: a walk along +X on pierced rings, a counterweight and the giant's post."""
    deck = pier([(-0.04, BEAM - 0.14), (0, BEAM - 0.1), (0, BEAM)], 5.8, 0.3).placed((3.6, 0, 0))
    hoop = _ring(0.68, 0.5, 10).placed(turn=(90, 0, 0), scale=0.2)
    hoops = [hoop.placed((x, BEAM - 0.33, 0)) for x in np.arange(3.2, GIANT - 0.4, 0.42)]
    slat = pier([(0, BEAM - 0.05), (0, BEAM + 0.015), (-0.025, BEAM + 0.03)], 0.05, 0.34)
    slats = [slat.placed((x, 0, 0)) for x in np.arange(2.57, GIANT - 0.5, 0.42)]
    keel = _rod((0, BEAM - 0.55, 0), (GIANT, BEAM - 0.55, 0), 0.06)
    foot = [(0, 0), (0.3, 0.1), (0.55, 0.6), (0.55, 0.95), (0.2, 1.1), (0.1, 1.3), (0.2, 1.45)]
    post = lathe([*foot, (0.08, 1.6), (0.08, 1.9), (0.4, 2.15)], 12, 50).placed((GIANT, 0, 0))
    weight = _boss(0.6, 0.8).placed((-2.2, BEAM - 0.2, 0))
    return {BRASS: join([deck, keel, *hoops, *slats, post, weight])}


def _ring(inner: float, half: float, segments: int) -> Mesh:
    """Of radius 1, in XZ."""
    return lathe([(inner, -half), (1, -half), (1, half), (inner, half), (inner, -half)], segments)


def _orbit() -> Node:
    """The outermost ring: a walk on pierced hoops, with teeth below, in sectors of 10 degrees."""
    half = np.radians(5)

    def rail(width: float, bottom: float, top: float) -> Mesh:
        radius = GIANT + width * np.array([1, 1, -1, -1, 1])[:, None]
        y = np.array([bottom, top, top, bottom, bottom])[:, None]
        return sheet(polar(np.linspace(-half, half, 3), radius, y), 30)

    hoop = _ring(0.72, 0.4, 20).placed((0, 0, 0), (90, 0, 0), 0.2).placed((0, BEAM - 0.26, GIANT))
    tooth = pier([(0.1, 0), (0.05, 0.2)]).placed((0, BEAM - 0.5, GIANT), (180, 0, 0))
    sector = {BRASS: join([rail(0.2, BEAM - 0.07, BEAM), rail(0.1, BEAM - 0.52, BEAM - 0.44)])}
    link = {BRASS: join(join([hoop, tooth]).placed(turn=(0, a, 0)) for a in (-1.25, 1.25))}
    sectors = [Node("Sector", sector, turn=a) for a in range(0, 360, 10)]
    links = [Node("Link", link, turn=a) for a in range(0, 360, 5)]
    return Node("Orbit", children=sectors + links)


def _arm(reach: float, y: float, post: float) -> Model:
    rods = [_rod((-1.2, y, z / 2), (reach, y, z / 4), 0.075) for z in (0.3, -0.3)]
    stem = [(0, -0.2), (0.26, -0.08), (0.26, 0.08), (0.07, 0.14), (0.07, post - 0.1), (0.24, post)]
    weight = _boss(0.26, 0.4).placed((-1.2, y - 0.1, 0))
    return {BRASS: join([*rods, weight, lathe(stem, 12, 40).placed((reach, y, 0))])}


def _lens() -> Model:
    """Of radius 1, in XZ."""
    radius = np.linspace(0, 0.92, 7)
    bulge = 0.24 * (1 - (radius / 0.92) ** 2)
    profile = np.concatenate([vec(radius, -bulge), vec(radius, bulge)[-2::-1]])
    return {GLASS: lathe(profile, 28, 40)}


def _cup() -> Model:
    """A flower of eight petals, of radius 1, on a stalk that hangs below 0."""
    profile = [
        (0.1, -1.6),
        (0.1, -0.9),
        (0.3, -0.5),
        (0.2, -0.1),
        (0.62, 0.1),
        (0.82, 0.42),
        (1, 0.62),
        (0.7, 0.42),
        (0, 0.2),
    ]
    radius, y = np.array(profile).T[..., None]
    angle = circle(64)
    petal = 0.22 * np.abs(np.cos(4 * angle)) * y.clip(0) ** 2 / 0.62**2
    return {BRASS: loft(polar(angle, radius + petal, y + petal), 50)}


def build() -> bytes:
    return encode(
        [
            *(Node(f"Gear{teeth}", _gear(teeth)) for teeth in (12, 20, 36)),
            Node("Column", _column()),
            Node("Bracket", _bracket()),
            Node("Rack", _rack()),
            Node("Boom", _boom()),
            Node("Beam", _beam()),
            *(Node(f"Arm{index}", _arm(*arm)) for index, arm in enumerate(ARMS)),
            Node("Ring", {BRASS: _ring(0.9, 0.02, 64)}),
            Node("Lens", _lens()),
            Node("Cup", _cup()),
            _orbit(),
        ]
    )
