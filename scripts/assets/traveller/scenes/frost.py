"""What she does in `frost.toml`. She lies prone, with her head to +Z and the pearl beyond it."""

from ...arrays import smoothstep
from ..motion import STANDING, Keys, Pose, Take, Takes
from .pond import pose_to_pose

START = 2.5
"""The scene's clock when the take starts. Its keys are on that clock."""
CRACK = 8.62
"""When the ice lets go."""
PEARL = (0.06, 0.02, 0.83)
FALLEN: Pose = {
    **STANDING,
    "hips": (0, 0.12, -0.1),
    "pelvis": (90, 0, -6),
    "chest": (2, 22, 4),
    "head": (-26, 74, 0),
    "plantL": 0,
    "plantR": 0,
    "legL": (2, 30, 24, 70),
    "legR": (3, 2, 4, 75),
    "armL": (120, 70, 90, 0),
    "palmL": (0.3, -0.024, 0.46),
    "aimL": (-0.4, 0, 1, 0, -1, 0),
    "pinL": 1,
    "armR": (130, 60, 70, 0),
    "palmR": (-0.06, -0.02, 0.62),
    "aimR": (0.4, 0, 1, 0, -1, 0),
    "pinR": 1,
    "fingersL": (0.15, 0.5, 0),
    "fingersR": (0.2, 0.4, 0),
    "face": (1, 0, 0.6, 0),
    "wind": (-0.5, 0, -2.2),
    "weight": 1,
    "billow": 14,
}
WAKING: Keys = {
    3.4: {},
    3.75: {"fingersR": (0.4, 0.4, 0), "gasp": 0.4, "chest": (-3, 22, 4)},
    4.3: {"fingersR": (0.15, 0.5, 0), "gasp": 0.1, "chest": (2, 22, 4), "face": (0.9, 0, 0.8, 0)},
    5.0: {"face": (0.7, 0, 0.9, 0)},
    # Her eyes open, and there it is.
    5.35: {"head": (-34, 58, -4), "face": (0, 0.3, 0.7, 0), "glance": -0.5},
    5.7: {"chest": (0, 14, 0), "head": (-44, 38, -10), "face": (0, 1, 0.4, 0), "gasp": 0.5},
    5.95: {"hips": (0, 0.12, -0.12), "glance": 0, "downcast": 0.2, "wind": (0, 0, -2.2)},
}
CREEPING: Keys = {
    6.22: {
        "hips": (0, 0.13, -0.06),
        "chest": (0, 8, -6),
        "head": (-48, 28, -10),
        "palmR": (0, -0.02, 0.7),
        "fingersR": (0.05, 0.9, 0),
        "face": (0, 0.5, 0.5, 0.3),
        "gasp": 0,
    },
    6.55: {
        "head": (-30, 26, -6),
        "palmR": (0.01, -0.012, 0.72),
        "fingersR": (0.35, 0.6, 0),
        "face": (0, 0, 1, 0),
        "wince": 1,
        "gasp": 0,
    },
    6.85: {
        "hips": (0, 0.13, -0.02),
        "pelvis": (87, 0, -4),
        "chest": (-8, 4, -6),
        "head": (-42, 22, -10),
        "palmR": (0.01, 0.08, 0.76),
        "wince": 0,
    },
    # Her hand hangs over it. It has always fled before.
    7.15: {
        "hips": (0, 0.13, 0.01),
        "pelvis": (84, 0, -2),
        "chest": (-14, 0, -6),
        "head": (-42, 18, -10),
        "palmR": (0.03, 0.1, 0.81),
        "aimR": (0, 0.35, 1, 0.9, -1, 0.3),
        "fingersR": (0.1, 1, 0),
        "face": (0, 0.4, 1, 0),
        "downcast": 0.7,
    },
    7.45: {"palmR": (0.05, 0.06, 0.83), "fingersR": (0.1, 0.8, 0.15)},
    7.8: {
        "palmR": PEARL,
        "aimR": (0.1, -0.1, 1, 0.8, -1, 0),
        "fingersR": (0.2, 0.5, 1),
        "face": (0, 0, 0, 0),
        "resolve": 1,
        "head": (-36, 18, -8),
    },
}
FREEING: Keys = {
    8.1: {"chest": (-22, -4, -4), "head": (-26, 20, -4), "gasp": 0.25},
    8.38: {"chest": (-25, -6, -2), "head": (-22, 26, 6), "wince": 1, "gasp": 0},
    CRACK: {"hips": (0, 0.14, 0), "chest": (-28, -8, 0), "head": (-50, 34, -14)},
    8.8: {
        "pelvis": (78, 0, 0),
        "chest": (-32, -12, 0),
        "palmR": (-0.02, 0.19, 0.8),
        "aimR": (0.1, 0.5, 1, 1, -0.4, 0.1),
        "head": (-36, 22, -8),
        "wince": 1,
        "resolve": 0,
        "gasp": 1,
    },
    9.1: {
        "palmR": (-0.02, 0.3, 0.78),
        "aimR": (-0.1, 0.7, 0.8, 1, 0, 0.1),
        "head": (-40, 22, -10),
        "face": (0, 1, 0, 0),
        "wince": 0,
        "gasp": 0.9,
        "downcast": 0.3,
    },
}
KEEPING: Keys = {
    # She opens her fingers, and it stays.
    9.7: {
        "pelvis": (80, 0, 0),
        "chest": (-26, -4, 0),
        "head": (-32, 18, -8),
        "armR": (70, 20, 90, 0),
        "palmR": (0.05, 0.27, 0.76),
        "aimR": (-0.1, 0.1, 1, 0.45, 1, 0),
        "fingersR": (0.22, 0.6, 0.1),
        "face": (0, 0.7, 0.5, 0.3),
        "gasp": 0.3,
        "downcast": 0.7,
    },
    10.05: {"face": (0, 0.2, 0.4, 1), "gasp": 0.5, "head": (-34, 20, -12)},
    10.4: {"face": (1, 0, 0.3, 1), "gasp": 1, "head": (-58, 26, -22), "chest": (-30, 0, 0)},
    10.7: {"gasp": 0.7, "head": (-30, 22, -4), "chest": (-24, 0, 0)},
    # And she lays her cheek to it.
    11.4: {
        "pelvis": (83, 0, 0),
        "chest": (-18, 0, 0),
        "head": (-38, 22, 6),
        "palmR": (0.03, 0.27, 0.63),
        "aimR": (-0.1, 0.7, 0.8, 0.9, 0.5, -0.2),
        "fingersR": (0.2, 0.5, 0.6),
        "face": (1, 0, 0.4, 0.6),
        "gasp": 0,
    },
}


def lie_fallen() -> Take:
    """She wakes, drags herself to the pearl, tears it from the ice, and laughs."""
    take = pose_to_pose(FALLEN, START, 18, {**WAKING, **CREEPING, **FREEING, **KEEPING})
    take.flutter = 0.1
    take.breathe(0.8)
    clock = take.times + START
    straining = smoothstep(7.8, 8.2, clock) * smoothstep(CRACK + 0.1, CRACK, clock)
    take.add("chest", 0, 1.5 * straining * take.wave(0.16), 0)
    laughing = smoothstep(10, 10.2, clock) * smoothstep(11.1, 10.7, clock)
    take.add("chest", 2.5 * laughing * take.wave(0.25), 0, 0)
    return take


TAKES: Takes = {"LieFallen": lie_fallen}
