//! The window: its event loop, its input, reloading, and what is drawn over the show.

#[cfg_attr(not(feature = "sound"), path = "no_audio.rs")]
mod audio;
mod awake;
mod event_loop;
mod events;
mod help;
mod hud;
mod input_queue;
mod inspector;
mod menu;
mod monitor;
mod names;
mod refinement;
mod rehearsing;
mod reload;
mod screen;
mod session;
mod settings;
mod theme;
mod thumbnails;
mod turns;
mod ui;

pub use event_loop::play;
pub use settings::Settings;
