"""A barcarolle of eight bars in 6/8 that loops, and a chime that suits each of its chords."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Array
from ..score import instruments
from ..score.mastering import loudness, vorbis
from ..score.notes import Instrument, Note, hertz
from ..score.samples import RATE, noise, seconds, shaped

EIGHTH = 0.5
"""In seconds. The notes here count their `beat` and `beats` in eighths."""
BAR = 6
LOUDNESS = -18
"""In LUFS."""

# In F Lydian: the bass, four voices upwards, and the bells' tune with its eighths.
BARS = [
    ("F2", "C3 A3 E4 G4", "A5:3 G5:2 E5:1"),
    ("F2", "D3 B3 D4 G4", "D5:6"),
    ("E2", "E3 B3 D4 G4", "G5:3 E5:2 D5:1"),
    ("A2", "E3 B3 C4 E4", "C5:3 E5:3"),
    ("D2", "F3 A3 C4 E4", "A5:3 C6:2 A5:1"),
    ("G2", "D3 B3 E4 A4", "B5:3 G5:3"),
    ("A2", "E3 C4 E4 G4", "E5:3 D5:2 C5:1"),
    ("C2", "G3 C4 D4 E4", "D5:3 G5:3"),
]
ROCKING = (0, 1, 2, 3, 2, 1)
"""The voice that the harp plays on each eighth."""
PANS = (-0.4, 0.4, -0.2, 0.5)


def _notes() -> Iterator[Note]:
    for bar, (root, chord, tune) in enumerate(BARS):
        first = BAR * bar
        voices = chord.split()
        yield Note(instruments.bass, first, root, BAR, 0.75)
        for pitch, pan in zip(voices, PANS, strict=True):
            yield Note(instruments.pad, first, pitch, BAR, 0.55, -pan)
        for step, voice in enumerate(ROCKING):
            level = 0.42 if step % 3 else 0.6
            yield Note(instruments.pluck, first + step, voices[voice], 2, level, PANS[voice])
        for word in tune.split():
            pitch, eighths = word.split(":")
            yield Note(instruments.bell, first, pitch, level=0.5, pan=0.1)
            first += int(eighths)


def _played(notes: list[Note], length: float) -> Array:
    """In a room, as (sample, side). What rings on past the end is heard at the start."""
    count = round(length * RATE)
    dry = np.zeros((count, 2))
    sent = np.zeros(count)
    sends: dict[Instrument, float] = {instruments.bass: 0.05, instruments.bell: 0.8}
    for note in notes:
        sound = note.level * note.instrument(hertz(note.pitch), note.beats * EIGHTH)
        during = (round(note.beat * EIGHTH * RATE) + np.arange(len(sound))) % count
        angle = (note.pan + 1) * np.pi / 4
        dry[during] += sound[:, None] * [np.cos(angle), np.sin(angle)]
        sent[during] += sound * sends.get(note.instrument, 0.5)
    for side in range(2):
        room = shaped(noise(3, 200, 3000, side) * 1e-3 ** (seconds(3) / 3), 0.04, 0.5)
        answer = np.fft.rfft(0.5 * room / np.linalg.norm(room), count)
        dry[:, side] += np.fft.irfft(np.fft.rfft(sent) * answer, count)
    return dry


def build() -> bytes:
    sound = _played(list(_notes()), len(BARS) * BAR * EIGHTH)
    return vorbis(sound * 10 ** ((LOUDNESS - loudness(sound)) / 20))


def chime() -> bytes:
    notes = [Note(instruments.bell, 0, "G5"), Note(instruments.bell, 0.2, "D6", level=0.8)]
    sound = _played(notes, 9)[: round(1.5 * RATE)]
    fading = np.linspace(1, 0, len(sound))[:, None] ** 2
    return vorbis(0.25 * sound / abs(sound).max() * fading)
