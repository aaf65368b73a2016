"""What she does in `storm.toml`. Each take is drawn for her profile, with the air rushing up."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed

FALLING: Pose = {
    **AIRBORNE,
    "fingersL": (0.05, 0.6, 0),
    "fingersR": (0.05, 0.6, 0),
    "face": (-0.1, 0.6, 1, 0),
    "wind": (0.4, 10, -0.6),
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
    """Head first, she gathers her arm, lunges, and closes her hand on nothing."""
    start: Pose = {
        "pelvis": (148, 0, 0),
        "chest": (-14, -8, 0),
        "head": (-38, -6, 0),
        "legL": (-6, 2, 62, 58),
        "legR": (-8, 1, 8, 62),
        "armL": (115, 12, 45, 0),
        "armR": (-28, 22, 16, 0),
        "wristL": (70, -8),
        "face": (0, 0.4, 1, 0),
        "resolve": 0.7,
    }
    keys: Keys = {
        0.65: {"armL": (55, 20, 115, 0), "chest": (0, 10, 0), "legL": (25, 2, 100, 50)},
        1.1: {
            "pelvis": (146, 0, 0),
            "chest": (-22, -24, 0),
            "head": (-36, 8, 0),
            "armL": (152, 20, 2, 0),
            "armR": (-42, 24, 8, 0),
            "legL": (-12, 2, 40, 60),
            "face": (-0.1, 0.8, 1, 0),
            "resolve": 0,
        },
        1.45: {"armL": (155, 20, 0, 0), "fingersL": (-0.08, 0.7, 0), "head": (-38, 8, 0)},
        1.65: {"fingersL": (1, 0.2, 0), "pelvis": (146, 0, 0), "face": (0.2, 0.6, 1, 0)},
        1.95: {"armL": (125, 18, 40, 0), "face": (-0.15, 1, 1, 0), "armR": (-30, 30, 20, 0)},
        2.5: {
            "pelvis": (112, -10, 0),
            "chest": (-26, -15, 0),
            "head": (-20, -15, 0),
            "armL": (140, 20, 85, 0),
            "armR": (-50, 45, 30, 0),
            "fingersL": (0.2, 0.8, 0),
        },
    }
    return _buffeted(start, 4, keys)


def clip_chain() -> Take:
    """The chain takes her right ankle. She is snapped straight, doubles up to it, and slips."""
    start: Pose = {
        "pelvis": (140, -10, 0),
        "chest": (-24, -15, 0),
        "head": (-30, -15, 0),
        "legL": (-5, 3, 75, 55),
        "legR": (5, 3, 25, 55),
        "armL": (140, 20, 20, 0),
        "armR": (-45, 35, 25, 0),
    }
    keys: Keys = {
        0.6: {"pelvis": (122, -10, 0), "legL": (5, 3, 30, 55), "legR": (10, 3, 70, 55)},
        1.15: {
            "pelvis": (108, -10, 0),
            "chest": (-28, -15, 0),
            "legL": (-12, 3, 95, 55),
            "legR": (2, 3, 8, 20),
            "armL": (150, 20, 8, 0),
            "armR": (-60, 25, 30, 0),
            "wind": FALLING["wind"],
            "face": (-0.1, 0.8, 1, 0),
        },
        1.45: {
            "pelvis": (165, -10, 0),
            "chest": (-42, -10, 0),
            "head": (-40, -10, 0),
            "legL": (48, 3, 85, 60),
            "legR": (0, 0, 0, 0),
            "armL": (165, 20, 8, 0),
            "armR": (120, 30, 14, 0),
            "face": (0.5, 1, 1, 0),
            "wind": (0.4, 1.5, -9),
        },
        1.7: {
            "pelvis": (200, -10, 0),
            "chest": (30, 0, 0),
            "head": (15, 0, 0),
            "legL": (-25, 3, 80, 55),
            "legR": (12, 0, 4, 0),
            "armL": (110, 15, 50, 0),
            "armR": (70, 20, 50, 0),
        },
        1.95: {
            "pelvis": (215, -10, 0),
            "chest": (50, 0, 0),
            "head": (20, 0, 0),
            "legL": (-5, 3, 60, 55),
            "legR": (45, 0, 12, 0),
            "armL": (90, 15, 30, 0),
            "armR": (105, 12, 5, 0),
            "face": (0.8, 0.6, 1, 0),
        },
        2.5: {
            "pelvis": (300, -10, 0),
            "wind": FALLING["wind"],
            "chest": (0, 0, 0),
            "legR": (70, 3, 40, 50),
            "armL": (60, 30, 40, 0),
        },
    }
    return _buffeted(start, 4, keys)


def fall_arched() -> Take:
    """Back first and half senseless, she still puts out an arm for the pearl."""
    start: Pose = {
        "pelvis": (-70, 0, 0),
        "chest": (-5, 0, 0),
        "head": (-10, 0, 0),
        "legL": (4, 3, 20, 60),
        "legR": (62, 3, 105, 50),
        "armL": (85, 10, 55, 0),
        "armR": (-35, 15, 30, 0),
        "wristL": (70, 0),
        "face": (0.7, 0.3, 1, 0),
        "wind": (2, 9, 3),
    }
    keys: Keys = {
        1.1: {
            "pelvis": (-88, 0, 0),
            "chest": (-32, 0, 0),
            "head": (-18, 0, 0),
            "legL": (-12, 3, 22, 62),
            "legR": (36, 3, 92, 55),
            "armL": (118, 8, 2, 0),
            "armR": (-85, 15, 14, 0),
            "face": (0.1, 0.5, 1, 0),
        },
        2.5: {"pelvis": (-104, 0, 0), "chest": (-38, 0, 0), "armL": (128, 8, 0, 0)},
    }
    return _buffeted(start, 4, keys)


TAKES: Takes = {
    "KeelOver": keel_over,
    "StrainDown": strain_down,
    "ClipChain": clip_chain,
    "FallArched": fall_arched,
}
