//! Exports a run of frames.
//!
//! One thread draws a frame while the one before is read back. The caller's thread writes them, and
//! so can tidy up after an interrupt whatever the drawing is busy with.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use image::DynamicImage;
use indicatif::{ProgressBar, ProgressStyle};

use super::exporter::Exporter;
use super::rate::Rate;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::{terminal, thread};

/// Takes an export's frames, in order. Dropped before `finish`, it removes what it has half
/// written.
pub trait Sink {
    fn take(&mut self, number: u64, picture: DynamicImage) -> Result<()>;

    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

/// Frame *k* shows the time `offset` + *k* / `rate`.
#[derive(Clone)]
pub struct Frames {
    pub numbers: Range<u64>,
    rate: Rate,
    offset: f64,
}

impl Frames {
    /// The frames whose times, less the offset, lie within `times`.
    pub fn new(times: Range<f64>, rate: Rate, offset: f64) -> Self {
        let first_at = |time: f64| (rate.frames_in(time) - 1e-6).ceil() as u64;
        Self {
            numbers: first_at(times.start)..first_at(times.end),
            rate,
            offset,
        }
    }

    /// From the first frame's time to the end of the last frame.
    pub fn times(&self) -> Range<f64> {
        self.time(self.numbers.start)..self.time(self.numbers.end)
    }

    pub fn time(&self, number: u64) -> f64 {
        self.offset + self.rate.seconds_for(number as f64)
    }
}

/// Once `interrupted` is set, it drops the sink and ends the process.
pub fn film(
    exporter: &mut Exporter<'_>,
    frames: &Frames,
    mut sink: Box<dyn Sink>,
    interrupted: &AtomicBool,
) -> Result<()> {
    let (sender, pictures) = sync_channel(2);
    std::thread::scope(|scope| {
        let job =
            move || thread::catching("drawing the frames", || draw(exporter, frames, &sender));
        let started = thread::with_large_stack().spawn_scoped(scope, job);
        let drawing = started.map_err(|error| thread::cannot_start(&error))?;
        let written = write(sink.as_mut(), frames, pictures, interrupted);
        if interrupted.load(Ordering::Relaxed) {
            drop(sink);
            terminal::report(&Diagnostic::new("the export was interrupted"));
            thread::exit_now(1);
        }
        drawing.join().expect("its panics are caught")??;
        written?;
        sink.finish()
    })
}

/// Ends early, with no error of its own, if the drawing has stopped.
fn write(
    sink: &mut dyn Sink,
    frames: &Frames,
    pictures: Receiver<DynamicImage>,
    interrupted: &AtomicBool,
) -> Result<()> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left")
        .expect("valid template");
    let Range { start, end } = frames.numbers;
    let progress = ProgressBar::new(end - start).with_style(style);
    let mut number = start;
    while !interrupted.load(Ordering::Relaxed) {
        match pictures.recv_timeout(Duration::from_millis(50)) {
            Ok(picture) => {
                sink.take(number, picture)?;
                number += 1;
                progress.inc(1);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

/// Ends early, with no error of its own, if the writing has stopped.
fn draw(
    exporter: &mut Exporter<'_>,
    frames: &Frames,
    pictures: &SyncSender<DynamicImage>,
) -> Result<()> {
    const IN_FLIGHT: usize = 2;
    let mut times = frames.numbers.clone().map(|number| frames.time(number));
    // Only the first frame is sought. The rest follow from it.
    let Some(first) = times.next() else {
        return Ok(());
    };
    let mut picture = exporter.still(first)?;
    let mut under_way = VecDeque::new();
    let mut finished = None;
    loop {
        while under_way.len() < IN_FLIGHT
            && let Some(time) = times.next()
        {
            under_way.push_back(exporter.start(time, finished.take())?);
        }
        if pictures.send(picture).is_err() {
            return Ok(());
        }
        let Some(readback) = under_way.pop_front() else {
            return Ok(());
        };
        picture = exporter.collect(&readback)?;
        finished = Some(readback);
    }
}
