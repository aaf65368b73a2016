//! Keeps copies of the running fields off the device, so that they outlast it.

use std::collections::HashMap;
use std::sync::Arc;

use super::request::Request;
use super::set::{FieldCopy, Set};
use super::showings::{SetId, Showings};
use crate::diagnostic::Result;
use crate::gpu::{Progress, Readback, Recorder};

/// Fields are copied every second, or less often if they have more bytes than this.
const BYTES_A_SECOND: f64 = (8 << 20) as f64;

#[derive(Default)]
pub struct Copies {
    finished: HashMap<SetId, Vec<Arc<FieldCopy>>>,
    /// Each lacks its cells until its readback has them.
    under_way: Vec<(SetId, FieldCopy, Readback)>,
}

impl Copies {
    /// When the next copies are due, after ones of this size.
    pub fn seconds_after(bytes: u64) -> f64 {
        (bytes as f64 / BYTES_A_SECOND).max(1.0)
    }

    /// Returns how many bytes are on their way.
    pub(super) fn start(
        &mut self,
        recorder: &mut Recorder,
        showings: &Showings,
        request: &Request<'_>,
    ) -> u64 {
        let ids = SetId::of_each(request, request.plan.shots());
        self.finished.retain(|id, _| ids.contains(id));
        self.under_way.clear();
        for id in ids {
            let copies = showings.sets.get(&id).map(|set| set.copy_fields(recorder));
            for (copy, readback) in copies.unwrap_or_default() {
                self.under_way.push((id.clone(), copy, readback));
            }
        }
        let readbacks = self.under_way.iter().map(|(.., readback)| readback);
        readbacks.map(Readback::bytes).sum()
    }

    pub fn poll(&mut self) -> Result<Progress<()>> {
        while let Some((id, copy, readback)) = self.under_way.pop() {
            let cells = match readback.poll_bytes()? {
                Progress::Done(cells) => cells,
                Progress::Waiting(fence) => {
                    self.under_way.push((id, copy, readback));
                    return Ok(Progress::Waiting(fence));
                }
            };
            let of_set = self.finished.entry(id).or_default();
            of_set.retain(|earlier| earlier.identity != copy.identity);
            of_set.push(Arc::new(FieldCopy { cells, ..copy }));
        }
        Ok(Progress::Done(()))
    }

    /// Drops those that are still on their way.
    pub fn call_off(&mut self) {
        self.under_way.clear();
    }

    pub(super) fn restore(&mut self, showings: &mut Showings) {
        self.call_off();
        for (id, copies) in &self.finished {
            showings
                .sets
                .insert(id.clone(), Set::from_copies(copies.clone()));
        }
    }
}
