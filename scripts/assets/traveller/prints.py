"""Her colours, and the patterns on her clothes, hair and wings. Each repeats along u."""

import io

import numpy as np
from PIL import Image

from ..arrays import TAU, Array
from ..rig import Fabric

SKIN = "#f8c9a4"
ORANGE = "#f98d38"
RUST = "#c9552a"
CREAM = "#fcefd0"
TEAL = "#1f7f86"
RED = "#d92f3c"
TROUSERS = "#5a78b6"
LEATHER = "#8a4a38"
CLOTH_LENGTH = 0.5
"""Metres of the cloak that its picture covers, up from the hem."""
# Each fold of her trousers: its height behind, its rise to the front, and where it starts and ends.
FOLDS = [
    (0.46, -0.07, 0, 0.65),
    (0.475, 0.05, 0, 0.7),
    (0.49, 0.17, 0.1, 0.7),
    (0.82, -0.3, 0.3, 0.8),
]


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


def cloak() -> Fabric:
    u, v = _grid(128, 512)
    up = v * CLOTH_LENGTH
    tooth = _zigzag(3 * u)
    layers = [
        ((_zigzag(u) < 0.075 * np.sin(np.pi * (up - 0.06) / 0.3)) & (up > 0.075), "#a83c2c"),
        (
            abs(u - 0.3 - 0.9 * (up - 0.08))
            < 0.03 * np.sin(np.pi * ((up - 0.08) / 0.1).clip(0, 1)),
            RUST,
        ),
        (up < 0.056, RED),
        (up < 0.049, CREAM),
        (up < 0.012 + 0.029 * tooth, TEAL),
        (up < 0.012, CREAM),
        (up < 0.007, RUST),
        (np.hypot(tooth * 0.021, up - 0.068) < 0.0045, CREAM),
    ]
    return _print("Cloak", ORANGE, layers)


def sleeve() -> Fabric:
    """v runs from the cuff to the shoulder. Folds are drawn at the gathers and at the elbow."""
    u, v = _grid(128, 256)
    gathers = _zigzag(2 * u + 0.6 * v) < 0.13 * (1 - v / (0.2 + 0.07 * np.cos(TAU * u)))
    folds = abs(v - 0.36 - 0.07 * np.sin(TAU * u)) < 0.012 * np.cos(TAU * u) - 0.005
    layers = [
        (gathers | folds, "#b08478"),
        (abs(v - 0.6) < 0.036, RED),
        (abs(v - 0.6) < 0.024, CREAM),
        (abs(v - 0.6) < 0.022 * _zigzag(4 * u), TEAL),
        (v > 0.9, ORANGE),
    ]
    return _print("Sleeves", "#fdf0d8", layers)


def scarf() -> Fabric:
    u, v = _grid(64, 512)
    stripes = (abs(v - 0.8) < 0.006) | (abs(v - 0.84) < 0.018) | (abs(v - 0.88) < 0.006)
    layers = [
        (
            (_zigzag(2 * u + 0.5 + 0.12 * np.sin(19 * v)) < 0.05) & (np.sin(31 * v + 9 * u) > -0.3),
            "#a01f3c",
        ),
        (stripes, CREAM),
        (abs(v - 0.84) < 0.012 * _zigzag(3 * u), TEAL),
        (v > 0.945, "#f7b545"),
        ((v > 0.945) & (_zigzag(6 * u) < 0.2), RUST),
    ]
    return _print("Scarf", RED, layers)


def hat() -> Fabric:
    """v runs from the rim to the peak."""
    u, v = _grid(64, 512)
    course = v * 17
    layers = [
        ((np.floor(course) + np.floor(2 * u)) % 2 == 0, "#f5e2b8"),
        (_zigzag(course) < 0.07, "#e0c294"),
        (_zigzag(u) * (1.05 - v) < 0.035, "#c39a6c"),
        (abs(v - 0.7) < 0.04, RED),
        (abs(v - 0.7) < 0.028 * _zigzag(u), CREAM),
        (v < 0.035, "#d9a866"),
        ((v < 0.035) & (_zigzag(3 * u + 14 * v) < 0.25), LEATHER),
    ]
    return _print("Hat", CREAM, layers)


def hair() -> Fabric:
    """One lock, from root to tip."""
    u, v = _grid(64, 256)
    shine = abs(v - 0.5 - 0.015 * np.sin(TAU * u)) < 0.012 + 0.035 * _zigzag(2.5 * u) * _zigzag(u)
    layers = [
        (shine, "#6467b4"),
        ((abs(u - 0.62) < 0.02 * np.sin(np.pi * v)) & (v > 0.6), "#1b1840"),
        (_zigzag(u) < 0.09, "#1b1840"),
    ]
    return _print("Hair", "#353273", layers)


def boots() -> Fabric:
    """A boot in the lowest third, and above it a trouser leg, with folds that fan from the knee."""
    u, height = _grid(128, 384)
    v, y = 3 * height, np.interp(height, [0.35, 1], [0.335, 0.91])
    wraps = np.minimum(_zigzag(4 * v + u), _zigzag(4 * v - u))
    round_ = _zigzag(u + 0.5)
    folds = (_zigzag(7 * u + 6 * y) < 0.2 * (1 - (y - 0.335) / 0.07)) & (y < 0.4)
    for start, slope, near, far in FOLDS:
        stroke = 0.0045 * np.sin(np.pi * ((round_ - near) / (far - near)).clip(0, 1))
        folds |= abs(y - start - slope * round_) < stroke * np.hypot(1, 5 * slope) - 0.0005
    layers = [
        (_zigzag(9 * v + u) < 0.12, "#cdb08c"),
        (wraps < 0.2, LEATHER),
        (v > 0.9, LEATHER),
        (height > 0.34, TROUSERS),
        ((height > 0.34) & folds, "#2c3270"),
    ]
    return _print("Boots", "#f0dcb4", layers)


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
