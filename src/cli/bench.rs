//! `segue bench`: times frames as a window would draw them, each finished on the GPU before the
//! next.

use std::sync::Arc;
use std::time::Instant;

use clap::Args;
use glam::UVec2;
use serde_json::{Value, json};

use super::arguments::{WhichShow, seconds, size};
use super::output::print;
use crate::diagnostic::{Errors, Result};
use crate::director::{FramePlan, Playhead};
use crate::gpu::{Gpu, Timer};
use crate::native;
use crate::player::{self, Wings};
use crate::render::{Effort, Rehearsal, Renderer, Request};
use crate::show::{Options, Show};

const WARM_UP: u32 = 10;

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    which: WhichShow,
    /// Of the picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// The time of the first warm-up frame, in seconds
    #[arg(long, value_name = "T", default_value = "0", value_parser = seconds)]
    at: f64,
    /// How many to time, 1/60 s apart, after ten to warm up. All are drawn twice
    #[arg(long, value_name = "N", default_value = "120")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    frames: u32,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

/// Milliseconds by name, in the order in which the names first came.
#[derive(Default)]
struct Samples(Vec<(String, Vec<f64>)>);

impl Samples {
    fn add(&mut self, name: String, time: f64) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, times)) => times.push(time),
            None => self.0.push((name, vec![time])),
        }
    }

    fn summaries(self) -> Value {
        self.0
            .into_iter()
            .map(|(name, times)| (name, summary(times)))
            .collect()
    }
}

/// Of one run through the frames, in milliseconds.
#[derive(Default)]
struct Times {
    frames: Vec<f64>,
    cues: Samples,
    passes: Samples,
    /// The first runs of near cues' pipelines.
    trials: Vec<f64>,
}

fn summary(mut times: Vec<f64>) -> Value {
    times.sort_by(f64::total_cmp);
    let quantile = |share: f64| {
        let rank = ((times.len() - 1) as f64 * share).round() as usize;
        (times[rank] * 1000.0).round() / 1000.0
    };
    json!({
        "frames": times.len(),
        "median_ms": quantile(0.5),
        "p95_ms": quantile(0.95),
        "max_ms": quantile(1.0),
    })
}

impl Bench {
    pub fn run(self) -> Result<(), Errors> {
        let gpu = native::adapter::headless();
        let options = Options {
            rows: self.size.y,
            ..Options::default()
        };
        let show = self.which.load_for(gpu.as_deref().ok(), options)?;
        let gpu = gpu?;
        let report = self.measure(&gpu, &show)?;
        print(if self.json {
            format!("{report:#}\n")
        } else {
            table(&report)
        })
    }

    fn measure(&self, gpu: &Arc<Gpu>, show: &Show) -> Result<Value, Errors> {
        let mut wings = Wings::new(gpu, show);
        if show.all_belongings().are_few() {
            rehearse(gpu, show, &Vec::from_iter(0..show.cues.len()))?;
        }
        // Timing the passes slows a frame, and a window's are not timed.
        let times = self.play(gpu, show, &mut wings, None)?;
        let timer = Timer::new(&gpu.device);
        let passes = self.play(gpu, show, &mut wings, timer)?.passes;

        let info = &gpu.device.info;
        let mut report = summary(times.frames);
        report["adapter"] = json!(format!("{} ({})", info.name, info.backend));
        report["size"] = json!(self.size.to_array());
        report["passes"] = passes.summaries();
        report["cues"] = times.cues.summaries();
        if !times.trials.is_empty() {
            report["trials"] = summary(times.trials);
        }
        Ok(report)
    }

    /// With no timer, passes are not timed.
    fn play(
        &self,
        gpu: &Arc<Gpu>,
        show: &Show,
        wings: &mut Wings,
        timer: Option<Timer>,
    ) -> Result<Times, Errors> {
        let mut renderer = Renderer::new(gpu.clone());
        renderer.recorder.timer = timer;
        // Every visible step is taken, and the next cue is made ready as in a window.
        let effort = Effort {
            visible: None,
            ..player::effort(gpu, false)
        };
        let mut times = Times::default();
        for frame in 0..WARM_UP + self.frames {
            let time = self.at + f64::from(frame) / 60.0;
            wings.keep(
                show,
                Playhead::at(&show.timeline, time).likeliest_cues(&show.timeline),
            );
            while let Some(cue) = wings.due() {
                let trials = rehearse(gpu, show, &[cue])?;
                times
                    .trials
                    .extend(trials.into_iter().filter(|_| frame > 0));
            }
            let request = Request {
                effort,
                ..Request::at(show, time, self.size)
            };
            let start = Instant::now();
            native::gpu::draw_exactly(&mut renderer, &request)?;
            native::gpu::wait(gpu, renderer.recorder.end_frame())?;
            let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
            renderer.note_pace(milliseconds / 1000.0);
            let pass_times = native::gpu::pass_times(&mut renderer.recorder)?;
            if frame < WARM_UP {
                continue;
            }
            times.frames.push(milliseconds);
            times.cues.add(cue_label(show, request.plan), milliseconds);
            for (label, milliseconds) in pass_times {
                times.passes.add(label, milliseconds);
            }
        }
        Ok(times)
    }
}

/// What a window does beside its frames. Returns the milliseconds for which each new pipeline's
/// first run had the device.
fn rehearse(gpu: &Arc<Gpu>, show: &Show, cues: &[usize]) -> Result<Vec<f64>, Errors> {
    let mut times = Vec::new();
    native::gpu::rehearse(
        &mut Rehearsal::new(gpu.clone(), show, cues),
        show,
        native::thread::cores(),
        |trial| {
            let start = Instant::now();
            trial()?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            Ok(())
        },
    )?;
    Ok(times)
}

fn cue_label(show: &Show, plan: FramePlan) -> String {
    let cue = plan.from.cue;
    let label = format!("{} {}", cue + 1, show.cue_name(cue));
    match (plan.crossing, show.transition_name(cue)) {
        (Some(_), Some(transition)) => format!("{label} > {transition}"),
        _ => label,
    }
}

fn table(report: &Value) -> String {
    let adapter = report["adapter"].as_str().unwrap_or("");
    let mut text = format!("{adapter}\n\n   median      p95      max  (ms)\n");
    text += &row("whole frame", report);
    for (key, kind) in [("cues", "cue"), ("passes", "pass")] {
        for (name, times) in report[key].as_object().into_iter().flatten() {
            text += &row(&format!("{kind} {name}"), times);
        }
    }
    if let Some(trials) = report.get("trials") {
        text += &row("first run of a near cue's pipeline", trials);
    }
    if report["passes"] == json!({}) {
        text += "\nThis device gives no times for passes.\n";
    }
    text
}

fn row(name: &str, times: &Value) -> String {
    let [median, p95, max] =
        ["median_ms", "p95_ms", "max_ms"].map(|key| times[key].as_f64().unwrap_or(0.0));
    format!("{median:9.2}{p95:9.2}{max:9.2}  {name}\n")
}
