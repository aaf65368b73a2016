"""What she does in `grove.toml`, with the pearl in her right hand throughout."""

import numpy as np

from ..flights import AIRBORNE
from ..gaits import run
from ..motion import BEAT, Keys, Pose, Take, Takes, keyed
from .winter import HUNCHED, TOUCHING

STRIDE_TIME = 0.53
CARRYING: Pose = {"wristR": (-80, 0), "fingersR": (0.1, 0.2, 0.7)}


def rejoice() -> Take:
    """She gets up, finds her leg whole, opens her arms to the leaves, and jumps for joy."""
    start = {**HUNCHED, **TOUCHING, "face": (0, 0.3, 0, 0.8), "wind": (0.4, 0, -2.4)}
    keys: Keys = {
        0.6: {**TOUCHING, "head": (-42, 6, 0)},
        0.95: {"pinL": 0, "armL": (60, 30, 50, 0), "pelvis": (26, 0, 0), "head": (-20, -20, 0)},
        1.2: {"footR": (-0.085, 0.08, -0.3, 45, -6), "footL": TOUCHING["footL"]},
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
        2.15: {
            "hips": (0, 0.9, 0.02),
            "chest": (-16, 0, 0),
            "head": (-22, 12, 6),
            "armL": (0, 100, 15, 0),
            "armR": (10, 108, 18, 0),
            "face": (0.1, 0, 0, 1),
            "billow": 2,
            "wind": (-2.6, 0.3, -1.5),
        },
        2.45: {
            "hips": (0, 0.76, 0),
            "chest": (4, 22, 0),
            "armL": (-10, 55, 25, 0),
            "armR": (40, 55, 35, 0),
            "footL": (0.1, 0, 0.08, 0, 12),
            "plantR": 1,
        },
        2.75: {
            "hips": (0, 1.16, 0),
            "chest": (-16, -12, -6),
            "footL": (0.03, 0.24, 0.02, 50, 8),
            "plantR": 0,
            "legR": (5, 8, 95, 50),
            "armL": (0, 120, 10, 0),
            "armR": (20, 125, 10, 0),
            "billow": 14,
            "wind": (-3, 0.6, -2.5),
        },
        3.15: {
            "hips": (0, 0.82, 0),
            "footL": (0.06, 0, 0.05, 0, 8),
            "chest": (8, 0, 0),
            "billow": 6,
        },
    }
    return keyed(start, 6, keys)


def sprint() -> Take:
    """The pearl leads her. Leaves settle on her back, and she looks round at them and laughs."""
    start: Pose = {
        **AIRBORNE,
        **CARRYING,
        "chest": (0, 8, 0),
        "head": (-20, -12, 0),
        "armR": (100, 16, 30, 0),
        "armL": (-45, 30, 25, 0),
        "face": (0, 0, 0, 1),
        "wind": (0.3, 0.1, -8),
        "wings": (-8, 2, 2),
    }
    keys: Keys = {
        1.2: {"armR": (105, 16, 25, 0), "head": (-20, -14, 0), "chest": (2, 8, 0)},
        1.8: {"armR": (135, 34, 10, 0), "head": (-32, -28, -5), "chest": (-12, 4, 0)},
        2.7: {"armR": (112, 20, 12, 0), "head": (-18, -10, 0), "chest": (6, 8, 0)},
        3.0: {"wind": (0.3, 0.1, -8), "armL": (-55, 35, 15, 0)},
        3.3: {"wind": (2.2, -3.6, -5), "armL": (-15, 45, 20, 0), "armR": (10, 42, 25, 0)},
        3.65: {"head": (-20, 0, 0), "chest": (-4, 0, 0), "face": (0, 0, 0, 0.6)},
        4.05: {"head": (-12, -112, 0), "chest": (-14, -6, 0), "face": (-0.08, 1, 0, 0)},
        4.4: {"face": (-0.08, 1, 0, 0.2), "wings": (-3, 2, 2)},
        4.65: {"face": (0.3, 0.3, 0, 1)},
        5.1: {"head": (-22, -114, 0), "chest": (-16, -6, 0), "wings": (4, 2, -4)},
        5.55: {"head": (-22, 0, 0), "chest": (2, 0, 0), "wings": (26, 8, 4)},
    }
    take = keyed(start, 9, keys)
    take.flutter = 2.3
    gait = run()
    phase = take.times / STRIDE_TIME % 1 * BEAT
    for control in ("hips", "pelvis", "footL", "footR", "plantL", "plantR"):
        take.put(control, *(np.interp(phase, gait.times, it) for it in gait.controls[control].T))
    take.add("armL", -22 * take.wave(STRIDE_TIME), 0, 0, 0)
    take.add("chest", 2 * take.wave(STRIDE_TIME / 2), 10 * take.wave(STRIDE_TIME), 0)
    take.add("wings", 2 * take.wave(STRIDE_TIME / 2, 0.1), 0, 0)
    return take


def take_wing() -> Take:
    """She plants both feet, crouches under raised wings, and is thrown up by one great beat."""
    feet: Pose = {"footL": (0.14, 0, 0.2, 0, 12), "footR": (-0.14, 0, -0.08, 10, -12)}
    start: Pose = {
        **AIRBORNE,
        **CARRYING,
        "hips": (0, 0.88, -0.1),
        "footL": (0.1, 0.12, 0.35, -15, 8),
        "footR": (-0.1, 0.2, -0.4, 50, -8),
        "plantL": 1,
        "plantR": 1,
        "armL": (20, 50, 30, 0),
        "armR": (50, 30, 50, 0),
        "fingersL": (0.25, 0.2, 0),
        "face": (0, 0, 0, 1),
        "wind": (1, 0.5, -5),
        "wings": (24, 12, 4),
    }
    keys: dict[float, Pose] = {
        0.2: {**feet, "hips": (0, 0.8, -0.14), "pelvis": (-8, 0, 0), "wings": (16, 2, 6)},
        0.55: {
            **feet,
            "hips": (0, 0.46, -0.1),
            "pelvis": (36, 0, 0),
            "chest": (10, 0, 0),
            "head": (-46, 0, 0),
            "armL": (-45, 30, 15, 0),
            "armR": (25, 20, 95, 10),
            "wings": (56, 6, -8),
            "plantL": 1,
            "plantR": 1,
            "wind": (1, 0.5, -3),
        },
        0.8: {
            "hips": (0, 0.92, 0),
            "pelvis": (14, 0, 0),
            "chest": (-16, 8, 0),
            "head": (-24, 0, 0),
            "plantL": 0,
            "plantR": 0,
            "legL": (-8, 2, 8, 60),
            "legR": (45, 3, 95, 55),
            "armR": (125, 38, 10, 0),
            "wings": (-10, -14, 22),
            "wind": (0.5, -6, -3),
            "billow": -6,
        },
        0.97: {"wings": (-36, -20, -6), "armL": (-25, 24, 10, 0)},
        1.24: {"pelvis": (48, 0, 0), "wings": (10, 14, -12), "wind": (0.5, -6, -3)},
        1.5: {
            "pelvis": (62, 0, 0),
            "head": (-12, 0, 0),
            "armR": (158, 16, 8, 0),
            "legR": (8, 3, 55, 55),
            "wings": (24, 22, -8),
            "wind": (4, -1.5, -5),
            "weight": 0.1,
        },
    }
    for count in range(3):
        beat = 3 * BEAT + 2 * BEAT * count
        keys[beat] = {"wings": (8, -4, 16), "chest": (-22, 0, 0), "legR": (-4, 2, 14, 60)}
        keys[beat + 0.28] = {"wings": (-14, -18, -6), "legL": (-10, 2, 10, 60)}
        keys[beat + 0.85] = {
            "wings": (22, 22, -8),
            "chest": (-6, 0, 0),
            "legL": (14, 3, 50, 55),
            "legR": (22, 3, 75, 55),
        }
    take = keyed(start, 9, keys)
    take.flutter, take.grounded = 2.3, False
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeWing": take_wing}
