//! What shows and scenes both have.

use super::forms::{PLACE, key};
use super::signals::{SIGNAL, SOUND, TEMPO};
use crate::show::form::{Form, Key, Section};
use crate::show::framing::Fit;

/// The newest version of the file format that this release reads.
pub const FORMAT: usize = 1;

pub const FRAMING: Section = Section {
    name: "`framing`",
    groups: &[&[
        key(
            "aspect",
            Form::Fixed(1, 0.01, 100.0),
            "1.7778",
            "The frame's width over its height.",
        ),
        key(
            "fit",
            Form::Word(&Fit::NAMES),
            "\"expand\"",
            "On a picture of another shape: more of the world, black bars, or a crop.",
        ),
        key(
            "focus",
            PLACE,
            "[0.5, 0.5]",
            "The place in the frame that `cover` crops round.",
        ),
    ]],
};

pub(super) const HEAD: &[Key] = &[
    key(
        "format",
        Form::Whole(1, 1, 1 << 30),
        "1",
        "The version of the file format. A newer one is refused.",
    ),
    key(
        "colors",
        Form::Named(&Form::Color),
        "",
        "Names that stand wherever a colour does.",
    ),
    key(
        "framing",
        Form::Table(&FRAMING),
        "",
        "The frame that it is composed for; with none, the picture's height is kept. A scene's \
         counts only when it is played alone.",
    ),
    key(
        "signals",
        Form::Named(&Form::PlainOr(&SIGNAL)),
        "",
        "Named values that others can follow. A show's replace its scenes'.",
    ),
    key(
        "tempo",
        Form::PlainOr(&TEMPO),
        "",
        "Beats a minute. Then any time may be `\"8 beats\"` or `\"2 bars\"`. A show's replaces its \
         scenes'.",
    ),
    key(
        "sound",
        Form::Tables(&SOUND),
        "",
        "Sounds, on the clock of the lap or of the scene.",
    ),
];
