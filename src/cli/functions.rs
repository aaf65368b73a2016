//! The manual's page of the WGSL functions and structs that modules can use, made from their
//! comments.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::files;
use crate::pattern::pattern;

const OPENING: &str = "Made from the WGSL by `segue modules --functions`. \
    [Writing modules](modules.md) explains how these are used.";

/// The comment of a function, a constant or a variable, and then what precedes its body or value.
static ITEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)((?:^///.*\n)*)^(fn [^{]+|(?:const|var)[ <][^=;]+)"));
/// The comment of a struct, its name and its body.
static STRUCT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)((?:^///.*\n)*)^struct (\w+) \{\n((?s:.*?))^\}"));
static MEMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)((?:^ +///.*\n)*)^ +(\w+: .*),$"));

pub fn page() -> String {
    let mut text = format!("# Function reference\n\n{OPENING}\n\n");
    for (name, code) in files_in("engine/api") {
        text += &section(&format!("With no import: {name}"), &code);
    }
    for (name, code) in files_in("lib") {
        text += &section(&format!("`package::lib::{name}`"), &code);
    }
    format!("{}\n", text.trim_end())
}

/// The name and the code of each built-in one.
fn files_in(folder: &str) -> Vec<(String, String)> {
    let folder = files::built_in_shaders().join(folder);
    let read = |(path, bytes): (&Path, &[u8])| {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        (name, String::from_utf8_lossy(bytes).replace("\r\n", "\n"))
    };
    files::built_in().files_under(&folder).map(read).collect()
}

/// What has no comment is left out.
fn section(heading: &str, code: &str) -> String {
    let opening = code.lines().filter_map(|line| line.strip_prefix("//!"));
    let opening: Vec<&str> = opening.map(str::trim).collect();
    let mut text = format!("## {heading}\n\n{}\n\n", opening.join("\n"));
    text += &table("Declaration", &ITEM, code);
    for found in STRUCT.captures_iter(code) {
        let (_, [comment, name, body]) = found.extract();
        if !comment.is_empty() {
            text += &format!("### `{name}`\n\n{}\n\n", on_one_line(comment));
            text += &table("Member", &MEMBER, body);
        }
    }
    text
}

fn table(title: &str, declaration: &Regex, code: &str) -> String {
    let mut rows = String::new();
    for found in declaration.captures_iter(code) {
        let (_, [comment, declared]) = found.extract();
        if !comment.is_empty() {
            let declared = on_one_line(declared).replace("( ", "(").replace(", )", ")");
            let meaning = on_one_line(comment).replace('|', "\\|");
            rows += &format!("| `{declared}` | {meaning} |\n");
        }
    }
    if rows.is_empty() {
        return rows;
    }
    format!("| {title} | Meaning |\n| --- | --- |\n{rows}\n")
}

fn on_one_line(text: &str) -> String {
    let words = text.split_whitespace().filter(|word| *word != "///");
    Vec::from_iter(words).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_needs_no_import_has_a_comment() {
        let mut count = 0;
        for (name, code) in files_in("engine/api") {
            for declaration in [&ITEM, &STRUCT, &MEMBER] {
                for found in declaration.captures_iter(&code) {
                    assert!(!found[1].is_empty(), "in {name}: {}", &found[2]);
                    count += 1;
                }
            }
        }
        assert!(count > 100);
    }

    #[test]
    fn a_long_signature_and_its_comment_make_one_row() {
        let code = "/// Of a point,\n/// in metres.\nfn far(\n    at: vec3f,\n) -> f32 {\n}\n\
                    fn own() {}\n";
        let rows = table("Declaration", &ITEM, code);
        assert!(rows.ends_with("| `fn far(at: vec3f) -> f32` | Of a point, in metres. |\n\n"));
    }
}
