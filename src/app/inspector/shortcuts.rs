//! The keys that work only while the inspector is open.

use crate::player::Key;

/// What the gizmo does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    Turn,
    Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Tool(Tool),
    /// Sets a key for what the tool changes.
    Key,
    Split,
    Fit,
    EarlierKey,
    LaterKey,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Delete,
}

impl Shortcut {
    pub fn of(key: &Key) -> Option<Self> {
        Some(match (key.is_shortcut, key.name()) {
            _ if key.is_repeat => return None,
            (false, "w") => Self::Tool(Tool::Move),
            (false, "e") => Self::Tool(Tool::Turn),
            (false, "r") => Self::Tool(Tool::Scale),
            (false, "k") => Self::Key,
            (false, "c") => Self::Split,
            (false, "home") => Self::Fit,
            (false, "up") => Self::EarlierKey,
            (false, "down") => Self::LaterKey,
            (false, "delete" | "backspace") => Self::Delete,
            (true, "a") => Self::SelectAll,
            (true, "c") => Self::Copy,
            (true, "x") => Self::Cut,
            (true, "v") => Self::Paste,
            _ => return None,
        })
    }
}
