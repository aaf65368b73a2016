//! Draws a show's thumbnails for the scene menu, as a job that is polled.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use super::pace::effort;
use super::playback::Player;
use crate::anim::Sources;
use crate::diagnostic::Result;
use crate::director::Playhead;
use crate::gpu::{Gpu, Progress, Readback};
use crate::render::{Renderer, Request};
use crate::show::Show;

const SIZE: UVec2 = UVec2::new(480, 270);
/// Scenes past this many get a name but no picture.
const MOST: usize = 100;

/// What the thumbnails show.
#[derive(Clone)]
pub struct Subject {
    show: Arc<Show>,
    sources: Arc<Sources>,
}

impl Subject {
    pub fn of(player: &Player) -> Self {
        Self {
            show: player.show.clone(),
            sources: player.sources.clone(),
        }
    }

    pub fn is_of(&self, player: &Player) -> bool {
        Arc::ptr_eq(&self.show, &player.show) && self.sources == player.sources
    }
}

pub struct Thumbnails {
    subject: Subject,
    renderer: Renderer,
    /// Those that are left, and the picture of the first once it is drawn.
    cues: VecDeque<usize>,
    readback: Option<Readback>,
}

impl Thumbnails {
    /// A show that has not loaded whole has none.
    pub fn new(gpu: Arc<Gpu>, subject: Subject) -> Self {
        let show = &subject.show;
        let count = if show.is_fully_loaded() { MOST } else { 0 };
        Self {
            cues: show.timeline.scenes().iter().copied().take(count).collect(),
            subject,
            renderer: Renderer::new(gpu),
            readback: None,
        }
    }

    /// The next cue and its picture; `None` after the last.
    pub fn poll(&mut self) -> Result<Progress<Option<(usize, RgbaImage)>>> {
        let Some(&cue) = self.cues.front() else {
            return Ok(Progress::Done(None));
        };
        let Some(readback) = &self.readback else {
            return self.draw(cue);
        };
        Ok(readback.poll()?.map(|picture| {
            self.readback = None;
            self.cues.pop_front();
            Some((cue, picture))
        }))
    }

    fn draw<T>(&mut self, cue: usize) -> Result<Progress<T>> {
        let Subject { show, sources } = &self.subject;
        let timeline = &show.timeline;
        let middle = Playhead::within(timeline, cue, timeline.script.cues[cue].hold / 2.0);
        // Simulations are replayed a little at a time, so that the show's frames get their turn.
        let request = Request {
            sources,
            effort: effort(self.renderer.gpu(), true),
            overlays: false,
            ..Request::of(show, middle.plan(timeline), SIZE)
        };
        let target = self.renderer.draw(&request)?;
        if !self.renderer.is_behind() {
            self.readback = Some(Readback::start(&mut self.renderer.recorder, &target, None));
        }
        Ok(Progress::Waiting(self.renderer.recorder.end_frame()))
    }
}
