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
    "hips": (0, 0.62, -0.1),
    "pelvis": (26, 0, 0),
    "chest": (14, 8, 0),
    "head": (-22, 0, 0),
    "armL": (-40, 50, 16, 0),
    "palmR": (-0.12, 0.92, 0.5),
    "face": (0.6, 0, 0, 0.5),
    "wings": (20, 62, 10),
    "wind": (0, 1.2, -3.4),
    "billow": 6,
}
CRADLING: Pose = {
    "hips": (-0.015, 0.885, 0),
    "pelvis": (0, 4, -3),
    "chest": (8, 4, 4),
    "head": (13, -4, -4),
    "footL": (0.1, 0, -0.06, 0, 10),
    "footR": (-0.08, 0, 0.1, 0, -10),
    "armL": (-6, 12, 22, 10),
    "armR": (25, 14, 80, 10),
    "palmR": (-0.07, 1.24, 0.36),
    "aimR": (0.3, 0.25, 1, 0, 1, -0.2),
    "fingersR": (0.25, 0.05, 0.15),
    "face": (0.15, 0.1, 0.4, 0.4),
    "downcast": 0.6,
    "hat": 14,
    "wind": (0, 0.6, -2.6),
}
# One line runs from her lifted heel to the pearl.
OFFERING: Pose = {
    "hips": (-0.03, 0.975, 0.08),
    "pelvis": (14, 6, 2),
    "chest": (-9, 14, -5),
    "head": (-28, -24, 0),
    "footR": (-0.07, 0, 0.1, 46, -6),
    "footL": (0.07, 0.03, -0.24, 62, 6),
    "armL": (-32, 14, 14, 10),
    "fingersL": (0.15, 0.4, 0),
    "armR": (130, 8, 10, 10),
    "palmR": (-0.25, 1.84, 0.64),
    "aimR": (-0.1, 0.5, 0.85, 0.55, 0.75, -0.38),
    "fingersR": (0.08, 0.1, 0),
    "face": (0, 0.2, 0, 0.35),
    "downcast": -0.4,
    "hat": 8,
    "wind": (0, 0.9, -3.4),
}
WATCHING: Pose = {
    "hips": (0, 0.885, -0.2),
    "pelvis": (-2, -8, 0),
    "chest": (-6, -4, 0),
    "head": (-16, -6, 0),
    "footR": (-0.07, 0, -0.1, 0, -10),
    "footL": (0.08, 0, -0.26, 0, 10),
    "armL": (-8, 12, 16, 10),
    "armR": (6, 12, 20, 10),
    "pinR": 0,
    "fingersR": (0.28, 0.3, 0),
    "face": (0.1, 0, 0, 0.6),
    "hat": 6,
    "wind": (0, 1.2, -4.5),
}

ACTS: Keys = {
    1.55: {},
    1.85: {"pelvis": (66, 0, 0), "wings": (2, -14, -6)},
    2.45: FLARING,
    2.8: {"wings": (24, 10, 0)},
    3.1: {"plantL": 1, "plantR": 1, "hips": (0, 0.82, -0.08), "pelvis": (8, 0, 0)},
    3.4: CROUCHED,
    4.1: CRADLING,
    4.95: {"head": (15, 0, -7), "face": (0.3, 0, 0.3, 0.6)},
    # She looks up, and lifts the pearl through four bells.
    5.5: {"head": (-14, -4, 0), "downcast": -0.3, "palmR": (-0.12, 1.34, 0.4)},
    6.6: {**OFFERING, "palmR": (-0.2, 1.75, 0.58), "hips": (-0.02, 0.955, 0.05)},
    7.2: OFFERING,
    7.5: {"palmR": (-0.22, 1.74, 0.57)},
    7.9: {"palmR": (-0.2, 1.7, 0.54)},
    # Her heels come down, and she steps back to watch the cranes.
    8.7: {
        "hips": (0, 0.89, -0.08),
        "pelvis": (2, 0, 0),
        "footR": (-0.07, 0, 0.1, 10, -6),
        "footL": WATCHING["footL"],
        "palmR": (-0.16, 1.3, 0.3),
    },
    9.6: WATCHING,
}


def homecoming() -> Take:
    """She lands, takes a last look at the pearl, lifts it to the eye, and steps back."""
    take = pose_to_pose(GLIDING, 0, 24, ACTS)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
