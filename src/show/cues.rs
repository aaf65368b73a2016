//! A whole show: its cues, its overlays, and the engine's own programs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::cue_names::CueNames;
use super::entry::Entry;
use super::framing::{Area, Framing};
use super::knob::Knob;
use super::output::Output;
use super::scene::Scene;
use super::setting::LinkSetting;
use super::signal::{Declared, FixedSignals, Origin, Scope, Signal};
use super::sound::Sound;
use super::staging::{EffectPass, Stack, Staging};
use super::tempo::Tempo;
use crate::anim::Anchor;
use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::director::{Playhead, Timeline, Trigger, Via};
use crate::files;
use crate::module::Program;
use crate::sound::Recording;

/// What an audience may do.
#[derive(Clone, Copy, Debug)]
pub struct Permissions {
    pub click: bool,
    pub orbit: bool,
    /// The player's own keys work. Those of links always do.
    pub keys: bool,
    /// Seconds until the scripted camera and pointer take over again.
    pub idle: f64,
}

#[derive(Clone, Debug)]
pub struct Cue {
    /// Its own, or else that of its scene's file.
    pub name: String,
    pub scene_path: PathBuf,
    /// A click advances.
    pub click: bool,
    /// Overrides that of the show's framing.
    pub focus: Option<Vec2>,
    /// `None` if the show was loaded for one moment, at which this cue is not visible.
    pub loaded: Option<LoadedCue>,
}

#[derive(Clone, Debug)]
pub struct LoadedCue {
    pub staging: Arc<Staging>,
    /// Among the scene's.
    pub camera: usize,
    pub transition: Transition,
    pub overlays: Overlays,
    /// Among the show's.
    pub(super) show_overlays: usize,
    /// Those that it and its scene see, and the values that it sets.
    pub signals: Scope,
    pub set: Arc<Declared>,
    /// The scenes that are textures in it, at any depth, by `SceneTexture::key`.
    pub inner: BTreeMap<u64, InnerScene>,
}

impl LoadedCue {
    /// Its scene's, and those of its inner scenes.
    pub fn stagings(&self) -> impl Iterator<Item = &Arc<Staging>> {
        let inner = self.inner.values().map(|inner| &inner.staging);
        std::iter::once(&self.staging).chain(inner)
    }
}

#[derive(Clone, Debug)]
pub struct InnerScene {
    pub staging: Arc<Staging>,
    pub camera: usize,
    /// `None` for that of the picture that it is part of.
    pub size: Option<UVec2>,
    pub signals: Scope,
}

#[derive(Clone, Debug)]
pub struct Transition {
    /// `None` if none is written, or it is not enabled.
    pub stack: Option<Stack>,
    pub knobs: Vec<Knob>,
}

#[derive(Clone, Debug)]
pub struct Overlays {
    pub passes: Vec<EffectPass>,
    pub knobs: Vec<Knob>,
}

impl Overlays {
    pub fn entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.passes.iter().flat_map(|pass| &pass.stack.entries)
    }
}

/// The engine's own programs.
#[derive(Clone, Debug)]
pub struct Tools {
    /// What these, and all the show's other programs, were linked for.
    pub output: Output,
    pub cross_fade: Stack,
    pub menu: EffectPass,
    pub blur: Arc<Program>,
    pub copy: Arc<Program>,
    pub inspect: Arc<Program>,
    pub prefilter: Arc<Program>,
}

#[derive(Clone, Debug)]
pub struct Show {
    /// What it was loaded from: its own file, or a pack.
    pub path: PathBuf,
    /// The show's own file, as it was loaded.
    pub file: Arc<Source>,
    /// The one that has its cues: the same, or one that it includes.
    pub cue_file: Arc<Source>,
    /// Every text that it was loaded from.
    pub texts: files::Texts,
    pub title: String,
    pub timeline: Timeline,
    pub tempo: Option<Tempo>,
    /// It is one scene or model, with no show file.
    pub lone: bool,
    pub input: Permissions,
    /// With none, the frame is the picture, whatever its shape.
    pub framing: Option<Framing>,
    pub cues: Vec<Cue>,
    pub cue_names: CueNames,
    /// One for each of the script's links.
    pub link_transitions: Vec<Transition>,
    /// What each of those plays.
    pub link_sounds: Vec<Option<Arc<Recording>>>,
    /// What each of those sets.
    pub link_settings: Vec<Vec<LinkSetting>>,
    /// What a click plays as it advances.
    pub click_sound: Option<Arc<Recording>>,
    /// Once for each way that cues set the signals which they follow.
    pub(super) overlays: Vec<Overlays>,
    pub sounds: Vec<Arc<Sound>>,
    pub signal_and_sound_knobs: Vec<Knob>,
    /// Its own, and those that are built in.
    pub signals: Scope,
    /// Those, and each scene's that they do not replace.
    pub all_signals: BTreeMap<Arc<str>, Vec<Arc<Signal>>>,
    /// The signals of which a change needs a reload.
    pub fixed: FixedSignals,
    pub tools: Tools,
    pub warnings: Errors,
}

impl Show {
    /// Seconds that an export lasts unless told otherwise.
    pub fn length(&self) -> f64 {
        if self.lone { 10.0 } else { self.timeline.lap() }
    }

    /// The same show, with other times for the same cues.
    pub fn retimed(&self, timeline: Timeline) -> Self {
        Self {
            timeline,
            ..self.clone()
        }
    }

    /// When a cue's scene's clock shows 0, on the lap's.
    pub fn clock_zero(&self, cue: usize) -> f64 {
        let at_hold = Playhead::within(&self.timeline, cue, 0.0).plan(&self.timeline);
        self.timeline.start(cue) - at_hold.from.clock
    }

    /// Whether every cue is loaded.
    pub fn is_fully_loaded(&self) -> bool {
        self.cues.iter().all(|cue| cue.loaded.is_some())
    }

    pub fn loaded(&self, cue: usize) -> Result<&LoadedCue> {
        let cue = &self.cues[cue];
        let missing = || Diagnostic::about(&cue.scene_path, "this is not loaded yet");
        cue.loaded.as_ref().ok_or_else(missing)
    }

    pub fn scene(&self, cue: usize) -> Result<&Scene> {
        Ok(&self.loaded(cue)?.staging.scene)
    }

    /// The show's overlays, as they are over a cue.
    pub fn overlays_over(&self, cue: usize) -> Result<&Overlays> {
        Ok(&self.overlays[self.loaded(cue)?.show_overlays])
    }

    /// The steps that a seek into a cue replays; `None` if nothing in it has feedback.
    pub fn feedback_memory(&self, cue: usize) -> Option<i64> {
        let loaded = self.loaded(cue).ok()?;
        let of_scenes = loaded.stagings().flat_map(|staging| &staging.effects);
        let overlays = [&loaded.overlays, self.overlays_over(cue).ok()?];
        let mut passes = of_scenes.chain(overlays.into_iter().flat_map(|it| &it.passes));
        passes.find(|pass| pass.feedback.is_some())?;
        loaded.stagings().map(|staging| staging.scene.memory).max()
    }

    pub fn has_sound(&self) -> bool {
        let mut cues = self.cues.iter().flat_map(|cue| &cue.loaded);
        !self.sounds.is_empty()
            || self.click_sound.is_some()
            || self.link_sounds.iter().any(Option::is_some)
            || cues.any(|cue| !cue.staging.scene.sounds.is_empty())
    }

    pub fn cue_name(&self, cue: usize) -> &str {
        &self.cues[cue].name
    }

    /// The transition that is written for a way between cues, if there is one.
    pub fn transition(&self, via: Via) -> Option<&Stack> {
        let transition = match via {
            Via::Cue(cue) => &self.cues[cue].loaded.as_ref()?.transition,
            Via::Link(link) => &self.link_transitions[link],
            Via::CrossFade => return None,
        };
        transition.stack.as_ref()
    }

    /// The name of the module that leads out of a cue, unless that is a cut.
    pub fn transition_name(&self, cue: usize) -> Option<&str> {
        let transition = self.transition(Via::Cue(cue))?;
        Some(&transition.entries.first()?.module().name)
    }

    /// How many pixels of an output the picture takes.
    pub fn picture_size(&self, output: UVec2) -> UVec2 {
        self.framing
            .map_or(output, |framing| framing.picture_size(output))
    }

    /// Where a cue's frame lies in a picture of this size.
    pub fn frame_in(&self, picture: UVec2, cue: usize) -> Area {
        let Some(framing) = self.framing else {
            return Area::WHOLE;
        };
        let focus = self.cues[cue].focus.unwrap_or(framing.focus);
        Framing { focus, ..framing }.frame_in(picture)
    }

    /// The links of a cue that its scene's objects and nodes have.
    pub fn object_links(&self, cue: usize) -> BTreeMap<Anchor, usize> {
        let mut links = BTreeMap::new();
        for (number, link) in self.timeline.script.links_in(cue) {
            if let Trigger::Object(name) = &link.trigger
                && let Ok(scene) = self.scene(cue)
                && let Some(anchor) = scene.names.anchor(name)
            {
                links.entry(anchor).or_insert(number);
            }
        }
        links
    }

    /// The link that a click on an object or a node follows: its own, or else that of its nearest
    /// parent.
    pub fn link_at(&self, cue: usize, clicked: Anchor) -> Option<usize> {
        let links = self.object_links(cue);
        let mut lineage = self.scene(cue).ok()?.lineage(clicked);
        lineage.find_map(|anchor| links.get(&anchor).copied())
    }

    /// Whether following a link in a cue does anything.
    pub fn link_acts(&self, link: usize, cue: usize) -> bool {
        self.link_leaves(link, cue) || !self.link_settings[link].is_empty()
    }

    /// Whether it sets signals, and the show stays where it is.
    pub fn link_only_sets(&self, link: usize, cue: usize) -> bool {
        !self.link_leaves(link, cue) && !self.link_settings[link].is_empty()
    }

    fn link_leaves(&self, link: usize, cue: usize) -> bool {
        let to = self.timeline.script.links[link].to;
        to.is_some_and(|to| to != cue)
    }

    /// The objects and nodes of a cue's scene that have a link or a `hover` signal. `None` if none
    /// has.
    pub fn answering(&self, cue: usize) -> Option<BTreeSet<Anchor>> {
        let loaded = self.loaded(cue).ok()?;
        let mut answering: BTreeSet<Anchor> = self.object_links(cue).into_keys().collect();
        for signal in loaded.signals.0.iter().flat_map(|layer| layer.values()) {
            if let Origin::Hover(name) = &signal.origin {
                answering.extend(loaded.staging.scene.names.anchor(name));
            }
        }
        (!answering.is_empty()).then_some(answering)
    }
}
