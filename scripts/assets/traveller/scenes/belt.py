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
    "armR": (112, 8, 6, 0),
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


def _landing(lands: float, leaves: float, top: float, along: float) -> Keys:
    """She meets a rock feet first, sinks with her arms swung back, and uncoils."""

    def feet(heel: float) -> Pose:
        return {
            "footL": (0.12, top, along - 0.36, 45, 10),
            "footR": (-0.12, top, along + 0.28, heel, -10),
            "plantL": 1,
            "plantR": 1,
        }

    return {
        lands - 0.16: {**feet(0), "plantL": 0, "plantR": 0},
        lands: {**DROPPING, **feet(0), "hips": (0, top + 0.78, along - 0.2)},
        lands + 0.22: {
            **feet(0),
            "hips": (0, top + 0.6, along - 0.04),
            "pelvis": (42, 0, 0),
            "chest": (4, 0, 0),
            "head": (-40, 0, 0),
            "armL": (-58, 20, 14, 0),
            "armR": (104, 14, 16, 0),
        },
        leaves - 0.2: {
            **feet(0),
            "hips": (0, top + 0.62, along + 0.1),
            "pelvis": (50, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-46, 0, 0),
            "armL": (-48, 16, 14, 0),
            "armR": (70, 14, 60, 0),
        },
        leaves: {
            **STAG,
            **feet(55),
            "plantL": 0,
            "hips": (0, top + 0.88, along + 0.66),
            "legL": (-20, 4, 50, 55),
            "legR": (10, 4, 10, 55),
        },
        leaves + 0.08: {"plantR": 0},
    }


def _from_the_vault() -> Keys:
    """The leap into the model, on the spot: `vault.toml` carries her along it."""
    return {
        0.4: STAG,
        1.1: STRIDE,
        1.7: {**STRIDE, "hips": (0, 1.2, -0.8)},
        2.25: {**DROPPING, "hips": (0, 1.05, -0.45)},
    }


def _three_leaps() -> Keys:
    """Each is higher and longer than the one before."""
    return {
        **_landing(2.5, 3.125, 0, 0),
        3.45: {**STAG, "hips": (0, 1.6, 1.45)},
        3.8: {**STAG, "hips": (0, 1.8, 2.2)},
        4.12: {**DROPPING, "hips": (0, 1.5, 2.9)},
        **_landing(4.375, 5, 0.2, 3.6),
        5.4: {**STAG, "hips": (0, 2.25, 5.5)},
        5.9: {**STRIDE, "hips": (0, 2.8, 7)},
        6.25: {**STRIDE, "hips": (0, 2.5, 8.05)},
        6.6: {**DROPPING, "hips": (0, 1.7, 9.05)},
        **_landing(6.875, 8.125, 0, 10),
        8.55: {**STAG, "hips": (0, 1.9, 11.7)},
        9.1: {**STRIDE, "hips": (0.2, 2.6, 13.1)},
        9.7: {**STRIDE, "hips": (0.3, 2.95, 14.8), "pelvis": (52, 0, 0)},
    }


def _seized() -> Keys:
    """The storm winds her away from the lens, until she lies as `particles.toml` finds her."""
    return {
        10.2: {
            "hips": (0.9, 3, 16.5),
            "pelvis": (92, 0, 0),
            "chest": (-28, 0, 0),
            "legL": (-22, 4, 14, 62),
            "legR": (40, 4, 84, 55),
            "armL": (-40, 20, 10, 0),
            "armR": (136, 8, 4, 0),
            "wind": (0.2, 2.4, -2),
        },
        10.75: {
            "hips": (2, 2.1, 17.7),
            "pelvis": (150, 0, 0),
            "legL": (-20, 4, 14, 62),
            "legR": (44, 4, 60, 55),
            "wind": (0.2, 3, -1),
        },
        11.3: {**SPRAWL, "hips": (3.2, 1.9, 16.85), "pelvis": (214, 0, 0)},
        11.5: {"hips": (3.4, 2, 16.8), "pelvis": (265, 0, 0), "wind": (-3, 0, 0.3)},
        12: {"hips": (3.4, 2, 16.8), "pelvis": (350, 0, 0)},
        15: {"hips": (30, 2, 17), "pelvis": (900, 0, 0)},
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
    }
    keys = {**_from_the_vault(), **_three_leaps(), **_seized()}
    take = keyed(start, 24, dict(sorted(keys.items())))
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
