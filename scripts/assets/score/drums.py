"""Drums, and the sounds of the weather. They take a pitch and a length as instruments do."""

import numpy as np

from ..arrays import TAU, Array, smoothstep
from .samples import noise, phase_of, seconds, shaped


def _skin(pitch: float, bend: float, decay: float) -> Array:
    """A drumhead, which starts sharp by the share `bend` and sinks to its pitch."""
    time = seconds(6 * decay)
    cycles = phase_of(pitch * (1 + bend * np.exp(-time / 0.022)))
    overtone = 0.3 * np.sin(TAU * 1.59 * cycles) * np.exp(-3 * time / decay)
    return np.asarray((np.sin(TAU * cycles) + overtone) * np.exp(-time / decay))


def _burst(length: float, low: float, high: float, decay: float) -> Array:
    return np.asarray(noise(length, low, high, round(low)) * np.exp(-seconds(length) / decay))


def kick(_pitch: float, _length: float) -> Array:
    sound = _skin(49, 2.2, 0.11) + 0.08 * _burst(0.66, 600, 3000, 0.008)
    return 0.45 * shaped(sound, 0.002, 0.1)


def snare(_pitch: float, _length: float) -> Array:
    wires = 0.3 * _burst(0.42, 1200, 9500, 0.055)
    return 0.22 * shaped(_skin(196, 0.4, 0.07) + wires, 0.001, 0.1)


def hand_drum(pitch: float, _length: float) -> Array:
    return 0.16 * shaped(
        _skin(pitch, 0.25, 0.09) + 0.25 * _burst(0.54, 900, 3500, 0.01), 0.002, 0.1
    )


def great_drum(pitch: float, _length: float) -> Array:
    return 0.3 * shaped(_skin(pitch, 0.8, 0.25) + 0.3 * _burst(1.5, 150, 1400, 0.04), 0.002, 0.3)


def shaker(_pitch: float, _length: float) -> Array:
    return 0.016 * shaped(_burst(0.16, 9500, 14000, 0.035), 0.012, 0.05)


def tick(pitch: float, _length: float) -> Array:
    """A pawl that drops on a wheel."""
    return 0.07 * shaped(
        _skin(pitch, 0, 0.012) + 0.4 * _burst(0.072, 1500, 4500, 0.005), 0.001, 0.02
    )


def cymbal(_pitch: float, _length: float) -> Array:
    return 0.03 * shaped(_burst(4, 2800, 11000, 0.8), 0.004, 1)


def swell(_pitch: float, length: float) -> Array:
    """A rush of air that ends with the note."""
    share = seconds(length) / length
    low, high = noise(length, 250, 1200, 1), noise(length, 1500, 5000, 2)
    return 0.04 * shaped(low * share**2 + 0.7 * high * share**5, 0.1, 0.05)


def wind(pitch: float, length: float) -> Array:
    time = seconds(length)
    gusts = 0.65 + 0.35 * np.sin(TAU * 0.23 * time + pitch) * np.sin(TAU * 0.37 * time)
    sound = noise(length, pitch, 3 * pitch, round(pitch)) * gusts
    return 0.018 * shaped(sound, length / 4, length / 4)


def thunder(_pitch: float, length: float) -> Array:
    time = seconds(length)
    rolling = 1 + 0.35 * noise(length, 3, 14, 3)
    rumble = noise(length, 70, 380, 4) * rolling * np.exp(-time / (0.4 * length))
    return 0.11 * shaped(rumble + 0.8 * _burst(length, 500, 4000, 0.12), 0.004, length / 3)


def drip(pitch: float, _length: float) -> Array:
    """A drop's bubble, whose pitch rises as it shrinks."""
    time = seconds(0.5)
    cycles = phase_of(pitch * (0.6 + 0.4 * smoothstep(0, 0.05, time)))
    return 0.16 * shaped(np.sin(TAU * cycles) * np.exp(-time / 0.06), 0.003, 0.1)
