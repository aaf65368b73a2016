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
    "pelvis": (24, 0, 0),
    "chest": (24, -4, 0),
    "head": (-22, -6, 4),
    "footL": (0.11, 0, -0.55, 80, 3),
    "footR": (-0.1, 0, -0.62, 80, -3),
    "armL": (30, 14, 90, 20),
    "armR": (20, 14, 90, 20),
    "palmL": (0.02, 0.6, 0.2),
    "aimL": (-0.3, 0.7, 0.7, -0.8, 0.2, -0.55),
    "palmR": (-0.05, 0.58, 0.15),
    "pinL": 1,
    "pinR": 1,
    "fingersL": (0.2, 0, 0),
    "hat": 38,
}
"""On her heels, bent round the pearl, with her left hand between it and the wind."""
ON_STONE = (0.25, 1, 0.2, 0.81, 0, 0.59)
TOUCHING: Pose = {
    "hips": (0.02, 0.39, -0.02),
    "pelvis": (36, -6, 0),
    "chest": (-10, -18, -4),
    "head": (-36, -2, 0),
    "footL": (0.12, 0, -0.26, 80, 3),
    "footR": (-0.1, 0, -0.46, 84, -3),
    "armL": (115, 25, 15, 10),
    "palmL": (0.3, 1.03, 0.655),
    "aimL": ON_STONE,
    "palmR": (-0.1, 0.62, 0.42),
    "fingersL": (-0.02, 0.6, 0),
    "hat": 26,
}
"""One line from her knees to her left hand, which is on the fourth glyph."""
SPENT: Pose = {
    "hips": (0, 0.33, -0.12),
    "pelvis": (8, 0, 0),
    "chest": (-8, -10, 0),
    "head": (-12, -10, 0),
    "palmL": (0.1, 0.4, 0.2),
    "aimL": (0, -0.4, 1, 0, -1, -0.3),
    "palmR": (-0.1, 0.66, 0.22),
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
    """The bad leg gives, and she drops to her knees round the pearl. Its light lifts her head."""
    last = -0.55
    keys = {**_stride(0, last - STRIDE)}
    keys |= {at: it for at, it in _stride(2 * BEAT, last).items() if at < 1.8}
    keys |= {
        1.9: {
            "hips": (-0.03, 0.7, -0.34),
            "pelvis": (30, 0, 8),
            "chest": (-4, -16, -10),
            "head": (-34, -12, -8),
            "footL": (0.08, 0, last, 20, 6),
            "footR": (-0.1, 0, -0.85, 65, -8),
            "armL": (125, 25, 12, 0),
            "armR": (30, 14, 100, 20),
            "face": (0, 0.6, 1, 0),
            "gasp": 0.8,
            "wince": 0,
            "hat": 16,
            "resolve": 0,
        },
        2.19: {
            "hips": (-0.04, 0.47, -0.2),
            "pelvis": (26, 0, 6),
            "chest": (14, -10, -6),
            "footL": CURLED["footL"],
            "footR": CURLED["footR"],
            "armL": (80, 25, 20, 0),
            "pinL": 0,
            "gasp": 0,
            "wind": (0.9, 0, -5.5),
            "billow": -6,
        },
        2.42: {
            "hips": (0, 0.38, -0.27),
            "pelvis": (56, -8, 0),
            "chest": (26, -22, 0),
            "head": (-16, 0, 0),
            "palmL": (0.2, 0.04, 0.3),
            "aimL": HUNCHED["aimL"],
            "armR": (25, 12, 115, 25),
            "pinL": 1,
            "face": (1, 0, 1, 0),
            "wince": 1,
            "hat": 34,
        },
        2.7: {
            "pelvis": (50, -6, 0),
            "chest": (30, -16, 0),
            "palmL": (0.2, 0.04, 0.3),
            "aimL": HUNCHED["aimL"],
            "pinR": 0,
        },
        3.15: {**CURLED, "chest": (30, -4, 0), "wind": (1.2, -0.6, -3.2), "billow": -14},
        3.5: {"face": (1, 0, 1, 0), "wince": 0.9, "chest": (27, -4, 0), "head": (-20, -6, 6)},
        3.8: {"face": (0.3, 0, 1, 0), "wince": 0, "downcast": 0.8, "gasp": 0.1},
        4.25: {**CURLED, "face": (0.1, 0.1, 0.4, 0.5), "downcast": 0.8, "gasp": 0, "resolve": 0},
        4.65: {
            "chest": (14, -4, 0),
            "head": (-46, -2, -2),
            "face": (0, 0.1, 0.2, 0),
            "downcast": -0.8,
            "hat": 24,
            "resolve": 0.8,
        },
    }
    take = _in_the_gale(keys.pop(0), 8, keys)
    take.add("chest", 1.5 * take.wave(BEAT * 1.5), 0, 0)
    return take


def entreat() -> Take:
    """She drags herself to the stone, and her hand climbs it. When spring has come, she lets go."""
    start: Pose = {
        **CURLED,
        "hips": (0, 0.35, -0.28),
        "pelvis": (36, -4, 0),
        "chest": (12, -8, 0),
        "head": (-50, 0, 0),
        "hat": 24,
        "palmL": (0.15, 0.6, 0.36),
        "palmR": (-0.1, 0.52, 0.24),
        "face": (0.2, 0, 0.6, 0),
        "resolve": 0.8,
    }
    keys: Keys = {
        0.35: {
            "hips": (0.02, 0.41, -0.13),
            "pelvis": (46, -6, 0),
            "chest": (4, -14, 0),
            "head": (-36, -10, 0),
            "footL": TOUCHING["footL"],
            "footR": CURLED["footR"],
            "palmL": (0.27, 0.72, 0.64),
            "aimL": ON_STONE,
            "palmR": (-0.13, 0.52, 0.36),
            "wince": 0.2,
        },
        0.7: {
            "hips": (0.02, 0.35, -0.13),
            "pelvis": (42, -6, 0),
            "chest": (8, -16, 0),
            "head": (-24, -12, 0),
            "footR": TOUCHING["footR"],
            "palmL": (0.27, 0.76, 0.64),
            "fingersL": (0.45, 0.5, 0),
            "wince": 0.9,
        },
        1.0: {"palmL": (0.26, 0.98, 0.6), "wince": 0.2, "resolve": 0.8},
        1.22: {**TOUCHING, "face": (0.2, 0, 0.8, 0), "wind": (0.9, 0, -4), "billow": 0, "gasp": 0},
        1.5: {
            "face": (-0.08, 1, 0, 0),
            "wince": 0,
            "resolve": 0,
            "gasp": 0.6,
            "head": (-42, -8, 0),
            "wind": (0, 1.5, -7),
            "billow": 5,
        },
        2.4: {**TOUCHING, "face": (0, 0.5, 0, 0.5), "gasp": 0, "billow": 0, "wind": (1, 0, -2.8)},
        3.9: {**TOUCHING, "head": (-26, -4, 0)},
        4.9: SPENT,
    }
    return _in_the_gale(start, 8, keys)


TAKES: Takes = {"Trudge": trudge, "Collapse": collapse, "Entreat": entreat}
