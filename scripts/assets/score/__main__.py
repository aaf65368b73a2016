"""Measures assets/score.ogg as it decodes, and fails if it misses a mark."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from ..arrays import Array
from . import instruments
from .arrangement import arrange
from .mastering import LOUDNESS, loudness
from .mixing import LAP
from .notes import BEAT, Note, hertz
from .samples import RATE, filtered

SCORE = Path(__file__).resolve().parents[3] / "assets/score.ogg"
MELODIC = (instruments.bell, instruments.great_bell, instruments.flute)


def _decoded(rate: int) -> Array:
    command = [
        "ffmpeg",
        "-loglevel",
        "error",
        "-i",
        str(SCORE),
        "-ar",
        str(rate),
        "-f",
        "f32le",
        "-",
    ]
    samples = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(samples, "<f4").reshape(-1, 2)


def _cents_off(sound: Array, note: Note) -> float:
    """From a note to the strongest frequency within a semitone of it."""
    first = round((note.beat * BEAT + 0.03) * RATE)
    stretch = sound[first : first + RATE // 4].mean(axis=1)
    spectrum = abs(np.fft.rfft(stretch * np.hanning(len(stretch)), 4 * RATE))
    cents = 1200 * np.log2(np.arange(1, len(spectrum)) / 4 / hertz(note.pitch))
    near = abs(cents) < 100
    return float(abs(cents[near][spectrum[1:][near].argmax()]))


def _decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def main() -> None:
    sound = _decoded(RATE)[:LAP]
    melody = [note for note in arrange() if note.instrument in MELODIC]
    # No instrument reaches this high, but a click would. The filter wraps, so the seam counts too.
    hiss = abs(filtered(sound, lambda frequency: np.clip(frequency / 1000 - 20, 0, 1)))
    marks = [
        ("LU from the loudness", abs(loudness(sound) - LOUDNESS), 0.5),
        ("dB of true peak", _decibels(abs(_decoded(4 * RATE)).max()), -1),
        (f"cents off, of {len(melody)} notes", max(_cents_off(sound, it) for it in melody), 15),
        ("dB of the worst click", _decibels(hiss.max()), -55),
    ]
    for name, value, most in marks:
        print(f"{value:7.1f} {name} (at most {most})")
    sys.exit(any(value > most for _, value, most in marks))


if __name__ == "__main__":
    main()
