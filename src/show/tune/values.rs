//! Reads one knob's value anew.

use std::collections::HashMap;
use std::sync::Arc;

use crate::anim::{Formula, Sources, Term, Track, ValueId};
use crate::files::toml_tree::Node;
use crate::module::{Palette, ParamType};
use crate::show::knob::Knob;
use crate::show::read::formula;

/// By where they are written. A value has several if several scenes or objects use it.
pub type Knobs<'a> = HashMap<ValueId, Vec<&'a Knob>>;

/// A knob's value as it was loaded, and as it is written now.
pub struct Change {
    pub before: Option<Node>,
    pub after: Node,
}

#[derive(PartialEq)]
enum Retuned {
    Keys(Track),
    Formula(Formula),
    Items(Vec<(ValueId, Track)>),
}

/// `None` if the change needs a reload.
pub fn retune(
    knobs: &[&Knob],
    before: Option<&Node>,
    after: &Node,
    palette_of: &dyn Fn(&Knob) -> Arc<Palette>,
    sources: &mut Sources,
) -> Option<()> {
    let read = |knob: &Knob| retuned(knob, before, after, &palette_of(knob));
    let (first, others) = knobs.split_first()?;
    let value = read(first)?;
    // A named colour may mean another in each scene.
    for other in others {
        if read(other)? != value {
            return None;
        }
    }
    match value {
        Retuned::Keys(track) => sources.set(first.spot.id(), Arc::new(track)),
        Retuned::Formula(formula) => sources.set_formula(first.spot.id(), Arc::new(formula)),
        Retuned::Items(items) => {
            for (id, track) in items {
                sources.set(id, Arc::new(track));
            }
        }
    }
    Some(())
}

fn retuned(knob: &Knob, before: Option<&Node>, after: &Node, palette: &Palette) -> Option<Retuned> {
    let bounds = knob.tunable.as_ref()?;
    if matches!(knob.ty, ParamType::List(_)) {
        return items(knob, after, palette).map(Retuned::Items);
    }
    let is_within_bounds = |track: &Track| {
        let mut numbers = track.keys().iter().flat_map(|key| key.value.to_array());
        numbers.all(|number| bounds.contains(&number))
    };
    if knob.keyable && knob.is_under("signals") {
        let track = keys_of_signal(knob, before?, after, palette);
        return track.filter(is_within_bounds).map(Retuned::Keys);
    }
    let summed = summed(knob, before, after)?;
    let Some(loaded) = knob.value.formula() else {
        let [only] = summed[..] else {
            return None;
        };
        let track = keys(knob, only, palette).filter(is_within_bounds)?;
        return Some(Retuned::Keys(track));
    };
    if loaded.terms.len() != summed.len() {
        return None;
    }
    let mut terms = Vec::new();
    for (old, node) in loaded.terms.iter().zip(summed) {
        terms.push(term(knob, old, node, palette)?);
    }
    // Any other sum is kept within its bounds as it plays.
    if matches!(terms.as_slice(), [Term::Mapped(_, track)] if !is_within_bounds(track)) {
        return None;
    }
    let formula = Formula {
        terms,
        ..loaded.clone()
    };
    let may_go_below = |formula: &Formula| formula.extremes()[0].min_element() < *bounds.start();
    (may_go_below(loaded) || !may_go_below(&formula)).then_some(Retuned::Formula(formula))
}

fn items(knob: &Knob, list: &Node, palette: &Palette) -> Option<Vec<(ValueId, Track)>> {
    let nodes = list.as_list().filter(|it| it.len() == knob.items.len())?;
    let mut items = Vec::new();
    for (item, node) in knob.items.iter().zip(nodes) {
        items.push((item.id?, keys(knob, node, palette)?));
    }
    Some(items)
}

/// The nodes that a value is the sum of. `None` if it no longer follows the same object.
fn summed<'a>(knob: &Knob, before: Option<&Node>, after: &'a Node) -> Option<Vec<&'a Node>> {
    let mut firsts = vec![after];
    if knob.value.anchor.is_some() {
        if !before?.get("object")?.same_as(after.get("object")?) {
            return None;
        }
        after.only_keys(&["object", "offset", "add"], "").ok()?;
        firsts = ["offset", "add"]
            .iter()
            .flat_map(|it| after.get(it))
            .collect();
    }
    let with_added = |first: &'a Node| std::iter::successors(Some(first), |node| node.get("add"));
    Some(firsts.into_iter().flat_map(with_added).collect())
}

fn keys(knob: &Knob, node: &Node, palette: &Palette) -> Option<Track> {
    node.only_keys(&["keys", "loop", "smooth", "add"], "")
        .ok()?;
    knob.read(node, palette)
}

/// `None` if any other of its settings has changed.
fn keys_of_signal(knob: &Knob, before: &Node, after: &Node, palette: &Palette) -> Option<Track> {
    let settings = |signal: &Node| {
        let members = signal.members().iter();
        let others = members.filter(|it| !matches!(&*it.key, "keys" | "loop" | "smooth"));
        Vec::from_iter(others.map(|it| (it.key.clone(), it.node.digest())))
    };
    let are_the_same = after.get("keys").is_some() && settings(before) == settings(after);
    knob.read(after, palette).filter(|_| are_the_same)
}

/// `None` unless it is of the same kind as the old one, and of the same signal.
fn term(knob: &Knob, old: &Term, node: &Node, palette: &Palette) -> Option<Term> {
    node.only_keys(&formula::KEYS, "").ok()?;
    let signal = node.get("signal").and_then(Node::as_text);
    let range = node.get("range").map(Node::items);
    match (old, range, node.get("keys")) {
        (Term::Keys(_), ..) => keys(knob, node, palette).map(Term::Keys),
        (Term::Signal(it) | Term::Mapped(it, _), ..) if signal != Some(&it.name) => None,
        (Term::Signal(_), None, None) => Some(old.clone()),
        (Term::Mapped(followed, _), Some([from, to]), None) => {
            let from = knob.ty.read(from, palette).ok()?;
            let to = knob.ty.read(to, palette).ok()?;
            Some(Term::Mapped(followed.clone(), formula::line(from, to)))
        }
        (Term::Mapped(followed, _), None, Some(_)) => {
            Some(Term::Mapped(followed.clone(), knob.read(node, palette)?))
        }
        _ => None,
    }
}
