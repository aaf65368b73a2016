"""What she does in `pond.toml`. Moments are on the scene's clock."""

from ..motion import STANDING, Keys, Pose, Take, Takes, keyed

GAZING: Pose = {
    **STANDING,
    "pelvis": (1, 28, -4),
    "chest": (-4, 12, 6),
    "head": (-10, 10, -3),
    "footL": (0.13, 0, -0.04, 0, 50),
    "footR": (-0.06, 0, 0.08, 0, 20),
    "face": (0, 0.2, 0, 0.6),
    "downcast": -0.4,
    "wind": (-0.3, 0.5, -1.7),
    "billow": 6,
}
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
    """She bows, sees the pearl fall, drops to a knee, and is left with an empty hand."""
    changes: Keys = {
        4.5: {
            "hips": (-0.06, 0.87, -0.08),
            "pelvis": (28, 36, 0),
            "chest": (24, 10, 0),
            "head": (12, 4, 0),
            "armL": (20, 8, 105, 50),
            "armR": (20, 8, 105, 50),
        },
        4.9: {},
        5.8: {**GAZING, "armL": (12, 8, 115, 55), "armR": (10, 8, 115, 55)},
        8.5: {},
        # She shrinks back, and watches the light run down the stone.
        9.1: {
            "hips": (-0.08, 0.85, -0.12),
            "pelvis": (4, 30, 3),
            "chest": (10, 14, -4),
            "head": (2, 10, 0),
            "footR": (-0.16, 0, -0.28, 0, 0),
            "armR": (-18, 22, 40, 10),
            "face": (-0.1, 1, 0.7, 0),
        },
        9.9: {
            "hips": (-0.07, 0.86, -0.14),
            "pelvis": (-2, 24, 4),
            "chest": (-8, 10, -6),
            "head": (-16, 6, 0),
            "armL": (50, 14, 80, 25),
            "armR": (25, 14, 100, 35),
            "wind": (-0.2, 0.6, -2),
        },
        # She gathers herself, with her eyes on the pearl.
        10.7: {
            "hips": (0, 0.8, -0.14),
            "pelvis": (26, -4, 0),
            "chest": (10, -18, 0),
            "head": (-46, 44, 0),
            "footL": (0.12, 0, 0.04, 0, 20),
            "footR": (-0.1, 0, -0.28, 22, -10),
            "armL": (70, 26, 30, 10),
            "armR": (-55, 30, 50, 0),
            "face": (0, 0.4, 1, 0),
        },
        11.15: {
            "hips": (0.02, 0.8, 0.06),
            "pelvis": (36, 8, 0),
            "chest": (4, 4, 0),
            "head": (-40, 14, 0),
            "footL": (0.14, 0.1, 0.28, -10, 10),
            "footR": (-0.1, 0, -0.28, 45, -10),
            "armL": (-10, 30, 40, 0),
            "armR": (50, 16, 80, 10),
            "palmR": (0.1, 0.95, 0.85),
            "aimR": (0.2, 0.1, 1, 1, 0.5, 0),
            "fingersR": (0, 0.4, 0),
            "wind": (0.3, 0.8, -3.8),
            "downcast": -0.2,
        },
        11.55: {
            "hips": (0.04, 0.68, 0.28),
            "pelvis": (52, 12, 0),
            "chest": (2, 12, 0),
            "head": (-48, -6, 0),
            "footL": (0.16, 0, 0.36, 0, 10),
            "footR": (-0.1, 0, -0.28, 62, -6),
            "armL": (-55, 34, 14, 0),
            "armR": (130, 8, 10, 10),
            "palmR": (0.2, 0.72, 1.14),
            "pinR": 1,
            "face": (-0.1, 1, 0.8, 0),
            "downcast": 0,
        },
        # Her knee lands, and her fingers close where the pearl has just been.
        11.9: {
            "hips": (0.05, 0.52, 0.36),
            "pelvis": (62, 12, 0),
            "chest": (6, 14, 0),
            "head": (-52, -10, 0),
            "footR": (-0.1, 0, -0.26, 74, -4),
            "palmR": (0.22, 0.52, 1.27),
            "downcast": 0.4,
        },
        12.08: {"fingersR": (1, 0, 0), "palmR": (0.18, 0.46, 1.25)},
        12.45: {
            "hips": (0.04, 0.49, 0.33),
            "pelvis": (60, 8, 0),
            "chest": (14, 6, 0),
            "head": (-48, -14, 0),
            "armL": (-20, 36, 30, 0),
            "palmR": (0.08, 0.36, 1.16),
            "face": (0, 0.6, 1, 0),
            "downcast": 0.9,
            "wind": (0.4, 0.2, -2),
        },
        # The empty hand comes back to her heart.
        13.2: {
            "hips": (0.02, 0.47, 0.18),
            "pelvis": (34, 0, 0),
            "chest": (20, -4, 0),
            "head": (-38, -6, -6),
            "armL": (10, 20, 30, 10),
            "armR": (30, 12, 100, 30),
            "palmR": (-0.06, 0.64, 0.68),
            "aimR": (0.6, 0.2, 1, 0, 1, 0),
            "fingersR": (0.2, 0.3, 0),
            "face": (0.3, 0, 1, 0),
        },
        13.6: {},
        14.35: {
            **COILED,
            "hips": (0, 0.85, 0.08),
            "pelvis": (4, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-22, 0, 0),
            "armL": (50, 60, 20, 0),
            "armR": (50, 60, 20, 0),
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
