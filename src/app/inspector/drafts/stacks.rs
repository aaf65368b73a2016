//! Adds, replaces, moves and removes the entries of stacks.

use std::sync::Arc;

use super::spelling;
use crate::diagnostic::Source;
use crate::files::toml_edit::{self, Edited};
use crate::files::toml_tree::{Node, Step};
use crate::module::Kind;

/// It comes before the entry at `index`, or else last. Post effects and overlays get headers
/// where their holder has one.
pub fn add(source: &Arc<Source>, stack: &[Step], index: usize, kind: Kind, module: &str) -> Edited {
    let insert = match kind {
        Kind::Post => toml_edit::insert_table,
        _ => toml_edit::insert,
    };
    insert(source, stack, index, &spelling::text(module))
}

/// Puts another module in an entry's place. Of its keys, only a transition's times are left.
pub fn replace(source: &Arc<Source>, entry: &[Step], module: &str) -> Edited {
    let name = spelling::text(module);
    let root = Node::parse(source)?;
    let is_kept = |key: &str| matches!(key, "duration" | "ease");
    let Some(old) = root.at(entry) else {
        return toml_edit::set(source, entry, &name);
    };
    if old.get("use").unwrap_or(old).as_text() == Some(module) {
        return Ok(source.clone());
    }
    let has_header = old.table().is_ok() && old.span.text().starts_with('[');
    if !has_header && !old.members().iter().any(|member| is_kept(&member.key)) {
        return toml_edit::set(source, entry, &name);
    }
    let mut source = toml_edit::set(source, &old.address_of("use"), &name)?;
    for member in old.members() {
        if member.key != "use" && !is_kept(&member.key) {
            source = toml_edit::remove(&source, &member.node.address)?;
        }
    }
    Ok(source)
}

/// Lets the entries at two indices change places.
pub fn swap(source: &Arc<Source>, stack: &[Step], [first, second]: [usize; 2]) -> Edited {
    let count = Node::parse(source)?
        .at(stack)
        .map_or(0, |it| it.items().len());
    let mut order = Vec::from_iter(0..count.max(first.max(second) + 1));
    order.swap(first, second);
    toml_edit::move_items(source, stack, &order)
}

/// A stack goes with its last entry, unless others name it.
pub fn remove(source: &Arc<Source>, entry: &[Step]) -> Edited {
    let root = Node::parse(source)?;
    let is_named = |stack: &[Step]| stack.first() == Some(&Step::key("stacks"));
    let has_one = |stack: &[Step]| root.at(stack).is_some_and(|it| it.items().len() == 1);
    match entry {
        [stack @ .., Step::Index(_)] if has_one(stack) && !is_named(stack) => {
            // Under a header, the entry is all that there is of its stack.
            toml_edit::remove(&toml_edit::remove(source, entry)?, stack)
        }
        [_, Step::Key(_)] if is_named(entry) => toml_edit::set(source, entry, "[]"),
        _ => toml_edit::remove(source, entry),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(text: &str, edit: impl Fn(&Arc<Source>, &[Step]) -> Edited, key: &str) -> String {
        let address = match key.split_once('.') {
            Some((key, index)) => vec![Step::key(key), Step::Index(index.parse().unwrap())],
            None => vec![Step::key(key)],
        };
        edit(&Source::new("", text), &address).unwrap().text.clone()
    }

    #[test]
    fn a_module_is_added_as_a_person_would_write_it() {
        let bloom = |source: &_, stack: &_| add(source, stack, 1, Kind::Post, "bloom");
        let headed = "a = 1\n\n[[post]]\nuse = \"bloom\"\n";
        assert_eq!(after("a = 1\n", bloom, "post"), headed);
        assert_eq!(after(headed, remove, "post.0"), "a = 1\n");
        let single = "post = 'grain' # fine\n";
        assert_eq!(
            after(single, bloom, "post"),
            "post = ['grain', \"bloom\"] # fine\n"
        );
        assert_eq!(
            after("a = 1\npost = ['grain']\n", remove, "post.0"),
            "a = 1\n"
        );
    }

    #[test]
    fn another_transition_keeps_only_the_times() {
        let wipe = |source: &_, entry: &_| replace(source, entry, "wipe");
        assert_eq!(
            after(
                "t = { use = 'mix', softness = 1, duration = '1 bar' } # slow",
                wipe,
                "t"
            ),
            "t = { use = \"wipe\", duration = '1 bar' } # slow"
        );
        assert_eq!(
            after("t = { use = 'mix', softness = 1 }", wipe, "t"),
            "t = \"wipe\""
        );
        assert_eq!(
            after("[t]\nuse = 'mix'\nmap = 'a'\n", wipe, "t"),
            "[t]\nuse = \"wipe\"\n"
        );
    }
}
