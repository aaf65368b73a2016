"""Drawn clouds, for the `cloud_card` material: shape in red, light in green and lines in blue."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from .arrays import TAU, Array, Random, unit, vec
from .images import png

Shapes: TypeAlias = Sequence[tuple[float, float, float, float]]
SUN = unit([0.75, 0.66])
"""The way to the light, in the picture, with y up."""
SOFT = 2.4
"""Texels across an edge, which the material sharpens again."""


def _billow(rng: Random, points: Array, radius: float, bumps: int) -> Array:
    """The distance to a disc with smaller discs round its rim, and smaller still round those."""
    x, y = np.moveaxis(points, -1, 0).astype(np.float32)

    def disc(centre: Array, size: float) -> Array:
        return np.asarray(np.hypot(x - float(centre[0]), y - float(centre[1])) - float(size))

    gap = disc(vec(0, 0), 0.82 * radius)
    for angle in (np.arange(bumps) + rng.uniform(-0.3, 0.3, bumps)) * TAU / bumps:
        size = radius * rng.uniform(1.9, 3.9) / bumps
        centre = vec(np.cos(angle), np.sin(angle)) * (radius * rng.uniform(0.95, 1.08) - size)
        gap = np.minimum(gap, disc(centre, size))
        for turn in angle + rng.uniform(-1.1, 1.1, 2):
            knob = centre + vec(np.cos(turn), np.sin(turn)) * size * 0.72
            gap = np.minimum(gap, disc(knob, size * rng.uniform(0.3, 0.48)))
    return gap


def _paint(rng: Random, size: int, billows: Shapes, wisps: Shapes = ()) -> bytes:
    """Each billow is x, y, radius and how sunny it is, from 0 to 1; the first is furthest.

    The wisps lie behind them.
    """
    picture = np.zeros((size, size, 3), np.float32)
    texel = 1 / size

    def inside(gap: Array) -> Array:
        return np.asarray((0.5 - gap / (SOFT * texel)).clip(0, 1))

    across = np.arange(size) * texel
    for y, middle, long, thick in wisps:
        gap = np.abs(across[:, None] - y) - thick * (1 - ((across - middle) / long) ** 2)
        light = 1 - 2 / 3 * inside(across[:, None] - y + 0.3 * thick)
        picture += (vec(1, light, 0 * gap) - picture) * inside(gap)[..., None]
    for x, y, radius, sunny in billows:
        reach = 1.25 * radius * np.array([-1, 1])
        x0, x1 = ((x + reach) * size).astype(int).clip(0, size)
        y0, y1 = ((y + reach) * size).astype(int).clip(0, size)
        points = vec(np.arange(x0, x1) * texel - x, np.arange(y0, y1)[:, None] * texel - y)
        gap = _billow(rng, points, radius, 9)
        # Each lighter tone is another billow, which comes in from the side towards the sun.
        light = np.zeros_like(gap)
        for depth in (0.1, -0.16, -1.0):
            away = radius * max(1.6 - 1.6 * sunny + depth, 0)
            light += inside(_billow(rng, points - SUN * away, 1.2 * radius, 11)) / 3
        # The line is boldest on top, and dies away underneath.
        weight = (unit(points) @ unit([0.25, 1]) + rng.uniform(0, 0.45)).clip(0, 0.8)
        line = inside(np.abs(gap + texel) - texel * (2.0 * weight - 0.9)) * (weight > 0)
        patch = picture[y0:y1, x0:x1]
        patch += (vec(1, light, 0) - patch) * inside(gap)[..., None]
        patch[..., 2] = np.maximum(patch[..., 2], line)
    return png(np.round(picture[::-1] * 9) / 9)


def tower() -> bytes:
    """A thunderhead, from the side. Its foot is cut off by the horizon."""
    rng = np.random.default_rng(8)
    billows = [(0.5 + x, 0.1, 0.17, 0.1) for x in (-0.24, 0, 0.24)]
    billows += [(0.37, 0.3, 0.17, 0.1), (0.62, 0.3, 0.17, 0.3), (0.48, 0.55, 0.18, 0.2)]
    # Height, middle, half the width, and the size of the billows.
    tiers = [(0.86, 0.56, 0.05, 0.085), (0.77, 0.54, 0.12, 0.11), (0.65, 0.5, 0.13, 0.12)]
    tiers += [(0.53, 0.47, 0.12, 0.1), (0.42, 0.5, 0.21, 0.115), (0.31, 0.52, 0.26, 0.1)]
    tiers += [(0.2, 0.5, 0.32, 0.095), (0.11, 0.5, 0.38, 0.075), (0.03, 0.5, 0.42, 0.06)]
    for y, middle, half, radius in tiers:
        places = np.linspace(-1, 1, round(1.7 * half / radius) + 1)
        for side in sorted(places, key=lambda place: -abs(place)):
            x, height = vec(middle + half * side, y) + rng.normal(0, 0.2 * radius, 2)
            sunny = 0.36 + 0.24 * side + 0.42 * (y - 0.3) + rng.normal(0, 0.07)
            size = radius * rng.uniform(0.8, 1.15) * (1 - 0.2 * abs(side))
            billows.append((x, height, size, sunny))
            if rng.random() < 0.55:
                x, height = vec(x, height) + rng.uniform(-0.6, 0.6, 2) * size
                billows.append((x, height, 0.45 * size, sunny + 0.12))
    return _paint(rng, 1024, billows)


def puff() -> bytes:
    """A small cloud, from above, with rags trailing from it."""
    billows = [(0.05, 0.4, 0.022, 0.6), (0.11, 0.42, 0.045, 0.55), (0.94, 0.6, 0.025, 0.8)]
    billows += [(0.86, 0.57, 0.06, 0.5), (0.22, 0.45, 0.09, 0.5), (0.74, 0.53, 0.11, 0.48)]
    billows += [(0.56, 0.63, 0.12, 0.5), (0.43, 0.37, 0.12, 0.3), (0.62, 0.42, 0.11, 0.42)]
    billows += [(0.36, 0.53, 0.12, 0.5), (0.52, 0.51, 0.13, 0.54)]
    return _paint(np.random.default_rng(3), 1024, billows)


def bank() -> bytes:
    """A long cloud, from the side, that thins to wisps at its ends."""
    billows = [(0.17, 0.44, 0.036, 0.6), (0.84, 0.45, 0.036, 0.8), (0.56, 0.55, 0.11, 0.74)]
    billows += [(0.42, 0.52, 0.09, 0.56), (0.76, 0.465, 0.06, 0.7), (0.25, 0.455, 0.058, 0.5)]
    billows += [(0.67, 0.48, 0.08, 0.6), (0.34, 0.46, 0.07, 0.42), (0.56, 0.45, 0.068, 0.42)]
    billows += [(0.46, 0.435, 0.056, 0.3)]
    # Height, middle, half the length, and half the thickness.
    wisps = [(0.42, 0.3, 0.29, 0.016), (0.43, 0.72, 0.27, 0.016)]
    return _paint(np.random.default_rng(3), 1024, billows, wisps)
