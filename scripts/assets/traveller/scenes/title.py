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
OFFERING: Pose = {
    **_cupped(0.36, 0.54),
    "hips": (0, 0.42, -0.14),
    "pelvis": (40, 0, 0),
    "chest": (14, 0, 0),
    "head": (-34, -4, -4),
    "armL": (20, 16, 80, 10),
    "fingersL": (0.1, 0.05, 0),
    "fingersR": (0.1, 0.05, 0),
    "face": (0, 0.2, 0.3, 0.5),
    "glance": 0,
    "downcast": 0.8,
    "gasp": 0,
    "wind": (0.8, 0.6, -3),
    "hat": 24,
}
"""She bows, and holds the pearl out to the lowest glyph."""
SEATED: Pose = {
    "hips": (0, 0.135, -0.4),
    "pelvis": (-14, 6, 0),
    "chest": (14, 4, 0),
    "head": (-34, 0, 0),
    "footR": (-0.1, 0, 0.04, 0, -4),
    "footL": (0.14, 0, 0.14, 0, 12),
    "palmL": (0.29, 0.0, -0.52),
    "aimL": (0.6, -0.1, -0.8, 0, -1, 0),
    "palmR": (-0.06, 0.42, -0.08),
    "aimR": (0.2, -0.5, 1, 0, -1, -0.4),
    "fingersR": (0.14, 0.05, 0),
    "face": (0, 0.6, 0, 0.8),
    "downcast": -0.7,
    "wind": (0.3, 0, -1.7),
    "weight": 0.5,
    "billow": 16,
}
"""With one hand behind her and the other on her knee, looking up at the eye."""
RESTING: Pose = {
    "pelvis": (-22, 6, 0),
    "chest": (0, 8, 0),
    "head": (0, 24, -8),
    "footL": (0.16, 0, 0.17, 0, 12),
    "face": (1, 0, 0, 0.8),
    "downcast": 0,
    "gasp": 0,
}
"""Leaning back, with her eyes shut and her face to the light."""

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
    4.4: {
        "pelvis": (20, 8, 0),
        "chest": (0, 16, 0),
        "head": (-16, 36, 0),
        "wings": (48, 44, 0),
        "palmL": (0.18, 0.5, 0.2),
        "palmR": (-0.04, 0.66, 0.42),
        "face": (0, 0.7, 0.2, 0.2),
        "glance": 0.8,
    },
    5.0: OFFERING,
    # The pearl leaves her. Her eyes climb with it, and her hands follow a little way.
    5.3: {
        **_cupped(0.42, 0.54),
        "fingersL": (0.04, 0.5, 0),
        "fingersR": (0.04, 0.5, 0),
        "face": (0, 0.7, 0.2, 0.2),
        "head": (-26, -6, -4),
    },
    5.7: {
        **_cupped(0.52, 0.48),
        "hips": (0, 0.45, -0.14),
        "pelvis": (24, 0, 0),
        "chest": (6, 0, 0),
        "head": (-12, -8, -2),
        "glance": -0.3,
        "downcast": 0.6,
        "gasp": 0.3,
    },
    6.3: {
        **_cupped(0.66, 0.32),
        "hips": (0, 0.47, -0.14),
        "pelvis": (8, 0, 0),
        "chest": (-4, 0, 0),
        "head": (-2, -8, -4),
        "face": (0, 0.5, 0.2, 1),
        "downcast": 0,
        "wind": (0.6, 0.3, -2.2),
    },
    7.0: {**_cupped(0.72, 0.2), "chest": (-10, 0, 0), "head": (-24, -12, -4), "downcast": -0.9},
    # While it settles she lets herself down. In the morning she breathes in, and out.
    7.4: {"hips": (0, 0.44, -0.2)},
    8.0: {"hips": (0, 0.28, -0.32), "footL": (0.22, 0.02, -0.2, 30, 12), "gasp": 0.1},
    8.6: SEATED,
    9.4: {},
    10.0: {"chest": (-2, 4, 0), "head": (-24, 8, -2), "gasp": 0.3},
    10.9: RESTING,
    12.2: {"head": (-8, 24, -10)},
}


def homecoming() -> Take:
    """She lands, gives the pearl back to the eye, and rests."""
    take = pose_to_pose(GLIDING, 0, 24, ACTS)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
