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
CRUISING: Pose = {
    **SWALLOW,
    "hat": 12,
    "face": (0, 0.1, 0, 0.8),
    "pinR": 1,
    "palmR": (-0.22, 0.9, 0.9),
    "fingersR": (0.1, 0.3, 0.7),
    "armL": (-12, 30, 12, 0),
    "wind": (0.6, 0.4, -13),
    "billow": -30,
}
GAZING: Pose = {
    **CRUISING,
    "pelvis": (82, 0, 0),
    "chest": (-22, 0, 0),
    "head": (-50, 0, 0),
    "legL": (-8, 1, 18, 66),
    "legR": (2, 0, 2, 70),
    "armL": (-14, 16, 10, 0),
    "hat": 11,
    "face": (0, 0, 0, 1),
    "gasp": 0.35,
    "palmR": (-0.2, 1.04, 0.9),
    "aimR": (0.1, 0, 1, -0.5, 1, 0),
    "fingersR": (0.08, 0.3, 0.2),
    "wings": (6, 14, 2),
    "wind": (-0.6, 0.8, -13),
}
ASTONISHED: Pose = {
    **GAZING,
    "head": (-60, 0, 0),
    "face": (0, 1, 0, 0.3),
    "gasp": 0.45,
    "glance": 0.3,
    "downcast": -0.4,
    "wings": (14, 34, 4),
}
LAUGHING: Pose = {
    **GAZING,
    "pelvis": (80, 0, 0),
    "chest": (-26, -6, 0),
    "head": (-58, -20, 0),
    "legL": (-10, 1, 34, 66),
    "face": (1, 0, 0, 1),
    "gasp": 1,
    "wings": (14, 40, 6),
}
SPREAD: Pose = {
    **LAUGHING,
    "pelvis": (86, 0, 0),
    "chest": (-24, 0, 0),
    "head": (-58, 0, 0),
    "legL": (-8, 3, 18, 66),
    "pinR": 0,
    "armL": (0, 40, 8, 0),
    "armR": (6, 44, 8, 0),
    "face": (0, 0.2, 0, 1),
    "wings": (4, 8, 10),
    "wind": (1, 0.4, -13),
}
STALLED: Pose = {
    **SPREAD,
    "chest": (-30, 0, 0),
    "head": (-44, -14, 0),
    "gasp": 0.6,
    "face": (0, 0.8, 0, 0.8),
    "legL": (30, 4, 84, 55),
    "legR": (-12, 2, 24, 66),
    "wings": (20, 30, 0),
    "wind": (0, 2, -6),
    "billow": -6,
}
ARROW: Pose = {
    **CRUISING,
    "pelvis": (90, 0, 0),
    "chest": (-8, 0, 0),
    "head": (-56, 0, 0),
    "legL": (8, 1, 6, 65),
    "legR": (6, 1, 2, 65),
    "armL": (-8, 10, 4, 0),
    "palmR": (-0.12, 0.84, 0.97),
    "face": (0, 0, 0, 0.9),
    "resolve": 0.7,
    "wings": (-30, 20, 0),
    "wind": (0, 0.8, -16),
    "billow": -34,
}

ACTS: Keys = {
    # She draws the spiral, and on the bell she lowers the pearl into its water.
    1.6: CRUISING,
    6.6: CRUISING,
    7.1: {"wings": (10, 50, 4)},
    7.5: {"palmR": (-0.44, 0.68, 0.84), "wings": (14, 0, 0)},
    8.3: CRUISING,
    9.7: CRUISING,
    # A crane draws level. She gapes at it, laughs, and flings out her arms to roll.
    10: GAZING,
    10.7: GAZING,
    11.15: ASTONISHED,
    11.55: ASTONISHED,
    11.9: {**LAUGHING, "face": (0, 0.2, 0, 1), "gasp": 0.8},
    12.2: LAUGHING,
    12.55: {**LAUGHING, "head": (-64, -22, 0), "legL": (0, 1, 4, 66), "legR": (-10, 0, 30, 70)},
    13.1: {**SPREAD, "wings": (8, 34, 8)},
    13.45: SPREAD,
    14.4: SPREAD,
    14.95: {**SPREAD, "face": (1, 0, 0, 1), "head": (-52, -16, 0)},
    # She sights the gate, lifts her wings, tips over, and sweeps them back.
    15.3: {**CRUISING, "gasp": 0.5},
    15.95: STALLED,
    16.25: {**STALLED, "chest": (6, 0, 0), "legR": (20, 2, 50, 66), "wings": (-6, 30, 10)},
    16.75: ARROW,
    17.88: {**ARROW, "wings": (-38, 20, 0)},
    # They snap open over the water and beat once, and one tip cuts it.
    18.1: {**SPREAD, "legL": (24, 4, 60, 55), "wings": (22, 6, -8)},
    18.44: {**SPREAD, "wings": (4, -14, -6)},
    18.75: {**SPREAD, "wings": (6, 20, 8)},
    19.1: {**SPREAD, "wings": (2, 3, 0)},
    19.4: {"pelvis": (86, 0, 0)},
    19.68: {"pelvis": (70, 0, 0)},
    19.9: {**CRUISING, "wings": (2, 4, 0), "pelvis": (74, 0, 0), "palmR": (-0.22, 1, 0.86)},
    20.64: {**CRUISING, "wings": (4, 2, 0)},
    20.88: {"wings": (8, 34, 10)},
    21.15: {"wings": (2, -10, -6)},
    21.4: GLIDING,
}
EFFORT = {0: 0.7, 6.4: 0.7, 7: 0, 7.6: 0, 8: 0.9, 9.6: 0.8, 10: 0.5, 11.3: 0.3, 12: 0.12}
EFFORT |= {13.1: 0, 14.4: 0, 14.9: 1.2, 15.6: 1.3, 15.95: 0}
"""How hard her wings beat, by the time."""
GALE = {0: 0.4, 16.3: 0.4, 16.9: 1, 20.3: 0.7, 21: 0}
"""How hard the air whips her scarf from side to side."""
MIRTH = {11.8: 0, 12.1: 1, 12.8: 1, 13.2: 0}
"""How hard laughter shakes her."""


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
    mirth = eased(take.times + START, list(MIRTH), list(MIRTH.values()))[:, 0]
    take.add("chest", 2 * mirth * take.wave(0.4 * BEAT), 0, 0)
    take.add("head", 3 * mirth * take.wave(0.4 * BEAT, 0.05), 0, 0)
    return take


TAKES: Takes = {"Soar": soar}
