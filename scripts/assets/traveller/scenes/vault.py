"""What she does in `vault.toml`."""

from ..gaits import run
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
EAGER: Pose = {**STANDING, "face": (0, 0.6, 0.4, 0), "wind": (0.2, 1.3, -3.2), "weight": 0.25}


def spring() -> Take:
    """She reaches, gathers herself, leaps, closes her hand on air, and lands."""
    feet: Pose = {name: CROUCHED[name] for name in ("footL", "footR", "plantL", "plantR")}
    keys: Keys = {
        0.4: {
            "hips": (0, 0.88, 0.02),
            "pelvis": (12, 0, 0),
            "chest": (-12, 14, 0),
            "head": (-12, -10, 0),
            "armL": (-34, 20, 20, 0),
            "armR": (50, 14, 80, 10),
        },
        0.74: {**CROUCHED, "hips": (0, 0.64, -0.1), "armL": (-60, 20, 14, 0)},
        0.84: {**feet, "wind": (0.2, 1.7, -3)},
        1.02: {**SOARING, "hips": (0, 1.12, 0.04)},
        1.32: {
            "hips": (0, 1.2, 0.04),
            "pelvis": (30, 0, 0),
            "head": (-22, -16, 0),
            "legL": (70, 4, 120, 50),
            "legR": (-18, 4, 50, 55),
            "wind": (0.2, 0.2, -3.2),
            "armR": (132, 12, 2, 10),
            "fingersR": (0, 0.8, 0),
        },
        1.52: {"plantL": 0, "plantR": 0, "fingersR": (1, 0, 0)},
        1.68: {
            **feet,
            "hips": (0, 0.62, 0.04),
            "pelvis": (34, 0, 0),
            "chest": (8, 0, 0),
            "head": (-40, 0, 0),
            "footL": (0.1, 0, 0.36, 0, 8),
            "footR": (-0.09, 0, -0.4, 45, -8),
            "armL": (-64, 20, 14, 0),
            "armR": (50, 12, 30, 10),
        },
        2.05: {
            "hips": (0, 0.78, 0.02),
            "pelvis": (16, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-24, 0, 0),
            "armL": (-44, 20, 24, 0),
            "armR": (40, 12, 100, 10),
            "fingersR": (0, 0.8, 0),
        },
    }
    take = keyed({**EAGER, **feet}, 4, keys)
    take.flutter, take.grounded = 2.4, False
    return take


def dazzled() -> Take:
    """She starts back as the arches light, sees the pearl go over, and runs after it."""
    feet: Pose = {"footL": (0.12, 0, 0.26, 0, 12), "footR": (-0.12, 0, -0.3, 10, -30)}
    start: Pose = {
        **EAGER,
        **feet,
        "hips": (0, 0.74, -0.04),
        "pelvis": (22, 0, 0),
        "chest": (4, 10, 0),
        "head": (-20, 30, 0),
        "armL": (40, 20, 80, 20),
        "armR": (20, 20, 80, 0),
        "wind": (0.2, 0.2, -2.2),
    }
    keys: Keys = {
        0.6: {"hips": (0, 0.76, -0.04), "pelvis": (18, 0, 0), "armL": start["armL"]},
        0.95: {
            "hips": (0, 0.8, -0.2),
            "pelvis": (-10, -10, 0),
            "chest": (-12, 0, 0),
            "head": (4, 10, 0),
            "armL": (96, 30, 100, 20),
            "armR": (-40, 34, 24, 0),
            "face": (0, 1, 0.3, 0),
            "gasp": 0.8,
        },
        1.3: {"hips": (0, 0.86, -0.02), "head": (-10, -6, 0), "armL": (44, 50, 30, 0)},
        1.58: {
            "pelvis": (-6, -14, 0),
            "chest": (-18, -6, 0),
            "head": (-34, -6, 0),
            "armR": (-24, 44, 24, 0),
            "face": (0, 1, 0, 0.7),
        },
        1.88: {
            **feet,
            "hips": (0, 0.64, 0.02),
            "pelvis": (38, 0, 0),
            "chest": (-6, 0, 0),
            "head": (-46, 0, 0),
            "armL": (60, 20, 70, 0),
            "armR": (-60, 20, 30, 0),
            "plantR": 1,
            "gasp": 0,
            "wind": (0.2, 0.2, -2.2),
        },
        2.19: {
            "hips": (0, 0.82, 0.74),
            "pelvis": (42, 0, 0),
            "head": (-34, 0, 0),
            "footL": (0.12, 0, 0.26, 58, 6),
            "legL": (-4, 4, 8, 60),
            "legR": (112, 4, 104, 40),
            "armL": (100, 14, 50, 0),
            "armR": (-60, 16, 24, 0),
            "plantL": 1,
            "plantR": 0,
        },
        2.28: {"plantL": 0},
        2.5: {"hips": (0, 1.2, 1.7), "legL": (-14, 4, 40, 60), "wind": (0.2, 2, -3)},
    }
    take = keyed(start, 4, keys)
    take.flutter, take.grounded = 1.6, False
    return take


def greet() -> Take:
    """She lands on the moving ring, finds a planet at her back, drops under it, and runs."""
    feet: Pose = {
        "footL": (0.1, 0, 0.3, 0, 6),
        "footR": (-0.1, 0, -0.36, 30, -20),
        "plantL": 1,
        "plantR": 1,
    }
    flattened: Pose = {
        "hips": (0, 0.34, -0.14),
        "pelvis": (66, -10, 0),
        "chest": (14, -8, 0),
        "head": (-40, -26, 0),
        "footR": (-0.1, 0, -0.72, 60, -10),
        "armL": (140, 30, 100, 20),
        "pinR": 1,
        "wince": 1,
        "gasp": 0,
    }
    keys: Keys = {
        0.12: {"plantL": 0, "plantR": 0, "legL": (64, 4, 40, 20)},
        0.22: {**feet, "hips": (0, 0.8, -0.16)},
        0.34: {
            "hips": (0, 0.6, 0.02),
            "pelvis": (40, 0, 0),
            "chest": (4, 0, 0),
            "head": (-40, -10, 0),
            "armL": (60, 40, 30, 0),
            "armR": (-50, 40, 24, 0),
        },
        0.6: {
            "hips": (0, 0.8, 0.08),
            "pelvis": (16, -10, 0),
            "chest": (-8, -10, 0),
            "head": (-6, -24, 0),
            "armL": (76, 10, 20, 0),
            "armR": (-30, 30, 24, 0),
            "face": (0, 0.6, 0, 0.8),
            "gasp": 0,
            "wind": (0, 0.3, -2.6),
        },
        # She hears it behind her.
        0.84: {"head": (-6, -58, 0), "face": (0, 1, 1, 0), "gasp": 1},
        0.97: {
            **feet,
            "hips": (0, 0.82, 0.14),
            "pelvis": (14, -34, -14),
            "chest": (-10, -36, -8),
            "head": (-6, -58, 0),
            "armL": (40, 74, 50, 0),
            "armR": (-10, 52, 40, 0),
            "fingersL": (0, 1, 0),
            "pinR": 0,
            "wince": 0,
            "gasp": 1,
            "wind": (0, 0.2, -2.4),
        },
        1.2: {**flattened, "wind": (0, 0.4, -3)},
        1.36: {**flattened, "hips": (0, 0.3, -0.14), "wind": (0.6, 4.5, 0.6)},
        1.56: {
            "hips": (0, 0.4, -0.1),
            "head": (-72, -24, 0),
            "armL": (130, 30, 100, 20),
            "wince": 0,
            "gasp": 0.6,
            "resolve": 0,
            "wind": (0.4, 3.6, -0.6),
        },
        1.72: {"pinR": 1, "face": (0, 1, 0.6, 0)},
        1.9: {
            "hips": (0, 0.58, 0.06),
            "pelvis": (56, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-44, -10, 0),
            "footR": (-0.1, 0, -0.72, 60, -10),
            "armL": (-56, 18, 50, 10),
            "armR": (60, 18, 80, 10),
            "pinR": 0,
            "face": (0, 0, 0, 0),
            "gasp": 0,
            "resolve": 1,
            "wind": (0.2, 1, -4),
        },
    }
    start: Pose = {
        **EAGER,
        **feet,
        **SOARING,
        "hips": (0, 1.1, -0.8),
        "palmR": (-0.16, 0.03, 0.42),
        "aimR": (0, 0, 1, 0, -1, 0),
        "face": (0, 0.6, 0, 0.8),
    }
    take = keyed(start, 4, keys)
    take.flutter, take.grounded = 1.6, False
    return take


def dash() -> Take:
    """A run with her cloak flying high, clear of her back and her heels."""
    take = run()
    take.put("wind", 0.2, 1.5, -4.8)
    take.put("weight", 0.1)
    take.put("billow", 2)
    return take


def teeter() -> Take:
    """She lands on the moving ring, reels, and leans out on one leg after the pearl."""
    keys: Keys = {
        0.16: {"plantL": 0, "plantR": 0, "hips": (0, 1.05, -0.2), "legL": (70, 4, 40, 10)},
        0.28: {"plantL": 1, "plantR": 1},
        0.4: {
            **CROUCHED,
            "hips": (0, 0.44, 0),
            "head": (-34, 0, 0),
            "footL": (0.1, 0, 0.3, 0, 8),
            "armL": (-70, 20, 14, 0),
            "armR": (84, 14, 14, 0),
        },
        0.65: {"hips": (0, 0.56, -0.06), "footL": (0.1, 0, 0.3, 0, 8)},
        1: {
            "hips": (0, 0.84, -0.16),
            "pelvis": (-18, 0, 0),
            "chest": (-12, 0, 0),
            "head": (16, 0, 0),
            "footL": (0.1, 0.5, 0.56, -20, 8),
            "footR": (-0.09, 0, -0.25, 0, -8),
            "armL": (78, 14, 26, 0),
            "armR": (-74, 20, 24, 0),
        },
        1.3: {
            "pelvis": (-26, 0, 0),
            "footL": (0.1, 0.66, 0.5, -10, 8),
            "armL": (54, 14, 50, 0),
            "armR": (-96, 20, 10, 0),
        },
        1.75: {
            "hips": (0, 0.66, 0.04),
            "pelvis": (24, 0, 0),
            "chest": (6, 0, 0),
            "head": (-28, 0, 0),
            "footL": (0.06, 0, 0.3, 0, 8),
            "footR": (-0.09, 0, -0.25, 30, -8),
            "legR": (-6, 4, 40, 55),
            "plantR": 1,
            "armL": (-40, 20, 20, 0),
            "armR": (50, 14, 70, 0),
        },
        2.15: {
            "hips": (0, 0.88, 0.26),
            "pelvis": (54, 0, 0),
            "chest": (-22, 12, 0),
            "head": (-32, -10, 0),
            "plantR": 0,
            "legR": (-14, 4, 34, 60),
            "armL": (-36, 16, 10, 0),
            "armR": (124, 8, 14, 0),
            "footL": (0.06, 0, 0.3, 0, 8),
        },
        2.6: {
            "hips": (0, 0.94, 0.36),
            "pelvis": (70, 0, 0),
            "chest": (-26, 14, 0),
            "head": (-42, -10, 0),
            "footL": (0.06, 0, 0.3, 30, 8),
            "legR": (-28, 4, 22, 62),
            "armR": (140, 8, 2, 0),
            "fingersR": (-0.05, 0.8, 0),
        },
        2.9: {
            "pelvis": (84, 0, 0),
            "chest": (-12, 10, 0),
            "legR": (-30, 4, 60, 62),
            "armR": (136, 8, 20, 0),
            "fingersR": (1, 0, 0),
            "plantR": 0,
        },
        3.3: {
            **CROUCHED,
            "hips": (0, 0.64, 0.4),
            "pelvis": (50, 0, 0),
            "footL": (0.06, 0, 0.3, 45, 8),
            "footR": (-0.06, 0, 0.8, 0, -8),
            "armL": (80, 14, 60, 0),
        },
    }
    start: Pose = {**EAGER, **SOARING, "hips": (0, 1.3, -0.6), "wind": (0.2, 1, -3.8)}
    take = keyed(start, 6, keys)
    take.flutter, take.grounded = 2.4, False
    return take


TAKES: Takes = {
    "Spring": spring,
    "Dazzled": dazzled,
    "Greet": greet,
    "Dash": dash,
    "Teeter": teeter,
}
