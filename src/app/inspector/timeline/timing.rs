//! The fields for the current cue: its camera, its hold and its transition.

use std::cell::RefCell;

use egui::{DragValue, Ui};

use crate::anim::Ease;
use crate::app::inspector::drafts::{cues, spelling, stacks};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::grid::Grid;
use crate::app::inspector::widgets::catalogue::Choice;
use crate::app::inspector::widgets::{ease, popup};
use crate::app::theme::FAINT;
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::Kind;

/// What the list of transitions calls none.
const CUT: &str = "a cut";
const MAIN_CAMERA: &str = "main";

/// One of a cue's two lengths of time.
#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    Hold,
    Transition,
}

impl Stretch {
    pub fn written(self, cue: usize, editing: &Editing<'_>) -> Option<Node> {
        let cue = cues::spot(editing.show, cue);
        editing.editor.node(&match self {
            Self::Hold => cue.key("hold"),
            Self::Transition => cue.key("transition").key("duration"),
        })
    }

    /// `length` is TOML.
    pub fn set(self, cue: usize, length: &str, editing: &mut Editing<'_>) {
        let spot = cues::spot(editing.show, cue);
        match self {
            Self::Hold => editing
                .editor
                .change(&spot, |text, _| cues::set(text, cue, "hold", length)),
            Self::Transition => {
                let spot = spot.key("transition").key("duration");
                let set =
                    |text: &_, address: &_| toml_edit::set_after(text, address, length, &["use"]);
                editing.editor.change(&spot, set);
            }
        }
    }
}

/// A cue's times know only the show's tempo, and not its scene's.
pub fn grid_for_writing(editing: &Editing<'_>) -> Grid {
    Grid {
        tempo: editing.show.tempo,
        ..editing.grid
    }
}

#[derive(Default)]
pub struct Fields {
    /// The cue whose time is being dragged or typed. It stays, even if the playhead leaves it.
    held: Option<usize>,
}

impl Fields {
    pub fn show(&mut self, ui: &mut Ui, editing: &mut Editing<'_>) {
        if !editing.is_editable {
            ui.disable();
        }
        let held = self
            .held
            .take()
            .filter(|cue| *cue < editing.show.cues.len());
        let cue = held.unwrap_or(editing.plan.from.cue);
        ui.separator();
        ui.push_id(cue, |ui| self.show_cue(ui, cue, editing));
    }

    fn show_cue(&mut self, ui: &mut Ui, cue: usize, editing: &mut Editing<'_>) {
        let show = editing.show;
        let times = &show.timeline.script.cues[cue];
        ui.colored_label(FAINT, "camera");
        choose_camera(ui, cue, editing);
        ui.colored_label(FAINT, "hold");
        self.edit_length(ui, cue, Stretch::Hold, "hold", editing);
        if times.next.is_none() {
            return;
        }
        ui.colored_label(FAINT, "then");
        choose_transition(ui, cue, editing);
        let Some(name) = show.transition_name(cue) else {
            return;
        };
        self.edit_length(ui, cue, Stretch::Transition, name, editing);
        let spot = cues::spot(show, cue).key("transition").key("ease");
        match ease::edit(ui, "transition ease", times.transition.ease) {
            Some(Ease::Linear) => editing.editor.remove(&spot),
            Some(ease) => editing.editor.set(&spot, &ease.to_toml()),
            None => {}
        }
    }

    /// It is shown in the unit that it is written in, which stays unless another is typed.
    fn edit_length(
        &mut self,
        ui: &mut Ui,
        cue: usize,
        stretch: Stretch,
        name: &str,
        editing: &mut Editing<'_>,
    ) {
        let times = &editing.show.timeline.script.cues[cue];
        let seconds = match stretch {
            Stretch::Hold => times.hold,
            Stretch::Transition => times.transition.duration,
        };
        let written = stretch.written(cue, editing);
        let grid = grid_for_writing(editing);
        let musical = grid.musical_unit(written.as_ref());
        let (suffix, unit) = musical.map_or((" s".into(), 1.0), |(word, unit)| {
            (format!(" {word}s"), unit)
        });
        let mut count = seconds / unit;
        let shown = (count * 1e3).round() / 1e3;
        let typed = RefCell::new(None);
        let field = DragValue::new(&mut count)
            .custom_parser(|text| {
                typed.replace(with_unit(text, grid));
                text.trim().parse().ok()
            })
            .range(0.0..=limits::SECONDS / unit)
            .speed(0.02)
            .custom_formatter(|count, _| ((count * 1e3).round() / 1e3).to_string())
            .suffix(suffix)
            .update_while_editing(false);
        let follows_a_signal = written.as_ref().is_some_and(|it| it.table().is_ok());
        let response = ui.add_enabled(!follows_a_signal, field);
        let response = response.accessible_name(format!("{name} seconds"));
        if response.dragged() || response.has_focus() {
            self.held = Some(cue);
        }
        if let Some(length) = typed.take().filter(|_| response.lost_focus()) {
            return stretch.set(cue, &length, editing);
        }
        if !response.changed() || count == shown {
            return;
        }
        let length = match musical {
            Some(_) if response.dragged() => grid.spell(
                written.as_ref(),
                grid.snap_like(written.as_ref(), count * unit, 0.0),
            ),
            Some(_) => grid.spell(written.as_ref(), count * unit),
            None => spelling::number(count),
        };
        stretch.set(cue, &length, editing);
    }
}

/// The TOML for a length that is typed as "3 beats", "1 bar" or "2 s".
fn with_unit(typed: &str, grid: Grid) -> Option<String> {
    let typed = typed.trim();
    let length = match typed
        .strip_suffix('s')
        .and_then(|it| it.trim().parse().ok())
    {
        Some(seconds) => spelling::number(seconds),
        None if typed.parse::<f64>().is_ok() => return None,
        None => spelling::text(typed),
    };
    let seconds = grid.seconds(&length)?;
    (0.0..=limits::SECONDS).contains(&seconds).then_some(length)
}

fn choose_camera(ui: &mut Ui, cue: usize, editing: &mut Editing<'_>) {
    let Ok(loaded) = editing.show.loaded(cue) else {
        return;
    };
    let scene = &loaded.staging.scene;
    let label = |camera: usize| scene.camera_name(camera).unwrap_or(MAIN_CAMERA);
    let button = ui
        .button(label(loaded.camera))
        .accessible_name("cue camera");
    let chosen = popup(&button, |ui| {
        let mut chosen = None;
        egui::ScrollArea::vertical()
            .max_height(240.0)
            .show(ui, |ui| {
                for camera in 0..scene.cameras.len() {
                    let row = ui.selectable_label(camera == loaded.camera, label(camera));
                    if row
                        .accessible_name(format!("look through {}", label(camera)))
                        .clicked()
                    {
                        chosen = Some(camera);
                    }
                }
            });
        chosen.inspect(|_| ui.close())
    });
    let spot = cues::spot(editing.show, cue).key("camera");
    match chosen.map(|camera| scene.camera_name(camera)) {
        Some(Some(name)) => {
            let set = |text: &_, _: &_| cues::set(text, cue, "camera", &spelling::text(name));
            editing.editor.rearrange(&spot, set);
        }
        Some(None) => editing.editor.rearrange(&spot, toml_edit::remove),
        None => {}
    }
}

fn choose_transition(ui: &mut Ui, cue: usize, editing: &mut Editing<'_>) {
    let spot = cues::spot(editing.show, cue).key("transition");
    let name = editing.show.transition_name(cue).unwrap_or(CUT);
    let button = ui.button(name).accessible_name("cue transition");
    let cut = Choice {
        name: CUT.into(),
        summary: "No transition: the next cue follows at once.".into(),
        doc: "none".into(),
    };
    let holder = &spot.file.path;
    let Some(module) = editing
        .catalogue
        .choose(&button, holder, Kind::Transition, Some(cut))
    else {
        return;
    };
    let is_written = editing.editor.node(&spot).is_some();
    editing.editor.rearrange(&spot, |text, address| {
        if module == CUT {
            toml_edit::remove(text, address)
        } else if is_written {
            stacks::replace(text, address, &module)
        } else {
            cues::set(text, cue, "transition", &spelling::text(&module))
        }
    });
}
