"""What she does in `belt.toml`. The take carries her along the rocks, on the scene's clock."""

import numpy as np

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

LEDGE = (0.12, 0.6, 9.02)
"""Where her left hand catches the last rock."""
PROPPED: Pose = {"palmR": (-0.2, -0.02, 0.4), "aimR": (0, -0.2, 1, 0, -1, 0)}
"""Her right hand on the first rock."""

STRIDE: Pose = {
    "pelvis": (20, -8, 0),
    "chest": (-14, -14, 0),
    "head": (-14, 4, 0),
    "legL": (-42, 4, 34, 55),
    "legR": (84, 4, 22, 45),
    "armL": (122, 10, 8, 0),
    "armR": (-52, 30, 18, 0),
}
SOAR: Pose = {
    "pelvis": (72, 0, 0),
    "chest": (-20, -14, 0),
    "head": (-44, 6, 0),
    "legL": (-8, 1, 8, 60),
    "legR": (14, 4, 72, 55),
    "armL": (150, 12, 6, 0),
    "armR": (-22, 40, 14, 0),
    "fingersL": (0.1, 0.6, 0),
    "fingersR": (0.2, 0.4, 0),
}
"""She leaves the belt in this pose, and enters the river in it."""


def _hanging(swing: float) -> Pose:
    """Turned to the camera, at arm's length from the ledge, and trailing by `swing` degrees."""
    arm, body = np.radians((swing + 22, swing - 14))
    drop = 0.55 * np.cos(arm) + 0.37 * np.cos(body) - 0.12 * np.sin(body)
    back = 0.55 * np.sin(arm) + 0.37 * np.sin(body) + 0.12 * np.cos(body)
    return {"hips": (0.04, LEDGE[1] - drop, LEDGE[2] - back), "pelvis": (4, -66, 14 - swing)}


def _hops() -> Keys:
    """A landing on feet and hand, a tucked hop, and a spring that is too short."""
    first_feet: Pose = {"footL": (0.12, 0, 0.22, 0, 8), "footR": (-0.14, 0, -0.2, 35, -12)}
    return {
        1.25: {**STRIDE, "hips": (0, 2.5, -3.2)},
        1.95: {
            "hips": (0, 1.85, -1.35),
            "pelvis": (2, 0, 0),
            "chest": (8, 0, 0),
            "head": (14, 0, 0),
            "legL": (62, 4, 70, 20),
            "legR": (36, 6, 84, 35),
            "armL": (110, 50, 30, 0),
            "armR": (-40, 95, 25, 0),
            "billow": 16,
        },
        2.25: {"plantL": 0, "plantR": 0, **first_feet},
        2.38: {"hips": (0, 0.85, -0.25), "plantL": 1, "plantR": 1, "pinR": 0},
        2.55: {
            "hips": (0, 0.42, -0.08),
            "pelvis": (48, 0, 0),
            "chest": (26, 16, 0),
            "head": (-22, -12, 0),
            "armL": (-62, 40, 14, 0),
            "armR": (60, 20, 14, 0),
            "pinR": 1,
            "face": (0.7, 0, 0.6, 0),
            "billow": -4,
        },
        2.84: {
            "hips": (0, 0.46, 0.02),
            "pelvis": (48, 0, 0),
            "head": (-62, -16, 0),
            "armL": (-70, 25, 14, 0),
            "pinR": 1,
            "face": (0, 0, 0, 0.6),
            **first_feet,
        },
        3.08: {
            "hips": (0, 0.9, 0.55),
            "pelvis": (34, 0, 0),
            "chest": (-12, 0, 0),
            "head": (-24, -8, 0),
            "legL": (-6, 2, 8, 55),
            "legR": (-12, 4, 14, 55),
            "armL": (140, 18, 14, 0),
            "armR": (70, 30, 20, 0),
            "footL": (0.12, 0, 0.22, 55, 8),
            "plantL": 1,
            "plantR": 0,
            "pinR": 0,
        },
        3.17: {"plantL": 0, **PROPPED},
        3.42: {
            "hips": (0, 1.95, 2),
            "pelvis": (8, -10, 0),
            "chest": (16, -10, 0),
            "head": (-6, 0, 0),
            "legL": (92, 6, 118, 45),
            "legR": (66, 8, 124, 50),
            "armL": (100, 50, 20, 0),
            "armR": (-48, 62, 16, 0),
            "billow": 10,
        },
        3.6: {"plantL": 0, "footL": (0.06, 0.5, 3.62, 0, 4)},
        3.7: {"hips": (0, 1.3, 3.3), "plantL": 1, "footL": (0.06, 0.5, 3.62, 0, 4)},
        3.85: {
            "hips": (0, 0.95, 3.62),
            "pelvis": (36, 0, 0),
            "chest": (16, 8, 0),
            "head": (-44, -16, 0),
            "footL": (0.06, 0.34, 3.62, 0, 4),
            "legR": (-14, 8, 95, 45),
            "armL": (-40, 25, 30, 0),
            "armR": (-66, 25, 20, 0),
            "billow": 0,
        },
        4.03: {
            "hips": (0, 1.25, 4.1),
            "pelvis": (28, 0, 0),
            "chest": (-8, -16, 0),
            "head": (-22, 0, 0),
            "footL": (0.06, 0.36, 3.62, 58, 4),
            "plantL": 1,
            "legL": (-10, 2, 8, 55),
            "legR": (105, 4, 105, 35),
            "armL": (105, 14, 40, 0),
        },
        4.12: {"plantL": 0},
        4.45: {**STRIDE, "hips": (0, 2.4, 6.2), "face": (0, 0.3, 0, 0.6), "downcast": -0.5},
        4.75: {
            "hips": (0, 2.1, 7.6),
            "pelvis": (-6, -10, 0),
            "chest": (12, 0, 0),
            "head": (18, -10, 0),
            "legL": (20, 4, 95, 50),
            "legR": (58, 4, 14, 50),
            "armL": (165, 30, 25, 0),
            "armR": (-80, 50, 20, 0),
            "face": (-0.08, 0.8, 0.6, 0),
            "downcast": 0.8,
        },
    }


def _slip() -> Keys:
    """The lip breaks under her toe. She hangs by one hand, looks down, looks up, and hauls."""
    toehold: Pose = {"footR": (-0.06, 0.6, 8.9, 20, 0), "plantR": 1}
    grip: Pose = {"pinL": 1, "fingersL": (0.42, 0.7, 0), "armL": (140, 50, 10, 0)}
    return {
        4.88: {**toehold, "plantR": 0},
        5: {"hips": (0, 1.42, 8.52), **toehold},
        5.28: {
            "hips": (0, 1.28, 8.42),
            "pelvis": (-20, -24, 0),
            "chest": (-14, 0, 0),
            "head": (20, -18, 0),
            "legL": (72, 8, 30, 20),
            "legR": (20, 4, 20, 40),
            "armL": (120, 30, 14, 0),
            "armR": (-110, 60, 20, 0),
            "face": (-0.08, 1, 1, 0),
            "billow": 6,
            **toehold,
        },
        5.4: {"plantR": 0, "pinL": 0, "fingersL": (0, 1, 0)},
        5.62: {
            "hips": (0, 0.05, 8.38),
            "pelvis": (14, -40, 0),
            "chest": (-6, 0, 0),
            "head": (-34, -6, 0),
            "legL": (30, 8, 70, 40),
            "legR": (-14, 8, 40, 50),
            "armR": (110, 70, 30, 0),
            "downcast": -0.8,
            "billow": 22,
            **grip,
        },
        5.85: {
            **_hanging(10),
            "head": (8, -6, 22),
            "legL": (34, 4, 12, 55),
            "legR": (46, 8, 30, 55),
            "armR": (10, 40, 20, 0),
            "face": (0.9, 0.3, 1, 0),
            "billow": 0,
        },
        6.25: {
            **_hanging(36),
            "chest": (-6, -4, 8),
            "head": (4, -26, 14),
            "legL": (6, -18, 20, 55),
            "legR": (34, 44, 92, 50),
            "armR": (24, 62, 48, -30),
            "face": (-0.08, 1, 1, 0),
            "downcast": 0.9,
        },
        6.56: {
            **_hanging(40),
            "head": (-22, 30, 12),
            "legL": (30, 4, 84, 55),
            "legR": (-16, 10, 26, 50),
            "armR": (-10, 36, 20, 0),
            "palmR": (-0.14, 0.6, 9.02),
            "aimR": (0, 0.3, 1, 0, -1, 0.3),
            "downcast": -0.6,
        },
        6.75: {"pinR": 0, "head": (-36, 14, 0), "downcast": -0.9, "face": (0.1, 0, 0.8, 0)},
        6.92: {
            "hips": (0, -0.12, 8.56),
            "pelvis": (16, -14, 0),
            "chest": (-4, 0, 0),
            "legL": (44, 4, 40, 50),
            "legR": (62, 8, 80, 50),
            "armR": (140, 30, 20, 0),
            "fingersR": (0.42, 0.7, 0),
            "pinR": 1,
        },
        7.2: {
            "hips": (0, 0.38, 8.56),
            "pelvis": (22, 0, 0),
            "chest": (18, 0, 0),
            "head": (-40, -10, 0),
            "legL": (0, 4, 30, 55),
            "legR": (50, 20, 100, 40),
            "armL": (20, 25, 90, 0),
            "armR": (20, 25, 90, 0),
            "face": (0.5, 0, 0.7, 0),
            "plantR": 0,
        },
        7.45: {
            "hips": (0, 0.95, 8.78),
            "pelvis": (52, 0, 0),
            "head": (-56, -6, 0),
            "footR": (-0.2, 0.6, 9.1, 10, 0),
            "plantR": 1,
            "pinL": 1,
            "pinR": 1,
            "fingersL": (0.3, 0.7, 0),
            "face": (0, 0, 0.3, 0),
        },
    }


def _last_leap() -> Keys:
    """Three strides, and then out over nothing."""
    return {
        7.8: {
            "hips": (0, 1.25, 9.55),
            "pelvis": (48, 0, 0),
            "chest": (4, 0, 0),
            "legL": (108, 4, 100, 20),
            "legR": (0, 4, 12, 45),
            "armL": (-50, 14, 50, 0),
            "armR": (85, 14, 80, 0),
            "footR": (-0.2, 0.6, 9.1, 50, 0),
            "plantR": 1,
            "pinL": 0,
            "pinR": 0,
        },
        7.9: {"plantR": 0},
        8.12: {
            "hips": (0, 1.4, 10.55),
            "pelvis": (32, 0, 0),
            "head": (-34, 0, 0),
            "legL": (-4, 2, 14, 40),
            "legR": (100, 4, 90, 25),
            "armL": (80, 14, 80, 0),
            "armR": (-60, 14, 50, 0),
        },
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
        11.25: {**SOAR, "hips": (0, 3.8, 20)},
        12.5: {"hips": (0, 3.8, 23.75)},
        13.75: {"hips": (0, 3.8, 27.5)},
        15: {"hips": (0, 3.8, 31.25)},
    }


def scramble() -> Take:
    start: Pose = {
        **AIRBORNE,
        **STRIDE,
        "hips": (0, 2, -6.5),
        "palmL": LEDGE,
        "aimL": (0, 0.3, 1, 0, -1, 0.3),
        **PROPPED,
        "wind": (0.2, 0.3, -2.6),
        "weight": 0.2,
    }
    take = keyed(start, 24, {**_hops(), **_slip(), **_last_leap()})
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Scramble": scramble}
