//! When a link with `idle` is due.
//!
//! A link counts the seconds for which it has held with no touch. It is followed once, so that an
//! attract loop then plays in full. Only a cue that does not leave by itself follows it again.

use super::script::{Link, Script, Trigger};

/// Links with the same time and target share one, so it runs on from cue to cue.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Count {
    after: f64,
    to: usize,
    seconds: f64,
    is_spent: bool,
}

impl Count {
    /// `None` for a link with another trigger.
    fn of(link: &Link) -> Option<Self> {
        let Trigger::Idle(after) = link.trigger else {
            return None;
        };
        Some(Self {
            after,
            to: link.to?,
            seconds: 0.0,
            is_spent: false,
        })
    }
}

/// A spell without a touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Idle {
    counts: Vec<Count>,
}

impl Idle {
    /// A show that opens on a cue has been there already, so the show's links need not lead back.
    pub fn opening_on(script: &Script, cue: usize) -> Self {
        let shared = &script.links[script.shared_links.clone()];
        let homeward = shared.iter().filter(|link| link.to == Some(cue));
        let spent = |count: Count| Count {
            is_spent: true,
            ..count
        };
        Self {
            counts: homeward.filter_map(Count::of).map(spent).collect(),
        }
    }

    /// Counts seconds in a cue, and returns the link to follow now. `stuck_for` is how long the cue
    /// has been on, if it does not leave by itself.
    pub fn count(
        &mut self,
        script: &Script,
        cue: usize,
        seconds: f64,
        stuck_for: Option<f64>,
    ) -> Option<usize> {
        let before = std::mem::take(&mut self.counts);
        let mut due: Option<(usize, f64)> = None;
        for (number, link) in script.links_in(cue) {
            let Some(fresh) = Count::of(link) else {
                continue;
            };
            let is_the_same = |count: &&Count| (count.after, count.to) == (fresh.after, fresh.to);
            let mut count = *before.iter().find(is_the_same).unwrap_or(&fresh);
            count.seconds += seconds;
            if count.seconds >= count.after {
                let is_stuck = stuck_for.is_some_and(|seconds| seconds >= count.after);
                // Of several, the longest is where the others would have led in the end.
                let is_longest = due.is_none_or(|(_, longest)| count.after > longest);
                if (is_stuck || !count.is_spent) && is_longest && fresh.to != cue {
                    due = Some((number, count.after));
                }
                count.is_spent = true;
            }
            self.counts.push(count);
        }
        due.map(|(number, _)| number)
    }

    /// `find` gives each cue's number after a reload.
    pub fn carry_over(&mut self, find: &dyn Fn(usize) -> usize) {
        for count in &mut self.counts {
            count.to = find(count.to);
        }
    }
}
