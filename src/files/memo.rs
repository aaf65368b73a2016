//! Reuses a result for as long as the files that it came from stay the same.

use std::any::{Any, TypeId};
use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;

use super::ledger::MemoKey;
use super::{Files, hash};
use crate::diagnostic::Diagnostic;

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

        self.ledger.open(key);
        let made = make(self);
        let needs = self.ledger.close();

        let value = Arc::new(made?);
        self.ledger.keep(key, value.clone(), needs);
        Ok(value)
    }

    /// `memo`, for a result that takes long. One that fails costs nothing, so that every load makes
    /// something new or is the last.
    pub fn rationed_memo<T: Any + Send + Sync, E: From<Diagnostic>>(
        &mut self,
        key: impl Hash,
        make: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        self.memo(key, |files| {
            files.ration.check()?;
            let made = make(files)?;
            files.ration.spend();
            Ok(made)
        })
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
        if let Some(value) = self.ledger.settled(key) {
            return value.clone().downcast().ok();
        }
        let memo = self.ledger.take(key)?;
        for (path, stamp) in &memo.needs.files {
            if self.touch(path) != *stamp {
                return None;
            }
        }
        let value = memo.value.clone().downcast().ok()?;
        self.ledger.inherit(&memo.needs);
        self.ledger.keep(key, memo.value, memo.needs);
        Some(value)
    }
}
