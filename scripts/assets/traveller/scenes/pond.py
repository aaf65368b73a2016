"""What she does in `pond.toml`. Moments are on the scene's clock."""

from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

GAZING: Pose = {**STANDING, "head": (-20, 22, 0), "face": (0, 0.2, 0, 0.6), "downcast": -0.4}
COILED: Pose = {
    "hips": (0, 0.58, -0.02),
    "pelvis": (46, 0, 0),
    "chest": (22, 0, 0),
    "head": (-40, 0, 0),
    "footL": (0.1, 0, 0.2, 10, 6),
    "footR": (-0.08, 0, 0.08, 24, -6),
    "armL": (-62, 16, 10, 0),
    "armR": (-70, 18, 10, 0),
    "pinR": 0,
    "fingersL": (0.1, 0, 0),
    "fingersR": (0.1, 0, 0),
    "face": (0.15, 0, 0.6, 0),
}


def pose_to_pose(first: Pose, start: float, beats: float, changes: Keys) -> Take:
    """A take that begins at `start`, in which each pose keeps whatever it does not change."""
    keys: dict[float, Pose] = {}
    pose = first
    for moment, change in changes.items():
        pose = keys[moment - start] = {**pose, **change}
    return keyed(first, beats, keys)


def miss() -> Take:
    """She bows to the stone, sees the pearl fall, lunges, and is left with an empty hand."""
    changes: Keys = {
        4.5: {
            "hips": (0, 0.88, -0.1),
            "pelvis": (30, 8, 0),
            "chest": (22, 10, 0),
            "head": (12, 8, 0),
            "armL": (30, 8, 95, 45),
            "armR": (30, 8, 95, 45),
        },
        4.9: {},
        5.8: {**GAZING, "armL": (30, 8, 110, 45), "armR": (20, 8, 110, 50)},
        8.5: {},
        8.95: {
            "hips": (0, 0.87, -0.12),
            "pelvis": (-8, -10, 0),
            "chest": (-16, -8, 0),
            "head": (16, 20, 0),
            "footR": (-0.08, 0, -0.3, 0, -20),
            "armL": (55, 10, 115, 35),
            "armR": (-40, 24, 40, 0),
            "fingersL": (0, 0.7, 0),
            "fingersR": (0, 0.7, 0),
            "face": (-0.1, 1, 0.7, 0),
            "downcast": 0.2,
        },
        9.3: {"head": (28, 22, 0), "downcast": 0.7},
        9.8: {
            "hips": (0, 0.74, -0.16),
            "pelvis": (24, -8, 0),
            "chest": (14, -4, 0),
            "head": (-8, 22, 0),
        },
        # The wind-up.
        10.45: {
            "hips": (0, 0.7, -0.22),
            "pelvis": (22, -16, 0),
            "chest": (8, -22, 0),
            "head": (-32, 36, 0),
            "footR": (-0.08, 0, -0.42, 20, -20),
            "armL": (55, 20, 50, 10),
            "armR": (-50, 30, 85, 0),
            "palmR": (-0.09, 1.16, 1.04),
            "aimR": (0, 0.3, 1, 0.55, 1, 0),
            "face": (0, 0.3, 1, 0),
            "downcast": -0.3,
        },
        10.66: {
            "hips": (0, 0.76, 0),
            "pelvis": (32, 0, 0),
            "chest": (6, -4, 0),
            "head": (-40, 6, 0),
            "footL": (0.1, 0.08, 0.24, -10, 6),
            "armL": (0, 30, 40, 0),
            "armR": (60, 20, 85, 10),
            "wind": (0.3, 0.6, -3.5),
        },
        10.9: {
            "hips": (0, 0.8, 0.22),
            "pelvis": (44, 6, 0),
            "chest": (-2, 8, 0),
            "head": (-50, -16, 0),
            "footL": (0.1, 0, 0.36, 0, 6),
            "footR": (-0.08, 0, -0.42, 58, -10),
            "armL": (-62, 26, 8, 0),
            "armR": (140, 12, 10, 10),
            "pinR": 1,
            "fingersR": (-0.1, 0.6, 0),
            "face": (-0.1, 1, 0.8, 0),
        },
        11.27: {
            "hips": (0, 0.79, 0.27),
            "pelvis": (49, 6, 0),
            "palmR": (-0.09, 1.14, 1.1),
            "footR": (-0.08, 0.14, -0.44, 75, -10),
        },
        11.45: {"fingersR": (1, 0, 0), "face": (0.8, 0, 1, 0), "palmR": (-0.09, 0.98, 1.04)},
        11.8: {
            "hips": (0, 0.48, 0.04),
            "pelvis": (6, -8, 0),
            "chest": (16, -10, 0),
            "head": (2, 0, -4),
            "footL": (0.1, 0, -0.36, 72, 3),
            "footR": (-0.085, 0, -0.38, 72, -3),
            "armL": (-12, 14, 20, 10),
            "armR": (40, 16, 80, 10),
            "palmR": (-0.1, 0.7, 0.54),
            "aimR": (0.15, 0.15, 1, 0, 1, 0),
            "face": (0, 0.2, 1, 0),
            "downcast": 0.9,
            "wind": STANDING["wind"],
        },
        12.1: {"fingersR": (0.12, 0.4, 0), "face": (-0.08, 0.7, 1, 0), "head": (-2, -2, -8)},
        12.5: {"chest": (22, -10, 0), "palmR": (-0.1, 0.68, 0.55)},
        # She reaches out over the rings.
        13.0: {
            "hips": (0, 0.48, 0.08),
            "pelvis": (42, 4, 0),
            "chest": (22, 10, 0),
            "head": (-62, -10, 0),
            "armL": (40, 50, 30, 0),
            "armR": (130, 14, 10, 10),
            "palmR": (-0.14, 0.42, 0.98),
            "aimR": (0, -0.2, 1, 0, -1, 0),
            "fingersR": (0, 0.9, 0),
        },
        13.85: {"palmR": (-0.1, 0.3, 1.0), "pelvis": (48, 4, 0)},
        14.45: {
            **COILED,
            "hips": (0, 0.84, 0.06),
            "pelvis": (10, 0, 0),
            "chest": (0, 0, 0),
            "head": (5, 0, 0),
            "armL": (30, 50, 20, 0),
            "armR": (30, 50, 20, 0),
        },
        14.9: COILED,
    }
    take = pose_to_pose(GAZING, 3.75, 18, changes)
    take.breathe()
    return take


def plunge() -> Take:
    """She springs, folds over the top of the arc, and goes in straight."""
    changes: Keys = {
        15.0: {},
        15.25: {
            "hips": (0, 0.93, 0.48),
            "pelvis": (32, 0, 0),
            "chest": (-16, 0, 0),
            "head": (-14, 0, 0),
            "footL": (0.1, 0, 0.2, 62, 6),
            "footR": (-0.08, 0, 0.08, 66, -6),
            "legL": (0, 1, 10, 55),
            "legR": (-10, 1, 20, 55),
            "armL": (140, 18, 10, 0),
            "armR": (130, 18, 10, 0),
            "wind": (0, -1.5, -3),
        },
        15.38: {"hips": (0, 1.14, 0.68), "pelvis": (58, 0, 0), "plantL": 0, "plantR": 0},
        15.63: {
            "hips": (0, 1.24, 1.0),
            "pelvis": (104, 0, 0),
            "chest": (26, 0, 0),
            "head": (-30, 0, 0),
            "legL": (40, 0, 14, 60),
            "legR": (24, 0, 50, 60),
            "armL": (150, 6, 4, 0),
            "armR": (150, 6, 4, 0),
            "wind": (0, 0.5, -3),
            "weight": 0.05,
            "billow": -6,
        },
        15.94: {
            "hips": (0, 0.84, 1.22),
            "pelvis": (142, 0, 0),
            "chest": (8, 0, 0),
            "legL": (6, 0, 8, 62),
            "legR": (-4, 0, 36, 62),
            "wind": (0, 4, -2),
        },
        16.25: {"hips": (0, 0, 1.42), "pelvis": (160, 0, 0), "legR": (-4, 0, 8, 62)},
        16.9: {"hips": (0, -1.9, 1.6), "wind": (0, 4, -0.3)},
    }
    take = pose_to_pose({**STANDING, **COILED}, 14.8, 4, changes)
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Miss": miss, "Plunge": plunge}
