"""What plays the pitched notes. All are sums of partials, so nothing aliases."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from ..arrays import TAU, Array, smoothstep
from .samples import noise, phase_of, seconds, shaped

Partial: TypeAlias = tuple[float, float, float]
"""Its ratio to the pitch, its level, and the seconds in which it falls by a factor of e."""

HIGHEST = 5200
"""Hertz. What lies above is left to the snare, so that a band can follow it."""


def _struck(pitch: float, length: float, partials: Sequence[Partial]) -> Array:
    time = seconds(length)
    sound = np.zeros_like(time)
    for ratio, level, decay in partials:
        if pitch * ratio < HIGHEST:
            heard = time[time < 9 * decay]
            sound[: len(heard)] += (
                level * np.exp(-heard / decay) * np.sin(TAU * pitch * ratio * heard)
            )
    return shaped(sound, 0.003, length / 3)


def bell(pitch: float, _length: float) -> Array:
    """A hand bell. Its lowest partials come in close pairs, which beat."""
    partials = [(1, 1, 1.1), (1.0022, 0.3, 1.5), (2, 0.25, 0.7), (2.996, 0.2, 0.45)]
    partials += [(3.004, 0.08, 0.6), (4.18, 0.1, 0.14), (5.43, 0.07, 0.06)]
    return 0.15 * _struck(pitch, 5, partials)


def great_bell(pitch: float, _length: float) -> Array:
    """A tower bell, with its hum two octaves below the note."""
    partials = [(0.25, 0.7, 3), (0.5, 0.8, 2.4), (0.5015, 0.35, 2.8), (1, 1, 1.8)]
    partials += [
        (1.002, 0.4, 2),
        (1.5, 0.3, 1),
        (2, 0.35, 0.8),
        (2.68, 0.2, 0.25),
        (4.1, 0.15, 0.1),
    ]
    return 0.13 * _struck(pitch, 9, partials)


def pluck(pitch: float, length: float) -> Array:
    """A gut string, plucked a fifth of the way along. Its higher partials die sooner."""
    ring = min(0.9 * (220 / pitch) ** 0.4, length)
    partials = [
        (
            k * np.sqrt(1 + 4e-5 * k * k),
            np.sin(0.21 * np.pi * k) / k**1.15,
            ring / (1 + 0.4 * (k - 1)),
        )
        for k in range(1, 17)
    ]
    return 0.17 * _struck(pitch, 4 * ring, partials)


def bass(pitch: float, length: float) -> Array:
    partials = [(1, 0.8, 1.6), (2, 0.6, 0.9), (3, 0.3, 0.4), (4, 0.15, 0.2), (5, 0.08, 0.1)]
    return 0.15 * shaped(_struck(pitch, length + 0.1, partials), 0.015, 0.1)


def _held(frequency: Array, brightness: float) -> Array:
    """A sawtooth whose partials fall away above `brightness` hertz."""
    pitch = frequency.mean()
    numbers = np.arange(1, int(HIGHEST / pitch) + 1)[:, None]
    cycle = np.linspace(0, 1, 2049)
    levels = 1 / numbers / (1 + (numbers * pitch / brightness) ** 2)
    wave = (levels * np.sin(TAU * numbers * cycle)).sum(axis=0)
    return np.asarray(np.interp(phase_of(frequency) % 1, cycle, wave))


def _section(pitch: float, length: float, brightness: float) -> Array:
    """Three players, each a little out of tune and with a vibrato of their own."""
    time = seconds(length)
    rng = np.random.default_rng(round(pitch))
    sound = np.zeros_like(time)
    for detuning, level in ((-0.004, 0.5), (0, 1), (0.0035, 0.5)):
        vibrato = 0.002 * np.sin(TAU * (rng.uniform(4, 5.5) * time + rng.uniform()))
        sound += level * _held(pitch * (1 + detuning + vibrato), brightness)
    return sound


def pad(pitch: float, length: float) -> Array:
    return 0.03 * shaped(_section(pitch, length + 0.9, 520), 0.8, 1.1)


def strings(pitch: float, length: float) -> Array:
    return 0.03 * shaped(_section(pitch, length + 0.35, 1900), 0.14, 0.45)


def flute(pitch: float, length: float) -> Array:
    """Breathy, with a vibrato that grows as the note is held."""
    time = seconds(length + 0.15)
    vibrato = 0.005 * smoothstep(0.25, 0.9, time) * np.sin(TAU * 5.1 * time)
    tone = _held(pitch * (1 + vibrato), 1.8 * pitch)
    breath = noise(length + 0.15, pitch, 3 * pitch, 5) * (0.02 + 0.08 * np.exp(-time / 0.07))
    return 0.12 * shaped((tone + breath) * (1 - 0.25 * time / time[-1]), 0.05, 0.22)
