"""What she does in `title.toml`. Moments are on the scene's clock."""

from ..motion import Keys, Pose, Take, Takes
from .flight import GLIDING
from .pond import pose_to_pose

FLARING: Pose = {
    "pelvis": (-14, 0, 0),
    "chest": (14, 0, 0),
    "head": (14, 0, 0),
    "legL": (62, 6, 84, 40),
    "legR": (24, 4, 16, 45),
    "footL": (0.13, 0, 0.2, 0, 10),
    "footR": (-0.1, 0, -0.2, 35, -10),
    "armL": (10, 80, 20, 0),
    "palmR": (-0.2, 1.3, 0.36),
    "face": (0, 0.4, 0, 0.5),
    "wings": (48, 26, -8),
    "wind": (0, 1, -3),
    "billow": 14,
    "weight": 0.3,
}
CROUCHED: Pose = {
    "hips": (0, 0.44, -0.1),
    "pelvis": (38, 0, 0),
    "chest": (14, 8, 0),
    "head": (-22, 0, 0),
    "armL": (-40, 50, 16, 0),
    "palmR": (-0.12, 0.6, 0.56),
    "face": (0.6, 0, 0, 0.5),
    "wings": (20, 62, 10),
    "wind": (0, 1.2, -3.4),
    "billow": 6,
}
CRADLING: Pose = {
    "hips": (-0.015, 0.885, 0),
    "pelvis": (0, 4, -3),
    "chest": (8, 4, 4),
    "head": (11, 4, -5),
    "footL": (0.1, 0, 0.1, 0, 10),
    "footR": (-0.08, 0, -0.04, 0, -10),
    "armL": (25, 18, 80, 10),
    "armR": (25, 18, 80, 10),
    "palmR": (0.0, 1.235, 0.29),
    "aimR": (0, 0, 1, 0.1, 1, 0),
    "palmL": (0.01, 1.205, 0.275),
    "aimL": (-0.7, 0, 1, -0.1, 1, 0),
    "pinL": 1,
    "fingersR": (0.12, 0, 0),
    "fingersL": (0.14, 0, 0),
    "face": (0.1, 0.25, 0.55, 0.2),
    "downcast": 0.8,
    "hat": 30,
    "wind": (0, 0.4, -2),
}
PRESSING: Pose = {
    "hips": (-0.03, 0.975, 0.14),
    "pelvis": (12, 6, 4),
    "chest": (-12, 10, 8),
    "head": (-20, -14, -4),
    "footR": (-0.08, 0, 0.14, 48, -6),
    "plantL": 0,
    "legL": (-22, 4, 44, 55),
    "armL": (-26, 16, 34, 10),
    "pinL": 0,
    "fingersL": (0.1, 0.6, 0),
    "armR": (130, 20, 30, 10),
    "palmR": (-0.4, 1.68, 0.545),
    "aimR": (-0.1, 1, 0.35, -0.4, -0.3, 0.9),
    "fingersR": (0.08, 0.4, 0.15),
    "face": (0, 0.3, 0, 0.3),
    "hat": 40,
}
DAZZLED: Pose = {
    "hips": (0, 0.86, -0.04),
    "pelvis": (-6, 14, 0),
    "chest": (-10, 8, 0),
    "head": (-12, -8, 0),
    "footR": (-0.08, 0, 0.14, 0, -6),
    "footL": (0.12, 0, -0.2, 0, 24),
    "plantL": 1,
    "armL": (10, 40, 50, 0),
    "palmR": (-0.26, 1.42, 0.3),
    "fingersR": (0.1, 0.8, 0),
    "face": (0, 1, 0, 0.4),
    "gasp": 0.6,
    "wind": (1, 1, -5),
}
SEATED: Pose = {
    "hips": (0, 0.12, 0.02),
    "pelvis": (-34, 0, 0),
    "chest": (8, -6, 0),
    "head": (-8, -16, 0),
    "footL": (0.14, 0, 0.36, 0, 10),
    "footR": (-0.12, -0.22, 0.62, 25, -6),
    "armL": (-50, 20, 6, 0),
    "palmL": (0.25, 0.0, -0.36),
    "aimL": (0.6, -0.1, -0.8, 0, -1, 0),
    "pinL": 1,
    "armR": (-50, 20, 6, 0),
    "palmR": (-0.25, 0.0, -0.36),
    "aimR": (-0.6, -0.1, -0.8, 0, -1, 0),
    "pinR": 1,
    "fingersR": (0.3, 0.3, 0),
    "face": (0, 0, 0, 1),
    "gasp": 0,
    "wind": (3, 0.2, 3),
}

ACTS: Keys = {
    1.55: {},
    1.85: {"pelvis": (66, 0, 0), "wings": (2, -14, -6)},
    2.45: FLARING,
    2.62: {"wings": (30, 4, 0)},
    2.8: {"plantL": 1, "plantR": 1, "hips": (0, 0.82, -0.08), "pelvis": (8, 0, 0)},
    3.02: CROUCHED,
    3.3: {"hips": (0, 0.48, -0.08), "wings": (26, 70, 14), "face": (0, 0.2, 0, 0.5)},
    3.8: CRADLING,
    # She is loath to part with it. She shuts her eyes, smiles, and looks up.
    4.25: {"face": (0.1, 0.1, 0.7, 0.3)},
    4.55: {
        "head": (13, 6, -9),
        "palmR": (0, 1.25, 0.28),
        "palmL": (0.01, 1.22, 0.265),
        "face": (1, 0, 0.3, 0.6),
    },
    4.9: {"chest": (2, 4, 4)},
    5.02: {"face": (1, 0, 0.1, 0.7), "downcast": 0},
    5.2: {"head": (-6, 6, -2), "face": (0, 0.25, 0, 0.7), "downcast": -0.6},
    5.55: {"head": (-12, -4, -2)},
    5.85: {"hips": (0, 0.82, 0), "pelvis": (10, 0, 0), "footR": (-0.08, 0, 0.14, 0, -6)},
    6.45: {**PRESSING, "palmR": (-0.3, 1.64, 0.48)},
    6.875: PRESSING,
    # Nothing happens for a beat.
    7.05: {"face": (0, 0.4, 0.7, 0)},
    7.45: {"palmR": (-0.3, 1.58, 0.42), "fingersR": (0.2, 0.5, 0), "hips": (-0.03, 0.95, 0.1)},
    7.85: DAZZLED,
    8.3: {"face": (0.9, 0, 0, 1), "gasp": 0.5, "palmR": (-0.1, 1.2, 0.22), "head": (-14, 12, 0)},
    8.7: {"hips": (0.03, 0.76, -0.04), "pelvis": (10, 14, -6), "chest": (4, 8, 10)},
    # She lets herself down on the step, and watches the cranes.
    9.05: {
        "hips": (0, 0.5, -0.02),
        "pelvis": (26, 0, 0),
        "chest": (12, 0, 0),
        "pinR": 0,
        "footL": (0.14, 0, 0.2, 0, 10),
        "footR": (-0.1, 0, 0.3, 0, -6),
        "armR": (50, 10, 30, 0),
    },
    9.45: {**SEATED, "pelvis": (-14, 0, 0), "chest": (24, 0, 0), "footR": (-0.12, 0, 0.42, 0, -6)},
    9.95: SEATED,
    11.3: {"head": (-16, -8, 0)},
}


def homecoming() -> Take:
    """She lands, takes a last look at the pearl, presses it into the eye, and rests."""
    take = pose_to_pose(GLIDING, 0, 24, ACTS)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
