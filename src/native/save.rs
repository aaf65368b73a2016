//! Writing files so that a failure leaves what was there.

use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::diagnostic::{Diagnostic, Result};

/// Windows refuses to replace a file that is open, as a virus scanner has it for a moment.
const RETRIES: u32 = 10;
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub fn failed(path: &Path, cause: impl Display) -> Diagnostic {
    Diagnostic::new(format!("cannot write {}: {cause}", path.display()))
}

/// A temporary file beside its destination. Dropped before `commit`, it is removed.
pub struct Pending {
    temporary: tempfile::TempPath,
    destination: PathBuf,
}

impl Pending {
    pub fn new(destination: &Path) -> Result<Self> {
        // Through a symbolic link, it is the file behind the link that gets replaced.
        let destination = destination
            .canonicalize()
            .unwrap_or_else(|_| destination.to_owned());
        check_replaceable(&destination)?;

        let folder = Path::new(".").join(destination.parent().unwrap_or(Path::new("")));
        fs::create_dir_all(&folder).map_err(|error| failed(&destination, error))?;
        let made = tempfile::Builder::new()
            .prefix(".segue-")
            .make_in(folder, |path| File::create_new(path));
        let temporary = made
            .map_err(|error| failed(&destination, error))?
            .into_temp_path();
        Ok(Self {
            temporary,
            destination,
        })
    }

    /// One that holds `bytes` already.
    pub fn with_bytes(destination: &Path, bytes: &[u8]) -> Result<Self> {
        let pending = Self::new(destination)?;
        fs::write(pending.path(), bytes).map_err(|error| failed(destination, error))?;
        Ok(pending)
    }

    /// One that holds another file's bytes, and has its permissions.
    pub fn with_copy(destination: &Path, original: &Path) -> Result<Self> {
        let pending = Self::new(destination)?;
        fs::copy(original, pending.path()).map_err(|error| failed(destination, error))?;
        Ok(pending)
    }

    pub fn path(&self) -> &Path {
        &self.temporary
    }

    /// Waits until the bytes are on the disk. Some file systems tell only then that they are full.
    pub fn flush(&self) -> Result<()> {
        let file = File::options().append(true).open(self.path());
        file.and_then(|file| file.sync_all())
            .map_err(|error| failed(&self.destination, error))
    }

    /// Takes the destination's place in one step. If it cannot, it is kept under another name, which
    /// the error gives.
    pub fn commit(self) -> Result<()> {
        let Self {
            mut temporary,
            destination,
        } = self;
        if let Ok(old) = destination.metadata() {
            fs::set_permissions(&temporary, old.permissions())
                .map_err(|error| failed(&destination, error))?;
        }
        let mut tries = 0;
        loop {
            let Err(refusal) = temporary.persist(&destination) else {
                return Ok(());
            };
            temporary = refusal.path;
            if tries == RETRIES {
                return Err(keep_aside(temporary, &destination, &refusal.error));
            }
            tries += 1;
            std::thread::sleep(RETRY_AFTER);
        }
    }
}

fn keep_aside(file: tempfile::TempPath, destination: &Path, cause: &std::io::Error) -> Diagnostic {
    let error = failed(destination, cause);
    let extension = destination.extension().unwrap_or_default();
    let aside = unused(
        &destination.with_extension(""),
        &extension.to_string_lossy(),
    );
    match file.persist_noclobber(&aside) {
        Ok(()) => error.hint(format!(
            "another program may have it open; the new one is kept as {}",
            aside.display()
        )),
        Err(_) => error,
    }
}

/// For files that belong together, so that none is replaced until all have been written.
pub fn commit_all(files: impl IntoIterator<Item = Pending>) -> Result<()> {
    files.into_iter().try_for_each(Pending::commit)
}

/// A rename needs only the folder's permission, so the file's own is checked here.
fn check_replaceable(path: &Path) -> Result<()> {
    let Ok(old) = path.metadata() else {
        return Ok(());
    };
    if !old.is_file() {
        return Err(failed(path, "it is not a file"));
    }
    let opened = File::options().append(true).open(path);
    let is_denied = opened.is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied);
    if old.permissions().readonly() || is_denied {
        return Err(failed(path, "it is read-only"));
    }
    Ok(())
}

/// Replaces a text file in one step, keeping its encoding and byte-order mark.
pub fn replace_text(path: &Path, text: &str) -> Result<()> {
    let old = fs::read(path).unwrap_or_default();
    let marked = format!("\u{feff}{text}");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect();
    let bytes: Vec<u8> = match encoding_rs::Encoding::for_bom(&old) {
        Some((encoding, _)) if encoding == encoding_rs::UTF_16LE => utf16(u16::to_le_bytes),
        Some((encoding, _)) if encoding == encoding_rs::UTF_16BE => utf16(u16::to_be_bytes),
        Some(_) => marked.into(),
        None => text.into(),
    };
    let pending = Pending::with_bytes(path, &bytes)?;
    pending.flush()?;
    pending.commit()
}

/// The first of `NAME.EXTENSION`, `NAME-2.EXTENSION` and so on that does not exist.
pub fn unused(name: &Path, extension: &str) -> PathBuf {
    let stem = name.file_name().unwrap_or_default().display();
    let mut path = name.with_file_name(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = name.with_file_name(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// Writes files that must not exist yet: all of them, or none and no folder for them either.
pub fn create_all(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.exists()) {
        let error = Diagnostic::about(taken, "this exists already, so nothing was written");
        return Err(error.hint("name a new or empty folder"));
    }
    let folders = files.iter().flat_map(|(path, _)| path.ancestors().skip(1));
    let mut new_folders: Vec<&Path> = folders.filter(|folder| !folder.exists()).collect();
    new_folders.sort();

    let written = files
        .iter()
        .try_for_each(|(path, bytes)| Pending::with_bytes(path, bytes)?.commit());
    if written.is_err() {
        // Not all of these were made, so removing some of them fails.
        for (path, _) in files {
            let _ = fs::remove_file(path);
        }
        for folder in new_folders.into_iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
    written
}

/// Removes a file that Segue made and no longer needs. One that stays does no harm.
pub fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_take_its_place_is_kept_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let film = folder.path().join("film.v1.mp4");
        let pending = Pending::with_bytes(&film, b"new").unwrap();
        fs::create_dir(&film).unwrap();
        let error = pending.commit().unwrap_err();
        assert!(error.to_string().contains("film.v1-2.mp4"), "{error}");
        let kept = fs::read(folder.path().join("film.v1-2.mp4")).unwrap();
        assert_eq!(kept, b"new");
    }
}
