//! The fields for the current cue's hold, and for its transition's duration and ease.

use egui::{ComboBox, DragValue, Sense, Ui, vec2};

use super::curves;
use super::editor::Editor;
use crate::anim::Ease;
use crate::app::theme::{ACCENT, FAINT, WELL};
use crate::director::Timeline;
use crate::files::toml_tree::{Address, Step};
use crate::limits;
use crate::player::Player;
use crate::show::Show;

/// The keys that lead from a cue to each of its times.
pub const HOLD: &[&str] = &["hold"];
pub const DURATION: &[&str] = &["transition", "duration"];
const EASE: &[&str] = &["transition", "ease"];

pub fn address(cue: usize, keys: &[&str]) -> Address {
    let mut address = vec![Step::Key("cue".into()), Step::Index(cue)];
    address.extend(keys.iter().map(|key| Step::Key((*key).into())));
    address
}

/// The timeline with the edits that the show has not caught up with yet.
pub fn as_edited(show: &Show, editor: &Editor) -> Timeline {
    let mut script = show.timeline.script.clone();
    for (number, cue) in script.cues.iter_mut().enumerate() {
        for (keys, seconds) in [
            (HOLD, &mut cue.hold),
            (DURATION, &mut cue.transition.duration),
        ] {
            if let Some(echo) = editor.echo(&show.cue_file.path, &address(number, keys)) {
                *seconds = echo.x;
            }
        }
    }
    Timeline::new(script)
}

pub fn show(ui: &mut Ui, player: &Player, timeline: &Timeline, editor: &mut Editor) {
    let file = &player.show.cue_file.path;
    let cue = player.plan().from.cue;
    let timing = timeline.script.cues[cue].transition;
    if let Some(hold) = edit_seconds(ui, "hold", timeline.script.cues[cue].hold) {
        editor.set_number(file, &address(cue, HOLD), hold);
    }
    let (Some(transition), Some(_)) = (player.show.transition_name(cue), timeline.next(cue)) else {
        return;
    };
    if let Some(duration) = edit_seconds(ui, transition, timing.duration) {
        editor.set_number(file, &address(cue, DURATION), duration);
    }
    if let Some(ease) = choose_ease(ui, timing.ease) {
        editor.set_text(file, &address(cue, EASE), &ease.to_toml());
    }
}

/// The new value, if it was changed.
fn edit_seconds(ui: &mut Ui, label: &str, mut seconds: f64) -> Option<f64> {
    ui.colored_label(FAINT, label);
    let field = DragValue::new(&mut seconds)
        .range(0.0..=limits::SECONDS)
        .speed(0.02)
        .suffix(" s")
        .update_while_editing(false);
    let response = ui.add(field).accessible_name(format!("{label} seconds"));
    response.changed().then_some(seconds)
}

fn choose_ease(ui: &mut Ui, ease: Ease) -> Option<Ease> {
    let mut chosen = None;
    sketch(ui, ease);
    let list = ComboBox::from_id_salt("ease")
        .selected_text(ease.name())
        .width(120.0)
        .height(340.0);
    list.show_ui(ui, |ui| {
        for choice in Ease::all() {
            ui.horizontal(|ui| {
                sketch(ui, choice);
                if ui.selectable_label(choice == ease, choice.name()).clicked() {
                    chosen = Some(choice);
                }
            });
        }
    });
    chosen
}

fn sketch(ui: &mut Ui, ease: Ease) {
    let (rect, _) = ui.allocate_exact_size(vec2(30.0, 20.0), Sense::hover());
    ui.painter().rect_filled(rect, 4.0, WELL);
    curves::plot(ui, rect.shrink(4.0), ACCENT, |share| ease.apply(share));
}
