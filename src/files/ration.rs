//! Lets a load be done a little at a time, where it has to share a thread with the frames.
//!
//! A load fails once it has used up its ration. What it made is kept, so the next one gets further.

use crate::diagnostic::{Diagnostic, Result};

/// How many more scenes and programs a load may make. By default there is no end to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ration {
    left: Option<usize>,
    /// Something was left undone, so the load's errors mean nothing.
    pub has_run_out: bool,
}

impl Ration {
    pub fn of(count: usize) -> Self {
        Self {
            left: Some(count),
            has_run_out: false,
        }
    }

    /// Fails if nothing more may be begun.
    pub fn check(&mut self) -> Result<()> {
        if self.left == Some(0) {
            self.has_run_out = true;
            return Err(Diagnostic::new("this is left for the next load"));
        }
        Ok(())
    }

    pub(super) fn spend(&mut self) {
        self.left = self.left.map(|left| left.saturating_sub(1));
    }
}
