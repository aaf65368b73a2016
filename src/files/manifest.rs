//! The file in a pack that says what to play.

use std::collections::BTreeMap;
use std::path::Path;

use super::Files;
use super::pack::MANIFEST;
use super::toml_tree::Node;
use crate::diagnostic::{Errors, Result};

const FORMAT: i64 = 1;

pub struct Manifest {
    /// The path of the show's own file.
    pub show: String,
    /// Values for signals, each as `--set` takes it.
    pub set: BTreeMap<String, String>,
}

impl Manifest {
    pub fn read(files: &mut Files, pack: &Path) -> Result<Self, Errors> {
        let path = pack.join(MANIFEST);
        files.depend_on(&path);
        // A pack that is not there is reported by its own name.
        files.open(pack)?;
        let root = Node::parse(&files.text(&path)?)?;
        if let Some(format) = root.get("format")
            && format.number()? > FORMAT as f64
        {
            let message = format!("this Segue reads packs up to format {FORMAT}");
            return Err(format.error(message).hint("install a newer Segue").into());
        }
        root.only_keys(&["format", "show", "set"], "a pack")?;
        let show = root.get("show");
        let show = show.ok_or_else(|| root.error("a pack needs `show`"))?;
        let mut set = BTreeMap::new();
        for member in root.get("set").map_or(Ok(&[][..]), Node::table)? {
            set.insert(member.key.clone(), member.node.text()?.to_owned());
        }
        Ok(Self {
            show: show.text()?.to_owned(),
            set,
        })
    }

    pub fn text(&self) -> String {
        let mut table = toml::Table::new();
        table.insert("format".into(), FORMAT.into());
        table.insert("show".into(), self.show.as_str().into());
        if !self.set.is_empty() {
            table.insert("set".into(), self.set.clone().into());
        }
        table.to_string()
    }
}
