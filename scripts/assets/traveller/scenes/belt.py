"""What she does in `belt.toml`. The take carries her along the rocks, on the scene's clock."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

DIVE: Pose = {
    "pelvis": (62, 0, 0),
    "chest": (-24, 10, 0),
    "head": (-36, -22, 0),
    "legL": (34, 6, 104, 55),
    "legR": (-16, 4, 16, 62),
    "armL": (146, 10, 6, 0),
    "armR": (-34, 26, 18, 0),
}
SPRAWL: Pose = {
    "chest": (-26, 0, 0),
    "head": (-18, 0, 0),
    "legL": (-26, 8, 36, 55),
    "legR": (56, 10, 70, 50),
    "armL": (140, 26, 20, 0),
    "armR": (-62, 36, 24, 0),
    "face": (-0.08, 1, 1, 0),
}
"""The storm takes her from the belt in this pose, and drops her in the river in it."""
GRIP = (0, 0.4, 8.6)
"""The tip of the spur, which she catches with her left hand."""


def _landing(lands: float, leaves: float, top: float, along: float) -> Keys:
    """She meets a rock feet first, folds onto one hand, and uncoils."""

    def feet(heel: float) -> Pose:
        return {
            "footL": (0.16, top, along + 0.2, heel, 10),
            "footR": (-0.18, top, along - 0.42, 45, -14),
            "plantL": 1,
            "plantR": 1,
        }

    hand: Pose = {"palmR": (-0.2, top - 0.025, along + 0.42), "aimR": (-0.2, 0, 1, 0, -1, 0)}
    return {
        lands - 0.16: {**feet(0), **hand, "plantL": 0, "plantR": 0},
        lands: {
            **feet(0),
            "hips": (0, top + 0.7, along - 0.28),
            "pelvis": (34, 0, 0),
            "chest": (12, 0, 0),
            "head": (-30, -14, 0),
            "legL": (70, 6, 50, 10),
            "legR": (20, 6, 50, 30),
            "armL": (-70, 40, 24, 0),
            "armR": (70, 20, 24, 0),
            "pinR": 0,
            "wince": 0,
            "billow": 10,
        },
        lands + 0.18: {
            **feet(0),
            **hand,
            "hips": (0, top + 0.36, along - 0.14),
            "pelvis": (58, 0, 0),
            "chest": (12, 18, 0),
            "head": (-50, -20, 0),
            "armL": (-56, 20, 14, 0),
            "pinR": 1,
            "wince": 0.6,
            "billow": -4,
        },
        leaves - 0.2: {
            **feet(0),
            **hand,
            "hips": (0, top + 0.42, along - 0.04),
            "pelvis": (62, 0, 0),
            "head": (-68, -24, 0),
            "armL": (-44, 16, 14, 0),
            "armR": (50, 20, 20, 0),
            "pinR": 1,
            "wince": 0,
        },
        leaves: {
            **feet(55),
            "plantR": 0,
            "hips": (0, top + 0.8, along + 0.68),
            "pelvis": (44, 0, 0),
            "chest": (-16, 10, 0),
            "head": (-32, -16, 0),
            "legL": (4, 2, 8, 55),
            "legR": (90, 4, 112, 45),
            "armL": (130, 14, 20, 0),
            "armR": (-40, 26, 24, 0),
            "pinR": 0,
        },
        leaves + 0.08: {"plantL": 0},
    }


def _over_the_lens() -> Keys:
    """She drops in from the vault, and her first jump stretches, tucks and opens."""
    return {
        0.5: {"pelvis": (30, 0, 0), "legL": (96, 4, 112, 45), "armL": (120, 14, 20, 0)},
        0.92: {**DIVE, "pelvis": (48, 0, 0), "legR": (-22, 4, 8, 62)},
        1.55: {
            **DIVE,
            "hips": (0, 0.7, -0.28),
            "pelvis": (50, 0, 0),
            "head": (-26, -6, 0),
            "legL": (110, 6, 76, 55),
            "legR": (-24, 4, 46, 62),
            "armL": (122, 10, 6, 0),
            "armR": (-70, 20, 14, 0),
        },
        2.1: {
            "hips": (0, 0.7, -0.28),
            "pelvis": (44, 0, 0),
            "chest": (-6, 6, 0),
            "legL": (100, 6, 110, 40),
            "legR": (6, 6, 60, 55),
            "armL": (96, 30, 20, 0),
            "armR": (-44, 40, 20, 0),
        },
        **_landing(2.5, 3.15, 0, 0),
        3.45: {**DIVE, "hips": (0, 1.45, 1.6)},
        3.78: {
            "hips": (0, 1.75, 2.55),
            "pelvis": (58, 0, 0),
            "chest": (-30, 14, 0),
            "legL": (36, 6, 110, 55),
            "legR": (-14, 4, 14, 62),
            "armL": (142, 16, 8, 0),
            "armR": (-24, 34, 16, 0),
        },
        4.08: {
            "hips": (0, 1.55, 3.35),
            "pelvis": (22, 0, 0),
            "chest": (22, 0, 0),
            "legL": (116, 6, 104, 30),
            "legR": (84, 8, 126, 45),
            "armL": (30, 70, 30, 0),
            "armR": (20, 56, 40, 0),
        },
        **_landing(4.375, 5.05, 0.3, 4.2),
    }


def _slip() -> Keys:
    """The second jump is too long. Her foothold breaks away, and one hand finds the spur."""
    x, y, z = GRIP
    held: Pose = {"palmL": (x, y - 0.022, z + 0.012), "aimL": (0, 0.7, 0.7, 0, -0.7, 0.7)}
    return {
        5.33: {
            **DIVE,
            "hips": (0, 1.55, 6.1),
            "pelvis": (40, 0, 0),
            "head": (-16, -10, 0),
            "legL": (-16, 3, 30, 60),
            "legR": (110, 4, 70, 40),
            "armL": (124, 14, 10, 0),
        },
        5.62: {
            "hips": (0, 0.88, 7.42),
            "pelvis": (28, 0, 0),
            "chest": (14, 0, 0),
            "head": (-16, -14, 0),
            "legL": (-14, 3, 70, 60),
            "legR": (80, 4, 16, 30),
            "armL": (130, 20, 14, 0),
            "armR": (-64, 40, 20, 0),
            "face": (0, 0, 0, 0),
            "resolve": 0.7,
            "gasp": 0,
            "wind": (0.2, 0.3, -2.6),
            "hat": 6,
        },
        5.92: {
            **held,
            "hips": (0, 0.02, 7.72),
            "pelvis": (56, -10, 0),
            "chest": (-30, -6, 0),
            "head": (-30, -30, 0),
            "legL": (50, 8, 100, 60),
            "legR": (-2, 8, 22, 60),
            "armL": (140, 8, 6, 0),
            "armR": (44, 26, 70, 0),
            "face": (-0.08, 1, 1, 0),
            "resolve": 0,
            "gasp": 1,
            "pinL": 0,
            "fingersL": (0, 0.9, 0),
            "wind": (0.2, 4, -1.5),
        },
        6.1: {"pinL": 1, "fingersL": (0.45, 0.6, 0), "wince": 0, "gasp": 1},
        6.28: {
            "hips": (-0.1, y - 0.96, z - 0.2),
            "pelvis": (-14, -20, 0),
            "chest": (8, 0, -10),
            "head": (-6, -16, 0),
            "legL": (24, 4, 20, 55),
            "legR": (-4, 12, 60, 55),
            "armL": (165, 10, 10, 0),
            "armR": (-30, 60, 20, 0),
            "wince": 1,
            "gasp": 0,
            "hat": 34,
        },
        6.58: {
            "hips": (-0.1, y - 0.95, z - 0.04),
            "pelvis": (-24, -24, 0),
            "chest": (-6, 0, -10),
            "legL": (6, 4, 10, 60),
            "legR": (-26, 10, 70, 60),
            "armR": (-50, 44, 30, 0),
            "wind": (-2, -0.2, -2.4),
        },
    }


def _dangle() -> Keys:
    """Seen from above: she opens her eyes, looks down, looks up, and makes up her mind."""
    _, y, z = GRIP
    return {
        7: {
            "hips": (-0.12, y - 0.96, z - 0.22),
            "pelvis": (0, -34, 0),
            "chest": (-4, -6, -10),
            "head": (-26, -22, 0),
            "legL": (10, 6, 50, 55),
            "legR": (34, 18, 40, 55),
            "armR": (-10, 62, 40, 0),
            "wince": 1,
            "gasp": 0,
            "glance": 0,
            "downcast": 0,
            "hat": 30,
        },
        7.35: {"head": (-6, -36, 0), "wince": 0, "gasp": 0.3, "glance": -0.7, "downcast": 0.9},
        7.55: {
            "head": (-8, -34, 0),
            "legL": (44, 6, 70, 55),
            "legR": (4, 22, 24, 55),
            "armR": (-30, 72, 50, 0),
            "gasp": 0.9,
            "glance": -0.7,
            "downcast": 0.9,
        },
        7.8: {
            "head": (-34, -16, 0),
            "armR": (40, 64, 80, 0),
            "face": (-0.08, 1, 1, 0),
            "gasp": 0.6,
            "glance": 0,
            "downcast": -0.3,
        },
        8.05: {"legL": (8, 6, 40, 55), "legR": (40, 16, 70, 55), "resolve": 0, "gasp": 0.2},
        8.35: {
            "hips": (-0.12, y - 0.93, z - 0.24),
            "pelvis": (4, -30, 0),
            "head": (-30, -10, 0),
            "armR": (36, 30, 112, 0),
            "fingersR": (0.9, 0, 0),
            "face": (0.1, 0, 0, 0),
            "resolve": 1,
            "gasp": 0,
            "glance": 0.3,
            "downcast": -0.1,
            "hat": 30,
        },
    }


def _last_leap() -> Keys:
    """She swings back, whips her legs through, and lets go."""
    _, y, z = GRIP
    return {
        8.7: {"hat": 30},
        8.76: {"hat": 0},
        8.85: {
            "hips": (-0.08, y - 0.78, z - 0.66),
            "pelvis": (44, 0, 0),
            "chest": (-18, 0, 0),
            "head": (-20, 0, 0),
            "legL": (-26, 4, 66, 60),
            "legR": (-8, 4, 26, 60),
            "armR": (-56, 20, 20, 0),
            "fingersR": (0.1, 0.8, 0),
        },
        9.1: {
            "hips": (-0.08, y - 0.95, z + 0.08),
            "pelvis": (-16, 0, 0),
            "chest": (-8, 0, 0),
            "head": (10, 0, 0),
            "legL": (-22, 4, 60, 60),
            "legR": (20, 4, 60, 60),
            "wind": (0.2, 0.6, -3),
        },
        9.36: {
            "hips": (-0.08, y - 0.6, z + 0.7),
            "pelvis": (-56, 0, 0),
            "chest": (20, 0, 0),
            "head": (30, 0, 0),
            "legL": (14, 4, 50, 60),
            "legR": (56, 4, 10, 60),
            "armL": (190, 10, 10, 0),
            "armR": (-20, 20, 30, 0),
            "pinL": 1,
        },
        9.48: {"pinL": 0, "fingersL": (0.1, 0.8, 0)},
        9.68: {
            "hips": (0, 0.45, 10.3),
            "pelvis": (10, 0, 0),
            "chest": (-26, 0, 0),
            "head": (10, 0, 0),
            "legL": (-34, 4, 50, 60),
            "legR": (116, 4, 116, 50),
            "armL": (260, 14, 20, 0),
            "armR": (90, 12, 24, 0),
        },
        10: {
            "hips": (0, 0.8, 11.2),
            "pelvis": (40, 0, 0),
            "chest": (-26, 0, 0),
            "head": (-18, 0, 0),
            "legL": (-36, 4, 22, 62),
            "legR": (116, 4, 40, 55),
            "armL": (282, 20, 10, 0),
            "armR": (116, 8, 4, 0),
            "gasp": 0,
        },
    }


def _seized() -> Keys:
    """The storm winds her away from the lens, until she lies as `particles.toml` finds her."""
    return {
        10.3: {
            "hips": (0.2, 0.72, 11.85),
            "pelvis": (62, 0, 0),
            "legL": (-26, 4, 14, 62),
            "legR": (64, 4, 84, 55),
            "armR": (140, 8, 4, 0),
            "wind": (0.2, 0.6, -3),
        },
        10.62: {
            "hips": (2, 0.05, 12.7),
            "pelvis": (118, 0, 0),
            "chest": (-32, 0, 0),
            "legL": (-34, 4, 76, 62),
            "legR": (-12, 4, 30, 55),
            "armL": (310, 30, 30, 0),
            "armR": (130, 20, 20, 0),
            "wind": (0.2, 3, 0),
        },
        10.95: {"hips": (5, -0.3, 12), "pelvis": (150, 0, 0), "wind": (-1, 0.5, 3)},
        11.3: {**SPRAWL, "armL": (500, 26, 20, 0), "hips": (9, 0.45, 11.42), "pelvis": (214, 0, 0)},
        11.5: {"hips": (9.2, 0.5, 11.4), "pelvis": (265, 0, 0), "wind": (-3, 0, 0.3)},
        12: {"hips": (9.2, 0.5, 11.4), "pelvis": (350, 0, 0)},
        15: {"hips": (50, 0.5, 11.6), "pelvis": (900, 0, 0)},
    }


def scramble() -> Take:
    start: Pose = {
        **AIRBORNE,
        **DIVE,
        "hips": (0, 0.7, -0.28),
        "face": (0, 0, 0, 0),
        "resolve": 0.7,
        "hat": 6,
        "wind": (0.2, 0.3, -2.6),
        "weight": 0.2,
    }
    keys = {**_over_the_lens(), **_slip(), **_dangle(), **_last_leap(), **_seized()}
    take = keyed(start, 24, dict(sorted(keys.items())))
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
