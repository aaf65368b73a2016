//! How a window is to play.

use std::net::UdpSocket;
use std::path::PathBuf;

use glam::UVec2;

use crate::show::Setting;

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
    /// Values for signals.
    pub set: Vec<Setting>,
    pub mute: bool,
    /// Opens the live input.
    pub listen: bool,
    /// Where OSC comes in, until a thread takes it.
    pub osc: Option<UdpSocket>,
    /// What the names of the MIDI ports to open must hold.
    pub midi: Option<String>,
}
