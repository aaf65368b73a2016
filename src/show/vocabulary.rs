//! Every key of show and scene files, declared once. Checking, defaults, the inspector's controls,
//! the editor schema and the reference page all come from these tables.

use super::form::{Form, Key, Section};
use crate::asset::model::AlphaMode;
use crate::limits;
use crate::module::{Blend, Kind, Module};

/// The newest version of the file format that this release reads.
pub const FORMAT: usize = 1;

const fn key(name: &'static str, form: Form, default: &'static str, doc: &'static str) -> Key {
    Key {
        name,
        form,
        default,
        doc,
    }
}

const ANY: f64 = 1e30;
const SECONDS: Form = Form::Fixed(1, 0.0, limits::SECONDS);
const LENGTH: Form = Form::Fixed(1, 0.0, ANY);
const SHARE: Form = Form::Number(0.0, 1.0, 1.0);

const HEAD: &[Key] = &[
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
];

pub const SHOW: Section = Section {
    name: "a show",
    groups: &[
        HEAD,
        &[
            key("title", Form::Text, "", "Shown in the window's title."),
            key(
                "loop",
                Form::Flag,
                "true",
                "With false, the last cue stays for ever.",
            ),
            key(
                "advance",
                Form::Word(&["auto", "click"]),
                "\"auto\"",
                "With `click`, each cue stays until asked. Exports always use the holds.",
            ),
            key("input", Form::Table(&INPUT), "", "What an audience may do."),
            key("cue", Form::Tables(&CUE), "", "The scenes, in order."),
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
            "idle",
            SECONDS,
            "5",
            "Seconds until the scripted camera and pointer ease back in.",
        ),
    ]],
};

pub const CUE: Section = Section {
    name: "a cue",
    groups: &[&[
        key("scene", Form::Text, "", "A scene file or a model."),
        key("hold", SECONDS, "5", "Seconds with this scene alone."),
        key(
            "transition",
            Form::Entry(Kind::Transition),
            "",
            "Leads out of this cue into the next. With none, it is a cut.",
        ),
    ]],
};

const ANY_ENTRY: &[Key] = &[
    key(
        "use",
        Form::Text,
        "",
        "A module's name, or the path of a `.wgsl` file (for a transition, also `.glsl`).",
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

pub const BLENDED_ENTRY: Section = Section {
    name: "a `surface` or `effect` entry",
    groups: &[
        ANY_ENTRY,
        &[
            key(
                "blend",
                Form::Word(&Blend::NAMES),
                "\"replace\"",
                "How the colour that it returns combines with the colour that it was given.",
            ),
            key("opacity", SHARE, "1", "How much of that result shows."),
        ],
    ],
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
    } else if module.blends() {
        &BLENDED_ENTRY
    } else {
        &ENTRY
    }
}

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
            key("camera", Form::Table(&CAMERA), "", "The view."),
            key(
                "environment",
                Form::Table(&ENVIRONMENT),
                "",
                "Light from a panorama.",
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
                "A scene has only the lights that it lists.",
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
    name: "the camera",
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
            "fov",
            Form::Number(0.01, 179.0, 120.0),
            "45",
            "Vertical field of view, degrees.",
        ),
        key(
            "ortho",
            Form::Number(0.0, ANY, 20.0),
            "0",
            "Above 0, the height of an orthographic view.",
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

pub const POINTER: Section = Section {
    name: "the pointer",
    groups: &[&[
        key(
            "position",
            Form::Vector(2),
            "[0.5, 0.5]",
            "From (0, 0) top left to (1, 1).",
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
            "\"#ffffff\"",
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
            "shadows",
            Form::Flag,
            "false",
            "Sun: whether it casts shadows.",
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
            "Sun: the blur, in texels of a 2048 map.",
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

const TRANSFORM: &[Key] = &[
    key(
        "position",
        Form::Vector(3),
        "[0, 0, 0]",
        "Within its parent.",
    ),
    key(
        "rotation",
        Form::Vector(3),
        "[0, 0, 0]",
        "Degrees about X, then Y, then Z.",
    ),
    key("scale", Form::Vector(3), "1", "One number or three."),
];

const THING: &[Key] = &[
    key(
        "name",
        Form::Text,
        "",
        "What `parent`, `over`, `obstacles`, shapes and `{ object = \"name\" }` refer to.",
    ),
    key("parent", Form::Text, "", "The object that it moves with."),
    key(
        "visible",
        Form::Switch,
        "true",
        "Hides it and its children.",
    ),
    key(
        "mesh",
        Form::TextOr(&MESH),
        "",
        "A model's path, a part of a model, or a shape.",
    ),
    key(
        "animation",
        Form::Text,
        "",
        "A clip of the model, by name or number, looping on the scene's clock.",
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
        "Only `opaque` and `mask` things can.",
    ),
];

pub const OBJECT: Section = Section {
    name: "an object",
    groups: &[
        TRANSFORM,
        THING,
        &[key(
            "instances",
            Form::Table(&INSTANCES),
            "",
            "Draws it many times.",
        )],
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
                "0",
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
    key("file", Form::Text, "", "A `.glb` or `.gltf`."),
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

const LETTERING: &[Key] = &[
    key("text", Form::Text, "", "One line or several."),
    key(
        "font",
        Form::Text,
        "",
        "A `.ttf` or `.otf`; Ubuntu Light by default.",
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
];

pub const PLACED_MESH: Section = Section {
    name: "a mesh for particles",
    groups: &[GEOMETRY, TRANSFORM],
};

pub const PLACED_TEXT: Section = Section {
    name: "a text for particles",
    groups: &[
        LETTERING,
        TRANSFORM,
        &[key(
            "size",
            LENGTH,
            "1",
            "The em, in scene units. The text lies in XY.",
        )],
    ],
};

pub const TEXT: Section = Section {
    name: "a text texture",
    groups: &[
        LETTERING,
        &[
            key(
                "size",
                Form::Fixed(1, 0.001, 2.0),
                "0.1",
                "The em, as a share of the texture's height.",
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
