"""Small textures that tile."""

import numpy as np

from .arrays import unit, vec
from .images import png
from .noise import tiling

SIZE = 256


def clouds() -> bytes:
    """Grey noise with every value equally common, so a dissolve keeps its pace."""
    field = tiling(SIZE, 3, 2.2, seed=1)
    rank = np.argsort(np.argsort(field, axis=None)).reshape(field.shape)
    return png(rank / (field.size - 1))


def water_normal() -> bytes:
    """A tangent-space normal map of a light chop, green up."""
    height = tiling(SIZE, 6, 4.5, seed=2)
    down, right = (np.roll(height, -1, k) - np.roll(height, 1, k) for k in (0, 1))
    return png(unit(vec(-right, down, 1.6)) * 0.5 + 0.5)
