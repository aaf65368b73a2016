//! A TOML file as a tree in which every value knows where it was written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Errors, Result, Source, Span};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Key(Arc<str>),
    Index(usize),
}

impl Step {
    pub fn key(key: &str) -> Self {
        Self::Key(key.into())
    }
}

/// The way from a file's top to a value. Unlike a span, it survives edits to other values.
pub type Address = Vec<Step>;

pub fn last_key(address: &[Step]) -> Option<&str> {
    address.iter().rev().find_map(|step| match step {
        Step::Key(key) => Some(key.as_ref()),
        Step::Index(_) => None,
    })
}

#[derive(Clone, Debug)]
pub struct Node {
    pub content: Content,
    pub span: Span,
    pub address: Address,
    /// The `{ signal = "name" }` that this value has been put in the place of.
    pub stands_for: Option<Box<Node>>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    Number(f64),
    Bool(bool),
    List(Vec<Node>),
    Table(Vec<Member>),
    Date,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    pub fn new(content: Content, span: Span, address: Address) -> Self {
        Self {
            content,
            span,
            address,
            stands_for: None,
        }
    }

    /// A table with this one value, for a value that is short for such a table.
    pub fn holding(key: &str, value: &Node) -> Self {
        let member = Member {
            key: key.into(),
            key_span: value.span.clone(),
            node: value.clone(),
        };
        Self::new(Content::Table(vec![member]), value.span.clone(), Vec::new())
    }

    /// As its own file has it.
    pub fn as_written(&self) -> &Node {
        self.stands_for.as_deref().unwrap_or(self)
    }

    pub fn parse(source: &Arc<Source>) -> Result<Self, Errors> {
        let (table, faults) = DeTable::parse_recoverable(&source.text);
        if !faults.is_empty() {
            return Err(syntax_errors(source, &faults));
        }
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        Ok(convert(source, 0, root, Vec::new()))
    }

    /// Parses one TOML value that stands inside another kind of file.
    pub fn parse_value(span: &Span) -> Result<Self> {
        let start = span.range.start;
        match DeValue::parse(span.text()) {
            Ok(value) => Ok(convert(&span.source, start, value, Vec::new())),
            Err(error) => Err(syntax_error(&span.source, &error, start)),
        }
    }

    /// Parses one TOML value that stands in no file.
    pub fn parse_text(text: &str) -> Result<Self> {
        Self::parse_value(&Source::new("", text).whole())
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.span.error(message)
    }

    /// The error for a value that is not what its key takes.
    pub fn expected(&self, what: &str) -> Diagnostic {
        let error = self.mismatch(what);
        let is_musical = |text: &str| text.contains("beat") || text.contains("bar");
        if let Some(name) = self.get("signal").and_then(Node::as_text) {
            error.hint(format!(
                "only a plain signal can stand here, written as `{{ signal = \"{name}\" }}` alone, \
                 with a value for `{name}` in `[signals]`"
            ))
        } else if what == "a number" && self.as_text().is_some_and(is_musical) {
            error.hint("a time such as \"8 beats\" or \"2 bars\" needs a `tempo`, and a clock")
        } else {
            error
        }
    }

    fn mismatch(&self, what: &str) -> Diagnostic {
        let found = match &self.content {
            Content::Text(_) => "text".into(),
            Content::Number(number) => number.to_string(),
            Content::Bool(flag) => flag.to_string(),
            Content::List(items) => format!("a list of {}", items.len()),
            Content::Table(_) => "a table".into(),
            Content::Date => "a date or time".into(),
        };
        match self.nearest_key() {
            Some(key) => self.error(format!("in `{key}`: expected {what}, found {found}")),
            None => self.error(format!("expected {what}, found {found}")),
        }
    }

    pub fn nearest_key(&self) -> Option<&str> {
        last_key(&self.address)
    }

    pub fn text(&self) -> Result<&str> {
        self.as_text()
            .ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content {
            Some(text)
        } else {
            None
        }
    }

    pub fn number(&self) -> Result<f64> {
        match self.content {
            Content::Number(number) if (number as f32).is_finite() => Ok(number),
            Content::Number(_) => Err(self.expected("a finite number")),
            _ => Err(self.expected("a number")),
        }
    }

    /// A number, or a text such as `"2 bars"` that `seconds_in` reads.
    pub fn as_seconds(&self, seconds_in: impl Fn(&str) -> Option<f64>) -> Option<f64> {
        match self.as_text() {
            Some(text) => seconds_in(text),
            None => self.number().ok(),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        if let Content::Bool(flag) = self.content {
            Ok(flag)
        } else {
            Err(self.expected("true or false"))
        }
    }

    pub fn list(&self) -> Result<&[Node]> {
        self.as_list().ok_or_else(|| self.expected("a list"))
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        if let Content::List(items) = &self.content {
            Some(items)
        } else {
            None
        }
    }

    /// The items of a list, or else the value alone.
    pub fn items(&self) -> &[Node] {
        self.as_list().unwrap_or(std::slice::from_ref(self))
    }

    pub fn table(&self) -> Result<&[Member]> {
        if let Content::Table(members) = &self.content {
            Ok(members)
        } else {
            Err(self.expected("a table"))
        }
    }

    /// A table's members; none for any other value.
    pub fn members(&self) -> &[Member] {
        if let Content::Table(members) = &self.content {
            members
        } else {
            &[]
        }
    }

    pub fn members_mut(&mut self) -> &mut [Member] {
        if let Content::Table(members) = &mut self.content {
            members
        } else {
            &mut []
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.members()
            .iter()
            .find(|member| member.key == key)
            .map(|member| &member.node)
    }

    pub fn step(&self, step: &Step) -> Option<&Node> {
        match step {
            Step::Key(key) => self.get(key),
            Step::Index(index) => self.as_list()?.get(*index),
        }
    }

    /// The value at an address that starts from this one.
    pub fn at(&self, address: &[Step]) -> Option<&Node> {
        address.iter().try_fold(self, Node::step)
    }

    /// The address that a key of this table has, or would have.
    pub fn address_of(&self, key: &str) -> Address {
        [self.address.as_slice(), &[Step::key(key)]].concat()
    }

    /// Whether both hold the same, however each is spelled.
    pub fn same_as(&self, other: &Node) -> bool {
        match (&self.content, &other.content) {
            (Content::Text(ours), Content::Text(theirs)) => ours == theirs,
            (Content::Number(ours), Content::Number(theirs)) => ours == theirs,
            (Content::Bool(ours), Content::Bool(theirs)) => ours == theirs,
            (Content::List(ours), Content::List(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.same_as(b))
            }
            (Content::Table(ours), Content::Table(theirs)) => {
                let agree = |(a, b): (&Member, &Member)| a.key == b.key && a.node.same_as(&b.node);
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(agree)
            }
            _ => false,
        }
    }

    /// It and all that it holds.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.as_list().unwrap_or(&[]));
            pending.extend(node.members().iter().map(|member| &member.node));
            Some(node)
        })
    }

    /// Stands for the value and its file.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.span.source.path.hash(&mut hasher);
        for node in self.descendants() {
            (node.span.text(), node.as_text()).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// An error for each key that is not among `known`.
    pub fn unknown_keys<'a>(
        &'a self,
        known: &'a [&str],
        holder: &'a str,
    ) -> impl Iterator<Item = Diagnostic> + 'a {
        let is_unknown = |member: &&Member| !known.contains(&member.key.as_str());
        self.members().iter().filter(is_unknown).map(move |member| {
            let message = format!("{holder} has no key `{}`", member.key);
            member.key_span.error(message).suggest(&member.key, known)
        })
    }

    /// Fails on the first key that is not among `known`.
    pub fn only_keys(&self, known: &[&str], holder: &str) -> Result<()> {
        match self.unknown_keys(known, holder).next() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// One slip can set off several errors on its line. Only the first is kept, as it says the most.
fn syntax_errors(source: &Arc<Source>, faults: &[toml::de::Error]) -> Errors {
    let line_of = |fault: &&toml::de::Error| {
        let start = source.span(fault.span().unwrap_or(0..0)).range.start;
        source.text[..start].rfind('\n')
    };
    let mut faults: Vec<&toml::de::Error> = faults.iter().take(20).collect();
    faults.sort_by_key(line_of);
    faults.dedup_by_key(|fault| line_of(fault));

    let mut errors = Errors::default();
    for fault in faults {
        errors.push(syntax_error(source, fault, 0));
    }
    errors
}

fn syntax_error(source: &Arc<Source>, error: &toml::de::Error, offset: usize) -> Diagnostic {
    let range = error.span().unwrap_or(0..0);
    let span = source.span(range.start + offset..range.end + offset);
    let (before, after) = source.text.split_at(span.range.start);
    let line_start = before.rsplit('\n').next().unwrap_or("");
    let line_end = after.lines().next().unwrap_or("");
    let line = format!("{line_start}{line_end}");

    let error = span.error(error.message());
    if line.contains(['“', '”', '‘', '’']) {
        error.hint("use straight quotes")
    } else if line.contains(['\u{a0}', '\u{200b}', '\u{202f}']) {
        error.hint(
            "this line holds a no-break or zero-width space, as text pasted from a page \
             may; type its spaces again",
        )
    } else if line.contains('\\') {
        error.hint("write a path with `/`, or put it in 'single quotes'")
    } else if before.ends_with(|last: char| last.is_ascii_digit()) && after.starts_with(',') {
        error.hint("a decimal number takes a point: 2.5")
    } else {
        error
    }
}

fn convert(
    source: &Arc<Source>,
    offset: usize,
    value: Spanned<DeValue<'_>>,
    address: Address,
) -> Node {
    let span_of = |range: Range<usize>| source.span(range.start + offset..range.end + offset);
    let child = |value: Spanned<DeValue<'_>>, step: Step| {
        let address = [address.as_slice(), &[step]].concat();
        convert(source, offset, value, address)
    };

    let span = span_of(value.span());
    let content = match value.into_inner() {
        DeValue::String(text) => Content::Text(text.into_owned()),
        DeValue::Integer(whole) => {
            let parsed = i128::from_str_radix(whole.as_str(), whole.radix());
            Content::Number(parsed.map_or(f64::INFINITY, |whole| whole as f64))
        }
        DeValue::Float(number) => Content::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Content::Bool(flag),
        DeValue::Datetime(_) => Content::Date,
        DeValue::Array(items) => {
            let numbered = items.into_iter().enumerate();
            let items = numbered.map(|(index, item)| child(item, Step::Index(index)));
            Content::List(items.collect())
        }
        DeValue::Table(table) => {
            let members = table.into_iter().map(|(key, value)| Member {
                key_span: span_of(key.span()),
                node: child(value, Step::Key(key.get_ref().as_ref().into())),
                key: key.into_inner().into_owned(),
            });
            Content::Table(members.collect())
        }
    };
    Node::new(content, span, address)
}
