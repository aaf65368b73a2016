"""Takes in which she stays where she is.

Those that play once go on for two bars, so that her scarf still flies when the deed is done.
"""

from .motion import BEAT, STANDING, Keys, Pose, Take, held, keyed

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
