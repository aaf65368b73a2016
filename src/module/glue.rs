//! The WGSL that calls a stack's hooks: the only shader code that Rust writes.
//!
//! All values of a stack lie in one array of `vec4u`. Each entry has a slot for its opacity and then
//! `ParamType::slots` for each parameter, so editing a value changes no code. What a scene does not
//! write at all stands in the code as a constant, and the driver folds away what that leaves unused.

use std::fmt::Write;
use std::sync::Arc;

use super::{HookUse, Kind, Module, ParamType, Scalar};
use crate::anim::color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Replace,
    Multiply,
    Add,
    Screen,
}

impl Blend {
    pub const ALL: [Self; 4] = [Self::Replace, Self::Multiply, Self::Add, Self::Screen];
    pub const NAMES: [&str; 4] = ["replace", "multiply", "add", "screen"];
}

/// Which chain a post module's `effect` joins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    #[default]
    Hooks,
    Background,
    /// It runs on the encoded picture, after the tone map.
    Finish,
}

/// All about one entry of a stack that shapes the code.
#[derive(Clone, Debug)]
pub struct Part {
    pub module: Arc<Module>,
    pub role: Role,
    pub blend: Blend,
    /// For each parameter, whether the scene gave it; and whether it gave an opacity.
    pub given: Vec<bool>,
    pub fades: bool,
    /// For each parameter that counts a list, the list's length.
    pub counts: Vec<Option<usize>>,
}

impl Part {
    /// It works on finished pictures, so its colours and textures are handed over sRGB-encoded.
    pub fn is_encoded(&self) -> bool {
        self.role == Role::Finish || self.module.kind == Kind::Transition
    }

    /// The WGSL of a parameter whose value cannot change without a change to the stack.
    fn constant(&self, index: usize) -> Option<String> {
        let param = &self.module.params[index];
        let default = || {
            param
                .ty
                .read(
                    param
                        .default
                        .as_ref()
                        .filter(|_| !self.given[index] && !param.travels)?,
                    &[],
                )
                .ok()
        };
        let (value, width) = match param.ty {
            ParamType::Count(_) => return self.counts[index].map(|count| format!("{count}u")),
            ParamType::Color(width) if self.is_encoded() => (color::encode(default()?), width),
            ParamType::Color(width) | ParamType::Numbers(_, width) => (default()?, width),
            ParamType::Choice(_) => (default()?, 1),
            _ => return None,
        };
        let literal = |number: f64| match param.ty {
            ParamType::Color(_) | ParamType::Numbers(Scalar::Float, _) => {
                format!("{:e}", number.clamp(-3e38, 3e38) as f32)
            }
            ParamType::Numbers(Scalar::Bool, _) => (number != 0.0).to_string(),
            _ => number.to_string(),
        };
        Some(format!(
            "{}({})",
            param.ty.wgsl(),
            value.to_array().map(literal)[..width].join(", ")
        ))
    }
}

impl ParamType {
    pub fn slots(&self) -> usize {
        match self {
            Self::List(length) => *length,
            // The three rows that `map_uv` projects with.
            Self::Texture { .. } => 3,
            // A matrix, then the first point and the count.
            Self::Shape => 5,
            _ => 1,
        }
    }
}

/// The name that a texture parameter of entry number `entry` is bound by.
pub fn resource_name(entry: usize, param: &str) -> String {
    format!("{}.{param}", entry_name(entry))
}

pub(super) fn entry_name(entry: usize) -> String {
    format!("entry{entry}")
}

pub(super) struct Glue {
    /// The file `package::glue`, which the engine's entry points import.
    pub text: String,
    /// For each entry, declarations to append to its module.
    pub companions: Vec<String>,
}

fn floats(slot: usize) -> String {
    format!("bitcast<vec4f>(values[{slot}])")
}

fn member(ty: &ParamType, slot: usize) -> String {
    let swizzle = |width: usize| &"xyzw"[..width];
    match ty {
        ParamType::Numbers(Scalar::Float, width) | ParamType::Color(width) => {
            format!("{}.{}", floats(slot), swizzle(*width))
        }
        ParamType::Numbers(Scalar::Int, width) => {
            format!("bitcast<vec4i>(values[{slot}]).{}", swizzle(*width))
        }
        ParamType::Numbers(_, width) => {
            format!("{}(values[{slot}].{})", ty.wgsl(), swizzle(*width))
        }
        ParamType::Rate(_) => format!("{}.x", floats(slot)),
        ParamType::List(length) => format!(
            "{}({})",
            ty.wgsl(),
            (slot..slot + length)
                .map(floats)
                .collect::<Vec<String>>()
                .join(", ")
        ),
        _ => format!("values[{slot}].x"),
    }
}

/// One entry with its place in the stack and in the values.
struct Placed<'a> {
    part: &'a Part,
    path: String,
    opacity: String,
    params: String,
    /// Statements that hand it its shapes.
    setup: String,
}

impl Placed<'_> {
    fn call(&self, hook: &HookUse, arguments: &str) -> String {
        let params = if hook.takes_params {
            format!(", {}", self.params)
        } else {
            String::new()
        };
        format!("{}::{}({arguments}{params})", self.path, hook.name)
    }
}

pub(super) fn write(parts: &[Part], light_count: usize) -> Glue {
    let (mut placed, mut companions, mut slot) = (Vec::new(), Vec::new(), 0);
    for (index, part) in parts.iter().enumerate() {
        let path = format!("package::{}", entry_name(index));
        let (opacity, mut members, mut setup, mut beside) = (
            if part.fades {
                format!("{}.x", floats(slot))
            } else {
                "1.0".into()
            },
            Vec::new(),
            String::new(),
            String::new(),
        );
        slot += 1;
        for (number, (param, given)) in part.module.params.iter().zip(&part.given).enumerate() {
            let name = &param.name;
            let mut add = |companion: String, code: String| {
                if part.module.outline.mentions(&companion)
                    && !part.module.outline.declarations.contains_key(&companion)
                {
                    beside.push_str(&code);
                }
            };
            if matches!(param.ty, ParamType::Texture { .. } | ParamType::Shape) {
                add(
                    format!("{name}_is_set"),
                    format!("\nconst {name}_is_set = {given};"),
                );
            }
            match param.ty {
                ParamType::Texture { .. } => add(
                    format!("{name}_uv"),
                    format!(
                        "\nfn {name}_uv(position: vec3f) -> vec2f {{ return package::glue::map_uv({slot}, position); }}"
                    ),
                ),
                ParamType::Shape => {
                    let columns = [0, 1, 2, 3].map(|column| floats(slot + column)).join(", ");
                    let _ = write!(
                        setup,
                        "{path}::{name} = package::engine::api::particle::Shape(mat4x4f({columns}), values[{0}].x, values[{0}].y); ",
                        slot + 4
                    );
                }
                _ => members.push(
                    part.constant(number)
                        .unwrap_or_else(|| member(&param.ty, slot)),
                ),
            }
            slot += param.ty.slots();
        }
        placed.push(Placed {
            part,
            params: format!("{path}::Params({})", members.join(", ")),
            path,
            opacity,
            setup,
        });
        companions.push(beside);
    }
    let mut text = format!(
        "const LIGHT_COUNT = {light_count}u;\nvar<uniform> values: array<vec4u, {}>;\n",
        slot.max(1)
    );
    text += "fn map_uv(slot: u32, position: vec3f) -> vec2f { return package::engine::hooks::project_rows(values[slot], values[slot + 1], values[slot + 2], position); }\n";
    let with = |hook: &'static str, role: Role| {
        placed
            .iter()
            .filter(move |entry| entry.part.role == role)
            .filter_map(move |entry| Some((entry, entry.part.module.hook(hook)?)))
    };
    let chains = [
        ("surface", "Surface", with("surface", Role::Hooks)),
        ("effect", "Pixel", with("effect", Role::Hooks)),
        ("background", "Pixel", with("effect", Role::Background)),
        ("finish", "Pixel", with("effect", Role::Finish)),
        ("spawn", "Particle", with("spawn", Role::Hooks)),
        ("update", "Particle", with("update", Role::Hooks)),
        ("constrain", "Particle", with("constrain", Role::Hooks)),
        ("cell", "Cell", with("cell", Role::Hooks)),
    ];
    for (chain, ty, hooks) in chains {
        let _ = writeln!(
            text,
            "fn run_{chain}(start: {ty}) -> {ty} {{ var it = start;"
        );
        for (entry, hook) in hooks {
            let (call, blend) = (
                entry.call(hook, "it"),
                Blend::NAMES[entry.part.blend as usize],
            );
            let _ = if entry.part.module.blends() {
                writeln!(
                    text,
                    "{{ let under = it.color; it = {call}; it.color = package::engine::hooks::blend_{blend}(under, it.color, {}); }}",
                    entry.opacity
                )
            } else {
                writeln!(text, "{}it = {call};", entry.setup)
            };
        }
        text += "return it; }\n";
    }
    for (hook, inputs, arguments) in [
        ("shade", "it: Surface", "it"),
        ("transition", "uv: vec2f, progress: f32", "uv, progress"),
        ("draft", "uv: vec2f, progress: f32", "uv, progress"),
    ] {
        let call = with(hook, Role::Hooks)
            .next()
            .map_or("vec3f()".into(), |(entry, hook)| {
                entry.call(hook, arguments)
            });
        let _ = writeln!(
            text,
            "fn run_{hook}({inputs}) -> vec3f {{ return {call}; }}"
        );
    }
    write_vertex_chain(&mut text, &with("vertex", Role::Hooks).collect::<Vec<_>>());
    Glue { text, companions }
}

/// The two probes beside a vertex go through the hooks only as far as some hook needs its normal found.
fn write_vertex_chain(text: &mut String, hooks: &[(&Placed<'_>, &HookUse)]) {
    *text += "fn run_vertex(start: package::engine::hooks::Probes) -> Vertex { var it = start;\n";
    for (index, (entry, hook)) in hooks.iter().enumerate() {
        let _ = if hooks[index..].iter().all(|(_, hook)| hook.sets_normal) {
            writeln!(text, "it.vertex = {};", entry.call(hook, "it.vertex"))
        } else {
            let moved = ["it.vertex", "it.along", "it.across"].map(|probe| entry.call(hook, probe));
            writeln!(
                text,
                "it = package::engine::hooks::follow(it, {});",
                moved.join(", ")
            )
        };
    }
    *text += "return it.vertex; }\n";
}
