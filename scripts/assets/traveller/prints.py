"""Her colours, and the patterns on her clothes, hair and wings. Each repeats along u."""

import io

import numpy as np
from PIL import Image

from ..arrays import Array
from ..rig import Fabric

SKIN = "#fbcfaa"
SKIN_SHADE = "#e8a088"
ORANGE = "#f5822c"
AMBER = "#fd9e3a"
RUST = "#8c3024"
INK = "#481c2c"
LINING = "#a85c8c"
WHITE = "#ffffff"
TUNIC = "#e8a49c"
"""Multiplies the cloak's colour, so that mantle and sleeves stand out against the tunic."""
CREAM = "#fcefd0"
RED = "#d4283a"
TROUSERS = "#4c74a8"
NAVY = "#35497c"
CLOTH_LENGTH = 0.5
"""Metres of the cloak that its picture covers, up from the hem."""
# Each fold of her trousers: its height behind, its rise to the front, and where it starts and ends.
FOLDS = [(0.47, -0.07, 0, 0.6), (0.49, 0.17, 0.05, 0.7)]


def _grid(width: int, height: int) -> tuple[Array, Array]:
    """u and v, at twice the picture's size."""
    u, v = np.meshgrid(*((np.arange(2 * size) + 0.5) / (2 * size) for size in (width, height)))
    return u, v


def _print(name: str, ground: str, layers: list[tuple[Array, str]]) -> Fabric:
    pixels = np.zeros((*layers[0][0].shape, 3), np.uint8)
    pixels[:] = list(bytes.fromhex(ground[1:]))
    for where, color in layers:
        pixels[where] = list(bytes.fromhex(color[1:]))
    file = io.BytesIO()
    Image.fromarray(pixels).reduce(2).save(file, "PNG", optimize=True)
    return Fabric(name, file.getvalue())


def _zigzag(x: Array) -> Array:
    """0 at whole numbers, and 1 halfway between."""
    return np.asarray(2 * abs(x - np.round(x)))


def _stroke(off: Array, along: Array, width: float) -> Array:
    """A line that swells and tapers as `along` goes from 0 to 1."""
    return np.asarray(abs(off) < width * np.sin(np.pi * along.clip(0, 1)) - 1e-6)


def cloak() -> Fabric:
    """An inked band at the hem, and a long and a short fold that curve up from it."""
    u, v = _grid(128, 384)
    up = v * CLOTH_LENGTH
    layers = [
        (up < 0.026, CREAM),
        (_stroke(u - 0.5 - 2.2 * up**2, (up + 0.06) / 0.36, 0.022), RUST),
        (_stroke(u - 0.25 + 0.9 * up, (up - 0.035) / 0.15, 0.011), RUST),
        (abs(up - 0.027) < 0.0016, RUST),
        (up < 0.004, INK),
    ]
    return _print("Cloak", AMBER, layers)


def sleeve() -> Fabric:
    """v runs from the cuff to the shoulder. Folds are drawn inside the elbow."""
    u, v = _grid(128, 256)
    round_ = _zigzag(u)
    folds = _stroke(v - 0.42 - 0.1 * round_, (round_ + 0.3) / 0.95, 0.008)
    folds |= _stroke(v - 0.4 + 0.3 * round_, (round_ - 0.1) / 0.6, 0.008)
    folds |= _stroke(_zigzag(4 * u + 0.5 + 1.5 * (v - 0.08)), (v + 0.06) / 0.32, 0.09)
    cuff = [(v < 0.086, RUST), (v < 0.078, CREAM)]
    return _print("Sleeves", ORANGE, [(folds, RUST), *cuff])


def scarf() -> Fabric:
    u, v = _grid(64, 256)
    fold = _stroke(u - 0.4 - 0.15 * np.sin(17 * v), (2.6 * v) % 1, 0.04)
    layers = [(fold, "#781430"), (abs(v - 0.9) < 0.022, AMBER), (_zigzag(u) < 0.09, "#681028")]
    return _print("Scarf", RED, layers)


def hat() -> Fabric:
    """v runs from the rim to the peak."""
    u, v = _grid(64, 256)
    layers = [
        (_zigzag(5 * v) < 0.022, "#dcb070"),
        (_zigzag(u) * (1.05 - v) < 0.022, "#b88858"),
        (abs(v - 0.7) < 0.035, RED),
        (v < 0.03, "#a86c40"),
        (v < 0.01, INK),
    ]
    return _print("Hat", "#fcdc94", layers)


def hair() -> Fabric:
    """v runs down from her crown. A broken band of light crosses it, over a few strands."""
    u, v = _grid(128, 256)
    shine = _stroke(v - 0.5, u / 0.7, 0.016) | _stroke(v - 0.5, (u - 0.7) / 0.26, 0.012)
    shine &= _zigzag(4 * u + 3 * v) > 0.12
    strand = _stroke(u - 0.5 - 0.5 * (v - 0.8) ** 2, (v - 0.72) / 0.4, 0.012)
    return _print("Hair", "#403874", [(shine, "#6860a8"), (strand, "#1f1a44")])


def boots() -> Fabric:
    """A boot in the lowest third, and above it a trouser leg, with folds that fan from the knee."""
    u, height = _grid(128, 256)
    y, round_ = np.interp(height, [0.35, 1], [0.3, 0.91]), _zigzag(u + 0.5)
    folds = _stroke(_zigzag(4 * u + 3 * y), (y - 0.22) / 0.2, 0.09)
    for start, slope, near, far in FOLDS:
        folds |= _stroke(y - start - slope * round_, (round_ - near) / (far - near), 0.005)
    return _print("Boots", NAVY, [((height > 0.34) & ~folds, TROUSERS)])


def leaf() -> Fabric:
    """White where a leaf shows its own colour. u runs from edge to edge, and v to the tip."""
    u, v = _grid(128, 256)
    off_rib = abs(2 * u - 1)
    layers = [
        (u > 0.5, "#f4e2d4"),
        (_zigzag(7 * v - 1.3 * off_rib) < 0.07, "#dba088"),
        (off_rib < 0.075 * (1.15 - v), "#a85848"),
        (off_rib > 0.92, "#a85848"),
    ]
    return _print("Leaves", "#ffffff", layers)
