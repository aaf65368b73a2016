//! Takes what the controls set into the drafts.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edits::Edits;
use crate::diagnostic::{Errors, Source};
use crate::files::toml_edit::{self, Edited};
use crate::files::toml_tree::{Node, Step};
use crate::native::terminal;
use crate::show::Spot;

/// As it was loaded by a show and by a scene, as it was saved, and as it is.
const TREES_PER_FILE: usize = 4;

#[derive(Default)]
pub struct Editor {
    pub edits: Edits,
    /// Whether the session has yet to hear of the drafts, and of a save.
    pub has_changed: bool,
    pub has_saved: bool,
    /// Whether the show plays as the drafts say.
    is_caught_up: bool,
    /// Things may lie elsewhere in the drafts than in the show, so nothing must be written to them
    /// until that has caught up.
    is_rearranged: bool,
    pub conflicts: Vec<PathBuf>,
    /// Something to tell the author.
    pub note: Option<String>,
    /// A time on the lap's clock, for when the show has caught up.
    pub seek_once_loaded: Option<f64>,
    /// A file on disk has won over its draft.
    pub has_given_way: bool,
    was_pressed: bool,
    is_dragging: bool,
    /// The drafts' copies on disk are behind.
    needs_copies: bool,
    /// Of the files that have been edited, as the controls show them.
    texts: Vec<Arc<Source>>,
    /// The latest used is last.
    trees: RefCell<Vec<Arc<Node>>>,
}

impl Editor {
    /// Starts a pass. Edits made while a button stays down are undone together.
    pub fn begin(&mut self, is_pressed: bool) {
        self.is_dragging = is_pressed && self.was_pressed;
        self.was_pressed = is_pressed;
        if !self.is_dragging {
            self.edits.end_gesture();
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.was_pressed
    }

    /// Does once, after a pass or a command, what its edits have made due.
    pub fn settle(&mut self) {
        if self.has_changed {
            self.look_for_conflicts();
        }
        if !self.is_dragging {
            self.write_copies();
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

    pub fn is_caught_up(&self) -> bool {
        self.is_caught_up
    }

    pub fn is_rearranged(&self) -> bool {
        self.is_rearranged
    }

    pub fn note_show(&mut self, is_caught_up: bool) {
        self.is_caught_up = is_caught_up;
        self.is_rearranged &= !is_caught_up;
        self.take_texts();
    }

    fn take_texts(&mut self) {
        if !self.is_rearranged {
            self.texts = self.edits.current_texts();
        }
    }

    fn after_change(&mut self, outcome: Result<(), Errors>) {
        self.has_changed = true;
        self.is_caught_up = false;
        self.needs_copies = true;
        if let Err(errors) = outcome {
            terminal::report_all(&errors);
            let first = errors.to_vec().into_iter().next();
            self.note = first.map(|error| error.message);
        }
        self.take_texts();
    }

    /// For an edit that leaves all else at its address. It gets the text and the address.
    pub fn change(&mut self, spot: &Spot, edit: impl FnOnce(&Arc<Source>, &[Step]) -> Edited) {
        let outcome = self
            .edits
            .edit(&spot.file, |text| edit(text, &spot.address));
        self.after_change(outcome);
    }

    /// The same for many values, each with something of its own.
    pub fn change_each<T>(
        &mut self,
        jobs: &[(&Spot, T)],
        edit: impl Fn(&Arc<Source>, &[Step], &T) -> Edited,
    ) {
        let mut by_file: BTreeMap<&Path, (&Spot, Vec<_>)> = BTreeMap::new();
        for (spot, own) in jobs {
            let (_, of_file) = by_file.entry(&spot.file.path).or_insert((spot, Vec::new()));
            of_file.push((spot.address.as_slice(), own));
        }
        for (spot, jobs) in by_file.into_values() {
            self.change(spot, |text, _| toml_edit::edit_each(text, &jobs, &edit));
        }
    }

    /// For an edit that may move other values to new addresses.
    pub fn rearrange(&mut self, spot: &Spot, edit: impl FnOnce(&Arc<Source>, &[Step]) -> Edited) {
        self.is_rearranged = true;
        self.change(spot, edit);
    }

    /// `value` is TOML.
    pub fn set(&mut self, spot: &Spot, value: &str) {
        self.change(spot, |text, address| toml_edit::set(text, address, value));
    }

    pub fn remove(&mut self, spot: &Spot) {
        self.change(spot, toml_edit::remove);
    }

    pub fn restart_gesture(&mut self) {
        let outcome = self.edits.restart_gesture();
        self.after_change(outcome.map_err(Errors::from));
    }

    fn tree_of(&self, text: &Arc<Source>) -> Option<Arc<Node>> {
        let mut trees = self.trees.borrow_mut();
        let known = trees
            .iter()
            .rposition(|it| Arc::ptr_eq(&it.span.source, text));
        let tree = match known {
            Some(index) => trees.remove(index),
            None => Arc::new(Node::parse(text).ok()?),
        };
        let is_of_the_file = |other: &Arc<Node>| other.span.source.path == text.path;
        if known.is_none() && trees.iter().filter(|it| is_of_the_file(it)).count() >= TREES_PER_FILE
        {
            let least_used = trees.iter().position(is_of_the_file)?;
            trees.remove(least_used);
        }
        trees.push(tree.clone());
        Some(tree)
    }

    /// Looks at what is written at a spot now, with any edits since it was loaded.
    pub fn read<T>(&self, spot: &Spot, read: impl FnOnce(&Node) -> Option<T>) -> Option<T> {
        let edited = self.texts.iter().find(|text| text.path == spot.file.path);
        read(
            self.tree_of(edited.unwrap_or(&spot.file))?
                .at(&spot.address)?,
        )
    }

    pub fn node(&self, spot: &Spot) -> Option<Node> {
        self.read(spot, |node| Some(node.clone()))
    }

    pub fn is_unsaved(&self, spot: &Spot) -> bool {
        let base = self.edits.base(&spot.file.path);
        let Some(saved) = base.and_then(|base| self.tree_of(base)) else {
            return false;
        };
        let saved = saved.at(&spot.address);
        let differs = |drafted: &Node| Some(!saved.is_some_and(|it| it.same_as(drafted)));
        self.read(spot, differs).unwrap_or(saved.is_some())
    }

    pub fn undo(&mut self) {
        self.is_rearranged = true;
        let outcome = self.edits.undo();
        self.after_change(outcome.map_err(Errors::from));
    }

    pub fn redo(&mut self) {
        self.is_rearranged = true;
        let outcome = self.edits.redo();
        self.after_change(outcome.map_err(Errors::from));
    }

    pub fn save(&mut self) {
        let unsaved = self.edits.unsaved().count();
        let note = if unsaved > 0 {
            "Saved"
        } else {
            "There is nothing to save"
        };
        self.note = Some(note.into());
        let outcome = self.edits.save();
        self.has_saved = self.edits.unsaved().count() < unsaved;
        self.after_change(outcome);
    }

    /// Lets a file that was changed elsewhere win over its draft, which stays in a copy.
    pub fn set_aside(&mut self, path: &Path) {
        self.is_rearranged = true;
        self.has_given_way = true;
        let copy = self.edits.set_aside(path);
        if let Ok(copy) = &copy {
            self.note = Some(format!("Your changes are in {}", copy.display()));
        }
        self.after_change(copy.map(drop).map_err(Errors::from));
    }

    /// The same, with no copy.
    pub fn discard(&mut self, path: &Path) {
        self.is_rearranged = true;
        self.has_given_way = true;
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
