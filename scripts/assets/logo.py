"""The word SEGUE, in strokes of a brush. Its G holds a dot, as an eye does."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, length, spline, vec
from .images import png
from .pen import arc

WIDTH, HEIGHT = 1920, 1080
SCALE = 140
"""Pixels to a unit. A letter is two units high, and the dot is the origin."""
WEIGHT = 0.2
"""Half a stroke's width, where the brush is pressed hardest."""
DOT = 0.24
"""The dot's radius."""
OPEN = 0.12
"""The grey of `order` on the letters' edge."""


def _stroke(points: ArrayLike, pressures: ArrayLike) -> Array:
    """Rows of x, y and half the width. The pressures are spread evenly along it."""
    path = spline(points, 64)
    return vec(*path.T, WEIGHT * spline(np.reshape(pressures, (-1, 1)), 64)[:, 0])


def _letter_e(x: float) -> list[Array]:
    flick = (0.4, 0.72, 0.62, 0.08)
    return [
        _stroke([(x + 0.06, 0.93), (x + 0.02, 0), (x - 0.06, -0.88)], (0.7, 1, 0.85, 0.6)),
        _stroke([(x - 0.16, 0.84), (x + 0.6, 0.9), (x + 1.4, 1.02)], flick),
        _stroke([(x, -0.02), (x + 0.55, 0.02), (x + 1.15, 0.1)], flick),
        _stroke([(x - 0.08, -0.9), (x + 0.7, -0.9), (x + 1.5, -0.76)], flick),
    ]


def letters() -> list[list[Array]]:
    """Each letter's strokes, in the order in which they are written."""
    s = [(-3.95, 0.78), (-4.5, 0.95), (-5.02, 0.68), (-4.92, 0.2), (-4.25, -0.14)]
    s += [(-4.05, -0.6), (-4.6, -0.94), (-5.45, -0.7)]
    u = [(1.9, 0.97), (1.85, 0.3), (1.88, -0.4), (2.3, -0.9), (2.88, -0.66), (3.14, -0.1)]
    return [
        [_stroke(s, (0.3, 0.5, 0.8, 1, 1, 0.85, 0.55, 0.06))],
        _letter_e(-3.05),
        [
            _stroke(arc(0, 0, 0.92, 42, 358), (0.12, 0.6, 1, 1.05, 0.75, 0.5, 0.6)),
            _stroke([(0.44, -0.08), (0.85, -0.03), (1.3, 0.06)], (0.15, 0.65, 0.6, 0.1)),
        ],
        [
            _stroke(u, (0.6, 1, 1, 0.8, 0.45, 0.15)),
            _stroke([(3.2, 0.97), (3.17, 0), (3.3, -1)], (0.6, 0.95, 0.8, 0.1)),
        ],
        _letter_e(4.15),
    ]


def _pixels() -> Array:
    x = np.arange(WIDTH) + 0.5
    y = np.arange(HEIGHT)[:, None] + 0.5
    return vec(x - WIDTH / 2, HEIGHT / 2 - y) / SCALE


def distances(p: Array) -> tuple[Array, Array]:
    """From each point to the letters, and to the dot."""
    nearest = np.full(p.shape[:-1], 2 * WEIGHT)
    for stroke in (stroke for letter in letters() for stroke in letter):
        low, high = stroke[:, :2].min(axis=0), stroke[:, :2].max(axis=0)
        near = ((p > low - 3 * WEIGHT) & (p < high + 3 * WEIGHT)).all(axis=-1)
        places = p[near]
        dabs = [length(places - dab[:2]) - dab[2] for dab in spline(stroke, 256)]
        nearest[near] = np.minimum(nearest[near], np.min(dabs, axis=0))
    return nearest, length(p) - DOT


def build() -> bytes:
    """White, with the word in alpha."""
    cover = 0.5 - SCALE * np.minimum(*distances(_pixels()))
    return png(vec(1, 1, 1, cover))


def order() -> bytes:
    """A map for `mix`: the letters open, and then the dot swells to fill the G."""
    word, dot = distances(_pixels())
    greys = np.minimum(
        np.interp(word, [-WEIGHT, 0, 0.08], [0, OPEN, 1]),
        np.interp(dot, [-DOT, 0, 0.04, 1.1], [0, OPEN, 0.55, 1]),
    )
    return png(greys)
