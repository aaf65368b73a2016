"""Takes in which she stays where she is.

Those that play once go on for two bars, so that her scarf still flies when the deed is done.
"""

from .motion import BEAT, STANDING, Keys, Pose, Take, held, keyed

HOLDING: Pose = {
    **STANDING,
    "chest": (0, 10, 4),
    "head": (15, -12, -6),
    "armR": (25, 14, 80, 10),
    "wristR": (-80, 0),
    "pinR": 1,
    "fingersR": (0.05, 0.5, 0.5),
    "face": (0, 0, 0, 0.5),
    "downcast": 0.9,
}
KNEELING: Pose = {
    **STANDING,
    "hips": (0, 0.47, -0.17),
    "pelvis": (14, -4, 0),
    "chest": (14, 6, 0),
    "head": (4, -4, -3),
    "footR": (-0.085, 0, -0.62, 72, -3),
    "armL": (20, 28, 70, 30),
    "armR": (28, 16, 38, 10),
    "pinL": 1,
    "face": (0, 0.5, 0.3, 0),
}
STOOPING: Pose = {
    "hips": (0, 0.47, -0.08),
    "pelvis": (36, 4, 0),
    "chest": (36, 20, 0),
    "head": (-32, -20, 0),
    "armL": (5, 55, 100, 30),
}


def _alive(take: Take, *blinks: float) -> Take:
    take.breathe()
    take.blink(*blinks)
    return take


def stand() -> Take:
    take = held(STANDING, 8)
    slow = 8 * BEAT
    take.add("hips", 0.007 * take.wave(slow), 0, 0)
    take.add("head", 0, 4 * take.wave(slow, 1.2), 1.2 * take.wave(slow, 0.4))
    for side in "LR":
        take.add(f"arm{side}", 1.5 * take.wave(4 * BEAT, 0.4), 0, 2 * take.wave(slow), 0)
    return _alive(take, 1.7, 4.4)


def hold() -> Take:
    take = held(HOLDING, 8)
    take.add("head", 0, 0, 2.5 * take.wave(8 * BEAT))
    return _alive(take, 1.7, 4.4)


def ride() -> Take:
    """Low, with one hand on the creature's back and the other out for balance."""
    pose: Pose = {
        **KNEELING,
        "hips": (0, 0.4, -0.17),
        "pelvis": (34, -12, 0),
        "chest": (16, -14, 0),
        "head": (-48, 18, 0),
        "footL": (0.17, 0, 0.14, 0, 14),
        "footR": (-0.15, 0, -0.42, 50, -12),
        "palmL": (0.16, 0.43, 0.24),
        "armR": (-10, 68, 22, 0),
        "fingersR": (0.1, 0.9, 0),
        "face": (0, 0.1, 0, 0.95),
        "wind": (0.3, 0.2, -3.6),
        "weight": 0.35,
    }
    take = held(pose, 4)
    take.flutter = 2
    bar = 4 * BEAT
    take.add("hips", 0.025 * take.wave(bar, 0.6), 0.04 * take.wave(bar), 0.03 * take.wave(bar, 0.4))
    take.add("pelvis", 0, 0, 4 * take.wave(bar, 0.8))
    take.add("chest", -7 * take.wave(bar, 0.3), 0, 0)
    take.add("head", 6 * take.wave(bar, 0.5), 0, -4 * take.wave(bar, 1))
    take.add("armR", 0, 17 * take.wave(bar, 0.5), 12 * take.wave(bar, 0.9), 0)
    take.blink(1.9)
    return take


def kneel() -> Take:
    keys: Keys = {
        0.15: {
            "hips": (0.04, 0.89, 0.02),
            "footR": (-0.075, 0, -0.03, 14, -10),
            "head": (14, 0, 0),
        },
        0.36: {"footR": (-0.08, 0.07, -0.34, 45, -6), "armR": (22, 28, 30, 10), "pinL": 0},
        0.58: {
            "hips": (0.03, 0.72, -0.12),
            "footR": (-0.085, 0, -0.62, 52, -3),
            "pelvis": (18, -8, 0),
        },
        0.95: {"hips": (0, 0.462, -0.18), "chest": (22, 6, 0), "head": (10, -4, 0), "pinL": 1},
        1.25: KNEELING,
    }
    return _alive(keyed(STANDING, 8, keys), 0.9, 3.3)


def snatch() -> Take:
    """She draws back, lunges, shuts her fist on nothing, looks into it, and then down."""
    start = {**KNEELING, "palmR": (-0.14, 0.4, 0.68), "aimR": (0.05, -0.1, 1, 1, 0.5, 0)}
    keys: Keys = {
        0.3: {
            "hips": (0, 0.48, -0.22),
            "pelvis": (6, -8, 0),
            "chest": (2, -16, 0),
            "head": (-6, 18, 0),
            "armR": (5, 35, 105, 0),
            "fingersR": (-0.1, 1, 0),
            "pinR": 0,
            "face": (-0.1, 1, 0.3, 0),
        },
        0.55: {"pinR": 1, "fingersR": (-0.15, 1, 0), "armR": (110, 15, 20, 10)},
        0.625: {**STOOPING, "head": (-48, -20, 0), "palmR": start["palmR"]},
        0.68: {"fingersR": (1, 0, 0), "face": (0, 0.6, 0.9, 0), "downcast": 0},
        0.8: {
            "hips": (0, 0.465, -0.05),
            "chest": (41, 23, 0),
            "palmR": (-0.08, 0.34, 0.69),
            "aimR": start["aimR"],
        },
        1.4: {
            "hips": (0, 0.47, -0.12),
            "pelvis": (24, 0, 0),
            "chest": (20, 8, 0),
            "head": (-6, -12, 0),
            "palmR": (-0.1, 0.58, 0.44),
            "aimR": (0.3, 0.2, 1, 0, 1, 0),
            "fingersR": (1, 0, 0),
            "armR": (50, 18, 70, 10),
            "armL": KNEELING["armL"],
        },
        1.75: {
            "fingersR": (0.15, 0.7, 0),
            "face": (0, 0.15, 1, 0),
            "downcast": 0.9,
            "head": (-3, -12, -5),
        },
        2.4: {"head": (6, 0, 0), "chest": (27, 6, 0), "palmR": (-0.2, 0.46, 0.42)},
    }
    take = keyed(start, 8, keys)
    return _alive(take, 1.2, 3.4)


def reach() -> Take:
    start = {**STANDING, "palmR": (-0.15, 1.45, 0.55), "aimR": (0, 0.55, 1, 0.8, -0.5, 0.3)}
    keys: Keys = {
        0.35: {
            "chest": (0, -6, 3),
            "head": (-8, 6, 0),
            "armR": (12, 16, 85, 10),
            "pinR": 0,
            "footR": STANDING["footR"],
        },
        0.6: {"fingersR": (0.45, 0.2, 0), "face": (-0.06, 0.9, 0, 0)},
        1.1: {
            "hips": (0.02, 0.9, 0.045),
            "chest": (-1, 17, -5),
            "armL": (-30, 28, 18, 0),
            "fingersR": (-0.1, 1, 0),
        },
        1.25: {
            "pinR": 1,
            "armR": (100, 12, 20, 10),
            "pelvis": (3, 2, 0),
            "head": (-9, -17, 3),
            "footR": (-0.075, 0, -0.03, 26, -10),
        },
        1.8: {
            "hips": (0.02, 0.895, 0.03),
            "chest": (-3, 14, -4),
            "armL": (-22, 25, 22, 0),
            "fingersR": (0.08, 0.9, 0),
        },
    }
    take = keyed(start, 8, keys)
    return _alive(take, 0.3, 3.4)


def touch() -> Take:
    """She hesitates, lays her hand flat on a wall, bows her head, and looks up."""
    start = {
        **STANDING,
        "palmR": (-0.13, 1.22, 0.42),
        "aimR": (0.1, 1, 0.04, 0, 0, 1),
        "face": (0.15, 0, 0.8, 0),
    }
    keys: Keys = {
        0.25: {"chest": (3, -3, 3), "armR": (8, 16, 60, 10), "wristR": (60, -10), "pinR": 0},
        0.8: {
            "pinR": 1,
            "palmR": (-0.13, 1.24, 0.45),
            "fingersR": (0.25, 0.6, 0),
            "hips": (0, 0.89, 0.01),
        },
        1.25: {
            "palmR": (-0.12, 1.25, 0.535),
            "fingersR": (-0.04, 1, 0),
            "armR": (60, 18, 50, 10),
            "hips": (0.01, 0.885, 0.05),
            "chest": (6, 13, 2),
            "head": (2, -8, 0),
            "face": (0.2, 0, 0.7, 0),
        },
        1.5: {"chest": (9, 13, 2), "head": (9, -8, 0), "face": (1, 0, 0.3, 0)},
        2.2: {
            "chest": (-3, 12, 2),
            "head": (-17, -8, -3),
            "face": (-0.06, 0.9, 0, 0),
            "armL": (-12, 24, 20, 0),
        },
        3.4: {"face": (0, 0, 0, 0.6)},
    }
    take = keyed(start, 8, keys)
    return _alive(take, 4.2)


def grasp() -> Take:
    start: Pose = {
        **KNEELING,
        **STOOPING,
        "armR": (80, 18, 30, 15),
        "palmR": (-0.14, 0.12, 0.48),
        "aimR": (0.05, -0.42, 1, 0.3, -1, -0.3),
        "pinR": 1,
        "fingersR": (0.08, 0.8, 0),
        "face": (0, 0.3, 0.7, 0),
        "downcast": 1,
    }
    keys: Keys = {
        0.45: {"fingersR": (-0.12, 1, 0)},
        0.95: {"fingersR": (-0.05, 0.9, 0.6)},
        1.25: {"fingersR": (0, 0.8, 1), "face": (0.1, 0.4, 0.5, 0)},
        2.2: {"face": (0.2, 0, 0.3, 0.5)},
    }
    take = keyed(start, 8, keys)
    take.blink(1.6, 4)
    return take


def offer() -> Take:
    keys: Keys = {
        0.35: {
            "palmR": (-0.1, 1.16, 0.31),
            "hips": (-0.01, 0.872, -0.01),
            "chest": (6, 8, 3),
            "head": (17, -12, -4),
            "footR": STANDING["footR"],
            "fingersR": (0.05, 0.5, 0.6),
        },
        1.1: {
            "hips": (0.015, 0.91, 0.06),
            "chest": (-7, 17, -7),
            "head": (-22, -16, 3),
            "armL": (-28, 30, 16, 0),
        },
        1.25: {
            "palmR": (-0.14, 1.62, 0.44),
            "aimR": (0.05, 0.4, 1, 0, 1, 0),
            "armR": (120, 12, 20, 10),
            "footR": (-0.075, 0, -0.03, 30, -10),
            "face": (0, 0, 0, 0.6),
            "downcast": -0.2,
        },
        1.8: {
            "hips": (0.015, 0.9, 0.05),
            "chest": (-5, 15, -6),
            "head": (-19, -15, 3),
            "armL": (-20, 26, 20, 0),
            "fingersR": (0, 1, 0.15),
        },
    }
    take = keyed(HOLDING, 8, keys)
    return _alive(take, 0.45, 3.6)
