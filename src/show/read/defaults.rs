//! `engine/defaults.toml`, which names the modules that the engine uses unless told otherwise.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::{self, Slot};
use super::include;
use super::reader::Reader;
use super::table::Table;
use crate::diagnostic::Errors;
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::module::{Kind, Library, Role};
use crate::show::entry::Entry;
use crate::show::vocabulary::SHOW;

pub struct Defaults {
    pub path: PathBuf,
    pub root: Node,
}

/// The modules of the engine's own programs.
pub struct ToolEntries {
    pub cross_fade: Arc<Entry>,
    pub menu: Arc<Entry>,
}

impl Defaults {
    /// Those of the engine that a show sees.
    pub fn open(files: &mut Files, show: &Path) -> Result<Self, Errors> {
        let library = Library::of(files, show);
        let path = library
            .find(files, "engine/defaults.toml")
            .unwrap_or_default();
        let root = include::open(files, &path, None)?;
        Ok(Self { path, root })
    }

    pub fn cross_fade(&self) -> Option<&Node> {
        self.root.get("cross_fade")
    }

    pub fn read_tools(&self, reader: &mut Reader<'_>) -> Option<ToolEntries> {
        let table = Table::unchecked(&self.root, &SHOW);
        let cross_fade = entry::read(
            reader,
            &table.get_or_empty("cross_fade"),
            Slot::new(Kind::Transition, ""),
        );
        let menu = entry::read(
            reader,
            &table.get_or_empty("menu"),
            Slot::new(Kind::Post, "").in_role(Role::Finish),
        );
        // The inspector does not show these.
        reader.knobs.clear();
        Some(ToolEntries {
            cross_fade: cross_fade?,
            menu: menu?,
        })
    }
}
