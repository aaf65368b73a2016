//! The list of keys that `?` shows.

use egui::{Context, Grid, Id, Modal, RichText, ScrollArea, Ui};

use super::theme::{ACCENT, FAINT};

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const PLAYING: Section = (
    "Playing",
    &[
        ("Click, Right", "Next scene"),
        ("Left", "Scene before"),
        ("1 to 9", "That scene"),
        ("Space", "Pause or play"),
        (", and .", "A frame back or on"),
        ("M", "Scene menu"),
        ("V", "Sound off or on"),
        ("F", "Fullscreen"),
        ("S", "Save the picture"),
        ("Tab", "Inspector"),
        ("Esc", "Close, or leave fullscreen"),
        ("F5", "Rebuild the device"),
        ("?", "These keys"),
    ],
);
const PICTURE: Section = (
    "Inspector",
    &[
        ("Ctrl+S", "Save"),
        ("Ctrl+Z", "Undo"),
        ("Ctrl+Shift+Z", "Redo"),
        ("Click", "Pick an object"),
        ("W, E, R", "Move, turn or scale it"),
        ("K", "Set a key for that"),
        ("Drag", "Orbit"),
        ("Shift+drag", "Pan, as does the right button"),
        ("Wheel", "Nearer or further"),
        ("Ctrl+drag", "Fly forward or back"),
    ],
);
const TIMELINE: Section = (
    "Timeline",
    &[
        ("Wheel", "Zoom; over keys, with Ctrl"),
        ("Right drag", "Pan, as does Shift+wheel"),
        ("Home", "Show all the cues"),
        ("Alt+drag", "Do not snap"),
        ("C", "Split the cue"),
        ("Double click", "Add a key, or go to one"),
        ("Up, Down", "Key before or after"),
        ("Shift+click", "Select another key"),
        ("Ctrl+A", "Select all keys"),
        ("Ctrl+C, X, V", "Copy, cut, paste keys"),
        ("Delete", "Delete them"),
    ],
);

/// Returns whether it stays open.
pub fn show(context: &Context) -> bool {
    let modal = Modal::new(Id::unique("help")).show(context, |ui| {
        let room = context.content_rect().size() * 0.92;
        let area = ScrollArea::both().max_width(room.x).max_height(room.y);
        area.min_scrolled_width(room.x).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for section in [PLAYING, PICTURE, TIMELINE] {
                    ui.vertical(|ui| show_section(ui, section));
                    ui.add_space(12.0);
                }
            });
        });
    });
    !modal.should_close()
}

fn show_section(ui: &mut Ui, (title, keys): Section) {
    ui.label(RichText::new(title).size(15.0).color(FAINT));
    Grid::new(title).spacing([14.0, 5.0]).show(ui, |ui| {
        for (key, effect) in keys {
            ui.colored_label(ACCENT, *key);
            ui.label(*effect);
            ui.end_row();
        }
    });
}
