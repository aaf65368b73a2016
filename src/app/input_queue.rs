//! Input that waits for the interface, in the order in which it came.
//!
//! A slow frame gathers many events. egui would take them all as one moment, and so miss a press
//! that has ended, or the first of two clicks. So they are dealt out over several passes.

use std::collections::VecDeque;

use egui::Event;

use crate::player::Key;

enum Input {
    Event(Event),
    /// For the window's own commands, which must not overtake a click.
    Key(Key),
}

#[derive(Default)]
pub struct InputQueue(VecDeque<Input>);

/// Whether it is a moment of its own, unlike a move of the pointer.
fn stands_alone(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } | Event::ModifiersChanged(_) => true,
        Event::Key { pressed, .. } => *pressed,
        _ => false,
    }
}

impl Input {
    /// Whether it begins something that may change a draft.
    fn may_edit(&self) -> bool {
        match self {
            Self::Key(_) => true,
            Self::Event(Event::PointerButton { pressed, .. }) => *pressed,
            Self::Event(_) => false,
        }
    }
}

impl InputQueue {
    pub fn add_events(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.extend(events.into_iter().map(Input::Event));
    }

    pub fn add_key(&mut self, key: Key) {
        self.0.push_back(Input::Key(key));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With `holds_edits`, a press or a key stays in the queue, with all that follows it.
    pub fn is_ready(&self, holds_edits: bool) -> bool {
        self.0
            .front()
            .is_some_and(|it| !(holds_edits && it.may_edit()))
    }

    /// The key that is next, if one is.
    pub fn take_key(&mut self) -> Option<Key> {
        match self.0.pop_front_if(|it| matches!(it, Input::Key(_)))? {
            Input::Key(key) => Some(key),
            Input::Event(_) => None,
        }
    }

    /// The events for one pass.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events: Vec<Event> = Vec::new();
        while let Some(Input::Event(next)) = self.0.front() {
            let first = events.first();
            if first.is_some_and(|first| stands_alone(first) || stands_alone(next)) {
                break;
            }
            events.push(next.clone());
            self.0.pop_front();
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton, pos2};

    use super::*;

    #[test]
    fn each_press_and_release_has_a_pass_and_keys_keep_their_turn() {
        let pos = pos2(1.0, 1.0);
        let moved = Event::PointerMoved(pos);
        let button = |pressed: bool| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut queue = InputQueue::default();
        queue.add_events([
            moved.clone(),
            moved.clone(),
            button(true),
            moved,
            button(false),
        ]);
        queue.add_key(Key::named("s"));
        assert_eq!(queue.take_events().len(), 2);
        assert!(!queue.is_ready(true) && queue.take_key().is_none());
        assert_eq!(queue.take_events(), [button(true)]);
        assert_eq!(queue.take_events().len(), 1);
        assert!(queue.is_ready(true));
        assert_eq!(queue.take_events(), [button(false)]);
        assert_eq!(queue.take_key().unwrap().name(), "s");
        assert!(queue.is_empty());
    }
}
