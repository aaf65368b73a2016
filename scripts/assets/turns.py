"""Rotations in bulk: arrays of 3 by 3 matrices, and their quaternions. Angles are in degrees."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, unit, vec

X, Y, Z = np.eye(3)


def about(axis: ArrayLike, degrees: ArrayLike) -> Array:
    half = np.radians(np.asarray(degrees, float))[..., None] / 2
    vector = unit(axis) * np.sin(half)
    return matrix(np.concatenate([vector, np.cos(half) + 0 * vector[..., :1]], axis=-1))


def attitude(angles: Array) -> Array:
    """From (pitch, yaw, roll): +Y bows to +Z, +Z turns to +X, and +X rises."""
    pitch, yaw, roll = angles.T
    return np.asarray(about(Y, yaw) @ about(X, pitch) @ about(Z, roll))


def between(start: Array, end: Array) -> Array:
    """The shortest turn from one unit vector to another."""
    scalar = 1 + (start * end).sum(-1, keepdims=True)
    return matrix(unit(np.concatenate([np.cross(start, end), scalar], axis=-1)))


def frame(y: Array, x_hint: Array) -> Array:
    """Takes +Y to `y`, and +X as near to `x_hint` as it can."""
    y = unit(y)
    z = unit(np.cross(x_hint, y))
    return np.stack([np.cross(y, z), y, z], axis=-1)


def turned(turn: Array, vectors: ArrayLike) -> Array:
    return np.asarray((turn @ np.asarray(vectors, float)[..., None])[..., 0])


def inverse(turn: Array) -> Array:
    return turn.swapaxes(-1, -2)


def blend(start: Array, end: Array, share: Array) -> Array:
    a, b = quaternion(start), quaternion(end)
    b *= np.where((a * b).sum(-1, keepdims=True) < 0, -1, 1)
    return matrix(unit(a + (b - a) * share))


def matrix(quaternions: Array) -> Array:
    x, y, z, w = np.moveaxis(quaternions, -1, 0)
    rows = [
        vec(0.5 - y * y - z * z, x * y - z * w, x * z + y * w),
        vec(x * y + z * w, 0.5 - x * x - z * z, y * z - x * w),
        vec(x * z - y * w, y * z + x * w, 0.5 - x * x - y * y),
    ]
    return np.asarray(2 * np.stack(rows, axis=-2))


def quaternion(turn: Array) -> Array:
    """Each row below is the answer times one of its components, so the largest is the surest."""
    (a, b, c), (d, e, f), (g, h, i) = np.moveaxis(turn, (-2, -1), (0, 1))
    rows = [
        vec(1 + a - e - i, b + d, c + g, h - f),
        vec(b + d, 1 - a + e - i, f + h, c - g),
        vec(c + g, f + h, 1 - a - e + i, d - b),
        vec(h - f, c - g, d - b, 1 + a + e + i),
    ]
    table = np.stack(rows, axis=-2)
    surest = np.diagonal(table, axis1=-2, axis2=-1).argmax(-1)
    best = unit(np.take_along_axis(table, surest[..., None, None], axis=-2)[..., 0, :])
    return np.asarray(best * np.where(best[..., 3:] < 0, -1, 1))
