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
    "hat": 16,
}
LUNGING: Pose = {
    "hips": (0.02, 0.42, 0.25),
    "pelvis": (74, 6, 0),
    "chest": (-12, 14, 0),
    "head": (-50, -16, 0),
    "footL": (0.16, 0, 0.02, 50, 14),
    "footR": (-0.1, 0, -0.5, 66, -6),
    "armL": (40, 24, 30, 0),
    "palmL": (0.22, 0.0, 0.42),
    "aimL": (0.3, -0.5, 1, 0, -1, -0.4),
    "pinL": 1,
    "fingersL": (0.5, 0.5, 0),
    "armR": (140, 14, 10, 10),
    "palmR": (0, 0.56, 1.28),
    "aimR": (0.1, 0.15, 1, 0.5, 1, 0),
    "pinR": 1,
    "fingersR": (0.05, 0.9, 0),
    "hat": 34,
}
KNEELING: Pose = {
    "hips": (0, 0.36, 0.06),
    "pelvis": (22, -6, 0),
    "chest": (20, -8, 0),
    "head": (-12, -2, -6),
    "footL": (0.1, 0, -0.2, 72, 4),
    "footR": (-0.1, 0, -0.22, 72, -4),
    "armL": (30, 16, 30, 10),
    "pinL": 0,
    "armR": (30, 12, 100, 20),
    "palmR": (-0.14, 0.55, 0.6),
    "aimR": (0.3, 0.25, 1, -0.7, 1, 0),
}
COILED: Pose = {
    "hips": (0, 0.66, 0.08),
    "pelvis": (58, 0, 0),
    "chest": (10, 0, 0),
    "head": (-44, 0, 0),
    "footL": (0.1, 0, 0.3, 6, 6),
    "footR": (-0.1, 0, -0.36, 48, -6),
    "armL": (-62, 16, 10, 0),
    "armR": (-48, 18, 14, 0),
    "pinR": 0,
    "fingersL": (0.1, 0, 0),
    "fingersR": (0.1, 0, 0),
    "face": (0, 0, 0.2, 0),
    "resolve": 1,
    "downcast": 0.2,
    "hat": 30,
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
        8.2: {"face": (0, 0.3, 0, 0.55)},
        # Her smile goes with the light, and she shrinks back.
        8.5: {"face": (-0.1, 1, 0.2, 0), "head": (-8, 6, 0), "downcast": 0.1},
        9.0: {
            "hips": (-0.05, 0.86, -0.06),
            "pelvis": (0, 28, 3),
            "chest": (2, 10, -4),
            "head": (-10, 2, 5),
            "footR": (-0.14, 0, -0.28, 0, 0),
            "armR": (26, 8, 135, 40),
            "fingersR": (0.5, 0.2, 0),
            "face": (-0.1, 1, 1, 0),
            "gasp": 0.5,
            "downcast": -0.5,
        },
        9.35: {"gasp": 0.3},
        # She begs it to stay where it is.
        9.8: {
            "hips": (0, 0.87, 0.06),
            "pelvis": (24, 20, 0),
            "chest": (-24, 6, -4),
            "head": (-20, 4, 0),
            "footL": (0.14, 0, 0.12, 10, 30),
            "footR": (-0.12, 0, -0.42, 52, -6),
            "armL": (50, 24, 50, 10),
            "armR": (108, 4, 12, 10),
            "hat": 32,
            "fingersL": (0.1, 0.9, 0),
            "fingersR": (0.1, 0.9, 0),
            "wind": (-0.2, 0.6, -2),
        },
        10.25: {"hips": (0, 0.88, 0.12), "pelvis": (30, 20, 0), "armR": (118, 4, 6, 10)},
        # It falls: she coils, and throws herself after it.
        10.65: {
            "hips": (0, 0.62, -0.06),
            "pelvis": (42, 4, 0),
            "chest": (10, -14, 0),
            "head": (-48, 14, 0),
            "footL": (0.14, 0, 0.02, 0, 14),
            "footR": (-0.1, 0, -0.46, 40, -6),
            "armL": (50, 26, 40, 10),
            "armR": (-50, 26, 50, 0),
            "downcast": 0.2,
            "gasp": 0.2,
        },
        10.95: {
            **LUNGING,
            "hips": (0.02, 0.58, 0.18),
            "pelvis": (58, 8, 0),
            "head": (-46, -4, 0),
            "armL": (-30, 36, 20, 0),
            "armR": (120, 14, 24, 10),
            "pinL": 0,
            "pinR": 0,
            "wind": (0.3, 1.2, -4),
        },
        11.25: {**LUNGING, "hips": (0.02, 0.46, 0.2), "palmR": (0.02, 0.55, 1.16), "gasp": 0.6},
        11.65: {**LUNGING, "gasp": 0.8, "downcast": 0.3},
        # Her fingers close where the pearl has just been.
        11.95: {"fingersR": (1, 0, 0), "palmR": (0, 0.55, 1.24), "downcast": 0.6},
        12.4: {
            "hips": (0.02, 0.39, 0.26),
            "head": (-38, -16, 0),
            "palmR": (-0.02, 0.48, 1.2),
            "face": (0, 0.5, 1, 0),
            "gasp": 1,
            "downcast": 1,
        },
        12.65: {"gasp": 0.3, "wind": (0.4, 0.2, -2)},
        # She sits back and opens her hand. It is empty.
        13.1: {**KNEELING, "gasp": 0, "face": (0.1, 0.2, 1, 0), "downcast": 0.8},
        13.4: {"fingersR": (0.08, 0.7, 0)},
        13.75: {"chest": (28, -8, 0), "head": (-16, -8, -9), "face": (0.75, 0, 1, 0)},
        14.1: {
            "chest": (10, -4, 0),
            "head": (-22, -4, 0),
            "fingersR": (1, 0, 0),
            "face": (0, 0, 0.2, 0),
            "resolve": 1,
            "downcast": 0.3,
        },
        # One foot comes forward, and she rises into a runner's start.
        14.4: {
            "hips": (0, 0.47, 0.06),
            "pelvis": (26, 0, 0),
            "chest": (4, 0, 0),
            "head": (-16, 0, 0),
            "footL": COILED["footL"],
            "footR": (-0.1, 0, -0.36, 70, -6),
            "armL": (40, 16, 50, 20),
            "armR": (10, 16, 70, 10),
            "pinR": 0,
        },
        14.72: {
            **COILED,
            "hips": (0, 0.74, 0.02),
            "pelvis": (34, 0, 0),
            "head": (-24, 0, 0),
            "armL": (-10, 20, 30, 0),
            "armR": (-24, 20, 30, 0),
        },
        15.0: COILED,
    }
    take = pose_to_pose(GAZING, 3.75, 18, changes)
    take.breathe()
    return take


def plunge() -> Take:
    """She springs, folds, goes in straight and pulls. `deep.toml` plays it too, under the wipe."""
    changes: Keys = {
        15.05: {"hips": (0, 0.62, 0.12)},
        15.3: {
            "hips": (0, 0.9, 0.6),
            "pelvis": (56, 0, 0),
            "chest": (-16, 0, 0),
            "head": (-14, 0, 0),
            "footL": (0.1, 0, 0.26, 70, 6),
            "footR": (-0.1, 0.3, -0.16, 100, -6),
            "legL": (0, 1, 10, 55),
            "legR": (-10, 1, 20, 55),
            "armL": (168, 10, 6, 0),
            "armR": (150, 18, 10, 0),
            "wind": (0, -1.5, -3),
        },
        15.44: {"hips": (0, 1.02, 0.78), "pelvis": (74, 0, 0), "plantL": 0, "plantR": 0},
        15.7: {
            "hips": (0, 1.06, 1.02),
            "pelvis": (104, 0, 0),
            "chest": (22, 0, 0),
            "head": (-30, 0, 0),
            "legL": (30, 0, 10, 60),
            "legR": (20, 0, 36, 60),
            "armL": (155, 6, 4, 0),
            "armR": (155, 6, 4, 0),
            "wind": (0, 0.5, -3),
            "weight": 0.05,
            "billow": -6,
        },
        15.97: {
            "hips": (0, 0.62, 1.22),
            "pelvis": (146, 0, 0),
            "chest": (6, 0, 0),
            "legL": (4, 0, 6, 62),
            "legR": (-4, 0, 24, 62),
            "wind": (0, 4, -2.4),
        },
        16.25: {"hips": (0, -0.2, 1.36), "pelvis": (164, 0, 0), "legR": (-4, 0, 8, 62)},
        16.6: {
            "hips": (0, -0.9, 1.5),
            "pelvis": (156, 0, 0),
            "chest": (-18, 0, 0),
            "legL": (-12, 0, 26, 62),
        },
        17.0: {
            "hips": (0, -1.5, 1.7),
            "pelvis": (138, 0, 0),
            "chest": (-26, 0, 0),
            "armL": (160, 14, 10, 0),
            "armR": (140, 24, 16, 0),
            "legL": (14, 0, 20, 62),
            "legR": (-18, 0, 44, 62),
            "wind": (0, 2, -2),
            "billow": 10,
        },
        17.5: {
            "hips": (0, -1.95, 2.05),
            "pelvis": (122, 0, 0),
            "armL": (140, 14, 10, 0),
            "armR": (70, 60, 30, 0),
            "legL": (-16, 0, 46, 62),
            "legR": (16, 0, 10, 62),
        },
    }
    take = pose_to_pose({**STANDING, **COILED}, 15, 4, changes)
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Miss": miss, "Plunge": plunge}
