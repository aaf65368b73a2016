//! Sets and removes one value.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{
    Edited, Layout, check_in_one_piece, comments_above, end_of_section, find, insertion, key_text,
    layout, line_end, moved, newline, removal, splice, whole_lines, with_separator,
};
use super::lists::remove_items;
use crate::diagnostic::{Diagnostic, Source};
use crate::files::toml_tree::{Content, Member, Node, Step};

/// Replaces the value at `address` by the TOML in `value`, or adds that if there is none.
pub fn set(source: &Arc<Source>, address: &[Step], value: &str) -> Edited {
    set_after(source, address, value, &[])
}

/// The same. A key that is new comes after the last of `earlier` that its table has, or else last.
pub fn set_after(source: &Arc<Source>, address: &[Step], value: &str, earlier: &[&str]) -> Edited {
    let root = Node::parse(source)?;
    let mut holders = vec![&root];
    let mut node = &root;
    for step in address {
        let Some(next) = node.step(step) else {
            return add(&holders, address, value, earlier);
        };
        holders.push(next);
        node = next;
    }
    replace(node, &Node::parse_text(value)?)
}

fn replace(old: &Node, new: &Node) -> Edited {
    let source = &old.span.source;
    let in_place_of = |old: &Node, new: &Node| (old.span.range.clone(), new.span.text().to_owned());
    match (layout(old), &old.content, &new.content) {
        // Items that keep their value keep their spelling, and the comments between them stay.
        (Layout::Inline, Content::List(olds), Content::List(news)) if olds.len() == news.len() => {
            let changed = olds.iter().zip(news).filter(|(old, new)| !old.same_as(new));
            splice(source, changed.map(|(old, new)| in_place_of(old, new)))
        }
        (Layout::Inline, ..) => splice(source, [in_place_of(old, new)]),
        (_, Content::Table(_), Content::Table(_)) => replace_members(old, new),
        _ if matches!(old.address.last(), Some(Step::Key(_))) => {
            let without = remove(source, &old.address)?;
            set(&without, &old.address, new.span.text())
        }
        _ => Err(moved(old).into()),
    }
}

/// A table that is spread over lines takes the new one member by member.
fn replace_members(old: &Node, new: &Node) -> Edited {
    let mut source = old.span.source.clone();
    for Member { key, node, .. } in new.members() {
        source = set(&source, &old.address_of(key), node.span.text())?;
    }
    for Member { key, node, .. } in old.members() {
        if new.get(key).is_none() {
            source = remove(&source, &node.address)?;
        }
    }
    Ok(source)
}

/// Adds a value that is absent. `holders` are the root and what exists on the way to it.
fn add(holders: &[&Node], address: &[Step], value: &str, earlier: &[&str]) -> Edited {
    let depth = holders.len() - 1;
    let holder = holders[depth];
    match holder.content {
        // A module that is written as just its name grows into a table.
        Content::Text(_) => {
            let name = holder.span.text();
            let key = dotted(&address[depth..])?;
            let table = format!("{{ use = {name}, {key} = {value} }}");
            splice(&holder.span.source, [(holder.span.range.clone(), table)])
        }
        // A dotted table has no brackets of its own, so the nearest holder with some takes the key.
        Content::Table(_) => {
            let has_brackets = |holder: &&Node| layout(holder) != Layout::Dotted;
            let depth = holders.iter().rposition(has_brackets).unwrap_or(0);
            let key = dotted(&address[depth..])?;
            let named = earlier.iter().filter_map(|key| holder.get(key));
            let after = named.filter_map(end_of_pair).max();
            let beside_its_kin = end_of_last_value(holder);
            let after = after
                .or(beside_its_kin)
                .or(end_of_last_value(holders[depth]));
            add_pair(holders[depth], &format!("{key} = {value}"), after)
        }
        _ => Err(moved(holder).into()),
    }
}

/// `after` is the end of the value that it is to follow.
fn add_pair(table: &Node, pair: &str, after: Option<usize>) -> Edited {
    let source = &table.span.source;
    let text = &source.text;
    let newline = newline(text);
    let added = match (layout(table), after) {
        (Layout::Inline, Some(end)) => insertion(end, format!(", {pair}")),
        (Layout::Inline, None) => insertion(table.span.range.start + 1, format!(" {pair} ")),
        (_, None) if table.address.is_empty() => {
            // After the opening comments, which may hold an editor's `#:schema` line.
            let is_comment = |line: &&str| line.starts_with('#') && line.ends_with('\n');
            let comments = text.split_inclusive('\n').take_while(is_comment);
            insertion(comments.map(str::len).sum(), format!("{pair}{newline}"))
        }
        (_, end) => {
            let end = line_end(text, end.unwrap_or(table.span.range.end));
            insertion(end, format!("{newline}{pair}"))
        }
    };
    splice(source, [added])
}

/// `None` if it stands under a header of its own.
fn end_of_pair(value: &Node) -> Option<usize> {
    match layout(value) {
        Layout::Inline => Some(value.span.range.end),
        Layout::Dotted => end_of_last_value(value),
        Layout::Headed => None,
    }
}

/// Where the last value that is written directly in this table ends.
fn end_of_last_value(table: &Node) -> Option<usize> {
    let members = table.members().iter();
    members.filter_map(|member| end_of_pair(&member.node)).max()
}

fn dotted(steps: &[Step]) -> Result<String, Diagnostic> {
    let mut keys = Vec::new();
    for step in steps {
        let Step::Key(key) = step else {
            return Err(Diagnostic::new(
                "the list has changed, so the value cannot be set",
            ));
        };
        keys.push(key_text(key));
    }
    Ok(keys.join("."))
}

/// Removes a key with its value, or an item of a list, if it is there.
pub fn remove(source: &Arc<Source>, address: &[Step]) -> Edited {
    let root = Node::parse(source)?;
    let (Some(node), Some((last, of_holder))) = (root.at(address), address.split_last()) else {
        return Ok(source.clone());
    };
    if let Step::Index(index) = last {
        return remove_items(source, of_holder, &[*index]);
    }
    match (layout(node), &node.content) {
        (Layout::Inline, _) => remove_pair(&root, node),
        (Layout::Headed, Content::List(items)) => {
            remove_items(source, address, &Vec::from_iter(0..items.len()))
        }
        (Layout::Headed, _) => {
            check_in_one_piece(&root, std::slice::from_ref(node))?;
            let text = &source.text;
            let start = comments_above(text, node.span.range.start, 0).start;
            let lines = whole_lines(text, start, end_of_section(node));
            splice(source, [removal(lines)])
        }
        (Layout::Dotted, _) => {
            let mut members = node.members().iter();
            members.try_fold(source.clone(), |source, member| {
                remove(&source, &member.node.address)
            })
        }
    }
}

fn remove_pair(root: &Node, value: &Node) -> Edited {
    let source = &value.span.source;
    let text = &source.text;
    let mut holder = value;
    while std::ptr::eq(holder, value) || layout(holder) == Layout::Dotted {
        holder = find(root, &holder.address[..holder.address.len() - 1])?;
    }
    let Range { start, end } = value.span.range;
    if layout(holder) == Layout::Headed {
        return splice(source, [removal(whole_lines(text, start, end))]);
    }
    let values = holder
        .descendants()
        .filter(|it| layout(it) == Layout::Inline);
    let ends = values.map(|other| other.span.range.end);
    let kept_end = ends.filter(|other| *other <= start).max();
    let key = start_of_key(text, kept_end.unwrap_or(holder.span.range.start + 1));
    splice(source, [removal(with_separator(text, key..end, kept_end))])
}

/// Skips the comma, white space and comments that follow a place in braces.
fn start_of_key(text: &str, mut at: usize) -> usize {
    loop {
        let rest = text[at..].trim_start_matches([',', ' ', '\t', '\r', '\n']);
        at = text.len() - rest.len();
        if !rest.starts_with('#') {
            return at;
        }
        at = line_end(text, at);
    }
}
