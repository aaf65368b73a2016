"""A lighthouse on its rock, a boat, a gull and a far coast. The sea lies at y = 0."""

from dataclasses import replace

import numpy as np

from ..arrays import TAU, Array, mix, polar, unit, vec
from ..gltf import Material, Model, Node, encode
from ..mesh import Mesh, ball, circle, join, lathe, loft, sheet, tube

WHITE = Material("White", "#f7ecd4")
RED = Material("Red", "#e8593f")
IRON = Material("Iron", "#1d2450")
LAMP = Material("Lamp", "#ffd98a")
LENS = Material("Lens", "#ffd98a")
ROCK = Material("Rock", "#3d4a86")
RUST = Material("Rust", "#d84c3c")
LINEN = Material("Linen", "#ecdcc0")
WOOD = Material("Wood", "#c98552")
ROPE = Material("Rope", "#c9a08c")
OILSKIN = Material("Oilskin", "#ffc050")

GROUND = 4.4
"""The height of the rock's top."""


def _rod(start: Array, end: Array, radius: float, sides: int = 4) -> Mesh:
    return tube(np.array([start, end]), [[radius], [radius]], sides)


def _hoop(radius: float, y: float, half: float, segments: int = 24) -> Mesh:
    section = [(0, -half), (half, 0), (0, half), (-half, 0), (0, -half)]
    return lathe([(radius + out, y + up) for out, up in section], segments, 180)


def _box(width: float, height: float, depth: float) -> Mesh:
    """It stands on the origin."""
    corner = np.sqrt(0.5)
    block = lathe([(corner, 0), (corner, 1), (0, 1)], 4).placed(turn=(0, 45, 0))
    return block.placed(scale=(width, height, depth))


def _gable(width: float, height: float, depth: float) -> Mesh:
    """A prism whose ridge runs along X."""
    section = vec(0, [0, height, 0], [depth / 2, 0, -depth / 2])
    ends = [(-1, 0), (-1, 1), (1, 1), (1, 0)]
    rings = [section * size + vec(side * width / 2, 0, 0) for side, size in ends]
    return loft(np.array(rings)[:, ::-1], 0)


def _crag(rng: np.random.Generator, radius: float, height: float) -> Mesh:
    """A stack of ledges with a level top."""
    levels = np.array([-0.2, 0.22, 0.27, 0.62, 0.68, 0.96, 1, 1])[:, None]
    widths = np.array([1.25, 1.08, 0.95, 0.88, 0.77, 0.72, 0.62, 0])[:, None]
    sides = 9 if radius > 3 else 5
    angles = circle(sides) + rng.uniform(-0.2, 0.2, sides) + rng.uniform(0, TAU)
    radii = radius * widths * rng.uniform(0.82, 1.15, sides)
    tilt = rng.uniform(-0.11, 0.11, sides) * (levels < 0.9)
    rings = polar(angles, radii, height * (levels + tilt))
    return loft(rings if radius > 2 else rings[[0, 3, 6, 7]], 0)


def _rock() -> Mesh:
    rng = np.random.default_rng(5)
    # X, Z, radius and height.
    crags = [(0.4, 0, 4.6, GROUND), (4, 0, 4.2, GROUND - 0.7), (-3.6, 1.5, 2.6, 2.7)]
    crags += [(7.6, 1.6, 1.9, 1.9), (-6.4, 2.4, 1.4, 1.3), (1.8, 4.4, 1.8, 1.4)]
    crags += [(-9.2, 0, 0.9, 1.7)]
    return join(_crag(rng, radius, height).placed((x, 0, z)) for x, z, radius, height in crags)


def _lighthouse() -> Model:
    def girth(y: float) -> float:
        return float(1.02 + 0.75 * (1 - y / 9) ** 1.5)

    def storey(low: float) -> Mesh:
        return lathe([(girth(y), y) for y in np.linspace(low, low + 1.8, 3)], 24)

    corbel = lathe([(1.02, 9), (1.15, 9.35), (1.6, 9.65), (1.6, 9.8), (0, 9.8)], 24)
    roof = [(0, 11.9), (1.25, 11.9), (1.25, 11.98), (1.02, 12.05), (0.88, 12.3), (0.6, 12.53)]
    roof += [(0.14, 12.68), (0.1, 12.76), (0.19, 12.87), (0.15, 12.99)]
    posts = [_rod(polar(a, 1.52, 9.8), polar(a, 1.52, 10.3), 0.02) for a in circle(16)]
    bars = [_rod(polar(a, 1.05, 10.1), polar(a, 1.05, 11.9), 0.025) for a in circle(6) + 0.7]
    rails = [_hoop(1.52, 10.3, 0.03, 32), _hoop(1.52, 10.05, 0.015, 32)]
    vane = _rod(vec(0, 12.8, 0), vec(0, 13.6, 0), 0.02)
    lens = [(0.86 - 0.52 * y * y, 11 + y) for y in np.linspace(-0.9, 0.9, 11)]
    slits = [_box(0.28, 0.6, 0.2).placed((0, y, girth(y) - 0.1)) for y in (4.2, 7.7)]
    panes = [_box(0.42, 0.6, 0.1).placed((x, 0.1, 1.2)) for x in (2.7, 3.7, 4.7)]
    cottage = [
        _box(4, 2, 2.4).placed((3.4, -0.8, 0)),
        _box(0.45, 1.2, 0.5).placed((4.7, 1.6, 0)),
    ]
    door = _box(0.6, 1.15, 0.4).placed((0, 0, 1.6))
    model = {
        WHITE: join([storey(0), storey(3.6), storey(7.2), corbel, *cottage]),
        RED: join(
            [
                storey(1.8),
                storey(5.4),
                lathe([(1.08, 9.8), (1.08, 10.15), (0, 10.15)], 24),
                lathe([*roof, (0, 13.04)], 24, 50),
                _gable(4.4, 1.1, 2.9).placed((3.4, 1.2, 0)),
            ]
        ),
        IRON: join([*posts, *bars, *rails, vane, door]),
        LAMP: join([*slits, *panes]),
        LENS: lathe(lens, 24, 180),
    }
    return {material: mesh.placed((0, GROUND, 0)) for material, mesh in model.items()}


def _sail(tack: Array, clew: Array, throat: Array, peak: Array, belly: float) -> list[Mesh]:
    """Its cloths, from fore to aft. Both sides are lit as the one towards -Z."""
    along = np.linspace(0, 1, 8)[:, None]
    up = np.linspace(0, 1, 6)[:, None, None]
    cloth = mix(mix(tack, clew, along), mix(throat, peak, along), up)
    width = np.linalg.norm(cloth[:, -1:] - cloth[:, :1], axis=-1, keepdims=True)
    fill = np.sin(np.pi * along) * (0.4 + np.sin(np.pi * up)) * width
    grid = cloth + fill * [0.2 * belly, 0, belly]
    cloths = [sheet(grid[:, [k + 1, k]]) for k in range(7)]
    # Normals that follow the whole belly would put a blot of toon shadow on the sail.
    return [replace(c, normals=-unit(c.normals + [0, 0, 3])).with_back() for c in cloths]


def _boat() -> Model:
    """A clinker-built gaff cutter, with its bow towards +X."""
    x = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 21))
    beam = 0.58 * (1 - abs(x) ** 2.6)
    sheer = 0.42 + 0.22 * (x + 0.25) ** 2

    def strake(levels: list[tuple[float, float]]) -> Mesh:
        """Each level is a share of the sheer's height and one of the beam."""
        rings = []
        for height, width in levels:
            side = vec(x * (1.45 + 0.3 * height), sheer * height, beam * width)
            rings.append(np.concatenate([side, side[-2:0:-1] * [1, 1, -1]]))
        return loft(np.array(rings), 50)

    foot, head = vec(0.45, 0.3, 0), vec(0.38, 4.1, 0)
    tack, clew = vec(0.4, 1.1, 0), vec(-1.75, 1.3, 0.2)
    throat, peak = vec(0.38, 2.9, 0), vec(-0.95, 4.2, 0.2)
    sprit, hounds, sheeted = vec(2.45, 0.95, 0), vec(0.5, 3.7, 0), vec(0.68, 1.05, 0.2)
    spars = [(tack, clew), (throat, peak), (vec(1.2, 0.68, 0), sprit)]
    spars += [(vec(1.48, 0, 0), vec(1.8, 0.92, 0)), (vec(-1.48, 0, 0), vec(-1.8, 0.68, 0))]
    ropes = [(sprit, head), (head, peak), (clew, vec(-1.6, 0.5, 0)), (sprit, vec(1.55, 0.15, 0))]
    ropes += [(sheeted, vec(0.1, 0.45, 0.5))]
    pennant = sheet(np.array([[head, head + [-0.6, 0.02, 0]], [head + [0, 0.18, 0]] * 2]))
    seat = (-1.05, 0.4, 0)
    coat = lathe([(0.19, 0), (0.16, 0.26), (0.12, 0.35), (0.04, 0.4)], 10, 180)
    hat = lathe([(0, 0.49), (0.15, 0.47), (0.08, 0.53), (0.06, 0.59), (0, 0.61)], 10, 180)
    arm = _rod(vec(0, 0.3, -0.12), vec(-0.36, 0.16, -0.1), 0.045, 6)
    main = _sail(tack, clew, throat, peak, 0.05)
    jib = _sail(sprit, sheeted, hounds, hounds, 0.08)
    cabin = _box(0.9, 0.42, 0.55).placed((-0.15, 0.3, 0))
    return {
        IRON: strake([(-0.4, 0.5), (0.14, 0.8)]),
        WHITE: join(
            [strake([(0.14, 0.8), (0.36, 0.89)]), strake([(0.58, 0.95), (0.8, 0.99)]), *jib[::2]]
        ),
        LINEN: join([strake([(0.36, 0.89), (0.58, 0.95)]), *jib[1::2]]),
        RED: join([strake([(0.8, 0.99), (1, 1.01)]), *main[::2], pennant.with_back()]),
        RUST: join(main[1::2]),
        WOOD: join(
            [
                strake([(1, 1.01), (1, 1.06), (1.07, 1.06), (1.07, 0.9), (0.8, 0.88), (0.8, 0)]),
                _rod(foot, head, 0.04, 8),
                *(_rod(*spar, 0.028, 6) for spar in spars),
                cabin,
                _gable(1, 0.07, 0.66).placed((-0.15, 0.72, 0)),
                ball(8).placed((-1.04, 0.85, 0), scale=0.075),
            ]
        ),
        OILSKIN: join([coat, hat, arm]).placed(seat),
        ROPE: join(_rod(*rope, 0.005) for rope in ropes),
        LAMP: join(_box(0.15, 0.1, 0.58).placed((at, 0.57, 0)) for at in (-0.4, -0.15, 0.1)),
    }


def _gull() -> Mesh:
    """It flies towards +Z, and spans two units."""
    span = np.array([-1, -0.7, -0.4, -0.08, 0, 0.08, 0.4, 0.7, 1])
    lift = np.interp(abs(span), [0, 0.4, 0.7, 1], [0, 0.24, 0.2, 0.06])
    front = np.interp(abs(span), [0, 0.08, 0.4, 0.7, 1], [0.36, 0.1, 0.22, 0.1, -0.22])
    back = np.interp(abs(span), [0, 0.08, 0.4, 0.7, 1], [-0.45, -0.16, -0.08, -0.12, -0.22])
    droop = 0.45 * (front - back) * (abs(span) > 0)
    wings = sheet(np.array([vec(span, lift, front), vec(span, lift - droop, back)]))
    body = lathe([(0, -0.45), (0.08, -0.05), (0.07, 0.2), (0, 0.42)], 5, 180)
    return join([wings.with_back(), body.placed(turn=(90, 0, 0))])


def _coast(seed: int, radius: float, height: float) -> Mesh:
    """Hills round the horizon, which part towards -Z."""
    rng = np.random.default_rng(seed)
    angle = np.linspace(0.25 * TAU, 0.75 * TAU, 181)
    waves = [(9, 0.3), (17, 0.2), (37, 0.1), (71, 0.05)]
    ridge = 0.6 + sum(size * np.sin(rate * angle + rng.uniform(0, TAU)) for rate, size in waves)
    away = abs(angle - np.pi + 0.08)
    rise = np.clip((away - 0.22) * 4, 0, 1) * np.clip((1.45 - away) * 4, 0, 1)
    top = polar(angle, radius, height * ridge * rise - 0.1)
    return sheet(np.array([polar(angle, radius, -1), top])[:, ::-1])


def build() -> bytes:
    coast = {
        Material("Near", "#2a3570"): _coast(1, 330, 11),
        Material("Far", "#55508f"): _coast(4, 480, 27),
    }
    return encode(
        [
            Node("Lighthouse", {**_lighthouse(), ROCK: _rock()}),
            Node("Boat", _boat()),
            Node("Gull", {WHITE: _gull()}),
            Node("Coast", coast),
        ]
    )
