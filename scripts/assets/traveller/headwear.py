"""Her hair, which is one mass with a few locks over it, and her hat."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import TAU, Array, linear, mix, polar, smoothstep, spline, unit, vec
from ..skin import Skin, merge, patch
from ..turns import X, about
from .skeleton import CHIN, LOCKS, enlarged

# Height above the chin, and a share of the hair's full radius.
BOB = spline(
    [
        (0, 0.84),
        (0.035, 1.06),
        (0.08, 1.16),
        (0.125, 1.12),
        (0.17, 1.02),
        (0.21, 0.79),
        (0.235, 0.43),
        (0.245, 0.02),
    ],
    60,
)
# Degrees from the front, and the height at which the mass ends. It clears her ear.
HEM = np.array(
    [
        (0, 0.182),
        (15, 0.182),
        (30, 0.178),
        (44, 0.169),
        (58, 0.15),
        (72, 0.122),
        (84, 0.11),
        (93, 0.106),
        (97, 0.07),
        (100, 0.022),
        (112, 0.022),
        (128, 0.026),
        (145, 0.028),
        (162, 0.026),
        (180, 0.026),
    ]
)
# Each passes through three places of (azimuth, height). Then come half its width in degrees, and
# how far its tip curls out.
FRINGE = [
    ([(6, 0.232), (-34, 0.186), (-66, 0.122)], 22, 0),
    ([(20, 0.232), (-6, 0.186), (-38, 0.147)], 21, 0),
    ([(24, 0.232), (15, 0.182), (-5, 0.134)], 15, 0),
    ([(26, 0.232), (43, 0.186), (64, 0.126)], 20, 0),
]
SIDE = [
    ([(56, 0.2), (74, 0.11), (64, 0.028)], 12, 0.14),
    ([(74, 0.2), (92, 0.11), (96, 0.004)], 21, 0.2),
    ([(114, 0.17), (116, 0.065), (104, -0.012)], 18, 0.22),
    ([(124, 0.17), (134, 0.07), (140, -0.002)], 20, 0.42),
    ([(158, 0.17), (164, 0.07), (168, -0.006)], 21, 0.48),
    ([(104, 0.19), (112, 0.12), (126, 0.055)], 11, 0.26),
    ([(140, 0.19), (148, 0.11), (156, 0.048)], 14, 0.34),
]
"""On her left, and mirrored on her right."""
SHINE = 0.192
"""The height of the band of light on it."""


def _shell(degrees: Array, y: Array, lift: Array | float) -> Array:
    """It lies close on her forehead and cheeks, and is full behind."""
    azimuth = np.radians(degrees)
    close = smoothstep(-0.35, 0.35, np.cos(azimuth)) * (0.05 + 0.2 * smoothstep(0.18, 0.08, y))
    radius = np.interp(y, *BOB.T) * (1 - close) + lift
    return np.asarray(polar(azimuth, radius, y + CHIN) * (0.099, 1, 0.104) - (0, 0, 0.004))


def _swaying(degrees: Array, y: Array, lift: Array, shade: Array | float = 1) -> Skin:
    points = _shell(degrees, y, lift)
    # The locks on her cheeks keep still, or they would sink in.
    loose = smoothstep(0.17, 0.0, y) * smoothstep(12, 40, abs(abs(degrees) - 68))
    weights = {"Head": 1 - loose}
    for lock, own in zip(LOCKS, np.eye(len(LOCKS))):
        weights[lock] = loose * np.interp(degrees, list(LOCKS.values()), own, period=360)
    uvs = vec(degrees / 60 + 4, 0.5 - 2.5 * (y - SHINE))
    skin = patch(enlarged(points), np.ones(3) * np.asarray(shade)[..., None], weights, uvs)
    # Light falls on it as on one ball, and so divides it with one curve.
    return replace(skin, normals=unit(skin.positions - (0, CHIN + 0.11, 0)))


def _lock(path: ArrayLike, width: float, curl: float, layer: int) -> Skin:
    """Solid, so that it is no sliver from any side."""
    degrees, y = spline(path, 13).T[..., None]
    down = np.linspace(0, 1, 13)[:, None]
    angle = np.linspace(0, TAU, 7)
    girth = (1 - down**2.8) * (0.6 + 0.4 * smoothstep(0, 0.3, down))
    # Its root is buried in the mass.
    lift = mix(-0.05, 0.015 + 0.008 * layer, smoothstep(0, 0.35, down))
    lift = lift + 0.055 * girth * np.sin(angle)
    lift += curl * down**3.4
    return _swaying(degrees + width * girth * np.cos(angle), y + 0 * angle, lift)


def hair() -> Skin:
    degrees, hem = np.concatenate([HEM[:0:-1] * (-1, 1), HEM]).T
    rows = np.array([0.1, *np.sin(np.linspace(0, np.pi / 2, 13))])[:, None]
    y = mix(hem, 0.245, rows)
    # The first row turns in to her head, which gives the mass its thickness.
    tucked = np.eye(len(rows))[:, :1]
    lift = -tucked * mix(0.2, 0.7, smoothstep(0.11, 0.03, hem))
    mass = _swaying(degrees + 0 * y, y, lift, 1 - 0.6 * tucked)
    mirrored = [([(-at, y) for at, y in path], width, curl) for path, width, curl in SIDE]
    locks = (_lock(*it, layer % 4) for layer, it in enumerate([*FRINGE, *SIDE, *mirrored]))
    return merge([mass, *locks])


def _tipped(points: Array) -> Array:
    pivot = vec(0, 1.49, 0)
    return np.asarray((points - pivot) @ about(X, -8).T + pivot - (0, 0.004, 0))


def hat() -> Skin:
    ribs = 16
    share = np.linspace(0, 1, 49)

    def cone(profile: list[tuple[float, float]], color: str, woven: float) -> Skin:
        radius, y = np.array(profile).T[..., None]
        points = _tipped(polar(TAU * share, radius, y))
        return patch(points, linear(color), "Brim", vec(ribs * share, woven * (1 - radius / 0.3)))

    top = [(0.296, 1.515), (0.3, 1.522), (0.2, 1.578), (0.1, 1.643), (0.02, 1.7), (0, 1.718)]
    under = [(0, 1.64), (0.11, 1.592), (0.296, 1.515)]
    return merge([cone(top, "#ffffff", 1), cone(under, "#c49488", 0.6)])
