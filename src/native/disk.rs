//! The disk, as a store of files.

use std::io;
use std::path::{Path, PathBuf};

use super::video::Ffmpeg;
use crate::files::{Files, Metadata, Readable, Store, hash};

struct Disk;

/// The files on disk, and the built-in ones.
pub fn files() -> Files {
    Files::new(Disk).with_projector(&Ffmpeg)
}

impl Store for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = std::fs::metadata(path)?;
        Ok(if found.is_file() {
            Metadata::File {
                size: found.len(),
                revision: hash(&found.modified().ok()),
            }
        } else if found.is_dir() {
            Metadata::Folder
        } else {
            Metadata::Other
        })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        std::fs::read(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Readable>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        // The empty path is the current folder.
        let Ok(entries) = Path::new(".").join(folder).read_dir() else {
            return Vec::new();
        };
        entries
            .flatten()
            .map(|entry| folder.join(entry.file_name()))
            .collect()
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_other_bytes_count_as_a_change() {
        let folder = tempfile::tempdir().unwrap();
        let present = folder.path().join("a.toml");
        let absent = folder.path().join("b.toml");
        let mut files = super::files();
        std::fs::write(&present, "a = 1").unwrap();
        assert!(files.text(&present).is_ok());
        assert!(files.text(&absent).is_err());

        std::fs::write(&present, "a = 1").unwrap();
        assert!(!files.changed());
        std::fs::write(&absent, "").unwrap();
        assert!(files.changed());
    }
}
