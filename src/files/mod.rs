//! The only door to the disk and to the files built into the binary.
//!
//! A `Files` lives through many loads. It records what each one touched, failed reads too, which is
//! what gets watched; and it keeps results for as long as the files behind them stay the same.

mod memo;
mod save;
#[cfg(test)]
mod tests;
pub mod toml_edit;
pub mod toml_tree;
mod watch;

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::limits;

pub use save::{Pending, create_new, replace_text, unused};
pub use watch::Watcher;

/// The made-up folder that holds the built-in files.
pub const BUILT_IN: &str = "<built-in>";

static FOLDERS: [(&str, Dir<'static>); 4] = [
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
    ("scenes", include_dir!("$CARGO_MANIFEST_DIR/scenes")),
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("template", include_dir!("$CARGO_MANIFEST_DIR/template")),
];

/// Stands for a file's content; `None` if there is no such file.
type Stamp = Option<u64>;

#[derive(Default)]
pub struct Files {
    /// Texts that stand in for files on disk: edits that are not saved yet.
    drafts: HashMap<PathBuf, Arc<Source>>,
    touched: BTreeMap<PathBuf, Stamp>,
    memos: memo::Memos,
}

impl Files {
    /// Starts a new load, with these texts in place of their files.
    pub fn begin(&mut self, drafts: &[Arc<Source>]) {
        self.drafts = drafts
            .iter()
            .map(|draft| (draft.path.clone(), draft.clone()))
            .collect();
        self.touched.clear();
        self.memos.sweep();
    }

    /// The paths on disk that this load looked at.
    pub fn touched(&self) -> impl Iterator<Item = &Path> {
        self.touched
            .keys()
            .map(PathBuf::as_path)
            .filter(|path| !is_built_in(path))
    }

    /// Whether any of them now holds something else.
    pub fn changed(&self) -> bool {
        self.touched
            .iter()
            .any(|(path, stamp)| self.stamp_now(path) != *stamp)
    }

    pub fn exists(&mut self, path: &Path) -> bool {
        self.touch(path).is_some()
    }

    pub fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.touch(path);
        read(path, limits::ASSET_BYTES)
    }

    pub fn text(&mut self, path: &Path) -> Result<Arc<Source>> {
        self.touch(path);
        self.drafts
            .get(path)
            .cloned()
            .map_or_else(|| read_text(path), Ok)
    }

    fn touch(&mut self, path: &Path) -> Stamp {
        let stamp = self
            .touched
            .get(path)
            .copied()
            .unwrap_or_else(|| self.stamp_now(path));
        self.touched.insert(path.to_owned(), stamp);
        self.memos.depend_on(path, stamp);
        stamp
    }

    fn stamp_now(&self, path: &Path) -> Stamp {
        if let Some(draft) = self.drafts.get(path) {
            return Some(hash(&draft.text));
        }
        if is_built_in(path) {
            return built_in(path).map(|_| 0);
        }
        let metadata = std::fs::metadata(path)
            .ok()
            .filter(std::fs::Metadata::is_file)?;
        // Reading a large asset through on every save would delay every reload.
        let large = metadata.len() > limits::TEXT_BYTES;
        Some(if large {
            hash(&(metadata.len(), metadata.modified().ok()))
        } else {
            hash(&std::fs::read(path).ok())
        })
    }
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN)
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The folder that holds a built-in path, and the path within it.
fn locate(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    let inside = path.strip_prefix(BUILT_IN).ok()?;
    FOLDERS
        .iter()
        .find_map(|(name, folder)| Some((folder, inside.strip_prefix(name).ok()?)))
}

fn built_in(path: &Path) -> Option<&'static [u8]> {
    let (folder, inside) = locate(path)?;
    Some(folder.get_file(inside)?.contents())
}

/// What a folder holds, sorted; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = match locate(folder) {
        Some((root, inside)) => {
            let found = if inside.as_os_str().is_empty() {
                Some(root)
            } else {
                root.get_dir(inside)
            };
            found
                .iter()
                .flat_map(|found| found.entries())
                .filter_map(|entry| entry.path().file_name())
                .map(|name| folder.join(name))
                .collect()
        }
        None => Path::new(".")
            .join(folder)
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| folder.join(entry.file_name()))
            .collect(),
    };
    paths.sort();
    paths
}

fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if let Some(bytes) = built_in(path) {
        return Ok(bytes.to_vec());
    }
    let failed = |error: std::io::Error| {
        let siblings = list(path.parent().unwrap_or(path));
        let names = siblings
            .iter()
            .filter_map(|sibling| sibling.file_name()?.to_str());
        let meant = crate::diagnostic::closest(
            &path.file_name().unwrap_or_default().to_string_lossy(),
            names,
        );
        let hint = meant
            .filter(|_| !path.exists())
            .map(|name| format!("did you mean `{name}`?"));
        Diagnostic {
            hint,
            ..Diagnostic::new(format!("cannot read {}: {error}", path.display()))
        }
    };
    let metadata = std::fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Diagnostic::about(path, "this is not a file"));
    }
    if metadata.len() > limit {
        return Err(Diagnostic::about(
            path,
            format!("the file is larger than the limit of {} MiB", limit >> 20),
        ));
    }
    std::fs::read(path).map_err(failed)
}

/// A text file as it is on disk now.
pub fn read_text(path: &Path) -> Result<Arc<Source>> {
    let bytes = read(path, limits::TEXT_BYTES)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let source = Source::new(path, text);
    match source.text.find(|character| {
        character == '\0' || (malformed && character == char::REPLACEMENT_CHARACTER)
    }) {
        Some(at) => Err(source
            .span(at..at + 1)
            .error("this is not UTF-8 text")
            .hint("save the file as UTF-8, or as UTF-16 with a byte-order mark")),
        None => Ok(source),
    }
}

/// The path that `written`, with either slash, names from within the file `holder`.
pub fn beside(holder: &Path, written: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in holder
        .parent()
        .filter(|_| !written.starts_with(BUILT_IN))
        .unwrap_or(Path::new(""))
        .join(written.replace('\\', "/"))
        .components()
    {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() && !path.is_symlink() => {
                drop(path.pop())
            }
            _ => path.push(part),
        }
    }
    path
}

/// A path's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
