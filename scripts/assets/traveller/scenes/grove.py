"""What she does in `grove.toml`, with the pearl in her right hand throughout."""

import numpy as np

from ...arrays import Array, mix, smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, eased, keyed
from ..skeleton import SIDES
from .winter import CURLED, HUNCHED, SPENT, TOUCHING

PACE, GAIN = 1.0, 0.4
"""In `sprint`, the scene moves her `PACE * t + GAIN * t * t`."""
FOOTFALLS = {
    "L": [(-0.3, 0.4), (0.63, 1.05), (1.57, 1.8), (2.25, 2.43), (3.0, 3.16), (3.78, 3.93)],
    "R": [(-0.7, -0.02), (0.35, 0.67), (1.22, 1.47), (1.91, 2.11), (2.62, 2.79), (3.39, 3.54)],
}
"""When each foot lands and leaves. The right one is lame at first."""
STRIDE_TIME = 0.74
CLUTCHING: Pose = {
    "armR": (8, 14, 96, 20),
    "wristR": (-70, 0),
    "fingersR": (0.1, 0.1, 0.6),
    "pinR": 0,
}
"""The pearl is held before her."""
RUNNING: Pose = {
    **AIRBORNE,
    **CLUTCHING,
    "face": (0, 0, 0, 0.8),
    "fingersL": (0.5, 0.1, 0),
    "hat": 7,
}


def rejoice() -> Take:
    """She sees the spring, rises turning to it with the pearl held high, and sets off."""
    left, right, stepped = (0.08, 0, -0.04, 0, -35), (-0.26, 0, -0.36, 0, -80), (-0.56, 0, 0.02)
    keys: Keys = {
        0.05: {"pinL": 1, "pinR": 1, "glance": 0},
        0.28: {
            "head": (-18, -52, 0),
            "face": (0, 1, 0, 0.2),
            "glance": -0.7,
            "footL": (0.12, 0.1, -0.1, 40, 0),
            "hips": (0, 0.45, -0.18),
        },
        0.55: {
            **CLUTCHING,
            "hips": (0, 0.5, -0.18),
            "pelvis": (24, -14, 0),
            "chest": (0, -26, 0),
            "head": (-30, -50, 0),
            "footL": left,
            "footR": TOUCHING["footR"],
            "palmL": (0.12, 0.56, 0.16),
            "armL": (10, 14, 30, 10),
            "pinL": 1,
            "armR": (6, 14, 80, 20),
            "gasp": 0.5,
        },
        0.85: {
            "hips": (-0.02, 0.78, -0.14),
            "pelvis": (18, -48, 0),
            "footR": (-0.2, 0.08, -0.42, 45, -45),
            "pinL": 0,
        },
        1.1: {"footR": right, "chest": (-10, -22, -4), "head": (-10, -34, 8)},
        1.3: {
            "hips": (-0.1, 0.89, -0.17),
            "pelvis": (0, -68, -7),
            "armL": (4, 40, 26, -40),
            "armR": (6, 88, 50, -70),
            "fingersL": (0.05, 0.8, 0),
            "face": (0, 0.4, 0, 1),
            "glance": 0,
            "wind": (0.6, 0.8, -3.6),
        },
        1.62: {
            "hips": (-0.12, 0.89, -0.1),
            "pelvis": (2, -64, -4),
            "chest": (-14, -8, -8),
            "head": (-8, 14, 0),
            "armL": (-6, 46, 22, -40),
            "armR": (0, 108, 38, -70),
            "footR": right,
            "gasp": 0.5,
        },
        1.82: {"footR": (-0.42, 0.14, -0.14, 20, -50), "footL": left},
        2.02: {
            "hips": (-0.32, 0.84, 0),
            "pelvis": (12, -42, 3),
            "head": (-14, 18, 0),
            "armL": (-14, 26, 44, 10),
            "armR": (0, 30, 60, 0),
            "footL": (0.08, 0, -0.04, 40, -35),
            "footR": (*stepped, 0, -30),
        },
        2.25: {"footL": (-0.25, 0.2, 0.16, 30, -20), "footR": (*stepped, 0, -30)},
        2.5: {
            "hips": (-0.52, 0.85, 0.36),
            "pelvis": (16, -12, 0),
            "chest": (6, 0, 0),
            "head": (-18, 0, 0),
            "armL": (-10, 14, 40, 10),
            "armR": CLUTCHING["armR"],
            "footL": (-0.48, 0, 0.52, 0, 0),
            "footR": (*stepped, 45, -20),
            "gasp": 0,
        },
    }
    return keyed({**HUNCHED, **CURLED, **TOUCHING, **SPENT}, 4, keys)


def _travelled(times: Array) -> Array:
    return PACE * times + GAIN * times * times


def _tread(take: Take, side: str, vigour: Array) -> None:
    """A foot stays where it lands. Between, it drags, or kicks high, by `vigour`."""
    falls = np.array([*FOOTFALLS[side], np.add(FOOTFALLS[side][-1], STRIDE_TIME)])
    moments = falls.ravel()
    # Even numbers are landings, and odd ones are leavings.
    phase = np.interp(take.times, moments, np.arange(len(moments)))
    flown = (phase % 2 - 1).clip(0)
    prints = _travelled(falls.mean(axis=1)) - 0.1
    z = np.interp(phase // 2 + smoothstep(0, 1, flown), np.arange(len(prints)), prints)
    z -= _travelled(take.times)
    z -= 0.33 * vigour * np.sin(2 * np.pi * flown) * np.sin(np.pi * flown) ** 0.5
    lift = mix(0.12 if side == "L" else 0, 0.42, vigour)
    y = lift * np.sin(np.pi * flown**0.8) ** 1.5
    pitch = eased(phase % 2, [0, 0.2, 0.55, 1, 1.25, 1.85, 2], [-6, 0, 0, 50, 72, 0, -6])
    take.put(f"foot{side}", SIDES[side] * 0.06, y, z, pitch[:, 0], SIDES[side] * 5)


def sprint() -> Take:
    """Her limp becomes a run. She looks back at her new wings, crouches, and springs."""
    start: Pose = {
        **RUNNING,
        "hips": (0, 0.88, 0),
        "pelvis": (17, 0, 0),
        "chest": (10, 0, 0),
        "head": (-18, 0, 0),
        "armL": (4, 14, 30, 10),
        "legL": (-14, 2, 6, 60),
        "legR": (70, 3, 100, 45),
        "plantL": 1,
        "plantR": 1,
        "wings": (18, 26, 6),
        "wind": (0.2, 0, -3.4),
    }
    keys: Keys = {
        0.5: {"hips": (0, 0.81, 0), "pelvis": (26, 0, 7), "chest": (14, 0, -8)},
        0.9: {"hips": (0, 0.88, 0.02), "pelvis": (24, 0, 0), "chest": (4, 0, 0)},
        1.7: {
            "hips": (0, 0.84, 0.12),
            "pelvis": (34, 0, 0),
            "chest": (4, -14, 4),
            "head": (-30, -6, 0),
            "armL": (10, 20, 78, 10),
            "armR": (2, 24, 78, 6),
            "face": (0, 0, 0, 0.9),
            "gasp": 0,
            "glance": 0,
            "wind": (0.2, -1.6, -8),
        },
        2.1: {"head": (-20, -60, 0), "face": (0, 1, 0, 0.3), "glance": -1, "gasp": 0.5},
        2.45: {
            "head": (-20, -48, 0),
            "gasp": 0.8,
            "wings": (16, 16, 6),
            "chest": (0, -22, 10),
            "face": (0, 0.3, 0, 1),
        },
        2.85: {"head": (-20, -50, 0), "chest": (0, -22, 10), "glance": -1, "gasp": 0.7},
        3.2: {
            "wings": (12, 14, 8),
            "pelvis": (42, 0, 0),
            "chest": (4, -14, 9),
            "head": (-40, 4, 0),
            "face": (0, 0.1, 0, 1),
            "glance": 0,
            "gasp": 0.2,
        },
        3.55: {"plantR": 1, "hips": (0, 0.84, 0.14), "armL": (10, 20, 70, 10)},
        3.6: {"armR": (0, 24, 70, 6), "chest": (6, -14, 9)},
        3.78: {"wings": (30, 18, -8), "hips": (0, 0.66, 0.1), "pelvis": (48, 0, 0)},
        3.93: {"plantL": 1, "plantR": 0, "legR": start["legR"], "hips": (0, 0.93, 0.1)},
        4.05: {"plantL": 0, "chest": (-14, -14, 6), "armL": (-25, 40, 16, 0), "gasp": 0.7},
        4.12: {"wings": (-16, -4, 10), "hips": (0, 1.3, 0.1), "pelvis": (36, 0, 0)},
        4.42: {
            "wings": (8, 18, -8),
            "hips": (0, 1.7, 0.1),
            "pelvis": (42, 0, 0),
            "chest": (-20, -18, 8),
            "head": (-26, -10, 0),
            "legL": (-6, 1, 6, 64),
            "legR": (52, 2, 92, 60),
            "armR": (16, 52, 26, 0),
            "wind": (0.2, -3, -7),
        },
        4.7: {"wings": (22, 8, 4)},
        5.0: {"wings": (14, 4, 10), "hips": (0, 2.5, 0.1), "pelvis": (44, 0, 0)},
    }
    take = keyed(start, 8, keys)
    take.flutter, take.grounded = 2, False
    vigour = smoothstep(0.7, 2, take.times)
    for side in SIDES:
        _tread(take, side, vigour)
    running = smoothstep(4.05, 3.7, take.times)
    right_ahead = running * mix(0.3, 1, vigour) * take.wave(STRIDE_TIME, 1.8)
    down = running * vigour * take.wave(STRIDE_TIME / 2, 1.98)
    take.add("hips", 0, -0.055 * down, 0)
    take.add("pelvis", 0, 10 * right_ahead, 0)
    take.add("chest", 4 * down, -16 * right_ahead, 0)
    take.add("head", -3 * down, 6 * right_ahead, 0)
    take.add("armL", 58 * right_ahead, 0, 8 * right_ahead, 0)
    take.add("armR", -48 * vigour * right_ahead, 0, 0, 0)
    # The wings try the air at each stride, and their tips lag.
    trial, late = (running * take.wave(STRIDE_TIME, delay) for delay in (2.35, 2.53))
    take.add("wings", 7 * trial, 4 * trial, -10 * late)
    return take


def take_wing() -> Take:
    """She climbs steeply, with a wingbeat every two beats of the music."""
    pose: Pose = {
        **RUNNING,
        "pelvis": (20, 0, 12),
        "chest": (-14, 0, -8),
        "head": (-22, -12, 0),
        "legL": (-16, -3, 4, 68),
        "legR": (-4, 2, 20, 66),
        "armL": (-20, 26, 12, 0),
        "armR": (85, 42, 14, 0),
        "wind": (5, -5, -2),
    }
    take = keyed(pose, 8, {})
    take.flutter, take.grounded = 2, False
    stroke, late = take.wave(2 * BEAT, 1.0), take.wave(2 * BEAT, 1.25)
    take.put("wings", 16 + 16 * stroke, 6 + 14 * stroke, 12 * late)
    take.add("hips", 0, -0.08 * late, 0)
    take.add("chest", 5 * stroke, 0, 0)
    take.add("legR", 8 * late, 0, 14 * late, 0)
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeWing": take_wing}
