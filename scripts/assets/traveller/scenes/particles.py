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
            "hips": (0, -0.86, -0.05),
            "pelvis": (-26, -20, 0),
            "chest": (14, 0, 0),
            "head": (20, -10, 0),
            "legL": (84, 8, 10, 10),
            "legR": (52, 8, 50, 20),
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
            "pelvis": (-38, -10, 0),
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
            "armR": (-10, 84, 30, 0),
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
            "head": (4, 12, 0),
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
            "head": (-4, 24, 0),
            "armR": (-40, 26, 30, 0),
            "fingersL": (0, 0.9, 0),
            "face": (0, 0, 0, 0),
            "resolve": 0.8,
            "glance": 0.8,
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
        10.35: {
            **ON_GLYPH,
            "hips": (0.1, -0.54, 0.1),
            "pelvis": (16, -28, 0),
            "chest": (-22, -14, 0),
            "head": (-16, 24, 0),
            "armR": (-30, 56, 24, 0),
            "pinL": 1,
            "face": (0, 0.5, 0, 1),
            "hat": 18,
        },
        10.8: {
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
        11.35: {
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
    """Her left forefinger points at the pearl, and stops `gap` short."""
    across, height, ahead = PEARL
    return {"palmL": (across + 0.02, height - 0.062 - 0.15 * gap, ahead - 0.117 - gap)}


def _offer() -> Keys:
    """She springs from the ribbon, sinks to her knees in the flower, and dares to touch."""
    return {
        11.75: {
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
        12.25: {
            "pelvis": (20, -20, 0),
            "chest": (-10, -6, 0),
            "legL": (50, 6, 70, 55),
            "legR": (20, 4, 60, 60),
            "armL": (30, 104, 20, 0),
            "armR": (-10, 100, 20, 0),
            "wind": (0, 4.5, -4),
            "billow": -8,
        },
        12.7: {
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
            "downcast": 0,
            "hat": 16,
            "pinL": 0,
        },
        13.15: {
            "hips": (0, -0.26, -0.03),
            "pelvis": (4, -14, 0),
            "chest": (-12, -4, 0),
            "head": (-10, -6, 0),
            "armL": (20, 30, 110, 20),
            "armR": (-20, 30, 30, 0),
            "face": (0, 1, 0, 0.3),
            "gasp": 0.6,
            "pinL": 0,
            "digitsL": (0, 0, 0, 0, 0),
            "billow": -12,
        },
        13.7: {
            **_short_of_pearl(0.12),
            "aimL": (-0.1, 0.25, 1, -0.25, -1, 0.2),
            "pinL": 1,
            "hips": (0, -0.3, -0.03),
            "pelvis": (14, -16, 0),
            "head": (4, 6, 0),
            "fingersL": (0.25, 0.4, 0),
            "digitsL": (0.1, 0, 0.25, 0.4, 0.5),
            "face": (0, 0.8, 0, 0.6),
            "gasp": 0.15,
            "downcast": 0.5,
        },
        14.1: _short_of_pearl(0.06),
        14.4: {**_short_of_pearl(0.03), "fingersL": (0.12, 0.4, 0)},
        14.7: {**_short_of_pearl(0.02), "digitsL": (0.2, 0, 0.55, 0.75, 0.85)},
        14.9: {**_short_of_pearl(0), "fingersL": (0.04, 0.4, 0)},
        15.02: {
            "hips": (0, -0.3, 0),
            "pelvis": (24, -16, 0),
            "chest": (-10, -4, 0),
            "head": (0, 6, 0),
            "legL": (70, 6, 140, 55),
            "legR": (66, 8, 138, 55),
            "digitsL": (0.2, 0, 0.55, 0.75, 0.85),
            "fingersL": (0.04, 0.4, 0),
            "pinL": 1,
            "face": (-0.1, 1, 0.8, 0),
            "wince": 0,
            "hat": 16,
            "wind": (1, 1.1, -2.2),
        },
    }


def _blast() -> Keys:
    """It folds her at the waist, and turns her heels over head into the storm."""
    return {
        15.25: {
            "hips": (0, -0.2, -0.1),
            "pelvis": (26, -14, 0),
            "chest": (36, -6, 0),
            "head": (-10, -20, 0),
            "legL": (104, 8, 14, 55),
            "legR": (84, 10, 36, 55),
            "armL": (140, 14, 10, 0),
            "armR": (120, 24, 20, 0),
            "fingersL": (-0.1, 1, 0),
            "fingersR": (-0.1, 1, 0),
            "digitsL": (0, 0, 0, 0, 0),
            "pinL": 0,
            "wince": 1,
            "gasp": 0.3,
            "hat": 40,
            "wind": (0, 4, -12),
            "billow": -16,
        },
        15.62: {
            "pelvis": (-14, -16, 0),
            "chest": (20, -10, 0),
            "head": (10, -10, 0),
            "legL": (84, 8, 24, 55),
            "legR": (20, 10, 64, 55),
            "armL": (150, 16, 20, 0),
            "armR": (84, 16, 20, 0),
            "face": (-0.1, 1, 1, 0),
            "wince": 0,
            "gasp": 1,
            "wind": (2, 0, -12),
        },
        15.94: {
            "pelvis": (-56, -10, 0),
            "chest": (-20, -6, 0),
            "head": (-16, -10, 0),
            "legL": (74, 8, 50, 55),
            "legR": (-16, 10, 40, 55),
            "armL": (110, 16, 20, 0),
            "armR": (-64, 20, 20, 0),
        },
        16.25: {
            "hips": (0, 0, 0),
            "pelvis": (-110, 0, 0),
            "chest": (-30, -10, 0),
            "head": (-10, -30, 0),
            "legL": (70, 8, 70, 55),
            "legR": (-14, 10, 24, 55),
            "armL": (100, 20, 20, 0),
            "armR": (-50, 30, 30, 0),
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
