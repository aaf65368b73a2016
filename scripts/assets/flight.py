"""What stands on the terraces: trees, houses, pagodas and boats. And what flies over them."""

import numpy as np

from .arrays import Array, polar, unit, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, ball, circle, from_triangles, join, lathe, loft, sheet
from .solid import box, solid

LEAF = Material("Leaf", "#4cb078")
DARK = Material("Dark", "#124650")
PLASTER = Material("Plaster", "#fff3d0")
TILE = Material("Tile", "#d9482b")
PLUME = Material("Plume", "#fffaea")


def _shadow(long: float, wide: float) -> Mesh:
    """A patch on the ground, which reaches from the origin towards -X."""
    rim = polar(circle(7), 1) * vec(long, 0, wide) / 2 + vec(-0.4 * long, 0.03, -0.1 * long)
    return from_triangles(np.array([rim[[0, k, k + 1]] for k in range(1, 6)]), 0)


def _tree() -> Model:
    """An umbrella pine whose boughs are paler the higher they grow."""
    dome = lathe([(0, 0), (1, 0), (0.6, 0.4), (0, 0.46)], 6, 75)
    # The place, size and tone of each bough.
    boughs = [
        ((0.6, 1.3, 0.4), 0.85, 0.35),
        ((-0.6, 1.6, 0.45), 0.75, 0.5),
        ((0, 1.9, -0.65), 0.8, 0.5),
        ((0.35, 2.3, 0.1), 0.7, 0.75),
        ((-0.2, 2.7, -0.05), 0.55, 1),
    ]
    crown = join(dome.placed(at, (0, 90 * size, 0), size).toned(tone) for at, size, tone in boughs)
    trunk = lathe([(0.16, 0), (0.07, 2.6)], 3, 180)
    return {LEAF: crown, DARK: join([trunk, _shadow(2.8, 2.0)])}


def _roof(half: Array, height: float) -> Mesh:
    """Hipped and hollow-sided, with its corners turned up."""
    corners = vec([0, 1, 1, 1, 0, -1, -1, -1], 0, [1, 1, 0, -1, -1, -1, 0, 1])
    flick = vec(0, np.arange(8) % 2 * 0.2 * height, 0)
    ridge = vec(max(half[0] - half[2], 0) + 0.02, 0, 0.02)
    rings = [corners * half * 0.5, corners * half + flick]
    rings += [corners * (half + ridge) / 2.1 + vec(0, 0.38 * height, 0)]
    return loft(np.array([*rings, corners * ridge + vec(0, height, 0)]), 40)


def _storey(size: Array, y: float) -> tuple[Mesh, Mesh, Mesh]:
    """Its walls, its roof, and a door on each side."""
    walls = solid(box(size)).placed((0, y + size[1] / 2, 0))
    roof = _roof(size * 0.5 + 0.55, 1.1).placed((0, y + size[1] - 0.1, 0))
    door = sheet(vec(np.array([-0.28, 0.28]), y + np.array([[0.1], [0.75]]) * size[1], 0))
    depths = size[[2, 0, 2, 0]] / 2 + 0.02
    doors = [door.placed((0, 0, d)).placed(turn=(0, 90 * k, 0)) for k, d in enumerate(depths)]
    return walls, roof, join(doors)


def _building(storeys: list[tuple[Mesh, Mesh, Mesh]]) -> Model:
    walls, roofs, doors = (join(parts) for parts in zip(*storeys, strict=True))
    return {PLASTER: walls, TILE: roofs, DARK: doors}


def _house() -> Model:
    """Its gabled roof has a light side, a dark side and a white ridge, so it reads from above."""
    walls, _, doors = _storey(vec(2.8, 1.6, 1.8), 0)
    eaves = np.array([[0, 2.6], [0.6, 1.95], [1.2, 1.6]])
    pitch = sheet(vec(np.array([-1.7, 1.7]), eaves[:, 1:], eaves[:, :1]))
    pitch = pitch.facing((0, 1, 0)).with_back()
    roof = join([pitch, pitch.placed(turn=(0, 180, 0)).toned(0.65)])
    ridge = solid(box(vec(3.5, 0.14, 0.16))).placed((0, 2.62, 0))
    gable = from_triangles(vec(1.4, [1.6, 2.55, 1.6], [-0.9, 0, 0.9])[None], 0).with_back()
    gables = [gable, gable.placed(turn=(0, 180, 0))]
    house = {PLASTER: join([walls, ridge, *gables]), TILE: roof, DARK: doors}
    house = {material: mesh.placed((0, 0.8, 0)) for material, mesh in house.items()}
    # A footing lifts it clear of the slope.
    footing = solid(box(vec(3.6, 2.4, 2.8))).placed((0, -0.4, 0)).toned(0.55)
    return house | {PLASTER: join([house[PLASTER], footing])}


def _pagoda() -> Model:
    model = _building([_storey(vec(3 - 0.5 * k, 1.7, 3 - 0.5 * k), 2.0 * k) for k in range(4)])
    spire = lathe([(0.1, 8.4), (0.08, 9.4), (0.3, 9.7), (0.06, 10), (0, 11.2)], 5)
    return model | {DARK: join([model[DARK], spire])}


def _boat() -> Model:
    """A junk with one battened sail, lying along X."""
    hull = ball(6).placed(scale=(2.4, 0.5, 0.7))
    sheer = vec(0, 0.11 * hull.positions[..., 0] ** 2, 0)
    rise = np.linspace(0, 1, 5)[:, None]
    across = np.array([-1.5, 0.9]) * (1 - 0.55 * rise**2) + 0.1 * (np.arange(5) % 2)[:, None]
    sail = sheet(vec(across, 0.8 + 3.2 * rise - 0.3 * across * rise, 0.4 * across + 0.7 * rise))
    sail = sail.facing(unit([0.4, 1, 0])).with_back()
    return {PLASTER: from_triangles(hull.positions + sheer, 60), TILE: sail}


def _fan(outline: list[tuple[float, float]]) -> Mesh:
    """A level shape of x and z, fanned from its first point, with its mirror image and its back."""
    x, z = np.array(outline).T
    points = vec(x, 0, z)
    half = from_triangles(np.array([points[[0, k, k + 1]] for k in range(1, len(x) - 1)]), 0)
    half = half.facing((0, 1, 0)).with_back()
    return join([half, half.placed(scale=(-1, 1, 1))])


def _crane() -> Model:
    """For a great flock: few triangles, and broad wings that stay white from afar. It faces +Z."""
    arm = _fan([(0, 0.18), (0.45, 0.34), (0.45, -0.06), (0, -0.14)])
    hand = _fan([(0.45, 0.34), (0.8, 0.18), (0.7, -0.06), (0.45, -0.06)])
    tip = _fan([(0.8, 0.18), (1.15, -0.2), (0.9, -0.12), (0.9, -0.28), (0.7, -0.06)])
    edge = _fan([(0.45, -0.06), (0.7, -0.06), (0.72, -0.2), (0.14, -0.28), (0.05, -0.13)])
    # The radius, and the place from the toes to the beak.
    spine = [(0, -0.9), (0.06, -0.42), (0.15, -0.05), (0.065, 0.34), (0.08, 0.76), (0, 1.02)]
    body = lathe(spine, 4, 180).placed(turn=(90, 0, 0))
    return {PLUME: join([arm, hand, body]), DARK: join([tip, edge])}


def build() -> bytes:
    models = {"Tree": _tree(), "House": _house(), "Pagoda": _pagoda(), "Boat": _boat()}
    models["Crane"] = _crane()
    return encode([Node(name, model) for name, model in models.items()])
