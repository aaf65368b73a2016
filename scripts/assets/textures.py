"""A small texture that tiles."""

import numpy as np

from .images import png
from .noise import tiling

SIZE = 256


def clouds() -> bytes:
    """Grey noise with every value equally common, so a dissolve keeps its pace."""
    field = tiling(SIZE, 3, 2.2, seed=1)
    rank = np.argsort(np.argsort(field, axis=None)).reshape(field.shape)
    return png(rank / (field.size - 1))
