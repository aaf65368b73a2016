//! Sizes work on simulations by how long the last such work took.

/// The most steps that are recorded at once. It keeps the memory of a long replay flat.
pub const MOST_STEPS: i64 = 64;
/// The steps of a batch before any has been timed. Most frames of an export need no more.
pub const FIRST_STEPS: i64 = 4;
/// Seconds that a batch should take.
const BATCH_SECONDS: f64 = 0.1;

/// The batches of one replay.
pub struct Batches {
    /// For the outgoing or only scene, and for the incoming one.
    steps: [i64; 2],
    /// The side that the last batch was for.
    side: usize,
}

impl Default for Batches {
    fn default() -> Self {
        Self {
            steps: [FIRST_STEPS; 2],
            side: 0,
        }
    }
}

impl Batches {
    pub(super) fn steps_for(&mut self, side: usize) -> i64 {
        self.side = side;
        self.steps[side]
    }

    /// Notes how long the last one took.
    pub fn note(&mut self, seconds: f64) {
        let steps = &mut self.steps[self.side];
        let growth = (BATCH_SECONDS / seconds).min(4.0);
        *steps = ((*steps as f64 * growth) as i64).clamp(1, MOST_STEPS);
    }
}

const FIRST_SHARE: f64 = 1.0 / 8.0;
const LEAST_SHARE: f64 = 1.0 / 1024.0;
/// Working ahead may make a frame this many times as long.
const MOST_DELAY: f64 = 1.3;

/// How much of its budget a frame spends on the cues that can come next.
pub struct Forethought {
    share: f64,
    /// Seconds that the last frame with no such work took.
    usual: f64,
    is_at_work: bool,
}

impl Default for Forethought {
    fn default() -> Self {
        Self {
            share: FIRST_SHARE,
            usual: f64::INFINITY,
            is_at_work: false,
        }
    }
}

impl Forethought {
    pub(super) fn share_of(&self, budget: u64) -> u64 {
        (budget as f64 * self.share) as u64
    }

    pub(super) fn begin_work(&mut self) {
        self.is_at_work = true;
    }

    /// Notes how long the last frame took.
    pub(super) fn note(&mut self, seconds: f64) {
        if !std::mem::take(&mut self.is_at_work) {
            self.usual = seconds;
            self.share = FIRST_SHARE;
        } else if seconds > MOST_DELAY * self.usual {
            self.share = (self.share / 2.0).max(LEAST_SHARE);
        } else {
            self.share = (self.share * 1.25).min(1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batches_at(seconds_a_step: f64) -> [i64; 4] {
        let mut batches = Batches::default();
        std::array::from_fn(|_| {
            let steps = batches.steps_for(0);
            batches.note(steps as f64 * seconds_a_step);
            steps
        })
    }

    #[test]
    fn a_batch_has_as_many_steps_as_fit_its_time() {
        assert_eq!(batches_at(0.0), [4, 16, 64, 64]);
        assert_eq!(batches_at(0.009), [4, 11, 11, 11]);
        assert_eq!(batches_at(3.0), [4, 1, 1, 1]);
    }

    #[test]
    fn a_cheap_scene_says_nothing_of_the_one_beside_it() {
        let mut batches = Batches::default();
        batches.steps_for(0);
        batches.note(0.0);
        assert_eq!(batches.steps_for(1), FIRST_STEPS);
    }

    #[test]
    fn work_ahead_settles_on_what_a_frame_can_spare() {
        let settled = |seconds_for_all: f64| {
            let mut forethought = Forethought::default();
            forethought.note(0.01);
            for _ in 0..40 {
                forethought.begin_work();
                forethought.note(0.01 + forethought.share * seconds_for_all);
            }
            forethought.share
        };
        assert_eq!(settled(0.001), 1.0);
        assert!((0.001..0.004).contains(&settled(1.0)));
    }
}
