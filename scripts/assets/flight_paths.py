"""How five cranes write the logo: the paths that they fly, and when each pixel is inked.

Places are in the logo's units. Times run from 0 to 1 over the whole flight.
"""

import numpy as np

from .arrays import Array, mix, unit, vec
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
BEGIN, STAGGER = 0.25, 0.02
"""When the first letter is begun, and how much later each next one is."""
PACE = 17
"""Units that a crane flies in a unit of time, as it writes."""
HOP = 0.05
"""The time that it takes from one stroke to the next."""
FARTHEST = 4
"""The share of depth at which a crane is out of sight."""
APPROACH, DEPARTURE = 0.25, 0.3
"""The times that it takes to reach its letter, and to leave the picture."""

Timed = tuple[Stroke, float, float]
"""A stroke, and the times at which it is begun and ended."""


def _timed(number: int, letter: list[Stroke]) -> list[Timed]:
    strokes = []
    start = BEGIN + STAGGER * number
    for stroke in letter:
        end = start + stroke.run / PACE
        strokes.append((stroke, start, end))
        start = end + HOP
    return strokes


def _swoop(start: Array, pull: Array, end: Array, far_pull: Array, share: Array) -> Array:
    """A cubic Bézier curve."""
    t = share.clip(0, 1)[:, None]
    near = (1 - t) * start + 3 * t * (start + pull)
    far = t * end + 3 * (1 - t) * (end + far_pull)
    return np.asarray((1 - t) ** 2 * near + t**2 * far)


def _flight(strokes: list[Timed], times: Array) -> Array:
    """In from the upper right, along the strokes, and away: x, y and a share of depth."""
    first, begun = strokes[0][0].points, strokes[0][1]
    back = unit(first[0] - first[1])
    place = _swoop(first[0], back, first[0] + vec(9, 7), vec(-2, -4), (begun - times) / APPROACH)
    for number, (stroke, start, end) in enumerate(strokes):
        points = stroke.points
        keys = np.linspace(start, end, len(points))
        writing = vec(*(np.interp(times, keys, axis) for axis in points.T))
        onward = unit(points[-1] - points[-2])
        if number + 1 < len(strokes):
            goal = strokes[number + 1][0].points
            pull = unit(goal[0] - goal[1])
            leaving = _swoop(points[-1], onward / 2, goal[0], pull / 2, (times - end) / HOP)
        else:
            goal = vec(points[-1, 0] + 5, 16)
            late = ((times - end) / DEPARTURE).clip(0) ** 1.5
            leaving = _swoop(points[-1], onward + vec(0, 2), goal, vec(-2, -6), late)
        place = np.where((times > start)[:, None], writing, place)
        place = np.where((times > end)[:, None], leaving, place)
    out_of_sight = (times <= 0) | (times >= 1)
    return vec(*place.T, mix(1, FARTHEST, out_of_sight))


def paths() -> bytes:
    """Three rows a path: x, y and depth. Red is a value's high byte, and green its low one."""
    times = np.linspace(0, 1, MOMENTS)
    flights = [_flight(_timed(k, letter), times) for k, letter in enumerate(letters())]
    rows = np.concatenate([flight.T for flight in flights])
    high, low = np.divmod(((rows / REACH + 1) / 2 * 65535).round(), 256)
    return png(vec(high, low, 0) / 255)


def ink() -> bytes:
    """Red is the depth inside the letters, with the edge at a half. Green is when it is inked."""
    p = pixels(EXTENT[0] * SCALE, EXTENT[1] * SCALE, SCALE)
    when = np.ones(p.shape[:-1])
    for number, letter in enumerate(letters()):
        for stroke, start, end in _timed(number, letter):
            close = near(stroke, p)
            away, share = stroke.measure(p[close])
            # Beside a stroke the time rises steeply, so that ink does not run into the next.
            inked = mix(start, end, share) + 4 * (away - 0.03).clip(0)
            when[close] = np.minimum(when[close], inked)
    return png(vec(0.5 - distances(p) / (2 * SPREAD), when, 0))
