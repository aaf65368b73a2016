"""The stone's cracks, pits and stains, in its uv: white, to multiply any colour."""

import numpy as np

from .arrays import Array, Random, Vector, mix, smoothstep, vec
from .glyphs import SIZE, face_pen
from .images import png
from .noise import fractal
from .pen import Pen
from .stone import HEIGHT

INK = vec(0.5, 0.47, 0.62)
STAIN = vec(0.92, 0.92, 0.95)
# Where each crack starts, its heading in degrees from +X, and its length.
CRACKS = [
    ((0.11, 1.8), -55, 0.42),
    ((-0.26, 1.17), -55, 0.36),
    ((0.28, 0.52), 215, 0.3),
    ((-0.3, 0.24), 25, 0.2),
    ((-0.14, 0), 75, 0.26),
    ((-0.15, 1.98), -100, 0.22),
    ((0.3, 1.05), 235, 0.16),
]


def _crack(pen: Pen, rng: Random, at: Vector, heading: float, reach: float) -> None:
    """A zigzag that thins as it goes, and may fork."""
    steps = max(round(reach / 0.04), 2)
    for step in range(steps):
        angle = np.radians(heading + (-1) ** step * rng.uniform(5, 42))
        end = at + vec(np.cos(angle), np.sin(angle)) * rng.uniform(0.02, 0.06)
        left = reach * (1 - step / steps)
        pen.stroke(np.array([at, end]), 0.003 + 0.016 * left)
        if left > 0.12 and rng.uniform() < 0.25:
            _crack(pen, rng, end, heading + rng.choice([-50, 50]), left * 0.45)
        at = end


def _face(seed: int) -> Array:
    rng = np.random.default_rng(seed)
    pen = face_pen()
    for at, heading, reach in CRACKS:
        _crack(pen, rng, at, heading, reach)
    for x, y in rng.uniform((-0.4, 0), (0.4, HEIGHT), (900, 2)):
        if fractal(x * 4, y * 3, seed) > 0.25 and abs(x) > 0.13:
            pen.stroke([(x, y), (x, y - rng.exponential(0.008))], 0.004)

    x = np.linspace(-0.5, 0.5, SIZE // 2)
    y = np.linspace(HEIGHT, 0, SIZE)[:, None]
    # Rain streaks hang from the top, and damp climbs from the foot.
    streaks = fractal(x * 16, y * 1.2, seed + 5, 2) * 0.3 + (y - 1.72) * 0.8
    damp = fractal(x * 6, y * 5, seed + 9, 4) * 0.3 + (0.3 - y) * 0.8 + x * x
    stained = smoothstep(0, 0.012, np.maximum(streaks, damp))
    return mix(mix(1, STAIN, stained[..., None]), INK, pen.ink[..., None])


def build() -> bytes:
    return png(np.concatenate([_face(1), _face(2)], axis=1))
