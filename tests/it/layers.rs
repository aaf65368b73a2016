//! The architecture of `docs/architecture.md`, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::studio::*;

/// From the bottom up. Modules in one row do not use each other.
const LAYERS: [&[&str]; 13] = [
    &["limits", "diagnostic", "pattern"],
    &["files"],
    &["anim"],
    &["module", "asset", "director", "sound"],
    &["show", "gpu"],
    &["render"],
    &["player"],
    &["native", "web"],
    &["export", "embed"],
    &["packing"],
    &["app"],
    &["cli"],
    &["lib", "main", "mutation"],
];

/// How the names of files that only tests use end.
const OF_TESTS: [&str; 3] = ["tests.rs", "player/rig.rs", "sound/samples.rs"];

struct SourceFile {
    /// Within `src`, with no extension.
    path: PathBuf,
    /// Less its tests and comments.
    code: String,
}

impl SourceFile {
    fn module(&self) -> &str {
        self.path.iter().next().unwrap().to_str().unwrap()
    }
}

fn sources() -> Vec<SourceFile> {
    let comments = Regex::new(r"(?m)^\s*//.*").unwrap();
    let mut sources = Vec::new();
    for file in files("src", "rs") {
        let name = file.to_str().unwrap().replace('\\', "/");
        if OF_TESTS.iter().any(|end| name.ends_with(end)) {
            continue;
        }
        let text = read(&file);
        let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        sources.push(SourceFile {
            path: file
                .strip_prefix(root().join("src"))
                .unwrap()
                .with_extension(""),
            code: comments.replace_all(without_tests, "").into(),
        });
    }
    assert!(sources.len() > 100);
    sources
}

fn height(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

/// The paths within `src` that a file names from `crate::` or `super::` on, with the items at their
/// ends.
fn paths_named_by(source: &SourceFile) -> Vec<PathBuf> {
    let named = Regex::new(r"\b(crate|super)::((?:\w+::)*)(?:(\w+)|\{([^}]*)\})").unwrap();
    let mut paths = Vec::new();
    for found in named.captures_iter(&source.code) {
        let start = if &found[1] == "super" {
            source.path.parent().unwrap()
        } else {
            Path::new("")
        };
        let ends = found.get(3).or(found.get(4)).unwrap().as_str();
        for end in ends.split(',').map(str::trim).filter(|end| !end.is_empty()) {
            let steps = format!("{}{end}", &found[2]).replace("::", "/");
            paths.push(start.join(steps));
        }
    }
    paths
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for source in sources() {
        let module = source.module();
        for path in paths_named_by(&source) {
            let used = path.iter().next().unwrap().to_str().unwrap();
            assert!(
                used == module || height(used) < height(module),
                "`{module}` uses `{used}`"
            );
        }
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let sources = sources();
    // An item that is taken from a folder's `mod.rs` may come from any of its files.
    let file_of = |path: &Path| {
        let mut candidates = path
            .ancestors()
            .flat_map(|step| [step.to_owned(), step.join("mod")]);
        candidates.find(|candidate| sources.iter().any(|source| source.path == *candidate))
    };
    let mut imports: BTreeMap<&Path, BTreeSet<PathBuf>> = BTreeMap::new();
    for source in &sources {
        let mut used: BTreeSet<PathBuf> = paths_named_by(source)
            .iter()
            .filter_map(|path| file_of(path))
            .collect();
        if source.path.ends_with("mod") {
            let folder = source.path.parent().unwrap();
            let children = Regex::new(r"[^:\w](\w+)::").unwrap();
            used.extend(
                children
                    .captures_iter(&source.code)
                    .filter_map(|found| file_of(&folder.join(&found[1]))),
            );
        }
        used.remove(&source.path);
        imports.insert(&source.path, used);
    }
    let leads_back_to = |start: &Path| {
        let mut reached = BTreeSet::new();
        let mut pending = Vec::from_iter(&imports[start]);
        while let Some(file) = pending.pop() {
            if reached.insert(file.as_path()) {
                pending.extend(&imports[file.as_path()]);
            }
        }
        reached.contains(start)
    };
    let in_circles: Vec<_> = imports.keys().filter(|file| leads_back_to(file)).collect();
    assert!(in_circles.is_empty(), "{in_circles:?}");
}

#[test]
fn loading_needs_no_gpu() {
    for source in sources() {
        let module = source.module();
        let may_use_wgpu = module == "gpu" || height(module) > height("gpu");
        assert!(
            may_use_wgpu || !source.code.contains("wgpu::"),
            "`{module}` uses wgpu"
        );
    }
}

#[test]
fn nothing_from_player_down_blocks_starts_a_thread_prints_or_knows_the_disk() {
    let patterns = [
        r"std::(fs|thread|process|env)\b",
        "Instant|mpsc|pollster|anstream",
        "PollType::[Ww]ait",
        r"\.(exists|is_dir|canonicalize|read_dir|is_symlink)\(\)",
    ];
    let forbidden = Regex::new(&patterns.join("|")).unwrap();
    for source in sources() {
        if height(source.module()) <= height("player")
            && let Some(found) = forbidden.find(&source.code)
        {
            panic!("{} uses `{}`", source.path.display(), found.as_str());
        }
    }
}
