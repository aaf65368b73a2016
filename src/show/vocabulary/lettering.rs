//! The keys of texts, and of what else is drawn from outlines.

use super::forms::{LENGTH, TRANSFORM, key};
use crate::show::form::{Form, Key, Section};

const WORDS: Key = key("text", Form::Text, "", "One line or several.");

pub(super) const FONT: Key = key(
    "font",
    Form::Texts,
    "",
    "A `.ttf`, `.otf`, `.woff` or `.woff2`, or a list in which each falls back to the next. \
     Ubuntu Light by default.",
);

/// What every text has.
pub(super) const TYPE: &[Key] = &[
    FONT,
    key(
        "weight",
        Form::Fixed(1, 1.0, 1000.0),
        "400",
        "700 is bold. It sets a variable font, picks among a family's files, or thickens the \
         letters.",
    ),
    key(
        "language",
        Form::Text,
        "",
        "Such as `\"tr\"` or `\"zh-Hant\"`, for a font whose letters depend on it.",
    ),
    key(
        "align",
        Form::Word(&["left", "center", "right"]),
        "\"center\"",
        "Which end of each line lies at the position.",
    ),
    key(
        "tracking",
        Form::Fixed(1, -1.0, 10.0),
        "0",
        "Extra room between letters, in ems.",
    ),
    key(
        "leading",
        Form::Fixed(1, 0.0, 10.0),
        "1.2",
        "From one baseline to the next, in ems.",
    ),
];

pub const TEXT: Section = Section {
    name: "a text texture",
    groups: &[
        &[WORDS],
        TYPE,
        &[
            key(
                "size",
                Form::Fixed(1, 0.001, 2.0),
                "0.1",
                "The em, as a share of the texture's height.",
            ),
            key(
                "width",
                Form::Fixed(1, 0.001, 10.0),
                "",
                "The share of the texture's width at which lines wrap.",
            ),
            key(
                "shrink",
                Form::Flag,
                "false",
                "Makes it smaller until all of it shows, with no word split.",
            ),
            key(
                "position",
                Form::Fixed(2, -1.0, 2.0),
                "0.5",
                "In the texture's uv. Flush left it starts at 0.05, and flush right at 0.95.",
            ),
            key(
                "aspect",
                Form::Fixed(1, 0.125, 8.0),
                "1.7778",
                "The texture's width over its height.",
            ),
        ],
    ],
};

const SHRINK: Key = key(
    "shrink",
    Form::Flag,
    "false",
    "Makes it smaller until its lines fit `width`, and wraps none.",
);

pub(super) const PARAGRAPH: &[Key] = &[
    key(
        "size",
        Form::Fixed(1, 0.001, 2.0),
        "0.05",
        "The em, as a share of the picture's shorter side. A text that would not fit is smaller.",
    ),
    key(
        "width",
        Form::Fixed(1, 0.001, 1.0),
        "",
        "The share of the picture's width at which lines wrap; by default 0.82, or 30 ems if \
         that is less.",
    ),
    SHRINK,
];

const IN_THE_SCENE: &[Key] = &[
    key(
        "size",
        LENGTH,
        "1",
        "The em, in scene units. The text lies in XY.",
    ),
    key(
        "width",
        Form::Fixed(1, 1e-6, 1e30),
        "",
        "At which lines wrap, in scene units.",
    ),
];

const RELIEF: &[Key] = &[
    key("depth", LENGTH, "0.1", "Along Z, in scene units."),
    key(
        "bevel",
        LENGTH,
        "",
        "The radius of its rounded edges, which lie outside the outline; 0.008 of `size` by \
         default.",
    ),
];

pub const SOLID_TEXT: Section = Section {
    name: "a solid text",
    groups: &[&[WORDS], TYPE, IN_THE_SCENE, &[SHRINK], RELIEF],
};

pub const SOLID_SVG: Section = Section {
    name: "a solid SVG",
    groups: &[
        &[
            key("file", Form::Text, "", "An `.svg`."),
            key(
                "size",
                LENGTH,
                "1",
                "The height of its page, in scene units. It is centred in XY.",
            ),
            FONT,
        ],
        RELIEF,
    ],
};

pub const PLACED_TEXT: Section = Section {
    name: "a text for particles",
    groups: &[&[WORDS], TYPE, IN_THE_SCENE, TRANSFORM],
};

pub const PLACED_IMAGE: Section = Section {
    name: "an image for particles",
    groups: &[
        &[
            key(
                "image",
                Form::Text,
                "",
                "An image or an SVG. They lie where it is more opaque than not.",
            ),
            key(
                "size",
                LENGTH,
                "1",
                "Its height, in scene units. It is centred in XY.",
            ),
            FONT,
        ],
        TRANSFORM,
    ],
};
