"""How her fingers bend: open, in a fist, or round the pearl. All is in a hand's space."""

from functools import cache

import numpy as np

from ..arrays import Array, length, mix, unit
from ..turns import Z, about, between, inverse, turned
from .skeleton import FINGERS, PEARL, PEARL_RADIUS, THUMB, Digit

FIST = np.array([80, 95, 55])
THUMB_FIST = np.array([0, 48, 55])
OPPOSED = unit((0.42, 0.44, 0.8))
"""Where the thumb points when it faces the fingers."""
_OPPOSE = between(unit(THUMB.direction), OPPOSED)
_THUMB_HINGE = turned(inverse(_OPPOSE), unit(np.cross(OPPOSED, PEARL - THUMB.root)))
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
        gaps = length(points - PEARL).min(1) - PEARL_RADIUS - digit.radius * (1.03, 0.93, 0.8)[k]
        bend = int(np.argmax(gaps <= 0) if gaps.min() <= 0 else gaps.argmin())
        bends.append(bend)
        place, turn = place + bones[bend], trials[bend]
    return np.array(bends)


def bends(curl: Array, spread: Array, grip: Array) -> dict[str, Array]:
    """Each joint's turn within its parent. The little finger leads as they close."""
    turns = {}
    for number, digit in enumerate((THUMB, *FINGERS)):
        closed = (grip * (1 + 0.07 * number)).clip(0, 1)
        lead = curl + 0.1 * (number - 2) * curl.clip(0, 1) * (1 - curl).clip(0, 1) * 2
        free = (THUMB_FIST if digit is THUMB else FIST) * lead[:, None]
        free[:, 1:] = np.maximum(free[:, 1:], 7)
        angles = mix(free, _wrapped(digit), closed[:, None])
        for k in range(3):
            turns[f"{digit.name}{k}"] = about(_hinge(digit), angles[:, k])
        if digit is THUMB:
            rest = mix(unit(THUMB.direction), unit((0.4, 0.82, 0.42)), (1 - spread[:, None]))
            root = between(unit(THUMB.direction), unit(mix(rest, OPPOSED, closed[:, None])))
        else:
            root = about(Z, (number - 2.2) * 6 * (spread - 0.6) * (1 - closed))
        turns[f"{digit.name}0"] = root @ turns[f"{digit.name}0"]
    return turns
