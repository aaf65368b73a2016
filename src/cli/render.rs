//! `segue render`: the output's name says what kind of export it is.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use clap::builder::PossibleValuesParser;
use glam::UVec2;

use super::arguments::{WhichShow, number, seconds, size};
use super::output::misused;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::export::{self, Exporter, Frames, Mix, Sequence, Sink, Video};
use crate::native::terminal;
use crate::render::Channel;
use crate::show::{Options, Route, Show};
use crate::{files, native};

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    which: WhichShow,
    /// still.png, 'frames/%04d.png', mix.wav, or a film: .mp4, .webm, .mov (ProRes) or .gif
    #[arg(short, long, value_name = "OUT", allow_hyphen_values = true)]
    output: PathBuf,
    /// Of each picture [default: 1920x1080, or 480x270 on a sheet]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// The time of a still, in seconds [default: 0]
    #[arg(long, value_name = "T", value_parser = seconds)]
    #[arg(conflicts_with_all = ["fps", "from", "to"])]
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
    /// Plays these cues in place of the lap, joined by their links' transitions
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    route: Vec<String>,
    /// Draws N × N pixels for each one, and averages them
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=8))]
    supersample: u32,
    /// Shows one G-buffer channel of the outgoing or only scene
    #[arg(long, value_parser = PossibleValuesParser::new(Channel::stored().map(|(name, _)| name)))]
    pass: Option<String>,
    /// Makes one labelled picture of every cue and the middle of every transition
    #[arg(long, conflicts_with_all = ["at", "fps", "from", "to", "second_lap"])]
    sheet: bool,
    /// Leaves the sound out
    #[arg(long)]
    mute: bool,
}

impl Render {
    pub fn run(self) -> Result<(), Errors> {
        self.check_usage();
        let usual_size = if self.sheet {
            UVec2::new(480, 270)
        } else {
            UVec2::new(1920, 1080)
        };
        let size = self.size.unwrap_or(usual_size);
        let channel = self.pass.as_deref().and_then(Channel::named);
        let show = self.which.load(Options {
            all_channels: channel.is_some(),
            rows: size.y * self.supersample,
            route: self.route(),
            ..Options::default()
        })?;
        let offset = if self.second_lap { show.length() } else { 0.0 };
        if self.is_sound() {
            return Ok(self.sound(&show, size, offset)?);
        }
        let exporter = &mut Exporter::new(&show, size, self.supersample, channel)?;
        if self.is_film() {
            return Ok(self.film(exporter, offset)?);
        }
        let picture = if self.sheet {
            export::sheet(exporter)?
        } else {
            exporter.still(offset + self.at.unwrap_or(0.0))?
        };
        Ok(export::save_png(&picture, &self.output)?)
    }

    fn route(&self) -> Option<Route> {
        if self.route.is_empty() {
            return None;
        }
        Some(Route {
            cues: self
                .route
                .iter()
                .map(|name| name.trim().to_owned())
                .collect(),
            loops: self.second_lap,
        })
    }

    fn is_film(&self) -> bool {
        Video::is_video(&self.output) || Sequence::new(&self.output).is_some()
    }

    fn is_sound(&self) -> bool {
        files::extension(&self.output) == "wav"
    }

    fn check_usage(&self) {
        if self.is_sound() {
            if self.at.is_some() || self.sheet {
                misused(
                    "--at and --sheet make one picture; for part of a mix, use --from and --to",
                );
            }
            return;
        }
        if !Video::is_video(&self.output) && files::extension(&self.output) != "png" {
            misused("the output's name must end in .png, .mp4, .webm, .mov, .gif or .wav");
        }
        if self.is_film() && (self.at.is_some() || self.sheet) {
            misused("--at and --sheet make one picture; for part of a film, use --from and --to");
        }
        if !self.is_film() && self.fps.or(self.from).or(self.to).is_some() {
            misused(
                "--fps, --from and --to need a film, or a numbered name such as 'frames/%04d.png'",
            );
        }
    }

    /// Before the offset of `--loop`.
    fn times(&self, show: &Show) -> Range<f64> {
        // A lap that does not lead back to the first cue is shorter the second time.
        let length = match show.timeline.later_lap() {
            Some(later) if self.second_lap => later,
            _ => show.length(),
        };
        self.from.unwrap_or(0.0)..self.to.unwrap_or(length)
    }

    fn sound(&self, show: &Show, size: UVec2, offset: f64) -> Result<()> {
        let Range { start, end } = self.times(show);
        if end <= start {
            let error = Diagnostic::new(format!("no sound lies from {start} s up to {end} s"));
            return Err(error.hint("--to must be later than --from"));
        }
        if !show.has_sound() {
            let warning = Diagnostic::new("the show has no sound, so the mix is silent");
            terminal::report(&warning.warning());
        }
        let mut mix = Mix::new(show, size, offset + start..offset + end);
        mix.is_muted = self.mute;
        mix.write(&self.output, catch_interrupts())?.commit()
    }

    fn film(&self, exporter: &mut Exporter<'_>, offset: f64) -> Result<()> {
        let show = exporter.show;
        let Range { start, end } = self.times(show);
        let fps = self.fps.unwrap_or(30.0);
        let frames = Frames::new(start..end, fps, offset);
        if frames.numbers.is_empty() {
            let error = Diagnostic::new(format!("no frame lies from {start} s up to {end} s"));
            return Err(error.hint("--to must be later than --from"));
        }
        let interrupted = catch_interrupts();
        let is_heard = show.has_sound() && !self.mute;
        let sink: Box<dyn Sink> = match Sequence::new(&self.output) {
            Some(sequence) if !Video::is_video(&self.output) => Box::new(sequence),
            _ if is_heard && Video::carries_sound(&self.output) => {
                let mix = Mix::new(show, exporter.size, frames.times());
                let sound = mix.write(&self.output, interrupted)?;
                Box::new(Video::start(&self.output, exporter.size, fps, Some(sound))?)
            }
            _ => Box::new(Video::start(&self.output, exporter.size, fps, None)?),
        };
        if is_heard && !Video::carries_sound(&self.output) {
            let warning = Diagnostic::new("this kind of output has no place for the show's sound");
            terminal::report(&warning.warning().hint("`-o mix.wav` writes it alone"));
        }
        export::film(exporter, &frames, sink, interrupted)
    }
}

/// The first interrupt sets the flag, so that the export tidies up; a second does not wait for that.
fn catch_interrupts() -> &'static AtomicBool {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    // With no handler, each just ends the export.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            native::thread::exit_now(1);
        }
    });
    &INTERRUPTED
}
