//! `segue render`: the output's name says what kind of export it is.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use clap::builder::PossibleValuesParser;
use glam::UVec2;

use super::arguments::{WhichShow, number, size};
use super::output::misused;
use super::when::When;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::export::{self, Exporter, Finish, Frames, Mix, Rate, Sequence, Sink, Video};
use crate::native::terminal;
use crate::render::{Channel, Delivery};
use crate::show::{Options, Route, Show};
use crate::{files, limits, native};

const USUAL_RATE: Rate = Rate::per_second(30.0);
const SHUTTER_SAMPLES: u32 = 16;

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    which: WhichShow,
    /// still.png or .exr, 'frames/%04d.png', mix.wav, or a film: .mp4, .webm, .mov (ProRes) or .gif
    #[arg(short, long, value_name = "OUT", allow_hyphen_values = true)]
    output: PathBuf,
    /// Of each picture [default: 1920x1080, or 480x270 on a sheet]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// The time of a still: seconds, a cue's name, or such as '2 bars' [default: 0]
    #[arg(long, value_name = "T")]
    #[arg(conflicts_with_all = ["from", "to"])]
    at: Option<When>,
    /// Frames a second: frame k shows time k/N. It may be a ratio, as 30000/1001 [default: 30]
    #[arg(long, value_name = "N")]
    fps: Option<Rate>,
    /// The time that the frames start at [default: 0]
    #[arg(long, value_name = "T")]
    from: Option<When>,
    /// The time that they stop before [default: the end of the lap, or 10 for a lone scene]
    #[arg(long, value_name = "T")]
    to: Option<When>,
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
    /// Averages N drawings, spread over the pixel, the lens and the lights [default: 1, or 16 with --shutter]
    #[arg(long, value_name = "N", conflicts_with = "pass")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    samples: Option<u32>,
    /// Spreads those drawings over time too: 360 is a whole frame at --fps
    #[arg(long, value_name = "DEGREES", conflicts_with_all = ["pass", "sheet"])]
    #[arg(value_parser = |text: &str| number(text, 0.0, 360.0))]
    shutter: Option<f64>,
    /// Transparency in place of the background, in .png, .exr, .webm and .mov (ProRes 4444)
    #[arg(long, conflicts_with_all = ["pass", "sheet"])]
    alpha: bool,
    /// Of each channel of a PNG [default: 8]
    #[arg(long, value_parser = ["8", "16"], conflicts_with = "sheet")]
    bits: Option<String>,
    /// Shows one G-buffer channel of the outgoing or only scene
    #[arg(long, value_parser = PossibleValuesParser::new(Channel::stored().map(|(name, _)| name)))]
    pass: Option<String>,
    /// Makes one labelled picture of every cue and transition or, with --fps, of those frames
    #[arg(long, conflicts_with_all = ["at", "second_lap"])]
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
        let finish = self.finish();
        let options = Options {
            all_channels: finish.channel.is_some(),
            output: finish.output(),
            rows: size.y * self.supersample,
            route: self.route(),
            ..Options::default()
        };
        if self.is_sound() {
            let show = self.which.load(options)?;
            return Ok(self.sound(&show, size, self.offset(&show))?);
        }
        let gpu = native::adapter::headless();
        let show = self.which.load_for(gpu.as_deref().ok(), options)?;
        let gpu = gpu?;
        let outcome = self.export(&mut Exporter::new(gpu.clone(), &show, size, finish)?);
        native::pipeline_cache::save(&gpu.device);
        Ok(outcome?)
    }

    fn export(&self, exporter: &mut Exporter<'_>) -> Result<()> {
        let offset = self.offset(exporter.show);
        if self.is_film() {
            return self.film(exporter, offset);
        }
        let picture = if self.sheet && self.fps.is_some() {
            let frames = self.frames(exporter.show, offset)?;
            export::sheet_of_frames(exporter, &frames)?.into()
        } else if self.sheet {
            export::sheet(exporter)?.into()
        } else {
            let time = self
                .at
                .as_ref()
                .map_or(0.0, |at| at.seconds_in(exporter.show, self.second_lap));
            exporter.still(offset + time)?
        };
        export::save_picture(picture, self.alpha, &self.output)
    }

    /// What `--loop` adds to each time.
    fn offset(&self, show: &Show) -> f64 {
        if self.second_lap { show.length() } else { 0.0 }
    }

    fn finish(&self) -> Finish {
        let degrees = self.shutter.unwrap_or(0.0);
        let usual_samples = if degrees > 0.0 { SHUTTER_SAMPLES } else { 1 };
        Finish {
            supersample: self.supersample,
            samples: self.samples.unwrap_or(usual_samples),
            shutter: self.rate().seconds_for(degrees / 360.0),
            has_alpha: self.alpha,
            delivery: if self.is_exr() {
                Delivery::Light
            } else if self.bits.as_deref() == Some("16") || Video::is_deep(&self.output) {
                Delivery::Words
            } else {
                Delivery::Bytes
            },
            channel: self.pass.as_deref().and_then(Channel::named),
        }
    }

    /// No faster than the output can play.
    fn rate(&self) -> Rate {
        let wanted = self.fps.unwrap_or(USUAL_RATE);
        let fastest = Video::fastest_rate(&self.output);
        let is_slower = |fastest: &Rate| fastest.frames_in(1.0) < wanted.frames_in(1.0);
        fastest.filter(is_slower).unwrap_or(wanted)
    }

    fn is_exr(&self) -> bool {
        files::extension(&self.output) == "exr"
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
        let is_png = files::extension(&self.output) == "png";
        if !Video::is_video(&self.output) && !is_png && !self.is_exr() {
            misused("the output's name must end in .png, .exr, .mp4, .webm, .mov, .gif or .wav");
        }
        if self.alpha && Video::is_video(&self.output) && !Video::carries_alpha(&self.output) {
            misused("this kind of film has no alpha; .png, .exr, .webm and .mov (ProRes 4444) do");
        }
        if self.bits.is_some() && !is_png {
            misused("--bits is for PNG; .exr has half floats, .mov 10 bits, and other films 8");
        }
        if self.sheet && !is_png {
            misused("--sheet makes one PNG picture");
        }
        if self.shutter.is_some_and(|degrees| degrees > 0.0) && self.samples == Some(1) {
            misused("--shutter needs --samples of 2 or more");
        }
        if self.is_film() && (self.at.is_some() || self.sheet) {
            misused("--at and --sheet make one picture; for part of a film, use --from and --to");
        }
        let has_idle_rate = self.fps.is_some() && self.shutter.is_none();
        let has_frames = self.is_film() || (self.sheet && self.fps.is_some());
        if !has_frames && (has_idle_rate || self.from.is_some() || self.to.is_some()) {
            misused(
                "--fps, --from and --to need a film, a numbered name such as 'frames/%04d.png', \
                 or --sheet with --fps",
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
        let seconds = |when: &When| when.seconds_in(show, self.second_lap);
        self.from.as_ref().map_or(0.0, seconds)..self.to.as_ref().map_or(length, seconds)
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

    /// There is at least one.
    fn frames(&self, show: &Show, offset: f64) -> Result<Frames> {
        let Range { start, end } = self.times(show);
        let frames = Frames::new(start..end, self.rate(), offset);
        if frames.numbers.is_empty() {
            let error = Diagnostic::new(format!("no frame lies from {start} s up to {end} s"));
            return Err(error.hint("--to must be later than --from"));
        }
        Ok(frames)
    }

    fn film(&self, exporter: &mut Exporter<'_>, offset: f64) -> Result<()> {
        let show = exporter.show;
        let rate = self.rate();
        if self.fps.is_some_and(|wanted| wanted != rate) {
            let message = format!("browsers play no faster GIF, so it has {rate} frames a second");
            terminal::report(&Diagnostic::new(message).warning());
        }
        let frames = self.frames(show, offset)?;
        let interrupted = catch_interrupts();
        let is_heard = show.has_sound() && !self.mute;
        let video =
            |sound| Video::start(&self.output, exporter.size, rate, &exporter.finish, sound);
        let sink: Box<dyn Sink> = match Sequence::new(&self.output) {
            Some(mut sequence) if !Video::is_video(&self.output) => {
                sequence.has_alpha = self.alpha;
                Box::new(sequence)
            }
            _ if is_heard && Video::carries_sound(&self.output) => {
                let mix = Mix::new(show, exporter.size, frames.times());
                let sound = mix.write(&self.output, interrupted)?;
                Box::new(video(Some(sound))?)
            }
            _ => Box::new(video(None)?),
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
