"""Swings her skirt and mantle with her limbs, and her skirt and hair with the wind."""

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, smoothstep
from ..turns import Y, between, blend, inverse, turned
from .motion import Take
from .overlap import softened
from .posing import Figure
from .skeleton import CAPE, CAPE_SIDES, LOCKS, SKIRT, SKIRT_PANELS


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


def _blown(take: Take, pull: Array, outward: Array) -> Array:
    """A free link's angle. Cloth that is drawn up towards her head lifts only a little."""
    angle = np.degrees(np.arctan2(pull @ outward, 0.3 + (-pull[:, 1]).clip(0)))
    return np.asarray(angle + 14 * pull[:, 1].clip(0) + take.controls["billow"][:, 0] / 1.5)


def _skirt(figure: Figure, take: Take) -> None:
    """A thigh carries the panels that it presses on, and draws the others part of the way."""
    hips = figure.turns["Hips"]
    for panel in SKIRT_PANELS:
        azimuth = SKIRT.azimuths[panel]
        thigh = turned(
            inverse(hips), -figure.turns["ThighL" if azimuth < np.pi else "ThighR"][..., 1]
        )
        pressed = np.cos(azimuth) * np.tanh(4 * thigh[:, 2:])
        share = mix(0.3, 0.88, smoothstep(-1, 0.6, pressed))
        top, hem = SKIRT.joint(panel, 0), SKIRT.joint(panel, 1)
        figure.bend(top, blend(np.eye(3) + 0 * hips, between(-Y, thigh), share))
        behind = float(smoothstep(0.3, -0.95, np.cos(azimuth)))
        if behind > 0.5:
            pull = _pull(figure, take, top)
            figure.bend(hem, _swung(take, pull, azimuth, 0.1 + 0.2 * behind, 3 + 5 * behind))


def _swung(take: Take, pull: Array, azimuth: float, give: float, flutter: float) -> Array:
    """The turn of something that lies against her, and so can only lift away or slide aside."""
    outward = polar(azimuth, 1)
    lift = _blown(take, pull, outward).clip(0)
    waves = flutter * (0.45 + lift / 70) * (0.6 + _flutter(take, 2.5 * azimuth + 1))
    aside = 0.6 * give * pull @ np.cross(Y, outward) + np.radians(0.5 * flutter) * _flutter(
        take, azimuth
    )
    return between(-Y, _heading(outward, (give * lift + waves).clip(-3), aside))


def _mantle_sides(figure: Figure) -> None:
    """They swing with her upper arms, but do not twist with them."""
    for side, panel in CAPE_SIDES.items():
        arm = figure.local(f"Arm{side}")
        # Overhead, the shortest swing is unsure, so the arm's own turn takes over.
        overhead = smoothstep(0.2, 0.8, -arm[:, 1:2, 1])
        swing = blend(between(-Y, -arm[..., 1]), arm, overhead)
        half = blend(np.eye(3) + 0 * arm, swing, 0.48 + 0 * overhead)
        figure.bend(CAPE.joint(panel, 0), half)
        figure.bend(CAPE.joint(panel, 1), half)


def gathers(figure: Figure) -> dict[str, Array]:
    """The scale of each side of her mantle, which lies down on a raised arm and slips back."""
    scales = {}
    for side, panel in CAPE_SIDES.items():
        raised = smoothstep(-0.8, 0.4, -figure.local(f"Arm{side}")[:, 1:2, 1])
        scales[CAPE.joint(panel, 1)] = 1 - raised * (0, 0.2, 0.12)
    return scales


def hang(figure: Figure, take: Take) -> None:
    _skirt(figure, take)
    _mantle_sides(figure)
    figure.bend("Hair", np.eye(3))
    gusts = turned(inverse(figure.turns["Head"]), take.controls["wind"])
    pull = 0.6 * _pull(figure, take, "Head") + 0.7 * gusts / (2.5 + length(gusts)[:, None])
    for lock, degrees in LOCKS.items():
        give = 0.28 + 0.15 * abs(np.sin(np.radians(degrees)))
        figure.bend(lock, _swung(take, pull, np.radians(degrees), give, 7))
