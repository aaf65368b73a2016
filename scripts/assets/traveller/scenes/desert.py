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
GALE = (-1.2, 0.4, -6)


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
        "fingersR": (0.1, 0.6, 0),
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
        1.22: {"pinR": 1, "wince": 1, "palmR": (-0.26, -0.02, 1.0)},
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
    """She watches the pearl into the keyhole, lays a palm on the sign, and looks up the wall.

    The palm meets the door at 0.9 s. In the wall's lee, her cloak hangs.
    """
    start: Pose = {
        **STANDING,
        "hips": (0.44, 0.86, -0.42),
        "pelvis": (10, -20, 0),
        "chest": (0, -4, 0),
        "head": (-16, -12, 0),
        "footL": (0.54, 0, -0.3, 0, -6),
        "footR": (0.4, 0.03, -0.78, 35, -30),
        "armL": (-10, 12, 24, 0),
        "armR": (4, 14, 84, 20),
        "palmR": (0.1, 1.2, 0.0),
        "aimR": (0, 0.8, 0.6, 0, -0.6, 0.8),
        "face": (0, 0.7, 0.3, 0),
        "downcast": -0.4,
        "hat": 14,
        "wind": (0.6, 0, -1.2),
        "weight": 0.55,
    }
    keys: Keys = {
        0.2: {"footR": (0.34, 0.08, -0.4, 20, -30), "pinR": 0},
        0.42: {
            "hips": (0.42, 0.88, -0.24),
            "pelvis": (0, -28, 0),
            "footR": (0.28, 0, -0.02, 0, -30),
        },
        0.62: {
            "head": (2, -10, 0),
            "palmR": (0.06, 1.3, 0.24),
            "pinR": 1,
            "fingersR": (0.25, 0.6, 0),
            "downcast": 0.3,
            "resolve": 0,
        },
        0.9: {
            "hips": (0.34, 0.85, -0.06),
            "pelvis": (10, -24, 0),
            "chest": (4, 0, 0),
            "head": (2, -12, 0),
            "footL": (0.54, 0.01, -0.3, 18, -6),
            "palmR": (0, 1.3, DOOR + 0.04),
            "aimR": FLAT_ON_DOOR,
            "fingersR": (0, 0.8, 0),
            "face": (0, 0, 0, 0),
            "resolve": 0.7,
            "gasp": 0,
            "downcast": 0.3,
            "wind": (0.6, 0, -1.2),
        },
        1.3: {
            "hips": (0.34, 0.85, -0.08),
            "chest": (-14, 0, 0),
            "head": (-30, -8, 0),
            "armL": (-24, 26, 24, 0),
            "face": (0, 1, 0, 0.2),
            "resolve": 0,
            "gasp": 0.7,
            "downcast": -0.8,
            "wind": (1.6, 0, -3),
        },
        1.8: {"chest": (-20, 0, 0), "head": (-42, -4, 0)},
    }
    return keyed(start, 5, keys)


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
    "Shove": shove,
}
