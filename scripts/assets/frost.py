"""Frost, seen very close: ferns of hoar, needles, and a twig of rose hips.

Crystals are about 1 tall, grow along Y from the origin and face +Z. The twig is in centimetres.
"""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import TAU, Array, polar, spline, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, from_triangles, join, lathe, tube

ICE = Material("Ice", "#ffffff")
BARK = Material("Bark", "#27406e")
BERRY = Material("Berry", "#e8502f", 0.3)

BOUGH = [
    (-100, -62, -8),
    (-46, -20, -5),
    (-22, -4.5, -3),
    (-12, -0.2, -2),
    (-6.5, 1.3, -1),
    (-3, 2.5, 0),
    (0, 2.7, 0),
    (3, 3.4, 0),
]
SHOOT = [(-6.5, 1.3, -1), (-5.2, 0.6, -0.6), (-4, 0.5, -0.3), (-3.1, -0.1, 0)]
LEAN = 28
HIPS = [
    ((0, 0.85, 0), 0, 0.56, (-0.7, 2.65, 0)),
    ((-1.2, 1.35, 0.3), 1, 0.48, (-0.7, 2.65, 0)),
    ((0.95, 1.85, -0.4), -1, 0.38, (-0.3, 2.68, 0)),
    ((-2.8, -0.95, 0), 0, 0.5, (-3.3, 0.05, 0)),
    ((-4, -0.45, -0.3), 1, 0.4, (-3.8, 0.4, -0.3)),
]
"""Of each: its place, the side to which it leans, its radius, and the root of its stalk."""


def heading(degrees: float) -> Array:
    """The direction in XY that leans right from +Y by this much."""
    return vec(np.sin(np.radians(degrees)), np.cos(np.radians(degrees)), 0)


def leaflet(root: Array, lean: float, length: float, width: float) -> Mesh:
    """A kite that is folded along its spine."""
    left, right = ([side * width / 2, 0.62 * length, -0.3 * width] for side in (-1, 1))
    tip = [0, length, 0]
    corners = np.array([[[0, 0, 0], tip, left], [[0, 0, 0], right, tip]])
    return from_triangles(100 * corners, 0).placed(root.tolist(), (0, 0, -lean), 0.01)


def arch(curl: float, pairs: int) -> tuple[Array, Array, Array]:
    """Of each joint of a stem: its share of the length, its lean, and its place."""
    shares = np.linspace(0, 1, pairs + 2)
    leans = curl * shares**2
    steps = np.array([heading(lean) for lean in leans]) * (1.45 - shares[:, None]) / pairs
    return shares, leans, np.cumsum(steps, axis=0) - steps[0]


def fern(curl: float, pairs: int) -> Mesh:
    """A frond whose stem turns through `curl` degrees."""
    shares, leans, stem = arch(curl, pairs)
    parts = [tube(stem, 0.011 * (1.15 - shares[:, None]), 4, 60)]
    for share, lean, root in zip(shares[2:], leans[2:], stem[2:], strict=True):
        reach = 0.04 + 0.27 * np.sin(np.pi * share**0.62) ** 1.2
        barbs = int(reach / 0.048)
        for side in (-1, 1):
            way = lean + 56 * side
            parts.append(leaflet(root, way, reach, 0.022))
            for k in range(1, barbs + 1):
                along = k / (barbs + 1.4)
                at = root + heading(way) * reach * along - [0, 0, 0.003]
                size = 0.062 * (1.1 - 0.6 * along) * (1.1 - 0.3 * share)
                parts += [leaflet(at, way + turn, size, 0.4 * size) for turn in (-52, 52)]
    parts.append(leaflet(stem[-1], leans[-1], 0.07, 0.022))
    return join(parts)


def prism(length: float, radius: float) -> Mesh:
    return lathe([(0.6 * radius, 0), (radius, length - 2.5 * radius), (0, length)], 6, 10)


def druse() -> Mesh:
    """A burst of needles."""
    random = np.random.default_rng(4)
    parts = [prism(1, 0.05)]
    for k in range(12):
        lean = 12 + 4.5 * k
        needle = prism(random.uniform(0.75, 1.05) - lean / 130, random.uniform(0.025, 0.045))
        parts.append(needle.placed(turn=(lean, 137.5 * k, 0)))
    return join(parts)


def burr() -> Mesh:
    """A tuft of the smallest spikes."""
    spike = lathe([(0.09, 0), (0, 1)], 3, 10)
    return join(spike.placed(turn=(9 * k, 137.5 * k, 0), scale=1 - 0.08 * k) for k in range(6))


def collar() -> Mesh:
    """The splash that froze round a ball of radius 1. It is tallest at the back."""
    random = np.random.default_rng(6)
    shards = []
    for angle in np.arange(26) * TAU / 26:
        length = random.uniform(0.3, 0.6) * (1.25 - 0.55 * np.cos(angle))
        turn = (random.uniform(25, 65), np.degrees(angle), 0)
        shards.append(prism(length, 0.075).placed(polar(angle, 0.85).tolist(), turn))
    return join(shards)


def shard() -> Mesh:
    """A thin splinter, with a point at each end."""
    return lathe([(0, -0.35), (0.2, -0.1), (0, 0.65)], 3, 10).placed(scale=(1, 1, 0.45))


def twig(points: ArrayLike, thickest: float, thinnest: float) -> Mesh:
    """It swells at its joints, and its bark is ridged."""
    path = spline(points, 40)
    along = np.linspace(0, 1, len(path))[:, None]
    joints = 1 + 0.3 * np.maximum(np.cos(TAU * 6.5 * along), 0) ** 6
    ridges = 1 + 0.1 * np.cos(np.arange(8) * np.pi + 9 * along)
    radii = (thickest + (thinnest - thickest) * along) * joints * ridges
    radii[-1] = 0
    return tube(path, radii, 8, 70)


def berry() -> Model:
    """A rose hip of radius 1, with its dry sepals below it."""
    urn = spline([(0, -1.45), (0.3, -1.3), (0.78, -0.8), (1, 0), (0.72, 0.85), (0, 1.2)], 18)
    curl = spline([(0, -1.25, 0.1), (0, -1.5, 0.2), (0, -1.68, 0.42), (0, -1.62, 0.72)], 9)
    sepal = tube(curl, 0.13 * np.sin(np.linspace(1, np.pi, 9))[:, None], 6)
    sepals = [sepal.placed(turn=(0, 72 * k, 0)) for k in range(5)]
    return {BERRY: lathe(urn, 24, 180), BARK: join(sepals)}


def hips() -> Node:
    """Each hangs its own way. The first ends at the origin."""
    upright = berry()
    leaning = {material: mesh.placed(turn=(0, 0, -LEAN)) for material, mesh in upright.items()}
    children = [
        Node(f"Hip{k}", leaning if side else upright, (), at, 180 * (side < 0), radius)
        for k, (at, side, radius, _) in enumerate(HIPS)
    ]
    return Node("Hips", children=children)


def bough() -> Mesh:
    """It arches in from the left, with thorns, and a stalk to each hip."""
    parts = [
        twig(BOUGH, 0.42, 0.06),
        tube(spline(SHOOT, 10), np.linspace(0.14, 0.05, 10)[:, None], 5),
    ]
    for at, side, radius, root in HIPS:
        lean = side * LEAN
        top = np.add(at, 1.1 * radius * heading(lean))
        path = spline(np.array([top, top + 0.4 * heading(lean), root]), 6)
        parts.append(tube(path, np.full((6, 1), 0.055), 4))
    thorn = lathe([(0.16, 0), (0.06, 0.25), (0, 0.6)], 5, 180)
    for k, at in enumerate(spline(BOUGH, 20)[8:-2:2]):
        parts.append(thorn.placed(at.tolist(), (0, 0, 25 if k % 2 else 150), 1.3 - 0.1 * k))
    return join(parts)


def drop() -> Mesh:
    """A ball of radius 1, drawn up to a point."""
    angle = np.linspace(0, 0.74 * np.pi, 22)
    neck = spline([(0.729, 0.685), (0.53, 0.9), (0.31, 1.12), (0.15, 1.32), (0.09, 1.5)], 9)
    return lathe(np.concatenate([vec(np.sin(angle), -np.cos(angle)), neck[1:]]), 56, 180)


def rim(name: str, model: Model) -> Node:
    """Fronds that lie round the edge of the clear ice, of radius 1, and point inwards."""
    random = np.random.default_rng(8)
    fronds = []
    for k, angle in enumerate(np.arange(22) * TAU / 22):
        at = polar(angle, random.uniform(1.08, 1.22), 0.008 + 0.003 * (k % 3))
        turn = np.degrees(angle) + random.uniform(-28, 28)
        fronds.append(Node(f"{name}{k}", model, (), at, turn, random.uniform(0.36, 0.58)))
    return Node(name, children=fronds)


def plume(curl: float, pairs: int) -> Mesh:
    """A frond of broad, plain blades, which stay whole in a line drawing."""
    shares, leans, stem = arch(curl, pairs)
    parts = [tube(stem, 0.014 * (1.15 - shares[:, None]), 4, 60)]
    for share, lean, root in zip(shares[1:], leans[1:], stem[1:], strict=True):
        reach = 0.06 + 0.19 * np.sin(np.pi * share**0.8)
        parts += [leaflet(root, lean + turn, reach, 0.27 * reach) for turn in (-46, 46)]
    parts.append(leaflet(stem[-1], leans[-1], 0.11, 0.035))
    return join(parts)


def flower() -> Node:
    """Fronds that spring from one root, and arch away from it."""
    frond = {ICE: plume(62, 11).placed(turn=(8, 0, -16))}
    sprays = ((0, 1), (185, 0.74), (-30, 0.48))
    fronds = [Node(f"Frond{k}", frond, (), (0, 0, 0), *it) for k, it in enumerate(sprays)]
    return Node("Flower", children=fronds)


def star() -> Node:
    """Fronds that lie flat, and spread from one root."""
    frond = {ICE: plume(30, 9).placed(turn=(-90, 0, 0)).placed(scale=(1, 0.2, 1))}
    arms = [
        Node(f"Arm{k}", frond, (), (0, 0.012 + 0.002 * k, 0), 45 * k, 0.65 if k % 2 else 1)
        for k in range(8)
    ]
    return Node("Star", children=arms)


def build() -> bytes:
    return encode(
        [
            Node("Fern", {ICE: fern(70, 14)}),
            rim("Rim", {ICE: fern(25, 10).placed(turn=(-90, 0, 0))}),
            star(),
            flower(),
            Node("Druse", {ICE: druse()}),
            Node("Burr", {ICE: burr()}),
            Node("Collar", {ICE: collar()}),
            Node("Shard", {ICE: shard()}),
            Node("Bough", {BARK: bough()}),
            Node("Berry", berry()),
            hips(),
            Node("Drop", {ICE: drop()}),
        ]
    )
