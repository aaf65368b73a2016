//! Pipes frames to `ffmpeg`, which writes to a temporary name. Only a whole film takes the real
//! one.
//!
//! On a full disk ffmpeg may still end with status 0, so its messages count too, and the film is
//! read back.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

use glam::UVec2;
use image::DynamicImage;

use super::film::Sink;
use super::finish::Finish;
use super::rate::Rate;
use crate::diagnostic::{Diagnostic, Result};
use crate::files;
use crate::native::ffmpeg::{HOW_TO_INSTALL, as_file, quiet};
use crate::native::save::Pending;
use crate::render::Delivery;

struct Format {
    extension: &'static str,
    needs_even_sides: bool,
    /// A GIF's times are too coarse to keep every frame at any rate.
    keeps_every_frame: bool,
    filters: &'static str,
    encoder: &'static str,
    /// In its place, for pictures with alpha.
    alpha_encoder: Option<&'static str>,
    /// It has more than 8 bits a channel.
    is_deep: bool,
    fastest: Option<Rate>,
    sound_encoder: Option<&'static str>,
}

/// Tagging alone would leave ffmpeg converting with BT.601, which shifts every colour. ProRes takes
/// its tags from the frames, and the other formats from the options.
const BT709: &str = concat!(
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,",
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 ",
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
);

const PALETTE_FOR_EACH_FRAME: &str = concat!(
    "-filter_complex split[a][b];[a]palettegen=stats_mode=single[p];",
    "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4",
);

const MP4: Format = Format {
    extension: "mp4",
    needs_even_sides: true,
    keeps_every_frame: true,
    filters: BT709,
    encoder: "-c:v libx264 -crf 16 -pix_fmt yuv420p -movflags +faststart -f mp4",
    alpha_encoder: None,
    is_deep: false,
    fastest: None,
    sound_encoder: Some("-c:a aac -b:a 256k"),
};

static FORMATS: [Format; 4] = [
    MP4,
    Format {
        extension: "webm",
        encoder: "-c:v libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 3 -pix_fmt yuv420p -f webm",
        alpha_encoder: Some(
            "-c:v libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 3 -pix_fmt yuva420p -f webm",
        ),
        sound_encoder: Some("-c:a libopus -b:a 192k"),
        ..MP4
    },
    Format {
        extension: "mov",
        encoder: "-c:v prores_ks -profile:v 3 -pix_fmt yuv422p10le -f mov",
        alpha_encoder: Some("-c:v prores_ks -profile:v 4 -pix_fmt yuva444p10le -f mov"),
        is_deep: true,
        sound_encoder: Some("-c:a pcm_s24le"),
        ..MP4
    },
    Format {
        extension: "gif",
        needs_even_sides: false,
        keeps_every_frame: false,
        filters: PALETTE_FOR_EACH_FRAME,
        encoder: "-loop 0 -f gif",
        sound_encoder: None,
        // Browsers slow down any frame that is shorter than two hundredths of a second.
        fastest: Some(Rate::per_second(50.0)),
        ..MP4
    },
];

fn format_of(path: &Path) -> Option<&'static Format> {
    let extension = files::extension(path);
    FORMATS.iter().find(|format| format.extension == extension)
}

pub struct Video {
    format: &'static Format,
    /// Declared before `file`, so that ffmpeg is stopped before the temporary file is removed.
    /// Otherwise it could write that again.
    encoder: Encoder,
    file: Pending,
    /// The mix, which ffmpeg reads as it goes.
    _sound: Option<Pending>,
    frame_count: usize,
}

impl Video {
    pub fn is_video(path: &Path) -> bool {
        format_of(path).is_some()
    }

    pub fn carries_sound(path: &Path) -> bool {
        format_of(path).is_some_and(|format| format.sound_encoder.is_some())
    }

    pub fn carries_alpha(path: &Path) -> bool {
        format_of(path).is_some_and(|format| format.alpha_encoder.is_some())
    }

    pub fn is_deep(path: &Path) -> bool {
        format_of(path).is_some_and(|format| format.is_deep)
    }

    /// `None` if it plays at any rate.
    pub fn fastest_rate(path: &Path) -> Option<Rate> {
        format_of(path)?.fastest
    }

    /// `sound` is a WAV file. One that was encoded already would come out late by its priming.
    pub fn start(
        path: &Path,
        size: UVec2,
        rate: Rate,
        finish: &Finish,
        sound: Option<Pending>,
    ) -> Result<Self> {
        let format =
            format_of(path).ok_or_else(|| Diagnostic::about(path, "this is no kind of film"))?;
        let even = size + size % 2;
        if format.needs_even_sides && size != even {
            let error = Diagnostic::new(format!(
                "a .{} needs an even width and height",
                format.extension
            ));
            return Err(error.hint(format!("use --size {}x{}", even.x, even.y)));
        }
        let file = Pending::new(path)?;
        let pixels = match finish.delivery {
            Delivery::Words => "rgba64le",
            _ => "rgba",
        };
        let input = format!(
            "-y -f rawvideo -pix_fmt {pixels} -video_size {}x{} -framerate {rate} -i -",
            size.x, size.y
        );
        let mut command = quiet("ffmpeg");
        command.args(input.split_whitespace());
        if let (Some(sound), Some(encoder)) = (&sound, format.sound_encoder) {
            command.args(["-f", "wav", "-i"]).arg(as_file(sound.path()));
            command.args(encoder.split_whitespace());
        }
        let with_alpha = format.alpha_encoder.filter(|_| finish.has_alpha);
        for arguments in [format.filters, with_alpha.unwrap_or(format.encoder)] {
            command.args(arguments.split_whitespace());
        }
        let encoder = Encoder::start(command.arg(as_file(file.path())))?;
        Ok(Self {
            format,
            encoder,
            file,
            _sound: sound,
            frame_count: 0,
        })
    }

    /// Counts the frames in the file, without decoding them.
    fn check_written(&self) -> Result<()> {
        let mut command = quiet("ffmpeg");
        command.arg("-i").arg(as_file(self.file.path()));
        command.args(["-an", "-c", "copy", "-f", "framecrc", "-"]);
        let output = command
            .stdin(Stdio::null())
            .output()
            .map_err(|error| cannot_run(&error))?;
        let listing = String::from_utf8_lossy(&output.stdout);
        let found = listing
            .lines()
            .filter(|line| !line.starts_with('#'))
            .count();
        let least = if self.format.keeps_every_frame {
            self.frame_count
        } else {
            1
        };
        if found < least {
            let message = format!(
                "ffmpeg has written only {found} of {} frames, so the film is not kept",
                self.frame_count
            );
            return Err(Diagnostic::new(message).hint("the disk may be full"));
        }
        Ok(())
    }
}

impl Sink for Video {
    fn take(&mut self, _: u64, picture: DynamicImage) -> Result<()> {
        self.frame_count += 1;
        self.encoder.write(picture.as_bytes())
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        self.encoder.close()?;
        self.file.flush()?;
        self.check_written()?;
        self.file.commit()
    }
}

fn cannot_run(cause: &io::Error) -> Diagnostic {
    let error = Diagnostic::new(format!("cannot run ffmpeg, which encodes video: {cause}"));
    error.hint(format!(
        "{HOW_TO_INSTALL}, or render PNG files with -o 'frames/%04d.png'"
    ))
}

/// A running ffmpeg. Dropping it stops it.
struct Encoder {
    process: Child,
    /// Reads its messages as they come, or it would stall on a full pipe.
    messages: Option<JoinHandle<Vec<u8>>>,
}

impl Encoder {
    fn start(command: &mut Command) -> Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut process = command.spawn().map_err(|error| cannot_run(&error))?;
        let messages = process.stderr.take().map(|mut stderr| {
            std::thread::spawn(move || {
                let mut bytes = Vec::new();
                let _ = stderr.read_to_end(&mut bytes);
                bytes
            })
        });
        Ok(Self { process, messages })
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if let Some(stdin) = &mut self.process.stdin
            && let Err(error) = stdin.write_all(bytes)
        {
            self.close()?;
            return Err(Diagnostic::new(format!(
                "ffmpeg stopped taking frames: {error}"
            )));
        }
        Ok(())
    }

    /// Closes its input and waits for its verdict.
    fn close(&mut self) -> Result<()> {
        const SHOWN_LINES: usize = 8;
        drop(self.process.stdin.take());
        let status = self
            .process
            .wait()
            .map_err(|error| Diagnostic::new(format!("cannot wait for ffmpeg: {error}")))?;
        let bytes = self.messages.take().and_then(|reader| reader.join().ok());
        let messages = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        if status.success() && !messages.to_lowercase().contains("error") {
            return Ok(());
        }
        let lines: Vec<&str> = messages
            .lines()
            .map(|line| &line[..line.floor_char_boundary(300)])
            .collect();
        let last = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
        let ending = if status.success() {
            String::new()
        } else {
            format!(" ({status})")
        };
        Err(Diagnostic::new(format!("ffmpeg failed{ending}:\n{last}")))
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
