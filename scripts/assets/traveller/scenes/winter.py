"""What she does in `winter.toml`. She travels within each take.

In `collapse` and `entreat`, the stone stands just ahead of the origin, and to her left.
"""

from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, keyed

STRIDE = 0.6
HUNCHED: Pose = {
    **STANDING,
    "armR": (42, 10, 88, 22),
    "wristR": (-80, 5),
    "fingersR": (0.12, 0.15, 0.55),
    "fingersL": (0.3, 0.4, 0),
    "palmL": (0.22, 0.1, 0.2),
    "aimL": (0, 0, 1, 0, -1, 0),
    "palmR": (-0.05, 0.6, 0.15),
    "aimR": (0.45, 0.2, 1, 0, 1, -0.2),
    "face": (0.5, 0, 1, 0),
    "wince": 0,
    "gasp": 0,
    "hat": 14,
    "wind": (0.9, -0.2, -4.6),
    "billow": -6,
}
CURLED: Pose = {
    "hips": (0, 0.33, -0.36),
    "pelvis": (22, 0, 0),
    "chest": (18, -4, 0),
    "head": (-24, -6, 4),
    "footL": (0.11, 0, -0.55, 80, 3),
    "footR": (-0.1, 0, -0.62, 80, -3),
    "armL": (30, 14, 90, 20),
    "armR": (20, 14, 90, 20),
    "palmL": (0.0, 0.545, 0.2),
    "aimL": (-0.45, 0.15, 1, -0.1, 1, -0.15),
    "palmR": (-0.02, 0.57, 0.19),
    "aimR": (0.35, 0.15, 1, 0.1, 1, -0.15),
    "pinL": 1,
    "pinR": 1,
    "fingersL": (0.14, 0, 0),
    "fingersR": (0.12, 0, 0),
    "hat": 20,
}
"""On her heels, bent round the pearl, with one hand cupped in the other."""
RESOLVED: Pose = {
    "chest": (8, -4, 0),
    "head": (-40, 2, 0),
    "face": (0, 0, 0, 0.2),
    "downcast": -0.7,
    "resolve": 0.7,
}
"""Her eyes and her chin are lifted to the stone."""
ON_STONE = (-0.1, 1, 0.45, 0.81, 0, 0.59)
TOUCHING: Pose = {
    "hips": (0.02, 0.45, -0.1),
    "pelvis": (36, -8, 0),
    "chest": (-8, -24, 0),
    "head": (-40, 16, 0),
    "footL": (0.12, 0, -0.52, 80, 3),
    "footR": (-0.1, 0, -0.64, 84, -3),
    "armL": (115, 25, 15, 10),
    "palmL": (0.3, 0.97, 0.665),
    "aimL": ON_STONE,
    "palmR": (-0.1, 0.58, 0.24),
    "fingersL": (-0.02, 0.3, 0),
    "hat": 18,
}
"""One line from her knees to her left hand, which lies on the fourth glyph."""
SPENT: Pose = {
    "hips": (0, 0.33, -0.28),
    "pelvis": (8, 0, 0),
    "chest": (-8, -10, 0),
    "head": (-12, -10, 0),
    "palmL": (0.1, 0.36, 0.02),
    "aimL": (0, -0.4, 1, 0, -1, -0.3),
    "palmR": (-0.08, 0.64, 0.04),
    "fingersL": (0.3, 0.3, 0),
    "face": (0.9, 0, 0.1, 0.3),
    "hat": 16,
    "wind": (1, 0, -2.4),
}
"""Sunk back on her heels, with her face to the warmth."""


def _stride(start: float, z: float) -> Keys:
    """She hauls her right foot up to her left, and sags as it takes her weight."""
    return {
        start: {
            "hips": (0.01, 0.79, z - 0.2),
            "pelvis": (30, -8, 0),
            "chest": (18, -4, 0),
            "head": (-30, -6, 0),
            "footL": (0.08, 0, z, 0, 6),
            "footR": (-0.085, 0, z - 0.48, 25, -14),
            "armL": (132, 16, 78, 30),
        },
        start + 0.3: {"footR": (-0.085, 0, z - 0.48, 55, -22), "hips": (0.03, 0.78, z)},
        start + 0.48: {
            "hips": (0.05, 0.83, z + 0.08),
            "footR": (-0.085, 0, z - 0.42, 65, -22),
            "pelvis": (35, -12, -5),
            "chest": (14, 0, 6),
            "head": (-32, -4, 0),
            "armL": (140, 16, 80, 30),
            "face": (0.35, 0, 1, 0),
        },
        start + 0.8: {
            "footR": (-0.085, 0, z + 0.12, 0, -14),
            "footL": (0.08, 0, z, 0, 6),
            "hips": (0.02, 0.84, z + 0.14),
        },
        start + 0.86: {"footL": (0.08, 0, z, 32, 6)},
        start + 1.04: {
            "hips": (-0.04, 0.75, z + 0.22),
            "pelvis": (33, 4, 7),
            "chest": (24, -10, -10),
            "head": (-24, 0, 6),
            "footL": (0.08, 0.2, z + 0.42, 20, 6),
            "footR": (-0.085, 0, z + 0.12, 0, -14),
            "armL": (126, 20, 76, 25),
            "face": (0.9, 0, 1, 0),
        },
    }


def _in_the_gale(start: Pose, beats: float, keys: Keys) -> Take:
    take = keyed({**HUNCHED, **start}, beats, keys)
    take.flutter = 1.3
    return take


def trudge() -> Take:
    """Six lame strides into the gale."""
    keys: dict[float, Pose] = {}
    for count in range(7):
        keys |= _stride(2 * BEAT * count, STRIDE * count)
    return _in_the_gale(keys.pop(0), 12, {at: it for at, it in keys.items() if at <= 7.5})


def collapse() -> Take:
    """She drags a stiff leg until the other gives. On her knees, the pearl's light steadies her."""
    before, last = -1.2, -0.62
    start: Pose = {
        "hips": (0.02, 0.84, before - 0.12),
        "pelvis": (22, -10, 0),
        "chest": (12, -4, 0),
        "head": (-24, -4, 0),
        "footL": (0.08, 0, before, 0, 6),
        "footR": (-0.1, 0, before - 0.68, 55, -20),
        "armL": (128, 16, 80, 30),
        "armR": (22, 10, 104, 25),
    }
    keys: Keys = {
        0.45: {
            "hips": (0.06, 0.895, before + 0.06),
            "pelvis": (24, -14, -8),
            "chest": (2, 0, 8),
            "footL": start["footL"],
            "footR": (-0.13, 0, before - 0.16, 25, -24),
        },
        0.55: {"footL": (0.08, 0, before, 25, 6), "footR": (-0.13, 0, before - 0.1, 0, -24)},
        0.72: {"footL": (0.08, 0.16, last - 0.2, 10, 6), "hips": (-0.03, 0.87, before + 0.2)},
        0.92: {
            "hips": (-0.03, 0.79, last - 0.18),
            "pelvis": (30, 2, 8),
            "chest": (18, -8, -10),
            "head": (-26, 0, 6),
            "footL": (0.08, 0, last, 0, 6),
            "footR": (-0.13, 0, before - 0.1, 35, -24),
            "armL": (120, 20, 76, 25),
        },
        1.3: {
            "hips": (0.02, 0.79, last + 0.04),
            "pelvis": (32, -10, 0),
            "chest": (0, -16, -4),
            "head": (-36, 6, 0),
            "footL": (0.08, 0, last, 8, 6),
            "footR": (-0.11, 0, before - 0.04, 62, -14),
            "armL": (118, 20, 14, 0),
        },
        1.68: {
            "hips": (-0.03, 0.46, -0.28),
            "pelvis": (28, 0, 6),
            "chest": (12, -10, -6),
            "footL": CURLED["footL"],
            "footR": (-0.1, 0, -0.74, 80, -3),
            "armL": (70, 20, 30, 0),
            "fingersR": HUNCHED["fingersR"],
            "pinL": 0,
            "pinR": 0,
            "wince": 0,
            "wind": (0.9, -0.6, -5),
            "billow": -6,
        },
        2.05: {
            **CURLED,
            "pelvis": (32, 0, 0),
            "chest": (26, -4, 0),
            "palmL": (0, 0.465, 0.22),
            "palmR": (-0.02, 0.49, 0.21),
            "face": (1, 0, 1, 0),
            "wince": 0.35,
        },
        2.6: {**CURLED, "head": (-14, -6, 4), "wind": (-0.2, -0.3, -4.2), "billow": -3},
        2.75: {"face": (1, 0, 1, 0), "wince": 0.3},
        3.1: {"face": (0.35, 0, 0.9, 0), "wince": 0, "downcast": 1, "gasp": 0},
        3.4: {**CURLED, "head": (-9, -2, 6), "chest": (19, -4, 0)},
        3.85: {"chest": (9, -4, 0), "head": (-2, -2, 4), "gasp": 0.25, "resolve": 0},
        4.0: {"face": (0.3, 0, 0.2, 0.35), "downcast": 1},
        4.15: {"chest": (12, -4, 0), "head": (-8, -2, 2), "gasp": 0},
        4.3: {"downcast": RESOLVED["downcast"]},
        4.6: RESOLVED,
    }
    take = _in_the_gale(start, 8, keys)
    take.add("chest", take.wave(2 * BEAT), 0, 0)
    take.add("billow", 4 * take.wave(1.2 * BEAT))
    take.add("wind", 0, 0.7 * take.wave(0.8 * BEAT), 1.2 * take.wave(1.2 * BEAT, 0.3))
    return take


def entreat() -> Take:
    """She stretches from her knees to the stone. When spring has come, she lets go."""
    start: Pose = {**CURLED, **RESOLVED}
    keys: Keys = {
        0.3: {"head": (-44, 8, 0), "hips": (0, 0.34, -0.36), "palmL": (0.14, 0.56, 0.2)},
        0.75: {
            "hips": (0.02, 0.41, -0.22),
            "pelvis": (30, -6, 0),
            "palmL": (0.26, 0.86, 0.5),
            "aimL": (0.1, 0.5, 1, 0.5, -0.6, 0.3),
            "downcast": -0.6,
        },
        1.22: {**TOUCHING, "wind": (0.9, 0, -4), "billow": -6, "resolve": 0.6},
        1.6: {"face": (0, 0.3, 0, 0.4), "resolve": 0, "wind": (0, 1, -6), "billow": 3},
        2.4: {**TOUCHING, "billow": 0, "wind": (1, 0, -2.8)},
        3.9: {**TOUCHING, "face": (0, 0.2, 0, 0.5)},
        4.9: {**SPENT, "downcast": 0},
    }
    return _in_the_gale(start, 8, keys)


TAKES: Takes = {"Trudge": trudge, "Collapse": collapse, "Entreat": entreat}
