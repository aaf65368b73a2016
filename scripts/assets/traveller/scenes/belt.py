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
THRUST: Pose = {
    "pelvis": (42, 0, 0),
    "chest": (-16, 0, 0),
    "head": (-30, 0, 0),
    "legL": (118, 4, 112, 50),
    "legR": (-4, 4, 4, 62),
    "armL": (116, 12, 16, 0),
    "armR": (-58, 16, 14, 0),
}
"""One straight line from the toe that pushes to the hand that leads."""
ARROW: Pose = {
    "chest": (-18, 0, 0),
    "head": (-48, 0, 0),
    "legL": (-10, 2, 2, 66),
    "legR": (10, 2, 30, 66),
    "armL": (140, 12, 4, 0),
    "armR": (122, 14, 2, 0),
}
"""The dive: one line from her toes to her fingers."""
SWALLOW: Pose = {
    "chest": (-26, 0, 0),
    "head": (-30, 0, 0),
    "legL": (0, 20, 8, 66),
    "legR": (24, 24, 40, 66),
    "armL": (10, 112, 14, 0),
    "armR": (10, 100, 20, 0),
}
"""Spread on the air, as she is seen from behind."""
TUCK: Pose = {
    "chest": (10, 0, 0),
    "head": (0, 0, 0),
    "legL": (84, 6, 84, 60),
    "legR": (10, 8, 30, 60),
    "armL": (104, 20, 24, 0),
    "armR": (-64, 24, 20, 0),
}
"""Curled for the somersault."""
FIRST, SECOND, THIRD = (0.0, 0.0), (0.3, 4.2), (1.2, 11.0)
"""Where she stands on each rock: how high, and how far along."""
LOOSE: Pose = {"plantL": 0, "plantR": 0}
GALE = (0.2, 1.9, -3.6)
"""The wind that lifts her cloak clear of her back."""


def _feet(rock: tuple[float, float], heel: float = 0) -> Pose:
    top, along = rock
    return {
        "footL": (0.12, top, along - 0.3, 45, 10),
        "footR": (-0.12, top, along + 0.24, heel, -10),
        "plantL": 1,
        "plantR": 1,
    }


def _over(rock: tuple[float, float], up: float, ahead: float) -> Pose:
    return {"hips": (0, rock[0] + up, rock[1] + ahead)}


def _crouch(rock: tuple[float, float]) -> Pose:
    return {
        **_feet(rock),
        **_over(rock, 0.52, -0.06),
        "pelvis": (52, 0, 0),
        "chest": (0, 0, 0),
        "head": (-52, 0, 0),
        "armL": (-64, 20, 10, 0),
        "armR": (-40, 20, 20, 0),
    }


def _push(rock: tuple[float, float]) -> Pose:
    return {**_feet(rock, 60), **THRUST, **_over(rock, 0.84, 0.8), "plantL": 0}


def _from_the_vault() -> Keys:
    """The leap into the model, on the spot: `vault.toml` carries her along it."""
    return {
        0.4: STAG,
        1.1: STRIDE,
        1.7: {**STRIDE, "hips": (0, 1.2, -0.8)},
        2.25: {**DROPPING, "hips": (0, 1.05, -0.45)},
    }


def _leap() -> Keys:
    """An easy one, on to a rock that is too small, and rolls under her."""
    return {
        2.34: {**_feet(FIRST), **LOOSE},
        2.5: {**DROPPING, **_feet(FIRST), **_over(FIRST, 0.78, -0.2), "wind": GALE},
        2.8: _crouch(FIRST),
        3.1: {**_push(FIRST), "wind": (0, 2.6, -2)},
        3.18: LOOSE,
        3.44: {**THRUST, "hips": (0, 1.75, 1.8), "legR": (-16, 4, 30, 62)},
        3.75: {**STRIDE, "hips": (0, 2, 2.75), "armL": (104, 12, 10, 0), "armR": (-58, 8, 4, 0)},
        4.04: {
            **DROPPING,
            "armL": (84, 20, 20, 0),
            "armR": (-80, 24, 16, 0),
            "hips": (0, 1.6, 3.6),
            "wind": (0, 0.6, -2),
        },
        4.12: {**_feet(SECOND), **LOOSE},
        4.22: {**_feet(SECOND), **_over(SECOND, 0.8, -0.16)},
        4.38: {**_crouch(SECOND), "armL": (76, 20, 20, 0), "wind": GALE},
        4.69: {
            **_feet(SECOND),
            **_over(SECOND, 0.78, -0.22),
            "footR": (-0.12, SECOND[0] + 0.42, SECOND[1] + 0.52, -20, -10),
            "pelvis": (-14, 0, 0),
            "chest": (-14, 0, 0),
            "head": (30, 0, 0),
            "armL": (84, 24, 30, 0),
            "armR": (-84, 24, 24, 0),
            "gasp": 1,
        },
    }


def _long_leap() -> Keys:
    """The rock bursts under her push. She only just reaches the next, and skids on one hand."""
    top, along = THIRD
    skidding: Pose = {
        "footL": (0.16, top, along - 0.62, 55, 10),
        "footR": (-0.2, top, along + 0.26, 0, -16),
        "plantL": 1,
        "plantR": 1,
        "pinL": 1,
    }
    return {
        5.02: {**_crouch(SECOND), "gasp": 0, "face": (0, 0, 0, 0)},
        5.3: {**_push(SECOND), "wind": (-1, 4, -2.5), "billow": -12},
        5.37: LOOSE,
        5.62: {**THRUST, "hips": (0, 2.45, 6.7), "pelvis": (52, 0, 0), "resolve": 1, "billow": -8},
        5.94: {
            **STRIDE,
            "hips": (0, 3.05, 8.3),
            "armL": (104, 12, 20, 0),
            "armR": (-64, 12, 20, 0),
            "gasp": 0.3,
        },
        6.25: {
            "hips": (0, 2.8, 9.65),
            "pelvis": (8, -10, 0),
            "chest": (-6, 0, 0),
            "head": (10, -8, 0),
            "legL": (-12, 8, 84, 55),
            "legR": (74, 8, 36, 24),
            "armL": (84, 20, 40, 0),
            "armR": (-74, 24, 20, 0),
            "face": (0, 1, 1, 0),
            "resolve": 0,
            "gasp": 1,
            "wince": 0,
            "wind": (-1, 2, -2.5),
        },
        6.38: {**skidding, **LOOSE, "pinL": 0},
        6.48: {**skidding, **_over(THIRD, 0.7, -0.4), "pinL": 0},
        6.6: {
            **skidding,
            **_over(THIRD, 0.42, -0.1),
            "pelvis": (62, 0, 0),
            "chest": (10, -16, 0),
            "head": (-40, -10, 0),
            "armR": (-70, 40, 14, 0),
            "wince": 1,
            "gasp": 0,
            "wind": (-0.6, 1.6, -3),
            "billow": 6,
        },
        6.86: {**_over(THIRD, 0.36, -0.02), "head": (-44, -14, 0), "wince": 1},
        7.12: {
            **_over(THIRD, 0.46, -0.04),
            "pelvis": (56, 0, 0),
            "chest": (-4, -14, 0),
            "head": (-46, -14, 0),
            "armR": (-50, 30, 30, 0),
            "face": (0, 0, 0, 0),
            "wince": 0,
            "resolve": 1,
            "wind": (-1, 0.9, -3.6),
        },
        7.5: {**skidding, **_over(THIRD, 0.46, -0.04), "pelvis": (56, 0, 0), "head": (-56, 0, 0)},
    }


def _dive() -> Keys:
    """Away into the storm's eye, with one somersault, to lie as `particles.toml` finds her."""
    return {
        7.82: {
            **_crouch(THIRD),
            **_over(THIRD, 0.64, -0.2),
            "armL": (-70, 16, 8, 0),
            "pinL": 0,
            "wind": (0, 1.2, -4.2),
            "billow": -20,
        },
        8.125: {**_push(THIRD), "wind": (0, 1.4, -4.4)},
        8.2: LOOSE,
        8.42: {
            "hips": (0, 3, 12.3),
            "pelvis": (58, 22, 0),
            "chest": (-30, 0, 0),
            "head": (-26, 0, 0),
            "legL": (14, 4, 60, 62),
            "legR": (-20, 4, 8, 66),
            "armL": (128, 12, 6, 0),
            "armR": (112, 14, 6, 0),
        },
        8.75: {**ARROW, "hips": (0, 3.5, 12.7), "pelvis": (76, 40, 0), "wind": (-1, 0.4, -5.5)},
        9.06: {**SWALLOW, "hips": (0, 3.45, 12.5), "pelvis": (44, 62, 0), "billow": -28},
        9.375: {**SWALLOW, "hips": (0, 3.45, 12.6), "pelvis": (40, 80, 0), "wind": (-2, -1, -5)},
        9.69: {**TUCK, "hips": (0, 3.85, 13.2), "pelvis": (150, 16, 0), "wind": (-2, 5, -2)},
        10: {**TUCK, "hips": (0, 3.7, 13.7), "pelvis": (280, 10, 0), "wind": (-2, 2, 4)},
        10.31: {**SWALLOW, "hips": (0, 3.5, 13.9), "pelvis": (385, 66, 0), "wind": (-2, 1, -4)},
        10.8: {**SWALLOW, "hips": (0, 3.2, 13.8), "pelvis": (450, 40, 60), "wind": (0, 5, 1.4)},
        11.5: {**SPRAWL, "hips": (0, 3, 13.4), "pelvis": (555, 0, 0), "wind": (0, 4, 2)},
        15: {"hips": (0, 3.2, 13.4), "pelvis": (960, 0, 0)},
    }


def scramble() -> Take:
    start: Pose = {
        **AIRBORNE,
        **STAG,
        "hips": (0, 0.8, 0),
        "legL": THRUST["legR"],
        "face": (0, 0, 0, 0),
        "resolve": 0.7,
        "wind": GALE,
        "weight": 0.15,
        "billow": -12,
        "palmL": (0.16, THIRD[0] + 0.03, THIRD[1] + 0.48),
        "aimL": (0, 0, 1, 0, -1, 0),
    }
    keys = {**_from_the_vault(), **_leap(), **_long_leap(), **_dive()}
    take = keyed(start, 24, dict(sorted(keys.items())))
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
