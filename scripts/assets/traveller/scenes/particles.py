"""What she does in `particles.toml`, on the scene's clock, about its `course`."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from .belt import SPRAWL
from .storm import ON_HER_BACK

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
    """She tumbles in, lands on a ribbon, rides it round, and springs from its end."""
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
            "face": (0, 0.4, 0, 0.3),
        },
        4.35: {
            "hips": (0.02, -0.84, -0.1),
            "pelvis": (50, -4, 8),
            "chest": (4, -22, 0),
            "head": (-44, 12, 0),
            "armL": (110, 40, 30, 0),
            "armR": (6, 36, 12, 0),
            "wind": (-2.6, 1.4, -5),
            "face": (0, 0.2, 0, 0.5),
            "hat": 12,
        },
        5: {
            "hips": (0.06, -0.56, 0.08),
            "pelvis": (26, 6, 0),
            "chest": (-18, -24, -8),
            "head": (-20, 18, 6),
            "armL": (104, 56, 12, 0),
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
            "face": (0, 0.2, 0, 0.5),
        },
        6.85: {
            **STANCE,
            "hips": (0.05, -0.84, 0.04),
            "pelvis": (46, -6, 0),
            "chest": (8, 6, 0),
            "head": (-46, 14, 0),
            "armL": (20, 30, 70, 0),
            "armR": (-50, 36, 24, 0),
            "face": (0, 0, 0, 0.3),
        },
        7.02: {**STANCE, "hips": (0.05, -0.6, 0.15)},
        7.2: {
            "hips": (0.03, -0.12, 0.5),
            "pelvis": (42, -6, 0),
            "chest": (-22, -6, 0),
            "head": (-30, 10, 0),
            "legL": (84, 8, 100, 45),
            "legR": (-8, 6, 10, 60),
            "armL": (130, 24, 24, 0),
            "armR": (-50, 40, 20, 0),
            "plantL": 0,
            "plantR": 0,
        },
        7.5: {**SOAR, "hips": (0, 0.3, 0.9), "wind": (0.25, 0.3, -5.5)},
    }


def _glyph() -> Keys:
    """She glides in, brakes, looks from the pearl to the seed, touches it, and is thrown back."""
    return {
        8.15: {
            "hips": (0, 0.55, 0.4),
            "pelvis": (80, -6, 0),
            "chest": (-26, -6, 0),
            "head": (-44, 0, 0),
            "legL": (-14, 3, 10, 60),
            "legR": (-6, 3, 34, 60),
            "armL": (-40, 40, 10, 0),
            "armR": (-50, 40, 10, 0),
        },
        8.8: {
            "hips": (0, 0, -0.1),
            "pelvis": (-24, -14, 0),
            "chest": (8, -8, 0),
            "head": (-16, 0, 0),
            "legL": (44, 6, 14, 10),
            "legR": (66, 8, 84, 30),
            "armL": (60, 70, 40, 0),
            "armR": (-50, 60, 30, 0),
            "face": (0, 0.5, 0, 0.1),
            "wind": (0.3, 2.5, 1),
        },
        9.3: {
            "hips": (0.1, -0.3, 0.3),
            "pelvis": (4, -20, 0),
            "chest": (-16, -8, 0),
            "head": (-28, -6, 0),
            "legL": (4, 4, 20, 55),
            "legR": (40, 4, 84, 50),
            "armL": (30, 20, 100, 0),
            "armR": (-24, 36, 30, 0),
            "downcast": -0.8,
            "pinL": 0,
            "palmL": (0.3, 0.15, 0.8),
            "aimL": ON_GLYPH["aimL"],
            "wind": (0.3, 1, -2),
        },
        9.65: {"head": (6, -10, 0), "downcast": 0.2, "palmL": (0.3, 0.15, 1.05), "pinL": 1},
        10: {
            **ON_GLYPH,
            "hips": (0.12, -0.42, 0.92),
            "pelvis": (30, -18, 0),
            "chest": (-18, -14, 0),
            "head": (-6, -6, 0),
            "legL": (-14, 4, 14, 60),
            "legR": (56, 4, 100, 50),
            "armR": (-46, 30, 30, 0),
            "fingersL": (0, 0.8, 0),
            "wind": (0.3, 0.6, -2),
        },
        10.35: {
            **ON_GLYPH,
            "hips": (0.12, -0.36, 0.88),
            "pelvis": (36, -18, 0),
            "pinL": 1,
            "wind": (0, 1, -7),
            "billow": 6,
        },
        10.85: {
            "hips": (0, -0.1, 0.1),
            "pelvis": (-28, -20, 0),
            "chest": (12, -10, 0),
            "head": (14, -10, 0),
            "legL": (62, 4, 40, 50),
            "legR": (34, 6, 74, 50),
            "armL": (84, 10, 104, 20),
            "armR": (-40, 56, 30, 0),
            "pinL": 0,
            "face": (0, 0.8, 0.2, 0),
        },
        11.5: {
            "hips": (0, 0.05, -0.4),
            "pelvis": (-4, -34, 0),
            "chest": (-20, -10, 0),
            "head": (-20, 0, 0),
            "legL": (-10, 3, 24, 55),
            "legR": (24, 2, 70, 55),
            "armL": (20, 70, 24, 0),
            "armR": (-20, 66, 24, 0),
            "downcast": -0.6,
            "face": (0, 0.5, 0, 0.4),
            "wind": (0.3, 0.6, -3),
            "billow": 2,
        },
        12.1: {
            "hips": (0, 0.6, -0.6),
            "pelvis": (30, -14, 0),
            "chest": (10, -6, 0),
            "head": (-24, 0, 0),
            "legL": (70, 3, 110, 55),
            "legR": (44, 2, 100, 55),
            "armL": (-20, 30, 50, 0),
            "armR": (-50, 30, 30, 0),
            "downcast": 0.2,
            "glance": 0,
        },
    }


def _short_of_pearl(gap: float) -> Pose:
    """She floats above the pearl, with her left palm `gap` away from it."""
    across, height, ahead = PEARL
    return {
        "palmL": (across, height + 0.2 * gap - 0.02, ahead - gap),
        "hips": (0.2, height + 0.05 + 0.3 * gap, ahead - 1.03 - gap),
    }


def _offer() -> Keys:
    """She rises over the opening flower, sinks towards the pearl, and snatches."""
    diving: Pose = {
        "pelvis": (96, -4, 0),
        "chest": (-32, -10, 0),
        "head": (-42, -2, 0),
        "hat": 18,
        "legL": (-16, 3, 52, 60),
        "legR": (4, 2, 12, 60),
        "armL": (130, 16, 10, 0),
        "armR": (-66, 20, 14, 0),
        "aimL": (0.1, 0, 1, -0.7, 0.7, 0),
        "fingersL": (0.05, 0.8, 0),
        "wind": (0.3, 4.5, -3),
    }
    return {
        12.7: {
            "hips": (0, 1.15, -0.5),
            "pelvis": (92, -10, 0),
            "pinL": 0,
            "palmL": (0.25, 1.1, 0.4),
        },
        13.6: {**diving, **_short_of_pearl(0.5), "pinL": 1, "face": (0, 0.5, 0, 0.1)},
        14.2: {**_short_of_pearl(0.26), "face": (0, 0.5, 0, 0.1), "downcast": 0.6, "glance": 0.35},
        14.7: {"face": (0, 0.4, 0, 0.6)},
        15: {**diving, **_short_of_pearl(0.12), "pinL": 1, "face": (-0.08, 1, 0.8, 0)},
    }


def _blast() -> Keys:
    """It throws her on her back, and she falls into the storm."""
    return {
        15.3: {
            "hips": (0, 0.4, 0.2),
            "pelvis": (-10, 10, 0),
            "chest": (20, 0, 0),
            "head": (10, 0, 0),
            "legL": (60, 4, 20, 55),
            "legR": (10, 6, 50, 55),
            "armL": (92, 10, 10, 0),
            "armR": (-50, 30, 14, 0),
            "pinL": 0,
            "face": (0, 0.5, 0.8, 0),
            "wind": (0, 2, -7),
        },
        16.1: {"pelvis": (-44, 6, 0), "hips": (0, 0, 0)},
        16.8: {**ON_HER_BACK, "wind": (0.4, 9, -2), "billow": -6},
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
