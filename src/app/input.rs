//! Turns window events into what they mean for a show.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::keyboard::{Key, ModifiersState, NamedKey};

use crate::director::Move;

/// Logical pixels that a press may move by and still be a click.
const SLACK: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Move(Move),
    Pause,
    /// By this many frames.
    Step(f64),
    Menu,
    Inspector,
    Fullscreen,
    Back,
    Still,
    Save,
    Undo,
    Redo,
    Restart,
}

/// What a key asks for. Only stepping, undoing and redoing repeat while a key is held.
pub fn command(event: &KeyEvent, modifiers: ModifiersState) -> Option<Command> {
    let command = match &event.logical_key {
        Key::Named(NamedKey::ArrowRight | NamedKey::PageDown) => Command::Move(Move::Next),
        Key::Named(NamedKey::ArrowLeft | NamedKey::PageUp) => Command::Move(Move::Back),
        Key::Named(NamedKey::Space) => Command::Pause,
        Key::Named(NamedKey::Tab) if !modifiers.alt_key() => Command::Inspector,
        Key::Named(NamedKey::Escape) => Command::Back,
        Key::Named(NamedKey::F5) => Command::Restart,
        Key::Character(text) => character_command(&text.to_lowercase(), modifiers)?,
        _ => return None,
    };
    let may_repeat = matches!(command, Command::Step(_) | Command::Undo | Command::Redo);
    if event.state.is_pressed() && (may_repeat || !event.repeat) {
        Some(command)
    } else {
        None
    }
}

fn character_command(character: &str, modifiers: ModifiersState) -> Option<Command> {
    if modifiers.control_key() || modifiers.super_key() {
        return match character {
            "s" => Some(Command::Save),
            "z" if modifiers.shift_key() => Some(Command::Redo),
            "z" => Some(Command::Undo),
            "y" => Some(Command::Redo),
            _ => None,
        };
    }
    match character {
        "s" => Some(Command::Still),
        "m" => Some(Command::Menu),
        "f" => Some(Command::Fullscreen),
        "," => Some(Command::Step(-1.0)),
        "." => Some(Command::Step(1.0)),
        _ => {
            let number: usize = character.parse().ok()?;
            Some(Command::Move(Move::Jump(number.checked_sub(1)?)))
        }
    }
}

/// Places are screen uvs, and a drag is in picture heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Point(Vec2),
    Press(bool),
    Drag(Vec2),
    Click(Vec2),
    Zoom(f32),
}

/// The window, as a pointer meets it.
pub struct PointerArea<'a> {
    /// In logical pixels.
    pub size: Vec2,
    /// Physical pixels in a logical one.
    pub scale: f32,
    /// Whether the interface lies over a logical position.
    pub is_covered: &'a dyn Fn(Vec2) -> bool,
}

impl PointerArea<'_> {
    fn logical(&self, position: PhysicalPosition<f64>) -> Vec2 {
        Vec2::new(position.x as f32, position.y as f32) / self.scale
    }
}

/// A press on the show.
struct Press {
    start: Vec2,
    is_drag: bool,
}

/// Follows the mouse, or one finger. Positions are in logical pixels.
#[derive(Default)]
pub struct GestureTracker {
    position: Option<Vec2>,
    press: Option<Press>,
    finger: Option<u64>,
}

impl GestureTracker {
    pub fn gestures(&mut self, event: &WindowEvent, area: &PointerArea<'_>) -> Vec<Gesture> {
        let is_over_show = self
            .position
            .is_some_and(|position| !(area.is_covered)(position));
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.moved(area.logical(position), area),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => match state {
                ElementState::Pressed if is_over_show => self.pressed(area),
                ElementState::Pressed => Vec::new(),
                ElementState::Released => self.released(area),
            },
            WindowEvent::Focused(false) => self.cancelled(),
            WindowEvent::MouseWheel { delta, .. } if is_over_show => {
                let by = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => -0.1 * lines,
                    MouseScrollDelta::PixelDelta(pixels) => -0.004 * area.logical(pixels).y,
                };
                vec![Gesture::Zoom(by)]
            }
            WindowEvent::Touch(touch) if self.finger.is_none_or(|finger| finger == touch.id) => {
                self.touched(touch, area)
            }
            _ => Vec::new(),
        }
    }

    fn touched(&mut self, touch: winit::event::Touch, area: &PointerArea<'_>) -> Vec<Gesture> {
        let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
        self.finger = is_down.then_some(touch.id);
        let position = area.logical(touch.location);
        let mut gestures = self.moved(position, area);
        match touch.phase {
            TouchPhase::Started if !(area.is_covered)(position) => {
                gestures.extend(self.pressed(area))
            }
            TouchPhase::Ended => gestures.extend(self.released(area)),
            TouchPhase::Cancelled => gestures.extend(self.cancelled()),
            _ => {}
        }
        gestures
    }

    fn moved(&mut self, to: Vec2, area: &PointerArea<'_>) -> Vec<Gesture> {
        let from = match self.position.replace(to) {
            Some(from) if from != to => from,
            // A window that opens under a resting pointer is told its place, which is nobody's
            // touch.
            _ => return Vec::new(),
        };
        let point = Gesture::Point(to / area.size);
        let Some(press) = &mut self.press else {
            return if (area.is_covered)(to) {
                Vec::new()
            } else {
                vec![point]
            };
        };
        press.is_drag |= press.start.distance(to) > SLACK;
        if press.is_drag {
            vec![point, Gesture::Drag((to - from) / area.size.y)]
        } else {
            vec![point]
        }
    }

    fn pressed(&mut self, area: &PointerArea<'_>) -> Vec<Gesture> {
        let Some(start) = self.position else {
            return Vec::new();
        };
        self.press = Some(Press {
            start,
            is_drag: false,
        });
        vec![Gesture::Point(start / area.size), Gesture::Press(true)]
    }

    fn released(&mut self, area: &PointerArea<'_>) -> Vec<Gesture> {
        match self.press.take() {
            Some(Press {
                start,
                is_drag: false,
            }) => vec![Gesture::Press(false), Gesture::Click(start / area.size)],
            Some(_) => vec![Gesture::Press(false)],
            None => Vec::new(),
        }
    }

    fn cancelled(&mut self) -> Vec<Gesture> {
        match self.press.take() {
            Some(_) => vec![Gesture::Press(false)],
            None => Vec::new(),
        }
    }
}
