"""The carved basin, its water, and the terrace and lake around it."""

from itertools import pairwise

import numpy as np

from .arrays import TAU, Array, Random, polar, vec
from .gate import gate, vines
from .gltf import Material, Model, Node, encode
from .lotus import lotuses
from .mesh import Mesh, arc_block, circle, from_triangles, join, lathe, sheet
from .plants import reeds
from .ruins import INLAY, STONE, aqueduct, ruins
from .shore import islands, islets

FLOOR = -0.5
TERRACE = -0.7
LAKE = -1.3

WALL = [(2.46, TERRACE), (2.46, -0.6), (2.4, -0.58), (2.39, -0.53)]
WALL += [(2.33, -0.5), (2.24, -0.48), (2.24, -0.12), (2.3, -0.1), (2.3, 0.09)]
LINING = [(2.3, 0.09), (2.0, 0.09), (2.0, -0.36), (1.9, -0.38), (1.9, FLOOR - 0.01)]
WELL = [LINING[-1], (0.66, FLOOR - 0.01), (0.66, -1.25), (0, -1.25)]
COPING = [(2.0, 0.07), (2.38, 0.07), (2.44, 0.12), (2.44, 0.2), (2.39, 0.25)]
COPING += [(2.02, 0.25), (1.97, 0.21), (1.97, 0.11)]


def _course(rng: Random, profile: list[tuple[float, float]], count: int, steps: int) -> Mesh:
    """A ring of dressed stones, each a little different in length and tone."""
    joints = (np.arange(count + 1.0) + rng.uniform()) * TAU / count
    joints[1:-1] += rng.uniform(-0.2, 0.2, count - 1) * TAU / count
    return join(
        arc_block(profile, joints[k], joints[k + 1], 0.014, steps)
        .placed((0, rng.uniform(-0.008, 0), 0))
        .toned(rng.uniform(0.8, 1))
        for k in range(count)
    )


def _inlay(angles: Array, radii: Array, y: float) -> Mesh:
    """A flat convex tile, its corners given anticlockwise."""
    p = polar(angles, radii, y)
    fan = [[p[0], p[k], p[k + 1]] for k in range(1, len(p) - 1)]
    return from_triangles(np.array(fan), 0)


def _step() -> Model:
    """A round step that stands in the water, and its inlay."""
    top = 0.262
    side = [(0.3, FLOOR - 0.01), (0.3, -0.1), (0.5, 0.06), (0.6, 0.1), (0.62, 0.13)]
    step = lathe([*side, (0.62, 0.22), (0.58, top), (0, top)], 40, 25)
    rings = [lathe([(r + 0.018, top + 0.002), (r, top + 0.002)], 40) for r in (0.36, 0.52)]
    studs = [
        _inlay(a + vec(0, -0.09, 0, 0.09), vec(0.4, 0.45, 0.5, 0.45), top + 0.002)
        for a in circle(16)
    ]
    return {Material("Step", "#6860b0"): step, INLAY: join([*rings, *studs])}


def _basin(rng: Random) -> Model:
    # A row of petals in relief runs round the outside, under a coloured band.
    y = vec(-0.47, -0.3, -0.21, -0.13)[:, None]
    across = vec(0.075, 0.08, 0.058, 0)[:, None] * vec(-1, -0.7, 0, 0.7, 1)
    relief = vec(1, 1, 0.9, 0)[:, None] * vec(0, 0.05, 0.07, 0.05, 0)
    frieze = [sheet(polar(a + across, 2.235 + relief, y), 40) for a in circle(36)]
    band = lathe([(2.3, -0.06), (2.32, -0.05), (2.32, 0.01), (2.3, 0.02)], 96)
    lines = [lathe([(r + 0.022, 0.252), (r, 0.252)], 96) for r in (2.08, 2.31)]
    studs = [
        _inlay(a + vec(0, -0.04, 0, 0.04), vec(2.14, 2.205, 2.27, 2.205), 0.252) for a in circle(36)
    ]
    stone = join([lathe(WALL, 72, 25), _course(rng, COPING, 14, 6), *frieze])
    return {
        STONE: stone,
        INLAY: join([band, *lines, *studs]),
        Material("Lining", "#2f8fa8"): lathe(LINING, 72, 25),
        Material("Floor", "#c4ece0"): lathe(WELL, 48, 25),
    }


def _water() -> Mesh:
    """Rings of six more points each, so that every triangle is about the same size."""
    rings = 20
    triangles = []

    def point(ring: int, step: int) -> Array:
        return polar(TAU * step / max(6 * ring, 1), 2.05 * ring / rings)

    for ring in range(rings):
        for step in range(6 * (ring + 1)):
            sector, within = divmod(step, ring + 1)
            inner = sector * ring + within
            outer = point(ring + 1, step + 1)
            triangles.append([point(ring, inner), point(ring + 1, step), outer])
            if within < ring:
                triangles.append([point(ring, inner), outer, point(ring, inner + 1)])
    return from_triangles(np.array(triangles), 0).mapped_from_above()


def _settled(rng: Random, outer: float, top: float, sag: float) -> Mesh:
    """A step whose stones have shifted and tipped. Those on the right have sunk by up to `sag`."""
    joints = (np.arange(27) + np.append(0, rng.uniform(-0.25, 0.25, 26))) * TAU / 26
    joints[-1] = TAU
    stones = []
    for start, end in pairwise(joints):
        sunk = top - sag * max(np.sin(start + 0.7), 0) ** 3 * rng.uniform(0.7, 1.2)
        edge, chip = outer + rng.uniform(-0.1, 0.06), rng.uniform(0.02, 0.09)
        nose = sunk - rng.uniform(0, 0.05)
        profile = [(edge, sunk - 0.4), (edge, nose - chip), (edge - chip, nose), (outer - 1, sunk)]
        stones.append(arc_block(profile, start, end, 0.03, 1).toned(rng.uniform(0.68, 1)))
    return join(stones)


def _terrace(rng: Random) -> Model:
    top = TERRACE + 0.05
    kerb = [(5.2, top - 0.7), (5.2, top), (4.75, top), (4.75, top - 0.1)]
    wear = np.random.default_rng(3)
    parts = [_course(rng, kerb, 26, 2), _settled(wear, 5.9, -0.9, 0.25)]
    parts.append(_settled(wear, 6.6, -1.1, 0.3))
    paving = lathe([(4.9, TERRACE), (2.3, TERRACE)], 32)
    return {Material("Steps", "#b496b4"): join(parts), Material("Paving", "#b496b4"): paving}


def build() -> bytes:
    rng = np.random.default_rng(7)
    basin = _basin(rng)
    terrace = _terrace(rng)
    distance = [aqueduct(LAKE), islets(rng, LAKE), islands(rng, LAKE)]
    return encode(
        [
            Node("Basin", basin),
            Node("Step", _step()),
            Node("Water", {Material("Water", "#3f8f9b", 0.05): _water()}),
            Node("Terrace", terrace),
            Node("Gate", gate()),
            Node("Vines", vines()),
            Node("Reeds", reeds(1)),
            Node("Distance", children=distance),
            ruins(LAKE),
            *lotuses(),
        ]
    )
