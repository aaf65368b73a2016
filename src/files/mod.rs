//! The only way to a show's files, wherever they are stored, and to the built-in ones.
//!
//! A `Files` lives through many loads. It records what each one touched, failed reads too, which is
//! what gets watched; and it keeps results for as long as the files behind them stay the same.

mod built_in;
mod extras;
pub mod footage;
mod ledger;
pub mod manifest;
mod memo;
pub mod numbered;
pub mod pack;
mod ration;
mod store;
mod stream;
#[cfg(test)]
mod tests;
pub mod toml_edit;
pub mod toml_tree;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, closest};
use crate::limits;
use footage::{Footage, Projector};
use ledger::{Ledger, Stamp};
use pack::WithPacks;

pub use built_in::{BUILT_IN, built_in, built_in_shaders, is_built_in};
pub use extras::Extras;
pub use ledger::Texts;
pub use ration::Ration;
pub use store::{Memory, Metadata, Store, under};
pub use stream::{Readable, Stream};

/// A path that one file names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub holder: PathBuf,
    pub written: String,
    /// The file or folder that it leads to.
    pub path: PathBuf,
}

pub struct Files {
    store: Arc<WithPacks>,
    /// With none, no video can be played.
    projector: Option<&'static dyn Projector>,
    /// Texts that stand in for stored files: edits that are not saved yet.
    drafts: HashMap<PathBuf, Arc<Source>>,
    touched: BTreeMap<PathBuf, Stamp>,
    /// Files that are too many to be read through on every load.
    judged_by_date: HashSet<PathBuf>,
    ledger: Ledger,
    /// If this is set, every path that is worked out anew is noted in it.
    pub references: Option<BTreeSet<Reference>>,
    pub ration: Ration,
    /// In any load so far.
    pub used_extras: Extras,
}

impl Files {
    pub fn new(store: impl Store + 'static) -> Self {
        Self::within(Arc::new(WithPacks::new(store)))
    }

    fn within(store: Arc<WithPacks>) -> Self {
        Self {
            store,
            projector: None,
            drafts: HashMap::new(),
            touched: BTreeMap::new(),
            judged_by_date: HashSet::new(),
            ledger: Ledger::default(),
            references: None,
            ration: Ration::default(),
            used_extras: Extras::None,
        }
    }

    pub fn with_projector(self, projector: &'static dyn Projector) -> Self {
        Self {
            projector: Some(projector),
            ..self
        }
    }

    /// The same files, with nothing known of them, for reading while a show plays.
    pub fn apart(&self) -> Self {
        Self::within(self.store.clone())
    }

    /// Starts a new load, with these texts in place of their files.
    pub fn begin(&mut self, drafts: &[Arc<Source>]) {
        self.drafts = drafts
            .iter()
            .map(|draft| (draft.path.clone(), draft.clone()))
            .collect();
        self.touched.clear();
        self.ledger.begin_load();
    }

    /// The paths in the store that this load looked at.
    pub fn touched(&self) -> impl Iterator<Item = &Path> {
        self.touched
            .keys()
            .map(PathBuf::as_path)
            .filter(|path| !is_built_in(path))
    }

    /// The files that this load has found, built-in ones too.
    pub fn found(&self) -> impl Iterator<Item = &Path> {
        let found = self.touched.iter().filter(|(_, stamp)| stamp.is_some());
        found.map(|(path, _)| path.as_path())
    }

    /// The texts that this load is made from.
    pub fn texts(&self) -> &Texts {
        &self.ledger.texts
    }

    /// Whether any touched path now holds something else.
    pub fn changed(&self) -> bool {
        self.touched
            .iter()
            .any(|(path, stamp)| self.stamp_now(path) != *stamp)
    }

    /// Has the result that is being made, and the load, depend on a file that they do not read.
    pub fn depend_on(&mut self, path: &Path) {
        self.touch(path);
    }

    pub fn is_file(&mut self, path: &Path) -> bool {
        self.touch(path).is_some()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        matches!(self.store_of(path).metadata(path), Ok(Metadata::Folder))
    }

    /// The pack that a path lies in.
    pub fn pack_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        self.store.pack_of(path)
    }

    /// What a folder holds, sorted; nothing if it cannot be read.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.store_of(folder).list(folder);
        paths.sort();
        paths
    }

    pub fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.touch(path);
        self.read(path, limits::ASSET_BYTES)
    }

    /// A small file is copied, so that writing over it does not disturb its readers.
    pub fn stream(&mut self, path: &Path) -> Result<Stream> {
        self.touch(path);
        let size = self.size_within(path, limits::SOUND_BYTES)?;
        if size <= limits::COPIED_SOUND_BYTES {
            self.reserve(size)?;
            return self.read(path, limits::SOUND_BYTES).map(Stream::of_bytes);
        }
        self.open(path)
    }

    /// Of any size. The load depends on it, but does not read it.
    pub fn footage(&mut self, path: &Path) -> Result<Box<dyn Footage>> {
        self.touch(path);
        let is_packed = is_built_in(path) || self.pack_of(path).is_some();
        self.projector()?.open(path, self.open(path)?, is_packed)
    }

    pub fn projector(&self) -> Result<&'static dyn Projector> {
        let missing = || Diagnostic::new("videos cannot be played here");
        self.projector.ok_or_else(missing)
    }

    /// A file of any size, to be read as it is needed.
    pub fn open(&self, path: &Path) -> Result<Stream> {
        let size = self.size_within(path, u64::MAX)?;
        match self.store_of(path).open(path) {
            Ok(file) => Ok(Stream::new(file, size)),
            Err(error) => Err(self.unreadable(path, &error)),
        }
    }

    pub fn text(&mut self, path: &Path) -> Result<Arc<Source>> {
        self.touch(path);
        let text = match self.drafts.get(path) {
            Some(draft) if draft.text.len() as u64 > limits::TEXT_BYTES => {
                return Err(too_large(path, limits::TEXT_BYTES));
            }
            Some(draft) => draft.clone(),
            None => decode(path, &self.read(path, limits::TEXT_BYTES)?)?,
        };
        // All that a load makes of one file shares its text.
        let earlier = self.ledger.texts.get(path).filter(|it| **it == text);
        let text = earlier.cloned().unwrap_or(text);
        self.ledger.note_text(&text);
        Ok(text)
    }

    /// A text that is an asset: it may be large, and has no drafts.
    pub fn long_text(&mut self, path: &Path, limit: u64) -> Result<Arc<Source>> {
        self.touch(path);
        decode(path, &self.read(path, limit)?)
    }

    /// `Extras::check`, which also notes what the show needs.
    #[inline(always)]
    pub fn use_extras(&mut self, extras: Extras) -> Result<(), &'static str> {
        self.used_extras = self.used_extras.max(extras);
        extras.check()
    }

    /// Asks for memory before it is allocated, and fails if the show as a whole would take too
    /// much.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        self.ledger.reserve(bytes)
    }

    /// The path that `written`, with either slash, names from within the file `holder`.
    pub fn beside(&mut self, holder: &Path, written: &str) -> PathBuf {
        let path = self.without_dots(&self.joined(holder, &written.replace('\\', "/")));
        if let Some(references) = &mut self.references {
            references.insert(Reference {
                holder: holder.to_owned(),
                written: written.to_owned(),
                path: path.clone(),
            });
        }
        path
    }

    /// From within a pack, even an absolute path stays in it.
    fn joined(&self, holder: &Path, written: &str) -> PathBuf {
        let joined = match holder.parent() {
            Some(folder) if !written.starts_with(BUILT_IN) => folder.join(written),
            _ => return written.into(),
        };
        match self.pack_of(holder) {
            Some(pack) if !joined.starts_with(pack) || Path::new(written).has_root() => {
                pack.join("..").join(pack::name_within(written))
            }
            _ => joined,
        }
    }

    fn without_dots(&self, joined: &Path) -> PathBuf {
        let mut path = PathBuf::new();
        for component in joined.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir if self.may_climb_out_of(&path) => drop(path.pop()),
                _ => path.push(component),
            }
        }
        path
    }

    fn may_climb_out_of(&self, folder: &Path) -> bool {
        folder.file_name().is_some() && folder != Path::new(BUILT_IN) && !self.store.is_link(folder)
    }

    /// The file that a TOML text names, from within the file that holds it.
    pub fn named_by(&mut self, node: &toml_tree::Node) -> Result<PathBuf> {
        Ok(self.beside(&node.span.source.path, node.text()?))
    }

    fn store_of(&self, path: &Path) -> &dyn Store {
        if is_built_in(path) {
            built_in()
        } else {
            self.store.as_ref()
        }
    }

    fn touch(&mut self, path: &Path) -> Stamp {
        let stamp = match self.touched.get(path) {
            Some(stamp) => *stamp,
            None => {
                let stamp = self.stamp_now(path);
                self.touched.insert(path.to_owned(), stamp);
                stamp
            }
        };
        self.ledger.depend_on(path, stamp);
        stamp
    }

    fn stamp_now(&self, path: &Path) -> Stamp {
        if let Some(draft) = self.drafts.get(path) {
            return Some(hash(&draft.text));
        }
        let store = self.store_of(path);
        let Ok(Metadata::File { size, revision }) = store.metadata(path) else {
            return None;
        };
        // Reading a large asset through on every save would delay every reload.
        let is_costly = size > limits::TEXT_BYTES || self.judged_by_date.contains(path);
        if is_built_in(path) || self.pack_of(path).is_some() || is_costly {
            return Some(hash(&(size, revision)));
        }
        Some(hash(&store.read(path).ok()))
    }

    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        self.size_within(path, limit)?;
        let read = self.store_of(path).read(path);
        read.map_err(|error| self.unreadable(path, &error))
    }

    fn size_within(&self, path: &Path, limit: u64) -> Result<u64> {
        let found = self.store_of(path).metadata(path);
        match found.map_err(|error| self.unreadable(path, &error))? {
            Metadata::File { size, .. } if size > limit => Err(too_large(path, limit)),
            Metadata::File { size, .. } => Ok(size),
            Metadata::Folder | Metadata::Other => {
                Err(Diagnostic::about(path, "this is not a file"))
            }
        }
    }

    /// The error for a failed read. For a missing file, it hints at one with a similar name.
    fn unreadable(&self, path: &Path, cause: &io::Error) -> Diagnostic {
        let error = Diagnostic::new(format!("cannot read {}: {cause}", path.display()));
        if cause.kind() != io::ErrorKind::NotFound {
            return error;
        }
        let siblings = self.list(path.parent().unwrap_or(path));
        let names = siblings
            .iter()
            .filter_map(|sibling| sibling.file_name()?.to_str());
        let wanted = path.file_name().unwrap_or_default().to_string_lossy();
        match closest(&wanted, names) {
            Some(name) => error.hint(format!("did you mean `{name}`?")),
            None => error,
        }
    }
}

fn too_large(path: &Path, limit: u64) -> Diagnostic {
    let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
    Diagnostic::about(path, cause)
}

pub fn decode(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let source = Source::new(path, text);
    let is_damage = |character: char| {
        character == '\0' || (malformed && character == char::REPLACEMENT_CHARACTER)
    };
    let Some(at) = source.text.find(is_damage) else {
        return Ok(source);
    };
    let error = source.span(at..at + 1).error("this is not UTF-8 text");
    Err(error.hint("save the file as UTF-8, or as UTF-16 with a byte-order mark"))
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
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
