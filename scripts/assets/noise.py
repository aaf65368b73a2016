"""Gradient noise (Perlin, "Improving Noise", 2002) and noise that tiles."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import TAU, Array, mix


def noise(x: ArrayLike, y: ArrayLike, seed: int) -> Array:
    """Smooth noise in about -1..1, with features one unit across."""
    angles = np.random.default_rng(seed).uniform(0, TAU, (64, 64))
    i, u = np.divmod(np.add(x, 0.37), 1)
    j, v = np.divmod(np.add(y, 0.61), 1)

    def corner(di: int, dj: int) -> Array:
        angle = angles[(i.astype(int) + di) % 64, (j.astype(int) + dj) % 64]
        return np.asarray(np.cos(angle) * (u - di) + np.sin(angle) * (v - dj))

    s, t = (w**3 * (w * (6 * w - 15) + 10) for w in (u, v))
    near, far = (mix(corner(0, dj), corner(1, dj), s) for dj in (0, 1))
    return mix(near, far, t) * 1.6


def fractal(x: Array, y: Array, seed: int, octaves: int = 3) -> Array:
    """Octaves of `noise`, each half the size and half the strength of the last."""
    layers = [noise(x * 2**k, y * 2**k, seed + k) / 2**k for k in range(octaves)]
    return np.asarray(np.sum(layers, axis=0))


def tiling(size: int, waves: float, falloff: float, seed: int) -> Array:
    """A square of unit variance that tiles: white noise, filtered in frequency.

    Its largest features repeat `waves` times across; smaller ones fade by `falloff`.
    """
    white = np.random.default_rng(seed).normal(size=(size, size))
    axis = np.fft.fftfreq(size, 1 / size)
    frequency = np.hypot(axis[:, None], axis) / waves
    gain = frequency**2 / (1 + frequency ** (2 + falloff))
    field = np.fft.ifft2(np.fft.fft2(white) * gain).real
    return np.asarray(field / field.std())
