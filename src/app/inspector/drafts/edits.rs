//! Changes to a show's files that are not saved yet, with undo and redo.
//!
//! A draft is a whole text that stands in for its file. It remembers the text that it began from,
//! and is never saved over a file that holds anything else. A copy of it is kept on disk, because a
//! window can end with no warning, as when its display goes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::files;
use crate::native::{self, save};

struct Draft {
    base: Arc<Source>,
    text: Arc<Source>,
    /// The file that holds a copy, and the text that was last written to it.
    copy: Option<(PathBuf, Arc<Source>)>,
}

impl Draft {
    fn conflicts_with_disk(&self) -> bool {
        match saved_text(&self.base.path) {
            Ok(saved) => saved != self.base,
            Err(_) => true,
        }
    }

    /// Somebody may have moved or changed the copy since it was written.
    fn has_intact_copy(&self) -> bool {
        let Some((path, written)) = &self.copy else {
            return false;
        };
        saved_text(path).is_ok_and(|found| found.text == written.text)
    }

    /// Brings the copy up to date, and returns its name.
    fn write_copy(&mut self) -> Result<PathBuf> {
        let path = match &self.copy {
            Some((path, written)) if *written == self.text => return Ok(path.clone()),
            Some((path, _)) => path.clone(),
            None => name_for_copy(&self.text.path),
        };
        save::replace_text(&path, &self.text.text)?;
        self.copy = Some((path.clone(), self.text.clone()));
        Ok(path)
    }
}

/// Beside the file or its pack or, for a built-in one, in the current folder.
fn name_for_copy(path: &Path) -> PathBuf {
    let name = format!("{}.unsaved", files::stem(path));
    let beside = if files::is_built_in(path) {
        PathBuf::from(name)
    } else {
        let pack = native::files().pack_of(path);
        pack.unwrap_or(path).with_file_name(name)
    };
    save::unused(&beside, "toml")
}

fn saved_text(path: &Path) -> Result<Arc<Source>> {
    native::files().text(path)
}

/// What one step of undo or redo does to one file.
struct Revision {
    before: Arc<Source>,
    after: Arc<Source>,
}

impl Revision {
    fn reversed(self) -> Self {
        Self {
            before: self.after,
            after: self.before,
        }
    }
}

#[derive(Default)]
pub struct Edits {
    drafts: BTreeMap<PathBuf, Draft>,
    /// Every file that has had a draft, as its last edit left it.
    edited: BTreeMap<PathBuf, Arc<Source>>,
    undone: Vec<Vec<Revision>>,
    done: Vec<Vec<Revision>>,
    /// The next edit belongs to the last step, as the frames of one drag do.
    is_in_gesture: bool,
}

impl Edits {
    pub fn drafts(&self) -> Vec<Arc<Source>> {
        self.drafts
            .values()
            .map(|draft| draft.text.clone())
            .collect()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.drafts.keys().map(PathBuf::as_path)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.drafts.is_empty()
    }

    /// A file's text as it was last saved, if it has a draft.
    pub fn base(&self, path: &Path) -> Option<&Arc<Source>> {
        Some(&self.drafts.get(path)?.base)
    }

    /// The current text of every file that has been edited, whether or not it is saved since.
    pub fn current_texts(&self) -> Vec<Arc<Source>> {
        self.edited
            .keys()
            .filter_map(|path| self.current(path).ok())
            .collect()
    }

    fn current(&self, path: &Path) -> Result<Arc<Source>> {
        match self.drafts.get(path) {
            Some(draft) => Ok(draft.text.clone()),
            None => saved_text(path),
        }
    }

    fn apply(&mut self, revision: &Revision) {
        let path = &revision.after.path;
        self.edited.insert(path.clone(), revision.after.clone());
        let draft = self.drafts.entry(path.clone()).or_insert_with(|| Draft {
            base: revision.before.clone(),
            text: revision.before.clone(),
            copy: None,
        });
        draft.text = revision.after.clone();
        if draft.text == draft.base {
            self.discard(path);
        }
    }

    /// `loaded` is the file as the show has it. If somebody else has changed that since, what is
    /// to be edited may lie elsewhere.
    pub fn edit(
        &mut self,
        loaded: &Arc<Source>,
        change: impl FnOnce(&Arc<Source>) -> Result<Arc<Source>, Errors>,
    ) -> Result<(), Errors> {
        let path = &loaded.path;
        let before = self.current(path)?;
        if before != *loaded && self.edited.get(path) != Some(&before) {
            let cause = "it has been changed elsewhere, and has not loaded since";
            return Err(Diagnostic::about(path, cause).into());
        }
        let mut revision = Revision {
            after: change(&before)?,
            before,
        };
        if revision.after == revision.before {
            return Ok(());
        }
        self.apply(&revision);
        let mut step = self.take_gesture();
        if let Some(earlier) = step.iter().position(|it| it.after == revision.before) {
            revision.before = step.remove(earlier).before;
        }
        if revision.after != revision.before {
            step.push(revision);
        }
        self.undone.clear();
        self.is_in_gesture = !step.is_empty();
        if self.is_in_gesture {
            self.done.push(step);
        }
        Ok(())
    }

    /// The step that is still being made.
    fn take_gesture(&mut self) -> Vec<Revision> {
        let is_in_gesture = std::mem::take(&mut self.is_in_gesture);
        self.done.pop_if(|_| is_in_gesture).unwrap_or_default()
    }

    /// Takes back all that the gesture has done so far, so that a drag can start from the same text
    /// in each frame.
    pub fn restart_gesture(&mut self) -> Result<()> {
        let step = self.take_gesture();
        self.take_back(step).map(drop)
    }

    /// What is edited from now on is undone apart from what was edited so far.
    pub fn end_gesture(&mut self) {
        self.is_in_gesture = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> Result<()> {
        if let Some(step) = self.done.pop() {
            let reverse = self.take_back(step)?;
            self.undone.push(reverse);
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        if let Some(step) = self.undone.pop() {
            let reverse = self.take_back(step)?;
            self.done.push(reverse);
        }
        Ok(())
    }

    /// Reverses a step, and returns its inverse. One that no longer applies is dropped.
    fn take_back(&mut self, step: Vec<Revision>) -> Result<Vec<Revision>> {
        self.end_gesture();
        for Revision { after, .. } in &step {
            if self.current(&after.path)? != *after {
                return Err(Diagnostic::about(
                    &after.path,
                    "it has been changed elsewhere since, so that step no longer applies",
                ));
            }
        }
        let reverse: Vec<Revision> = step.into_iter().map(Revision::reversed).collect();
        for revision in &reverse {
            self.apply(revision);
        }
        Ok(reverse)
    }

    /// The files with edits that somebody else has changed meanwhile.
    pub fn conflicts(&self) -> Vec<PathBuf> {
        self.drafts
            .values()
            .filter(|draft| draft.conflicts_with_disk())
            .map(|draft| draft.text.path.clone())
            .collect()
    }

    /// Saves every draft that can be. The rest stay as they are.
    pub fn save(&mut self) -> Result<(), Errors> {
        let conflicts = self.conflicts();
        let mut errors = Errors::default();
        for draft in self.drafts() {
            let path = &draft.path;
            let saved = if files::is_built_in(path) {
                let error =
                    Diagnostic::about(path, "the showcase is built in, so it cannot be saved");
                Err(error.hint("play it from a copy of the repository, or start with `segue new`"))
            } else if native::files().pack_of(path).is_some() {
                let error = Diagnostic::about(path, "it lies in a pack, so it cannot be saved");
                Err(error.hint("unzip the pack, and play that folder"))
            } else if conflicts.contains(path) {
                Err(Diagnostic::about(
                    path,
                    "it has been changed elsewhere, so it was not overwritten",
                ))
            } else {
                save::replace_text(path, &draft.text)
            };
            match saved {
                Ok(()) => self.discard(path),
                Err(error) => errors.push(error),
            }
        }
        if errors.failed() { Err(errors) } else { Ok(()) }
    }

    /// Brings the copy of every draft up to date, even after one has failed.
    pub fn write_copies(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        for draft in self.drafts.values_mut() {
            if let Err(error) = draft.write_copy() {
                outcome = Err(error);
            }
        }
        outcome
    }

    /// Drops a draft, and its copy.
    pub fn discard(&mut self, path: &Path) {
        if let Some(draft) = self.drafts.remove(path)
            && let Some((copy, _)) = draft.copy
        {
            save::remove(&copy);
        }
    }

    /// Drops a draft but keeps its copy, and returns that file's name.
    pub fn set_aside(&mut self, path: &Path) -> Result<PathBuf> {
        let draft = self
            .drafts
            .get_mut(path)
            .ok_or_else(|| Diagnostic::about(path, "it has no unsaved changes"))?;
        if !draft.has_intact_copy() {
            draft.copy = None;
        }
        let copy = draft.write_copy()?;
        self.drafts.remove(path);
        Ok(copy)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::toml_edit::set;
    use crate::files::toml_tree::Step;

    struct Desk {
        folder: tempfile::TempDir,
        loaded: Arc<Source>,
        edits: Edits,
    }

    impl Desk {
        fn with_scene(text: &str) -> Self {
            let folder = tempfile::tempdir().unwrap();
            let scene = folder.path().join("scene.toml");
            fs::write(&scene, text).unwrap();
            Self {
                folder,
                loaded: saved_text(&scene).unwrap(),
                edits: Edits::default(),
            }
        }

        fn scene(&self) -> PathBuf {
            self.folder.path().join("scene.toml")
        }

        fn read(&self, name: &str) -> Option<String> {
            fs::read_to_string(self.folder.path().join(name)).ok()
        }

        fn set_a(&mut self, value: &str) {
            let address = [Step::Key("a".into())];
            let set_a = |source: &_| set(source, &address, value);
            self.edits.edit(&self.loaded, set_a).unwrap();
        }
    }

    #[test]
    fn a_drag_is_one_step_and_undo_crosses_a_save() {
        let mut desk = Desk::with_scene("\u{feff}a = 1 # one\r\n");
        desk.set_a("2");
        desk.set_a("3");
        desk.edits.save().unwrap();
        assert_eq!(desk.read("scene.toml").unwrap(), "\u{feff}a = 3 # one\r\n");
        desk.edits.undo().unwrap();
        assert_eq!(desk.edits.drafts()[0].text, "a = 1 # one\r\n");
        desk.edits.redo().unwrap();
        assert!(!desk.edits.has_unsaved());
    }

    #[test]
    fn a_step_over_two_files_is_undone_whole_and_one_that_changes_nothing_is_none() {
        let mut desk = Desk::with_scene("a = 1\n");
        let show = desk.folder.path().join("show.toml");
        fs::write(&show, "b = 1\n").unwrap();
        desk.set_a("2");
        let set_b = |source: &_| set(source, &[Step::key("b")], "2");
        desk.edits.edit(&saved_text(&show).unwrap(), set_b).unwrap();
        desk.edits.end_gesture();
        desk.set_a("3");
        desk.edits.restart_gesture().unwrap();
        desk.set_a("2");
        assert_eq!(desk.edits.drafts().len(), 2);
        desk.edits.undo().unwrap();
        assert!(!desk.edits.has_unsaved() && !desk.edits.can_undo());
    }

    #[test]
    fn a_file_that_has_changed_since_it_was_loaded_is_not_edited() {
        let mut desk = Desk::with_scene("a = 1\n");
        fs::write(desk.scene(), "b = 0\na = 1\n").unwrap();
        let refusal = desk.edits.edit(&desk.loaded, |_| unreachable!());
        assert!(
            refusal
                .unwrap_err()
                .to_string()
                .contains("changed elsewhere")
        );
    }

    #[test]
    fn an_outside_edit_is_never_overwritten_and_the_draft_is_kept() {
        let mut desk = Desk::with_scene("a = 1\n");
        desk.set_a("2");
        fs::write(desk.scene(), "a = 1\nb = 5\n").unwrap();
        assert!(
            desk.edits
                .save()
                .unwrap_err()
                .to_string()
                .contains("changed elsewhere")
        );
        desk.edits.set_aside(&desk.scene()).unwrap();
        assert_eq!(desk.read("scene.unsaved.toml").unwrap(), "a = 2\n");
        assert!(desk.edits.undo().is_err());
        assert_eq!(desk.read("scene.toml").unwrap(), "a = 1\nb = 5\n");
    }

    #[test]
    fn a_copy_follows_its_draft_and_spares_an_older_copy() {
        let mut desk = Desk::with_scene("a = 1\n");
        fs::write(desk.folder.path().join("scene.unsaved.toml"), "yesterday's").unwrap();
        for value in ["2", "3"] {
            desk.set_a(value);
            desk.edits.write_copies().unwrap();
            assert_eq!(
                desk.read("scene.unsaved-2.toml").unwrap(),
                format!("a = {value}\n")
            );
        }
        desk.edits.save().unwrap();
        assert_eq!(desk.read("scene.unsaved-2.toml"), None);
        assert_eq!(desk.read("scene.unsaved.toml").unwrap(), "yesterday's");
    }

    #[test]
    fn a_read_only_file_is_not_replaced_and_keeps_its_draft() {
        let mut desk = Desk::with_scene("a = 1\n");
        let mut permissions = desk.scene().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(desk.scene(), permissions).unwrap();
        desk.set_a("2");
        assert!(
            desk.edits
                .save()
                .unwrap_err()
                .to_string()
                .contains("read-only")
        );
        assert_eq!(desk.read("scene.toml").unwrap(), "a = 1\n");
        assert!(desk.edits.has_unsaved());
    }
}
