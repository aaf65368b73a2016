"""Her loose cloth: the mantle, the cloak, the skirt of her tunic, and her scarf."""

import numpy as np

from ..arrays import TAU, Array, mix, polar, smoothstep, spline, vec
from ..skin import Skin, along, merge, patch
from .limbs import cord
from .prints import CLOTH_LENGTH, LINING, TUNIC, WHITE
from .skeleton import (
    CAPE,
    CAPE_BACK,
    CAPE_SIDES,
    SCARF_KNOT,
    SCARF_LINK,
    SCARF_LINKS,
    SIDES,
    SKIRT,
    SKIRT_PANELS,
    TORSO,
    Drape,
)

# Height, half the width and half the depth of the tunic below the sash.
HIPS = np.array(
    [(0.99, 0.098, 0.08), (0.94, 0.128, 0.1), (0.87, 0.162, 0.118), (0.58, 0.212, 0.15)]
)
# How far along the mantle from its neck, its height, half its width, its front and its back.
MANTLE = spline(
    [
        (0, 1.325, 0.045, 0.035, 0.048),
        (0.06, 1.311, 0.108, 0.058, 0.076),
        (0.12, 1.291, 0.165, 0.078, 0.102),
        (0.18, 1.24, 0.198, 0.103, 0.13),
        (0.26, 1.16, 0.214, 0.122, 0.16),
        (0.38, 1.04, 0.226, 0.13, 0.192),
    ],
    80,
)
# Degrees from the front, and the mantle's length there.
MANTLE_HEM = spline([(0, 0.22), (20, 0.27), (55, 0.29), (90, 0.3), (135, 0.27), (180, 0.26)], 60)


def _panels(
    drape: Drape, panels: tuple[int, ...], azimuth: Array, link: int, share: Array
) -> dict[str, Array]:
    """Divides `share` among those of `panels` that are nearest to `azimuth`."""
    marks = drape.azimuths[list(panels)]
    return {
        drape.joint(panel, link): share * np.interp(azimuth, marks, own, period=TAU)
        for panel, own in zip(panels, np.eye(len(panels)))
    }


def _ripple(phase: Array) -> Array:
    """Round ridges, with a narrower valley at each half turn, where the print draws a fold."""
    return np.asarray(np.cos(TAU * phase) - 0.22 * np.cos(2 * TAU * phase))


def skirt() -> Skin:
    """One bell, which is longer behind."""
    folds = 9
    share = np.linspace(0, 1, 6 * folds + 1)
    azimuth = TAU * share
    down = np.linspace(1, 0, 10)[:, None]
    ripple = _ripple(folds * share)
    behind = smoothstep(0.5, -1, np.cos(azimuth))
    lowest = 0.66 - 0.06 * behind - 0.005 * ripple
    y = mix(0.99, lowest, down)
    width, depth = (np.interp(-y, -HIPS[:, 0], column) for column in HIPS.T[1:])
    fold = (0.006 + 0.007 * behind) * (0.6 + ripple) * down
    points = polar(azimuth, 1, y) * vec(width + fold, 1, depth + fold + 0.008 * behind * down**2)
    borne, loose = smoothstep(0.95, 0.76, y), smoothstep(0.82, 0.6, y)
    weights = {joint: it * (1 - borne) for joint, it in along(y, TORSO).items()}
    weights |= _panels(SKIRT, SKIRT_PANELS, azimuth, 0, borne * (1 - loose))
    weights |= _panels(SKIRT, SKIRT_PANELS, azimuth, 1, borne * loose)
    return patch(points, TUNIC, weights, vec(folds * share, (y - lowest) / CLOTH_LENGTH * 1.3))


def _mantle_weights(points: Array, azimuth: Array, reach: Array) -> dict[str, Array]:
    """Its sides ride on her upper arms, and its back hangs from her shoulder blades."""
    x = points[..., 0]
    behind = smoothstep(0.15, 0.75, -np.cos(azimuth))
    hanging = behind * smoothstep(0.1, 0.22, reach)
    lifted = smoothstep(0.03, 0.17, abs(x)) * smoothstep(0.05, 0.22, reach)
    weights = {"Chest": (1 - hanging) * (1 - 2 * lifted).clip(0)}
    for side, panel in CAPE_SIDES.items():
        own = (1 - hanging) * (SIDES[side] * x > 0)
        weights[CAPE.joint(panel, 0)] = own * (1 - abs(2 * lifted - 1))
        weights[CAPE.joint(panel, 1)] = own * (2 * lifted - 1).clip(0)
    held = azimuth.clip(*CAPE.azimuths[[CAPE_BACK[0], CAPE_BACK[-1]]])
    return weights | _panels(CAPE, CAPE_BACK, held, 0, hanging)


def mantle() -> Skin:
    """It rounds her shoulders, and parts at her breast."""
    folds = 12
    share = np.linspace(0, 1, 8 * folds + 1)
    from_front = 180 - abs(360 * share - 180)
    ripple = _ripple(folds * share)
    full = np.interp(from_front, *MANTLE_HEM.T) * (1 + 0.024 * ripple)
    # Level rows, cut off at the hem, bend more evenly than rows that slant with it.
    reach = np.minimum(full, np.linspace(full.max(), 0, 12)[:, None])
    y, width, front, back = (np.interp(reach, MANTLE[:, 0], it) for it in MANTLE.T[1:])
    azimuth = TAU * share + 0 * reach
    # Squarer than an ellipse, so that it clears her arms.
    sine, cosine = np.sin(azimuth), np.cos(azimuth)
    bulge = (abs(sine) ** 2.5 + abs(cosine) ** 2.5) ** -0.4
    points = vec(width * sine * bulge, y, np.where(cosine > 0, front, back) * cosine * bulge)
    weights = _mantle_weights(points, azimuth, reach)
    plain = patch(points, WHITE, weights).normals
    points = points + polar(azimuth, 0.042 * (reach - 0.14).clip(0) * (0.7 + ripple))
    uvs = vec(folds * share, (full - reach) / CLOTH_LENGTH * np.sqrt(0.5 / full))
    outer = patch(points, WHITE, weights, uvs)
    # The folds barely turn the normals, so that light divides the cloth with one calm curve.
    return outer.facing(mix(plain, outer.normals, 0.3))


def cloak() -> Skin:
    """It falls to her calves in pleats that deepen, and its hem comes to a point."""
    folds = 6
    share = np.linspace(0, 1, 8 * folds + 1)
    azimuth = mix(CAPE.azimuths[CAPE_BACK[0]], CAPE.azimuths[CAPE_BACK[-1]], share)
    # No two pleats are alike, or it would look like a shell.
    pleats = folds * share + 0.3 * np.sin(2.5 * TAU * share) * np.sin(np.pi * share)
    ripple = _ripple(pleats) * (0.75 + 0.25 * np.cos(1.5 * TAU * share))
    up = np.linspace(0, 1, 21)[:, None]
    full = sum(CAPE.lengths) * (1.04 - 0.3 * abs(2 * share - 1) ** 1.2)
    reach = full * (1 - up)
    smooth = CAPE.pivot(azimuth) + CAPE.hang(azimuth) * reach[..., None]
    points = smooth + polar(azimuth, 0.027 * (reach - 0.1).clip(0) * ripple)
    middles = np.cumsum(CAPE.lengths) - np.divide(CAPE.lengths, 2)
    weights: dict[str, Array] = {}
    for link, own in enumerate(np.eye(len(middles))):
        weights |= _panels(CAPE, CAPE_BACK, azimuth, link, np.interp(reach, middles, own))
    uvs = vec(pleats, up)
    outer = patch(points, WHITE, weights, uvs)
    inner = patch(points - polar(azimuth, 0.008), LINING, weights, uvs)
    plain = patch(smooth, WHITE, weights).normals
    return merge(it.facing(mix(plain, it.normals, 0.55)) for it in (outer, inner))


def _wrap() -> Skin:
    """Three soft turns, which cross on her breast and draw in to the knot."""
    azimuth = np.linspace(-np.pi, np.pi, 29)
    up = np.linspace(0, 1, 16)[:, None]
    front = smoothstep(0, 1.1, np.cos(azimuth - 0.12))
    low = 1.308 - 0.06 * front**2
    high = 1.378 - 0.04 * smoothstep(-0.6, 1, np.cos(azimuth))
    turns = 2.6 * up + 0.45 * np.sin(azimuth + 0.6) * np.sin(np.pi * up)
    swell = 0.008 * abs(np.sin(np.pi * turns))
    widest = 0.114 + 0.008 * front + 0.018 * abs(np.sin(azimuth)) * np.sqrt(front)
    radius = mix(widest, 0.064, up**1.15) + swell
    radius -= 0.036 * (up == 1) + 0.012 * (up == 0)
    y = mix(low, high, np.minimum(1.07 * up, 1))
    weights = along(y, [(1.31, "Chest"), (1.39, "Neck")])
    uvs = vec(turns + 0.42, 0.385 + 0.385 * azimuth / np.pi)
    return patch(polar(azimuth, radius, y) - (0, 0, 0.004), WHITE, weights, uvs)


def scarf() -> Skin:
    share = np.linspace(0, 1, 3 * SCARF_LINKS + 1)[:, None]
    across = np.linspace(-1, 1, 3)
    width = 0.026 + 0.036 * smoothstep(0, 0.4, share) - 0.03 * smoothstep(0.5, 1, share)
    reach = share * SCARF_LINKS
    points = SCARF_KNOT + vec(
        0.42 * width * (1 - 2 * across**2), across * width, -reach * SCARF_LINK
    )
    stations = [(k + 0.5, f"Scarf{k}") for k in range(SCARF_LINKS)]
    tail = patch(points, WHITE, along(reach, stations), vec((across + 1) / 2, share))
    loop = SCARF_KNOT + vec(np.linspace(-0.035, 0.035, 5), 0, 0.004)
    knot = cord(loop, [0.002, 0.024, 0.03, 0.024, 0.002], 8, WHITE, "Chest")
    return merge([_wrap(), knot, tail])
