"""Swings her skirt, cape and hair with the wind, and keeps the cloth off her limbs."""

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, unit, vec
from ..turns import Y, about, attitude, inverse, turned
from .motion import Take
from .posing import Figure
from .skeleton import CAPE, JOINTS, SIDES, SKIRT, Drape

# Balls that fill a limb: the joints at its ends, the share of the way between them, the radius.
LEGS = [("Thigh", "Shin", share, 0.088 - 0.018 * share) for share in (0.25, 0.45, 0.65, 0.85, 1)]
LEGS += [("Shin", "Foot", share, 0.062) for share in (0.15,)]
ARMS = [("Arm", "Forearm", share, 0.045) for share in (0.5, 0.7)]


def _softened(values: Array, take: Take, reach: int = 3) -> Array:
    body = values[:-1] if take.loops else values
    padded = np.pad(body, (reach, reach + take.loops), "wrap" if take.loops else "edge")
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(padded, window / window.sum(), "valid")


def _flutter(take: Take, phase: float) -> Array:
    strength = np.sqrt(length(take.controls["wind"]))
    return np.asarray(strength * np.sin(TAU * take.flutter * take.times + phase))


def _clearing(offsets: Array, radii: Array, outward: Array, reach: float, last: Array) -> Array:
    """The least angle from straight down at which a link passes outside some balls."""
    out, down = offsets @ outward, -offsets[..., 1]
    aside = abs(offsets @ np.cross(Y, outward))
    away = np.hypot(out, down)
    bearing = (np.degrees(np.arctan2(out, down)) - last + 200) % 360 - 200 + last
    angle = bearing + np.degrees(np.arcsin((radii / away).clip(0, 0.8)))
    spared = 330 * (aside - 0.085 - 0.2 * out.clip(0)).clip(0) + 200 * (away - reach - radii).clip(
        0
    )
    return np.asarray((angle - spared).max(0))


def _hang(
    figure: Figure, take: Take, drape: Drape, limbs: list[tuple[str, str, float, float]]
) -> None:
    controls = take.controls
    to_parent = inverse(figure.turns[drape.parent])
    balls = [
        mix(figure.places[a + s], figure.places[b + s], at) for a, b, at, _ in limbs for s in SIDES
    ]
    centres = turned(to_parent, np.array(balls) - figure.places[drape.parent])
    centres += JOINTS[drape.parent].at
    radii = np.repeat([limb[3] for limb in limbs], 2)[:, None]
    pull = turned(to_parent, unit(0.16 * controls["wind"] - 2.5 * controls["weight"] * Y))
    for panel, azimuth in enumerate(drape.azimuths):
        outward = polar(azimuth, 1)
        hinge = np.cross(outward, Y)
        blown = np.degrees(np.arcsin((pull @ outward).clip(-1, 1)))
        top = drape.pivot(azimuth) + 0 * pull
        angle = np.full(len(pull), float(drape.flare))
        for link, reach in enumerate(drape.lengths):
            free = drape.flare + (0.5 + 0.25 * link) * blown + controls["billow"][:, 0]
            free = free.clip(drape.flare - 7) + (1.8 + 2.4 * link) * _flutter(
                take, 2 * azimuth - 1.4 * link
            )
            passed = link * (length(centres - drape.pivot(azimuth)) < drape.lengths[0] + 0.03)
            least = (
                _clearing(centres - top, radii, outward, reach, angle)
                if not link
                else np.max(
                    [
                        _clearing(c[None] - top, r[None], outward, reach, angle) - 400 * p
                        for c, r, p in zip(centres, radii, passed)
                    ],
                    axis=0,
                )
            )
            angle = np.maximum(_softened(np.maximum(free, least), take), least).clip(-30, 135)
            for _ in range(30 * take.grounded):
                end = top + reach * polar(
                    azimuth, np.sin(np.radians(angle)), -np.cos(np.radians(angle))
                )
                angle += (150 * (0.03 - figure.carried(drape.parent, end)[:, 1])).clip(0, 4)
            angle = _softened(angle, take, 1)
            swing = about(hinge, angle - drape.flare)
            figure.set(drape.joint(panel, link), figure.turns[drape.parent] @ swing)
            top = top + turned(swing, drape.hang(azimuth) * reach)


def hang(figure: Figure, take: Take) -> None:
    _hang(figure, take, SKIRT, LEGS)
    _hang(figure, take, CAPE, ARMS)
    figure.bend("Hair", attitude(vec(1.5 + 1.3 * _flutter(take, 1), 0, 1.1 * _flutter(take, 2.5))))
