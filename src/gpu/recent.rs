//! Keeps what was made from a shared value for as long as frames go on asking for it.

use std::any::Any;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

const KEPT_FRAMES: u32 = 60;

struct Kept<V> {
    /// It keeps the source's address from being used again.
    _source: Arc<dyn Any + Send + Sync>,
    value: V,
    idle_frames: u32,
}

pub struct Recent<K, V>(HashMap<(usize, K), Kept<V>>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq, V> Recent<K, V> {
    pub fn get<S: Any + Send + Sync, E>(
        &mut self,
        source: &Arc<S>,
        variant: K,
        make: impl FnOnce() -> Result<V, E>,
    ) -> Result<&mut V, E> {
        let kept = match self.0.entry((Arc::as_ptr(source).addr(), variant)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Kept {
                _source: source.clone(),
                value: make()?,
                idle_frames: 0,
            }),
        };
        kept.idle_frames = 0;
        Ok(&mut kept.value)
    }

    /// To be called once for each frame that is shown.
    pub fn age(&mut self) {
        self.0.retain(|_, kept| {
            kept.idle_frames += 1;
            kept.idle_frames <= KEPT_FRAMES
        });
    }
}
