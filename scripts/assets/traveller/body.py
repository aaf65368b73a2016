"""Her clothes, and what shows of her neck and limbs."""

import numpy as np

from ..arrays import TAU, Array, mix, polar, smoothstep, vec
from ..skin import Skin, along, merge, patch
from .limbs import cord, upright
from .prints import CLOTH_LENGTH, LEATHER, TEAL
from .skeleton import BALL, CAPE, JOINTS, SCARF_KNOT, SCARF_LINK, SCARF_LINKS, SIDES, SKIRT, Drape

WHITE = "#ffffff"
TUNIC = "#f4d8cc"
"""Multiplies the cloak's colour, so that the cape stands out against the tunic."""
TORSO = [(0.96, "Hips"), (1.04, "Spine"), (1.16, "Chest")]
GOLD = "#f5bb4a"
# Height, half the width and half the depth of the tunic below the sash.
HIPS = np.array(
    [(0.99, 0.108, 0.087), (0.94, 0.13, 0.103), (0.87, 0.152, 0.112), (0.58, 0.178, 0.115)]
)


def _panels(drape: Drape, azimuth: Array, link: int, share: Array) -> dict[str, Array]:
    """Divides `share` among the panels nearest to `azimuth`."""
    return {
        drape.joint(panel, link): share * np.interp(azimuth, drape.azimuths, own, period=TAU)
        for panel, own in enumerate(np.eye(len(drape.azimuths)))
    }


def _tail(start: float, end: float, hem: list[float], folds: int) -> Skin:
    """A part of the tunic below the sash, between two azimuths. `hem` is its heights across."""
    share = np.linspace(0, 1, 4 * folds + 1)
    down = np.array([1, 0.86, 0.72, 0.58, 0.44, 0.3, 0.15, 0])[:, None]
    lowest = np.interp(share, np.linspace(0, 1, len(hem)), hem)
    y = mix(0.99, lowest, down)
    slit = smoothstep(0.92, 0.66, y)
    azimuth = np.radians(mix(start + 5 * slit, end - 5 * slit, share))
    width, depth = (np.interp(-y, -HIPS[:, 0], column) for column in HIPS.T[1:])
    fold = -0.006 * np.cos(TAU * folds * share) * down
    points = polar(azimuth, 1, y) * vec(width + fold, 1, depth + fold)
    borne, loose = smoothstep(0.93, 0.77, y), smoothstep(0.8, 0.7, y)
    # Below a slit, cloth keeps to the panels on its own side.
    inset = np.radians([start + 22, end - 40] if start % 180 == 0 else [start + 40, end - 22])
    held = mix(azimuth, azimuth.clip(*inset), smoothstep(0.88, 0.79, y))
    weights = {joint: it * (1 - borne) for joint, it in along(y, TORSO).items()}
    weights |= _panels(SKIRT, held, 0, borne * (1 - loose)) | _panels(SKIRT, held, 1, borne * loose)
    return patch(points, TUNIC, weights, vec(folds * share, (y - lowest) / CLOTH_LENGTH * 1.2))


def _skirt() -> Skin:
    """Four tails, so that both legs show from any side. Those behind are the longer."""
    front, back = [0.675, 0.69, 0.72, 0.78], [0.64, 0.65, 0.7, 0.78]
    hems = {0: front, 90: back[::-1], 180: back, 270: front[::-1]}
    return merge(_tail(start, start + 90, hem, 3) for start, hem in hems.items())


def _cape() -> Skin:
    """It parts in front, only caps her shoulders, and falls to a point behind."""
    folds = 14
    share = np.linspace(0, 1, 3 * folds + 1)
    down = np.array([1, 0.75, 0.5, 0.27, 0.1, 0])[:, None]
    gap = 0.03 + 0.3 * down
    azimuth = mix(gap, TAU - gap, share)
    full = 0.062 + 0.075 * np.cos(azimuth[0]) ** 2 + 0.14 * smoothstep(0.2, 0, abs(share - 0.5))
    drop = full * down
    fold = (abs(np.sin(np.pi * folds * share)) - 0.4) * 0.012 * down
    round_ = 0.02 * smoothstep(0, 0.04, drop)
    hanging = (
        CAPE.pivot(azimuth) + CAPE.hang(azimuth) * drop[..., None] + polar(azimuth, fold + round_)
    )
    neck = polar(azimuth[-1], 0.045, 1.32)
    yoke = [mix(hanging[-1], neck, 0.2) + (0, 0.01, 0), neck]
    points = np.concatenate([hanging, yoke])
    drop = np.concatenate([drop, 0 * drop[:2] - [[0.03], [0.12]]])
    azimuth = np.concatenate([azimuth, azimuth[[-1, -1]]])
    uvs = vec(folds * share, (full - drop) / CLOTH_LENGTH * 1.6)
    on_arm = 0.85 * smoothstep(0.45, 0.92, abs(np.sin(azimuth))) * smoothstep(-0.04, 0.06, drop)
    on_shoulder = smoothstep(0.03, 0.13, abs(points[..., 0])) * (1 - on_arm)
    rest, loose = 1 - on_arm - on_shoulder, smoothstep(-0.03, 0.05, drop)
    weights = {"Chest": rest * (1 - loose), **_panels(CAPE, azimuth, 0, rest * loose)}
    for side, sign in SIDES.items():
        own = sign * points[..., 0] > 0
        weights |= {f"Arm{side}": on_arm * own, f"Shoulder{side}": on_shoulder * own}
    return patch(points, WHITE, weights, uvs)


def _sleeve(side: str) -> Skin:
    """Pale, so that her arms show against her tunic. It is gathered into the cuff."""
    y = np.array([0.872, 0.876, 0.887, 0.908, 0.945, 0.985, 1.015, 1.045, 1.12, 1.235, 1.27, 1.28])
    radius = np.array([[21, 29, 32, 35, 37, 36, 35, 38, 40, 33, 19, 1]]).T / 1000
    share, up = np.linspace(0, 1, 17), y[:, None] - y[0]
    radius = radius * (1 - 0.03 * np.cos(6 * TAU * share) * smoothstep(0.14, 0.02, up))
    points = polar(TAU * share, radius, y[:, None]) * (0.92, 1, 1) + (0.14 * SIDES[side], 0, 0)
    stations = [(0.98, f"Forearm{side}"), (1.05, f"Arm{side}")]
    return patch(points, WHITE, along(y[:, None], stations), vec(3 * share, up / up[-1]))


def sleeves() -> Skin:
    return merge(map(_sleeve, SIDES))


def cloak() -> Skin:
    bodice = [
        (0.97, 0.104, 0.082, 0),
        (1.03, 0.104, 0.082, 0),
        (1.05, 0.114, 0.092, 0.002),
        (1.11, 0.117, 0.095, 0.006),
        (1.18, 0.122, 0.096, 0.006),
        (1.265, 0.125, 0.066, 0),
        (1.305, 0.04, 0.04, 0),
    ]
    # It takes the folds of the cloak's print, and none of its border.
    tunic = upright(bodice, 0, 14, TUNIC, TORSO, 9, [0.25, 0.3, 0.36, 0.56, 0.8, 1, 1])
    return merge([_skirt(), _cape(), tunic])


def scarf() -> Skin:
    angle = np.linspace(0, TAU, 21) + np.pi

    def coil(radius: float, y: float, dip: float, lean: float, thickness: float) -> Skin:
        path = polar(angle, radius, y - dip * np.cos(angle) + lean * np.sin(angle))
        swell = thickness * (1 + 0.12 * np.sin(3 * angle + y * 90))
        weights = along(y, [(1.3, "Chest"), (1.36, "Neck")])
        return cord(path - (0, 0, 0.004), swell, 8, WHITE, weights, (0, 1, 0))

    share = np.linspace(0, 1, 3 * SCARF_LINKS + 1)[:, None]
    across = np.linspace(-1, 1, 3)
    width = 0.028 + 0.03 * smoothstep(0, 0.3, share) + 0.004 * share
    reach = share * SCARF_LINKS - 0.35 * (share == 1) * (across == 0)
    points = SCARF_KNOT + vec(0.016 * (1 - 2 * across**2), across * width, -reach * SCARF_LINK)
    stations = [(k + 0.5, f"Scarf{k}") for k in range(SCARF_LINKS)]
    tail = patch(points, WHITE, along(reach, stations), vec((across + 1) / 2, share))
    loop = SCARF_KNOT + vec(np.linspace(-0.035, 0.035, 5), 0, 0.004)
    knot = cord(loop, [0.002, 0.028, 0.035, 0.028, 0.002], 8, WHITE, "Chest")
    coils = [coil(0.076, 1.312, 0.024, 0.005, 0.028), coil(0.053, 1.347, 0.02, -0.006, 0.025)]
    return merge([*coils, knot, tail])


def bare() -> Skin:
    """Her neck, in the shadow of her chin."""
    neck = [(1.3, 0.046, 0.044, -0.008), (1.36, 0.031, 0.033, -0.004), (1.42, 0.04, 0.044, 0)]
    return upright(neck, 0, 10, "#e5a488", [(1.33, "Neck"), (1.41, "Head")])


def _foot(side: str) -> list[Skin]:
    # z, half the width, and the height of the instep.
    lasts = [
        (-0.052, 0.002, 0.04),
        (-0.046, 0.021, 0.075),
        (-0.02, 0.031, 0.105),
        (0.025, 0.033, 0.1),
        (0.06, 0.037, 0.066),
        (0.1, 0.041, 0.047),
        (0.135, 0.034, 0.039),
        (0.162, 0.018, 0.036),
        (0.176, 0.001, 0.034),
    ]
    z, width, top = np.array(lasts).T[..., None]
    angle = np.linspace(0, np.pi, 9)
    sole = 0.011 + 0.016 * smoothstep(0.125, 0.18, z)
    x = JOINTS[f"Foot{side}"].at[0]
    weights = along(z, [(BALL - 0.02, f"Foot{side}"), (BALL + 0.01, f"Toe{side}")])
    upper = vec(x + width * np.cos(angle), mix(sole, top, abs(np.sin(angle)) ** 0.75), z)
    out, down = np.array([(0, 0), (1, 0), (1, 1), (-1, 1), (-1, 0), (0, 0)]).T
    tread = vec(x + (width + 0.003) * out, sole - 0.011 * down, z * 1.02)
    return [patch(upper, LEATHER, weights), patch(tread, "#43284a", weights)]


def _satchel() -> list[Skin]:
    """It rides on her left hip."""
    bag = np.array(
        [
            (0.79, 0.001, 0.001),
            (0.795, 0.018, 0.05),
            (0.83, 0.03, 0.066),
            (0.89, 0.024, 0.062),
            (0.915, 0.002, 0.055),
        ]
    )
    flap = np.array([(0.855, 0.033, 0.068), (0.895, 0.028, 0.066), (0.921, 0.002, 0.058)])
    joint = "Hips"
    parts = [
        upright(vec(*it.T, -0.01), 0.168, 10, color, [(0, joint)])
        for it, color in ((bag, LEATHER), (flap, "#b56a45"))
    ]
    clasp = vec(0.202, np.linspace(0.84, 0.87, 4), -0.01)
    parts.append(cord(clasp, [0.001, 0.009, 0.009, 0.001], 6, GOLD, joint))
    for z in (-0.05, 0.03):
        strap = vec([0.166, 0.14, 0.112], [0.915, 0.945, 0.99], z)
        parts.append(cord(strap, 0.005, 4, LEATHER, joint))
    return parts


def gear() -> Skin:
    """All that is of one plain colour: her tunic's lining, shoes, cuffs, sash and satchel."""
    sash = [
        (0.96, 0.12, 0.1, 0),
        (0.97, 0.124, 0.103, 0),
        (1.0, 0.116, 0.096, 0),
        (1.025, 0.112, 0.091, 0),
        (1.035, 0.108, 0.087, 0),
        (1.036, 0.09, 0.07, 0),
    ]
    parts = [upright(sash, 0, 16, TEAL, TORSO), *_satchel()]
    belt = polar(np.linspace(0, TAU, 17), 1, 1) * (0.119, 0.998, 0.099)
    parts.append(cord(belt, 0.005, 4, GOLD, along(0.998, TORSO), (0, 1, 0)))
    seat = [(0.77, 0.01, 0.01, 0), (0.8, 0.09, 0.062, -0.008), (0.87, 0.128, 0.088, -0.006)]
    parts.append(upright([*seat, (0.96, 0.1, 0.08, 0)], 0, 12, "#ee782c", [(0, "Hips")]))
    for side, sign in SIDES.items():
        parts += _foot(side)
        for low, high, more, color in (
            (0.802, 0.872, 0, TEAL),
            (0.798, 0.805, 0.0012, GOLD),
            (0.868, 0.877, 0.0012, GOLD),
        ):
            y = np.array([low, low + 0.001, high - 0.001, high])
            grown = (y - 0.8) * 0.09 + more - np.array([0.006, 0, 0, 0.006])
            cuff = vec(y, 0.0168 + grown, 0.0222 + grown, 0)
            parts.append(
                upright(cuff, 0.14 * sign, 20 if side == "R" else 10, color, [(0, f"Twist{side}")])
            )
    return merge(parts)


def boots() -> Skin:
    """And the legs of her trousers, which share their picture."""
    leg = [
        (0.335, 0.036, 0.04, -0.006),
        (0.355, 0.052, 0.056, -0.008),
        (0.39, 0.056, 0.06, -0.006),
        (0.44, 0.051, 0.054, 0),
        (0.47, 0.051, 0.055, 0.002),
        (0.51, 0.053, 0.056, 0.002),
        (0.62, 0.06, 0.066, 0),
        (0.74, 0.064, 0.073, 0),
        (0.83, 0.062, 0.07, 0),
        (0.88, 0.04, 0.046, 0),
        (0.91, 0.002, 0.002, 0),
    ]
    shaft = np.array(
        [
            (0.06, 0.033, 0.043, 0),
            (0.1, 0.031, 0.036, -0.003),
            (0.15, 0.03, 0.033, -0.004),
            (0.24, 0.039, 0.043, -0.007),
            (0.32, 0.045, 0.049, -0.008),
            (0.345, 0.049, 0.053, -0.008),
            (0.347, 0.035, 0.04, -0.006),
        ]
    )
    on_boot = (shaft[:, 0] - 0.06) / 0.287 * 0.33
    on_leg = np.interp(np.array(leg)[:, 0], [0.335, 0.91], [0.35, 1])
    parts = []
    for side, sign in SIDES.items():
        ankle = [(0.06, f"Foot{side}"), (0.14, f"Shin{side}")]
        knee = [(0.43, f"Shin{side}"), (0.51, f"Thigh{side}")]
        parts.append(upright(shaft, 0.072 * sign, 12, WHITE, ankle, v=on_boot))
        parts.append(upright(leg, 0.072 * sign, 10, WHITE, knee, v=on_leg))
    return merge(parts)
