"""Swings her skirt, cape and hair with the wind, and keeps the cloth off her limbs."""

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, unit, vec
from ..turns import Y, about, attitude, inverse, turned
from .motion import Take
from .posing import Figure
from .skeleton import CAPE, JOINTS, SIDES, SKIRT, Drape

Ball = tuple[str, str, float, float]
"""Part of a limb: the joints at its ends, the share of the way between them, and a radius."""
LEGS = [("Thigh", "Shin", share, 0.09 - 0.008 * share) for share in (0.25, 0.45, 0.65, 0.85, 1)]
LEGS += [("Shin", "Foot", 0.15, 0.062)]
ARMS = [("Arm", "Forearm", share, 0.045) for share in (0.5, 0.7)]
MOST_APART = 36
"""Degrees by which a panel may hang below its neighbour."""


def _softened(values: Array, take: Take, reach: int = 3) -> Array:
    body = values[:-1] if take.loops else values
    padded = np.pad(body, (reach, reach + take.loops), "wrap" if take.loops else "edge")
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(padded, window / window.sum(), "valid")


def _flutter(take: Take, phase: float) -> Array:
    strength = np.sqrt(length(take.controls["wind"]))
    return np.asarray(strength * np.sin(TAU * take.flutter * take.times + phase))


def _clearing(offsets: Array, radii: Array, outward: Array, reach: float, last: Array) -> Array:
    """For each ball, the least angle from straight down at which a link passes outside it."""
    out, down = offsets @ outward, -offsets[..., 1]
    aside = abs(offsets @ np.cross(Y, outward))
    away = np.hypot(out, down)
    bearing = (np.degrees(np.arctan2(out, down)) - last + 200) % 360 - 200 + last
    angle = bearing + np.degrees(np.arcsin((radii / away).clip(0, 0.8)))
    beside = (aside - 0.09 - 0.22 * out.clip(0)).clip(0)
    beyond = (away - reach - radii).clip(0)
    return np.asarray(angle - 330 * beside - 200 * beyond)


def _off_the_ground(figure: Figure, parent: str, top: Array, reach: Array, angle: Array) -> Array:
    """`reach` is the link when it is level."""
    for _ in range(30):
        radians = np.radians(angle)[:, None]
        end = top + reach * np.sin(radians) - length(reach) * Y * np.cos(radians)
        angle = angle + (150 * (0.03 - figure.carried(parent, end)[:, 1])).clip(0, 4)
    return angle


def _hang(figure: Figure, take: Take, drape: Drape, balls: list[Ball], give: float) -> None:
    """`give` is how readily the cloth follows the wind and the limbs."""
    controls, places = take.controls, figure.places
    to_parent = inverse(figure.turns[drape.parent])
    centres = np.array(
        [mix(places[a + s], places[b + s], at) for a, b, at, _ in balls for s in SIDES]
    )
    centres = turned(to_parent, centres - places[drape.parent]) + JOINTS[drape.parent].at
    radii = np.repeat([ball[3] for ball in balls], 2)[:, None]
    pull = turned(to_parent, unit(0.16 * controls["wind"] - 2.5 * controls["weight"] * Y))
    azimuths = drape.azimuths
    outwards = polar(azimuths, 1)
    blown = np.degrees(np.arcsin((outwards @ pull.T).clip(-1, 1)))
    tops = drape.pivot(azimuths)[:, None] + 0 * pull
    passed = length(centres - tops[:, None]) < drape.lengths[0] + 0.03
    angles = np.full(blown.shape, float(drape.flare))
    for link, reach in enumerate(drape.lengths):
        for panel, outward in enumerate(outwards):
            free = give * ((0.45 + 0.3 * link) * blown[panel] + controls["billow"][:, 0])
            free = drape.flare + free.clip(-6 - 26 * link)
            free += (1.8 + 2.4 * link) * _flutter(take, 2 * azimuths[panel] - 1.4 * link)
            clear = _clearing(centres - tops[panel], radii, outward, reach, angles[panel])
            least = np.where(passed[panel] & (link > 0), -90, clear).max(0).clip(None, 130 * give)
            angle = np.maximum(_softened(np.maximum(free, least), take), least)
            if take.grounded:
                angle = _off_the_ground(figure, drape.parent, tops[panel], outward * reach, angle)
            angles[panel] = _softened(angle, take, 1)
        beside = np.maximum(np.roll(angles, 1, axis=0), np.roll(angles, -1, axis=0))
        angles = np.maximum(angles, beside.clip(None, 80) - MOST_APART)
        for panel, outward in enumerate(outwards):
            swing = about(np.cross(outward, Y), angles[panel] - drape.flare)
            figure.set(drape.joint(panel, link), figure.turns[drape.parent] @ swing)
            tops[panel] += turned(swing, drape.hang(azimuths[panel]) * reach)


def hang(figure: Figure, take: Take) -> None:
    _hang(figure, take, SKIRT, LEGS, 1)
    _hang(figure, take, CAPE, ARMS, 0.4)
    figure.bend("Hair", attitude(vec(1.5 + 1.3 * _flutter(take, 1), 0, 1.1 * _flutter(take, 2.5))))
