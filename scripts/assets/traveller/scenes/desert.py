"""What she does in `desert.toml`."""

from ..gaits import run, walk
from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

FALLING: Pose = {
    "hips": (0, 1.25, -0.5),
    "pelvis": (24, 0, 0),
    "chest": (-10, 14, 0),
    "head": (-6, -12, 0),
    "legL": (84, 4, 30, 20),
    "legR": (-14, 4, 70, 55),
    "plantL": 0,
    "plantR": 0,
    "armL": (-60, 36, 25, 0),
    "armR": (125, 16, 16, 10),
    "face": (0, 0.9, 0.4, 0),
    "hat": 14,
    "wind": (0.3, 1.6, -3.6),
}
"""Her pose at the cut from the sea."""


def clamber() -> Take:
    """She lands deep in a dune, slides back, and wades up it. The scene adds the slope."""
    start: Pose = {
        **STANDING,
        **FALLING,
        "footL": (0.09, 0.3, 0.2, -10, 5),
        "footR": (-0.09, 0.6, -0.9, 70, -5),
        "aimR": (0, -0.1, 1, 0, -1, 0),
        "palmR": (-0.24, 0.03, 0.62),
    }
    keys: Keys = {
        0.16: {
            "hips": (0, 0.78, -0.1),
            "footL": (0.09, 0, 0.3, 0, 5),
            "footR": (-0.09, 0.15, -0.5, 55, -5),
            "plantL": 1,
            "plantR": 1,
            "armR": (95, 35, 25, 0),
            "pinR": 0,
        },
        0.32: {
            "hips": (0, 0.38, 0.08),
            "pelvis": (58, 0, 0),
            "chest": (26, 8, 0),
            "head": (-42, -20, 0),
            "footL": (0.09, -0.09, 0.3, 0, 5),
            "footR": (-0.09, -0.07, -0.4, 45, -5),
            "armL": (-30, 50, 30, 0),
            "armR": (70, 20, 20, 0),
            "palmR": (-0.24, 0.03, 0.62),
            "pinR": 1,
            "wince": 1,
            "wind": (0.3, 0.2, -2.4),
        },
        0.62: {"head": (-35, -40, 0), "wince": 0, "gasp": 0.8, "face": (0, 0.8, 0.8, 0)},
        1.0: {
            "hips": (0, 0.33, -0.66),
            "pelvis": (72, -6, 0),
            "chest": (4, -10, 0),
            "footL": (0.09, -0.09, -0.55, 20, 5),
            "footR": (-0.09, -0.08, -1.42, 55, -5),
            "palmR": (-0.24, 0.02, 0.08),
            "armL": (150, 20, 14, 0),
            "head": (-58, -10, 0),
            "gasp": 0.6,
        },
        1.22: {
            "hips": (0, 0.4, -0.6),
            "head": (-68, 0, 0),
            "footL": (0.09, -0.09, -0.55, 20, 5),
            "footR": (-0.09, -0.08, -1.42, 60, -5),
            "face": (0.15, 0, 0, 0),
            "gasp": 0,
            "resolve": 1,
            "pinR": 1,
        },
    }
    strides: dict[float, Pose] = {}
    for index, (side, other) in enumerate([("R", "L"), ("L", "R"), ("R", "L")]):
        lands, z = 1.7 + 0.55 * index, 0.1 + 0.62 * index
        x = 0.09 if side == "L" else -0.09
        strides[lands - 0.22] = {
            f"foot{side}": (x, 0.18, z - 0.55, 50, 0),
            f"foot{other}": (-x, -0.09, z - 0.68, 15, 0),
            "hips": (0, 0.62, z - 0.56),
        }
        strides[lands] = {
            f"foot{side}": (x, -0.08, z, 0, 0),
            f"foot{other}": (-x, -0.08, z - 0.86, 50, 0),
            f"arm{side}": (-20, 24, 50, 0),
            f"arm{other}": (85, 14, 60, 10),
            f"fingers{other}": (0.9, 0, 0),
            "hips": (0, 0.55, z - 0.26),
            "pelvis": (50, 90 * x, 0),
            "chest": (16, 150 * x, 0),
            "head": (-56, -200 * x, 0),
            "pinR": 0,
        }
    return keyed(start, 5, {**keys, **strides})


def plod() -> Take:
    """A tired walk, bent into the slope and a crosswind."""
    take = walk()
    take.add("hips", 0, -0.09, -0.04)
    take.add("pelvis", 28, 0, 0)
    take.add("chest", 14, 0, 0)
    take.add("head", -26, 0, 0)
    for side in "LR":
        take.add(f"arm{side}", 36, 4, 10, 0)
        take.add(f"foot{side}", 0, -0.03, 0, 0, 0)
    take.put("wind", 2.6, -0.3, -2)
    return take


def pant() -> Take:
    """Hands on knees, she gets her breath. Then she sees how far up the stone goes."""
    start: Pose = {
        **STANDING,
        "hips": (0, 0.76, -0.14),
        "pelvis": (36, 0, 0),
        "chest": (16, 0, 4),
        "head": (-34, -8, 4),
        "footL": (0.15, -0.05, 0.16, 0, 12),
        "footR": (-0.15, -0.05, -0.05, 0, -14),
        "armL": (40, 20, 40, 20),
        "armR": (36, 22, 44, 20),
        "face": (0.75, 0, 1, 0),
        "gasp": 0.6,
        "hat": 18,
        "wind": (-0.4, 0.3, -3),
    }
    keys: Keys = {
        0.16: {"chest": (8, 0, 4), "gasp": 0.25},
        0.34: {"chest": (17, 0, 4), "head": (-36, -8, 4), "gasp": 0.6, "face": (0.6, 0, 1, 0)},
        0.5: {"pelvis": (34, 0, 0), "face": (0, 0.5, 0.4, 0), "downcast": -0.8, "gasp": 0.1},
        0.95: {
            "hips": (0, 0.8, -0.06),
            "pelvis": (18, 0, 0),
            "chest": (-8, -4, 0),
            "head": (-40, -10, -4),
            "armL": (10, 22, 30, 10),
            "armR": (0, 26, 36, 10),
            "face": (-0.1, 1, 0.2, 0),
            "gasp": 0.6,
            "hat": 24,
        },
        1.25: {"chest": (-13, -4, 0), "head": (-44, -10, -5)},
    }
    take = keyed(start, 2, keys)
    take.flutter = 1.6
    return take


def knock() -> Take:
    """Side on to a door on her left, she grabs for the pearl, misses, and sags against the sign.

    It lights under her palm at 1.875 s.
    """
    start: Pose = {
        **STANDING,
        "hips": (0.02, 0.84, -0.16),
        "pelvis": (12, 14, 0),
        "chest": (2, 0, 0),
        "head": (-26, 8, 0),
        "footL": (0.14, 0, 0.22, 0, 24),
        "footR": (-0.1, 0, -0.34, 14, -8),
        "armL": (70, 30, 60, 0),
        "armR": (-10, 20, 50, 10),
        "palmL": (0.24, 1.4, 0.3),
        "aimL": (0.1, 1, 0.5, 1, 0, 0),
        "pinL": 1,
        "fingersL": (0.1, 0.9, 0),
        "face": (0, 0.7, 0.3, 0),
        "downcast": -0.4,
        "glance": 0.6,
        "hat": 21,
        "wind": (-0.5, -0.2, -1.6),
    }
    keys: Keys = {
        0.32: {"palmL": (0.28, 1.5, 0.34), "fingersL": (0.2, 0.9, 0), "gasp": 0.4},
        0.62: {
            "hips": (0.08, 0.89, 0.06),
            "chest": (0, -8, -8),
            "head": (-30, 14, 0),
            "palmL": (0.38, 1.68, 0.52),
            "fingersL": (0.9, 0, 0),
            "armR": (-36, 28, 30, 10),
            "gasp": 0.7,
            "wince": 0,
            "downcast": -0.5,
        },
        0.9: {"face": (0, 0, 1, 0), "gasp": 0, "wince": 0.7, "fingersL": (0.9, 0, 0)},
        1.25: {
            "hips": (0.05, 0.8, -0.04),
            "pelvis": (14, 10, 0),
            "chest": (12, 0, -4),
            "head": (-8, -8, -8),
            "palmL": (0.4, 1.4, 0.46),
            "armR": (16, 12, 20, 10),
            "face": (0.8, 0, 1, 0),
            "wince": 0,
            "downcast": 0.5,
        },
        1.55: {"palmL": (0.415, 1.28, 0.48), "fingersL": (-0.04, 0.8, 0)},
        1.8: {
            "hips": (0.08, 0.8, 0),
            "chest": (12, 0, -6),
            "head": (-10, -6, -8),
            "armR": (16, 12, 20, 10),
            "face": (0.9, 0, 0.8, 0),
            "gasp": 0,
            "wind": (-0.5, -0.2, -1.6),
        },
        2.02: {
            "hips": (0.02, 0.84, -0.06),
            "pelvis": (6, 10, 0),
            "chest": (-6, 0, 0),
            "head": (-6, -14, 2),
            "armR": (-24, 34, 30, 10),
            "face": (-0.15, 1, 0, 0),
            "gasp": 0.8,
            "downcast": 0.3,
            "wind": (-1.5, 1.2, -5),
        },
        2.2: {"head": (-8, -14, 2), "downcast": 0.2},
        2.55: {"head": (-30, -16, 0), "face": (0, 0.5, 0, 0.9), "gasp": 0.3, "downcast": -0.7},
    }
    take = keyed(start, 5, keys)
    take.flutter = 1.6
    return take


def shove() -> Take:
    """She throws her weight on two leaves, and they give."""
    start: Pose = {
        **STANDING,
        "hips": (0, 0.84, -0.12),
        "pelvis": (8, 0, 0),
        "chest": (0, 0, 0),
        "footL": (0.16, 0, 0.1, 0, 10),
        "footR": (-0.18, 0, -0.5, 25, -14),
        "armL": (80, 45, 70, 0),
        "armR": (80, 45, 70, 0),
        "wind": (3, -0.3, -1.5),
    }
    wide = (85, 70, 10, 0)
    keys: Keys = {
        0.3: {"hips": (0, 0.74, 0.02), "pelvis": (26, 0, 0), "head": (6, 0, 0)},
        0.7: {"hips": (0, 0.8, 0.1), "head": (-30, 0, 0), "armL": wide, "armR": wide},
    }
    return keyed(start, 2, keys)


def hurry() -> Take:
    """A run in a crosswind, so that from behind her scarf stands clear of her hat."""
    take = run()
    take.put("wind", 3.6, -0.5, -2)
    return take


TAKES: Takes = {
    "Hurry": hurry,
    "Clamber": clamber,
    "Plod": plod,
    "Pant": pant,
    "Knock": knock,
    "Shove": shove,
}
