"""The order in which the giant's storm unwinds: tapered strokes that spiral out of its eye."""

import numpy as np

from .arrays import TAU, smoothstep
from .images import png
from .noise import noise

WIDTH, HEIGHT = 544, 306
EYE = (0.5, 0.5)
STROKES = 9
WINDING = 3.2
"""How tightly the strokes coil: about as the storm's own bands do."""
PUPIL = 0.17
"""Within this share of the height, all turns at once, so that no edge crosses the traveller."""


def build() -> bytes:
    """Each stroke is darkest along its middle, so it grows as a point that widens."""
    x, y = np.meshgrid(np.arange(WIDTH) - EYE[0] * WIDTH, np.arange(HEIGHT) - EYE[1] * HEIGHT)
    radius = np.hypot(x, y) / HEIGHT
    angle = np.arctan2(y, x) + WINDING * np.log(radius + 0.02)
    lane = STROKES * (angle + 0.13 * np.sin(4 * angle)) / TAU
    lead = np.random.default_rng(6).uniform(0.55, 1, STROKES)[np.floor(lane).astype(int) % STROKES]
    ridge = 1 - abs(2 * (lane % 1) - 1)
    strokes = 0.92 - 0.85 * lead * ridge + 0.07 * noise(x / 90, y / 90, 6)
    outwards = (radius - PUPIL).clip(0) / (radius.max() - PUPIL)
    return png(0.1 + 0.4 * strokes * smoothstep(0, 0.12, outwards) + 0.5 * outwards)
