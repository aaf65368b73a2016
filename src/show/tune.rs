//! Follows edits to a show's files with no reload, as long as they change only values.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::cues::Show;
use super::knob::Knob;
use super::read::track;
use crate::anim::{Sources, Track, ValueId};
use crate::diagnostic::Source;
use crate::files::toml_tree::{Content, Node};

/// The sources with which `show` plays as if it had been loaded from these texts.
/// `None` if they differ from its own in more than tunable values.
pub fn tune(show: &Show, texts: &[Arc<Source>]) -> Option<Sources> {
    let mut sources = Sources::default();
    for text in texts {
        // An edited file may have left the show since.
        let Some(loaded) = show.texts.get(&text.path) else {
            continue;
        };
        if loaded == text {
            continue;
        }
        let mut tuner = Tuner {
            knobs: HashMap::new(),
            sources: &mut sources,
        };
        for knob in knobs(show).filter(|knob| knob.file.path == text.path) {
            tuner.knobs.entry(knob.value.id?).or_default().push(knob);
        }
        let before = Node::parse(loaded).ok()?;
        let after = Node::parse(text).ok()?;
        tuner.follow(Some(&before), &after)?;
    }
    Some(sources)
}

fn knobs(show: &Show) -> impl Iterator<Item = &Knob> {
    let cues = || show.cues.iter().filter_map(|cue| cue.loaded.as_ref());
    let mut seen = HashSet::new();
    let scenes = cues()
        .flat_map(|cue| cue.stagings())
        .map(|staging| &staging.scene)
        .filter(move |scene| seen.insert(Arc::as_ptr(scene)));
    let of_scenes = scenes.flat_map(|scene| &scene.knobs);
    let of_cues = cues().flat_map(|cue| cue.transition.knobs.iter().chain(&cue.overlays.knobs));
    let of_links = show.link_transitions.iter().flat_map(|link| &link.knobs);
    let playing = show.all_signals.values().flatten();
    let playing = playing.filter(|signal| !show.fixed.contains_key(&*signal.name));
    let of_signals = playing.flat_map(|signal| &signal.knob);
    of_scenes
        .chain(of_cues)
        .chain(of_links)
        .chain(show.overlays.iter().flat_map(|overlays| &overlays.knobs))
        .chain(&show.sound_knobs)
        .chain(of_signals)
}

struct Tuner<'a> {
    /// The knobs of one file. A value has several if several scenes or objects use it.
    knobs: HashMap<ValueId, Vec<&'a Knob>>,
    sources: &'a mut Sources,
}

impl Tuner<'_> {
    /// Takes in what has changed from one node to another; `None` if that needs a reload.
    fn follow(&mut self, before: Option<&Node>, after: &Node) -> Option<()> {
        if before.is_some_and(|before| before.same_as(after)) {
            return Some(());
        }
        let id = ValueId::new(&after.span.source.path, &after.address);
        if let Some(knobs) = self.knobs.get(&id) {
            let track = retuned(knobs[0], after)?;
            // A named colour may mean another in each scene.
            for other in &knobs[1..] {
                if retuned(other, after)? != track {
                    return None;
                }
            }
            self.sources.set(id, Arc::new(track));
            return Some(());
        }
        match (before.map(|before| &before.content), &after.content) {
            (Some(Content::List(olds)), Content::List(news)) if olds.len() == news.len() => olds
                .iter()
                .zip(news)
                .try_for_each(|(old, new)| self.follow(Some(old), new)),
            (Some(Content::Table(_)) | None, Content::Table(_)) => self.follow_table(before, after),
            _ => None,
        }
    }

    fn follow_table(&mut self, before: Option<&Node>, after: &Node) -> Option<()> {
        let olds = before.map_or(&[][..], Node::members);
        let mut olds: HashMap<&str, &Node> = olds
            .iter()
            .map(|old| (old.key.as_str(), &old.node))
            .collect();
        for member in after.members() {
            self.follow(olds.remove(member.key.as_str()), &member.node)?;
        }
        let has_lost_a_key = !olds.is_empty();
        if has_lost_a_key || after.members().is_empty() {
            None
        } else {
            Some(())
        }
    }
}

fn retuned(knob: &Knob, written: &Node) -> Option<Track> {
    let bounds = knob.tunable.as_ref().filter(|_| knob.signals.is_empty())?;
    let track = track::read(written, &knob.ty, &knob.palette).ok()?;
    let mut numbers = track.keys().iter().flat_map(|key| key.value.to_array());
    if numbers.all(|number| bounds.contains(&number)) {
        Some(track)
    } else {
        None
    }
}
