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


HOLDING_HAT = (132, 22, 84, 24)
"""Her arm, with its hand at her hat's brim."""
FIRST_STEP, STRIDE, SLIP = 0.3, 0.56, 0.26
"""Where her first boot lands, how far on the next does, and how far each slides back."""
PACE = 1.5 * BEAT
"""Seconds from one step to the next. The scene's `trodden` sand has the same four numbers."""
GALE = (-2.4, 1.6, -7.5)


def _boot(number: int) -> Keys:
    """It swings high, stamps in, sinks and slides back, and is dragged out a step later."""
    foot, x = ("footR", -0.12) if number % 2 else ("footL", 0.12)
    lands, z = PACE * number, FIRST_STEP + STRIDE * number
    path = {
        -0.13: (x, 0.16, z - 0.34, 30, 0),
        0.0: (x, 0.0, z, -4, 0),
        0.5: (x, -0.07, z - SLIP, 10, 0),
        PACE: (x, -0.07, z - SLIP - 0.01, 26, 0),
        PACE + 0.6: (x, 0.0, z - SLIP + 0.02, 56, 0),
    }
    return {lands + since: {foot: at} for since, at in path.items() if lands + since > 0.4}


def _heave(number: int) -> Keys:
    """Her weight goes on to that boot, drops as it slips, and is hauled over it."""
    turn = 1 if number % 2 else -1
    lands, z = PACE * number, FIRST_STEP + STRIDE * number
    return {
        lands: {
            "hips": (0, 0.68, z - 0.42),
            "pelvis": (42, 10 * turn, 0),
            "chest": (6, -16 * turn, 0),
            "head": (-46, 4 * turn - 10, 4 + 4 * turn),
            "armR": (-14 - 30 * turn, 26, 75 - 20 * turn, 0),
        },
        lands + 0.42: {
            "hips": (0, 0.63, z - 0.52),
            "pelvis": (50, 0, 0),
            "chest": (10, 0, 0),
            "head": (-50, -14, 6),
            "armR": (-62, 40, 50, 0),
        },
        lands + 0.7: {"hips": (0, 0.7, z - 0.3), "pelvis": (44, 0, 0)},
    }


def _merged(*parts: Keys) -> Keys:
    """Where two parts key one control at one moment, the later wins."""
    keys: dict[float, Pose] = {}
    for part in parts:
        for moment, pose in part.items():
            at = round(moment, 3)
            keys[at] = {**keys.get(at, {}), **pose}
    return dict(sorted(keys.items()))


def clamber() -> Take:
    """She lands deep in a dune, and wades up it against the wind. The scene adds the slope."""
    clawing = (0, -0.5, 1, 0, -1, -0.3)
    start: Pose = {
        **STANDING,
        **FALLING,
        "footL": (0.12, 0.3, 0.2, -10, 5),
        "footR": (-0.12, 0.6, -0.9, 70, -5),
        "palmR": (-0.24, 0.02, 0.5),
        "aimR": clawing,
        "fingersR": (0.3, 0.9, 0),
        "weight": 0.25,
    }
    landing: Keys = {
        0.14: {
            "hips": (0, 0.78, -0.16),
            "footL": (0.12, 0, FIRST_STEP, 0, 5),
            "footR": (-0.12, 0.15, -0.6, 55, -5),
            "plantL": 1,
            "plantR": 1,
            "pinR": 0,
            "wind": (0, 3, -5),
        },
        0.33: {
            "hips": (0, 0.4, -0.14),
            "pelvis": (58, 0, 0),
            "chest": (20, 14, 0),
            "head": (-36, -20, 0),
            "footR": (-0.12, -0.05, -0.75, 55, -5),
            "armL": (-50, 50, 30, 0),
            "pinR": 1,
            "face": (0, 0, 0.5, 0),
            "wince": 1,
            "hat": 6,
            "wind": (-1, 3.4, -6),
        },
        0.55: {"palmR": (-0.24, 0.02, 0.5), "pinR": 1},
        0.62: {"hips": (0, 0.5, -0.02), "head": (-56, -10, 12), "wince": 0, "resolve": 1},
        0.64: {"footR": (-0.12, -0.03, -0.62, 60, -5)},
        0.85: {"pinR": 0, "wind": GALE, "armL": HOLDING_HAT},
    }
    # The second step gives way so far that she goes down on her hand.
    fall: Keys = {
        1.05: {"pinR": 0, "wince": 0, "palmR": (-0.26, 0.2, 1.05)},
        1.3: {"pinR": 1, "wince": 1, "palmR": (-0.26, 0.02, 1.0)},
        PACE + 0.4: {"hips": (0, 0.44, 0.34), "pelvis": (64, 0, 0)},
        1.52: {"pinR": 1, "wince": 1, "palmR": (-0.26, 0.02, 0.94)},
        1.8: {"pinR": 0, "wince": 0},
    }
    boots, heaves = map(_boot, range(6)), map(_heave, range(1, 6))
    take = keyed(start, 7, _merged(*boots, *heaves, landing, fall))
    take.flutter = 2.2
    return take


def plod() -> Take:
    """A tired walk, bent into the slope and the wind."""
    take = walk()
    take.add("hips", 0, -0.11, -0.04)
    take.add("pelvis", 30, 0, 0)
    take.add("chest", 12, 0, 0)
    take.add("head", -26, 0, 0)
    take.add("armR", 20, 8, 10, 0)
    for side in "LR":
        take.add(f"foot{side}", 0, -0.03, 0, 0, 0)
    take.put("armL", *HOLDING_HAT)
    take.put("wind", 3.4, 2, -7.5)
    take.put("weight", 0.25)
    return take


DOOR = 0.48
"""How far ahead of her origin a palm meets the door."""
FLAT_ON_DOOR = (0, 1, 0.1, 0, 0, 1)


def knock() -> Take:
    """She runs up as the pearl leaves, stands in the keyhole's beam, and lays a palm on the sign.

    It meets the door at 2.5 s. She is turned to her right, where the camera is.
    """
    start: Pose = {
        **STANDING,
        "hips": (0.75, 0.76, -1.25),
        "pelvis": (38, -10, 0),
        "chest": (6, -14, 0),
        "head": (-50, -10, 0),
        "footL": (0.8, 0, -0.95, 0, -4),
        "footR": (0.68, 0.22, -1.8, 60, -10),
        "armL": (96, 14, 60, 0),
        "armR": (-45, 18, 70, 0),
        "palmL": (0.36, 1.2, 0.2),
        "aimL": (-0.3, 1, 0.3, -1, 0, -0.4),
        "resolve": 0.8,
        "hat": 10,
        "wind": (1.5, 1.5, -6),
        "weight": 0.3,
    }
    arrive: Keys = {
        0.14: {"footL": (0.8, 0, -0.95, 20, -4), "footR": (0.6, 0.26, -1.0, 30, -10)},
        0.31: {
            "hips": (0.64, 0.76, -0.62),
            "pelvis": (36, -18, 0),
            "head": (-48, -10, 0),
            "footL": (0.8, 0.08, -0.95, 55, -4),
            "footR": (0.46, 0, -0.34, 0, -40),
            "armL": (124, 10, 30, 0),
            "armR": (-40, 24, 60, 0),
        },
        0.62: {
            "hips": (0.5, 0.86, -0.16),
            "pelvis": (16, -30, 0),
            "chest": (0, -8, 0),
            "head": (-30, -8, 0),
            "footL": (0.6, 0, 0.06, 0, -20),
            "armL": (134, 4, 10, 0),
            "armR": (-30, 30, 30, 0),
            "resolve": 0,
            "gasp": 0.6,
            "face": (0, 0.5, 0.9, 0),
            "wind": (0.5, 0.3, -3),
        },
    }
    dazzled: Pose = {
        "hips": (0.62, 0.83, -0.28),
        "pelvis": (-4, -42, 0),
        "chest": (-14, -10, 0),
        "head": (0, -16, 4),
        "armL": (26, 30, 116, 0),
        "armR": (-16, 36, 36, 0),
        "fingersL": (0.1, 0.9, 0),
        "fingersR": (0.1, 0.9, 0),
        "face": (0, 1, 0.1, 0),
        "gasp": 0.8,
        "hat": 22,
        "downcast": -0.3,
        "wind": (1.6, 0.2, -3),
    }
    wonder: Keys = {
        0.94: dazzled,
        1.3: {**dazzled, "hips": (0.58, 0.86, -0.22), "chest": (-7, -8, 0), "gasp": 0.5},
        1.6: {
            "hips": (0.54, 0.83, -0.16),
            "pelvis": (10, -38, 0),
            "chest": (4, -8, 0),
            "head": (6, -14, 0),
            "face": (0, 0.6, 0, 0.2),
            "gasp": 0.1,
            "downcast": 0.5,
            "pinL": 0,
        },
    }
    touch: Keys = {
        1.88: {
            "head": (0, -18, -6),
            "palmL": (0.24, 1.32, 0.1),
            "aimL": (-0.4, 0.8, 0.5, 0, 0.5, -1),
            "pinL": 1,
            "resolve": 0,
            "face": (0, 0.6, 0.5, 0),
        },
        2.2: {
            "hips": (0.6, 0.84, -0.25),
            "pelvis": (-2, -34, 0),
            "head": (-4, -8, 0),
            "palmL": (0.3, 1.42, 0.14),
            "aimL": FLAT_ON_DOOR,
            "resolve": 1,
            "face": (0, 0, 0, 0),
            "gasp": 0,
        },
        2.44: {
            "hips": (0.36, 0.83, 0.02),
            "pelvis": (16, -44, 0),
            "chest": (0, -18, 0),
            "head": (-12, 8, 0),
            "armR": (-24, 26, 30, 0),
            "palmL": (-0.025, 1.315, DOOR + 0.06),
            "fingersL": (0, 1, 0),
            "resolve": 1,
            "downcast": 0.3,
            "face": (0, 0, 0, 0),
            "gasp": 0,
            "wind": (1.2, 0, -2.4),
        },
        2.6: {"wind": (4.5, 3, -8)},
        2.85: {
            "hips": (0.33, 0.83, 0.06),
            "chest": (-12, -22, 0),
            "head": (-24, -4, 0),
            "armR": (-40, 44, 24, 0),
            "resolve": 0,
            "downcast": -0.8,
            "face": (0, 1, 0, 0.2),
            "gasp": 0.9,
        },
        3.2: {"chest": (-14, -22, 0), "head": (-34, -4, 0)},
    }
    take = keyed(start, 7, {**arrive, **wonder, **touch})
    take.flutter = 1.8
    return take


def behold() -> Take:
    """Holding her hat, she leans further and further back to follow the light up the stone.

    She also tilts towards the camera, which is below her, so that it sees her true profile.
    """
    start: Pose = {
        **STANDING,
        "hips": (0, 0.86, 0),
        "pelvis": (8, 0, 8),
        "head": (-16, 0, 2),
        "footL": (0.12, 0, 0.25, 0, 10),
        "footR": (-0.12, 0, -0.3, 0, -20),
        "armL": (112, 22, 96, 24),
        "armR": (-4, 16, 30, 10),
        "fingersL": (0.1, 0.8, 0),
        "fingersR": (0.1, 0.8, 0),
        "face": (0, 1, 0.2, 0),
        "downcast": -0.8,
        "gasp": 0.4,
        "hat": 20,
        "wind": (0.8, 0.8, -6),
        "weight": 0.25,
    }
    keys: Keys = {
        0.8: {"pelvis": (2, 0, 8), "chest": (-8, 0, 0), "head": (-28, -4, 2), "gasp": 0.6},
        1.2: {
            "hips": (0, 0.87, -0.04),
            "armL": HOLDING_HAT,
            "armR": (-8, 20, 26, 0),
            "face": (0, 1, 0.1, 0),
        },
        1.6: {
            "hips": (0, 0.84, -0.1),
            "pelvis": (-5, 0, 8),
            "chest": (-13, 0, 0),
            "head": (-28, -4, 2),
            "armL": (50, 50, 80, 0),
            "armR": (-34, 40, 20, 0),
            "face": (0, 0.9, 0, 0.7),
            "gasp": 1,
            "wind": (1, 1.6, -8),
        },
        1.85: {"armL": (-14, 36, 20, 0)},
        2.6: {"chest": (-16, 0, 0), "face": (0, 0.7, 0, 1)},
    }
    take = keyed(start, 5, keys)
    take.flutter = 2
    return take


def shove() -> Take:
    """She braces a leg behind her, and leans on the leaves until they give."""
    start: Pose = {
        **STANDING,
        "hips": (0.05, 0.72, -0.24),
        "pelvis": (34, 0, 0),
        "chest": (4, 0, 6),
        "head": (-20, 0, 0),
        "footL": (0.32, 0, -0.7, 35, 14),
        "footR": (-0.14, 0, 0.08, 0, -10),
        "palmL": (0.3, 1.25, DOOR),
        "palmR": (-0.3, 1.25, DOOR),
        "aimL": FLAT_ON_DOOR,
        "aimR": FLAT_ON_DOOR,
        "pinL": 1,
        "pinR": 1,
        "wind": (3.6, 1, -4),
    }
    give: Pose = {
        "hips": (0, 0.78, 0),
        "palmL": (0.45, 1.25, DOOR + 0.1),
        "palmR": (-0.45, 1.25, DOOR + 0.1),
    }
    return keyed(start, 1, {0.3: give})


def hurry() -> Take:
    """A run in a crosswind, so that from behind her scarf stands clear of her hat."""
    take = run()
    take.put("wind", 3.4, 0.8, -4.2)
    return take


TAKES: Takes = {
    "Hurry": hurry,
    "Clamber": clamber,
    "Plod": plod,
    "Knock": knock,
    "Behold": behold,
    "Shove": shove,
}
