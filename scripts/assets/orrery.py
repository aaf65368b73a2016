"""The orrery's parts: gears that mesh, a ring, arms, a lens, a crown and a cup."""

import numpy as np

from .arrays import TAU, polar, vec
from .building import pier
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, join, lathe, loft, tube

BRASS = Material("Brass", "#e8a33d")
GLASS = Material("Glass", "#ffffff")

PITCH = 0.0125
"""A gear's radius for each of its teeth."""
# Each gear's teeth, the gear that drives it, and the bearing from that one's axle.
TRAIN = [
    (12, 0, 0), (20, 0, 95), (12, 1, 172), (36, 2, 106), (20, 2, 218), (20, 3, 20),
    (12, 4, 140), (20, 0, 300), (36, 6, 150), (20, 3, 110),
]  # fmt: skip
ARMS = (2.1, 3.0, 3.9, 4.9, 5.8)
"""Their radii. Each runs from the top of the axis down to 125 degrees from it, towards +X."""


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


def _frame() -> Mesh:
    """Joins the axles of the train, and stands it on three legs towards +Z."""
    axles = [vec(0, -0.05, 0)]
    bars = []
    for teeth, driver, bearing in TRAIN[1:]:
        axles.append(axles[driver] + polar(np.radians(bearing), (TRAIN[driver][0] + teeth) * PITCH))
        bars.append((axles[driver], axles[-1]))
    bars += [(axles[index], axles[index] * (1, 1, 0) + (0, 0, 0.9)) for index in (0, 5, 9)]
    return join(tube(np.array(bar), np.full((2, 1), 0.016), 6) for bar in bars)


def _ring(inner: float, half: float, segments: int) -> Mesh:
    """Of radius 1, in XZ."""
    return lathe([(inner, -half), (1, -half), (1, half), (inner, half), (inner, -half)], segments)


def _arm(radius: float) -> Model:
    angle = np.radians(np.linspace(0, 125, 21))
    path = vec(np.sin(angle), np.cos(angle), 0) * radius
    collar = [(0, -0.3), (0.2, -0.16), (0.42, -0.06), (0.42, 0.06), (0.1, 0.25)]
    rod = tube(path, np.linspace(0.12, 0.045, 21)[:, None], 7)
    return {BRASS: join([rod, lathe(collar, 14, 85).placed((0, radius, 0))])}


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
            Node("Frame", {BRASS: _frame()}),
            *(Node(f"Arm{index}", _arm(radius)) for index, radius in enumerate(ARMS)),
            Node("Ring", {BRASS: _ring(0.9, 0.012, 72)}),
            Node("Lens", _lens()),
            Node("Stand", _stand()),
            Node("Cup", _cup()),
            Node("Crown", _crown()),
        ]
    )
