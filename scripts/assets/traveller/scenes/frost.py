"""What she does in `frost.toml`. She lies on her right side and faces +Z, with her head to -X."""

from ...arrays import smoothstep
from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

START = 2.5
"""The scene's clock when the take starts. Its keys are on that clock."""
PALM_UP = (-0.85, 0.04, 0.5, 0, 1, 0.08)
OPEN_PALM = (-0.37, 0.064, 0.4)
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
    "palmR": (-0.16, 0.068, 0.5),
    "aimR": (-0.4, 0.04, 1, 0, 1, 0),
    "pinR": 1,
    "fingersL": (0.2, 0.5, 0),
    "fingersR": (0.42, 0.4, 0),
    "face": (1, 0, 0.7, 0),
    "wind": (1.1, 0, -0.75),
    "weight": 1,
    "billow": -25,
}
WAKING: Keys = {
    3.2: {"fingersL": FALLEN["fingersL"]},
    3.6: {"fingersL": (0.4, 0.5, 0)},
    4.2: {"fingersL": (0.2, 0.6, 0)},
    4.7: {"glance": 0, "face": (1, 0, 1, 0), "head": FALLEN["head"], "downcast": 0},
    5.0: {"face": (0.55, 0, 0.9, 0)},
    5.2: {"face": (0.5, 0, 0.8, 0), "downcast": 0.1},
    5.55: {"face": (0, 0.35, 0.6, 0), "head": (-27, 16, 17), "glance": -0.45},
    5.8: {"fingersR": FALLEN["fingersR"], "palmR": FALLEN["palmR"], "aimR": FALLEN["aimR"]},
}
# Her fingers start to snatch, think better of it, and open.
WAITING: Keys = {
    6.3: {"fingersR": (0.45, 1, 0), "palmR": (-0.31, 0.075, 0.44), "aimR": PALM_UP},
    6.65: {"fingersR": (0.45, 1, 0), "face": (0.05, 0.2, 0.7, 0)},
    7.1: {"fingersR": (0.04, 0.9, 0), "palmR": OPEN_PALM, "face": (0.25, 0, 0.5, 0.1)},
    8.42: {"fingersR": (0.04, 0.9, 0), "digitsR": (0, 0, 0, 0, 0), "face": (0, 0.5, 0.4, 0)},
    8.58: {"digitsR": (0.1, 0.2, 0.35, 0.6, 0.9)},
    8.75: {"digitsR": (0.5, 0.65, 0.9, 1, 1)},
    8.95: {"digitsR": (1, 1, 1, 1, 1), "fingersR": (0.1, 0.6, 0)},
}
HOLDING: Keys = {
    9.1: {"palmR": OPEN_PALM, "aimR": PALM_UP, "head": (-27, 16, 17)},
    9.5: {"face": (-0.05, 0.6, 0.4, 0.1), "digitsR": (1, 1, 1, 1, 1), "downcast": 0},
    10.0: {
        "palmR": (-0.3, 0.08, 0.3),
        "aimR": (-1, 0.15, 0.15, 0.15, 1, 0),
        "head": (-14, 26, -4),
        "face": (0, 0.25, 0.45, 0.6),
        "digitsR": (0.8, 0.8, 0.85, 0.9, 0.9),
        "glance": -0.8,
        "downcast": -0.3,
    },
    10.45: {"face": (0.05, 0.1, 0.45, 0.85)},
    10.6: {"face": (1, 0, 0.7, 0.7)},
    10.8: {"palmR": (-0.29, 0.085, 0.26), "head": (-9, 26, 0)},
}


def lie_fallen() -> Take:
    """She wakes, and for once does not grab: she opens her hand, and the pearl comes to it."""
    keys = {**WAKING, **WAITING, **HOLDING}
    take = keyed(FALLEN, 14, {at - START: pose for at, pose in keys.items()})
    take.flutter = 0.1
    take.breathe(0.6)
    clock = take.times + START
    shiver = smoothstep(5.6, 6, clock) * smoothstep(7.1, 6.6, clock)
    take.add("fingersR", 0.03 * shiver * take.wave(0.14), 0, 0)
    return take


TAKES: Takes = {"LieFallen": lie_fallen}
