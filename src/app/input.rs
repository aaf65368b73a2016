//! Turns window events into what they mean for a show.

use glam::Vec2;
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
    Undo {
        redo: bool,
    },
    Restart,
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

#[derive(Default)]
pub struct Input {
    /// In logical pixels.
    position: Option<Vec2>,
    /// Where a press on the show began, and whether it has become a drag.
    press: Option<(Vec2, bool)>,
    finger: Option<u64>,
    modifiers: ModifiersState,
}

impl Input {
    pub fn command(&self, event: &KeyEvent) -> Option<Command> {
        let (control, shift) = (
            self.modifiers.control_key() || self.modifiers.super_key(),
            self.modifiers.shift_key(),
        );
        let command = match &event.logical_key {
            Key::Named(NamedKey::ArrowRight | NamedKey::PageDown) => Command::Move(Move::Next),
            Key::Named(NamedKey::ArrowLeft | NamedKey::PageUp) => Command::Move(Move::Back),
            Key::Named(NamedKey::Space) => Command::Pause,
            Key::Named(NamedKey::Tab) if !self.modifiers.alt_key() => Command::Inspector,
            Key::Named(NamedKey::Escape) => Command::Back,
            Key::Named(NamedKey::F5) => Command::Restart,
            Key::Character(text) => match (text.to_lowercase().as_str(), control) {
                ("s", true) => Command::Save,
                ("z", true) => Command::Undo { redo: shift },
                ("y", true) => Command::Undo { redo: true },
                ("s", _) => Command::Still,
                ("m", false) => Command::Menu,
                ("f", false) => Command::Fullscreen,
                (",", false) => Command::Step(-1.0),
                (".", false) => Command::Step(1.0),
                (digit, false) => {
                    Command::Move(Move::Jump(digit.parse::<usize>().ok()?.checked_sub(1)?))
                }
                _ => return None,
            },
            _ => return None,
        };
        (event.state.is_pressed()
            && (!event.repeat || matches!(command, Command::Step(_) | Command::Undo { .. })))
        .then_some(command)
    }

    /// `size` is the window's in physical pixels. `covered` says whether the interface lies over a logical position.
    pub fn gestures(
        &mut self,
        event: &WindowEvent,
        size: Vec2,
        scale: f32,
        covered: impl Fn(Vec2) -> bool,
    ) -> Vec<Gesture> {
        let (size, logical) = (
            (size / scale).max(Vec2::ONE),
            |at: winit::dpi::PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) / scale,
        );
        let free = self.position.is_some_and(|position| !covered(position));
        match *event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                return self.moved(logical(position), size, &covered);
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state: ElementState::Pressed,
                ..
            } if free => return self.pressed(size),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state: ElementState::Released,
                ..
            } => return self.released(size, true),
            WindowEvent::Focused(false) => return self.released(size, false),
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::LineDelta(_, lines),
                ..
            } if free => {
                return vec![Gesture::Zoom(-0.1 * lines)];
            }
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::PixelDelta(by),
                ..
            } if free => {
                return vec![Gesture::Zoom(-0.004 * logical(by).y)];
            }
            WindowEvent::Touch(touch) if self.finger.is_none_or(|finger| finger == touch.id) => {
                self.finger = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved)
                    .then_some(touch.id);
                let at = logical(touch.location);
                let mut gestures = self.moved(at, size, &covered);
                gestures.extend(match touch.phase {
                    TouchPhase::Started if !covered(at) => self.pressed(size),
                    TouchPhase::Ended | TouchPhase::Cancelled => {
                        self.released(size, touch.phase == TouchPhase::Ended)
                    }
                    _ => Vec::new(),
                });
                return gestures;
            }
            _ => {}
        }
        Vec::new()
    }

    fn moved(&mut self, to: Vec2, size: Vec2, covered: impl Fn(Vec2) -> bool) -> Vec<Gesture> {
        // A window that opens under a resting pointer is told its place, which is nobody's touch.
        let Some(from) = self.position.replace(to).filter(|from| *from != to) else {
            return Vec::new();
        };
        let Some((start, dragging)) = &mut self.press else {
            return (!covered(to))
                .then_some(Gesture::Point(to / size))
                .into_iter()
                .collect();
        };
        *dragging |= start.distance(to) > SLACK;
        [Gesture::Point(to / size)]
            .into_iter()
            .chain(dragging.then_some(Gesture::Drag((to - from) / size.y)))
            .collect()
    }

    fn pressed(&mut self, size: Vec2) -> Vec<Gesture> {
        self.press = self.position.map(|position| (position, false));
        self.position
            .into_iter()
            .flat_map(|position| [Gesture::Point(position / size), Gesture::Press(true)])
            .collect()
    }

    fn released(&mut self, size: Vec2, counts: bool) -> Vec<Gesture> {
        let Some((start, dragging)) = self.press.take() else {
            return Vec::new();
        };
        [Gesture::Press(false)]
            .into_iter()
            .chain((counts && !dragging).then_some(Gesture::Click(start / size)))
            .collect()
    }
}
