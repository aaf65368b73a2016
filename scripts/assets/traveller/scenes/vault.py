"""What she does in `vault.toml`."""

from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

CROUCHED: Pose = {
    "hips": (0, 0.6, -0.08),
    "pelvis": (34, 0, 0),
    "chest": (10, -10, 0),
    "head": (-48, 8, 0),
    "footL": (0.1, 0, 0.16, 0, 8),
    "footR": (-0.09, 0, -0.25, 30, -8),
    "armL": (-35, 22, 35, 0),
    "armR": (-30, 22, 45, 0),
    "plantL": 1,
    "plantR": 1,
}
SOARING: Pose = {
    "hips": (0, 0.92, 0),
    "pelvis": (24, 0, 0),
    "chest": (-8, 20, 0),
    "head": (-30, -16, 0),
    "legL": (85, 4, 105, 40),
    "legR": (-14, 4, 14, 55),
    "armL": (-50, 24, 16, 0),
    "armR": (128, 12, 4, 10),
    "fingersR": (-0.05, 0.8, 0),
    "plantL": 0,
    "plantR": 0,
}
EAGER: Pose = {**STANDING, "face": (0, 0.6, 0.4, 0), "wind": (0.2, 0.3, -3)}


def spring() -> Take:
    """She gathers herself and leaps with one arm out. The scene moves her along the arc."""
    keys: Keys = {
        0.15: {**CROUCHED, "hips": (0, 0.56, 0)},
        0.38: SOARING,
        0.8: {"pelvis": (38, 0, 0), "armR": (145, 12, 2, 10), "legR": (-18, 4, 30, 55)},
        1.4: {"pelvis": (58, 0, 0), "head": (-55, -16, 0), "armR": (165, 12, 2, 10)},
    }
    take = keyed({**EAGER, **CROUCHED}, 4, keys)
    take.flutter, take.grounded = 2.4, False
    return take


def pounce() -> Take:
    """She steals up on a cup, claps her hands on nothing, and stares after it."""
    start: Pose = {
        **EAGER,
        "hips": (0, 0.87, -0.25),
        "pelvis": (8, 0, 0),
        "head": (-10, -10, 0),
        "footL": (0.1, 0, 0.05, 0, 8),
        "footR": (-0.08, 0, -0.45, 25, -8),
        "armR": (85, 14, 30, 10),
        "wind": (0.3, 0, -1.8),
    }
    keys: Keys = {
        0.35: {"head": (2, -14, 0), "downcast": 0.6, "face": (0, 0.2, 0, 0.8)},
        0.8: {
            "hips": (0, 0.74, -0.34),
            "pelvis": (14, -8, 0),
            "chest": (4, -10, 0),
            "head": (-14, 2, 0),
            "footL": (0.1, 0.06, -0.05, 20, 8),
            "armL": (30, 32, 105, 0),
            "armR": (10, 34, 115, 0),
            "fingersL": (0.1, 0.8, 0),
            "fingersR": (0.1, 0.8, 0),
            "face": (0.25, 0, 0, 0.9),
        },
        1.15: {
            "hips": (0, 0.76, 0.14),
            "pelvis": (34, 0, 0),
            "chest": (8, 4, 0),
            "head": (-38, -14, 0),
            "footL": (0.1, 0, 0.45, 0, 8),
            "footR": (-0.08, 0, -0.45, 50, -8),
            "armL": (130, -6, 8, 10),
            "armR": (124, -6, 8, 10),
            "fingersL": (0.2, 0.5, 0),
            "fingersR": (0.2, 0.5, 0),
            "downcast": 0.3,
        },
        1.3: {
            "hips": (0, 0.73, 0.2),
            "pelvis": (40, 0, 0),
            "fingersL": (0.9, 0, 0),
            "fingersR": (0.9, 0, 0),
            "face": (-0.1, 1, 0.4, 0),
            "downcast": -0.7,
        },
        1.5: {
            "hips": (0, 0.7, 0.16),
            "pelvis": (22, 0, 0),
            "head": (-52, -14, 0),
            "armL": (0, 26, 50, 0),
            "armR": (40, 20, 80, 0),
        },
        1.8: {
            "hips": (0, 0.98, 0.36),
            "pelvis": (6, 0, 0),
            "chest": (-12, 16, 0),
            "head": (-28, -20, 0),
            "footL": (0.1, 0, 0.45, 45, 8),
            "footR": (-0.08, 0.3, -0.25, 70, -8),
            "armL": (-40, 28, 15, 0),
            "armR": (140, 20, 4, 10),
            "fingersR": (0, 0.8, 0),
            "face": (0, 0.6, 1, 0),
        },
        2.3: {"hips": (0, 0.97, 0.46), "pelvis": (12, 0, 0), "armR": (150, 20, 2, 10)},
        2.7: {"hips": (0, 0.8, 0.6), "footR": (-0.08, 0, 0.8, 0, -8)},
    }
    return keyed(start, 5, keys)


def teeter() -> Take:
    """She lands on a moving beam, reels, finds her balance, and fixes on the pearl."""
    keys: Keys = {
        0.2: {"plantL": 0, "plantR": 0, "legL": (55, 4, 40, 10), "legR": (10, 4, 60, 40)},
        0.32: {"plantL": 1, "plantR": 1},
        0.45: {**CROUCHED, "hips": (0, 0.42, 0), "armR": (60, 30, 20, 0), "face": (0.7, 0, 1, 0)},
        0.95: {
            "hips": (0, 0.8, -0.12),
            "pelvis": (-14, -20, 8),
            "chest": (-16, -16, 10),
            "head": (10, 10, 0),
            "footL": (0.1, 0.3, 0.45, -20, 8),
            "footR": (-0.09, 0, -0.25, 0, -8),
            "armL": (120, 50, 20, 0),
            "armR": (-50, 70, 20, 0),
            "face": (-0.1, 1, 0.8, 0),
        },
        1.35: {"armL": (20, 95, 20, 0), "armR": (30, 100, 20, 0)},
        1.7: {
            "hips": (0, 0.7, 0.05),
            "pelvis": (24, -24, -4),
            "chest": (8, -16, -6),
            "head": (-26, 34, 0),
            "footL": (0.06, 0, 0.42, 0, 8),
            "armL": (75, 50, 15, 0),
            "armR": (-35, 60, 15, 0),
            "face": (0, 0.2, 0, 0.9),
        },
        2.4: {**CROUCHED, "hips": (0, 0.66, 0.15), "footL": (0.06, 0, 0.42, 0, 8)},
    }
    take = keyed({**EAGER, **SOARING, "wind": (-1.5, 0.3, -3)}, 5, keys)
    take.flutter = 2.4
    return take


TAKES: Takes = {"Spring": spring, "Pounce": pounce, "Teeter": teeter}
