//! The window: its event loop, its input, reloading, and what is drawn over the show.

mod event_loop;
mod hud;
mod input;
mod inspector;
mod menu;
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
