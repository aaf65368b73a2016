//! What all parts of the inspector see and change in one frame.

use glam::DVec4;

use super::drafts::{Editor, Written};
use super::grid::Grid;
use super::shortcuts::Shortcut;
use super::widgets::catalogue::Catalogue;
use crate::director::{FramePlan, Shot, Via};
use crate::files::toml_edit::NewKey;
use crate::player::Player;
use crate::show::{Conditions, Dial, Knob, LoadedCue, Scene, Show, Signals};

/// The pages of the panel at the side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Page {
    #[default]
    Scene,
    Transition,
    Overlays,
    Signals,
    Inside,
}

#[derive(Default)]
pub struct Selection {
    pub page: Page,
    /// Of the scene's knobs: an object, a light, a camera.
    pub group: Option<String>,
    /// The last that was picked in the picture, which comes first on its page.
    pub picked: Option<String>,
    /// That has yet to be opened and scrolled to.
    pub is_new: bool,
}

impl Selection {
    pub fn pick(&mut self, group: Option<String>) {
        if group.is_some() {
            self.page = Page::Scene;
        }
        self.picked.clone_from(&group);
        self.group = group;
        self.is_new = true;
    }
}

/// Knobs whose keys are on one clock.
pub struct KnobList<'a> {
    pub page: Page,
    pub knobs: &'a [Knob],
    pub signals: Signals<'a>,
    /// When that clock shows 0, on the lap's. `None` for a link's transition, which has no place.
    pub zero: Option<f64>,
    /// Of a transition, whose clock goes from 0 to 1.
    pub duration: Option<f64>,
}

impl KnobList<'_> {
    pub fn now(&self) -> f64 {
        self.signals.clock().time
    }

    /// Now, or for a loop the matching time within its keys.
    pub fn playhead_in(&self, written: &Written<'_>) -> f64 {
        written.within_keys(self.now())
    }

    /// The time before which keys have no use. A cue's overlays show on the way in, too.
    pub fn earliest(&self) -> f64 {
        if self.page == Page::Overlays {
            f64::MIN
        } else {
            0.0
        }
    }

    pub fn lap_time(&self, time: f64) -> f64 {
        self.zero.unwrap_or(0.0) + time * self.duration.unwrap_or(1.0)
    }

    /// The reverse of `lap_time`.
    pub fn own_time(&self, lap_time: f64) -> f64 {
        (lap_time - self.zero.unwrap_or(0.0)) / self.duration.unwrap_or(1.0).max(1e-9)
    }

    /// The grid that the times of a knob's keys are written by.
    pub fn grid_for(&self, knob: &Knob, grid: Grid) -> Grid {
        let tempo = knob.tempo.filter(|_| self.duration.is_none());
        Grid { tempo, ..grid }
    }
}

pub struct Editing<'a> {
    pub player: &'a mut Player,
    pub editor: &'a mut Editor,
    pub selection: &'a mut Selection,
    pub catalogue: &'a mut Catalogue,
    pub conditions: &'a Conditions<'a>,
    pub show: &'a Show,
    pub plan: FramePlan,
    /// The one that is being edited, with its cue and its scene.
    pub shot: Shot,
    pub cue: &'a LoadedCue,
    pub scene: &'a Scene,
    /// The scene's come first.
    pub lists: &'a [KnobList<'a>],
    pub grid: Grid,
    pub shortcut: Option<Shortcut>,
    /// Not while the files fail to load, as what is shown may no longer be where it was in them.
    pub is_editable: bool,
}

impl<'a> Editing<'a> {
    pub fn of_scene(&self) -> &'a KnobList<'a> {
        &self.lists[0]
    }

    pub fn written<'k>(&self, knob: &'k Knob) -> Written<'k>
    where
        'a: 'k,
    {
        Written::of(knob, self.editor, self.conditions.sources)
    }

    /// Whether this key has been pressed, and may edit.
    pub fn is_asked(&self, shortcut: Shortcut) -> bool {
        self.is_editable && self.shortcut == Some(shortcut)
    }

    /// Pauses at a time on the lap's clock.
    pub fn go_to(&mut self, time: f64) {
        self.player.paused = true;
        self.player.repeat = None;
        self.player.seek(time);
    }

    /// Sets a plain value, or the key at the playhead of a keyed one. `value` is TOML.
    pub fn set_text(&mut self, list: &KnobList<'_>, written: &Written<'_>, value: &str) {
        if written.is_keyed() {
            self.set_key(list, written, value);
        } else {
            written.set(self.editor, value);
        }
    }

    pub fn set(&mut self, list: &KnobList<'_>, written: &Written<'_>, value: DVec4) {
        self.set_text(list, written, &written.spell(value));
    }

    /// Sets a key that leaves the value at its time as it is. Returns the time as it was written.
    pub fn add_key(&mut self, list: &KnobList<'_>, written: &Written<'_>, time: f64) -> f64 {
        let value = match written.node_at(time) {
            Some(node) => node.span.text().to_owned(),
            None => written.spell(written.value_at(time)),
        };
        self.write_key(list, written, time, &value)
    }

    /// Sets the key at the playhead. A loop that ends as it begins still does. `value` is TOML.
    pub fn set_key(&mut self, list: &KnobList<'_>, written: &Written<'_>, value: &str) {
        let time = list.playhead_in(written);
        self.write_key(list, written, time, value);
        if let Some(other_end) = written.other_end_of_loop(time) {
            self.write_key(list, written, other_end, value);
        }
    }

    /// The playhead stops, as it would otherwise leave a key in each frame of a drag.
    fn write_key(
        &mut self,
        list: &KnobList<'_>,
        written: &Written<'_>,
        time: f64,
        value: &str,
    ) -> f64 {
        self.player.paused = true;
        let grid = list.grid_for(written.knob, self.grid);
        let time = &grid.spell(written.some_time(), time);
        written.set_key(self.editor, NewKey { time, value });
        grid.seconds(time).unwrap_or_default()
    }
}

/// All the knobs of the cue at the playhead.
pub fn knob_lists<'a>(
    conditions: &Conditions<'a>,
    plan: FramePlan,
    shot: Shot,
) -> Option<Vec<KnobList<'a>>> {
    let show = conditions.show;
    let cue = show.loaded(shot.cue).ok()?;
    let list = |page: Page, knobs: &'a [Knob], dial: Dial| {
        let signals = conditions.of(shot).on(dial);
        KnobList {
            page,
            knobs,
            zero: Some(plan.lap.time - signals.clock().time),
            signals,
            duration: None,
        }
    };
    let on_lap = Dial::Lap(plan.lap.time);
    let mut lists = vec![
        list(Page::Scene, &cue.staging.scene.knobs, Dial::Scene),
        list(Page::Overlays, &cue.overlays.knobs, Dial::Cue),
        list(
            Page::Overlays,
            &show.overlays_over(shot.cue).ok()?.knobs,
            on_lap,
        ),
        list(Page::Signals, &show.signal_and_sound_knobs, on_lap),
    ];

    let from = plan.from.cue;
    let script = &show.timeline.script;
    let transition = |via: Via, knobs: &'a [Knob], zero: Option<f64>| {
        let crossing = plan.crossing.filter(|crossing| crossing.via == via);
        let duration = script.timing(via).duration;
        let dial = Dial::Transition {
            fraction: crossing.map_or(0.0, |crossing| crossing.fraction),
            duration,
        };
        KnobList {
            page: Page::Transition,
            knobs,
            signals: conditions.of(plan.from).on(dial),
            zero,
            duration: Some(duration),
        }
    };
    let leaves = show.timeline.start(from) + script.cues[from].hold;
    let own = &show.loaded(from).ok()?.transition.knobs;
    lists.push(transition(Via::Cue(from), own, Some(leaves)));
    for (link, _) in script.links_in(from) {
        let knobs = &show.link_transitions[link].knobs;
        lists.push(transition(Via::Link(link), knobs, None));
    }
    Some(lists)
}
