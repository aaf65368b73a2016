//! Uploads all that a show needs and runs each new pipeline once, so that no real frame has to.
//!
//! It is a job in small pieces: `build_next` and `run_built` take turns until there is no next, and
//! then `poll_verdict` says whether the show can be drawn.

use std::collections::HashSet;
use std::sync::Arc;
use std::task::Poll;

use glam::UVec2;

use super::frame;
use super::request::{Effort, Extent, Request};
use super::showings::Showings;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::director::{Crossing, FramePlan, LapTime, Shot};
use crate::gpu::{Fence, Gpu, Recorder, Trial};
use crate::show::Show;

/// Not a power of two: llvmpipe compiles separate code for such textures, and few real pictures
/// would run it.
const SIZE: UVec2 = UVec2::splat(24);

pub struct Rehearsal<'a> {
    show: &'a Show,
    recorder: Recorder,
    /// The cues that are left, and the trials that are left of the present one.
    cues: std::vec::IntoIter<usize>,
    trials: std::vec::IntoIter<Trial>,
    built: Option<Trial>,
    errors: Errors,
}

impl<'a> Rehearsal<'a> {
    pub fn new(gpu: Arc<Gpu>, show: &'a Show) -> Self {
        let mut seen = HashSet::new();
        let mut cues = Vec::new();
        for (index, cue) in show.cues.iter().enumerate() {
            let Some(loaded) = &cue.loaded else { continue };
            let transition = loaded
                .transition
                .as_ref()
                .map(|stack| Arc::as_ptr(&stack.program));
            if seen.insert((Arc::as_ptr(&loaded.staging), transition)) {
                cues.push(index);
            }
        }
        Self {
            show,
            recorder: Recorder::new(gpu),
            cues: cues.into_iter(),
            trials: Vec::new().into_iter(),
            built: None,
            errors: Errors::default(),
        }
    }

    /// Builds one more pipeline. Returns false if none is left.
    pub fn build_next(&mut self) -> bool {
        loop {
            match self.try_to_build_next() {
                Ok(has_built) => return has_built,
                Err(error) => {
                    // The rest of this cue would only repeat it.
                    self.errors.push(error);
                    self.trials = Vec::new().into_iter();
                }
            }
        }
    }

    fn try_to_build_next(&mut self) -> Result<bool> {
        loop {
            for trial in self.trials.by_ref() {
                if self.recorder.build(&trial)? {
                    self.built = Some(trial);
                    return Ok(true);
                }
            }
            let Some(cue) = self.cues.next() else {
                return Ok(false);
            };
            self.recorder = Recorder::new(self.recorder.gpu.clone());
            let trials = self
                .recorder
                .collect_trials(|recorder| draw_everything(recorder, self.show, cue))?;
            self.trials = trials.into_iter();
        }
    }

    /// Submits a little work for the pipeline that was built last.
    pub fn run_built(&mut self) -> Result<Fence> {
        match self.built.take() {
            Some(trial) => self.recorder.run(trial),
            None => Ok(self.recorder.submit()),
        }
    }

    pub fn poll_verdict(&mut self) -> Poll<Result<(), Errors>> {
        while let Err(refusal) = std::task::ready!(self.recorder.gpu.device.poll_verdicts()) {
            self.errors.push(Diagnostic::new(format!(
                "the GPU refuses the show: {refusal}"
            )));
        }
        Poll::Ready(if self.errors.failed() {
            Err(self.errors.clone())
        } else {
            Ok(())
        })
    }
}

/// A cue, its transition, the cross-fade, the overlays and the menu's filter.
fn draw_everything(recorder: &mut Recorder, show: &Show, cue: usize) -> Result<()> {
    let showings = &mut Showings::default();
    let shot = Shot {
        cue,
        visit: 0,
        clock: 0.5,
    };
    for scripted in [true, false] {
        let crossing = Crossing {
            to: shot,
            fraction: 0.5,
            progress: 0.5,
            scripted,
        };
        let plan = FramePlan {
            from: shot,
            crossing: Some(crossing),
            upcoming: None,
            lap: LapTime {
                time: 0.0,
                toward: None,
            },
        };
        let request = Request {
            plan,
            effort: Effort::LEAST,
            extent: Extent::Everything,
            menu: 0.5,
            ..Request::at(show, 0.0, SIZE)
        };
        frame::draw(recorder, showings, &request)?;
    }
    Ok(())
}
