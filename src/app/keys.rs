//! Turns keys into what they mean for a show.

use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, NamedKey};

use crate::director::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Move(Move),
    /// To the scene with this number, from 0.
    Scene(usize),
    Pause,
    Mute,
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

fn is_a_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

fn character_command(character: &str, modifiers: ModifiersState) -> Option<Command> {
    if is_a_shortcut(modifiers) {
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
        "v" => Some(Command::Mute),
        "f" => Some(Command::Fullscreen),
        "," => Some(Command::Step(-1.0)),
        "." => Some(Command::Step(1.0)),
        _ => {
            let number: usize = character.parse().ok()?;
            Some(Command::Scene(number.checked_sub(1)?))
        }
    }
}

/// A key that has just been pressed, as a link names it.
pub fn link_name(event: &KeyEvent, modifiers: ModifiersState) -> Option<String> {
    if !event.state.is_pressed() || event.repeat || is_a_shortcut(modifiers) {
        return None;
    }
    // The named keys have their names from the web's `KeyboardEvent.key`.
    let name = match &event.logical_key {
        Key::Character(text) => text.to_string(),
        Key::Named(named) => format!("{named:?}").replace("Arrow", ""),
        _ => return None,
    };
    Some(name.to_lowercase())
}
