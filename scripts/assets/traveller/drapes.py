"""Swings her tunic's tails with her thighs, and them, her cape and her hair with the wind."""

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, smoothstep
from ..turns import Y, between, blend, inverse, turned
from .motion import Take
from .overlap import softened
from .posing import Figure
from .skeleton import CAPE, LOCKS, SKIRT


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
    return softened(take, seen, 5)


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
    """A thigh carries the panels that it presses on, and draws the others part of the way."""
    hips = figure.turns["Hips"]
    for panel, azimuth in enumerate(SKIRT.azimuths):
        # Those at the slits keep still.
        if abs(np.sin(2 * azimuth)) < 0.1:
            continue
        side, ahead = "L" if azimuth < np.pi else "R", np.sign(np.cos(azimuth))
        thigh = turned(inverse(hips), -figure.turns[f"Thigh{side}"][..., 1])
        share = mix(0.8 + 0.1 * ahead, 1, smoothstep(-0.3, 0, ahead * thigh[:, 2:]))
        top, hem = SKIRT.joint(panel, 0), SKIRT.joint(panel, 1)
        figure.bend(top, blend(np.eye(3) + 0 * hips, between(-Y, thigh), share))
        behind = float(smoothstep(-0.3, -0.95, np.cos(azimuth)))
        pull = _pull(figure, take, top)
        figure.bend(hem, _swung(take, pull, azimuth, 0.12 + 0.3 * behind, 4 + 8 * behind))


def _swung(
    take: Take, pull: Array, azimuth: float, give: float, flutter: float, late: float = 0
) -> Array:
    """The turn of something that lies against her, and so can only lift away or slide aside."""
    outward = polar(azimuth, 1)
    lift = _blown(take, pull, outward, 0).clip(0)
    waves = flutter * (0.45 + lift / 70) * (0.6 + _flutter(take, 2.5 * azimuth + 1 - late))
    aside = 0.6 * give * pull @ np.cross(Y, outward) + np.radians(0.5 * flutter) * _flutter(
        take, azimuth
    )
    return between(-Y, _heading(outward, (give * lift + waves).clip(-3), aside))


def hang(figure: Figure, take: Take) -> None:
    _skirt(figure, take)
    pull = _pull(figure, take, "Chest")
    for panel, azimuth in enumerate(CAPE.azimuths):
        behind = float(smoothstep(0, -0.7, np.cos(azimuth)))
        top = CAPE.joint(panel, 0)
        figure.bend(top, _swung(take, pull, azimuth, 0.15 + 0.35 * behind, 2 + 4 * behind))
        # Only the back is long enough for a second link, in which the wave arrives later.
        if behind > 0.9:
            hem = _swung(take, _pull(figure, take, top), azimuth, 0.55, 11, 1.6)
            figure.bend(CAPE.joint(panel, 1), hem)
    figure.bend("Hair", np.eye(3))
    gusts = turned(inverse(figure.turns["Head"]), take.controls["wind"])
    pull = 0.6 * _pull(figure, take, "Head") + 0.7 * gusts / (2.5 + length(gusts)[:, None])
    for lock, degrees in LOCKS.items():
        give = 0.2 + 0.15 * abs(np.sin(np.radians(degrees)))
        figure.bend(lock, _swung(take, pull, np.radians(degrees), give, 5))
