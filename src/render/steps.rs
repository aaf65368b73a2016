//! Which steps a simulation takes to reach its set's clock, and when it must start again.

/// A change of the step that a set's clock asks for.
#[derive(Clone, Copy)]
pub struct Seek {
    pub from: i64,
    pub to: i64,
    /// In a window, a simulation that has fallen behind goes on from where it is.
    pub may_lag: bool,
}

/// How far one simulation has come.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    /// The last that it has taken; `None` before it has started.
    pub last: Option<i64>,
    /// The last that it may take in this frame.
    pub stop_at: i64,
    /// A seek has skipped the start of its scene.
    pub is_truncated: bool,
}

impl Steps {
    pub fn after(step: i64) -> Self {
        Self {
            last: Some(step),
            ..Self::default()
        }
    }

    /// Goes on with its state however far the clock has jumped ahead, and leaves out the steps
    /// that lie before its `memory`. Returns false if it has not started, or would have to go back.
    pub fn skip_for(&mut self, seek: Seek, memory: i64) -> bool {
        let Some(last) = self.last.filter(|last| *last <= seek.to) else {
            return false;
        };
        if !self.can_go_on(seek, memory) {
            self.last = Some(last.max(seek.to - memory - 1));
        }
        true
    }

    /// Starts again if the seek's step is out of reach, and then returns the step to start with.
    /// The scene begins at `first`, and only the last `memory` steps leave a trace.
    pub fn restart_for(&mut self, seek: Seek, first: i64, memory: i64) -> Option<i64> {
        if self.can_go_on(seek, memory) {
            return None;
        }
        let start = first.max(seek.to - memory);
        self.last = Some(start - 1);
        self.is_truncated = start > first;
        Some(start)
    }

    fn can_go_on(&self, seek: Seek, memory: i64) -> bool {
        let Some(last) = self.last else {
            return false;
        };
        if last > seek.to {
            return false;
        }
        let is_catching_up = seek.may_lag || seek.from == seek.to;
        if is_catching_up {
            // However far behind it is, only a jump of the clock is a reason to start again.
            return seek.to - seek.from <= memory;
        }
        seek.to - last <= memory
    }

    /// Lets it take up to `count` more steps in this frame, but none after `limit`.
    pub fn allow(&mut self, count: i64, limit: i64) {
        let last = self.last.unwrap_or(0);
        self.stop_at = last.saturating_add(count).min(limit);
    }

    /// The step that it takes next, if it may take another in this frame.
    pub fn next(&self) -> Option<i64> {
        let next = self.last? + 1;
        if next <= self.stop_at {
            Some(next)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEMORY: i64 = 100;

    fn restart(last: Option<i64>, from: i64, to: i64, may_lag: bool) -> Option<i64> {
        let mut steps = Steps {
            last,
            ..Steps::default()
        };
        let start = steps.restart_for(Seek { from, to, may_lag }, 1, MEMORY);
        assert_eq!(steps.is_truncated, start.is_some_and(|start| start > 1));
        start
    }

    #[test]
    fn a_seek_replays_no_more_than_the_memory() {
        assert_eq!(restart(None, 0, 50, false), Some(1));
        assert_eq!(restart(None, 0, 500, false), Some(400));
        assert_eq!(restart(Some(500), 500, 600, false), None);
        assert_eq!(restart(Some(500), 500, 601, false), Some(501));
        assert_eq!(restart(Some(500), 500, 499, false), Some(399));
    }

    #[test]
    fn a_window_that_lags_starts_again_only_when_its_clock_jumps() {
        assert_eq!(restart(Some(10), 500, 501, true), None);
        assert_eq!(restart(Some(10), 500, 700, true), Some(600));
    }

    #[test]
    fn a_running_field_skips_what_it_would_forget_but_cannot_go_back() {
        let skip = |to: i64| {
            let mut steps = Steps::after(500);
            let seek = Seek {
                from: 500,
                to,
                may_lag: true,
            };
            (steps.skip_for(seek, MEMORY), steps.last)
        };
        assert_eq!(skip(550), (true, Some(500)));
        assert_eq!(skip(900), (true, Some(799)));
        assert_eq!(skip(499), (false, Some(500)));
    }

    #[test]
    fn a_simulation_stops_at_its_count_or_its_limit() {
        let mut steps = Steps {
            last: Some(10),
            ..Steps::default()
        };
        steps.allow(5, 100);
        assert_eq!((steps.next(), steps.stop_at), (Some(11), 15));
        steps.allow(i64::MAX, 100);
        assert_eq!(steps.stop_at, 100);
        steps.allow(5, 8);
        assert_eq!(steps.next(), None);
    }
}
