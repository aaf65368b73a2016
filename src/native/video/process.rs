//! One of ffmpeg's programs, reading one file and nothing else.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::diagnostic::{Diagnostic, Result};
use crate::native::ffmpeg::{HOW_TO_INSTALL, quiet};

/// Not playlists and the like, which would have it open other files or addresses.
const CONTAINERS: &str = "mov,matroska,avi,mxf,mpegts,mpeg,ogg,asf,flv,ivf,yuv4mpegpipe,gif,apng";

pub fn command(program: &str) -> Command {
    let mut command = quiet(program);
    command.args(["-protocol_whitelist", "file"]);
    command.args(["-format_whitelist", CONTAINERS]);
    command
}

/// Dropping it stops it.
pub struct Process {
    child: Child,
    pub output: ChildStdout,
    /// A pipe would stall it once that was full.
    messages: File,
    /// Of the video, for messages.
    name: PathBuf,
}

impl Process {
    pub fn start(command: &mut Command, name: &Path) -> Result<Self> {
        Self::spawn(command, name).map_err(|cause| {
            let program = command.get_program().display();
            let message = format!("cannot run {program}, which reads videos: {cause}");
            Diagnostic::new(message).hint(format!("it is part of ffmpeg; {HOW_TO_INSTALL}"))
        })
    }

    fn spawn(command: &mut Command, name: &Path) -> io::Result<Self> {
        let messages = tempfile::tempfile()?;
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut child = command.stderr(messages.try_clone()?).spawn()?;
        Ok(Self {
            output: child.stdout.take().expect("it is piped"),
            child,
            messages,
            name: name.to_owned(),
        })
    }

    /// Once its output has ended, waits for it, and fails if it has.
    pub fn finish(&mut self) -> Result<()> {
        if self.child.wait().is_ok_and(|status| status.success()) {
            return Ok(());
        }
        let said = self.complaint().unwrap_or_default();
        Err(unplayable(&self.name, &format!("ffmpeg says \"{said}\"")))
    }

    /// The first thing that it has said, once it has ended.
    pub fn complaint(&mut self) -> Option<String> {
        self.messages.rewind().ok()?;
        let line = BufReader::new(&self.messages).split(b'\n').next()?.ok()?;
        let line = String::from_utf8_lossy(&line);
        // It begins with the file's path, or with the address of what has failed.
        let start = if line.starts_with("file:") {
            line.rsplit_once(": ")
        } else {
            line.split_once("] ")
        };
        Some(start.map_or(&*line, |(_, rest)| rest).trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn unplayable(name: &Path, cause: &str) -> Diagnostic {
    let error = Diagnostic::about(name, format!("cannot play this as a video: {cause}"));
    error.hint("the file may be damaged or unfinished; export it again, as H.264 in an `.mp4`")
}
