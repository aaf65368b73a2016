"""A drowned temple: its columns and arches, their carving, and what lives among them."""

from dataclasses import replace

import numpy as np

from .arrays import TAU, Array, Random, polar, spline, vec
from .gltf import Material, Model, Node, encode
from .glyphs import SIGNS
from .images import png
from .mesh import Mesh, join, lathe, ribbon, sheet
from .pen import Pen, arc
from .sleeper import head
from .solid import box, solid

STONE = Material("Stone", "#ffffff")
LIFE = Material("Life", "#ffffff")
HEIGHT = 20.0
BAY = 5.4
"""Between the axes of two columns, whose radius is 1."""
SECTORS = 4
"""The carving repeats this often round a column."""
PAGE = (640, 2048)
TEXELS = 2048 / 20.5
"""To a unit. The column's carving is a strip at the left, and the arch's is beside it."""
STRIP = 1.6
ARCH_CORNER = (2.0, 1.0)
ARCH_SCALE = 0.75
BLANK = (0.99, 0.01)

# Upwards: the radius, and y.
COLUMN = [(1.5, 0), (1.5, 0.7), (1.1, 1), (0.93, 16), (1.1, 16.15), (1.1, 16.9)]
COLUMN += [(0.95, 17), (1.05, 17.9), (1.4, 18.7), (2.0, 19.2), (1.9, 19.4), (0, 19.4)]


def _on_page(x: Array | float, y: Array | float) -> Array:
    return vec(np.multiply(x, TEXELS / PAGE[0]), 1 - np.multiply(y, TEXELS / PAGE[1]))


def _blank(mesh: Mesh) -> Mesh:
    return replace(mesh, uvs=np.zeros_like(mesh.uvs) + BLANK)


def _sector(profile: Array, steps: int) -> Mesh:
    """A quarter of a column, whose capital opens into petals."""
    radius, y = profile.T[..., None]
    share = np.linspace(0, 1, steps + 1)
    petals = 1 - 0.14 * (y > 18) * (1 - np.abs(np.sin(share * TAU)))
    mesh = sheet(polar(share * TAU / SECTORS, radius * petals, y), 50)
    return replace(mesh, uvs=_on_page(0.1 + STRIP * mesh.uvs[..., 0], mesh.positions[..., 1]))


def _column(is_far: bool) -> Mesh:
    profile = np.array(COLUMN)
    if is_far:
        sector = _sector(profile[[2, 3, 7, 8, 9, 11]], 2)
    else:
        sector = join([_sector(profile[:8], 4), _sector(profile[7:], 8)])
    sectors = [sector.placed(turn=(0, k * 360 / SECTORS, 0)) for k in range(SECTORS)]
    return join([*sectors, _blank(solid(box(vec(2.4, 0.6, 2.4))).placed((0, 19.7, 0)))])


def _arch() -> Mesh:
    """The wall over one bay, with its cornice. It stands on two columns."""
    angle = np.linspace(np.pi, 0, 11)
    opening = vec(1.8 * np.cos(angle), 0.3 + 1.8 * np.sin(angle))
    under = np.concatenate([[(-2.9, 0), (-1.8, 0)], opening, [(1.8, 0), (2.9, 0)]])
    x, y = under.T
    face = sheet(np.stack([vec(x, y, 0.9), vec(x, 3.6, 0.9)]), 0)
    on_page = (face.positions[..., :2] + (2.9, 0)) * ARCH_SCALE + ARCH_CORNER
    face = replace(face, uvs=_on_page(on_page[..., 0], on_page[..., 1]))
    soffit = sheet(np.stack([vec(x, y, -0.9), vec(x, y, 0.9)]), 30)
    cornice = solid(box(vec(6.1, 0.5, 2.6))).placed((0, 3.85, 0))
    plain = _blank(join([soffit, cornice]))
    return join([face, face.placed(turn=(0, 180, 0)), plain]).placed((0, HEIGHT, 0))


def carving() -> bytes:
    """White where a line is cut."""
    pen = Pen(*PAGE, (0.1 * TEXELS, PAGE[1]), TEXELS)
    across = np.array([-0.1, STRIP + 0.1])
    friezes = (4.2, 8.6, 13.0)
    for low, high in ((1.1, 4.0), (5.6, 8.4), (10.0, 12.8), (14.4, 15.9)):
        for x in np.arange(-0.0, STRIP, STRIP / 5) + STRIP / 10:
            pen.stroke([(x - 0.11, low), *arc(x, high - 0.15, 0.11, 180, 0), (x + 0.11, low)], 0.03)
    for y, names in zip(
        friezes, (("gate", "seed"), ("water", "moon"), ("wind", "dawn")), strict=True
    ):
        for level in (0, 0.12, 1.08, 1.2):
            pen.stroke(vec(across, y + level), 0.035)
        for x, name in zip((0.4, 1.2), names, strict=True):
            for stroke in SIGNS[name]:
                pen.stroke(np.asarray(stroke) * 0.29 + (x, y + 0.6), 0.06)
    pen.stroke(vec(np.linspace(0, STRIP, 9), 16.3 + 0.45 * (np.arange(9) % 2)), 0.05)
    leaf = spline([(-1, 0), (-0.85, 0.5), (0, 1)], 10)
    for x in (0.4, 1.2):
        for width, tall in ((0.4, 2.1), (0.26, 1.6), (0.12, 1.0)):
            for side in (-1, 1):
                pen.stroke(leaf * (width * side, tall) + (x, 17.05), 0.035)

    def on_arch(points: Array) -> None:
        pen.stroke((points + (2.9, 0)) * ARCH_SCALE + ARCH_CORNER - (0.1, 0), 0.035)

    for radius in (1.95, 2.6, 2.72):
        on_arch(arc(0, 0.3, radius, 0, 180))
    for angle in np.linspace(0, np.pi, 14):
        on_arch(vec(np.cos(angle), np.sin(angle)) * [[1.95], [2.6]] + (0, 0.3))
    for side in (-1, 1):
        for radius in (0.15, 0.4):
            on_arch(arc(2.3 * side, 2.6, radius))
    return png(np.round(pen.ink * 5) / 5)


def _oculus() -> Mesh:
    """One bay of the round cornice that crowns the temple, and the dentils under its lip."""
    profile = vec(vec(16.2, 16.2, 17.2, 17.2, 22), vec(49, 48, 48, 46, 46))
    radius, y = profile.T[..., None]
    cornice = sheet(polar(np.linspace(0, TAU / 12, 6), radius, y), 30)
    dentil = solid(box(vec(0.9, 1.2, 1.4))).placed((0, 47.4, 17))
    return _blank(join([cornice, *(dentil.placed(turn=(0, 10 * k, 0)) for k in range(3))]))


def _temple() -> list[Node]:
    """A ring of twelve columns 40 high, and the lesser arcades that lead away from it."""
    column: Model = {STONE: _column(is_far=False)}
    far_column: Model = {STONE: _column(is_far=True)}
    arch: Model = {STONE: _arch()}
    oculus: Model = {STONE: _oculus()}
    scale = 2.0
    radius = scale * BAY / 2 / np.sin(np.pi / 12)
    nodes = []
    for degrees in np.arange(12) * 30.0:
        at = polar(np.radians(degrees + 15), radius)
        nodes.append(Node("Pillar", column, at=at, turn=degrees + 15, scale=scale))
        at = polar(np.radians(degrees), radius * np.cos(np.pi / 12))
        nodes.append(Node("Span", arch, at=at, turn=degrees, scale=scale))
        nodes.append(Node("Oculus", oculus, turn=degrees))
    for start, turn, size, marks in (
        ((-30, 0, -19), 22, 0.62, "nnnnnnnnnnn"),
        ((-42, 0, -62), -8, 0.9, "nnnnnnnnnnnnnn"),
    ):
        step = polar(np.radians(turn + 90), BAY * size)
        for index, mark in enumerate(marks + " "):
            at = start + step * index
            nodes.append(Node("Pillar", far_column, at=at, turn=turn, scale=size))
            if mark == "n":
                nodes.append(Node("Span", arch, at=at + step / 2, turn=turn, scale=size))
    return [Node("Temple", children=nodes), Node("Column", column)]


def _kelp(rng: Random) -> Mesh:
    """A frond 10 high, whose blades stream towards +X."""
    up = np.linspace(0, 1, 30)
    stalk = vec(0.3 * np.sin(up * 7), 10 * up, 0)
    parts = [ribbon(stalk, (1, 0, 0.3), np.full(30, 0.045))]
    along = np.linspace(0, 1, 11)
    for index, at in enumerate(np.linspace(0.25, 1, 22)):
        side = 1 if index % 2 else -0.75
        size = rng.uniform(1.0, 1.5)
        out = side * 0.55 * np.sin(along * 1.7) + 0.07 * np.sin(along * 8 + index)
        blade = vec(out + 0.25 * along**2, along**1.3, along * rng.uniform(-0.4, 0.4)) * size
        widths = 0.19 * np.sin(np.pi * along**0.9) + 0.004
        root = vec(0.3 * np.sin(at * 7), 10 * at, 0)
        parts.append(ribbon(root + blade, (1, -0.5 * side, rng.uniform(-0.6, 0.6)), widths))
    return join(parts)


def _sponges(rng: Random) -> Mesh:
    pipe = lathe([(0.07, 0), (0.14, 0.6), (0.13, 1), (0, 0.7)], 7, 70)
    return join(
        pipe.placed((0, 0, 0), (rng.uniform(8, 32), 72 * k, 0), rng.uniform(0.5, 1.1))
        for k in range(5)
    )


def _fish() -> Mesh:
    """A jack 1 long, heading along +Z, with a dark back."""
    profile = [(0, -0.36), (0.135, 0), (0.135, 0.3), (0, 0.5)]
    body = lathe(profile, 4, 180).placed(turn=(90, 0, 0)).placed(scale=(0.6, 1, 1))
    fork = np.array([[(0, 0.2, -0.55), (0, 0, -0.38), (0, -0.2, -0.55)], [(0, 0, -0.24)] * 3])
    dorsal = np.array([[(0, 0.1, -0.1), (0, 0.25, -0.06)], [(0, 0.1, 0.2), (0, 0.14, 0.2)]])
    # The tail is twisted, so that it also shows from below.
    fins = [sheet(fork).placed(turn=(0, 0, 35)), sheet(dorsal)]
    return join([body, join(fins).toned(0.6).with_back()])


def build() -> bytes:
    rng = np.random.default_rng(8)
    return encode(
        [
            *_temple(),
            Node("Head", {STONE: head()}),
            Node("Kelp", {LIFE: _kelp(rng)}),
            Node("Sponges", {LIFE: _sponges(rng)}),
            Node("Fish", {LIFE: _fish()}),
        ]
    )
