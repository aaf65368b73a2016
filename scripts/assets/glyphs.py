"""The stone's inscription, white on black, in the stone's uv."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, vec
from .images import png
from .pen import Pen, arc
from .stone import EYE, HEIGHT

SIZE = 1024
BOLD = 0.019
FINE = 0.007

_ALONG = np.linspace(-1, 1, 33)
_WAVE = vec(_ALONG, 0.24 * np.sin(_ALONG * 1.5 * np.pi))
_TURNS = np.linspace(0, 1, 80)

# An invented script. Each sign is a list of strokes within -1..1.
SIGNS: dict[str, list[ArrayLike]] = {
    "dawn": [
        arc(0, -0.25, 0.72, 0, 180),
        [(-1.1, -0.25), (1.1, -0.25)],
        [(-0.5, -0.8), (0.5, -0.8)],
        [(0, 0.95)],
    ],
    "water": [_WAVE + vec(0, 0.5), _WAVE + vec(0, -0.15), [(0, -0.9)]],
    "seed": [
        [(0, 1), (0.8, 0), (0, -1), (-0.8, 0), (0, 1)],
        [(0, 0)],
        [(-0.95, 0.8)],
        [(0.95, -0.8)],
    ],
    "tree": [
        arc(0, 0.9, 0.85, 180, 360),
        [(0, 0.9), (0, -0.9)],
        [(-0.7, -0.9), (0, -0.4), (0.7, -0.9)],
    ],
    "wind": [vec(np.cos(_TURNS * 10), np.sin(_TURNS * 10)) * (0.1 + 0.9 * _TURNS)[:, None]],
    "moon": [arc(0, 0, 0.85, 50, 310), arc(0.55, 0, 0.25)],
    "gate": [
        [(-0.7, -0.9), *arc(0, 0.2, 0.7, 180, 0), (0.7, -0.9)],
        [(0, -0.9), (0, -0.35)],
        [(0, 0.2)],
    ],
}


def face_pen() -> Pen:
    """Draws on one face of the stone, in the stone's own x and y."""
    return Pen(SIZE // 2, SIZE, (SIZE / 4, SIZE), SIZE / HEIGHT)


def _sunburst(pen: Pen) -> None:
    pen.stroke(arc(*EYE, 0.118), BOLD * 0.8)
    pen.stroke(arc(*EYE, 0.16, -62, 242), FINE)
    for index, angle in enumerate(np.radians(np.linspace(30, 150, 9))):
        ray = vec(np.cos(angle), np.sin(angle))
        reach = 0.2 if index % 2 else 0.185 + 0.07 * np.sin(angle) ** 4
        pen.stroke([EYE + ray * 0.18, EYE + ray * reach], FINE * 1.3)


def _borders(pen: Pen) -> None:
    for side in (1, -1):
        rail = [(0.075, 1.439), (0.14, 1.38), (0.14, 0.98), (0.165, 0.95), (0.165, 0.3)]
        pen.stroke(np.multiply(rail, (side, 1)), FINE)
        pen.stroke(arc(0.165 * side, 0.278, 0.02), FINE)
        for y in np.arange(0.42, 0.9, 0.06) + 0.015 * side:
            pen.stroke([(0.195 * side, y), (0.215 * side, y)], FINE)
        for y in np.arange(1.02, 1.38, 0.045):
            chevron = [(0.168, y + 0.018), (0.188, y), (0.208, y + 0.018)]
            pen.stroke(np.multiply(chevron, (side, 1)), FINE * 0.8)
    for y in (0.2, 0.11):
        pen.stroke([(-0.5, y), (0.5, y)], FINE)
    teeth = np.arange(-6, 7)
    pen.stroke(vec(teeth * 0.04, 0.135 + 0.04 * (teeth % 2)), FINE)


def _face(words: list[str]) -> Array:
    pen = face_pen()
    _sunburst(pen)
    _borders(pen)
    for row, word in enumerate(words):
        for stroke in SIGNS[word]:
            points = np.asarray(stroke) * 0.076 + vec(0, 1.27 - 0.222 * row)
            pen.stroke(points, BOLD if len(points) > 1 else BOLD * 1.6)
    return pen.ink


def _inscription() -> Array:
    front = _face(["dawn", "water", "seed", "tree", "wind"])
    back = _face(["moon", "gate", "wind", "water", "seed"])
    return np.concatenate([front, back], axis=1)


def build() -> bytes:
    return png(_inscription())
