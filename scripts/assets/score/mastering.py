"""Brings the mix to its loudness, holds its peaks down, and encodes it."""

import subprocess

import numpy as np

from ..arrays import Array
from .samples import RATE, filtered

LOUDNESS = -16
"""In LUFS."""
CEILING = 10 ** (-2.5 / 20)
"""It leaves room for the peaks between samples, and for those that the encoder adds."""
BLOCK = RATE // 500
QUALITY = "2.5"


def _k_weighting(frequency: Array) -> Array:
    """The shelf and the high-pass of ITU-R BS.1770, at 48 kHz."""
    z = np.exp(2j * np.pi * frequency / RATE)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z)
    shelf /= np.polyval([1, -1.69065929, 0.73248077], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)
    return np.asarray(abs(shelf * high_pass))


def loudness(sound: Array) -> float:
    """In LUFS, over the stretches of 0.4 s that pass the standard's two gates."""
    power = (filtered(sound, _k_weighting) ** 2).sum(axis=1)
    tenths = power.reshape(-1, RATE // 10).mean(axis=1)
    stretches = np.convolve(tenths, np.full(4, 0.25), "valid")
    audible = stretches[stretches > 10 ** (-69.309 / 10)]
    counted = audible[audible > audible.mean() / 10]
    return float(10 * np.log10(counted.mean()) - 0.691)


def _limited(sound: Array) -> Array:
    """The gain dips for 60 ms round each peak that would pass the ceiling."""
    peaks = abs(sound).reshape(-1, 2 * BLOCK).max(axis=1)
    allowed = np.minimum(CEILING / np.maximum(peaks, 1e-9), 1)
    held = np.min([np.roll(allowed, shift) for shift in range(-8, 9)], axis=0)
    eased = np.mean([np.roll(held, shift) for shift in range(-7, 8)], axis=0)
    gain = np.interp(np.arange(len(sound)) / BLOCK - 0.5, np.arange(len(eased)), eased)
    return np.asarray(sound * gain[:, None])


def mastered(sound: Array) -> Array:
    return _limited(sound * 10 ** ((LOUDNESS - loudness(sound)) / 20))


def vorbis(sound: Array) -> bytes:
    command = [
        "ffmpeg",
        "-loglevel",
        "error",
        "-f",
        "f32le",
        "-ar",
        str(RATE),
        "-ac",
        "2",
        "-i",
        "-",
    ]
    command += ["-c:a", "libvorbis", "-q:a", QUALITY, "-bitexact", "-f", "ogg", "-"]
    samples = sound.astype("<f4").tobytes()
    return subprocess.run(command, input=samples, stdout=subprocess.PIPE, check=True).stdout
