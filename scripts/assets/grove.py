"""A level clearing above a lake, composed for a camera near (-2, 1.6, 11.5).

The same file serves summer (Crowns, Amber, Docks, Meadow, Path) and winter (Twigs,
Drifts, Tracks).
"""

import numpy as np

from .arrays import (
    UP,
    Array,
    Random,
    length,
    mix,
    polar,
    rotation,
    smoothstep,
    spline,
    vec,
)
from .foliage import crown, fir
from .gltf import Material, Model, Node, encode
from .mesh import (
    Mesh,
    ball,
    circle,
    from_triangles,
    join,
    landscape_grid,
    lathe,
    loft,
    quads,
    sheet,
)
from .mountain import mountain
from .noise import fractal, noise
from .plants import DOCK, dock
from .rocks import ROCK, boulder
from .trees import ELDER, FORKED, LEANING, grow

LAKE = -8.0
BARK = Material("Bark", "#8a6f6a")
LEAVES = Material("Leaves", "#8fbf7f")
SNOW = Material("Snow", "#eef3f7")

DESIGNS = [(ELDER, True), (LEANING, True), (FORKED, False), (LEANING, False)]
# Design, x, z, turn, scale.
TREES = [
    (0, -6.5, -0.8, 0, 1.0),
    (1, 5.2, -2.5, 0, 1.0),
    (2, -13.5, -10, 20, 1.0),
    (3, -12.5, -19, 170, 0.9),
    (2, 7.4, -13, 190, 0.85),
    (3, 12.5, -11, 40, 1.05),
]
# x, z, size.
BOULDERS = [
    (-0.95, 0.35, 0.42), (0.95, 0.2, 0.55), (1.45, 0.75, 0.26), (-0.45, 0.85, 0.18),
    (-8.1, 0.3, 0.6), (-4.9, -1.6, 0.4), (3.9, -1.4, 0.5), (3.2, -1.0, 0.24),
    (-5.3, 5.6, 0.6), (-4.35, 5.5, 0.26), (1.7, 5.6, 0.6), (0.85, 5.9, 0.24),
    (-7, -8, 0.8), (8.5, -7, 0.9),
]  # fmt: skip
# x, z, half width, half depth.
LONG_GRASS = [
    (-6.6, 0.2, 2.6, 0.9), (-5.2, 5.0, 1.5, 1.2), (2.1, 4.8, 1.3, 1.1),
    (4.2, -0.6, 2.4, 0.9), (-1.5, -0.3, 1.0, 0.5), (1.7, 0.2, 0.8, 0.5),
]  # fmt: skip
PATH = spline([(-2.7, 0, 7.6), (-3.0, 0, 5.2), (-2.3, 0, 3.0), (-0.7, 0, 1.3)], 60)


def _height(points: Array) -> Array:
    x, z = points[..., 0], points[..., 2]
    away = np.hypot((x + 1) / 1.25, z - 3)
    knolls = noise(x / 7, z / 7, 4) * 0.7 * smoothstep(7, 14, away)
    # The valley runs away from the camera, winding between spurs.
    shore = abs(x + 2 - z * 0.1 + 16 * np.sin(z / 27)) - 12 + z * 0.1
    hills = 15 * smoothstep(-12, 75, shore) + 3.5 * fractal(x / 45, z / 45, 9, 2)
    country = LAKE - 1.5 + hills + 6 * smoothstep(300, 420, away)
    return mix(knolls, country, smoothstep(7, 58, away))


def _on_ground(x: float, z: float) -> Array:
    return vec(x, _height(vec(x, 0, z)), z)


def _trees(rng: Random) -> list[Node]:
    woods = [grow(design, k, fine) for k, (design, fine) in enumerate(DESIGNS)]
    limbs = [{BARK: wood.limbs} for wood in woods]
    twigs = [{BARK: wood.twigs} for wood in woods]
    near = [{LEAVES: crown(seed, 750, 0.125)} for seed in (1, 2)]
    far = [{LEAVES: crown(3, 170, 0.22, 6)}]
    berry = {Material("Berry", "#e8a598"): ball(6)}
    groups: dict[str, list[Node]] = {
        name: [] for name in ("Trunks", "Twigs", "Berries", "Crowns", "Amber")
    }
    for kind, x, z, turn, scale in TREES:
        design, fine = DESIGNS[kind]
        at = _on_ground(x, z)
        groups["Trunks"].append(Node("Trunk", limbs[kind], (), at, turn, scale))
        groups["Twigs"].append(Node("Spray", twigs[kind], (), at, turn, scale))
        models = near if fine else far
        for k, layer in enumerate(design.layers):
            centre = at + rotation(y=turn) @ np.asarray(layer.at) * scale
            model = models[k % len(models)]
            spin = rng.uniform(0, 360)
            stretch = vec(1, 1.05 + 0.2 * ((k + 2) % 3), 1)
            groups["Amber" if design is ELDER else "Crowns"].append(
                Node("Crown", model, (), centre, spin, stretch * layer.radius * scale)
            )
        if fine:
            for tip in woods[kind].tips[::2]:
                size = rng.uniform(0.03, 0.05)
                groups["Berries"].append(Node("Berry", berry, at=at + tip, scale=size))
    return [Node(name, children=children) for name, children in groups.items()]


def _forest(rng: Random) -> Node:
    """Stands of firs on the valley's sides, clear of the view to the lake."""
    firs: list[Model] = [{Material("Fir", "#428385"): fir(seed, 4, 4)} for seed in (1, 2)]
    points = polar(np.pi + rng.normal(0, 0.5, 1500), 40 * 6 ** rng.uniform(size=1500))
    x, z = points[:, 0], points[:, 2]
    points[:, 1] = _height(points)
    wooded = (noise(x / 22, z / 22, 6) > 0.2) & (points[:, 1] > LAKE + 0.3)
    in_the_way = (abs(x + 2 - z * 0.04) < 17) & (z > -130)
    children = [
        Node("Fir", firs[k % 2], (), at - UP * 0.6, k * 47, rng.uniform(3.5, 8))
        for k, at in enumerate(points[wooded & ~in_the_way][:140])
    ]
    return Node("Firs", children=children)


def _mountains() -> Node:
    rock = Material("Mountain", "#7d8fb8")
    fine = {rock: mountain(4, 25, 72)}
    plain = {rock: mountain(7, 7, 20)}
    # Degrees to the right of -Z, distance, height.
    seen = [(-3.5, 640, 112), (-15, 600, 66), (7, 700, 58), (19, 620, 84)]
    others = [(b, 600, 55 + b % 31) for b in range(31, 340, 20)]
    children = [
        Node(
            "Mountain",
            fine if k < len(seen) else plain,
            at=polar(np.radians(180 - bearing), distance, -12),
            turn=k * 75,
            scale=height,
        )
        for k, (bearing, distance, height) in enumerate(seen + others)
    ]
    return Node("Mountains", children=children)


def _stones(rng: Random) -> list[Node]:
    models = [{ROCK: boulder(seed, (2.3, 1.8, 2.0))} for seed in (1, 2, 11)]
    boulders = [
        Node(
            "Boulder",
            models[k % 3],
            (),
            _on_ground(x, z) + UP * size * 0.25,
            k * 67,
            size,
        )
        for k, (x, z, size) in enumerate(BOULDERS)
    ]
    flags = []
    for at in PATH[3::6]:
        angles = circle(7) + rng.uniform(-0.3, 0.3, 7)
        outline = rng.uniform(0.24, 0.33, 7) * vec(1, 1, 0.9, 0)[:, None]
        rings = polar(angles, outline, vec(-0.02, 0.035, 0.05, 0.05)[:, None])
        stray = vec(rng.normal(0, 0.1), 0, 0)
        flags.append(loft(rings, 0).placed(at + stray, scale=(1.3, 1, 0.9)))
    return [Node("Boulders", children=boulders), Node("Path", {ROCK: join(flags)})]


def _undergrowth(rng: Random) -> list[Node]:
    model = {DOCK: dock(4)}
    places = [(-4.3, 7.0, 0.95), (-5.6, 4.3, 0.7), (0.75, 7.0, 0.85), (2.5, 4.4, 0.8)]
    places += [(-5.2, 0.1, 0.7), (-7.5, 0.8, 0.7), (1.9, -0.2, 0.6), (4.6, -1.2, 0.8)]
    docks = [
        Node("Dock", model, (), _on_ground(x, z), rng.uniform(0, 360), s) for x, z, s in places
    ]
    bush = {LEAVES: crown(6, 320, 0.19, 6)}
    places = [(-9.6, -2.5, 1.5), (-8.2, -4.5, 1.1), (7.2, -3.5, 1.5), (3.6, -5.5, 1.1)]
    places += [(-12, -6, 1.7), (5.4, -7, 1.4), (9.8, -5, 1.2)]
    bushes = [
        Node(
            "Bush",
            bush,
            (),
            _on_ground(x, z) + UP * 0.1,
            rng.uniform(0, 360),
            vec(1, 1.35, 1) * s,
        )
        for x, z, s in places
    ]
    return [Node("Docks", children=docks), Node("Bushes", children=bushes)]


def _meadow() -> Mesh:
    """A surface to scatter long grass over: in a few banks, round an open lawn."""
    grid = vec(np.linspace(-12, 9, 64), 0, np.linspace(8, -4, 40)[:, None])
    triangles = quads(grid + vec(0, _height(grid), 0))
    middle = triangles.mean(axis=1)
    x, z, width, depth = np.array(LONG_GRASS).T
    reach = np.hypot((middle[:, :1] - x) / width, (middle[:, 2:] - z) / depth)
    kept = reach.min(axis=1) < 1
    return from_triangles(triangles[kept], 180).mapped_from_above()


def _drifts() -> Mesh:
    """One sheet of snow over the clearing, banked round whatever stands in it."""
    grid = vec(
        np.sinh(np.linspace(-1.9, 1.9, 76)) * 4.6 - 1.5,
        0,
        9.5 - 20 * np.linspace(0, 1, 70)[:, None] ** 1.3,
    )
    x, z = grid[..., 0], grid[..., 2]
    swell = noise(x / 3.4 + z / 9, z / 1.7, 3) + 0.3 * noise(x / 1.3, z / 0.8, 5)
    depth = 0.06 + 0.24 * smoothstep(-0.4, 1.2, swell)
    depth *= smoothstep(0.3, 2, length(grid[..., None, :] - PATH).min(axis=-1))
    for bx, bz, size in [
        *BOULDERS,
        (0, 0, 0.7),
        *((t[1], t[2], 0.8) for t in TREES[:2]),
    ]:
        bank = np.exp(-(((x - bx - size * 0.5) / 2) ** 2 + (z - bz) ** 2 / 2) / size**2)
        depth += 0.26 * size * bank
    edge = smoothstep(15, 11, abs(x + 1.5)) * smoothstep(-10.5, -7, z) * smoothstep(9.5, 8.5, z)
    return sheet(grid + vec(0, _height(grid) + mix(-0.1, depth + 0.02, edge), 0))


def _tracks() -> Mesh:
    print_ = lathe([(1, 0), (0, 0)], 10)
    return join(
        print_.placed(at + vec(0.07 * (-1) ** k, 0.035, 0), (0, -15, 0), (0.05, 1, 0.1))
        for k, at in enumerate(PATH[:43:3])
    )


def build() -> bytes:
    rng = np.random.default_rng(3)
    grid = landscape_grid(14, 480, 60, 80)
    ground = sheet(grid + vec(0, _height(grid), 0)).mapped_from_above()
    lake = lathe([(420, LAKE), (0, LAKE)], 24).mapped_from_above()
    grass = Material("Grass", "#8fbf7f")
    return encode(
        [
            Node("Ground", {grass: ground}),
            Node("Lake", {Material("Water", "#cfe8dc", 0.2): lake}),
            Node("Meadow", {grass: _meadow()}),
            Node("Drifts", {SNOW: _drifts()}),
            Node("Tracks", {Material("Tracks", "#b9cde3"): _tracks()}),
            _mountains(),
            *_trees(rng),
            _forest(rng),
            *_stones(rng),
            *_undergrowth(rng),
        ]
    )
