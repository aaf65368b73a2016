//! The keys of objects and particle systems, and of their meshes.

use super::forms::{ANY, LENGTH, SHARE, TRANSFORM, key};
use super::models::{CLIP, MODEL_LIGHTS, NODE};
use crate::asset::model::AlphaMode;
use crate::limits;
use crate::module::Kind;
use crate::show::form::{Form, Key, Section};

const THING: &[Key] = &[
    key(
        "name",
        Form::Text,
        "",
        "What `parent`, `over`, `obstacles`, links, shapes and `{ object = \"name\" }` refer to.",
    ),
    key(
        "parent",
        Form::Text,
        "",
        "The object or node that it moves with.",
    ),
    key(
        "visible",
        Form::Switch,
        "true",
        "Hides it and its children.",
    ),
    key(
        "mesh",
        Form::Mesh,
        "",
        "A model's path, a part of a model, a shape, or a solid text or SVG.",
    ),
    key(
        "animation",
        Form::TextsOr(&CLIP),
        "",
        "Clips of the model, which play together. A name, a number or `\"*\"` loops on the scene's clock.",
    ),
    key(
        "nodes",
        Form::Named(&Form::Table(&NODE)),
        "",
        "Moves or hides the model's nodes, by name, on top of the file and the clips.",
    ),
    key(
        "variant",
        Form::Text,
        "",
        "One of the model's sets of materials, by name or number.",
    ),
    key(
        "material",
        Form::Stack(Kind::Material),
        "",
        "Edits the mesh's own material; a shape starts matte white.",
    ),
    key(
        "materials",
        Form::Named(&Form::Stack(Kind::Material)),
        "",
        "A further stack for each of the model's materials, by name.",
    ),
    key(
        "alpha_mode",
        Form::Word(&AlphaMode::NAMES),
        "\"opaque\"",
        "How it covers what is behind; by default as its model says.",
    ),
    key(
        "alpha_cutoff",
        SHARE,
        "0.5",
        "With `mask`, the alpha below which nothing is drawn.",
    ),
    key(
        "two_sided",
        Form::Flag,
        "false",
        "Draws and lights back faces too; by default as its model says.",
    ),
    key(
        "cast_shadows",
        Form::Flag,
        "true",
        "Only `opaque` and `mask` things, and glass, can.",
    ),
    key(
        "thin",
        Form::Flag,
        "false",
        "Keeps it whole and steady where it is narrower than a pixel.",
    ),
];

pub const OBJECT: Section = Section {
    name: "an object",
    groups: &[
        TRANSFORM,
        THING,
        &[
            key(
                "instances",
                Form::Table(&INSTANCES),
                "",
                "Draws it many times.",
            ),
            key(
                "lights",
                Form::SwitchOr(&MODEL_LIGHTS),
                "false",
                "Uses the model's own lights. A number also scales them.",
            ),
        ],
    ],
};

pub const PARTICLES: Section = Section {
    name: "a particle system",
    groups: &[
        TRANSFORM,
        THING,
        &[
            key(
                "count",
                Form::Whole(1, 0, limits::PARTICLES),
                "1000",
                "The most alive at once.",
            ),
            key(
                "lifetime",
                Form::Vector(2),
                "2",
                "Seconds: one number, or the least and the most.",
            ),
            key(
                "rate",
                Form::Number(0.0, 1e10, 1e5),
                "",
                "Births a second; by default `count` over the longest lifetime.",
            ),
            key("bursts", Form::Rows, "", "Rows of `[time, births]`."),
            key(
                "prewarm",
                Form::Flag,
                "false",
                "Starts in its steady state.",
            ),
            key(
                "size",
                Form::Vector(2),
                "0.05",
                "A square's side, or a mesh's scale (then 1 by default): one number, or the \
                 least and the most.",
            ),
            key(
                "shape",
                Form::Word(&["square", "disc"]),
                "\"square\"",
                "What faces the camera when there is no mesh.",
            ),
            key(
                "softness",
                Form::Number(0.0, ANY, 2.0),
                "0.1",
                "With `add` and `blend`, the distance over which they fade into geometry.",
            ),
            key(
                "modules",
                Form::Stack(Kind::Particle),
                "",
                "What gives birth to them and moves them.",
            ),
        ],
    ],
};

pub const SHAPES: [&str; 9] = [
    "grid", "quad", "box", "sphere", "cylinder", "cone", "torus", "disc", "ring",
];

const GEOMETRY: &[Key] = &[
    key(
        "file",
        Form::Text,
        "",
        "A `.glb` or `.gltf`. An `.svg` makes a solid.",
    ),
    key(
        "node",
        Form::Text,
        "",
        "Takes only this node and its children, placed as in the file.",
    ),
    key(
        "shape",
        Form::Word(&SHAPES),
        "",
        "Centred on the origin. `grid`, `disc` and `ring` lie in XZ; `quad` faces +Z.",
    ),
    key(
        "size",
        Form::Fixed(3, 0.0, ANY),
        "",
        "`grid` (2), `quad` (1): one number or two. `box` (1): one or three.",
    ),
    key(
        "vertices",
        Form::Whole(2, 2, limits::VERTICES),
        "2",
        "`grid`: along X and Z.",
    ),
    key("radius", LENGTH, "1", "Of the round shapes."),
    key("top_radius", LENGTH, "", "`cylinder`: `radius` by default."),
    key("inner_radius", LENGTH, "0.5", "`ring`."),
    key(
        "thickness",
        LENGTH,
        "0.25",
        "`torus`: the radius of its tube.",
    ),
    key("height", LENGTH, "2", "`cylinder`, `cone`."),
    key(
        "segments",
        Form::Whole(2, 1, limits::VERTICES),
        "",
        "Of the round shapes: round, or round and along.",
    ),
];

pub const MESH: Section = Section {
    name: "a mesh",
    groups: &[GEOMETRY],
};

pub const PLACED_MESH: Section = Section {
    name: "a mesh for particles",
    groups: &[GEOMETRY, TRANSFORM],
};

pub const INSTANCES: Section = Section {
    name: "`instances`",
    groups: &[&[
        key(
            "lattice",
            Form::Whole(3, 1, limits::INSTANCES),
            "",
            "Counts along X, Y and Z, centred on the object.",
        ),
        key(
            "spacing",
            Form::Fixed(3, 0.0, ANY),
            "1",
            "`lattice`: one number or three.",
        ),
        key(
            "at",
            Form::Rows,
            "",
            "Rows of `[x, y, z]`, which may go on with degrees about Y and a scale.",
        ),
        key(
            "scatter",
            Form::Text,
            "",
            "An object to spread them over, as it is before its vertex modules. They move \
             with it.",
        ),
        key(
            "count",
            Form::Whole(1, 0, limits::INSTANCES),
            "100",
            "`scatter`: how many.",
        ),
        key(
            "align",
            Form::Fixed(1, 0.0, 1.0),
            "0",
            "`scatter`: 0 stands upright, and 1 follows the surface.",
        ),
        key(
            "center",
            Form::Fixed(2, -ANY, ANY),
            "0",
            "`scatter`: the X and Z of the middle of `radius`.",
        ),
        key(
            "radius",
            Form::Fixed(2, 0.0, ANY),
            "[0, 1e30]",
            "`scatter`: keeps them within one distance of `center`, or between two.",
        ),
        key(
            "scale",
            Form::Fixed(2, 0.0, ANY),
            "1",
            "Each gets a size from the least to the most.",
        ),
        key(
            "turn",
            Form::Fixed(1, 0.0, 360.0),
            "0",
            "Each turns by up to this many degrees about Y; for `scatter`, 360 by default.",
        ),
        key(
            "seed",
            Form::Whole(1, 0, u32::MAX as usize),
            "0",
            "Another seed gives another arrangement.",
        ),
    ]],
};
