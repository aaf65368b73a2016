"""What she does in `deep.toml`."""

from ...arrays import smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, keyed

ARROW: Pose = {"armL": (168, 6, 6, 0), "armR": (165, 6, 6, 0)}
SWEPT: Pose = {"armL": (70, 70, 30, 0), "armR": (70, 70, 30, 0)}
REACHING: Pose = {"armL": (-20, 38, 20, 0), "armR": (158, 14, 6, 0)}
LIMP: Pose = {
    "pelvis": (-30, -14, 4),
    "chest": (-20, -8, 4),
    "head": (-14, -10, 6),
    "legL": (24, 6, 75, 55),
    "legR": (4, 4, 16, 58),
    "armL": (112, 36, 34, 0),
    "armR": (30, 78, 30, -10),
    "wristL": (30, 35),
    "wristR": (30, 35),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0.2, 0.7, 0),
    "wind": (0.1, 1.7, -0.5),
    "weight": -0.1,
    "billow": 14,
}


def founder() -> Take:
    """She plunges, swims after the pearl, loses her breath and goes limp. Her hips stay at 0."""
    start: Pose = {
        **AIRBORNE,
        **ARROW,
        "hips": (0, 0, 0),
        "pelvis": (160, 0, 0),
        "chest": (-6, 0, 0),
        "head": (-24, 0, 0),
        "legL": (0, 0, 18, 62),
        "legR": (-4, 0, 4, 62),
        "fingersL": (0, 0, 0),
        "fingersR": (0, 0.2, 0),
        "face": (0.8, 0, 0.5, 0),
        "wind": (0.2, 4.6, -1.8),
        "weight": 0,
        "billow": -7,
    }
    keys: Keys = {
        1.55: {**ARROW, "pelvis": (156, 0, 0), "face": (0.8, 0, 0.5, 0), "wind": start["wind"]},
        2.0: {**SWEPT, "chest": (-20, 0, 0), "head": (-42, 0, 0), "face": (0, 0.6, 0.3, 0)},
        2.45: {"pelvis": (122, 0, 0), "armL": (5, 30, 20, 0), "armR": (5, 30, 20, 0), "billow": 6},
        2.8: {"armL": (60, 20, 110, 10), "armR": (60, 20, 110, 10), "wind": (0.5, 1.2, -1.8)},
        3.2: {**ARROW, "pelvis": (104, 0, 0), "head": (-30, 0, 0), "billow": -3},
        3.75: {**SWEPT, "billow": 12, "fingersR": (0.05, 0.6, 0)},
        4.2: {"armR": (50, 25, 105, 10), "chest": (-10, -10, 0)},
        4.7: {**REACHING, "pelvis": (110, 0, 0), "chest": (-14, 10, 0), "billow": 2},
        5.1: {"armR": (70, 25, 100, 10), "head": (-44, 0, 0), "face": (0, 0.3, 0.7, 0)},
        5.55: {**REACHING, "pelvis": (116, 0, 0), "fingersR": (0, 0.7, 0), "billow": 0},
        5.75: {
            "fingersR": (0.9, 0, 0),
            "chest": (-14, 10, 0),
            "head": (-40, 0, 0),
            "legL": start["legL"],
            "legR": start["legR"],
            "face": (-0.1, 1, 1, 0),
        },
        6.25: {
            "pelvis": (26, -20, 0),
            "chest": (24, -8, 0),
            "head": (-22, -10, 0),
            "legL": (78, 6, 110, 45),
            "legR": (48, 6, 85, 50),
            "armL": (50, 14, 128, 35),
            "armR": (42, 16, 132, 35),
            "fingersR": (0.3, 0.4, 0),
            "face": (0.3, 1, 1, 0),
            "wind": (0.2, 1.2, -0.9),
            "billow": 8,
        },
        7.1: LIMP,
    }
    take = keyed(start, 12, keys)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(1.4, 2, take.times) * smoothstep(6.2, 5.6, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 18 * take.wave(1.5 * BEAT, delay)
        knee = 20 + 22 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """The manta meets her feet and she folds. She wakes, and lays her hand on the sign at 2.5 s."""
    start: Pose = {
        **AIRBORNE,
        **LIMP,
        "footL": (0.15, 0, 0.12, 0, 12),
        "footR": (-0.12, 0, -0.5, 66, -6),
        "palmL": (0.24, 0.1, 0.42),
        "aimL": (0.2, 0, 1, 0, -1, 0),
        "palmR": (-0.2, 0.12, 0.62),
        "aimR": (0, -0.05, 1, 0, -1, 0),
    }
    bowed: Pose = {"hips": (0, 0.42, -0.1), "pelvis": (52, 0, 0), "chest": (34, 8, 0)}
    keys: Keys = {
        0.85: {
            "hips": (0, 0.9, 0),
            "pelvis": (4, -8, 0),
            "chest": (4, 0, 0),
            "armL": (95, 50, 30, 0),
            "armR": (60, 80, 30, 0),
            "plantL": 0,
            "plantR": 0,
            "billow": 16,
            "wind": LIMP["wind"],
        },
        1.1: {"plantL": 1, "plantR": 1, "pinL": 0, "head": (-12, 0, 0), "face": LIMP["face"]},
        1.35: {
            **bowed,
            "head": (-38, -10, 0),
            "armL": (60, 25, 40, 10),
            "armR": (60, 30, 50, 10),
            "pinL": 1,
            "wind": (0.2, -0.3, -1.8),
            "weight": 0.4,
            "billow": 0,
        },
        1.55: {"face": (0.9, 0, 0.6, 0), "pinL": 1},
        1.85: {"face": (-0.1, 1, 0, 0), "downcast": 0.8, "pinL": 0, "armL": (10, 40, 40, 0)},
        2.1: {
            "hips": (0, 0.47, -0.17),
            "pelvis": (14, -12, 0),
            "chest": (4, -12, 0),
            "head": (6, 6, 0),
            "armR": (105, 35, 60, 0),
            "wristR": (70, -15),
            "fingersR": (0.05, 0.6, 0),
            "pinR": 0,
        },
        2.48: {
            **bowed,
            "head": (-58, -16, 0),
            "armL": (-40, 45, 20, 0),
            "armR": (85, 16, 20, 10),
            "pinR": 1,
            "wind": (0.2, 0, -1.8),
            "billow": 0,
        },
        2.8: {"head": (-72, -22, 0), "wind": (0.2, 3, -3), "billow": 10, "downcast": 0},
        3.2: {**bowed, "pinR": 1, "face": (0, 0.5, 0, 0.8)},
        3.8: {
            "hips": (0, 0.48, -0.15),
            "pelvis": (12, -10, 0),
            "chest": (-10, -8, 0),
            "head": (-22, -10, 0),
            "armL": (10, 75, 20, 0),
            "armR": (-10, 70, 20, 0),
            "pinR": 0,
            "face": (0, 0, 0, 1),
            "wind": (0.3, 0, -3.6),
            "billow": 2,
        },
        4.6: {"pelvis": (28, 0, 0), "head": (-30, 0, 0), "armR": (135, 14, 8, 0)},
    }
    take = keyed(start, 8, keys)
    take.flutter, take.grounded = 1.2, False
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued}
