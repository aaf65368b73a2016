"""Swings her skirt, cape and hair with the wind, and keeps the cloth off her limbs."""

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, smoothstep, unit, vec
from ..turns import Y, attitude, between, inverse, turned
from .motion import Take
from .posing import Figure
from .skeleton import CAPE, JOINTS, LOCKS, SIDES, SKIRT

Ball = tuple[str, str, float, float]
"""Part of a limb: the joints at its ends, the share of the way between them, and a radius."""
LEGS = [("Thigh", "Shin", share, 0.07) for share in (0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1)]
SLOPE = 100
"""Degrees by which a panel may hang below another, for each radian between them."""


def _softened(values: Array, take: Take, reach: int = 3) -> Array:
    body = values[:-1] if take.loops else values
    padded = np.pad(body, (reach, reach + take.loops), "wrap" if take.loops else "edge")
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(padded, window / window.sum(), "valid")


def _flutter(take: Take, phase: float) -> Array:
    """A wave, with a slower swell in it so that no two crests are alike."""
    strength = np.sqrt(length(take.controls["wind"])).clip(None, 2.6)
    wave = np.sin(TAU * take.flutter * take.times + phase)
    return np.asarray(strength * (wave + 0.4 * np.sin(TAU * take.swell * take.times - 0.6 * phase)))


def _pull(figure: Figure, take: Take, joint: str) -> Array:
    """Which way gravity and the air draw loose cloth, as `joint` sees it."""
    wind = take.controls["wind"]
    force = (0.1 + 0.05 * length(wind)[:, None]) * wind - 2.5 * take.controls["weight"] * Y
    seen = turned(inverse(figure.turns[joint]), force)
    seen = seen / np.maximum(length(seen), 0.5)[:, None]
    return vec(*(_softened(axis, take, 5) for axis in seen.T))


def _clearing(offsets: Array, radii: Array, outward: Array, aside: Array, reach: float) -> Array:
    """For each ball, the least angle from straight down at which a link passes outside it.

    The link leans out of its plane by the angle `aside`, in radians.
    """
    out, down = offsets @ outward, -offsets[..., 1]
    away = np.hypot(out, down)
    bearing = np.degrees(np.arctan2(out, down))
    bearing = np.where(bearing > 150, bearing - 360, bearing)
    within = np.minimum(away, reach)
    spread = (within**2 + away**2 - radii**2) / (2 * within * away)
    touching = np.maximum(np.sqrt(1 - (radii / away).clip(0, 0.85) ** 2), spread * (away > reach))
    beside = (abs(offsets @ np.cross(Y, outward) - np.tan(aside) * within) - 0.08).clip(0)
    beyond = (away - reach - 0.6 * radii).clip(0)
    return np.asarray(
        bearing + np.degrees(np.arccos(touching.clip(0, 1))) - 600 * (beside + beyond)
    )


def _off_the_ground(figure: Figure, parent: str, top: Array, reach: Array, angle: Array) -> Array:
    """`reach` is the link when it is level."""
    for _ in range(30):
        radians = np.radians(angle)[:, None]
        end = top + reach * np.sin(radians) - length(reach) * Y * np.cos(radians)
        angle = angle + (150 * (0.03 - figure.carried(parent, end)[:, 1])).clip(0, 4)
    return angle


def _heading(outward: Array, angle: Array, aside: Array) -> Array:
    radians, aside = np.radians(angle)[:, None], aside[:, None]
    in_plane = outward * np.sin(radians) - Y * np.cos(radians)
    return np.asarray(in_plane * np.cos(aside) + np.cross(Y, outward) * np.sin(aside))


def _blown(take: Take, pull: Array, outward: Array, link: int) -> Array:
    """A free link's angle. Cloth that is drawn up towards her head lifts only a little."""
    angle = np.degrees(np.arctan2(pull @ outward, 0.3 + (-pull[:, 1]).clip(0)))
    return np.asarray(
        angle + 14 * pull[:, 1].clip(0) + (1 + link) * take.controls["billow"][:, 0] / 1.5
    )


def _skirt(figure: Figure, take: Take) -> None:
    """Each panel swings in a plane. Those before and behind swing with her legs."""
    places, to_hips = figure.places, inverse(figure.turns["Hips"])
    balls = np.array([mix(places[a + s], places[b + s], at) for a, b, at, _ in LEGS for s in SIDES])
    balls = turned(to_hips, balls - places["Hips"]) + JOINTS["Hips"].at
    radii = np.repeat([ball[3] for ball in LEGS], 2)[:, None]
    left, right = (turned(to_hips, -figure.turns[f"Thigh{s}"][..., 1]) for s in SIDES)
    pull, azimuths = _pull(figure, take, "Hips"), SKIRT.azimuths
    outwards = unit(polar(azimuths, 1) * (0.45, 1, 1))
    apart = abs((azimuths[:, None] - azimuths + np.pi) % TAU - np.pi)
    tops = SKIRT.pivot(azimuths)[:, None] + 0 * pull
    angles, asides = np.zeros((2, len(azimuths), len(pull)))
    for link, reach in enumerate(SKIRT.lengths):
        for panel, (azimuth, outward) in enumerate(zip(azimuths, outwards)):
            across = np.cross(Y, outward)
            thigh = mix(right, left, smoothstep(-0.2, 0.2, np.sin(azimuth)))
            borne = smoothstep(0.1, 0.7, thigh @ outward)
            loose = 0.45 * (pull + thigh) @ across + 0.04 * link * _flutter(take, 3 * azimuth)
            aside = mix(loose, 0.9 * thigh @ across, borne) + (1 + borne) * (
                SKIRT.hang(azimuth) @ across
            )
            asides[panel] = _softened(aside.clip(-0.8, 0.8), take)
            free = 8 - 4 * link + (0.55 + 0.35 * link) * _blown(take, pull, outward, link)
            lee = 0.8 + 0.6 * pull @ outward
            free += lee * (2.5 + 6.5 * link) * _flutter(take, 3 * azimuth - 1.7 * link)
            offsets = balls - tops[panel]
            clear = _clearing(offsets, radii, outward, asides[panel], reach)
            ahead = (offsets * _heading(outward, angles[panel], asides[panel])).sum(-1) > 0.02
            least = np.where(ahead | (link == 0), clear, -90).max(0).clip(None, 135)
            least = np.maximum(least, angles[panel] - 55 if link else 4)
            angle = np.maximum(_softened(np.maximum(free, least), take), least)
            if take.grounded:
                angle = _off_the_ground(figure, "Hips", tops[panel], outward * reach, angle)
            angles[panel] = _softened(angle, take, 1)
        angles = np.maximum(angles, (angles.clip(None, 95) - SLOPE * apart[..., None]).max(1))
        for panel, (azimuth, outward) in enumerate(zip(azimuths, outwards)):
            heading = _heading(outward, angles[panel], asides[panel])
            swing = between(SKIRT.hang(azimuth), heading)
            figure.set(SKIRT.joint(panel, link), figure.turns["Hips"] @ swing)
            tops[panel] += heading * reach


def _swung(take: Take, pull: Array, azimuth: float, give: float, flutter: float) -> Array:
    """The turn of something that lies against her, and so can only lift away or slide aside."""
    outward = polar(azimuth, 1)
    lift = _blown(take, pull, outward, 0).clip(0)
    waves = flutter * (0.45 + lift / 70) * (0.6 + _flutter(take, 2.5 * azimuth + 1))
    aside = 0.6 * give * pull @ np.cross(Y, outward) + np.radians(0.5 * flutter) * _flutter(
        take, azimuth
    )
    return between(-Y, _heading(outward, (give * lift + waves).clip(-3), aside))


def hang(figure: Figure, take: Take) -> None:
    _skirt(figure, take)
    pull = _pull(figure, take, "Chest")
    for panel, azimuth in enumerate(CAPE.azimuths):
        behind = float(smoothstep(0, -0.7, np.cos(azimuth)))
        turn = _swung(take, pull, azimuth, 0.15 + 0.5 * behind, 2 + 6 * behind)
        figure.bend(CAPE.joint(panel, 0), turn)
    figure.bend("Hair", attitude(vec(1.5 + _flutter(take, 1), 0, _flutter(take, 2.5))))
    gusts = turned(inverse(figure.turns["Head"]), take.controls["wind"])
    pull = 0.6 * _pull(figure, take, "Head") + 0.7 * gusts / (2.5 + length(gusts)[:, None])
    for lock, degrees in LOCKS.items():
        give = 0.25 + 0.3 * abs(np.sin(np.radians(degrees)))
        figure.bend(lock, _swung(take, pull, np.radians(degrees), give, 5))
