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
        0.84: feet,
        1.02: {**SOARING, "hips": (0, 1.12, 0.04)},
        1.32: {
            "hips": (0, 1.2, 0.04),
            "pelvis": (30, 0, 0),
            "head": (-22, -16, 0),
            "legL": (70, 4, 120, 50),
            "legR": (-18, 4, 50, 55),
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
    """She shields her eyes from the sun, ducks under a planet, and starts after the pearl."""
    feet: Pose = {"footL": (0.12, 0, 0.24, 0, 12), "footR": (-0.12, 0, -0.26, 10, -30)}
    start: Pose = {
        **EAGER,
        **feet,
        "hips": (0, 0.82, -0.1),
        "pelvis": (-6, 0, 0),
        "chest": (-10, 6, 0),
        "head": (-8, 0, 0),
        "armL": (100, 30, 105, 20),
        "armR": (-30, 26, 24, 0),
        "hat": 14,
        "wind": (0.2, 0.3, -2.2),
    }
    keys: Keys = {
        1.1: {"armL": start["armL"], "hips": (0, 0.82, -0.1), "face": (0, 0.8, 0.2, 0)},
        1.6: {
            "hips": (0, 0.87, 0),
            "pelvis": (0, -8, 0),
            "chest": (-14, -4, 0),
            "head": (-16, -6, 0),
            "armL": (30, 40, 40, 0),
            "armR": (-10, 40, 30, 0),
            "face": (0, 0.8, 0, 0.8),
            "gasp": 0,
        },
        # She hears it behind her.
        1.85: {"head": (-4, -62, 0), "face": (0, 1, 1, 0), "gasp": 0.8},
        2: {
            **feet,
            "hips": (0, 0.85, 0.04),
            "pelvis": (6, -22, 0),
            "chest": (-6, -30, 0),
            "head": (0, -60, 0),
            "armL": (50, 36, 90, 0),
            "armR": (30, 36, 100, 0),
            "wince": 0,
        },
        2.25: {
            "hips": (0, 0.42, -0.1),
            "pelvis": (48, -22, 0),
            "chest": (18, -10, 0),
            "head": (-20, -20, 0),
            "footR": (-0.12, 0, -0.26, 45, -30),
            "armL": (120, 30, 110, 20),
            "armR": (40, 24, 20, 0),
            "wince": 1,
            "gasp": 0,
            "wind": (0.2, 0.6, -2.2),
        },
        2.65: {"hips": (0, 0.4, -0.1), "pelvis": (50, -22, 0), "chest": (16, -10, 0), "wince": 1},
        2.85: {"head": (-58, -10, 0), "wince": 0, "armL": (110, 30, 110, 20)},
        3.15: {
            "hips": (0, 0.7, 0),
            "pelvis": (22, -14, 0),
            "chest": (-12, -4, 0),
            "head": (-34, -6, 0),
            "armL": (30, 20, 80, 0),
            "armR": (-20, 20, 50, 0),
            "face": (0, 0.7, 0, 0.5),
            "footR": (-0.12, 0, -0.26, 45, -20),
        },
        3.3: {"plantR": 1},
        3.45: {
            "hips": (0, 0.68, 0.26),
            "pelvis": (42, 0, 0),
            "head": (-42, 0, 0),
            "footL": (0.12, 0, 0.24, 10, 12),
            "armL": (-20, 20, 60, 0),
            "armR": (-40, 20, 50, 0),
            "legR": (70, 4, 110, 40),
            "plantR": 0,
            "plantL": 1,
        },
        3.75: {
            "hips": (0, 1, 0.9),
            "pelvis": (30, 0, 0),
            "head": (-26, 0, 0),
            "footL": (0.12, 0, 0.24, 60, 12),
            "legL": (-10, 4, 20, 55),
            "legR": (100, 4, 100, 40),
            "armL": (70, 14, 80, 0),
            "armR": (-50, 20, 40, 0),
            "plantL": 0,
        },
    }
    take = keyed(start, 6, keys)
    take.flutter, take.grounded = 1.6, False
    return take


def greet() -> Take:
    """She lands on the moving ring, stops short at the manta, waves, and remembers the pearl."""
    feet: Pose = {
        "footL": (0.1, 0, -0.26, 25, 40),
        "footR": (-0.06, 0, 0.26, 0, 10),
        "plantL": 1,
        "plantR": 1,
    }
    keys: Keys = {
        0.14: {"plantL": 0, "plantR": 0, "legR": (64, 4, 40, 20)},
        0.26: {**feet, "hips": (0, 0.8, -0.16)},
        0.45: {
            "hips": (0, 0.58, 0.02),
            "pelvis": (42, 0, 0),
            "chest": (4, 0, 0),
            "head": (-44, 30, 0),
            "armL": (-30, 60, 24, 0),
            "armR": (50, 50, 30, 0),
        },
        0.8: {
            "hips": (0, 0.85, -0.02),
            "pelvis": (-2, 26, 0),
            "chest": (-12, 22, 0),
            "head": (-20, 16, 0),
            "armL": (10, 80, 70, -60),
            "armR": (0, 30, 30, 0),
            "fingersL": (0, 0.9, 0),
        },
        0.95: {"armL": (10, 128, 14, -70)},
        1.12: {"armL": (10, 122, 56, -70)},
        1.28: {"armL": (10, 124, 10, -70), "head": (-22, 16, 0)},
        1.45: {
            "hips": (0, 0.87, 0),
            "pelvis": (-2, 28, 0),
            "chest": (-14, 22, 0),
            "armL": (10, 112, 50, -70),
        },
        1.55: {"head": (-2, -56, 0)},
        1.95: {
            **feet,
            "hips": (0, 0.68, 0.12),
            "pelvis": (40, 0, 0),
            "chest": (0, 0, 0),
            "head": (-40, 0, 0),
            "footL": (0.1, 0, -0.26, 50, 10),
            "armL": (50, 18, 80, 10),
            "armR": (-46, 18, 60, 10),
        },
    }
    start: Pose = {
        **EAGER,
        **feet,
        **SOARING,
        "hips": (0, 1.2, -0.8),
        "legL": (-10, 4, 40, 55),
        "legR": (100, 4, 90, 40),
        "armL": (70, 14, 80, 0),
        "armR": (-50, 20, 40, 0),
        "face": (0, 0.6, 0, 0.8),
    }
    take = keyed(start, 4, keys)
    take.flutter, take.grounded = 1.6, False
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
    start: Pose = {**EAGER, **SOARING, "hips": (0, 1.3, -0.6), "wind": (0.2, 0.4, -3.8)}
    take = keyed(start, 6, keys)
    take.flutter, take.grounded = 2.4, False
    return take


TAKES: Takes = {"Spring": spring, "Dazzled": dazzled, "Greet": greet, "Teeter": teeter}
