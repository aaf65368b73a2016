//! Gets a show out: stills, PNG sequences, video and contact sheets.
//!
//! While the GPU draws one frame, the one before is read back, and a thread encodes the one before that.

mod sequence;
mod sheet;
mod video;

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};

use glam::UVec2;
use image::RgbaImage;
use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Gpu, Readback};
use crate::render::{self, Channel, Renderer, Request};
use crate::show::Show;

pub use sequence::{Sequence, save_png};
pub use video::Video;

/// Set from a signal handler. An export then stops, and removes what it has half written.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Takes an export's frames, in order.
pub trait Sink: Send {
    fn take(&mut self, number: u64, picture: RgbaImage) -> Result<()>;

    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

pub struct Exporter<'a> {
    show: &'a Show,
    renderer: Renderer,
    size: UVec2,
    supersample: u32,
    channel: Option<Channel>,
}

/// The numbers of the frames whose times are from `from` up to, but not including, `to`.
pub fn frame_numbers(from: f64, to: f64, fps: f64) -> Range<u64> {
    let first_at = |time: f64| (time * fps - 1e-6).ceil() as u64;
    first_at(from)..first_at(to)
}

impl<'a> Exporter<'a> {
    pub fn new(
        show: &'a Show,
        size: UVec2,
        supersample: u32,
        channel: Option<Channel>,
    ) -> Result<Self> {
        let renderer = Renderer::new(Gpu::headless()?);
        renderer.check_size(size * supersample)?;
        Ok(Self {
            show,
            renderer,
            size,
            supersample,
            channel,
        })
    }

    fn start(&mut self, time: f64, readback: &mut Readback) -> Result<()> {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Diagnostic::new("the export was interrupted"));
        }
        let picture = self.renderer.draw(&Request {
            channel: self.channel,
            ..Request::at(self.show, time, self.size * self.supersample)
        })?;
        let recorder = &mut self.renderer.recorder;
        let picture = render::shrink(recorder, &self.show.tools, picture, self.size)?;
        readback.fetch(recorder, &picture);
        recorder.end_frame();
        Ok(())
    }

    pub fn still(&mut self, time: f64) -> Result<RgbaImage> {
        let mut readback = Readback::for_picture(self.renderer.gpu(), self.size);
        self.start(time, &mut readback)?;
        readback.picture(self.renderer.gpu(), self.size)
    }

    pub fn sheet(&mut self, path: &Path) -> Result<()> {
        save_png(&sheet::make(self)?, path)
    }

    /// Frame *k* shows the time `offset` + *k* / `fps`.
    pub fn film(
        &mut self,
        numbers: Range<u64>,
        fps: f64,
        offset: f64,
        mut sink: Box<dyn Sink>,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left")
            .expect("valid template");
        let progress = ProgressBar::new(numbers.end - numbers.start).with_style(style);
        let (frames, arriving) = sync_channel::<(u64, RgbaImage)>(2);
        let (drawn, written) = std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                progress
                    .wrap_iter(arriving.into_iter())
                    .try_for_each(|(number, picture)| sink.take(number, picture))
            });
            (self.stream(numbers, fps, offset, frames), writer.join())
        });
        progress.finish_and_clear();
        drawn?;
        written.map_err(|_| Diagnostic::new("writing the frames met a fault in Segue"))??;
        sink.finish()
    }

    /// Ends early, with no error of its own, if the writer has stopped.
    fn stream(
        &mut self,
        mut numbers: Range<u64>,
        fps: f64,
        offset: f64,
        frames: SyncSender<(u64, RgbaImage)>,
    ) -> Result<()> {
        let gpu = self.renderer.gpu().clone();
        let (mut free, mut under_way) = (
            Vec::from([(); 2].map(|()| Readback::for_picture(&gpu, self.size))),
            VecDeque::new(),
        );
        loop {
            while let Some(mut readback) = free.pop_if(|_| !numbers.is_empty()) {
                self.start(offset + numbers.start as f64 / fps, &mut readback)?;
                under_way.push_back((numbers.start, readback));
                numbers.start += 1;
            }
            let Some((number, mut readback)) = under_way.pop_front() else {
                return Ok(());
            };
            if frames
                .send((number, readback.picture(&gpu, self.size)?))
                .is_err()
            {
                return Ok(());
            }
            free.push(readback);
        }
    }
}
