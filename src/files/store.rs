//! Where files come from. The loader sees a folder on disk and files in memory alike.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::stream::Readable;

/// What lies at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    File {
        size: u64,
        /// Differs after a write, if the store can tell.
        revision: u64,
    },
    Folder,
    /// Such as a pipe or a device.
    Other,
}

pub trait Store: Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// For a file that is too large to be kept in memory.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Readable>>;

    /// What a folder holds, in any order; nothing if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Whether the path is a symbolic link, from which `..` leads somewhere else.
    fn is_link(&self, _path: &Path) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Memory {
    files: BTreeMap<PathBuf, Cow<'static, [u8]>>,
}

impl Memory {
    pub fn insert(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(path.into(), bytes.into());
    }

    /// Every file in a folder, or in a folder within it.
    pub fn files_under<'a>(
        &'a self,
        folder: &'a Path,
    ) -> impl Iterator<Item = (&'a Path, &'a [u8])> {
        under(&self.files, folder).map(|(path, bytes)| (path.as_path(), bytes.as_ref()))
    }
}

impl Store for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match self.files_under(path).next() {
            Some((found, bytes)) if found == path => Ok(Metadata::File {
                size: bytes.len() as u64,
                revision: 0,
            }),
            Some(_) => Ok(Metadata::Folder),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes.to_vec())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Readable>> {
        let bytes = self.files.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(io::Cursor::new(bytes.clone())))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        children(&self.files, folder)
    }
}

/// The files in a folder, or in a folder within it. For a file, that is itself.
pub fn under<'a, T>(
    files: &'a BTreeMap<PathBuf, T>,
    folder: &'a Path,
) -> impl Iterator<Item = (&'a PathBuf, &'a T)> {
    let from_folder_on = files.range(folder.to_owned()..);
    from_folder_on.take_while(move |(path, _)| path.starts_with(folder))
}

/// The files and folders that a folder holds.
pub(super) fn children<T>(files: &BTreeMap<PathBuf, T>, folder: &Path) -> Vec<PathBuf> {
    let child_leading_to = |(path, _): (&PathBuf, &T)| {
        let name = path.strip_prefix(folder).ok()?.iter().next()?;
        Some(folder.join(name))
    };
    let mut children: Vec<PathBuf> = under(files, folder).filter_map(child_leading_to).collect();
    children.dedup();
    children
}
