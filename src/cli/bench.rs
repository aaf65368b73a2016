//! `segue bench`: times frames as a window would draw them, each finished on the GPU before the next.

use std::fmt::Write;
use std::time::Instant;

use clap::Args;
use glam::UVec2;
use serde_json::{Value, json};

use super::{Which, print, seconds, size};
use crate::diagnostic::Errors;
use crate::gpu::{Gpu, Timer};
use crate::render::{Effort, Renderer, Request};
use crate::show::Options;

const WARM_UP: u32 = 10;

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    which: Which,
    /// Of the picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// The time of the first warm-up frame, in seconds
    #[arg(long, value_name = "T", default_value = "0", value_parser = seconds)]
    at: f64,
    /// How many to time, 1/60 s apart, after ten to warm up
    #[arg(long, value_name = "N", default_value = "120", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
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

fn summary(mut times: Vec<f64>) -> Value {
    times.sort_by(f64::total_cmp);
    let rank = |share: f64| {
        (times[((times.len() - 1) as f64 * share).round() as usize] * 1000.0).round() / 1000.0
    };
    json!({ "frames": times.len(), "median_ms": rank(0.5), "p95_ms": rank(0.95), "max_ms": rank(1.0) })
}

impl Bench {
    pub fn run(self) -> Result<(), Errors> {
        let (show, gpu) = (
            self.which.load(&Options {
                rows: self.size.y,
                ..Options::default()
            })?,
            Gpu::headless()?,
        );
        Renderer::rehearse(&gpu, &show)?;
        let mut renderer = Renderer::new(gpu.clone());
        renderer.recorder.timer = Timer::new(&gpu);
        let (mut frames, mut passes, mut parts) =
            (Vec::new(), Samples::default(), Samples::default());
        for frame in 0..WARM_UP + self.frames {
            // Every visible step is taken, and the next cue is made ready two steps at a time or faster.
            let effort = Effort {
                visible: None,
                ..crate::player::effort(&gpu, false)
            };
            let (request, start) = (
                Request {
                    effort,
                    ..Request::at(&show, self.at + f64::from(frame) / 60.0, self.size)
                },
                Instant::now(),
            );
            renderer.draw(&request)?;
            gpu.wait(Some(renderer.recorder.end_frame()))?;
            let (time, cue, pass_times) = (
                start.elapsed().as_secs_f64() * 1000.0,
                request.plan.from.cue,
                renderer.recorder.pass_times()?,
            );
            if frame >= WARM_UP {
                frames.push(time);
                pass_times
                    .into_iter()
                    .for_each(|(label, time)| passes.add(label, time));
                let leaving = show
                    .transition_name(cue)
                    .filter(|_| request.plan.crossing.is_some());
                parts.add(
                    format!(
                        "{} {}",
                        cue + 1,
                        leaving.map_or_else(
                            || show.cue_name(cue),
                            |name| format!("{} > {name}", show.cue_name(cue))
                        )
                    ),
                    time,
                );
            }
        }
        let mut report = summary(frames);
        report["adapter"] = json!(format!("{} ({})", gpu.info.name, gpu.info.backend));
        report["size"] = json!(self.size.to_array());
        (report["passes"], report["cues"]) = (passes.summaries(), parts.summaries());
        print(if self.json {
            format!("{report:#}\n")
        } else {
            table(&report)
        })
    }
}

fn table(report: &Value) -> String {
    let mut text = format!(
        "{}\n\n   median      p95      max  (ms)\n",
        report["adapter"].as_str().unwrap_or("")
    );
    let mut row = |name: &str, times: &Value| {
        let [median, p95, max] =
            ["median_ms", "p95_ms", "max_ms"].map(|key| times[key].as_f64().unwrap_or(0.0));
        let _ = writeln!(text, "{median:9.2}{p95:9.2}{max:9.2}  {name}");
    };
    row("whole frame", report);
    for (key, kind) in [("cues", "cue"), ("passes", "pass")] {
        report[key]
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, times)| row(&format!("{kind} {name}"), times));
    }
    text
}
