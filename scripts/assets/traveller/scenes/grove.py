"""What she does in `grove.toml`, with the pearl in her right hand throughout."""

import numpy as np

from ...arrays import TAU, Array, mix, smoothstep
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, eased, held, keyed
from ..skeleton import SIDES
from .winter import CURLED, HUNCHED, SPENT, TOUCHING

SPEED = 5.5
"""In `sprint`, the scene moves her this far a second, times her scale."""
STEP = 2 * BEAT / 3
"""Seconds from one footfall to the next."""
FIRST_FALL = -0.41 * STEP
"""Of her left foot, which has just left the ground as the take begins."""
CONTACT = 0.3
"""The share of a step for which a foot bears her."""
LANDING = 0.3
"""How far ahead a foot comes down."""
SWING = {
    0.55: (0.38, -0.8, 110),
    0.8: (0.5, -0.74, 125),
    1.02: (0.52, -0.42, 115),
    1.25: (0.27, 0.2, 60),
    1.5: (0.32, 0.56, 22),
    1.76: (0.26, 0.72, -14),
}
"""A foot's height, lead and pitch in the air, by steps since it landed."""
CLUTCHING: Pose = {
    "armR": (22, 10, 112, 32),
    "wristR": (-70, 0),
    "fingersR": (0.1, 0.1, 0.5),
    "pinR": 0,
}
"""The pearl is held to her chest."""
SOARING: Pose = {
    **AIRBORNE,
    **CLUTCHING,
    "hips": (0, 0.95, 0.5),
    "pelvis": (48, 0, 0),
    "chest": (-20, -26, 0),
    "head": (-16, -10, 0),
    "footL": (0.07, 0.4, -0.24, 120, 0),
    "footR": (-0.06, 0.2, -0.3, 110, 0),
    "plantL": 1,
    "plantR": 1,
    "armL": (152, 20, 4, 0),
    "fingersL": (0.95, 0, 0),
    "face": (0, 0, 0, 1),
    "gasp": 0.8,
    "hat": 6,
    "wings": (-32, 2, 10),
    "wind": (0, -2.5, -9),
    "billow": -25,
}
"""At the end of a downstroke: one line from her toes to her left fist."""
GATHERED: Pose = {
    "hips": (0, 0.8, 0.5),
    "pelvis": (56, 0, 0),
    "chest": (-10, -26, 0),
    "head": (-38, -8, 0),
    "footL": (0.07, 0.32, 0.22, 95, 0),
    "footR": (-0.06, 0.15, -0.3, 110, 0),
    "armL": (86, 20, 80, 0),
    "wings": (24, 16, -8),
}
"""What changes as her wings rise: she sinks between them, and a knee comes up."""


def rejoice() -> Take:
    """She rises, tries her lame leg, stamps on it, laughs, and bolts."""
    left, stamped = (-0.08, 0, -0.4, 0, -12), (-0.32, 0, 0.36, 0, -10)
    keys: Keys = {
        0.05: {"pinL": 1, "pinR": 1},
        0.22: {
            "hips": (0, 0.45, -0.22),
            "head": (-16, -40, 0),
            "face": (0, 1, 0, 0.2),
            "footL": (0.08, 0.12, -0.22, 40, 0),
        },
        0.42: {
            **CLUTCHING,
            "hips": (-0.04, 0.54, -0.2),
            "pelvis": (40, -14, 0),
            "chest": (6, -10, 0),
            "footL": left,
            "footR": SPENT["footR"],
            "palmL": (0.05, 0.56, 0.12),
            "armL": (10, 14, 30, 10),
            "pinL": 1,
        },
        0.64: {
            "hips": (-0.08, 0.83, -0.38),
            "pelvis": (20, -25, 6),
            "chest": (14, -8, 0),
            "head": (4, -14, 0),
            "footR": (-0.3, 0.04, -0.1, 55, -30),
            "armL": (20, 44, 30, 0),
            "face": (0, 0.3, 0.7, 0),
            "downcast": 1,
            "pinL": 0,
        },
        0.92: {
            "hips": (-0.08, 0.87, -0.4),
            "pelvis": (-4, -22, 5),
            "chest": (22, -4, 0),
            "head": (10, -14, 6),
            "footR": (-0.26, 0.42, -0.16, 40, -20),
            "armL": (-46, 40, 20, 0),
            "face": (0, 1, 0, 0),
            "wind": (0.6, 0, -2.6),
        },
        1.1: {
            "hips": (-0.14, 0.9, -0.28),
            "chest": (-4, -4, 0),
            "footR": (-0.34, 0.56, 0, 10, -40),
            "armL": (30, 80, 60, 0),
        },
        1.23: {
            "hips": (-0.2, 0.66, 0),
            "pelvis": (24, -10, 0),
            "chest": (8, -14, 0),
            "head": (-12, -14, 6),
            "footL": left,
            "footR": stamped,
            "armL": (96, 24, 60, 0),
            "armR": (24, 14, 108, 20),
            "fingersL": (0.9, 0, 0),
            "face": (0, 0.6, 0, 1),
            "downcast": 0.6,
            "gasp": 0.6,
        },
        1.34: {"hips": (-0.22, 0.62, 0.02), "footL": left, "footR": stamped},
        1.58: {
            "hips": (-0.38, 1.2, -0.1),
            "pelvis": (0, -42, 0),
            "chest": (-22, -14, -6),
            "head": (-6, -8, 6),
            "footL": (-0.12, 0.66, -0.7, 120, -30),
            "footR": (-0.44, 0.34, -0.3, 75, -45),
            "armL": (150, 38, 12, 0),
            "armR": CLUTCHING["armR"],
            "fingersL": (0, 0.9, 0),
            "face": (1, 0, 0, 1),
            "downcast": 0,
            "gasp": 1,
            "wind": (1, 1.4, -4.4),
        },
        1.78: {"footR": (-0.56, 0, 0.02, 10, -15), "face": (1, 0, 0, 1)},
        1.9: {
            "hips": (-0.5, 0.62, -0.04),
            "pelvis": (44, -10, 0),
            "chest": (6, 0, 0),
            "head": (-42, -6, 0),
            "footL": (-0.4, 0, -0.46, 50, 0),
            "footR": (-0.56, 0, 0.02, 0, -5),
            "armL": (70, 14, 80, 10),
            "armR": (-24, 16, 96, 10),
            "fingersL": (0.7, 0.1, 0),
            "face": (0, 0, 0, 1),
            "gasp": 0.3,
        },
        2.02: {"footR": (-0.56, 0, 0.02, 8, 0), "footL": (-0.44, 0.26, -0.2, 80, 0)},
        2.18: {
            "hips": (-0.54, 0.78, 0.52),
            "pelvis": (40, 0, 0),
            "footL": (-0.48, 0.3, 0.68, 30, 0),
            "footR": (-0.56, 0, 0.02, 60, 0),
            "armL": (-56, 14, 70, 10),
            "armR": (62, 12, 90, 15),
            "wind": (0.3, 0.6, -7),
        },
        2.36: {"footL": (-0.48, 0, 1.22, 0, 0), "footR": (-0.6, 0.44, 0.36, 115, 0)},
        2.5: {
            "hips": (-0.56, 0.8, 1.66),
            "pelvis": (32, 0, 0),
            "head": (-32, 0, 0),
            "footL": (-0.48, 0, 1.22, 50, 0),
            "footR": (-0.62, 0.38, 1.7, 55, 0),
            "armL": (60, 14, 85, 10),
            "armR": (-24, 16, 96, 10),
        },
    }
    return keyed({**HUNCHED, **CURLED, **TOUCHING, **SPENT}, 4, keys)


def _tread(take: Take, side: str, steps: Array) -> None:
    """`steps` counts from this foot's landing. It stays where it lands, and kicks high behind."""
    phase = steps % 2
    borne = LANDING - SPEED * STEP * phase.clip(0, CONTACT)
    path = {
        0.0: (0, LANDING, -6),
        0.1: (0, LANDING, 0),
        CONTACT: (0, LANDING - SPEED * STEP * CONTACT, 58),
        **SWING,
        2.0: (0, LANDING, -6),
    }
    y, z, pitch = eased(phase, list(path), list(path.values())).T
    take.put(f"foot{side}", SIDES[side] * 0.06, y, np.where(phase < CONTACT, borne, z), pitch, 0)


def sprint() -> Take:
    """She runs flat out. Leaves settle on her back, and she finds that they are wings."""
    start: Pose = {
        **AIRBORNE,
        **CLUTCHING,
        "hips": (0, 0.84, 0.12),
        "pelvis": (42, 0, 0),
        "chest": (0, 0, 0),
        "head": (-31, -6, 0),
        "armL": (22, 14, 78, 10),
        "armR": (26, 18, 102, 4),
        "fingersL": (0.6, 0.1, 0),
        "plantL": 1,
        "plantR": 1,
        "face": (0, 0, 0, 1),
        "gasp": 0.3,
        "hat": 3,
        "wings": (-24, 58, 8),
        "wind": (-0.3, 1, -7.5),
        "weight": 0.5,
        "billow": -14,
    }
    keys: Keys = {
        1.6: {"billow": -14},
        2.0: {"wind": start["wind"], "billow": -25, "wings": start["wings"]},
        2.45: {name: start[name] for name in ("pelvis", "chest", "head", "face", "gasp", "armR")},
        2.55: {"glance": 0},
        2.8: {
            "pelvis": (30, 0, 0),
            "chest": (-8, -8, 2),
            "head": (-12, -46, 0),
            "face": (0, 0.6, 0, 0),
            "glance": -1,
            "gasp": 0.1,
            "wings": (-4, 42, 8),
            "wind": (0.4, -0.6, -9),
            "billow": -25,
        },
        3.1: {
            "pelvis": (28, 0, 0),
            "chest": (-10, -14, 4),
            "head": (-14, -58, 4),
            "armR": CLUTCHING["armR"],
            "face": (-0.1, 1, 0, 0),
            "downcast": -0.4,
            "gasp": 0.8,
        },
        3.42: {"wings": (14, 8, 2), "head": (-18, -54, 8), "gasp": 1, "glance": -1},
        3.55: {"face": (-0.1, 1, 0, 0), "chest": (-12, -14, 4)},
        3.75: {
            "head": (-14, -20, 0),
            "face": (0, 0.6, 0, 1),
            "wings": (22, 16, -4),
            "glance": 0,
            "downcast": 0,
        },
        4.04: {"head": (-22, -8, -6), "face": (1, 0, 0, 1), "gasp": 1, "wings": (8, 8, 8)},
        4.375: {
            "pelvis": (30, 0, 0),
            "chest": (0, -4, 0),
            "head": (-30, -4, 0),
            "face": (0, 0, 0, 1),
            "gasp": 0.3,
            "wings": (30, 20, -6),
        },
    }
    take = keyed(start, 7, keys)
    take.flutter, take.grounded = 2.4, False
    steps = (take.times - FIRST_FALL) / STEP
    _tread(take, "L", steps)
    _tread(take, "R", steps + 1)
    # Her arms and her bounce grow quiet as she looks round.
    drive = smoothstep(3.1, 2.5, take.times)
    left_ahead = -np.cos(np.pi * (steps - 0.56))
    aloft = np.cos(TAU * (steps - 0.63))
    take.add("hips", 0, mix(0.035, 0.075, drive) * aloft, 0)
    take.add("pelvis", -2 * aloft, -10 * left_ahead, 0)
    take.add("chest", -3 * aloft, mix(12, 22, drive) * left_ahead, 0)
    take.add("head", 4 * aloft, -mix(2, 12, drive) * left_ahead, drive * (4 - 8 * left_ahead))
    take.add("armL", -mix(40, 76, drive) * left_ahead, 0, -14 * left_ahead, 0)
    take.add("armR", mix(4, 56, drive) * left_ahead, 0, -18 * drive * left_ahead, 0)
    take.add("wings", -3 * aloft, 0, 4 * aloft)
    return take


def take_off() -> Take:
    """She lands on a rock and sinks under raised wings. One beat throws her into the air."""
    left, right = (0.15, 0, 0.06, 0, 10), (-0.15, 0, -0.08, 0, -10)
    start: Pose = {
        **SOARING,
        "hips": (0, 0.92, -0.9),
        "pelvis": (26, 0, 0),
        "chest": (8, -20, 0),
        "head": (-28, 0, 0),
        "footL": (0.13, 0.26, -0.34, -15, 10),
        "footR": (-0.13, 0.36, -1.62, 115, -10),
        "armL": (50, 40, 40, 0),
        "gasp": 0.3,
        "wings": (10, 14, -8),
        "wind": (0, 0.5, -7),
    }
    keys: Keys = {
        0.12: {"footL": left, "hips": (0, 0.74, -0.36), "footR": (-0.14, 0.26, -0.6, 70, -10)},
        0.22: {"footR": right},
        0.29: {
            "hips": (0, 0.35, -0.14),
            "pelvis": (50, 0, 0),
            "chest": (6, -24, 0),
            "head": (-50, 4, 0),
            "armL": (-50, 30, 20, 0),
            "face": (0, 0, 0, 0.5),
            "resolve": 1,
            "gasp": 0,
            "wings": (30, 24, -6),
        },
        0.43: {"hips": (0, 0.34, -0.08), "pelvis": (54, 0, 0), "wings": (36, 28, -8)},
        0.48: {"footL": left, "footR": right, "armL": (-30, 30, 30, 0), "resolve": 1},
        0.625: {
            "hips": (0, 0.9, 0.58),
            "pelvis": (42, 0, 0),
            "chest": (-18, -26, 0),
            "head": (-26, 0, 0),
            "footL": (0.11, 0.26, -0.06, 100, 10),
            "footR": (-0.13, 0.03, -0.14, 85, -10),
            "armL": (150, 26, 12, 0),
            "wings": (-14, 6, 14),
            "wind": (0, -3, -6),
        },
        0.74: {"wings": SOARING["wings"], "resolve": 0},
        0.92: {**SOARING, "pelvis": (42, 0, 0), "wings": (-30, 2, 0)},
        1.25: {**SOARING, **GATHERED},
    }
    take = keyed(start, 2, keys)
    take.flutter, take.grounded = 2.4, False
    return take


def take_wing() -> Take:
    """She climbs, with three wingbeats to a bar."""
    take = held(SOARING, 4)
    take.flutter, take.grounded = 2.4, False
    period = 4 * BEAT / 3
    raised = (0.5 + 0.5 * take.wave(period))[:, None]
    for name, top in GATHERED.items():
        take.controls[name] = mix(take.controls[name], np.asarray(top), raised)
    take.add("wings", 0, 0, 12 * take.wave(period, period / 4))
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeOff": take_off, "TakeWing": take_wing}
