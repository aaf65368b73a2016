//! Watches the folders of the files that a load touched.
//!
//! Folders are watched rather than files, because a watch on a file dies when an editor saves by
//! rename. Events only say "look again": `Files::changed` decides, from the bytes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::diagnostic::{Diagnostic, Result};

pub struct Watcher {
    inner: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
    /// The watched files and every folder above them.
    relevant: Arc<Mutex<BTreeSet<PathBuf>>>,
}

fn failed(error: notify::Error) -> Diagnostic {
    Diagnostic::new(format!(
        "cannot watch for changes, so saves will not show: {error}"
    ))
    .warning()
}

impl Watcher {
    pub fn new(look_again: impl Fn() + Send + 'static) -> Result<Self> {
        let relevant = Arc::new(Mutex::new(BTreeSet::<PathBuf>::new()));
        let filter = relevant.clone();
        let handler = move |event: notify::Result<notify::Event>| {
            let relevant = filter.lock().unwrap_or_else(PoisonError::into_inner);
            // A rescan event has no path, and an error may hide any event.
            if event.ok().is_none_or(|event| {
                event.paths.is_empty() || event.paths.iter().any(|path| relevant.contains(path))
            }) {
                look_again();
            }
        };
        let inner = RecommendedWatcher::new(
            handler,
            notify::Config::default().with_event_kinds(EventKindMask::CORE),
        )
        .map_err(failed)?;
        Ok(Self {
            inner,
            folders: BTreeSet::new(),
            relevant,
        })
    }

    /// Watches exactly these files from now on. For one that does not exist, the nearest folder that does.
    pub fn follow<'a>(&mut self, paths: impl Iterator<Item = &'a Path>) -> Result<()> {
        let mut folders = BTreeSet::new();
        let mut relevant = BTreeSet::new();
        for path in paths.filter_map(|path| std::path::absolute(path).ok()) {
            // A symbolic link can change at either end.
            for path in path.canonicalize().ok().into_iter().chain([path]) {
                let Some(nearest) = path.ancestors().skip(1).find(|folder| folder.is_dir()) else {
                    continue;
                };
                let (Ok(folder), Ok(rest)) = (nearest.canonicalize(), path.strip_prefix(nearest))
                else {
                    continue;
                };
                relevant.extend(folder.join(rest).ancestors().map(Path::to_owned));
                folders.insert(folder);
            }
        }
        *self.relevant.lock().unwrap_or_else(PoisonError::into_inner) = relevant;
        for stale in self.folders.difference(&folders) {
            // A folder that has been removed has lost its watch already.
            let _ = self.inner.unwatch(stale);
        }
        self.folders = folders;
        // Every folder is watched anew, as one may have been replaced by another of the same name.
        self.folders
            .iter()
            .try_for_each(|folder| self.inner.watch(folder, RecursiveMode::NonRecursive))
            .map_err(failed)
    }
}
