//! Checks what can be known only once all of a show's scenes have been read.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::cues::{ReadCue, ReadCues};
use super::head::Head;
use super::plains;
use super::reader::Reader;
use super::script::WrittenScript;
use super::signals;
use crate::diagnostic::Diagnostic;
use crate::files::toml_tree::{Member, Node};
use crate::show::scene::Scene;
use crate::show::setting::{Setter, Setting};
use crate::show::signal::{FixedSignals, Scope, Signal};

pub fn check(
    reader: &mut Reader<'_>,
    head: &Head,
    written: &WrittenScript<'_>,
    read: &ReadCues,
    settings: &[Setting],
) {
    if read.cues.iter().any(Option::is_none) {
        return;
    }
    let cues = distinct_scenes(read);
    let shared_links = &written.links[written.script.shared_links.clone()];
    let linked = shared_links.iter().filter_map(|link| link.get("object"));
    check_objects(reader, &cues, linked.chain(signals::hovered(&head.signals)));
    check_settings(reader, &drawn_scenes(read), settings);
}

/// An object that the show itself names must be in one scene at least.
fn check_objects<'a>(
    reader: &mut Reader<'_>,
    cues: &[&ReadCue],
    named: impl Iterator<Item = &'a Node>,
) {
    let objects = cues.iter().flat_map(|cue| cue.scene.names.objects.keys());
    let known: BTreeSet<&str> = objects.map(String::as_str).collect();
    for node in named {
        if let Some(name) = node.as_text()
            && !cues
                .iter()
                .any(|cue| cue.scene.names.anchor(name).is_some())
            && !reader.errors.is_full()
        {
            let error = node.error(format!("no scene has an object named `{name}`"));
            reader.errors.push(error.suggest(name, &known));
        }
    }
}

fn check_settings(reader: &mut Reader<'_>, scenes: &[(&Scene, &Scope)], settings: &[Setting]) {
    for Setting { name, by, .. } in settings {
        let is_known = scenes.iter().any(|(_, scope)| scope.get(name).is_some());
        if *by == Setter::CommandLine && !is_known {
            let known: BTreeSet<_> = scenes.iter().flat_map(|(_, scope)| scope.names()).collect();
            let error = Diagnostic::new(format!("--set: there is no signal named `{name}`"));
            reader.errors.push(error.suggest(name, known));
        }
    }
}

/// The signals whose values the show or any of its scenes has for good.
pub fn fixed_signals(
    reader: &mut Reader<'_>,
    root: &Node,
    written: &WrittenScript<'_>,
    read: &ReadCues,
) -> FixedSignals {
    let of_entries = std::mem::take(&mut reader.fixed_signals);
    let is_read_once = |member: &&Member| !matches!(member.key.as_str(), "cue" | "overlay");
    for member in root.members().iter().filter(is_read_once) {
        reader.note_fixed_signals(&member.node);
    }
    let read_once = reader.fixed_signals.clone();
    warn_of_unheeded_sets(reader, written, &read_once);
    reader.note_fixed_signals(root);

    let mut fixed = std::mem::take(&mut reader.fixed_signals);
    let of_scenes = drawn_scenes(read)
        .into_iter()
        .flat_map(|(scene, _)| &scene.fixed);
    for (name, how) in of_scenes.chain(&of_entries) {
        let known = fixed.entry(name.clone()).or_insert(*how);
        *known = (*how).max(*known);
    }
    fixed
}

/// By name: the show's, and each scene's that those do not replace.
pub fn all_signals(show: &Scope, read: &ReadCues) -> BTreeMap<Arc<str>, Vec<Arc<Signal>>> {
    let mut all: BTreeMap<Arc<str>, Vec<Arc<Signal>>> = BTreeMap::new();
    let of_scenes = drawn_scenes(read).into_iter().map(|(_, scope)| scope);
    for signal in [show].into_iter().chain(of_scenes).flat_map(Scope::signals) {
        let known = all.entry(signal.name.clone()).or_default();
        if !known
            .first()
            .is_some_and(|first| Arc::ptr_eq(first, signal))
        {
            known.push(signal.clone());
        }
    }
    all
}

/// A cue for each scene that has been read.
fn distinct_scenes(read: &ReadCues) -> Vec<&ReadCue> {
    let mut seen = HashSet::new();
    let cues = read.cues.iter().flatten();
    cues.filter(|cue| seen.insert(Arc::as_ptr(&cue.scene)))
        .collect()
}

/// Those, and the scenes that are textures, each with the signals that it sees.
fn drawn_scenes(read: &ReadCues) -> Vec<(&Scene, &Scope)> {
    let cues = || read.cues.iter().flatten();
    let own = cues().map(|cue| (&cue.scene, &cue.signals));
    let inner = cues().flat_map(|cue| cue.inner.values());
    let mut seen = HashSet::new();
    own.chain(inner.map(|inner| (&inner.scene, &inner.signals)))
        .filter(|(scene, _)| seen.insert(Arc::as_ptr(scene)))
        .map(|(scene, scope)| (scene.as_ref(), scope))
        .collect()
}

/// What holds for the whole show is read once, so no cue can change its fixed values.
fn warn_of_unheeded_sets(
    reader: &mut Reader<'_>,
    written: &WrittenScript<'_>,
    fixed: &FixedSignals,
) {
    let cues = written.cues.iter();
    let set = cues.flat_map(|cue| plains::members_of(cue.table.node, "set"));
    for member in set.filter(|member| fixed.contains_key(&member.key)) {
        let message = format!(
            "the show has `{}` as a fixed value outside its cues and overlays, where this does not \
             change it",
            member.key
        );
        reader.errors.push(member.key_span.error(message).warning());
    }
}
