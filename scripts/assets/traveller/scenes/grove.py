"""What she does in `grove.toml`, with the pearl in her right hand throughout."""

import numpy as np

from ..flights import AIRBORNE
from ..gaits import run
from ..motion import BEAT, Keys, Pose, Take, Takes, keyed
from .winter import HUNCHED, TOUCHING

STRIDE_TIME = 0.53
CARRYING: Pose = {"wristR": (-80, 0), "fingersR": (0.1, 0.2, 0.7)}


def rejoice() -> Take:
    """She gets up, finds her leg whole, and jumps for joy."""
    start = {**HUNCHED, **TOUCHING, "face": (0, 0.3, 0, 0.8), "wind": (0.4, 0, -2.4)}
    keys: Keys = {
        0.55: {**TOUCHING, "head": (-42, 6, 0)},
        0.95: {"pinL": 0, "armL": (60, 30, 50, 0), "pelvis": (26, 0, 0), "head": (-20, -20, 0)},
        1.2: {"footR": (-0.085, 0, -0.4, 55, -6), "footL": (0.1, 0, 0.08, 0, 12)},
        1.6: {
            "hips": (0, 0.88, 0),
            "pelvis": (2, 0, 0),
            "chest": (-4, -10, 0),
            "head": (-14, -35, 0),
            "footL": (0.1, 0, 0.08, 0, 12),
            "footR": (-0.1, 0, -0.06, 0, -14),
            "armL": (10, 30, 25, 0),
            "armR": (20, 25, 70, 0),
        },
        2.08: {
            "hips": (0, 0.7, -0.04),
            "pelvis": (22, 0, 0),
            "chest": (4, 22, 0),
            "armL": (-10, 55, 25, 0),
            "armR": (40, 55, 35, 0),
            "footL": (0.1, 0, 0.08, 0, 12),
            "plantR": 1,
        },
        2.48: {
            "hips": (0, 1.22, 0),
            "pelvis": (-4, 0, 6),
            "head": (-26, 12, 6),
            "face": (0.8, 0, 0, 1),
            "chest": (-16, -12, -6),
            "footL": (0.03, 0.3, 0.02, 50, 8),
            "plantR": 0,
            "legR": (5, 8, 95, 50),
            "armL": (0, 132, 10, 0),
            "armR": (20, 125, 10, 0),
            "billow": 14,
            "wind": (-3, 0.6, -2.5),
        },
        2.9: {
            "hips": (0, 0.76, 0),
            "pelvis": (22, 0, 0),
            "armL": (-20, 45, 40, 0),
            "armR": (20, 40, 60, 0),
            "footL": (0.06, 0, 0.05, 0, 8),
            "chest": (8, 0, 0),
            "billow": 6,
        },
    }
    return keyed(start, 6, keys)


def sprint() -> Take:
    """She runs flat out. Leaves settle on her back, and she turns to see and spreads her arms."""
    start: Pose = {
        **AIRBORNE,
        **CARRYING,
        "chest": (0, 0, 0),
        "head": (-24, 0, 0),
        "armR": (15, 16, 80, 8),
        "armL": (5, 16, 70, 8),
        "face": (0, 0, 0, 1),
        "wind": (0.3, 0.1, -8),
        "wings": (6, 6, 2),
    }
    keys: Keys = {
        2.9: {"wind": (0.3, 0.1, -8), "armL": start["armL"], "armR": start["armR"]},
        3.5: {"wind": (2.4, -1.6, -6), "armL": (-25, 38, 25, 0), "armR": (-20, 38, 25, 0)},
        3.9: {"head": (-24, 0, 0), "chest": (-4, 0, 0), "face": (0, 0, 0, 0.6)},
        4.3: {"head": (-18, -52, 0), "chest": (-12, -20, 0), "face": (-0.08, 1, 0, 0)},
        4.6: {"face": (0, 0.3, 0, 1), "wings": (10, 6, 2)},
        4.9: {"head": (-22, -54, 0), "chest": (-14, -18, 0), "wings": (26, 4, -4)},
        5.3: {"head": (-24, 0, 0), "chest": (2, 0, 0), "wings": (2, 0, 8)},
        5.62: {"wings": (16, 8, 2)},
    }
    take = keyed(start, 9, keys)
    take.flutter = 2.3
    gait = run()
    phase = take.times / STRIDE_TIME % 1 * BEAT
    for control in ("hips", "pelvis", "footL", "footR", "plantL", "plantR"):
        take.put(control, *(np.interp(phase, gait.times, it) for it in gait.controls[control].T))
    take.add("pelvis", 5, 0, 0)
    take.add("hips", 0, 0.02, 0.1)
    pumping = np.interp(take.times, [2.9, 3.5], [58, 12]) * take.wave(STRIDE_TIME, -0.06)
    take.add("armL", -pumping, 0, 0, 0)
    take.add("armR", pumping, 0, 0, 0)
    take.add("chest", 2 * take.wave(STRIDE_TIME / 2), 10 * take.wave(STRIDE_TIME), 0)
    take.add("wings", 2 * take.wave(STRIDE_TIME / 2, 0.1), 0, 0)
    return take


def take_wing() -> Take:
    """She crouches under raised wings. One great beat lifts her chest, and her legs trail after."""
    feet: Pose = {"footL": (0.12, 0, 0.25, 0, 8), "footR": (-0.12, 0, -0.3, 40, -8)}
    start: Pose = {
        **AIRBORNE,
        **CARRYING,
        "hips": (0, 0.87, 0.14),
        "pelvis": (31, 0, 0),
        "head": (-24, 0, 0),
        "footL": (0.1, 0.12, 0.35, -15, 8),
        "footR": (-0.1, 0.2, -0.4, 50, -8),
        "plantL": 1,
        "plantR": 1,
        "armL": (-25, 38, 25, 0),
        "armR": (-20, 38, 25, 0),
        "fingersL": (0.25, 0.2, 0),
        "face": (0, 0, 0, 1),
        "wind": (2.4, -1.6, -6),
        "wings": (16, 8, 2),
    }
    keys: dict[float, Pose] = {
        0.3: {**feet, "hips": (0, 0.52, -0.04), "pelvis": (38, 0, 0), "wings": (34, 16, 0)},
        0.62: {
            **feet,
            "hips": (0, 0.42, -0.05),
            "pelvis": (40, 0, 0),
            "chest": (14, 0, 0),
            "head": (-52, 0, 0),
            "armL": (-55, 22, 15, 0),
            "armR": (-50, 22, 20, 0),
            "wings": (46, 26, 0),
            "plantL": 1,
            "plantR": 1,
            "wind": (1, 0, -4),
        },
        0.85: {
            "hips": (0, 0.95, 0.1),
            "pelvis": (40, 0, 0),
            "chest": (-28, 0, 0),
            "head": (-24, 0, 0),
            "plantL": 0,
            "plantR": 0,
            "legL": (50, 3, 100, 55),
            "legR": (-8, 2, 8, 60),
            "armR": (70, 20, 60, 0),
            "wings": (-10, -6, 22),
            "wind": (0.5, -4, -5),
            "billow": -6,
        },
        1.02: {"wings": (-30, -24, -6), "armL": (-35, 24, 10, 0), "armR": (135, 20, 12, 0)},
        1.3: {"pelvis": (50, 0, 0), "wings": (8, 10, -14), "legL": (8, 3, 62, 55)},
        1.6: {
            "pelvis": (62, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-34, 0, 0),
            "armR": (158, 16, 8, 0),
            "legR": (-4, 3, 22, 55),
            "wings": (18, 30, -6),
            "wind": (1, -1, -7),
            "weight": 0.1,
        },
    }
    for count in range(3):
        beat = 3 * BEAT + 2 * BEAT * count
        keys[beat] = {"wings": (10, 2, 18), "chest": (-26, 0, 0), "legR": (-10, 2, 12, 60)}
        keys[beat + 0.28] = {"wings": (0, -28, -6), "legL": (-6, 4, 45, 60)}
        keys[beat + 0.85] = {
            "wings": (12, 22, -8),
            "chest": (-6, 0, 0),
            "legL": (10, 5, 60, 55),
            "legR": (8, 3, 25, 55),
        }
    take = keyed(start, 9, keys)
    take.flutter, take.grounded = 2.3, False
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeWing": take_wing}
