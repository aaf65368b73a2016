//! The keys of a scene, and of its cameras, lights and fields.

use super::common::HEAD;
use super::forms::{ANY, SHARE, key};
use super::objects::{OBJECT, PARTICLES};
use crate::limits;
use crate::module::Kind;
use crate::show::form::{Form, Section};

pub const SCENE: Section = Section {
    name: "a scene",
    groups: &[
        HEAD,
        &[
            key(
                "include",
                Form::Texts,
                "",
                "Scene files that are merged in first, each once. Lists are appended to, tables \
                 merge key by key, and other keys are replaced.",
            ),
            key(
                "background",
                Form::Background,
                "\"#000000\"",
                "A colour, a post module, or a list of post modules.",
            ),
            key(
                "memory",
                Form::Fixed(1, 0.0, limits::FEEDBACK_SECONDS),
                "2",
                "Seconds of feedback, such as `trails`, that a seek replays.",
            ),
            key(
                "lighting",
                Form::Entry(Kind::Lighting),
                "",
                "The lighting module; `pbr` by default.",
            ),
            key(
                "tone_map",
                Form::Entry(Kind::Post),
                "",
                "The post module that brings light into 0 to 1; `neutral` by default.",
            ),
            key(
                "antialias",
                Form::Entry(Kind::Post),
                "",
                "The post module that runs last, on the encoded picture; `fxaa` by default.",
            ),
            key(
                "stacks",
                Form::Named(&Form::Stack(Kind::Material)),
                "",
                "Named material stacks, used as `{ stack = \"name\" }`.",
            ),
            key(
                "camera",
                Form::Table(&CAMERA),
                "",
                "The view, and the one that simulations see.",
            ),
            key(
                "cameras",
                Form::Named(&Form::Table(&CAMERA)),
                "",
                "Other views, for cues to name. Each starts from the values of `camera`.",
            ),
            key(
                "environment",
                Form::Table(&ENVIRONMENT),
                "",
                "Light from a panorama.",
            ),
            key(
                "ambient_occlusion",
                Form::SwitchOr(&AMBIENT_OCCLUSION),
                "false",
                "Darkens ambient and environment light in corners. A number is its strength.",
            ),
            key(
                "pointer",
                Form::Table(&POINTER),
                "",
                "Moves the pointer while nobody else does, and in exports.",
            ),
            key(
                "light",
                Form::Tables(&LIGHT),
                "",
                "A scene has only these lights, and those that it takes from models.",
            ),
            key(
                "field",
                Form::Tables(&FIELD),
                "",
                "Small 2D simulations that modules read as textures.",
            ),
            key("object", Form::Tables(&OBJECT), "", "Meshes and groups."),
            key(
                "particles",
                Form::Tables(&PARTICLES),
                "",
                "Particle systems.",
            ),
            key(
                "post",
                Form::Stack(Kind::Post),
                "",
                "Effects, in order, in linear light.",
            ),
        ],
    ],
};

pub const CAMERA: Section = Section {
    name: "a camera",
    groups: &[&[
        key("position", Form::Vector(3), "[0, 2, 5]", "Where it stands."),
        key(
            "target",
            Form::Vector(3),
            "[0, 0, 0]",
            "What it looks at, and what a drag orbits.",
        ),
        key(
            "up",
            Form::Vector(3),
            "[0, 1, 0]",
            "The direction of the picture's top.",
        ),
        key(
            "roll",
            Form::Number(-ANY, ANY, 180.0),
            "0",
            "Degrees that it turns anticlockwise about its line of sight.",
        ),
        key(
            "fov",
            Form::Number(0.01, 179.0, 120.0),
            "45",
            "Field of view over the frame's height, degrees.",
        ),
        key(
            "ortho",
            Form::Number(0.0, ANY, 20.0),
            "0",
            "Above 0, the height of an orthographic view.",
        ),
        key(
            "shift",
            Form::Vector(2),
            "[0, 0]",
            "Slides the view right and up with no tilt, in widths and heights of the frame.",
        ),
        key(
            "near",
            Form::Number(1e-9, ANY, 1.0),
            "0.1",
            "Nothing nearer is drawn.",
        ),
        key(
            "far",
            Form::Number(1e-9, ANY, 5000.0),
            "1000",
            "Nothing further is drawn.",
        ),
        key(
            "aperture",
            Form::Number(0.0, ANY, 0.5),
            "0",
            "The lens's diameter, in scene units. Above 0, it blurs what is out of focus.",
        ),
        key(
            "focus",
            Form::Distance,
            "0",
            "The depth that is sharp, or an object or node. With 0, the target.",
        ),
        key(
            "node",
            Form::Text,
            "",
            "A model's camera, as `\"object/Node\"`. It gives the place and the lens, unless those are written too.",
        ),
    ]],
};

pub const ENVIRONMENT: Section = Section {
    name: "the environment",
    groups: &[&[
        key(
            "map",
            Form::Text,
            "",
            "An equirectangular panorama: `.hdr`, `.exr` or an ordinary image. Its middle \
             lies towards -Z.",
        ),
        key(
            "intensity",
            Form::Number(0.0, ANY, 4.0),
            "1",
            "Multiplies the light, but not the background.",
        ),
        key(
            "exposure",
            Form::Number(0.0, ANY, 4.0),
            "1",
            "Multiplies both.",
        ),
        key(
            "rotation",
            Form::Number(-ANY, ANY, 360.0),
            "0",
            "Degrees about Y.",
        ),
    ]],
};

pub const AMBIENT_OCCLUSION: Section = Section {
    name: "`ambient_occlusion`",
    groups: &[&[
        key(
            "strength",
            Form::Number(0.0, 16.0, 3.0),
            "1",
            "0 leaves the light alone, and above 1 corners grow darker still.",
        ),
        key(
            "radius",
            Form::Number(0.0, ANY, 4.0),
            "0",
            "How far from a point things darken it. With 0, a tenth of the camera's distance to its target.",
        ),
    ]],
};

pub const POINTER: Section = Section {
    name: "the pointer",
    groups: &[&[
        key(
            "position",
            Form::Vector(2),
            "[0.5, 0.5]",
            "In the frame, from (0, 0) top left to (1, 1).",
        ),
        key("down", Form::Switch, "false", "Whether it is pressed."),
    ]],
};

pub const LIGHT_TYPES: [&str; 4] = ["sun", "point", "spot", "ambient"];

pub const LIGHT: Section = Section {
    name: "a light",
    groups: &[&[
        key(
            "type",
            Form::Word(&LIGHT_TYPES),
            "\"sun\"",
            "What kind of light it is.",
        ),
        key("name", Form::Text, "", "A label for the inspector."),
        key(
            "color",
            Form::Color,
            "\"#ffffff\"",
            "Its colour; for an ambient light, from above.",
        ),
        key(
            "intensity",
            Form::Number(0.0, ANY, 10.0),
            "1",
            "A sun or ambient light of π shows a white matte face as white; a point or spot \
             does so at a distance of 1.",
        ),
        key(
            "ground",
            Form::Color,
            "",
            "Ambient: the colour from below; `color` by default.",
        ),
        key(
            "direction",
            Form::Vector(3),
            "[0, -1, 0]",
            "Sun, spot: the way the light travels.",
        ),
        key(
            "position",
            Form::Vector(3),
            "[0, 0, 0]",
            "Point, spot: where it is.",
        ),
        key(
            "range",
            Form::Number(1e-6, 1e9, 100.0),
            "1e6",
            "Point, spot: the distance at which it has faded to nothing.",
        ),
        key(
            "angle",
            Form::Number(0.0, 90.0, 90.0),
            "30",
            "Spot: degrees from its axis to its edge.",
        ),
        key(
            "softness",
            SHARE,
            "0.25",
            "Spot: the share of that angle over which it fades.",
        ),
        key(
            "size",
            Form::Number(0.0, ANY, 10.0),
            "0",
            "A point's or spot's diameter, or a sun's in degrees. Shadows soften with distance by it.",
        ),
        key(
            "shadows",
            Form::Flag,
            "false",
            "Sun, point, spot: whether it casts shadows.",
        ),
        key(
            "shadow_radius",
            Form::Number(0.0, ANY, 100.0),
            "0",
            "Sun: how far round the camera's target shadows reach. With 0, one and a half \
             times the camera's first distance.",
        ),
        key(
            "shadow_softness",
            Form::Number(0.0, 16.0, 4.0),
            "1",
            "The blur at any distance, in texels of its shadow map.",
        ),
        key(
            "cascades",
            Form::Whole(1, 1, limits::CASCADES),
            "",
            "Sun: how many maps, each a quarter as wide as the last. By default, as many as take `shadow_radius` down to the nearest camera.",
        ),
    ]],
};

pub const FIELD: Section = Section {
    name: "a field",
    groups: &[&[
        key(
            "name",
            Form::Text,
            "",
            "What `{ field = \"name\" }` refers to.",
        ),
        key(
            "over",
            Form::Text,
            "\"screen\"",
            "An object, on the top of whose XZ extent it is laid, or `screen`.",
        ),
        key(
            "resolution",
            Form::Whole(1, 2, limits::FIELD_RESOLUTION),
            "256",
            "Cells along the longer side.",
        ),
        key(
            "obstacles",
            Form::Texts,
            "",
            "Objects inside which cells are solid.",
        ),
        key(
            "substeps",
            Form::Whole(1, 1, limits::SUBSTEPS as usize),
            "1",
            "Runs of the modules in each step. A speed marked `travels` may add more.",
        ),
        key(
            "memory",
            Form::Fixed(1, 0.0, limits::REPLAY_SECONDS),
            "30",
            "Seconds that a seek replays.",
        ),
        key(
            "modules",
            Form::Stack(Kind::Field),
            "",
            "Run on every cell in every substep.",
        ),
    ]],
};
