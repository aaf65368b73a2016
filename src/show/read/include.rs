//! Opens show and scene files, and merges what they include into one tree.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::preview;
use crate::diagnostic::{Diagnostic, Errors, Span};
use crate::files::toml_tree::{Content, Node};
use crate::files::{self, Files};
use crate::limits;
use crate::show::vocabulary::FORMAT;

/// At the top of a file, these lists are appended to, as is a scene's `sound`.
const APPENDED: [&str; 5] = ["light", "field", "object", "particles", "post"];

/// How many levels of tables merge key by key, from a key at the top of a file.
fn merged_levels(key: &str) -> usize {
    match key {
        "colors" | "framing" | "input" | "stacks" | "camera" | "environment" | "pointer"
        | "signals" => 1,
        "cameras" => 2,
        _ => 0,
    }
}

/// A TOML file's tree; for a model, that of a scene which shows it. `named_at` is where its name is
/// written.
pub fn open(files: &mut Files, path: &Path, named_at: Option<&Span>) -> Result<Node, Errors> {
    let place = |error: Diagnostic| match named_at {
        Some(span) => error.at(span),
        None => error,
    };
    let source = match files::extension(path).as_str() {
        "glb" | "gltf" => preview::scene_text(files, path),
        _ => files.text(path),
    };
    let source = source.map_err(place)?;
    if source.text.trim().is_empty() {
        let error = Diagnostic::about(path, "the file is empty");
        return Err(place(error.hint("for a blank scene, write a comment in it")).into());
    }
    let root = Node::parse(&source)?;
    if let Some(format) = root.get("format")
        && let Ok(version) = format.number()
        && version > FORMAT as f64
    {
        let message =
            format!("this file is in format {version}, and this Segue reads up to format {FORMAT}");
        return Err(format.error(message).hint("install a newer Segue").into());
    }
    Ok(root)
}

pub fn is_show(root: &Node) -> bool {
    let only_in_shows = [
        "cue", "link", "overlay", "advance", "input", "loop", "title",
    ];
    only_in_shows.iter().any(|key| root.get(key).is_some())
}

/// A file's tree with everything that it includes merged in. Every value keeps its own file and
/// address.
pub fn merged(
    files: &mut Files,
    path: &Path,
    named_at: Option<&Span>,
    errors: &mut Errors,
) -> Result<Node, Errors> {
    let root = open(files, path, named_at)?;
    let mut merger = Merger {
        files,
        open: vec![root.span.source.path.clone()],
        included: Vec::new(),
        whole: Node::new(Content::Table(Vec::new()), root.span.clone(), Vec::new()),
        errors,
    };
    merger.add(root);
    Ok(merger.whole)
}

struct Merger<'a> {
    files: &'a mut Files,
    /// The files whose includes are being followed, and all that have been included.
    open: Vec<PathBuf>,
    included: Vec<PathBuf>,
    whole: Node,
    errors: &'a mut Errors,
}

impl Merger<'_> {
    fn add(&mut self, root: Node) {
        for named in root.get("include").map_or(&[][..], Node::items) {
            if !self.errors.is_full()
                && let Err(errors) = self.include(named)
            {
                self.errors.extend(errors);
            }
        }
        merge(&mut self.whole, root, None);
    }

    fn include(&mut self, named: &Node) -> Result<(), Errors> {
        let path = self.files.named_by(named)?;
        if self.open.contains(&path) {
            let message = format!(
                "{} includes itself, directly or through other files",
                path.display()
            );
            return Err(named.error(message).into());
        }
        if self.included.contains(&path) {
            return Ok(());
        }
        if self.included.len() >= limits::INCLUDES {
            let message = format!(
                "this is past the limit of {} included files",
                limits::INCLUDES
            );
            return Err(named.error(message).into());
        }
        let root = open(self.files, &path, Some(&named.span))?;
        self.included.push(path.clone());
        self.open.push(path);
        self.add(root);
        self.open.pop();
        Ok(())
    }
}

/// `levels` is how many more levels of tables merge; `None` at the top of a file.
fn merge(into: &mut Node, from: Node, levels: Option<usize>) {
    let is_a_scene = !is_show(into) && !is_show(&from);
    let (Content::Table(members), Content::Table(added)) = (&mut into.content, from.content) else {
        return;
    };
    // A key that is not written anywhere yet belongs in the file that came last.
    into.span = from.span;
    into.address = from.address;
    let numbered = members.iter().enumerate();
    let places: HashMap<String, usize> = numbered
        .map(|(index, member)| (member.key.clone(), index))
        .collect();
    for mut member in added {
        let Some(&index) = places.get(&member.key) else {
            members.push(member);
            continue;
        };
        let old = &mut members[index];
        let key = member.key.as_str();
        let is_appended =
            levels.is_none() && (APPENDED.contains(&key) || (key == "sound" && is_a_scene));
        let levels = levels.unwrap_or_else(|| merged_levels(&member.key));
        match (&mut old.node.content, &mut member.node.content) {
            (Content::List(items), Content::List(more)) if is_appended => items.append(more),
            (Content::Table(_), Content::Table(_)) if levels > 0 => {
                merge(&mut old.node, member.node, Some(levels - 1))
            }
            _ => *old = member,
        }
    }
}
