"""Her fitted clothes, and what shows of her neck and limbs."""

import numpy as np

from ..arrays import TAU, mix, polar, smoothstep, vec
from ..skin import Skin, along, merge, patch
from .cloth import cloak, mantle, skirt
from .limbs import upright
from .prints import NAVY, SKIN_SHADE, TROUSERS, TUNIC, WHITE
from .skeleton import BALL, JOINTS, SIDES, TORSO

# Height and radius, from inside the cuff to the shoulder.
SLEEVE = np.array(
    [
        (0.795, 0.012),
        (0.792, 0.0255),
        (0.797, 0.0275),
        (0.83, 0.03),
        (0.84, 0.036),
        (0.87, 0.043),
        (0.93, 0.046),
        (0.985, 0.042),
        (1.015, 0.04),
        (1.045, 0.044),
        (1.13, 0.045),
        (1.22, 0.034),
        (1.255, 0.018),
        (1.265, 0.001),
    ]
)


def _sleeve(side: str) -> Skin:
    """It is full below the elbow, and gathered into a cuff that closes on her wrist."""
    y, radius = SLEEVE.T[..., None]
    share, up = np.linspace(0, 1, 21), (y - SLEEVE[1, 0]).clip(0)
    full = smoothstep(0.83, 0.86, y) * smoothstep(1, 0.88, y)
    radius = radius * (1 + 0.05 * np.cos(4 * TAU * share) * full)
    points = polar(TAU * share, radius, y) * (0.93, 1, 1.03) + (0.14 * SIDES[side], 0, 0)
    points += vec(0, 0, -0.006 * full)
    weights = along(y, [(0.98, f"Forearm{side}"), (1.05, f"Arm{side}")])
    return patch(points, WHITE, weights, vec(share, up / up[-1]))


def sleeves() -> Skin:
    return merge(map(_sleeve, SIDES))


def garments() -> Skin:
    bodice = [
        (0.97, 0.096, 0.076, 0),
        (1.03, 0.094, 0.075, 0),
        (1.055, 0.106, 0.087, 0.002),
        (1.11, 0.117, 0.095, 0.006),
        (1.18, 0.122, 0.096, 0.006),
        (1.255, 0.12, 0.064, 0),
        (1.305, 0.04, 0.04, 0),
    ]
    # It takes the folds of the cloak's print, and none of its border.
    tunic = upright(bodice, 0, 16, TUNIC, TORSO, 3, [0.1, 0.2, 0.3, 0.56, 0.8, 1, 1])
    return merge([skirt(), cloak(), mantle(), tunic])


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
        (0.3, 0.034, 0.038, -0.004),
        (0.33, 0.046, 0.051, -0.004),
        (0.36, 0.053, 0.058, -0.004),
        (0.435, 0.055, 0.058, 0),
        (0.458, 0.056, 0.06, 0.003),
        (0.482, 0.057, 0.061, 0.003),
        (0.505, 0.058, 0.062, 0.002),
        (0.56, 0.063, 0.067, 0.001),
        (0.65, 0.067, 0.072, 0),
        (0.74, 0.064, 0.071, 0),
        (0.83, 0.056, 0.062, 0),
        (0.88, 0.04, 0.046, 0),
        (0.91, 0.002, 0.002, 0),
    ]
    shaft = np.array(
        [
            (0.06, 0.034, 0.044, 0),
            (0.1, 0.033, 0.039, -0.002),
            (0.125, 0.032, 0.037, -0.002),
            (0.23, 0.039, 0.044, -0.004),
            (0.3, 0.047, 0.053, -0.005),
            (0.35, 0.058, 0.063, -0.004),
        ]
    )
    on_boot = (shaft[:, 0] - 0.06) / 0.29 * 0.33
    on_leg = np.interp(np.array(leg)[:, 0], [0.3, 0.91], [0.35, 1])
    parts = []
    for side, sign in SIDES.items():
        ankle = [(0.065, f"Foot{side}"), (0.115, f"Shin{side}")]
        knee = [(0.435, f"Shin{side}"), (0.505, f"Thigh{side}")]
        parts.append(upright(shaft, 0.072 * sign, 14, WHITE, ankle, v=on_boot))
        parts.append(upright(leg, 0.073 * sign, 14, WHITE, knee, v=on_leg))
    return merge(parts)
