//! Adds an item to a list, which may be absent or written as one value.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{Edited, Layout, insertion, layout, newline, splice};
use super::lists::List;
use super::sections::{add_section, header_of, section};
use super::values::set;
use crate::diagnostic::Source;
use crate::files::toml_tree::{Node, Step};

/// Puts the TOML in `value` into a list before the item at `index`, or else last. A list that is
/// absent is begun, and a value that stands alone becomes the list's other item.
pub fn insert(source: &Arc<Source>, address: &[Step], index: usize, value: &str) -> Edited {
    let root = Node::parse(source)?;
    let Some(node) = root.at(address) else {
        return set(source, address, &format!("[{value}]"));
    };
    match node.as_list() {
        None => insert(&as_list_of_one(node)?, address, index, value),
        Some([]) => splice(source, [insertion(node.span.range.start + 1, value)]),
        Some([first, ..]) if layout(first) == Layout::Headed => {
            let new = section(first.span.text(), value, newline(&source.text))?;
            List::of(&root, node)?.insert(source, index, &new)
        }
        Some(_) => List::of(&root, node)?.insert(source, index, value),
    }
}

/// The same, but a list that is absent is begun under a `[[header]]` if its holder has one.
pub fn insert_table(source: &Arc<Source>, address: &[Step], index: usize, value: &str) -> Edited {
    let root = Node::parse(source)?;
    let holder = address.split_last().and_then(|(_, way)| root.at(way));
    match holder {
        Some(holder) if root.at(address).is_none() && layout(holder) == Layout::Headed => {
            add_section(holder, &format!("[[{}]]", header_of(address)), value)
        }
        _ => insert(source, address, index, value),
    }
}

fn as_list_of_one(node: &Node) -> Edited {
    let source = &node.span.source;
    if layout(node) == Layout::Dotted {
        return set(source, &node.address, &format!("[{}]", in_braces(node)));
    }
    // This makes `[[post]]` of `[post]`, too.
    let Range { start, end } = node.span.range;
    splice(source, [insertion(start, "["), insertion(end, "]")])
}

/// A value as TOML in one piece, however it is written.
pub fn in_braces(node: &Node) -> String {
    if layout(node) == Layout::Inline {
        return node.span.text().to_owned();
    }
    if let Some(items) = node.as_list() {
        let items: Vec<String> = items.iter().map(in_braces).collect();
        return format!("[{}]", items.join(", "));
    }
    let members = node.members().iter();
    let pairs = members.map(|it| format!("{} = {}", it.key_span.text(), in_braces(&it.node)));
    format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
}
