"""A 2 x 2 sheet of leaves, tips up: pale, with darker veins and rims, to be tinted."""

import numpy as np
from PIL import Image, ImageDraw

from .arrays import Array, spline, vec
from .images import png
from .pen import Pen

CELL = 128
OVERSAMPLE = 4


def _right_halves() -> list[Array]:
    """Each leaf's right edge from stalk to tip, within -1..1."""
    t = np.linspace(0, 1, 120)
    beech = vec(0.5 * np.sin(np.pi * t**0.8) ** 1.2, 1.55 * t - 0.65)
    oak = vec(beech[::-1, 0] * (0.85 + 0.25 * np.cos(t * 25)), beech[:, 1])
    lime = [
        (0, -0.5),
        (0.35, -0.62),
        (0.64, -0.25),
        (0.5, 0.25),
        (0.14, 0.62),
        (0, 0.9),
    ]
    maple = [
        (0, -0.5),
        (0.55, -0.55),
        (0.42, -0.25),
        (0.82, 0.3),
        (0.28, 0.2),
        (0, 0.9),
    ]
    return [beech, oak, spline(lime, 120), spline(maple, 120)]


def _sprite(right: Array) -> Array:
    size = CELL * OVERSAMPLE
    outline = np.concatenate([right, right[::-1] * (-1, 1)])
    shape = Image.new("L", (size, size))
    pixels = (outline * (1, -1) + 1) * size / 2
    ImageDraw.Draw(shape).polygon(pixels.ravel().tolist(), fill=255)
    rim, veins = (Pen(CELL, CELL, (CELL / 2, CELL / 2), CELL / 2) for _ in range(2))
    rim.stroke(outline, 0.05)
    rim.stroke([(0.05, -0.9), (0, -0.6), (0, 0.6)], 0.05)
    for y in (-0.45, -0.15, 0.15):
        veins.stroke([(-0.3, y + 0.25), (0, y), (0.3, y + 0.25)], 0.03)
    alpha = np.maximum(np.asarray(shape.reduce(OVERSAMPLE)) / 255, rim.ink)
    half = np.where(np.arange(CELL) < CELL / 2, 1, 0.9)
    grey = half * (1 - 0.22 * veins.ink) * (1 - 0.32 * np.maximum(rim.ink, 1 - alpha))
    return vec(grey, grey, grey, alpha)


def build() -> bytes:
    sprites = [_sprite(right) for right in _right_halves()]
    return png(np.vstack([np.hstack(sprites[:2]), np.hstack(sprites[2:])]))
