//! Reads `[[sound]]`, and the names of sounds.

use std::sync::Arc;

use glam::DVec4;

use super::reader::Reader;
use super::script::WrittenScript;
use super::table::{Heading, Table};
use super::values;
use crate::anim::Value;
use crate::diagnostic::Result;
use crate::director::Timeline;
use crate::files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::sound::{Home, INPUT, Sound};
use crate::show::vocabulary::SOUND;
use crate::sound::Recording;

/// A sound whose gain is yet to be read.
pub struct Placed<'a> {
    table: Table<'a>,
    sound: Arc<Sound>,
}

impl Placed<'_> {
    pub fn with_gain(self, reader: &mut Reader<'_>) -> Arc<Sound> {
        let group = format!("sound {}", self.sound.name);
        Arc::new(Sound {
            gain: values::keyed(reader, self.table.under(Heading::of(&group)), "gain"),
            ..Sound::clone(&self.sound)
        })
    }
}

/// Those of a show or a scene. They go into the reader's names, before any that are there.
pub fn read<'a>(reader: &mut Reader<'_>, holder: Table<'a>, home: Home) -> Vec<Placed<'a>> {
    let mut sounds: Vec<Placed<'a>> = Vec::new();
    for node in reader.list(holder, "sound", limits::SOUNDS) {
        let table = reader.table(node, &SOUND);
        let Some(sound) = sound(reader, table, home) else {
            reader.names.has_failed_sounds = true;
            continue;
        };
        if table.has("name") && sounds.iter().any(|other| other.sound.name == sound.name) {
            let message = format!("the name `{}` is taken already", sound.name);
            reader.errors.push(table.error("name", message));
        }
        let sound = Arc::new(sound);
        sounds.push(Placed { table, sound });
    }
    let own = sounds.iter().map(|placed| &placed.sound);
    reader.names.sounds = own.chain(&*reader.names.sounds).cloned().collect();
    sounds
}

fn sound(reader: &mut Reader<'_>, table: Table<'_>, home: Home) -> Option<Sound> {
    let recording = reader.attempt(|reader| recording(reader, table.require("file")?));
    let name = match (reader.text(table, "name"), &recording) {
        (Some(name), _) => name.to_owned(),
        (None, Some(recording)) => files::stem(&recording.path),
        (None, None) => String::new(),
    };
    Some(Sound {
        start: reader.fixed(table, "start").x,
        gain: Value::constant(DVec4::ONE),
        loops: reader.flag(table, "loop"),
        is_free: reader.flag(table, "free"),
        recording: recording?,
        name,
        home,
    })
}

/// `file` is a path.
fn recording(reader: &mut Reader<'_>, file: &Node) -> Result<Arc<Recording>> {
    let path = reader.files.named_by(file)?;
    Recording::load(reader.files, &path).map_err(|error| error.at(&file.as_written().span))
}

/// `None` for the live input.
pub fn find(reader: &Reader<'_>, named: &Node) -> Result<Option<Arc<Sound>>> {
    let name = named.text()?;
    let sounds = &reader.names.sounds;
    let found = sounds.iter().find(|sound| sound.name == name);
    if found.is_some() || name == INPUT || reader.names.has_failed_sounds {
        return Ok(found.cloned());
    }
    let names = sounds.iter().map(|sound| sound.name.as_str());
    let error = named.error(format!("there is no sound named `{name}`"));
    Err(error.suggest(name, names.chain([INPUT])))
}

/// What each link plays.
pub fn of_links(
    reader: &mut Reader<'_>,
    written: &WrittenScript<'_>,
) -> Vec<Option<Arc<Recording>>> {
    let files = written.links.iter().map(|link| link.get("sound"));
    files
        .map(|file| file.and_then(|file| reader.attempt(|reader| recording(reader, file))))
        .collect()
}

/// What a click plays as it advances.
pub fn of_clicks(reader: &mut Reader<'_>, show: Table<'_>) -> Option<Arc<Recording>> {
    let file = show.get("input")?.get("sound")?;
    reader.attempt(|reader| recording(reader, file))
}

/// In a route, a link's sound begins with the transition.
pub fn of_route(
    reader: &mut Reader<'_>,
    written: &WrittenScript<'_>,
    timeline: &Timeline,
) -> Vec<Arc<Sound>> {
    let mut sounds = Vec::new();
    for (number, cue) in written.cues.iter().enumerate() {
        let read = cue
            .sound
            .and_then(|file| reader.attempt(|it| recording(it, file)));
        sounds.extend(read.map(|recording| {
            Arc::new(Sound {
                name: String::new(),
                home: Home::Show,
                recording,
                start: timeline.start(number) + timeline.script.cues[number].hold,
                gain: Value::constant(DVec4::ONE),
                loops: false,
                is_free: false,
            })
        }));
    }
    sounds
}
