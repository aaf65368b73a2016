//! Loads and rehearses a show in small pieces, between the frames of the one before. Between loads,
//! a large show's cues are rehearsed as they come near.

use std::sync::Arc;
use std::task::Poll;

use crate::diagnostic::{Errors, Source};
use crate::gpu::{Gpu, Hold};
use crate::player::{Loader, Outlook, cues_to_rehearse};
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
    /// The cue that is due in this outlook.
    RehearsingDue(Outlook, Box<Rehearsal>),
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
    Loaded {
        show: Arc<Show>,
        is_edited: bool,
        /// Keeps what has been rehearsed, until the player does.
        hold: Arc<Hold>,
    },
    Failed(Errors),
    /// The cue that was due is ready, or cannot be drawn.
    Rehearsed(usize, Result<(), Errors>),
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

    /// `outlook` is that of the show that is playing, here and below.
    pub fn is_busy(&self, outlook: Option<&Outlook>) -> bool {
        let is_due = outlook.is_some_and(|it| it.due.is_some());
        is_due || self.must_reload || !matches!(self.step, Step::Idle)
    }

    /// Drops the rehearsal of a cue that is no longer due.
    fn follow(&mut self, outlook: Option<&Outlook>) {
        if let Step::RehearsingDue(begun, _) = &self.step
            && (self.must_reload || !outlook.is_some_and(|it| it.has_the_due_of(begun)))
        {
            self.step = Step::Idle;
        }
    }

    pub fn is_rehearsing(&self) -> bool {
        matches!(self.step, Step::Rehearsing(..) | Step::RehearsingDue(..))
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
    pub fn work(&mut self, gpu: &Arc<Gpu>, outlook: Option<&Outlook>) -> Option<Outcome> {
        self.follow(outlook);
        match &mut self.step {
            Step::Idle if self.must_reload => self.load(gpu, outlook, 0),
            Step::Idle => {
                let outlook = outlook?;
                let rehearsal = Rehearsal::new(gpu.clone(), &outlook.show, &[outlook.due?]);
                self.step = Step::RehearsingDue(outlook.clone(), Box::new(rehearsal));
                None
            }
            &mut Step::Loading(pieces) => self.load(gpu, outlook, pieces),
            Step::Rehearsing(show, rehearsal) => {
                let verdict = rehearse(show, rehearsal)?;
                let outcome = verdict.map(|()| (show.clone(), rehearsal.hold()));
                self.conclude(outcome)
            }
            Step::RehearsingDue(begun, rehearsal) => {
                let verdict = rehearse(&begun.show, rehearsal)?;
                let cue = begun.due?;
                self.step = Step::Idle;
                Some(Outcome::Rehearsed(cue, verdict))
            }
        }
    }

    fn load(
        &mut self,
        gpu: &Arc<Gpu>,
        outlook: Option<&Outlook>,
        pieces: usize,
    ) -> Option<Outcome> {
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
                let cues = cues_to_rehearse(&show, outlook);
                let rehearsal = Rehearsal::new(gpu.clone(), &show, &cues);
                Step::Rehearsing(Arc::new(show), Box::new(rehearsal))
            }
            Some(Err(errors)) => return self.conclude(Err(errors)),
        };
        None
    }

    fn conclude(&mut self, outcome: Result<(Arc<Show>, Arc<Hold>), Errors>) -> Option<Outcome> {
        self.step = Step::Idle;
        let is_edited = self.is_edited;
        // An edit that has come meanwhile belongs to the next show too.
        self.is_edited &= self.must_reload;

        // After the quick first load comes the whole show, or all of its mistakes.
        let was_quick = self.loader.options.only_at.take().is_some();
        let is_whole = outcome
            .as_ref()
            .is_ok_and(|(show, _)| show.is_fully_loaded());
        self.must_reload |= was_quick && !is_whole;
        let is_outdated = self.must_reload;
        self.has_tried_the_pack |= is_whole || !was_quick;
        if let Some(drafts) = self.held_drafts.take() {
            self.edit(drafts);
        }
        match outcome {
            Ok((show, hold)) => Some(Outcome::Loaded {
                show,
                is_edited,
                hold,
            }),
            // The next load reports them, if they are still there.
            Err(_) if is_outdated => None,
            Err(errors) => Some(Outcome::Failed(errors)),
        }
    }
}

/// `None` while there is more to do. A browser compiles in the background, so the trials of a take
/// cost it little, and are all run at once.
fn rehearse(show: &Show, rehearsal: &mut Rehearsal) -> Option<Result<(), Errors>> {
    match rehearsal.poll(show, usize::MAX) {
        Poll::Pending => None,
        Poll::Ready(verdict) => Some(verdict),
    }
}
