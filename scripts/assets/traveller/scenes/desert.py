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
            f"foot{other}": (-x, -0.06, z - 0.6, 5, 0),
            "hips": (0, 0.73, z - 0.56),
        }
        # Each boot sinks as it takes her weight, and the one behind slips back.
        strides[lands] = {
            f"foot{side}": (x, -0.04, z, 0, 0),
            f"foot{other}": (-x, -0.05, z - 0.7, 26, 0),
            f"arm{side}": (10, 16, 70, 0),
            f"arm{other}": (50, 14, 70, 10),
            "hips": (0, 0.69, z - 0.28),
            "resolve": 0.8,
            "pelvis": (38, 90 * x, 0),
            "chest": (14, -120 * x, 0),
            "head": (-40, -8, 0),
        }
    # On the second stride the sand gives way, and she catches herself on one hand.
    slip: Pose = {
        "hips": (0, 0.52, 0.5),
        "pelvis": (56, 0, 0),
        "chest": (20, 10, 0),
        "head": (-42, -14, 0),
        "armR": (84, 14, 12, 0),
        "armL": (-20, 30, 40, 0),
    }
    strides[1.0 + BEAT] = {**strides[1.0 + BEAT], **slip}
    strides[1.85] = {**slip, "hips": (0, 0.54, 0.54)}
    return keyed(start, 5, dict(sorted({**keys, **strides}.items())))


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


DOOR = 0.48
"""How far ahead of her origin a palm meets the door."""
FLAT_ON_DOOR = (0, 1, 0.1, 0, 0, 1)
TOUCHING: Pose = {
    "hips": (0.3, 0.85, -0.06),
    "pelvis": (6, 6, 0),
    "chest": (-8, 6, -4),
    "head": (-30, -18, 0),
    "footL": (0.42, 0, -0.32, 14, 10),
    "footR": (0.2, 0, 0.12, 0, -10),
    "armL": (-14, 24, 24, 0),
    "palmR": (0, 1.28, DOOR),
    "aimR": FLAT_ON_DOOR,
    "pinR": 1,
    "fingersR": (0, 0.9, 0),
    "face": (0, 0.8, 0, 0.3),
    "hat": 14,
    "wind": (3, 0.6, -3),
}
"""Her right palm is on the sign, and she looks up after the light."""


def knock() -> Take:
    """She lunges for the pearl, strikes the door and sags. Then she sees the sign.

    Her palm meets it at 3.75 s.
    """
    start: Pose = {
        **STANDING,
        "hips": (0.36, 0.82, -1.9),
        "pelvis": (20, 0, 0),
        "chest": (6, 0, 0),
        "head": (-26, -10, 0),
        "footL": (0.44, 0, -1.6, 0, 4),
        "footR": (0.28, 0.1, -2.3, 45, -4),
        "armL": (-35, 14, 60, 0),
        "armR": (40, 14, 70, 0),
        "palmR": (0.08, 1.56, 0.1),
        "aimR": FLAT_ON_DOOR,
        "palmL": (0.58, 1.2, DOOR),
        "aimL": FLAT_ON_DOOR,
        "resolve": 0.8,
        "hat": 8,
        "wind": (1, 0, -4),
    }
    lunge: Keys = {
        0.2: {"footL": (0.44, 0, -1.6, 10, 4), "footR": (0.28, 0.2, -1.6, 40, -4)},
        0.4: {
            "hips": (0.36, 0.8, -1.15),
            "footL": (0.44, 0.08, -1.55, 50, 4),
            "footR": (0.28, 0, -0.85, 0, -4),
            "armL": (40, 14, 70, 0),
            "armR": (-25, 20, 70, 0),
            "pinR": 0,
        },
        0.62: {"footL": (0.44, 0.2, -0.8, 40, 4), "footR": (0.28, 0, -0.85, 10, -4)},
        0.85: {
            "hips": (0.34, 0.85, -0.42),
            "footL": (0.44, 0, -0.1, 0, 4),
            "footR": (0.28, 0.08, -0.8, 50, -4),
            "armL": (-30, 24, 40, 0),
            "palmR": (0.08, 1.56, 0.1),
            "fingersR": (0, 0.9, 0),
            "pinR": 1,
            "pinL": 0,
        },
        1.2: {
            "hips": (0.32, 0.88, -0.04),
            "pelvis": (10, 0, 0),
            "chest": (-8, 10, 0),
            "head": (-28, -22, 0),
            "footL": (0.44, 0, -0.1, 10, 4),
            "footR": (0.24, 0.04, -0.4, 40, -4),
            "palmR": (0.12, 1.52, DOOR),
            "fingersR": (0.9, 0, 0),
            "pinL": 1,
            "resolve": 0,
            "gasp": 0.7,
            "face": (0, 0.6, 0.8, 0),
            "wind": (1, 0, -2),
        },
    }
    sag: Keys = {
        1.55: {"palmR": (0.14, 1.42, DOOR), "pinR": 1, "head": (-26, -22, 0)},
        2.15: {
            "hips": (0.36, 0.72, -0.26),
            "pelvis": (28, -8, 0),
            "chest": (22, -16, 0),
            "head": (-8, -26, 0),
            "footL": (0.44, 0, -0.1, 0, 4),
            "footR": (0.24, 0, -0.4, 10, -14),
            "armR": (34, 12, 14, 0),
            "palmL": (0.56, 1.05, DOOR),
            "pinR": 0,
            "fingersR": (0.4, 0.2, 0),
            "face": (0.9, 0, 0.9, 0),
            "gasp": 0.3,
            "wind": (1, -0.4, -1.6),
        },
        2.45: {"head": (-6, -26, 0), "face": (0.9, 0, 0.9, 0)},
        2.8: {
            "hips": (0.36, 0.73, -0.26),
            "pelvis": (26, -8, 0),
            "chest": (14, -16, 0),
            "head": (-38, -24, 0),
            "footR": (0.24, 0, -0.4, 10, -14),
            "footL": (0.44, 0, -0.1, 0, 4),
            "face": (0, 0.6, 0, 0),
            "gasp": 0,
            "pinL": 1,
            "pinR": 0,
        },
    }
    touch: Keys = {
        3.05: {"footR": (0.22, 0.07, -0.15, 20, -10), "palmR": (0.06, 1.05, 0.2)},
        3.35: {
            "footR": TOUCHING["footR"],
            "palmR": (0.04, 1.24, 0.26),
            "fingersR": (0.1, 0.8, 0),
            "pinL": 0,
            "pinR": 1,
        },
        3.72: {**TOUCHING, "head": (-6, -24, 0), "wind": (1, 0, -2)},
        3.95: {"wind": (2, 1.5, -6)},
        4.3: TOUCHING,
    }
    take = keyed(start, 10, {**lunge, **sag, **touch})
    take.flutter = 1.6
    return take


def shove() -> Take:
    """From that touch, she braces a leg behind her and leans on the leaves until they give."""
    start: Pose = {**STANDING, **TOUCHING, "palmL": (0.24, 1.15, DOOR), "aimL": FLAT_ON_DOOR}
    keys: Keys = {
        0.35: {
            "hips": (0.1, 0.74, -0.2),
            "pelvis": (32, 0, 0),
            "chest": (4, 0, 6),
            "head": (-20, 0, 0),
            "footL": (0.32, 0, -0.7, 35, 14),
            "footR": (-0.06, 0, 0.08, 0, -10),
            "palmR": (-0.14, 1.18, DOOR),
            "pinL": 1,
        },
        0.8: {
            "hips": (0, 0.78, 0),
            "palmL": (0.26, 1.15, DOOR + 0.2),
            "palmR": (-0.24, 1.18, DOOR + 0.2),
        },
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
