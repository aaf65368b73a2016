//! Which file a `SHOW` argument means.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Files};

/// A file stands for itself and a folder for the show that it holds. With no argument it is the
/// current folder's show or, if there is none, the one built into the binary.
pub fn locate(argument: Option<&Path>) -> Result<PathBuf> {
    let within = |folder: &Path| {
        ["scenes/show.toml", "show.toml"]
            .map(|name| folder.join(name))
            .into_iter()
            .find(|path| Files::default().exists(path))
    };
    match argument {
        None => within(Path::new(""))
            .or_else(|| within(Path::new(files::BUILT_IN)))
            .ok_or_else(|| Diagnostic::new("there is no show here")),
        Some(folder) if files::is_folder(folder) => within(folder).ok_or_else(|| {
            Diagnostic::about(folder, "the folder holds no show.toml or scenes/show.toml")
                .hint("`segue new DIR` makes a show")
        }),
        Some(file) => Ok(file.to_owned()),
    }
}
