//! A reel whose frames are decoded on a thread of its own, a little before they are wanted.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};

use crate::diagnostic::{Diagnostic, Result};
use crate::files::footage::{Clip, Decoder, Frame, Reel, Shown, Wound};
use crate::native::thread;

/// Frames that are kept on either side of the wanted one. A simulation's step ends after the
/// moment that is drawn, so the clock does go back a little.
const AHEAD: usize = 6;
const BEHIND: usize = 2;
/// A clip that takes no more is decoded only once.
const KEPT_BYTES: usize = 64 << 20;

#[derive(Default)]
struct State {
    wanted: usize,
    /// Frames that follow one another, with their indices.
    ready: VecDeque<(usize, Arc<Frame>)>,
    /// The newest frame that came too late.
    late: Option<Arc<Frame>>,
    failure: Option<Diagnostic>,
    is_closed: bool,
}

impl State {
    fn place_of_wanted(&self) -> Option<usize> {
        self.ready
            .iter()
            .position(|(index, _)| *index == self.wanted)
    }

    /// The frame to decode next, if any. It drops those that are of no more use.
    fn next_job(&mut self, clip: &Clip, decoder: &dyn Decoder, loops: bool) -> Option<usize> {
        let next = self
            .ready
            .back()
            .and_then(|(last, _)| clip.after(*last, loops));
        if let Some(place) = self.place_of_wanted() {
            let has_room = self.ready.len() - place <= AHEAD;
            self.ready.drain(..place.saturating_sub(BEHIND));
            return next.filter(|_| has_room);
        }
        let wanted = self.wanted;
        let next = next.filter(|next| *next <= wanted && !decoder.gains_by_skipping(*next, wanted));
        let kept = if next.is_some() { BEHIND } else { 0 };
        self.ready.drain(..self.ready.len().saturating_sub(kept));
        next.or(Some(wanted))
    }
}

struct Shared {
    clip: Arc<Clip>,
    loops: bool,
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        let woken = self.changed.wait(state);
        woken.unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` once the reel is closed.
    fn wait_for_a_job(&self, decoder: &dyn Decoder) -> Option<usize> {
        let mut state = self.lock();
        while !state.is_closed {
            if let Some(index) = state.next_job(&self.clip, decoder, self.loops) {
                return Some(index);
            }
            state = self.wait(state);
        }
        None
    }

    fn decode_until_closed(&self, decoder: &mut dyn Decoder) -> Result<()> {
        let Clip { first, times, .. } = self.clip.as_ref();
        let is_kept_whole = first.texels.len().saturating_mul(times.len()) <= KEPT_BYTES;
        let mut kept = HashMap::from([(0, first.clone())]);
        while let Some(index) = self.wait_for_a_job(decoder) {
            let known = kept.get(&index).cloned();
            let frame = known.map_or_else(|| decoder.frame(index), Ok)?;
            if is_kept_whole {
                kept.insert(index, frame.clone());
            }
            let mut state = self.lock();
            state.ready.push_back((index, frame.clone()));
            state.late = state.place_of_wanted().is_none().then_some(frame);
            self.changed.notify_all();
        }
        Ok(())
    }
}

pub struct Ahead {
    shared: Arc<Shared>,
    given: Weak<Frame>,
}

impl Ahead {
    pub fn start(clip: &Arc<Clip>, mut decoder: Box<dyn Decoder>, loops: bool) -> Result<Self> {
        let state = State {
            ready: VecDeque::from([(0, clip.first.clone())]),
            ..State::default()
        };
        let shared = Arc::new(Shared {
            clip: clip.clone(),
            loops,
            state: Mutex::new(state),
            changed: Condvar::new(),
        });
        let theirs = shared.clone();
        let decode = move || {
            let job = || theirs.decode_until_closed(decoder.as_mut());
            let outcome = thread::catching("decoding a video", job).flatten();
            theirs.lock().failure = outcome.err();
            theirs.changed.notify_all();
        };
        let started = std::thread::Builder::new().spawn(decode);
        started.map_err(|error| thread::cannot_start(&error))?;
        Ok(Self {
            shared,
            given: Weak::new(),
        })
    }
}

impl Reel for Ahead {
    fn wind(&mut self, seconds: f64, waits: bool) -> Result<Wound> {
        let shared = self.shared.as_ref();
        let mut state = shared.lock();
        state.wanted = shared.clip.index_at(seconds, shared.loops);
        shared.changed.notify_all();
        while waits && state.place_of_wanted().is_none() && state.failure.is_none() {
            state = shared.wait(state);
        }
        let exact = state.place_of_wanted().map(|it| state.ready[it].1.clone());
        if let (None, Some(failure)) = (&exact, &state.failure) {
            return Err(failure.clone());
        }
        let is_exact = exact.is_some();
        let best = exact.or(state.late.take());
        let new = best.filter(|frame| Arc::as_ptr(frame) != self.given.as_ptr());
        if let Some(frame) = &new {
            self.given = Arc::downgrade(frame);
        }
        Ok(Wound {
            new: new.map(Shown::Frame),
            is_exact,
        })
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.shared.lock().is_closed = true;
        self.shared.changed.notify_all();
    }
}
