//! Loads and rehearses a show in small pieces, between the frames of the one before.

use std::sync::Arc;
use std::task::Poll;

use crate::diagnostic::{Errors, Source};
use crate::gpu::Gpu;
use crate::player::Loader;
use crate::render::Rehearsal;
use crate::show::Show;

/// Each piece of a load goes over all that is done already. So pieces grow, by one scene or program
/// after this many.
const GROWTH: usize = 16;

enum Step {
    Idle,
    /// After so many pieces.
    Loading(usize),
    Rehearsing(Arc<Show>, Box<Rehearsal>),
}

pub struct Loading {
    pub loader: Loader,
    step: Step,
    /// Something has changed since the present load began.
    must_reload: bool,
    /// Drafts wait until the pack itself has loaded whole, so that there is a good show to play.
    held_drafts: Option<Vec<Arc<Source>>>,
    has_tried_the_pack: bool,
    /// The drafts have changed since a show was last handed over.
    is_edited: bool,
}

pub enum Outcome {
    Loaded { show: Arc<Show>, is_edited: bool },
    Failed(Errors),
}

impl Loading {
    pub fn new(loader: Loader) -> Self {
        Self {
            loader,
            step: Step::Idle,
            must_reload: true,
            held_drafts: None,
            has_tried_the_pack: false,
            is_edited: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.must_reload || !matches!(self.step, Step::Idle)
    }

    pub fn is_rehearsing(&self) -> bool {
        matches!(self.step, Step::Rehearsing(..))
    }

    /// Loads again if this changes the options.
    pub fn change(&mut self, change: impl FnOnce(&mut Loader)) {
        let before = self.loader.options.clone();
        change(&mut self.loader);
        self.must_reload |= self.loader.options != before;
    }

    pub fn edit(&mut self, drafts: Vec<Arc<Source>>) {
        if self.has_tried_the_pack {
            self.loader.drafts = drafts;
            self.is_edited = true;
            self.must_reload = true;
        } else {
            self.held_drafts = Some(drafts);
        }
    }

    /// For a new device.
    pub fn begin_again(&mut self) {
        self.step = Step::Idle;
        self.must_reload = true;
    }

    /// Does one piece.
    pub fn work(&mut self, gpu: &Arc<Gpu>) -> Option<Outcome> {
        let outcome = match &mut self.step {
            Step::Idle if !self.must_reload => return None,
            Step::Idle => return self.load(gpu, 0),
            &mut Step::Loading(pieces) => return self.load(gpu, pieces),
            Step::Rehearsing(show, rehearsal) => rehearse(show, rehearsal)?.map(|()| show.clone()),
        };
        self.conclude(outcome)
    }

    fn load(&mut self, gpu: &Arc<Gpu>, pieces: usize) -> Option<Outcome> {
        self.must_reload = false;
        // Before the first picture there are no frames to make room for.
        let loaded = match self.loader.options.only_at {
            Some(_) => Some(self.loader.load()),
            None => self.loader.load_a_little(1 + pieces / GROWTH),
        };
        self.step = match loaded {
            None => Step::Loading(pieces + 1),
            Some(Ok(show)) => {
                gpu.sweep();
                let rehearsal = Rehearsal::new(gpu.clone(), &show);
                Step::Rehearsing(Arc::new(show), Box::new(rehearsal))
            }
            Some(Err(errors)) => return self.conclude(Err(errors)),
        };
        None
    }

    fn conclude(&mut self, outcome: Result<Arc<Show>, Errors>) -> Option<Outcome> {
        self.step = Step::Idle;
        let is_edited = self.is_edited;
        // An edit that has come meanwhile belongs to the next show too.
        self.is_edited &= self.must_reload;

        // After the quick first load comes the whole show, or all of its mistakes.
        let was_quick = self.loader.options.only_at.take().is_some();
        let is_whole = outcome.as_ref().is_ok_and(|show| show.is_fully_loaded());
        self.must_reload |= was_quick && !is_whole;
        let is_outdated = self.must_reload;
        self.has_tried_the_pack |= is_whole || !was_quick;
        if let Some(drafts) = self.held_drafts.take() {
            self.edit(drafts);
        }
        match outcome {
            Ok(show) => Some(Outcome::Loaded { show, is_edited }),
            // The next load reports them, if they are still there.
            Err(_) if is_outdated => None,
            Err(errors) => Some(Outcome::Failed(errors)),
        }
    }
}

/// `None` while there is more to do. Nothing is run until the browser has accepted it.
fn rehearse(show: &Show, rehearsal: &mut Rehearsal) -> Option<Result<(), Errors>> {
    match rehearsal.poll_verdict() {
        Poll::Pending => None,
        Poll::Ready(Ok(())) if rehearsal.has_built() => {
            while rehearsal.has_built() {
                if let Err(error) = rehearsal.run_built() {
                    return Some(Err(error.into()));
                }
            }
            None
        }
        Poll::Ready(Ok(())) if build_some(show, rehearsal) => None,
        Poll::Ready(verdict) => Some(verdict),
    }
}

/// Up to the next take with new pipelines, as most have none after an edit. False if none was left.
fn build_some(show: &Show, rehearsal: &mut Rehearsal) -> bool {
    let has_begun = rehearsal.build_take(show);
    while !rehearsal.has_built() && rehearsal.build_take(show) {}
    has_begun
}
