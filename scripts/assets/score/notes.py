"""Pitches, chords and the theme, all in D Dorian."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ..arrays import Array

BEAT = 60 / 96
"""In seconds."""
BEATS = 68 * 4

THEME = {"dawn": "D5", "water": "A5", "seed": "G5", "tree": "C6", "wind": "B5"}
"""Each glyph's note, from the top of the stone. The last is the one that makes the mode Dorian."""
THEME_BEATS = (0, 1, 2.5, 3, 4)

CHORDS = {
    "Dm": ("D2", "D3", "A3", "E4", "F4"),
    "Em": ("E2", "E3", "B3", "D4", "G4"),
    "F": ("F2", "F3", "C4", "E4", "A4"),
    "G": ("G2", "G3", "B3", "D4", "A4"),
    "Am": ("A2", "E3", "A3", "C4", "G4"),
    "Bdim": ("B2", "F3", "B3", "D4", "F4"),
    "C": ("C3", "G3", "C4", "E4", "G4"),
}
"""The bass, and then four voices upwards."""

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
"""The mode has only white keys, so no other note can be written."""

Instrument: TypeAlias = Callable[[float, float], Array]
"""Gives one channel of sound for a pitch in hertz and a length in seconds."""


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    beat: float
    pitch: str = "D3"
    beats: float = 1
    level: float = 1
    pan: float = 0
    """From -1 on the left to 1 on the right."""


def hertz(pitch: str) -> float:
    above_a4 = SEMITONES[pitch[0]] - 9 + 12 * (int(pitch[1:]) - 4)
    return float(440 * 2 ** (above_a4 / 12))


def octaves_up(pitch: str, octaves: int) -> str:
    return f"{pitch[0]}{int(pitch[1:]) + octaves}"
