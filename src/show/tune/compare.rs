//! Walks a file as it was loaded and as it is now, side by side.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::colors::Recoloring;
use super::timing;
use super::values::{self, Change, Knobs};
use crate::anim::Sources;
use crate::diagnostic::Source;
use crate::director::{Script, Timeline};
use crate::files::toml_tree::{Content, Node};
use crate::show::cues::Show;
use crate::show::knob::{Knob, Spot};

/// What a show plays with, in place of what it was loaded with.
pub struct Tuned {
    pub sources: Sources,
    pub timeline: Timeline,
}

/// That with which `show` plays as if it had been loaded from these texts.
/// `None` if they differ from its own in more than tunable values.
pub fn tune(show: &Show, texts: &[Arc<Source>]) -> Option<Tuned> {
    let mut tuner = Tuner {
        show,
        knobs: HashMap::new(),
        changed: Vec::new(),
        script: show.timeline.script.clone(),
    };
    for knob in knobs(show) {
        tuner.knobs.entry(knob.spot.id()).or_default().push(knob);
    }
    for text in texts {
        // An edited file may have left the show since.
        if let Some(loaded) = show.texts.get(&text.path)
            && loaded != text
        {
            let before = Node::parse(loaded).ok()?;
            let after = Node::parse(text).ok()?;
            tuner.follow(Some(&before), &after)?;
        }
    }
    let recoloring = Recoloring::of(&tuner.changed, &tuner.knobs)?;
    let users = recoloring.users(show, texts, &tuner.knobs)?;
    let mut sources = Sources::default();
    for Change { before, after } in tuner.changed.iter().chain(&users) {
        let knobs = &tuner.knobs[&Spot::of(after).id()];
        let palette_of = |knob: &Knob| recoloring.palette_of(knob);
        values::retune(knobs, before.as_ref(), after, &palette_of, &mut sources)?;
    }
    let timeline = timing::timeline(tuner.script)?;
    Some(Tuned { sources, timeline })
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
        .chain(&show.signal_and_sound_knobs)
        .chain(of_signals)
}

struct Tuner<'a> {
    show: &'a Show,
    knobs: Knobs<'a>,
    changed: Vec<Change>,
    script: Script,
}

impl Tuner<'_> {
    /// Takes in what has changed from one node to another; `None` if that needs a reload.
    fn follow(&mut self, before: Option<&Node>, after: &Node) -> Option<()> {
        if before.is_some_and(|before| before.same_as(after)) {
            return Some(());
        }
        if self.knobs.contains_key(&Spot::of(after).id()) {
            self.changed.push(Change {
                before: before.cloned(),
                after: after.clone(),
            });
            return Some(());
        }
        if timing::retime(self.show, after, &mut self.script).is_some() {
            return Some(());
        }
        match (before.map(|before| &before.content), &after.content) {
            (Some(Content::List(olds)), Content::List(news)) if olds.len() == news.len() => olds
                .iter()
                .zip(news)
                .try_for_each(|(old, new)| self.follow(Some(old), new)),
            (Some(Content::Table(_)) | None, Content::Table(_)) => self.follow_table(before, after),
            // A module's bare name has grown into a table.
            (Some(Content::Text(_)), Content::Table(_)) => {
                self.follow_table(Some(&Node::holding("use", before?)), after)
            }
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
