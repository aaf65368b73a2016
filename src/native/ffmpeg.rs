//! What encoding and decoding with ffmpeg's programs share.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

pub const HOW_TO_INSTALL: &str =
    "install it with `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`";

/// `ffmpeg` or `ffprobe`, which says nothing but its errors.
pub fn quiet(program: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-hide_banner", "-loglevel", "error"]);
    command
}

/// So that ffmpeg takes no name for an option or a protocol.
pub fn as_file(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}
