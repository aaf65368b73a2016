"""The head of a fallen statue, asleep, about 2 high and facing +Z, and the lines carved in it."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from .arrays import TAU, Array, polar, smoothstep, spline, vec
from .images import png
from .mesh import Mesh, join, sheet
from .pen import Pen, arc

SIZE = 1024
PAGE = 2.6
"""The carving covers a square of this side, seen from the front."""
MIDDLE = 0.2

# Upwards from the chin: the radius, and y.
SKULL = [(0, -1), (0.3, -0.95), (0.54, -0.72), (0.68, -0.35), (0.73, 0.1), (0.73, 0.5)]
CROWN = [(0.7, 0.5), (0.8, 0.5), (0.81, 0.56), (0.83, 0.8), (0.85, 0.86), (0.72, 0.88)]
CROWN += [(0.62, 1.12), (0.36, 1.3), (0, 1.36)]
EYE = (0.0, 0.69)
"""The middle of the stone's eye, which is carved on its crown."""


def _bump(x: ArrayLike, width: ArrayLike) -> Array:
    return np.asarray(np.exp(-(np.divide(x, width) ** 2)))


def _brow(x: Array) -> Array:
    return np.asarray(0.17 + 0.14 * np.sin(np.clip(x / 0.62, 0, 1) ** 0.7 * 2.6))


def _smile(x: Array) -> Array:
    return np.asarray(-0.545 + 0.5 * x * x - 0.014 * _bump(x, 0.05))


def _relief(x: Array, y: Array) -> Array:
    """How far the features stand out from the skull, for x of 0 or more."""
    under_brow = smoothstep(0.03, -0.13, y - _brow(x)) * smoothstep(-0.2, 0.1, y)
    socket = -0.06 * under_brow * smoothstep(0.03, 0.14, x) * smoothstep(0.68, 0.5, x)
    lid = 0.085 * _bump(x - 0.32, 0.17) * _bump(y - 0.07, 0.09)
    down = smoothstep(0.35, -0.3, y)
    nose = 0.2 * down * _bump(x, 0.06 + 0.04 * down) * smoothstep(-0.37, -0.27, y)
    nostril = 0.085 * _bump(x - 0.115, 0.055) * _bump(y + 0.28, 0.06)
    apart = y - _smile(x)
    lips = 0.075 * _bump(apart - 0.045, 0.04) + 0.085 * _bump(apart + 0.065, 0.05)
    muzzle = 0.07 * _bump(x, 0.3) * _bump(y + 0.55, 0.2) + lips * _bump(x, 0.22)
    chin = 0.17 * _bump(x, 0.27) * _bump(y + 0.87, 0.14)
    cheek = 0.05 * _bump(x - 0.38, 0.2) * _bump(y + 0.25, 0.22)
    return np.asarray(socket + lid + nose + nostril + muzzle + chin + cheek)


def _ear(side: int) -> Mesh:
    """A shell with a rolled rim round a hollow, narrowing to the lobe."""
    around = side * np.linspace(0, TAU, 17)
    size, out = np.array(
        [(0.9, -0.14), (1, 0.03), (0.86, 0.08), (0.66, 0.02), (0.45, 0.04), (0, -0.03)]
    ).T
    back = size[:, None] * np.cos(around) * (0.125 + 0.04 * np.sin(around))
    up = size[:, None] * np.sin(around) * 0.27
    x = 0.74 + out[:, None] + 0.55 * back + 0.14 * up
    return sheet(vec(side * x, up, 0.05 - back)).with_back()


def head() -> Mesh:
    outline = spline(SKULL, 200)
    y = np.concatenate([[-1, -0.985], np.linspace(-0.96, 0.36, 45), [0.43, 0.5]])
    radius = np.interp(y, outline[:, 1], outline[:, 0])
    even = np.linspace(-1, 1, 47)
    angle = 1.15 * even + (np.pi - 1.15) * even**7
    grid = polar(angle, radius[:, None], y[:, None])
    grid[..., 2] += _relief(np.abs(grid[..., 0]), grid[..., 1]) * smoothstep(0, 0.4, np.cos(angle))
    rim, level = np.array(CROWN).T[..., None]
    ears = [_ear(side) for side in (-1, 1)]
    mesh = join([sheet(grid), sheet(polar(np.linspace(0, TAU, 29), rim, level), 40), *ears])
    x, y = mesh.positions[..., 0], mesh.positions[..., 1]
    return replace(mesh, uvs=vec(0.5 + x / PAGE, 0.5 - (y - MIDDLE) / PAGE))


def _tapered(pen: Pen, points: Array, width: float) -> None:
    swell = np.sin(np.linspace(0.25, np.pi - 0.25, len(points) - 1))
    for index, share in enumerate(swell):
        pen.stroke(points[index : index + 2], width * share)


def _draw_face(pen: Pen) -> None:
    x = np.linspace(0.06, 0.62, 30)
    _tapered(pen, vec(x, _brow(x) + 0.01), 0.012)
    _tapered(pen, spline([(0.14, 0.04), (0.25, -0.01), (0.4, 0), (0.55, 0.09)], 24), 0.032)
    _tapered(pen, spline([(0.14, 0.07), (0.25, 0.15), (0.4, 0.17), (0.54, 0.11)], 24), 0.01)
    _tapered(pen, spline([(0.2, -0.05), (0.33, -0.08), (0.48, -0.03)], 16), 0.007)
    _tapered(pen, spline([(0.13, -0.2), (0.175, -0.28), (0.12, -0.335), (0.03, -0.345)], 16), 0.016)
    x = np.linspace(-0.29, 0.29, 41)
    bow = np.abs(np.cos(x / 0.29 * np.pi / 2))
    _tapered(pen, vec(x, _smile(x)), 0.024)
    pen.stroke(vec(x, _smile(x) + 0.085 * bow - 0.02 * _bump(x, 0.04)), 0.007)
    pen.stroke(vec(x, _smile(x) - 0.125 * bow**0.8), 0.008)
    # The stone's two rails run down from the eye.
    pen.stroke([(0.05, 0.5), (0.1, 0.44), (0.1, 0.36), (0, 0.27)], 0.01)


def _draw_crown(pen: Pen) -> None:
    for y in (0.53, 0.58, 0.79, 0.83):
        pen.stroke([(0.2, y), (0.9, y)], 0.009)
    for radius, width in ((0.16, 0.012), (0.115, 0.026)):
        pen.stroke(arc(*EYE, radius), width)
    pen.stroke([EYE], 0.1)
    for angle in np.radians(np.linspace(30, 90, 5)):
        ray = vec(np.cos(angle), np.sin(angle))
        pen.stroke([EYE + 0.2 * ray, EYE + 0.27 * ray], 0.014)
    turns = np.linspace(0, 1, 40)
    curl = vec(np.cos(turns * 12), np.sin(turns * 12)) * turns[:, None]
    for angle in np.arange(0.36, 1.5, 0.24):
        pen.stroke(curl * (0.085 * np.cos(angle), 0.085) + (0.82 * np.sin(angle), 0.685), 0.012)
    for angle in np.arange(0.4, 1.5, 0.2):
        pen.stroke(spline(CROWN[5:], 12)[:-2] * (np.sin(angle), 1), 0.009)


def _draw_age(pen: Pen) -> None:
    """Cracks and barnacles."""
    rng = np.random.default_rng(3)
    for crack in (
        (-0.3, 0.5, -0.42, 0.2),
        (-0.4, -0.02, -0.3, -0.45),
        (-0.36, -0.25, -0.62, -0.4),
        (0.5, -0.25, 0.25, -0.9),
        (0.22, 0.5, 0.3, 0.33),
    ):
        _tapered(pen, np.linspace(crack[:2], crack[2:], 10) + rng.normal(0, 0.011, (10, 2)), 0.011)
    for centre in ((0.5, -0.3), (-0.5, 0.38), (-0.25, -0.78)):
        for x, y in rng.normal(centre, 0.06, (11, 2)):
            pen.stroke(arc(x, y, rng.uniform(0.006, 0.018)), 0.005)


def _open_eyes() -> Array:
    """The whites and irises, fading from 1 at the lower lid to a half at the upper one."""
    x, y = np.meshgrid(*2 * [np.linspace(-PAGE / 2, PAGE / 2, SIZE)])
    x, y = np.abs(x), MIDDLE - y
    lower = np.interp(x, *spline([(0.14, 0.05), (0.25, 0.005), (0.4, 0.015), (0.55, 0.1)], 24).T)
    upper = np.interp(x, *spline([(0.14, 0.05), (0.25, 0.14), (0.4, 0.16), (0.55, 0.1)], 24).T)
    share = (y - lower) / np.maximum(upper - lower, 1e-4)
    from_pupil = np.hypot(x - 0.32, y - 0.09)
    is_clear = smoothstep(0.003, 0.008, abs(from_pupil - 0.08)) * smoothstep(
        0.04, 0.046, from_pupil
    )
    inside = smoothstep(0, 0.005, np.minimum(y - lower, upper - y))
    return np.asarray((1 - 0.5 * share.clip(0, 1)) * inside * is_clear)


def _pen() -> Pen:
    scale = SIZE / PAGE
    return Pen(SIZE, SIZE, (SIZE / 2, SIZE / 2 + MIDDLE * scale), scale)


def carving() -> bytes:
    """Red is where a line is cut, and green is its eyes when they open."""
    pen = _pen()
    _draw_face(pen)
    _draw_crown(pen)
    pen.ink = np.maximum(pen.ink, pen.ink[:, ::-1])
    _draw_age(pen)
    return png(vec(np.round(pen.ink * 5) / 5, _open_eyes(), 0))
