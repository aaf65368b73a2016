"""Her clothes, and what shows of her neck and limbs."""

import numpy as np

from ..arrays import TAU, Array, mix, polar, smoothstep, vec
from ..skin import Skin, along, merge, patch
from .limbs import cord, upright
from .prints import CLOTH_LENGTH, NAVY, SKIN_SHADE, TROUSERS
from .skeleton import BALL, CAPE, JOINTS, SCARF_KNOT, SCARF_LINK, SCARF_LINKS, SIDES, SKIRT, Drape

WHITE = "#ffffff"
TUNIC = "#ecb4ac"
"""Multiplies the cloak's colour, so that cape and sleeves stand out against the tunic."""
TORSO = [(0.96, "Hips"), (1.04, "Spine"), (1.16, "Chest")]
# Height, half the width and half the depth of the tunic below the sash.
HIPS = np.array(
    [(0.99, 0.098, 0.08), (0.94, 0.126, 0.1), (0.87, 0.16, 0.124), (0.58, 0.232, 0.175)]
)


def _panels(drape: Drape, azimuth: Array, link: int, share: Array) -> dict[str, Array]:
    """Divides `share` among the panels nearest to `azimuth`."""
    return {
        drape.joint(panel, link): share * np.interp(azimuth, drape.azimuths, own, period=TAU)
        for panel, own in enumerate(np.eye(len(drape.azimuths)))
    }


def _tail(start: float, end: float, hem: list[float], folds: int) -> Skin:
    """A part of the tunic below the sash, between two azimuths. `hem` is its heights across."""
    share = np.linspace(0, 1, 6 * folds + 1)
    down = np.array([1, 0.86, 0.72, 0.58, 0.44, 0.3, 0.15, 0])[:, None]
    lowest = np.interp(share, np.linspace(0, 1, len(hem)), hem)
    y = mix(0.99, lowest, down)
    slit = smoothstep(0.92, 0.66, y)
    azimuth = np.radians(mix(start + 5 * slit, end - 5 * slit, share))
    width, depth = (np.interp(-y, -HIPS[:, 0], column) for column in HIPS.T[1:])
    fold = 0.011 * (0.4 + np.cos(TAU * folds * share)) * down
    points = polar(azimuth, 1, y) * vec(width + fold, 1, depth + fold)
    borne, loose = smoothstep(0.93, 0.77, y), smoothstep(0.8, 0.7, y)
    # Below a slit, cloth keeps to the panels on its own side.
    inset = np.radians([start + 22, end - 40] if start % 180 == 0 else [start + 40, end - 22])
    held = mix(azimuth, azimuth.clip(*inset), smoothstep(0.88, 0.79, y))
    weights = {joint: it * (1 - borne) for joint, it in along(y, TORSO).items()}
    weights |= _panels(SKIRT, held, 0, borne * (1 - loose)) | _panels(SKIRT, held, 1, borne * loose)
    return patch(points, TUNIC, weights, vec(folds / 2 * share, (y - lowest) / CLOTH_LENGTH * 1.2))


def _skirt() -> Skin:
    """Four tails, so that both legs show from any side. Those behind are the longer."""
    front, back = [0.67, 0.68, 0.7, 0.74], [0.62, 0.635, 0.68, 0.74]
    hems = {0: front, 90: back[::-1], 180: back, 270: front[::-1]}
    return merge(_tail(start, start + 90, hem, 2) for start, hem in hems.items())


def _cape() -> Skin:
    """It parts in front, caps her shoulders, and falls to her sash behind."""
    folds = 10
    share = np.linspace(0, 1, 5 * folds + 1)
    down = np.array([1, 0.84, 0.68, 0.52, 0.36, 0.2, 0.08, 0])[:, None]
    gap = 0.05 + 0.45 * down
    azimuth = mix(gap, TAU - gap, share)
    from_back = abs(2 * share - 1)
    full = 0.105 + 0.03 * from_back**3 + 0.35 * smoothstep(0.5, 0.06, from_back) ** 1.3
    drop = full * down
    fold = (0.3 + np.cos(TAU * folds * share)) * 0.045 * drop
    round_ = 0.027 * smoothstep(0, 0.04, drop)
    hanging = (
        CAPE.pivot(azimuth) + CAPE.hang(azimuth) * drop[..., None] + polar(azimuth, fold + round_)
    )
    neck = polar(azimuth[-1], 0.045, 1.32)
    yoke = [mix(hanging[-1], neck, 0.2) + (0, 0.016, 0), neck]
    points = np.concatenate([hanging, yoke])
    drop = np.concatenate([drop, 0 * drop[:2] - [[0.03], [0.12]]])
    azimuth = np.concatenate([azimuth, azimuth[[-1, -1]]])
    uvs = vec(folds / 2 * share, (full - drop) / CLOTH_LENGTH * 1.3)
    on_arm = 0.85 * smoothstep(0.5, 0.95, abs(np.sin(azimuth))) * smoothstep(-0.04, 0.06, drop)
    on_arm *= smoothstep(0.3, 0.15, full)
    on_shoulder = smoothstep(0.03, 0.13, abs(points[..., 0])) * (1 - on_arm)
    rest, loose = 1 - on_arm - on_shoulder, smoothstep(-0.03, 0.05, drop)
    low = smoothstep(0.13, 0.3, drop)
    weights = {"Chest": rest * (1 - loose), **_panels(CAPE, azimuth, 0, rest * loose * (1 - low))}
    weights |= _panels(CAPE, azimuth, 1, rest * loose * low)
    for side, sign in SIDES.items():
        own = sign * points[..., 0] > 0
        weights |= {f"Arm{side}": on_arm * own, f"Shoulder{side}": on_shoulder * own}
    return patch(points, WHITE, weights, uvs)


def _sleeve(side: str) -> Skin:
    """It widens to a bell, which hangs lower behind her wrist."""
    y = np.array(
        [0.85, 0.825, 0.818, 0.82, 0.865, 0.93, 0.985, 1.015, 1.05, 1.13, 1.23, 1.266, 1.278]
    )
    radius = np.array([[12, 46, 50, 55, 54, 47, 41, 39, 45, 47, 35, 19, 1]]).T / 1000
    share, up = np.linspace(0, 1, 22), y[:, None] - y[2]
    bell = smoothstep(0.2, 0, up)
    radius = radius * (1 + 0.05 * np.cos(3 * TAU * share) * bell)
    points = polar(TAU * share, radius, y[:, None]) * (0.88, 1, 1.05) + (0.14 * SIDES[side], 0, 0)
    points += vec(0, 0.012 * np.cos(TAU * share) * bell, -0.008 * bell)
    stations = [(0.975, f"Forearm{side}"), (1.055, f"Arm{side}")]
    inside = np.where(np.arange(len(y))[:, None, None] < 2, (0.4, 0.1, 0.06), 1)
    return patch(points, inside, along(y[:, None], stations), vec(share, up / up[-1]))


def sleeves() -> Skin:
    return merge(map(_sleeve, SIDES))


def cloak() -> Skin:
    bodice = [
        (0.97, 0.096, 0.076, 0),
        (1.03, 0.094, 0.075, 0),
        (1.055, 0.106, 0.087, 0.002),
        (1.11, 0.117, 0.095, 0.006),
        (1.18, 0.122, 0.096, 0.006),
        (1.265, 0.125, 0.066, 0),
        (1.305, 0.04, 0.04, 0),
    ]
    # It takes the folds of the cloak's print, and none of its border.
    tunic = upright(bodice, 0, 16, TUNIC, TORSO, 3, [0.1, 0.2, 0.3, 0.56, 0.8, 1, 1])
    return merge([_skirt(), _cape(), tunic])


def scarf() -> Skin:
    angle = np.linspace(0, TAU, 25) + np.pi

    def coil(radius: float, y: float, dip: float, lean: float, thickness: float) -> Skin:
        path = polar(angle, radius, y - dip * np.cos(angle) + lean * np.sin(angle))
        swell = thickness * (1 + 0.1 * np.sin(2 * angle + y * 90))
        weights = along(y, [(1.3, "Chest"), (1.36, "Neck")])
        return cord(path - (0, 0, 0.004), swell, 10, WHITE, weights, (0, 1, 0))

    share = np.linspace(0, 1, 3 * SCARF_LINKS + 1)[:, None]
    across = np.linspace(-1, 1, 3)
    width = 0.026 + 0.04 * smoothstep(0, 0.4, share) - 0.03 * smoothstep(0.5, 1, share)
    reach = share * SCARF_LINKS - 0.35 * (share == 1) * (across == 0)
    points = SCARF_KNOT + vec(
        0.42 * width * (1 - 2 * across**2), across * width, -reach * SCARF_LINK
    )
    stations = [(k + 0.5, f"Scarf{k}") for k in range(SCARF_LINKS)]
    tail = patch(points, WHITE, along(reach, stations), vec((across + 1) / 2, share))
    loop = SCARF_KNOT + vec(np.linspace(-0.035, 0.035, 5), 0, 0.004)
    knot = cord(loop, [0.002, 0.028, 0.035, 0.028, 0.002], 8, WHITE, "Chest")
    coils = [coil(0.086, 1.304, 0.02, 0.006, 0.029), coil(0.061, 1.334, 0.019, -0.007, 0.023)]
    return merge([*coils, knot, tail])


def bare() -> Skin:
    """Her neck, in the shadow of her chin."""
    neck = [(1.3, 0.046, 0.044, -0.008), (1.35, 0.03, 0.031, -0.006), (1.42, 0.034, 0.038, 0)]
    return upright(neck, 0, 10, SKIN_SHADE, [(1.33, "Neck"), (1.41, "Head")])


def _foot(side: str) -> list[Skin]:
    # z, half the width, and the height of the instep.
    lasts = [
        (-0.052, 0.002, 0.04),
        (-0.046, 0.023, 0.075),
        (-0.02, 0.034, 0.115),
        (0.025, 0.036, 0.115),
        (0.06, 0.039, 0.076),
        (0.1, 0.042, 0.055),
        (0.135, 0.035, 0.047),
        (0.162, 0.02, 0.045),
        (0.178, 0.001, 0.046),
    ]
    z, width, top = np.array(lasts).T[..., None]
    angle = np.linspace(0, np.pi, 9)
    sole = 0.011 + 0.016 * smoothstep(0.125, 0.18, z)
    x = JOINTS[f"Foot{side}"].at[0]
    weights = along(z, [(BALL - 0.02, f"Foot{side}"), (BALL + 0.01, f"Toe{side}")])
    upper = vec(x + width * np.cos(angle), mix(sole, top, abs(np.sin(angle)) ** 0.75), z)
    out, down = np.array([(0, 0), (1, 0), (1, 1), (-1, 1), (-1, 0), (0, 0)]).T
    tread = vec(x + (width + 0.003) * out, sole - 0.011 * down, z * 1.02)
    return [patch(upper, NAVY, weights), patch(tread, "#23284c", weights)]


def gear() -> Skin:
    """All that is of one plain colour: her sash, the seat of her trousers, and her boots' feet."""
    sash = [
        (0.962, 0.11, 0.09, 0),
        (0.964, 0.125, 0.104, 0),
        (1.0, 0.109, 0.09, 0),
        (1.035, 0.109, 0.09, 0),
        (1.04, 0.09, 0.07, 0),
    ]
    seat = [
        (0.77, 0.01, 0.01, 0),
        (0.8, 0.09, 0.062, -0.008),
        (0.87, 0.128, 0.088, -0.006),
        (0.96, 0.1, 0.08, 0),
    ]
    worn = [upright(sash, 0, 16, NAVY, TORSO), upright(seat, 0, 12, TROUSERS, [(0, "Hips")])]
    return merge([*worn, *_foot("L"), *_foot("R")])


def boots() -> Skin:
    """And the legs of her trousers, which share their picture."""
    leg = [
        (0.3, 0.034, 0.038, -0.006),
        (0.318, 0.056, 0.061, -0.01),
        (0.355, 0.069, 0.076, -0.012),
        (0.41, 0.07, 0.075, -0.008),
        (0.45, 0.066, 0.068, 0),
        (0.49, 0.066, 0.069, 0.002),
        (0.54, 0.069, 0.074, 0.002),
        (0.63, 0.071, 0.078, 0),
        (0.74, 0.064, 0.071, 0),
        (0.83, 0.056, 0.062, 0),
        (0.88, 0.04, 0.046, 0),
        (0.91, 0.002, 0.002, 0),
    ]
    shaft = np.array(
        [
            (0.06, 0.034, 0.044, 0),
            (0.1, 0.033, 0.039, -0.002),
            (0.15, 0.031, 0.035, -0.004),
            (0.23, 0.039, 0.044, -0.008),
            (0.29, 0.044, 0.05, -0.009),
            (0.345, 0.044, 0.05, -0.008),
        ]
    )
    on_boot = (shaft[:, 0] - 0.06) / 0.287 * 0.33
    on_leg = np.interp(np.array(leg)[:, 0], [0.3, 0.91], [0.35, 1])
    parts = []
    for side, sign in SIDES.items():
        ankle = [(0.06, f"Foot{side}"), (0.14, f"Shin{side}")]
        knee = [(0.42, f"Shin{side}"), (0.52, f"Thigh{side}")]
        parts.append(upright(shaft, 0.072 * sign, 12, WHITE, ankle, v=on_boot))
        parts.append(upright(leg, 0.076 * sign, 14, WHITE, knee, v=on_leg))
    return merge(parts)
