"""What she does in `deep.toml`. Moments are on the scene's clock."""

from ...arrays import smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes
from .pond import pose_to_pose

ARROW: Pose = {"armL": (168, 12, 6, 0), "armR": (165, 12, 6, 0)}
SWEPT: Pose = {"armL": (60, 70, 30, 0), "armR": (80, 66, 30, 0)}
REACHING: Pose = {"armL": (-24, 34, 20, 0), "armR": (162, 14, 6, 0)}
SLACK: Pose = {
    "wristL": (30, 40),
    "wristR": (30, 40),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0.2, 0.7, 0),
    "gasp": 0.15,
    "wince": 0,
    "weight": 0,
    "billow": 14,
    "hat": 44,
}


def founder() -> Take:
    """She swims after the pearl, loses her breath and goes limp. Her hips stay at 0."""
    start: Pose = {
        **AIRBORNE,
        **SWEPT,
        "hips": (0, 0, 0),
        "pelvis": (100, 0, 0),
        "chest": (-14, 0, 0),
        "head": (-36, 0, 0),
        "legL": (0, 0, 18, 62),
        "legR": (-4, 0, 4, 62),
        "face": (0, 0.2, 0.3, 0),
        "resolve": 0.7,
        "wind": (0.6, 0.8, -2),
        "weight": 0,
        "billow": 6,
        "hat": 36,
    }
    changes: Keys = {
        2.9: {"armL": (50, 24, 110, 10), "armR": (60, 24, 110, 10)},
        3.3: {**ARROW, "billow": -3},
        3.8: {**SWEPT, "pelvis": (112, 0, 0), "chest": (-24, 0, 0), "billow": 10},
        4.3: {"armL": (0, 30, 30, 0), "armR": (50, 25, 105, 10), "chest": (-10, -10, 0)},
        4.8: {**REACHING, "chest": (-26, 12, 0), "fingersR": (0, 0.8, 0), "billow": 0},
        5.3: {"pelvis": (120, 0, 0), "resolve": 0, "face": (0, 0.3, 1, 0)},
        5.5: {"fingersR": (1, 0, 0)},
        # Her chest heaves, and a hand flies to her throat.
        6.2: {
            "pelvis": (34, 0, 0),
            "chest": (10, 0, 0),
            "head": (-34, 0, -6),
            "legL": (78, 6, 110, 45),
            "legR": (30, 6, 70, 50),
            "armL": (70, 22, 24, 0),
            "armR": (36, 14, 140, 44),
            "fingersL": (0.2, 0.9, 0),
            "fingersR": (0.45, 0.5, 0),
            "wince": 1,
            "wind": (-1.7, 0.3, -1.2),
            "hat": 46,
        },
        6.62: {"chest": (20, 0, 0), "head": (-40, 0, -10), "gasp": 0},
        # The air bursts out of her.
        6.85: {
            "pelvis": (20, 0, 0),
            "chest": (-4, 0, 0),
            "head": (-26, 0, 2),
            "face": (-0.1, 1, 1, 0),
            "gasp": 1,
            "wince": 0,
            "downcast": -0.5,
        },
        7.2: {"pelvis": (14, 0, 0), "gasp": 0.8},
        7.5: {"face": (0.7, 0.3, 1, 0), "gasp": 0.35, "armR": (26, 26, 100, 20)},
        7.95: {
            **SLACK,
            "pelvis": (-8, 0, 4),
            "chest": (-12, 0, 4),
            "head": (-10, -8, 14),
            "armL": (46, 36, 30, 0),
            "armR": (10, 46, 40, 0),
        },
    }
    take = pose_to_pose(start, 2.5, 9, changes)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(3.6, 3, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 22 * take.wave(1.5 * BEAT, delay)
        knee = 22 + 24 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """She lands on the manta limb by limb. Her hand falls on the sign, and she wakes and kneels."""
    start: Pose = {
        **AIRBORNE,
        **SLACK,
        "hips": (0, 0.85, 0),
        "pelvis": (-64, 0, 62),
        "chest": (-22, 0, 6),
        "head": (-22, 30, 8),
        "armL": (105, 24, 34, 0),
        "armR": (60, 30, 50, 0),
        "legL": (74, 4, 80, 55),
        "legR": (48, 2, 30, 58),
        "palmL": (-0.42, 0.01, 0.4),
        "aimL": (-0.5, -0.1, 1, 0, -1, 0),
        "palmR": (-0.66, -0.04, 0.24),
        "aimR": (-0.6, 0, 0.8, 0, -1, 0),
        "footL": (0.1, -0.02, -0.3, 72, 4),
        "footR": (-0.1, -0.02, -0.32, 72, -4),
        "wind": (1.8, 1.1, -0.6),
    }
    changes: Keys = {
        # Her hips land first, and she folds round the blow.
        8.8: {"hips": (0, 0.13, 0), "pelvis": (-58, 0, 64), "chest": (-6, 0, 4)},
        9.05: {
            "hips": (0, 0.1, 0),
            "pelvis": (-46, 0, 84),
            "chest": (-14, 0, 4),
            "head": (10, 0, -10),
            "legR": (22, 4, 46, 58),
            "legL": (62, 0, 70, 55),
            "armR": (60, 50, 40, 0),
            "wind": (2, 0.3, -1),
            "billow": 0,
        },
        9.4: {
            "hips": (0, 0.12, 0),
            "pelvis": (-20, 0, 90),
            "chest": (4, 0, 4),
            "head": (-4, 0, -8),
            "legL": (54, -14, 84, 50),
            "legR": (18, 12, 40, 55),
            "armL": (70, 66, 40, 0),
            "armR": (118, -4, 24, 0),
            "wristR": (0, -10),
            "fingersR": (0.3, 0.1, 0),
            "wind": (1.4, 0.3, -2.4),
        },
        9.65: {"pelvis": (-8, 0, 92), "armL": (70, 40, 44, 0)},
        10.0: {"pelvis": (0, 0, 92), "pinL": 1, "fingersL": (0.1, 0.6, 0)},
        10.2: {},
        10.5: {"face": (-0.1, 1, 0.2, 0), "gasp": 0.3, "glance": -0.7},
        11.15: {
            "pelvis": (4, 0, 66),
            "chest": (0, 0, -20),
            "head": (-10, 4, -20),
            "legL": (50, 12, 84, 50),
            "legR": (24, -16, 50, 55),
            "armR": (50, 50, 70, 0),
            "pinR": 1,
            "face": (0, 0.6, 0, 0.9),
            "gasp": 0,
        },
        11.55: {
            "hips": (-0.05, 0.28, -0.04),
            "pelvis": (44, -20, 24),
            "chest": (0, 0, -10),
            "head": (-44, -16, -8),
            "legL": (100, 10, 130, 50),
            "legR": (80, 0, 125, 55),
            "palmL": (-0.1, 0.02, 0.42),
            "palmR": (-0.45, 0, 0.3),
            "downcast": -0.6,
            "hat": 40,
        },
        12.0: {
            "hips": (-0.04, 0.42, -0.02),
            "pelvis": (12, 0, 0),
            "chest": (-14, -10, 0),
            "head": (-28, -36, 0),
            "footL": (0.14, 0, 0.3, 0, 10),
            "plantL": 1,
            "plantR": 1,
            "armL": (34, 14, 40, 30),
            "armR": (40, 116, 36, 0),
            "wristR": (-40, -10),
            "fingersR": (0.05, 0.8, 0),
            "pinL": 0,
            "pinR": 0,
            "wind": (2.6, 0.6, -2.4),
            "hat": 26,
        },
        12.5: {"armR": (30, 142, 14, 0), "chest": (-14, -10, 10), "head": (-32, -36, 0)},
    }
    take = pose_to_pose(start, 8.125, 7, changes)
    take.flutter, take.grounded = 1.2, False
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued}
