//! Pipes frames to `ffmpeg`, which writes to a temporary name. Only a whole film takes the real one.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

use glam::UVec2;
use image::RgbaImage;

use super::Sink;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Pending};

/// Tagging alone would leave ffmpeg converting with BT.601, which shifts every colour. ProRes takes its
/// tags from the frames, and the other formats from the options.
const BT709: &str = "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

/// Each extension, whether it needs even sides, and its arguments.
const FORMATS: [(&str, bool, [&str; 2]); 4] = [
    (
        "mp4",
        true,
        [
            BT709,
            "-c:v libx264 -crf 16 -pix_fmt yuv420p -movflags +faststart -f mp4",
        ],
    ),
    (
        "webm",
        true,
        [
            BT709,
            "-c:v libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 3 -pix_fmt yuv420p -f webm",
        ],
    ),
    (
        "mov",
        true,
        [
            BT709,
            "-c:v prores_ks -profile:v 3 -pix_fmt yuv422p10le -f mov",
        ],
    ),
    (
        "gif",
        false,
        [
            "-filter_complex split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4",
            "-loop 0 -f gif",
        ],
    ),
];

pub struct Video {
    ffmpeg: Child,
    /// Reads ffmpeg's messages as they come, or it would stall on a full pipe.
    messages: Option<JoinHandle<Vec<u8>>>,
    file: Option<Pending>,
}

impl Video {
    pub fn is_video(path: &Path) -> bool {
        FORMATS
            .iter()
            .any(|(extension, ..)| *extension == files::extension(path))
    }

    pub fn start(path: &Path, size: UVec2, fps: f64) -> Result<Self> {
        let (extension, even, arguments) = FORMATS
            .into_iter()
            .find(|(extension, ..)| *extension == files::extension(path))
            .unwrap_or(FORMATS[0]);
        if even && size % 2 != UVec2::ZERO {
            let nearest = size + size % 2;
            return Err(
                Diagnostic::new(format!("a .{extension} needs an even width and height"))
                    .hint(format!("use --size {}x{}", nearest.x, nearest.y)),
            );
        }
        let file = Pending::new(path)?;
        let mut output = OsString::from("file:");
        output.push(file.path());
        let input = format!(
            "-hide_banner -loglevel error -y -f rawvideo -pix_fmt rgba -video_size {}x{} -framerate {fps} -i -",
            size.x, size.y
        );
        let mut command = Command::new("ffmpeg");
        command
            .args(
                [&input, arguments[0], arguments[1]]
                    .into_iter()
                    .flat_map(str::split_whitespace),
            )
            .arg(output);
        let mut ffmpeg = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().map_err(|error| {
            Diagnostic::new(format!("cannot run ffmpeg, which encodes video: {error}"))
                .hint("install it with `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or render PNG files with -o 'frames/%04d.png'")
        })?;
        let messages = ffmpeg.stderr.take().map(|mut stderr| {
            std::thread::spawn(move || {
                let mut bytes = Vec::new();
                let _ = stderr.read_to_end(&mut bytes);
                bytes
            })
        });
        Ok(Self {
            ffmpeg,
            messages,
            file: Some(file),
        })
    }

    /// Closes ffmpeg's input and waits for its verdict.
    fn close(&mut self) -> Result<()> {
        let status = self
            .ffmpeg
            .wait()
            .map_err(|error| Diagnostic::new(format!("cannot wait for ffmpeg: {error}")))?;
        if status.success() {
            return Ok(());
        }
        let messages = self
            .messages
            .take()
            .and_then(|reader| reader.join().ok())
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&messages);
        let lines: Vec<&str> = text
            .lines()
            .map(|line| &line[..line.floor_char_boundary(300)])
            .collect();
        Err(Diagnostic::new(format!(
            "ffmpeg failed ({status}):\n{}",
            lines[lines.len().saturating_sub(8)..].join("\n")
        )))
    }
}

impl Sink for Video {
    fn take(&mut self, _: u64, picture: RgbaImage) -> Result<()> {
        let Some(Err(error)) = self
            .ffmpeg
            .stdin
            .as_mut()
            .map(|stdin| stdin.write_all(&picture))
        else {
            return Ok(());
        };
        self.close()?;
        Err(Diagnostic::new(format!(
            "ffmpeg stopped taking frames: {error}"
        )))
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        self.close()?;
        self.file.take().map_or(Ok(()), Pending::commit)
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        // It must have ended before its temporary file is removed, or it would make the file again.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}
