"""What she does in `particles.toml`, on the scene's clock, about its `course`."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from .belt import SPRAWL
from .storm import HEADLONG

RIBBON = -1.28
"""The height of the ribbon that she rides."""
ON_GLYPH: Pose = {"palmL": (0.33, 0.02, 0.68), "aimL": (-0.15, 1, 0.18, 0.77, 0, 0.64)}
PEARL = (-0.1, 0.04, 0.76)
"""Where it waits in the lotus."""
STANCE: Pose = {
    "footL": (0.2, RIBBON, 0.3, 0, 10),
    "footR": (-0.28, RIBBON, -0.48, 30, -40),
    "plantL": 1,
    "plantR": 1,
}


def _stumble() -> Keys:
    """She tumbles in, and the ribbon takes her feet from under her. She scrambles up."""
    return {
        1: {"pelvis": (-210, -90, 0)},
        1.5: {"pelvis": (-95, -90, 0)},
        2: {**SPRAWL, "pelvis": (-10, -85, 0)},
        2.5: {**STANCE, "pelvis": (40, -60, 0), "hips": (0, 0, 0), "plantL": 0, "plantR": 0},
        2.85: {
            "hips": (0, -0.42, 0),
            "pelvis": (14, -40, 0),
            "chest": (4, 10, 0),
            "legL": (50, 14, 30, 10),
            "legR": (10, 14, 30, 20),
            "armL": (40, 115, 30, 0),
            "armR": (-10, 100, 30, 0),
            "wind": (1.5, 1, -6),
        },
        3.12: {
            "hips": (0, -0.66, -0.05),
            "pelvis": (-42, -20, 0),
            "chest": (-10, 0, 0),
            "head": (20, -10, 0),
            "legL": (84, 8, 10, 10),
            "legR": (6, 8, 24, 20),
            "armL": (150, 40, 20, 0),
            "armR": (-20, 90, 30, 0),
            "gasp": 1,
            "hat": 16,
            "palmR": (-0.26, RIBBON + 0.05, -0.42),
            "aimR": (-0.6, 0, -1, 0, -1, 0),
            "pinR": 0,
        },
        3.4: {
            "hips": (0, -1.15, -0.05),
            "pelvis": (-50, -10, 0),
            "chest": (26, -10, 0),
            "head": (20, -20, 0),
            "legL": (84, 10, 24, 20),
            "legR": (62, 10, 50, 30),
            "armL": (100, 40, 30, 0),
            "armR": (-50, 30, 20, 0),
            "pinR": 1,
            "gasp": 0,
            "wince": 1,
            "wind": (0, 3.5, -7),
        },
        3.75: {
            "hips": (0, -1.14, -0.05),
            "pelvis": (-26, -10, 0),
            "chest": (14, -20, 0),
            "head": (0, -20, 0),
            "legL": (74, 8, 24, 30),
            "legR": (104, 10, 110, 30),
            "armL": (70, 60, 30, 0),
            "pinR": 1,
            "plantL": 0,
            "plantR": 0,
            "gasp": 0.5,
            "wince": 0,
            "hat": 10,
        },
        4.08: {
            **STANCE,
            "hips": (0, -0.86, -0.1),
            "pelvis": (56, -4, 8),
            "chest": (14, -10, 0),
            "head": (-30, -10, 0),
            "armL": (100, 50, 30, 0),
            "armR": (60, 30, 12, 0),
            "pinR": 0,
            "face": (0, 0.4, 0.8, 0),
            "wind": (-1, 1.6, -7),
        },
        4.38: {
            "hips": (0.02, -0.56, 0.1),
            "pelvis": (-6, -10, 8),
            "chest": (-22, -10, 12),
            "head": (34, -10, -10),
            "armL": (140, 50, 40, 0),
            "armR": (-30, 80, 40, 0),
            "face": (0, 0.9, 0.5, 0),
        },
    }


def _ride() -> Keys:
    """She finds her balance on one foot, as a skater does, and rides the loop."""
    glide: Pose = {
        "hips": (0.12, -0.44, 0.22),
        "pelvis": (58, 0, 0),
        "chest": (-36, -14, 0),
        "head": (-26, -10, 0),
        "legR": (-26, 6, 20, 60),
        "plantR": 0,
        "armL": (50, 92, 10, 0),
        "armR": (-30, 84, 12, 0),
        "face": (0, 0.2, 0, 1),
        "gasp": 0.3,
        "wind": (-1.5, 2.4, -6),
    }
    return {
        4.7: {**glide, "pelvis": (40, 0, 0), "legR": (10, 6, 70, 55), "face": (0, 0.8, 0, 0.4)},
        5.05: glide,
        5.35: {**glide, "pelvis": (68, 0, 0), "legR": (-34, 6, 36, 60)},
        5.75: {
            **STANCE,
            "hips": (0.12, -0.76, -0.04),
            "pelvis": (40, -4, -4),
            "chest": (6, -16, -4),
            "head": (-44, 16, 0),
            "armL": (50, 44, 30, 0),
            "armR": (-30, 100, 24, 0),
            "wind": (-2.6, 1.4, -6),
        },
        6.3: {
            "hips": (0.04, -0.66, 0),
            "pelvis": (22, -8, 6),
            "chest": (-20, -20, 8),
            "head": (-14, 20, 0),
            "armL": (20, 112, 20, 0),
            "armR": (-14, 76, 20, 0),
            "face": (0, 0.2, 0, 1),
        },
        6.85: {
            "hips": (0.05, -0.84, 0.04),
            "pelvis": (46, -6, 0),
            "chest": (8, 6, 0),
            "head": (-46, 0, 0),
            "armL": (20, 30, 70, 0),
            "armR": (-50, 36, 24, 0),
            "gasp": 0,
        },
        7.5: {
            "hips": (0.05, -0.6, 0.12),
            "pelvis": (40, -10, 0),
            "chest": (-22, -6, 0),
            "head": (-26, 0, 0),
            "armL": (-30, 50, 14, 0),
            "armR": (-50, 44, 14, 0),
            "face": (0, 0.4, 0, 0.4),
            "wind": (0.25, 2, -6),
        },
    }


def _glyph() -> Keys:
    """The ribbon brings her to the stone. She leans back to brake, and lays a palm on the seed."""
    return {
        8.45: {
            "hips": (0, -0.7, -0.24),
            "pelvis": (-14, -24, 0),
            "chest": (8, -8, 0),
            "head": (-16, 10, 0),
            "armL": (80, 50, 30, 0),
            "armR": (-40, 70, 30, 0),
            "face": (0, 0.9, 0, 0),
            "wind": (0.3, 2.5, -4),
        },
        9.06: {
            "hips": (0.03, -0.46, -0.04),
            "pelvis": (2, -24, 0),
            "chest": (-18, -8, 0),
            "head": (-24, 0, 0),
            "armL": (24, 14, 110, 20),
            "armR": (-24, 30, 24, 0),
            "fingersL": (0.7, 0.2, 0),
            "downcast": -0.8,
            "gasp": 0.4,
            "pinL": 0,
            "palmL": (0.2, -0.05, 0.3),
            "aimL": ON_GLYPH["aimL"],
            "wind": (0.3, 1, -2.8),
        },
        9.45: {
            "head": (4, -4, 0),
            "downcast": 0.2,
            "face": (0, 0, 0, 0),
            "resolve": 0.8,
            "gasp": 0,
            "palmL": (0.25, 0.02, 0.46),
            "pinL": 1,
        },
        9.85: {
            **ON_GLYPH,
            "hips": (0.1, -0.52, 0.1),
            "pelvis": (20, -24, 0),
            "chest": (-10, -12, 0),
            "head": (-4, 6, 0),
            "armR": (-40, 26, 30, 0),
            "fingersL": (0, 0.9, 0),
            "face": (0, 0, 0, 0),
            "resolve": 0.8,
            "glance": 0.5,
            "wind": (0.3, 1, -3),
            "billow": -18,
        },
        10.1: {
            "face": (0, 1, 0, 0.2),
            "resolve": 0,
            "gasp": 0.7,
            "wind": (0, 3, -10),
            "billow": -4,
        },
        10.55: {
            **ON_GLYPH,
            "hips": (0.1, -0.54, 0.1),
            "pelvis": (16, -28, 0),
            "chest": (-22, -14, 0),
            "head": (-16, -6, 0),
            "armR": (-30, 56, 24, 0),
            "pinL": 1,
            "face": (0, 0.5, 0, 1),
            "hat": 18,
        },
        11.05: {
            "hips": (0, -0.64, -0.2),
            "pelvis": (-8, -30, 0),
            "chest": (-16, -10, 0),
            "head": (-20, 0, 0),
            "armL": (70, 70, 30, 0),
            "armR": (-20, 76, 24, 0),
            "pinL": 0,
            "downcast": -0.6,
            "wind": (0.3, 2, -5.5),
            "billow": -16,
        },
        11.85: {
            **STANCE,
            "hips": (0, -0.84, 0),
            "pelvis": (46, -14, 0),
            "chest": (10, -6, 0),
            "head": (-20, 0, 0),
            "armL": (-30, 30, 30, 0),
            "armR": (-50, 30, 30, 0),
            "downcast": 0.6,
            "glance": 0,
            "gasp": 0,
            "hat": 10,
        },
    }


def _short_of_pearl(gap: float) -> Pose:
    """Her left hand comes at the pearl from behind and below, and stops `gap` short."""
    across, height, ahead = PEARL
    return {"palmL": (across + 0.05 * gap, height - 0.3 * gap, ahead - 0.93 * gap)}


def _offer() -> Keys:
    """She springs from the ribbon, sinks to her knees in the flower, and dares to touch."""
    return {
        12.2: {
            "hips": (0, -0.3, 0.1),
            "pelvis": (36, -14, 0),
            "chest": (-30, -6, 0),
            "head": (10, 0, 0),
            "legL": (80, 6, 100, 55),
            "legR": (-16, 4, 16, 60),
            "plantL": 0,
            "plantR": 0,
            "armL": (110, 50, 20, 0),
            "armR": (-40, 70, 20, 0),
            "wind": (0, 2, -6),
        },
        12.75: {
            "pelvis": (20, -20, 0),
            "chest": (-10, -6, 0),
            "legL": (50, 6, 70, 55),
            "legR": (20, 4, 60, 60),
            "armL": (30, 104, 20, 0),
            "armR": (-10, 100, 20, 0),
            "wind": (0, 4.5, -4),
            "billow": -8,
        },
        13.15: {
            "hips": (0, -0.36, -0.04),
            "pelvis": (38, -16, 0),
            "chest": (4, -4, 0),
            "head": (-22, -6, 0),
            "wind": (1, 1.4, -2.6),
            "legL": (76, 6, 150, 55),
            "legR": (70, 8, 146, 55),
            "armL": (40, 44, 50, 0),
            "armR": (10, 40, 40, 0),
            "fingersL": (0.3, 0.5, 0),
            "face": (0, 0.5, 0, 0),
            "downcast": 0.9,
            "hat": 16,
            "pinL": 0,
        },
        13.5: {
            **_short_of_pearl(0.4),
            "aimL": (-0.3, 0.8, 0.6, -0.6, 0, -0.6),
            "pinL": 1,
            "hips": (0, -0.34, -0.03),
            "pelvis": (22, -10, 0),
            "chest": (-6, -4, 0),
            "head": (4, -6, 0),
            "armR": (4, 8, 132, 44),
            "fingersL": (0.85, 0.1, 0),
            "fingersR": (0.8, 0.1, 0),
            "face": (0, 1, 0, 0),
            "gasp": 0.6,
            "glance": 0.55,
            "wind": (1, 1.1, -2.2),
            "billow": -6,
        },
        14.05: {
            **_short_of_pearl(0.24),
            "aimL": (-0.3, 0.3, 1, -0.4, 1, 0),
            "head": (-12, -8, 6),
            "fingersL": (0.45, 0.6, 0),
            "face": (0, 0.8, 0, 0.4),
            "gasp": 0.15,
            "downcast": 0.7,
        },
        14.4: {**_short_of_pearl(0.17), "fingersL": (0.2, 0.9, 0), "face": (0.1, 0.2, 0, 1)},
        14.65: {**_short_of_pearl(0.125), "face": (0, 0.4, 0, 1), "wind": (1, 1.1, -2.2)},
        14.86: {
            **_short_of_pearl(0.11),
            "hips": (-0.02, -0.32, 0.05),
            "pelvis": (40, -10, 0),
            "chest": (-6, -4, 0),
            "head": (-22, -10, 8),
            "legL": (70, 6, 140, 55),
            "legR": (66, 8, 138, 55),
            "armL": (60, 30, 50, 0),
            "armR": (10, 8, 132, 44),
            "fingersL": (0.08, 0.9, 0),
            "pinL": 1,
            "face": (-0.1, 1, 0.8, 0),
            "wince": 0,
            "hat": 16,
        },
    }


def _blast() -> Keys:
    """It snaps her head back, folds her, and turns her heels over head into the storm."""
    return {
        15: {
            "hips": (0, -0.3, 0.02),
            "pelvis": (12, -8, 0),
            "chest": (-24, -4, 0),
            "head": (4, -16, 0),
            "armL": (84, 6, 76, 20),
            "armR": (-30, 40, 40, 0),
            "fingersL": (-0.1, 1, 0),
            "fingersR": (-0.1, 1, 0),
            "pinL": 0,
            "wince": 1,
            "hat": 40,
            "wind": (0, 4, -15),
            "billow": -16,
        },
        15.32: {
            "hips": (0, -0.2, 0),
            "pelvis": (-30, -20, 0),
            "chest": (30, -10, 0),
            "head": (0, -24, 0),
            "legL": (66, 8, 24, 55),
            "legR": (34, 10, 56, 55),
            "armL": (110, 20, 10, 0),
            "armR": (60, 40, 20, 0),
            "wince": 1,
            "gasp": 0.3,
        },
        15.65: {
            "pelvis": (-46, -12, 0),
            "chest": (-20, -10, 0),
            "head": (24, -40, 0),
            "legL": (20, 8, 60, 55),
            "legR": (64, 10, 40, 55),
            "armL": (100, 50, 20, 0),
            "armR": (-10, 80, 30, 0),
            "face": (-0.1, 1, 1, 0),
            "wince": 0,
            "gasp": 1,
            "wind": (2, 0, -12),
        },
        16.25: {
            "hips": (0, 0, 0),
            "pelvis": (-88, 16, 0),
            "chest": (-30, -10, 0),
            "head": (6, -56, 0),
            "legL": (70, 8, 90, 55),
            "legR": (-10, 10, 24, 55),
            "armL": (100, 20, 20, 0),
            "armR": (-20, 30, 30, 0),
            "wind": (3, -2.5, -8),
        },
        16.875: {**HEADLONG, "pelvis": (-180, -10, 0)},
        17.5: HEADLONG,
    }


def tempted() -> Take:
    start: Pose = {
        **AIRBORNE,
        **SPRAWL,
        "hips": (0, 0, 0),
        "wind": (0.25, 0.3, -5.5),
        "weight": 0.55,
        "billow": -18,
    }
    take = keyed(start, 32, {**_stumble(), **_ride(), **_glyph(), **_offer(), **_blast()})
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Tempted": tempted}
