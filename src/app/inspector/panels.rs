//! The inspector as the window sees it: two panels, and the picture in the room that they leave.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Frame, Margin, Panel, Rect, Ui};
use glam::{UVec2, Vec2};

use super::drafts::Editor;
use super::editing::{self, Editing, Page, Selection};
use super::picture::Picture;
use super::shortcuts::Shortcut;
use super::side::Side;
use super::timeline::TimelinePanel;
use super::widgets::catalogue::Catalogue;
use crate::app::theme::PANEL;
use crate::director::Shot;
use crate::player::{Key, Message, Player};
use crate::render::Channel;
use crate::show::{Conditions, Memory};

/// What the panels always leave of the window.
const LEAST_ROOM: f32 = 120.0;

#[derive(Default)]
pub struct Inspector {
    pub open: bool,
    pub editor: Editor,
    pub must_leave_field: bool,
    /// The cue that was last shown, and its scene.
    shown: Option<(usize, PathBuf)>,
    selection: Selection,
    catalogue: Catalogue,
    timeline: TimelinePanel,
    side: Side,
    picture: Picture,
    shortcut: Option<Shortcut>,
    /// Of the signals in the last picture.
    memory: Arc<Memory>,
    aspect: f32,
    /// Whether the loader was last told to keep all channels.
    has_all_channels: bool,
}

impl Inspector {
    /// `has_controllers` says that the window listens to OSC or MIDI.
    pub fn new(has_controllers: bool) -> Self {
        let mut inspector = Self::default();
        inspector.side.signals.has_controllers = has_controllers;
        inspector
    }

    fn shows(&self, page: Page) -> bool {
        self.open && self.selection.page == page
    }

    /// Values are shown as the picture has them.
    pub fn note_conditions(&mut self, conditions: &Conditions<'_>) {
        self.memory = conditions.memory.clone();
        self.aspect = conditions.aspect;
        if !self.shows(Page::Signals) {
            self.side.signals.stop_learning();
        }
    }

    /// Returns whether the message has been bound to a signal.
    pub fn learn(&mut self, message: &Message) -> bool {
        self.shows(Page::Signals) && self.side.signals.learn(message, &mut self.editor)
    }

    /// Returns whether the key is one of its own. It acts when it is next shown.
    pub fn take_key(&mut self, key: &Key) -> bool {
        self.shortcut = Shortcut::of(key).filter(|_| self.open);
        self.shortcut.is_some()
    }

    pub fn is_timing(&self) -> bool {
        self.shows(Page::Inside)
    }

    pub fn channel(&self) -> Option<Channel> {
        self.side.inside.channel.filter(|_| self.is_timing())
    }

    /// In milliseconds.
    pub fn note_times(&mut self, frame: f64, passes: Vec<(String, f64)>) {
        self.side.inside.note(frame, passes);
    }

    /// Where the picture goes, in the interface's points. `None` for the whole window.
    pub fn picture_rect(&self) -> Option<Rect> {
        self.picture.rect.filter(|_| self.open)
    }

    /// The uv of the cursor, while it is over the picture.
    pub fn cursor(&self) -> Option<Vec2> {
        self.picture.cursor
    }

    /// The uv of a click on the picture.
    pub fn take_click(&mut self) -> Option<Vec2> {
        self.picture.click.take()
    }

    /// `group` is the label of the object that was clicked.
    pub fn pick(&mut self, group: Option<String>) {
        self.selection.pick(group);
        // It is of the shot that has more of the picture.
        self.shown = None;
    }

    /// The object to draw a line round. Particles would be all line.
    pub fn outlined(&self, player: &Player) -> Option<usize> {
        let plan = player.plan();
        if !self.open || plan.crossing.is_some() {
            return None;
        }
        let label = self.selection.group.as_ref()?;
        let mut objects = player.show.scene(plan.from.cue).ok()?.objects.iter();
        objects.position(|object| object.label == *label && object.system.is_none())
    }

    /// Whether all channels are needed, if that has changed.
    pub fn take_change_of_channels(&mut self) -> Option<bool> {
        let are_needed = matches!(self.channel(), Some(Channel::Stored(_)));
        if are_needed == self.has_all_channels {
            return None;
        }
        self.has_all_channels = are_needed;
        Some(are_needed)
    }

    /// What an author must be told even while the inspector is closed.
    pub fn warning(&self) -> Option<String> {
        if self.open {
            return None;
        }
        let path = self.editor.conflicts.first()?.display();
        Some(format!(
            "{path} has changed on disk, and has unsaved changes in the inspector too. \
             Press Tab to choose."
        ))
    }

    /// In a transition it stays with the cue that it had, so that all of a scene's keys can be
    /// reached. A view that was flown in one scene is not taken into another.
    fn choose_shot(&mut self, player: &mut Player) -> Shot {
        let plan = player.plan();
        let before = self.shown.take();
        let is_as_before = |shot: &Shot| before.as_ref().is_some_and(|(cue, _)| *cue == shot.cue);
        let shot = plan.shots().find(is_as_before).unwrap_or(plan.main_shot());
        let scene = player.show.cues[shot.cue].scene_path.clone();
        if before.is_some_and(|(_, other)| other != scene) {
            player.touch.reset_orbit();
        }
        self.shown = Some((shot.cue, scene));
        shot
    }

    /// `scene_size` is the pixels that the last picture was drawn with. `is_broken` says that the
    /// files do not load.
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player, scene_size: UVec2, is_broken: bool) {
        self.editor
            .begin(ui.input(|input| input.pointer.any_down()));
        if std::mem::take(&mut self.must_leave_field) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let shot = self.choose_shot(player);
        let show = player.show.clone();
        let sources = player.sources.clone();
        let live = player.controls.live.clone();
        let conditions = Conditions {
            show: &show,
            sources: &sources,
            live: &live,
            memory: self.memory.clone(),
            aspect: self.aspect,
        };
        let plan = player.plan();
        let lists = editing::knob_lists(&conditions, plan, shot);
        let (Some(lists), Ok(cue)) = (lists, show.loaded(shot.cue)) else {
            return;
        };
        let scene = &cue.staging.scene;
        let may_be_mended = self.editor.edits.has_unsaved() && !self.editor.is_rearranged();
        let mut editing = Editing {
            is_editable: !is_broken || may_be_mended,
            player,
            editor: &mut self.editor,
            selection: &mut self.selection,
            catalogue: &mut self.catalogue,
            conditions: &conditions,
            show: &show,
            plan,
            shot,
            cue,
            scene,
            lists: &lists,
            grid: self.timeline.grid(ui, scene.tempo()),
            shortcut: self.shortcut.take(),
        };

        let window = ui.available_size();
        let frame = Frame::new()
            .fill(PANEL)
            .inner_margin(Margin::symmetric(10, 6));
        let bottom = Panel::bottom("timeline")
            .resizable(true)
            .default_size((0.3 * window.y).clamp(200.0, 340.0))
            .size_range(140.0..=(window.y - LEAST_ROOM).max(140.0));
        bottom
            .frame(frame)
            .show(ui, |ui| self.timeline.show(ui, &mut editing));
        let side = Panel::right("parameters")
            .default_size((0.22 * window.x).clamp(340.0, 430.0))
            .size_range(330.0..=(window.x - LEAST_ROOM).max(330.0));
        side.frame(frame)
            .show(ui, |ui| self.side.show(ui, &mut editing, scene_size));
        self.picture.show(ui, &mut editing, window);
    }
}
