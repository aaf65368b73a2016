"""The manta, 15 across and heading along +Z, and the markings on its back and belly.

The origin is the place on its back where a rider crouches.
"""

from dataclasses import replace

import numpy as np

from .arrays import Array, Vector, spline, vec
from .gltf import Material, Node, encode
from .glyphs import SIGNS
from .images import png
from .mesh import Mesh, ball, circle, join, loft, sheet, tube
from .pen import Pen, arc

SKIN = Material("Skin", "#ffffff")
HALF_SPAN = 7.5
SIZE = 1024
"""Of the markings: the back is the upper half, and the belly the lower."""
PAGE = 15.6
FRONT = 2.3
"""The z at the top of each half."""
MARGIN = 0.002
"""The u of a strip with no markings, which is dark above and pale below."""
DARK = (MARGIN, 0.01)
PALE = (MARGIN, 0.99)

# From the spine to a wingtip: x, and the z of the leading and of the trailing edge.
PLAN = spline(
    [
        (0, 1.75, -5.0),
        (0.7, 1.72, -4.9),
        (1.35, 1.5, -4.2),
        (2.1, 0.85, -3.5),
        (3.4, 0.3, -2.85),
        (4.9, -0.5, -2.6),
        (6.3, -1.6, -2.75),
        (7.15, -2.65, -3.1),
        (HALF_SPAN, -3.4, -3.42),
    ],
    22,
)


def _plain(mesh: Mesh, uv: tuple[float, float]) -> Mesh:
    """In the one colour that the markings have at `uv`."""
    return replace(mesh, uvs=np.zeros_like(mesh.uvs) + uv)


def _countershaded(mesh: Mesh, towards: Vector, spread: float = 0) -> Mesh:
    """Pale where it faces `towards`, and dark elsewhere. `spread` takes the pale further."""
    facing = np.clip(mesh.normals @ np.asarray(towards) + spread, -1, 1)
    return replace(mesh, uvs=vec(MARGIN, 0.5 + 0.45 * facing))


def _thickness(x: Array | float, along: Array | float) -> Array:
    """Half of it, a share of the way from the leading edge to the trailing one."""
    depth = 0.42 * np.exp(-((x / 1.6) ** 2)) + 0.3 * (1 - np.abs(x) / HALF_SPAN)
    return np.asarray(depth * 2.6 * np.sqrt(along) * (1 - along))


def back_height(x: float, z: float) -> float:
    """The y of its back, with its wings level."""
    front, back = (np.interp(abs(x), PLAN[:, 0], PLAN[:, k]) for k in (1, 2))
    return float(_thickness(x, (z - front) / (back - front))) - 0.7


def _body() -> Mesh:
    plan = np.concatenate([PLAN[:0:-1] * (-1, 1, 1), PLAN])
    x, front, back = plan.T
    along = (0.5 - 0.5 * np.cos(np.linspace(0, np.pi, 15)))[:, None]
    z = front + (back - front) * along
    half = _thickness(x, along)
    rings = np.concatenate([vec(x, half, z), vec(x, -half, z)[-2::-1]])
    mesh = sheet(rings - (0, 0.7, 0))
    is_belly = mesh.positions[..., 1].mean(1, keepdims=True) < -0.7
    u = 0.5 + mesh.positions[..., 0] / PAGE
    return replace(mesh, uvs=vec(u, (FRONT - mesh.positions[..., 2]) / PAGE + 0.5 * is_belly))


def _horn(side: int) -> Mesh:
    """A cephalic fin: a pale paddle that curls in towards the mouth, dark along its top."""
    path = spline([(1.0, -0.72, 1.2), (1.3, -0.78, 1.9), (1.3, -0.95, 2.5), (0.85, -1.35, 2.7)], 18)
    girth = np.sin(np.linspace(0.5, np.pi, 18)).clip(0)[:, None] ** 0.6
    angle = circle(14)
    section = vec(0.21 * np.cos(angle), 0.25 * np.sin(angle), 0)
    mesh = loft(path[:, None] * (side, 1, 1) + section * girth[..., None])
    return _countershaded(mesh, (0, -1, 0), 0.5)


def _eye(side: int) -> Mesh:
    """A long almond on a swelling beside the horn. Its dark iris looks up, from under the lid."""
    radii = np.array([0.7, 0.36, 0.34])
    along = np.linspace(-1, 1, 17)
    arch = 1 - along**2

    def painted(x: Array, low: Array, high: Array, layer: int, uv: tuple[float, float]) -> Mesh:
        """The shape between two curves, laid on the swelling."""
        y = np.linspace(low, high, 4)
        z = np.sqrt(1 - (x / radii[0]) ** 2 - (y / radii[1]) ** 2) * radii[2]
        return _plain(sheet(vec(x, y, z + 0.012 * layer)).with_back(), uv)

    def spot(x: float, y: float, radius: float, layer: int, uv: tuple[float, float]) -> Mesh:
        half = radius * np.sqrt(arch)
        return painted(x + radius * along, y - half, y + half, layer, uv)

    slant = 0.03 * side * along
    parts = [
        _plain(ball(14).placed(scale=radii.tolist()), DARK),
        painted(0.36 * along, slant - 0.15 * arch, slant + 0.1 * arch, 1, PALE),
        painted(0.44 * along, slant + 0.17 * arch, slant + 0.2 * arch, 1, PALE),
        spot(0, 0.015, 0.135, 2, DARK),
        spot(-0.04 * side, 0.04, 0.03, 3, PALE),
    ]
    return join(parts).placed((1.3 * side, -0.5, 1.2), (-28, 66 * side, 0))


def _features() -> list[Mesh]:
    tail = tube(vec(0, -0.7, np.linspace(-4.4, -12, 14)), np.linspace(0.15, 0.02, 14)[:, None], 5)
    fin = tube(
        spline([(0, -0.6, -3.9), (0, -0.2, -4.4), (0, 0.05, -5.1)], 5),
        np.array([[0.45], [0.36], [0.25], [0.13], [0]]),
        6,
    ).placed(scale=(0.3, 1, 1))
    around = np.linspace(0, 2 * np.pi, 17)
    mouth = vec(1.0 * np.cos(around), -0.8 + 0.17 * np.sin(around), 1.7 - 0.1 * np.cos(2 * around))
    parts = [_countershaded(tail, (0, -1, 0)), _plain(fin, DARK)]
    parts.append(_plain(tube(mouth, [[0.045]], 5), PALE))
    parts.append(_plain(ball(8).placed((0, -0.8, 1.6), scale=(1, 0.2, 0.22)), DARK))
    for side in (-1, 1):
        parts += [_horn(side), _eye(side)]
    return parts


def build() -> bytes:
    return encode([Node("Manta", {SKIN: join([_body(), *_features()])})])


def _on_wing(x: Array | float, along: Array | float) -> Array:
    """The (x, z) that lies a share of the way from the leading edge to the trailing one."""
    front, back = (np.interp(x, PLAN[:, 0], PLAN[:, k]) for k in (1, 2))
    return vec(x, front + (back - front) * along)


def _pen() -> Pen:
    scale = SIZE / PAGE
    return Pen(SIZE, SIZE // 2, (SIZE / 2, FRONT * scale), scale)


def _back() -> Array:
    pen = _pen()
    span = np.linspace(1.5, 7.3, 40)
    pen.stroke(_on_wing(span, 0.95), 0.05)
    # The pale shoulders of a reef manta, drawn out into feathers.
    ribs = _pen()
    for along, end in ((0.16, 6.6), (0.27, 5.3), (0.38, 4.2)):
        xs = np.linspace(1.75 + along, end, 200)
        widths = 0.36 * np.sin(np.linspace(0.75, 1.76, 200) ** 2)
        for point, width in zip(_on_wing(xs, along), widths, strict=True):
            pen.stroke([point], width + 0.03)
        pen.stroke(_on_wing(xs, along), 0.04)
        ribs.stroke(_on_wing(xs[8:150], along), 0.04)
        ribs.stroke(_on_wing(xs, along + 0.055), 0.045)
    pen.ink = pen.ink * (1 - ribs.ink)
    for row, along in enumerate((0.5, 0.6, 0.7)):
        for x in np.arange(2.5 + 0.19 * (row % 2), 6.9, 0.38):
            pen.stroke([_on_wing(x, along)], (0.2 - 0.035 * row) * (1.25 - x / 9))
    for x in np.arange(1.3, 7.0, 0.19):
        pen.stroke([_on_wing(x - 0.05, 0.79), _on_wing(x + 0.05, 0.95)], 0.035)
    for k in range(4):
        pen.stroke([(0, 0.55 + 0.27 * k), (0.95 - 0.12 * k, 0.15 + 0.36 * k)], 0.1 - 0.015 * k)
        pen.stroke([(0, -4.1 - 0.2 * k), (0.7 - 0.12 * k, -3.8 - 0.25 * k)], 0.05)
    return np.asarray(np.maximum(pen.ink, pen.ink[:, ::-1]))


def _belly() -> Array:
    pen = _pen()
    for k in range(5):
        gill = arc(0.95 - 0.05 * k, 1.1 - 0.4 * k, 0.75 - 0.04 * k, 235, 315)
        for index, swell in enumerate(np.sin(np.linspace(0.2, 2.95, len(gill) - 1))):
            pen.stroke(gill[index : index + 2], 0.11 * swell)
    pen.stroke([(0, 1.52), (0.6, 1.5), (0.95, 1.4)], 0.3)  # the lower lip
    # The back's dark comes round both edges, and brings a row of its spots.
    spots = _pen()
    for x in np.arange(1.2, HALF_SPAN, 0.03):
        pen.stroke(_on_wing(x, np.array([0, 0.03 + 0.5 * (x / HALF_SPAN) ** 4])), 0.1)
        pen.stroke(_on_wing(x, np.array([0.86 - x / 22, 1])), 0.1)
    for x in np.arange(1.8, 6.9, 0.42):
        spots.stroke([_on_wing(x, 0.93 - x / 40)], 0.26 - x / 50)
    pen.ink = pen.ink * (1 - spots.ink)
    rng = np.random.default_rng(2)
    for x, z, size in rng.uniform((0, -3.6, 0.08), (1.1, -1.7, 0.24), (9, 3)):
        pen.stroke([(x, z)], size)
    return np.asarray(1 - np.maximum(pen.ink, pen.ink[:, ::-1]))


def _edging() -> Array:
    """A pale line along the leading edge, by which it shows against dark water."""
    pen = _pen()
    pen.stroke(_on_wing(np.linspace(2.3, HALF_SPAN, 60), 0.01), 0.16)
    return np.asarray(np.maximum(pen.ink, pen.ink[:, ::-1]))


def _softened(ink: Array) -> Array:
    """Edges that fade over three texels stay smooth curves when they are enlarged."""
    for axis in (0, 1):
        padded = np.moveaxis(np.pad(ink, 1, "edge"), axis, 0)[:, 1:-1]
        ink = np.moveaxis(padded[:-2] + 2 * padded[1:-1] + padded[2:], 0, axis) / 4
    return ink


def markings() -> bytes:
    """Red is the pattern on its back, green the sign for water, and blue where it is white."""
    sign = _pen()
    for stroke in SIGNS["water"]:
        points = np.asarray(stroke) * (-1.08, 1.08) + (0, -1.95)
        sign.stroke(points, 0.24 if len(points) > 1 else 0.36)
    sign.stroke(arc(0, -2.0, 1.5), 0.07)
    for index, point in enumerate(arc(0, 0, 1)[:-1]):
        for step in np.linspace(0, 1, 24):
            reach = 1.66 + step * (0.16 if index % 2 else 0.42)
            sign.stroke([point * reach + vec(0, -2.0)], 0.1 - 0.08 * step)
    blank = np.zeros_like(sign.ink)
    halves = ((_back(), blank), (sign.ink, blank), (_edging(), _belly()))
    return png(np.round(vec(*(_softened(np.concatenate(it)) for it in halves)) * 11) / 11)
