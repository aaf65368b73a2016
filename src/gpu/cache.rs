//! Keeps what was made from a shared value for as long as that value lives.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use super::device::lock;

/// The weak pointer keeps the source's address from being used again while its entry stands.
type Entries<K, V> = HashMap<(usize, K), (Weak<dyn Any + Send + Sync>, V)>;

pub struct Cache<K, V>(Mutex<Entries<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    /// No lock is held during `make`, so a worker that builds never holds up the thread that draws.
    pub fn get<S: Any + Send + Sync, E>(
        &self,
        source: &Arc<S>,
        variant: K,
        make: impl FnOnce(&K) -> Result<V, E>,
    ) -> Result<V, E> {
        let key = (Arc::as_ptr(source).addr(), variant);
        if let Some((_, value)) = lock(&self.0).get(&key) {
            return Ok(value.clone());
        }
        let made = make(&key.1)?;
        let weak = Arc::downgrade(source);
        let mut entries = lock(&self.0);
        let (_, first_made) = entries.entry(key).or_insert((weak, made));
        Ok(first_made.clone())
    }

    /// What has been made already, if anything.
    pub fn find<S>(&self, source: &Arc<S>, variant: K) -> Option<V> {
        let key = (Arc::as_ptr(source).addr(), variant);
        lock(&self.0).get(&key).map(|(_, value)| value.clone())
    }

    pub fn forget<S>(&self, source: &Arc<S>) {
        lock(&self.0).retain(|(address, _), _| *address != Arc::as_ptr(source).addr());
    }

    /// Drops what was made from the sources at these addresses.
    pub fn release(&self, sources: &HashSet<usize>) {
        lock(&self.0).retain(|(address, _), _| !sources.contains(address));
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        lock(&self.0).len()
    }

    pub fn sweep(&self) {
        lock(&self.0).retain(|_, (source, _)| source.strong_count() > 0);
    }
}
