//! What shows and scenes both have, and what the other tables are made with.

use crate::limits;
use crate::show::form::{Form, Key, Section};
use crate::show::framing::Fit;

/// The newest version of the file format that this release reads.
pub const FORMAT: usize = 1;

pub(super) const fn key(
    name: &'static str,
    form: Form,
    default: &'static str,
    doc: &'static str,
) -> Key {
    Key {
        name,
        form,
        default,
        doc,
    }
}

pub(super) const ANY: f64 = 1e30;
pub(super) const SECONDS: Form = Form::Fixed(1, 0.0, limits::SECONDS);
pub(super) const LENGTH: Form = Form::Fixed(1, 0.0, ANY);
pub(super) const SHARE: Form = Form::Number(0.0, 1.0, 1.0);
pub(super) const PLACE: Form = Form::Fixed(2, 0.0, 1.0);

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
];
