//! Loads a show, and loads it again whenever its files change, on a thread of its own.
//!
//! A show is handed over only once it has been rehearsed, so taking it costs the drawing thread
//! nothing. Of several saves in a row, the newest wins.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::rehearsing::BackgroundRehearsal;
use super::turns::SharedGpu;
use crate::diagnostic::{Errors, Result, Source};
#[cfg(feature = "watch")]
use crate::native::watch::Watcher;
use crate::native::{self, terminal, thread};
use crate::player::{Loader, Refusal};
use crate::show::{Options, Setting, Show};

/// An editor's save is several events; they have ended when none has come for this long.
const QUIET: Duration = Duration::from_millis(15);
/// A rehearsal gets this long to finish before a newer load takes its place, so that a stream of
/// edits still shows.
const GRACE: Duration = Duration::from_secs(1);

pub enum Change {
    /// Edits that are not saved yet, to stand in for their files.
    Drafts(Vec<Arc<Source>>),
    /// The inspector has written a file.
    Saved,
    AllChannels(bool),
    /// What controllers have set, of the signals that the show has as fixed values.
    Settings(Vec<Setting>),
    /// The picture has this many rows.
    Rows(u32),
    Device(SharedGpu),
}

pub enum News {
    Loaded {
        /// At first, it may have only the cues that are visible.
        show: Arc<Show>,
        /// Its files differ from those of the show before, and not just the window or the device.
        is_edited: bool,
    },
    Failed(Errors),
    Refused(Refusal),
    /// A watched file may have changed.
    FilesTouched,
    /// A shader that is no longer wanted is holding up the device. Only a new one lets the show go
    /// on.
    DeviceStuck,
}

enum Message {
    Change(Change),
    /// Something happened in a watched folder.
    Disk,
    /// The outcome of rehearsing the load with this number.
    Rehearsed(u64, Result<Arc<Show>, Errors>),
    Stop,
}

pub struct Reloader {
    messages: Sender<Message>,
}

impl Reloader {
    /// `options.only_at` is the time that playing starts from.
    pub fn start(
        path: PathBuf,
        options: Options,
        shared: SharedGpu,
        tell: impl Fn(News) + Send + 'static,
    ) -> Result<Self> {
        let (messages, arriving) = channel();
        let worker = Worker {
            loader: Loader::new(native::files(), path, options),
            shared,
            #[cfg(feature = "watch")]
            watcher: watcher(messages.clone()),
            messages: messages.clone(),
            tell: Box::new(tell),
            load_count: 0,
            rehearsal: None,
            must_reload: true,
            is_edited: false,
            must_check_files: false,
        };
        thread::in_background(move || worker.run(&arriving))?;
        Ok(Self { messages })
    }

    pub fn send(&self, change: Change) {
        post(&self.messages, Message::Change(change));
    }

    pub fn stop(&self) {
        post(&self.messages, Message::Stop);
    }
}

/// Once the worker has stopped, there is nobody left to tell.
fn post(messages: &Sender<Message>, message: Message) {
    let _ = messages.send(message);
}

#[cfg(feature = "watch")]
fn watcher(messages: Sender<Message>) -> Option<Watcher> {
    let started = Watcher::new(move || post(&messages, Message::Disk));
    started.inspect_err(terminal::report).ok()
}

struct Worker {
    loader: Loader,
    shared: SharedGpu,
    #[cfg(feature = "watch")]
    watcher: Option<Watcher>,
    messages: Sender<Message>,
    tell: Box<dyn Fn(News) + Send>,
    load_count: u64,
    /// The rehearsal of the last load, while it runs.
    rehearsal: Option<BackgroundRehearsal>,
    must_reload: bool,
    /// A file or a draft has changed since a show was last handed over.
    is_edited: bool,
    /// A watched file may have changed. The files are checked once the disk is quiet.
    must_check_files: bool,
}

impl Worker {
    fn run(mut self, messages: &Receiver<Message>) {
        loop {
            match messages.recv_timeout(self.timeout()) {
                Ok(Message::Change(change)) => self.apply(change),
                Ok(Message::Disk) => self.must_check_files = true,
                Ok(Message::Rehearsed(load, outcome)) if load == self.load_count => {
                    self.conclude(outcome)
                }
                Ok(Message::Rehearsed(..)) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if self.must_check_files => {
                    self.must_check_files = false;
                    self.look_at_files();
                    (self.tell)(News::FilesTouched);
                }
                Err(RecvTimeoutError::Timeout) => self.load(),
            }
        }
    }

    /// How long to wait for more messages before acting on those so far.
    fn timeout(&self) -> Duration {
        if self.must_check_files {
            return QUIET;
        }
        if !self.must_reload {
            return Duration::MAX;
        }
        match &self.rehearsal {
            Some(rehearsal) => GRACE.saturating_sub(rehearsal.started.elapsed()),
            None => Duration::ZERO,
        }
    }

    fn apply(&mut self, change: Change) {
        let before = self.loader.options.clone();
        match change {
            Change::Drafts(drafts) => {
                self.note_edit(drafts != self.loader.drafts);
                self.loader.drafts = drafts;
                self.must_check_files = true;
            }
            Change::Saved => self.must_check_files = true,
            Change::Settings(settings) => self.loader.set_by_controllers(settings),
            Change::AllChannels(all) => self.loader.options.all_channels = all,
            Change::Rows(rows) => self.loader.allow_for_rows(rows),
            Change::Device(shared) => {
                self.shared = shared;
                self.rehearsal = None;
                self.load_count += 1;
                self.must_reload = true;
            }
        }
        self.must_reload |= self.loader.options != before;
    }

    fn load(&mut self) {
        self.must_reload = false;
        self.load_count += 1;
        if let Some(rehearsal) = self.rehearsal.take()
            && !rehearsal.call_off()
        {
            // The new device brings another load.
            (self.tell)(News::DeviceStuck);
            return;
        }
        self.shared.gpu.sweep();
        let loaded = thread::catching("loading the show", || self.loader.load());
        let loaded = loaded.unwrap_or_else(|fault| Err(fault.into()));
        if let Some(refusal) = self.loader.refusal.take() {
            (self.tell)(News::Refused(refusal));
        }
        // A save during the load, or before the watch began, has made this result old already.
        self.look_at_files();
        match loaded.and_then(|show| self.rehearse(show)) {
            Ok(rehearsal) => self.rehearsal = Some(rehearsal),
            Err(errors) => self.conclude(Err(errors)),
        }
    }

    fn rehearse(&self, show: Show) -> Result<BackgroundRehearsal, Errors> {
        let messages = self.messages.clone();
        let load = self.load_count;
        let done = move |outcome| post(&messages, Message::Rehearsed(load, outcome));
        Ok(BackgroundRehearsal::start(
            self.shared.clone(),
            Arc::new(show),
            done,
        )?)
    }

    fn conclude(&mut self, outcome: Result<Arc<Show>, Errors>) {
        self.rehearsal = None;
        // After the quick first load comes the whole show, or all of its mistakes.
        let was_quick = self.loader.options.only_at.take().is_some();
        let is_complete = outcome.as_ref().is_ok_and(|show| show.is_fully_loaded());
        if was_quick && !is_complete {
            self.must_reload = true;
        }
        match outcome {
            Ok(show) => {
                let is_edited = self.is_edited;
                // An edit that has come meanwhile belongs to the next show too.
                self.is_edited &= self.must_reload;
                (self.tell)(News::Loaded { show, is_edited });
            }
            // The next load reports them, if they are still there.
            Err(_) if self.must_reload => {}
            Err(errors) => (self.tell)(News::Failed(errors)),
        }
    }

    fn look_at_files(&mut self) {
        // A new folder on the way to a missing file needs a watch of its own.
        #[cfg(feature = "watch")]
        if let Some(watcher) = &mut self.watcher {
            let touched: Vec<PathBuf> = self.loader.files.touched().map(PathBuf::from).collect();
            if let Err(warning) = watcher.follow(&touched) {
                terminal::report(&warning);
            }
        }
        let has_changed = self.loader.files.changed();
        self.note_edit(has_changed);
    }

    fn note_edit(&mut self, has_changed: bool) {
        self.must_reload |= has_changed;
        self.is_edited |= has_changed;
    }
}
