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
    "palmR": (-0.14, 0.84, 0.86),
    "aimR": (-0.1, 0.1, 1, 0, 1, 0),
    "face": (0, 0.2, 0, 0.6),
    "wings": (4, 8, 0),
    "wind": (0.2, 0.4, -7),
}
GATHERED: Pose = {
    **SWALLOW,
    "pelvis": (84, 0, 0),
    "chest": (16, 0, 0),
    "head": (4, 0, 0),
    "legL": (48, 3, 100, 50),
    "legR": (30, 2, 80, 55),
    "armL": (35, 12, 95, 30),
    "palmR": (-0.06, 0.66, 0.32),
    "aimR": (0.7, 0, 0.7, 0, 1, 0),
    "face": (0.8, 0, 0.2, 0.3),
    "wings": (-22, -24, -12),
}
EXULTANT: Pose = {
    **SWALLOW,
    "pelvis": (92, 0, 7),
    "chest": (-10, -8, -12),
    "head": (-2, -22, 4),
    "legL": (30, 20, 88, 55),
    "legR": (-4, -10, 6, 65),
    "armL": (8, 58, 12, 0),
    "palmR": (-0.42, 0.72, 0.9),
    "aimR": (-0.45, -0.1, 1, 0.3, -1, 0),
    "face": (0, 0.6, 0, 1),
    "wings": (-2, 10, 2),
    "wind": (1.6, 0.4, -5),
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
    "wings": (-56, 34, 4),
    "wind": (0, 1, -11),
}
FLARED: Pose = {
    **SWALLOW,
    "pelvis": (38, 0, 0),
    "chest": (-14, 0, 0),
    "head": (-14, 0, 0),
    "legL": (10, 3, 66, 55),
    "legR": (-4, 2, 12, 62),
    "armL": (-5, 55, 14, 0),
    "palmR": (-0.42, 1.5, 0.5),
    "wings": (22, 14, 6),
    "wind": (0.8, -2.5, -5),
}

ACTS: Keys = {
    # She draws the spiral, curls round the pearl, and flings it up on the bell.
    6.7: SWALLOW,
    7.15: GATHERED,
    7.5: EXULTANT,
    8.3: {"wings": (-20, -14, -4), "head": (-10, -28, 4), "legL": (46, 8, 104, 55)},
    8.8: {"wings": (-4, 24, 8), "head": (6, 16, -6), "face": (0.3, 0, 0, 1)},
    9.4: {**EXULTANT, "head": (2, 10, -4), "wings": (-16, -10, -6)},
    10: SWALLOW,
    # A crane draws level. She starts, and then laughs.
    10.45: {"head": (-42, 0, 0), "face": (0, 0.2, 0, 0.5)},
    10.8: {"head": (-40, -38, 0), "face": (0, 1, 0, 0.2), "chest": (-16, -8, 0)},
    11.15: {"head": (-36, -26, 0), "face": (0, 0.8, 0, 0.8), "palmR": (-0.1, 0.68, 0.78)},
    11.5: {"head": (-46, -20, 0), "face": (0.75, 0, 0, 1), "legL": (6, 2, 88, 55)},
    11.85: {"head": (-44, -12, 0), "face": (0.1, 0, 0, 1), "palmR": (-0.1, 0.7, 0.8)},
    12.4: SWALLOW,
    # She looks down her wing at the spray.
    13.2: {"pelvis": (86, 0, 0), "chest": (-8, 0, 0), "head": (-40, 0, 0)},
    13.7: {"head": (-30, -78, 0), "face": (0, 0.5, 0, 1), "legL": (4, 2, 80, 55)},
    14.3: {"pelvis": (86, 0, 0), "chest": (-8, -8, 0), "head": (-30, -70, 0)},
    14.8: {**SWALLOW, "face": (0, 0, 0, 1)},
    # She climbs, hangs with her back arched, and folds.
    15.1: {**SWALLOW, "pelvis": (86, 0, 0), "head": (-30, 0, 0), "palmR": (-0.34, 0.8, 0.9)},
    16.2: {**EXULTANT, "wings": (16, 8, 0)},
    16.8: {**EXULTANT, "chest": (-26, 0, -4), "head": (-14, 0, 0), "wings": (32, 14, 4)},
    17.05: {"wings": (14, 22, 8)},
    17.5: TUCKED,
    19.5: {**TUCKED, "wings": (-62, 26, 4)},
    # Her wings crack open over the water.
    20.05: {**SWALLOW, "pelvis": (58, 0, 0), "wings": (-8, 24, 12)},
    20.35: FLARED,
    20.75: {**FLARED, "wings": (4, -30, -14)},
    21.15: {"wings": (16, 30, 10)},
    21.6: {**SWALLOW, "pelvis": (62, 0, 0), "wings": (8, 14, 0)},
}
EFFORT = {0: 0.7, 6.3: 0.6, 6.9: 0, 9.6: 0, 10: 0.7, 12.7: 0.7, 13.3: 0, 14.2: 0, 15: 1.1, 16.4: 0}
"""How hard her wings beat, by the time."""


def soar() -> Take:
    """The whole flight. Each downstroke lifts her body, and her legs follow late."""
    carrying: Pose = {"pinR": 1, "fingersR": (0.1, 0.3, 0.8), "fingersL": (0.15, 0.2, 0)}
    start: Pose = {**AIRBORNE, **SWALLOW, **carrying, "weight": 0.08, "billow": -4}
    take = keyed(start, 34, {moment - START: pose for moment, pose in ACTS.items()})
    take.flutter, take.grounded = 2.6, False
    effort = eased(take.times + START, list(EFFORT), list(EFFORT.values()))[:, 0]
    stroke, late, later = (effort * take.wave(2 * BEAT, delay) for delay in (0, 0.2, 0.55))
    take.add("wings", -8 * later, 32 * stroke + 6 * effort, 16 * late)
    for control in ("hips", "palmR"):
        take.add(control, 0, 0.075 * later, 0)
    take.add("pelvis", 4 * stroke, 0, 0)
    take.add("head", -4 * stroke, 0, 0)
    take.add("legL", 6 * later, 0, 16 * late, 0)
    take.add("legR", 7 * later, 0, 6 * late, 0)
    take.add("armL", 10 * late, 0, 0, 0)
    return take


TAKES: Takes = {"Soar": soar}
