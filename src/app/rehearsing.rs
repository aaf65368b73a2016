//! Rehearses cues on a thread of its own, which can be left behind if a driver holds it up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::turns::SharedGpu;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::native::{self, thread};
use crate::render::Rehearsal;
use crate::show::Show;

/// A trial that has had the queue for this long after it was called off counts as stuck.
const STUCK_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
struct State {
    is_called_off: AtomicBool,
    has_the_queue: AtomicBool,
}

/// Dropping it calls the rehearsal off.
pub struct BackgroundRehearsal {
    pub started: Instant,
    state: Arc<State>,
}

impl BackgroundRehearsal {
    /// `done` hears once the cues can be drawn, or why they cannot.
    pub fn start(
        shared: SharedGpu,
        show: Arc<Show>,
        mut rehearsal: Rehearsal,
        builders: usize,
        done: impl FnOnce(Result<(), Errors>) + Send + 'static,
    ) -> Result<Self> {
        let state = Arc::new(State::default());
        let own_state = state.clone();
        thread::in_background(move || {
            let outcome =
                guarded(|| rehearse(&shared, &show, &mut rehearsal, builders, &own_state));
            drop(rehearsal);
            done(outcome);
        })?;
        Ok(Self {
            started: Instant::now(),
            state,
        })
    }

    /// It stops before its next trial, with an error.
    pub fn ask_to_stop(&self) {
        self.state.is_called_off.store(true, Ordering::SeqCst);
    }

    /// Returns whether the device can still be used: not if a trial is stuck in its queue.
    pub fn call_off(self) -> bool {
        let state = self.state.clone();
        drop(self);
        thread::holds_within(STUCK_AFTER, || !state.has_the_queue.load(Ordering::SeqCst))
    }
}

impl Drop for BackgroundRehearsal {
    fn drop(&mut self) {
        self.ask_to_stop();
    }
}

/// A panic becomes an error like any other, for the banner.
fn guarded(job: impl FnOnce() -> Result<(), Errors>) -> Result<(), Errors> {
    thread::catching("rehearsing the show", job)?
}

fn rehearse(
    shared: &SharedGpu,
    show: &Show,
    rehearsal: &mut Rehearsal,
    builders: usize,
    state: &State,
) -> Result<(), Errors> {
    native::gpu::rehearse(rehearsal, show, builders, |trial| {
        shared.work_for_a_turn(|| run_unless_called_off(shared, state, trial))
    })
}

fn run_unless_called_off(
    shared: &SharedGpu,
    state: &State,
    trial: &mut dyn FnMut() -> Result<bool>,
) -> Result<bool> {
    // Set first, so that whoever calls it off either sees this or is seen.
    state
        .has_the_queue
        .store(shared.needs_turns(), Ordering::SeqCst);
    let outcome = if state.is_called_off.load(Ordering::SeqCst) {
        Err(Diagnostic::new("the rehearsal was called off"))
    } else {
        trial()
    };
    state.has_the_queue.store(false, Ordering::SeqCst);
    outcome
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error_that_names_its_cause() {
        let errors = super::guarded(|| panic!("index {} is out of range", 7)).unwrap_err();
        assert!(errors.failed());
        assert!(errors.to_string().contains("index 7 is out of range"));
    }
}
