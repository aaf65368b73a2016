"""What she does in `deep.toml`. Moments are on the scene's clock."""

from ...arrays import smoothstep
from ...manta import back_height
from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes
from .pond import pose_to_pose

SWEPT: Pose = {"armL": (60, 70, 30, 0), "armR": (80, 66, 30, 0)}
REACHING: Pose = {"armL": (-24, 34, 20, 0), "armR": (146, 14, 6, 0)}
MANTA_SCALE = 0.62
LIMP: Pose = {
    "pelvis": (84, 0, 0),
    "chest": (16, -14, 0),
    "head": (-6, -30, 0),
    "armL": (70, 50, 30, 0),
    "armR": (40, 56, 26, 0),
    "legL": (20, 4, 70, 55),
    "legR": (-12, 4, 30, 58),
    "wristL": (20, 20),
    "wristR": (20, 20),
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.3, 0.4, 0),
    "face": (1, 0, 0.9, 0),
    "gasp": 0.4,
    "wince": 0,
    "wind": (0, 2, -1.9),
    "weight": 0,
    "billow": 26,
    "hat": 22,
}


def _on_back(x: float, z: float, above: float = 0) -> tuple[float, float, float]:
    """A place on the manta's back."""
    return x, MANTA_SCALE * back_height(x / MANTA_SCALE, z / MANTA_SCALE) + above, z


def _palm(x: float, z: float) -> tuple[float, float, float]:
    """The `palm` of a hand that lies flat there."""
    return _on_back(x, z, -0.025)


SPRAWLED: Pose = {
    "hips": _on_back(0, -0.99, 0.13),
    "pelvis": (86, 0, 0),
    "chest": (2, -8, 0),
    "head": (-44, -50, 14),
    "footL": (*_on_back(0.08, -1.98), 100, 0),
    "footR": (*_on_back(-0.32, -1.92), 100, -10),
    "palmL": _palm(0.22, -0.32),
    "palmR": _palm(-0.34, -0.54),
    "plantL": 1,
    "plantR": 1,
    "pinL": 1,
    "pinR": 1,
}
CLINGING: Pose = {
    "hips": _on_back(0, -0.08, 0.2),
    "pelvis": (84, 0, 0),
    "chest": (-12, 0, 0),
    "head": (-46, -36, 20),
    "footL": (*_on_back(0.16, -0.98), 100, 0),
    "footR": (*_on_back(-0.26, -0.94), 100, 0),
    "palmL": _palm(0.26, 0.66),
    "palmR": _palm(-0.26, 0.66),
    "aimL": (0.1, -0.4, 1, 0, -1, -0.4),
    "aimR": (-0.1, -0.4, 1, 0, -1, -0.4),
    "face": (0, 0.2, 0, 1),
    "gasp": 0.5,
    "wind": (0, 2.6, -7),
    "billow": 4,
}


def founder() -> Take:
    """She swims after the pearl, loses her breath and goes limp. Her hips stay at 0."""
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
        5.3: {"pelvis": (108, 0, 0), "chest": (-24, 0, 0), "head": (-50, -14, 0), "wince": 0.3},
        5.6: {"pelvis": (84, 0, 0), "resolve": 0, "wince": 1, "armR": (96, 24, 70, 10)},
        # Her breath goes. She doubles up, with a hand at her throat.
        5.95: {
            "pelvis": (30, 0, 0),
            "chest": (20, -10, 0),
            "head": (-38, -18, 0),
            "armL": (50, 56, 50, 0),
            "armR": (46, 6, 138, 44),
            "legL": (84, 4, 110, 50),
            "legR": (44, 4, 80, 55),
            "fingersR": (0.4, 0.6, 0),
            "face": (0, 1, 1, 0),
            "wince": 0,
            "gasp": 1,
            "wind": (0, 1.5, -1.8),
            "billow": 30,
        },
        # She claws twice for the surface, and the second time is weaker.
        6.28: {
            "pelvis": (34, 0, 0),
            "chest": (-34, -6, 8),
            "head": (-22, -20, 0),
            "armL": (150, 14, 14, 0),
            "legL": (10, 4, 30, 55),
            "legR": (56, 4, 96, 55),
            "fingersL": (0.1, 1, 0),
            "downcast": -0.8,
        },
        6.58: {
            "pelvis": (22, 0, 0),
            "chest": (26, -10, -4),
            "head": (-30, -20, -14),
            "armL": (60, 24, 84, 0),
            "legL": (90, 4, 110, 55),
            "legR": (56, 4, 90, 55),
            "wince": 1,
            "gasp": 0.4,
        },
        6.92: {
            "pelvis": (44, 0, 0),
            "chest": (-28, -8, 4),
            "head": (-26, -20, 0),
            "armL": (132, 12, 34, 0),
            "armR": (36, 22, 96, 30),
            "legL": (20, 4, 50, 55),
            "face": (0.55, 0.1, 1, 0),
            "wince": 0,
            "gasp": 0.7,
        },
        7.5: {**LIMP, "pelvis": (62, 0, 0), "head": (-22, -36, 0)},
    }
    take = pose_to_pose(start, 2.5, 8, changes)
    take.flutter, take.grounded = 1, False
    kick = smoothstep(1.8, 2.2, take.times) * smoothstep(3.4, 2.8, take.times)
    for side, delay in (("L", 0), ("R", 0.75 * BEAT)):
        thigh = 22 * take.wave(1.5 * BEAT, delay)
        knee = 22 + 24 * take.wave(1.5 * BEAT, delay - 0.2)
        take.add(f"leg{side}", kick * thigh, 4 * kick, kick * knee, 0)
    return take


def rescued() -> Take:
    """She sinks on to the manta, wakes, lays her hand on the sign, and takes hold of its brow."""
    start: Pose = {
        **AIRBORNE,
        **SPRAWLED,
        **LIMP,
        **dict.fromkeys(("plantL", "plantR", "pinL", "pinR"), 0),
        "hips": (0, 2.1, -0.8),
        "wind": (0, 1.6, -2),
        "pelvis": (62, 24, 0),
        "aimL": (0, 0, 1, 0, -1, 0),
        "aimR": (-0.3, 0, 1, 0, -1, 0),
    }
    changes: Keys = {
        8.1: {"hips": (0, 1.3, -0.85), "pelvis": (80, 20, 0), "wind": (0.4, 1, -3)},
        8.5: {"hips": (0, 0.7, -0.9), "pelvis": (92, 12, 0), "armR": (84, 44, 40, 0)},
        8.78: {**SPRAWLED, "wince": 1, "gasp": 0, "wind": (1.4, 0.6, -2.8), "billow": 10},
        9.05: {"hips": _on_back(0, -1.06, 0.13), "head": (-52, -44, 16), "wince": 0.6},
        # She lifts her head to the pearl, and follows it with her hand.
        9.4: {
            "hips": _on_back(0, -1.04, 0.24),
            "pelvis": (70, 0, 0),
            "chest": (-16, -8, 0),
            "head": (-36, -26, 6),
            "face": (0.3, 0.3, 0.8, 0),
            "wince": 0,
        },
        9.72: {
            "hips": _on_back(0, -1, 0.42),
            "pelvis": (62, -6, 0),
            "chest": (-12, -14, 0),
            "footL": (*_on_back(0.12, -1.48), 80, 0),
            "footR": (*_on_back(-0.14, -1.44), 80, -10),
            "palmL": _palm(0.14, -0.5),
            "palmR": _on_back(-0.46, -0.2, 0.6),
            "fingersR": (0, 1, 0),
            "face": (0, 0.5, 0.4, 0),
            "downcast": 0.7,
        },
        9.96: {
            "hips": _on_back(-0.08, -0.98, 0.4),
            "pelvis": (72, -12, 0),
            "chest": (0, -4, 0),
            "head": (-50, -28, 10),
            "palmR": _palm(-0.46, -0.56),
        },
        10.35: {
            "chest": (-6, -8, 0),
            "head": (-52, -30, 14),
            "face": (0, 1, 0, 0.2),
            "gasp": 0.9,
            "downcast": 0.2,
            "wind": (0.4, 2.4, -3),
            "billow": 24,
        },
        10.66: {"pelvis": (56, -6, 0), "chest": (-26, -8, 0), "head": (-44, -12, 0)},
        # She rises on her knees to watch the light run out, and finds the colossus watching her.
        11.2: {
            "hips": _on_back(-0.02, -1.02, 0.5),
            "pelvis": (10, 6, 0),
            "chest": (-16, 10, 0),
            "head": (-16, 24, 0),
            "armL": (30, 44, 50, 0),
            "armR": (-24, 44, 30, 0),
            "pinL": 0,
            "pinR": 0,
            "downcast": -0.5,
            "wind": (0.3, -0.3, -3.4),
            "billow": 10,
        },
        11.6: {"chest": (-26, 18, 0), "head": (-16, 40, 0), "armL": (60, 40, 80, 0)},
        11.9: {"face": (0, 0.6, 0, 0.9), "pelvis": (16, 6, 0)},
        # It gathers speed, and she throws herself forward.
        12.45: {
            **CLINGING,
            "hips": _on_back(-0.1, -0.74, 0.36),
            "footL": (*_on_back(0.08, -1.36), 80, 0),
            "footR": (*_on_back(-0.16, -1.32), 80, 0),
            "palmL": _palm(0.12, -0.08),
            "palmR": _palm(-0.36, -0.08),
            "pinL": 1,
            "pinR": 1,
        },
    }
    take = pose_to_pose(start, 7.5, 8, changes)
    take.flutter = 1.2
    return take


def cling() -> Take:
    """The climb presses her flat, and she looks from its eye to the light."""
    start: Pose = {**AIRBORNE, **LIMP, **SPRAWLED, **CLINGING}
    changes: Keys = {
        12.85: {"hips": _on_back(0, -0.12, 0.15), "chest": (-6, 0, 0)},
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
