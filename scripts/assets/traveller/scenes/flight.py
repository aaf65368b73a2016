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
    "pelvis": (80, 0, 0),
    "chest": (-22, 0, 0),
    "head": (-58, 0, 0),
    "legL": (-6, -1, 30, 62),
    "legR": (-6, -1, 6, 66),
    "armL": (-10, 14, 10, 0),
    "palmR": (-0.16, 0.86, 0.8),
    "wings": (-6, 27, 2),
    "wind": (-3.2, -3, -8),
}
TUCKED: Pose = {
    **CRUISING,
    "pelvis": (90, 0, 0),
    "chest": (-10, 0, 0),
    "legL": (0, -1, 12, 65),
    "legR": (-4, -1, 2, 65),
    "armL": (-10, 10, 4, 0),
    "wings": (-52, 10, 0),
    "wind": (-0.6, 1.6, -14),
}

ACTS: Keys = {
    # She draws the spiral, and on the bell she lowers the pearl into its water.
    1.6: CRUISING,
    6.6: CRUISING,
    7.5: {"palmR": (-0.26, 0.6, 0.86), "wings": (6, 20, 4)},
    8.3: CRUISING,
    9.7: CRUISING,
    # She glides, with her eyes on the horizon.
    10: GAZING,
    14.9: {**GAZING, "face": (0, 0.1, 0, 0.7), "wings": (-8, 40, 2)},
    15.05: CRUISING,
    # She lifts her wings, and folds them.
    16.5: CRUISING,
    16.9: {"wings": (8, 30, 4)},
    17.6: TUCKED,
    18.7: {**TUCKED, "wings": (-58, 10, 0)},
    # They open over the water, and one tip cuts it.
    19.3: {**CRUISING, "wings": (2, 4, 0)},
    20.64: {**CRUISING, "wings": (4, 2, 0)},
    20.88: {"wings": (8, 34, 10)},
    21.15: {"wings": (2, -10, -6)},
    21.4: SWALLOW,
}
EFFORT = {0: 0.6, 6.4: 0.6, 7.2: 0, 7.6: 0, 8: 0.8, 9.6: 0.7, 10: 0.2, 12.5: 0.3, 14: 0.5}
EFFORT |= {15.1: 0.6, 16.2: 0.6, 16.9: 0}
"""How hard her wings beat, by the time."""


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
    take.add("head", -4 * stroke - 6 * late, 0, 0)
    take.add("legL", 6 * later, 0, 12 * late, 0)
    take.add("legR", 7 * later, 0, 4 * late, 0)
    take.add("armL", 10 * late, 0, 0, 0)
    return take


TAKES: Takes = {"Soar": soar}
