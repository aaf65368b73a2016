//! Where values lie in a text, with their commas and comments, and how to splice it.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Errors, Source};
use crate::files::toml_tree::{Content, Node, Step};

pub type Edited = Result<Arc<Source>, Errors>;

/// A stretch of a text, and what takes its place.
pub type Splice = (Range<usize>, String);

/// How a value is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// In one piece.
    Inline,
    /// The whole file, or a table or list of tables under `[headers]`.
    Headed,
    /// A table that exists only through dotted keys or the headers of its members.
    Dotted,
}

pub fn layout(node: &Node) -> Layout {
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

pub fn find<'a>(root: &'a Node, address: &[Step]) -> Result<&'a Node, Diagnostic> {
    root.at(address).ok_or_else(|| moved(root))
}

pub fn moved(node: &Node) -> Diagnostic {
    node.error("the file has changed here, so the value cannot be set")
}

pub fn insertion(at: usize, new: impl Into<String>) -> Splice {
    (at..at, new.into())
}

pub fn removal(range: Range<usize>) -> Splice {
    (range, String::new())
}

/// Replaces stretches, and checks that the result is still TOML. Only removals may overlap.
pub fn splice(source: &Source, splices: impl IntoIterator<Item = Splice>) -> Edited {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|(range, _)| range.start);
    let mut text = String::new();
    let mut copied_to = 0;
    for (range, new) in splices {
        text += &source.text[copied_to..range.start.max(copied_to)];
        text += &new;
        copied_to = range.end.max(copied_to);
    }
    text += &source.text[copied_to..];

    let edited = Source::new(&source.path, text);
    Node::parse(&edited)?;
    Ok(edited)
}

pub fn newline(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Before the line's break.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..]
        .find(['\r', '\n'])
        .map_or(text.len(), |end| at + end)
}

pub fn next_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

/// The white space before a place, if nothing else is before it on its line.
pub fn indent(text: &str, at: usize) -> Option<&str> {
    let before = text[..at].trim_end_matches([' ', '\t']);
    (before.is_empty() || before.ends_with('\n')).then(|| &text[before.len()..at])
}

/// Whether only a comment follows a place on its line.
pub fn ends_line(text: &str, at: usize) -> bool {
    let rest = text[at..].trim_start_matches([' ', '\t']);
    rest.is_empty() || rest.starts_with(['#', '\r', '\n'])
}

/// Just past the comma that follows a value in brackets or braces.
pub fn after_comma(text: &str, mut at: usize) -> Option<usize> {
    loop {
        let rest = text[at..].trim_start();
        at = text.len() - rest.len();
        match rest.chars().next()? {
            ',' => return Some(at + 1),
            '#' => at = next_line(text, at),
            _ => return None,
        }
    }
}

/// The lines of comment straight above the line at `start`, and after `earliest`. Those that open
/// the file are about the file.
pub fn comments_above(text: &str, start: usize, earliest: usize) -> Range<usize> {
    let mut first = start;
    while first > 0 {
        let above = line_start(text, first - 1);
        if above < earliest || !text[above..first].trim_start().starts_with('#') {
            return first..start;
        }
        first = above;
    }
    start..start
}

/// The end of the last line of a table under a header, with the tables within it.
pub fn end_of_section(table: &Node) -> usize {
    let ends = table.descendants().map(|node| node.span.range.end);
    line_end(&table.span.source.text, ends.max().unwrap_or(0))
}

/// Fails if another table's header stands among those of this one's members.
pub fn check_in_one_piece(root: &Node, tables: &[Node]) -> Result<(), Diagnostic> {
    let is_a_header = |node: &&Node| node.table().is_ok() && layout(node) == Layout::Headed;
    let mut headers: Vec<&Node> = root.descendants().filter(is_a_header).collect();
    headers.sort_by_key(|header| header.span.range.start);
    for table in tables {
        let before = |at: usize| headers.partition_point(|it| it.span.range.start < at);
        let within = &headers[before(table.span.range.end)..before(end_of_section(table))];
        if within
            .iter()
            .any(|it| !it.address.starts_with(&table.address))
        {
            return Err(table.error("other tables lie within this one, so change it in the file"));
        }
    }
    Ok(())
}

/// The whole lines from `start` to `end`. Where they stand apart, one blank line goes with them.
pub fn whole_lines(text: &str, start: usize, end: usize) -> Range<usize> {
    let start = line_start(text, start);
    let end = next_line(text, end);
    let is_blank = |line: usize| text[line..next_line(text, line)].trim().is_empty();
    let above = line_start(text, start.saturating_sub(1));
    if !is_blank(end) {
        start..end
    } else if start == 0 {
        start..next_line(text, end)
    } else if is_blank(above) {
        above..end
    } else {
        start..end
    }
}

/// What to remove along with one of the things in brackets or braces. `kept_end` is where the last
/// one before it that stays ends.
pub fn with_separator(text: &str, own: Range<usize>, kept_end: Option<usize>) -> Range<usize> {
    let comma = after_comma(text, own.end);
    let end = comma.unwrap_or(own.end);
    let starts_line = indent(text, own.start).is_some();
    if starts_line && ends_line(text, end) {
        return line_start(text, own.start)..next_line(text, end);
    }
    if comma.is_some() && ends_line(text, end) {
        return text[..own.start].trim_end_matches(' ').len()..end;
    }
    if comma.is_some() {
        return own.start..text.len() - text[end..].trim_start_matches(' ').len();
    }
    match kept_end {
        Some(kept_end) if !text[kept_end..own.start].contains('\n') => kept_end..end,
        _ => own,
    }
}

/// A key as TOML.
pub fn key_text(key: &str) -> String {
    let is_bare = |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
    if !key.is_empty() && key.chars().all(is_bare) {
        key.to_owned()
    } else {
        toml::Value::from(key).to_string()
    }
}
