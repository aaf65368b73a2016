//! Reads what a show's cues and links draw: their scenes, transitions and overlays.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::defaults::Defaults;
use super::entry::{self, Slot};
use super::reader::Reader;
use super::script::{WrittenCue, WrittenScript};
use super::table::Table;
use super::{include, scene};
use crate::diagnostic::Errors;
use crate::director::{FramePlan, Trigger};
use crate::files::toml_tree::Node;
use crate::module::{Kind, Role};
use crate::show::entry::Entry;
use crate::show::knob::Knob;
use crate::show::scene::{Names, Scene};

/// Entries that have been read but not linked, with their knobs.
#[derive(Default)]
pub struct ReadStack {
    pub entries: Vec<Arc<Entry>>,
    pub knobs: Vec<Knob>,
}

pub struct ReadCue {
    pub scene: Arc<Scene>,
    pub camera: usize,
    pub transition: ReadStack,
    pub overlays: ReadStack,
}

pub struct ReadCues {
    /// `None` for each cue that is not wanted, or whose scene has failed.
    pub cues: Vec<Option<ReadCue>>,
    /// The transition of each link.
    pub links: Vec<ReadStack>,
}

/// With `only`, just the cues that are visible in that plan are read.
pub fn read(
    reader: &mut Reader<'_>,
    written: &WrittenScript<'_>,
    defaults: &Defaults,
    only: Option<FramePlan>,
) -> ReadCues {
    let script = &written.script;
    let mut links: Vec<ReadStack> = written.links.iter().map(|_| ReadStack::default()).collect();
    for link in script.shared_links.clone() {
        links[link] = link_transition(reader, written, link);
    }
    let own_names = reader.names.clone();
    // Each scene is read once, even if it fails, with the names that its cues see.
    let mut scenes: HashMap<&Path, Option<(Arc<Scene>, Names)>> = HashMap::new();
    let mut cues = Vec::new();
    for (number, cue) in written.cues.iter().enumerate() {
        let is_wanted = only.is_none_or(|plan| plan.shots().any(|shot| shot.cue == number));
        let path = match &cue.scene {
            Some(path) if is_wanted && !reader.errors.is_full() => path,
            _ => {
                cues.push(None);
                continue;
            }
        };
        let found = scenes.entry(path).or_insert_with(|| {
            let scene = read_scene(reader, path, cue.table, defaults)?;
            let names = names_in_cue(&own_names, &scene.names);
            Some((scene, names))
        });
        reader.names = match found {
            Some((_, names)) => names.clone(),
            None => names_in_cue(&own_names, &Names::default()),
        };
        let scene = found.as_ref().map(|(scene, _)| scene);
        cues.push(read_cue(reader, cue, scene));
        for link in script.cues[number].links.clone() {
            if let (Some(object), Some(_)) = (written.links[link].get("object"), scene) {
                reader.attempt(|reader| reader.object(object));
            }
            links[link] = link_transition(reader, written, link);
        }
    }
    if cues.iter().all(Option::is_some) {
        let scenes = scenes.values().flatten().map(|(scene, _)| scene.as_ref());
        check_shared_objects(reader, written, scenes);
    }
    ReadCues { cues, links }
}

/// With no scene, it is still read for its mistakes.
fn read_cue(
    reader: &mut Reader<'_>,
    cue: &WrittenCue<'_>,
    scene: Option<&Arc<Scene>>,
) -> Option<ReadCue> {
    let transition = transition(reader, cue.transition, "transition");
    let overlays = overlays(reader, cue.table, "this cue's overlays");
    let scene = scene?.clone();
    let named = cue.table.get("camera");
    let camera = named.and_then(|node| reader.attempt(|reader| reader.camera(node)));
    Some(ReadCue {
        scene,
        camera: camera.unwrap_or(0),
        transition,
        overlays,
    })
}

fn transition(reader: &mut Reader<'_>, node: Option<&Node>, group: &str) -> ReadStack {
    let slot = Slot::new(Kind::Transition, group);
    let entry = node.and_then(|node| entry::read(reader, node, slot));
    ReadStack {
        entries: Vec::from_iter(entry),
        knobs: reader.take_knobs(),
    }
}

fn link_transition(reader: &mut Reader<'_>, written: &WrittenScript<'_>, link: usize) -> ReadStack {
    let to = &written.cues[written.script.links[link].to];
    let group = format!("link to {}", to.name);
    transition(reader, written.links[link].get("transition"), &group)
}

/// `holder` is a show or a cue.
pub fn overlays(reader: &mut Reader<'_>, holder: Table<'_>, group: &str) -> ReadStack {
    let slot = Slot::new(Kind::Post, group).in_role(Role::Finish);
    ReadStack {
        entries: entry::stack(reader, holder.get("overlay"), slot),
        knobs: reader.take_knobs(),
    }
}

fn read_scene(
    reader: &mut Reader<'_>,
    path: &Path,
    cue: Table<'_>,
    defaults: &Defaults,
) -> Option<Arc<Scene>> {
    let rows = reader.rows.picture;
    let named_at = cue.get("scene").map(|node| &node.span);
    let scene = reader.files.memo((path, &defaults.path, rows), |files| {
        files.depend_on(&defaults.path);
        let mut errors = Errors::default();
        let opened = include::open(files, path, named_at)?;
        let root = include::merged(files, opened, &mut errors);
        if let Some(span) = named_at
            && root.get("cue").is_some()
        {
            let message = format!("{} is a show, and a cue needs a scene", path.display());
            return Err(span.error(message).into());
        }
        scene::read(files, path, &root, errors, &defaults.root, rows)
    });
    scene.map_err(|errors| reader.errors.extend(errors)).ok()
}

/// A cue sees its scene's cameras, objects, fields and colours. The show's own colours override the
/// scene's.
fn names_in_cue(show: &Names, scene: &Names) -> Names {
    let mut palette = scene.palette.as_ref().clone();
    palette.extend(show.palette.as_ref().clone());
    Names {
        palette: Arc::new(palette),
        ..scene.clone()
    }
}

/// The object of a link that holds in every cue must be in one scene at least.
fn check_shared_objects<'a>(
    reader: &mut Reader<'_>,
    written: &WrittenScript<'_>,
    scenes: impl Iterator<Item = &'a Scene>,
) {
    let known: BTreeSet<&String> = scenes
        .flat_map(|scene| scene.names.objects.keys())
        .collect();
    for link in written.script.shared_links.clone() {
        if let Trigger::Object(name) = &written.script.links[link].trigger
            && !known.contains(name)
            && !reader.errors.is_full()
        {
            let message = format!("no scene has an object named `{name}`");
            let error = written.links[link].error("object", message);
            reader.errors.push(error.suggest(name, &known));
        }
    }
}
