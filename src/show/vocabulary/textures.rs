//! The keys of textures that are files.

use super::forms::{ANY_TIME, key};
use super::lettering::FONT;
use crate::limits;
use crate::show::form::{Form, Section};

pub const IMAGE: Section = Section {
    name: "an image texture",
    groups: &[&[
        key(
            "image",
            Form::Text,
            "",
            "An image, or an SVG whose texts are set in `font`.",
        ),
        FONT,
    ]],
};

pub const VIDEO: Section = Section {
    name: "a video texture",
    groups: &[&[
        key(
            "video",
            Form::Text,
            "",
            "A video, or numbered images such as `\"frames/%04d.png\"`.",
        ),
        key(
            "start",
            ANY_TIME,
            "0",
            "Where on the clock it begins; until then its first frame stays. Below 0, it begins \
             part of the way in.",
        ),
        key(
            "speed",
            Form::Fixed(1, 0.0, 100.0),
            "1",
            "2 is twice as fast.",
        ),
        key(
            "loop",
            Form::Flag,
            "true",
            "With false, its last frame stays.",
        ),
        key(
            "fps",
            Form::Fixed(1, 0.001, 1000.0),
            "25",
            "Of numbered images.",
        ),
    ]],
};

pub const SCENE_TEXTURE: Section = Section {
    name: "a scene texture",
    groups: &[&[
        key("scene", Form::Text, "", "A scene's file."),
        key(
            "camera",
            Form::Text,
            "",
            "One of its `[cameras]`; by default its `[camera]`.",
        ),
        key(
            "size",
            Form::Whole(2, 1, limits::MOVING_SIDE as usize),
            "",
            "In pixels. Without it, the scene has the picture's size and frame, and turns as a \
             visitor orbits.",
        ),
    ]],
};
