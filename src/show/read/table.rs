//! A TOML table, with the keys that it may have.

use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::{Content, Node};
use crate::show::form::Section;
use crate::show::knob::Spot;

/// Where a table's knobs stand in the inspector.
#[derive(Clone, Copy, Default)]
pub struct Heading<'a> {
    /// A piece of the scene, such as an object.
    pub group: &'a str,
    /// An entry of one of its stacks, or nothing.
    pub entry: &'a str,
}

impl<'a> Heading<'a> {
    pub fn of(group: &'a str) -> Self {
        Self { group, entry: "" }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub node: &'a Node,
    pub section: &'static Section,
    pub heading: Heading<'a>,
}

impl<'a> Table<'a> {
    /// `Reader::table` also checks the keys.
    pub fn unchecked(node: &'a Node, section: &'static Section) -> Self {
        Self {
            node,
            section,
            heading: Heading::default(),
        }
    }

    pub fn under(self, heading: Heading<'a>) -> Self {
        Self { heading, ..self }
    }

    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.node.get(key)
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The value of a key or, if it is absent, an empty table in its place.
    pub fn get_or_empty(self, key: &str) -> Node {
        let empty = || {
            let Node { span, .. } = self.node.as_written();
            Node::new(
                Content::Table(Vec::new()),
                span.clone(),
                self.node.address_of(key),
            )
        };
        self.get(key).cloned().unwrap_or_else(empty)
    }

    /// Where a key is, or would be, written.
    pub fn spot(self, key: &str) -> Spot {
        match self.get(key) {
            Some(node) => Spot::of(node),
            None => Spot {
                file: self.node.as_written().span.source.clone(),
                address: self.node.address_of(key),
            },
        }
    }

    /// Where to point when a key's value, or its absence, is at fault.
    pub fn place(self, key: &str) -> &'a Node {
        self.get(key).unwrap_or(self.node)
    }

    pub fn error(self, key: &str, message: impl Into<String>) -> Diagnostic {
        self.place(key).error(message)
    }

    pub fn require(self, key: &str) -> Result<&'a Node> {
        let missing = || {
            self.node
                .error(format!("{} needs `{key}`", self.section.name))
        };
        self.get(key).ok_or_else(missing)
    }
}
