"""How her fingers bend: open, in a fist, or round the pearl. All is in a hand's space."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, length, mix, smoothstep, unit
from ..turns import Z, about, between, inverse, turned
from .skeleton import FINGERS, HAND_SIZE, PEARL, PEARL_RADIUS, THUMB, Digit

FIST = np.array([78, 100, 55])
AT_EASE = np.array([(0, 8, 4), (0, 7, 4), (4, 10, 5), (7, 12, 6), (9, 14, 7)])
"""The bends of an open hand, from the thumb on. Each finger curls a little more than the last."""
FAN = (0, -6.5, -0.8, 4.5, 11.5)
"""How far each is spread as it is bound. At ease, they close up and lie together."""
THUMB_FIST = np.array([0, 48, 55])
OPPOSED = unit((0.5, 0.42, 0.76))
"""Where the thumb points when it faces the fingers."""
_PEARL, _RADIUS = PEARL / HAND_SIZE, PEARL_RADIUS / HAND_SIZE
_OPPOSE = between(unit(THUMB.direction), OPPOSED)
_THUMB_HINGE = turned(inverse(_OPPOSE), unit(np.cross(OPPOSED, _PEARL - THUMB.root)))
THUMB_PAD = np.cross(_THUMB_HINGE, unit(THUMB.direction))


def _hinge(digit: Digit) -> Array:
    return _THUMB_HINGE if digit is THUMB else unit(np.cross(digit.direction, Z))


@cache
def _wrapped(digit: Digit) -> Array:
    """Bends each joint in turn until its bone touches the pearl."""
    place = np.asarray(digit.root, float)
    turn = _OPPOSE if digit is THUMB else np.eye(3)
    bends = []
    for k, reach in enumerate(digit.lengths):
        trials = turn @ about(_hinge(digit), np.arange(1 if digit is THUMB and k == 0 else 75))
        bones = turned(trials, unit(digit.direction) * reach)
        points = place + bones[:, None] * np.linspace(0.3, 0.9 if k == 2 else 1, 6)[:, None]
        gaps = length(points - _PEARL).min(1) - _RADIUS - digit.radius * (1.1, 1.05, 0.95)[k]
        bend = int(np.argmax(gaps <= 0) if gaps.min() <= 0 else gaps.argmin())
        bends.append(bend)
        place, turn = place + bones[bend], trials[bend]
    return np.array(bends)


def bends(curl: Array, spread: Array, grip: Array, digits: ArrayLike = 0) -> dict[str, Array]:
    """Each joint's turn within its parent. The little finger leads as they close."""
    turns = {}
    grips = grip[:, None] * (1 + 0.07 * np.arange(5)) + np.asarray(digits)
    for number, digit in enumerate((THUMB, *FINGERS)):
        closed = grips[:, number].clip(0, 1)
        lead = curl + 0.09 * (number - 2.6) * curl.clip(0, 1) * (1 - curl).clip(0, 1) * 2
        free = (THUMB_FIST if digit is THUMB else FIST) * lead[:, None]
        free += AT_EASE[number] * (1 - lead[:, None]).clip(0, 1)
        free[:, 1:] = np.maximum(free[:, 1:], 4)
        # Once a finger begins to grip, no curl takes it through the pearl.
        free = mix(free, np.minimum(free, _wrapped(digit)), smoothstep(0, 0.3, closed)[:, None])
        angles = mix(free, _wrapped(digit), closed[:, None])
        for k in range(3):
            turns[f"{digit.name}{k}"] = about(_hinge(digit), angles[:, k])
        if digit is THUMB:
            rest = mix(unit(THUMB.direction), unit((0.4, 0.82, 0.42)), (1 - spread[:, None]))
            rest = mix(rest, unit((0.42, 0.56, 0.72)), curl.clip(0, 1)[:, None] ** 2)
            root = between(unit(THUMB.direction), unit(mix(rest, OPPOSED, closed[:, None])))
        else:
            root = about(
                Z, FAN[number] * (0.62 * spread**2 - 1) * (1 - closed) * (1 - curl.clip(0, 1) ** 2)
            )
        turns[f"{digit.name}0"] = root @ turns[f"{digit.name}0"]
    return turns
