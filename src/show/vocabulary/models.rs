//! The keys with which an object plays its model's clips, and uses its nodes and lights.

use super::forms::{ANY, TRANSFORM, key};
use crate::limits;
use crate::show::form::{Form, Section};

pub const CLIP: Section = Section {
    name: "a clip",
    groups: &[&[
        key(
            "clip",
            Form::Text,
            "",
            "Its name or its number; `\"*\"` is every clip.",
        ),
        key(
            "start",
            Form::Fixed(1, -limits::SECONDS, limits::SECONDS),
            "0",
            "When it begins, on the scene's clock. Until then it holds its first pose.",
        ),
        key(
            "speed",
            Form::Fixed(1, -1000.0, 1000.0),
            "1",
            "Below 0, it plays backwards from its end.",
        ),
        key(
            "loop",
            Form::Flag,
            "true",
            "Without it, the last pose stays.",
        ),
        key(
            "weight",
            Form::Number(0.0, ANY, 1.0),
            "1",
            "Its share where clips move the same thing. Weights that add up to less than 1 leave the rest to the file's own pose.",
        ),
    ]],
};

pub const NODE: Section = Section {
    name: "a node",
    groups: &[
        TRANSFORM,
        &[key(
            "visible",
            Form::Switch,
            "true",
            "Hides it and its children; by default as its model says.",
        )],
    ],
};

pub const MODEL_LIGHTS: Section = Section {
    name: "a model's `lights`",
    groups: &[&[
        key(
            "intensity",
            Form::Number(0.0, ANY, 2.0),
            "1",
            "Multiplies each light's own.",
        ),
        key("shadows", Form::Flag, "true", "Whether they cast shadows."),
        key(
            "size",
            Form::Number(0.0, ANY, 2.0),
            "0",
            "As a light's `size`, for each of them.",
        ),
    ]],
};
