"""Eight bars at 96 beats a minute, which build to a hit on the first beat of the seventh."""

import numpy as np

from ..score.drums import cymbal, great_drum, kick, shaker, snare, swell, tick
from ..score.instruments import bass, bell, great_bell, pad, pluck, strings
from ..score.mastering import mastered, vorbis
from ..score.mixing import mix
from ..score.notes import BEAT, Note
from ..score.part import Part
from ..score.samples import RATE, shaped

BARS = 8
HIT = 24
"""The beat on which the logo lands."""


def _notes() -> list[Note]:
    part = Part(0, "F Am G F Dm G C C")
    part.harmony(pad, [0.7, 0.7, 0.8, 1, 1, 0.9, 1.3, 0.5])
    part.harmony(strings, [0, 0, 0.25, 0.6, 0.7, 0.9, 1.1, 0])
    part.arpeggio("1.3.6.4.", [0.45, 0.55, 0, 0, 0, 0, 0, 0])
    part.arpeggio("1.36.47.2.36.48.", [0, 0, 0.6, 0.75, 0.8, 0, 0, 0])
    part.bass([0], [0.4, 0.55, 0.7, 0, 0, 0, 0, 0])
    part.bass([0, 1.5, 3], [0, 0, 0, 0.9, 0.9, 0, 0, 0])
    part.drum(kick, "X...", [0, 0.5, 0.6, 0, 0, 0.8, 0, 0])
    part.drum(kick, "X.X.X.X.", [0, 0, 0, 0.7, 0.75, 0, 0, 0])
    part.drum(shaker, "xoXoxoXoxoXoxoXx", [0, 0, 0.5, 1, 1, 0, 0, 0], pan=0.4)
    # A bell marks each cut, and the dial clicks as it turns.
    part.tune(bell, 0, "A5:4 C6:4 D6:4 E6:1.5 C6:1.5 A5:1 F5:1.5 A5:1.5 C6:1 D6:4", 0.6)
    part.drum(tick, "..o.xxXxXxXxx.o.", [0, 0.8, 0, 0, 0, 0, 0, 0], "A5", 0.2)
    part.play(swell, 9, beats=3, level=0.5)
    part.play(cymbal, 12, level=0.5)

    # The build: a run and a roll, which stop half a beat short.
    for step, pitch in enumerate(f"{name}{octave}" for octave in (3, 4, 5) for name in "CDGAB"):
        if step:
            beat = HIT - 4.25 + step / 4
            part.play(pluck, beat, pitch, 0.5, 0.5 + step / 25, 0.5 * (-1) ** step)
            part.play(snare, beat, level=0.08 + (step / 18) ** 2)
    part.play(bass, HIT - 4, "G2", 3.4, 0.8)
    part.play(swell, HIT - 4, beats=3.8, level=1.3)

    part.play(kick, HIT, level=1.2)
    part.play(great_drum, HIT, "C2", level=1.2)
    part.play(cymbal, HIT, level=1.3)
    part.play(bass, HIT, "C2", 6, 1.3)
    part.play(great_bell, HIT, "C5", level=1.2)
    part.tune(bell, HIT, "E6:1 G5:.5 C6:.5 D6:2 G6:2", 0.55)
    return part.notes


def build() -> bytes:
    sound = mix(_notes())[: round(4 * BARS * BEAT * RATE)]
    fade = shaped(np.ones(len(sound)), 0.005, 1.5)
    return vorbis(mastered(sound * fade[:, None]))
