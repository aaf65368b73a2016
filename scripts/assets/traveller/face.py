"""Her head, and the features drawn on it. Heights are measured from the chin."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array, linear, mix, smoothstep, spline, unit, vec
from ..skin import Skin, merge, patch
from .prints import SKIN
from .skeleton import CHIN, SIDES, enlarged

# Height, half the width, the front and the back.
SECTIONS = spline(
    [
        (0.0, 0.001, 0.06, 0.056),
        (0.004, 0.017, 0.075, 0.03),
        (0.014, 0.037, 0.082, 0.0),
        (0.03, 0.059, 0.082, -0.032),
        (0.05, 0.074, 0.089, -0.056),
        (0.075, 0.082, 0.086, -0.078),
        (0.1, 0.083, 0.083, -0.09),
        (0.13, 0.085, 0.087, -0.095),
        (0.165, 0.082, 0.084, -0.092),
        (0.2, 0.06, 0.058, -0.072),
        (0.225, 0.001, -0.006, -0.008),
    ],
    200,
)
MOUTH = 0.041
INK = "#231638"
LIP = "#e9877c"
LAYER = 0.00025
"""Between one drawn shape and the next above it."""


@dataclass(frozen=True)
class Look:
    """Each is a morph target."""

    blink: float = 0
    wonder: float = 0
    worry: float = 0
    smile: float = 0
    laugh: float = 0
    squint: float = 0
    downcast: float = 0
    stare: float = 0
    fear: float = 0
    frown: float = 0
    narrow: float = 0
    beam: float = 0
    left: float = 0
    right: float = 0


def _section(y: Array) -> list[Array]:
    return [np.interp(y, SECTIONS[:, 0], column) for column in SECTIONS.T[1:]]


def _bell(x: Array, width: float | Array) -> Array:
    return np.asarray(np.exp(-((x / width) ** 2)))


def _relief(x: Array, y: Array) -> Array:
    """How far the nose and the lips stand out."""
    bridge = smoothstep(0.108, 0.056, y) ** 1.7 * smoothstep(0.054, 0.0675, y)
    lips = 0.003 * _bell(y - MOUTH - 0.005, 0.005) + 0.0032 * _bell(y - MOUTH + 0.005, 0.005)
    lips -= 0.002 * _bell(y - 0.025, 0.006)
    return np.asarray(0.017 * bridge * _bell(x, 0.0098) + lips * _bell(x, 0.017))


def _on_head(x: Array, y: Array, in_front: Array | bool = True) -> Array:
    width, front, back = _section(y)
    # The jaw comes to a prow, round which her mouth shows in profile.
    power = mix(2.1, 1.45, smoothstep(0.095, 0.05, y) * in_front)
    depth = (1 - np.minimum(abs(x / width), 1) ** power) ** (1 / power)
    out = (front - back) / 2 * depth
    return vec(x, y + CHIN, (front + back) / 2 + np.where(in_front, out + _relief(x, y), -out))


def _normals(points: Array) -> Array:
    """Those of a tall egg that leans back, so that light divides the face with one clean curve."""
    return unit((points - (0, CHIN + 0.07, -0.03)) * (1, 0.35, 1))


def _grid() -> tuple[Array, Array]:
    """The heights of her head's rows, and the angles of its columns."""
    jaw = [0, 0.0015, 0.004, 0.008, 0.014, 0.021]
    brow = [0.08, 0.088, 0.097, 0.107, 0.118, 0.13, 0.147, 0.165, 0.2, 0.225]
    y = np.array(
        [*jaw, 0.026, 0.031, 0.036, 0.041, 0.0455, 0.05, *np.arange(0.054, 0.077, 0.0028), *brow]
    )[:, None]
    half = np.radians([2, 4.5, 7.5, 11, 16, 23, 31, 40, 50, 61, 74, 90, 112, 142, 180])
    return y, np.array([*-half[::-1], 0, *half])


def _head() -> Skin:
    y, angle = _grid()
    points = _on_head(_section(y)[0] * np.sin(angle), y, np.cos(angle) > 0)
    skin = patch(points, SKIN, "Head")
    return skin.facing(_normals(skin.positions))


def _youthful(points: Array) -> Array:
    """With a shorter chin."""
    return np.asarray(points + vec(0, 0.005 * smoothstep(0.1, 0.01, points[..., 1] - CHIN), 0))


def _shape(x: Array, low: Array, high: Array, layer: int, color: str | Array, joint: str) -> Skin:
    """What lies between two curves."""
    rows = 2 if joint == "Head" or joint.startswith("Brow") or layer > 4 else 4
    y = mix(low, high, np.linspace(0, 1, rows)[:, None])
    points = _on_head(x + 0 * y, y)
    points += _normals(points) * ((0.0014 if joint == "Mouth" else 0.0009) + layer * LAYER)
    skin = patch(points, color, joint)
    triangles = skin.triangles if x[-1] > x[0] else skin.triangles[:, ::-1]
    normals = _normals(skin.positions)
    return Skin(skin.positions, normals, skin.colors, skin.uvs, triangles, skin.weights)


def _oval(x: float, y: float, width: float, height: float, count: int) -> list[Array]:
    """Its x, and its lower and upper curves."""
    angle = np.linspace(0, np.pi, count)
    return [x - width * np.cos(angle), y - height * np.sin(angle), y + height * np.sin(angle)]


def _arch(share: Array, power: float = 1) -> Array:
    return np.asarray(abs(np.sin(np.pi * share.clip(0, 1))) ** power)


def _eye(side: str, look: Look) -> Iterator[Skin]:
    sign, joint = SIDES[side], f"Eye{side}"
    inner, width = 0.0165, 0.046

    def lids(x: Array) -> tuple[Array, Array]:
        share = ((x - inner) / width).clip(0, 1)
        level = 0.092 + 0.006 * share
        shut = level + (0.0165 * look.beam - 0.0065) * _arch(share)
        depth = 0.0135 - 0.0055 * look.squint + 0.0015 * look.stare - 0.003 * look.narrow
        lower = level - depth * _arch(share**1.1, 0.65)
        height = 0.018 - 0.0045 * look.downcast + 0.0045 * look.stare
        upper = level + (height - 0.0105 * look.narrow * (1 - share)) * _arch(share**0.92, 0.55)
        closed = max(look.blink, look.beam)
        return mix(lower, shut, closed), mix(upper, shut, closed)

    size = 1 - 0.05 * look.stare
    middle = 0.038 + sign * 0.008 * (look.left - look.right)

    def within(
        x: float, y: float, radii: tuple[float, float], layer: int, color: str | Array
    ) -> Skin:
        y = 0.0995 + y * size - 0.0065 * look.downcast
        at, low, high = _oval(
            middle + x * size, y, radii[0] * size, radii[1] * size, 7 if layer > 4 else 11
        )
        return _shape(sign * at, low.clip(*lids(at)), high.clip(*lids(at)), layer, color, joint)

    share = (1 - np.cos(np.linspace(0, np.pi, 15))) / 2
    x = inner + width * share
    lower, upper = lids(x)
    yield _shape(sign * x, lower, upper, 0, "#fffdf8", joint)
    iris = np.array([linear(color) for color in ("#3fb0aa", "#1f6a80", "#26305e", INK)])[:, None]
    yield within(0, 0, (0.0138, 0.0178), 1, INK)
    yield within(0, 0, (0.012, 0.016), 2, iris)
    yield within(0, 0.001, (0.0072, 0.0098), 4, INK)
    yield within(sign * 0.0052, 0.006, (0.0042, 0.0046), 6, "#ffffff")
    yield within(-sign * 0.0055, -0.0075, (0.0018, 0.0018), 6, "#e0fff4")
    lash = 0.0018 + 0.005 * smoothstep(-0.1, 0.7, share)
    flick = upper[-1] + 0.0062 - 0.006 * max(look.blink, look.beam)
    low, high = np.append(upper - 0.0005, flick), np.append(upper + lash, flick)
    yield _shape(sign * np.append(x, x[-1] + 0.006), low, high, 7, INK, joint)
    under = 0.0015 * smoothstep(0.25, 0.9, share[5:])
    yield _shape(sign * x[5:], lower[5:] - under, lower[5:] + 0.0002, 6, "#7a3c48", joint)


def _brow(side: str, look: Look) -> Skin:
    share = np.linspace(0, 1, 8)
    y = 0.129 + 0.0055 * _arch(share * 0.88) + 0.002 * look.smile + 0.003 * look.laugh
    y += look.wonder * (0.009 + 0.004 * _arch(share) - 0.003 * share)
    y += look.worry * (0.021 * (1 - share) ** 1.7 - 0.008) - 0.004 * look.fear
    y += look.frown * (0.018 * share - 0.015)
    x = 0.016 + 0.046 * share - 0.005 * (look.worry + look.frown) * (1 - share)
    thickness = 0.0062 * _arch(0.16 + 0.84 * share**0.8, 0.7)
    return _shape(SIDES[side] * x, y, y + thickness, 9, INK, f"Brow{side}")


def _cheek(sign: int, look: Look) -> Iterator[Skin]:
    """Three slanting strokes."""
    share = np.linspace(0, 1, 4)
    y = 0.059 + 0.002 * look.smile + 0.002 * look.laugh + 0.008 * share
    for x in (0.04, 0.047, 0.054):
        yield _shape(sign * (x + 0.005 * share), y, y + 0.003 * _arch(share), 1, LIP, "Head")


def _mouth(look: Look) -> Iterator[Skin]:
    """A smile is a little crooked, and fear draws the corners down and back."""
    across = -np.cos(np.linspace(0, np.pi, 13))
    round_ = np.sqrt(1 - across**2)
    half = 0.0175 + 0.005 * look.smile + 0.001 * look.laugh - 0.0035 * look.wonder
    x = across * (half + 0.002 * look.worry + 0.006 * look.fear + 0.002 * look.frown)
    corners = 0.002 + 0.0055 * look.smile - 0.002 * look.wonder - 0.007 * look.worry
    line = MOUTH + across**2 * (corners - 0.003 * look.frown) + 0.0016 * look.smile * across
    line -= 0.002 * look.wonder + 0.001 * look.smile
    rise = 0.0008 + 0.0045 * look.wonder + 0.0014 * look.worry + 0.002 * look.laugh
    drop = 0.001 + 0.006 * look.wonder + 0.0095 * look.laugh + 0.0022 * look.worry
    drop += 0.0012 * look.smile - 0.002 * look.fear + 0.001 * look.frown
    upper, lower = line + round_ * rise, line - round_ * drop
    yield _shape(x, lower - round_**3 * 0.0042, lower + 0.0004 * round_, 1, LIP, "Mouth")
    bow = round_**2 * (0.0028 - 0.001 * _bell(across, 0.15))
    yield _shape(x, upper - 0.0004 * round_, upper + bow, 1, "#cf6a6c", "Mouth")
    yield _shape(x, lower, upper, 3, "#5e1830", "Mouth")
    tongue = (0.0035 * look.laugh + 0.0028 * look.wonder) * _arch(np.linspace(0, 1, 7), 0.7)
    floor = lower[3:-3] + 0.0008
    yield _shape(x[3:-3], floor, floor + tongue, 7, "#e8646c", "Mouth")
    teeth = (0.004 * look.laugh + 0.003 * look.fear) * round_[2:-2]
    roof = upper[2:-2] - 0.0008
    yield _shape(x[2:-2], roof - teeth, roof, 7, "#fffdf8", "Mouth")


def features(look: Look) -> Skin:
    """Her head and all that is drawn on it. The jaw drops as her mouth opens."""
    x, low, high = _oval(0, 0.0608, 0.0056, 0.0016, 7)
    bend = 60 * x**2
    shapes = [_head(), _shape(x, low + bend, high + bend, 2, "#c4705e", "Head"), *_mouth(look)]
    for side, sign in SIDES.items():
        shapes += [*_eye(side, look), _brow(side, look), *_cheek(sign, look)]
    skin = merge(shapes)
    x, y, z = skin.positions.T
    jaw = smoothstep(0.052, 0.012, y - CHIN) * smoothstep(-0.02, 0.05, z)
    opened = 0.006 * look.wonder + 0.006 * look.laugh + 0.002 * look.fear
    moved = _youthful(skin.positions) - vec(0, jaw, 0.3 * jaw) * opened
    moved[:, 2] -= 0.7 * opened * _bell(y - CHIN - MOUTH + 0.004, 0.011) * _bell(x, 0.03) * (z > 0)
    return replace(skin, positions=enlarged(moved))


def weights(controls: dict[str, Array]) -> Array:
    """Of the morph targets, from the controls. Half of joy is a closed smile."""
    blink, wonder, worry, joy = controls["face"].T
    downcast = controls["downcast"]
    frown, left, gasp, wince = (controls[it][:, 0] for it in ("resolve", "glance", "gasp", "wince"))
    blink, frown = mix(blink, 1, wince), np.maximum(frown, wince)
    shut = blink.clip(0)
    awake = 1 - shut
    laugh = (2.5 * joy - 1.5).clip(0)
    beam = shut * smoothstep(0.3, 0.8, joy)
    gape = wonder * (1 - 0.8 * laugh)
    return vec(
        blink - beam,
        np.maximum(gape, 1.8 * gasp),
        worry,
        (2 * joy).clip(0, 1),
        laugh,
        (joy * (1 - wonder) + 0.45 * worry * (1 - wonder)).clip(0, 1) * awake,
        downcast[:, 0] * awake,
        wonder * awake,
        (1.6 * gape * worry + wince).clip(0, 1),
        frown,
        frown * awake,
        beam,
        left.clip(0) * awake,
        (-left).clip(0) * awake,
    )


def morphs() -> dict[str, Array]:
    plain = features(Look()).positions
    return {name: features(Look(**{name: 1})).positions - plain for name in vars(Look())}
