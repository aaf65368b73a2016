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
    /// The watched files and links, and every folder above them.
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
        let shared = relevant.clone();
        let handler = move |event: notify::Result<notify::Event>| {
            // A rescan event has no path, and an error may hide any event.
            let paths = event.map(|event| event.paths).unwrap_or_default();
            let relevant = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if paths.is_empty() || paths.iter().any(|path| relevant.contains(path)) {
                look_again();
            }
        };
        let config = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let inner = RecommendedWatcher::new(handler, config).map_err(failed)?;
        Ok(Self {
            inner,
            folders: BTreeSet::new(),
            relevant,
        })
    }

    /// Watches exactly these files from now on, and every symbolic link on the way to them.
    /// For one that does not exist, it watches the nearest folder that does.
    pub fn follow(&mut self, files: &[PathBuf]) -> Result<()> {
        let mut folders = BTreeSet::new();
        let mut relevant = BTreeSet::new();
        for path in with_links(files) {
            if let Some((folder, real_path)) = real_place(&path) {
                relevant.extend(real_path.ancestors().map(Path::to_owned));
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
        let mut outcome = Ok(());
        for folder in &self.folders {
            let watched = self.inner.watch(folder, RecursiveMode::NonRecursive);
            outcome = outcome.and(watched);
        }
        outcome.map_err(failed)
    }
}

/// The files as absolute paths, with each link that they pass through and where that link leads.
fn with_links(files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let mut pending: Vec<PathBuf> = files
        .iter()
        .filter_map(|file| std::path::absolute(file).ok())
        .collect();
    let mut found = BTreeSet::from_iter(pending.clone());
    let mut links = BTreeSet::new();
    while let Some(path) = pending.pop() {
        for step in path.ancestors() {
            let Ok(target) = step.read_link() else {
                continue;
            };
            let Some((folder, link)) = real_place(step) else {
                continue;
            };
            // Each link is followed once, so links that lead round in a circle end too.
            if links.insert(link) {
                found.insert(folder.join(&target));
                pending.push(folder.join(target));
            }
        }
    }
    found.append(&mut links);
    found
}

/// The nearest existing folder above a path, and the path itself, both as events name them.
fn real_place(path: &Path) -> Option<(PathBuf, PathBuf)> {
    let nearest = path.ancestors().skip(1).find(|folder| folder.is_dir())?;
    let folder = nearest.canonicalize().ok()?;
    let real_path = folder.join(path.strip_prefix(nearest).ok()?);
    Some((folder, real_path))
}
