//! Draws a show's thumbnails for the scene menu, as a job that is polled.
//!
//! Each is first drawn with its simulations hardly begun, so that all come soon. Those that have
//! simulations are then drawn again. A large show's cues must be brought onto the device for this,
//! so each is finished before the next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Poll;

use glam::UVec2;
use image::RgbaImage;

use super::pace::effort;
use super::playback::Player;
use crate::anim::Sources;
use crate::diagnostic::Result;
use crate::director::Playhead;
use crate::gpu::{Gpu, Progress, Readback, Target};
use crate::render::{Effort, Rehearsal, Renderer, Request};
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
    /// The cues that have no picture yet, and those whose picture lacks its simulations.
    unseen: VecDeque<usize>,
    unfinished: VecDeque<usize>,
    is_of_a_large_show: bool,
    /// Then, the cue that is on the device.
    rehearsal: Option<(usize, Rehearsal)>,
    /// A cue's picture, on its way back from the GPU.
    drawn: Option<(usize, Readback)>,
}

impl Thumbnails {
    /// A show that has not loaded whole has none.
    pub fn new(gpu: Arc<Gpu>, subject: Subject) -> Self {
        let show = &subject.show;
        let count = if show.is_fully_loaded() { MOST } else { 0 };
        Self {
            unseen: show.timeline.scenes().iter().copied().take(count).collect(),
            is_of_a_large_show: !show.all_belongings().are_few(),
            rehearsal: None,
            subject,
            renderer: Renderer::new(gpu),
            unfinished: VecDeque::new(),
            drawn: None,
        }
    }

    /// The next cue and its picture; `None` after the last.
    pub fn poll(&mut self) -> Result<Progress<Option<(usize, RgbaImage)>>> {
        if let Some((cue, readback)) = &self.drawn {
            let cue = *cue;
            return Ok(readback.poll()?.map(|picture| {
                self.drawn = None;
                Some((cue, picture))
            }));
        }
        let finishes_first = self.is_of_a_large_show && !self.unfinished.is_empty();
        if let Some(&cue) = self.unseen.front().filter(|_| !finishes_first) {
            self.begin(cue)?;
        } else if let Some(&cue) = self.unfinished.front() {
            // Simulations are replayed a little at a time, so that the show's frames get a turn.
            let picture = self.draw(cue, effort(self.renderer.gpu(), true))?;
            if !self.renderer.is_behind() {
                self.unfinished.pop_front();
                self.read_back(cue, &picture);
            }
        } else {
            return Ok(Progress::Done(None));
        }
        Ok(Progress::Waiting(self.renderer.recorder.end_frame()))
    }

    /// Does a piece of a cue's rehearsal or, with none left, draws its first picture.
    fn begin(&mut self, cue: usize) -> Result<()> {
        let Poll::Ready(can_be_drawn) = self.rehearse(cue) else {
            return Ok(());
        };
        self.unseen.pop_front();
        if can_be_drawn {
            let picture = self.draw(cue, Effort::LEAST)?;
            if self.renderer.is_behind() {
                self.unfinished.push_back(cue);
            }
            self.read_back(cue, &picture);
        }
        Ok(())
    }

    fn rehearse(&mut self, cue: usize) -> Poll<bool> {
        if !self.is_of_a_large_show {
            return Poll::Ready(true);
        }
        let show = &self.subject.show;
        let (_, rehearsal) = match &mut self.rehearsal {
            Some(begun) if begun.0 == cue => begun,
            other => other.insert((
                cue,
                Rehearsal::new(self.renderer.gpu().clone(), show, &[cue]),
            )),
        };
        rehearsal.poll(show, 1).map(|verdict| verdict.is_ok())
    }

    fn draw(&mut self, cue: usize, effort: Effort) -> Result<Arc<Target>> {
        let Subject { show, sources } = &self.subject;
        let timeline = &show.timeline;
        let middle = Playhead::within(timeline, cue, timeline.script.cues[cue].hold / 2.0);
        self.renderer.draw(&Request {
            sources,
            effort,
            overlays: false,
            ..Request::of(show, middle.plan(timeline), SIZE)
        })
    }

    fn read_back(&mut self, cue: usize, picture: &Arc<Target>) {
        let readback = Readback::start(&mut self.renderer.recorder, picture, None);
        self.drawn = Some((cue, readback));
    }
}
