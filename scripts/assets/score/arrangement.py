"""The score, scene by scene.

The theme is heard whole in the pond, and is then lost. Each glyph that is relit brings back one of
its notes, on a great bell, until the flight has them all.
"""

from .drums import (
    cymbal,
    drip,
    great_drum,
    hand_drum,
    kick,
    shaker,
    snare,
    swell,
    thunder,
    tick,
    wind,
)
from .instruments import bell, flute, great_bell, pad, pluck, strings
from .notes import THEME, Note
from .part import Part

ALL_GLYPHS = " ".join(THEME)


def _pond() -> Part:
    part = Part(0, "Dm G Dm F C Am")
    part.harmony(pad, [0.6, 0.7, 0.6, 0.7, 0.8, 0.8])
    part.theme(bell, 0, ALL_GLYPHS)
    part.arpeggio("..2.3.6.", [0, 0.45, 0, 0, 0, 0])
    # The glyphs go dark, and the pearl falls.
    part.tune(bell, 8, "A5:1 G5:1 F5:1 E5:1 C5:1", 0.8)
    part.tune(pluck, 14, "A5:.25 F5:.25 E5:.25 C5:.25 A4:.25 F4:.25 E4:.25 C4:.25", 0.7)
    part.play(drip, 16, "G4", level=1.6)
    part.play(great_drum, 16, "C2", level=0.5)
    part.bass([0], [0, 0, 0, 0.4, 0.7, 0.7])
    part.arpeggio("1.2.3.4.", [0, 0, 0, 0, 0.5, 0.6])
    part.play(swell, 20, beats=4, level=0.8)
    return part


def _deep() -> Part:
    part = Part(6, "Dm Em Am F C")
    part.harmony(pad, [1, 1, 1, 1.1, 1.1])
    part.harmony(strings, [0, 0, 0.3, 0.7, 0.8])
    part.bass([0], [0.9, 0.7, 0.7, 1, 0.9])
    part.play(great_drum, 0, "D2", level=0.5)
    part.play(wind, 0, "D3", 12)
    for beat, pitch, pan in ((1.5, "A5", -0.6), (2, "D6", 0.5), (5.25, "G5", 0.7), (6, "B5", -0.3)):
        part.play(drip, beat, pitch, level=0.3, pan=pan)
    # The manta calls.
    part.tune(flute, 4, "B3:2 D4:2 E4:3 G4:1 A4:4 G4:4", 0.7)
    part.play(swell, 8, beats=4)
    part.play(great_bell, 12, THEME["water"])
    part.arpeggio("12345678", [0, 0, 0, 0.6, 0.8])
    part.drum(hand_drum, "........o.o.xoxX", [0, 0, 0, 0, 1])
    return part


def _grid() -> Part:
    part = Part(11, "Dm Dm F C G")
    full = [1] * 5
    part.drum(kick, "X.X.", full)
    part.drum(snare, ".X.X", full)
    part.drum(shaker, "xoXoxoXoxoXoxoXx", [0, 1, 1, 1, 1], pan=0.4)
    part.bass([0, 1.5, 2, 3.5], full)
    part.harmony(pad, [0.6] * 5)
    part.arpeggio("1.25.36.1.27.635", [0.8] * 5)
    # The pearl rings at each bounce, on the one note that it has.
    part.drum(bell, "X.x.", [0.7] * 5, THEME["water"])
    part.play(cymbal, 0)
    return part


def _desert() -> Part:
    part = Part(16, "Dm C Dm Am G G")
    walking = [1, 1, 1, 1, 1, 0.6]
    part.drum(hand_drum, "XxXx", walking, "D3", -0.2)
    part.drum(hand_drum, "..oo..x...o..ox.", walking, "A3", 0.5)
    part.drum(kick, "X...", [0.6, 0, 0.6, 0, 1, 0])
    part.bass([0, 2.5], [0.7, 0.7, 0.7, 0.8, 1, 0.8])
    part.harmony(pad, [0.4, 0.4, 0.6, 0.8, 1, 0.9])
    part.harmony(strings, [0, 0, 0, 0.5, 1, 0.6])
    part.play(wind, 0, "A4", 16, 0.8, -0.4)
    line = "D4:.5 A4:1 G4:.25 A4:.25 F4:.5 E4:.5 D4:1 E4:.75 G4:.75 E4:.5 C4:1 D4:.5 E4:.5"
    part.tune(pluck, 0, line, 1.3)
    line = "D4:.5 A4:1 B4:.25 C5:.25 B4:.5 A4:.5 F4:1 E4:.5 G4:.5 A4:.5 C5:.5 E5:1 C5:1"
    part.tune(pluck, 8, line, 1.3)
    part.play(swell, 12, beats=4)
    part.play(great_bell, 16, THEME["dawn"], level=1.2)
    part.theme(flute, 16, "dawn water")
    part.arpeggio("12346432", [0, 0, 0, 0, 0.8, 0.6])
    # The door grinds open.
    part.play(thunder, 20, beats=4, level=0.35)
    return part


def _vault() -> Part:
    part = Part(22, "Am Dm G Dm Em Am")
    part.harmony(pad, [0.55, 0.5, 0.55, 0.6, 0.7, 0.9])
    part.drum(hand_drum, "oooo", [0.8, 0, 0, 0, 0, 0], "A2")
    part.play(drip, 4, "D6", level=0.8)
    growing = [0, 0.6, 0.8, 1, 1, 1]
    part.drum(tick, "X.x.X.x.", growing, "A5", -0.5)
    part.drum(tick, ".x.x.x.x", growing, "D6", 0.5)
    part.arpeggio("57685768", [0, 0.5, 0.6, 0.65, 0, 0])
    part.arpeggio("1526372815263728", [0, 0, 0, 0, 0.7, 0.85])
    part.bass([0, 2], [0, 0, 0.6, 0.8, 0.9, 1])
    for beat in (4, 8, 12):
        part.theme(bell, beat, "dawn water", 0.8)
    part.tune(bell, 16, "E5:1 B5:3 E5:1 A5:3", 0.8)
    part.drum(kick, "X.x.", [0, 0, 0, 0, 0.6, 0.8])
    part.play(swell, 20, beats=4, level=1.2)
    return part


def _belt() -> Part:
    part = Part(28, "Dm F C G")
    full = [1] * 4
    part.drum(kick, "X...X..o", full)
    part.drum(snare, "..X...X.", full)
    part.drum(hand_drum, "...x..o....x.oxo", full, "A3", -0.5)
    part.drum(shaker, "XoxoXoxoXoxoXoxo", full, pan=0.4)
    part.bass([0, 0.75, 1.5, 2, 2.75, 3.5], full)
    part.harmony(strings, [0.7] * 4)
    part.arpeggio("1235123612371236", [0.75] * 4)
    # Each phrase leaps, as she does.
    part.tune(flute, 0, "D5:1 A5:3 F5:1 C6:2 A5:1 E5:1 G5:2 E5:1 D5:1 A5:3", 0.85)
    part.play(cymbal, 0)
    return part


def _particles() -> Part:
    part = Part(32, "F G Am C G Dm")
    part.harmony(pad, [0.9, 0.9, 0.9, 0.9, 1, 1])
    part.harmony(strings, [0, 0.25, 0.4, 0.55, 0.9, 1.1], octaves=1)
    part.arpeggio("5678765687657876", [0.45, 0.55, 0.65, 0.5, 0.9, 0])
    part.bass([0], [0.6, 0.7, 0.8, 0.9, 1, 1.3])
    part.drum(kick, "X.x.", [0, 0.5, 0.7, 0, 0.9, 0])
    part.theme(bell, 4, "dawn water", 0.7)
    part.play(great_bell, 12, THEME["seed"])
    part.theme(bell, 16, "dawn water seed")
    part.drum(snare, "o.o.o.o.ooooxxx.", [0, 0, 0, 0, 0.8, 0])
    part.play(swell, 14, beats=6, level=1.6)
    # The burst.
    part.play(kick, 20)
    part.play(great_drum, 20, "D2", level=1.2)
    part.play(thunder, 20, beats=4)
    part.play(cymbal, 20, level=1.4)
    part.tune(bell, 20, "D6:.5 A5:.5 F5:.5 E5:.5 D5:.5 A4:.5 F4:.5 E4:.5", 0.8)
    return part


def _storm() -> Part:
    part = Part(38, "Dm Em F Bdim")
    full = [1] * 4
    part.drum(kick, "X.X.", full)
    part.drum(great_drum, "X..x..x.X..x..xo", [0.8] * 4, "D2", -0.2)
    part.drum(great_drum, "..o..o....o..x.o", full, "A2", 0.4)
    part.drum(snare, ".x.X", [0.8] * 4)
    part.harmony(strings, [1, 1.1, 1.2, 1.3])
    part.tune(strings, 0, "A5:2 F5:2 B5:2 G5:2 C6:2 A5:2 D6:2 F6:1.5", 1.7)
    part.arpeggio("1121113111211141", full)
    part.play(wind, 0, "E4", 16, 2)
    for bar in range(4):
        part.play(thunder, 4 * bar, beats=3.5, pan=0.4 * (-1) ** bar)
        part.play(thunder, 4 * bar + 2, beats=2, level=0.5, pan=-0.5 * (-1) ** bar)
    part.play(swell, 12, beats=4, level=2)
    return part


def _frost() -> Part:
    part = Part(42, "")
    part.play(drip, 4, "A5", level=0.5, pan=0.3)
    part.play(drip, 8, "G5", level=0.5, pan=0.3)
    part.play(bell, 10, "D6", level=0.35)
    part.play(drip, 13, "D5", level=0.6)
    part.play(wind, 12, "D5", 22, 0.7, 0.3)
    return part


def _winter() -> Part:
    part = Part(46, "Dm Am F C G")
    part.harmony(pad, [0.5, 0.6, 0.7, 0.85, 1])
    part.harmony(strings, [0, 0, 0, 0.3, 0.7])
    part.drum(hand_drum, "x.o.", [0.7, 0.7, 0.7, 0, 0], "A2")
    part.arpeggio("1.3.", [0.6, 0.6, 0.6, 0, 0])
    part.bass([0], [0, 0.4, 0.5, 0.7, 0.8])
    # The theme at half its pace, which reaches its fourth note as she touches the stone.
    part.tune(flute, 0, "D4:2 A4:3 G4:1 E4:2 F4:1 A4:3 G4:2 C5:2 D5:4", 0.75)
    part.play(great_bell, 14, THEME["tree"])
    part.arpeggio("1234567856785678", [0, 0, 0, 0, 0.6])
    return part


def _grove() -> Part:
    part = Part(51, "F G Am C")
    part.harmony(pad, [0.8] * 4)
    part.harmony(strings, [0.4, 0.55, 0.75, 1])
    part.arpeggio("1235234634574568", [0.75, 0.8, 0.9, 1])
    part.bass([0, 1.5, 3], [0.7, 0.9, 1, 1])
    part.drum(hand_drum, "XxXxXxXx", [0.5, 0.9, 1, 0])
    part.drum(kick, "X.X.", [0, 0.7, 0.9, 1])
    part.drum(snare, ".x.X", [0, 0, 0.9, 0])
    part.drum(snare, "o.o.o.ooxoxoxxXX", [0, 0, 0, 0.8])
    part.drum(shaker, "xoXoxoXoxoXoxoXo", [0.6, 1, 1, 1], pan=0.4)
    for beat in (0, 8):
        part.theme(bell, beat, "dawn water seed tree", 0.9)
    part.tune(flute, 12, "C5:.5 D5:.5 E5:.5 G5:.5 A5:1 C6:1")
    part.play(cymbal, 12, level=0.8)
    part.play(swell, 12, beats=4, level=1.3)
    return part


def _flight() -> Part:
    part = Part(55, "Dm C G F Dm G F Am")
    full = [1] * 8
    melody = "D5:2 A5:2 G5:2 C6:2 B5:4 A5:1.5 C6:.5 D6:1 C6:1"
    melody += " D5:1 A5:1.5 G5:.5 C6:1 B5:2 D6:1 E6:1 F6:1.5 E6:.5 C6:1 A5:1 E6:4"
    part.tune(flute, 0, melody)
    part.tune(bell, 0, melody, 0.75)
    part.tune(strings, 0, melody.replace("5:", "4:").replace("6:", "5:"), 2.2)
    part.harmony(pad, full)
    part.harmony(strings, [0.8, 0.8, 1, 1, 1, 1, 1.1, 1.2])
    part.arpeggio("1235642312356875", [0.8] * 8)
    part.bass([0, 1.5, 2, 3.5], [1.1] * 8)
    part.drum(kick, "X..oX...", full)
    part.drum(snare, ".X.X", [1, 1, 1, 1, 1, 1, 1, 0])
    part.drum(snare, "x.oox.ooxoxoxxX.", [0, 0, 0, 0, 0, 0, 0, 0.9])
    part.drum(great_drum, "X.......x..x..x.", [0.6, 0, 0.7, 0, 0.6, 0, 0.7, 0.7], "D2")
    part.drum(shaker, "xoXoxoXoxoXoxoXo", full, pan=0.4)
    part.play(great_bell, 8, THEME["wind"], level=1.2)
    for beat in (0, 8, 16, 24):
        part.play(cymbal, beat, pan=0.3)
    part.play(swell, 24, beats=8, level=1.5)
    return part


def _title() -> Part:
    part = Part(63, "F Dm G F Am")
    part.harmony(pad, [0.9, 0.8, 1, 0.85, 0.6])
    part.harmony(strings, [0.4, 0, 0.7, 0.5, 0])
    part.bass([0], [0.8, 0.7, 0.9, 0.7, 0.4])
    part.play(cymbal, 0, level=0.7)
    part.play(great_drum, 0, "F2", level=0.6)
    part.arpeggio("1.2.3.4.", [0.6, 0, 0, 0, 0.45])
    for beat, pitch in enumerate(THEME.values(), start=4):
        part.play(great_bell, beat, pitch, level=0.6)
        part.play(bell, beat, pitch, level=0.6)
    part.arpeggio("12345678", [0, 0, 0.65, 0.55, 0])
    part.tune(flute, 10, "A5:1 G5:1 F5:1.5 G5:.5 A5:2 E5:4", 0.7)
    part.play(bell, 14, "C6", level=0.7)
    return part


def arrange() -> list[Note]:
    parts = [
        _pond(),
        _deep(),
        _grid(),
        _desert(),
        _vault(),
        _belt(),
        _particles(),
        _storm(),
        _frost(),
        _winter(),
        _grove(),
        _flight(),
        _title(),
    ]
    return [note for part in parts for note in part.notes]
