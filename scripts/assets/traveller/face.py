"""Her head, and the features drawn on it. Heights are measured from the chin."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, linear, mix, smoothstep, spline, unit, vec
from ..skin import Skin, merge, patch
from .prints import SKIN
from .skeleton import CHIN, SIDES

# Height, half the width, the front and the back.
SECTIONS = spline(
    [
        (0.0, 0.001, 0.06, 0.056),
        (0.004, 0.017, 0.071, 0.034),
        (0.014, 0.036, 0.076, 0.002),
        (0.03, 0.056, 0.0795, -0.032),
        (0.05, 0.07, 0.085, -0.056),
        (0.075, 0.08, 0.086, -0.078),
        (0.1, 0.083, 0.084, -0.09),
        (0.13, 0.085, 0.087, -0.095),
        (0.165, 0.082, 0.084, -0.092),
        (0.2, 0.06, 0.058, -0.072),
        (0.225, 0.001, -0.006, -0.008),
    ],
    200,
)
SQUARENESS = 2.2
MOUTH = 0.038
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


def _section(y: Array) -> list[Array]:
    return [np.interp(y, SECTIONS[:, 0], column) for column in SECTIONS.T[1:]]


def _bell(x: Array, width: float | Array) -> Array:
    return np.asarray(np.exp(-((x / width) ** 2)))


def _relief(x: Array, y: Array) -> Array:
    """How far the nose and the lips stand out."""
    bridge = smoothstep(0.118, 0.05, y) ** 1.6 * smoothstep(0.0535, 0.066, y)
    nose = 0.017 * bridge * _bell(x, 0.0095)
    lips = 0.0042 * _bell(y - MOUTH - 0.005, 0.005) + 0.0036 * _bell(y - MOUTH + 0.005, 0.004)
    return np.asarray(nose + lips * _bell(x, 0.014))


def _on_head(x: Array, y: Array, in_front: Array | bool = True) -> Array:
    width, front, back = _section(y)
    depth = (1 - np.minimum(abs(x / width), 1) ** SQUARENESS) ** (1 / SQUARENESS)
    out = (front - back) / 2 * depth
    return vec(x, y + CHIN, (front + back) / 2 + np.where(in_front, out + _relief(x, y), -out))


def _normals(points: Array) -> Array:
    """Those of a tall egg that leans back, so that light divides the face with one clean curve."""
    return unit((points - (0, CHIN + 0.07, -0.03)) * (1, 0.35, 1))


def head() -> Skin:
    jaw = [0, 0.0015, 0.004, 0.008, 0.014, 0.021]
    brow = [0.08, 0.088, 0.097, 0.107, 0.118, 0.13, 0.147, 0.165, 0.2, 0.225]
    y = np.array([*jaw, *np.arange(0.027, 0.075, 0.0028), *brow])[:, None]
    half = np.radians([2, 4.5, 7.5, 11, 16, 23, 31, 40, 50, 61, 74, 90, 112, 142, 180])
    angle = np.array([*-half[::-1], 0, *half])
    points = _on_head(_section(y)[0] * np.sin(angle), y, np.cos(angle) > 0)
    skin = patch(points, SKIN, "Head")
    return skin.facing(_normals(skin.positions))


def _shape(x: Array, low: Array, high: Array, layer: int, color: str | Array, joint: str) -> Skin:
    """What lies between two curves."""
    rows = 2 if joint == "Head" or joint.startswith("Brow") or layer > 3 else 4
    y = mix(low, high, np.linspace(0, 1, rows)[:, None])
    points = _on_head(x + 0 * y, y)
    points += _normals(points) * (0.0005 + layer * LAYER)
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
    inner, width = 0.0175, 0.043

    def lids(x: Array) -> tuple[Array, Array]:
        share = ((x - inner) / width).clip(0, 1)
        level = 0.0925 + 0.007 * share
        shut = level - 0.0065 * _arch(share)
        lower = level - (0.0115 - 0.0042 * look.squint) * _arch(share**1.1, 0.7)
        upper = level + (0.017 - 0.005 * look.downcast) * _arch(share**0.92, 0.62)
        return mix(lower, shut, look.blink), mix(upper, shut, look.blink)

    def within(oval: list[Array], layer: int, color: str | Array) -> Skin:
        x, low, high = oval
        low, high = low - 0.0052 * look.downcast, high - 0.0052 * look.downcast
        return _shape(sign * x, low.clip(*lids(x)), high.clip(*lids(x)), layer, color, joint)

    share = (1 - np.cos(np.linspace(0, np.pi, 15))) / 2
    x = inner + width * share
    lower, upper = lids(x)
    yield _shape(sign * x, lower, upper, 0, "#fffdf8", joint)
    iris = np.array([linear(color) for color in ("#46b5ae", "#27808f", "#26305e", INK)])[:, None]
    yield within(_oval(0.0375, 0.0992, 0.0124, 0.0156, 13), 1, INK)
    yield within(_oval(0.0375, 0.0992, 0.011, 0.0142, 11), 2, iris)
    yield within(_oval(0.0375, 0.1, 0.0056, 0.0078, 9), 4, INK)
    yield within(_oval(0.0375 + sign * 0.0048, 0.1048, 0.0036, 0.004, 8), 5, "#ffffff")
    yield within(_oval(0.0375 - sign * 0.005, 0.0925, 0.0016, 0.0016, 6), 5, "#e0fff4")
    lash = 0.001 + 0.0048 * smoothstep(-0.1, 0.8, share)
    flick = upper[-1] + 0.0062 - 0.004 * look.blink
    low, high = np.append(upper - 0.0005, flick), np.append(upper + lash, flick)
    yield _shape(sign * np.append(x, x[-1] + 0.006), low, high, 6, INK, joint)
    under = 0.0012 * smoothstep(0.25, 0.9, share[5:])
    yield _shape(sign * x[5:], lower[5:] - under, lower[5:] + 0.0002, 6, "#7a3c48", joint)
    fold = upper[4:11] + lash[4:11] + 0.0026 + 0.006 * look.blink
    crease = 0.0008 * _arch(np.linspace(0, 1, 7)) * (1 - look.blink)
    yield _shape(sign * x[4:11], fold, fold + crease, 4, "#d08a74", joint)


def _brow(side: str, look: Look) -> Skin:
    share = np.linspace(0, 1, 8)
    y = 0.1275 + 0.0048 * _arch(share * 0.88) + 0.002 * look.smile
    y += look.wonder * (0.0065 - 0.003 * share) + look.worry * (0.011 * (1 - share) ** 2 - 0.004)
    x = 0.019 + 0.041 * share - 0.003 * look.worry
    thickness = 0.003 * _arch(0.12 + 0.88 * share**0.7, 0.7)
    return _shape(SIDES[side] * x, y, y + thickness, 1, "#3a2c5c", f"Brow{side}")


def _cheek(sign: int, look: Look) -> Iterator[Skin]:
    y = 0.068 + 0.003 * look.smile
    x, low, high = _oval(0.047, y, 0.0135, 0.0068, 11)
    yield _shape(sign * x, low, high, 0, "#f7ad98", "Head")
    for middle in (0.041, 0.047, 0.053):
        share = np.linspace(-1, 1, 3)
        slant = y + 0.0036 * share
        half = 0.0013 * (1 - share**2)
        yield _shape(sign * middle + 0.002 * share, slant - half, slant + half, 2, LIP, "Head")


def _mouth(look: Look) -> Iterator[Skin]:
    across = -np.cos(np.linspace(0, np.pi, 13))
    round_ = np.sqrt(1 - across**2)
    x = across * (
        0.0125
        + 0.0045 * look.smile
        + 0.001 * look.laugh
        - 0.0055 * look.wonder
        - 0.002 * look.worry
    )
    line = MOUTH + across**2 * (
        0.0018 * (1 - look.wonder) + 0.004 * look.smile - 0.005 * look.worry
    )
    upper = line + round_ * (
        0.0005 + 0.003 * look.wonder + 0.0012 * look.worry + 0.001 * look.laugh
    )
    lower = line - round_ * (
        0.0008 + 0.006 * look.wonder + 0.0075 * look.laugh + 0.001 * look.worry
    )
    lip = round_**4 * (0.0036 - 0.0016 * look.laugh - 0.001 * look.wonder)
    yield _shape(x, lower - lip, upper + 0.4 * lip, 1, LIP, "Mouth")
    yield _shape(x, lower, upper, 3, "#7c2438", "Mouth")
    teeth = 0.003 * look.laugh * round_[2:-2]
    yield _shape(x[2:-2], upper[2:-2] - 0.0006 - teeth, upper[2:-2] - 0.0006, 6, "#fffdf8", "Mouth")


def features(look: Look) -> Skin:
    x, low, high = _oval(0, 0.0592, 0.0052, 0.0011, 7)
    bend = 60 * x**2
    shapes = [_shape(x, low + bend, high + bend, 2, "#cf8068", "Head"), *_mouth(look)]
    for side, sign in SIDES.items():
        shapes += [*_eye(side, look), _brow(side, look), *_cheek(sign, look)]
    return merge(shapes)


def weights(face: Array, downcast: Array) -> Array:
    """Of the morph targets, from blink, wonder, worry and joy. Half of joy is a closed smile."""
    blink, wonder, worry, joy = face.T
    awake = 1 - blink.clip(0)
    mouth = (2 * joy).clip(0, 1), (2.5 * joy - 1.5).clip(0)
    return vec(blink, wonder, worry, *mouth, joy * awake, downcast[:, 0] * awake)


def morphs() -> dict[str, Array]:
    plain = features(Look()).positions
    return {name: features(Look(**{name: 1})).positions - plain for name in vars(Look())}
