"""Takes in which she leaves the ground. A scene moves her along the arc."""

from .motion import BEAT, STANDING, Pose, Take, held

AIRBORNE: Pose = {
    **STANDING,
    "hips": (0, 0.9, 0),
    "plantL": 0,
    "plantR": 0,
    "fingersL": (0.15, 0.7, 0),
    "fingersR": (0.06, 0.8, 0),
}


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
