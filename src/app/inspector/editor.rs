//! Writes the controls' values as TOML, into the drafts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::DVec4;

use crate::anim::color;
use crate::diagnostic::{Errors, Source};
use crate::files::toml_edit;
use crate::files::toml_tree::{Address, Node, Step};
use crate::module::{ParamType, Scalar};
use crate::player::Edits;
use crate::show::{Knob, schema};

#[derive(Default)]
pub struct Editor {
    pub edits: Edits,
    /// Whether the loader has yet to hear of the drafts.
    pub changed: bool,
    pub conflicts: Vec<PathBuf>,
    /// Something to tell the author.
    pub note: Option<String>,
    /// Values just set, which controls show until the reloaded show has them too.
    echoes: HashMap<(PathBuf, Address), DVec4>,
    dragging: bool,
    /// The saved and the drafted tree of each edited file, to tell which values differ.
    trees: HashMap<PathBuf, [Node; 2]>,
}

/// With no more digits than anybody would type.
pub fn number(value: f64) -> String {
    format!("{value:.4e}")
        .parse::<f64>()
        .map_or(
            0.0,
            |rounded| if rounded.abs() < 1e-7 { 0.0 } else { rounded },
        )
        .to_string()
}

fn to_toml(ty: &ParamType, value: DVec4) -> String {
    let list = |width: usize, each: &dyn Fn(f64) -> String| {
        let parts: Vec<String> = value.to_array().into_iter().take(width).map(each).collect();
        if width == 1 {
            parts.concat()
        } else {
            format!("[{}]", parts.join(", "))
        }
    };
    match ty {
        ParamType::Color(_) if value.cmpge(DVec4::ZERO).all() && value.cmple(DVec4::ONE).all() => {
            format!("\"{}\"", color::to_hex(value))
        }
        ParamType::Color(width) | ParamType::Numbers(Scalar::Float, width) => list(*width, &number),
        ParamType::Numbers(Scalar::Bool, width) => list(*width, &|flag| (flag != 0.0).to_string()),
        ParamType::Numbers(_, width) => list(*width, &|whole| format!("{:.0}", whole + 0.0)),
        ParamType::Choice(words) => {
            toml::Value::from(words.get(value.x as usize).map_or("", String::as_str)).to_string()
        }
        _ => number(value.x),
    }
}

impl Editor {
    /// Starts a frame. Edits made while one press lasts are undone together.
    pub fn begin(&mut self, dragging: bool) {
        self.dragging = dragging;
        if !dragging {
            self.edits.end_gesture();
        }
    }

    pub fn show_changed(&mut self) {
        if !self.dragging {
            self.echoes.clear();
        }
    }

    fn settle(&mut self, outcome: Result<(), Errors>) {
        if let Err(errors) = outcome {
            errors.print();
            self.note = errors.0.into_iter().next().map(|error| error.message);
            self.echoes.clear();
        }
        let parse = |[base, text]: [&Arc<Source>; 2]| {
            Some([Node::parse(base).ok()?, Node::parse(text).ok()?])
        };
        self.trees = self
            .edits
            .unsaved()
            .filter_map(|path| Some((path.to_owned(), parse(self.edits.texts(path)?)?)))
            .collect();
        (self.changed, self.conflicts) = (true, self.edits.conflicts());
    }

    pub fn set_text(&mut self, file: &Path, address: &[Step], value: &str) {
        let outcome = self
            .edits
            .edit(file, |source| toml_edit::set(source, address, value));
        self.settle(outcome);
    }

    pub fn set_number(&mut self, file: &Path, address: &[Step], value: f64) {
        self.echoes
            .insert((file.to_owned(), address.to_vec()), DVec4::splat(value));
        self.set_text(file, address, &number(value));
    }

    /// Sets the whole value or, with a time, one key of it.
    pub fn set_knob(&mut self, knob: &Knob, value: DVec4, key_at: Option<f64>) {
        self.echoes
            .insert((knob.file.clone(), knob.address.clone()), value);
        let text = to_toml(&knob.ty, value);
        let Some(time) = key_at.map(|time| (knob.track.wrap(time).1 * 1000.0).round() / 1000.0)
        else {
            return self.set_text(&knob.file, &knob.address, &text);
        };
        let outcome = self.edits.edit(&knob.file, |source| {
            toml_edit::set_key(
                source,
                &knob.address,
                time,
                &text,
                &to_toml(&knob.ty, knob.track.at(0.0)),
            )
        });
        self.settle(outcome);
    }

    pub fn echo(&self, file: &Path, address: &[Step]) -> Option<DVec4> {
        self.echoes
            .iter()
            .find(|((path, place), _)| path == file && place == address)
            .map(|(_, value)| *value)
    }

    pub fn is_unsaved(&self, knob: &Knob) -> bool {
        let value = |root: &Node| {
            knob.address
                .iter()
                .try_fold(root, |holder, step| holder.step(step))
                .map(schema::to_json)
        };
        self.trees
            .get(&knob.file)
            .is_some_and(|[base, draft]| value(base) != value(draft))
    }

    pub fn undo(&mut self, redo: bool) {
        let outcome = self.edits.undo(redo);
        self.echoes.clear();
        self.settle(outcome.map_err(Errors::from));
    }

    pub fn save(&mut self) {
        self.note = Some(
            if self.edits.unsaved().next().is_some() {
                "Saved"
            } else {
                "There is nothing to save"
            }
            .into(),
        );
        let outcome = self.edits.save();
        self.settle(outcome);
    }

    /// Lets a file that was changed elsewhere win over its draft.
    pub fn resolve(&mut self, path: &Path, keep_a_copy: bool) {
        let outcome = if keep_a_copy {
            self.edits
                .set_aside(path)
                .map(|copy| self.note = Some(format!("Your changes are in {}", copy.display())))
        } else {
            self.edits.discard(path);
            Ok(())
        };
        self.settle(outcome.map_err(Errors::from));
    }
}
