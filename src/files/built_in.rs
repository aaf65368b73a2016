//! The files that are compiled into the program.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::store::Memory;

/// The made-up folder that holds them.
pub const BUILT_IN: &str = "<built-in>";

static SHADERS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/shaders");

pub fn built_in() -> &'static Memory {
    static STORE: LazyLock<Memory> = LazyLock::new(|| {
        let mut store = Memory::default();
        add(&mut store, "shaders", &SHADERS);
        add_content(&mut store);
        store
    });
    &STORE
}

#[cfg(not(all(feature = "web", target_family = "wasm")))]
fn add_content(store: &mut Memory) {
    static FOLDERS: [(&str, Dir<'static>); 3] = [
        ("scenes", include_dir!("$CARGO_MANIFEST_DIR/scenes")),
        ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
        ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
    ];
    for (name, folder) in &FOLDERS {
        add(store, name, folder);
    }
}

/// A browser gets its show in a pack, so it needs only what the engine's own files name.
#[cfg(all(feature = "web", target_family = "wasm"))]
fn add_content(store: &mut Memory) {
    let bytes: &[u8] = include_bytes!("../../assets/studio.hdr");
    store.insert(Path::new(BUILT_IN).join("assets/studio.hdr"), bytes);
}

fn add(store: &mut Memory, name: &str, folder: &Dir<'static>) {
    let root = Path::new(BUILT_IN).join(name);
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add(store, name, inner),
            DirEntry::File(file) => store.insert(root.join(file.path()), file.contents()),
        }
    }
}

pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN)
}

/// The folder of the built-in modules and the engine, which every build has.
pub fn built_in_shaders() -> PathBuf {
    Path::new(BUILT_IN).join("shaders")
}
