//! Which file a `SHOW` argument means.

use std::path::{Path, PathBuf};

use super::setting::Setting;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::files::manifest::Manifest;
use crate::files::pack;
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

/// Where a load begins.
pub struct Start {
    pub file: PathBuf,
    pub settings: Vec<Setting>,
}

impl Start {
    /// A pack stands for the show in it, and its own settings come before these.
    pub fn of(files: &mut Files, path: &Path, settings: &[Setting]) -> Result<Self, Errors> {
        let mut start = Self {
            file: path.to_owned(),
            settings: settings.to_vec(),
        };
        if !pack::is_pack(path) {
            return Ok(start);
        }
        let manifest = Manifest::read(files, path)?;
        let holder = path.join(pack::MANIFEST);
        start.file = files.beside(&holder, &manifest.show);
        let own = manifest.set.iter().map(|(name, value)| Setting {
            file: Some(holder.clone()),
            ..Setting::written(name, value)
        });
        start.settings.splice(..0, own);
        Ok(start)
    }
}
