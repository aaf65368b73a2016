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
    "wind": (-1.2, 0, -4),
    "weight": 0.3,
}
ON_HER_FEET: Pose = {"footL": (0.1, 0, 0.1, 0, 10), "footR": (-0.08, 0, -0.04, 0, -10)}


def homecoming() -> Take:
    """She lands, takes a last look at the pearl, lifts it to the eye, and hails the birds."""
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
            "wind": (-2, 0, -1.5),
            "billow": 14,
        },
        2.38: {"plantL": 1, "plantR": 1, "pelvis": (6, 0, 0), "wings": (14, -6, 6)},
        2.7: {
            "hips": (0, 0.74, -0.06),
            "pelvis": (22, 0, 0),
            "chest": (12, 0, 0),
            "head": (-8, 0, 0),
            "palmR": (-0.25, 0.95, 0.42),
            "wings": (-4, 0, 4),
            "wind": (-0.6, 0.3, -1.9),
            "billow": 6,
        },
        3.5: {
            "hips": (-0.015, 0.885, 0),
            "pelvis": (2, -4, -3),
            "chest": (6, 4, 4),
            "head": (12, 2, -4),
            "armL": (25, 14, 80, 10),
            "armR": (25, 14, 80, 10),
            "palmR": (-0.005, 1.2, 0.3),
            "aimR": (0.45, 0.15, 1, 0.2, 1, 0),
            "palmL": (0.02, 1.185, 0.29),
            "aimL": (-0.45, 0.15, 1, -0.2, 1, 0),
            "pinL": 1,
            "fingersR": (0.15, 0.1, 0.25),
            "fingersL": (0.25, 0.1, 0),
            "wings": (46, 14, -6),
            "face": (0, 0.15, 0.6, 0.3),
            "downcast": 0.5,
        },
        4.3: {},
        # A breath with her eyes shut, and then she looks up.
        4.55: {"chest": (-1, 4, 4), "head": (6, 8, -8), "face": (1, 0, 0.2, 0.5)},
        4.75: {},
        5.15: {
            "chest": (5, 2, 2),
            "head": (-9, 0, -2),
            "face": (0, 0.1, 0.1, 0.5),
            "downcast": -0.5,
        },
        5.45: {"hips": (0, 0.85, -0.02), "pelvis": (8, 0, 0)},
        6.25: {
            "hips": (0, 0.95, 0.08),
            "pelvis": (8, 0, 0),
            "chest": (-12, 0, 0),
            "head": (-18, 0, 0),
            "footL": (0.1, 0, 0.1, 32, 10),
            "footR": (-0.08, 0, -0.14, 48, -10),
            "armL": (95, 14, 40, 10),
            "armR": (95, 14, 40, 10),
            "palmR": (-0.005, 1.5, 0.44),
            "palmL": (0.02, 1.485, 0.43),
            "aimR": (0.3, 0.4, 1, 0.2, 1, -0.3),
            "aimL": (-0.3, 0.4, 1, -0.2, 1, -0.3),
            "fingersR": (0.05, 0.2, 0),
            "fingersL": (0.05, 0.2, 0),
            "wind": (0, 0.6, -2),
        },
        6.4: {},
        7.4: {
            "palmR": (-0.17, 1.44, 0.44),
            "palmL": (0.18, 1.3, 0.42),
            "face": (0, 0.4, 0, 0.5),
        },
        8.4: {
            **ON_HER_FEET,
            "hips": (0, 0.88, -0.04),
            "pelvis": (-2, -10, 0),
            "chest": (-3, -6, 0),
            "head": (0, -24, 0),
            "footL": (0.14, 0, 0.06, 0, 14),
            "footR": (-0.14, 0, -0.04, 0, -14),
            "armL": (0, 24, 24, 0),
            "armR": (0, 24, 24, 0),
            "wind": (-2.2, 0.5, -0.8),
            "pinL": 0,
            "pinR": 0,
        },
        9.7: {"armL": (0, 55, 20, 0), "armR": (0, 60, 20, 0), "face": (0, 0, 0, 0.8)},
        10.4: {"armR": (10, 125, 20, 0), "armL": (0, 26, 24, 0), "chest": (-4, 4, -10)},
    }
    for beat in range(6):
        changes = {**changes, 11 + 0.6 * beat: {"armR": (10, 136 - 26 * (beat % 2), 16, 0)}}
    take = pose_to_pose(GLIDING, 0, 24, changes)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
