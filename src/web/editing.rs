//! The pack's texts, for an editor, and the pack with an editor's drafts in it.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::files::manifest::Manifest;
use crate::files::pack::{self, MANIFEST, PackWriter};
use crate::files::{self, Files, Stream};

/// What the pack is called in messages, whatever its address.
pub const PACK: &str = "show.segue";

pub fn name_of(path: &Path) -> String {
    let within = path.strip_prefix(PACK).unwrap_or(path);
    within.display().to_string()
}

/// From names and texts.
pub fn drafts(edits: &[(String, String)]) -> Vec<Arc<Source>> {
    let path = |name: &str| Path::new(PACK).join(pack::name_within(name));
    let draft = |(name, text): &(String, String)| Source::new(path(name), text);
    edits.iter().map(draft).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Text {
    name: String,
    text: String,
    is_the_show: bool,
    /// It is not in the pack. A draft under its name overrides the built-in module.
    is_built_in: bool,
}

/// Every file in a folder, or in a folder within it.
fn walk(files: &Files, folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match files.is_folder(&path) {
        true => walk(files, &path),
        false => vec![path],
    };
    files.list(folder).into_iter().flat_map(inside).collect()
}

/// The pack's own, and then the built-in modules that none of those overrides.
pub fn texts(files: &mut Files) -> Result<Vec<Text>, Errors> {
    let pack = Path::new(PACK);
    let manifest = Manifest::read(files, pack)?;
    let show = files.beside(&pack.join(MANIFEST), &manifest.show);
    // They override the show's own values, so they must be there to edit.
    let has_settings = !manifest.set.is_empty();
    let is_a_text = |path: &PathBuf| {
        matches!(files::extension(path).as_str(), "toml" | "wgsl" | "glsl")
            && (has_settings || !path.ends_with(MANIFEST))
    };
    let mut texts = Vec::new();
    for path in walk(files, pack).into_iter().filter(is_a_text) {
        texts.push(Text {
            name: name_of(&path),
            text: files.text(&path)?.text.clone(),
            is_the_show: path == show,
            is_built_in: false,
        });
    }
    let built_in = files::built_in_shaders();
    let folders = ["shaders", "../shaders"].map(|folder| files.beside(&show, folder));
    for path in walk(files, &built_in).into_iter().filter(is_a_text) {
        let inside = path.strip_prefix(&built_in).unwrap_or(&path);
        let is_overridden = folders.iter().any(|it| files.is_file(&it.join(inside)));
        if !inside.starts_with("engine") && !is_overridden {
            texts.push(Text {
                name: name_of(&folders[0].join(inside)),
                text: files.text(&path)?.text.clone(),
                is_the_show: false,
                is_built_in: true,
            });
        }
    }
    Ok(texts)
}

pub fn pack_with(files: &Files, drafts: &[Arc<Source>]) -> Result<Vec<u8>> {
    let mut contents = BTreeMap::new();
    for path in walk(files, Path::new(PACK)) {
        contents.insert(name_of(&path), files.open(&path)?);
    }
    for draft in drafts {
        let bytes = draft.text.clone().into_bytes();
        contents.insert(name_of(&draft.path), Stream::of_bytes(bytes));
    }
    let failed = |error: std::io::Error| Diagnostic::new(format!("cannot make the pack: {error}"));
    let mut writer = PackWriter::new(Cursor::new(Vec::new()));
    for (name, file) in contents {
        writer.add(&name, file).map_err(failed)?;
    }
    Ok(writer.finish().map_err(failed)?.into_inner())
}
