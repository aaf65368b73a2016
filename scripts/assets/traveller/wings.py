"""Her wings: rows of pointed leaves that overlap as a bird's feathers do."""

import numpy as np

from ..arrays import Array, linear, mix, smoothstep, spline, vec
from ..skin import Skin, along, merge, patch
from .skeleton import SIDES, WING

# Leaves in the row, their length as a share of the longest, and their tones at root and tip.
ROWS = [(15, 1.0, 0.2, 1.0), (13, 0.68, 0.12, 0.76), (12, 0.42, 0.06, 0.5), (11, 0.23, 0.0, 0.3)]
TONES = np.array([linear(it) for it in ("#701840", "#b82840", "#f0683c", "#ffc858", "#fff6d8")])
"""From crimson to cream, so that her orange coat stands out against the roots."""
WRIST = (0.88, 1.62, -0.11)
EDGE = spline([WING[0], (0.44, 1.35, -0.17), WRIST, (1.14, 1.59, -0.13), (1.42, 1.49, -0.17)], 50)
"""The leading edge, which rises to a wrist and falls away from it."""


def _leaf(side: str, place: float, size: float, layer: float, color: Array) -> Skin:
    """`place` goes from the shoulder to the tip, where the leaves fan out."""
    root = vec(*(np.interp(place**1.15, np.linspace(0, 1, 50), axis) for axis in EDGE.T))
    heading = np.radians(4 + 26 * place + 62 * place**3.5)
    reach = size * (0.64 + 0.3 * place + 0.2 * np.sin(np.pi * place**3))
    reach *= 0.6 + 0.4 * smoothstep(0, 0.35, place)
    share = np.array([0, 0.16, 0.36, 0.58, 0.8, 1])[:, None]
    across = np.linspace(-1, 1, 3)
    width = (0.052 + 0.05 * size) * np.sin(np.pi * share**1.08).clip(0) ** 0.85 * across
    heading = heading + 0.16 * share
    forward = vec(np.sin(heading), -np.cos(heading), 0)
    sideways = vec(np.cos(heading), np.sin(heading), 0.12)
    points = root + forward * (reach * share - 0.05)[..., None] + sideways * width[..., None]
    points[..., 2] += 0.07 * abs(width) + 0.07 * (reach * share) ** 2 - 0.017 * layer
    # The innermost leaves lie along her back, and stay there as the wing beats.
    rooted = smoothstep(0.4, 0.04, points[..., 0])
    points[..., 2] = mix(points[..., 2], -0.118 - 0.004 * layer, 0.85 * rooted)
    stations = [(0.45, "Wing"), (0.85, "WingMid"), (1.15, "WingMid"), (1.6, "WingTip")]
    weights = along(points[..., 0], [(x, joint + side) for x, joint in stations])
    weights = {joint: it * (1 - 0.85 * rooted) for joint, it in weights.items()}
    weights["Chest"] = 0.85 * rooted
    return patch(points * (SIDES[side], 1, 1), color, weights, vec((across + 1) / 2, share))


def wings() -> Skin:
    """The longest row lies in the middle, and the shorter ones on both of its faces."""
    leaves = []
    for side in SIDES:
        for row, (count, size, inner, outer) in enumerate(ROWS):
            for number, place in enumerate(np.linspace(0.01, 1, count)):
                tone = mix(inner, outer, place) * (len(TONES) - 1)
                color = vec(*(np.interp(tone, np.arange(len(TONES)), it) for it in TONES.T))
                color = color * (1, 1 - 0.14 * (number % 2), 1)
                layers = {0: [0], 1: [1, -1], 2: [2], 3: [3, -2]}[row]
                leaves += [_leaf(side, place, size, layer, color) for layer in layers]
    return merge(leaves)
