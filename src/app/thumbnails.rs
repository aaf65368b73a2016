//! Draws a show's thumbnails for the scene menu, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use egui::ColorImage;
use glam::UVec2;

use crate::anim::Sources;
use crate::diagnostic::Result;
use crate::director::Playhead;
use crate::gpu::Gpu;
use crate::native::{self, terminal, thread};
use crate::player::{self, Player};
use crate::render::{Renderer, Request};
use crate::show::Show;

const SIZE: UVec2 = UVec2::new(480, 270);
/// Scenes past this many get a name but no picture.
const MOST: usize = 100;

/// What the thumbnails show.
#[derive(Clone)]
struct Subject {
    show: Arc<Show>,
    sources: Arc<Sources>,
}

/// Dropping it stops the drawing.
pub struct Thumbnails {
    subject: Subject,
    pictures: Receiver<(usize, ColorImage)>,
    is_stopped: Arc<AtomicBool>,
    pub are_all_taken: bool,
}

impl Thumbnails {
    pub fn start(gpu: Arc<Gpu>, player: &Player) -> Self {
        let subject = Subject {
            show: player.show.clone(),
            sources: player.sources.clone(),
        };
        let (sender, pictures) = channel();
        let is_stopped = Arc::new(AtomicBool::new(false));
        let own_subject = subject.clone();
        let own_is_stopped = is_stopped.clone();
        let started = thread::in_background(move || {
            // The window itself reports whatever keeps the show from being drawn.
            let _ = draw_all(&gpu, &own_subject, &sender, &own_is_stopped);
        });
        if let Err(error) = started {
            terminal::report(&error.warning());
        }
        Self {
            subject,
            pictures,
            is_stopped,
            are_all_taken: false,
        }
    }

    pub fn are_of(&self, player: &Player) -> bool {
        Arc::ptr_eq(&self.subject.show, &player.show) && self.subject.sources == player.sources
    }

    /// A cue and its picture, if another has been drawn.
    pub fn take(&mut self) -> Option<(usize, ColorImage)> {
        let received = self.pictures.try_recv();
        self.are_all_taken = matches!(received, Err(TryRecvError::Disconnected));
        received.ok()
    }
}

impl Drop for Thumbnails {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

fn draw_all(
    gpu: &Arc<Gpu>,
    subject: &Subject,
    pictures: &Sender<(usize, ColorImage)>,
    is_stopped: &AtomicBool,
) -> Result<()> {
    let show = &subject.show;
    if !show.is_fully_loaded() {
        return Ok(());
    }
    let mut renderer = Renderer::new(gpu.clone());
    let timeline = &show.timeline;
    let mut cues = timeline.scenes().iter().copied().take(MOST).peekable();
    while let Some(&cue) = cues.peek()
        && !is_stopped.load(Ordering::Relaxed)
    {
        let middle = Playhead::within(timeline, cue, timeline.script.cues[cue].hold / 2.0);
        // Simulations are replayed a little at a time, so that the window's frames get their turn.
        let request = Request {
            sources: &subject.sources,
            effort: player::effort(gpu, true),
            overlays: false,
            ..Request::of(show, middle.plan(timeline), SIZE)
        };
        let target = renderer.draw(&request)?;
        let picture = native::gpu::read_back(&mut renderer.recorder, &target)?;
        renderer.recorder.end_frame();
        if !renderer.is_behind() {
            let size = SIZE.to_array().map(|side| side as usize);
            // The menu may have gone.
            let _ = pictures.send((cue, ColorImage::from_rgba_unmultiplied(size, &picture)));
            cues.next();
        }
    }
    Ok(())
}
