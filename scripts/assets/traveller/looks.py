"""The shapes that her eyes, brows and mouth can take, and how the controls mix them."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, smoothstep, vec


@dataclass(frozen=True)
class Look:
    """The measures of her features, in millimetres. As they stand, she is calm."""

    upper: float = 15
    """How far the upper lid arches over the eye's corners, and `lower` the lower one."""
    lower: float = -11
    slant: float = 0
    """The share by which the upper lid's arch leans outwards."""
    tilt: float = 0.5
    """Of the outer corner over the inner."""
    fork: float = 0
    """How far the lower lid's line parts from a shut eye."""
    iris: float = 1
    """A share of its usual size."""
    gaze: tuple[float, float] = (0, 0)
    brow: tuple[float, float, float] = (0, 0, 0)
    """How far it rises at its inner end, its middle and its outer end."""
    knit: float = 0
    half: float = 14.5
    """Half the mouth's width."""
    corners: float = 1
    rise: float = 0
    """Of the upper lip over the line between the corners, and `drop` of the lower under it."""
    drop: float = 0
    square: float = 0
    teeth: float = 0
    """The share of the open mouth that the upper teeth fill."""
    tongue: float = 0
    inside: float = 0
    """At 1, teeth and tongue show."""
    jaw: float = 0
    cheeks: float = 0


LOOKS = {
    "squint": Look(upper=15, lower=-8),
    "sad": Look(upper=14, lower=-9.5, slant=-0.3, tilt=-2.5),
    "narrow": Look(upper=13, lower=-9, slant=0.2, tilt=2.5),
    "stare": Look(upper=17.5, lower=-11.5, iris=1.04),
    "fright": Look(upper=17, lower=-11.5, slant=-0.15, tilt=-1),
    "blink": Look(upper=-7, lower=-7, tilt=0),
    "beam": Look(upper=6, lower=6, tilt=-1),
    "screw": Look(upper=3, lower=3, tilt=3, fork=4),
    "downcast": Look(upper=10.5, lower=-12, tilt=-2, gaze=(0, -6), brow=(2.5, -1, -4.5)),
    "left": Look(gaze=(7.5, 0)),
    "right": Look(gaze=(-7.5, 0)),
    "wonder": Look(brow=(7, 7, 4)),
    "worry": Look(brow=(7, -1.5, -4), knit=2),
    "frown": Look(brow=(-8, -5, 0), knit=3),
    "smile": Look(half=18.5, corners=6, cheeks=2),
    "laugh": Look(
        half=20, corners=8, rise=0.5, drop=8.5, teeth=0.25, tongue=0.45, jaw=2.5, cheeks=4
    ),
    "pout": Look(half=13.5, corners=-3.5, rise=0.6, drop=0.6),
    "set": Look(half=17, corners=-4),
    "oh": Look(half=12, corners=-0.5, rise=1.6, drop=3.2, jaw=1.5),
    "fear": Look(half=14.5, corners=-4, rise=2, drop=3.5, square=0.3, jaw=2),
    "gasp": Look(half=14.5, corners=-4, rise=3, drop=7, teeth=0.2, tongue=0.4, jaw=5),
    "clench": Look(half=17, corners=-5, rise=1, drop=1.5, square=0.9, cheeks=4),
    "inside": Look(inside=1),
}
"""Each is a morph target."""
LEAST_OPENING = 8
"""In a mouth less open than this, teeth and tongue would be slivers."""


def _layered(**shares: Array) -> dict[str, Array]:
    """Each covers those before it, so that together they never come to more than 1."""
    layers: dict[str, Array] = {}
    for name, share in shares.items():
        layers = {under: it * (1 - share.clip(0, 1)) for under, it in layers.items()}
        layers[name] = share.clip(0, 1)
    return layers


def weights(controls: dict[str, Array]) -> Array:
    """Of `LOOKS`. Half of joy is a closed smile."""
    blink, wonder, worry, joy = controls["face"].T
    resolve, glance, downcast, gasp, wince = (
        controls[name][:, 0] for name in ("resolve", "glance", "downcast", "gasp", "wince")
    )
    fear = smoothstep(0.1, 0.7, np.maximum(wonder, gasp) * worry)
    # Lids snap past half way, where she would look drowsy.
    shut = np.interp(blink, [0, 0.5, 0.6], [0, 0.3, 1])
    eyes = _layered(
        squint=1.2 * joy,
        sad=worry,
        narrow=resolve,
        stare=np.maximum(wonder, gasp) * (1 - 0.6 * resolve),
        fright=fear,
        blink=shut,
        beam=smoothstep(0.4, 0.5, joy) * smoothstep(0.3, 1, shut),
        screw=smoothstep(0.38, 0.52, wince),
    )
    awake = 1 - eyes["blink"] - eyes["beam"] - eyes["screw"]
    gaze = {"downcast": downcast * awake, "left": glance.clip(0), "right": (-glance).clip(0)}
    raised = np.maximum(wonder, gasp) * (1 - 0.6 * worry) + 0.35 * joy * (1 - wonder)
    brows = {
        "wonder": raised * (1 - wince) * (1 - resolve),
        "worry": np.sin(np.pi / 2 * worry.clip(0, 1)) * (1 - 0.6 * resolve),
        "frown": np.maximum(
            resolve * (1 - 0.3 * worry), np.sqrt(wince.clip(0)) * (1 - worry).clip(0) ** 2
        ),
    }
    mouth = _layered(
        set=resolve,
        pout=1.2 * worry,
        smile=2 * joy,
        oh=smoothstep(0.15, 1, wonder) * (1 - joy),
        fear=fear,
        laugh=np.maximum(2.5 * joy - 1.5, 1.2 * joy * wonder),
        clench=smoothstep(0.15, 0.5, wince),
        gasp=gasp * (1 - 0.7 * joy),
    )
    opening = sum(share * (LOOKS[name].rise + LOOKS[name].drop) for name, share in mouth.items())
    shares = eyes | gaze | brows | mouth | {"inside": np.greater(opening, LEAST_OPENING)}
    return vec(*(shares[name] for name in LOOKS))
