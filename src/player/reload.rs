//! Loads a show, and loads it again whenever its files change, on a thread of its own.
//!
//! A show is handed over only once every pipeline in it has been built and drawn with, so taking it
//! costs the drawing thread nothing. Of several saves in a row, the newest wins.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::diagnostic::{Errors, Source};
use crate::files::{Files, Watcher};
use crate::gpu::Gpu;
use crate::render::Renderer;
use crate::show::{self, Options, Show};

/// An editor's save is several events; they have ended when none has come for this long.
const QUIET: Duration = Duration::from_millis(15);

pub enum Change {
    /// Something happened in a watched folder.
    Disk,
    /// Edits that are not saved yet, to stand in for their files.
    Drafts(Vec<Arc<Source>>),
    AllChannels(bool),
    /// The picture has this many rows.
    Rows(u32),
    Device(Arc<Gpu>),
    Stop,
}

pub enum News {
    /// With `whole` false, only the cues that are visible at first.
    Loaded {
        show: Arc<Show>,
        whole: bool,
    },
    Failed(Errors),
    /// A watched file may have changed.
    Stirred,
}

pub struct Reloader {
    changes: Sender<Change>,
    thread: Option<JoinHandle<()>>,
}

struct Worker<F> {
    path: PathBuf,
    options: Options,
    gpu: Arc<Gpu>,
    drafts: Vec<Arc<Source>>,
    files: Files,
    tell: F,
}

impl Reloader {
    /// `options.only_at` is the time that playing starts from.
    pub fn start(
        path: PathBuf,
        options: Options,
        gpu: Arc<Gpu>,
        tell: impl Fn(News) + Send + 'static,
    ) -> Self {
        let (changes, arriving) = channel();
        let stir = changes.clone();
        let watcher = Watcher::new(move || drop(stir.send(Change::Disk)))
            .map_err(|warning| warning.print())
            .ok();
        let worker = Worker {
            path,
            options,
            gpu,
            drafts: Vec::new(),
            files: Files::default(),
            tell,
        };
        Self {
            changes,
            thread: Some(std::thread::spawn(move || worker.run(watcher, &arriving))),
        }
    }

    pub fn send(&self, change: Change) {
        let _ = self.changes.send(change);
    }
}

impl Drop for Reloader {
    fn drop(&mut self) {
        // A driver may crash if the process ends while this thread is inside it.
        self.send(Change::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl<F: Fn(News)> Worker<F> {
    fn load(&mut self) -> Result<Arc<Show>, Errors> {
        self.files.begin(&self.drafts);
        self.gpu.sweep();
        let show = show::load(&mut self.files, &self.path, &self.options)?;
        Renderer::rehearse(&self.gpu, &show)?;
        Ok(Arc::new(show))
    }

    fn run(mut self, mut watcher: Option<Watcher>, changes: &Receiver<Change>) {
        if let Ok(show) = self.load() {
            (self.tell)(News::Loaded { show, whole: false });
        }
        self.options.only_at = None;
        let mut stale = true;
        loop {
            if stale {
                let loaded = self.load();
                self.watch(&mut watcher);
                // A save during the load, or before the watch began, has made this result old already.
                stale = self.files.changed();
                match loaded {
                    Ok(show) => (self.tell)(News::Loaded { show, whole: true }),
                    Err(errors) if !stale => (self.tell)(News::Failed(errors)),
                    Err(_) => {}
                }
            }
            let (mut next, mut stirred) = (
                if stale {
                    Some(Change::Disk)
                } else {
                    changes.recv().ok()
                },
                false,
            );
            while let Some(change) = next {
                stirred |= matches!(change, Change::Disk);
                let Some(changed) = self.take(change) else {
                    return;
                };
                stale |= changed;
                next = changes
                    .recv_timeout(if stirred { QUIET } else { Duration::ZERO })
                    .ok();
            }
            if stirred {
                // A new folder on the way to a missing file needs a watch of its own.
                self.watch(&mut watcher);
                stale |= self.files.changed();
                (self.tell)(News::Stirred);
            }
        }
    }

    fn watch(&self, watcher: &mut Option<Watcher>) {
        if let Some(Err(warning)) = watcher
            .as_mut()
            .map(|watcher| watcher.follow(self.files.touched()))
        {
            warning.print();
        }
    }

    /// Whether the show must be loaded again; `None` to stop.
    fn take(&mut self, change: Change) -> Option<bool> {
        let before = self.options.clone();
        match change {
            Change::Disk => {}
            Change::AllChannels(all) => self.options.all_channels = all,
            // Text is drawn for the tallest picture so far, in steps, so that resizing does not keep reloading.
            Change::Rows(rows) => {
                self.options.rows = self.options.rows.max(rows.next_multiple_of(1080))
            }
            Change::Drafts(drafts) => {
                return Some(std::mem::replace(&mut self.drafts, drafts) != self.drafts);
            }
            Change::Device(gpu) => {
                return Some(!Arc::ptr_eq(
                    &std::mem::replace(&mut self.gpu, gpu),
                    &self.gpu,
                ));
            }
            Change::Stop => return None,
        }
        Some(self.options != before)
    }
}
