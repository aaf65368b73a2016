"""Her bob, lock by lock, and her hat."""

import numpy as np

from ..arrays import TAU, Array, linear, mix, polar, smoothstep, spline, vec
from ..skin import Skin, merge, patch
from ..turns import X, about
from .limbs import cord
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
    (-48, -63, 13, 0.125),
    (-28, -45, 14, 0.156),
    (-8, -24, 14, 0.161),
    (9, -3, 11, 0.138),
    (22, 31, 13, 0.163),
    (44, 60, 14, 0.135),
]
SIDE = [
    (68, 69, 12, 0.045),
    (88, 82, 14, 0.012),
    (104, 106, 16, 0.026),
    (124, 130, 16, 0.006),
    (146, 154, 16, 0.022),
    (170, 175, 16, 0.004),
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
    return patch(enlarged(points), np.full(3, shade), weights, uvs)


def _lock(root: float, tip: float, width: float, end: float, number: int) -> Skin:
    down = np.array([0, 0.008, 0.03, 0.07, 0.13, 0.21, 0.32, 0.46, 0.6, 0.73, 0.84, 0.93, 1])[
        :, None
    ]
    across = np.linspace(-1, 1, 3)
    y = mix(0.244, end, down)
    azimuth = mix(root, tip, down**2.2) + across * width * (1 - down**4.2)
    lift = 0.055 * (1 - across**2) * (1 - down**4) + 0.012 * (number % 2)
    v = np.interp(y, [end, 0.176, 0.244], [1, 0.5, 0])
    return _swaying(_shell(azimuth, y + 0 * across, lift), vec((across + 1) / 2, v))


def hair() -> Skin:
    locks = [*FRINGE, *SIDE, *((-root, -tip, width, end) for root, tip, width, end in SIDE)]
    azimuth = np.linspace(-180, 180, 25)
    hairline = mix(0.182, 0.045, smoothstep(58, 88, abs(azimuth)))
    y = mix(hairline, 0.243, np.sin(np.linspace(0, np.pi / 2, 9))[:, None])
    under = _swaying(_shell(azimuth + 0 * y, y, -0.025), vec(0.3, 0.1), 0.6)
    return merge([under, *(_lock(*lock, number) for number, lock in enumerate(locks))])


def _tipped(points: Array) -> Array:
    pivot = vec(0, 1.49, 0)
    return np.asarray((points - pivot) @ about(X, -16).T + pivot - (0, 0.002, 0))


def hat() -> Skin:
    ribs = 24
    share = np.linspace(0, 1, 2 * ribs + 1)

    def cone(profile: list[tuple[float, float]], color: str, woven: float) -> Skin:
        radius, y = np.array(profile).T[..., None]
        points = _tipped(polar(TAU * share, radius, y))
        return patch(points, linear(color), "Brim", vec(ribs * share, woven * (1 - radius / 0.31)))

    top = [(0.306, 1.546), (0.31, 1.553), (0.2, 1.597), (0.1, 1.653), (0.02, 1.715), (0, 1.735)]
    under = [(0, 1.59), (0.11, 1.578), (0.306, 1.546)]
    return merge([cone(top, "#ffffff", 1), cone(under, "#ffdcae", 0.65)])


def chin_cord() -> Skin:
    half = [(0.06, 1.56, 0), (0.087, 1.45, 0), (0.071, 1.398, 0.002), (0.04, 1.368, 0.012)]
    path = spline([*half, (0, 1.356, 0.026), *((-x, y, z) for x, y, z in half[::-1])], 21)
    return cord(enlarged(path), 0.0013, 4, "#a01f3c", "Head")
