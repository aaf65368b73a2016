"""What she does in `grid.toml`."""

from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, held, keyed
from .desert import FALLING
from .pond import pose_to_pose

SURFING: Pose = {
    **STANDING,
    "hips": (0, 0.72, -0.04),
    "pelvis": (22, -24, 0),
    "chest": (8, -8, 0),
    "head": (-26, 24, 0),
    "footL": (0.08, 0, 0.3, 0, -5),
    "footR": (-0.1, 0, -0.38, 12, -45),
    "armL": (82, 34, 22, 0),
    "armR": (-34, 58, 20, 0),
    "fingersL": (0.15, 0.5, 0),
    "fingersR": (0.15, 0.5, 0),
    "face": (0, 0.1, 0, 0.9),
    "wind": (0.3, 0.2, -6.5),
    "weight": 0.35,
    "billow": 6,
    "hat": 14,
}
COILED: Pose = {
    "hips": (0, 0.5, -0.14),
    "pelvis": (36, -28, 0),
    "chest": (16, -22, 0),
    "head": (-36, 38, 0),
    "armL": (70, 24, 40, 0),
    "armR": (-62, 34, 36, 0),
    "face": (0.15, 0, 0.5, 0),
}


def surf() -> Take:
    """Her knees take each swell, and her arms answer late."""
    take = held(SURFING, 2, 64)
    take.flutter = 2.4
    swell = 2 * BEAT
    take.add("hips", 0, -0.11 * take.wave(swell), 0.04 * take.wave(swell, 0.3))
    take.add("chest", 10 * take.wave(swell, 0.1), 0, 0)
    take.add("head", -9 * take.wave(swell, 0.15), 0, 0)
    take.add("armL", 16 * take.wave(swell, 0.25), 0, 0, 0)
    take.add("armR", 0, 18 * take.wave(swell, 0.3), 0, 0)
    return take


def tuck() -> Take:
    """She rises from her knee, sees the wave's lip, ducks under it, and cheers as it crashes."""
    kneeling: Pose = {
        "hips": (0, 0.47, -0.08),
        "pelvis": (26, 0, 0),
        "chest": (10, 0, 0),
        "head": (-26, 0, 0),
        "footL": (0.13, 0, 0.3, 0, 5),
        "footR": (-0.11, 0, -0.48, 62, -5),
        "armL": (50, 24, 30, 0),
        "armR": (44, 30, 24, 0),
    }
    keys: Keys = {
        1.1: kneeling,
        2.0: {
            "wind": (0.4, 0.3, -7),
            "gasp": 0,
            "resolve": 0,
            "hips": (0, 0.76, 0),
            "pelvis": (16, -24, 0),
            "chest": (-4, -8, 0),
            "head": (-16, 16, 0),
            "footR": SURFING["footR"],
            "armL": (70, 50, 20, 0),
            "armR": (-40, 64, 20, 0),
        },
        2.5: {"hips": (0, 0.52, -0.04), "pelvis": (34, -24, 0), "head": (-30, 10, 0)},
        2.95: {
            "hips": (0, 0.72, -0.1),
            "pelvis": (6, -36, 0),
            "chest": (-14, -22, 0),
            "head": (-38, -30, 0),
            "armL": (60, 60, 70, 0),
            "armR": (-20, 70, 40, 0),
            "face": (0, 1, 1, 0),
            "gasp": 1,
        },
        3.45: {**COILED, "gasp": 0, "resolve": 1},
        3.95: {
            **COILED,
            "hips": (0, 0.46, -0.06),
            "pelvis": (48, -24, 0),
            "fingersL": SURFING["fingersL"],
            "gasp": 0,
            "resolve": 1,
        },
        4.38: {
            "hips": (0, 0.8, 0.06),
            "pelvis": (2, -24, 0),
            "chest": (-16, -14, 6),
            "head": (-6, -24, -6),
            "armL": (112, 30, 44, 0),
            "armR": (-14, 128, 24, 0),
            "fingersL": (1, 0, 0),
            "face": (0, 0.3, 0, 1),
            "gasp": 0.6,
            "resolve": 0,
        },
        4.7: {"hips": (0, 0.66, 0), "chest": (0, -10, 0), "armL": (70, 44, 100, 0), "gasp": 0.3},
        5.0: {**COILED, "head": (-36, 26, 0)},
    }
    take = keyed({**SURFING, **kneeling, "wind": (-0.6, 0, -5)}, 8, keys)
    take.flutter = 2.4
    return take


def swipe() -> Take:
    """She carves with a hand low, snatches at the pearl at 1.875 s, and rides on without it."""
    carving: Pose = {
        "hips": (-0.14, 0.62, -0.1),
        "pelvis": (16, -22, -4),
        "chest": (0, -14, -6),
        "head": (-18, 22, -12),
        "armL": (30, 110, 16, 0),
        "armR": (10, 56, 10, 0),
    }
    changes: Keys = {
        0.6: carving,
        1.25: {**COILED, "armL": (-50, 30, 60, 0), "armR": (30, 40, 50, 0), "resolve": 1},
        1.6: {
            "hips": (0, 0.66, 0.1),
            "pelvis": (36, -16, 0),
            "chest": (0, -14, 0),
            "head": (-30, 18, 0),
            "armL": (104, 20, 40, 0),
            "armR": (-40, 50, 20, 0),
            "fingersL": (0, 1, 0),
        },
        1.875: {
            "hips": (0, 0.68, 0.16),
            "pelvis": (46, -18, 0),
            "head": (-38, 18, 0),
            "armL": (134, 26, 4, 0),
            "face": (0, 0.6, 0, 1),
            "gasp": 0.6,
            "resolve": 0,
        },
        2.19: {
            "pelvis": (54, -10, 0),
            "armL": (104, 6, 50, 20),
            "fingersL": (1, 0, 0),
            "face": (0, 1, 0.8, 0),
            "gasp": 1,
            "downcast": 0.7,
        },
        2.52: {
            "hips": (0, 0.72, -0.14),
            "pelvis": (-4, -30, 0),
            "head": (-6, 14, 0),
            "armL": (50, 30, 120, 10),
            "armR": (-30, 100, 30, 0),
        },
        2.8: {},
        3.3: {**SURFING, "resolve": 1, "gasp": 0, "downcast": 0},
        3.75: {"hips": (0.14, 0.54, -0.08), "pelvis": (30, -4, -8), "armR": (20, 110, 20, 0)},
        5.0: carving,
        6.25: SURFING,
    }
    take = pose_to_pose({**SURFING, "wind": (-1, 1.2, -8), "billow": 0, "hat": 20}, 0, 10, changes)
    take.flutter = 2.4
    return take


def catapult() -> Take:
    """She coils, springs as the manta throws her at 1.25 s, and strides through the air."""
    keys: Keys = {
        0.3: {
            "hips": (0, 0.7, 0.14),
            "pelvis": (44, -18, 0),
            "armL": (115, 14, 8, 0),
            "armR": (-10, 40, 30, 0),
        },
        0.9: {
            **COILED,
            "hips": (0, 0.48, 0.04),
            "pelvis": (66, -10, 0),
            "head": (-46, 16, 0),
            "armL": (-55, 24, 16, 0),
            "armR": (-70, 24, 16, 0),
            "footL": (0.08, 0, 0.2, 0, -5),
            "plantL": 1,
            "plantR": 1,
            "resolve": 1,
        },
        1.25: {
            "hips": (0, 0.66, 0.56),
            "pelvis": (60, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-32, 0, 0),
            "armL": (168, 12, 8, 0),
            "armR": (-30, 24, 24, 0),
            "legL": (8, 4, 2, 55),
            "legR": (-6, 3, 22, 60),
            "plantL": 0,
            "plantR": 0,
            "wind": (0.3, 0.4, -7),
        },
        1.55: {
            "hips": (0, 1.0, 0.4),
            "pelvis": (58, 4, 0),
            "chest": (-18, 10, 0),
            "armL": (-20, 34, 24, 0),
            "armR": (150, 14, 8, 0),
            "legL": (70, 4, 80, 55),
            "legR": (-10, 4, 4, 62),
            "face": (0, 0.4, 0, 1),
            "resolve": 0,
        },
        2.0: {
            "armR": (125, 14, 8, 0),
            "pelvis": (36, 0, 0),
            "legL": (112, 4, 50, 50),
            "legR": (-26, 4, 30, 62),
            "wind": (0.3, 0.2, -6),
        },
        2.5: FALLING,
    }
    take = keyed({**SURFING, "pelvis": (32, -24, 0)}, 5, keys)
    take.flutter, take.grounded = 2.4, False
    return take


TAKES: Takes = {"Surf": surf, "Tuck": tuck, "Swipe": swipe, "Catapult": catapult}
