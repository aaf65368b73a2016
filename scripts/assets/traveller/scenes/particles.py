"""What she does in `particles.toml`, on the scene's clock, about its `course`."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from .belt import SPRAWL

ON_GLYPH: Pose = {"palmR": (0.24, 0.06, 1.53), "aimR": (0, 1, 0.25, 0.64, -0.2, 0.77)}
PALM_DOWN = (0, 0.05, 1, 0.25, -1, 0)
SOAR: Pose = {
    "pelvis": (62, 0, 0),
    "chest": (-26, 10, 0),
    "head": (-36, -6, 0),
    "legL": (26, 6, 84, 55),
    "legR": (-10, 5, 14, 60),
    "armL": (-26, 48, 22, 0),
    "armR": (140, 24, 12, 0),
    "fingersL": (0.2, 0.4, 0),
    "fingersR": (0.1, 0.6, 0),
}


def _river() -> Keys:
    """She tumbles in, finds her balance, banks with the current, lunges, and is left behind."""
    return {
        1: {"pelvis": (-210, -90, 0)},
        1.5: {"pelvis": (-95, -90, 0)},
        2: {**SPRAWL, "pelvis": (-10, -85, 0)},
        2.5: {"pelvis": (40, -60, 0), "hips": (0, 0, 0)},
        3.1: {
            "hips": (0.2, -0.1, 0.2),
            "pelvis": (48, -8, 22),
            "chest": (-16, 0, -14),
            "head": (-24, -10, -10),
            "legL": (50, 14, 100, 50),
            "legR": (-4, 16, 40, 55),
            "armL": (30, 105, 30, 0),
            "armR": (30, 80, 30, 0),
        },
        3.8: {
            "hips": (0.3, 0.35, 0.6),
            "pelvis": (66, 4, -18),
            "chest": (-28, -12, 16),
            "legL": (-12, 8, 24, 60),
            "legR": (20, 10, 88, 55),
            "armL": (-16, 70, 26, 0),
            "armR": (14, 100, 16, 0),
            "face": (0.05, 0, 0, 1),
        },
        4.5: {
            "hips": (-0.1, 0.05, 0.5),
            "pelvis": (70, -14, 12),
            "chest": (-24, 10, -16),
            "head": (-36, -8, 0),
            "legL": (24, 8, 92, 55),
            "legR": (-12, 6, 20, 60),
            "armL": (130, 40, 20, 0),
            "armR": (-36, 40, 24, 0),
        },
        5.15: {
            "hips": (0.05, -0.2, 0.1),
            "pelvis": (48, -6, 0),
            "chest": (14, -18, 0),
            "head": (-44, 4, 0),
            "legL": (88, 6, 120, 45),
            "legR": (60, 8, 125, 45),
            "armL": (70, 30, 50, 0),
            "armR": (-40, 30, 90, 0),
            "face": (0, 0, 0, 0),
            "resolve": 1,
        },
        5.7: {**SOAR, "hips": (0, 0.05, 0.9)},
        6.2: {"hips": (-0.1, 0.1, 1.1), "armR": (110, 60, 12, 0), "head": (-36, -34, 0)},
        6.75: {
            "hips": (0.1, 0.3, 1),
            "pelvis": (30, -20, -14),
            "chest": (-26, 0, 10),
            "head": (-40, -14, 0),
            "legL": (-14, 6, 30, 60),
            "legR": (50, 8, 100, 50),
            "armL": (-30, 66, 25, 0),
            "armR": (150, 40, 20, 0),
            "resolve": 0,
        },
        7.4: {**SOAR, "hips": (0, 0.4, 1.9), "wind": (0.25, 0.3, -5.5)},
    }


def _glyph() -> Keys:
    """She brakes before the stone, hesitates, and lays her palm on the seed."""
    return {
        7.9: {**SOAR, "hips": (0, 0.2, 1.2)},
        8.6: {
            "hips": (0, -0.1, 0.9),
            "pelvis": (-16, 0, 0),
            "chest": (-10, 0, 0),
            "head": (-22, 0, 0),
            "legL": (58, 4, 30, 45),
            "legR": (30, 8, 85, 50),
            "armL": (50, 70, 25, 0),
            "armR": (-40, 70, 20, 0),
            "face": (-0.08, 1, 0, 0),
            "wind": (0.3, 0.8, -2.6),
            "billow": 10,
        },
        9.1: {"pinR": 0, "palmR": (-0.05, -0.02, 0.7), "aimR": ON_GLYPH["aimR"]},
        9.5: {
            "hips": (0, -0.42, 0.2),
            "pelvis": (10, 6, 0),
            "chest": (-6, 0, 0),
            "head": (2, 6, 0),
            "legL": (36, 4, 84, 55),
            "legR": (4, 4, 30, 55),
            "armL": (-20, 35, 30, 0),
            "armR": (30, 25, 100, 0),
            "palmR": (-0.04, 0, 0.72),
            "pinR": 1,
            "fingersR": (0.4, 0.4, 0),
            "face": (0, 0.4, 0.6, 0),
            "billow": 0,
        },
        10: {
            **ON_GLYPH,
            "hips": (0.1, -0.42, 0.8),
            "pelvis": (32, 8, 0),
            "chest": (-20, 16, 0),
            "head": (-12, -12, 0),
            "legL": (26, 5, 84, 55),
            "legR": (-10, 2, 16, 60),
            "armL": (-40, 34, 20, 0),
            "armR": (90, 20, 14, 0),
            "fingersR": (0, 0.7, 0),
            "wind": (0.3, 0.6, -2),
        },
        10.3: {"head": (-30, -22, 0), "face": (0.9, 0, 0.5, 0), "wind": (0, 1, -7), "billow": 10},
        10.9: {
            **ON_GLYPH,
            "hips": (0.1, -0.32, 0.74),
            "pelvis": (50, 14, 0),
            "chest": (-30, 16, 0),
            "head": (-44, -14, 0),
            "legL": (-8, 2, 30, 60),
            "legR": (6, 5, 70, 55),
            "armL": (-50, 58, 14, 0),
            "pinR": 1,
            "face": (-0.08, 1, 0, 0.5),
        },
        11.4: {"pinR": 0},
        11.7: {
            "hips": (0, 0, -1.1),
            "pelvis": (-22, -8, 0),
            "chest": (14, -6, 0),
            "head": (-8, 0, 0),
            "legL": (62, 3, 50, 55),
            "legR": (36, 5, 70, 55),
            "armL": (70, 40, 30, 0),
            "armR": (60, 30, 60, 0),
            "wind": (0.3, 0.6, -2.6),
            "billow": 2,
        },
    }


def _offer() -> Keys:
    """She swims near, shrinks back, and touches. The blast throws her head over heels."""
    return {
        12.6: {
            "hips": (0, -0.1, -2),
            "pelvis": (0, 0, 0),
            "chest": (-12, -10, 0),
            "head": (-4, 2, 0),
            "legL": (44, 3, 90, 55),
            "legR": (6, 4, 30, 55),
            "armL": (-20, 50, 25, 0),
            "armR": (20, 20, 110, 0),
            "fingersR": (0.5, 0.4, 0),
        },
        13.2: {"pinR": 0, "palmR": (-0.12, 0.35, -1.2), "aimR": PALM_DOWN},
        13.7: {
            "hips": (0, 0, -1.6),
            "pelvis": (42, 0, 0),
            "chest": (-20, 8, 0),
            "head": (-22, -8, 0),
            "legL": (-8, 3, 20, 60),
            "legR": (22, 4, 84, 55),
            "palmR": (-0.08, 0.4, -0.72),
            "pinR": 1,
            "fingersR": (0.16, 0.5, 0),
            "face": (0, 0.3, 0, 0.7),
        },
        14.2: {
            "hips": (0, 0.02, -1.48),
            "pelvis": (28, 0, 0),
            "palmR": (-0.1, 0.3, -0.86),
            "fingersR": (0.5, 0.4, 0),
        },
        14.95: {
            "hips": (0.05, 0.12, -1.2),
            "pelvis": (54, 0, 0),
            "chest": (-24, 16, 0),
            "head": (-28, -14, 0),
            "legL": (24, 5, 84, 55),
            "legR": (-10, 3, 16, 60),
            "armL": (-40, 36, 20, 0),
            "armR": (120, 20, 14, 0),
            "palmR": (0, 0.5, -0.45),
            "fingersR": (0.08, 0.5, 0),
            "pinR": 1,
            "face": (-0.08, 1, 0.3, 0),
            "wind": (0.3, 0.5, -1.8),
            "billow": 0,
        },
        15.25: {
            "hips": (0, 0, -1.1),
            "pelvis": (-34, -10, 0),
            "chest": (22, 0, 0),
            "head": (16, 0, 0),
            "legL": (72, 8, 24, 50),
            "legR": (30, 12, 50, 50),
            "armL": (112, 30, 14, 0),
            "armR": (70, 50, 20, 0),
            "pinR": 0,
            "face": (0.8, 0.6, 1, 0),
            "wind": (0, 2, -7),
            "billow": 8,
        },
        15.9: {**SPRAWL, "pelvis": (-150, -8, 0), "hips": (0, 0, -1)},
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


def tempted() -> Take:
    start: Pose = {
        **AIRBORNE,
        **SPRAWL,
        "hips": (0, 0, 0),
        "wind": (0.25, 0.3, -5.5),
        "weight": 0.15,
    }
    take = keyed(start, 32, {**_river(), **_glyph(), **_offer()})
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Tempted": tempted}
