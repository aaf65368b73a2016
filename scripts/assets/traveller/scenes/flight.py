"""What she does in `flight.toml`."""

from ..flights import AIRBORNE
from ..motion import BEAT, Keys, Pose, Take, Takes, eased, keyed

START = 2 * BEAT
"""When the take begins, on the scene's clock."""

SWALLOW: Pose = {
    "pelvis": (74, 0, 0),
    "chest": (-16, 0, 0),
    "head": (-42, 0, 0),
    "legL": (-2, 2, 48, 55),
    "legR": (-12, 1, 8, 62),
    "armL": (-22, 30, 10, 0),
    "palmR": (-0.33, 0.88, 0.84),
    "aimR": (-0.1, 0.1, 1, 0, 1, 0),
    "face": (0, 0.2, 0, 0.6),
    "wings": (4, 8, 0),
    "wind": (0.2, 0.4, -7),
}
DIPPING: Pose = {
    **SWALLOW,
    "pelvis": (92, 0, 0),
    "chest": (6, 10, 0),
    "head": (-14, 0, 0),
    "legL": (-14, 3, 70, 55),
    "palmR": (-0.16, 0.42, 0.74),
    "wings": (0, 26, 8),
}
TUCKED: Pose = {
    **SWALLOW,
    "pelvis": (88, 0, 0),
    "chest": (-6, 0, 0),
    "head": (-44, 0, 0),
    "legL": (-2, -1, 14, 65),
    "legR": (-5, -1, 2, 65),
    "armL": (-10, 10, 4, 0),
    "palmR": (-0.17, 0.78, 0.93),
    "face": (0.25, 0, 0.4, 0.5),
    "wings": (-56, 38, 4),
    "wind": (0, 1, -11),
}

ACTS: Keys = {
    # She draws the spiral, and dips the pearl in its tip on the bell.
    6.6: SWALLOW,
    7.05: {"wings": (6, 34, 10), "palmR": (-0.2, 0.9, 0.7)},
    7.5: DIPPING,
    8.1: {**SWALLOW, "chest": (-24, 0, 0)},
    9.4: {**SWALLOW, "head": (-30, -20, 0)},
    10: {**SWALLOW, "wings": (2, -2, 0)},
    # She glances at the cranes, and then for home.
    10.7: {"head": (-40, -30, 0), "chest": (-18, -6, 0), "face": (0, 0.8, 0, 0.4)},
    11.4: {"head": (-44, -20, 0), "face": (0.8, 0, 0, 1), "legL": (0, 2, 70, 55)},
    12: {"head": (-48, 0, 0), "face": (0.1, 0, 0, 0.8), "wings": (2, -2, 0)},
    12.6: SWALLOW,
    # She climbs, hangs with her back arched, and folds.
    16.6: SWALLOW,
    17.5: {**SWALLOW, "chest": (-26, 0, 0), "wings": (10, 24, 6)},
    17.9: {"wings": (14, 34, 8)},
    18.6: TUCKED,
    19.6: {**TUCKED, "wings": (-62, 32, 4)},
    # Her wings crack open over the water.
    20.1: {**SWALLOW, "pelvis": (78, 0, 0), "wings": (2, 22, 12)},
    20.6: {**SWALLOW, "pelvis": (82, 0, 0), "wings": (4, -4, -4)},
    21.1: {"wings": (10, 26, 10)},
    21.6: {**SWALLOW, "wings": (8, 14, 0)},
}
EFFORT = {0: 0.7, 6.3: 0.6, 6.9: 0, 7.5: 0, 8: 0.9, 10: 0.7, 12.5: 0.7, 13: 0.9, 17: 1, 17.7: 0}
"""How hard her wings beat, by the time."""


def soar() -> Take:
    """The whole flight. Each downstroke lifts her body, and her legs follow late."""
    carrying: Pose = {"pinR": 1, "fingersR": (0.1, 0.3, 0.8), "fingersL": (0.15, 0.2, 0)}
    start: Pose = {**AIRBORNE, **SWALLOW, **carrying, "weight": 0.08, "billow": -4}
    take = keyed(start, 34, {moment - START: pose for moment, pose in ACTS.items()})
    take.flutter, take.grounded = 2.6, False
    effort = eased(take.times + START, list(EFFORT), list(EFFORT.values()))[:, 0]
    stroke, late, later = (effort * take.wave(2 * BEAT, delay) for delay in (0, 0.2, 0.55))
    take.add("wings", -8 * later, 27 * stroke - 3 * effort, 16 * late)
    for control in ("hips", "palmR"):
        take.add(control, 0, 0.075 * later, 0)
    take.add("pelvis", 4 * stroke, 0, 0)
    take.add("chest", 9 * late, 0, 0)
    take.add("head", -4 * stroke - 6 * late, 0, 0)
    take.add("legL", 6 * later, 0, 16 * late, 0)
    take.add("legR", 7 * later, 0, 6 * late, 0)
    take.add("armL", 10 * late, 0, 0, 0)
    return take


TAKES: Takes = {"Soar": soar}
