//! Holds the show's clock to a sound device's.
//!
//! No two clocks run alike, and a device tells its place only in steps. So the picture runs on the
//! computer's steady clock, which is made a little faster or slower until both agree. The sound
//! itself is never stretched.

/// Seconds over which the device's reports are averaged, and in which most of an error is made up.
const AVERAGING: f64 = 0.25;
const SETTLING: f64 = 1.0;
/// The share by which the picture may run fast or slow.
const MOST_CHANGE: f64 = 0.02;
/// Seconds of error that mean that the device has stalled.
const STALL: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Correction {
    /// Seconds to add to the show's clock.
    Nudge(f64),
    /// Seconds of sound to leave out; below 0, to play again.
    Skip(f64),
}

#[derive(Default)]
pub struct Drift {
    /// Seconds by which the show's clock is ahead of what is heard.
    lead: f64,
}

impl Drift {
    /// `lead` is the latest such measure, and `seconds` have passed since the one before.
    pub fn correct(&mut self, lead: f64, seconds: f64) -> Correction {
        self.lead += (lead - self.lead) * (seconds / AVERAGING).min(1.0);
        if self.lead.abs() > STALL {
            self.lead = 0.0;
            return Correction::Skip(lead);
        }
        let change = (-self.lead / SETTLING).clamp(-MOST_CHANGE, MOST_CHANGE);
        Correction::Nudge(change * seconds.min(AVERAGING))
    }
}
