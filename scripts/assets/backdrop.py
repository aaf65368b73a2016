"""The mesas on the desert's horizon."""

import numpy as np

from .arrays import polar
from .gltf import Material, Node, encode
from .mesh import Mesh, circle, join, loft

# (radius, height) up a butte: a skirt of scree, then cliffs that step back at ledges.
BUTTE = [
    (2.3, 0), (1.6, 0.2), (1.36, 0.31), (1.34, 0.38), (1.08, 0.46), (1.03, 0.62),
    (0.9, 0.64), (0.82, 0.8), (0.93, 0.83), (0.9, 0.91), (0.66, 0.93), (0.58, 1),
    (0, 1.01),
]  # fmt: skip


def _butte(seed: int, width: float, height: float, sides: int) -> Mesh:
    rng = np.random.default_rng(seed)
    radius, y = np.array(BUTTE).T[..., None]
    angles = circle(sides) + rng.uniform(-1.8, 1.8, sides) / sides
    plan = rng.uniform(0.72, 1.15, sides) + rng.normal(0, 0.05, (len(BUTTE), sides))
    spread = np.minimum(radius, 1) * width + (radius - 1).clip(0) * height * 0.6
    crumbled = np.where(radius > 0, rng.choice([0, 0.1, 0.5], sides), 0.2)
    broken = 1 - (y - 0.64).clip(0) * crumbled
    return loft(polar(angles, spread * plan, y * broken * height), 24)


def _formations() -> list[Mesh]:
    table = [_butte(1, 1.3, 0.8, 15), _butte(2, 0.12, 0.7, 6).placed((1.6, 0, 0.2))]
    mitten = [
        _butte(3, 0.42, 1.1, 11),
        _butte(4, 0.08, 0.95, 6).placed((-0.6, 0, 0.1)),
    ]
    sisters = [
        _butte(5, 0.15, 1.35, 7),
        _butte(6, 0.1, 1.0, 6).placed((0.38, 0, 0.1)),
        _butte(7, 0.24, 0.72, 8).placed((-0.5, 0, -0.1)),
    ]
    steps = [_butte(8, 1.0, 0.55, 13), _butte(9, 0.45, 0.95, 10).placed((0.3, 0, 0))]
    return [join(parts) for parts in (table, mitten, sisters, steps)]


def _mesas() -> Node:
    rock = Material("Mesa", "#d98a6c")
    models = [{rock: mesh} for mesh in _formations()]
    # Degrees to the right of -Z, distance, height, formation.
    places = [(-44, 260, 44, 0), (-27, 210, 42, 2), (-14, 380, 46, 3), (8, 420, 38, 1)]
    places += [(19, 400, 44, 0), (31, 230, 46, 1), (46, 300, 48, 2), (63, 250, 44, 3)]
    places += [(a, 240 + a * 7 % 150, 38 + a % 17, a % 4) for a in range(85, 305, 27)]
    children = [
        Node(
            f"Mesa{index}",
            models[kind],
            at=polar(np.radians(180 - bearing), 8 * distance, -6),
            turn=index * 23 % 50 - 25 - bearing,
            scale=height * 5,
        )
        for index, (bearing, distance, height, kind) in enumerate(places)
    ]
    return Node("Mesas", children=children)


def build() -> bytes:
    return encode([_mesas()])
