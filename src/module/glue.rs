//! The WGSL that calls a stack's hooks: the only shader code that Rust writes.
//!
//! All values of a stack lie in one array of `vec4u`. Each entry has a slot with its opacity in
//! `y`, which leaves the array's first word unread, and then `ParamType::slots` for each parameter.
//! So editing a value changes no code. What a scene does not write at all stands in the code as a
//! constant, and the driver folds away what that leaves unused.

use super::carrier::Carrier;
use super::definition::HookFunction;
use super::kind::Hook;
use super::param::{Palette, Param, ParamType, Scalar};
use super::recipe::{Blend, EntryCode, Recipe, Role};
use super::seam::{Flag, Flags};
use super::usage::Member;
use crate::anim::color;
use crate::diagnostic::Result;
use crate::limits;

/// The engine calls `run_NAME` to pass a value through every such hook in turn.
const CHAINS: [(&str, Hook, Role); 9] = [
    ("surface", Hook::Surface, Role::Main),
    ("effect", Hook::Effect, Role::Main),
    ("background", Hook::Effect, Role::Background),
    ("finish", Hook::Effect, Role::Finish),
    ("spawn", Hook::Spawn, Role::Main),
    ("update", Hook::Update, Role::Main),
    ("constrain", Hook::Constrain, Role::Main),
    ("seed", Hook::Seed, Role::Main),
    ("cell", Hook::Cell, Role::Main),
];

/// Hooks of which a stack has at most one: the parameters of `run_HOOK`, and what it passes on.
const SINGLES: [(Hook, &str, &str); 4] = [
    (Hook::Sift, "it: Pixel", "it"),
    (Hook::Shade, "it: Surface", "it"),
    (Hook::Transition, "uv: vec2f, progress: f32", "uv, progress"),
    (Hook::Draft, "uv: vec2f, progress: f32", "uv, progress"),
];

const SLOT_BYTES: usize = 16;

pub struct Glue {
    /// The file `package::glue`, which the engine's entry points import.
    pub text: String,
    /// For each entry, declarations to append to its module.
    pub companions: Vec<String>,
    /// What it needs of the engine, besides the recipe's flags.
    pub flags: Flags,
}

/// `paths` has each entry's copy of its module, as WESL names it.
pub fn write(recipe: &Recipe, paths: &[String]) -> Result<Glue> {
    let mut callers = Vec::new();
    let mut slot_count = 0;
    let mut carrier = Carrier::new(recipe);
    for (entry, path) in recipe.entries.iter().zip(paths) {
        callers.push(Caller::new(entry, path, &mut slot_count, &mut carrier));
        if slot_count * SLOT_BYTES > limits::STACK_BYTES {
            let message = format!(
                "with this module, a stack's values are past the limit of {} bytes",
                limits::STACK_BYTES
            );
            return Err(entry.module.outline.source.span(0..0).error(message));
        }
    }

    let mut lines = vec![
        format!("const LIGHT_COUNT = {}u;", recipe.light_count),
        format!("var<uniform> values: array<vec4u, {}>;", slot_count.max(1)),
        carrier.function(),
        "fn map_uv(slot: u32, position: vec3f) -> vec2f {".into(),
        "return package::engine::hooks::project_rows(values[slot], values[slot + 1], \
         values[slot + 2], position); }"
            .into(),
    ];
    if recipe.entries.iter().any(|entry| entry.module.sets_text()) {
        lines.extend([
            "fn text_box(slot: u32) -> package::engine::api::post::TextBox {".into(),
            "return package::engine::hooks::text_box(values[slot], values[slot + 1], \
             values[slot + 2]); }"
                .into(),
        ]);
    }
    for (name, hook, role) in CHAINS {
        let carries_alpha =
            recipe.flags.has(Flag::Alpha) && (hook, role) == (Hook::Effect, Role::Main);
        lines.extend(chain(
            name,
            hook,
            &calls(&callers, hook, role),
            carries_alpha,
        ));
    }
    for (hook, parameters, arguments) in SINGLES {
        let ty = hook.returns();
        let mut found = calls(&callers, hook, Role::Main);
        found.extend(calls(&callers, hook, Role::Finish));
        let result = match found.first() {
            Some(call) => call.with(arguments),
            None => format!("{ty}()"),
        };
        lines.push(format!(
            "fn run_{hook}({parameters}) -> {ty} {{ return {result}; }}"
        ));
    }
    lines.extend(vertex_chain(&calls(&callers, Hook::Vertex, Role::Main)));

    Ok(Glue {
        text: lines.join("\n"),
        flags: carrier.flags(),
        companions: callers
            .into_iter()
            .map(|caller| caller.companions)
            .collect(),
    })
}

fn chain(name: &str, hook: Hook, calls: &[HookCall<'_>], carries_alpha: bool) -> Vec<String> {
    let ty = hook.returns();
    let mut lines = vec![format!(
        "fn run_{name}(start: {ty}) -> {ty} {{ var it = start;"
    )];
    for call in calls {
        let Caller {
            entry,
            opacity,
            shapes,
            ..
        } = call.caller;
        let result = call.with("it");
        if entry.module.blends() {
            let blend = Blend::NAMES[entry.blend as usize];
            let blended =
                format!("package::engine::hooks::blend_{blend}(under, it.color, {opacity})");
            let step = format!("let under = it.color; it = {result}; it.color = {blended};");
            lines.push(if carries_alpha {
                call.carrying_alpha(&step)
            } else {
                format!("{{ {step} }}")
            });
        } else {
            lines.push(format!("{shapes}it = {result};"));
        }
    }
    lines.push("return it; }".into());
    lines
}

/// The two probes beside a vertex go through the hooks only as far as some hook needs its normal
/// found.
fn vertex_chain(calls: &[HookCall<'_>]) -> Vec<String> {
    let mut lines = vec![
        "fn run_vertex(start: package::engine::hooks::Probes) -> Vertex { var it = start;"
            .to_owned(),
    ];
    for (index, call) in calls.iter().enumerate() {
        if calls[index..]
            .iter()
            .all(|later| later.function.sets_normal)
        {
            lines.push(format!("it.vertex = {};", call.with("it.vertex")));
        } else {
            let moved = ["it.vertex", "it.along", "it.across"].map(|probe| call.with(probe));
            lines.push(format!(
                "it = package::engine::hooks::follow(it, {});",
                moved.join(", ")
            ));
        }
    }
    lines.push("return it.vertex; }".into());
    lines
}

/// The pieces of WGSL that calling one entry's hooks takes.
struct Caller<'a> {
    entry: &'a EntryCode,
    path: &'a str,
    opacity: String,
    /// The members of its `Params`.
    members: Vec<String>,
    /// Statements that hand it its shapes.
    shapes: String,
    companions: String,
}

struct HookCall<'a> {
    caller: &'a Caller<'a>,
    function: &'a HookFunction,
}

fn calls<'a>(callers: &'a [Caller<'a>], hook: Hook, role: Role) -> Vec<HookCall<'a>> {
    let in_role = callers.iter().filter(|caller| caller.entry.role == role);
    in_role
        .filter_map(|caller| {
            Some(HookCall {
                caller,
                function: caller.entry.module.hook(hook)?,
            })
        })
        .collect()
}

impl HookCall<'_> {
    /// An effect that knows nothing of alpha, and sees only its own pixel, gets straight colour.
    fn carrying_alpha(&self, step: &str) -> String {
        let Caller { entry, opacity, .. } = self.caller;
        let usage = &entry.module.usage;
        if usage.names(Member::PixelAlpha) {
            return format!(
                "{{ let was = it.alpha; {step} it.alpha = mix(was, it.alpha, {opacity}); }}"
            );
        }
        let share = if usage.reads_neighbors() {
            "1.0"
        } else {
            "package::engine::hooks::shown_share(it)"
        };
        format!(
            "{{ let was = it.alpha; let share = {share}; it.color /= share; {step} \
             it.color *= share; it.alpha = was; }}"
        )
    }

    fn with(&self, arguments: &str) -> String {
        let Caller { path, members, .. } = self.caller;
        let hook = self.function.hook;
        if self.function.takes_params {
            format!(
                "{path}::{hook}({arguments}, {path}::Params({}))",
                members.join(", ")
            )
        } else {
            format!("{path}::{hook}({arguments})")
        }
    }
}

impl<'a> Caller<'a> {
    /// Takes the entry's slots, from `next_slot` on.
    fn new(
        entry: &'a EntryCode,
        path: &'a str,
        next_slot: &mut usize,
        carrier: &mut Carrier,
    ) -> Self {
        let opacity = if entry.opacity_given {
            format!("bitcast<f32>({})", carrier.word(*next_slot, 'y'))
        } else {
            "1.0".into()
        };
        let mut caller = Self {
            entry,
            path,
            opacity,
            members: Vec::new(),
            shapes: String::new(),
            companions: String::new(),
        };
        if entry.module.outline.lacks("is_encoded") {
            caller.companions += &format!("\nconst is_encoded = {};", entry.is_encoded());
        }
        *next_slot += 1;
        for (index, param) in entry.module.params.iter().enumerate() {
            caller.add_param(index, param, *next_slot, carrier);
            *next_slot += param.ty.slots();
        }
        caller
    }

    fn add_param(&mut self, index: usize, param: &Param, slot: usize, carrier: &mut Carrier) {
        let name = &param.name;
        match param.ty {
            ParamType::Texture { .. } => {
                self.add_is_set(index, name);
                if self.entry.module.outline.lacks(&format!("{name}_uv")) {
                    let body = format!("return package::glue::map_uv({slot}, position);");
                    self.companions +=
                        &format!("\nfn {name}_uv(position: vec3f) -> vec2f {{ {body} }}");
                }
            }
            ParamType::Text { .. } => {
                self.add_is_set(index, name);
                let result = "package::engine::api::post::TextBox";
                self.companions += &format!(
                    "\nvar {name}_order: texture_2d<f32>;\
                     \nfn {name}_box() -> {result} {{ return package::glue::text_box({slot}); }}"
                );
            }
            ParamType::Shape => {
                self.add_is_set(index, name);
                let columns = [0, 1, 2, 3]
                    .map(|column| floats(&whole(slot + column)))
                    .join(", ");
                let points = whole(slot + 4);
                let members = format!("mat4x4f({columns}), {points}.x, {points}.y");
                self.shapes += &format!(
                    "{}::{name} = package::engine::api::particle::Shape({members}); ",
                    self.path
                );
            }
            _ => {
                let fixed = constant(self.entry, index, param);
                self.members
                    .push(fixed.unwrap_or_else(|| from_slot(&param.ty, slot, carrier)));
            }
        }
    }

    fn add_is_set(&mut self, index: usize, name: &str) {
        if self.entry.module.outline.lacks(&format!("{name}_is_set")) {
            self.companions += &format!("\nconst {name}_is_set = {};", self.entry.given[index]);
        }
    }
}

/// The WGSL of a parameter whose value cannot change without a change to the stack.
fn constant(entry: &EntryCode, index: usize, param: &Param) -> Option<String> {
    if let Some(count) = entry.counts[index] {
        return Some(format!("{count}u"));
    }
    if entry.given[index] || param.travels {
        return None;
    }
    let (scalar, width) = match param.ty {
        ParamType::Numbers(scalar, width) => (scalar, width),
        ParamType::Color(width) => (Scalar::Float, width),
        ParamType::Choice(_) => (Scalar::Unsigned, 1),
        _ => return None,
    };
    let mut value = param
        .ty
        .read(param.default.as_ref()?, &Palette::new())
        .ok()?;
    if matches!(param.ty, ParamType::Color(_)) && entry.is_encoded() {
        value = color::encode(value);
    }
    let literals = value.to_array().map(|number| match scalar {
        Scalar::Float => format!("{:e}", number.clamp(-3e38, 3e38) as f32),
        Scalar::Bool => (number != 0.0).to_string(),
        Scalar::Int | Scalar::Unsigned => number.to_string(),
    });
    Some(format!(
        "{}({})",
        param.ty.wgsl(),
        literals[..width].join(", ")
    ))
}

fn whole(slot: usize) -> String {
    format!("values[{slot}]")
}

fn floats(words: &str) -> String {
    format!("bitcast<vec4f>({words})")
}

fn from_slot(ty: &ParamType, slot: usize, carrier: &mut Carrier) -> String {
    let swizzle = |width: usize| &"xyzw"[..width];
    let mut first = |width: usize| carrier.words(slot, width);
    match *ty {
        ParamType::Numbers(Scalar::Float, width) | ParamType::Color(width) => {
            format!("{}.{}", floats(&first(width)), swizzle(width))
        }
        ParamType::Numbers(Scalar::Int, width) => {
            format!("bitcast<vec4i>({}).{}", first(width), swizzle(width))
        }
        ParamType::Numbers(_, width) => {
            format!("{}({}.{})", ty.wgsl(), first(width), swizzle(width))
        }
        ParamType::Screen => format!("{}.xy", floats(&first(2))),
        ParamType::Rate(_) => format!("{}.x", floats(&first(1))),
        ParamType::List(length) => {
            let slots = (slot..slot + length).map(whole);
            let items: Vec<String> = slots.map(|it| floats(&it)).collect();
            format!("{}({})", ty.wgsl(), items.join(", "))
        }
        _ => format!("{}.x", first(1)),
    }
}
