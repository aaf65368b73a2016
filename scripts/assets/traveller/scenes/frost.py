"""What she does in `frost.toml`. She lies on her right side and faces +Z, with her head to -X."""

from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

START = 2.5
"""The scene's clock when the take starts. Its keys are on that clock."""
FALLEN: Pose = {
    **STANDING,
    "hips": (0.3, 0.155, -0.08),
    # With this roll she lies along X, and the pitch turns her from her side to her front.
    "pelvis": (16, 2, 85),
    "chest": (16, 0, 0),
    "head": (-12, 22, 21),
    "plantL": 0,
    "plantR": 0,
    "legL": (72, -2, 100, 50),
    "legR": (18, -4, 52, 55),
    "armL": (25, 20, 90, 0),
    "palmL": (0.1, -0.022, 0.37),
    "aimL": (-0.5, -0.1, 1, 0, -1, 0),
    "pinL": 1,
    "armR": (75, 0, 60, 0),
    "palmR": (-0.2, -0.02, 0.46),
    "aimR": (-0.8, -0.05, 0.7, 0, -1, 0),
    "pinR": 1,
    "fingersL": (0.2, 0.5, 0),
    "fingersR": (0.25, 0.4, 0),
    "face": (1, 0, 0.3, 0),
    "wind": (1.1, 0, -0.75),
    "weight": 1,
    "billow": -25,
}
STIRRING: Keys = {
    3.3: {"fingersR": FALLEN["fingersR"], "palmR": FALLEN["palmR"]},
    3.6: {"face": FALLEN["face"]},
    3.8: {"fingersR": (0.45, 0.4, 0), "palmR": FALLEN["palmR"], "head": FALLEN["head"]},
    4.2: {"face": (0.2, 0, 0.6, 0)},
    5.0: {"fingersR": (0.1, 0.7, 0), "palmR": (-0.33, -0.015, 0.42), "head": (-20, 20, 21)},
}


def lie_fallen() -> Take:
    """She lies still, and then her eyes open and one hand creeps towards the pearl."""
    take = keyed(FALLEN, 14, {at - START: pose for at, pose in STIRRING.items()})
    take.flutter = 0.1
    take.breathe(0.6)
    return take


TAKES: Takes = {"LieFallen": lie_fallen}
