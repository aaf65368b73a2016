"""What she does in `desert.toml`."""

from ..gaits import run
from ..motion import STANDING, Keys, Pose, Take, Takes, keyed


def clamber() -> Take:
    """She lands on a dune, slides back on one hand, and wades up it. The scene adds the slope."""
    start: Pose = {
        **STANDING,
        "hips": (0, 1.3, -0.5),
        "pelvis": (18, 0, 0),
        "chest": (4, 14, 0),
        "head": (-20, -12, 0),
        "footL": (0.09, 0.5, 0.1, -10, 5),
        "footR": (-0.09, 0.85, -1.1, 70, -5),
        "armL": (-50, 30, 25, 0),
        "armR": (115, 12, 12, 10),
        "aimL": (0, -0.1, 1, 0, -1, 0),
        "palmL": (0.2, 0.06, 0.62),
        "face": (0, 0.5, 0.4, 0),
        "wind": (0.3, 1.2, -3),
    }
    keys: Keys = {
        0.2: {
            "hips": (0, 0.8, -0.05),
            "footL": (0.09, 0, 0.3, 0, 5),
            "footR": (-0.09, 0.2, -0.5, 55, -5),
            "armR": (95, 35, 25, 0),
            "pinL": 0,
        },
        0.36: {
            "hips": (0, 0.42, 0.1),
            "pelvis": (58, 0, 0),
            "chest": (26, -8, 0),
            "head": (-42, 0, 0),
            "footL": (0.09, -0.03, 0.3, 0, 5),
            "footR": (-0.09, -0.02, -0.3, 45, -5),
            "armL": (70, 20, 20, 0),
            "armR": (0, 50, 40, 0),
            "palmL": (0.2, 0.06, 0.62),
            "pinL": 1,
            "face": (0.8, 0, 1, 0),
            "wind": (0.3, 0.2, -2.4),
        },
        0.65: {"head": (-35, -25, 0), "armR": (-35, 55, 25, 0), "face": (-0.1, 0.8, 0.8, 0)},
        0.95: {
            "hips": (0, 0.42, -0.42),
            "pelvis": (66, -6, 0),
            "chest": (14, -10, 0),
            "footL": (0.09, -0.04, -0.25, 20, 5),
            "footR": (-0.09, -0.04, -1.12, 55, -5),
            "palmL": (0.2, 0.05, 0.28),
            "armR": (130, 30, 20, 0),
            "pinL": 1,
        },
        1.15: {
            "hips": (0, 0.46, -0.36),
            "head": (-68, 0, 0),
            "footR": (-0.09, -0.04, -1.12, 60, -5),
            "armR": (140, 14, 12, 0),
            "face": (0.15, 0, 0.9, 0),
            "pinL": 1,
        },
    }
    strides: dict[float, Pose] = {}
    for index, (side, other) in enumerate([("R", "L"), ("L", "R"), ("R", "L")]):
        lands, z = 1.55 + 0.47 * index, 0.45 + 0.7 * index
        x = 0.09 if side == "L" else -0.09
        strides[lands - 0.2] = {
            f"foot{side}": (x, 0.22, z - 0.6, 50, 0),
            f"foot{other}": (-x, -0.035, z - 0.78, 15, 0),
            "hips": (0, 0.68, z - 0.62),
        }
        strides[lands] = {
            f"foot{side}": (x, -0.025, z, 0, 0),
            f"foot{other}": (-x, -0.03, z - 0.92, 50, 0),
            f"arm{side}": (-40, 20, 50, 0),
            f"arm{other}": (120, 14, 35, 10),
            "hips": (0, 0.62, z - 0.26),
            "pelvis": (52, 90 * x, 0),
            "chest": (10, 150 * x, 0),
            "head": (-62, -200 * x, 0),
            "pinL": 0,
        }
    return keyed(start, 5, {**keys, **strides})


def knock() -> Take:
    """The pearl slips through a door. She slumps, sees the sign, and lays her palm on it."""
    start: Pose = {
        **STANDING,
        "hips": (0, 0.84, -0.75),
        "pelvis": (22, 0, 0),
        "chest": (6, 16, 0),
        "head": (-28, -14, 0),
        "footL": (0.1, 0.1, -0.3, -10, 8),
        "footR": (-0.08, 0, -1, 40, -8),
        "armL": (-40, 25, 40, 0),
        "armR": (115, 12, 12, 10),
        "palmR": (-0.2, 1.3, 0.36),
        "aimR": (0.05, 1, 0.04, 0, 0, 1),
        "face": (0, 0.5, 0.5, 0),
        "wind": (0.9, 0.1, -1.8),
    }
    keys: Keys = {
        0.2: {"footL": (0.1, 0, 0.1, 0, 10), "footR": (-0.08, 0.12, -0.7, 45, -8)},
        0.38: {
            "hips": (0, 0.86, 0),
            "pelvis": (8, 0, 0),
            "head": (-16, -14, 0),
            "footR": (-0.08, 0, -0.25, 10, -14),
            "armR": (105, 14, 45, 10),
            "fingersR": (0.9, 0, 0),
        },
        0.65: {
            "hips": (0, 0.87, -0.14),
            "pelvis": (0, -10, 0),
            "chest": (6, -12, 0),
            "head": (2, -16, -4),
            "armL": (0, 14, 25, 0),
            "armR": (20, 16, 110, 15),
            "pinR": 0,
            "face": (0.2, 0, 1, 0),
        },
        0.95: {"pinR": 1, "palmR": (-0.24, 1.3, 0.34), "fingersR": (0.2, 0.4, 0)},
        1.15: {
            "hips": (0, 0.87, 0.03),
            "pelvis": (7, -6, 0),
            "chest": (6, 4, 0),
            "head": (0, -16, 0),
            "palmR": (-0.25, 1.3, 0.56),
            "armR": (70, 18, 40, 10),
            "fingersR": (-0.04, 0.6, 0),
            "face": (0.5, 0, 0.6, 0),
            "wind": (0.9, 0.1, -1.8),
        },
        1.6: {
            "hips": (0, 0.87, -0.02),
            "pelvis": (-2, -8, 0),
            "chest": (-12, -2, 0),
            "head": (-26, -8, -4),
            "armL": (-35, 35, 20, 0),
            "face": (-0.1, 1, 0, 0),
            "downcast": -0.5,
            "wind": (0.8, 1.2, -4.5),
        },
        2.3: {"head": (-36, -6, -4), "face": (0, 0.3, 0, 0.9)},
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


TAKES: Takes = {"Hurry": hurry, "Clamber": clamber, "Knock": knock, "Shove": shove}
