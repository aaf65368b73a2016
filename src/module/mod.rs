//! Modules: WGSL files that declare their own parameters, and the programs linked from them.

mod binding;
mod bounds;
mod carrier;
mod declare;
mod definition;
mod explain;
mod gl_transition;
mod glue;
mod grown;
mod kind;
mod library;
mod link;
mod outline;
mod param;
mod program;
mod prune;
mod recipe;
mod seam;
mod shadertoy;
mod source_map;
mod syntax;
#[cfg(test)]
mod tests;
mod trace;
#[cfg(test)]
mod translation_tests;
mod uniforms;
mod usage;

pub use binding::{Binding, BindingKind};
pub use definition::Module;
pub use kind::{Hook, Kind};
pub use library::Library;
pub use link::link;
pub use param::{Palette, Param, ParamType, Scalar};
pub use program::Program;
pub use recipe::{Blend, EntryCode, Recipe, Role};
pub use seam::{BindingName, EngineFile, EntryPoint, Flag, Flags, Input};
pub use uniforms::UNREAD;
pub use usage::{Member, Service, Usage};
