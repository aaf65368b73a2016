"""A mountain with sharp ridges, for light to break on."""

import numpy as np

from .arrays import polar, smoothstep, vec
from .mesh import Mesh, circle, loft
from .noise import noise


def mountain(seed: int, rings: int, spokes: int) -> Mesh:
    """Height 1 and radius 2.4: a hollow-sided cone, carved by folded noise."""
    out = np.linspace(1, 0, rings)[:, None] ** 1.5
    angles = circle(spokes)
    grid = polar(angles, 2.4 * out)
    x, z = grid[..., 0], grid[..., 2]
    # Noise that depends mostly on the bearing makes spurs that run downhill.
    wander = angles + 0.3 * noise(x * 2.2, z * 2.2, seed)
    spurs = abs(noise(np.sin(wander) * 1.3, np.cos(wander) * 1.3, seed + 1))
    crags = sum(abs(noise(x * k, z * k, seed + k)) / k for k in (2, 5))
    cone = (1 - out * (1 + 0.7 * spurs)).clip(0) ** 2.1
    rough = (0.17 - crags) * 0.36 * smoothstep(0, 0.14, out) * smoothstep(1, 0.5, out)
    return loft(grid + vec(0, cone + rough, 0))
