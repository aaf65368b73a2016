"""A level clearing above a lake, and a ride that leads away from it along +X through the pines.

The same file serves spring (Crowns, Amber, Maple, the wood, the dell, Docks, Meadow, Path and the
plants) and winter (Berries, Drifts, Icicles).
"""

from collections import defaultdict
from dataclasses import replace
from typing import TypeAlias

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
    circle,
    from_triangles,
    join,
    landscape_grid,
    lathe,
    loft,
    quads,
    sheet,
    tube,
)
from .mountain import mountain
from .noise import fractal, noise
from .plants import DOCK, dock
from .rocks import ROCK, boulder
from .sprays import BARK, bunch, daisy, foxglove, rowan, sedge
from .stone import EYE
from .trees import ELDER, FORKED, LEANING, bole, grow

LAKE = -8.0
LEAVES = Material("Leaves", "#8fbf7f")
SNOW = Material("Snow", "#eef3f7")

DESIGNS = [(ELDER, True), (LEANING, True), (FORKED, False), (LEANING, False)]
Tree: TypeAlias = tuple[int, float, float, float, float]
"""Design, x, z, turn, scale."""
TREES: list[Tree] = [
    (0, -6.2, -3.1, 0, 1.05),
    (1, 4.6, -3.2, 0, 1.0),
    (2, -13.5, -10, 20, 1.0),
    (3, -12.5, -19, 170, 0.9),
    (2, 7.4, -13, 190, 0.85),
    (3, 12.5, -11, 40, 1.05),
    (2, -4.7, -0.9, 10, 0.3),
    (2, 17, -15, 10, 1.1),
]
# x, z, size.
BOULDERS = [
    (-0.75, -0.75, 0.3), (0.95, 0.2, 0.36), (1.55, 0.55, 0.24), (-8.1, -2.3, 0.6),
    (3.7, -2.0, 0.5), (3.0, -1.6, 0.24), 
    (8.5, -7, 0.9),
]  # fmt: skip
# x, z, half width, half depth.
LONG_GRASS = [
    (-6.0, -1.2, 2.6, 1.6), (-4.1, 3.6, 1.2, 1.0), (1.6, 3.6, 1.3, 0.7),
    (4.0, -1.0, 2.4, 1.1), (-3.9, -0.4, 0.9, 0.6), (1.4, 0.3, 0.9, 0.6),
]  # fmt: skip
PATH = spline([(-9.6, 0, 6.6), (-7.4, 0, 3.8), (-4.7, 0, 1.95), (-1.0, 0, 0.5)], 90)
"""The traveller's way to the stone."""
RIDE = 1.25
"""The z along which she runs."""
APPROACH = 48
"""The z to which the ground stays level."""
# The pines beside the ride: design, x, z, turn, scale, and the group that colours their crowns.
DELL: list[tuple[int, float, float, float, float, str]] = [
    (2, 14, -12, 0, 0.7, "DellCrowns"),
    (0, 31, -14, 190, 0.85, "DellBlossom"),
    (3, 12.5, -7, 10, 0.7, "DellBlossom"),
    (2, 30, -9, 200, 1.1, "DellCrowns"),
    (1, 15.2, -0.2, 10, 1.05, "DellNear"),
]
# The rows of the wood that she runs through: z, the gap between trunks, and their girth.
WOOD = [(-1.3, 5.4, 1.3), (-3.6, 3.1, 1.0), (-7.0, 2.6, 0.95), (-11.5, 2.3, 0.9)]
BOLE_HEIGHT = 10
PASSING = 6.8
"""The x of a trunk that passes between her and the camera."""
BREACH = vec(22.8, 5.5, RIDE)
"""Where she breaks through the crowns."""
ARCH = [(6.6, -5.8, -4), (6.9, -4, -4), (5.5, -2.4, -3.8), (4.6, -0.9, -3.4), (2.2, 0.2, -3)]
"""From there, the line of a tree that leans over it."""
CRAG = vec(20, 0.62, RIDE)
"""The flat top of the rock from which she takes off."""
SLAB_TOP = 0.17
"""How far that lies above the middle of its slab."""
# The stones under it, and the shrubs beside them: x, y, z, size.
CRAG_STONES = [
    (-0.75, 0.2, 0.25, 0.42), (-0.15, 0.1, 0.4, 0.36), (0.35, 0.1, 0.1, 0.34),
    (-1.25, 0.08, 0.3, 0.3), (-0.6, 0.04, 0.75, 0.2), (0.85, 0.03, 0.5, 0.17),
]  # fmt: skip
CRAG_SHRUBS = [(-1.15, 0.1, 0.55, 0.5), (-1.6, 0, 0.9, 0.36), (0.95, 0, 0.6, 0.36)]
WADE = vec(np.linspace(-6, -0.6, 20), 0, 0.62)
"""Her last steps through the snow."""
ROWAN = vec(-8.2, 0, 0.9)
# x, y, z from its foot, and radius.
ROWAN_CROWNS = [
    (0, 7.7, 0, 1.6),
    (0.9, 6.3, 1.1, 1.3),
    (-0.8, 5.4, 1.5, 1.4),
    (-0.6, 4.6, -1.7, 1.4),
]


def _height(points: Array) -> Array:
    x, z = points[..., 0], points[..., 2]
    away = np.hypot((x - x.clip(-3, 24)) / 1.25, z - z.clip(2, APPROACH))
    rough = (
        smoothstep(7, 14, away) * smoothstep(3, 8, abs(x + 2.2)) * smoothstep(3, 8, abs(z - RIDE))
    )
    knolls = noise(x / 7, z / 7, 4) * 0.7 * rough
    # The valley runs away from the camera, winding between spurs.
    shore = abs(x + 2 - z * 0.1 + 16 * np.sin(z / 27)) - 12 + z * 0.1
    hills = 15 * smoothstep(-12, 75, shore) + 3.5 * fractal(x / 45, z / 45, 9, 2)
    country = LAKE - 1.5 + hills + 6 * smoothstep(300, 420, away)
    return mix(knolls, country, smoothstep(7, 58, away))


def _on_ground(x: float, z: float) -> Array:
    return vec(x, _height(vec(x, 0, z)), z)


def _crowns(rng: Random, tree: Tree, models: list[Model]) -> list[Node]:
    kind, x, z, turn, scale = tree
    return [
        Node(
            "Crown",
            models[k % len(models)],
            (),
            _on_ground(x, z) + rotation(y=turn) @ np.asarray(layer.at) * scale,
            rng.uniform(0, 360),
            vec(1, 1.05 + 0.2 * ((k + 2) % 3), 1) * layer.radius * scale,
        )
        for k, layer in enumerate(DESIGNS[kind][0].layers)
    ]


def _trees(rng: Random, near: list[Model], far: list[Model]) -> list[Node]:
    woods = [grow(design, k, fine) for k, (design, fine) in enumerate(DESIGNS)]
    limbs = [{BARK: wood.limbs} for wood in woods]
    twigs = [{BARK: wood.twigs} for wood in woods]
    berry = bunch(3, 4)
    names = ("Trunks", "Twigs", "Berries", "Crowns", "Amber", "Maple")
    groups: dict[str, list[Node]] = {name: [] for name in names}
    for tree in TREES:
        kind, x, z, turn, scale = tree
        _, fine = DESIGNS[kind]
        at = _on_ground(x, z)
        crowns = _crowns(rng, tree, near if fine else far)
        groups["Trunks"].append(Node("Trunk", limbs[kind], (), at, turn, scale))
        groups["Twigs"].append(Node("Spray", twigs[kind], (), at, turn, scale))
        groups[{0: "Amber", 1: "Maple"}.get(kind, "Crowns")] += crowns
        if fine:
            for tip in woods[kind].tips[::3]:
                size = rng.uniform(0.028, 0.04)
                groups["Berries"].append(Node("Berry", berry, at=at + tip * scale, scale=size))
    for k, (x, y, z, size) in enumerate(ROWAN_CROWNS):
        groups["Amber"].append(Node("Crown", far[0], (), ROWAN + vec(x, y, z), k * 80, size))
    groups |= _dell(limbs, near, far) | _wood(near, far)
    return [Node(name, children=children) for name, children in groups.items()]


def _wood(near: list[Model], far: list[Model]) -> dict[str, list[Node]]:
    """Tall trunks in rows beside the ride, with bushes at their feet and boughs over her head."""
    rng = np.random.default_rng(8)
    boles: list[Model] = []
    for bend in (0.22, -0.35):
        path = spline(
            [(0, -0.3, 0), (0, 0.8, 0), (bend, 2.4, 0), (0, 5, 0), (0, BOLE_HEIGHT, 0)], 20
        )
        limb = spline([(bend, 2.2, 0), (0.7, 3, 0), (1.1, 4.2, 0.2), (1.9, 6, 0)], 8)
        trunk = bole(path, 0.21 * (1 - path[:, 1] / 15), 12)
        boles.append({BARK: join([trunk, tube(limb, np.linspace(0.1, 0.04, 8)[:, None], 6)])})
    groups: dict[str, list[Node]] = defaultdict(list)

    def plant(group: str, model: Model, at: Array, scale: Array | float) -> None:
        groups[group].append(Node(group[:-1], model, (), at, rng.uniform(0, 360), scale))

    for row, (z, gap, girth) in enumerate(WOOD):
        for k, x in enumerate(np.arange(3.4 - 2 * gap * max(row - 1, 0), 30, gap)):
            foot = _on_ground(x + rng.uniform(-0.8, 0.8), z + rng.uniform(-0.6, 0.6))
            stout = girth * rng.uniform(0.7, 1.3)
            tall = rng.uniform(0.8, 1.2)
            plant("WoodTrunks", boles[k % 2], foot, vec(stout, tall, stout))
            plant("WoodCrowns", far[0], foot + UP * (BOLE_HEIGHT * tall - 1), 3)
            if row:
                size = rng.uniform(0.8, 1.2) + 0.3 * row
                overhead = vec(foot[0], rng.uniform(2.4, 3.1) + 0.85 * row, foot[2])
                plant("WoodCrowns", near[k % 2] if row < 3 else far[0], overhead, 1.2 * size)
                plant("WoodCrowns", far[0], overhead + vec(1.2, 0.9 * size, 0.5), 1.5 * size)
            if row in (1, 2):
                plant("WoodShrubs", far[0], foot + vec(1.2, 0, -0.6), rng.uniform(0.7, 1.2))
    passing = _on_ground(PASSING, RIDE + 2.05)
    groups["WoodTrunks"].append(Node("Trunk", boles[1], (), passing, 150, 0.42))
    for k, x in enumerate(np.arange(3.6, 23, 1.05)):
        at = vec(x, rng.uniform(2.9, 3.5), RIDE - rng.uniform(0.8, 2.2))
        plant("WoodBoughs", near[k % 2], at, rng.uniform(0.8, 1.1))
    # Its far end, which only a wide frame sees.
    for k, x in enumerate(np.arange(30.5, 37, 0.9)):
        foot = _on_ground(x, -1.5 - 2.4 * (k % 3))
        plant("WoodTrunks", boles[k % 2], foot, 1)
        plant("WoodCrowns", far[0], foot + UP * (4.4 + 0.8 * (k % 3)), 2)
    # The edge of the wood, as the clearing sees it.
    for k, x in enumerate(np.arange(6.4, 14, 0.9)):
        foot = _on_ground(x, -6.5 - 1.6 * (k % 3))
        plant("EdgeTrunks", boles[k % 2], foot, vec(1, 0.8, 1))
        for height in (4.2, 5.8, 7.4):
            plant("EdgeCrowns", far[0], foot + UP * (height + rng.uniform(-0.6, 0.6)), 1.6)
    return groups


def _dell(limbs: list[Model], near: list[Model], far: list[Model]) -> dict[str, list[Node]]:
    """Pines and blossom along the ride, and the wood that goes down from it to the lake."""
    rng = np.random.default_rng(5)
    trees = list(DELL)
    for z, count in ((-30.0, 7), (-42.0, 7), (-57.0, 6)):
        for x in np.linspace(7, 30 - 0.6 * z, count):
            place = (x + rng.uniform(-2, 2), z + rng.uniform(-3, 3))
            trees.append((2, *place, rng.uniform(0, 360), rng.uniform(0.9, 1.3), "DellRoof"))
    groups: dict[str, list[Node]] = defaultdict(list)
    for kind, x, z, turn, scale, group in trees:
        trunk = Node("Trunk", limbs[kind], (), _on_ground(x, z), turn, scale)
        groups["DellNearTrunks" if group == "DellNear" else "DellTrunks"].append(trunk)
        crowns = _crowns(rng, (kind, x, z, turn, scale), near if z > -9 else far)
        groups[group] += crowns
    for x in (14, 15.8, 17.4, 24.6, 26.4, 28.5):
        at = _on_ground(x, rng.uniform(-4.4, -2.6))
        shape = vec(1, 1.1, 1) * rng.uniform(0.6, 1.3)
        groups["DellBushes"].append(Node("Bush", near[0], (), at, rng.uniform(0, 360), shape))
    for group, nodes in _roof(rng, near).items():
        groups[group] += nodes
    for x, y, z, size in CRAG_SHRUBS:
        at = CRAG * (1, 0, 1) + vec(x, y, z)
        groups["DellNear"].append(Node("Shrub", near[0], (), at, 90 * x, vec(1, 1.7, 1) * size))
    return groups


def _roof(rng: Random, near: list[Model]) -> dict[str, list[Node]]:
    """Two trees that arch over the dell, with a gap for her and the camera to rise through."""
    groups: dict[str, list[Node]] = defaultdict(list)
    for side in (-1, 1):
        path = BREACH + spline(ARCH, 20) * (side, 1, 1)
        limbs = [bole(path, np.linspace(0.3, 0.05, 20), 10)]
        tips = [path[-2]]
        for z in np.arange(-3.8, 4, 1.8):
            for k, x in enumerate((4, 2.4, 0.8) if z < -1 else (4, 2.4)):
                at = BREACH + vec(side * x + 0.2 * z, 0, z) + rng.uniform(-0.3, 0.3, 3)
                shape = vec(1, 1.3, 1) * rng.uniform(0.95, 1.2)
                crown_of = "DellSunlit" if z < 0 else "DellNear"
                groups[crown_of].append(Node("Crown", near[k % 2], (), at, 70 * z, shape))
                if z < -1 and x > 1:
                    fork = path[10 + 4 * k]
                    elbow = mix(fork, at, 0.5) + vec(0.3 * side, -0.1, 0)
                    limb = spline([fork, elbow, at + UP * 0.1], 7)
                    limbs.append(tube(limb, np.linspace(0.11, 0.03, 7)[:, None], 5))
                    tips.append(limb[-2])
        # A tuft hides the end of each limb.
        for k, tip in enumerate(tips):
            shape = vec(0.62, 0.9, 0.62)
            tuft = Node("Tuft", near[k % 2], (), tip - UP * 0.25, 80 * k, shape)
            groups["DellSunlit"].append(tuft)
        groups["DellNearTrunks"].append(Node("Arch", {BARK: join(limbs)}))
    return groups


def _icicles() -> Node:
    """In the stone's space: they hang from its brow, and bar its eye."""
    brow = vec(*EYE, 0.185) + UP * 0.15
    drops = (0.17, 0.09, 0.22, 0.36, 0.2, 0.3, 0.14, 0.24, 0.1)
    parts = []
    for x, drop in zip(np.linspace(-0.2, 0.2, len(drops)), drops, strict=True):
        spike = lathe([(0, -drop), (0.012, -0.45 * drop), (0.032, 0), (0, 0.05)], 5, 180)
        parts.append(spike.placed(brow + vec(x, -0.15 * abs(x), -x * x)))
    return Node("Icicles", {SNOW: join(parts)})


def _rowan() -> list[Node]:
    """A tree that stands beside the wide view. One branch reaches over the path."""
    wood, tips = rowan(2)
    branch = {BARK: wood}
    berries = bunch(6, 10)
    path = spline([(0, -0.3, 0), (0, 0.6, 0), (-0.06, 2.5, 0.05), (0.1, 5, 0), (0, 8, 0)], 21)
    trunk = {BARK: bole(path, 0.19 * (1 - path[:, 1] / 8.7), 14)}
    limbs = [Node("Rowan", trunk, (), ROWAN)]
    bunches = []
    for height, turn, size in ((3.9, 84, 1.0), (4.6, 200, 0.8), (5.4, 330, 0.7), (6.4, 40, 0.6)):
        fork = ROWAN + UP * height
        limbs.append(Node("Branch", branch, (), fork, turn, size))
        for k, tip in enumerate(tips if size == 1 else tips[::3]):
            at = fork + rotation(y=turn) @ tip * size
            bunches.append(Node("Bunch", berries, (), at, k * 70, 0.026))
    return [Node("Branches", children=limbs), Node("Bunches", children=bunches)]


def _forest(rng: Random) -> Node:
    """Stands of firs on the valley's sides, clear of the view to the lake."""
    firs: list[Model] = [{Material("Fir", "#428385"): fir(seed, 5, 4)} for seed in (1, 2)]
    points = polar(np.pi + rng.normal(0.1, 0.6, 1500), 40 * 6 ** rng.uniform(size=1500))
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
    models: list[Model] = [{ROCK: boulder(seed, (2.3, 1.8, 2.0), 44, 16)} for seed in (1, 2, 11)]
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
    for at in PATH[27::7]:
        angles = circle(7) + rng.uniform(-0.3, 0.3, 7)
        outline = rng.uniform(0.24, 0.33, 7) * vec(1, 1, 0.9, 0)[:, None]
        rings = polar(angles, outline, vec(-0.02, 0.035, 0.05, 0.05)[:, None])
        stray = vec(rng.normal(0, 0.1), 0, 0)
        flags.append(loft(rings, 0).placed(at + stray, scale=(1.3, 1, 0.9)))
    return [
        Node("Boulders", children=boulders),
        Node("Path", {ROCK: join(flags)}),
        _crag(models),
    ]


def _crag(models: list[Model]) -> Node:
    """A slab that juts the way that she springs, propped on a heap of stones."""
    slab = boulder(5, (2.1, 0.62, 1.3), 60, 24)
    slab = replace(slab, positions=np.minimum(slab.positions, (np.inf, SLAB_TOP, np.inf)))
    stones = [Node("Slab", {ROCK: slab}, at=CRAG - UP * SLAB_TOP)]
    for k, (x, y, z, size) in enumerate(CRAG_STONES):
        at = CRAG * (1, 0, 1) + vec(x, y, z)
        stones.append(Node("Stone", models[k % 3], (), at, k * 67, size))
    return Node("Crag", children=stones)


def _undergrowth(rng: Random, bush: Model) -> list[Node]:
    model = {DOCK: dock(4)}
    places = [(-2.5, 4.9, 1.05), (-4.7, 3.3, 0.7), (1.0, 5.3, 0.95), (3.2, 3.9, 0.7)]
    places += [(-5.2, -1.6, 0.7), (-7.5, -1.2, 0.7), (1.9, -0.2, 0.6), (4.6, -1.2, 0.8)]
    docks = [
        Node("Dock", model, (), _on_ground(x, z), rng.uniform(0, 360), s) for x, z, s in places
    ]
    places = [(-9.9, -3.5, 1.5), (-8.2, -6, 1.1), (7.2, -3.5, 1.5), (3.6, -5.5, 1.1)]
    places += [(-12, -6, 1.7), (5.4, -7, 1.4), (9.8, -5, 1.2)]
    places += [(-7, -11, 1.2), (-7.4, -14.5, 1.5), (-6.2, -21, 1.3), (2.6, -18.5, 1.2)]
    places += [(2.8, -25, 1.5), (-5.6, -29, 1.4), (1.6, -34, 1.5), (-2.4, -39, 1.7)]
    places += [(-4.2, -48, 2.1), (-0.6, -45, 1.8), (1.8, -49.5, 2.2)]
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
    return [Node("Rosette", model), Node("Docks", children=docks), Node("Bushes", children=bushes)]


def _meadow() -> Mesh:
    """A surface to scatter long grass over: in a few banks, round an open lawn."""
    grid = vec(np.linspace(-12, 9, 64), 0, np.linspace(8, -4, 40)[:, None])
    triangles = quads(grid + vec(0, _height(grid), 0))
    middle = triangles.mean(axis=1)
    x, z, width, depth = np.array(LONG_GRASS).T
    reach = np.hypot((middle[:, :1] - x) / width, (middle[:, 2:] - z) / depth)
    kept = reach.min(axis=1) < 1
    return from_triangles(triangles[kept], 180).mapped_from_above()


def _strip(name: str, left: float, right: float) -> Node:
    """A surface to scatter over, along the ride."""
    grid = vec(np.linspace(-1, 30, 10), 0, RIDE + np.linspace(right, left, 3)[:, None])
    surface = sheet(grid + vec(0, _height(grid) + 0.02, 0))
    return Node(name, {LEAVES: surface})


def _drifts() -> Mesh:
    """One sheet of snow over the clearing, banked round whatever stands in it."""
    grid = vec(
        np.sinh(np.linspace(-1.9, 1.9, 76)) * 4.6 - 1.5,
        0,
        np.linspace(24, -10.5, 70)[:, None],
    )
    x, z = grid[..., 0], grid[..., 2]
    swell = noise(x / 3.4 + z / 9, z / 1.7, 3) + 0.3 * noise(x / 1.3, z / 0.8, 5)
    depth = 0.26 * smoothstep(-0.4, 1.2, swell)
    for bx, bz, size in [
        *BOULDERS,
        (0, 0, 0.7),
        *((t[1], t[2], 0.8) for t in TREES[:2]),
    ]:
        bank = np.exp(-(((x - bx - size * 0.5) / 2) ** 2 + (z - bz) ** 2 / 2) / size**2)
        depth += 0.26 * size * bank
    for bx, bz, height in ((-3.7, 4.9, 0.6), (0.9, 4.8, 0.56)):
        depth += height * np.exp(-(((x - bx) / 1.5) ** 2) - ((z - bz) / 0.75) ** 2)
    # The snow lies level where she treads, and leaves room for the deep snow that she wades.
    aside = length(grid[..., None, :] - WADE).min(axis=-1)
    depth = mix(-0.08, depth, smoothstep(0.6, 1.8, aside))
    depth *= smoothstep(0.9, 1.7, np.hypot((x + 4.5) / 3.4, (z - 15.5) / 2.6))
    edge = smoothstep(15, 11, abs(x + 1.5)) * smoothstep(-10.5, -7, z) * smoothstep(24, 23, z)
    return sheet(grid + vec(0, _height(grid) + mix(-0.1, depth + 0.06, edge), 0))


def build() -> bytes:
    rng = np.random.default_rng(3)
    grid = landscape_grid(14, 480, 60, 80)
    ground = sheet(grid + vec(0, _height(grid), 0)).mapped_from_above()
    lake = lathe([(420, LAKE), (0, LAKE)], 24).mapped_from_above()
    bush = {LEAVES: crown(6, 320, 0.19, 6)}
    near: list[Model] = [{LEAVES: crown(seed, 750, 0.125)} for seed in (1, 2)]
    far: list[Model] = [{LEAVES: crown(3, 170, 0.22, 6)}]
    grass = Material("Grass", "#8fbf7f")
    return encode(
        [
            Node("Ground", {grass: ground}),
            Node("Lake", {Material("Water", "#cfe8dc", 0.2): lake}),
            Node("Meadow", {grass: _meadow()}),
            Node("Drifts", {SNOW: _drifts()}),
            Node("Sedge", sedge(1)),
            _strip("Lane", -1.2, 1.6),
            _strip("LeftBank", -3.4, -1.1),
            _strip("RightBank", 1.2, 3.3),
            Node("Daisy", daisy()),
            Node("Foxglove", foxglove()),
            _mountains(),
            *_trees(rng, near, far),
            _forest(rng),
            *_stones(rng),
            *_undergrowth(rng, bush),
            *_rowan(),
            _icicles(),
        ]
    )
