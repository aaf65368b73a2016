//! Tests of the built program and the library, with real renders and a real window.

mod animating;
mod commands;
mod cues;
mod docs;
#[cfg(target_os = "linux")]
mod examples;
mod export;
mod faults;
mod feedback;
mod finish;
mod fonts;
mod framing;
mod glass;
mod gltf;
#[cfg(target_os = "linux")]
mod inspector;
#[cfg(target_os = "linux")]
mod kiosk;
#[cfg(target_os = "linux")]
mod large;
mod layers;
mod library;
mod light;
#[cfg(target_os = "linux")]
mod live;
mod models;
mod modules;
mod nodes;
mod packs;
mod pictures;
#[cfg(target_os = "linux")]
mod platforms;
#[cfg(target_os = "linux")]
mod pulse;
mod released;
mod rendering;
mod screens;
mod shadertoy;
mod showcase;
mod signals;
mod simulation;
mod sound;
mod studio;
mod text;
mod thin;
mod video;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;
