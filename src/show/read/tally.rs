//! A sum over a whole scene that has a limit.

use crate::diagnostic::{Diagnostic, Result, Span};

pub struct Tally {
    /// As it reads in a message: "instances".
    what: &'static str,
    limit: u64,
    sum: u64,
    /// At the first place that went past the limit, which is the only one worth showing.
    excess: Option<Diagnostic>,
}

impl Tally {
    pub fn new(what: &'static str, limit: u64) -> Self {
        Self {
            what,
            limit,
            sum: 0,
            excess: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sum == 0
    }

    pub fn add(&mut self, amount: u64, at: &Span) -> Result<()> {
        self.sum = self.sum.saturating_add(amount);
        if self.sum <= self.limit {
            return Ok(());
        }
        let message = format!(
            "with this, the scene is past the limit of {} {} in all",
            self.limit, self.what
        );
        Err(self.excess.get_or_insert_with(|| at.error(message)).clone())
    }
}
