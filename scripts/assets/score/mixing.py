"""Plays notes into a room. What rings on past the lap's end is heard at its start."""

from functools import cache

import numpy as np

from ..arrays import Array
from . import drums, instruments
from .notes import BEAT, BEATS, Instrument, Note, hertz
from .samples import RATE, noise, seconds, shaped

LAP = round(BEATS * BEAT * RATE)
"""In samples."""

SENDS: dict[Instrument, float] = {
    instruments.bell: 0.7,
    instruments.great_bell: 0.7,
    instruments.pad: 0.6,
    instruments.strings: 0.55,
    instruments.flute: 0.55,
    instruments.bass: 0.04,
    drums.kick: 0.03,
    drums.snare: 0.2,
    drums.drip: 0.9,
}
"""How much of an instrument goes into the room."""
USUAL_SEND = 0.35


@cache
def _sound(instrument: Instrument, pitch: str, beats: float) -> Array:
    return instrument(hertz(pitch), beats * BEAT).astype(np.float32)


def _room(seed: int) -> Array:
    """A stone hall's answer to a click, at one ear. Its highs die soonest."""
    time = seconds(4)
    # Hertz, level, and the seconds in which it falls by 60 dB.
    bands = [(120, 700, 0.45, 3.2), (700, 2800, 0.7, 2.5), (2800, 8000, 0.6, 1.1)]
    tail = np.zeros_like(time)
    for index, (low, high, level, ring) in enumerate(bands):
        tail += level * noise(4, low, high, 10 * seed + index) * 1e-3 ** (time / ring)
    tail = np.concatenate([np.zeros(round(0.022 * RATE)), shaped(tail, 0.03, 0.5)])
    return np.asarray(0.4 * tail / np.linalg.norm(tail))


def mix(notes: list[Note]) -> Array:
    """One lap, as (sample, side)."""
    dry = np.zeros((2, 2 * LAP), np.float32)
    sent = np.zeros(2 * LAP, np.float32)
    for note in notes:
        sound = note.level * _sound(note.instrument, note.pitch, note.beats)
        first = round(note.beat * BEAT * RATE)
        during = slice(first, first + len(sound))
        angle = (note.pan + 1) * np.pi / 4
        dry[0, during] += sound * float(np.cos(angle))
        dry[1, during] += sound * float(np.sin(angle))
        sent[during] += sound * SENDS.get(note.instrument, USUAL_SEND)

    spectrum = np.fft.rfft(sent[:LAP] + sent[LAP:])
    wet = [np.fft.irfft(spectrum * np.fft.rfft(_room(side), LAP), LAP) for side in (1, 2)]
    return np.asarray((dry[:, :LAP] + dry[:, LAP:] + wet).T)
