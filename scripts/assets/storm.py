"""The hanging city of the storm: three kinds of tower and a bridge.

Each is built upright and then turned over, so it hangs from y = 0. A tower stores one of its
sides, facing +Z, and repeats it round its axis.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, polar, spline, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, from_triangles, join, lathe, loft, sheet

STONE = Material("Stone", "#ffffff")
PANE = Material("Pane", "#e8ff70")


def band(inner: ArrayLike, outer: ArrayLike, thickness: float) -> Mesh:
    """The slab between two lines in XY."""
    a, b = np.asarray(inner, float), np.asarray(outer, float)
    half = thickness / 2
    rings = np.stack([vec(*a.T, half), vec(*b.T, half), vec(*b.T, -half), vec(*a.T, -half)], 1)
    along, across = a[1] + b[1] - a[0] - b[0], b[0] + b[1] - a[0] - a[1]
    is_clockwise = across[0] * along[1] < across[1] * along[0]
    return loft(rings[:, ::-1] if is_clockwise else rings, 50)


def lancet(width: float, height: float, steps: int = 3) -> Array:
    """A pointed arch in XY, from its right foot over to its left."""
    angle = np.linspace(0, np.pi / 3, steps + 1)
    right = vec(width * (np.cos(angle) - 0.5), height + width * (np.sin(angle) - 0.866))
    right = np.concatenate([[[width / 2, 0]], right])
    return np.concatenate([right, right[-2::-1] * [-1, 1]])


def pane(outline: Array) -> Mesh:
    points = vec(*outline.T, 0)
    fan = [[points[0], points[k], points[k + 1]] for k in range(1, len(points) - 1)]
    return from_triangles(np.array(fan), 0)


def pinnacle(radius: float, height: float) -> Mesh:
    profile = [(1, 0), (1, 0.42), (1.6, 0.47), (0.75, 0.52), (0, 1)]
    return lathe(np.array(profile) * [radius, height], 4, 20)


@dataclass
class Side:
    """One side of a tower, as it is built."""

    count: int
    stone: list[Mesh] = field(default_factory=list)
    panes: list[Mesh] = field(default_factory=list)

    def width(self, reach: float) -> float:
        return float(2 * reach * np.tan(np.pi / self.count))

    def corner(self, reach: float) -> float:
        return float(reach / np.cos(np.pi / self.count))

    def wall(self, profile: ArrayLike, columns: int = 1) -> None:
        """(reach, y) points, upwards. More `columns` bulge it into a rib of a dome."""
        reach, y = np.asarray(profile, float).T
        share = np.linspace(-1, 1, columns + 1)
        radius = reach[:, None] * self.corner(1) * (1 + 0.05 * (1 - share**2))
        self.stone.append(sheet(polar(share * np.pi / self.count, radius, y[:, None]), 32))

    def at_corner(self, mesh: Mesh) -> None:
        """Adds a mesh whose X runs outwards along the side's right-hand corner."""
        self.stone.append(mesh.placed(turn=(0, 180 / self.count - 90, 0)))

    def light(self, outline: Array, x: float, y: float, reach: float) -> None:
        """Each pane carries a number of its own in its uv, by which it is lit or dark."""
        mesh = pane(outline).placed((x, y, reach + 0.08))
        self.panes.append(replace(mesh, uvs=np.full_like(mesh.uvs, len(self.panes) / 255)))

    def window(self, reach: float, y: float, height: float) -> None:
        """Two lights and a rose, under a hood."""
        width = 0.56 * self.width(reach)
        for x in (-0.22, 0.22):
            self.light(lancet(0.3 * width, height - 0.75 * width, 2), x * width, y, reach)
        rose = polar(-np.arange(6) * np.pi / 3, 0.17 * width)[:, ::2]
        self.light(rose, 0, y + height - 0.5 * width, reach)
        hood = band(lancet(width, height), lancet(1.22 * width, height + 0.2 * width), 1.1)
        self.stone.append(hood.placed((0, y, reach)))

    def arcade(self, reach: float, y: float, height: float, lights: int) -> None:
        step = 0.74 * self.width(reach) / lights
        for k in range(lights):
            self.light(lancet(0.5 * step, height, 1), (k - (lights - 1) / 2) * step, y, reach)

    def battlements(self, reach: float, y: float, teeth: int) -> None:
        step = self.width(reach) / teeth
        tooth = lathe([(0.36 * step, 0), (0, 1.3 * step)], 4, 0)
        for k in range(teeth):
            self.stone.append(tooth.placed(((k - (teeth - 1) / 2) * step, y, reach - 0.4)))

    def storey(self, reach: float, y: float, height: float) -> None:
        top = y + height
        ledge = y + 0.3 * height
        self.wall(
            [
                *[(reach, y), (reach, ledge - 1), (reach + 0.6, ledge - 0.4), (reach, ledge)],
                *[(reach, top - 3), (reach + 1.5, top - 1.2), (reach + 1.5, top), (0, top + 1)],
            ]
        )
        self.arcade(reach, y + 0.11 * height, 0.11 * height, 4)
        self.window(reach, ledge + 0.06 * height, 0.44 * height)
        self.battlements(reach + 1.5, top, 4)

    def buttress(self, reach: float, y: float, height: float, span: float) -> None:
        """Flies from a pinnacle, which stands on a bracket, in to the wall."""
        near = self.corner(reach)
        angle = np.linspace(0, np.pi / 2, 6)
        arch = vec(near + span * np.cos(angle), y + height * (0.25 + 0.5 * np.sin(angle)))
        back = vec(arch[:, 0], y + height * (0.98 - 0.42 * np.cos(angle)))
        self.at_corner(band(arch, back, 0.8))
        knee = vec(near + span * (1 - np.cos(angle)), y - 0.4 * height * (1 - np.sin(angle)))
        self.at_corner(band(knee, vec(knee[:, 0], y + 0.6), 0.9))
        self.at_corner(pinnacle(0.2 * span, 1.25 * height).placed((near + span, y, 0)))

    def spire(self, reach: float, y: float, height: float, crockets: int) -> None:
        self.wall([(reach, y), (0.72 * reach, y + 0.1 * height), (0.2, y + height)])
        self.light(lancet(0.22 * reach, 0.08 * height, 1), 0, y + 0.1 * height, 0.72 * reach)
        for share in np.linspace(0.12, 0.9, crockets):
            thorn = lathe([(0.55, 0), (0, 2.4)], 3, 180).placed(turn=(0, 0, -55))
            at = (self.corner(0.8 * reach * (1 - share)), y + share * height, 0)
            self.at_corner(thorn.placed(at, scale=1.15 - 0.6 * share))
        self.finial(y + height - 1)

    def finial(self, y: float) -> None:
        beads = [(0.2, 0), (1.3, 1.3), (0.2, 2.6), (0.2, 4), (0.8, 4.6), (0.2, 5.2), (0, 13)]
        self.wall(np.array(beads) + np.array([0, y]))

    def tower(self, name: str) -> Node:
        parts = {STONE: self.stone, PANE: self.panes}
        model = {material: hung(join(meshes)) for material, meshes in parts.items() if meshes}
        turns = np.arange(self.count) * 360 / self.count
        sides = [Node(f"{name}{k}", model, turn=turn) for k, turn in enumerate(turns)]
        return Node(name, children=sides)


def hung(mesh: Mesh) -> Mesh:
    return mesh.placed(turn=(0, 0, 180))


def minster() -> Node:
    """Five storeys in a cage of flying buttresses, and a thorny spire."""
    side = Side(8)
    side.wall([(0, -130), (13, 0)])
    y = 0.0
    for reach, height in [(13, 36), (11.5, 28), (9.5, 24), (7.5, 20), (5.5, 16)]:
        side.storey(reach, y, height)
        if y > 0:
            side.buttress(reach, y, 0.8 * height, 0.55 * reach)
        y += height
    side.spire(5.5, y, 40, 8)
    return side.tower("Minster")


def belfry() -> Node:
    """A slender shaft that swells to a turreted gallery, under two onion domes."""
    side = Side(6)
    side.wall([(0, -130), (8, 0)])
    side.storey(8, 0, 40)
    side.storey(6.5, 40, 28)
    side.wall([(6, 68), (6, 72), (7, 76), (10.5, 80)])
    side.storey(10.5, 80, 20)
    side.at_corner(pinnacle(1.7, 40).placed((side.corner(11.5), 80, 0)))
    side.at_corner(lathe([(0, 72), (1.7, 80)], 4, 0).placed((side.corner(11.5), 0, 0)))
    onion = spline([(0.62, 0), (1, 0.45), (0.85, 1), (0.36, 1.5), (0.2, 2)], 11)
    side.wall(onion * 10 + np.array([0, 101]), 2)
    side.wall([(3, 117), (3, 127), (4.4, 128), (0, 129)])
    side.arcade(3, 121, 4.5, 2)
    side.wall(onion * 4.2 + np.array([0, 128]), 2)
    side.wall([(0.85, 136), (0.2, 146)])
    side.finial(145)
    return side.tower("Belfry")


def pagoda() -> Node:
    """Eight tiers of horned eaves, and a mast of rings."""
    side = Side(6)
    side.wall([(0, -110), (11, 0), (11, 20)])
    y = 20.0
    across = np.linspace(-1, 1, 5)
    for reach in np.linspace(11, 3.6, 8):
        height = 5 + 0.85 * reach
        side.wall([(reach, y - 3), (reach, y + 0.65 * height)])
        side.arcade(reach, y + 0.12 * height, 0.3 * height, 3)
        out = np.array([1, 1.75, 1.2, 0.8])[:, None] * reach
        lift = np.array([0, 0.3, 0.04, 0])[:, None] * reach * across**2
        level = np.array([0.5, 0.6, 0.76, 1.05])[:, None] * height
        side.stone.append(sheet(vec(across * side.width(1) * out / 2, y + level + lift, out), 50))
        horn = lathe([(0.4, 0), (0, 0.45 * reach)], 3, 180).placed(turn=(0, 0, -25))
        side.at_corner(horn.placed((side.corner(1.7 * reach), y + 0.6 * height + 0.26 * reach, 0)))
        y += height
    for k in range(5):
        side.wall([(0.5, y), (2.6 - 0.35 * k, y + 1.6), (0.5, y + 2.2), (0.5, y + 3)])
        y += 3
    side.finial(y)
    return side.tower("Pagoda")


def needle() -> Node:
    """A plain tower, for the distance."""
    side = Side(5)
    profile: list[tuple[float, float]] = []
    for reach, y, top in [(11, -120, 0), (11, 0, 50), (8.5, 50, 80), (6, 80, 104)]:
        profile += [(reach, y), (reach, top - 4), (reach + 2, top)]
        side.arcade(reach, top - 15, 7, 2)
        side.at_corner(lathe([(1.6, 0), (0, 20)], 3, 0).placed((side.corner(reach + 1), top, 0)))
    side.wall([*profile, (4, 106), (0, 156)])
    return side.tower("Needle")


def bridge() -> Node:
    """Seven bays of an aqueduct, 70 long in X."""
    arch = lancet(8, 15, 4)[1:-1]
    stone = [
        band(arch, vec(arch[:, 0] * 1.25, 17), 3),
        band([(-5, 17), (5, 17)], [(-5, 18), (5, 18)], 4.4),
        band([(-5, 22), (5, 22)], [(-5, 23), (5, 23)], 3.6),
        pinnacle(1.2, 15).placed((5, 18, 0)),
        lathe([(0, -2), (1.9, 5), (1.3, 6), (1.3, 17)], 4, 0).placed((5, 0, 0)),
        *(lathe([(0.45, 18), (0.45, 22)], 4, 0).placed((x, 0, 0)) for x in (-3, -1, 1, 3)),
    ]
    bay: Model = {STONE: hung(join(stone))}
    bays = [Node(f"Bay{k}", bay, at=(10 * k - 30, 0, 0)) for k in range(7)]
    return Node("Bridge", children=bays)


def build() -> bytes:
    return encode([minster(), belfry(), pagoda(), needle(), bridge()])
