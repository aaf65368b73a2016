"""Samples, envelopes and filters."""

from collections.abc import Callable

import numpy as np

from ..arrays import Array, smoothstep

RATE = 48_000


def seconds(length: float) -> Array:
    """The time of each sample."""
    return np.arange(round(length * RATE)) / RATE


def shaped(sound: Array, attack: float, release: float) -> Array:
    """Rising from silence and ending in it, so that it cannot click."""
    time = np.arange(len(sound)) / RATE
    return np.asarray(sound * smoothstep(0, attack, time) * smoothstep(0, release, time[::-1]))


def filtered(sound: Array, gain: Callable[[Array], Array]) -> Array:
    """With a gain at each frequency, along its first axis. Its ends wrap round."""
    gains = gain(np.fft.rfftfreq(len(sound), 1 / RATE))
    spectrum = np.fft.rfft(sound, axis=0).T * gains
    return np.fft.irfft(spectrum.T, len(sound), axis=0)


def band(frequency: Array, low: float, high: float) -> Array:
    """A gain that falls by 24 dB an octave outside two frequencies."""
    above = (frequency / low) ** 4
    return np.asarray(above / (1 + above) / (1 + (frequency / high) ** 4))


def noise(length: float, low: float, high: float, seed: int) -> Array:
    """Between two frequencies, with a standard deviation of 1."""
    white = np.random.default_rng(seed).normal(size=round(length * RATE))
    sound = filtered(white, lambda frequency: band(frequency, low, high))
    return np.asarray(sound / sound.std())


def phase_of(frequency: Array) -> Array:
    """The cycles that a changing frequency has gone through at each sample."""
    return np.asarray(np.cumsum(frequency) / RATE)
