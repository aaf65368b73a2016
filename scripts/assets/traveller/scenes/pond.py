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
    "wind": (0.2, 0.6, -2.4),
    "billow": 6,
    "hat": 8,
}


def _clutching(height: float, ahead: float) -> Pose:
    """Both hands raised before her chest, with their fingers splayed."""
    return {
        "palmL": (0.14, height + 0.03, ahead),
        "palmR": (-0.13, height - 0.04, ahead + 0.03),
        "aimL": (0, 1, 0.4, -0.8, -0.2, 0.6),
        "aimR": (0, 1, 0.4, 0.8, -0.2, 0.6),
        "pinL": 1,
        "pinR": 1,
    }


RECOILING: Pose = {
    **_clutching(0.8, 0.12),
    "hips": (0, 0.44, -0.16),
    "pelvis": (-8, 2, 0),
    "chest": (-6, 0, 0),
    "head": (-8, -16, 4),
    "armL": (20, 24, 110, 10),
    "armR": (10, 24, 110, 10),
    "fingersL": (0.15, 0.9, 0),
    "fingersR": (0.2, 0.8, 0),
    "face": (-0.08, 1, 1, 0),
    "gasp": 1,
    "hat": 24,
    "wind": (0.2, 1.4, -4.2),
}
LUNGING: Pose = {
    "hips": (0.02, 0.43, 0.13),
    "pelvis": (80, 4, 0),
    "chest": (-12, 10, 0),
    "head": (-54, -14, 0),
    "footL": (0.12, 0, -0.44, 72, 4),
    "footR": (-0.1, 0.16, -0.52, 100, -6),
    "palmL": (0.12, 0.02, 0.34),
    "pinL": 1,
    "armR": (150, 14, 10, 10),
    "palmR": (0, 0.62, 1.14),
    "aimR": (0.1, 0.15, 1, 0.5, 1, 0),
    "pinR": 1,
    "fingersR": (0.05, 0.9, 0),
    "downcast": 0,
    "gasp": 1,
}
EMPTY_HANDED: Pose = {
    "hips": (0, 0.45, -0.02),
    "pelvis": (56, 0, 0),
    "chest": (-6, 0, 0),
    "head": (-64, -6, 0),
    "footR": (-0.1, 0, -0.46, 70, -6),
    "armL": (10, 20, 30, 0),
    "armR": (40, 14, 80, 10),
    "palmR": (-0.1, 0.6, 0.74),
    "aimR": (0, 0.2, 1, -0.7, 1, -0.3),
    "fingersR": (0.1, 0.6, 0),
    "face": (0, 0.7, 1, 0),
    "wince": 0,
    "downcast": -0.6,
    "gasp": 0.3,
    "wind": (0.3, 0.4, -2.6),
}
KNEELING: Pose = {
    "hips": (0, 0.35, -0.14),
    "pelvis": (6, 14, 0),
    "chest": (-2, 14, 0),
    "head": (-26, 2, 0),
    "footL": (0.02, 0, -0.5, 72, 14),
    "footR": (-0.18, 0, -0.48, 72, 8),
    "armL": (10, 10, 40, 20),
    "armR": (10, 10, 40, 20),
}
PEERING: Pose = {
    "hips": (0, 0.47, 0),
    "pelvis": (72, 0, 0),
    "chest": (4, 0, 0),
    "head": (-34, 0, 0),
    "footL": (0.12, 0, -0.5, 72, 4),
    "pinL": 1,
    "palmR": (-0.2, 0.01, 0.4),
    "aimR": (-0.3, -0.3, 1, 0, -1, -0.3),
    "fingersR": (0.4, 0.5, 0),
    "downcast": 0.8,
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
    "gasp": 0,
    "wind": (0.8, 2, -4.5),
    "hat": 16,
}


def pose_to_pose(first: Pose, start: float, beats: float, changes: Keys) -> Take:
    """A take that begins at `start`, in which each pose keeps whatever it does not change."""
    keys: dict[float, Pose] = {}
    pose = first
    for moment, change in changes.items():
        pose = keys[moment - start] = {**pose, **change}
    return keyed(first, beats, keys)


def miss() -> Take:
    """She kneels to the stone, lunges for the pearl, and is left looking into the water."""
    changes: Keys = {
        4.5: {
            "hips": (-0.04, 0.87, -0.08),
            "pelvis": (24, 24, 0),
            "chest": (20, 10, 0),
            "head": (10, 4, 0),
            "armL": (16, 10, 24, 20),
            "armR": (16, 10, 24, 20),
        },
        4.9: {},
        5.5: {
            "hips": (0, 0.52, -0.08),
            "pelvis": (18, 16, 0),
            "chest": (8, 10, 0),
            "footR": KNEELING["footR"],
        },
        6.2: KNEELING,
        7.1: {"face": (0, 0.5, 0.2, 0), "head": (-28, -10, 0)},
        # She flinches with her hands up, and her head jerks down with each glyph.
        7.5: {**RECOILING, "palmL": (0.34, 0.74, 0.2), "palmR": (-0.36, 0.7, 0.12)},
        7.81: {
            **_clutching(0.82, -0.04),
            "hips": (0, 0.42, -0.18),
            "pelvis": (-14, 0, 0),
            "head": (2, -20, 8),
            "wince": 1,
            "gasp": 0,
        },
        8.125: {
            **_clutching(0.72, 0.14),
            "pelvis": (-4, 0, 0),
            "chest": (10, 0, 0),
            "head": (-10, -18, -6),
            "downcast": -0.7,
            "wince": 0,
            "gasp": 0.2,
        },
        8.42: {"head": (-8, -12, 6), "chest": (-4, 0, 0), "gasp": 0},
        8.75: {
            **_clutching(0.74, 0.2),
            "hips": (0, 0.45, -0.1),
            "pelvis": (12, 6, 0),
            "head": (0, -20, -4),
            "downcast": 0,
            "gasp": 1,
        },
        # She scrambles to the edge on her hands.
        9.1: {
            "pelvis": (32, 8, 0),
            "chest": (-4, 4, 0),
            "head": (-18, -20, 0),
            "palmL": (0.22, 0.36, 0.3),
            "aimL": (0.3, -0.5, 1, 0, -1, -0.4),
            "palmR": (-0.12, 0.66, 0.42),
            "aimR": (0, 0.5, 1, 0, -1, 0.5),
            "gasp": 0.3,
        },
        9.45: {
            "hips": (0, 0.47, -0.06),
            "pelvis": (58, 8, 0),
            "head": (-38, -22, 0),
            "palmL": (0.2, 0.02, 0.38),
            "palmR": (-0.12, 0.5, 0.56),
            "face": (0, 0, 0.2, 0),
            "resolve": 1,
            "downcast": 0.3,
            "gasp": 0,
        },
        9.95: {
            "hips": (0, 0.47, 0.02),
            "pelvis": (60, 10, 0),
            "footL": LUNGING["footL"],
            "footR": (-0.1, 0, -0.5, 66, -6),
            "palmR": (-0.1, 0.42, 0.76),
        },
        # It rebounds: she coils under its arc, and throws herself out over the water.
        10.6: {
            "hips": (0, 0.37, -0.18),
            "pelvis": (20, 0, 0),
            "chest": (0, -14, 0),
            "head": (-38, 10, 0),
            "armL": (40, 26, 30, 10),
            "armR": (-30, 22, 80, 0),
            "pinL": 0,
            "pinR": 0,
            "downcast": -0.8,
            "face": (0, 0.8, 0.6, 0),
            "resolve": 0,
            "gasp": 0.3,
        },
        10.94: {
            "hips": (0.02, 0.48, 0.02),
            "pelvis": (36, 8, 0),
            "chest": (-14, 8, 0),
            "head": (-44, -14, 0),
            "armL": (-30, 30, 20, 0),
            "armR": (130, 14, 40, 10),
            "palmR": (0, 0.95, 0.8),
            "aimR": LUNGING["aimR"],
            "fingersR": LUNGING["fingersR"],
            "wind": (0.3, 2, -5.5),
        },
        11.25: LUNGING,
        # Her fingers shut too late. She catches herself on the rim, and watches it go.
        11.5: {
            "hips": (0.02, 0.41, 0.12),
            "pelvis": (86, 4, 0),
            "palmR": (0, 0.44, 1.04),
            "fingersR": (1, 0, 0),
            "wince": 1,
            "gasp": 0,
        },
        11.85: EMPTY_HANDED,
        12.05: {"fingersR": (0, 0.8, 0)},
        12.25: {"head": (-44, -6, 0), "downcast": 0.2, "gasp": 1, "face": (0, 1, 1, 0)},
        12.5: {"head": (-30, -4, 0), "downcast": 0.7, "palmR": (-0.1, 0.4, 0.8)},
        12.85: {"pelvis": (70, 0, 0), "palmR": (-0.1, 0.2, 0.82), "wind": (-0.8, 0.4, -3)},
        13.4: PEERING,
        13.9: {"head": (-24, 0, 0)},
        # One foot comes forward, and she rises into a runner's start.
        14.4: {
            "hips": (0, 0.47, 0.06),
            "pelvis": (26, 0, 0),
            "chest": (4, 0, 0),
            "head": (-16, 0, 0),
            "footL": COILED["footL"],
            "footR": (-0.1, 0, -0.36, 70, -6),
            "armL": (40, 16, 50, 20),
            "armR": (10, 16, 40, 10),
            "pinL": 0,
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
            "hips": (0, 0.82, 0.6),
            "pelvis": (64, 0, 0),
            "chest": (-16, 0, 0),
            "head": (-14, 0, 0),
            "footL": (0.1, 0, 0.26, 70, 6),
            "footR": (-0.1, 0.3, -0.16, 100, -6),
            "legL": (0, 1, 10, 55),
            "legR": (-10, 1, 20, 55),
            "armL": (168, 10, 6, 0),
            "armR": (160, 14, 8, 0),
            "wind": (0.6, 1, -5),
        },
        15.44: {"hips": (0, 0.9, 0.78), "pelvis": (82, 0, 0), "plantL": 0, "plantR": 0},
        15.7: {
            "hips": (0, 0.9, 1.02),
            "pelvis": (110, 0, 0),
            "chest": (6, 0, 0),
            "head": (-8, 0, 0),
            "legL": (10, 0, 4, 60),
            "legR": (2, 0, 14, 60),
            "armL": (158, 6, 4, 0),
            "armR": (150, 6, 4, 0),
            "wind": (1, 5, -2.4),
            "weight": 0.05,
            "billow": 0,
            "hat": 24,
        },
        15.97: {
            "hips": (0, 0.62, 1.22),
            "pelvis": (146, 0, 0),
            "chest": (-16, 0, 0),
            "legL": (-14, 0, 14, 62),
            "legR": (-24, 0, 40, 62),
            "wind": (0.6, 3.4, 2.4),
            "billow": 16,
        },
        16.25: {"hips": (0, -0.2, 1.36), "pelvis": (164, 0, 0), "legR": (-4, 0, 8, 62)},
        16.6: {
            "hips": (0, -0.9, 1.5),
            "pelvis": (156, 0, 0),
            "chest": (-18, 0, 0),
            "head": (-26, -36, 0),
            "armL": (150, 14, 10, 0),
            "armR": (76, 24, 40, 0),
            "legL": (-18, 0, 46, 62),
        },
        17.0: {
            "hips": (0, -1.5, 1.7),
            "pelvis": (138, 0, 0),
            "chest": (-26, 0, 0),
            "armL": (130, 14, 10, 0),
            "armR": (40, 24, 70, 0),
            "legL": (14, 0, 20, 62),
            "legR": (-18, 0, 44, 62),
            "wind": (0.6, 2.8, 0.8),
            "billow": 18,
        },
        17.5: {
            "hips": (0, -1.95, 2.05),
            "pelvis": (122, 0, 0),
            "armL": (60, 24, 30, 0),
            "armR": (120, 14, 20, 0),
            "legL": (-16, 0, 46, 62),
            "legR": (16, 0, 10, 62),
        },
    }
    take = pose_to_pose({**STANDING, **COILED}, 15, 4, changes)
    take.flutter, take.grounded = 1.6, False
    return take


TAKES: Takes = {"Miss": miss, "Plunge": plunge}
