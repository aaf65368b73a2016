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
    "hips": (0, 1, 0.5),
    "pelvis": (50, 0, 0),
    "chest": (-16, -10, 0),
    "head": (-2, -30, 0),
    "legL": (-4, 4, 44, 66),
    "legR": (-8, 1, 4, 70),
    "armL": (-24, 30, 12, 0),
    "armR": (-10, 17, 88, 25),
    "face": (0, 0, 0, 1),
    "gasp": 1,
    "glance": 0.7,
    "downcast": -0.5,
    "hat": 6,
    "wings": (-32, -10, 2),
    "wind": (0, -4, -9),
    "billow": -25,
}
"""At the end of a downstroke: one line from her toes to her hat."""
GATHERED: Pose = {
    "hips": (0, 0.86, 0.5),
    "pelvis": (64, 0, 0),
    "chest": (-10, -10, 0),
    "head": (-16, -30, 0),
    "legL": (18, 4, 80, 60),
    "legR": (4, 1, 26, 66),
    "armL": (-14, 22, 24, 0),
    "wings": (20, 36, -6),
}
"""What changes as her wings rise: she sinks between them, and levels."""
WINGBEAT = 1.5 * BEAT


def rejoice() -> Take:
    """She rises and steps back, tries her lame leg, finds that it bears her, and bolts."""
    left, tried = (-0.16, 0, -0.82, 0, -20), (-0.46, 0, -0.42, 0, -20)
    keys: Keys = {
        0.05: {"pinL": 1, "pinR": 1},
        0.3: {
            **CLUTCHING,
            "hips": (-0.06, 0.56, -0.5),
            "pelvis": (34, -10, 0),
            "chest": (4, -10, 0),
            "head": (-14, -20, 0),
            "footL": left,
            "footR": SPENT["footR"],
            "armL": (10, 24, 30, 10),
            "face": (0, 0.6, 0.3, 0),
            "pinL": 0,
        },
        0.62: {
            "hips": (-0.16, 0.85, -0.82),
            "pelvis": (8, -30, 5),
            "chest": (14, -6, 0),
            "head": (12, -14, 0),
            "footR": (-0.42, 0.2, -0.48, 45, -25),
            "armL": (-20, 44, 24, 0),
            "face": (0, 0.3, 1, 0),
            "downcast": 1,
            "wind": (0.6, 0, -2),
        },
        0.94: {
            "hips": (-0.2, 0.82, -0.78),
            "chest": (18, -6, 0),
            "footR": (-0.46, 0, -0.42, 42, -20),
            "armL": (-36, 52, 16, 0),
            "face": (0, 0.3, 1, 0),
        },
        1.12: {"footR": tried},
        1.25: {
            "hips": (-0.37, 0.78, -0.54),
            "pelvis": (12, -30, -4),
            "chest": (8, -10, 0),
            "head": (6, -18, 0),
            "footL": left,
            "face": (-0.1, 1, 0, 0),
            "downcast": 1,
            "gasp": 0.6,
        },
        1.52: {
            "hips": (-0.42, 0.88, -0.48),
            "pelvis": (2, -28, -3),
            "chest": (-14, -10, -3),
            "head": (-2, -22, 6),
            "footL": (*left[:3], 40, -20),
            "armL": (20, 62, 40, 0),
            "face": (1, 0, 0, 1),
            "downcast": 0,
            "gasp": 1,
            "wind": (0.8, 0.4, -3.4),
        },
        1.66: {
            "hips": (-0.42, 0.88, -0.48),
            "pelvis": (4, -26, -3),
            "chest": (-14, -10, -3),
            "face": (1, 0, 0, 1),
        },
        1.9: {
            "hips": (-0.42, 0.68, -0.52),
            "pelvis": (40, -10, 0),
            "chest": (4, 0, 0),
            "head": (-38, -10, 0),
            "footL": (*left[:3], 50, -10),
            "footR": tried,
            "armL": (60, 14, 80, 10),
            "armR": (-24, 16, 96, 10),
            "fingersL": (0.7, 0.1, 0),
            "face": (0, 0, 0, 1),
            "gasp": 0.3,
        },
        2.2: {
            "hips": (-0.5, 0.78, 0.04),
            "pelvis": (42, 0, 0),
            "footL": (-0.44, 0.3, 0.2, 30, 0),
            "footR": (*tried[:3], 60, 0),
            "armL": (-56, 14, 70, 10),
            "armR": (62, 12, 90, 15),
            "wind": (0.3, 0.6, -7),
        },
        2.37: {"footL": (-0.48, 0, 0.72, 0, 0), "footR": (-0.6, 0.44, -0.1, 115, 0)},
        2.5: {
            "hips": (-0.56, 0.8, 1.12),
            "pelvis": (36, 0, 0),
            "head": (-32, 0, 0),
            "footL": (-0.48, 0, 0.72, 50, 0),
            "footR": (-0.62, 0.38, 1.16, 55, 0),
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
        "wings": (-18, 58, 8),
        "wind": (-0.3, 1, -7.5),
        "weight": 0.5,
        "billow": -14,
    }
    keys: Keys = {
        0.3: {"billow": -14},
        0.8: {"wind": (0.4, -0.6, -9), "billow": -25},
        2.6: {name: start[name] for name in ("pelvis", "chest", "head", "face", "gasp", "armR")},
        2.65: {"glance": 0, "wings": start["wings"]},
        2.9: {
            "pelvis": (30, 0, 0),
            "chest": (-8, -8, 2),
            "head": (-12, -50, 0),
            "face": (0, 0.6, 0, 0),
            "glance": -1,
            "gasp": 0.1,
        },
        3.15: {
            "pelvis": (28, 0, 0),
            "chest": (-10, -14, 4),
            "head": (-14, -62, 4),
            "armR": CLUTCHING["armR"],
            "face": (-0.1, 1, 0, 0),
            "downcast": -0.4,
            "gasp": 0.8,
            "wings": (0, 38, 8),
        },
        3.44: {"wings": (14, 12, 2), "head": (-18, -56, 8), "gasp": 1, "glance": -1},
        3.56: {"face": (-0.1, 1, 0, 0), "chest": (-12, -14, 4)},
        3.76: {
            "head": (-16, -26, 0),
            "face": (0, 0.6, 0, 1),
            "wings": (22, 16, -4),
            "glance": 0,
            "downcast": 0,
        },
        4.04: {"head": (-28, -10, -6), "face": (1, 0, 0, 1), "gasp": 1, "wings": (8, 8, 8)},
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
    drive = smoothstep(3.2, 2.6, take.times)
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
        "plantL": 1,
        "plantR": 1,
        "armR": CLUTCHING["armR"],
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
            "pelvis": (48, 0, 0),
            "chest": (-16, -14, 0),
            "head": (-26, -8, 0),
            "footL": (0.11, 0.26, -0.06, 100, 10),
            "footR": (-0.13, 0.03, -0.14, 85, -10),
            "plantL": 1,
            "plantR": 1,
            "armL": (-30, 34, 12, 0),
            "wings": (-14, 0, 14),
            "wind": (0, -3, -6),
        },
        0.8: {**SOARING, "resolve": 0},
        0.94: {**SOARING, "wings": (-32, -10, -4)},
        1.25: {**SOARING, **GATHERED},
    }
    take = keyed(start, 2, keys)
    take.flutter, take.grounded = 2.4, False
    return take


def take_wing() -> Take:
    """She climbs, with two wingbeats to three beats."""
    take = held(SOARING, 3)
    take.flutter, take.grounded = 2 / WINGBEAT, False
    raised = (0.5 + 0.5 * take.wave(WINGBEAT))[:, None]
    for name, top in GATHERED.items():
        take.controls[name] = mix(take.controls[name], np.asarray(top), raised)
    take.add("wings", 0, 0, 14 * take.wave(WINGBEAT, WINGBEAT / 4))
    return take


TAKES: Takes = {"Rejoice": rejoice, "Sprint": sprint, "TakeOff": take_off, "TakeWing": take_wing}
