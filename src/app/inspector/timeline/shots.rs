//! The buttons that split, copy and remove the current cue.

use egui::{Button, Ui};

use super::timing::{self, Stretch};
use crate::anim::STEP;
use crate::app::inspector::drafts::cues::{self, Cut};
use crate::app::inspector::drafts::spelling;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::grid::Unit;
use crate::app::inspector::shortcuts::Shortcut;
use crate::files::toml_tree::Node;

pub fn buttons(ui: &mut Ui, editing: &mut Editing<'_>) {
    let show = editing.show;
    if show.lone {
        return;
    }
    let cue = editing.plan.from.cue;
    let spot = cues::spot(show, cue);
    let is_editable = editing.is_editable;
    let mut is_clicked = |label: &str, is_possible: bool, tip: &str| {
        let button = ui.add_enabled(is_editable && is_possible, Button::new(label));
        button.on_hover_text(tip).clicked()
    };
    let tip = "Make two shots of this cue, cut at the playhead (C)";
    if is_clicked("Split", true, tip) || editing.is_asked(Shortcut::Split) {
        split(cue, editing);
    }
    if is_clicked("Duplicate", true, "Put a copy after this cue") {
        editing
            .editor
            .rearrange(&spot, |text, _| cues::duplicate(text, show, cue));
    }
    if is_clicked(
        "Remove",
        show.cues.len() > 1,
        "Remove this cue, and the links to it",
    ) {
        editing
            .editor
            .rearrange(&spot, |text, _| cues::remove(text, show, cue));
    }
}

/// The two holds add up to the cue's own.
fn split(cue: usize, editing: &mut Editing<'_>) {
    let show = editing.show;
    let start = show.timeline.start(cue);
    let hold = show.timeline.script.cues[cue].hold;
    let written = Stretch::Hold.written(cue, editing);
    let grid = timing::grid_for_writing(editing);
    let mut elapsed = editing.plan.from.elapsed;
    if !editing.player.paused {
        elapsed = editing.grid.snap(start + elapsed) - start;
    }
    if elapsed < STEP / 2.0 || hold - elapsed < STEP / 2.0 {
        editing.editor.note = Some("To split a cue, put the playhead within its hold".into());
        return;
    }
    // A cut that is made on a beat stays on it at another tempo.
    let in_beats = written.as_ref().filter(|it| it.as_text().is_some());
    let first = grid.spell(in_beats, elapsed);
    let Some(cut_at) = grid.seconds(&first) else {
        return;
    };
    let less_the_first = |time: f64, like: &Node| match like.as_text() {
        Some(_) => grid.spell(Some(like), time - cut_at),
        None => spelling::number(((time - cut_at) * 1e9).round() / 1e9),
    };
    let second = match written
        .as_ref()
        .filter(|_| in_beats.is_some() || grid.unit != Unit::Bars)
    {
        Some(like) => less_the_first(hold, like),
        None => grid.spell(None, hold - cut_at),
    };
    let cut = Cut {
        holds: [first, second],
        retime: &|time| Some(less_the_first(grid.seconds(time.span.text())?, time)),
    };
    let spot = cues::spot(show, cue);
    editing
        .editor
        .rearrange(&spot, |text, _| cues::split(text, cue, cut));
    editing.editor.seek_once_loaded = Some(start + elapsed.max(cut_at));
}
