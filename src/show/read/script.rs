//! Reads what a show file itself says: its cues with their timing, and its settings.

use std::path::{Path, PathBuf};

use super::reader::{Reader, TextRows};
use super::table::Table;
use super::texture;
use crate::anim::Ease;
use crate::diagnostic::Span;
use crate::director::{Timeline, Timing};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::cues::Permissions;
use crate::show::vocabulary::{CUE, INPUT, TRANSITION_ENTRY};

/// A cue as it is written.
pub struct WrittenCue<'a> {
    /// `None` after a mistake.
    pub scene: Option<PathBuf>,
    /// Where the scene's name is written.
    pub named_at: Option<&'a Span>,
    pub transition: Option<&'a Node>,
}

pub struct Script<'a> {
    pub timeline: Timeline,
    pub cues: Vec<WrittenCue<'a>>,
}

impl Script<'_> {
    /// For a scene or a model that is played by itself.
    pub fn of_lone_scene(path: &Path) -> Self {
        let cue = WrittenCue {
            scene: Some(path.to_owned()),
            named_at: None,
            transition: None,
        };
        Self {
            timeline: Timeline::new(vec![Timing::default()], false),
            cues: vec![cue],
        }
    }
}

pub fn text_rows(root: &Node, picture: u32) -> TextRows {
    TextRows {
        picture,
        texts: texture::count_texts(root),
    }
}

/// `None` if the show has no cue.
pub fn read<'a>(reader: &mut Reader<'_>, show: Table<'a>) -> Option<Script<'a>> {
    let nodes = reader.list(show, "cue", limits::CUES);
    let Some(first) = nodes.first() else {
        if !reader.errors.failed() {
            reader
                .errors
                .push(show.node.error("a show needs at least one `[[cue]]`"));
        }
        return None;
    };
    let mut timings = Vec::new();
    let mut cues = Vec::new();
    for node in nodes {
        let table = reader.table(node, &CUE);
        timings.push(timing(reader, table));
        cues.push(WrittenCue {
            scene: reader.attempt(|reader| reader.files.named_by(table.require("scene")?)),
            named_at: Some(&table.place("scene").span),
            transition: table.get("transition"),
        });
    }
    let mut looped = reader.flag(show, "loop");
    let lap: f64 = timings
        .iter()
        .map(|timing| timing.hold + timing.duration)
        .sum();
    if looped && lap < 1e-3 {
        let error = first
            .get("hold")
            .unwrap_or(first)
            .error("the loop takes no time");
        reader
            .errors
            .push(error.hint("give a cue a `hold` or a transition"));
        looped = false;
    }
    Some(Script {
        timeline: Timeline::new(timings, looped),
        cues,
    })
}

fn timing(reader: &mut Reader<'_>, cue: Table<'_>) -> Timing {
    let mut timing = Timing {
        hold: reader.fixed(cue, "hold").x,
        ..Timing::default()
    };
    let Some(node) = cue.get("transition") else {
        return timing;
    };
    let transition = Table::unchecked(node, &TRANSITION_ENTRY);
    if let Some(ease) = transition.get("ease") {
        timing.ease = reader.note(Ease::read(ease)).unwrap_or_default();
    }
    let duration = reader.fixed(transition, "duration").x;
    if reader.flag(transition, "enabled") {
        timing.duration = duration;
    }
    timing
}

pub fn permissions(reader: &mut Reader<'_>, show: Table<'_>) -> Permissions {
    let node = show.get_or_empty("input");
    let table = reader.table(&node, &INPUT);
    Permissions {
        click: reader.flag(table, "click"),
        orbit: reader.flag(table, "orbit"),
        idle: reader.fixed(table, "idle").x,
    }
}
