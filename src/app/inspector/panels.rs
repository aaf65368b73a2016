//! The inspector's two panels, and the pages of the one at the side.

use std::sync::Arc;

use egui::{Frame, Margin, Order, Panel, Pos2, Rect, ScrollArea, Ui};
use glam::UVec2;

use super::editor::Editor;
use super::inside::Inside;
use super::knobs::{self, Selection};
use super::signals::SignalsPage;
use super::strip::Strip;
use super::{header, timing, transport};
use crate::anim::Clock;
use crate::app::theme::{FAINT, PANEL};
use crate::director::{FramePlan, Via};
use crate::player::{Message, Player};
use crate::render::{self, Channel};
use crate::show::camera::Orbit;
use crate::show::{Conditions, Dial, Knob, Memory, Scene, Show};

/// Left to find its own height, the panel would lie below the window for its first frame.
const TIMELINE_PANEL_HEIGHT: f32 = 98.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Page {
    #[default]
    Scene,
    Transition,
    Overlays,
    Signals,
    Inside,
}

#[derive(Default)]
pub struct Inspector {
    pub open: bool,
    pub editor: Editor,
    page: Page,
    selection: Selection,
    strip: Strip,
    inside: Inside,
    signals: SignalsPage,
    /// Of the signals in the last picture.
    memory: Arc<Memory>,
    aspect: f32,
    /// The part of the window that the panels leave free.
    free: Option<Rect>,
    /// Whether the loader was last told to keep all channels.
    has_all_channels: bool,
}

impl Inspector {
    /// `has_controllers` says that the window listens to OSC or MIDI.
    pub fn new(has_controllers: bool) -> Self {
        let mut inspector = Self::default();
        inspector.signals.has_controllers = has_controllers;
        inspector
    }

    fn shows_signals(&self) -> bool {
        self.open && self.page == Page::Signals
    }

    /// Values are shown as the picture has them.
    pub fn note_conditions(&mut self, conditions: &Conditions<'_>) {
        self.memory = conditions.memory.clone();
        self.aspect = conditions.aspect;
        if !self.shows_signals() {
            self.signals.stop_learning();
        }
    }

    /// Returns whether the message has been bound to a signal.
    pub fn learn(&mut self, message: &Message) -> bool {
        self.shows_signals() && self.signals.learn(message, &mut self.editor)
    }

    pub fn covers(&self, context: &egui::Context, position: Pos2) -> bool {
        if !self.open {
            return false;
        }
        let is_in_panel = self.free.is_none_or(|free| !free.contains(position));
        let is_in_popup = context
            .layer_id_at(position)
            .is_some_and(|layer| layer.order != Order::Background);
        is_in_panel || is_in_popup
    }

    pub fn is_timing(&self) -> bool {
        self.open && self.page == Page::Inside
    }

    pub fn channel(&self) -> Option<Channel> {
        if self.is_timing() {
            self.inside.channel
        } else {
            None
        }
    }

    /// In milliseconds.
    pub fn note_times(&mut self, frame: f64, passes: Vec<(String, f64)>) {
        self.inside.note(frame, passes);
    }

    /// Brings a group of the scene's knobs to the top.
    pub fn select(&mut self, group: Option<String>) {
        if group.is_some() {
            self.page = Page::Scene;
        }
        self.selection = Selection {
            group,
            is_new: true,
        };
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

    /// `is_broken` says that the files do not load, so what is shown may no longer be where it was
    /// in them.
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player, picture_size: UVec2, is_broken: bool) {
        let is_dragging =
            ui.input(|input| input.pointer.any_down() && !input.pointer.any_pressed());
        self.editor.begin(is_dragging);
        let is_editable = !is_broken || self.editor.edits.has_unsaved();
        let frame = Frame::new()
            .fill(PANEL)
            .inner_margin(Margin::symmetric(12, 10));
        let bottom = Panel::bottom("timeline")
            .resizable(false)
            .exact_size(TIMELINE_PANEL_HEIGHT)
            .frame(frame);
        bottom.show(ui, |ui| self.timeline_panel(ui, player, is_editable));
        let side = Panel::right("parameters")
            .default_size(360.0)
            .size_range(330.0..=560.0)
            .frame(frame);
        side.show(ui, |ui| {
            self.side_panel(ui, player, picture_size, is_editable)
        });
        self.free = Some(ui.available_rect_before_wrap());
    }

    fn timeline_panel(&mut self, ui: &mut Ui, player: &mut Player, is_editable: bool) {
        let timeline = timing::as_edited(&player.show, &self.editor);
        ui.horizontal(|ui| {
            transport::show(ui, player);
            if !player.show.lone {
                ui.separator();
                ui.add_enabled_ui(is_editable, |ui| {
                    timing::show(ui, player, &timeline, &mut self.editor)
                });
            }
        });
        let editor = is_editable.then_some(&mut self.editor);
        self.strip.show(ui, player, &timeline, editor);
    }

    fn side_panel(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        picture_size: UVec2,
        is_editable: bool,
    ) {
        header::show(
            ui,
            player.show.cue_name(player.plan().from.cue),
            &mut self.editor,
        );
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.page, Page::Scene, "Scene");
            ui.selectable_value(&mut self.page, Page::Transition, "Transition");
            ui.selectable_value(&mut self.page, Page::Overlays, "Overlays");
            ui.selectable_value(&mut self.page, Page::Signals, "Signals");
            ui.selectable_value(&mut self.page, Page::Inside, "Inside");
        });
        ui.separator();
        let is_enabled = is_editable || self.page == Page::Inside;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_enabled_ui(is_enabled, |ui| self.page(ui, player, picture_size));
        });
    }

    fn page(&mut self, ui: &mut Ui, player: &mut Player, picture_size: UVec2) {
        let show = player.show.clone();
        let plan = player.plan();
        let Ok(cue) = show.loaded(plan.from.cue) else {
            return;
        };
        let scene = &cue.staging.scene;
        let (sources, live) = (player.sources.clone(), player.controls.live.clone());
        let conditions = Conditions {
            show: &show,
            sources: &sources,
            live: &live,
            memory: self.memory.clone(),
            aspect: self.aspect,
        };
        let signals = conditions.of(plan.from);
        let on_lap = Dial::Lap(plan.lap.time);
        let (lists, if_none) = match self.page {
            Page::Scene => (vec![(scene.knobs.as_slice(), Dial::Scene)], ""),
            Page::Transition => (transition_knobs(&show, plan), "This cue ends in a cut."),
            Page::Overlays => {
                let own = (cue.overlays.knobs.as_slice(), Dial::Cue);
                let of_show = show.overlays_over(plan.from.cue);
                let of_show = (of_show.map_or(&[][..], |it| &it.knobs), on_lap);
                (
                    vec![own, of_show],
                    "Neither this cue nor the show has overlays.",
                )
            }
            Page::Signals => {
                self.signals.show(ui, &signals, player, &mut self.editor);
                (vec![(show.sound_knobs.as_slice(), on_lap)], "")
            }
            Page::Inside => return self.inside.show(ui, scene, picture_size),
        };
        if self.page == Page::Scene && player.touch.visitor().orbit != Orbit::default() {
            self.offer_to_keep_view(ui, player, scene, cue.camera, signals.clock());
        }
        if lists.iter().all(|(knobs, _)| knobs.is_empty()) {
            ui.colored_label(FAINT, if_none);
        }
        for (index, (knobs, dial)) in lists.into_iter().enumerate() {
            let signals = signals.on(dial);
            let clock = signals.clock();
            ui.push_id((self.page, index), |ui| {
                knobs::show(ui, knobs, clock, &mut self.editor, &mut self.selection)
            });
        }
    }

    fn offer_to_keep_view(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        scene: &Scene,
        camera: usize,
        clock: Clock<'_>,
    ) {
        let label = &scene.cameras[camera].label;
        let Some(knob) = scene
            .knobs
            .iter()
            .find(|knob| knob.group == *label && knob.name == "position")
            .filter(|knob| knob.value.formula().is_none())
        else {
            return;
        };
        let position = render::camera_position(scene, camera, clock, player.touch.visitor().orbit);
        let position = position.as_dvec3().extend(0.0);
        let track = clock.sources.track(&knob.value);
        ui.horizontal(|ui| {
            ui.colored_label(FAINT, "Keep this view");
            for (label, key_at) in [("as the camera", None), ("as a key", Some(clock.time))] {
                if ui.button(label).clicked() {
                    self.editor.set_knob(knob, track, position, key_at);
                    player.touch.reset_orbit();
                }
            }
            if ui.button("No").clicked() {
                player.touch.reset_orbit();
            }
        });
    }
}

/// Those of the current cue's transition and of each of its links', with the dial to read them on.
fn transition_knobs(show: &Show, plan: FramePlan) -> Vec<(&[Knob], Dial)> {
    let cue = plan.from.cue;
    let dial = |via: Via| {
        let crossing = plan.crossing.filter(|crossing| crossing.via == via);
        Dial::Transition {
            fraction: crossing.map_or(0.0, |crossing| crossing.fraction),
            duration: show.timeline.script.timing(via).duration,
        }
    };
    let mut lists = Vec::new();
    if let Ok(loaded) = show.loaded(cue) {
        lists.push((loaded.transition.knobs.as_slice(), dial(Via::Cue(cue))));
    }
    for (link, _) in show.timeline.script.links_in(cue) {
        lists.push((&show.link_transitions[link].knobs, dial(Via::Link(link))));
    }
    lists
}
