//! `segue render`: the output's name says what kind of export it is.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::Args;
use glam::UVec2;

use super::{Which, misused, number, seconds, size};
use crate::diagnostic::{Diagnostic, Errors};
use crate::export::{self, Exporter, Sequence, Sink, Video};
use crate::files;
use crate::render::Channel;
use crate::show::Options;

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    which: Which,
    /// still.png, 'frames/%04d.png', or a film: .mp4, .webm, .mov (ProRes) or .gif
    #[arg(short, long, value_name = "OUT", allow_hyphen_values = true)]
    output: PathBuf,
    /// Of each picture [default: 1920x1080, or 480x270 on a sheet]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// The time of a still, in seconds [default: 0]
    #[arg(long, value_name = "T", value_parser = seconds, conflicts_with_all = ["fps", "from", "to"])]
    at: Option<f64>,
    /// Frames a second: frame k shows time k/N [default: 30]
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.001, 1000.0))]
    fps: Option<f64>,
    /// The time that the frames start at [default: 0]
    #[arg(long, value_name = "T", value_parser = seconds)]
    from: Option<f64>,
    /// The time that they stop before [default: the end of the lap, or 10 for a lone scene]
    #[arg(long, value_name = "T", value_parser = seconds)]
    to: Option<f64>,
    /// Counts times from the second lap, whose end joins its start
    #[arg(long = "loop")]
    second_lap: bool,
    /// Draws N × N pixels for each one, and averages them
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=8))]
    supersample: u32,
    /// Shows one G-buffer channel of the outgoing or only scene
    #[arg(long, value_parser = Channel::NAMES)]
    pass: Option<String>,
    /// Makes one labelled picture of every cue and the middle of every transition
    #[arg(long, conflicts_with_all = ["at", "fps", "from", "to", "second_lap"])]
    sheet: bool,
}

impl Render {
    pub fn run(self) -> Result<(), Errors> {
        let (is_video, sequence) = (Video::is_video(&self.output), Sequence::new(&self.output));
        let is_film = is_video || sequence.is_some();
        if !is_video && files::extension(&self.output) != "png" {
            misused("the output's name must end in .png, .mp4, .webm, .mov or .gif");
        } else if is_film && (self.at.is_some() || self.sheet) {
            misused("--at and --sheet make one picture; for part of a film, use --from and --to");
        } else if !is_film && self.fps.or(self.from).or(self.to).is_some() {
            misused(
                "--fps, --from and --to need a film, or a numbered name such as 'frames/%04d.png'",
            );
        }
        let size = self.size.unwrap_or(if self.sheet {
            UVec2::new(480, 270)
        } else {
            UVec2::new(1920, 1080)
        });
        let channel = self.pass.as_deref().and_then(Channel::named);
        let show = self.which.load(&Options {
            all_channels: channel.is_some(),
            rows: size.y * self.supersample,
            only_at: None,
        })?;
        let (mut exporter, offset) = (
            Exporter::new(&show, size, self.supersample, channel)?,
            if self.second_lap { show.length() } else { 0.0 },
        );
        if self.sheet {
            return Ok(exporter.sheet(&self.output)?);
        } else if !is_film {
            return Ok(export::save_png(
                &exporter.still(offset + self.at.unwrap_or(0.0))?,
                &self.output,
            )?);
        }
        let (from, to, fps) = (
            self.from.unwrap_or(0.0),
            self.to.unwrap_or(show.length()),
            self.fps.unwrap_or(30.0),
        );
        let numbers = export::frame_numbers(from, to, fps);
        if numbers.is_empty() {
            return Err(
                Diagnostic::new(format!("no frame lies from {from} s up to {to} s"))
                    .hint("--to must be later than --from")
                    .into(),
            );
        }
        // The first interrupt tidies up; a second does not wait for that.
        let _ = ctrlc::set_handler(|| {
            if export::INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
        });
        let sink: Box<dyn Sink> = match sequence.filter(|_| !is_video) {
            Some(sequence) => Box::new(sequence),
            None => Box::new(Video::start(&self.output, size, fps)?),
        };
        Ok(exporter.film(numbers, fps, offset, sink)?)
    }
}
