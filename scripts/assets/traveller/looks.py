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
    "squint": Look(upper=15, lower=-6.5),
    "sad": Look(upper=13.5, lower=-9, slant=-0.45, tilt=-4),
    "narrow": Look(upper=11.5, lower=-8, slant=0.35, tilt=4.5),
    "stare": Look(upper=19, lower=-12.5, iris=0.98),
    "fright": Look(upper=19.5, lower=-13, slant=-0.25, tilt=-2, iris=0.82),
    "blink": Look(upper=-7, lower=-7, tilt=0),
    "beam": Look(upper=6, lower=6, tilt=-1),
    "screw": Look(upper=3, lower=3, tilt=3, fork=4),
    "downcast": Look(upper=10.5, lower=-12, tilt=-2, gaze=(0, -6), brow=(2.5, -1, -4.5)),
    "left": Look(gaze=(7.5, 0)),
    "right": Look(gaze=(-7.5, 0)),
    "wonder": Look(brow=(9, 10, 6)),
    "worry": Look(brow=(11, -1, -7), knit=3),
    "frown": Look(brow=(-12, -6, 3), knit=4),
    "smile": Look(half=21, corners=8, cheeks=3),
    "laugh": Look(half=24, corners=9, rise=1, drop=14, teeth=0.25, tongue=0.45, jaw=5, cheeks=5),
    "pout": Look(half=14, corners=-6, rise=0.8, drop=0.8),
    "set": Look(half=18, corners=-5),
    "oh": Look(half=10.5, corners=-0.5, rise=3.5, drop=7, tongue=0.35, jaw=3.5),
    "fear": Look(half=18, corners=-7, rise=4, drop=7, square=0.4, teeth=0.3, tongue=0.3, jaw=4),
    "gasp": Look(half=16.5, corners=-5, rise=5, drop=13.5, teeth=0.18, tongue=0.4, jaw=9),
    "clench": Look(half=21, corners=-5, rise=4, drop=4.5, square=1, teeth=0.92, cheeks=5),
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
