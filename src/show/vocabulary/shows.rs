//! The keys of a show, its cues and its links.

use super::common::HEAD;
use super::forms::{PLACE, SECONDS, key};
use crate::limits;
use crate::module::Kind;
use crate::show::form::{Form, Section};

const ADVANCE: Form = Form::Word(&["auto", "click"]);

pub const SHOW: Section = Section {
    name: "a show",
    groups: &[
        HEAD,
        &[
            key(
                "include",
                Form::Texts,
                "",
                "Show files that are merged in first, each once. Tables merge key by key, and other \
                 keys are replaced, as are `cue`, `link`, `overlay` and `sound`.",
            ),
            key("title", Form::Text, "", "Shown in the window's title."),
            key(
                "loop",
                Form::Flag,
                "true",
                "With false, the last cue stays for ever, unless it has a `next`.",
            ),
            key(
                "advance",
                ADVANCE,
                "\"auto\"",
                "With `click`, each scene stays until asked. Exports always use the holds.",
            ),
            key("input", Form::Table(&INPUT), "", "What an audience may do."),
            key(
                "cue",
                Form::Tables(&CUE),
                "",
                "The scenes and their shots, in order.",
            ),
            key(
                "link",
                Form::Tables(&LINK),
                "",
                "Links that hold in every cue.",
            ),
            key(
                "overlay",
                Form::Stack(Kind::Post),
                "",
                "Post modules over the finished picture, on the clock of the lap.",
            ),
        ],
    ],
};

pub const INPUT: Section = Section {
    name: "`[input]`",
    groups: &[&[
        key("click", Form::Flag, "true", "A click or tap advances."),
        key("orbit", Form::Flag, "true", "A drag orbits the camera."),
        key(
            "keys",
            Form::Flag,
            "true",
            "The player's own keys work. Those of links always do.",
        ),
        key(
            "idle",
            SECONDS,
            "5",
            "Seconds until the scripted camera and pointer ease back in.",
        ),
        key(
            "sound",
            Form::Text,
            "",
            "A sound file, which is played at each click or tap that advances.",
        ),
    ]],
};

pub const CUE: Section = Section {
    name: "a cue",
    groups: &[&[
        key(
            "name",
            Form::Text,
            "",
            "What `next`, `to` and `--route` refer to; by default the name of its scene's file.",
        ),
        key("scene", Form::Text, "", "A scene file or a model."),
        key(
            "camera",
            Form::Text,
            "",
            "One of the scene's `cameras`; by default its `[camera]`.",
        ),
        key(
            "continue",
            Form::Flag,
            "false",
            "Keeps the clock and the simulations of the cue before, which has the same scene.",
        ),
        key(
            "start",
            SECONDS,
            "0",
            "The scene's clock as it comes into view.",
        ),
        key(
            "lead_in",
            SECONDS,
            "0",
            "The least seconds that the scene has run when the hold begins, however short the way in.",
        ),
        key("hold", SECONDS, "5", "Seconds with this cue alone."),
        key(
            "transition",
            Form::Entry(Kind::Transition),
            "",
            "Leads out of this cue into the next. With none, it is a cut.",
        ),
        key(
            "next",
            Form::Text,
            "",
            "The cue that follows; by default the one below.",
        ),
        key("advance", ADVANCE, "", "Overrides the show's `advance`."),
        key("click", Form::Flag, "", "Overrides `input.click`."),
        key(
            "set",
            Form::Named(&Form::Plain),
            "",
            "Values of signals, for this cue.",
        ),
        key("focus", PLACE, "", "Overrides `framing.focus`."),
        key(
            "link",
            Form::Tables(&LINK),
            "",
            "Links that hold in this cue.",
        ),
        key(
            "overlay",
            Form::Stack(Kind::Post),
            "",
            "Post modules over this cue's picture, on a clock that is 0 as its hold begins.",
        ),
    ]],
};

pub const LINK: Section = Section {
    name: "a link",
    groups: &[&[
        key(
            "object",
            Form::Text,
            "",
            "It is followed at a click on this object or its children.",
        ),
        key(
            "key",
            Form::Text,
            "",
            "Or at this key: one character, or a name such as `space`, `left` or `f2`.",
        ),
        key(
            "idle",
            Form::Fixed(1, 0.001, limits::SECONDS),
            "",
            "Or after this many seconds without a touch.",
        ),
        key("to", Form::Text, "", "The cue that it leads to."),
        key(
            "set",
            Form::Named(&Form::Plain),
            "",
            "Values that it gives to signals, as a controller would. Then it needs no `to`.",
        ),
        key(
            "transition",
            Form::Entry(Kind::Transition),
            "",
            "With none, it cross-fades.",
        ),
        key(
            "sound",
            Form::Text,
            "",
            "A sound file, which is played once.",
        ),
    ]],
};

/// What a link's `key` may be, besides one character.
pub const KEY_NAMES: [&str; 26] = [
    "space",
    "enter",
    "escape",
    "tab",
    "backspace",
    "delete",
    "left",
    "right",
    "up",
    "down",
    "pageup",
    "pagedown",
    "home",
    "end",
    "f1",
    "f2",
    "f3",
    "f4",
    "f5",
    "f6",
    "f7",
    "f8",
    "f9",
    "f10",
    "f11",
    "f12",
];
