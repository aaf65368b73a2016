//! The files that are compiled into the program.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::store::Memory;

/// The made-up folder that holds them.
pub const BUILT_IN: &str = "<built-in>";

static FOLDERS: [(&str, Dir<'static>); 4] = [
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
    ("scenes", include_dir!("$CARGO_MANIFEST_DIR/scenes")),
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("template", include_dir!("$CARGO_MANIFEST_DIR/template")),
];

pub fn built_in() -> &'static Memory {
    static STORE: LazyLock<Memory> = LazyLock::new(|| {
        let mut store = Memory::default();
        for (name, folder) in &FOLDERS {
            add(&mut store, &Path::new(BUILT_IN).join(name), folder);
        }
        store
    });
    &STORE
}

fn add(store: &mut Memory, root: &Path, folder: &Dir<'static>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add(store, root, inner),
            DirEntry::File(file) => store.insert(root.join(file.path()), file.contents()),
        }
    }
}

pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN)
}
