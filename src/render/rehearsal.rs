//! Uploads all that some cues need and runs each new pipeline once, so that no real frame has to.
//!
//! It is a job in small pieces. `build_take` builds some pipelines, and `run_built` runs them one by
//! one. When no take is left, `poll_verdict` says whether the cues can be drawn.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::task::Poll;

use glam::{UVec2, Vec2};

use super::frame;
use super::pick::Pick;
use super::pointer::Finger;
use super::request::{Effort, Extent, Request};
use super::showing::Showing;
use super::showings::Showings;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::director::{Crossing, FramePlan, LapTime, Place, Shot, Via};
use crate::gpu::{Fence, Gpu, Hold, Recorder, Trial, Verdicts};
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

/// Enough takes to use every program of these cues once.
fn takes(show: &Show, cues: &[usize]) -> Vec<Take> {
    let script = &show.timeline.script;
    let program_of = |stack: &Stack| Arc::as_ptr(&stack.program);
    let mut stagings = HashSet::new();
    let mut programs: HashSet<*const Program> = HashSet::new();
    let mut picked = HashSet::new();
    let mut takes = Vec::new();
    for &cue in cues {
        let Ok(loaded) = show.loaded(cue) else {
            continue;
        };
        let staging = Arc::as_ptr(&loaded.staging);
        let mut is_new = false;
        for staging in loaded.stagings() {
            is_new |= stagings.insert(Arc::as_ptr(staging));
        }
        let of_show = show.overlays_over(cue).into_iter();
        for pass in of_show.chain([&loaded.overlays]).flat_map(|it| &it.passes) {
            is_new |= programs.insert(program_of(&pass.stack));
        }
        if let Some(answering) = show.answering(cue) {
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

/// Each of its functions must be given the same show.
pub struct Rehearsal {
    recorder: Recorder,
    hold: Arc<Hold>,
    /// Those that are left.
    takes: std::vec::IntoIter<Take>,
    built: VecDeque<Trial>,
    /// What the device has yet to accept, each with the program that it concerns.
    awaited: VecDeque<(Verdicts, Option<Arc<Program>>)>,
    errors: Errors,
}

impl Rehearsal {
    pub fn new(gpu: Arc<Gpu>, show: &Show, cues: &[usize]) -> Self {
        let belongings = show.belongings(cues.iter().copied());
        Self {
            hold: Arc::new(Hold::new(&Arc::downgrade(&gpu), belongings.into_things())),
            recorder: Recorder::new(gpu),
            takes: takes(show, cues).into_iter(),
            built: VecDeque::new(),
            awaited: VecDeque::new(),
            errors: Errors::default(),
        }
    }

    pub fn gpu(&self) -> &Arc<Gpu> {
        &self.recorder.gpu
    }

    /// Keeps what it builds on the device, even when it has ended.
    pub fn hold(&self) -> Arc<Hold> {
        self.hold.clone()
    }

    /// Builds all the new pipelines of one more take. Returns false if none is left.
    /// `build_early` may build them first, in any way that is faster than one by one.
    pub fn build_take(&mut self, show: &Show, build_early: impl FnOnce(&[Trial])) -> bool {
        let Some(take) = self.takes.next() else {
            return false;
        };
        self.recorder = Recorder::new(self.recorder.gpu.clone());
        // After one error, the rest of the take would only repeat it.
        if let Err(error) = self.build(show, take, build_early) {
            self.errors.push(error);
        }
        true
    }

    fn build(&mut self, show: &Show, take: Take, build_early: impl FnOnce(&[Trial])) -> Result<()> {
        let trials = self.awaiting(None, |recorder| {
            recorder.collect_trials(|recorder| draw_everything(recorder, show, take))
        })?;
        build_early(&trials);
        for trial in trials {
            if self.awaiting(Some(trial.program()), |recorder| recorder.build(&trial))? {
                self.built.push_back(trial);
            }
        }
        Ok(())
    }

    fn awaiting<T>(
        &mut self,
        program: Option<&Arc<Program>>,
        job: impl FnOnce(&mut Recorder) -> T,
    ) -> T {
        let device = self.recorder.gpu.device.clone();
        let (made, verdicts) = device.verdicts_on(|| job(&mut self.recorder));
        self.awaited.push_back((verdicts, program.cloned()));
        made
    }

    /// Whether a pipeline has been built and not yet run.
    pub fn has_built(&self) -> bool {
        !self.built.is_empty()
    }

    /// Submits a little work for the oldest such pipeline.
    pub fn run_built(&mut self) -> Result<Fence> {
        let Some(trial) = self.built.pop_front() else {
            return Ok(self.recorder.submit());
        };
        let program = trial.program().clone();
        let device = self.recorder.gpu.device.clone();
        let run = |recorder: &mut Recorder| device.guarded(|| recorder.run(trial));
        let outcome = self.awaiting(Some(&program), run);
        outcome.map_err(|error| program.refusal(&error.to_string()))?
    }

    /// On all that has been built and run so far.
    pub fn poll_verdict(&mut self) -> Poll<Result<(), Errors>> {
        while let Some((verdicts, program)) = self.awaited.front_mut() {
            if let Err(said) = std::task::ready!(verdicts.poll()) {
                let error = match program {
                    Some(program) => {
                        self.recorder.gpu.forget(program);
                        program.refusal(&said.to_string())
                    }
                    None => Diagnostic::new(format!("the GPU refuses the show: {said}")),
                };
                // What follows the first refusal is mostly its echo.
                if !self.errors.failed() {
                    self.errors.push(error);
                }
            }
            self.awaited.pop_front();
        }
        if self.errors.failed() {
            return Poll::Ready(Err(self.errors.clone()));
        }
        if self.takes.len() == 0 && !self.has_built() {
            self.hold.note_rehearsed();
        }
        Poll::Ready(Ok(()))
    }

    /// Does the next piece, for a caller that cannot wait. Nothing is run until the device has
    /// accepted it, and a piece has so many trials at most.
    pub fn poll(&mut self, show: &Show, most_trials: usize) -> Poll<Result<(), Errors>> {
        std::task::ready!(self.poll_verdict())?;
        if self.has_built() {
            for _ in 0..self.built.len().min(most_trials) {
                self.run_built()?;
            }
            return Poll::Pending;
        }
        // After an edit, most takes have nothing new.
        let has_begun = self.build_take(show, |_| {});
        while !self.has_built() && self.build_take(show, |_| {}) {}
        if has_begun {
            Poll::Pending
        } else {
            Poll::Ready(Ok(()))
        }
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
    recorder.videos.program = Some(show.tools.blur.clone());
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
    if let Some(answering) = show.answering(take.cue) {
        let staging = &show.loaded(take.cue)?.staging;
        let counts = |draw: &_| staging.meets_pointer(draw, &answering);
        Pick::start(recorder, showings, &request, Vec2::splat(0.5), counts)?;
    }
    Ok(())
}
