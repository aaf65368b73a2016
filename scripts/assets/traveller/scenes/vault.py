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


def dazzled() -> Take:
    """She pulls up short, shrinks from a burst of light, and lowers her arm to stare."""
    start: Pose = {
        **EAGER,
        "hips": (0, 0.8, -0.1),
        "pelvis": (-6, 0, 0),
        "head": (-22, 0, 0),
        "footL": (0.17, 0, 0.3, 0, 12),
        "footR": (-0.17, 0, -0.25, 10, -20),
        "armR": (130, 30, 15, 10),
        "wind": (2.2, 0, -1),
    }
    keys: Keys = {
        0.6: {"hips": (0, 0.87, 0), "pelvis": (2, 0, 0), "armR": (70, 35, 30, 10)},
        0.9: {
            "hips": (0.05, 0.68, -0.22),
            "pelvis": (-8, 22, -6),
            "chest": (4, 20, -10),
            "head": (8, 20, 0),
            "armL": (-30, 55, 20, 0),
            "armR": (120, 30, 100, 30),
            "face": (1, 0, 1, 0),
            "wind": (3, 1.5, -5),
        },
        1.4: {"hips": (0.05, 0.72, -0.2), "armR": (115, 34, 95, 30), "head": (-6, 10, 0)},
        2.1: {
            "hips": (0, 0.86, -0.02),
            "pelvis": (-4, 0, 0),
            "chest": (-12, 0, 0),
            "head": (-24, -8, 0),
            "armL": (-10, 38, 15, 0),
            "armR": (10, 42, 20, 0),
            "face": (0, 1, 0, 0.3),
            "wind": (2.4, 0.3, -2),
        },
    }
    return keyed(start, 5, keys)


def teeter() -> Take:
    """She lands on a moving beam, reels, finds her balance, and edges out towards the pearl."""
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
        2.3: {
            "hips": (0, 0.86, 0.1),
            "pelvis": (2, 10, 0),
            "chest": (-8, 16, 0),
            "head": (-14, 30, 0),
            "armL": (10, 60, 15, 0),
            "armR": (-10, 55, 15, 0),
            "footR": (-0.09, 0, -0.25, 10, -8),
            "face": (0, 1, 0, 0.3),
        },
        2.75: {"footR": (-0.1, 0.16, 0.25, 20, -8), "hips": (0.03, 0.88, 0.36)},
        3.1: {
            "hips": (0, 0.82, 0.6),
            "pelvis": (8, 0, 6),
            "head": (-24, 0, 0),
            "footL": (0.06, 0, 0.42, 20, 8),
            "footR": (-0.06, 0, 0.9, 0, -8),
            "armL": (0, 95, 20, 0),
            "armR": (0, 45, 15, 0),
        },
        3.5: {"footL": (0.1, 0.16, 0.9, 20, 8), "hips": (-0.03, 0.88, 0.86)},
        3.9: {
            "hips": (0, 0.84, 1.1),
            "pelvis": (10, 0, -4),
            "chest": (-10, 18, 0),
            "head": (-32, -16, 0),
            "footL": (0.06, 0, 1.35, 0, 8),
            "footR": (-0.06, 0, 0.9, 35, -8),
            "armL": (-40, 40, 20, 0),
            "armR": (135, 16, 6, 10),
        },
        4.3: {"hips": (0, 0.9, 1.2), "armR": (142, 14, 4, 10)},
        4.9: {
            **CROUCHED,
            "hips": (0, 0.62, 1.05),
            "footL": (0.06, 0, 1.35, 0, 8),
            "footR": (-0.06, 0, 0.9, 35, -8),
        },
    }
    take = keyed({**EAGER, **SOARING, "wind": (-0.3, 0.2, -3.8)}, 8, keys)
    take.flutter = 2.4
    return take


TAKES: Takes = {"Spring": spring, "Dazzled": dazzled, "Teeter": teeter}
