//! How a window is to play.

use std::path::PathBuf;

use glam::UVec2;

pub struct Settings {
    pub path: PathBuf,
    /// In logical pixels.
    pub size: UVec2,
    pub fullscreen: bool,
    /// A number from 1 or a name; `None` leaves it to the system.
    pub monitor: Option<String>,
    /// The time to start at.
    pub at: f64,
    pub paused: bool,
    /// Draws no hints or errors over the picture.
    pub bare: bool,
    /// `None` to lower the render scale as needed.
    pub scale: Option<f32>,
}
