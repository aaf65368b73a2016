//! The clock that a window plays by: the computer's steady one, which a sound device may nudge.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

pub struct ShowClock {
    began: Instant,
    /// The bits of the seconds by which it is ahead of the steady clock.
    offset: AtomicU64,
}

impl ShowClock {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            offset: AtomicU64::new(0.0_f64.to_bits()),
        }
    }

    /// In seconds, as are all its times.
    pub fn steady(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    /// What it shows at a time of the steady clock.
    pub fn at(&self, steady: f64) -> f64 {
        steady + f64::from_bits(self.offset.load(Ordering::Relaxed))
    }

    pub fn now(&self) -> f64 {
        self.at(self.steady())
    }

    /// Only one thread does this.
    pub fn nudge(&self, seconds: f64) {
        self.offset
            .store(self.at(seconds).to_bits(), Ordering::Relaxed);
    }
}
