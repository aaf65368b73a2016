//! Takes what the controls set into the drafts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::DVec4;

use super::edits::Edits;
use super::spelling;
use crate::anim::{Track, ValueId};
use crate::diagnostic::{Errors, Source};
use crate::files::toml_edit::{self, NewKey};
use crate::files::toml_tree::{Node, Step};
use crate::native::terminal;
use crate::show::Knob;

/// A file's tree as it was last saved, and as it is with the edits.
struct Trees {
    saved: Node,
    drafted: Node,
}

#[derive(Default)]
pub struct Editor {
    pub edits: Edits,
    /// Whether the session has yet to hear of the drafts, and of a save.
    pub has_changed: bool,
    pub has_saved: bool,
    /// Whether the show plays as the drafts say.
    pub is_caught_up: bool,
    pub conflicts: Vec<PathBuf>,
    /// Something to tell the author.
    pub note: Option<String>,
    /// Values just set, which controls show until the show has them too.
    echoes: HashMap<ValueId, DVec4>,
    is_dragging: bool,
    /// The drafts' copies on disk are behind.
    needs_copies: bool,
    trees: HashMap<PathBuf, Trees>,
}

impl Editor {
    /// Starts a frame. Edits made while one press lasts are undone together.
    pub fn begin(&mut self, is_dragging: bool) {
        self.is_dragging = is_dragging;
        if is_dragging {
            return;
        }
        self.edits.end_gesture();
        self.write_copies();
        if self.is_caught_up {
            self.echoes.clear();
        }
    }

    fn write_copies(&mut self) {
        if std::mem::take(&mut self.needs_copies)
            && let Err(error) = self.edits.write_copies()
        {
            self.note = Some(format!(
                "No copy of your changes is kept: {}",
                error.message
            ));
        }
    }

    pub fn look_for_conflicts(&mut self) {
        self.conflicts = self.edits.conflicts();
    }

    fn after_change(&mut self, outcome: Result<(), Errors>) {
        self.has_changed = true;
        self.is_caught_up = false;
        self.needs_copies = true;
        if !self.is_dragging {
            self.write_copies();
        }
        if let Err(errors) = outcome {
            terminal::report_all(&errors);
            self.note = errors
                .to_vec()
                .into_iter()
                .next()
                .map(|error| error.message);
            self.echoes.clear();
        }
        let parse = |[base, draft]: [&Arc<Source>; 2]| {
            let trees = Trees {
                saved: Node::parse(base).ok()?,
                drafted: Node::parse(draft).ok()?,
            };
            Some((draft.path.clone(), trees))
        };
        self.trees = self.edits.bases_and_drafts().filter_map(parse).collect();
        self.look_for_conflicts();
    }

    /// `value` is TOML.
    pub fn set_text(&mut self, file: &Path, address: &[Step], value: &str) {
        let outcome = self
            .edits
            .edit(file, |source| toml_edit::set(source, address, value));
        self.after_change(outcome);
    }

    pub fn set_number(&mut self, file: &Path, address: &[Step], value: f64) {
        self.echoes
            .insert(ValueId::new(file, address), DVec4::splat(value));
        self.set_text(file, address, &spelling::number(value));
    }

    /// Sets the whole value or, with a time, one key of it. `track` has its keys so far.
    pub fn set_knob(&mut self, knob: &Knob, track: &Track, value: DVec4, key_at: Option<f64>) {
        let file = &knob.file.path;
        self.echoes.insert(ValueId::new(file, &knob.address), value);
        let text = spelling::value(&knob.ty, value, track);
        let Some(time) = key_at else {
            return self.set_text(file, &knob.address, &text);
        };
        let (_, within_loop) = track.wrap(time);
        let key_time = (within_loop * 1000.0).round() / 1000.0;
        let at_first = spelling::value(&knob.ty, track.at(0.0), track);
        let key = NewKey {
            time: key_time,
            value: &text,
            seconds_in: &|text| knob.tempo?.seconds(text),
        };
        let outcome = self.edits.edit(file, |source| {
            toml_edit::set_key(source, &knob.address, key, &at_first)
        });
        self.after_change(outcome);
    }

    pub fn echo(&self, file: &Path, address: &[Step]) -> Option<DVec4> {
        self.echoes.get(&ValueId::new(file, address)).copied()
    }

    /// A value as it is written now, with any edits since it was loaded.
    pub fn drafted_text(&self, loaded: &Node) -> String {
        let texts = self.edits.current_texts();
        let text = texts.iter().find(|it| it.path == loaded.span.source.path);
        let tree = text.and_then(|text| Node::parse(text).ok());
        let drafted = tree.as_ref().and_then(|tree| tree.at(&loaded.address));
        drafted.unwrap_or(loaded).span.text().to_owned()
    }

    pub fn is_unsaved(&self, knob: &Knob) -> bool {
        let Some(trees) = self.trees.get(&knob.file.path) else {
            return false;
        };
        match (
            trees.saved.at(&knob.address),
            trees.drafted.at(&knob.address),
        ) {
            (Some(saved), Some(drafted)) => !saved.same_as(drafted),
            (saved, drafted) => saved.is_some() != drafted.is_some(),
        }
    }

    pub fn undo(&mut self) {
        self.echoes.clear();
        let outcome = self.edits.undo();
        self.after_change(outcome.map_err(Errors::from));
    }

    pub fn redo(&mut self) {
        self.echoes.clear();
        let outcome = self.edits.redo();
        self.after_change(outcome.map_err(Errors::from));
    }

    pub fn save(&mut self) {
        let note = if self.edits.has_unsaved() {
            "Saved"
        } else {
            "There is nothing to save"
        };
        self.note = Some(note.into());
        self.has_saved = true;
        let outcome = self.edits.save();
        self.after_change(outcome);
    }

    /// Lets a file that was changed elsewhere win over its draft, which stays in a copy.
    pub fn set_aside(&mut self, path: &Path) {
        let copy = self.edits.set_aside(path);
        if let Ok(copy) = &copy {
            self.note = Some(format!("Your changes are in {}", copy.display()));
        }
        self.after_change(copy.map(drop).map_err(Errors::from));
    }

    /// The same, with no copy.
    pub fn discard(&mut self, path: &Path) {
        self.edits.discard(path);
        self.after_change(Ok(()));
    }

    /// Says where what is unsaved can be found, as the window is closing.
    pub fn keep_unsaved(&mut self) {
        for draft in self.edits.drafts() {
            let path = draft.path.display();
            terminal::say(match self.edits.set_aside(&draft.path) {
                Ok(copy) => format!("Unsaved changes to {path} are in {}", copy.display()),
                Err(error) => format!("{error}\nUnsaved changes to {path}:\n{}", draft.text),
            });
        }
    }
}
