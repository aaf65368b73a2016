"""What she does in `grid.toml`."""

from ..motion import BEAT, STANDING, Keys, Pose, Take, Takes, held, keyed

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
    "wind": (0.3, 0.4, -5),
    "weight": 0.3,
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
    """She ducks under the lip, a hand out to the wall, and then rises with arms wide."""
    ducked: Pose = {
        "hips": (-0.06, 0.6, -0.08),
        "pelvis": (30, -30, 6),
        "chest": (10, -12, 8),
        "armL": (15, 80, 12, 0),
        "armR": (-20, 45, 50, 0),
    }
    keys: Keys = {
        0.5: ducked,
        1.0: {**ducked, "hips": (-0.08, 0.56, -0.08), "armL": (-15, 88, 8, 0)},
        1.55: {
            "hips": (0.03, 0.84, 0.02),
            "pelvis": (8, -18, -4),
            "chest": (-12, -6, -6),
            "head": (-10, 20, 0),
            "armL": (10, 112, 14, 0),
            "armR": (0, 100, 14, 0),
        },
        2.0: {"hips": (0.05, 0.74, 0), "armL": (10, 74, 24, 0), "armR": (10, 116, 14, 0)},
        2.5: {"hips": (0, 0.66, 0), "pelvis": (22, -24, -6), "armR": (40, 80, 20, 0)},
    }
    take = keyed({**SURFING, "wind": (2.6, 0.8, -4)}, 4, keys)
    take.flutter = 2.4
    return take


def catapult() -> Take:
    """She crouches, the manta throws her at 1.25 s, and she strides through the air."""
    keys: Keys = {
        0.35: {"hips": (0, 0.78, 0), "armL": (110, 14, 8, 0), "armR": (-10, 40, 30, 0)},
        0.9: {**COILED, "armL": (-40, 30, 20, 0), "plantL": 1, "plantR": 1},
        1.25: {
            "hips": (0, 0.88, 0.22),
            "pelvis": (26, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-26, 0, 0),
            "armL": (90, 20, 50, 0),
            "armR": (70, 20, 60, 0),
            "legL": (60, 4, 90, 35),
            "legR": (-12, 3, 10, 55),
            "plantL": 0,
            "plantR": 0.6,
            "wind": (0.3, -2.2, -4.5),
        },
        1.6: {
            "pelvis": (24, 4, 0),
            "chest": (-18, 10, 0),
            "armL": (-30, 40, 20, 0),
            "armR": (140, 14, 8, 0),
            "legL": (96, 4, 110, 45),
            "legR": (-22, 4, 16, 60),
            "plantR": 0,
            "face": (0, 0.4, 0, 1),
        },
        2.05: {"legL": (88, 4, 30, 50), "legR": (-36, 4, 50, 60), "wind": (0.3, 0, -4.5)},
        2.5: {
            "hips": (0, 0.9, 0.1),
            "pelvis": (12, 0, 0),
            "chest": (-2, 8, 0),
            "head": (-4, -6, 0),
            "armL": (-40, 70, 18, 0),
            "armR": (100, 30, 16, 0),
            "legL": (56, 4, 20, 25),
            "legR": (-22, 4, 78, 55),
            "face": (0, 0.9, 0.2, 0),
            "wind": (0.3, 2, -4),
            "billow": 10,
        },
    }
    take = keyed(SURFING, 5, keys)
    take.flutter, take.grounded = 2.4, False
    return take


TAKES: Takes = {"Surf": surf, "Tuck": tuck, "Catapult": catapult}
