//! Passes a change of a named colour on to the values that name it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use glam::DVec4;

use super::values::{Change, Knobs};
use crate::anim::ValueId;
use crate::diagnostic::Source;
use crate::files;
use crate::files::toml_tree::Node;
use crate::module::{Palette, ParamType};
use crate::show::cues::Show;
use crate::show::knob::{Knob, Spot};

#[derive(Default)]
pub struct Recoloring {
    /// By where they are written.
    colors: HashMap<ValueId, DVec4>,
    /// All that stand for one of those.
    names: BTreeSet<String>,
}

impl Recoloring {
    /// `None` if a name has come to stand for another, or has ceased to.
    pub fn of(changes: &[Change], knobs: &Knobs<'_>) -> Option<Self> {
        let read = |node: &Node| ParamType::Color(4).read(node, &Palette::new()).ok();
        let mut recoloring = Self::default();
        for Change { before, after } in changes {
            let id = Spot::of(after).id();
            for knob in knobs[&id].iter().filter(|knob| knob.is_under("colors")) {
                read(before.as_ref()?)?;
                recoloring.colors.insert(id, read(after)?);
                let spots = knob.color_spots.iter();
                let names = spots.filter(|(_, spot)| spot.id() == id);
                recoloring.names.extend(names.map(|(name, _)| name.clone()));
            }
        }
        Some(recoloring)
    }

    pub fn palette_of(&self, knob: &Knob) -> Arc<Palette> {
        let mut palette = knob.palette.clone();
        for name in &self.names {
            if let Some(spot) = knob.color_spots.get(name)
                && let Some(color) = self.colors.get(&spot.id())
            {
                Arc::make_mut(&mut palette).insert(name.clone(), *color);
            }
        }
        palette
    }

    /// The knobs' values that name one of these colours. `None` if something else may do so too.
    /// `texts` take the places of the show's own.
    pub fn users(
        &self,
        show: &Show,
        texts: &[Arc<Source>],
        knobs: &Knobs<'_>,
    ) -> Option<Vec<Change>> {
        let mut users = Vec::new();
        for (path, loaded) in &show.texts {
            let text = texts.iter().find(|it| it.path == *path).unwrap_or(loaded);
            let may_have_one = self.names.iter().any(|name| text.text.contains(name));
            if may_have_one && files::extension(path) == "toml" {
                self.find_users(&Node::parse(text).ok()?, knobs, &mut users)?;
            }
        }
        Some(users)
    }

    fn find_users(&self, node: &Node, knobs: &Knobs<'_>, users: &mut Vec<Change>) -> Option<()> {
        let is_a_name = |node: &Node| {
            let key = node.nearest_key();
            let is_of_something_else = matches!(
                key,
                Some("name" | "use" | "object" | "parent" | "over" | "scatter")
            );
            !is_of_something_else && node.as_text().is_some_and(|it| self.names.contains(it))
        };
        if !node.descendants().any(is_a_name) {
            return Some(());
        }
        if knobs.contains_key(&Spot::of(node).id()) {
            users.push(Change {
                before: Some(node.clone()),
                after: node.clone(),
            });
            return Some(());
        }
        if is_a_name(node) {
            return None;
        }
        let members = node.members().iter().map(|member| &member.node);
        let mut within = members.chain(node.as_list().unwrap_or_default());
        within.try_for_each(|inner| self.find_users(inner, knobs, users))
    }
}
