//! Results that are kept across loads while the files that they came from stay the same.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Files, Stamp, hash};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

type MemoKey = u64;

/// What making a result took, with all the results that it used.
#[derive(Default)]
struct Needs {
    files: BTreeMap<PathBuf, Stamp>,
    /// Memory, by the result that holds it, so that what is shared counts once.
    bytes: BTreeMap<MemoKey, u64>,
}

struct Memo {
    value: Arc<dyn Any + Send + Sync>,
    needs: Needs,
    used: bool,
}

#[derive(Default)]
pub(super) struct Memos {
    kept: HashMap<MemoKey, Memo>,
    /// The results that are being made, innermost last.
    open: Vec<(MemoKey, Needs)>,
    /// The memory that this load has counted, and its sum.
    counted: HashMap<MemoKey, u64>,
    total_bytes: u64,
}

impl Memos {
    pub fn depend_on(&mut self, path: &Path, stamp: Stamp) {
        if let Some((_, needs)) = self.open.last_mut() {
            needs.files.insert(path.to_owned(), stamp);
        }
    }

    /// Forgets what the last load did not ask for and nobody else holds.
    pub fn begin_load(&mut self) {
        self.kept
            .retain(|_, memo| memo.used || Arc::strong_count(&memo.value) > 1);
        for memo in self.kept.values_mut() {
            memo.used = false;
        }
        self.open.clear();
        self.counted.clear();
        self.total_bytes = 0;
    }

    fn count(&mut self, key: MemoKey, bytes: u64) {
        let before = self.counted.insert(key, bytes).unwrap_or(0);
        self.total_bytes = self.total_bytes - before + bytes;
        if let Some((_, needs)) = self.open.last_mut() {
            needs.bytes.insert(key, bytes);
        }
    }

    /// Adds an inner result's needs to those of the load, and of the result that is being made.
    fn inherit(&mut self, inner: &Needs) {
        for (path, stamp) in &inner.files {
            self.depend_on(path, *stamp);
        }
        for (key, bytes) in &inner.bytes {
            self.count(*key, *bytes);
        }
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
        if let Some(value) = self.recall(key) {
            return Ok(value);
        }

        self.memos.open.push((key, Needs::default()));
        let made = make(self);
        let (_, needs) = self.memos.open.pop().unwrap_or_default();
        self.memos.inherit(&needs);

        let value = Arc::new(made?);
        let memo = Memo {
            value: value.clone(),
            needs,
            used: true,
        };
        self.memos.kept.insert(key, memo);
        Ok(value)
    }

    /// `memo`, for what is worked out from a shared value and reads no file.
    pub fn derive<S, T>(
        &mut self,
        from: &Arc<S>,
        variant: impl Hash,
        make: impl FnOnce(&S) -> T,
    ) -> Arc<T>
    where
        S: Any + Send + Sync,
        T: Any + Send + Sync,
    {
        // The key is an address. Holding `from` keeps that address from going to another value.
        let made = self.memo((Arc::as_ptr(from), variant), |_| {
            Ok::<_, Infallible>((from.clone(), Arc::new(make(from))))
        });
        let Ok(pair) = made;
        pair.1.clone()
    }

    fn recall<T: Any + Send + Sync>(&mut self, key: MemoKey) -> Option<Arc<T>> {
        let mut memo = self.memos.kept.remove(&key)?;
        for (path, stamp) in &memo.needs.files {
            if self.touch(path) != *stamp {
                return None;
            }
        }
        let value = memo.value.clone().downcast().ok()?;
        self.memos.inherit(&memo.needs);
        memo.used = true;
        self.memos.kept.insert(key, memo);
        Some(value)
    }

    /// Asks for memory before it is allocated, and fails if the show as a whole would take too
    /// much.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        let memos = &mut self.memos;
        if memos.total_bytes.saturating_add(bytes) > limits::SHOW_BYTES {
            let most = limits::SHOW_BYTES >> 30;
            return Err(Diagnostic::new(format!(
                "with this, the show's meshes, pictures and instances are past the limit of \
                 {most} GiB"
            )));
        }
        let (key, so_far) = match memos.open.last() {
            Some((key, needs)) => (*key, needs.bytes.get(key)),
            None => (0, memos.counted.get(&0)),
        };
        memos.count(key, so_far.unwrap_or(&0) + bytes);
        Ok(())
    }
}
