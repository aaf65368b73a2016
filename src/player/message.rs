//! What controllers send, and the queue in which it waits for a frame.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use crate::limits;
use crate::show::{MidiControl, SignalValue};

const MOVES: [&str; 3] = ["/segue/go", "/segue/next", "/segue/previous"];

/// Where a message comes from: one fader, button or key.
#[derive(Clone, Debug, PartialEq)]
pub enum Sender {
    Osc(String),
    /// The channel counts from 1.
    Midi(u8, MidiControl),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub sender: Sender,
    /// From MIDI, one number from 0 to 1.
    pub values: Vec<SignalValue>,
}

impl Message {
    /// `None` for anything but a whole note or control change.
    pub fn of_midi(bytes: &[u8]) -> Option<Self> {
        let &[status, number @ ..128, value @ ..128] = bytes else {
            return None;
        };
        let (control, value) = match status >> 4 {
            0x8 => (MidiControl::Note(number), 0),
            0x9 => (MidiControl::Note(number), value),
            0xb => (MidiControl::Cc(number), value),
            _ => return None,
        };
        Some(Self {
            sender: Sender::Midi((status & 0xf) + 1, control),
            values: vec![(f64::from(value) / 127.0).into()],
        })
    }

    /// Whether it is what a button sends as it is let go.
    pub fn is_a_release(&self) -> bool {
        matches!(
            self.values[..],
            [SignalValue::Number(0.0) | SignalValue::Switch(false)]
        )
    }

    /// Its values as one. With none, it is a press.
    pub fn value(&self) -> Option<SignalValue> {
        let number = |value: &SignalValue| match value {
            SignalValue::Number(number) => Some(*number),
            _ => None,
        };
        match &self.values[..] {
            [] => Some(true.into()),
            [value] => Some(value.clone()),
            values => values
                .iter()
                .map(number)
                .collect::<Option<_>>()
                .map(SignalValue::Numbers),
        }
    }

    /// Whether it makes an earlier message from the same sender needless. A press counts however
    /// soon its release follows, and so does each move through the cues. One of another kind
    /// may be refused, and so replaces nothing.
    fn replaces(&self, earlier: &Self) -> bool {
        let is_a_move = match &self.sender {
            Sender::Osc(address) => MOVES.contains(&address.as_str()),
            Sender::Midi(..) => false,
        };
        self.kinds().eq(earlier.kinds())
            && earlier.is_a_release() == self.is_a_release()
            && (self.is_a_release() || !is_a_move)
    }

    /// Of each value: what it is, and whether it is finite.
    fn kinds(&self) -> impl Iterator<Item = (Discriminant<SignalValue>, bool)> {
        self.values.iter().map(|value| {
            let is_finite = !matches!(value, SignalValue::Number(number) if !number.is_finite());
            (discriminant(value), is_finite)
        })
    }
}

#[derive(Default)]
pub struct Queue {
    messages: VecDeque<Message>,
    /// The oldest have been dropped.
    pub has_overflowed: bool,
}

impl Queue {
    pub fn push(&mut self, message: Message) {
        let mut newest_first = self.messages.iter();
        if let Some(index) = newest_first.rposition(|it| it.sender == message.sender)
            && message.replaces(&self.messages[index])
        {
            self.messages.remove(index);
        }
        if self.messages.len() == limits::WAITING_MESSAGES {
            self.messages.pop_front();
            self.has_overflowed = true;
        }
        self.messages.push_back(message);
    }

    pub fn is_empty(&self) -> bool {
        self.messages.is_empty()
    }

    pub fn take(&mut self) -> VecDeque<Message> {
        std::mem::take(&mut self.messages)
    }
}
