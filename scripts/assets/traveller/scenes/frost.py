"""What she does in `frost.toml`."""

from ..motion import STANDING, Pose, Take, Takes, keyed

FLAT = (0.15, 0, 1, 0.1, -1, 0)
FALLEN: Pose = {
    **STANDING,
    "hips": (0, 0.13, -0.26),
    # With this yaw and roll she lies along Z, and the pitch turns her from her side to her front.
    "pelvis": (32, 90, 90),
    "chest": (-4, -28, 0),
    "head": (-18, 50, 0),
    "plantL": 0,
    "plantR": 0,
    "legL": (55, 12, 85, 50),
    "legR": (0, 0, 18, 55),
    "armL": (40, 50, 90, 0),
    "palmL": (0.36, -0.025, 0.3),
    "aimL": (0, 0, 1, 0, -1, 0),
    "pinL": 1,
    "armR": (140, 35, 50, 20),
    "palmR": (-0.26, 0, 0.62),
    "aimR": FLAT,
    "pinR": 1,
    "fingersL": (0.15, 0.4, 0),
    "fingersR": (0.22, 0.4, 0),
    "face": (1, 0, 0.6, 0),
    "wind": (-0.7, 0, -1.5),
    "weight": 0.5,
    "billow": -8,
}


def lie_fallen() -> Take:
    """She lies as she fell. Only her fingers stir, towards the pearl."""
    stirring = {
        1.0: FALLEN,
        1.5: {"fingersR": (0.5, 0.4, 0), "palmR": FALLEN["palmR"]},
        2.4: {"fingersR": (0.05, 0.7, 0), "palmR": (-0.25, 0.01, 0.66), "head": (-26, 46, 0)},
    }
    take = keyed(FALLEN, 4, stirring)
    take.flutter = 0.4
    take.breathe()
    return take


TAKES: Takes = {"LieFallen": lie_fallen}
