//! Keeps what was made from a shared value for as long as that value lives.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The weak pointer keeps the source's address from being used again while its entry stands.
type Entries<K, V> = HashMap<(usize, K), (Weak<dyn Any + Send + Sync>, V)>;

pub struct Cache<K, V>(Mutex<Entries<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    fn entries(&self) -> MutexGuard<'_, Entries<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No lock is held during `make`, so a worker that builds never holds up the thread that draws.
    pub fn get<S: Any + Send + Sync, E>(
        &self,
        source: &Arc<S>,
        variant: K,
        make: impl FnOnce(&K) -> Result<V, E>,
    ) -> Result<V, E> {
        let key = (Arc::as_ptr(source).addr(), variant);
        if let Some((_, value)) = self.entries().get(&key) {
            return Ok(value.clone());
        }
        let (value, weak) = (make(&key.1)?, Arc::downgrade(source));
        Ok(self.entries().entry(key).or_insert((weak, value)).1.clone())
    }

    pub fn sweep(&self) {
        self.entries()
            .retain(|_, (source, _)| source.strong_count() > 0);
    }
}
