"""What she does in `title.toml`. Moments are on the scene's clock."""

from ..motion import Keys, Pose, Take, Takes
from .flight import GLIDING
from .pond import pose_to_pose

FLARING: Pose = {
    "pelvis": (12, 0, 0),
    "chest": (-12, 0, 0),
    "head": (14, 0, 0),
    "legL": (30, 6, 22, 45),
    "legR": (-6, 4, 58, 50),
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
    "hips": (0, 0.47, -0.1),
    "pelvis": (36, 0, 0),
    "chest": (14, 8, 0),
    "head": (-30, 0, 0),
    "armL": (-40, 50, 16, 0),
    "palmR": (-0.12, 0.74, 0.5),
    "face": (0.6, 0, 0, 0.5),
    "wings": (6, 48, 10),
    "wind": (0, 1.2, -3.4),
    "billow": 6,
}
CRADLING: Pose = {
    "hips": (-0.015, 0.885, 0),
    "pelvis": (0, 4, -3),
    "chest": (8, 4, 4),
    "head": (7, -8, -4),
    "footL": (0.1, 0, -0.06, 0, 10),
    "footR": (-0.08, 0, 0.1, 0, -10),
    "armL": (-6, 12, 22, 10),
    "armR": (25, 14, 80, 10),
    "palmR": (-0.1, 1.29, 0.37),
    "aimR": (-0.45, -0.05, 1, 0.2, 1, 0.15),
    "fingersR": (0.14, 0.05, 0),
    "face": (0.15, 0, 0.35, 0.35),
    "downcast": 1,
    "hat": 22,
    "wind": (0, 0.6, -2.6),
}
OFFERING: Pose = {
    "hips": (-0.02, 0.93, 0.04),
    "pelvis": (6, 4, 0),
    "chest": (-5, 8, -3),
    "head": (-7, -14, -3),
    "footR": (-0.08, 0, 0.1, 24, -10),
    "footL": (0.1, 0, -0.06, 36, 10),
    "armL": (-20, 16, 20, 10),
    "palmR": (-0.14, 1.5, 0.47),
    "fingersR": (0.06, 0.1, 0),
    "face": (0, 0.25, 0.1, 0.35),
    "downcast": 0,
    "wind": (0, 0.9, -3.4),
}
"""On her toes, with the pearl at the height of her eyes."""
RELIEVED: Pose = {
    "hips": (0, 0.895, 0),
    "pelvis": (-1, 6, 0),
    "chest": (-5, 6, 2),
    "head": (-9, -12, -6),
    "footR": CRADLING["footR"],
    "footL": CRADLING["footL"],
    "palmR": (-0.03, 1.22, 0.22),
    "aimR": (0.8, 0.6, 0.1, 0, 0, -1),
    "fingersR": (0.2, 0.1, 0),
    "face": (0.1, 0.1, 0, 1),
    "gasp": 0.15,
    "wind": (0, 0.2, -4.4),
}
"""Back on her heels, with her empty hand on her heart."""
WATCHING: Pose = {
    "hips": (0, 0.885, -0.04),
    "pelvis": (-3, 58, 0),
    "chest": (-10, 14, 0),
    "head": (-26, 8, 0),
    "footR": (-0.02, 0, 0.1, 0, 45),
    "footL": (0.04, 0, -0.2, 0, 80),
    "armL": (-6, 18, 20, 10),
    "armR": (6, 16, 24, 10),
    "pinL": 0,
    "pinR": 0,
    "gasp": 0,
    "wind": (0, -1.2, -3.8),
}
"""Turned from the stone, with her face to the cranes."""
WAVE_OUT: Pose = {
    "hips": (0.01, 0.89, -0.08),
    "pelvis": (-3, 58, 5),
    "chest": (-10, 10, 4),
    "armL": (120, 50, 14, 0),
    "palmL": (0.24, 1.76, -0.56),
    "aimL": (0.2, 1, -0.5, 0.94, 0, 0.34),
    "pinL": 1,
    "armR": (-6, 24, 14, 10),
    "fingersL": (0, 0.6, 0),
}
WAVE_IN: Pose = {"palmL": (0.27, 1.86, -0.36), "aimL": (0, 1, 0.2, 0.94, 0, 0.34)}

ACTS: Keys = {
    1.55: {},
    1.85: {"pelvis": (66, 0, 0), "wings": (2, -14, -6)},
    2.45: FLARING,
    2.8: {"wings": (24, 10, 0)},
    3.1: {"plantL": 1, "plantR": 1, "hips": (0, 0.84, -0.08), "pelvis": (14, 0, 0)},
    3.35: CROUCHED,
    3.7: {"hips": (0, 0.5, -0.09), "head": (-52, -8, 0), "face": (0, 0.3, 0, 0.4), "hat": 18},
    # She rises with her eyes on the stone's, and takes a last look at the pearl.
    4.5: {**CRADLING, "head": (-24, -12, 0), "downcast": -0.4, "wings": (34, 40, 0)},
    5.05: CRADLING,
    5.6: {"head": (8, -8, -8), "palmR": (-0.1, 1.32, 0.36), "face": (0.25, 0, 0.3, 0.65)},
    6.55: OFFERING,
    6.7: {},
    # It leaves her hand, and her eyes go with it.
    7.4: {"head": (-15, -20, -3), "downcast": -0.7, "palmR": (-0.15, 1.44, 0.44), "gasp": 0.1},
    7.62: {"face": (0, 0.6, 0, 0.6), "gasp": 0.3, "palmR": (-0.13, 1.4, 0.37)},
    8.05: RELIEVED,
    8.5: {"head": (-18, -8, -4)},
    # She turns to the cranes, head first, and waves them on.
    8.8: {"head": (-16, 36, 0), "pelvis": (0, 20, 0), "footL": (0.08, 0.06, -0.14, 10, 50)},
    9.0: {"pelvis": (-2, 42, 0), "head": (-20, 22, 0), "footL": WATCHING["footL"], "pinR": 0.5},
    9.2: {**WATCHING, "palmL": (0.34, 1.4, -0.3), "pinL": 0.8},
    **{9.42 + 0.4 * swing: WAVE_IN if swing % 2 else WAVE_OUT for swing in range(8)},
    13.2: {**WATCHING, "head": (-36, 16, -6)},
}


def homecoming() -> Take:
    """She lands, gives the pearl back to the eye, and turns to the cranes."""
    take = pose_to_pose(GLIDING, 0, 24, ACTS)
    take.breathe()
    return take


TAKES: Takes = {"Homecoming": homecoming}
