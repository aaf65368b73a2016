//! The results that are kept across loads, each with the files and the memory that it took.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::limits;

pub type MemoKey = u64;

/// Stands for a file's content; `None` if there is no such file.
pub type Stamp = Option<u64>;

pub type Texts = BTreeMap<PathBuf, Arc<Source>>;

/// What making a result took, with all the results that it used.
#[derive(Default)]
pub struct Needs {
    pub files: BTreeMap<PathBuf, Stamp>,
    texts: Texts,
    /// Memory, by the result that holds it, so that what is shared counts once.
    bytes: BTreeMap<MemoKey, u64>,
}

pub struct Memo {
    pub value: Arc<dyn Any + Send + Sync>,
    pub needs: Needs,
    used: bool,
}

#[derive(Default)]
pub struct Ledger {
    kept: HashMap<MemoKey, Memo>,
    /// The results that are being made, innermost last.
    open: Vec<(MemoKey, Needs)>,
    /// The memory that this load has counted, and its sum.
    counted: HashMap<MemoKey, u64>,
    total_bytes: u64,
    /// All that this load has read, or has used a result of.
    pub texts: Texts,
}

impl Ledger {
    pub fn depend_on(&mut self, path: &Path, stamp: Stamp) {
        if let Some((_, needs)) = self.open.last_mut() {
            needs.files.insert(path.to_owned(), stamp);
        }
    }

    pub fn note_text(&mut self, text: &Arc<Source>) {
        self.texts.insert(text.path.clone(), text.clone());
        if let Some((_, needs)) = self.open.last_mut() {
            needs.texts.insert(text.path.clone(), text.clone());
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
        self.texts.clear();
        self.counted.clear();
        self.total_bytes = 0;
    }

    /// From now until `close`, whatever is touched is a need of this result.
    pub fn open(&mut self, key: MemoKey) {
        self.open.push((key, Needs::default()));
    }

    pub fn close(&mut self) -> Needs {
        let (_, needs) = self.open.pop().unwrap_or_default();
        self.inherit(&needs);
        needs
    }

    /// Keeps a result that this load uses.
    pub fn keep(&mut self, key: MemoKey, value: Arc<dyn Any + Send + Sync>, needs: Needs) {
        let memo = Memo {
            value,
            needs,
            used: true,
        };
        self.kept.insert(key, memo);
    }

    /// A result that this load has checked and counted already, unless another that is being made
    /// has yet to inherit its needs.
    pub fn settled(&self, key: MemoKey) -> Option<&Arc<dyn Any + Send + Sync>> {
        let memo = self.kept.get(&key)?;
        (memo.used && self.open.is_empty()).then_some(&memo.value)
    }

    pub fn take(&mut self, key: MemoKey) -> Option<Memo> {
        self.kept.remove(&key)
    }

    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        if self.total_bytes.saturating_add(bytes) > limits::SHOW_BYTES {
            let most = limits::SHOW_BYTES >> 30;
            return Err(Diagnostic::new(format!(
                "with this, the show's meshes, pictures and instances are past the limit of \
                 {most} GiB"
            )));
        }
        let (key, so_far) = match self.open.last() {
            Some((key, needs)) => (*key, needs.bytes.get(key)),
            None => (0, self.counted.get(&0)),
        };
        self.count(key, so_far.unwrap_or(&0) + bytes);
        Ok(())
    }

    fn count(&mut self, key: MemoKey, bytes: u64) {
        let before = self.counted.insert(key, bytes).unwrap_or(0);
        self.total_bytes = self.total_bytes - before + bytes;
        if let Some((_, needs)) = self.open.last_mut() {
            needs.bytes.insert(key, bytes);
        }
    }

    /// Adds an inner result's needs to those of the load, and of the result that is being made.
    pub fn inherit(&mut self, inner: &Needs) {
        for (path, stamp) in &inner.files {
            self.depend_on(path, *stamp);
        }
        for text in inner.texts.values() {
            self.note_text(text);
        }
        for (key, bytes) in &inner.bytes {
            self.count(*key, *bytes);
        }
    }
}
