"""How cranes write the logo: the paths that they fly, and when each pixel is inked.

Places are in the logo's units. Times run from 0 to 1 over the whole flight.
"""

from itertools import chain

import numpy as np

from .arrays import Array, mix, smoothstep, unit, vec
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
FIRST, STAGGER = 0.24, 0.045
"""When the first letter is begun, and how much later each of the others is."""
ARRIVAL, DEPARTURE = (-260, 170), (170, 260)
"""How a crane's path bends away from its stroke: back to the upper left, on to the upper right."""
PACE = 13
"""Units of a stroke that are inked in a unit of time."""
FARTHEST = 4
"""The share of depth at which a crane is out of sight."""

Timed = tuple[Stroke, float, float]
"""A stroke, and the times at which it is begun and ended."""


def _timed() -> list[list[Timed]]:
    """Each letter is begun a little after the one before, and its bar grows as its crane passes."""
    word = []
    for count, letter in enumerate(letters()):
        start = FIRST + STAGGER * count
        strokes = []
        for stroke in letter:
            end = start + stroke.run / PACE
            strokes.append((stroke, start, end))
            start += 0.7 * (end - start)
        word.append(strokes)
    return word


def _flight(timed: Timed, times: Array) -> Array:
    """It swoops on to a stroke, follows it, and climbs away: x, y and a share of depth."""
    stroke, start, end = timed
    moments = np.linspace(start, end, len(stroke.points))
    place = vec(*(np.interp(times, moments, axis) for axis in stroke.points.T))
    velocity = PACE * unit(np.gradient(stroke.points, axis=0))
    early, late = (start - times).clip(0)[:, None], (times - end).clip(0)[:, None]
    place += early * (early * ARRIVAL - velocity[0]) + late * (late * DEPARTURE + velocity[-1])
    out_of_sight = smoothstep(0.2, 0.24, (early + late)[:, 0])
    return vec(*place.clip(-REACH, REACH).T, mix(1, FARTHEST, out_of_sight))


def paths() -> bytes:
    """Three rows a letter: x, y and depth. Red is a value's high byte, and green its low one."""
    times = np.linspace(0, 1, MOMENTS)
    flights = [_flight(letter[0], times) for letter in _timed()]
    rows = np.concatenate([flight.T for flight in flights])
    high, low = np.divmod(((rows / REACH + 1) / 2 * 65535).round(), 256)
    return png(vec(high, low, 0) / 255)


def ink() -> bytes:
    """Red is the depth inside the letters, with the edge at a half. Green is when it is inked."""
    p = pixels(EXTENT[0] * SCALE, EXTENT[1] * SCALE, SCALE)
    when = np.ones(p.shape[:-1])
    for stroke, start, end in chain(*_timed()):
        close = near(stroke, p)
        away, share = stroke.measure(p[close])
        # Beside a stroke the time rises steeply, so that ink does not run into the next.
        inked = mix(start, end, share) + 8 * (away - 0.05).clip(0)
        when[close] = np.minimum(when[close], inked)
    return png(vec(0.5 - distances(p) / (2 * SPREAD), when, 0))
