"""The features that are drawn on her head. Measures are in millimetres, from `CHIN`."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, linear, mix, smoothstep, vec
from ..skin import Skin, merge
from .head import MOUTH, bell, drawn, head
from .looks import LOOKS, Look
from .prints import SKIN, SKIN_SHADE
from .skeleton import CHIN, SIDES, enlarged

MM = 0.001
INK = "#24142c"
SOFT_INK = "#9c4c48"
WHITE = "#fcf0e4"
BLUSH = "#fbc2a2"
IRIS = ("#48a8a0", "#246878", "#202848", INK)
"""From its foot to its top."""
EYE_INNER, EYE_WIDTH, EYE_LEVEL = 17.5, 39.5, 97


def _shape(
    x: Array, low: Array, high: Array, lift: float, color: str | Array, joint: str, rows: int = 2
) -> Skin:
    """What lies between two curves."""
    y = mix(low, high, np.linspace(0, 1, rows)[:, None])
    return drawn(x * MM, y * MM, lift, color, joint)


def _oval(x: float, y: float, radii: ArrayLike, count: int) -> tuple[Array, Array, Array]:
    """Its x, and its lower and upper curves."""
    width, height = np.asarray(radii)
    angle = np.linspace(0, np.pi, count)
    return x - width * np.cos(angle), y - height * np.sin(angle), y + height * np.sin(angle)


def _arch(share: Array, power: float = 1) -> Array:
    return np.asarray(abs(np.sin(np.pi * share.clip(0, 1))) ** power)


def _iris(side: str, look: Look) -> Iterator[Skin]:
    """Whole ovals, which the lids cover. Both eyes take their glint from one side."""
    x, y = 36.5 * SIDES[side] + look.gaze[0], 100.5 + look.gaze[1]
    graded = np.array([linear(color) for color in IRIS])[:, None]
    ovals: list[tuple[float, float, tuple[float, float], float, str | Array]] = [
        (0, 0, (13.4, 15.2), 1.0, INK),
        (0, 0, (11.8, 13.6), 1.25, graded),
        (0, 0.8, (6.8, 8.4), 1.5, INK),
        (4.6, 4.2, (3, 3.2), 1.8, "#ffffff"),
    ]
    for across, up, radii, lift, color in ovals:
        size = look.iris
        oval = _oval(x + across * size, y + up * size, np.multiply(radii, size), 9)
        yield _shape(*oval, lift, color, f"Eye{side}", 4)


def _eye(side: str, look: Look) -> Iterator[Skin]:
    sign, joint = SIDES[side], f"Eye{side}"
    share = (1 - np.cos(np.linspace(0, np.pi, 15))) / 2
    x = EYE_INNER + EYE_WIDTH * share
    level = EYE_LEVEL + look.tilt * (share - 0.5)
    upper = level + look.upper * _arch(share**0.95, 0.55) * (1 + look.slant * (2 * share - 1))
    lower = level + look.lower * _arch(share**0.95, 0.55)
    yield _shape(sign * x, lower, upper, 0.55, WHITE, joint, 4)
    yield from _iris(side, look)

    # The lids are patches of skin, whose far edges sink into her head.
    wide = sign * np.array([x[0] - 4, *x, x[-1] + 3])
    lift = np.outer([1, 1, 1, 0], np.pad(np.full(len(x), 2.5), 1)) - 0.3
    for edge, clear, far, order in ((upper, 123, 129, 1), (lower, 78, 73, -1)):
        edge = np.pad(edge, 1, "edge")
        y = np.array([edge, (edge + clear) / 2, 0 * edge + clear, 0 * edge + far])
        yield drawn(wide * MM, y[::order] * MM, lift[::order], SKIN, joint)

    lash = 1.5 + 3.8 * smoothstep(-0.1, 0.6, share)
    flick = upper[-1] + 1.5 + 0.15 * look.upper
    low, high = np.append(upper - 0.8, flick), np.append(upper + lash, flick)
    yield _shape(sign * np.append(x, x[-1] + 4.5), low, high, 2.7, INK, joint)
    under = lower - look.fork * share
    weight = 1.1 * _arch(1.3 * share - 0.3, 0.6) + 0.17 * look.fork * _arch(share, 0.4)
    yield _shape(sign * x, under - weight, under + 0.3 * weight, 2.8, "#4c2434", joint)


def _brow(side: str, look: Look) -> Skin:
    share = np.linspace(0, 1, 9)
    heights = np.add((133, 135.5, 127), look.brow)
    y = np.polyval(np.polyfit([0, 0.5, 1], heights, 2), share)
    x = 17 + 41 * share - look.knit * (1 - share)
    thickness = 5.4 * _arch(0.2 + 0.8 * share**0.9, 0.6)
    return _shape(SIDES[side] * x, y - thickness / 2, y + thickness / 2, 3, INK, f"Brow{side}")


def _cheek(sign: int, look: Look) -> Skin:
    x, low, high = _oval(sign * 51, 67 + 0.5 * look.cheeks, (12 + 0.4 * look.cheeks, 6), 9)
    return _shape(x, low, high, 0.6, BLUSH, "Head", 3)


def _nose() -> Iterator[Skin]:
    """The shade under its tip, and one stroke."""
    x, _, _ = _oval(0, 0, (7, 0), 9)
    arch = _arch((x + 7) / 14, 0.8)
    yield _shape(x, 66 - 4 * arch, 66 + 3 * arch, 0.7, SKIN_SHADE, "Head", 5)
    yield _shape(0.8 * x, 65.5 - 2.6 * arch, 65.5 - 0.4 * arch, 1.4, SOFT_INK, "Head")


def _mouth(look: Look) -> Iterator[Skin]:
    """Every part has the same columns, so that they nest however the looks are mixed."""
    across = -np.cos(np.linspace(0, np.pi, 15))
    round_ = (1 - across**2) ** (0.5 - 0.22 * look.square)
    x = across * look.half
    line = MOUTH / MM + look.corners * (1 - round_) * 0.5 + look.corners * (across**2 - 0.5) * 0.5
    upper, lower = line + round_ * look.rise, line - round_ * look.drop
    gap = upper - lower
    stroke = 0.7 + 0.5 * round_
    lip = lower[4:-4] - 3
    yield _shape(x[4:-4], lip - 2.6 * _arch(np.linspace(0, 1, 7)), lip, 1.1, SKIN_SHADE, "Mouth")
    yield _shape(x + 0.9 * across, lower - stroke, upper + stroke, 1.2, "#5c1c2c", "Mouth", 6)
    lift = 3.8 * look.inside - 2
    tongue = look.tongue * gap * _arch(0.5 + 0.62 * across)
    yield _shape(x, lower, lower + tongue, lift, "#e8686c", "Mouth", 3)
    yield _shape(x, upper - look.teeth * gap, upper, lift, WHITE, "Mouth")


def features(look: Look) -> Skin:
    """Her head and all that is drawn on it. The jaw drops as her mouth opens."""
    shapes = [head(), *_nose(), *_mouth(look)]
    for side, sign in SIDES.items():
        shapes += [*_eye(side, look), _brow(side, look), _cheek(sign, look)]
    skin = merge(shapes)
    x, y, z = (skin.positions - (0, CHIN, 0)).T
    jaw = look.jaw * MM * smoothstep(0.058, 0.015, y) * smoothstep(-0.03, 0.05, z)
    # In profile, an open mouth is a notch.
    notch = 0.3 * MM * (look.rise + look.drop) * bell(y - MOUTH + 0.004, 0.011) * bell(x, 0.03)
    moved = skin.positions - vec(0, jaw, 0.3 * jaw + notch * (z > 0))
    return replace(skin, positions=enlarged(moved))


def morphs() -> dict[str, Array]:
    calm = features(Look()).positions
    return {name: features(look).positions - calm for name, look in LOOKS.items()}
