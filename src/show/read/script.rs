//! Reads a show's cues and links, as far as the director needs them.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use glam::Vec2;

use super::reader::Reader;
use super::table::Table;
use super::{links, settings};
use crate::director::{Cue, Script};
use crate::files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::cue_names::CueNames;
use crate::show::cues::Permissions;
use crate::show::vocabulary::CUE;

/// What a cue says besides its times and where it leads.
#[derive(Clone)]
pub struct WrittenCue<'a> {
    pub table: Table<'a>,
    pub name: String,
    /// `None` after a mistake.
    pub scene: Option<PathBuf>,
    pub transition: Option<&'a Node>,
    /// In a route, that of the link which leads on from it.
    pub sound: Option<&'a Node>,
    pub click: bool,
    pub focus: Option<Vec2>,
}

#[derive(Default)]
pub struct WrittenScript<'a> {
    pub script: Script,
    /// One for each of the script's cues, and one for each of its links.
    pub cues: Vec<WrittenCue<'a>>,
    pub links: Vec<Table<'a>>,
    pub names: CueNames,
}

impl<'a> WrittenScript<'a> {
    /// For a scene or a model that is played by itself. `root` has none of a cue's keys.
    pub fn of_lone_scene(path: &Path, root: &'a Node) -> Self {
        let cue = WrittenCue {
            table: Table::unchecked(root, &CUE),
            name: files::stem(path),
            scene: Some(path.to_owned()),
            transition: None,
            sound: None,
            click: false,
            focus: None,
        };
        let mut names = CueNames::default();
        names.lend(&cue.name, 0, false);
        Self {
            script: Script {
                cues: vec![Cue::default()],
                ..Script::default()
            },
            cues: vec![cue],
            links: Vec::new(),
            names,
        }
    }

    /// Reads a cue, all but what names other cues.
    fn add_cue(
        &mut self,
        reader: &mut Reader<'_>,
        table: Table<'a>,
        input: Permissions,
        scenes: &mut HashMap<Option<PathBuf>, usize>,
    ) {
        let number = self.cues.len();
        let scene = reader.attempt(|reader| reader.files.named_by(table.require("scene")?));
        let continues = reader.flag(table, "continue");
        let mut name = scene.as_deref().map(files::stem).unwrap_or_default();
        if let Some(node) = table.get("name") {
            reader.note(self.names.give(node, number));
            name = node.as_text().unwrap_or_default().to_owned();
        } else if scene.is_some() {
            self.names.lend(&name, number, continues);
        }
        let transition = table.get("transition");
        let timing = transition.map(|node| links::timing(reader, node));
        let new_scene = scenes.len();
        self.script.cues.push(Cue {
            scene: *scenes.entry(scene.clone()).or_insert(new_scene),
            hold: reader.fixed(table, "hold").x,
            transition: timing.unwrap_or_default(),
            continues,
            start: reader.fixed(table, "start").x,
            lead_in: reader.fixed(table, "lead_in").x,
            ..Cue::default()
        });
        self.cues.push(WrittenCue {
            table,
            name,
            scene,
            transition,
            sound: None,
            click: match table.get("click") {
                Some(_) => reader.flag(table, "click"),
                None => input.click,
            },
            focus: table.get("focus").map(|_| settings::focus(reader, table)),
        });
    }

    /// Reads where a cue leads, once all have their names.
    fn connect(&mut self, reader: &mut Reader<'_>, cue: usize, show: ShowDefaults) {
        let table = self.cues[cue].table;
        let next = match table.get("next") {
            Some(node) => reader.attempt(|_| self.names.named_by(node)),
            None if cue + 1 < self.cues.len() => Some(cue + 1),
            None => show.loops.then_some(0),
        };
        // A click passes over a scene's further shots, so they would never be seen if each waited.
        let is_last_shot = next.is_none_or(|next| !self.script.keeps_set(cue, next));
        let waits = match table.get("advance") {
            Some(_) => reader.word(table, "advance") == "click",
            None => show.waits && is_last_shot,
        };
        let links = self.add_links(reader, table);
        let written = &mut self.script.cues[cue];
        written.next = next;
        written.waits = waits;
        written.links = links;
    }

    fn add_links(&mut self, reader: &mut Reader<'_>, holder: Table<'a>) -> Range<usize> {
        let first = self.links.len();
        for (link, table) in links::read(reader, holder, &self.names) {
            self.script.links.push(link);
            self.links.push(table);
        }
        first..self.links.len()
    }
}

/// What a show says for the cues that do not.
#[derive(Clone, Copy)]
struct ShowDefaults {
    loops: bool,
    waits: bool,
}

/// `None` if the show has no cue.
pub fn read<'a>(
    reader: &mut Reader<'_>,
    show: Table<'a>,
    input: Permissions,
) -> Option<WrittenScript<'a>> {
    let nodes = reader.list(show, "cue", limits::CUES);
    if nodes.is_empty() {
        if !reader.errors.failed() {
            let error = show.node.error("a show needs at least one `[[cue]]`");
            reader.errors.push(error);
        }
        return None;
    }
    let mut written = WrittenScript::default();
    let mut scenes = HashMap::new();
    for node in nodes {
        let table = reader.table(node, &CUE);
        written.add_cue(reader, table, input, &mut scenes);
    }
    let defaults = ShowDefaults {
        loops: reader.flag(show, "loop"),
        waits: reader.word(show, "advance") == "click",
    };
    for cue in 0..nodes.len() {
        written.connect(reader, cue, defaults);
    }
    written.script.shared_links = written.add_links(reader, show);
    Some(written)
}
