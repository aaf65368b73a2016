"""What she does in `grove.toml`, with the pearl in her right hand throughout."""

import numpy as np

from ..flights import AIRBORNE
from ..gaits import run
from ..motion import BEAT, Keys, Pose, Take, Takes, keyed
from .winter import CURLED, HUNCHED, SPENT, TOUCHING

STRIDE_TIME = 0.54
RUNNING: Pose = {
    **AIRBORNE,
    "wristR": (-80, 0),
    "fingersR": (0.1, 0.2, 0.7),
    "face": (0, 0, 0, 1),
    "gasp": 0,
    "hat": 18,
    "wristL": (15, -18),
    "wind": (2, 0.4, -8),
}


def rejoice() -> Take:
    """She opens her eyes on spring, laughs, and gets a foot under her."""
    keys: Keys = {
        0.12: {"face": (0.9, 0, 0.1, 0.3)},
        0.3: {"face": (0, 1, 0, 0), "gasp": 0.1, "head": (-16, 0, 0), "downcast": -0.8},
        0.62: {"face": (0, 1, 0, 0.3), "gasp": 0.25, "head": (-22, -6, -6), "downcast": -1},
        0.85: {
            **SPENT,
            "face": (0, 0.1, 0, 1),
            "gasp": 0.2,
            "head": (-4, -4, -10),
            "chest": (-12, -18, 0),
            "downcast": -0.4,
        },
        1.25: {"hips": (0, 0.38, -0.08), "pelvis": (22, -14, 0), "head": (-14, -20, -6)},
    }
    return keyed({**HUNCHED, **CURLED, **TOUCHING, **SPENT}, 2, keys)


def sprint() -> Take:
    """She starts low and runs flat out. Leaves settle on her, and she looks from wing to wing."""
    start: Pose = {
        **RUNNING,
        "chest": (0, 0, 0),
        "head": (-48, 0, 0),
        "armR": (62, 22, 60, 8),
        "armL": (5, 20, 70, 8),
        "wings": (0, 30, 10),
    }
    spread: Pose = {"armL": (-4, 78, 20, 0), "armR": (52, 46, 56, 0)}
    keys: Keys = {
        0.6: {"head": (-38, 0, 0)},
        2.0: {
            "armL": start["armL"],
            "armR": start["armR"],
            "wings": (4, 22, 8),
            "chest": (0, 0, 0),
        },
        2.8: {**spread, "chest": (-10, 0, 0), "face": (0.7, 0, 0, 1), "wings": (12, 10, 4)},
        3.5: {"head": (-32, 0, 0), "face": (0, 0, 0, 0.8), "gasp": 0, "glance": 0},
        3.8: {"head": (-28, -40, -6), "face": (-0.08, 1, 0, 0), "gasp": 0.5, "glance": -0.8},
        4.0: {"head": (-28, -42, -6), "glance": -0.8, "wings": (20, 4, 2)},
        4.25: {"head": (-28, 30, 6), "face": (-0.08, 1, 0, 0.2), "gasp": 0.8, "glance": 0.8},
        4.42: {"head": (-28, 32, 6), "face": (-0.08, 0.8, 0, 0.4), "glance": 0.8},
        4.65: {"head": (-36, -8, -8), "face": (1, 0, 0, 1), "gasp": 0.4, "glance": 0},
        5.0: {**spread, "wings": (24, 8, 0)},
    }
    take = keyed(start, 8, keys)
    take.flutter = 2.3
    gait = run()
    phase = (take.times / STRIDE_TIME + 0.15) % 1 * BEAT
    for control in ("hips", "pelvis", "footL", "footR", "plantL", "plantR"):
        take.put(control, *(np.interp(phase, gait.times, it) for it in gait.controls[control].T))
    crouched = np.interp(take.times, [0, 0.6], [1, 0])
    take.add("pelvis", 15 + 14 * crouched, 0, 0)
    take.add("hips", 0, -0.2 * crouched, 0.17)
    swing = take.wave(STRIDE_TIME, -0.14)
    pumping = np.interp(take.times, [2, 2.8], [70, 8]) * swing
    take.add("armL", -pumping, 0, 0, 0)
    take.add("armR", 0.45 * pumping, 0, 0, 0)
    take.add("chest", 2 * take.wave(STRIDE_TIME / 2), 10 * swing, 0)
    take.add("wings", 2 * take.wave(STRIDE_TIME / 2, 0.1), 0, 0)
    return take


def take_wing() -> Take:
    """One long bound, and a crouch under raised wings. Their first beat throws her at the sky."""
    feet: Pose = {"footL": (0.13, 0, 0.28, 0, 8), "footR": (-0.13, 0, -0.4, 50, -8)}
    start: Pose = {
        **RUNNING,
        **feet,
        "pelvis": (32, 0, 0),
        "chest": (-12, 0, 0),
        "head": (-26, 0, 0),
        "legL": (85, 4, 80, 30),
        "legR": (-5, 4, 10, 55),
        "armL": (-4, 78, 20, 0),
        "armR": (52, 46, 56, 0),
        "wings": (22, 14, 6),
    }
    keys: Keys = {
        0.3: {
            "hips": (0, 1.4, 0),
            "pelvis": (30, 0, 0),
            "chest": (-22, 0, 0),
            "legL": (100, 4, 25, 50),
            "legR": (-28, 4, 30, 60),
            "wings": (4, -8, -4),
        },
        0.5: {"plantL": 0, "plantR": 0, "legL": (70, 4, 20, 10)},
        0.625: {"hips": (0, 0.82, -0.1), "plantL": 1, "wings": (34, 14, -14), "face": (0, 0, 0, 1)},
        0.75: {"plantR": 1},
        0.98: {
            "hips": (0, 0.45, -0.05),
            "pelvis": (48, 0, 0),
            "chest": (10, 0, 0),
            "head": (-62, 0, 0),
            "armL": (-55, 30, 15, 0),
            "armR": (40, 25, 80, 0),
            "wings": (36, 30, -6),
            "resolve": 0.7,
            "face": (0, 0, 0, 0.6),
            "wind": (-1, 0, -4),
        },
        1.1: {"hips": (0, 0.5, 0), "wings": (34, 26, 10), "plantL": 1, "plantR": 1},
        1.28: {
            "hips": (0, 0.95, 0.1),
            "pelvis": (42, 0, 0),
            "chest": (-24, 0, 0),
            "head": (-34, 0, 0),
            "plantL": 0,
            "plantR": 0,
            "legL": (5, 3, 50, 55),
            "legR": (-16, 2, 0, 60),
            "armR": (135, 30, 30, 0),
            "wings": (-6, -14, 22),
            "wind": (-0.5, -6, -4),
            "billow": -6,
        },
        1.45: {"wings": (-26, -30, -10), "armL": (-30, 24, 10, 0), "armR": (160, 42, 12, 0)},
        1.85: {"wings": (16, 40, -20), "legL": (-8, 3, 40, 55), "resolve": 0.7, "gasp": 0},
        2.0: {"wind": (3.5, -1.5, -8)},
        2.1: {"wings": (20, 22, 8), "face": (0, 0.2, 0, 1), "resolve": 0, "gasp": 0.4},
        2.5: {"wings": (8, -6, -4), "head": (-16, 0, 0), "armR": (165, 50, 12, 0)},
        2.85: {"wings": (18, 18, -12), "pelvis": (62, 0, 0), "head": (-36, 0, 0), "weight": 0.1},
        3.15: {"wings": (0, -22, 10)},
        3.75: {"wings": (8, 8, 2), "pelvis": (70, 0, 0), "wind": (2, -1, -7)},
    }
    take = keyed(start, 6, keys)
    take.flutter, take.grounded = 2.3, False
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeWing": take_wing}
