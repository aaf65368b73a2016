"""What she does in `desert.toml`."""

from ..gaits import run, walk
from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, keyed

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
    """She lands deep in a dune, gathers herself, and wades up it. The scene adds the slope."""
    start: Pose = {
        **STANDING,
        **FALLING,
        "footL": (0.09, 0.3, 0.2, -10, 5),
        "footR": (-0.09, 0.6, -0.9, 70, -5),
    }
    keys: Keys = {
        0.16: {
            "hips": (0, 0.78, -0.1),
            "footL": (0.09, 0, 0.3, 0, 5),
            "footR": (-0.09, 0.15, -0.5, 55, -5),
            "plantL": 1,
            "plantR": 1,
            "armR": (95, 35, 25, 0),
        },
        0.36: {
            "hips": (0, 0.5, -0.08),
            "pelvis": (40, 0, 0),
            "chest": (16, 8, 0),
            "head": (-30, -8, 0),
            "footL": (0.09, -0.11, 0.1, 0, 5),
            "footR": (-0.09, -0.08, -0.5, 40, -5),
            "armL": (-30, 40, 30, 0),
            "armR": (70, 24, 24, 0),
            "face": (0.3, 0, 0.5, 0),
            "wind": (0.3, -0.2, -2),
        },
        0.6: {"footR": (-0.09, -0.1, -0.62, 40, -5)},
    }
    strides: dict[float, Pose] = {}
    for index, (side, other) in enumerate([("R", "L"), ("L", "R"), ("R", "L"), ("L", "R")]):
        lands, z = 1.0 + BEAT * index, 0.4 + 0.5 * index
        x = 0.09 if side == "L" else -0.09
        strides[lands - 0.22] = {
            f"foot{side}": (x, 0.03, z - 0.4, 36, 0),
            f"foot{other}": (-x, -0.15, z - 0.6, 5, 0),
            "hips": (0, 0.73, z - 0.56),
        }
        # Each boot sinks as it takes her weight, and the one behind slips back.
        strides[lands] = {
            f"foot{side}": (x, -0.09, z, 0, 0),
            f"foot{other}": (-x, -0.15, z - 0.7, 26, 0),
            f"arm{side}": (10, 16, 70, 0),
            f"arm{other}": (50, 14, 70, 10),
            "hips": (0, 0.69, z - 0.28),
            "pelvis": (30, 90 * x, 0),
            "chest": (10, -120 * x, 0),
            "head": (-26, 0, 0),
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


def knock() -> Take:
    """Side on to a door on her left, she stumbles to it, sinks to her knees, and reaches up.

    Her palm meets the sign at 3.125 s.
    """
    start: Pose = {
        **STANDING,
        "hips": (0, 0.83, -1.3),
        "pelvis": (14, 0, 0),
        "chest": (14, 0, 0),
        "head": (-22, 0, 0),
        "footL": (0.09, 0, -1.05, 0, 4),
        "footR": (-0.09, 0, -1.55, 20, -4),
        "armL": (16, 10, 14, 0),
        "armR": (30, 12, 18, 0),
        "palmL": (0.37, 1.17, 0.64),
        "aimL": (0.12, 0.6, 0.8, 1, 0, 0),
        "face": (0.35, 0, 0.6, 0),
        "wind": (-0.3, -0.2, -2),
    }
    keys: Keys = {
        0.3: {"footR": (-0.09, 0.06, -1.1, 24, -4), "footL": (0.09, 0, -1.05, 0, 4)},
        0.6: {
            "hips": (0, 0.81, -0.84),
            "footR": (-0.09, 0, -0.6, 0, -4),
            "footL": (0.09, 0, -1.05, 22, 4),
            "armR": (8, 12, 12, 0),
        },
        0.95: {"footL": (0.09, 0.06, -0.7, 24, 4), "footR": (-0.09, 0, -0.6, 0, -4)},
        1.25: {
            "hips": (0, 0.8, -0.42),
            "pelvis": (16, 0, 0),
            "head": (-26, 0, 0),
            "footL": (0.09, 0, -0.42, 0, 4),
            "footR": (-0.09, 0, -0.6, 16, -4),
        },
        1.8: {
            "hips": (0, 0.45, -0.12),
            "pelvis": (14, 0, 0),
            "footL": (0.09, 0, -0.42, 66, 4),
            "footR": (-0.09, 0, -0.56, 66, -4),
        },
        2.15: {
            "hips": (0, 0.42, -0.16),
            "pelvis": (20, 0, 0),
            "chest": (24, 0, 0),
            "head": (6, 0, 0),
            "armL": (40, 10, 24, 0),
            "armR": (42, 12, 16, 0),
            "face": (0.8, 0, 0.6, 0),
            "pinL": 0,
        },
        3.05: {
            "hips": (0.05, 0.455, 0.03),
            "pelvis": (24, 0, 0),
            "chest": (6, -6, 0),
            "head": (-26, 6, 0),
            "armR": (24, 12, 12, 0),
            "fingersL": (0, 0.7, 0),
            "pinL": 1,
            "wind": (-0.3, -0.2, -2),
        },
        3.3: {"head": (-26, 6, 0), "face": (0.8, 0, 0.6, 0), "wind": (-0.5, 1, -5)},
        3.9: {"chest": (-4, -6, 0), "head": (-44, 6, 0), "face": (0, 0.4, 0, 0.3)},
    }
    take = keyed(start, 8, keys)
    take.flutter = 1.6
    return take


def shove() -> Take:
    """She throws her weight on two leaves, and they give."""
    start: Pose = {
        **STANDING,
        "hips": (0, 0.84, -0.12),
        "pelvis": (8, 0, 0),
        "chest": (0, 0, 0),
        "head": (-18, 0, 0),
        "footL": (0.16, 0, 0.1, 0, 10),
        "footR": (-0.18, 0, -0.5, 25, -14),
        "armL": (80, 45, 70, 0),
        "armR": (80, 45, 70, 0),
        "wind": (3, -0.3, -1.5),
    }
    wide = (85, 70, 10, 0)
    keys: Keys = {
        0.3: {"hips": (0, 0.74, 0.02), "pelvis": (16, 0, 0), "head": (-24, 0, 0)},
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
    "Knock": knock,
    "Shove": shove,
}
