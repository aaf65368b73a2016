"""Draws smooth lines of even width."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, Vector, length, vec


class Pen:
    """Inks a canvas with strokes given in units of `scale` pixels, y up."""

    def __init__(self, width: int, height: int, origin: Vector, scale: float) -> None:
        self.ink = np.zeros((height, width))
        self.origin = np.asarray(origin)
        self.scale = scale

    def stroke(self, points: ArrayLike, width: float) -> None:
        """A line with round ends through `points`; one point makes a dot."""
        pixels = self.origin + np.asarray(points) * [self.scale, -self.scale]
        radius = width * self.scale / 2
        ends = pixels[1:] if len(pixels) > 1 else pixels
        for a, b in zip(pixels, ends, strict=False):
            limit = self.ink.shape[::-1]
            x0, y0 = np.clip(np.minimum(a, b) - radius - 2, 0, limit).astype(int)
            x1, y1 = np.clip(np.maximum(a, b) + radius + 2, 0, limit).astype(int)
            offset = vec(np.arange(x0, x1), np.arange(y0, y1)[:, None]) + 0.5 - a
            along = (offset @ (b - a) / max((b - a) @ (b - a), 1e-9)).clip(0, 1)
            distance = length(offset - along[..., None] * (b - a))
            patch = self.ink[y0:y1, x0:x1]
            np.maximum(patch, (radius + 0.5 - distance).clip(0, 1), out=patch)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Array:
    """Points on a circle, in degrees anticlockwise from +X."""
    angle = np.radians(np.linspace(start, end, 49))
    return vec(x + radius * np.cos(angle), y + radius * np.sin(angle))
