"""The film's music and its other sounds, synthesised from their notes.

`python3 -m scripts.assets.score` measures the finished score.
"""

import numpy as np

from ..arrays import TAU, Array
from . import instruments
from .arrangement import arrange
from .mastering import mastered, vorbis
from .mixing import mix
from .notes import THEME, Note, hertz
from .samples import RATE, seconds

GLYPH_SECONDS = 2


def build() -> bytes:
    return vorbis(mastered(mix(arrange())))


def chime() -> bytes:
    """For a click. D and A sit well on every chord of the score."""
    notes = [Note(instruments.bell, 0, "D6", level=0.9), Note(instruments.bell, 0.15, "A6")]
    sound = mix(notes)[: 3 * RATE]
    fading = np.linspace(1, 0, len(sound))[:, None]
    return vorbis(0.3 * sound / abs(sound).max() * fading)


def glyph(name: str) -> bytes:
    """A glyph's note on bowed glass. Each partial has whole cycles, so that it loops."""
    time = seconds(GLYPH_SECONDS)
    pitch = round(hertz(THEME[name]) * GLYPH_SECONDS) / GLYPH_SECONDS

    def side(beating: float) -> Array:
        partials = [(pitch, 0.2), (pitch + beating, 0.05), (2 * pitch, 0.05), (4 * pitch, 0.012)]
        return np.asarray(sum(level * np.sin(TAU * rate * time) for rate, level in partials))

    return vorbis(np.stack([side(1.5), side(-2.0)], axis=1))
