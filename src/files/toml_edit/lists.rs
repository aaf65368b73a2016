//! Copies, removes and reorders the items of a list, whether in brackets or under `[[headers]]`.
//!
//! An item's comments go with it: those on its own lines, and those straight above it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::layout::{
    Edited, Layout, Splice, after_comma, check_in_one_piece, comments_above, end_of_section,
    ends_line, find, indent, insertion, layout, line_end, line_start, moved, newline, removal,
    splice, whole_lines, with_separator,
};
use crate::diagnostic::{Errors, Source};
use crate::files::toml_tree::{Node, Step};

/// Where an item is written.
struct Item {
    body: Range<usize>,
    /// `None` if it shares a line with something else.
    comments: Option<Comments>,
}

/// Each may be empty.
struct Comments {
    above: Range<usize>,
    /// The rest of the line, after any comma.
    behind: Range<usize>,
}

impl Item {
    fn of(node: &Node, earliest: usize) -> Self {
        let text = &node.span.source.text;
        let mut body = node.span.range.clone();
        let mut end = after_comma(text, body.end).unwrap_or(body.end);
        if layout(node) == Layout::Headed {
            body.end = end_of_section(node);
            end = body.end;
        }
        let is_alone = indent(text, body.start).is_some() && ends_line(text, end);
        let comments = is_alone.then(|| Comments {
            above: comments_above(text, line_start(text, body.start), earliest),
            behind: end..line_end(text, end),
        });
        Self { body, comments }
    }

    fn start(&self) -> usize {
        let comments = self.comments.as_ref();
        comments.map_or(self.body.start, |it| it.above.start)
    }

    fn has_comments_above(&self) -> bool {
        let comments = self.comments.as_ref();
        comments.is_some_and(|it| !it.above.is_empty())
    }
}

pub struct List {
    items: Vec<Item>,
    is_headed: bool,
}

impl List {
    pub fn of(root: &Node, node: &Node) -> Result<Self, Errors> {
        let nodes = node.list()?;
        let is_headed = layout(node) == Layout::Headed;
        if is_headed {
            check_in_one_piece(root, nodes)?;
        }
        let mut items: Vec<Item> = Vec::new();
        for node in nodes {
            let earliest = items.last().map_or(0, |before| before.body.end);
            items.push(Item::of(node, earliest));
        }
        // A comment that only the first has is about the whole list.
        if let [first, others @ ..] = items.as_mut_slice()
            && !others.iter().any(Item::has_comments_above)
            && let Some(comments) = &mut first.comments
        {
            comments.above.start = comments.above.end;
        }
        Ok(Self { items, is_headed })
    }

    fn at(source: &Arc<Source>, address: &[Step], indices: &[usize]) -> Result<Self, Errors> {
        let root = Node::parse(source)?;
        let node = find(&root, address)?;
        let list = Self::of(&root, node)?;
        if indices.iter().any(|index| *index >= list.items.len()) {
            return Err(moved(node).into());
        }
        Ok(list)
    }

    /// What goes between two tables: a blank line, unless the file has none there.
    fn gap(&self, text: &str) -> String {
        let newline = newline(text);
        match self.items.as_slice() {
            [first, second, ..] if &text[first.body.end..second.start()] == newline => {
                newline.to_owned()
            }
            _ => newline.repeat(2),
        }
    }

    /// `new` is written as the other items are. The list has at least one.
    pub fn insert(&self, source: &Source, index: usize, new: &str) -> Edited {
        splice(source, self.insertions(&source.text, index, &[new]))
    }

    /// The same for several in a row, which only a list in brackets takes.
    pub fn insertions(&self, text: &str, index: usize, new: &[&str]) -> Vec<Splice> {
        let newline = newline(text);
        let neighbour = &self.items[index.min(self.items.len() - 1)];
        let Range { start, end } = neighbour.body;
        let indent = indent(text, start).unwrap_or_default();
        let is_last = index >= self.items.len();
        let new = match neighbour.comments {
            Some(_) => new.join(&format!(",{newline}{indent}")),
            None => new.join(", "),
        };
        match &neighbour.comments {
            _ if self.is_headed && index > 0 => {
                let before = &self.items[index.min(self.items.len()) - 1];
                let gap = self.gap(text);
                vec![insertion(before.body.end, format!("{gap}{indent}{new}"))]
            }
            _ if self.is_headed => {
                let gap = self.gap(text);
                vec![insertion(neighbour.start(), format!("{indent}{new}{gap}"))]
            }
            Some(Comments { behind, .. }) if is_last && behind.start == end => vec![
                insertion(end, ","),
                insertion(behind.end, format!("{newline}{indent}{new}")),
            ],
            Some(Comments { behind, .. }) if is_last => {
                vec![insertion(behind.end, format!("{newline}{indent}{new},"))]
            }
            Some(Comments { above, .. }) => {
                vec![insertion(above.start, format!("{indent}{new},{newline}"))]
            }
            None if is_last => vec![insertion(end, format!(", {new}"))],
            None => vec![insertion(start, format!("{new}, "))],
        }
    }
}

/// Puts a copy of an item after it.
pub fn duplicate(source: &Arc<Source>, address: &[Step], index: usize) -> Edited {
    let list = List::at(source, address, &[index])?;
    let copy = &source.text[list.items[index].body.clone()];
    list.insert(source, index + 1, copy)
}

pub fn remove_items(source: &Arc<Source>, address: &[Step], indices: &[usize]) -> Edited {
    let list = List::at(source, address, indices)?;
    let text = &source.text;
    let removed: BTreeSet<usize> = indices.iter().copied().collect();
    let mut kept_end = None;
    let mut splices = Vec::new();
    for (index, item) in list.items.iter().enumerate() {
        if !removed.contains(&index) {
            kept_end = Some(item.body.end);
        } else if list.is_headed {
            // The next takes the first one's place, under any comment about the whole list.
            let next = list.items.get(index + 1).map(Item::start);
            let next =
                next.filter(|next| index == 0 && text[item.body.end..*next].trim().is_empty());
            let lines = whole_lines(text, item.start(), item.body.end);
            splices.push(removal(next.map_or(lines, |next| item.start()..next)));
        } else {
            splices.push(removal(item.start()..item.body.start));
            splices.push(removal(with_separator(text, item.body.clone(), kept_end)));
        }
    }
    splice(source, splices)
}

/// `order` has, for each place, the index of the item that is to be there.
pub fn move_items(source: &Arc<Source>, address: &[Step], order: &[usize]) -> Edited {
    let list = List::at(source, address, order)?;
    if order.len() != list.items.len() {
        return Err(moved(&Node::parse(source)?).into());
    }
    let swap = |place: &Range<usize>, from: &Range<usize>| {
        (place.clone(), source.text[from.clone()].to_owned())
    };
    let have_own_lines = list.items.iter().all(|item| item.comments.is_some());
    let mut splices = Vec::new();
    for (place, index) in list.items.iter().zip(order) {
        let item = &list.items[*index];
        match (&place.comments, &item.comments) {
            (Some(to), Some(from)) if have_own_lines => splices.extend([
                swap(&to.above, &from.above),
                swap(&place.body, &item.body),
                swap(&to.behind, &from.behind),
            ]),
            _ => splices.push(swap(&place.body, &item.body)),
        }
    }
    splice(source, splices)
}
