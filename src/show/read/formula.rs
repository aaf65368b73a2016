//! Reads a value that follows a signal or has `add`.

use std::sync::Arc;

use glam::DVec4;

use super::reader::Reader;
use super::track;
use crate::anim::{Ease, Finish, Formula, Key, Term, Track};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::module::{ParamType, Scalar};
use crate::show::signal::{Signal, Sort};

pub const KEYS: [&str; 6] = ["keys", "loop", "smooth", "signal", "range", "add"];

/// As it is written, unless that is a signal whose value counts only as the show loads.
fn as_followed<'a>(reader: &Reader<'_>, node: &'a Node) -> &'a Node {
    let named = node.as_written().get("signal").and_then(Node::as_text);
    match named.and_then(|name| reader.names.signals.get(name)) {
        Some(signal) if signal.sort != Sort::Text => node.as_written(),
        _ => node,
    }
}

/// The sum of these values, each with all that it adds.
pub fn read(reader: &mut Reader<'_>, nodes: &[&Node], ty: &ParamType) -> Result<Formula> {
    let mut terms = Vec::new();
    for node in nodes {
        let mut next = Some(*node);
        while let Some(node) = next {
            let node = as_followed(reader, node);
            terms.push(term(reader, node, ty)?);
            next = node.get("add");
        }
    }
    let (finish, bounds) = match ty {
        ParamType::Color(_) => (Finish::Color, f64::MIN..=f64::MAX),
        ParamType::Numbers(Scalar::Bool, _) => (Finish::Switch, 0.0..=1.0),
        ParamType::Choice(words) => (Finish::Number, 0.0..=(words.len() - 1) as f64),
        _ => (Finish::Number, f64::from(f32::MIN)..=f64::from(f32::MAX)),
    };
    Ok(Formula {
        terms,
        finish,
        bounds,
    })
}

fn term(reader: &mut Reader<'_>, node: &Node, ty: &ParamType) -> Result<Term> {
    let palette = reader.names.palette.clone();
    if node.table().is_err() {
        return Ok(Term::Keys(Track::constant(ty.read(node, &palette)?)));
    }
    node.only_keys(&KEYS, "a keyed value")?;
    let Some(named) = node.get("signal") else {
        if let Some(range) = node.get("range") {
            return Err(range.error("a `range` needs a `signal` to map"));
        }
        return track::keyed(node, ty, &palette).map(Term::Keys);
    };
    let signal = find(reader, named)?;
    reader.follow(node);
    let track = match (node.get("range"), node.get("keys")) {
        (Some(_), Some(keys)) => return Err(keys.error("a value has `range` or `keys`, not both")),
        (None, Some(_)) => track::keyed(node, ty, &palette)?,
        _ if node.get("loop").or(node.get("smooth")).is_some() => {
            return Err(node.error("`loop` and `smooth` need `keys`"));
        }
        (Some(range), None) => {
            let Some([from, to]) = range.as_list() else {
                return Err(range.expected("two values, for 0 and for 1"));
            };
            line(ty.read(from, &palette)?, ty.read(to, &palette)?)
        }
        (None, None) => {
            check_fit(&signal, named, ty)?;
            return Ok(Term::Signal(signal.followed()));
        }
    };
    if !signal.sort.is_single() {
        return Err(named.error(format!(
            "`{}` is a {}, and only a number can be mapped by `range` or `keys`",
            signal.name,
            signal.sort.describe()
        )));
    }
    Ok(Term::Mapped(signal.followed(), track))
}

pub fn line(from: DVec4, to: DVec4) -> Track {
    let key = |time: f64, value: DVec4| Key {
        time,
        value,
        ease: Ease::Linear,
    };
    Track::keyed(vec![key(0.0, from), key(1.0, to)], false, false)
}

fn find(reader: &Reader<'_>, named: &Node) -> Result<Arc<Signal>> {
    let name = named.text()?;
    let signals = &reader.names.signals;
    signals.get(name).cloned().ok_or_else(|| {
        if matches!(name, "beat" | "bar") {
            let error = named.error(format!("the signal `{name}` needs a `tempo`"));
            return error.hint("write `tempo = 120` at the top of the show or the scene");
        }
        let error = named.error(format!("there is no signal named `{name}`"));
        error.suggest(name, signals.names())
    })
}

/// Whether a signal can be taken as it is.
fn check_fit(signal: &Signal, named: &Node, ty: &ParamType) -> Result<()> {
    let width = match ty {
        ParamType::Numbers(_, width) => *width,
        ParamType::Screen => 2,
        _ => 1,
    };
    let fits = match (signal.sort, ty) {
        (Sort::Text, _) => false,
        (_, ParamType::List(_)) => true,
        (sort, ParamType::Color(_)) => matches!(sort, Sort::Color | Sort::Vector(3 | 4)),
        (Sort::Number | Sort::Switch, _) => true,
        (Sort::Vector(own), _) => own == width,
        (Sort::Color, _) => width >= 3,
    };
    if fits {
        return Ok(());
    }
    let error = named.error(format!(
        "`{}` is a {}, and this takes a {}",
        signal.name,
        signal.sort.describe(),
        ty.describe()
    ));
    if signal.sort.is_single() {
        return Err(error.hint("map it with `range = [\"#000\", \"#fff\"]`"));
    }
    Err(error)
}
