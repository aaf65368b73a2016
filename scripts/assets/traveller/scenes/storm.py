"""What she does in `storm.toml`. The air rushes up past her."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

FALLING: Pose = {
    **AIRBORNE,
    "fingersL": (0.05, 0.6, 0),
    "fingersR": (0.05, 0.6, 0),
    "face": (-0.1, 0.6, 1, 0),
    "wind": (0.4, 16, -2),
    "weight": 0.1,
    "billow": -9,
}


def _buffeted(start: Pose, beats: float, keys: Keys) -> Take:
    take = keyed({**FALLING, **start}, beats, keys)
    take.flutter, take.grounded = 3.7, False
    take.add("chest", 1.2 * take.wave(0.23), 0, 0)
    for side, delay in (("L", 0), ("R", 0.25)):
        take.add(f"leg{side}", 3 * take.wave(0.5, delay), 0, 7 * take.wave(0.5, delay + 0.1), 0)
    return take


def keel_over() -> Take:
    """She claws at the air, goes over backwards, and comes out head first."""
    start: Pose = {
        "pelvis": (-45, 0, 0),
        "chest": (20, 0, 0),
        "head": (15, 0, 0),
        "legL": (60, 5, 40, 45),
        "legR": (30, 5, 70, 50),
        "armL": (110, 20, 20, 0),
        "armR": (70, 25, 35, 0),
    }
    keys: Keys = {
        1.0: {"legL": (20, 5, 75, 50), "legR": (55, 5, 25, 50), "armL": (60, 25, 40, 0)},
        1.3: {"armR": (125, 20, 10, 0)},
        1.85: {
            "pelvis": (-115, -15, 0),
            "chest": (-14, -10, 0),
            "head": (-5, -15, 0),
            "legL": (52, 5, 85, 55),
            "legR": (6, 4, 14, 60),
            "armL": (100, 14, 8, 0),
            "armR": (-55, 30, 25, 0),
        },
        2.5: {"chest": (-30, -15, 0), "head": (-30, -10, 0), "armL": (150, 14, 20, 0)},
        3.1: {
            "pelvis": (-212, -10, 0),
            "legL": (-8, 3, 70, 55),
            "legR": (-10, 2, 10, 60),
            "armR": (-25, 25, 15, 0),
        },
    }
    return _buffeted(start, 5, keys)


def strain_down() -> Take:
    """Seen from below. She gathers her arm, lunges at the lens, and closes her hand on nothing."""
    start: Pose = {
        "pelvis": (128, 0, 0),
        "chest": (-24, 0, 0),
        "head": (-50, 0, -8),
        "legL": (-6, 14, 70, 58),
        "legR": (8, 12, 15, 62),
        "armL": (80, 45, 80, 0),
        "armR": (-15, 50, 25, 0),
        "palmL": (0.24, 0.44, 0.74),
        "aimL": (0.35, 0.4, 0.8, -0.45, -0.8, 0.4),
        "wind": (-10, 18, -7),
        "pinL": 1,
        "face": (-0.12, 0.9, 1, 0),
        "gasp": 0.5,
        "glance": 0.4,
    }
    keys: Keys = {
        0.35: {"face": (-0.12, 0.9, 1, 0), "gasp": 0.5, "resolve": 0},
        0.7: {"palmL": (0.26, 0.55, 0.66), "chest": (-14, 10, 0), "legL": (25, 14, 100, 50)},
        0.8: {"face": (-0.1, 0.3, 0.9, 0), "gasp": 0.2, "resolve": 1},
        1.1: {
            "chest": (-26, -14, 0),
            "head": (-46, 0, 0),
            "palmL": (0.13, 0.45, 0.84),
            "armR": (-35, 42, 12, 0),
            "legL": (-12, 14, 50, 60),
            "fingersL": (-0.1, 1, 0),
            "gasp": 0.9,
        },
        1.35: {"gasp": 0.9, "wince": 0, "palmL": (0.12, 0.44, 0.87), "fingersL": (-0.1, 1, 0)},
        1.55: {"fingersL": (1, 0.2, 0), "resolve": 0.8, "gasp": 0, "wince": 1},
        1.85: {
            "palmL": (0.17, 0.55, 0.8),
            "fingersL": (1, 0.2, 0),
            "face": (-0.15, 1, 1, 0),
            "resolve": 0,
            "gasp": 0,
            "wince": 0,
            "head": (-50, 14, 8),
            "glance": 0.7,
        },
        2.15: {"glance": -0.5, "gasp": 1, "head": (-46, -18, -6), "fingersL": (0, 1, 0)},
        2.5: {
            "pelvis": (116, 0, 0),
            "chest": (-26, 0, 0),
            "palmL": (0.3, 0.7, 0.75),
            "armR": (50, 60, 50, 0),
            "fingersL": (0.1, 0.9, 0),
        },
    }
    return _buffeted(start, 4, keys)


CLUTCHING: Pose = {
    "chest": (30, 0, 0),
    "head": (10, -45, 0),
    "legL": (12, 4, 45, 60),
    "legR": (112, 4, 125, 35),
    "armL": (62, -22, 38, 40),
    "armR": (44, 15, 46, 42),
    "wristL": (0, 35),
    "wristR": (0, 35),
    "fingersL": (0.45, 0.7, 0),
    "fingersR": (0.45, 0.7, 0),
    "face": (0, 0, 1, 0),
    "wince": 1,
    "gasp": 0,
}
"""Doubled up round her right shin."""


def clip_chain() -> Take:
    """Her right shin strikes the chain. She is bent like a bow, thrown over, and doubles up."""
    start: Pose = {
        "pelvis": (112, 0, 0),
        "chest": (-26, -15, 0),
        "head": (-25, -25, 0),
        "legL": (-5, 3, 75, 55),
        "legR": (15, 3, 35, 55),
        "armL": (130, 20, 50, 0),
        "armR": (50, 35, 50, 0),
        "gasp": 1,
    }
    struck: Pose = {
        "pelvis": (112, 0, 0),
        "chest": (-44, -15, 0),
        "head": (-40, -10, 0),
        "legL": (-32, 3, 85, 60),
        "legR": (30, 0, 8, 45),
        "armL": (80, 20, 70, 0),
        "armR": (138, 15, 20, 0),
        "fingersL": (-0.1, 1, 0),
        "fingersR": (-0.1, 1, 0),
        "face": (0.3, 0, 1, 0),
        "gasp": 1,
        "wince": 0.7,
    }
    keys: Keys = {
        0.5: {
            "pelvis": (62, 0, 0),
            "legL": (55, 3, 95, 55),
            "legR": (-12, 3, 30, 55),
            "armL": (165, 20, 20, 0),
            "armR": (-60, 30, 35, 0),
        },
        0.95: {
            "pelvis": (72, 0, 0),
            "chest": (8, -15, 0),
            "head": (8, -42, 0),
            "legL": (-12, 3, 90, 55),
            "legR": (30, 3, 25, 55),
            "armL": (140, 20, 80, 0),
            "armR": (45, 30, 45, 0),
            "face": (-0.1, 1, 1, 0),
            "wince": 0,
        },
        1.22: struck,
        1.4: {**struck, "pelvis": (122, 0, 0)},
        1.6: {
            "pelvis": (165, 0, 0),
            "chest": (-36, -10, 0),
            "legL": (45, 3, 85, 60),
            "legR": (-10, 0, 25, 60),
            "armL": (140, 20, 40, 0),
            "armR": (100, 30, 30, 0),
        },
        2.05: {**CLUTCHING, "pelvis": (265, 0, 0)},
        2.5: {"pelvis": (295, 0, 0)},
    }
    return _buffeted(start, 4, keys)


def fall_arched() -> Take:
    """She lets go of her shin to put out an arm for the pearl, and then goes slack."""
    start: Pose = {**CLUTCHING, "pelvis": (-55, 0, 0), "wind": (2, -4, -11)}
    keys: Keys = {
        0.55: {
            **CLUTCHING,
            "pelvis": (-48, 0, 0),
            "chest": (32, 0, 0),
            "gasp": 1,
            "head": (-8, -42, 0),
        },
        0.95: {
            "pelvis": (-66, 0, 0),
            "chest": (4, -10, 0),
            "head": (-12, -25, 0),
            "legL": (0, 3, 22, 62),
            "legR": (75, 3, 110, 45),
            "armL": (140, 8, 2, 0),
            "armR": (5, 15, 60, 20),
            "wristL": (70, -15),
            "fingersL": (-0.05, 0.9, 0),
            "face": (0.2, 0.4, 1, 0),
            "wince": 0,
            "gasp": 0.5,
        },
        1.4: {"armL": (142, 8, 0, 0), "face": (0.4, 0.3, 1, 0)},
        2.0: {
            "pelvis": (-96, 0, 0),
            "chest": (-48, 0, 0),
            "head": (-34, -15, 0),
            "legL": (-20, 3, 55, 62),
            "legR": (25, 3, 105, 60),
            "armL": (60, 8, 50, 0),
            "armR": (-55, 15, 25, 0),
            "wristL": (40, 50),
            "fingersL": (0.35, 0.3, 0),
            "face": (1, 0, 0.5, 0),
            "gasp": 0.1,
        },
        2.5: {"pelvis": (-108, 0, 0)},
    }
    return _buffeted(start, 4, keys)


TAKES: Takes = {
    "KeelOver": keel_over,
    "StrainDown": strain_down,
    "ClipChain": clip_chain,
    "FallArched": fall_arched,
}
