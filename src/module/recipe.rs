//! Everything that decides a program's code.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::definition::Module;
use super::kind::Kind;
use super::seam::{EngineFile, Flags};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Replace,
    Multiply,
    Add,
    Screen,
}

impl Blend {
    pub const ALL: [Self; 4] = [Self::Replace, Self::Multiply, Self::Add, Self::Screen];
    pub const NAMES: [&str; 4] = ["replace", "multiply", "add", "screen"];
}

/// Where in a pass an entry's hooks are called. Only post modules have a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    #[default]
    Main,
    Background,
    /// On the encoded picture, after the tone map.
    Finish,
}

impl Role {
    /// A module works on finished pictures, so its colours and textures are handed over
    /// sRGB-encoded.
    pub fn is_encoded(self, kind: Kind) -> bool {
        self == Self::Finish || kind == Kind::Transition
    }
}

/// All about one entry of a stack that shapes the code. Its values do not.
#[derive(Clone, Debug)]
pub struct EntryCode {
    pub module: Arc<Module>,
    pub role: Role,
    pub blend: Blend,
    /// For each parameter, whether the scene gave it.
    pub given: Vec<bool>,
    pub opacity_given: bool,
    /// For each parameter that counts a list, the list's length.
    pub counts: Vec<Option<usize>>,
}

impl EntryCode {
    pub fn is_encoded(&self) -> bool {
        self.role.is_encoded(self.module.kind)
    }
}

impl Hash for EntryCode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            module,
            role,
            blend,
            given,
            opacity_given,
            counts,
        } = self;
        (module.kind, module.fingerprint).hash(state);
        (role, blend, given, opacity_given, counts).hash(state);
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Recipe {
    pub file: EngineFile,
    pub flags: Flags,
    pub light_count: usize,
    pub entries: Vec<EntryCode>,
}

impl Recipe {
    pub fn new(file: EngineFile, flags: Flags) -> Self {
        Self {
            file,
            flags,
            light_count: 0,
            entries: Vec::new(),
        }
    }

    /// The engine file and the modules, for messages and timings.
    pub(super) fn label(&self) -> String {
        let names: Vec<&str> = self
            .entries
            .iter()
            .map(|entry| entry.module.name.as_str())
            .collect();
        format!("{} [{}]", self.file, names.join(", "))
    }
}
