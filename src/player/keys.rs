//! Turns keys into what they mean for a show.

use super::playback::Player;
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
    Help,
    Fullscreen,
    Back,
    Still,
    Save,
    Undo,
    Redo,
    Restart,
}

/// A key that has been pressed.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As a link names it.
    name: String,
    pub is_repeat: bool,
    /// Ctrl or Cmd is down.
    pub is_shortcut: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    /// `name` is as the web's `KeyboardEvent.key` has it.
    pub fn named(name: &str) -> Self {
        let name = match name {
            " " => "space".into(),
            _ => name.replace("Arrow", "").to_lowercase(),
        };
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` if it can follow no link.
    pub fn link_name(&self) -> Option<&str> {
        (!self.is_repeat && !self.is_shortcut).then_some(&self.name)
    }

    /// What it asks for. Only stepping, undoing and redoing repeat while a key is held.
    pub fn command(&self) -> Option<Command> {
        let command = match self.name.as_str() {
            "right" | "pagedown" => Command::Move(Move::Next),
            "left" | "pageup" => Command::Move(Move::Back),
            "space" => Command::Pause,
            "tab" if !self.alt => Command::Inspector,
            "escape" => Command::Back,
            "f5" => Command::Restart,
            _ if self.is_shortcut => self.shortcut()?,
            "s" => Command::Still,
            "m" => Command::Menu,
            "?" => Command::Help,
            "v" => Command::Mute,
            "f" => Command::Fullscreen,
            "," => Command::Step(-1.0),
            "." => Command::Step(1.0),
            other => Command::Scene(other.parse::<usize>().ok()?.checked_sub(1)?),
        };
        let may_repeat = matches!(command, Command::Step(_) | Command::Undo | Command::Redo);
        (may_repeat || !self.is_repeat).then_some(command)
    }

    fn shortcut(&self) -> Option<Command> {
        match self.name.as_str() {
            "s" => Some(Command::Save),
            "z" if self.shift => Some(Command::Redo),
            "z" => Some(Command::Undo),
            "y" => Some(Command::Redo),
            _ => None,
        }
    }
}

impl Command {
    /// Does what concerns the player alone. Returns whether that was a move to another cue.
    pub fn apply(self, player: &mut Player) -> bool {
        match self {
            Self::Move(wish) => player.request(wish),
            Self::Scene(number) => player.go_to_scene(number),
            Self::Pause => player.paused = !player.paused,
            Self::Step(frames) => player.step(frames),
            _ => {}
        }
        matches!(self, Self::Move(_) | Self::Scene(_))
    }
}
