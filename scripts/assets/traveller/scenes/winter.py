"""What she does in `winter.toml`. She travels within the take, and ends at its origin."""

from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, keyed

STRIDE = 0.6
FIRST_PRINT = -3.65
HUNCHED: Pose = {
    **STANDING,
    "armR": (38, 8, 88, 22),
    "wristR": (-80, 5),
    "fingersR": (0.12, 0.15, 0.55),
    "fingersL": (0.3, 0.1, 0),
    "palmL": (0.17, 0.04, -0.42),
    "aimL": (0, -0.2, 1, 0, -1, 0),
    "wind": (0.5, 0.1, -4.2),
}
TOUCHING: Pose = {
    "hips": (-0.03, 0.52, 0.06),
    "pelvis": (16, -10, 0),
    "chest": (0, -20, 6),
    "head": (-32, 18, 0),
    "footL": (0.1, 0, 0.26, 0, 12),
    "footR": (-0.085, 0, -0.46, 72, -3),
    "armL": (115, 15, 15, 10),
    "palmL": (-0.135, 1.16, 0.6),
    "aimL": (-0.35, 1, 0.28, 0.54, 0, 0.84),
    "pinL": 1,
    "fingersL": (-0.02, 0.5, 0),
    "armR": (32, 16, 102, 4),
}
"""On one knee, with her left hand on the fourth glyph."""


def _stride(start: float, z: float) -> Keys:
    """She hauls her right foot up to her left, and sags as it takes her weight."""
    return {
        start: {
            "hips": (0.01, 0.83, z - 0.22),
            "pelvis": (16, -8, 0),
            "chest": (22, 6, 0),
            "head": (-16, 0, 0),
            "footL": (0.08, 0, z, 0, 6),
            "footR": (-0.085, 0, z - 0.48, 12, -14),
            "armL": (40, 20, 25, 10),
        },
        start + 0.2: {"footR": (-0.085, 0, z - 0.48, 48, -22)},
        start + 0.45: {
            "hips": (0.05, 0.885, z - 0.08),
            "pelvis": (9, -12, -5),
            "chest": (10, 10, 6),
            "head": (-12, 0, 0),
            "armL": (-25, 22, 18, 10),
            "face": (0.35, 0, 1, 0),
        },
        start + 0.72: {
            "footR": (-0.085, 0, z + 0.12, 0, -14),
            "footL": (0.08, 0, z, 0, 6),
            "hips": (0.02, 0.86, z + 0.02),
        },
        start + 0.84: {"footL": (0.08, 0, z, 32, 6)},
        start + 1.02: {
            "hips": (-0.04, 0.73, z + 0.17),
            "pelvis": (24, 4, 7),
            "chest": (30, -4, -10),
            "head": (-12, 0, 6),
            "footL": (0.08, 0.1, z + 0.32, 15, 6),
            "footR": (-0.085, 0, z + 0.12, 0, -14),
            "armL": (62, 30, 20, 10),
            "face": (0.9, 0, 1, 0),
        },
    }


def struggle() -> Take:
    """Five lame strides, a fall, a look at the pearl, a last heave, and the touch."""
    keys: dict[float, Pose] = {}
    for count in range(5):
        keys |= _stride(2 * BEAT * count, FIRST_PRINT + STRIDE * count)
    start = {**HUNCHED, **keys.pop(0), "face": (0.5, 0, 1, 0)}
    fallen: Pose = {
        "footL": (0.12, 0, -0.72, 0, 10),
        "footR": (-0.085, 0, -1.36, 72, -3),
    }
    keys |= {
        5.2: {**keys[5.2], "wind": (0.5, 0.1, -4.5)},
        6.1: {"armL": (105, 25, 15, 0), "pinL": 0, "wind": (0.5, 0.8, -7.5)},
        6.25: {"hips": (-0.02, 0.56, -0.9), "head": (-34, 0, 0), "footL": fallen["footL"]},
        6.45: {
            **fallen,
            "hips": (0, 0.42, -0.84),
            "pelvis": (52, 0, 0),
            "chest": (36, -8, 0),
            "pinL": 1,
            "face": (1, 0, 1, 0),
            "armR": (70, 12, 85, 22),
        },
        6.7: {"head": (2, 0, 0), "chest": (42, -8, 0), "armL": (70, 20, 15, 0)},
        7.1: {"pelvis": (48, 0, 0), "chest": (33, -6, 0), "pinL": 1, "wind": (0.5, 0.4, -5.5)},
        7.5: {
            "hips": (0, 0.45, -0.92),
            "pelvis": (24, -4, 0),
            "chest": (24, -4, 0),
            "head": (-14, -8, 0),
            "pinL": 0,
            "armL": (30, 10, 75, 45),
            "armR": (78, 6, 72, 16),
            "face": (1, 0, 1, 0),
        },
        7.7: {"face": (1, 0, 1, 0), "downcast": 0.8},
        7.95: {"face": (0.15, 0, 1, 0), "fingersR": (0.05, 0.3, 0.4), "head": (-20, -14, 0)},
        8.25: {
            "downcast": 0.8,
            "head": (-22, -14, 0),
            "chest": (19, -4, 0),
            "armR": (78, 6, 72, 16),
        },
        8.6: {
            "head": (-48, -6, 0),
            "chest": (8, 0, 0),
            "armR": (62, 6, 78, 16),
            "downcast": -0.6,
            "face": (-0.05, 0.4, 0.6, 0),
        },
        8.85: {**fallen, "hips": (0, 0.45, -0.9), "pelvis": (30, 0, 0), "armL": (0, 25, 50, 10)},
        9.25: {
            "hips": (0.03, 0.76, -0.6),
            "pelvis": (30, -8, 0),
            "footL": fallen["footL"],
            "footR": (-0.085, 0, -0.75, 25, -14),
            "armL": (70, 25, 30, 0),
            "head": (-46, 0, 0),
        },
        9.55: {"footL": (0.1, 0.12, -0.2, 10, 8), "hips": (-0.02, 0.72, -0.34)},
        9.8: {"footL": TOUCHING["footL"], "armL": (85, 25, 25, 0), "wind": (0.5, 0.2, -4.5)},
        10.05: {
            "hips": (0, 0.45, -0.08),
            "footR": TOUCHING["footR"],
            "pelvis": (22, -4, 0),
            "chest": (16, -6, 0),
            "head": (-22, 0, 0),
            "armL": (50, 15, 75, 10),
            "armR": TOUCHING["armR"],
            "face": (0.7, 0, 1, 0),
            "pinL": 0,
            "palmL": (0, 0.88, 0.36),
            "aimL": (-0.1, 0.6, 1, 0.3, -0.8, 0.6),
        },
        10.55: {
            "pinL": 1,
            "palmL": (-0.05, 1.06, 0.44),
            "head": (-40, 8, 0),
            "face": (0, 0.3, 0.9, 0),
            "fingersL": (0.25, 0.3, 0),
        },
        10.85: {
            "palmL": (-0.05, 1.07, 0.42),
            "fingersL": (0.45, 0.1, 0),
            "hips": (0, 0.47, -0.06),
        },
        11.2: {**TOUCHING, "face": (0, 0.2, 0.9, 0), "wind": (0.5, 0.2, -3.5)},
        11.4: {"face": (1, 0, 0.5, 0), "head": (-24, 14, 0), "wind": (0, 2, -7), "billow": 12},
        11.8: {"face": (-0.08, 1, 0, 0), "head": (-40, 10, -4), "billow": 2},
        12.4: {**TOUCHING, "face": (0, 0.2, 0, 0.9), "head": (-44, 6, -4), "wind": (0.4, 0, -2.4)},
    }
    take = keyed(start, 20, keys)
    take.flutter = 1.3
    take.add("chest", 0.7 * take.wave(0.14), 0, 0)  # she shivers
    return take


TAKES: Takes = {"Struggle": struggle}
