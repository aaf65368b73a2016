//! Modules: WGSL files that declare their own parameters, and the programs linked from them.

mod declare;
mod glsl;
mod glue;
mod library;
mod link;
mod param;
mod program;
mod reach;
mod source_map;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use glue::{Blend, Part, Role, resource_name};
pub use library::Library;
pub use link::Recipe;
pub use param::{Param, ParamType, Scalar};
pub use program::{Binding, BindingKind, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Material,
    Lighting,
    Particle,
    Field,
    Post,
    Transition,
}

/// A function that the engine calls: its name, the types it takes before `params`, and the type it returns.
pub struct Hook(
    pub &'static str,
    pub &'static [&'static str],
    pub &'static str,
);

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Material,
        Self::Lighting,
        Self::Particle,
        Self::Field,
        Self::Post,
        Self::Transition,
    ];

    /// Also the name of its folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Material => "material",
            Self::Lighting => "lighting",
            Self::Particle => "particle",
            Self::Field => "field",
            Self::Post => "post",
            Self::Transition => "transition",
        }
    }

    pub fn hooks(self) -> &'static [Hook] {
        match self {
            Self::Material => &[
                Hook("vertex", &["Vertex"], "Vertex"),
                Hook("surface", &["Surface"], "Surface"),
            ],
            Self::Lighting => &[Hook("shade", &["Surface"], "vec3f")],
            Self::Particle => &[
                Hook("spawn", &["Particle"], "Particle"),
                Hook("update", &["Particle"], "Particle"),
                Hook("constrain", &["Particle"], "Particle"),
            ],
            Self::Field => &[Hook("cell", &["Cell"], "Cell")],
            Self::Post => &[Hook("effect", &["Pixel"], "Pixel")],
            Self::Transition => &[
                Hook("transition", &["vec2f", "f32"], "vec3f"),
                Hook("draft", &["vec2f", "f32"], "vec3f"),
            ],
        }
    }

    /// The files of `engine/api/` whose names a module of this kind sees with no import.
    fn apis(self) -> &'static [&'static str] {
        match self {
            Self::Material => &["common", "light", "material"],
            Self::Lighting => &["common", "light"],
            Self::Particle => &["common", "particle"],
            Self::Field => &["common", "field"],
            Self::Post => &["common", "light", "post"],
            Self::Transition => &["common", "transition"],
        }
    }
}

/// What one hook, and everything that it can reach, does.
#[derive(Clone, Debug, Default)]
pub struct HookUse {
    pub name: &'static str,
    pub takes_params: bool,
    /// Names and `.members` that it mentions, and `.members=` that it may assign.
    pub words: BTreeSet<String>,
    /// Whether the hook's own body always assigns `.normal`.
    pub sets_normal: bool,
}

#[derive(Debug)]
pub struct Module {
    pub kind: Kind,
    pub name: String,
    /// The opening `//!` comment.
    pub doc: String,
    pub params: Vec<Param>,
    pub hooks: Vec<HookUse>,
    /// The WGSL, which for a GL Transition is a translation.
    outline: Arc<reach::Outline>,
    /// The files that it imports, directly or not, by their path within `shaders/`.
    imports: BTreeMap<reach::FilePath, Arc<reach::Outline>>,
    /// Stands for the text of all those files.
    fingerprint: u64,
}

impl Module {
    /// The doc's first paragraph.
    pub fn summary(&self) -> String {
        self.doc
            .split("\n\n")
            .next()
            .unwrap_or("")
            .replace('\n', " ")
    }

    pub fn hook(&self, name: &str) -> Option<&HookUse> {
        self.hooks.iter().find(|hook| hook.name == name)
    }

    /// Whether any reachable code mentions one of these names or `.members`.
    pub fn mentions(&self, words: &[&str]) -> bool {
        self.hooks.iter().any(|hook| hook.mentions(words))
    }

    /// Whether its entries take `blend` and `opacity`.
    pub fn blends(&self) -> bool {
        self.hook("surface").or(self.hook("effect")).is_some()
    }
}

impl HookUse {
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.words.contains(*word))
    }
}
