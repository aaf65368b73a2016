//! Segue plays real-time 3D shows that are written as text.
//!
//! Most people use the `segue` command. As a library it loads a [`Show`], and a [`Renderer`] draws any
//! moment of it into a texture of your own; `examples/embed.rs` is a whole program.

mod anim;
mod app;
mod asset;
mod cli;
mod diagnostic;
mod director;
mod embed;
mod export;
mod files;
mod gpu;
mod limits;
mod module;
#[cfg(test)]
mod mutation;
mod player;
mod render;
mod show;

pub use cli::run;
pub use diagnostic::Errors;
pub use embed::{Renderer, Show};
/// The version of wgpu whose device and textures a [`Renderer`] takes.
pub use wgpu;
