//! Edits many values of one file, in a time that does not grow with their number times its size.

use std::sync::Arc;

use super::layout::{Edited, Layout, find, layout, splice};
use crate::diagnostic::Source;
use crate::files::toml_tree::{Node, Step};

const HOLDER: &str = "value = ";

/// Makes an edit to the value at each address, with that address's own `T`. None of the values
/// holds another, and the edit touches nothing outside its value.
pub fn edit_each<T>(
    source: &Arc<Source>,
    jobs: &[(&[Step], &T)],
    edit: impl Fn(&Arc<Source>, &[Step], &T) -> Edited,
) -> Edited {
    let root = Node::parse(source)?;
    let mut splices = Vec::new();
    let mut spread = Vec::new();
    for &(address, own) in jobs {
        let node = find(&root, address)?;
        if layout(node) != Layout::Inline {
            spread.push((address, own));
            continue;
        }
        // What is written in one piece is edited as a file of its own.
        let alone = Source::new(&source.path, format!("{HOLDER}{}", node.span.text()));
        let edited = edit(&alone, &[Step::key("value")], own)?;
        splices.push((
            node.span.range.clone(),
            edited.text[HOLDER.len()..].to_owned(),
        ));
    }
    let mut source = splice(source, splices)?;
    for (address, own) in spread {
        source = edit(&source, address, own)?;
    }
    Ok(source)
}
