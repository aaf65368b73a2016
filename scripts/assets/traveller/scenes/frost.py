"""What she does in `frost.toml`."""

from ...arrays import smoothstep
from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

PEARL = (-0.14, 0.02, 0.83)
"""Where it lies in the ice."""
FLAT = (0.15, 0, 1, 0.1, -1, 0)
OVERHAND = (0.05, -0.22, 1, 0.25, -1, -0.2)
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
    "palmR": (-0.15, -0.012, 0.6),
    "aimR": FLAT,
    "pinR": 1,
    "fingersL": (0.15, 0.4, 0),
    "fingersR": (0.22, 0.4, 0),
    "face": (1, 0, 0.6, 0),
    "wind": (-0.7, 0, -1.5),
    "weight": 0.5,
    "billow": -8,
}
WAKING: Keys = {
    1.3: FALLEN,
    1.6: {"fingersR": (0.45, 0.4, 0), "face": (0.9, 0, 1, 0)},
    1.9: {"pelvis": FALLEN["pelvis"], "legL": FALLEN["legL"], "face": (0.4, 0, 0.8, 0)},
    2.2: {"fingersR": (0.15, 0.5, 0), "chest": (-8, -28, 0), "head": (-32, 32, 0)},
    2.7: {
        "hips": (0, 0.11, -0.26),
        "pelvis": (88, 90, 90),
        "chest": (-22, 0, 0),
        "head": (-42, 8, 0),
        "legL": (2, 20, 30, 55),
        "palmL": FALLEN["palmL"],
        "palmR": (-0.16, -0.012, 0.54),
        "armR": (120, 35, 50, 20),
        "face": (-0.05, 0.8, 0.2, 0),
        "downcast": 0.2,
    },
}
CRAWLING: Keys = {
    2.9: {"palmL": (0.26, 0.03, 0.4)},
    3.1: {
        "hips": (0, 0.12, -0.27),
        "chest": (-40, -10, 0),
        "head": (-28, 10, 0),
        "palmL": (0.2, -0.025, 0.47),
        "armL": (50, 20, 90, 0),
        "palmR": (-0.16, -0.01, 0.5),
        "face": (0.1, 0, 0.3, 0),
        "resolve": 1,
    },
    3.35: {"face": (0.8, 0, 0.8, 0), "aimR": FLAT, "chest": (-20, 0, 0), "head": (-24, 0, 0)},
    3.75: {
        "hips": (0, 0.12, -0.11),
        "chest": (-30, 14, 0),
        "head": (-38, -6, 0),
        "palmR": (-0.15, 0.07, 0.71),
        "fingersR": (0, 0.7, 0),
        "face": (0, 0.1, 0.6, 0),
    },
    4.1: {
        "hips": (0, 0.12, -0.12),
        "chest": (-14, 8, 0),
        "head": (-14, -4, 0),
        "palmR": (-0.15, 0, 0.7),
        "fingersR": (0.3, 0.5, 0),
        "face": (1, 0, 1, 0),
    },
    4.65: {
        "hips": (0, 0.12, 0.01),
        "chest": (-30, 12, 0),
        "head": (-30, -4, 0),
        "palmR": (-0.145, 0.06, 0.79),
        "fingersR": (0.05, 0.9, 0.1),
        "face": (0, 0.2, 0.5, 0),
        "downcast": 0.7,
    },
}
CLOSING: Keys = {
    5.0: {"palmR": (-0.14, 0.032, 0.825), "aimR": OVERHAND, "digitsR": (0, 0, 0, 0, 0)},
    5.15: {"digitsR": (0.2, 0, 0, 0.2, 0.9), "palmR": PEARL},
    5.3: {"digitsR": (0.5, 0, 0.2, 0.9, 0.9)},
    5.45: {"digitsR": (0.8, 0.2, 0.9, 0.9, 0.9)},
    5.62: {"digitsR": (0.9,) * 5, "palmR": PEARL, "aimR": OVERHAND, "fingersR": (0.05, 0.9, 0.1)},
    5.75: {"aimR": (0.05, -0.5, 1, 0.25, -1, -0.5), "hips": (0, 0.12, -0.01)},
    5.95: {"aimR": (0.05, -0.05, 1, 0.25, -1, -0.05), "hips": (0, 0.12, 0.02)},
    6.17: {
        "hips": (0, 0.12, -0.02),
        "chest": (-30, 12, 0),
        "head": (-30, -4, 0),
        "palmR": PEARL,
        "aimR": (0.05, -0.45, 1, 0.25, -1, -0.45),
        "face": (0.9, 0, 1, 0),
        "resolve": 1,
    },
}
HAVING: Keys = {
    6.3: {"palmR": (-0.14, 0.06, 0.82), "armR": (120, 35, 50, 20)},
    6.7: {
        "palmR": (-0.13, 0.11, 0.8),
        "aimR": (0.05, 0.1, 1, 0.8, -0.7, 0),
        "digitsR": (0.9,) * 5,
        "face": (0, 0.7, 0, 0),
        "resolve": 0,
    },
    7.4: {
        "chest": (-44, 4, 0),
        "head": (-22, -4, 0),
        "armR": (70, 14, 80, 10),
        "palmR": (-0.04, 0.29, 0.72),
        "aimR": (0.15, 0.45, 1, 0.15, 1, -0.45),
        "digitsR": (0.4,) * 5,
        "face": (0.05, 0.5, 0, 0.3),
        "downcast": 0.6,
    },
    7.9: {"face": (0.1, 0, 0.2, 0.7), "head": (-24, 0, 4), "palmR": (-0.03, 0.31, 0.69)},
    8.5: {"palmR": (-0.02, 0.29, 0.62), "head": (-10, 0, 6), "face": (1, 0, 0.4, 0.55)},
}


def win_pearl() -> Take:
    """She wakes, drags herself to the pearl, tugs twice, and has it on the bell."""
    take = keyed(FALLEN, 16, {**WAKING, **CRAWLING, **CLOSING, **HAVING})
    take.flutter = 0.4
    shiver = smoothstep(2.8, 3.4, take.times) * smoothstep(5.4, 5, take.times)
    take.add("palmR", 0, 0.002 * shiver * take.wave(0.14), 0)
    take.breathe()
    return take


TAKES: Takes = {"WinPearl": win_pearl}
