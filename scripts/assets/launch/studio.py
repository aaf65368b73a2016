"""A dark studio with tall, warm strip lights, which draw long highlights on glass and metal."""

import numpy as np

from ..arrays import smoothstep
from ..images import hdr

WIDTH = 384
WARMTH = (1, 0.74, 0.54)

# Degrees to the right of -Z and above the horizon, half the width and the height, and radiance.
LIGHTS = [
    (-100, 12, 15, 44, 5.5),
    (108, 12, 9, 44, 5.5),
    (-62, 20, 7, 34, 3.0),
    (56, 20, 7, 34, 4.0),
    (166, 2, 14, 30, 1.8),
]


def build() -> bytes:
    bearing = (np.arange(WIDTH) + 0.5) * 360 / WIDTH - 180
    elevation = 90 - (np.arange(WIDTH // 2)[:, None] + 0.5) * 360 / WIDTH
    room = 0.02 + 0.06 * smoothstep(-20, 40, elevation) + 0.6 * smoothstep(45, 70, elevation)
    room = room + np.zeros_like(bearing)
    for centre, height, half_width, half_height, radiance in LIGHTS:
        # One edge is sharp, and the light falls away towards the other.
        share = (bearing - centre) / half_width
        across = smoothstep(-1, 1, share) ** 2 * smoothstep(1.2, 1, share)
        room += radiance * across * smoothstep(8, -8, abs(elevation - height) - half_height)
    return hdr(room[..., None] * WARMTH)
