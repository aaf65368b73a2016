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
ON_HER_BACK: Pose = {
    "pelvis": (-72, 0, 0),
    "chest": (-8, 0, 0),
    "head": (-6, 0, 0),
    "legL": (52, 5, 70, 50),
    "legR": (10, 5, 26, 55),
    "armL": (80, 14, 14, 0),
    "armR": (-58, 24, 20, 0),
}
"""The burst throws her into the storm in this pose."""


def _buffeted(start: Pose, beats: float, keys: Keys) -> Take:
    take = keyed({**FALLING, **start}, beats, keys)
    take.flutter, take.grounded = 3.7, False
    take.add("chest", 1.2 * take.wave(0.23), 0, 0)
    for side, delay in (("L", 0), ("R", 0.25)):
        take.add(f"leg{side}", 3 * take.wave(0.5, delay), 0, 7 * take.wave(0.5, delay + 0.1), 0)
    return take


def keel_over() -> Take:
    """She falls on her back with one arm to the sky, and slowly tips head down."""
    keys: Keys = {
        0.6: ON_HER_BACK,
        1.9: {
            "pelvis": (-100, 0, 0),
            "chest": (-20, -6, 0),
            "legL": (56, 5, 85, 55),
            "legR": (0, 4, 20, 60),
            "armL": (92, 14, 8, 0),
        },
        3.1: {"pelvis": (-135, 0, 0), "chest": (-26, -6, 0), "legL": (24, 4, 80, 55)},
    }
    return _buffeted(ON_HER_BACK, 5, keys)


def strain_down() -> Take:
    """She claws after the pearl, and cries out as the wind takes her hat."""
    start: Pose = {
        "pelvis": (118, 0, 0),
        "chest": (-36, -4, 0),
        "head": (-52, -6, 0),
        "legL": (-14, 4, 72, 58),
        "legR": (-4, 3, 14, 62),
        "armL": (70, 30, 80, 0),
        "armR": (-42, 30, 24, 0),
        "face": (0, 0, 0.2, 0),
        "resolve": 0.8,
        "downcast": 0.4,
        "hat": 8,
        "wind": (0.4, 14, -7),
    }
    keys: Keys = {
        0.7: {"armL": (150, 14, 16, 0), "fingersL": (0, 1, 0)},
        1.05: {
            "head": (-52, -6, 0),
            "face": (0, 0, 0.2, 0),
            "resolve": 0.8,
            "gasp": 0,
            "downcast": 0.4,
            "hat": 24,
        },
        1.22: {
            "head": (-68, -12, 0),
            "face": (-0.1, 0.6, 1, 0),
            "resolve": 0,
            "gasp": 0.6,
            "downcast": -0.3,
            "armL": (152, 14, 14, 0),
        },
        1.7: {"head": (-66, -24, 0), "armL": (110, 40, 60, 0), "pelvis": (112, 0, 0)},
        2.1: {"head": (-44, 0, 0), "downcast": 0.7, "gasp": 0.3},
        2.5: {"pelvis": (88, 0, 0), "head": (-24, 0, 0), "armL": (110, 20, 20, 0)},
    }
    return _buffeted(start, 4, keys)


CLUTCHING: Pose = {
    "chest": (30, 0, 0),
    "head": (24, 0, 0),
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
}
"""Doubled up round her right shin."""


def clip_chain() -> Take:
    """She swings feet first, sees the chain, and folds round it as it strikes her right shin."""
    start: Pose = {
        "pelvis": (80, 0, 0),
        "chest": (-26, -10, 0),
        "head": (-25, -10, 0),
        "legL": (-5, 3, 75, 55),
        "legR": (15, 3, 35, 55),
        "armL": (120, 20, 30, 0),
        "armR": (-40, 35, 40, 0),
    }
    struck: Pose = {
        "pelvis": (12, 0, 0),
        "chest": (40, -6, 0),
        "head": (-66, -10, 0),
        "legL": (44, 3, 84, 60),
        "legR": (116, 0, 20, 45),
        "armL": (138, 24, 50, 0),
        "armR": (-56, 30, 50, 0),
        "fingersL": (-0.1, 1, 0),
        "fingersR": (-0.1, 1, 0),
        "gasp": 0.8,
        "wince": 1,
    }
    keys: Keys = {
        0.5: {
            "pelvis": (28, 0, 0),
            "head": (10, -10, 0),
            "legL": (60, 3, 95, 55),
            "legR": (-12, 3, 30, 55),
            "armL": (130, 40, 30, 0),
            "armR": (-60, 50, 35, 0),
        },
        0.95: {
            "pelvis": (-16, 0, 0),
            "chest": (4, -10, 0),
            "head": (30, -10, 0),
            "legL": (10, 3, 70, 55),
            "legR": (48, 3, 24, 20),
            "armL": (100, 20, 100, 0),
            "armR": (-30, 70, 40, 0),
            "wince": 0,
        },
        1.24: struck,
        1.4: {**struck, "chest": (48, -6, 0), "legR": (128, 0, 14, 50)},
        1.6: {
            "pelvis": (-40, 0, 0),
            "chest": (24, -10, 0),
            "head": (-30, -14, 0),
            "legL": (20, 3, 60, 60),
            "legR": (104, 0, 40, 60),
            "armL": (100, 20, 30, 0),
            "armR": (10, 40, 40, 0),
        },
        1.95: {**CLUTCHING, "pelvis": (-50, -14, 0), "gasp": 0},
        2.5: {"pelvis": (-76, -14, 0)},
    }
    return _buffeted(start, 4, keys)


def fall_arched() -> Take:
    """Seen from above, in profile. She lets go of her shin, sees the pearl, and stretches to it."""
    start: Pose = {
        "pelvis": (0, 80, 0),
        "chest": (16, -6, 0),
        "head": (10, 8, 0),
        "legL": (6, 4, 40, 58),
        "legR": (96, 4, 112, 50),
        "armL": (-48, 20, 25, 0),
        "armR": (56, 14, 30, 0),
        "wind": (-11, -3, 0),
    }
    keys: Keys = {
        0.5: {"head": (-30, 8, 0), "chest": (4, -6, 0), "armR": (70, 14, 60, 0)},
        1.25: {"chest": (-24, -6, 0), "armR": (128, 14, 14, 0), "legR": (52, 4, 82, 55)},
        2.5: {"chest": (-32, -6, 0), "legL": (-22, 4, 20, 58), "legR": (10, 4, 60, 55)},
    }
    return _buffeted(start, 4, keys)


TAKES: Takes = {
    "KeelOver": keel_over,
    "StrainDown": strain_down,
    "ClipChain": clip_chain,
    "FallArched": fall_arched,
}
