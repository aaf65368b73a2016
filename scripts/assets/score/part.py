"""A way to write down one scene's music. Beats count from that scene's first."""

from collections.abc import Iterator, Sequence

from . import instruments
from .notes import CHORDS, THEME, THEME_BEATS, Instrument, Note, octaves_up

STROKES = {"X": 1.0, "x": 0.6, "o": 0.3}


class Part:
    def __init__(self, first_bar: int, chords: str) -> None:
        """`chords` has one for each bar."""
        self.first_beat = 4 * first_bar
        self.chords = chords.split()
        self.notes: list[Note] = []

    def play(
        self,
        instrument: Instrument,
        beat: float,
        pitch: str = "D3",
        beats: float = 1,
        level: float = 1,
        pan: float = 0,
    ) -> None:
        self.notes.append(Note(instrument, self.first_beat + beat, pitch, beats, level, pan))

    def tune(self, instrument: Instrument, beat: float, line: str, level: float = 1) -> None:
        """`line` is such as "D5:1.5 -:0.5 A5:2": pitches and rests, with their beats."""
        for word in line.split():
            pitch, beats = word.split(":")
            if pitch != "-":
                self.play(instrument, beat, pitch, float(beats), level)
            beat += float(beats)

    def theme(
        self, instrument: Instrument, beat: float, glyphs: str, level: float = 1, octaves: int = 0
    ) -> None:
        """The theme, with a rest for each glyph that is not named."""
        ends = (*THEME_BEATS[1:], 7)
        for (glyph, pitch), start, end in zip(THEME.items(), THEME_BEATS, ends, strict=True):
            if glyph in glyphs.split():
                self.play(instrument, beat + start, octaves_up(pitch, octaves), end - start, level)

    def _bars(self, levels: Sequence[float]) -> Iterator[tuple[int, tuple[str, ...], float]]:
        """The first beat, the chord and the level of each bar that is not silent."""
        for bar, (chord, level) in enumerate(zip(self.chords, levels, strict=True)):
            if level:
                yield 4 * bar, CHORDS[chord], level

    def harmony(self, instrument: Instrument, levels: Sequence[float], octaves: int = 0) -> None:
        for beat, chord, level in self._bars(levels):
            for pitch, pan in zip(chord[1:], (-0.2, 0.6, -0.7, 0.35), strict=True):
                self.play(instrument, beat, octaves_up(pitch, octaves), 4, level, pan)

    def bass(self, beats: Sequence[float], levels: Sequence[float]) -> None:
        """The chord's root, on these beats of each bar."""
        for first, chord, level in self._bars(levels):
            for start, end in zip(beats, (*beats[1:], 4), strict=True):
                self.play(instruments.bass, first + start, chord[0], end - start, level)

    def arpeggio(self, figure: str, levels: Sequence[float]) -> None:
        """A bar's even steps: 1 to 4 are the chord's voices, 5 to 8 an octave up, and . a rest."""
        for first, chord, level in self._bars(levels):
            voices = [*chord[1:], *(octaves_up(pitch, 1) for pitch in chord[1:])]
            for step, sign in enumerate(figure):
                if sign != ".":
                    beat = 4 * step / len(figure)
                    stress = 1 if beat % 1 == 0 else 0.72
                    voice = int(sign) - 1
                    pan = 0.55 * (-1) ** voice
                    self.play(
                        instruments.pluck, first + beat, voices[voice], 1, level * stress, pan
                    )

    def drum(
        self,
        drum: Instrument,
        figure: str,
        levels: Sequence[float],
        pitch: str = "D3",
        pan: float = 0,
    ) -> None:
        """A bar's even steps: X, x and o are strokes from hard to soft, and . a rest."""
        for first, _, level in self._bars(levels):
            for step, sign in enumerate(figure):
                if sign != ".":
                    beat = first + 4 * step / len(figure)
                    self.play(drum, beat, pitch, 1, level * STROKES[sign], pan)
