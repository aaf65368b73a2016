//! What the names of a show's cues stand for.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;

#[derive(Clone, Copy, Debug)]
enum Meaning {
    /// The cue has this `name`.
    Given(usize),
    /// It is the name of this cue's scene. Further shots of that scene do not count.
    OfScene(usize),
    /// The same, for a shot that continues, until a cue is met that begins the scene.
    OfShot(usize),
    Ambiguous,
}

#[derive(Clone, Debug, Default)]
pub struct CueNames(BTreeMap<String, Meaning>);

impl CueNames {
    /// `node` is the cue's `name`.
    pub fn give(&mut self, node: &Node, cue: usize) -> Result<()> {
        let name = node.text()?;
        match self.0.insert(name.to_owned(), Meaning::Given(cue)) {
            Some(Meaning::Given(_)) => {
                Err(node.error(format!("the name `{name}` is taken already")))
            }
            _ => Ok(()),
        }
    }

    /// For a cue of a route, where the first of each name counts.
    pub fn note(&mut self, name: &str, cue: usize) {
        self.0.entry(name.to_owned()).or_insert(Meaning::Given(cue));
    }

    /// For a cue with no `name`.
    pub fn lend(&mut self, scene_name: &str, cue: usize, continues: bool) {
        let meaning = match (self.0.get(scene_name), continues) {
            (None, true) => Meaning::OfShot(cue),
            (None | Some(Meaning::OfShot(_)), false) => Meaning::OfScene(cue),
            (Some(Meaning::OfScene(_)), false) => Meaning::Ambiguous,
            (Some(known), _) => *known,
        };
        self.0.insert(scene_name.to_owned(), meaning);
    }

    pub fn find(&self, name: &str) -> Result<usize> {
        match self.0.get(name) {
            Some(Meaning::Given(cue) | Meaning::OfScene(cue) | Meaning::OfShot(cue)) => Ok(*cue),
            Some(Meaning::Ambiguous) => {
                let error = Diagnostic::new(format!("several cues show the scene `{name}`"));
                Err(error.hint("give the one that you mean a `name`"))
            }
            None => {
                let error = Diagnostic::new(format!("there is no cue named `{name}`"));
                Err(error.suggest(name, self.0.keys()))
            }
        }
    }

    pub fn named_by(&self, node: &Node) -> Result<usize> {
        self.find(node.text()?)
            .map_err(|error| error.at(&node.span))
    }
}
