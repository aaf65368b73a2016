//! Opens show and scene files, and merges what a scene includes into one tree.

use std::path::{Path, PathBuf};

use glam::Vec3;

use super::FORMAT;
use crate::asset::{Bounds, model};
use crate::diagnostic::{Diagnostic, Errors, Source, Span};
use crate::files::toml_tree::{Node, Value};
use crate::files::{self, Files};
use crate::limits;

const APPENDED: [&str; 5] = ["light", "field", "object", "particles", "post"];
const MERGED: [&str; 5] = ["colors", "stacks", "camera", "environment", "pointer"];

/// A TOML file's tree; for a model, that of a scene which shows it. `named_at` is where its name is written.
pub fn open(files: &mut Files, path: &Path, named_at: Option<&Span>) -> Result<Node, Errors> {
    let place = |error: Diagnostic| Diagnostic {
        span: error.span.clone().or(named_at.cloned()),
        ..error
    };
    let source = if matches!(files::extension(path).as_str(), "glb" | "gltf") {
        preview(files, path)
    } else {
        files.text(path)
    }
    .map_err(place)?;
    if source.text.trim().is_empty() {
        return Err(place(
            Diagnostic::about(path, "the file is empty")
                .hint("for a blank scene, write a comment in it"),
        )
        .into());
    }
    let root = Node::parse(&source)?;
    match root.get("format") {
        Some(format) if format.number().is_ok_and(|version| version > FORMAT as f64) => Err(format
            .error(format!(
                "this file is in format {}, and this Segue reads up to format {FORMAT}",
                format.number()?
            ))
            .hint("install a newer Segue")
            .into()),
        _ => Ok(root),
    }
}

pub fn is_show(root: &Node) -> bool {
    ["cue", "overlay", "advance", "input", "loop", "title"]
        .iter()
        .any(|key| root.get(key).is_some())
}

/// The text of a scene that looks at a model from three-quarters front and above.
fn preview(files: &mut Files, path: &Path) -> Result<std::sync::Arc<Source>, Diagnostic> {
    let model = model::load(files, path)?;
    let (parts, clip) = (model.parts_under(None), model.clips.first());
    let moments = (0..if clip.is_some() { 8 } else { 1 }).map(|eighth| {
        model.pose(
            clip.map(|_| 0),
            f64::from(clip.map_or(0.0, |clip| clip.duration)) * f64::from(eighth) / 8.0,
        )
    });
    let bounds = Bounds::around(
        moments.flat_map(|pose| model.bounds(&parts, &pose).corners(glam::Mat4::IDENTITY)),
    );
    let radius = bounds.radius().max(1e-4);
    let position = bounds.center() + Vec3::new(0.5, 0.4, 1.0).normalize() * radius * 3.4;
    let name = toml::Value::from(
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .as_ref(),
    );
    let animation = if clip.is_some() {
        "animation = \"0\""
    } else {
        ""
    };
    let text = format!(
        "include = [\"{}/shaders/engine/preview.toml\"]\n[camera]\nposition = {position}\ntarget = {}\nfov = 35\nnear = {:?}\nfar = {:?}\n[[object]]\nmesh = {name}\n{animation}\n",
        files::BUILT_IN,
        bounds.center(),
        radius / 20.0,
        radius * 200.0
    );
    Ok(Source::new(path, text))
}

/// A scene's tree with everything that it includes merged in. Every value keeps its own file and address.
pub fn merged(files: &mut Files, root: Node, errors: &mut Errors) -> Node {
    let mut whole = Node {
        value: Value::Table(Vec::new()),
        ..root.clone()
    };
    let path = root.span.source.path.clone();
    gather(
        files,
        root,
        &mut vec![path],
        &mut Vec::new(),
        &mut whole,
        errors,
    );
    whole
}

fn gather(
    files: &mut Files,
    root: Node,
    open_files: &mut Vec<PathBuf>,
    done: &mut Vec<PathBuf>,
    whole: &mut Node,
    errors: &mut Errors,
) {
    for named in root.get("include").map_or(&[][..], Node::items) {
        let opened = named
            .path()
            .map_err(Errors::from)
            .and_then(|path| match () {
                () if open_files.contains(&path) => Err(named
                    .error(format!(
                        "{} includes itself, directly or through other files",
                        path.display()
                    ))
                    .into()),
                () if done.contains(&path) => Ok(None),
                () if done.len() >= limits::INCLUDES => Err(named
                    .error(format!(
                        "this is past the limit of {} included files",
                        limits::INCLUDES
                    ))
                    .into()),
                () => Ok(Some((open(files, &path, Some(&named.span))?, path))),
            });
        match opened {
            Ok(Some((included, path))) => {
                done.push(path.clone());
                open_files.push(path);
                gather(files, included, open_files, done, whole, errors);
                open_files.pop();
            }
            Ok(None) => {}
            Err(found) => errors.extend(found),
        }
    }
    merge(whole, root, true);
}

fn merge(into: &mut Node, from: Node, top: bool) {
    let (Value::Table(members), Value::Table(added)) = (&mut into.value, from.value) else {
        return;
    };
    // A key that is not written anywhere yet belongs in the file that came last.
    (into.span, into.address) = (from.span, from.address);
    for member in added {
        let Some(old) = members.iter_mut().find(|old| old.key == member.key) else {
            members.push(member);
            continue;
        };
        match (&mut old.node.value, &member.node.value) {
            (Value::List(items), Value::List(more))
                if top && APPENDED.contains(&member.key.as_str()) =>
            {
                items.extend(more.iter().cloned())
            }
            (Value::Table(_), Value::Table(_)) if top && MERGED.contains(&member.key.as_str()) => {
                merge(&mut old.node, member.node, false)
            }
            _ => *old = member,
        }
    }
}
