"""What she does in `belt.toml`. The take carries her along the rocks, on the scene's clock."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

STRIDE: Pose = {
    "pelvis": (40, 0, 0),
    "chest": (-26, 0, 0),
    "head": (-18, 0, 0),
    "legL": (-32, 4, 22, 62),
    "legR": (116, 4, 40, 55),
    "armL": (-58, 8, 4, 0),
    "armR": (76, 12, 70, 0),
}
"""The top of a long leap, with her legs flung wide."""
STAG: Pose = {**STRIDE, "legL": (-20, 4, 40, 62), "legR": (112, 4, 108, 50)}
"""The top of a short one, with a knee drawn up."""
DROPPING: Pose = {
    "pelvis": (14, 0, 0),
    "chest": (-4, 0, 0),
    "head": (-6, 0, 0),
    "legL": (-8, 4, 74, 55),
    "legR": (58, 4, 30, 30),
    "armL": (-84, 24, 16, 0),
    "armR": (84, 20, 20, 0),
}
"""One foot reaches for the rock."""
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
TUCK: Pose = {
    "pelvis": (26, 0, 0),
    "chest": (6, 0, 0),
    "head": (-16, 0, 0),
    "legL": (104, 4, 130, 50),
    "legR": (120, 4, 126, 50),
    "armL": (-80, 24, 20, 0),
    "armR": (-58, 24, 24, 0),
}
"""The top of a hop."""
LIP_HEIGHT, LIP = 1.2, 6.4
"""Where the third rock's edge is: how high, and how far along."""
LOOSE: Pose = {"plantL": 0, "plantR": 0}


def _feet(top: float, along: float, heel: float = 0) -> Pose:
    return {
        "footL": (0.12, top, along - 0.3, 45, 10),
        "footR": (-0.12, top, along + 0.24, heel, -10),
        "plantL": 1,
        "plantR": 1,
    }


def _crouch(top: float, along: float) -> Pose:
    return {
        **_feet(top, along),
        "hips": (0, top + 0.56, along),
        "pelvis": (46, 0, 0),
        "chest": (2, 0, 0),
        "head": (-42, 0, 0),
        "armL": (-58, 20, 14, 0),
        "armR": (-30, 20, 30, 0),
    }


def _by_the_lip(up: float, along: float) -> Pose:
    return {"hips": (0, LIP_HEIGHT + up, LIP + along)}


def _from_the_vault() -> Keys:
    """The leap into the model, on the spot: `vault.toml` carries her along it."""
    return {
        0.4: STAG,
        1.1: STRIDE,
        1.7: {**STRIDE, "hips": (0, 1.2, -0.8)},
        2.25: {**DROPPING, "hips": (0, 1.05, -0.45)},
    }


def _hop() -> Keys:
    """She lands, hops with her knees tucked up, and pushes off a rock that gives way."""
    return {
        2.34: {**_feet(0, 0), **LOOSE},
        2.5: {**DROPPING, **_feet(0, 0), "hips": (0, 0.78, -0.2)},
        2.78: _crouch(0, 0),
        3: {**_feet(0, 0, 55), **STAG, "plantL": 0, "hips": (0, 0.88, 0.6)},
        3.08: LOOSE,
        3.36: {**TUCK, "hips": (0, 1.6, 1.6)},
        3.62: {**_feet(0.2, 2.8), **LOOSE},
        3.75: {**DROPPING, **_feet(0.2, 2.8), "hips": (0, 0.98, 2.6)},
        3.92: _crouch(0.2, 2.8),
        4.12: {**_feet(0.2, 2.8, 55), **STAG, "plantL": 0, "hips": (0, 1.06, 3.4)},
        4.2: LOOSE,
    }


def _falling_short() -> Keys:
    """She claws at the air, catches the lip, loses one hand, and hauls herself up."""
    return {
        4.4: {**STRIDE, "hips": (0, 1.7, 4.4), "armL": (-90, 20, 20, 0), "hat": 0},
        4.7: {
            "hips": (0, 1.45, 5.3),
            "pelvis": (24, 0, 0),
            "legL": (84, 4, 90, 40),
            "legR": (-24, 4, 70, 55),
            "armL": (140, 20, 30, 0),
            "armR": (96, 20, 20, 0),
        },
        4.85: {"pinL": 0, "pinR": 0},
        5: {
            **_by_the_lip(-0.5, -0.7),
            "pelvis": (52, 0, 0),
            "chest": (-16, 0, 0),
            "head": (-44, 0, 0),
            "legL": (-6, 4, 30, 55),
            "legR": (10, 4, 74, 55),
            "pinL": 1,
            "pinR": 1,
            "hat": 20,
        },
        5.3: {
            **_by_the_lip(-0.84, -0.3),
            "pelvis": (2, 0, 0),
            "head": (-20, 0, 0),
            "legL": (44, 4, 30, 50),
            "legR": (14, 4, 50, 55),
            "wind": (0.2, 1, -2.6),
        },
        5.45: {"pinR": 1},
        5.7: {
            **_by_the_lip(-0.88, -0.46),
            "pelvis": (20, -14, 0),
            "chest": (-6, -20, 0),
            "head": (24, -20, 0),
            "legL": (-10, 10, 24, 60),
            "legR": (40, 22, 84, 55),
            "armR": (-100, 30, 16, 0),
            "pinR": 0,
        },
        5.95: {"legL": (50, 10, 90, 50), "legR": (-14, 16, 24, 60), "armR": (-80, 30, 30, 0)},
        6: {"pinR": 0, **_by_the_lip(-0.84, -0.48), "head": (-30, 0, 0)},
        6.25: {
            **_by_the_lip(-0.55, -0.42),
            "pelvis": (30, 0, 0),
            "chest": (0, 0, 0),
            "legL": (-6, 4, 40, 55),
            "legR": (70, 4, 100, 40),
            "pinR": 1,
        },
        6.6: {
            **_by_the_lip(0.14, -0.26),
            "pelvis": (58, 0, 0),
            "head": (-44, 0, 0),
            "legL": (30, 4, 30, 55),
            "legR": (120, 20, 130, 30),
            "pinL": 1,
            "pinR": 1,
            "hat": 6,
            **_feet(LIP_HEIGHT, LIP + 0.55),
            **LOOSE,
        },
        6.9: {
            **_crouch(LIP_HEIGHT, LIP + 0.55),
            **_by_the_lip(0.48, 0.36),
            "armL": (30, 20, 30, 0),
            "armR": (56, 20, 20, 0),
            "pinL": 0,
            "pinR": 0,
        },
    }


def _dive() -> Keys:
    """She turns to the storm and dives, until she lies as `particles.toml` finds her."""
    feet: Pose = {
        "footL": (-0.1, LIP_HEIGHT, LIP + 0.3, 30, 60),
        "footR": (0.2, LIP_HEIGHT, LIP + 0.85, 0, 40),
        "plantL": 1,
        "plantR": 1,
    }
    return {
        7.1: _feet(LIP_HEIGHT, LIP + 0.55),
        7.45: {
            **feet,
            **_by_the_lip(0.85, 0.58),
            "pelvis": (6, 50, 0),
            "chest": (-10, 8, 0),
            "head": (-6, 6, 0),
            "armL": (-6, 30, 20, 0),
            "armR": (6, 34, 24, 0),
            "wind": (-0.6, 0.3, -2.6),
        },
        7.9: {
            **feet,
            **_by_the_lip(0.56, 0.58),
            "pelvis": (42, 48, 0),
            "head": (-36, 0, 0),
            "armL": (-64, 30, 14, 0),
            "armR": (-60, 30, 14, 0),
        },
        8.125: {
            **feet,
            "hips": (0.4, 2.1, 7.3),
            "pelvis": (32, 54, 0),
            "legL": (-10, 4, 30, 60),
            "legR": (0, 4, 8, 62),
            "armL": (-10, 70, 20, 0),
            "armR": (-10, 60, 20, 0),
            "plantL": 0,
        },
        8.22: LOOSE,
        8.65: {
            "hips": (2.2, 3.1, 8.1),
            "pelvis": (38, 64, 0),
            "chest": (-20, 0, 0),
            "head": (-16, 0, 0),
            "legL": (-12, 6, 8, 62),
            "legR": (14, 8, 44, 62),
            "armL": (10, 112, 6, 0),
            "armR": (10, 112, 6, 0),
            "wind": (-1.6, -1, -3),
        },
        9.3: {
            "hips": (5.2, 3.7, 8.9),
            "pelvis": (62, 40, -10),
            "legL": (-20, 4, 10, 62),
            "legR": (8, 6, 30, 62),
            "armL": (150, 34, 10, 0),
            "armR": (124, 34, 10, 0),
        },
        9.95: {
            "hips": (8.4, 4, 9.7),
            "pelvis": (96, 10, 0),
            "chest": (-12, 0, 0),
            "head": (-30, 0, 0),
            "legL": (-8, 2, 6, 66),
            "legR": (16, 2, 50, 66),
            "armL": (152, 20, 6, 0),
            "armR": (128, 20, 6, 0),
            "wind": (0, 2.4, -3.4),
        },
        10.7: {
            "hips": (13.4, 3.7, 10.1),
            "pelvis": (146, 0, 0),
            "legL": (-22, 2, 24, 66),
            "legR": (0, 2, 6, 66),
            "armL": (156, 16, 6, 0),
            "armR": (136, 16, 6, 0),
            "wind": (0, 4, -1.6),
        },
        11.5: {**SPRAWL, "hips": (16.6, 3, 9.4), "pelvis": (195, 0, 0)},
        15: {"hips": (44, 3.2, 9.4), "pelvis": (600, 0, 0)},
    }


def scramble() -> Take:
    start: Pose = {
        **AIRBORNE,
        **STAG,
        "hips": (0, 0.88, 0),
        "face": (0, 0, 0, 0),
        "resolve": 0.7,
        "hat": 0,
        "wind": (0.2, 0.3, -2.6),
        "weight": 0.2,
        "billow": -5,
        "palmL": (0.16, LIP_HEIGHT + 0.03, LIP + 0.05),
        "palmR": (-0.16, LIP_HEIGHT + 0.03, LIP + 0.05),
        "aimL": (0, 0.4, 1, 0, -1, 0.4),
        "aimR": (0, 0.4, 1, 0, -1, 0.4),
    }
    keys = {**_from_the_vault(), **_hop(), **_falling_short(), **_dive()}
    take = keyed(start, 24, dict(sorted(keys.items())))
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
