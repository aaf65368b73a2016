//! The keys of signals, of sounds and of the tempo.

use super::forms::{ANY, ANY_TIME, key};
use crate::limits;
use crate::show::form::{Form, Section};

const SMOOTHING: Form = Form::Fixed(1, 0.0, limits::SMOOTHING_SECONDS);
const MIDI_NUMBER: Form = Form::Whole(1, 0, 127);

pub const SIGNAL: Section = Section {
    name: "a signal",
    groups: &[&[
        key(
            "value",
            Form::Plain,
            "0",
            "What it is until something sets it; by default its `min`.",
        ),
        key(
            "keys",
            Form::Keys,
            "",
            "Or keys, on the clock of the file that declares it.",
        ),
        key("loop", Form::Flag, "false", "Its keys repeat."),
        key("smooth", Form::Flag, "false", "Its keys lie on a curve."),
        key(
            "band",
            Form::Fixed(2, 0.0, ANY),
            "",
            "Or a sound's level between two frequencies in hertz, from 0 to 1.",
        ),
        key(
            "sound",
            Form::Text,
            "",
            "The sound that `band` measures; by default the first. `input` is that of `--listen`.",
        ),
        key(
            "hover",
            Form::Text,
            "",
            "Or 1 while the pointer is over this object or its children.",
        ),
        key(
            "min",
            Form::Fixed(1, -ANY, ANY),
            "",
            "It is never less. A MIDI control starts here, or else at 0.",
        ),
        key(
            "max",
            Form::Fixed(1, -ANY, ANY),
            "",
            "It is never more. A MIDI control ends here, or else 1 above its start.",
        ),
        key(
            "attack",
            SMOOTHING,
            "0",
            "Seconds in which it goes nine tenths of the way up to a new value.",
        ),
        key("release", SMOOTHING, "0", "The same, on the way down."),
        key("osc", Form::Text, "", "The OSC address that sets it."),
        key(
            "midi",
            Form::Table(&MIDI),
            "",
            "The MIDI control that sets it.",
        ),
    ]],
};

pub const MIDI: Section = Section {
    name: "`midi`",
    groups: &[&[
        key("cc", MIDI_NUMBER, "", "A knob or a fader."),
        key(
            "note",
            MIDI_NUMBER,
            "",
            "Or a note, which gives its velocity while it is down.",
        ),
        key("channel", Form::Whole(1, 1, 16), "", "By default, any."),
    ]],
};

pub const FOLLOWING: Section = Section {
    name: "a value that follows a signal",
    groups: &[&[
        key("signal", Form::Text, "", "Its name."),
        key(
            "range",
            Form::Plain,
            "",
            "The two values that its 0 and its 1 give. They are held beyond those.",
        ),
        key(
            "keys",
            Form::Keys,
            "",
            "Or keys, read at the signal's value in place of the time.",
        ),
        key("loop", Form::Flag, "false", "Those keys repeat."),
        key("smooth", Form::Flag, "false", "They lie on a curve."),
        key(
            "add",
            Form::Plain,
            "",
            "Any value, which is added. A table with no `signal` takes it too.",
        ),
    ]],
};

pub const SOUND: Section = Section {
    name: "a sound",
    groups: &[&[
        key(
            "name",
            Form::Text,
            "",
            "What a `band` and `{ sound = … }` refer to; by default the name of its file.",
        ),
        key(
            "file",
            Form::Text,
            "",
            "WAV, FLAC, Ogg Vorbis, MP3, AAC in M4A, or AIFF.",
        ),
        key(
            "start",
            ANY_TIME,
            "0",
            "Where on the clock it begins. Below 0, it begins part of the way in.",
        ),
        key(
            "gain",
            Form::Number(0.0, 100.0, 2.0),
            "1",
            "Multiplies what is heard. A `band` is measured before it.",
        ),
        key("loop", Form::Flag, "false", "It repeats for ever."),
        key(
            "free",
            Form::Flag,
            "false",
            "It plays on through jumps and waits.",
        ),
    ]],
};

pub const TEMPO: Section = Section {
    name: "`tempo`",
    groups: &[&[
        key("bpm", Form::Fixed(1, 1.0, 1000.0), "", "Beats a minute."),
        key("beats", Form::Whole(1, 1, 64), "4", "Beats in a bar."),
        key(
            "start",
            ANY_TIME,
            "0",
            "The second of the lap from which `beat` and `bar` count.",
        ),
    ]],
};
