//! Sets one value in a TOML text by splicing, so that every other byte stays as it was.

use std::ops::Range;
use std::sync::Arc;

use super::toml_tree::{Node, Step, Value};
use crate::diagnostic::{Diagnostic, Errors, Source};

/// The text with the value at `address` replaced by the TOML in `value`, or added if it is absent.
/// A module written as just its name grows into `{ use = "name", … }`.
pub fn set(source: &Arc<Source>, address: &[Step], value: &str) -> Result<Arc<Source>, Errors> {
    let root = Node::parse(source)?;
    let mut holders = vec![&root];
    let mut missing = address;
    while let Some((step, rest)) = missing.split_first()
        && let Some(next) = holders.last().and_then(|holder| holder.step(step))
    {
        holders.push(next);
        missing = rest;
    }
    let text = &source.text;
    let node = holders[holders.len() - 1];
    let written = &text[node.span.range.clone()];
    let (range, new) = match &node.value {
        _ if missing.is_empty() && form(node) == Form::Inline => {
            (node.span.range.clone(), value.to_owned())
        }
        Value::Table(members) if missing.is_empty() => {
            // A table that is spread over lines takes the new one member by member.
            let new = Node::parse_value(&Source::new("", value).span(0..value.len()))?;
            if members.iter().any(|member| new.get(&member.key).is_none()) {
                return Err(node
                    .error("this table can be changed only in the file")
                    .into());
            }
            return new
                .members()
                .iter()
                .try_fold(source.clone(), |source, member| {
                    set(
                        &source,
                        &[address, &[Step::Key(member.key.clone())]].concat(),
                        &value[member.node.span.range.clone()],
                    )
                });
        }
        Value::Text(_) => (
            node.span.range.clone(),
            format!("{{ use = {written}, {} = {value} }}", dotted(missing)?),
        ),
        Value::Table(_) => {
            // A dotted or implicit table has no brackets of its own; the nearest holder with some takes the key.
            let depth = holders
                .iter()
                .rposition(|holder| form(holder) != Form::Dotted)
                .unwrap_or(0);
            let (at, new) = insertion(
                text,
                holders[depth],
                &format!("{} = {value}", dotted(&address[depth..])?),
            );
            (at..at, new)
        }
        _ => {
            return Err(node
                .error("the file has changed here, so the value cannot be set")
                .into());
        }
    };
    splice(source, range, &new)
}

/// Keys closer together than this, in seconds, count as the same key.
pub const SAME_TIME: f64 = 1.0 / 240.0;

/// The text with a key at `time`, whose value is the TOML in `value`. Other keys stay as they are written.
/// A value that is not keyed yet gets a first key at time 0 too: what is written, or else `default`.
pub fn set_key(
    source: &Arc<Source>,
    address: &[Step],
    time: f64,
    value: &str,
    default: &str,
) -> Result<Arc<Source>, Errors> {
    let (root, key) = (Node::parse(source)?, format!("[{time}, {value}]"));
    let node = address
        .iter()
        .try_fold(&root, |holder, step| holder.step(step));
    let Some(keys @ [.., last]) = node.and_then(|node| node.get("keys")?.as_list()) else {
        let before = node.map_or(default, |node| &source.text[node.span.range.clone()]);
        return set(
            source,
            address,
            &if time > SAME_TIME {
                format!("{{ keys = [[0, {before}], {key}] }}")
            } else {
                format!("{{ keys = [{key}] }}")
            },
        );
    };
    let time_of = |key: &Node| {
        key.items()
            .first()
            .and_then(|time| time.number().ok())
            .unwrap_or(f64::MAX)
    };
    let same = keys
        .iter()
        .rfind(|key| (time_of(key) - time).abs() < SAME_TIME)
        .and_then(|key| key.items().get(1));
    let (range, new) = match (same, keys.iter().find(|key| time_of(key) > time)) {
        (Some(old), _) => (old.span.range.clone(), value.to_owned()),
        (None, Some(later)) => (
            later.span.range.start..later.span.range.start,
            format!("{key}, "),
        ),
        (None, None) => (last.span.range.end..last.span.range.end, format!(", {key}")),
    };
    splice(source, range, &new)
}

fn splice(source: &Source, range: Range<usize>, new: &str) -> Result<Arc<Source>, Errors> {
    let edited = Source::new(
        &source.path,
        [&source.text[..range.start], new, &source.text[range.end..]].concat(),
    );
    Node::parse(&edited).map(|_| edited)
}

#[derive(PartialEq)]
enum Form {
    /// Any value that is written in one piece.
    Inline,
    /// The whole file, or a table or list of tables under `[headers]`.
    Section,
    Dotted,
}

fn form(node: &Node) -> Form {
    let written = &node.span.source.text[node.span.range.clone()];
    match &node.value {
        _ if node.address.is_empty() => Form::Section,
        Value::Table(_) if written.starts_with('{') => Form::Inline,
        Value::Table(_) if written.starts_with('[') => Form::Section,
        Value::Table(_) => Form::Dotted,
        Value::List(items)
            if items
                .first()
                .is_some_and(|item| form(item) == Form::Section) =>
        {
            Form::Section
        }
        _ => Form::Inline,
    }
}

/// Where the last value that is written directly in this table ends.
fn last_end(table: &Node) -> Option<usize> {
    let ends = table
        .members()
        .iter()
        .filter_map(|member| match form(&member.node) {
            Form::Inline => Some(member.node.span.range.end),
            Form::Dotted => last_end(&member.node),
            Form::Section => None,
        });
    ends.max()
}

fn insertion(text: &str, table: &Node, pair: &str) -> (usize, String) {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let line_end = |from: usize| {
        text[from..]
            .find(['\r', '\n'])
            .map_or(text.len(), |length| from + length)
    };
    match (form(table), last_end(table)) {
        (Form::Inline, Some(end)) => (end, format!(", {pair}")),
        (Form::Inline, None) => (table.span.range.start + 1, format!(" {pair} ")),
        (_, None) if table.address.is_empty() => {
            // After the opening comments, which may hold an editor's `#:schema` line.
            let comments: usize = text
                .split_inclusive('\n')
                .take_while(|line| line.starts_with('#') && line.ends_with('\n'))
                .map(str::len)
                .sum();
            (comments, format!("{pair}{newline}"))
        }
        (_, end) => (
            line_end(end.unwrap_or(table.span.range.end)),
            format!("{newline}{pair}"),
        ),
    }
}

fn dotted(steps: &[Step]) -> Result<String, Diagnostic> {
    let keys = steps.iter().map(|step| match step {
        Step::Key(key)
            if !key.is_empty()
                && key
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-') =>
        {
            Ok(key.clone())
        }
        Step::Key(key) => Ok(toml::Value::from(key.as_str()).to_string()),
        Step::Index(_) => Err(Diagnostic::new(
            "the list has changed, so the value cannot be set",
        )),
    });
    Ok(keys.collect::<Result<Vec<String>, Diagnostic>>()?.join("."))
}
