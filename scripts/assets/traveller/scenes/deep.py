"""What she does in `deep.toml`. Moments are on the scene's clock."""

from ...arrays import smoothstep
from ...manta import back_height
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes
from .pond import pose_to_pose

SWEPT: Pose = {"armL": (60, 70, 30, 0), "armR": (80, 66, 30, 0)}
REACHING: Pose = {"armL": (-24, 34, 20, 0), "armR": (146, 14, 6, 0)}
MANTA_SCALE = 0.62
ACROSS_AT = 0.25
"""The z at which she lies across the manta, ahead of its sign."""
LIMP: Pose = {
    "pelvis": (-72, 0, 0),
    "chest": (-20, 0, 0),
    "head": (-14, -30, 0),
    "armL": (104, 20, 24, 0),
    "armR": (-34, 30, 30, 0),
    "legL": (40, 4, 64, 55),
    "legR": (14, 4, 36, 58),
    "wristL": (20, 40),
    "wristR": (20, 40),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0, 0.9, 0),
    "gasp": 0.3,
    "wince": 0,
    "wind": (0.1, 0.25, 0.25),
    "weight": 0.1,
    "billow": 36,
    "hat": 22,
}


def _on_back(x: float, z: float, above: float = 0) -> tuple[float, float, float]:
    """A place on the manta's back."""
    return x, MANTA_SCALE * back_height(x / MANTA_SCALE, z / MANTA_SCALE) + above, z


def _palm(x: float, z: float) -> tuple[float, float, float]:
    """The `palm` of a hand that lies flat there."""
    return _on_back(x, z, -0.025)


def _across(x: float, z: float, above: float = 0) -> tuple[float, float, float]:
    """A place on its back, for her as she lies across it."""
    return x, _on_back(z, ACROSS_AT + x, above)[1], z


CLINGING: Pose = {
    "hips": _on_back(0, -0.08, 0.3),
    "pelvis": (84, 0, 0),
    "chest": (-12, 0, 0),
    "head": (-46, -36, 20),
    "footL": (*_on_back(0.16, -0.98, 0.42), 130, 0),
    "footR": (*_on_back(-0.2, -0.98, 0.24), 120, 0),
    "palmL": _palm(0.26, 0.66),
    "palmR": _palm(-0.26, 0.66),
    **dict.fromkeys(("plantL", "plantR", "pinL", "pinR"), 1),
    "aimL": (0.1, -0.4, 1, 0, -1, -0.4),
    "aimR": (-0.1, -0.4, 1, 0, -1, -0.4),
    "face": (0, 0.2, 0, 1),
    "gasp": 0.5,
    "wind": (0, 2.6, -7),
    "billow": 4,
}


def founder() -> Take:
    """She swims after the pearl, loses her breath, and tips back. Her hips stay at 0."""
    start: Pose = {
        **AIRBORNE,
        **REACHING,
        "hips": (0, 0, 0),
        "pelvis": (100, 0, 0),
        "chest": (-14, 0, 0),
        "head": (-36, 0, 0),
        "legL": (0, 0, 18, 62),
        "legR": (-4, 0, 4, 62),
        "face": (0, 0.2, 0.3, 0),
        "resolve": 0.7,
        "wind": (0, 1.5, -1.7),
        "weight": 0,
        "billow": 28,
        "hat": 14,
    }
    changes: Keys = {
        # One whole stroke: she sweeps, gathers herself, and kicks out long.
        2.9: {**SWEPT, "chest": (-26, 0, 0)},
        3.3: {"armL": (-20, 20, 16, 0), "armR": (-10, 20, 16, 0), "chest": (-20, 0, 0)},
        3.85: {
            "chest": (22, 0, 0),
            "armL": (40, 20, 120, 10),
            "armR": (50, 24, 110, 10),
            "legL": (70, 14, 110, 30),
            "legR": (50, 14, 100, 30),
            "billow": 34,
        },
        4.35: {
            **REACHING,
            "chest": (-22, 0, 0),
            "legL": (0, 0, 18, 62),
            "legR": (-10, 0, 4, 62),
            "billow": 20,
        },
        4.9: {"armL": (-56, 24, 20, 0), "fingersR": (0, 0.8, 0), "billow": 18},
        5.2: {"pelvis": (88, 0, 0), "chest": (-24, 0, 0), "head": (-46, -14, 0), "wince": 1},
        # Her breath goes. She doubles up, with a hand at her throat.
        5.65: {
            "pelvis": (34, 0, 0),
            "chest": (20, -10, 0),
            "head": (-38, -24, 0),
            "armL": (60, 40, 50, 0),
            "armR": (46, 6, 138, 44),
            "legL": (94, 4, 110, 50),
            "legR": (60, 4, 90, 55),
            "fingersR": (0.4, 0.6, 0),
            "face": (0, 1, 1, 0),
            "resolve": 0,
            "wince": 0,
            "gasp": 1,
            "wind": (0.6, -0.1, -1.2),
            "weight": 0.12,
            "billow": 30,
        },
        # She tips back, with one hand left reaching for the surface.
        6.25: {
            "pelvis": (-26, 0, 0),
            "chest": (-16, -6, 0),
            "head": (-8, -28, 0),
            "armL": (132, 10, 10, 0),
            "legL": (56, 4, 90, 55),
            "legR": (24, 4, 50, 55),
            "fingersL": (0.1, 1, 0),
            "downcast": -0.8,
            "wind": (0.4, 0, -0.5),
            "weight": 0,
        },
        6.85: {
            **LIMP,
            "pelvis": (-56, 0, 0),
            "armL": (112, 12, 14, 0),
            "armR": (6, 30, 60, 10),
            "face": (0.6, 0.1, 1, 0),
            "gasp": 0.6,
            "wind": (-0.2, -0.1, 0.2),
            "weight": 0.03,
        },
        7.5: LIMP,
    }
    take = pose_to_pose(start, 2.5, 8, changes)
    take.flutter, take.grounded = 0.5, False
    kick = smoothstep(1.8, 2.2, take.times) * smoothstep(3.1, 2.6, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 22 * take.wave(1.5 * BEAT, delay)
        knee = 22 + 24 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """The manta lifts her, limp. Her hand falls on its sign, and she wakes and sits up."""
    start: Pose = {
        **AIRBORNE,
        **LIMP,
        "hips": (0, 1.5, 0),
        "palmR": _across(-0.5, -0.3, 0.4),
        "aimR": (-1, 0, 0.1, 0, -1, 0),
    }
    changes: Keys = {
        8.45: {"hips": (0, 0.5, 0), "pelvis": (-80, 0, 0), "armR": (10, 50, 30, 0)},
        8.72: {"hips": _across(0, 0, 0.13), "chest": (2, 0, 0), "head": (-6, -34, 0)},
        # Its rise presses her limbs down on to it.
        9.1: {
            "hips": _across(0, 0, 0.15),
            "pelvis": (-84, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-8, -36, 0),
            "armL": (4, 22, 30, 50),
            "armR": (30, 60, 30, 0),
            "legL": (34, 4, 76, 50),
            "legR": (2, 6, 20, 50),
            "wind": (0.5, 0.1, 0.3),
            "weight": 0.15,
            "billow": 10,
        },
        9.65: {"pinR": 1},
        9.98: {"palmR": _across(-0.66, -0.3, 0.01), "fingersR": (0.1, 0.8, 0)},
        10.15: {},
        10.4: {"chest": (4, -8, 0), "head": (10, -36, 0), "face": (0, 1, 0.2, 0), "gasp": 1},
        10.7: {"pelvis": (-76, 0, 0)},
        # She sits up on that hand, and finds the colossus watching her.
        11.5: {
            "pelvis": (-30, 0, 0),
            "chest": (14, 0, 0),
            "head": (0, 14, 0),
            "palmR": _across(-0.36, -0.34, 0.01),
            "armL": (40, 20, 70, 20),
            "legL": (104, 4, 100, 30),
            "legR": (62, 6, 30, 40),
            "wind": (0, 0.6, -2.2),
            "billow": 22,
            "gasp": 0.5,
        },
        12.1: {"chest": (6, 14, 0), "head": (-8, 40, 0), "armL": (110, 40, 30, 0)},
        12.5: {"face": (0, 0.6, 0, 0.9), "armL": (124, 40, 16, 0)},
    }
    take = pose_to_pose(start, 7.5, 8, changes)
    take.flutter, take.grounded = 0.5, False
    return take


def cling() -> Take:
    """The climb presses her flat, and she looks from its eye to the light."""
    start: Pose = {**AIRBORNE, **LIMP, **CLINGING}
    changes: Keys = {
        12.85: {"hips": _on_back(0, -0.12, 0.26), "chest": (-6, 0, 0)},
        13.2: {"chest": (-22, 0, 0), "head": (-50, -34, 16), "gasp": 1},
        13.75: {
            "hips": _on_back(0, -0.08, 0.36),
            "head": (-50, 0, 0),
            "footL": (*_on_back(0.16, -0.6), 84, 0),
            "footR": (*_on_back(-0.16, -0.66), 84, 0),
            "wind": (-1.2, 1, -7),
        },
    }
    take = pose_to_pose(start, 12.5, 3, changes)
    take.flutter = 2.4
    return take


TAKES: Takes = {"Founder": founder, "Rescued": rescued, "Cling": cling}
