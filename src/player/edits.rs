//! Changes to a show's files that are not saved yet, with undo and redo.
//!
//! A draft is a whole text, which the loader reads in its file's place. It remembers the text that it began
//! from, and is never saved over a file that holds anything else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::files;

struct Draft {
    base: Arc<Source>,
    text: Arc<Source>,
}

struct Change {
    before: Arc<Source>,
    after: Arc<Source>,
}

#[derive(Default)]
pub struct Edits {
    drafts: BTreeMap<PathBuf, Draft>,
    undone: Vec<Change>,
    done: Vec<Change>,
    /// The next edit of the same file belongs to the last change, as the frames of one drag do.
    joining: bool,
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

    /// A file's text as it was last saved, and as it is with the edits.
    pub fn texts(&self, path: &Path) -> Option<[&Arc<Source>; 2]> {
        self.drafts
            .get(path)
            .map(|draft| [&draft.base, &draft.text])
    }

    fn current(&self, path: &Path) -> Result<Arc<Source>> {
        self.drafts
            .get(path)
            .map_or_else(|| files::read_text(path), |draft| Ok(draft.text.clone()))
    }

    fn replace(&mut self, from: &Arc<Source>, text: &Arc<Source>) {
        let base = self
            .drafts
            .remove(&text.path)
            .map_or_else(|| from.clone(), |draft| draft.base);
        if base != *text {
            self.drafts.insert(
                text.path.clone(),
                Draft {
                    base,
                    text: text.clone(),
                },
            );
        }
    }

    pub fn edit(
        &mut self,
        path: &Path,
        change: impl FnOnce(&Arc<Source>) -> Result<Arc<Source>, Errors>,
    ) -> Result<(), Errors> {
        let before = self.current(path)?;
        let after = change(&before)?;
        self.replace(&before, &after);
        let joined = self
            .done
            .pop_if(|last| self.joining && last.after == before);
        self.done.push(Change {
            before: joined.map_or(before, |last| last.before),
            after,
        });
        self.undone.clear();
        self.joining = true;
        Ok(())
    }

    /// What is edited from now on is undone apart from what was edited so far.
    pub fn end_gesture(&mut self) {
        self.joining = false;
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }

    pub fn undo(&mut self, redo: bool) -> Result<()> {
        self.joining = false;
        let Some(Change { before, after }) = (if redo {
            &mut self.undone
        } else {
            &mut self.done
        })
        .pop() else {
            return Ok(());
        };
        if self.current(&after.path)? != after {
            return Err(Diagnostic::about(
                &after.path,
                "it has been changed elsewhere since, so that step cannot be taken back",
            ));
        }
        self.replace(&after, &before);
        (if redo {
            &mut self.done
        } else {
            &mut self.undone
        })
        .push(Change {
            before: after,
            after: before,
        });
        Ok(())
    }

    /// The files with edits that somebody else has changed meanwhile.
    pub fn conflicts(&self) -> Vec<PathBuf> {
        self.drafts
            .iter()
            .filter(|(path, draft)| files::read_text(path).ok().as_ref() != Some(&draft.base))
            .map(|(path, _)| path.clone())
            .collect()
    }

    /// Saves every draft that can be. The rest stay as they are.
    pub fn save(&mut self) -> Result<(), Errors> {
        let (conflicts, mut errors) = (self.conflicts(), Errors::default());
        self.drafts.retain(|path, draft| {
            let saved = if files::is_built_in(path) {
                Err(
                    Diagnostic::about(path, "the showcase is built in, so it cannot be saved")
                        .hint("play it from a copy of the repository, or start with `segue new`"),
                )
            } else if conflicts.contains(path) {
                Err(Diagnostic::about(
                    path,
                    "it has been changed elsewhere, so it was not overwritten",
                ))
            } else {
                files::replace_text(path, &draft.text.text)
            };
            saved.map_err(|error| errors.push(error)).is_err()
        });
        if errors.failed() { Err(errors) } else { Ok(()) }
    }

    pub fn discard(&mut self, path: &Path) {
        self.drafts.remove(path);
    }

    /// Moves a draft to a new file beside its own, and returns that file's name.
    pub fn set_aside(&mut self, path: &Path) -> Result<PathBuf> {
        let folder = path
            .parent()
            .filter(|_| !files::is_built_in(path))
            .unwrap_or(Path::new(""));
        let copy = files::unused(
            &folder.join(format!("{}.unsaved", files::stem(path))),
            "toml",
        );
        files::create_new(&copy, self.current(path)?.text.as_bytes())?;
        self.discard(path);
        Ok(copy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::toml_edit::set;
    use crate::files::toml_tree::Step;

    fn edit(edits: &mut Edits, path: &Path, value: &str) {
        edits
            .edit(path, |source| set(source, &[Step::Key("a".into())], value))
            .unwrap();
    }

    #[test]
    fn a_drag_is_one_step_and_undo_crosses_a_save() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut edits) = (folder.path().join("scene.toml"), Edits::default());
        std::fs::write(&path, "\u{feff}a = 1 # one\r\n").unwrap();
        ["2", "3"]
            .into_iter()
            .for_each(|value| edit(&mut edits, &path, value));
        edits.save().unwrap();
        assert_eq!(
            std::fs::read_to_string(&path).unwrap(),
            "\u{feff}a = 3 # one\r\n"
        );
        edits.undo(false).unwrap();
        assert_eq!(edits.drafts()[0].text, "a = 1 # one\r\n");
        edits.undo(true).unwrap();
        assert!(edits.drafts().is_empty());
    }

    #[test]
    fn an_outside_edit_is_never_overwritten_and_the_draft_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut edits) = (folder.path().join("scene.toml"), Edits::default());
        std::fs::write(&path, "a = 1\n").unwrap();
        edit(&mut edits, &path, "2");
        std::fs::write(&path, "a = 1\nb = 5\n").unwrap();
        assert!(
            edits
                .save()
                .unwrap_err()
                .to_string()
                .contains("changed elsewhere")
        );
        assert_eq!(
            std::fs::read_to_string(edits.set_aside(&path).unwrap()).unwrap(),
            "a = 2\n"
        );
        assert!(edits.undo(false).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "a = 1\nb = 5\n");
    }
}
