//! Gives each file of a show its name in a pack.
//!
//! Files keep their places towards one another, so that the relative paths in them hold as they are
//! written. A folder keeps its name only if such a path spells it; any other is the author's own
//! business. Files that no relative path joins to the show go under `outside/`.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use crate::files::{self, Reference};

/// How the relative paths pass between a folder and its parent.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    /// Only upwards, by `..`.
    Climbed,
    Named,
}

#[derive(Default)]
pub struct Layout {
    passages: HashMap<PathBuf, Passage>,
    /// Those of files and of named folders, in lower case. No made-up name is among them.
    spelled: HashSet<OsString>,
    /// Where in the pack each folder goes, and all the places that are made up.
    places: HashMap<PathBuf, PathBuf>,
    made_up: HashSet<PathBuf>,
}

/// The same for every spelling of a path.
fn normal(path: &Path) -> PathBuf {
    let whole = if files::is_built_in(path) {
        path.to_owned()
    } else {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    };
    let mut normal = PathBuf::new();
    for component in whole.components() {
        match component {
            Component::ParentDir => drop(normal.pop()),
            _ => normal.push(component),
        }
    }
    normal
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Whether a path leads from its holder's folder, wherever that is.
pub fn is_relative(reference: &Reference) -> bool {
    let written = reference.written.replace('\\', "/");
    let first = Path::new(&written).components().next();
    let has_root = matches!(first, Some(Component::RootDir | Component::Prefix(_)));
    !has_root && !files::is_built_in(Path::new(&written))
}

impl Layout {
    pub fn add_file(&mut self, file: &Path) {
        self.spelled
            .extend(file.file_name().map(|name| name.to_ascii_lowercase()));
    }

    /// Keeps the way from a relative reference's holder to a file at or under its path.
    pub fn add_way(&mut self, reference: &Reference, file: &Path) {
        let mut folder = folder_of(&normal(&reference.holder)).to_owned();
        let mut top = folder.clone();
        for component in Path::new(&reference.written.replace('\\', "/")).components() {
            match component {
                Component::ParentDir if folder == top => {
                    self.passages.entry(top).or_insert(Passage::Climbed);
                    folder.pop();
                    top = folder.clone();
                }
                Component::ParentDir => drop(folder.pop()),
                _ => folder.push(component),
            }
        }
        let file = normal(file);
        for named in folder_of(&file).ancestors().take_while(|it| *it != top) {
            self.passages.insert(named.to_owned(), Passage::Named);
            self.add_file(named);
        }
    }

    /// With `/` between its parts. The show's own file must be asked for first.
    pub fn name(&mut self, file: &Path) -> String {
        let file = normal(file);
        let place = self.place(folder_of(&file));
        let parts = place.iter().chain(file.file_name());
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }

    fn place(&mut self, folder: &Path) -> PathBuf {
        if let Some(known) = self.places.get(folder) {
            return known.clone();
        }
        let passage = self.passages.get(folder).copied();
        let place = match (passage, folder.parent(), folder.file_name()) {
            (Some(Passage::Named), Some(parent), Some(name)) => self.place(parent).join(name),
            (Some(Passage::Climbed), Some(parent), _) => {
                let parent = self.place(parent);
                self.make_up(&parent, "scenes")
            }
            _ if self.places.is_empty() => PathBuf::new(),
            // Two levels down, so that `../shaders` from there is not the show's.
            _ => self.make_up(Path::new(""), "outside").join("files"),
        };
        self.places.insert(folder.to_owned(), place.clone());
        place
    }

    fn make_up(&mut self, parent: &Path, stem: &str) -> PathBuf {
        let mut name = OsString::from(stem);
        let mut number = 1;
        while self.spelled.contains(&name) || !self.made_up.insert(parent.join(&name)) {
            number += 1;
            name = format!("{stem}-{number}").into();
        }
        parent.join(name)
    }
}
