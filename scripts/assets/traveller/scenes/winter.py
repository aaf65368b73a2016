"""What she does in `winter.toml`. She travels within each take.

After `trudge`, the stone stands just ahead of the origin, and to her left.
"""

from ...arrays import smoothstep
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
    "hat": 6,
    "wind": (0.9, 0.2, -6),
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
    "palmL": (0.022, 0.59, 0.2),
    "aimL": (-0.2, 0.2, 1, -0.5, 1, -0.2),
    "palmR": (-0.022, 0.59, 0.2),
    "aimR": (0.2, 0.2, 1, 0.35, 1, -0.2),
    "pinL": 1,
    "pinR": 1,
    "fingersL": (0.3, 0, 0),
    "fingersR": (0.22, 0, 0),
    "hat": 2,
}
"""On her heels, bent round the pearl, with her hands side by side in one cup."""
FALLEN: Pose = {
    "hips": (0, 0.42, -0.32),
    "pelvis": (70, 0, 0),
    "chest": (10, -12, 0),
    "head": (-34, -10, 0),
    "footL": (0.11, 0, -0.92, 84, 3),
    "footR": (-0.1, 0, -0.8, 80, -3),
    "armR": (50, 10, 100, 25),
    "palmL": (0.14, 0, 0.3),
    "aimL": HUNCHED["aimL"],
    "pinL": 1,
}
"""On her knees and her left hand, with the pearl kept out of the snow."""
RESOLVED: Pose = {
    "chest": (8, -4, 0),
    "head": (-30, -2, 0),
    "face": (0, 0, 0, 0.35),
    "downcast": -0.7,
    "resolve": 0.8,
}
"""Her eyes and her chin are lifted to the stone."""
LEE: Pose = {"wind": (0.2, 0, -2.3), "weight": 0.6, "billow": -10}
"""In the stone's shelter her cloak hangs down her back, and only its hem stirs."""
ON_STONE = (-0.1, 1, 0.45, 0.81, 0, 0.59)
TOUCHING: Pose = {
    "hips": (0.02, 0.42, -0.08),
    "pelvis": (40, -8, 0),
    "chest": (-8, -24, 0),
    "head": (-40, 16, 0),
    "footL": (0.12, 0, -0.6, 80, 3),
    "footR": (-0.1, 0, -0.86, 74, -3),
    "armL": (115, 25, 15, 10),
    "palmL": (0.3, 0.97, 0.665),
    "aimL": ON_STONE,
    "palmR": (-0.1, 0.58, 0.24),
    "fingersL": (-0.02, 0.3, 0),
    "hat": 9,
}
"""One line from her knees to her left hand, which lies on the fourth glyph."""
SPENT: Pose = {
    "hips": (0, 0.33, -0.28),
    "pelvis": (8, 0, 0),
    "chest": (-8, -10, 0),
    "head": (-12, -10, 0),
    "footR": CURLED["footR"],
    "palmL": (0.1, 0.36, 0.02),
    "aimL": (0, -0.4, 1, 0, -1, -0.3),
    "palmR": (-0.08, 0.64, 0.04),
    "fingersL": (0.3, 0.3, 0),
    "face": (0.9, 0, 0.1, 0.3),
    "hat": 9,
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


def _whipped(take: Take) -> Take:
    """Gusts throw her cloak up and down."""
    take.flutter = 2.1
    take.add("billow", 6 * take.wave(1.2 * BEAT))
    take.add("wind", 0, 1.8 * take.wave(1.3 * BEAT), 1.2 * take.wave(1.9 * BEAT, 0.3))
    return take


def trudge() -> Take:
    """Six lame strides into the gale."""
    keys: dict[float, Pose] = {}
    for count in range(7):
        keys |= _stride(2 * BEAT * count, STRIDE * count)
    start = keys.pop(0)
    take = _in_the_gale(start, 12, {at: it for at, it in keys.items() if at <= 7.5})
    # From above, her cloak reads best long and narrow, lashing from side to side.
    take.add("billow", -16)
    take.add("wind", 1.8 * take.wave(1.7 * BEAT) + 0.8, -0.6, -0.5)
    return _whipped(take)


def collapse() -> Take:
    """She drags her lame leg until it buckles, and throws her on to one hand."""
    before, last = -1.2, -0.62
    start: Pose = {
        "hips": (0.02, 0.84, before - 0.12),
        "pelvis": (34, -10, 0),
        "chest": (12, -4, 0),
        "head": (-24, -4, 0),
        "footL": (0.08, 0, before, 0, 6),
        "footR": (-0.1, 0, before - 0.68, 55, -20),
        "armL": (140, 16, 80, 30),
        "armR": (22, 10, 104, 25),
    }
    keys: Keys = {
        0.45: {
            "hips": (0.06, 0.86, before + 0.06),
            "pelvis": (34, -14, -8),
            "chest": (2, 0, 8),
            "footL": start["footL"],
            "footR": (-0.13, 0, before - 0.16, 25, -24),
        },
        0.55: {"footL": (0.08, 0, before, 25, 6), "footR": (-0.13, 0, before - 0.1, 0, -24)},
        0.72: {"footL": (0.08, 0.16, last - 0.2, 10, 6), "hips": (-0.03, 0.87, before + 0.2)},
        0.92: {
            "hips": (-0.03, 0.73, last - 0.22),
            "pelvis": (40, 2, 8),
            "chest": (18, -8, -10),
            "head": (-26, 0, 6),
            "footL": (0.08, 0, last, 0, 6),
            "footR": (-0.13, 0, before - 0.1, 35, -24),
            "armL": (120, 20, 76, 25),
        },
        1.1: {"footR": (-0.13, 0.06, before + 0.2, 40, -24), "wince": 0, "pinL": 0},
        1.27: {
            "hips": (-0.07, 0.68, last),
            "pelvis": (18, -10, 14),
            "chest": (-14, -16, -12),
            "head": (-22, -14, 0),
            "footL": (0.08, 0, last, 20, 6),
            "footR": (-0.13, 0, last - 0.2, 40, -20),
            "armL": (135, 40, 30, 0),
            "wince": 1,
            "wind": (0.9, 0.6, -6.5),
        },
        1.56: {
            "hips": (-0.05, 0.54, -0.42),
            "pelvis": (56, 0, 8),
            "chest": (-4, -10, -6),
            "head": (-44, -10, 0),
            "footL": (0.1, 0.1, -0.98, 90, 3),
            "footR": (-0.12, 0, -0.8, 75, -3),
            "armL": (115, 20, 10, 0),
            "pinL": 0,
            "wind": (0.9, 2.4, -6),
        },
        1.72: {**FALLEN, "hips": (0, 0.44, -0.3)},
        1.87: {
            **FALLEN,
            "hips": (0, 0.38, -0.24),
            "pelvis": (82, 0, 0),
            "head": (-14, -10, 0),
            "wind": (0.9, 3, -5),
        },
        2.22: {**FALLEN, "pinR": 0, "wind": (0.9, 0, -6.5)},
        2.36: {"palmL": FALLEN["palmL"], "aimL": FALLEN["aimL"], "pelvis": (62, 0, 0)},
        2.49: {**FALLEN, "pelvis": (58, 0, 0), "pinR": 0},
    }
    return _whipped(_in_the_gale(start, 4, keys))


def huddle() -> Take:
    """She shivers over the pearl, until its light opens her eyes and steadies her."""
    frozen: Pose = {"chest": (24, -4, 0), "head": (-34, -10, 4), "face": (1, 0, 1, 0), "wince": 1}
    keys: Keys = {
        0.35: {**frozen, "head": (-30, -16, 8), "gasp": 0},
        0.65: {"face": (0.4, 0, 1, 0), "wince": 0, "downcast": 1, "gasp": 0.4},
        0.95: {"head": (-22, -6, 6), "chest": (21, -4, 0), "face": (0, 0.6, 0.8, 0)},
        1.27: {"face": (0.1, 0.25, 0.7, 0.45), "gasp": 0},
        1.58: {"chest": (11, -4, 0), "head": (-14, -6, -3), "face": (0.9, 0, 0.3, 0.6), "gasp": 0},
        1.85: {"head": (-16, -4, -4), "face": (0.2, 0, 0.1, 0.6), "downcast": 1, "resolve": 0},
        2.2: RESOLVED,
    }
    take = _in_the_gale({**CURLED, **frozen, **LEE}, 4, keys)
    shiver = smoothstep(1.6, 0.8, take.times) * take.wave(0.14)
    take.add("chest", 0.8 * shiver, 0, 1.2 * shiver)
    take.add("head", 0, 1.4 * shiver, 0)
    return take


def entreat() -> Take:
    """She throws her weight on the stone, and hangs there until spring lifts her head."""
    start: Pose = {**CURLED, **RESOLVED, **LEE}
    keys: Keys = {
        0.3: {"pelvis": (12, 4, 0), "hips": (0, 0.33, -0.4), "palmL": (0.14, 0.62, 0.1)},
        0.7: {
            "hips": (0.02, 0.42, -0.22),
            "pelvis": (32, -6, 0),
            "head": (-48, 8, 0),
            "palmL": (0.26, 0.92, 0.46),
            "aimL": (0.1, 0.5, 1, 0.5, -0.6, 0.3),
            "downcast": -0.6,
        },
        1.14: {**TOUCHING, **LEE, "resolve": 1},
        1.56: {
            "chest": (-20, -24, 0),
            "head": (-40, -6, 0),
            "face": (0, 1, 0, 0),
            "gasp": 0.7,
            "resolve": 0,
            "wind": (0, 2.4, -7),
            "weight": STANDING["weight"],
            "billow": 6,
        },
        1.9: {"hips": TOUCHING["hips"], "pelvis": TOUCHING["pelvis"], "face": (0, 1, 0, 0)},
        2.45: {
            "hips": (0.02, 0.4, -0.06),
            "pelvis": (46, -8, 0),
            "chest": (10, -20, 0),
            "head": (-14, 0, 0),
            "palmR": (-0.1, 0.5, 0.26),
            "face": (1, 0, 0.6, 0),
            "gasp": 0,
            "billow": 0,
            "wind": (0.6, 0, -2),
        },
        2.7: {"head": (-12, 0, 0), "chest": (10, -20, 0)},
        3.15: {**TOUCHING, "head": (-48, -30, 0), "face": (0, 1, 0, 0.4), "gasp": 0.6},
        3.4: {"palmL": TOUCHING["palmL"], "aimL": ON_STONE},
        4.05: {
            **SPENT,
            "pelvis": (-4, -10, 0),
            "chest": (-18, -18, 0),
            "head": (-18, -20, 0),
            "palmL": (0.42, 0.72, 0),
            "aimL": (0.6, 0.2, 1, 0, 1, 0),
            "face": (1, 0, 0, 1),
            "wind": (1, 1, -4),
        },
        4.9: {**SPENT, "downcast": 0, "gasp": 0},
    }
    return _in_the_gale(start, 8, keys)


TAKES: Takes = {"Trudge": trudge, "Collapse": collapse, "Huddle": huddle, "Entreat": entreat}
