"""Lotus pads and flowers that float at y = 0, and a carp to swim under them."""

import numpy as np

from .arrays import TAU, polar, spline, vec
from .gltf import Material, Model, Node
from .mesh import Mesh, circle, join, lathe, sheet, tube

PAD = Material("Pad", "#58b896")
PETAL = Material("Petal", "#f59c98")
HEART = Material("Heart", "#ffd98a")


def _pad() -> Mesh:
    """Of radius 1, with a slit and a raised rim. Its u runs round it, and v inwards."""
    angles = np.linspace(0.13, TAU - 0.13, 25)
    wave = np.sin(5 * angles)
    radii = vec(1, 0.9, 0)[:, None] * (1 + 0.025 * wave)
    return sheet(polar(angles, radii, vec(0.06, 0, 0)[:, None] * (1 + 0.4 * wave)))


def _whorl(count: int, size: float, lean: float, twist: float) -> Mesh:
    """Cupped petals whose v runs from root to tip. They lean `lean` radians from upright."""
    t = np.linspace(0, 1, 5)[:, None]
    across = vec(-1, 0, 1) * vec(0.05, 0.22, 0.28, 0.19, 0)[:, None]
    petal = sheet(vec(across, t, 0.62 * t * (1 - t) - 1.3 * across**2) * size)
    turns = np.degrees(circle(count)) + twist
    return join(petal.placed(turn=(np.degrees(lean), turn, 0)) for turn in turns)


def _flower() -> Model:
    """About 2 across. It needs `two_sided`."""
    whorls = [_whorl(8, 1, 1.15, 0), _whorl(7, 0.95, 0.75, 20), _whorl(5, 0.85, 0.38, 5)]
    heart = lathe([(0.08, 0), (0.2, 0.42), (0, 0.46)], 8)
    return {PETAL: join(whorls).placed((0, 0.08, 0)), HEART: heart}


def _carp() -> Mesh:
    """Of length 1, with its nose at the origin and its tail towards -Z. It needs `two_sided`."""
    profile = spline([(0, 0), (0.05, 0.06), (0.26, 0.105), (0.55, 0.07), (0.82, 0.014)], 13)
    body = tube(vec(0, 0, -profile[:, 0]), profile[:, 1:], 8)
    fins = []
    for side in (-1, 1):
        for z, x, size, heading in (
            (0.22, 0.08, 0.2, 1.0),
            (0.5, 0.06, 0.11, 0.7),
            (0.78, 0, 0.27, 0.3),
        ):
            fan = np.pi - side * (heading + np.linspace(-0.33, 0.33, 4))
            reach = vec(0, 1)[:, None] * size * vec(0.65, 0.9, 1, 0.95)
            fins.append(sheet(polar(fan, reach) + vec(side * x, 0, -z)))
    return join([body, *fins])


def lotuses() -> list[Node]:
    """`Lilies` lie in the basin, and a `Raft` is a patch for the lake, about 3 across."""
    rng = np.random.default_rng(2)
    pad = {PAD: _pad()}
    flower = _flower()

    def patch(name: str, pads: list[tuple[float, float, float]], flowers: list[int]) -> Node:
        """Each pad is x, z and a radius. `flowers` numbers those that bear one."""
        children = [
            Node("Pad", pad, (), (x, 0.022 + 0.002 * (k % 4), z), rng.uniform(0, 360), radius)
            for k, (x, z, radius) in enumerate(pads)
        ]
        for x, z, radius in (pads[k] for k in flowers):
            children.append(Node("Flower", flower, at=(x + 0.04, 0.02, z), scale=0.75 * radius))
        return Node(name, children=children)

    basin = [(-1.05, 1.15, 0.27), (-0.62, 1.55, 0.19), (-1.45, 0.9, 0.14), (1.4, 0.85, 0.28)]
    basin += [(1.68, 0.38, 0.16), (1.05, 1.33, 0.17), (-1.15, -1.1, 0.24), (-1.5, -0.85, 0.13)]
    basin += [(1.3, -1.0, 0.2), (1.6, -0.66, 0.14)]
    raft = [(0, 0, 0.5), (0.85, 0.3, 0.36), (-0.7, 0.55, 0.33), (0.2, 0.95, 0.42)]
    raft += [(-0.9, -0.3, 0.4), (0.6, -0.65, 0.3), (1.45, -0.2, 0.22), (-0.5, 1.35, 0.18)]
    return [
        patch("Lilies", basin, [0, 3, 6]),
        patch("Raft", raft, [0, 2]),
        Node("Carp", {Material("Carp", "#fff2dc"): _carp()}),
    ]
