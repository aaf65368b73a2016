//! What only a program on a desktop may do: use the disk, ports and devices, start threads, wait, and print.
//!
//! Nothing in `player` or under it does any of these, so that all of that also runs in a browser.

pub mod adapter;
#[cfg(feature = "sound")]
pub mod devices;
mod disk;
pub mod ffmpeg;
pub mod gpu;
#[cfg(feature = "window")]
pub mod inbox;
pub mod memory;
#[cfg(feature = "window")]
pub mod osc;
pub mod pipeline_cache;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub mod save;
#[cfg(feature = "window")]
pub mod show_clock;
pub mod terminal;
pub mod thread;
mod video;
#[cfg(feature = "watch")]
pub mod watch;

use std::path::Path;

use crate::diagnostic::Errors;
use crate::show::{self, Options, Show};

pub use disk::files;

/// Loads the show that a `SHOW` argument means, once.
pub fn load(argument: Option<&Path>, options: &Options) -> Result<Show, Errors> {
    thread::isolated("loading the show", || {
        let mut files = files();
        let path = show::locate(&mut files, argument)?;
        show::load(&mut files, &path, options)
    })?
}
