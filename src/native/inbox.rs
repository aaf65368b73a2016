//! Where controllers' messages wait for the window, and what is said of those that are dropped.

use std::collections::{HashSet, VecDeque};

use parking_lot::Mutex;

use super::terminal;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::player::{Message, Queue};

/// After warnings on this many subjects, there are no more.
const MOST_WARNINGS: usize = 20;

pub struct Inbox {
    queue: Mutex<Queue>,
    /// Called when the first message is waiting.
    wake: Box<dyn Fn() + Send + Sync>,
    warned_of: Mutex<HashSet<String>>,
}

impl Inbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            queue: Mutex::default(),
            wake: Box::new(wake),
            warned_of: Mutex::default(),
        }
    }

    pub fn post(&self, message: Message) {
        let mut queue = self.queue.lock();
        let was_empty = queue.is_empty();
        queue.push(message);
        drop(queue);
        if was_empty {
            (self.wake)();
        }
    }

    pub fn take(&self) -> VecDeque<Message> {
        let mut queue = self.queue.lock();
        let messages = queue.take();
        let has_overflowed = queue.has_overflowed;
        drop(queue);
        if has_overflowed {
            let cause = format!("over {} were waiting for a frame", limits::WAITING_MESSAGES);
            self.warn_of_dropping("the oldest message", Diagnostic::new(cause));
        }
        messages
    }

    /// Once for each subject. Both may hold what a stranger has sent.
    pub fn warn_of_dropping(&self, subject: &str, mut cause: Diagnostic) {
        let subject = printable(subject);
        let mut warned_of = self.warned_of.lock();
        if warned_of.len() == MOST_WARNINGS || !warned_of.insert(subject.clone()) {
            return;
        }
        cause.message = format!("{subject} is dropped: {}", printable(&cause.message));
        terminal::report(&cause.warning());
        if warned_of.len() == MOST_WARNINGS {
            terminal::say("Further messages are dropped with no warning.");
        }
    }
}

fn printable(text: &str) -> String {
    let shown = |character: char| {
        if character.is_control() {
            '?'
        } else {
            character
        }
    };
    text.chars().take(200).map(shown).collect()
}
