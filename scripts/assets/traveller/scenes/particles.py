"""What she does in `particles.toml`, on the scene's clock, about its `course`."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from .belt import SPRAWL

RIBBON = -1.28
"""The height of the ribbon that she rides."""
ON_GLYPH: Pose = {"palmL": (0.33, 0.02, 1.68), "aimL": (-0.15, 1, 0.18, 0.77, 0, 0.64)}
PEARL = (0.25, 0.5, 2.0)
SOAR: Pose = {
    "pelvis": (72, -14, 0),
    "chest": (-28, -12, 0),
    "head": (-36, 10, 0),
    "legL": (-12, 5, 14, 60),
    "legR": (22, 6, 80, 55),
    "armL": (146, 16, 12, 0),
    "armR": (-30, 36, 20, 0),
    "fingersL": (0.1, 0.6, 0),
    "fingersR": (0.2, 0.4, 0),
}
STANCE: Pose = {
    "footL": (0.2, RIBBON, 0.3, 0, 10),
    "footR": (-0.28, RIBBON, -0.48, 30, -40),
    "plantL": 1,
    "plantR": 1,
}


def _river() -> Keys:
    """She tumbles in, lands on a ribbon, finds her balance, rides it round, and dives off."""
    return {
        1: {"pelvis": (-210, -90, 0)},
        1.5: {"pelvis": (-95, -90, 0)},
        2: {**SPRAWL, "pelvis": (-10, -85, 0)},
        2.5: {**STANCE, "pelvis": (40, -60, 0), "hips": (0, 0, 0), "plantL": 0, "plantR": 0},
        2.8: {
            "hips": (0, -0.36, 0),
            "pelvis": (34, -50, 0),
            "plantL": 0,
            "plantR": 0,
            "chest": (4, 10, 0),
            "legL": (96, 22, 80, 30),
            "legR": (14, 20, 70, 40),
            "armL": (40, 115, 30, 0),
            "armR": (-10, 100, 30, 0),
            "wind": (0.25, 0.3, -5.5),
        },
        3.05: {**STANCE, "hips": (0, -0.62, 0), "hat": 6},
        3.25: {
            "hips": (0.08, -0.86, -0.06),
            "pelvis": (40, -24, 0),
            "chest": (16, 10, 0),
            "head": (-26, 16, 0),
            "armL": (40, 60, 30, 0),
            "armR": (20, 50, 20, 0),
        },
        3.8: {
            "hips": (-0.04, -0.6, 0.04),
            "pelvis": (24, -24, 12),
            "chest": (-14, 0, 12),
            "head": (0, 6, -12),
            "armL": (70, 80, 30, 0),
            "armR": (-30, 92, 30, 0),
            "face": (-0.08, 1, 0.7, 0),
        },
        4.35: {
            "hips": (0.02, -0.68, -0.06),
            "pelvis": (52, -4, 8),
            "chest": (4, -22, 0),
            "head": (-44, 12, 0),
            "armL": (96, 40, 50, 0),
            "armR": (-36, 44, 24, 0),
            "wind": (-2.6, 1.4, -5),
            "face": (0, 0.3, 0, 1),
            "hat": 22,
        },
        5: {
            "hips": (0.1, -0.66, 0.14),
            "pelvis": (58, 12, 0),
            "chest": (-18, -28, -8),
            "head": (-34, 18, 10),
            "armL": (116, 56, 12, 0),
            "armR": (-40, 58, 20, 0),
            "fingersL": (0.08, 0.8, 0),
        },
        5.6: {
            "hips": (0.12, -0.76, -0.04),
            "pelvis": (40, -4, -4),
            "chest": (6, -16, -4),
            "head": (-44, 16, 0),
            "armL": (50, 44, 30, 0),
            "armR": (-30, 100, 24, 0),
        },
        6.3: {
            "hips": (0.04, -0.72, 0),
            "pelvis": (22, -8, 6),
            "chest": (-20, -20, 8),
            "head": (-14, 20, 0),
            "armL": (20, 112, 20, 0),
            "armR": (-14, 76, 20, 0),
            "face": (0, 0.3, 0, 1),
        },
        6.9: {
            **STANCE,
            "hips": (0.05, -0.84, 0.04),
            "pelvis": (46, -6, 0),
            "chest": (8, 6, 0),
            "head": (-46, 14, 0),
            "armL": (20, 30, 70, 0),
            "armR": (-50, 36, 24, 0),
            "face": (0, 0, 0, 0.3),
        },
        7.25: {**SOAR, "hips": (0.1, -0.3, 0.5), "pelvis": (66, -4, 0), "plantL": 0, "plantR": 0},
        7.5: {"hips": (0, 0, 0.8), "wind": (0.25, 0.3, -5.5)},
    }


def _glyph() -> Keys:
    """She glides to the stone, lays her palm on the seed, and its light bears her away."""
    return {
        8: {**SOAR, "hips": (0, 0.3, 0.5)},
        8.7: {
            "hips": (0, 0.1, -0.1),
            "pelvis": (40, -24, 0),
            "chest": (-32, -8, 0),
            "head": (-32, 14, 0),
            "legL": (-20, 4, 10, 60),
            "legR": (20, 8, 80, 55),
            "armL": (30, 90, 25, 0),
            "armR": (-40, 60, 20, 0),
            "face": (-0.08, 1, 0, 0),
            "wind": (0.3, 0.8, -3),
        },
        9: {"pinL": 0, "palmL": (0.3, 0.3, 0.7), "aimL": ON_GLYPH["aimL"]},
        9.5: {
            "hips": (0.1, -0.2, 0.2),
            "pelvis": (58, -16, 0),
            "chest": (-30, -12, 0),
            "head": (-24, 18, 0),
            "legL": (-14, 4, 6, 60),
            "legR": (8, 0, 56, 55),
            "armL": (110, 20, 30, 0),
            "armR": (-52, 14, 20, 0),
            "palmL": (0.3, 0.2, 1.05),
            "pinL": 1,
            "face": (0, 0.4, 0.4, 0),
        },
        10: {
            **ON_GLYPH,
            "hips": (0.15, -0.34, 0.88),
            "pelvis": (50, -10, 0),
            "chest": (-28, -14, 0),
            "head": (-20, 14, 0),
            "fingersL": (0, 0.8, 0),
            "wind": (0.3, 0.6, -2),
        },
        10.25: {"head": (-34, -14, 0), "face": (0.9, 0, 0.5, 0), "wind": (0, 1, -7), "billow": 10},
        10.6: {
            **ON_GLYPH,
            "hips": (0.12, -0.16, 0.78),
            "pelvis": (72, -10, 0),
            "chest": (-36, -14, 0),
            "head": (-44, 0, 0),
            "legL": (-14, 2, 30, 60),
            "legR": (0, 5, 74, 55),
            "armR": (-60, 26, 14, 0),
            "pinL": 1,
            "face": (-0.08, 1, 0, 0.5),
        },
        11: {"pinL": 0},
        11.4: {
            "hips": (0, 0.5, -0.5),
            "pelvis": (72, -14, 0),
            "chest": (-40, -10, 0),
            "head": (-16, 14, 0),
            "legL": (-22, 3, 16, 55),
            "legR": (8, 2, 70, 55),
            "armL": (60, 96, 30, 0),
            "armR": (-40, 70, 30, 0),
            "wind": (0.3, 0.6, -3),
            "billow": 2,
        },
    }


def _short_of_pearl(gap: float) -> Pose:
    return {"palmL": (PEARL[0] - 0.05 * gap, PEARL[1] - 0.35 * gap, PEARL[2] - gap)}


def _offer() -> Keys:
    """She swoops to the pearl, hardly dares, and snatches."""
    return {
        12.1: {
            "hips": (0, 1.1, 0.3),
            "pelvis": (112, -10, 0),
            "chest": (-30, -10, 0),
            "head": (-26, 4, 0),
            "legL": (-10, 3, 8, 60),
            "legR": (8, 0, 50, 55),
            "armL": (120, 24, 24, 0),
            "armR": (-26, 44, 24, 0),
            "hat": 22,
        },
        12.4: {**_short_of_pearl(0.6), "pinL": 0, "aimL": (0.2, 0.3, 1, -0.9, 0.25, 0.1)},
        13.1: {
            **_short_of_pearl(0.25),
            "hips": (0.15, 0.35, 0.92),
            "pelvis": (84, -6, 0),
            "chest": (-40, -10, 0),
            "head": (-30, -2, 0),
            "legL": (-6, 3, 30, 60),
            "legR": (14, 4, 60, 55),
            "armR": (-20, 22, 24, 0),
            "pinL": 1,
            "fingersL": (0.25, 0.5, 0),
            "face": (-0.08, 1, 0.2, 0),
            "glance": 0.5,
            "downcast": 0.2,
            "hat": 20,
        },
        13.5: {"face": (-0.05, 0.7, 0.3, 0.5)},
        13.95: {
            **_short_of_pearl(0.195),
            "hips": (0.15, 0.34, 0.99),
            "head": (-28, -4, -6),
            "fingersL": (0, 0.9, 0),
            "face": (0, 0.4, 0.35, 0.8),
            "wind": (0.3, 0.5, -2),
            "billow": 0,
        },
        14.4: {
            **_short_of_pearl(0.175),
            "fingersL": (-0.08, 1, 0),
            "face": (0, 0.4, 0.1, 1),
            "gasp": 0,
        },
        14.58: {
            **_short_of_pearl(0),
            "hips": (0.15, 0.33, 1.1),
            "head": (-26, -4, -4),
            "fingersL": (0.2, 0.6, 0.5),
            "face": (0, 0.6, 0.2, 0.6),
            "gasp": 0,
        },
        14.7: {"face": (-0.08, 1, 1, 0), "wind": (0.3, 0.5, -2), "gasp": 0.35, "downcast": 0.7},
        15.02: {
            **_short_of_pearl(0.14),
            "hips": (0.15, 0.33, 1.08),
            "pelvis": (80, -6, 0),
            "chest": (-44, -10, 0),
            "head": (-32, -8, 4),
            "legL": (-6, 3, 30, 60),
            "legR": (14, 4, 60, 55),
            "armL": (120, 24, 24, 0),
            "armR": (-20, 22, 24, 0),
            "fingersL": (0, 1, 0),
            "pinL": 1,
            "gasp": 1,
            "glance": 0.5,
            "downcast": 0.7,
            "hat": 28,
            "wind": (0, 2, -8),
        },
    }


def _blast() -> Keys:
    """It throws her backwards, and she falls, still reaching."""
    return {
        15.28: {
            "hips": (0, 0.1, 0.1),
            "pelvis": (-40, 30, 0),
            "chest": (24, 0, 0),
            "head": (10, 0, 0),
            "legL": (70, 4, 14, 55),
            "legR": (34, 6, 50, 55),
            "armL": (92, 10, 10, 0),
            "armR": (56, 16, 14, 0),
            "pinL": 0,
            "glance": 0,
            "downcast": 0,
            "hat": 10,
            "wind": (0, 2, -7),
            "billow": 8,
        },
        15.9: {
            "pelvis": (-62, 22, 0),
            "hips": (0, 0, 0),
            "legL": (50, 8, 20, 50),
            "armR": (20, 70, 30, 0),
        },
        16.5: {"pelvis": (-64, 6, 0), "legL": (60, 8, 70, 50), "legR": (10, 12, 30, 50)},
        17.2: {
            "pelvis": (-58, 0, 12),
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
    take = keyed(start, 32, {**_river(), **_glyph(), **_offer(), **_blast()})
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Tempted": tempted}
