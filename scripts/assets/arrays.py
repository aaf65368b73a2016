"""Array types and the small vector functions that every job uses."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Vector: TypeAlias = Array | Sequence[float]
Random: TypeAlias = np.random.Generator

TAU = 2 * np.pi
UP = np.array([0.0, 1.0, 0.0])


def vec(*components: ArrayLike) -> Array:
    """Stacks numbers or arrays along a new last axis, broadcasting them."""
    return np.stack(np.broadcast_arrays(*components), axis=-1).astype(float)


def length(vectors: Array) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: ArrayLike) -> Array:
    array = np.asarray(vectors, float)
    return np.asarray(array / np.maximum(length(array), 1e-12)[..., None])


def polar(angle: ArrayLike, radius: ArrayLike, y: ArrayLike = 0.0) -> Array:
    """The point at `angle` radians about Y, from +Z towards +X."""
    return vec(np.sin(angle) * radius, y, np.cos(angle) * radius)


def smoothstep(start: ArrayLike, end: ArrayLike, x: ArrayLike) -> Array:
    t = np.clip(np.subtract(x, start) / np.subtract(end, start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(a: ArrayLike, b: ArrayLike, share: ArrayLike) -> Array:
    return np.asarray(np.add(a, np.subtract(b, a) * share))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """The matrix that turns about X, then Y, then Z, in degrees."""
    angles = np.radians([x, y, z])
    cx, cy, cz = np.cos(angles)
    sx, sy, sz = np.sin(angles)
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_z @ about_y @ about_x)


def spline(points: ArrayLike, count: int) -> Array:
    """`count` samples of the Catmull-Rom curve through `points`."""
    p = np.asarray(points, float)
    p = np.concatenate([[2 * p[0] - p[1]], p, [2 * p[-1] - p[-2]]])
    along = np.linspace(0, len(p) - 3, count)
    index = np.minimum(along.astype(int), len(p) - 4)
    t = (along - index)[:, None]
    a, b, c, d = (p[index + k] for k in range(4))
    cubic = (2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a)
    return np.asarray(b + 0.5 * t * (c - a + t * cubic))


def linear(color: str) -> Array:
    """An sRGB colour such as "#f6c9a0" in linear light."""
    c = np.array(list(bytes.fromhex(color[1:]))) / 255
    return np.asarray(np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4))
