//! A module that has been read and checked.

use std::sync::Arc;

use super::kind::{Hook, Kind};
use super::outline::{self, Outline, Outlines};
use super::param::{Param, ParamType};
use super::usage::Usage;

/// A module's function for one hook.
#[derive(Clone, Debug)]
pub struct HookFunction {
    pub hook: Hook,
    pub takes_params: bool,
    /// What it uses, with everything that it can reach.
    pub usage: Usage,
    /// Whether its own body assigns `normal` outside any branch.
    pub sets_normal: bool,
}

#[derive(Debug)]
pub struct Module {
    pub kind: Kind,
    pub name: String,
    /// The opening `//!` comment.
    pub doc: String,
    pub params: Vec<Param>,
    pub hooks: Vec<HookFunction>,
    /// What all its hooks use together.
    pub usage: Usage,
    /// The WGSL, which for a GLSL file is a translation.
    pub(super) outline: Arc<Outline>,
    /// The files that it imports, directly or not.
    pub(super) imports: Outlines,
    /// Stands for the text of all those files.
    pub(super) fingerprint: u64,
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

    pub fn hook(&self, hook: Hook) -> Option<&HookFunction> {
        self.hooks.iter().find(|function| function.hook == hook)
    }

    pub fn has(&self, hook: Hook) -> bool {
        self.hook(hook).is_some()
    }

    /// Whether its entries take `blend` and `opacity`.
    pub fn blends(&self) -> bool {
        self.has(Hook::Surface) || self.has(Hook::Effect)
    }

    /// Whether an effect's result follows from a pixel's colour and its own values alone.
    pub fn only_maps_colors(&self) -> bool {
        self.usage.is_empty() && self.is_self_contained()
    }

    /// Whether a material leaves colour, roughness and the like the same all over a mesh, if they
    /// were so.
    pub fn keeps_substance_even(&self) -> bool {
        let hook = self.hook(Hook::Surface);
        hook.is_none_or(|it| it.usage.keeps_substance_even() && self.is_self_contained())
    }

    /// Whether it has no texture, and imports nothing from the engine's files.
    fn is_self_contained(&self) -> bool {
        let has_a_texture =
            |param: &Param| matches!(param.ty, ParamType::Texture { .. } | ParamType::Text { .. });
        let imports_internals = self.imports.values().any(|it| outline::is_engine(&it.path));
        !self.params.iter().any(has_a_texture) && !imports_internals
    }

    /// Whether its entries take a font, a size and the like.
    pub fn sets_text(&self) -> bool {
        let mut params = self.params.iter();
        params.any(|param| matches!(param.ty, ParamType::Text { .. }))
    }

    /// The parameters that a scene can set.
    pub fn settable(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.is_settable())
    }
}
