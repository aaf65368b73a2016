"""What she does in `title.toml`. Moments are on the scene's clock."""

from ..motion import Keys, Pose, Take, Takes
from .flight import GLIDING
from .pond import pose_to_pose


def _cupped(height: float, ahead: float, aside: float = 0) -> Pose:
    """Both hands make one bowl, with the pearl in it."""
    return {
        "palmR": (aside, height, ahead),
        "palmL": (aside + 0.045, height - 0.012, ahead),
        "aimR": (0.15, -0.15, 1, 0.35, 1, 0.1),
        "aimL": (-0.15, -0.15, 1, -0.35, 1, 0.1),
        "pinL": 1,
        "pinR": 1,
    }


FLARING: Pose = {
    "hips": (0, 0.9, -0.62),
    "pelvis": (-26, 0, 0),
    "chest": (20, 0, 0),
    "head": (16, 0, 0),
    "legL": (52, 6, 30, 10),
    "legR": (36, 4, 76, 40),
    "footL": (0.11, 0, -0.36, -18, 8),
    "footR": (-0.1, 0.25, -0.5, 40, -8),
    "armL": (10, 80, 20, 0),
    "armR": (20, 14, 90, 20),
    "palmR": (-0.04, 1.14, -0.42),
    "aimR": (0.3, -0.2, 1, 0.3, 1, 0.2),
    "fingersR": (0.12, 0.1, 0),
    "face": (0, 0.4, 0, 0.5),
    "gasp": 0,
    "resolve": 0,
    "wings": (36, -6, -14),
    "wind": (0, 1.5, -5),
    "billow": 10,
    "weight": 0.3,
}
"""Leaning back on both wings, with her feet ahead of her."""
TOUCHING: Pose = {
    "plantL": 1,
    "plantR": 1,
    "hips": (0.02, 0.8, -0.6),
    "pelvis": (8, -8, 0),
    "chest": (10, 8, 0),
    "head": (-4, 0, 0),
    "palmR": (-0.06, 1.0, -0.14),
    "wings": (46, 12, 10),
}
STUMBLING: Pose = {
    "hips": (-0.02, 0.68, -0.16),
    "pelvis": (34, 10, 0),
    "chest": (10, -8, 0),
    "head": (-26, 0, 0),
    "footL": (0.11, 0, -0.36, 42, 8),
    "footR": (-0.1, 0, 0.16, 0, -8),
    "armL": (-36, 56, 20, 0),
    "palmR": (-0.06, 0.82, 0.46),
    "wings": (20, 84, -4),
    "wind": (0, 2, -3),
}
KNEELING: Pose = {
    "hips": (0, 0.4, -0.16),
    "pelvis": (46, 0, 0),
    "chest": (18, -8, 0),
    "head": (-44, 12, 0),
    "footL": (0.11, 0, -0.5, 70, 8),
    "armL": (20, 30, 50, 10),
    "palmL": (0.24, 0.02, 0.2),
    "aimL": (0.3, -0.6, 1, 0, -1, -0.4),
    "pinL": 1,
    "palmR": (-0.08, 0.54, 0.56),
    "face": (1, 0, 0.2, 0.3),
    "wings": (8, 82, 4),
    "wind": (0, 0.4, -1.6),
    "hat": 20,
}
CRADLING: Pose = {
    **_cupped(1.19, 0.4, -0.02),
    "hips": (-0.015, 0.885, 0.04),
    "pelvis": (0, 4, -3),
    "chest": (6, 4, 4),
    "head": (8, 4, -4),
    "footL": (0.1, 0, -0.04, 0, 10),
    "face": (0.1, 0, 1, 0),
    "downcast": 0.9,
    "wind": (1.2, 0.6, -4),
}
FAREWELL: Pose = {
    **_cupped(1.22, 0.28, -0.03),
    "hips": (-0.015, 0.88, 0),
    "chest": (10, 8, 6),
    "head": (12, 6, -12),
    "face": (1, 0, 0.8, 0.45),
}
"""She draws it back to her heart, and shuts her eyes."""
OFFERING: Pose = {
    **_cupped(1.52, 0.5, -0.05),
    "hips": (-0.02, 0.96, 0.1),
    "pelvis": (6, 0, 0),
    "chest": (-10, 0, -3),
    "head": (-14, -8, -3),
    "footR": (-0.1, 0, 0.16, 34, -8),
    "footL": (0.1, 0, -0.04, 48, 10),
    "armL": (70, 14, 40, 10),
    "armR": (70, 14, 40, 10),
    "fingersR": (0.04, 0.3, 0),
    "fingersL": (0.04, 0.3, 0),
    "face": (0, 0.2, 0.7, 0.35),
    "downcast": -0.5,
    "wind": (1, 0.6, -4.2),
}
"""On her toes."""
WAITING: Pose = {
    **_cupped(1.24, 0.34),
    "hips": (0, 0.9, 0.06),
    "pelvis": (2, 0, 0),
    "chest": (-4, 2, 0),
    "footR": STUMBLING["footR"],
    "footL": CRADLING["footL"],
    "armL": (20, 16, 80, 10),
    "armR": (20, 16, 80, 10),
    "face": (0, 0.5, 0.9, 0),
    "downcast": -0.8,
    "wind": (-0.4, 0, -1.4),
}
"""With empty hands, in the stillness before the eye opens."""
REJOICING: Pose = {
    "hips": (0, 0.86, -0.12),
    "footL": (0.16, 0, -0.4, 10, 24),
    "pelvis": (-4, 12, 0),
    "chest": (-10, 6, 2),
    "head": (-8, -4, -8),
    "armL": (4, 36, 30, 0),
    "armR": (10, 36, 30, 0),
    "pinL": 0,
    "pinR": 0,
    "fingersL": (0.05, 0.7, 0),
    "fingersR": (0.05, 0.7, 0),
    "face": (0, 0.2, 0, 1),
    "gasp": 0.5,
    "hat": 24,
    "wind": (-0.6, 0.2, -5.5),
    "billow": 6,
}
RESTING: Pose = {
    "hips": (0, 0.135, -0.34),
    "pelvis": (-18, 6, 0),
    "chest": (-4, 8, 0),
    "head": (-4, 24, -8),
    "footR": (-0.1, 0, 0.1, 0, -4),
    "footL": (0.2, 0, 0.34, 14, 12),
    "palmL": (0.27, 0.0, -0.6),
    "aimL": (0.6, -0.1, -0.8, 0, -1, 0),
    "palmR": (-0.06, 0.37, 0.02),
    "aimR": (0.2, -0.5, 1, 0, -1, -0.4),
    "pinL": 1,
    "pinR": 1,
    "fingersR": (0.35, 0.2, 0),
    "face": (1, 0, 0, 0.7),
    "gasp": 0,
    "wind": (-1, 0.5, -4.6),
    "billow": -8,
}
"""Seated and leaning back on one hand, with the other on her knee and her face to the light."""

ACTS: Keys = {
    1.55: {},
    1.85: {"pelvis": (66, 0, 0), "wings": (2, -14, -6)},
    2.45: FLARING,
    2.81: {"wings": (6, -24, -16), "legL": (44, 6, 12, 0), "pelvis": (-18, 0, 0)},
    3.125: TOUCHING,
    3.44: STUMBLING,
    3.8: KNEELING,
    # A gust takes her wings, and she looks round after them.
    4.1: {"hips": (0, 0.47, -0.12), "wings": (22, 80, 0), "wind": (0, 0.8, -4.5), "gasp": 0.2},
    4.45: {
        "pelvis": (14, 8, 0),
        "chest": (0, 20, 0),
        "head": (-16, 44, 0),
        "wings": (48, 44, 0),
        "palmL": (0.18, 0.54, 0.16),
        "palmR": (-0.04, 0.74, 0.38),
        "face": (0, 0.7, 0.2, 0.2),
        "glance": 0.8,
    },
    5.0: {
        **_cupped(0.74, 0.36),
        "chest": (6, 4, 0),
        "head": (-2, -6, 0),
        "armL": (20, 16, 80, 10),
        "fingersL": (0.1, 0.05, 0),
        "fingersR": (0.1, 0.05, 0),
        "face": (0, 0.4, 0.4, 0),
        "glance": -0.5,
        "downcast": 0.7,
        "gasp": 0,
        "wind": (1.2, 0.8, -4.2),
    },
    # The glyphs call, and she rises with their light.
    5.3: {**_cupped(0.78, 0.38), "hips": (0, 0.49, -0.06), "pelvis": (26, 4, 0), "glance": 0},
    5.7: {
        **_cupped(0.98, 0.42),
        "hips": (-0.02, 0.72, 0.02),
        "pelvis": (20, 4, 0),
        "head": (-14, 0, 0),
        "footL": (0.11, 0.04, -0.36, 50, 8),
    },
    6.2: {**CRADLING, **_cupped(1.16, 0.48)},
    6.5: CRADLING,
    6.85: FAREWELL,
    7.15: {"head": (14, 6, -14)},
    7.45: {
        **_cupped(1.28, 0.43, -0.03),
        "head": (0, 0, -6),
        "face": (0.1, 0, 0.8, 0.5),
        "downcast": 0.2,
    },
    7.75: OFFERING,
    8.1: {"palmR": (-0.09, 1.5, 0.52), "palmL": (0.07, 1.42, 0.5), "downcast": -0.8},
    8.5: WAITING,
    8.75: {"face": (0, 1, 0, 0.2), "gasp": 0.7, "wind": (-0.6, 0.4, -6), "chest": (-10, 2, 0)},
    8.9: {"footL": (0.13, 0.06, -0.22, 20, 16)},
    9.04: REJOICING,
    9.5: {
        "chest": (-22, 12, 2),
        "head": (-10, 14, -8),
        "face": (1, 0, 0, 1),
        "armL": (-20, 84, 14, 0),
        "armR": (120, 50, 24, 0),
    },
    9.7: {},
    # She breathes out, and lets herself down.
    10.05: {
        "hips": (0, 0.5, -0.26),
        "footL": (0.16, 0, -0.16, 20, 20),
        "pelvis": (26, 6, 0),
        "chest": (10, 6, 0),
        "head": (-14, 6, 0),
        "armL": (-40, 24, 14, 0),
        "armR": (40, 16, 30, 0),
        "face": (0.8, 0, 0, 0.7),
        "gasp": 0.1,
    },
    10.45: {**RESTING, "pelvis": (-14, 6, 0), "chest": (16, 6, 0), "head": (6, 8, 0)},
    10.9: RESTING,
    12.2: {"head": (-22, 24, -8), "face": (0, 0.1, 0, 0.9)},
}


def homecoming() -> Take:
    """She lands, gives the pearl back to the eye, and rests."""
    take = pose_to_pose(GLIDING, 0, 24, ACTS)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
