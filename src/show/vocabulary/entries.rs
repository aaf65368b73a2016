//! The keys that an entry of a stack has besides its module's parameters.

use super::forms::{SECONDS, SHARE, key};
use super::lettering::{PARAGRAPH, TYPE};
use crate::module::{Blend, Kind, Module};
use crate::show::form::{Form, Key, Section};

const ANY_ENTRY: &[Key] = &[
    key(
        "use",
        Form::Text,
        "",
        "A module's name, or the path of a `.wgsl` file (for a transition or a post module, also \
         `.glsl`).",
    ),
    key("name", Form::Text, "", "A label for the inspector."),
    key(
        "enabled",
        Form::Flag,
        "true",
        "With false, the entry is left out.",
    ),
];

pub const ENTRY: Section = Section {
    name: "an entry",
    groups: &[ANY_ENTRY],
};

const BLENDING: &[Key] = &[
    key(
        "blend",
        Form::Word(&Blend::NAMES),
        "\"replace\"",
        "How the colour that it returns combines with the colour that it was given.",
    ),
    key("opacity", SHARE, "1", "How much of that result shows."),
];

pub const BLENDED_ENTRY: Section = Section {
    name: "a `surface` or `effect` entry",
    groups: &[ANY_ENTRY, BLENDING],
};

pub const TEXT_ENTRY: Section = Section {
    name: "an entry that sets a text",
    groups: &[ANY_ENTRY, BLENDING, TYPE, PARAGRAPH],
};

pub const TRANSITION_ENTRY: Section = Section {
    name: "a transition",
    groups: &[
        ANY_ENTRY,
        &[
            key("duration", SECONDS, "1", "Seconds."),
            key("ease", Form::Ease, "\"linear\"", "Shapes the progress."),
        ],
    ],
};

/// The keys that an entry of this module has besides the module's parameters.
pub fn entry_section(module: &Module) -> &'static Section {
    if module.kind == Kind::Transition {
        &TRANSITION_ENTRY
    } else if module.sets_text() {
        &TEXT_ENTRY
    } else if module.blends() {
        &BLENDED_ENTRY
    } else {
        &ENTRY
    }
}
