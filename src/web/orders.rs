//! What the page tells the engine.

use std::mem::discriminant;

use glam::Vec2;
use serde::Deserialize;

use crate::player::{Key, PointerEvent, Source};
use crate::show::SignalValue;

/// Times are seconds on the steady clock that the page and the worker share.
#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Order {
    Size {
        /// Of the canvas, and of the element in CSS pixels.
        pixels: [u32; 2],
        logical: [f32; 2],
    },
    /// From one refresh of the display to the next.
    Refresh {
        seconds: f64,
    },
    Pointer(Pointer),
    Key(WebKey),
    Pause {
        is_paused: bool,
    },
    /// Moves are cuts while the show is paused.
    ReduceMotion {
        is_on: bool,
    },
    Seek {
        seconds: f64,
        /// Past the lap's end lie the cues that are not on it, and not its next round.
        is_placed: bool,
        /// Comes back once that frame has been drawn.
        id: u32,
    },
    Go {
        cue: Value,
    },
    Scene {
        number: usize,
    },
    Set {
        name: String,
        value: Value,
    },
    Menu {
        is_open: bool,
    },
    /// When the sound's first frame is heard, and by how many seconds mixing comes before hearing.
    Speaker {
        origin: f64,
        latency: f64,
    },
    Mute {
        is_muted: bool,
    },
    /// Texts that stand in for the pack's, by name. They replace all earlier ones.
    Edit {
        drafts: Vec<(String, String)>,
    },
}

impl Order {
    /// Whether it makes an earlier one needless.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set { name, .. }, Self::Set { name: other, .. }) => name == other,
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Numbers(Vec<f64>),
    Switch(bool),
    Text(String),
}

impl From<Value> for SignalValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(number) => Self::Number(number),
            Value::Numbers(numbers) => Self::Numbers(numbers),
            Value::Switch(is_on) => Self::Switch(is_on),
            Value::Text(text) => Self::Text(text),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Phase {
    Move,
    Down,
    Up,
    Cancel,
    Leave,
    /// `y` is how far.
    Wheel,
}

#[derive(Deserialize)]
pub struct Pointer {
    phase: Phase,
    /// `None` for the mouse.
    finger: Option<i64>,
    x: f32,
    y: f32,
    pub time: f64,
}

impl Pointer {
    pub fn event(&self) -> PointerEvent {
        let finger = self.finger.map(|id| Source::Finger(id.cast_unsigned()));
        let source = finger.unwrap_or(Source::Mouse);
        let at = Vec2::new(self.x, self.y);
        match self.phase {
            Phase::Move => PointerEvent::Moved(source, at),
            Phase::Down => PointerEvent::Pressed(source, at),
            Phase::Up => PointerEvent::Released(source),
            Phase::Cancel => PointerEvent::Cancelled(source),
            Phase::Leave => PointerEvent::Left,
            Phase::Wheel => PointerEvent::Scrolled(self.y),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WebKey {
    name: String,
    is_repeat: bool,
}

impl From<WebKey> for Key {
    fn from(pressed: WebKey) -> Self {
        let mut key = Self::named(&pressed.name);
        key.is_repeat = pressed.is_repeat;
        key
    }
}
