"""The word SEGUE, cut as the stone's glyphs are. Its E holds a wave, and its G is an eye."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, length, smoothstep, spline, unit, vec
from .images import png
from .pen import arc

WIDTH, HEIGHT = 1920, 1080
SCALE = 140
"""Pixels to a unit. A letter is two units high, and the dot is the origin."""
THICK, THIN = 0.185, 0.085
"""Half the width of an upright stroke, and of a level one."""
FLARE = 0.04
"""What a stroke gains towards a free end, as one cut with a chisel does."""
DOT = 0.27
"""The dot's radius."""
MARGIN = 0.4
"""The greatest distance that is measured."""
PUPIL = 1.0
"""The radius at which `order` is white."""
SAMPLES, FAIRING = 200, 50


@dataclass(frozen=True)
class Stroke:
    """Evenly spaced points, and half the width at each. Its ends are cut square."""

    points: Array
    widths: Array

    @property
    def run(self) -> float:
        return float(length(np.diff(self.points, axis=0)).sum())

    def measure(self, places: Array) -> tuple[Array, Array]:
        """Each place's distance from the stroke's edge, and its share of the way along."""
        nearest = length(places[:, None] - self.points).argmin(axis=1)
        heading = unit(np.gradient(self.points, axis=0))[nearest]
        offset = places - self.points[nearest]
        along = self.run * nearest / (SAMPLES - 1) + (offset * heading).sum(axis=-1)
        aside = np.abs(offset[:, 0] * heading[:, 1] - offset[:, 1] * heading[:, 0])
        share = (along / self.run).clip(0, 1)
        width = np.interp(share, np.linspace(0, 1, SAMPLES), self.widths)
        return np.maximum(aside - width, np.maximum(-along, along - self.run)), share


def _faired(samples: Array) -> Array:
    """Evens out sudden changes of curvature, and leaves the ends where they are."""
    samples = samples.copy()
    for _ in range(FAIRING):
        samples[1:-1] = (samples[:-2] + samples[1:-1] + samples[2:]) / 3
    return samples


def _stroke(path: ArrayLike, flares: tuple[int, int], weights: ArrayLike = ()) -> Stroke:
    """`weights` run from 0, thin, to 1, thick. Without them, the upright parts are the thick."""
    fine = spline(path, 4 * SAMPLES)
    run = np.append(0, np.cumsum(length(np.diff(fine, axis=0))))
    even = np.linspace(0, run[-1], SAMPLES)
    points = vec(*(np.interp(even, run, axis) for axis in fine.T))
    points = _faired(points)
    weight = unit(np.gradient(points, axis=0))[:, 1] ** 2
    if np.size(weights):
        weight = _faired(spline(np.reshape(weights, (-1, 1)), SAMPLES))[:, 0]
    ends = flares[0] * smoothstep(1, -0.6, even) + flares[1] * smoothstep(1, -0.6, run[-1] - even)
    return Stroke(points, THIN + (THICK - THIN) * weight + FLARE * ends)


def _letter_s(x: float) -> list[Stroke]:
    upper = [(0.5, 0.7), (0.28, 0.9), (-0.06, 0.95), (-0.38, 0.8), (-0.48, 0.5), (-0.32, 0.2)]
    lower = [(0.37, -0.17), (0.54, -0.48), (0.42, -0.81), (0.05, -0.96), (-0.33, -0.89)]
    path = np.array([*upper, (0.02, 0.02), *lower, (-0.6, -0.66)]) + (x, 0)
    return [_stroke(path, (1, 1), (0.1, -0.1, 0.3, 0.9, 1, 0.9, 0.3, -0.1, 0.15))]


def _letter_e(x: float) -> list[Stroke]:
    """One stroke from arm to arm, and the wave of the water glyph."""
    corner, top = 0.74, 0.98 - THIN
    upper = [(1.3, top), (1.1, top), (0.92, top), *arc(corner, top - corner, corner, 90, 180)[::8]]
    half = np.array(upper)
    bow = np.concatenate([half, [(0, 0)], half[::-1] * (1, -1)]) + (x, 0)
    along = np.linspace(0, 1, 24)
    wave = vec(x + 1.2 * along, 0.075 * np.sin(along * 2 * np.pi - 0.6))
    return [_stroke(bow, (1, 1)), _stroke(wave, (0, 0), (0, 0.15, 0.15))]


def _letter_g() -> list[Stroke]:
    ring = arc(0, 0, 0.95, 42, 360) * (0.96, 1)
    bar = [(1.096, 0), (0.8, 0), (0.47, 0)]
    return [_stroke(ring, (0, 0)), _stroke(bar, (0, 0), (0, 0, 0))]


def _letter_u(x: float) -> list[Stroke]:
    left = [(x - 0.66, y) for y in np.linspace(1.01, -0.1, 8)]
    right = [(x + 0.66, y) for y in np.linspace(-0.1, 1.01, 8)]
    return [_stroke([*left, *arc(x, -0.3, 0.66, 180, 360)[::4], *right], (1, 1))]


def letters() -> list[list[Stroke]]:
    """Each letter's strokes, in the order in which they are written."""
    return [_letter_s(-4.36), _letter_e(-2.96), _letter_g(), _letter_u(2.5), _letter_e(4.08)]


def near(stroke: Stroke, p: Array) -> Array:
    """Which points lie within the margin round a stroke."""
    reach = MARGIN + THICK
    low, high = stroke.points.min(axis=0) - reach, stroke.points.max(axis=0) + reach
    return np.asarray(((p > low) & (p < high)).all(axis=-1))


def pixels(width: int, height: int, scale: float) -> Array:
    """The place of each pixel of a picture whose middle is the dot."""
    x = np.arange(width) + 0.5
    y = np.arange(height)[:, None] + 0.5
    return vec(x - width / 2, height / 2 - y) / scale


def distances(p: Array) -> Array:
    """From each point to the letters."""
    nearest = np.full(p.shape[:-1], MARGIN)
    for stroke in (stroke for letter in letters() for stroke in letter):
        close = near(stroke, p)
        nearest[close] = np.minimum(nearest[close], stroke.measure(p[close])[0])
    return nearest


def build() -> bytes:
    """White, with the word in alpha."""
    p = pixels(WIDTH, HEIGHT, SCALE)
    return png(vec(1, 1, 1, 0.5 - SCALE * np.minimum(distances(p), length(p) - DOT)))


def order() -> bytes:
    """A map for `mix`: the dot opens like a pupil, until it fills the G."""
    return png(length(pixels(WIDTH, HEIGHT, SCALE)) / PUPIL)
