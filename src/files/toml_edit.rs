//! Sets one value in a TOML text by splicing, so that every other byte stays as it was.

use std::ops::Range;
use std::sync::Arc;

use super::toml_tree::{Content, Node, Step};
use crate::diagnostic::{Diagnostic, Errors, Source};

/// Keys closer together than this, in seconds, count as the same key.
pub const SAME_TIME: f64 = 1.0 / 240.0;

/// The text with the value at `address` replaced by the TOML in `value`, or added if it is absent.
pub fn set(source: &Arc<Source>, address: &[Step], value: &str) -> Result<Arc<Source>, Errors> {
    let root = Node::parse(source)?;
    let mut holders = vec![&root];
    let mut node = &root;
    for step in address {
        let Some(next) = node.step(step) else {
            return add(&holders, address, value);
        };
        holders.push(next);
        node = next;
    }
    replace(node, &Node::parse_text(value)?)
}

pub struct NewKey<'a> {
    pub time: f64,
    /// TOML.
    pub value: &'a str,
    /// Reads the times of other keys that are written as text.
    pub seconds_in: &'a dyn Fn(&str) -> Option<f64>,
}

/// The text with a key set. Other keys stay as they are written.
/// A value that is not keyed yet gets a first key at time 0 too: what is written, or else
/// `default`.
pub fn set_key(
    source: &Arc<Source>,
    address: &[Step],
    new: NewKey<'_>,
    default: &str,
) -> Result<Arc<Source>, Errors> {
    let NewKey { time, value, .. } = new;
    let time_of = |key: &Node| {
        let time = key.items().first().and_then(|time| match time.as_text() {
            Some(text) => (new.seconds_in)(text),
            None => time.number().ok(),
        });
        time.unwrap_or(f64::MAX)
    };
    let root = Node::parse(source)?;
    let node = root.at(address);
    let key = format!("[{time}, {value}]");

    let Some(keys @ [.., last]) = node.and_then(|node| node.get("keys")?.as_list()) else {
        let before = node.map_or(default, |node| node.span.text());
        let keys = if time > SAME_TIME {
            format!("[0, {before}], {key}")
        } else {
            key
        };
        return set(source, address, &format!("{{ keys = [{keys}] }}"));
    };

    if let Some(same) = keys
        .iter()
        .rfind(|key| (time_of(key) - time).abs() < SAME_TIME)
        && let Some(old) = same.items().get(1)
    {
        return replace(old, &Node::parse_text(value)?);
    }
    match keys.iter().find(|key| time_of(key) > time) {
        Some(later) => insert(source, later.span.range.start, &format!("{key}, ")),
        None => insert(source, last.span.range.end, &format!(", {key}")),
    }
}

fn replace(old: &Node, new: &Node) -> Result<Arc<Source>, Errors> {
    let source = &old.span.source;
    match (layout(old), &old.content, &new.content) {
        // Items that keep their value keep their spelling, and the comments between them stay.
        (Layout::Inline, Content::List(olds), Content::List(news)) if olds.len() == news.len() => {
            let changed = olds.iter().zip(news).filter(|(old, new)| !old.same_as(new));
            let splices = changed.map(|(old, new)| (old.span.range.clone(), new.span.text()));
            splice(source, splices)
        }
        (Layout::Inline, ..) => splice(source, [(old.span.range.clone(), new.span.text())]),
        (_, Content::Table(_), _) => replace_members(old, new),
        _ => Err(moved(old).into()),
    }
}

/// A table that is spread over lines takes the new one member by member.
fn replace_members(old: &Node, new: &Node) -> Result<Arc<Source>, Errors> {
    if old
        .members()
        .iter()
        .any(|member| new.get(&member.key).is_none())
    {
        return Err(old
            .error("this table can be changed only in the file")
            .into());
    }
    let mut source = old.span.source.clone();
    for member in new.members() {
        source = set(
            &source,
            &old.address_of(&member.key),
            member.node.span.text(),
        )?;
    }
    Ok(source)
}

/// Adds a value that is absent. `holders` are the root and what exists on the way to it.
fn add(holders: &[&Node], address: &[Step], value: &str) -> Result<Arc<Source>, Errors> {
    let depth = holders.len() - 1;
    let holder = holders[depth];
    let source = &holder.span.source;
    match holder.content {
        // A module that is written as just its name grows into a table.
        Content::Text(_) => {
            let name = holder.span.text();
            let key = dotted(&address[depth..])?;
            let table = format!("{{ use = {name}, {key} = {value} }}");
            splice(source, [(holder.span.range.clone(), table.as_str())])
        }
        // A dotted table has no brackets of its own, so the nearest holder with some takes the key.
        Content::Table(_) => {
            let has_brackets = |holder: &&Node| layout(holder) != Layout::Dotted;
            let depth = holders.iter().rposition(has_brackets).unwrap_or(0);
            let key = dotted(&address[depth..])?;
            add_pair(holders[depth], &format!("{key} = {value}"))
        }
        _ => Err(moved(holder).into()),
    }
}

fn add_pair(table: &Node, pair: &str) -> Result<Arc<Source>, Errors> {
    let source = &table.span.source;
    let text = &source.text;
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    match (layout(table), end_of_last_value(table)) {
        (Layout::Inline, Some(end)) => insert(source, end, &format!(", {pair}")),
        (Layout::Inline, None) => insert(source, table.span.range.start + 1, &format!(" {pair} ")),
        (_, None) if table.address.is_empty() => {
            // After the opening comments, which may hold an editor's `#:schema` line.
            let is_comment = |line: &&str| line.starts_with('#') && line.ends_with('\n');
            let comments = text.split_inclusive('\n').take_while(is_comment);
            insert(
                source,
                comments.map(str::len).sum(),
                &format!("{pair}{newline}"),
            )
        }
        (_, end) => {
            let from = end.unwrap_or(table.span.range.end);
            let rest_of_line = text[from..].find(['\r', '\n']).unwrap_or(text.len() - from);
            insert(source, from + rest_of_line, &format!("{newline}{pair}"))
        }
    }
}

fn moved(node: &Node) -> Diagnostic {
    node.error("the file has changed here, so the value cannot be set")
}

fn insert(source: &Source, at: usize, new: &str) -> Result<Arc<Source>, Errors> {
    splice(source, [(at..at, new)])
}

/// Replaces stretches that come in order, and checks that the result is still TOML.
fn splice<'a>(
    source: &Source,
    splices: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> Result<Arc<Source>, Errors> {
    let mut text = String::new();
    let mut copied_to = 0;
    for (range, new) in splices {
        text += &source.text[copied_to..range.start];
        text += new;
        copied_to = range.end;
    }
    text += &source.text[copied_to..];

    let edited = Source::new(&source.path, text);
    Node::parse(&edited)?;
    Ok(edited)
}

/// How a value is written.
#[derive(PartialEq)]
enum Layout {
    /// In one piece.
    Inline,
    /// The whole file, or a table or list of tables under `[headers]`.
    Headed,
    /// A table that exists only through dotted keys.
    Dotted,
}

fn layout(node: &Node) -> Layout {
    if node.address.is_empty() {
        return Layout::Headed;
    }
    let written = node.span.text();
    match &node.content {
        Content::Table(_) if written.starts_with('{') => Layout::Inline,
        Content::Table(_) if written.starts_with('[') => Layout::Headed,
        Content::Table(_) => Layout::Dotted,
        Content::List(items) if items.first().map(layout) == Some(Layout::Headed) => Layout::Headed,
        _ => Layout::Inline,
    }
}

/// Where the last value that is written directly in this table ends.
fn end_of_last_value(table: &Node) -> Option<usize> {
    let end = |node: &Node| match layout(node) {
        Layout::Inline => Some(node.span.range.end),
        Layout::Dotted => end_of_last_value(node),
        Layout::Headed => None,
    };
    table
        .members()
        .iter()
        .filter_map(|member| end(&member.node))
        .max()
}

fn dotted(steps: &[Step]) -> Result<String, Diagnostic> {
    let is_bare = |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
    let mut keys = Vec::new();
    for step in steps {
        let Step::Key(key) = step else {
            return Err(Diagnostic::new(
                "the list has changed, so the value cannot be set",
            ));
        };
        if !key.is_empty() && key.chars().all(is_bare) {
            keys.push(key.to_string());
        } else {
            keys.push(toml::Value::from(key.as_ref()).to_string());
        }
    }
    Ok(keys.join("."))
}
