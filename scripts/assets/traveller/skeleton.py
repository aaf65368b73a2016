"""Her joints, bound standing with the arms straight down. She faces +Z, and her left is +X."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, Vector, polar, unit, vec
from ..mesh import circle
from ..rig import Joint

SIDES = {"L": 1, "R": -1}
THIGH, SHIN = 0.38, 0.395
UPPER_ARM, FOREARM = 0.255, 0.235
ANKLE_HEIGHT = 0.075
HEEL, BALL = -0.045, 0.105
"""Where a foot rolls on the ground, ahead of its ankle."""
CHIN = 1.358
TORSO = [(0.96, "Hips"), (1.04, "Spine"), (1.16, "Chest")]
"""The height at which each joint alone carries her tunic."""
SCARF_LINKS = 12
SCARF_LINK = 0.15
SCARF_KNOT = vec(0.03, 1.315, -0.095)
PEARL_RADIUS = 0.035
PEARL = vec(0.004, 0.068, 0.046)
"""In a hand's space: towards the thumb, along the fingers, and out of the palm, from the wrist."""
HAND_SIZE = 1.2
"""Her hands are drawn larger than life, so that their shapes read from afar."""


@dataclass(frozen=True)
class Digit:
    """In a hand's space, at life size."""

    name: str
    root: Vector
    direction: Vector
    lengths: tuple[float, float, float]
    radius: float

    def points(self) -> Array:
        """Its three joints and its tip."""
        reach = np.cumsum([0, *self.lengths])[:, None]
        return np.asarray(self.root + unit(self.direction) * reach)


FINGERS = (
    Digit("Index", (0.0228, 0.073, 0), (0.12, 1, 0), (0.032, 0.02, 0.018), 0.0072),
    Digit("Middle", (0.0075, 0.076, 0), (0.02, 1, 0), (0.035, 0.022, 0.019), 0.0073),
    Digit("Ring", (-0.0075, 0.073, 0), (-0.08, 1, 0), (0.032, 0.021, 0.018), 0.007),
    Digit("Little", (-0.0218, 0.066, 0), (-0.21, 1, 0), (0.026, 0.016, 0.016), 0.0063),
)
THUMB = Digit("Thumb", (0.015, 0.016, 0.005), (0.66, 0.68, 0.33), (0.034, 0.023, 0.02), 0.0086)


@dataclass(frozen=True)
class Drape:
    """Cloth that hangs in panels from an ellipse. A panel is a chain of joints."""

    name: str
    parent: str
    height: float
    radii: tuple[float, float]
    lengths: tuple[float, ...]
    flare: float
    """Degrees from straight down."""
    extra: tuple[float, ...] = ()
    """The azimuths, in degrees, of panels besides the eight that are evenly spaced."""

    @property
    def azimuths(self) -> Array:
        return np.append(circle(8), np.radians(self.extra))

    def pivot(self, azimuth: Array | float) -> Array:
        return np.asarray(polar(azimuth, 1, self.height) * (self.radii[0], 1, self.radii[1]))

    def hang(self, azimuth: Array | float) -> Array:
        flare = np.radians(self.flare)
        return polar(azimuth, np.sin(flare), -np.cos(flare))

    def joint(self, panel: int, link: int) -> str:
        return f"{self.name}{panel}{'abcde'[link]}"


SKIRT = Drape("Skirt", "Hips", 0.85, (0.15, 0.105), (0.05, 0.2), 3, (22, 158, 202, 338))
"""The skirt of her tunic. A panel turns about her hip with the thigh, and then flaps."""
SKIRT_PANELS = (8, 1, 2, 3, 9, 10, 5, 6, 7, 11)
"""Those that move, in order round her. The cloth between her legs is shared by its neighbours."""
CAPE = Drape(
    "Cape",
    "Chest",
    1.265,
    (0.17, 0.11),
    (0.15, 0.18, 0.21, 0.23, 0.23),
    26,
    (112.5, 157.5, 202.5, 247.5),
)
"""Her mantle, and the long cloak that hangs from under it."""
CAPE_BACK = (8, 3, 9, 4, 10, 5, 11)
"""The panels that hang free, from her left to her right."""
CAPE_SIDES = {"L": 2, "R": 6}
"""Those that turn about a shoulder: one link half as far as the arm, and the next all the way."""
LOCKS = {"HairL": 105, "HairBack": 180, "HairR": 255, "Fringe": 0}
"""The azimuth of each part of her hair that swings by itself."""
WING = ((0.06, 1.2, -0.12), (0.68, 1.42, -0.16), (1.35, 1.48, -0.16))
"""The left wing's root, elbow and wrist."""


def enlarged(points: Array) -> Array:
    """Her head is drawn a little larger than life, so that her face reads from afar."""
    middle = vec(0, 1.45, 0)
    return np.asarray(middle + (points - middle) * 1.13)


def hand_axes(side: str) -> Array:
    """The matrix from a hand's space to the model's."""
    return np.array([[0, 0, -SIDES[side]], [0, -1, 0], [1, 0, 0]], float)


def on_hand(side: str, points: Array) -> Array:
    wrist = vec(0.14 * SIDES[side], 1.27 - UPPER_ARM - FOREARM, 0)
    return np.asarray(wrist + HAND_SIZE * points @ hand_axes(side).T)


def _joints() -> dict[str, Joint]:
    joints: dict[str, Joint] = {}

    def chain(parent: str | None, tolerance: float, places: dict[str, Vector]) -> None:
        for name, at in places.items():
            joints[name] = Joint(parent, np.asarray(at, float), tolerance)
            parent = name

    chain(None, 0.0015, {"Hips": (0, 0.9, 0)})
    chain("Hips", 0.003, {"Spine": (0, 1, 0), "Chest": (0, 1.13, 0)})
    chain("Chest", 0.009, {"Neck": (0, 1.31, -0.01), "Head": (0, 1.4, -0.005)})
    chain("Head", 0.01, {"Face": (0, 1.456, 0.08), "Mouth": (0, CHIN + 0.039, 0.085)})
    chain("Head", 0.02, {"Hair": (0, 1.54, 0)})
    chain("Head", 0.01, {"Brim": (0, 1.5, 0)})
    for side, sign in SIDES.items():
        chain("Face", 0.01, {f"Eye{side}": (0.039 * sign, CHIN + 0.099, 0.078)})
        chain("Face", 0.01, {f"Brow{side}": (0.039 * sign, CHIN + 0.13, 0.08)})
        x = 0.072 * sign
        leg: dict[str, Vector] = {
            f"Thigh{side}": (x, ANKLE_HEIGHT + SHIN + THIGH, 0),
            f"Shin{side}": (x, ANKLE_HEIGHT + SHIN, 0),
        }
        chain("Hips", 0.005, leg)
        chain(f"Shin{side}", 0.012, {f"Foot{side}": (x, ANKLE_HEIGHT, 0)})
        chain(f"Foot{side}", 0.05, {f"Toe{side}": (x, 0, BALL)})
        x = 0.14 * sign
        elbow = (x, 1.27 - UPPER_ARM, 0)
        chain("Chest", 0.008, {f"Shoulder{side}": (0.015 * sign, 1.27, 0)})
        chain(f"Shoulder{side}", 0.004, {f"Arm{side}": (x, 1.27, 0), f"Forearm{side}": elbow})
        wrist = on_hand(side, np.zeros(3))
        chain(f"Forearm{side}", 0.008, {f"Twist{side}": elbow, f"Hand{side}": wrist})
        for digit in (*FINGERS, THUMB):
            knuckles = on_hand(side, digit.points())
            chain(f"Hand{side}", 0.03, {f"{digit.name}{k}{side}": knuckles[k] for k in range(3)})
        names = (f"Wing{side}", f"WingMid{side}", f"WingTip{side}")
        chain("Chest", 0.008, dict(zip(names, np.multiply(WING, (sign, 1, 1)))))
    chain("HandR", 0.01, {"Palm": on_hand("R", PEARL / HAND_SIZE)})
    links = range(SCARF_LINKS)
    chain("Chest", 0.07, {f"Scarf{k}": SCARF_KNOT - (0, 0, k * SCARF_LINK) for k in links})
    for drape in (SKIRT, CAPE):
        for panel, azimuth in enumerate(drape.azimuths):
            drops = np.cumsum([0, *drape.lengths[:-1]])[:, None]
            places = drape.pivot(azimuth) + drape.hang(azimuth) * drops
            if drape is SKIRT:
                places[0] = (0.072 * np.sign(np.sin(azimuth).round(3)), SKIRT.height, 0)
            parent = drape.parent
            if drape is CAPE and panel not in CAPE_BACK:
                places = places[:2]
            for side in SIDES:
                if drape is CAPE and panel == CAPE_SIDES[side]:
                    parent, places[:] = f"Shoulder{side}", joints[f"Arm{side}"].at
            chain(
                parent,
                0.075 if drape is SKIRT else 0.06,
                {drape.joint(panel, k): at for k, at in enumerate(places)},
            )
    for name, degrees in LOCKS.items():
        chain("Hair", 0.05, {name: polar(np.radians(degrees), 0.09, 1.52 if degrees else 1.56)})
    return joints


JOINTS = _joints()
