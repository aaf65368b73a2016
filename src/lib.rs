//! Segue plays real-time 3D shows that are written as text.
//!
//! Most people use the `segue` command. As a library it loads a [`Show`], and a [`Renderer`] draws
//! any moment of it into a texture of your own; `examples/embed.rs` is a whole program.
//!
//! The features `cli`, `window`, `watch` and `sound` are on by default. The library needs none of them.

// In a browser, wgpu's objects stay on their thread. The code is shared with threads that need `Arc`.
#![cfg_attr(target_family = "wasm", allow(clippy::arc_with_non_send_sync))]
// These macros panic if the stream is closed or full. `native::terminal` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]
// The core is always compiled whole, though only the full program calls all of it.
#![cfg_attr(
    not(all(feature = "watch", feature = "sound")),
    allow(dead_code, unused_imports)
)]

mod anim;
#[cfg(feature = "window")]
mod app;
mod asset;
#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
mod director;
#[cfg(not(target_family = "wasm"))]
mod embed;
#[cfg(feature = "cli")]
mod export;
mod files;
mod gpu;
mod limits;
mod module;
#[cfg(test)]
mod mutation;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(feature = "cli")]
mod packing;
mod pattern;
mod player;
mod render;
mod show;
mod sound;
#[cfg(all(feature = "web", target_family = "wasm"))]
mod web;

#[cfg(feature = "cli")]
pub use cli::run;
pub use diagnostic::Errors;
#[cfg(not(target_family = "wasm"))]
pub use embed::{Renderer, Show};
pub use show::SignalValue;
/// The version of wgpu whose device and textures a [`Renderer`] takes.
pub use wgpu;
