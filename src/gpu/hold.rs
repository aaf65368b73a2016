//! Keeps what was made from some shared values on the device, for as long as somebody holds them.

use std::any::Any;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use super::device::lock;
use super::shared::{Gpu, Held};

/// A program's code, a mesh, a picture or the like.
pub type Source = Arc<dyn Any + Send + Sync>;

fn address(source: &Source) -> usize {
    Arc::as_ptr(source).addr()
}

/// When the last hold on a source goes, so does all that was made from it. What was never held
/// stays for as long as its source lives.
pub struct Hold {
    /// A hold must not keep a lost device open.
    gpu: Weak<Gpu>,
    sources: Vec<Source>,
    is_known_to_be_rehearsed: AtomicBool,
}

impl Hold {
    pub fn new(gpu: &Weak<Gpu>, sources: impl IntoIterator<Item = Source>) -> Self {
        let hold = Self {
            gpu: gpu.clone(),
            sources: sources.into_iter().collect(),
            is_known_to_be_rehearsed: AtomicBool::new(false),
        };
        hold.for_each(|held| held.holders += 1);
        hold
    }

    fn for_each(&self, mut visit: impl FnMut(&mut Held)) {
        let Some(gpu) = self.gpu.upgrade() else {
            return;
        };
        let mut holdings = lock(&gpu.holdings);
        for source in &self.sources {
            visit(holdings.entry(address(source)).or_default());
        }
    }

    /// All of it is on the device, and has run once.
    pub fn note_rehearsed(&self) {
        self.for_each(|held| held.is_rehearsed = true);
    }

    /// Under this hold or any other.
    pub fn is_rehearsed(&self) -> bool {
        let known = &self.is_known_to_be_rehearsed;
        if !known.load(Ordering::Relaxed) {
            let mut all_are = true;
            self.for_each(|held| all_are &= held.is_rehearsed);
            known.store(all_are, Ordering::Relaxed);
        }
        known.load(Ordering::Relaxed)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let Some(gpu) = self.gpu.upgrade() else {
            return;
        };
        let mut holdings = lock(&gpu.holdings);
        let mut unheld = HashSet::new();
        for address in self.sources.iter().map(address) {
            let held = holdings.entry(address).or_default();
            held.holders -= 1;
            if held.holders == 0 {
                holdings.remove(&address);
                unheld.insert(address);
            }
        }
        // Still under the lock, so that nobody takes a new hold on what is about to go.
        if !unheld.is_empty() {
            gpu.release(&unheld);
        }
    }
}
