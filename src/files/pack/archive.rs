//! One open pack.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use zip::{CompressionMethod, ZipArchive};

use crate::files::store::{self, Metadata, Store};
use crate::files::stream::{Readable, Stream};
use crate::limits;

/// The file that makes a zip a pack.
pub const MANIFEST: &str = "segue-pack.toml";

#[derive(Clone, Copy)]
struct Entry {
    index: usize,
    size: u64,
    checksum: u32,
}

pub struct Archive {
    file: Stream,
    zip: ZipArchive<Stream>,
    /// By their paths from the manifest's folder.
    entries: BTreeMap<PathBuf, Entry>,
}

/// A path less its root, its drive and its dots.
pub fn name_within(written: &str) -> PathBuf {
    let components = Path::new(written).components();
    components
        .filter(|component| matches!(component, Component::Normal(_)))
        .collect()
}

fn damaged(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the pack is damaged or cut short ({cause})"))
}

impl Archive {
    /// Reads the list of its files, and none of them.
    pub fn open(file: Stream) -> io::Result<Self> {
        let zip = ZipArchive::new(file.clone()).map_err(damaged)?;
        if zip.len() > limits::PACK_FILES {
            let most = limits::PACK_FILES;
            let cause = format!("the pack is past the limit of {most} files");
            return Err(io::Error::other(cause));
        }
        let mut entries = BTreeMap::new();
        let mut total: u64 = 0;
        for index in 0..zip.len() {
            let found = zip.by_index_data(index).map_err(damaged)?;
            total = total.saturating_add(found.size());
            let entry = Entry {
                index,
                size: found.size(),
                checksum: found.crc32(),
            };
            if found.is_file() {
                let name = found.name().map_err(damaged)?.replace('\\', "/");
                entries.insert(name_within(&name), entry);
            }
        }
        if total > limits::PACK_BYTES {
            let most = limits::PACK_BYTES >> 30;
            let cause = format!("unpacked, the pack is past the limit of {most} GiB");
            return Err(io::Error::other(cause));
        }
        Ok(Self {
            file,
            zip,
            entries: from_manifest(entries)?,
        })
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let found = self.entries.get(path).copied();
        found.ok_or_else(|| missing(path))
    }
}

/// A pack that has been unpacked and zipped again often has one more folder round it.
fn from_manifest(entries: BTreeMap<PathBuf, Entry>) -> io::Result<BTreeMap<PathBuf, Entry>> {
    let manifests = entries.keys().filter(|path| path.ends_with(MANIFEST));
    let folders = manifests.filter_map(|path| path.parent());
    let Some(root) = folders.min_by_key(|folder| folder.components().count()) else {
        let cause = format!("this zip file is no pack, as it has no {MANIFEST}");
        return Err(io::Error::other(cause));
    };
    let within = |(path, entry): (&PathBuf, &Entry)| {
        Some((path.strip_prefix(root).ok()?.to_owned(), *entry))
    };
    Ok(entries.iter().filter_map(within).collect())
}

fn missing(path: &Path) -> io::Error {
    let cause = if path.starts_with("..") {
        "a pack reads nothing outside itself"
    } else {
        "the pack has no such file"
    };
    io::Error::new(io::ErrorKind::NotFound, cause)
}

impl Store for Archive {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match store::under(&self.entries, path).next() {
            Some((found, entry)) if found == path => Ok(Metadata::File {
                size: entry.size,
                revision: entry.checksum.into(),
            }),
            Some(_) => Ok(Metadata::Folder),
            None => Err(missing(path)),
        }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let Entry { index, size, .. } = self.entry(path)?;
        if size > limits::ASSET_BYTES {
            let most = limits::ASSET_BYTES >> 20;
            let cause = format!("it is compressed, and larger than the limit of {most} MiB");
            return Err(io::Error::other(cause));
        }
        let mut zip = self.zip.clone();
        let file = zip.by_index(index).map_err(damaged)?;
        // The byte past the stated size reaches the end, where the checksum is compared.
        let mut bytes = Vec::new();
        file.take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        if bytes.len() as u64 != size {
            return Err(damaged("this file is not of its stated size"));
        }
        Ok(bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Readable>> {
        let Entry { index, size, .. } = self.entry(path)?;
        let mut zip = self.zip.clone();
        let file = zip.by_index(index).map_err(damaged)?;
        let is_read_in_place =
            file.compression() == CompressionMethod::Stored && size > limits::COPIED_SOUND_BYTES;
        match file.data_start() {
            Some(start) if is_read_in_place => Ok(Box::new(self.file.part(start, size))),
            _ => Ok(Box::new(io::Cursor::new(self.read(path)?))),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        store::children(&self.entries, folder)
    }
}
