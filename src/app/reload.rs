//! Loads a show, and loads it again whenever its files change, on a thread of its own.
//!
//! A show is handed over only once it has been rehearsed, so taking it costs the drawing thread
//! nothing. Of several saves in a row, the newest wins. Between loads, a large show's cues are
//! rehearsed as they come near.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::rehearsing::BackgroundRehearsal;
use super::turns::SharedGpu;
use crate::diagnostic::{Errors, Result, Source};
use crate::gpu::Hold;
#[cfg(feature = "watch")]
use crate::native::watch::Watcher;
use crate::native::{self, terminal, thread};
use crate::player::{Loader, Outlook, Refusal, cues_to_rehearse};
use crate::render::Rehearsal;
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
    Outlook(Outlook),
    /// `None` while the window has none.
    Device(Option<SharedGpu>),
}

pub enum News {
    Loaded {
        /// At first, it may have only the cues that are visible.
        show: Arc<Show>,
        /// Its files differ from those of the show before, and not just the window or the device.
        is_edited: bool,
        /// Keeps what has been rehearsed, until the player does.
        hold: Arc<Hold>,
    },
    Failed(Errors),
    /// The cue that was due in this outlook is ready, or cannot be drawn.
    Rehearsed(Outlook, Result<(), Errors>),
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
    /// The outcome of the rehearsal with this number.
    Rehearsed(u64, Result<(), Errors>),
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
            shared: Some(shared),
            #[cfg(feature = "watch")]
            watcher: watcher(messages.clone()),
            messages: messages.clone(),
            tell: Box::new(tell),
            rehearsal_count: 0,
            rehearsal: None,
            outlook: None,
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

/// What a rehearsal is for.
enum Purpose {
    Load(Arc<Show>, Arc<Hold>),
    Due(Outlook),
    /// Its cue is no longer due, and the next rehearsal waits for it to stop.
    Outdated,
}

struct Worker {
    loader: Loader,
    shared: Option<SharedGpu>,
    #[cfg(feature = "watch")]
    watcher: Option<Watcher>,
    messages: Sender<Message>,
    tell: Box<dyn Fn(News) + Send>,
    rehearsal_count: u64,
    /// The last, while it runs.
    rehearsal: Option<(BackgroundRehearsal, Purpose)>,
    /// Of the window. Its cue stops being due once that has been rehearsed.
    outlook: Option<Outlook>,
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
                Ok(Message::Rehearsed(number, outcome)) if number == self.rehearsal_count => {
                    self.end_rehearsal(outcome)
                }
                Ok(Message::Rehearsed(..)) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if self.must_check_files => {
                    self.must_check_files = false;
                    self.look_at_files();
                    (self.tell)(News::FilesTouched);
                }
                Err(RecvTimeoutError::Timeout) if self.must_reload => self.load(),
                Err(RecvTimeoutError::Timeout) => self.rehearse_what_is_due(),
            }
        }
    }

    /// How long to wait for more messages before acting on those so far.
    fn timeout(&self) -> Duration {
        if self.must_check_files {
            return QUIET;
        }
        let is_due = self.outlook.as_ref().is_some_and(|it| it.due.is_some());
        match &self.rehearsal {
            _ if self.shared.is_none() => Duration::MAX,
            Some((rehearsal, Purpose::Load(..))) if self.must_reload => {
                GRACE.saturating_sub(rehearsal.started.elapsed())
            }
            _ if self.must_reload => Duration::ZERO,
            Some((_, Purpose::Due(begun))) if is_due && !self.is_due(begun) => Duration::ZERO,
            None if is_due => Duration::ZERO,
            _ => Duration::MAX,
        }
    }

    fn is_due(&self, begun: &Outlook) -> bool {
        let outlook = self.outlook.as_ref();
        outlook.is_some_and(|outlook| outlook.has_the_due_of(begun))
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
            Change::Outlook(outlook) => self.outlook = Some(outlook),
            Change::Device(shared) => {
                self.shared = shared;
                self.rehearsal = None;
                self.must_reload = true;
            }
        }
        self.must_reload |= self.loader.options != before;
    }

    /// Calls off any rehearsal. Gives the device, if that can be used now.
    fn free_the_device(&mut self) -> Option<SharedGpu> {
        if let Some((rehearsal, _)) = self.rehearsal.take()
            && !rehearsal.call_off()
        {
            // The new device brings another load.
            self.shared = None;
            (self.tell)(News::DeviceStuck);
        }
        self.shared.clone()
    }

    fn load(&mut self) {
        self.must_reload = false;
        // What the last rehearsal has built is likely to be wanted again.
        let _earlier_hold = match &self.rehearsal {
            Some((_, Purpose::Load(_, hold))) => Some(hold.clone()),
            _ => None,
        };
        let Some(shared) = self.free_the_device() else {
            return;
        };
        shared.gpu.sweep();
        let loaded = thread::catching("loading the show", || self.loader.load());
        let loaded = loaded.unwrap_or_else(|fault| Err(fault.into()));
        if let Some(refusal) = self.loader.refusal.take() {
            (self.tell)(News::Refused(refusal));
        }
        // A save during the load, or before the watch began, has made this result old already.
        self.look_at_files();
        match loaded.map(Arc::new) {
            Ok(show) => {
                let cues = cues_to_rehearse(&show, self.outlook.as_ref());
                let rehearsal = Rehearsal::new(shared.gpu.clone(), &show, &cues);
                let purpose = Purpose::Load(show.clone(), rehearsal.hold());
                self.begin_rehearsal(shared, show, rehearsal, purpose);
            }
            Err(errors) => self.conclude(Err(errors)),
        }
    }

    fn rehearse_what_is_due(&mut self) {
        if let Some((rehearsal, purpose)) = &mut self.rehearsal {
            rehearsal.ask_to_stop();
            *purpose = Purpose::Outdated;
        } else if let Some(shared) = self.shared.clone()
            && let Some(outlook) = self.outlook.clone()
        {
            let show = outlook.show.clone();
            let rehearsal = Rehearsal::new(shared.gpu.clone(), &show, outlook.due.as_slice());
            self.begin_rehearsal(shared, show, rehearsal, Purpose::Due(outlook));
        }
    }

    fn begin_rehearsal(
        &mut self,
        shared: SharedGpu,
        show: Arc<Show>,
        rehearsal: Rehearsal,
        purpose: Purpose,
    ) {
        self.rehearsal_count += 1;
        let (messages, number) = (self.messages.clone(), self.rehearsal_count);
        let done = move |outcome| post(&messages, Message::Rehearsed(number, outcome));
        // Somebody is waiting for a load. A cue that is due leaves half the cores to the frames.
        let builders = match purpose {
            Purpose::Load(..) => thread::cores(),
            _ => thread::cores().div_ceil(2),
        };
        match BackgroundRehearsal::start(shared, show, rehearsal, builders, done) {
            Ok(begun) => self.rehearsal = Some((begun, purpose)),
            Err(error) => self.report(purpose, Err(error.into())),
        }
    }

    fn end_rehearsal(&mut self, outcome: Result<(), Errors>) {
        if let Some((_, purpose)) = self.rehearsal.take() {
            self.report(purpose, outcome);
        }
    }

    fn report(&mut self, purpose: Purpose, outcome: Result<(), Errors>) {
        match purpose {
            Purpose::Load(show, hold) => self.conclude(outcome.map(|()| (show, hold))),
            Purpose::Due(begun) => {
                if let Some(outlook) = &mut self.outlook
                    && outlook.has_the_due_of(&begun)
                {
                    outlook.due = None;
                }
                (self.tell)(News::Rehearsed(begun, outcome));
            }
            Purpose::Outdated => {}
        }
    }

    fn conclude(&mut self, outcome: Result<(Arc<Show>, Arc<Hold>), Errors>) {
        // After the quick first load comes the whole show, or all of its mistakes.
        let was_quick = self.loader.options.only_at.take().is_some();
        let is_complete = outcome
            .as_ref()
            .is_ok_and(|(show, _)| show.is_fully_loaded());
        if was_quick && !is_complete {
            self.must_reload = true;
        }
        match outcome {
            Ok((show, hold)) => {
                // The window may not have answered before the next load.
                self.outlook
                    .get_or_insert_with(|| Outlook::at_the_start_of(&show));
                let is_edited = self.is_edited;
                // An edit that has come meanwhile belongs to the next show too.
                self.is_edited &= self.must_reload;
                (self.tell)(News::Loaded {
                    show,
                    is_edited,
                    hold,
                });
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
