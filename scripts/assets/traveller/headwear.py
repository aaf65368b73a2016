"""Her bob, lock by lock, and her hat."""

import numpy as np

from ..arrays import TAU, Array, linear, mix, polar, smoothstep, spline, vec
from ..skin import Skin, merge, patch
from ..turns import X, about
from .skeleton import CHIN, LOCKS, enlarged

# Height above the chin, and a share of the hair's full radius.
BOB = np.array(
    [
        (0, 1.0),
        (0.025, 1.1),
        (0.065, 1.14),
        (0.12, 1.08),
        (0.17, 1.0),
        (0.21, 0.78),
        (0.235, 0.43),
        (0.245, 0.02),
    ]
)
# Azimuth at the root and at the tip, half the width, all in degrees, and the tip's height.
FRINGE = [
    (-46, -66, 13, 0.105),
    (-22, -50, 14, 0.146),
    (2, -28, 14, 0.152),
    (16, -6, 9, 0.128),
    (26, 36, 12, 0.166),
    (42, 62, 13, 0.128),
]
SIDE = [
    (66, 66, 9, 0.03),
    (88, 84, 14, 0.04),
    (104, 110, 16, 0.012),
    (124, 134, 16, 0.036),
    (146, 156, 16, 0.004),
    (170, 177, 16, 0.028),
]
# Shorter locks over those, which break the outline. The last number is how far the tip curls out.
TOUSLED = [
    (62, 88, 13, 0.098, 0.2),
    (96, 122, 15, 0.075, 0.28),
    (135, 150, 15, 0.115, 0.3),
    (160, 182, 15, 0.07, 0.34),
    (-170, -160, 14, 0.14, 0.26),
    (-128, -146, 15, 0.082, 0.32),
    (-92, -116, 15, 0.108, 0.28),
    (-64, -86, 12, 0.072, 0.2),
]


def _shell(degrees: Array, y: Array, lift: Array | float) -> Array:
    heights, shares = spline(BOB, 60).T
    azimuth = np.radians(degrees)
    radius = np.interp(y, heights, shares) + lift - 0.05 * np.cos(azimuth).clip(0) * (y < 0.2)
    return np.asarray(polar(azimuth, radius, y + CHIN) * (0.096, 1, 0.106) - (0, 0, 0.006))


def _swaying(points: Array, uvs: Array, shade: float = 1) -> Skin:
    loose = smoothstep(CHIN + 0.2, CHIN + 0.02, points[..., 1])
    azimuth = np.degrees(np.arctan2(points[..., 0], points[..., 2]))
    weights = {"Head": 1 - loose}
    for lock, own in zip(LOCKS, np.eye(len(LOCKS))):
        weights[lock] = loose * np.interp(azimuth, list(LOCKS.values()), own, period=360)
    skin = patch(enlarged(points), np.full(3, shade), weights, uvs)
    # Light falls on it as on one ball, and so divides it with one curve.
    return skin.facing(skin.positions - (0, CHIN + 0.11, 0))


def _lock(root: float, tip: float, width: float, end: float, curl: float, layer: int) -> Skin:
    down = np.array([0, 0.02, 0.08, 0.19, 0.35, 0.53, 0.7, 0.86, 1])[:, None]
    across = np.linspace(-1, 1, 3)
    y = mix(0.244, end, down)
    azimuth = mix(root, tip, down**2.2) + across * width * (1 - down**3.4)
    lift = 0.07 * (1 - across**2) * (1 - down**4) + 0.02 * layer + curl * down**3.5
    # Each lock takes its shine at a height of its own.
    v = np.interp(y, [end, 0.182 + 0.012 * np.sin(root), 0.244], [1, 0.5, 0])
    points = _shell(azimuth, y + 0 * across, lift)
    return _swaying(points, vec((across + 1) / 2, v), 1 if layer > 1 or end > 0.1 else 0.7)


def hair() -> Skin:
    locks = [*FRINGE, *SIDE, *((-root, -tip, width, end) for root, tip, width, end in SIDE)]
    azimuth = np.linspace(-180, 180, 25)
    hairline = mix(0.182, 0.066, smoothstep(58, 88, abs(azimuth)))
    y = mix(hairline, 0.243, np.sin(np.linspace(0, np.pi / 2, 9))[:, None])
    under = _swaying(_shell(azimuth + 0 * y, y, -0.025), vec(0.3, 0.1), 0.6)
    bob = [
        _lock(*lock, 0.1 * (number % 3 - 1) * (lock[3] < 0.1), number % 2)
        for number, lock in enumerate(locks)
    ]
    return merge([under, *bob, *(_lock(*lock, 2) for lock in TOUSLED)])


def _tipped(points: Array) -> Array:
    pivot = vec(0, 1.49, 0)
    return np.asarray((points - pivot) @ about(X, -8).T + pivot - (0, 0.002, 0))


def hat() -> Skin:
    ribs = 24
    share = np.linspace(0, 1, 37)

    def cone(profile: list[tuple[float, float]], color: str, woven: float) -> Skin:
        radius, y = np.array(profile).T[..., None]
        points = _tipped(polar(TAU * share, radius, y))
        return patch(points, linear(color), "Brim", vec(ribs * share, woven * (1 - radius / 0.3)))

    top = [(0.296, 1.515), (0.3, 1.522), (0.2, 1.578), (0.1, 1.643), (0.02, 1.7), (0, 1.718)]
    under = [(0, 1.64), (0.11, 1.6), (0.296, 1.515)]
    return merge([cone(top, "#ffffff", 1), cone(under, "#d8a890", 0.65)])
