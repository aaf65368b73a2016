//! Turns the window's events into the player's.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState};

use crate::player::{Key, PointerEvent, Source};

/// Logical pixels that one notch of a wheel counts as.
const LINE: f32 = 25.0;

/// `scale` is the physical pixels in a logical one.
pub fn pointer_event(event: &WindowEvent, scale: f32) -> Option<PointerEvent> {
    let logical = |at: PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) / scale;
    Some(match *event {
        WindowEvent::CursorMoved { position, .. } => {
            PointerEvent::Moved(Source::Mouse, logical(position))
        }
        WindowEvent::MouseInput {
            button: MouseButton::Left,
            state,
            ..
        } => match state.is_pressed() {
            true => PointerEvent::ButtonPressed,
            false => PointerEvent::Released(Source::Mouse),
        },
        WindowEvent::Focused(false) => PointerEvent::FocusLost,
        WindowEvent::MouseWheel { delta, .. } => PointerEvent::Scrolled(match delta {
            MouseScrollDelta::LineDelta(_, lines) => -LINE * lines,
            MouseScrollDelta::PixelDelta(pixels) => -logical(pixels).y,
        }),
        WindowEvent::Touch(touch) => {
            let finger = Source::Finger(touch.id);
            match touch.phase {
                TouchPhase::Started => PointerEvent::Pressed(finger, logical(touch.location)),
                TouchPhase::Moved => PointerEvent::Moved(finger, logical(touch.location)),
                TouchPhase::Ended => PointerEvent::Released(finger),
                TouchPhase::Cancelled => PointerEvent::Cancelled(finger),
            }
        }
        _ => return None,
    })
}

/// `None` for a release.
pub fn key(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    let mut key = match &event.logical_key {
        _ if !event.state.is_pressed() => return None,
        keyboard::Key::Character(text) => Key::named(text),
        // These have their names from the web.
        keyboard::Key::Named(named) => Key::named(&format!("{named:?}")),
        _ => return None,
    };
    key.is_repeat = event.repeat;
    key.is_shortcut = modifiers.control_key() || modifiers.super_key();
    key.shift = modifiers.shift_key();
    key.alt = modifiers.alt_key();
    Some(key)
}
