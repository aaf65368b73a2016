"""What she does in `storm.toml`. The air rushes up past her, and each strike finds a new pose."""

from ..flights import AIRBORNE
from ..motion import Keys, Pose, Take, Takes, keyed
from ..posing import pose

FALLING: Pose = {
    **AIRBORNE,
    "fingersL": (0.05, 0.9, 0),
    "fingersR": (0.05, 0.9, 0),
    "face": (-0.1, 1, 1, 0),
    "wind": (0.4, 9, -4.5),
    "weight": 0.9,
    "billow": -22,
}
HEADLONG: Pose = {
    "pelvis": (-214, -6, 0),
    "chest": (-30, -10, 0),
    "head": (-40, -20, 0),
    "legL": (-10, 8, 30, 55),
    "legR": (66, 10, 84, 50),
    "armL": (112, 14, 14, 0),
    "armR": (40, 16, 24, 0),
    "gasp": 0.7,
    "hat": 10,
    "wind": (0, 9, 1.5),
    "weight": 0.9,
}
"""The burst throws her into the storm in this pose."""
CLUTCHING: Pose = {
    "chest": (44, 0, 0),
    "head": (-26, -14, 0),
    "legL": (70, 4, 104, 62),
    "legR": (112, 4, 112, 50),
    "armL": (62, -18, 30, 40),
    "armR": (50, 10, 30, 42),
    "wristL": (0, 35),
    "wristR": (0, 35),
    "fingersL": (0.6, 0.4, 0),
    "fingersR": (0.6, 0.4, 0),
    "face": (0, 0, 1, 0),
    "gasp": 0.6,
    "wince": 1,
}
"""Doubled up round her right shin."""
BRIM = (0.17, 1.57, 0.19)
"""Where her left hand holds her hat, as she is bound."""


def _buffeted(start: Pose, beats: float, keys: Keys) -> Take:
    take = keyed({**FALLING, **start}, beats, keys)
    take.flutter, take.grounded = 3.7, False
    take.add("wind", 1.5 * take.wave(0.43), 0, 2.2 * take.wave(0.71))
    take.add("billow", 9 * take.wave(0.53))
    take.add("chest", 1.2 * take.wave(0.23), 0, 0)
    take.add("legL", 3 * take.wave(0.5), 0, 7 * take.wave(0.5, 0.1), 0)
    return take


def keel_over() -> Take:
    """She falls head first, reaching after the pearl, with her legs flailing above her."""
    plunge: Pose = {
        "pelvis": (-222, 0, 0),
        "chest": (-22, -10, 0),
        "head": (-40, 0, 0),
        "legL": (-14, 10, 20, 60),
        "legR": (62, 12, 70, 55),
        "armL": (140, 14, 10, 0),
        "armR": (70, 20, 20, 0),
        "wind": (0, 12, 2.5),
    }
    keys: Keys = {
        0.59: HEADLONG,
        0.7: plunge,
        1.25: {
            "pelvis": (-236, 0, 0),
            "legL": (64, 10, 70, 55),
            "legR": (-16, 16, 24, 60),
            "armL": (80, 20, 20, 0),
            "armR": (140, 20, 20, 0),
        },
        1.88: {**plunge, "pelvis": (-240, 0, 0), "chest": (-32, -10, 0), "gasp": 1},
        2.5: {
            "pelvis": (-254, -8, 0),
            "legL": (50, 8, 90, 55),
            "legR": (-20, 10, 30, 55),
            "armL": (140, 20, 20, 0),
            "armR": (70, 40, 30, 0),
            "wind": (0, 12, -1),
        },
        3.1: {
            "pelvis": (-270, -14, 0),
            "legL": (-20, 8, 60, 55),
            "legR": (30, 10, 90, 55),
            "armL": (130, 30, 60, 0),
            "armR": (-40, 50, 30, 0),
        },
    }
    return _buffeted({**HEADLONG, "pelvis": (-180, -10, 0)}, 5, keys)


def strain_down() -> Take:
    """She clings to her hat, snatches as the wind takes it, and is tipped backwards."""
    start: Pose = {
        "pelvis": (88, 0, 0),
        "chest": (-10, 0, 0),
        "head": (-62, -16, 0),
        "legL": (4, 6, 84, 58),
        "legR": (50, 10, 96, 55),
        "armL": (120, 40, 80, 0),
        "armR": (80, 40, 20, 0),
        "pinL": 1,
        "aimL": (-0.5, 1, 0, -0.3, 0, -1),
        "fingersL": (0.75, 0.2, 0),
        "face": (0, 0, 0.6, 0),
        "wince": 1,
        "hat": 6,
        "wind": (0, 12, -6),
    }
    snatch: Pose = {
        "pelvis": (52, 0, -6),
        "chest": (-34, -14, 10),
        "head": (-30, -8, 0),
        "legL": (-16, 6, 50, 58),
        "legR": (66, 10, 100, 55),
        "armL": (128, 16, 6, 0),
        "armR": (-24, 60, 24, 0),
        "fingersL": (-0.1, 1, 0),
        "face": (-0.1, 1, 1, 0),
        "gasp": 1,
        "downcast": -0.9,
        "pinL": 0,
    }
    keys: Keys = {
        0.32: {"wince": 1, "chest": (6, 0, 0), "legR": (76, 10, 110, 55)},
        0.6: {"wince": 0, "resolve": 1, "downcast": 0.6, "hat": 10, "head": (-62, -16, 0)},
        0.95: {
            "pelvis": (72, 0, 0),
            "chest": (-20, 0, 0),
            "legR": (24, 10, 60, 55),
            "armL": (120, 40, 80, 0),
            "armR": (50, 40, 30, 0),
            "fingersL": (0.6, 0.4, 0),
            "face": (0, 0.6, 1, 0),
            "resolve": 0,
            "gasp": 0.2,
            "downcast": -0.6,
            "hat": 24,
            "pinL": 1,
        },
        1.04: {"pinL": 1},
        1.22: snatch,
        1.56: {**snatch, "pelvis": (34, 0, -10), "legR": (10, 8, 30, 60), "armR": (-46, 30, 14, 0)},
        1.88: {
            "chest": (6, -14, 0),
            "head": (-50, -20, 0),
            "legL": (60, 6, 110, 58),
            "armL": (124, 16, 20, 0),
            "fingersL": (0.3, 1, 0),
            "face": (0.1, 0, 1, 0),
            "gasp": 0.2,
            "downcast": -0.8,
        },
        2.2: {
            "pelvis": (-6, 0, 0),
            "chest": (-6, -8, 0),
            "head": (-20, 0, 0),
            "wind": (0, 10, -9),
            "legL": (76, 6, 70, 58),
            "legR": (10, 10, 60, 55),
            "armL": (110, 20, 20, 0),
            "armR": (-60, 40, 30, 0),
            "fingersL": (0, 1, 0),
            "face": (-0.1, 1, 1, 0),
            "gasp": 0.8,
            "downcast": 1,
        },
    }
    take = _buffeted(start, 4, keys)
    take.controls["palmL"] = pose(take).carried("Brim", BRIM)
    return take


def clip_chain() -> Take:
    """She tumbles heels over head. The chain takes her right shin, and whips her over."""
    start: Pose = {
        "pelvis": (-220, 0, 0),
        "chest": (-10, -14, 0),
        "head": (24, -20, 0),
        "legL": (84, 6, 30, 55),
        "legR": (24, 6, 60, 55),
        "armL": (84, 24, 24, 0),
        "armR": (-56, 30, 20, 0),
        "gasp": 0.8,
        "downcast": 1,
        "wind": (0.4, 13, -2),
    }
    struck: Pose = {
        "hips": FALLING["hips"],
        "pelvis": (62, 0, 0),
        "chest": (16, -6, 0),
        "head": (-48, 0, 0),
        "legL": (-22, 3, 76, 60),
        "legR": (56, 0, 44, 62),
        "armL": (140, 20, 24, 0),
        "armR": (-64, 24, 24, 0),
        "fingersL": (-0.1, 1, 0),
        "fingersR": (-0.1, 1, 0),
        "gasp": 1,
        "wince": 1,
    }
    keys: Keys = {
        0.32: {
            "pelvis": (-120, -10, 0),
            "chest": (20, -14, 0),
            "legL": (0, 6, 60, 55),
            "legR": (70, 6, 40, 50),
            "armL": (100, 40, 40, 0),
            "armR": (-60, 50, 40, 0),
        },
        0.63: {
            "pelvis": (-24, -10, 0),
            "head": (-20, -24, 0),
            "legL": (20, 6, 100, 55),
            "legR": (90, 6, 40, 50),
            "armL": (100, 30, 20, 0),
            "armR": (-60, 30, 20, 0),
            "wince": 0,
        },
        0.94: {
            "pelvis": (54, 0, 0),
            "chest": (12, -14, 0),
            "head": (-20, -36, 0),
            "legL": (20, 3, 120, 55),
            "legR": (76, 3, 76, 55),
            "armL": (130, 10, 40, 0),
            "armR": (-50, 30, 50, 0),
            "gasp": 0,
            "wince": 0.8,
            "wind": (0.4, 11, -5),
        },
        1.2: struck,
        1.32: {**struck, "pelvis": (68, 0, 0)},
        1.56: {
            "hips": (0, 0.42, 0.1),
            "pelvis": (138, 0, 0),
            "chest": (-34, -10, 0),
            "head": (-44, -10, 0),
            "legL": (76, 3, 70, 60),
            "legR": (-4, 0, 8, 62),
            "armL": (140, 30, 20, 0),
            "armR": (-56, 40, 30, 0),
            "wind": (0.4, 12, 2),
        },
        1.86: {**CLUTCHING, "hips": (0, 0.75, 0), "pelvis": (14, 0, 0), "wind": (0, 10, -8)},
        2.5: {**CLUTCHING, "pelvis": (-46, 0, 0), "wind": (0, 8, -10)},
    }
    return _buffeted(start, 4, keys)


def fall_arched() -> Take:
    """Seen from above. The air spreads her like a star."""
    start: Pose = {
        "pelvis": (4, 16, 0),
        "chest": (-10, -6, 0),
        "head": (-16, 20, 0),
        "legL": (0, 30, 30, 60),
        "legR": (50, 44, 70, 55),
        "armL": (10, 100, 40, 0),
        "armR": (10, 84, 40, 0),
        "wind": (0.8, -12, -7),
        "weight": 0,
        "billow": -32,
    }
    spread: Pose = {
        "pelvis": (10, 6, 0),
        "chest": (-16, -6, 6),
        "head": (-16, 0, 0),
        "legL": (6, 36, 16, 60),
        "legR": (30, 36, 50, 55),
        "armL": (0, 132, 16, 0),
        "armR": (0, 108, 26, 0),
        "wristL": (0, 0),
        "wristR": (0, 0),
        "fingersL": (0, 1, 0),
        "fingersR": (0, 1, 0),
        "wince": 0,
    }
    keys: Keys = {
        0.6: spread,
        1.3: {**spread, "pelvis": (8, -6, 0), "legR": (16, 32, 34, 58), "armR": (0, 128, 14, 0)},
        2.3: {"legL": (6, 26, 10, 60), "legR": (10, 28, 20, 60), "armL": (0, 118, 10, 0)},
    }
    return _buffeted(start, 4, keys)


TAKES: Takes = {
    "KeelOver": keel_over,
    "StrainDown": strain_down,
    "ClipChain": clip_chain,
    "FallArched": fall_arched,
}
