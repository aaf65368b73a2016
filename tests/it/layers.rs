//! The architecture of `docs/architecture.md`, checked against the source.

use regex_lite::Regex;

use crate::studio::*;

/// From the bottom up. Modules in one row do not use each other.
const LAYERS: [&[&str]; 10] = [
    &["limits", "diagnostic"],
    &["files"],
    &["anim"],
    &["module", "asset", "director"],
    &["show", "gpu"],
    &["render"],
    &["player", "export", "embed"],
    &["app"],
    &["cli"],
    &["lib", "main", "mutation"],
];

/// Each source file's top module and its code, less its tests.
fn sources() -> Vec<(String, String)> {
    let top = |path: &std::path::Path| {
        path.strip_prefix(root().join("src"))
            .unwrap()
            .with_extension("")
            .iter()
            .next()
            .unwrap()
            .to_string_lossy()
            .into_owned()
    };
    let code = |path: &std::path::Path| {
        read(path)
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned()
    };
    files("src", "rs")
        .iter()
        .filter(|path| !path.ends_with("tests.rs"))
        .map(|path| (top(path), code(path)))
        .collect()
}

fn height(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

#[test]
fn a_layer_uses_only_those_below_it() {
    let paths = Regex::new(r"\bcrate::(?:(\w+)|\{([^}]*)\})").unwrap();
    for (module, code) in sources() {
        for used in paths
            .captures_iter(&code)
            .flat_map(|found| found.get(1).or(found.get(2)).unwrap().as_str().split(','))
        {
            let used = used.trim().split("::").next().unwrap();
            assert!(
                used == module || height(used) < height(&module),
                "`{module}` uses `{used}`"
            );
        }
    }
}

#[test]
fn loading_needs_no_gpu_and_only_files_touches_the_disk() {
    for (module, code) in sources() {
        assert!(
            !code.contains("wgpu::") || module == "gpu" || height(&module) > height("gpu"),
            "`{module}` uses wgpu"
        );
        assert!(
            !code.contains("std::fs") || ["files", "mutation"].contains(&module.as_str()),
            "`{module}` uses the disk"
        );
    }
}
