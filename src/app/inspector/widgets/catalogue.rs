//! The searchable list of modules.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Button, FontId, Key, Response, ScrollArea, TextEdit, TextFormat, Ui};
use parking_lot::Mutex;

use super::popup::popup;
use crate::app::theme::{FAINT, TEXT};
use crate::module::{Kind, Library};
use crate::native::{self, terminal, thread};

const WIDTH: f32 = 310.0;

#[derive(Clone)]
pub struct Choice {
    pub name: String,
    pub summary: String,
    /// All that is said of it, for the search.
    pub doc: String,
}

/// `None` until they have been read.
type Choices = Arc<Mutex<Option<Vec<Choice>>>>;

#[derive(Default)]
pub struct Catalogue {
    /// By the file that would name them.
    lists: HashMap<(PathBuf, Kind), Choices>,
    search: String,
}

/// A module that is broken is left out.
fn read(holder: &Path, kind: Kind) -> Vec<Choice> {
    let files = &mut native::files();
    let modules = Library::of(files, holder).modules(files, kind);
    let choices = modules.into_iter().flatten().map(|module| Choice {
        name: module.name.clone(),
        summary: module.summary().replace('`', ""),
        doc: module.doc.clone(),
    });
    choices.collect()
}

fn read_in_background(holder: PathBuf, kind: Kind, into: Choices) {
    let started = thread::in_background(move || {
        let choices = thread::catching("reading the modules", || read(&holder, kind));
        *into.lock() = Some(choices.unwrap_or_default());
    });
    if let Err(error) = started {
        terminal::report(&error.warning());
    }
}

impl Catalogue {
    /// The list that a button opens, of what a file can use. `first` comes before the modules.
    /// Returns the name that is chosen.
    pub fn choose(
        &mut self,
        button: &Response,
        holder: &Path,
        kind: Kind,
        first: Option<Choice>,
    ) -> Option<String> {
        if button.clicked() {
            self.search.clear();
            let list = self.lists.entry((holder.to_owned(), kind)).or_default();
            read_in_background(holder.to_owned(), kind, list.clone());
        }
        popup(button, |ui| {
            let height = (ui.ctx().content_rect().height() * 0.45).min(420.0);
            ui.set_width(WIDTH);
            let field = TextEdit::singleline(&mut self.search).hint_text("Search");
            let field = ui.add(field.desired_width(WIDTH));
            field.accessible_name("search").request_focus();
            let list = self.lists.get(&(holder.to_owned(), kind))?.lock();
            let choices = first.iter().chain(list.iter().flatten());
            let matching = matching(choices, &self.search);
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height);
            let area = area.auto_shrink(false);
            let chosen = area
                .show(ui, |ui| rows(ui, &matching, list.is_some()))
                .inner;
            if chosen.is_some() {
                ui.close();
            }
            chosen
        })
    }
}

/// Those with every word of the search. The ones whose names begin with it come first.
fn matching<'a>(choices: impl Iterator<Item = &'a Choice>, search: &str) -> Vec<&'a Choice> {
    let search = search.trim().to_lowercase();
    let has_the_words = |choice: &&Choice| {
        let text = format!("{} {}", choice.name, choice.doc).to_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    };
    let mut found: Vec<&Choice> = choices.filter(has_the_words).collect();
    found.sort_by_key(|choice| choice.name.find(&search).unwrap_or(usize::MAX));
    found
}

/// Enter takes the first.
fn rows(ui: &mut Ui, choices: &[&Choice], are_all_read: bool) -> Option<String> {
    let mut chosen = None;
    for choice in choices {
        let mut text = LayoutJob::default();
        let format = |size: f32, color| TextFormat::simple(FontId::proportional(size), color);
        text.append(&choice.name, 0.0, format(14.0, TEXT));
        text.append(&format!("\n{}", choice.summary), 0.0, format(11.5, FAINT));
        let row = Button::new(text).wrap().frame_when_inactive(false);
        let row = ui.add(row.min_size([ui.available_width(), 0.0].into()));
        if row
            .accessible_name(format!("use {}", choice.name))
            .clicked()
        {
            chosen = Some(choice);
        }
    }
    if !are_all_read {
        ui.colored_label(FAINT, "Reading the modules…");
        ui.ctx().request_repaint_after_secs(0.05);
    } else if choices.is_empty() {
        ui.colored_label(FAINT, "No module has these words.");
    } else if ui.input(|input| input.key_pressed(Key::Enter)) {
        chosen = choices.first();
    }
    chosen.map(|choice| choice.name.clone())
}
