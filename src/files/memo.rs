//! Results that are kept across loads while the files that they came from stay the same.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Files, Stamp, hash};

type Dependencies = BTreeMap<PathBuf, Stamp>;

struct Memo {
    value: Arc<dyn Any + Send + Sync>,
    dependencies: Dependencies,
    used: bool,
}

#[derive(Default)]
pub(super) struct Memos {
    kept: HashMap<u64, Memo>,
    /// What each unfinished `memo` call has touched so far, innermost last.
    open: Vec<Dependencies>,
}

impl Memos {
    pub fn depend_on(&mut self, path: &Path, stamp: Stamp) {
        if let Some(dependencies) = self.open.last_mut() {
            dependencies.insert(path.to_owned(), stamp);
        }
    }

    /// Forgets what the last load did not ask for and nobody else holds.
    pub fn sweep(&mut self) {
        self.kept
            .retain(|_, memo| std::mem::take(&mut memo.used) || Arc::strong_count(&memo.value) > 1);
    }
}

impl Files {
    /// The value that `make` gave for this key before, if the files that it touched are unchanged.
    /// Handing out the same `Arc` is what lets the GPU side keep what it has built from it.
    pub fn memo<T: Any + Send + Sync, E>(
        &mut self,
        key: impl Hash,
        make: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let key = hash(&(TypeId::of::<T>(), key));
        if let Some(mut memo) = self.memos.kept.remove(&key)
            && memo
                .dependencies
                .iter()
                .all(|(path, stamp)| self.touch(path) == *stamp)
            && let Ok(value) = memo.value.clone().downcast()
        {
            memo.used = true;
            self.memos.kept.insert(key, memo);
            return Ok(value);
        }
        self.memos.open.push(Dependencies::new());
        let made = make(self);
        let dependencies = self.memos.open.pop().unwrap_or_default();
        if let Some(outer) = self.memos.open.last_mut() {
            outer.extend(dependencies.clone());
        }
        let value = Arc::new(made?);
        self.memos.kept.insert(
            key,
            Memo {
                value: value.clone(),
                dependencies,
                used: true,
            },
        );
        Ok(value)
    }
}
