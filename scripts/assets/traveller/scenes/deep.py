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
        "wind": (0, 1.4, -2.2),
        "weight": 0,
        "billow": 6,
        "hat": 14,
    }
    changes: Keys = {
        3.0: {"armL": (10, 24, 30, 10), "armR": (50, 24, 100, 10)},
        3.7: {**REACHING, "chest": (-22, 0, 0), "billow": -3},
        4.9: {"armL": (-56, 24, 20, 0), "fingersR": (0, 0.8, 0), "billow": 0},
        5.3: {"pelvis": (114, 0, 0), "chest": (-24, 10, 0)},
        5.9: {"resolve": 0, "face": (0, 0.3, 1, 0)},
        # Her breath goes, and she hangs from the small of her back.
        6.4: {
            "pelvis": (84, 0, 0),
            "chest": (14, 0, 0),
            "head": (-24, 0, 0),
            "armL": (30, 24, 40, 0),
            "armR": (130, 16, 24, 0),
            "legL": (40, 4, 60, 50),
            "legR": (16, 4, 36, 55),
            "wind": (0, 1.8, -1),
        },
        7.4: {
            **SLACK,
            "pelvis": (66, 0, 0),
            "chest": (22, 0, 0),
            "head": (0, 0, 0),
            "armL": (60, 20, 24, 0),
            "armR": (92, 16, 20, 0),
            "legL": (30, 4, 44, 55),
            "legR": (8, 4, 26, 58),
        },
    }
    take = pose_to_pose(start, 2.5, 8, changes)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(3.8, 3, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 22 * take.wave(1.5 * BEAT, delay)
        knee = 22 + 24 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """She lands on the manta limb by limb. Her hand falls on the sign, and she lifts her head."""
    start: Pose = {
        **AIRBORNE,
        **SLACK,
        "hips": (0, 0.7, 0),
        "pelvis": (-64, 0, 62),
        "chest": (-22, 0, 6),
        "head": (-22, 30, 8),
        "armL": (105, 24, 34, 0),
        "armR": (70, 36, 40, 0),
        "legL": (74, 4, 80, 55),
        "legR": (48, 2, 30, 58),
        "palmR": (-0.5, 0, 0.56),
        "aimR": (-0.2, 0, 1, 0, 1, 0),
        "wind": (1.8, 1.1, -0.6),
    }
    changes: Keys = {
        # Her hips land first, and her limbs follow one by one.
        9.0: {"hips": (0, 0.12, 0), "pelvis": (-62, 0, 74), "chest": (-6, 0, 4)},
        9.3: {
            "hips": (0, 0.09, 0),
            "pelvis": (-68, 0, 92),
            "chest": (-4, 0, 4),
            "head": (6, -10, 0),
            "legR": (14, 10, 30, 55),
            "legL": (50, 0, 70, 55),
            "armR": (86, 50, 30, 0),
            "wind": (2, 0.7, -1),
            "billow": 0,
        },
        9.55: {
            "head": (6, -26, 0),
            "legL": (38, -6, 80, 50),
            "legR": (4, 14, 18, 50),
            "armL": (50, 20, 40, 0),
            "armR": (56, 66, 24, 0),
        },
        9.88: {"pinR": 1, "armL": (14, 14, 40, 30), "fingersR": (0.2, 0.5, 0)},
        10.9: {},
        # The light wakes her, and she lifts her head to it.
        12.2: {
            "pelvis": (-60, 0, 84),
            "chest": (20, 0, -16),
            "head": (0, -10, -16),
            "legL": (52, -4, 100, 50),
            "palmR": (-0.46, 0, 0.52),
            "face": (0, 0.5, 0, 0.2),
        },
    }
    take = pose_to_pose(start, 7.5, 8, changes)
    take.flutter, take.grounded = 1.2, False
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued}
