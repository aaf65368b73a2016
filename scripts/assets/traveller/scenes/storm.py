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
    """She dives after the pearl, stretched out in one line."""
    start: Pose = {
        "pelvis": (156, 0, 0),
        "chest": (-18, -8, 0),
        "head": (-34, 0, 0),
        "legL": (-14, 4, 62, 58),
        "legR": (-4, 3, 8, 62),
        "armL": (120, 14, 30, 0),
        "armR": (-42, 24, 18, 0),
        "wind": (0.4, 16, 5),
    }
    keys: Keys = {
        0.8: {"pelvis": (158, 0, 0), "armL": (132, 12, 14, 0)},
        1.25: {"armL": (152, 10, 2, 0), "fingersL": (-0.1, 1, 0), "legL": (-18, 4, 74, 58)},
        2.5: {"pelvis": (140, 0, 0), "armL": (146, 10, 12, 0), "fingersL": (0.4, 0.6, 0)},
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
    """Her right shin strikes the chain. She is bent like a bow, thrown over, and doubles up."""
    start: Pose = {
        "pelvis": (112, 0, 0),
        "chest": (-26, -15, 0),
        "head": (-25, -25, 0),
        "legL": (-5, 3, 75, 55),
        "legR": (15, 3, 35, 55),
        "armL": (130, 20, 50, 0),
        "armR": (50, 35, 50, 0),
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
        "wince": 0.7,
    }
    keys: Keys = {
        0.5: {
            "pelvis": (92, 0, 0),
            "legL": (55, 3, 95, 55),
            "legR": (-12, 3, 30, 55),
            "armL": (165, 20, 20, 0),
            "armR": (-60, 30, 35, 0),
        },
        0.95: {
            "pelvis": (96, 0, 0),
            "chest": (-14, -15, 0),
            "head": (-20, -10, 0),
            "legL": (-12, 3, 90, 55),
            "legR": (30, 3, 25, 55),
            "armL": (140, 20, 80, 0),
            "armR": (-20, 30, 35, 0),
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
        2.3: {**CLUTCHING, "pelvis": (250, 0, 0)},
        2.5: {"pelvis": (265, 0, 0)},
    }
    return _buffeted(start, 4, keys)


def fall_arched() -> Take:
    """Seen from above, in profile. Her back arches, and her limbs go slack."""
    start: Pose = {
        "pelvis": (0, 80, 0),
        "chest": (-10, -6, 0),
        "head": (-14, 8, 0),
        "legL": (-14, 4, 30, 58),
        "legR": (66, 4, 96, 50),
        "armL": (-48, 20, 25, 0),
        "armR": (96, 14, 30, 0),
        "wind": (-11, -3, 0),
    }
    keys: Keys = {
        1.25: {"chest": (-24, -6, 0), "armR": (112, 14, 14, 0), "legR": (52, 4, 72, 55)},
        2.5: {"chest": (-32, -6, 0), "head": (-24, 8, 0), "legL": (-22, 4, 44, 58)},
    }
    return _buffeted(start, 4, keys)


TAKES: Takes = {
    "KeelOver": keel_over,
    "StrainDown": strain_down,
    "ClipChain": clip_chain,
    "FallArched": fall_arched,
}
