//! Writing files so that a failure leaves what was there.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Result};

fn failed(path: &Path, error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("cannot write {}: {error}", path.display()))
}

/// Makes the folder that `path` lies in, and returns it.
fn make_parent(path: &Path) -> Result<PathBuf> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    std::fs::create_dir_all(&folder).map_err(|error| failed(path, error))?;
    Ok(folder)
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
        if destination.exists() && !destination.is_file() {
            return Err(failed(&destination, "it is not a file"));
        }
        let file = tempfile::Builder::new()
            .prefix(".segue-")
            .make_in(make_parent(&destination)?, |path| {
                std::fs::File::create_new(path)
            });
        let temporary = file
            .map_err(|error| failed(&destination, error))?
            .into_temp_path();
        Ok(Self {
            temporary,
            destination,
        })
    }

    pub fn path(&self) -> &Path {
        &self.temporary
    }

    pub fn commit(self) -> Result<()> {
        if let Ok(old) = self.destination.metadata() {
            std::fs::set_permissions(&self.temporary, old.permissions())
                .map_err(|error| failed(&self.destination, error))?;
        }
        self.temporary
            .persist(&self.destination)
            .map_err(|error| failed(&self.destination, error.error))
    }

    /// Puts `bytes` in the destination's place in one step.
    pub fn write(self, bytes: &[u8]) -> Result<()> {
        std::fs::write(&self.temporary, bytes).map_err(|error| failed(&self.destination, error))?;
        self.commit()
    }
}

/// Replaces a text file in one step, keeping its encoding and byte-order mark.
pub fn replace_text(path: &Path, text: &str) -> Result<()> {
    let old = std::fs::read(path).unwrap_or_default();
    let marked = format!("\u{feff}{text}");
    let bytes: Vec<u8> = match encoding_rs::Encoding::for_bom(&old) {
        Some((encoding, _)) if encoding == encoding_rs::UTF_16LE => {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some((encoding, _)) if encoding == encoding_rs::UTF_16BE => {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        }
        Some(_) => marked.into(),
        None => text.into(),
    };
    Pending::new(path)?.write(&bytes)
}

/// The first of `NAME.EXTENSION`, `NAME-2.EXTENSION` and so on that does not exist.
pub fn unused(name: &Path, extension: &str) -> PathBuf {
    let numbered = |number: u32| {
        name.with_file_name(format!(
            "{}{}.{extension}",
            name.file_name().unwrap_or_default().display(),
            if number > 1 {
                format!("-{number}")
            } else {
                String::new()
            }
        ))
    };
    (1..)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// Writes a file that must not exist yet.
pub fn create_new(path: &Path, bytes: &[u8]) -> Result<()> {
    make_parent(path)?;
    std::fs::File::create_new(path)
        .and_then(|mut file| file.write_all(bytes))
        .map_err(|error| failed(path, error))
}
