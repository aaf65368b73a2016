"""What she does in `title.toml`. Moments are on the scene's clock."""

from ..motion import STANDING, Keys, Pose, Take, Takes
from .pond import pose_to_pose

GLIDING: Pose = {
    **STANDING,
    "pelvis": (52, 0, 0),
    "chest": (-18, 0, 0),
    "head": (-26, 0, 0),
    "plantL": 0,
    "plantR": 0,
    "legL": (10, 3, 45, 55),
    "legR": (2, 1, 8, 60),
    "armL": (-12, 42, 14, 0),
    "armR": (70, 30, 40, 10),
    "palmR": (-0.42, 1.1, 0.6),
    "aimR": (-0.3, 0, 1, 0, 1, 0),
    "pinR": 1,
    "fingersR": (0.05, 0.5, 0.6),
    "wings": (20, 8, 0),
    "wind": (1.2, 0.3, -4),
    "weight": 0.3,
}
ON_HER_FEET: Pose = {"footL": (0.1, 0, 0.1, 0, 10), "footR": (-0.08, 0, -0.04, 0, -10)}


def homecoming() -> Take:
    """She lands, sets the pearl in the eye, kneels as the glyphs light, and hails the birds."""
    changes: Keys = {
        0.6: {"wings": (-14, 0, 6)},
        1.2: {"wings": (24, 10, -4)},
        1.55: {"wings": (-16, -6, 8), "pelvis": (34, 0, 0)},
        2.05: {
            **ON_HER_FEET,
            "pelvis": (-10, 0, 0),
            "chest": (-6, 0, 0),
            "head": (10, 0, 0),
            "legL": (50, 6, 60, 30),
            "legR": (20, 4, 20, 40),
            "armL": (10, 75, 20, 0),
            "palmR": (-0.55, 1.3, 0.2),
            "wings": (42, 4, -8),
            "wind": (1.2, 1.5, -1.5),
            "billow": 14,
        },
        2.38: {"plantL": 1, "plantR": 1, "pelvis": (6, 0, 0), "wings": (14, -6, 6)},
        2.62: {
            "hips": (0, 0.64, -0.08),
            "pelvis": (30, 0, 0),
            "chest": (16, 0, 0),
            "head": (-8, 0, 0),
            "palmR": (-0.25, 0.85, 0.42),
            "wind": (0.5, 0, -1.6),
            "billow": 0,
        },
        3.1: {
            "hips": (0, 0.87, 0),
            "pelvis": (4, 0, 0),
            "chest": (4, 0, 0),
            "head": (12, 0, 0),
            "armL": (25, 14, 80, 10),
            "armR": (25, 14, 80, 10),
            "palmR": (-0.02, 1.2, 0.33),
            "aimR": (0.3, 0.15, 1, 0, 1, 0),
            "palmL": (0.01, 1.175, 0.32),
            "aimL": (-0.4, 0.15, 1, 0, 1, 0),
            "pinL": 1,
            "face": (0.3, 0, 0.3, 0.6),
            "downcast": 0.9,
        },
        3.35: {"head": (-8, -6, 0), "downcast": -0.4, "face": (0, 0.3, 0.3, 0.3)},
        3.8: {
            "hips": (0, 0.92, 0.05),
            "chest": (-4, 8, -5),
            "head": (-22, -12, 0),
            "armL": (-10, 24, 30, 0),
            "armR": (110, 20, 30, 10),
            "palmR": (-0.2, 1.6, 0.45),
            "aimR": (0, 0.5, 1, 0, 1, 0),
            "pinL": 0,
        },
        4.25: {
            "hips": (-0.03, 0.99, 0.11),
            "chest": (-3, 12, -10),
            "head": (-30, -16, 0),
            "footL": (0.1, 0, 0.1, 48, 10),
            "footR": (-0.08, 0, -0.04, 55, -10),
            "armL": (-35, 30, 14, 0),
            "palmR": (-0.24, 1.8, 0.44),
            "aimR": (0, 0.55, 1, 0, 1, -0.5),
            "fingersR": (0, 0.4, 0.3),
            "face": (-0.05, 0.6, 0.4, 0),
        },
        4.45: {"fingersR": (0, 0.4, 0)},
        5.05: {
            **ON_HER_FEET,
            "hips": (0, 0.88, -0.1),
            "pelvis": (-4, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-10, -6, 0),
            "armL": (10, 24, 50, 10),
            "armR": (25, 14, 100, 30),
            "palmR": (-0.16, 1.25, 0.16),
            "aimR": (0.3, 1, 0.3, 0.6, 0, 1),
            "fingersR": (0.3, 0.2, 0),
            "face": (-0.1, 1, 0, 0),
            "downcast": 0,
        },
        5.8: {
            "head": (10, -8, 0),
            "palmR": (0, 1.16, 0.04),
            "aimR": (1, 0.6, 0, 0, 0, -1),
            "face": (-0.05, 0.5, 0, 0.7),
            "downcast": 0.5,
        },
        6.3: {"chest": (8, 0, 0), "hips": (0, 0.85, -0.08)},
        7.2: {
            "hips": (0, 0.34, -0.08),
            "pelvis": (32, 0, 0),
            "chest": (22, 8, 0),
            "head": (-28, -16, 0),
            "footL": (0.1, 0, -0.28, 72, 3),
            "footR": (-0.085, 0, -0.3, 72, -3),
            "palmR": (-0.26, 0.2, 0.55),
            "aimR": (-0.2, 0.1, 1, 0, -1, 0),
            "armR": (60, 14, 30, 10),
            "armL": (-5, 10, 50, 10),
        },
        7.55: {},
        # Her shoulders drop, her eyes close, and then she looks up at the birds.
        8.05: {
            "pelvis": (-2, 0, 0),
            "chest": (2, 6, 0),
            "head": (-4, 22, 8),
            "palmR": (0.02, 0.62, 0.1),
            "aimR": (1, 0.6, 0, 0, 0, -1),
            "armR": (25, 14, 100, 30),
            "face": (1, 0, 0.2, 0.8),
            "downcast": 0,
        },
        8.2: {},
        8.6: {"head": (-26, 14, 4), "face": (0.1, 0, 0, 1), "downcast": -0.5},
        9.6: {
            **ON_HER_FEET,
            "hips": STANDING["hips"],
            "chest": (-8, 0, 0),
            "armL": (10, 60, 20, 0),
            "armR": (10, 70, 30, 0),
            "pinR": 0,
        },
        10.1: {"armL": (10, 125, 14, 0), "armR": (10, 125, 14, 0)},
        11.3: {},
    }
    for beat in range(6):
        wave = {"armL": (10, 135 - 30 * (beat % 2), 20, 0), "armR": (0, 25, 20, 0)}
        changes = {**changes, 11.9 + 0.6 * beat: wave}
    take = pose_to_pose(GLIDING, 0, 24, changes)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
