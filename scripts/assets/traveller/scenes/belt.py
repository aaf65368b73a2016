"""What she does in `belt.toml`. The take carries her along the rocks, on the scene's clock."""

import numpy as np

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

STRIDE: Pose = {
    "pelvis": (20, -8, 0),
    "chest": (-14, -14, 0),
    "head": (-14, 4, 0),
    "legL": (-42, 4, 34, 55),
    "legR": (84, 4, 22, 45),
    "armL": (122, 10, 8, 0),
    "armR": (-52, 30, 18, 0),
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
TUCK: Pose = {
    "pelvis": (6, -8, 0),
    "chest": (12, -8, 0),
    "head": (4, 0, 0),
    "legL": (84, 8, 112, 45),
    "legR": (44, 10, 110, 50),
    "armL": (60, 80, 25, 0),
    "armR": (-60, 55, 20, 0),
}


def _touchdown(lands: float, leaves: float, top: float, along: float, dip: float) -> Keys:
    """Her feet meet a rock, ride it down by `dip` as she folds, and kick it away."""

    def feet(height: float, heel: float) -> Pose:
        return {
            "footL": (0.12, height, along + 0.16, heel, 8),
            "footR": (-0.13, height, along - 0.14, 25 + heel / 2, -10),
            "plantL": 1,
            "plantR": 1,
        }

    low = top - dip
    return {
        lands - 0.14: {**feet(top, 0), "plantL": 0, "plantR": 0},
        lands: {
            **feet(top, 0),
            "hips": (0, top + 0.8, along - 0.24),
            "pelvis": (18, 0, 0),
            "legL": (34, 4, 20, 20),
            "legR": (14, 4, 24, 30),
            "armL": (95, 50, 20, 0),
            "armR": (-70, 45, 20, 0),
            "billow": 10,
        },
        lands + 0.24: {
            **feet(low, 0),
            "hips": (0, low + 0.54, along - 0.14),
            "pelvis": (42, 0, 0),
            "chest": (16, 12, 0),
            "head": (-44, -10, 0),
            "armL": (30, 55, 30, 0),
            "armR": (-40, 50, 20, 0),
            "billow": -4,
        },
        leaves - 0.2: {
            **feet(low, 0),
            "hips": (0, low + 0.56, along + 0.04),
            "pelvis": (48, 0, 0),
            "head": (-56, -6, 0),
            "armL": (-60, 25, 14, 0),
            "armR": (-66, 25, 14, 0),
        },
        leaves: {
            **feet(low, 55),
            "plantR": 0,
            "hips": (0, low + 0.9, along + 0.52),
            "pelvis": (32, 0, 0),
            "chest": (-14, -10, 0),
            "head": (-24, 0, 0),
            "legL": (-8, 2, 8, 55),
            "legR": (80, 4, 105, 45),
            "armL": (125, 24, 24, 0),
            "armR": (-30, 40, 30, 0),
        },
        leaves + 0.09: {"plantL": 0},
    }


def _hops() -> Keys:
    """Three jumps, each from a smaller rock, which sinks further."""
    return {
        1.25: {**STRIDE, "hips": (0, 2.5, -3.2)},
        1.95: {**TUCK, "hips": (0, 1.85, -1.35)},
        **_touchdown(2.38, 3.05, 0, 0, 0.2),
        3.4: {**STRIDE, "hips": (0, 1.7, 1.8)},
        **_touchdown(3.75, 4.35, 0.4, 3.2, 0.35),
        4.68: {**TUCK, "hips": (0, 1.6, 4.7)},
        **_touchdown(5, 5.65, 0.1, 5.9, 0.6),
        6.1: {**STRIDE, "hips": (0, 1.9, 7.6)},
        6.42: {**TUCK, "hips": (0, 2.05, 8.5)},
        **_touchdown(6.75, 7.62, 0.6, 9.4, 0),
    }


def _last_leap() -> Keys:
    """Two strides, and then out over nothing."""
    return {
        7.9: {
            "hips": (0, 1.55, 10.5),
            "pelvis": (30, 0, 0),
            "legL": (-24, 2, 60, 50),
            "legR": (60, 4, 30, 20),
            "plantR": 0,
            "footR": (-0.06, 0.6, 10.95, 0, 0),
        },
        8.06: {
            "hips": (0, 1.38, 10.95),
            "head": (-34, 0, 0),
            "plantR": 1,
            "footR": (-0.06, 0.6, 10.95, 20, 0),
            "legL": (70, 2, 110, 40),
            "armL": (-40, 14, 70, 0),
            "armR": (60, 14, 80, 0),
        },
        8.22: {"plantR": 0},
        8.3: {"plantL": 0, "footL": (0.06, 0.6, 11.75, 0, 4), "legR": (20, 4, 25, 30)},
        8.48: {
            "hips": (0, 1.2, 11.55),
            "pelvis": (38, 0, 0),
            "chest": (14, 0, 0),
            "footL": (0.06, 0.6, 11.75, 0, 4),
            "plantL": 1,
            "legR": (-10, 4, 80, 45),
            "armL": (-60, 14, 20, 0),
            "armR": (-70, 14, 20, 0),
        },
        8.75: {
            "hips": (0, 1.5, 12.2),
            "pelvis": (26, 0, 0),
            "chest": (-14, -10, 0),
            "head": (-26, 0, 0),
            "footL": (0.06, 0.6, 11.75, 60, 4),
            "plantL": 1,
            "legL": (-8, 2, 6, 60),
            "legR": (110, 4, 110, 40),
            "armL": (140, 12, 14, 0),
            "armR": (-30, 25, 25, 0),
        },
        8.85: {"plantL": 0},
        9.3: {"hips": (0, 2.9, 14), "legL": (-24, 2, 14, 60), "legR": (104, 4, 85, 45)},
        10: {
            **STRIDE,
            "hips": (0, 3.7, 16.25),
            "chest": (-24, -14, 0),
            "legL": (-52, 4, 42, 60),
            "legR": (98, 4, 8, 55),
            "armL": (116, 10, 4, 0),
            "armR": (-84, 24, 12, 0),
        },
    }


def _seized() -> Keys:
    """The leap falls short. The storm catches her, and winds her away along the line of sight."""
    lens, sight = np.array((-8.5, 1.1, 14)), np.array((0.926, 0.261, 0.271))
    right, up = np.array((-0.28, 0, 0.96)), np.array((-0.25, 0.965, -0.07))
    # Moment: distance from the lens, offset to the right and up, and how far she has tipped.
    spiral = {
        10.35: (9.3, 0.75, -0.1, 8),
        10.7: (9.8, 1.05, -0.85, 60),
        11: (11.5, 0.1, -1.25, 150),
        11.25: (14, -1, -0.6, 210),
        11.5: (17, -0.5, 0.2, 265),
        12: (20, 0, 0.1, 350),
        12.5: (20, 0, 0, 400),
        15: (60, 0, 0, 900),
    }
    keys: dict[float, Pose] = {
        moment: {"hips": lens + away * sight + x * right + y * up, "pelvis": (tipped, 0, 0)}
        for moment, (away, x, y, tipped) in spiral.items()
    }
    return {
        **keys,
        10.5: {
            "chest": (-10, 0, 0),
            "head": (-30, 0, 0),
            "legL": (-10, 4, 80, 55),
            "legR": (50, 4, 60, 50),
            "armL": (165, 14, 10, 0),
            "armR": (-110, 30, 20, 0),
            "wind": (0.2, 3, -2.6),
        },
        10.9: SPRAWL,
        11.4: {"legL": (40, 8, 90, 50), "legR": (-20, 8, 24, 55), "wind": (-3, 0, 3)},
        12.1: SPRAWL,
    }


def scramble() -> Take:
    start: Pose = {
        **AIRBORNE,
        **STRIDE,
        "hips": (0, 2, -6.5),
        "resolve": 0.7,
        "wind": (0.2, 0.3, -2.6),
        "weight": 0.2,
    }
    keys = {**_hops(), **_last_leap(), **_seized()}
    take = keyed(start, 24, dict(sorted(keys.items())))
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
