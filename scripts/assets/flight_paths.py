"""How five cranes write the logo: the paths that they fly, and when each pixel is inked.

Places are in the logo's units. Times run from 0 to 1 over the whole flight.
"""

import numpy as np

from .arrays import Array, mix, smoothstep, vec
from .images import png
from .logo import Stroke, distances, letters, near, pixels

MOMENTS = 256
"""Columns in the picture of the paths."""
REACH = 32
"""That picture holds values from -REACH to REACH."""
EXTENT = (12, 3)
"""Of the picture of the ink."""
SCALE = 100
"""Its pixels to a unit."""
SPREAD = 0.2
"""The distance from the letters' edge at which its red reaches 0 or 1."""
SPAN = 12
"""The leader flies from this far left of the dot to as far right, and as far again as `LINE`."""
LINE = 7
"""From the leader to the last crane."""
CRANES = 5
PACE = 28
"""Units of a stroke that are inked in a unit of time."""
FARTHEST = 4
"""The share of depth at which a crane is out of sight."""

Timed = tuple[Stroke, float, float]
"""A stroke, and the times at which it is begun and ended."""


def _timed(letter: list[Stroke]) -> list[Timed]:
    """A letter is begun as the middle of the line passes it."""
    middle = float(letter[0].points[:, 0].mean())
    start = (middle + SPAN + LINE / 4) / (2 * SPAN + LINE)
    strokes = []
    for stroke in letter:
        end = start + stroke.run / PACE
        strokes.append((stroke, start, end))
        start = (start + end) / 2
    return strokes


def _flight(rank: float, times: Array) -> Array:
    """From left to right on a long wave: x, y and a share of depth. The leader's `rank` is 0."""
    x = mix(-SPAN, SPAN + LINE, times) - LINE * rank
    y = 0.5 * np.sin(0.55 * x) + 0.9 * rank - 0.5
    out_of_sight = smoothstep(0.46, 0.5, np.abs(times - 0.5))
    return vec(x, y, mix(1, FARTHEST, out_of_sight))


def paths() -> bytes:
    """Three rows a path: x, y and depth. Red is a value's high byte, and green its low one."""
    times = np.linspace(0, 1, MOMENTS)
    flights = [_flight(rank, times) for rank in np.linspace(0, 1, CRANES)]
    rows = np.concatenate([flight.T for flight in flights])
    high, low = np.divmod(((rows / REACH + 1) / 2 * 65535).round(), 256)
    return png(vec(high, low, 0) / 255)


def ink() -> bytes:
    """Red is the depth inside the letters, with the edge at a half. Green is when it is inked."""
    p = pixels(EXTENT[0] * SCALE, EXTENT[1] * SCALE, SCALE)
    when = np.ones(p.shape[:-1])
    for letter in letters():
        for stroke, start, end in _timed(letter):
            close = near(stroke, p)
            away, share = stroke.measure(p[close])
            # Beside a stroke the time rises steeply, so that ink does not run into the next.
            inked = mix(start, end, share) + 4 * (away - 0.03).clip(0)
            when[close] = np.minimum(when[close], inked)
    return png(vec(0.5 - distances(p) / (2 * SPREAD), when, 0))
