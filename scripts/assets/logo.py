"""The word SEGUE, drawn like the stone's signs. Its G holds a dot, as an eye does."""

import numpy as np

from .arrays import Array, length, vec
from .images import png
from .pen import arc

WIDTH, HEIGHT = 1920, 1080
SCALE = 140
"""Pixels to a unit. A letter is two units high, and the dot is the origin."""
WEIGHT = 0.17
"""Half a stroke's width."""
DOT = 0.24
"""The dot's radius."""
OPEN = 0.12
"""The grey of `order` on the letters' edge."""


def _bar(p: Array, left: float, right: float, y: float, half: float = WEIGHT) -> Array:
    """The distance to a box, measured so that its corners stay sharp as it swells."""
    across = np.maximum(left - p[..., 0], p[..., 0] - right)
    return np.asarray(np.maximum(across, abs(p[..., 1] - y) - half))


def _bow(p: Array, x: float, y: float, radius: float, start: int, end: int) -> Array:
    """The distance to a stroke along `arc`, cut square at both ends."""
    offset = p - vec(x, y)
    first, last = arc(0, 0, 1, start, end)[[0, -1]]
    before = offset @ vec(first[1], -first[0])
    after = offset @ vec(-last[1], last[0])
    cut = (np.minimum if end - start > 180 else np.maximum)(before, after)
    return np.asarray(np.maximum(abs(length(offset) - radius) - WEIGHT, cut))


def _pixels() -> Array:
    x = np.arange(WIDTH) + 0.5
    y = np.arange(HEIGHT)[:, None] + 0.5
    return vec(x - WIDTH / 2, HEIGHT / 2 - y) / SCALE


def distances(p: Array) -> tuple[Array, Array]:
    """From each point to the letters, and to the dot."""
    top = 1 - WEIGHT
    turn = top / 2
    s = -4.55
    u = 2.55
    strokes = [
        _bar(p, s - 0.31, s + 0.6, top),
        _bow(p, s - 0.3, turn, turn, 90, 270),
        _bar(p, s - 0.31, s + 0.11, 0),
        _bow(p, s + 0.1, -turn, turn, -90, 90),
        _bar(p, s - 0.8, s + 0.11, -top),
        _bow(p, 0, 0, 0.9, 45, 361),
        _bar(p, 0.46, 0.9 + WEIGHT, 0.02),
        _bow(p, u, -0.2, 0.66, 180, 360),
    ]
    for stem in (u - 0.66, u + 0.66):
        strokes.append(_bar(p, stem - WEIGHT, stem + WEIGHT, 0.39, 0.61))
    for e in (-3.15, 4.12):
        strokes += [
            _bar(p, e, e + 2 * WEIGHT, 0, 1),
            _bar(p, e, e + 1.45, top),
            _bar(p, e, e + 1.2, 0),
            _bar(p, e, e + 1.45, -top),
        ]
    return np.min(strokes, axis=0), length(p) - DOT


def build() -> bytes:
    """White, with the word in alpha."""
    cover = 0.5 - SCALE * np.minimum(*distances(_pixels()))
    return png(vec(1, 1, 1, cover))


def order() -> bytes:
    """A map for `mix`: the letters open, and then the dot swells to fill the G."""
    letters, dot = distances(_pixels())
    greys = np.minimum(
        np.interp(letters, [-WEIGHT, 0, 0.08], [0, OPEN, 1]),
        np.interp(dot, [-DOT, 0, 0.04, 1.1], [0, OPEN, 0.55, 1]),
    )
    return png(greys)
