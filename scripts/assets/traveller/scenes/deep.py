"""What she does in `deep.toml`. Moments are on the scene's clock."""

from ...arrays import smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes
from .pond import pose_to_pose

SWEPT: Pose = {"armL": (60, 70, 30, 0), "armR": (80, 66, 30, 0)}
REACHING: Pose = {"armL": (-24, 34, 20, 0), "armR": (146, 14, 6, 0)}
SLACK: Pose = {
    "wristL": (20, 20),
    "wristR": (20, 20),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0.2, 0.7, 0),
    "gasp": 0,
    "wince": 0,
    "weight": 0,
    "billow": 14,
    "hat": 18,
}
LIMP: Pose = {
    **SLACK,
    "pelvis": (70, 0, 0),
    "chest": (4, -20, 0),
    "head": (-24, -34, 0),
    "armL": (104, 20, 30, 0),
    "armR": (50, 24, 36, 0),
    "legL": (44, 4, 64, 55),
    "legR": (8, 4, 26, 58),
}
SPRAWLED: Pose = {
    "hips": (0, 0.2, -0.1),
    "pelvis": (80, 0, 0),
    "chest": (-4, 0, 0),
    "head": (-34, -44, 0),
    "footL": (0.14, -0.06, -0.8, 110, 0),
    "footR": (-0.2, -0.06, -0.7, 100, -10),
    "palmL": (0.2, -0.02, 0.62),
    "palmR": (-0.32, 0, 0.3),
}
RIDING: Pose = {
    "hips": (0, 0.46, -0.14),
    "pelvis": (50, -8, 0),
    "chest": (2, -8, 0),
    "head": (-50, -26, 0),
    "footL": (0.15, 0, 0.2, 0, 8),
    "footR": (-0.18, 0, -0.62, 66, -12),
    "palmL": (0.08, 0.02, 0.45),
    "armR": (-44, 40, 30, 0),
    "pinR": 0,
    "face": (0, 0.1, 0, 0.7),
    "resolve": 0.6,
    "gasp": 0,
    "downcast": -0.3,
    "wind": (0, 2.4, -7),
}


def founder() -> Take:
    """She swims after the pearl, loses her breath and goes limp. Her hips stay at 0."""
    start: Pose = {
        **AIRBORNE,
        **REACHING,
        "hips": (0, 0, 0),
        "pelvis": (100, 0, 0),
        "chest": (-14, 0, 0),
        "head": (-36, 0, 0),
        "legL": (0, 0, 18, 62),
        "legR": (-4, 0, 4, 62),
        "face": (0, 0.2, 0.3, 0),
        "resolve": 0.7,
        "wind": (0, 1.4, -2.2),
        "weight": 0,
        "billow": 6,
        "hat": 14,
    }
    changes: Keys = {
        # One whole stroke: she sweeps, gathers herself, and kicks out long.
        2.9: {**SWEPT, "chest": (-26, 0, 0)},
        3.3: {"armL": (-20, 20, 16, 0), "armR": (-10, 20, 16, 0), "chest": (-20, 0, 0)},
        3.85: {
            "chest": (22, 0, 0),
            "armL": (40, 20, 120, 10),
            "armR": (50, 24, 110, 10),
            "legL": (70, 14, 110, 30),
            "legR": (50, 14, 100, 30),
            "billow": 12,
        },
        4.35: {
            **REACHING,
            "chest": (-22, 0, 0),
            "legL": (0, 0, 18, 62),
            "legR": (-10, 0, 4, 62),
            "billow": -3,
        },
        4.9: {"armL": (-56, 24, 20, 0), "fingersR": (0, 0.8, 0), "billow": 0},
        5.3: {"pelvis": (114, 0, 0), "chest": (-24, 10, 0)},
        5.9: {"resolve": 0, "face": (0, 0.3, 1, 0)},
        # Her breath goes: she clutches her throat, and then hangs from the small of her back.
        6.3: {
            "pelvis": (52, 0, 0),
            "chest": (10, -14, 0),
            "head": (-34, -24, 0),
            "armL": (60, 40, 50, 0),
            "armR": (44, 14, 132, 40),
            "legL": (70, 4, 96, 50),
            "legR": (20, 4, 50, 55),
            "face": (0, 0.9, 1, 0),
            "gasp": 1,
            "wind": (0, 1.8, -1),
        },
        6.75: {"pelvis": (46, 0, 0), "legL": (30, 4, 50, 50), "legR": (54, 4, 90, 55)},
        7.45: LIMP,
    }
    take = pose_to_pose(start, 2.5, 8, changes)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(1.8, 2.2, take.times) * smoothstep(3.8, 3, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 22 * take.wave(1.5 * BEAT, delay)
        knee = 22 + 24 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """She lands on the manta, wakes, lays her hand on the sign, and crouches to ride."""
    start: Pose = {
        **AIRBORNE,
        **SPRAWLED,
        **LIMP,
        "hips": (0, 0.95, 0),
        "aimL": (0, 0, 1, 0, -1, 0),
        "aimR": (-0.5, 0, 1, 0, -1, 0),
        "wind": (0, 1.8, -1),
    }
    changes: Keys = {
        # Her hands and knees land first. She gives, and slides.
        8.5: {"hips": (0, 0.52, 0.06), "pelvis": (76, 0, 0), "armR": (90, 30, 40, 0)},
        8.8: {
            **SPRAWLED,
            "hips": (0, 0.17, 0),
            "plantL": 1,
            "plantR": 1,
            "pinL": 1,
            "pinR": 1,
            "wince": 1,
            "wind": (0.6, 1, -2.4),
            "billow": 2,
        },
        9.0: SPRAWLED,
        # She lifts her head to the pearl, and follows it with her hand.
        9.35: {
            "hips": (0, 0.28, -0.1),
            "pelvis": (66, 0, 0),
            "chest": (-20, -8, 0),
            "head": (-36, -26, 0),
            "palmL": (0.16, -0.02, 0.45),
            "face": (0, 0.4, 0.7, 0),
            "wince": 0,
            "hat": 24,
        },
        9.72: {
            "hips": (0, 0.4, -0.08),
            "pelvis": (60, -6, 0),
            "chest": (-10, -20, 0),
            "footL": (0.14, -0.05, -0.62, 80, 0),
            "footR": (-0.14, -0.05, -0.52, 76, -10),
            "palmR": (-0.44, 0.56, 0.5),
            "fingersR": (0, 1, 0),
            "downcast": 0.6,
        },
        9.95: {
            "hips": (-0.1, 0.38, 0.04),
            "pelvis": (68, -10, 0),
            "chest": (-4, -6, 0),
            "head": (-56, -26, 0),
            "palmR": (-0.52, 0.01, 0.5),
        },
        10.45: {
            "chest": (-14, -10, 0),
            "head": (-58, -16, 0),
            "face": (0, 1, 0, 0.3),
            "gasp": 0.5,
            "downcast": 0,
            "wind": (0.4, 2.4, -2.4),
        },
        # She sits up to watch the light run out, and turns after the pearl.
        11.15: {
            "hips": (0, 0.42, -0.12),
            "pelvis": (14, -6, 0),
            "chest": (-14, -6, 0),
            "head": (-22, -8, 0),
            "armL": (10, 34, 40, 0),
            "armR": (-34, 46, 30, 0),
            "pinL": 0,
            "pinR": 0,
            "face": (0, 0.6, 0, 0.9),
            "downcast": -0.5,
            "billow": 4,
        },
        11.7: {
            "hips": (0, 0.5, -0.1),
            "head": (-24, -4, 0),
            "footL": (0.15, 0.08, 0.1, 10, 8),
            "armR": (-44, 44, 40, 0),
        },
        12.4: {**RIDING, "pinL": 1},
        12.9: {"hips": (0, 0.4, -0.2), "pelvis": (58, -8, 0), "armR": (-60, 30, 16, 0)},
        13.5: {
            "hips": (0, 0.47, -0.1),
            "pelvis": (36, 0, 0),
            "head": (-30, -6, 0),
            "armL": (50, 40, 30, 0),
            "armR": (-10, 50, 24, 0),
            "pinL": 0,
            "wind": (-2.4, 0, -6),
        },
    }
    take = pose_to_pose(start, 7.5, 11, changes)
    take.flutter, take.grounded = 1.2, False
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued}
