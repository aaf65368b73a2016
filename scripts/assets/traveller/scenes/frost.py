"""What she does in `frost.toml`. She lies on her right side and faces +Z, with her head to -X."""

from ...arrays import smoothstep
from ..motion import STANDING, Keys, Pose, Take, Takes
from .pond import pose_to_pose

START = 2.5
"""The scene's clock when the take starts. Its keys are on that clock."""
CRACK = 8.62
"""When the ice lets go."""
PEARL = (-0.47, 0.02, 0.4)


def by_pearl(right: float, up: float, nearer: float) -> tuple[float, float, float]:
    """A place that is measured from the pearl."""
    return (PEARL[0] + right, PEARL[1] + up, PEARL[2] + nearer)


FALLEN: Pose = {
    **STANDING,
    "hips": (0.3, 0.15, -0.1),
    # With this roll she lies along X, and the pitch turns her from her side to her front.
    "pelvis": (32, 2, 89),
    "chest": (16, 0, -6),
    "head": (-22, 40, -6),
    "plantL": 0,
    "plantR": 0,
    "legL": (84, 16, 112, 50),
    "legR": (42, -10, 84, 55),
    "armL": (25, 10, 90, 0),
    "palmL": (0.08, -0.02, 0.3),
    "aimL": (-0.6, -0.1, 1, 0, -1, 0),
    "pinL": 1,
    "armR": (75, 0, 60, 0),
    "palmR": by_pearl(0.27, -0.04, 0.03),
    "aimR": (-1, -0.05, 0.5, 0, -1, 0),
    "pinR": 1,
    "fingersL": (0.3, 0.4, 0),
    "fingersR": (0.25, 0.4, 0),
    "face": (1, 0, 0.3, 0),
    "downcast": -0.45,
    "glance": -0.9,
    "wind": (2.8, 0, 0.45),
    "weight": 0.25,
    "billow": 6,
}
WAKING: Keys = {
    # One breath.
    3.1: {},
    3.6: {"chest": (10, 0, -6), "gasp": 0.3},
    4.4: {"chest": (17, 0, -6), "gasp": 0, "fingersR": (0.4, 0.4, 0)},
    # She turns her face to the light.
    5.3: {"pelvis": (10, 2, 91), "chest": (19, 0, 0), "head": (-20, 8, -6)},
    5.65: {},
    6.2: {"face": (0.3, 0.2, 0.4, 0), "palmR": by_pearl(0.2, -0.03, -0.12)},
}
REACHING: Keys = {
    6.55: {"palmR": by_pearl(0.15, -0.015, -0.13), "fingersR": (0.25, 0.4, 0)},
    6.87: {
        "palmR": by_pearl(0.115, -0.005, -0.1),
        "aimR": (-0.6, 0.05, 0.95, 0.1, -1, 0.2),
        "fingersR": (0.24, 0.6, 0.08),
    },
    # Her hand hangs over it. It has always fled before.
    7.2: {
        "palmR": by_pearl(0.04, 0.036, -0.035),
        "aimR": (-0.7, 0.15, 0.8, 0.15, -1, 0.45),
        "fingersR": (0.12, 0.8, 0.1),
    },
    7.5: {"palmR": by_pearl(0.006, 0.01, 0), "fingersR": (0.15, 0.7, 0.4)},
    7.8: {"palmR": PEARL, "aimR": (-0.7, 0.1, 0.8, 0.35, -1, 0.6), "fingersR": (0.2, 0.5, 1)},
}
FREEING: Keys = {
    # It holds against one pull, and she gathers herself for another.
    8.1: {"aimR": (-0.75, -0.2, 0.65, 0.5, -1, 0.55), "wince": 1, "face": (0.3, 0, 0.3, 0)},
    8.38: {"aimR": (-0.7, 0.3, 0.8, 0.3, -1, 0.75), "head": (-16, 8, -6)},
    8.56: {"aimR": (-0.75, -0.2, 0.65, 0.55, -1, 0.6), "head": (-24, 8, -10)},
    CRACK: {},
    8.8: {"palmR": by_pearl(0.015, 0.06, 0), "aimR": (-0.7, 0.15, 0.8, 0.65, -0.4, 0.75)},
    9.1: {
        "palmR": by_pearl(0.005, 0.075, 0),
        "aimR": (-0.7, 0.3, 0.8, 0.75, -0.1, 0.7),
        "head": (-22, 10, -12),
        "face": (0.15, 0.2, 0.6, 0.5),
        "wince": 0,
    },
}
KEEPING: Keys = {
    # She opens her fingers, and it stays.
    9.7: {"palmR": by_pearl(0.01, 0.062, 0.005), "aimR": (-0.7, 0.15, 0.8, 0.6, 0.7, 0.45)},
    10.3: {
        "palmR": by_pearl(0.02, 0.055, 0.01),
        "aimR": (-0.7, 0.05, 0.8, 0.35, 1, 0.3),
        "fingersR": (0.25, 0.5, 0.2),
        "face": (1, 0, 0.3, 0.55),
    },
    11.4: {"palmR": by_pearl(0.025, 0.052, 0.01), "fingersR": (0.25, 0.4, 0.45)},
}


def lie_fallen() -> Take:
    """She wakes, and without rising reaches for the pearl and pulls it from the ice."""
    take = pose_to_pose(FALLEN, START, 18, {**WAKING, **REACHING, **FREEING, **KEEPING})
    take.flutter = 0.1
    take.breathe(0.5)
    clock = take.times + START
    straining = smoothstep(7.8, 8.2, clock) * smoothstep(CRACK + 0.1, CRACK, clock)
    take.add("aimR", 0, 0.04 * straining * take.wave(0.16), 0, 0, 0, 0)
    return take


TAKES: Takes = {"LieFallen": lie_fallen}
