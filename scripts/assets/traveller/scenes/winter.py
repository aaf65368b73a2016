"""What she does in `winter.toml`. She travels within each take."""

from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, keyed

STRIDE = 0.6
HUNCHED: Pose = {
    **STANDING,
    "armR": (30, 8, 92, 30),
    "wristR": (-80, 5),
    "fingersR": (0.12, 0.15, 0.55),
    "fingersL": (0.3, 0.1, 0),
    "face": (0.5, 0, 1, 0),
    "wind": (0.5, 0.1, -4.2),
}
TOUCHING: Pose = {
    "hips": (-0.03, 0.48, -0.08),
    "pelvis": (17, -10, 0),
    "chest": (2, -20, 6),
    "head": (-32, 18, 0),
    "footL": (0.1, -0.02, -0.62, 80, 3),
    "footR": (-0.085, -0.02, -0.72, 80, -3),
    "armL": (115, 15, 15, 10),
    "palmL": (-0.135, 1.19, 0.6),
    "aimL": (-0.35, 1, 0.28, 0.54, 0, 0.84),
    "pinL": 1,
    "fingersL": (-0.02, 0.5, 0),
    "armR": (2, 10, 118, 24),
}
"""On her knees, with her left hand on the fourth glyph."""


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
            "pelvis": (15, -12, -5),
            "chest": (20, 10, 6),
            "head": (-12, 0, 0),
            "armL": (10, 24, 30, 10),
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


def trudge() -> Take:
    """Six lame strides into the gale."""
    keys: dict[float, Pose] = {}
    for count in range(7):
        keys |= _stride(2 * BEAT * count, STRIDE * count)
    take = keyed({**HUNCHED, **keys.pop(0)}, 12, {at: it for at, it in keys.items() if at <= 7.5})
    take.flutter = 1.3
    return take


def collapse() -> Take:
    """The bad leg buckles, and she falls full length, sparing only the pearl. Then she looks up."""
    start: Pose = {
        **HUNCHED,
        "hips": (0.04, 0.87, -0.1),
        "pelvis": (17, -12, -5),
        "chest": (22, 10, 6),
        "head": (-18, 0, 0),
        "footL": (0.08, 0, 0, 0, 6),
        "footR": (-0.085, 0, -0.25, 35, -20),
        "armL": (-15, 22, 18, 10),
        "palmL": (0.3, 0.03, 1.1),
        "aimL": (0, 0, 1, 0, -1, 0),
        "palmR": (-0.2, 0.2, 1.36),
        "aimR": (0.1, 0.35, 1, 0, 1, -0.3),
    }
    lying: Pose = {
        "hips": (0, 0.15, 0.5),
        "pelvis": (86, 0, 0),
        "chest": (0, 0, 0),
        "footL": (0.13, 0.035, -0.5, 125, 6),
        "footR": (-0.12, 0.035, -0.52, 135, -8),
    }
    keys: Keys = {
        0.25: {
            "hips": (0, 0.83, 0.04),
            "footL": start["footL"],
            "footR": (-0.085, 0, 0.06, 0, -14),
        },
        0.42: {"head": (-30, 0, 8), "face": (1, 0, 1, 0), "armL": (70, 45, 25, 0)},
        0.625: {
            "hips": (-0.05, 0.46, 0.24),
            "pelvis": (18, 6, 8),
            "chest": (12, -4, -10),
            "footL": (0.1, 0, -0.2, 65, 6),
            "footR": (-0.1, 0, -0.22, 72, -8),
            "armR": (55, 12, 70, 20),
            "wind": (0.5, 0, -6.5),
        },
        0.8: {
            "hips": (-0.03, 0.41, 0.36),
            "pelvis": (46, 2, 4),
            "armL": (95, 25, 20, 0),
            "pinL": 0,
            "pinR": 0,
        },
        1.05: {**lying, "pinL": 1, "pinR": 1, "head": (-24, 0, 0), "billow": 0},
        1.2: {"head": (-8, 0, 0), "chest": (4, 0, 0), "palmR": (-0.2, 0.14, 1.42), "billow": -12},
        1.4: {"head": (-14, 0, 0), "chest": (1, 0, 0), "wind": (0.5, 0.6, -4)},
        1.85: {**lying, "head": (-14, 0, 0), "face": (1, 0, 1, 0), "palmR": (-0.2, 0.14, 1.42)},
        2.5: {
            "hips": (0, 0.16, 0.54),
            "pelvis": (78, 0, 0),
            "chest": (-30, 0, 0),
            "head": (-36, 0, 0),
            "palmR": (-0.2, 0.17, 1.36),
            "face": (0.2, 0, 1, 0),
        },
    }
    take = keyed(start, 4, keys)
    take.flutter = 1.3
    return take


def entreat() -> Take:
    """She drags herself up on to her knees, and her whole body follows her hand to the glyph."""
    start: Pose = {
        **HUNCHED,
        **TOUCHING,
        "hips": (0, 0.44, -0.17),
        "pelvis": (36, -4, 0),
        "chest": (24, -8, 0),
        "head": (-14, 0, 0),
        "palmL": (-0.06, 0.72, 0.6),
        "fingersL": (0.4, 0.2, 0),
        "face": (0.9, 0, 1, 0),
    }
    keys: Keys = {
        0.35: {"pelvis": (32, -6, 0), "palmL": (-0.07, 0.82, 0.58), "head": (-30, 6, 0)},
        0.75: {
            "hips": (-0.02, 0.47, -0.13),
            "chest": (6, -18, 5),
            "head": (-40, 12, 0),
            "palmL": (-0.09, 1.09, 0.55),
            "fingersL": (0.25, 0.3, 0),
            "face": (0.2, 0, 1, 0),
        },
        1.1: {**TOUCHING, "face": (0.3, 0, 0.9, 0), "wind": (0.5, 0.2, -3.5), "billow": 0},
        1.45: {"face": (1, 0, 0.3, 0), "head": (-26, 14, 0), "wind": (0, 1.5, -7), "billow": 5},
        1.9: {"face": (0.1, 0.4, 0, 0.5), "head": (-40, 10, -4), "billow": 0},
        2.45: {**TOUCHING, "face": (0, 0.3, 0, 0.8), "wind": (0.4, 0, -2.4)},
    }
    take = keyed(start, 4, keys)
    take.flutter = 1.3
    return take


TAKES: Takes = {"Trudge": trudge, "Collapse": collapse, "Entreat": entreat}
