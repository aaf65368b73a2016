//! When a link with `idle` is due.
//!
//! Each is followed once in a spell without a touch, so that an attract loop then plays in full.
//! Only a cue that would otherwise stay for ever follows it again.

use super::script::{Script, Trigger};

/// A spell without a touch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Idle {
    pub seconds: f64,
    /// How long it had lasted when links were last looked at.
    pub looked_at: f64,
    /// The cue that the show started on, until somebody touches it. The show has been there
    /// already, so it need not be sent back.
    pub opened_on: Option<usize>,
}

impl Idle {
    /// The link to follow now. `stuck_for` is how long a cue that does not leave by itself has been
    /// on.
    pub fn take_due(
        &mut self,
        script: &Script,
        cue: usize,
        stuck_for: Option<f64>,
    ) -> Option<usize> {
        let looked_at = std::mem::replace(&mut self.looked_at, self.seconds);
        let mut due: Option<(usize, f64)> = None;
        for (number, link) in script.links_in(cue) {
            let Trigger::Idle(after) = link.trigger else {
                continue;
            };
            let is_first_time = looked_at < after && self.opened_on != Some(link.to);
            let is_stuck = stuck_for.is_some_and(|seconds| seconds >= after);
            let is_due = self.seconds >= after && (is_first_time || is_stuck);
            // Of several, the longest is where the others would have led in the end.
            let is_longest = due.is_none_or(|(_, longest)| after > longest);
            if is_due && is_longest && link.to != cue {
                due = Some((number, after));
            }
        }
        due.map(|(number, _)| number)
    }
}
