//! A store whose packs can be looked into.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::archive::Archive;
use crate::files::store::{Metadata, Store};
use crate::files::stream::{Readable, Stream};

pub const EXTENSION: &str = "segue";

/// Whether a path has a pack's name, or that which a file manager gives one that it zips again.
pub fn is_pack(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case(EXTENSION) || extension.eq_ignore_ascii_case("zip")
}

pub struct WithPacks {
    store: Box<dyn Store>,
    /// Each with its file as that was when it was opened.
    open: Mutex<HashMap<PathBuf, (Metadata, Arc<Archive>)>>,
}

impl WithPacks {
    pub fn new(store: impl Store + 'static) -> Self {
        Self {
            store: Box::new(store),
            open: Mutex::default(),
        }
    }

    /// The pack that a path lies in. One that has gone still counts, so that nothing leads out of it.
    pub fn pack_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let packs = path.ancestors().skip(1).filter(|it| self.is_a_pack(it));
        packs.last()
    }

    fn is_a_pack(&self, path: &Path) -> bool {
        is_pack(path) && !matches!(self.store.metadata(path), Ok(Metadata::Folder))
    }

    /// Opens it again if it has been replaced.
    fn archive(&self, pack: &Path) -> io::Result<Arc<Archive>> {
        let metadata = self.store.metadata(pack)?;
        let Metadata::File { size, .. } = metadata else {
            return Err(io::Error::other("the pack is not a file"));
        };
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((before, archive)) = open.get(pack)
            && *before == metadata
        {
            return Ok(archive.clone());
        }
        let file = Stream::new(self.store.open(pack)?, size);
        let archive = Arc::new(Archive::open(file)?);
        open.insert(pack.to_owned(), (metadata, archive.clone()));
        Ok(archive)
    }

    /// Asks the store that has a path, with the path as that store knows it.
    fn ask<T>(
        &self,
        path: &Path,
        question: impl FnOnce(&dyn Store, &Path) -> io::Result<T>,
    ) -> io::Result<T> {
        let Some(pack) = self.pack_of(path) else {
            return question(self.store.as_ref(), path);
        };
        let within = path.strip_prefix(pack).unwrap_or(path);
        question(self.archive(pack)?.as_ref(), within)
    }
}

impl Store for WithPacks {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.ask(path, |store, path| store.metadata(path))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.ask(path, |store, path| store.read(path))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Readable>> {
        self.ask(path, |store, path| store.open(path))
    }

    /// A pack lists what it holds, as a folder does.
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let any_child = folder.join("*");
        let children = self.ask(&any_child, |store, child| {
            Ok(store.list(child.parent().unwrap_or(child)))
        });
        let children = children.unwrap_or_default();
        let names = children.iter().filter_map(|child| child.file_name());
        names.map(|name| folder.join(name)).collect()
    }

    /// `..` leads out of no pack.
    fn is_link(&self, path: &Path) -> bool {
        self.is_a_pack(path) || (self.pack_of(path).is_none() && self.store.is_link(path))
    }
}
