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
DIPPING: Pose = {
    **SWALLOW,
    "hips": (0, 0.84, 0),
    "pelvis": (84, 0, 0),
    "chest": (2, 10, 0),
    "head": (-56, -22, 0),
    "hat": 42,
    "legL": (4, 1, 30, 60),
    "legR": (6, 1, 6, 66),
    "armL": (-40, 50, 16, 0),
    "palmR": (-0.24, 0.39, 0.62),
    "aimR": (0, -0.35, 1, 0, 1, 0.35),
    "face": (0, 0.6, 0, 0.5),
    "downcast": 0.5,
    "wings": (14, 40, 4),
}
LAUGHING: Pose = {
    **SWALLOW,
    "chest": (-28, -4, 0),
    "head": (-56, -14, 0),
    "legL": (0, 0, 64, 58),
    "armL": (0, 78, 14, 0),
    "face": (0.9, 0, 0, 1),
    "gasp": 0.6,
}
STALLED: Pose = {
    **SWALLOW,
    "chest": (-28, 0, 8),
    "head": (-22, 0, 0),
    "legL": (34, 2, 100, 60),
    "legR": (-18, -2, 10, 66),
    "armL": (-20, 62, 14, 0),
    "palmR": (-0.42, 0.86, 0.9),
    "face": (0.9, 0, 0, 1),
    "wings": (20, 6, -4),
    "wind": (2.4, 0.8, -2),
}
TUCKED: Pose = {
    **SWALLOW,
    "pelvis": (90, 0, 0),
    "chest": (-10, 0, 0),
    "head": (-54, -16, 0),
    "legL": (4, -1, 16, 65),
    "legR": (-6, -1, 2, 65),
    "armL": (-10, 10, 4, 0),
    "palmR": (-0.3, 0.68, 0.82),
    "face": (0.15, 0, 0, 0.8),
    "resolve": 0.8,
    "hat": 48,
    "wings": (-44, 62, 4),
    "wind": (0, 1, -12),
}

ACTS: Keys = {
    # She draws the spiral, and lowers the pearl into its water.
    6.1: SWALLOW,
    6.35: {"wings": (14, 34, 4), "palmR": (-0.25, 0.7, 0.78), "downcast": 0.4},
    6.8: DIPPING,
    7.45: {**DIPPING, "face": (0, 0.8, 0, 1), "gasp": 0.3, "wings": (18, 46, 6)},
    8.1: {**SWALLOW, "chest": (-26, 0, 0), "palmR": (-0.24, 1.1, 0.84)},
    9.6: {"palmR": (-0.24, 1.1, 0.84)},
    # She gapes at the land below, looks along her wing, and laughs.
    10: {**SWALLOW, "head": (-40, -14, 0), "face": (0, 1, 0, 0.3), "gasp": 0.4, "downcast": 0.5},
    10.45: {"head": (-42, -18, 0), "face": (0, 1, 0, 0.4), "downcast": 0.5},
    10.85: {"head": (-50, -20, 0), "face": (0, 0.4, 0, 1), "downcast": 0, "glance": -0.6},
    11.1: {"face": (0, 0.2, 0, 1), "gasp": 0.25, "wings": (2, 18, 2)},
    11.45: {**LAUGHING, "wings": (2, 20, 2)},
    11.95: {**LAUGHING, "wings": (2, 20, 2), "head": (-60, -10, 0)},
    12.3: {"face": (0, 0.1, 0, 1), "gasp": 0.3},
    12.7: SWALLOW,
    # She climbs, hangs in the sun with her back arched, and folds.
    15.7: SWALLOW,
    16.35: STALLED,
    16.95: {**STALLED, "wings": (26, 14, 0)},
    17.3: {"palmR": (-0.55, 0.85, 0.72)},
    17.5: {**TUCKED, "wings": (-20, 46, 8)},
    18: TUCKED,
    19.1: {**TUCKED, "wings": (-50, 62, 4)},
    # Her wings crack open over the water, and one tip cuts it.
    19.45: {**SWALLOW, "wings": (2, 4, 0), "face": (0, 0.3, 0, 1), "gasp": 0.4},
    20.64: {"wings": (4, 2, 0), "head": (-50, 14, 0), "face": (0, 0, 0, 1), "gasp": 0.4},
    20.88: {"wings": (8, 34, 10)},
    21.15: {"wings": (2, -10, -6)},
    21.4: SWALLOW,
}
EFFORT = {0: 0.6, 5.8: 0.6, 6.3: 0, 7.5: 0, 8: 0.9, 9.6: 0.8, 10: 0.3, 12.3: 0.3, 12.8: 0.8}
EFFORT |= {15: 1, 15.8: 1, 16.3: 0}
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
