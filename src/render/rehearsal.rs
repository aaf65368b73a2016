//! Uploads all that a show needs and runs each new pipeline once, so that no real frame has to.
//!
//! It is a job in small pieces: `build_next` and `run_built` take turns until there is no next, and
//! then `poll_verdict` says whether the show can be drawn.

use std::collections::HashSet;
use std::sync::Arc;
use std::task::Poll;

use glam::{UVec2, Vec2};

use super::frame;
use super::pick::Pick;
use super::pointer::Finger;
use super::request::{Effort, Extent, Request};
use super::showings::{Showing, Showings};
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::director::{Crossing, FramePlan, LapTime, Place, Shot, Via};
use crate::gpu::{Fence, Gpu, Recorder, Trial};
use crate::module::Program;
use crate::show::{Show, Stack};

/// Not a power of two: llvmpipe compiles separate code for such textures, and few real pictures
/// would run it.
const SIZE: UVec2 = UVec2::splat(24);

/// A cue in one of the transitions out of it.
#[derive(Clone, Copy)]
struct Take {
    cue: usize,
    via: Via,
}

/// Enough takes to use every program once.
fn takes(show: &Show) -> Vec<Take> {
    let script = &show.timeline.script;
    let program_of = |stack: &Stack| Arc::as_ptr(&stack.program);
    let mut stagings = HashSet::new();
    let mut programs: HashSet<*const Program> = HashSet::new();
    let mut picked = HashSet::new();
    let mut takes = Vec::new();
    for (cue, written) in show.cues.iter().enumerate() {
        let Some(loaded) = &written.loaded else {
            continue;
        };
        let staging = Arc::as_ptr(&loaded.staging);
        let mut is_new = stagings.insert(staging);
        let of_show = show.overlays_over(cue).into_iter();
        for pass in of_show.chain([&loaded.overlays]).flat_map(|it| &it.passes) {
            is_new |= programs.insert(program_of(&pass.stack));
        }
        if let Some(answering) = show.answering_objects(cue) {
            is_new |= picked.insert((staging, answering));
        }
        if is_new {
            let via = Via::CrossFade;
            takes.push(Take { cue, via });
        }
        let links = script.links_in(cue).map(|(link, _)| Via::Link(link));
        for via in links.chain([Via::Cue(cue)]) {
            if show
                .transition(via)
                .is_some_and(|stack| programs.insert(program_of(stack)))
            {
                takes.push(Take { cue, via });
            }
        }
    }
    takes
}

pub struct Rehearsal<'a> {
    show: &'a Show,
    recorder: Recorder,
    /// The takes that are left, and the trials that are left of the present one.
    takes: std::vec::IntoIter<Take>,
    trials: std::vec::IntoIter<Trial>,
    built: Option<Trial>,
    errors: Errors,
}

impl<'a> Rehearsal<'a> {
    pub fn new(gpu: Arc<Gpu>, show: &'a Show) -> Self {
        Self {
            show,
            recorder: Recorder::new(gpu),
            takes: takes(show).into_iter(),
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
                    // The rest of this take would only repeat it.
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
            let Some(take) = self.takes.next() else {
                return Ok(false);
            };
            self.recorder = Recorder::new(self.recorder.gpu.clone());
            let trials = self
                .recorder
                .collect_trials(|recorder| draw_everything(recorder, self.show, take))?;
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

/// A cue with its overlays, a transition, the show's overlays, the menu's filter, several fingers,
/// and picking.
fn draw_everything(recorder: &mut Recorder, show: &Show, take: Take) -> Result<()> {
    let showings = &mut Showings::default();
    let shot = Shot {
        cue: take.cue,
        visit: 0,
        clock: 0.5,
        elapsed: 0.5,
        place: Place::Loose(0.0),
        run: 0.0,
    };
    let crossing = Crossing {
        to: shot,
        fraction: 0.5,
        progress: 0.5,
        via: take.via,
        duration: 1.0,
    };
    let plan = FramePlan::new(shot, Some(crossing), LapTime::at(0.0));
    let request = Request {
        // Enlarging a picture for the overlays has a pipeline too.
        scale: 0.75,
        effort: Effort::LEAST,
        extent: Extent::Everything,
        menu: 0.5,
        ..Request::of(show, plan, SIZE)
    };
    frame::draw(recorder, showings, &request)?;
    let mut simulations = show.loaded(take.cue)?.staging.simulation_stacks();
    if simulations.any(|stack| stack.with_fingers.is_some()) {
        let mut touched = request;
        touched.visitor.fingers.fill(Some(Finger::default()));
        let fresh = &mut Showings::default();
        let signals = fresh.conditions(&touched).of(shot);
        let Showing { set, inputs, .. } = fresh.get(&touched, &signals)?;
        set.step_to_present(recorder, inputs)?;
    }
    if let Some(answering) = show.answering_objects(take.cue) {
        let staging = &show.loaded(take.cue)?.staging;
        let counts = |draw: &_| staging.meets_pointer(draw, &answering);
        Pick::start(recorder, showings, &request, Vec2::splat(0.5), counts)?;
    }
    Ok(())
}
