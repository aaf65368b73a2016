"""What she does in `flight.toml`. Moments are on the scene's clock."""

from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, eased, keyed

START = 2 * BEAT
"""When the take begins."""

SWALLOW: Pose = {
    "hips": (0, 0.9, 0),
    "pelvis": (88, 0, 0),
    "chest": (-20, 0, 0),
    "head": (-50, 0, 0),
    "legL": (-4, -1, 26, 62),
    "legR": (-10, -1, 4, 66),
    "armL": (-18, 34, 12, 0),
    "palmR": (-0.3, 0.8, 0.82),
    "aimR": (0, 0.1, 1, 0, 1, 0),
    "face": (0, 0.2, 0, 0.7),
    "gasp": 0,
    "resolve": 0,
    "downcast": 0,
    "glance": 0,
    "hat": 28,
    "wings": (4, 10, 0),
    "wind": (0.2, 0.7, -8),
}
GLIDING: Pose = {
    **AIRBORNE,
    **SWALLOW,
    "pinR": 1,
    "fingersR": (0.12, 0.3, 0.25),
    "fingersL": (0.12, 0.5, 0),
    "weight": 0.08,
    "billow": -4,
}
"""A whole pose: the one in which she passes through the gate, into `title.toml`."""
CRUISING: Pose = {**SWALLOW, "hat": 12, "face": (0, 0.1, 0, 0.45), "wind": (2.8, 1.4, -8)}
GAZING: Pose = {
    **CRUISING,
    "pelvis": (86, 0, 0),
    "chest": (-24, 0, 0),
    "head": (-60, 0, 0),
    "legL": (0, 2, 34, 62),
    "legR": (-4, 0, 4, 66),
    "armL": (-34, 20, 10, 0),
    "hat": 22,
    "palmR": (-0.14, 0.78, 0.68),
    "wings": (-4, 14, 2),
    "wind": (-2.6, -0.6, -9),
}
LAUGHING: Pose = {
    **GAZING,
    "pelvis": (80, 0, 0),
    "chest": (-28, -3, 0),
    "head": (-60, -6, 0),
    "legL": (4, 2, 48, 62),
    "palmR": (-0.1, 0.92, 0.74),
    "face": (0.3, 0, 0, 1),
    "gasp": 0.6,
    "wings": (-4, 36, 4),
}
STALLED: Pose = {
    **CRUISING,
    "chest": (-28, 0, 0),
    "head": (-30, 0, 0),
    "legL": (22, 4, 64, 55),
    "legR": (-8, 2, 14, 66),
    "armL": (10, 70, 20, 0),
    "wings": (22, 6, 0),
    "wind": (0.8, 0.6, -6),
}
TUCKED: Pose = {
    **CRUISING,
    "pelvis": (90, 0, 0),
    "chest": (-8, 0, 0),
    "legL": (-4, -1, 8, 65),
    "legR": (-6, -1, 2, 65),
    "armL": (-10, 10, 4, 0),
    "palmR": (-0.1, 0.72, 0.5),
    "wings": (-50, 10, 0),
    "wind": (0, 1, -14),
}

ACTS: Keys = {
    # She draws the spiral, and on the bell she lowers the pearl into its water.
    1.6: CRUISING,
    6.6: CRUISING,
    7.5: {"palmR": (-0.44, 0.68, 0.84), "wings": (6, 20, 4)},
    8.3: CRUISING,
    9.7: CRUISING,
    # A crane draws level. She looks up at it, and laughs.
    10: GAZING,
    12.5: GAZING,
    12.95: {"head": (-68, 0, 0), "face": (0, 0.6, 0, 0.4), "downcast": -0.4, "gasp": 0},
    13.1: {"wings": (-4, 32, 4)},
    13.6: LAUGHING,
    14.4: {**LAUGHING, "head": (-54, -10, 0), "gasp": 0.25},
    14.95: {**GAZING, "face": (0, 0, 0, 0.9), "wings": (-4, 34, 2)},
    15.05: CRUISING,
    # She climbs, hangs with her wings spread, and folds them.
    16.3: CRUISING,
    16.8: STALLED,
    17.55: TUCKED,
    18.6: {**TUCKED, "wings": (-56, 12, 0)},
    # They open over the water, and one tip cuts it.
    19.3: {**CRUISING, "wings": (2, 4, 0)},
    20.64: {**CRUISING, "wings": (4, 2, 0)},
    20.88: {"wings": (8, 34, 10)},
    21.15: {"wings": (2, -10, -6)},
    21.4: SWALLOW,
}
EFFORT = {0: 0.6, 6.4: 0.6, 7.2: 0, 7.6: 0, 8: 0.8, 9.6: 0.7, 10: 1.4, 12.5: 1.4, 13.1: 0.45}
EFFORT |= {14.7: 0.45, 15.1: 1.3, 16.2: 1.3, 16.8: 0}
"""How hard her wings beat, by the time."""
GALE = {16.9: 0, 17.5: 1, 20.3: 0.7, 21: 0}
"""How hard the air whips her scarf from side to side."""


def soar() -> Take:
    """The whole flight. Each downstroke lifts her body, and her legs follow late."""
    take = keyed(GLIDING, 34, {moment - START: pose for moment, pose in ACTS.items()})
    take.flutter, take.grounded = 2.6, False
    effort = eased(take.times + START, list(EFFORT), list(EFFORT.values()))[:, 0]
    stroke, late, later = (effort * take.wave(2 * BEAT, delay) for delay in (0, 0.2, 0.55))
    take.add("wings", -8 * later, 27 * stroke - 3 * effort, 16 * late)
    for control in ("hips", "palmR"):
        take.add(control, 0, 0.075 * later, 0)
    take.add("pelvis", 4 * stroke, 0, 0)
    take.add("chest", 9 * late, 0, 0)
    take.add("head", -9 * stroke - 6 * late, 0, 0)
    take.add("legL", 6 * later, 0, 12 * late, 0)
    take.add("legR", 7 * later, 0, 4 * late, 0)
    take.add("armL", 10 * late, 0, 0, 0)
    gale = eased(take.times + START, list(GALE), list(GALE.values()))[:, 0]
    take.add("wind", 4 * gale * take.wave(0.7 * BEAT), gale, 0)
    return take


TAKES: Takes = {"Soar": soar}
