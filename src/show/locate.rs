//! Which file a `SHOW` argument means.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Files};

/// A file stands for itself and a folder for the show that it holds. With no argument it is the
/// current folder's show or, if there is none, the one built into the binary.
pub fn locate(files: &mut Files, argument: Option<&Path>) -> Result<PathBuf> {
    let Some(path) = argument else {
        let found =
            show_in(files, Path::new("")).or_else(|| show_in(files, Path::new(files::BUILT_IN)));
        return found.ok_or_else(|| Diagnostic::new("there is no show here"));
    };
    if !files.is_folder(path) {
        return Ok(path.to_owned());
    }
    show_in(files, path).ok_or_else(|| {
        let error = Diagnostic::about(path, "the folder holds no show.toml or scenes/show.toml");
        error.hint("`segue new DIR` makes a show")
    })
}

fn show_in(files: &mut Files, folder: &Path) -> Option<PathBuf> {
    let candidates = ["scenes/show.toml", "show.toml"].map(|name| folder.join(name));
    candidates.into_iter().find(|path| files.is_file(path))
}
