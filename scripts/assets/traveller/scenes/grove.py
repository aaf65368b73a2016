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
    "R": [(-0.6, -0.25), (0.35, 0.67), (1.22, 1.47), (1.91, 2.11), (2.62, 2.79), (3.39, 3.54)],
}
"""When each foot lands and leaves. The right one is lame at first."""
STRIDE_TIME = 0.74
CLUTCHING: Pose = {
    "armR": (12, 12, 118, 30),
    "wristR": (-70, 0),
    "fingersR": (0.1, 0.1, 0.6),
    "pinR": 0,
}
"""The pearl is held to her chest."""
RUNNING: Pose = {
    **AIRBORNE,
    **CLUTCHING,
    "face": (0, 0, 0, 0.5),
    "fingersL": (0.5, 0.1, 0),
    "hat": 12,
}


def rejoice() -> Take:
    """She gets her good foot under her, stands, and looks up at the leaves."""
    keys: Keys = {
        0.05: {"head": SPENT["head"], "pinL": 1, "pinR": 1},
        0.3: {"footL": (0.12, 0.1, -0.1, 40, 6), "hips": (0, 0.47, -0.14)},
        0.55: {
            **CLUTCHING,
            "hips": (0, 0.48, -0.16),
            "pelvis": (30, 0, 0),
            "chest": (6, -6, 0),
            "head": (-24, -6, 0),
            "footL": (0.11, 0, 0.0, 0, 8),
            "footR": TOUCHING["footR"],
            "palmL": (0.12, 0.56, 0.16),
            "armL": (10, 14, 30, 10),
            "pinL": 1,
        },
        0.95: {
            "hips": (0.02, 0.75, -0.18),
            "pelvis": (26, -4, 0),
            "footR": (-0.1, 0, -0.42, 55, -6),
        },
        1.35: {
            "hips": (0.03, 0.885, -0.14),
            "pelvis": (3, -10, -3),
            "chest": (-6, -6, 3),
            "footR": (-0.09, 0, -0.4, 28, -12),
            "armL": (-10, 16, 18, 10),
            "pinL": 0,
            "face": (0, 0.2, 0, 0.5),
        },
        2.4: {"head": (-20, -8, 0), "chest": (-10, -6, 3), "wind": (0.6, 0.4, -3.6)},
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
    prints = _travelled(falls.mean(axis=1)) - 0.05
    z = np.interp(phase // 2 + smoothstep(0, 1, flown), np.arange(len(prints)), prints)
    z -= _travelled(take.times)
    z -= 0.33 * vigour * np.sin(2 * np.pi * flown) * np.sin(np.pi * flown) ** 0.5
    lift = mix(0.12 if side == "L" else 0, 0.36, vigour)
    y = lift * np.sin(np.pi * flown**0.8) ** 1.5
    pitch = eased(phase % 2, [0, 0.2, 0.55, 1, 1.25, 1.85, 2], [-6, 0, 0, 50, 72, 0, -6])
    take.put(f"foot{side}", SIDES[side] * 0.06, y, z, pitch[:, 0], SIDES[side] * 5)


def sprint() -> Take:
    """Her limp becomes a run. Wings grow on her back, and their first beat lifts her."""
    start: Pose = {
        **RUNNING,
        "hips": (0, 0.88, 0),
        "pelvis": (14, 0, 0),
        "chest": (10, 0, 0),
        "head": (-18, 0, 0),
        "armL": (4, 14, 30, 10),
        "legL": (-14, 2, 6, 60),
        "legR": (70, 3, 100, 45),
        "plantL": 1,
        "plantR": 1,
        "wings": (8, 66, 8),
        "wind": (0.2, 0, -3.4),
    }
    keys: Keys = {
        0.5: {"hips": (0, 0.81, 0), "pelvis": (20, 0, 7), "chest": (14, 0, -8)},
        0.9: {"hips": (0, 0.88, 0.02), "pelvis": (17, 0, 0), "chest": (4, 0, 0)},
        1.8: {
            "hips": (0, 0.85, 0.06),
            "pelvis": (27, 0, 0),
            "head": (-28, 0, 0),
            "armL": (10, 16, 78, 10),
            "wind": (0.2, -1.6, -8),
        },
        2.5: {"wings": (10, 64, 8), "chest": (0, 0, 0)},
        3.2: {"wings": (6, 56, 10), "pelvis": (32, 0, 0), "head": (-30, 0, 0)},
        3.62: {"plantR": 1, "hips": (0, 0.86, 0.08), "armL": (10, 16, 70, 10)},
        3.82: {"wings": (20, 68, -4), "hips": (0, 0.8, 0.08), "pelvis": (38, 0, 0)},
        3.93: {"plantL": 1, "plantR": 0, "legR": start["legR"], "hips": (0, 0.93, 0.1)},
        4.05: {"plantL": 0, "chest": (-14, 0, 0), "armL": (-35, 22, 16, 0)},
        4.1: {"wings": (-30, -48, -6), "hips": (0, 1.25, 0.1), "pelvis": (52, 0, 0)},
        4.42: {
            "wings": (2, 62, 6),
            "hips": (0, 1.6, 0.1),
            "pelvis": (62, 0, 0),
            "chest": (-20, 0, 0),
            "head": (-38, 0, 0),
            "legL": (-8, 1, 8, 64),
            "legR": (12, 2, 52, 60),
            "wind": (0.2, -1.2, -8),
        },
        5.0: {"wings": (-6, 50, 12), "hips": (0, 2.1, 0.1), "pelvis": (58, 0, 0)},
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
    take.add("chest", 4 * down, -22 * right_ahead, 0)
    take.add("head", -3 * down, 11 * right_ahead, 0)
    take.add("armL", 70 * right_ahead, 0, 14 * right_ahead, 0)
    take.add("wings", 3 * down, 0, 0)
    return take


def take_wing() -> Take:
    """She climbs steeply, with a wingbeat every two beats of the music."""
    pose: Pose = {
        **RUNNING,
        "pelvis": (32, 0, 12),
        "chest": (-14, 0, -8),
        "head": (-22, -12, 0),
        "legL": (-10, -3, 6, 68),
        "legR": (4, -3, 42, 66),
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
