"""What she does in `deep.toml`."""

from ...arrays import smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, keyed

ARROW: Pose = {"armL": (168, 6, 6, 0), "armR": (165, 6, 6, 0)}
SWEPT: Pose = {"armL": (70, 70, 30, 0), "armR": (70, 70, 30, 0)}
REACHING: Pose = {"armL": (-20, 38, 20, 0), "armR": (158, 14, 6, 0)}
LIMP: Pose = {
    "pelvis": (-30, -14, 4),
    "chest": (-20, -8, 4),
    "head": (-14, -10, 6),
    "legL": (24, 6, 75, 55),
    "legR": (4, 4, 16, 58),
    "armL": (112, 36, 34, 0),
    "armR": (30, 78, 30, -10),
    "wristL": (30, 35),
    "wristR": (30, 35),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0.2, 0.7, 0),
    "wind": (0.1, 1.7, -0.5),
    "weight": -0.1,
    "billow": 14,
}


def founder() -> Take:
    """She plunges, swims after the pearl, loses her breath and goes limp. Her hips stay at 0."""
    start: Pose = {
        **AIRBORNE,
        **ARROW,
        "hips": (0, 0, 0),
        "pelvis": (160, 0, 0),
        "chest": (-6, 0, 0),
        "head": (-24, 0, 0),
        "legL": (0, 0, 18, 62),
        "legR": (-4, 0, 4, 62),
        "fingersL": (0, 0, 0),
        "fingersR": (0, 0.2, 0),
        "face": (0.8, 0, 0.5, 0),
        "wind": (0.2, 4.6, -1.8),
        "weight": 0,
        "billow": -7,
    }
    keys: Keys = {
        1.55: {**ARROW, "pelvis": (156, 0, 0), "face": (0.8, 0, 0.5, 0), "wind": start["wind"]},
        2.0: {**SWEPT, "chest": (-20, 0, 0), "head": (-42, 0, 0), "face": (0, 0.6, 0.3, 0)},
        2.45: {"pelvis": (122, 0, 0), "armL": (5, 30, 20, 0), "armR": (5, 30, 20, 0), "billow": 6},
        2.8: {"armL": (60, 20, 110, 10), "armR": (60, 20, 110, 10), "wind": (0.5, 1.2, -1.8)},
        3.2: {**ARROW, "pelvis": (104, 0, 0), "head": (-30, 0, 0), "billow": -3},
        3.75: {**SWEPT, "billow": 12, "fingersR": (0.05, 0.6, 0)},
        4.2: {"armR": (50, 25, 105, 10), "chest": (-10, -10, 0)},
        4.7: {**REACHING, "pelvis": (110, 0, 0), "chest": (-14, 10, 0), "billow": 2},
        5.1: {"armR": (70, 25, 100, 10), "head": (-44, 0, 0), "face": (0, 0.3, 0.7, 0)},
        5.55: {**REACHING, "pelvis": (116, 0, 0), "fingersR": (0, 0.7, 0), "billow": 0},
        5.75: {
            "fingersR": (0.9, 0, 0),
            "chest": (-14, 10, 0),
            "head": (-40, 0, 0),
            "legL": start["legL"],
            "legR": start["legR"],
            "face": (-0.1, 1, 1, 0),
        },
        6.25: {
            "pelvis": (26, -20, 0),
            "chest": (24, -8, 0),
            "head": (-22, -10, 0),
            "legL": (78, 6, 110, 45),
            "legR": (48, 6, 85, 50),
            "armL": (50, 14, 128, 35),
            "armR": (42, 16, 132, 35),
            "fingersR": (0.3, 0.4, 0),
            "face": (0.3, 1, 1, 0),
            "wind": (0.2, 1.2, -0.9),
            "billow": 8,
        },
        7.1: LIMP,
    }
    take = keyed(start, 12, keys)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(1.4, 2, take.times) * smoothstep(6.2, 5.6, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 18 * take.wave(1.5 * BEAT, delay)
        knee = 20 + 22 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """She settles limp on her side. Her hand sinks onto the sign at 2.5 s, and she wakes."""
    start: Pose = {
        **AIRBORNE,
        **LIMP,
        "hips": (0, 0.17, 0),
        "pelvis": (-24, 0, 62),
        "chest": (-16, 0, 12),
        "head": (-12, 0, 14),
        "armL": (30, 100, 30, 0),
        "armR": (110, 10, 30, 0),
        "legL": (34, 6, 60, 55),
        "legR": (8, 2, 30, 58),
        "palmL": (-0.42, 0.04, 0.42),
        "aimL": (-0.3, -0.05, 1, 0, -1, 0),
        "palmR": (-0.62, 0.04, 0.12),
        "aimR": (-0.8, 0, 0.6, 0, -1, 0),
    }
    lying: Pose = {
        "hips": (0, 0.16, 0),
        "pelvis": (0, 0, 86),
        "chest": (12, -10, -4),
        "head": (8, 0, -14),
        "legL": (52, -8, 72, 50),
        "legR": (20, 0, 36, 55),
        "armR": (125, 0, 30, 0),
    }
    propped: Pose = {
        "hips": (0, 0.17, 0),
        "pelvis": (6, 0, 56),
        "chest": (0, 0, -28),
        "head": (-28, 15, -18),
        "legL": (40, 26, 70, 50),
        "legR": (20, -36, 40, 55),
        "pinR": 1,
    }
    keys: Keys = {
        1.05: {"pelvis": (-14, 0, 72), "chest": (-12, 0, 4), "wind": (1, 1.6, -0.4)},
        1.35: {**lying, "legL": (36, 10, 55, 55), "armL": (35, 95, 25, 0), "billow": 0},
        1.75: {**lying, "armL": (60, 60, 35, 0), "wind": (2.2, 0.7, -0.4), "pinL": 0},
        2.5: {**lying, "pinL": 1, "face": LIMP["face"], "fingersL": (0.1, 0.5, 0)},
        2.75: {**lying, "pinR": 0, "face": (-0.1, 1, 0, 0), "wind": (2.4, 2, -0.6), "pinL": 1},
        3.5: {**propped, "head": (-14, -10, -18), "pinL": 1, "armL": (60, 30, 35, 0)},
        4.1: {**propped, "pinL": 0, "face": (0, 0.4, 0, 1), "wind": (3.6, 1.2, -1.2)},
        4.7: {**propped, "armL": (40, 115, 14, 0), "head": (-34, 25, -18)},
    }
    take = keyed(start, 8, keys)
    take.flutter, take.grounded = 1.2, False
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued}
