"""How birds write the logo: the paths that they fly, and when each pixel is inked.

Places are in the logo's units. Times run from 0 to 1 over the whole flight.
"""

import numpy as np

from .arrays import Array, length, mix, smoothstep, unit, vec
from .images import png
from .logo import DOT, WEIGHT, distances, letters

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
DOT_TIME = 0.62
APPROACH = 0.15
"""The time that a bird takes to reach its stroke."""
FARTHEST = 4
"""The share of depth at which it comes into sight, and leaves it."""

Stroke = tuple[Array, float, float]
"""Points, and the times at which the first and the last are inked."""


def _strokes() -> list[Stroke]:
    """The letters overlap in time, and a long stroke takes longer."""
    strokes = []
    for number, letter in enumerate(letters()):
        for order, stroke in enumerate(letter):
            points = stroke[:, :2]
            start = 0.16 + 0.07 * number + 0.03 * order
            run = float(length(np.diff(points, axis=0)).sum())
            strokes.append((points, start, start + 0.03 + 0.02 * run))
    return strokes


def _along(stroke: Stroke, times: Array) -> Array:
    """Where the pen is, at an even pace."""
    points, start, end = stroke
    run = np.append(0, np.cumsum(length(np.diff(points, axis=0))))
    keys = mix(start, end, run / run[-1])
    return vec(*(np.interp(times, keys, axis) for axis in points.T))


def _swoop(start: Array, pull: Array, end: Array, far_pull: Array, share: Array) -> Array:
    """A cubic Bézier curve."""
    t = share.clip(0, 1)[:, None]
    near = (1 - t) * start + 3 * t * (start + pull)
    far = t * end + 3 * (1 - t) * (end + far_pull)
    return np.asarray((1 - t) ** 2 * near + t**2 * far)


def _flight(stroke: Stroke, rank: float, times: Array) -> Array:
    """Up from the lake, along the stroke, and away over the word: x, y and a share of depth."""
    points, start, end = stroke
    back = unit(points[0] - points[1])
    onward = unit(points[-1] - points[-2])
    early = (start - times) / APPROACH
    late = ((times - end) / (1 - end)).clip(0)
    roost = vec(points[0, 0] * 1.5, -2.6 + np.sin(40 * rank) / 2)
    coming = _swoop(points[0], back, roost, vec(0, 1), early)
    goal = vec(19 * rank - 9, 1.6 + 0.9 * np.sin(40 * rank))
    going = _swoop(points[-1], onward / 2 + vec(0, 4), goal, vec(-goal[0] / 5, 0.5), late**0.65)
    place = np.where((times < start)[:, None], coming, _along(stroke, times))
    place = np.where((times > end)[:, None], going, place)
    away = smoothstep(0.2, 1, early) + late**1.5
    return vec(*place.T, mix(1, FARTHEST, away))


def paths() -> bytes:
    """Three rows a path: x, y and depth. Red is a value's high byte, and green its low one."""
    times = np.linspace(0, 1, MOMENTS)
    strokes = _strokes()
    flights = [_flight(stroke, k / len(strokes), times) for k, stroke in enumerate(strokes)]
    rows = np.concatenate([flight.T for flight in flights])
    high, low = np.divmod(((rows / REACH + 1) / 2 * 65535).round(), 256)
    return png(vec(high, low, 0) / 255)


def ink() -> bytes:
    """Red is the depth inside the letters, with the edge at a half. Green is when it is inked."""
    width, height = (side * SCALE for side in EXTENT)
    x = np.arange(width) + 0.5 - width / 2
    p = vec(x, height / 2 - np.arange(height)[:, None] - 0.5) / SCALE
    word, dot = distances(p)
    near = np.minimum(word, dot) < SPREAD
    places = p[near]
    inked = DOT_TIME + 0.1 * (dot[near] + DOT)
    for stroke in _strokes():
        times = np.linspace(*stroke[1:], 200)
        for time, pen in zip(times, _along(stroke, times), strict=True):
            # The nib is round, and ink soaks slowly from it into the corners.
            away = length(places - pen)
            soaked = 0.012 * away + 3 * np.maximum(away - 1.6 * WEIGHT, 0)
            inked = np.minimum(inked, time + soaked + (dot[near] < 0.08))
    when = np.ones(near.shape)
    when[near] = inked
    return png(vec(0.5 - np.minimum(word, dot) / (2 * SPREAD), when, 0))
