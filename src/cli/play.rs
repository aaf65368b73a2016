//! `segue play`: opens the window.

use std::net::SocketAddr;

use clap::Args;
use glam::UVec2;

use super::arguments::{WhichShow, address, number, seconds, size};
use crate::diagnostic::Result;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    which: WhichShow,
    /// Of the window
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// Fills the screen
    #[arg(long)]
    fullscreen: bool,
    /// The display to open on: its number from the left, starting at 1, or its name
    #[arg(long, value_name = "N")]
    monitor: Option<String>,
    /// Starts at this time, in seconds
    #[arg(long, value_name = "T", default_value = "0", value_parser = seconds)]
    at: f64,
    /// Starts paused
    #[arg(long)]
    paused: bool,
    /// Draws no hints or errors over the picture
    #[arg(long)]
    bare: bool,
    /// Fixes the render scale, from 0.1 to 2 [default: lowered as needed to hold the frame rate]
    #[arg(long, value_parser = |text: &str| number(text, 0.1, 2.0))]
    scale: Option<f64>,
    /// Starts with the sound off
    #[arg(long)]
    mute: bool,
    /// Opens the default sound input, as the sound named `input`
    #[arg(long)]
    listen: bool,
    /// Listens for OSC: on a port of loopback, or on an address such as 0.0.0.0:9000
    #[arg(long, value_name = "PORT", value_parser = address)]
    osc: Option<SocketAddr>,
    /// Listens to the MIDI ports whose names hold this, or else to all
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "")]
    midi: Option<String>,
}

impl Play {
    #[cfg(feature = "window")]
    pub fn run(self) -> Result<()> {
        let files = &mut crate::native::files();
        let (argument, is_an_app) = match (self.which.show, crate::packing::own_pack()) {
            (None, Some(own)) => (Some(own), true),
            (given, _) => (given, false),
        };
        let path = crate::show::locate(files, argument.as_deref())?;
        // A show that is broken opens on its banner, but one that is not there ends here.
        if !files.is_file(&path) {
            files.bytes(&path)?;
        }
        crate::app::play(crate::app::Settings {
            path,
            size: self.size,
            fullscreen: self.fullscreen || is_an_app,
            monitor: self.monitor,
            at: self.at,
            paused: self.paused,
            bare: self.bare,
            scale: self.scale.map(|scale| scale as f32),
            set: self.which.set,
            mute: self.mute,
            listen: self.listen,
            osc: self.osc.map(crate::native::osc::bind).transpose()?,
            midi: self.midi,
        })
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> Result<()> {
        let error = crate::diagnostic::Diagnostic::new("this build of Segue has no window");
        Err(error.hint("build it with the feature `window`, or use `segue render`"))
    }
}
