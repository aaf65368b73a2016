//! Adds tables under headers of their own, where the file is written that way.

use std::sync::Arc;

use super::layout::{
    Edited, Layout, end_of_section, insertion, key_text, layout, line_end, newline, splice,
};
use super::values::set;
use crate::diagnostic::{Errors, Source};
use crate::files::toml_tree::{Node, Step};

/// What stands between a header's brackets.
pub fn header_of(address: &[Step]) -> String {
    let keys = address.iter().filter_map(|step| match step {
        Step::Key(key) => Some(key_text(key)),
        Step::Index(_) => None,
    });
    keys.collect::<Vec<_>>().join(".")
}

/// A header with a line for each member of `table`, which is TOML. A bare name is that of a module.
pub fn section(header: &str, table: &str, newline: &str) -> Result<String, Errors> {
    let node = Node::parse_text(table)?;
    let mut lines = vec![header.to_owned()];
    if node.as_text().is_some() {
        lines.push(format!("use = {table}"));
    }
    for member in node.members() {
        let value = member.node.span.text();
        lines.push(format!("{} = {value}", key_text(&member.key)));
    }
    Ok(lines.join(newline))
}

/// Adds a section after a blank line, at the end of a table or of the whole file.
pub fn add_section(after: &Node, header: &str, table: &str) -> Edited {
    let source = &after.span.source;
    let text = &source.text;
    let newline = newline(text);
    let section = section(header, table, newline)?;
    let end = if after.address.is_empty() {
        line_end(text, text.trim_end().len())
    } else {
        end_of_section(after)
    };
    splice(
        source,
        [insertion(end, format!("{newline}{newline}{section}"))],
    )
}

/// Adds `table` as `[key.name]`, after the others under `key` or else after `[sibling]`. Where
/// those have no headers, it gets none either.
pub fn add_table(
    source: &Arc<Source>,
    [key, name]: [&str; 2],
    table: &str,
    sibling: &str,
) -> Edited {
    let root = Node::parse(source)?;
    let address = [key, name].map(Step::key);
    let last = root.get(key).and_then(|holder| holder.members().last());
    let before = last.map(|member| &member.node).or(root.get(sibling));
    match before {
        Some(before) if layout(before) == Layout::Headed && root.at(&address).is_none() => {
            add_section(before, &format!("[{}]", header_of(&address)), table)
        }
        _ => set(source, &address, table),
    }
}

/// Sets `name` in the table `key`, which gets a header at the end of the file if it is new.
pub fn set_in_table(source: &Arc<Source>, [key, name]: [&str; 2], value: &str) -> Edited {
    let root = Node::parse(source)?;
    if root.get(key).is_some() {
        return set(source, &[key, name].map(Step::key), value);
    }
    let table = format!("{{ {} = {value} }}", key_text(name));
    add_section(&root, &format!("[{}]", key_text(key)), &table)
}
