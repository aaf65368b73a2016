"""What she does in `particles.toml`, on the scene's clock, about its `course`."""

import numpy as np

from ...arrays import smoothstep, vec
from ...turns import Z, about, attitude
from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from .belt import SOAR

ON_GLYPH: Pose = {"palmL": (0.26, 0.06, 1.55), "aimL": (0, 1, 0.25, 0.64, -0.2, 0.77)}
PALM_DOWN = (0, -0.05, 1, 0.25, -1, 0)


def _river() -> Keys:
    """She spreads her arms and rolls, gathers herself, lunges, and misses."""
    return {
        2.5: {**SOAR, "hips": (0, 0, 0), "face": (0, 0.6, 0, 0)},
        3.1: {
            "hips": (0.3, 0.1, 0.5),
            "chest": (-26, 0, 0),
            "legR": (4, 4, 40, 55),
            "armL": (10, 92, 8, 0),
            "armR": (10, 92, 8, 0),
            "face": (0.05, 0, 0, 1),
        },
        3.75: {"hips": (0.3, 0.6, 1.3), "legL": (-10, 3, 20, 60)},
        4.4: {"hips": (-0.1, 0.1, 1.2), "armL": (0, 85, 12, 0), "armR": (0, 85, 12, 0)},
        4.9: {
            "hips": (0, -0.15, 0.3),
            "pelvis": (66, 0, 0),
            "chest": (-22, 0, 0),
            "head": (-42, -14, 0),
            "legL": (-6, 3, 14, 60),
            "legR": (10, 4, 60, 55),
            "armL": (-30, 35, 20, 0),
            "armR": (-36, 35, 20, 0),
        },
        5.4: {
            "hips": (0, -0.1, -0.25),
            "pelvis": (42, 0, 0),
            "chest": (14, 18, 0),
            "head": (-52, -26, 0),
            "legL": (88, 6, 120, 45),
            "legR": (66, 8, 125, 45),
            "armL": (-30, 25, 100, 0),
            "armR": (70, 20, 50, 0),
            "face": (0.15, 0, 0.3, 0.5),
        },
        5.85: {
            **SOAR,
            "hips": (0, 0.1, 0.65),
            "fingersL": (0, 1, 0),
            "face": (-0.08, 0.8, 0, 0.3),
        },
        6.05: {"fingersL": (0, 1, 0)},
        6.25: {**SOAR, "hips": (0, 0.1, 0.85), "fingersL": (0.95, 0.3, 0)},
        6.7: {
            "hips": (0, 0, 0.8),
            "pelvis": (38, -14, 0),
            "chest": (-12, -8, 0),
            "head": (-42, -8, 0),
            "legL": (50, 4, 90, 50),
            "legR": (-10, 6, 40, 55),
            "armL": (80, 20, 70, 0),
            "armR": (-30, 60, 25, 0),
            "fingersL": (0.3, 0.6, 0),
            "face": (0, 0.5, 0.8, 0),
            "downcast": -0.7,
        },
        7.4: {**SOAR, "hips": (-0.3, 0.5, 3), "downcast": 0, "wind": (0.25, 0.3, -5.5)},
    }


def _glyph() -> Keys:
    """She brakes before the stone, looks up it, and lays her palm on the seed."""
    touching: Pose = {"hips": (0.03, -0.16, 0.64), "pelvis": (62, 8, 0), "pinL": 1, **ON_GLYPH}
    return {
        8: {**SOAR, "hips": (0, 0.3, 2.4)},
        8.7: {
            "hips": (0, 0, 0.9),
            "pelvis": (-16, -12, 0),
            "chest": (-10, 0, 0),
            "head": (-18, 0, 0),
            "legL": (58, 4, 30, 45),
            "legR": (30, 8, 85, 50),
            "armL": (70, 70, 25, 0),
            "armR": (-50, 70, 20, 0),
            "face": (-0.08, 1, 0, 0),
            "wind": (0.3, 0.8, -2.6),
            "billow": 14,
        },
        9.35: {
            "hips": (0, -0.15, 0.2),
            "pelvis": (26, 0, 0),
            "head": (-16, 0, 0),
            "armL": (30, 25, 105, 0),
            "pinL": 0,
            "billow": 2,
            **ON_GLYPH,
        },
        9.95: {
            **touching,
            "chest": (-20, -16, 0),
            "head": (-30, 4, 0),
            "legL": (-10, 2, 16, 60),
            "legR": (26, 5, 84, 55),
            "armL": (130, 20, 14, 0),
            "armR": (-30, 34, 20, 0),
            "fingersL": (0, 0.8, 0),
            "face": (0, 0.4, 0.3, 0),
            "wind": (0.3, 0.6, -2),
        },
        10.25: {"head": (-26, -34, 0), "face": (0.9, 0, 0.5, 0), "wind": (0, 1, -7), "billow": 12},
        10.7: {"head": (-44, -14, 0), "face": (-0.08, 1, 0, 0), "downcast": -0.6},
        11.2: {
            **touching,
            "head": (-52, -16, 0),
            "legL": (14, 2, 60, 60),
            "legR": (-6, 5, 24, 55),
            "armR": (-44, 58, 14, 0),
            "face": (0.05, 0, 0, 1),
            "wind": (0.3, 0.6, -2.6),
            "billow": 2,
        },
        11.6: {"pinL": 0, **ON_GLYPH},
        11.9: {
            "hips": (0, -0.05, -0.6),
            "pelvis": (-4, -8, 0),
            "chest": (-4, -6, 0),
            "head": (0, -4, 0),
            "legL": (48, 3, 60, 55),
            "legR": (18, 5, 40, 55),
            "armL": (50, 30, 70, 0),
            "armR": (-20, 50, 30, 0),
            "face": (-0.08, 1, 0, 0),
            "downcast": 0,
        },
    }


def _offer() -> Keys:
    """Her hand goes out, shrinks back, and touches. The blast throws her head over heels."""
    return {
        12.4: {"pinL": 1, "palmL": (0.1, 0.2, -0.78), "aimL": (0, 0.5, 1, 0.5, -1, 0.4)},
        12.5: {
            "hips": (0, 0, -1.2),
            "pelvis": (26, 0, 0),
            "chest": (-10, -10, 0),
            "head": (-6, 2, 0),
            "legL": (10, 3, 40, 55),
            "armL": (70, 14, 60, 0),
            "armR": (-24, 22, 25, 0),
            "fingersL": (0.5, 0.4, 0),
            "wind": (0.3, 0.5, -1.8),
        },
        13.1: {"face": (0, 0.3, 0, 0.7), "downcast": 0.4},
        13.5: {"palmL": (0.1, 0.35, -0.49), "aimL": PALM_DOWN, "fingersL": (0.16, 0.6, 0)},
        13.95: {
            "hips": (0, 0.02, -1.21),
            "palmL": (0.1, 0.365, -0.54),
            "aimL": (0, 0.35, 1, 0.25, -1, 0.3),
            "fingersL": (0.52, 0.4, 0),
        },
        14.5: {"palmL": (0.12, 0.335, -0.4), "aimL": PALM_DOWN, "fingersL": (0.12, 0.7, 0)},
        15: {
            "hips": (0, 0.03, -1.12),
            "pelvis": (32, 0, 0),
            "chest": (-10, -12, 0),
            "head": (-12, 2, 0),
            "legL": (0, 3, 30, 55),
            "legR": (20, 5, 70, 55),
            "armR": (-24, 22, 25, 0),
            "palmL": (0.12, 0.335, -0.395),
            "fingersL": (0.08, 0.9, 0),
            "pinL": 1,
            "face": (-0.08, 1, 0.3, 0),
            "wind": (0.3, 0.5, -1.8),
            "billow": 0,
        },
        15.25: {
            "hips": (0, 0, -1),
            "pelvis": (-34, -20, 0),
            "chest": (22, 0, 0),
            "head": (16, -20, 0),
            "legL": (72, 8, 24, 50),
            "legR": (40, 12, 50, 50),
            "armL": (112, 30, 14, 0),
            "armR": (70, 50, 20, 0),
            "pinL": 0,
            "face": (0.8, 0.6, 1, 0),
            "wind": (0, 2, -7),
            "billow": 10,
        },
        15.9: {
            "pelvis": (-150, -14, 0),
            "chest": (-24, 0, 0),
            "head": (-14, 0, 0),
            "legL": (-10, 8, 30, 55),
            "legR": (50, 12, 90, 50),
            "armL": (150, 40, 14, 0),
            "armR": (-30, 70, 20, 0),
        },
        16.5: {"pelvis": (-330, -10, 0), "legL": (70, 8, 100, 50), "legR": (0, 12, 30, 50)},
        17.2: {
            "pelvis": (-465, 0, 12),
            "chest": (8, -14, 6),
            "head": (20, 10, 0),
            "legL": (52, 10, 38, 45),
            "legR": (14, 9, 52, 55),
            "armL": (100, 22, 14, 10),
            "armR": (40, 66, 38, -10),
            "wind": (0.5, 6.5, 0.6),
            "billow": -6,
        },
    }


def _barrel_roll(take: Take, start: float, end: float) -> None:
    """Turns her once about her line of flight."""
    roll = about(Z, 360 * smoothstep(start, end, take.times))
    turn = roll @ attitude(take.controls["pelvis"])
    pitch = np.arcsin(-turn[:, 1, 2].clip(-1, 1))
    yaw = np.arctan2(turn[:, 0, 2], turn[:, 2, 2])
    bank = np.arctan2(turn[:, 1, 0], turn[:, 1, 1])
    take.controls["pelvis"] = np.degrees(vec(pitch, yaw, bank))


def tempted() -> Take:
    start: Pose = {**AIRBORNE, **SOAR, "hips": (0, 0, 0), "wind": (0.25, 0.3, -5.5), "weight": 0.15}
    take = keyed(start, 32, {**_river(), **_glyph(), **_offer()})
    take.flutter, take.grounded = 1.6, False
    _barrel_roll(take, 2.7, 4.9)
    return take


TAKES: Takes = {"Tempted": tempted}
