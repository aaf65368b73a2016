"""Takes in which she leaves the ground. A scene moves her along the arc."""

from ..arrays import smoothstep
from .motion import BEAT, STANDING, Keys, Pose, Take, held, keyed

AIRBORNE: Pose = {
    **STANDING,
    "hips": (0, 0.9, 0),
    "plantL": 0,
    "plantR": 0,
    "fingersL": (0.15, 0.7, 0),
    "fingersR": (0.06, 0.8, 0),
}


def sink() -> Take:
    """She arches back, with one hand left behind towards the light."""
    pose: Pose = {
        "pelvis": (-38, 10, 8),
        "chest": (-20, -8, 5),
        "head": (4, -6, 6),
        "legL": (22, 6, 92, 55),
        "legR": (10, 4, 14, 55),
        "armL": (20, 68, 32, -20),
        "armR": (84, 24, 18, 10),
        "wristL": (30, 25),
        "wristR": (50, 15),
        "face": (0.1, 0.7, 0.3, 0),
        "wind": (0.1, 0.55, -0.42),
        "weight": -0.05,
        "billow": 5,
    }
    take = held({**AIRBORNE, **pose}, 8)
    take.flutter, take.grounded = 0.4, False
    slow = 8 * BEAT
    take.add("pelvis", 5 * take.wave(slow), 5 * take.wave(slow, 1), 0)
    take.add("chest", 4 * take.wave(slow, 0.6), 0, 0)
    take.add("head", 5 * take.wave(slow, 1.2), 0, 0)
    for side, delay in (("L", 0), ("R", 1.6)):
        take.add(f"leg{side}", 10 * take.wave(slow, delay), 0, 14 * take.wave(slow, delay + 0.7), 0)
        take.add(
            f"arm{side}", 9 * take.wave(slow, delay + 1), 0, 12 * take.wave(slow, delay + 2), 0
        )
        take.add(f"wrist{side}", 0, 18 * take.wave(slow, delay + 2.6))
    take.blink(3.4)
    return take


def fall() -> Take:
    """Back first, with the air dragging her limbs upwards."""
    pose: Pose = {
        "pelvis": (-100, 0, 12),
        "chest": (-12, -14, 6),
        "head": (26, 10, 0),
        "legL": (58, 6, 84, 55),
        "legR": (20, 4, 22, 60),
        "armL": (20, 62, 34, -10),
        "armR": (82, 14, 6, 10),
        "wristR": (60, -12),
        "face": (-0.08, 0.9, 1, 0),
        "wind": (0.5, 6.5, 0.6),
        "billow": -8,
    }
    take = held({**AIRBORNE, **pose}, 2, 64)
    take.flutter, take.grounded = 2.4, False
    cycle = 2 * BEAT
    take.add("pelvis", 3 * take.wave(cycle), 0, 4 * take.wave(cycle, 0.3))
    for side, delay in (("L", 0), ("R", 0.55)):
        take.add(
            f"leg{side}", 13 * take.wave(cycle, delay), 0, 16 * take.wave(cycle, delay + 0.2), 0
        )
        take.add(
            f"arm{side}",
            10 * take.wave(cycle, delay + 0.6),
            7 * take.wave(cycle, delay + 0.3),
            10 * take.wave(cycle, delay + 0.8),
            0,
        )
    return take


def glide() -> Take:
    """Prone, with the pearl held out ahead. The wings beat down once a bar, on its first beat."""
    pose: Pose = {
        "pelvis": (80, 0, 0),
        "chest": (-20, 0, 0),
        "head": (-52, 0, 0),
        "weight": 0.12,
        "legL": (-2, 1, 40, 62),
        "legR": (-12, 0, 8, 66),
        "armL": (-22, 36, 14, 0),
        "armR": (140, 20, 30, 10),
        "palmR": (-0.24, 0.98, 0.83),
        "aimR": (-0.1, 0, 1, 0, 1, 0),
        "pinR": 1,
        "fingersR": (0.05, 0.6, 0.6),
        "face": (0.05, 0, 0, 1),
        "wind": (0.25, 0.3, -5.5),
    }
    take = held({**AIRBORNE, **pose}, 4, 64)
    take.flutter, take.grounded = 2, False
    bar = 4 * BEAT
    take.put("wings", 0, 8 + 15 * take.wave(bar, -BEAT), -2 + 10 * take.wave(bar, -0.2))
    take.add("hips", 0, 0.045 * take.wave(bar, 0.45), 0)
    take.add("pelvis", -4 * take.wave(bar, 0.3), 0, 0)
    take.add("chest", -5 * take.wave(bar, 0.15), 0, 0)
    take.add("head", 7 * take.wave(bar, 0.35), 0, 0)
    take.add("legL", 9 * take.wave(bar, 0.5), 0, -20 * take.wave(bar, 0.7), 0)
    take.add("legR", 9 * take.wave(bar, 0.7), 0, -6 * take.wave(bar, 0.9), 0)
    take.add("armL", 12 * take.wave(bar, 0.2), 0, 0, 0)
    take.blink(2.2)
    return take


def dive() -> Take:
    def both(**controls: tuple[float, ...] | float) -> Pose:
        return {name + side: it for name, it in controls.items() for side in "LR"}

    keys: Keys = {
        0.1: {"hips": (0, 0.895, 0), "face": (0, 0, 0.5, 0), **both(arm=(18, 16, 25, 10))},
        0.38: {
            "hips": (0, 0.63, -0.12),
            "pelvis": (36, 0, 0),
            "chest": (22, 0, 0),
            "head": (-35, 0, 0),
            "footL": STANDING["footL"],
            "footR": STANDING["footR"],
            "wind": STANDING["wind"],
            **both(arm=(-48, 16, 14, 0), fingers=(0.1, 0, 0)),
        },
        0.625: {
            "hips": (0, 0.9, 0.3),
            "pelvis": (42, 0, 0),
            "chest": (-8, 0, 0),
            "head": (-20, 0, 0),
            "footL": (0.1, 0, 0.06, 55, 12),
            "footR": (-0.075, 0, -0.03, 62, -10),
            "wind": (0, -1.5, -3.5),
            "wings": (10, 25, 4),
            **both(arm=(125, 14, 14, 0), plant=1, leg=(14, 2, 8, 45), wrist=(70, 0)),
        },
        0.74: both(plant=0),
        0.95: {
            "hips": (0, 0.9, 0),
            "pelvis": (90, 0, 0),
            "chest": (-10, 0, 0),
            "head": (-28, 0, 0),
            "wind": (0, 0.4, -4.5),
            "weight": 0.05,
            "billow": -6,
            "legL": (-4, 0, 38, 60),
            "legR": (-8, 0, 6, 62),
            **both(arm=(150, 4, 6, 0), fingers=(0, 0, 0)),
        },
        1.4: {
            "pelvis": (146, 0, 0),
            "chest": (-4, 0, 0),
            "wind": (0.2, 4.6, -3),
            "wings": (-38, 24, 0),
            "legL": (0, -1, 16, 62),
            "legR": (-3, -1, 4, 62),
        },
    }
    take = keyed(STANDING, 8, keys)
    take.flutter, take.grounded = 1.6, False
    take.add("legL", 0, 0, 7 * take.wave(2 * BEAT) * smoothstep(1, 2, take.times), 0)
    return take


def leap() -> Take:
    """She lands on her left foot, gathers, and springs from it. It ends as it begins."""
    landing: Pose = {
        **STANDING,
        "hips": (0, 0.83, -0.14),
        "pelvis": (10, -8, 0),
        "chest": (10, 12, 0),
        "head": (-6, -4, 0),
        "footL": (0.06, 0, 0.08, 0, 4),
        "plantL": 1,
        "plantR": 0,
        "legL": (32, 2, 22, 0),
        "legR": (-8, 5, 80, 40),
        "armL": (30, 55, 30, 0),
        "armR": (35, 50, 30, 0),
        "fingersL": (0.15, 0.8, 0),
        "fingersR": (0.1, 0.9, 0),
        "face": (0, 0.2, 0, 0.2),
        "resolve": 0.7,
        "wind": (0.3, 1.6, -3.6),
        "billow": 12,
    }
    keys: Keys = {
        0.13: {
            "hips": (0, 0.53, -0.02),
            "pelvis": (38, 0, 0),
            "chest": (24, 0, 0),
            "head": (-42, 0, 0),
            "footL": landing["footL"],
            "legR": (40, 8, 115, 30),
            "billow": 0,
            "armL": (-25, 25, 40, 0),
            "armR": (-45, 25, 25, 0),
        },
        0.31: {
            "hips": (0, 0.92, 0.3),
            "pelvis": (30, 8, 0),
            "chest": (-6, -16, 0),
            "head": (-26, 6, 0),
            "footL": (0.06, 0, 0.08, 58, 4),
            "plantL": 1,
            "legL": (-8, 2, 8, 50),
            "legR": (98, 4, 105, 35),
            "armL": (70, 20, 70, 10),
            "armR": (-20, 35, 30, 0),
            "wind": (0.3, -1.8, -3.8),
        },
        0.42: {"plantL": 0},
        0.6: {
            "hips": (0, 0.9, 0.1),
            "pelvis": (38, 10, 0),
            "chest": (-14, 6, 0),
            "head": (-28, -10, 0),
            "legL": (-24, 4, 16, 60),
            "legR": (108, 4, 92, 50),
            "armL": (-40, 52, 18, 0),
            "armR": (132, 16, 8, 0),
            "billow": 4,
        },
        0.84: {
            "pelvis": (30, 10, 0),
            "chest": (-10, 10, 0),
            "legL": (-30, 4, 52, 58),
            "legR": (94, 4, 40, 50),
            "armL": (-46, 62, 14, 0),
            "armR": (122, 20, 6, 0),
            "wind": (0.3, 0.3, -3.8),
        },
        1.08: {
            "legL": (52, 3, 75, 15),
            "legR": (30, 5, 70, 40),
            "plantL": 0,
            "footL": (0.06, 0.1, 0.12, -8, 4),
        },
        1.25: landing,
    }
    take = keyed(landing, 2, keys)
    take.loops, take.flutter = True, 1.6
    return take
