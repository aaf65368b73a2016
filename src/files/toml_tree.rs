//! A TOML file as a tree in which every value knows where it was written.

use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Errors, Result, Source, Span};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// The way from a file's top to a value. Unlike a span, it survives edits to other values.
pub type Address = Vec<Step>;

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
    pub address: Address,
}

#[derive(Clone, Debug)]
pub enum Value {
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
    pub fn parse(source: &Arc<Source>) -> Result<Self, Errors> {
        let (table, errors) = DeTable::parse_recoverable(&source.text);
        // One slip can set off several errors on its line; the first says the most.
        let mut errors: Vec<Diagnostic> = errors
            .iter()
            .take(20)
            .map(|error| syntax_error(source, error, 0))
            .collect();
        let line = |error: &Diagnostic| {
            error
                .span
                .as_ref()
                .map(|span| source.text[..span.range.start].rfind('\n'))
        };
        errors.sort_by_key(line);
        errors.dedup_by_key(|error| line(error));
        if !errors.is_empty() {
            return Err(Errors(errors));
        }
        Ok(convert(
            source,
            0,
            Spanned::new(0..0, DeValue::Table(table.into_inner())),
            Vec::new(),
        ))
    }

    /// Parses one TOML value that stands inside another kind of file.
    pub fn parse_value(span: &Span) -> Result<Self> {
        let start = span.range.start;
        let value = DeValue::parse(&span.source.text[span.range.clone()])
            .map_err(|error| syntax_error(&span.source, &error, start))?;
        Ok(convert(&span.source, start, value, Vec::new()))
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.span.error(message)
    }

    /// The error for a value that is not what its key takes.
    pub fn expected(&self, what: &str) -> Diagnostic {
        let found = match &self.value {
            Value::Text(_) => "text".into(),
            Value::Number(number) => number.to_string(),
            Value::Bool(flag) => flag.to_string(),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".into(),
            Value::Date => "a date or time".into(),
        };
        match self.address.iter().rev().find_map(|step| {
            if let Step::Key(key) = step {
                Some(key)
            } else {
                None
            }
        }) {
            Some(key) => self.error(format!("in `{key}`: expected {what}, found {found}")),
            None => self.error(format!("expected {what}, found {found}")),
        }
    }

    pub fn text(&self) -> Result<&str> {
        self.as_text()
            .ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value {
            Some(text)
        } else {
            None
        }
    }

    pub fn number(&self) -> Result<f64> {
        match self.value {
            Value::Number(number) if (number as f32).is_finite() => Ok(number),
            Value::Number(_) => Err(self.expected("a finite number")),
            _ => Err(self.expected("a number")),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        if let Value::Bool(flag) = self.value {
            Ok(flag)
        } else {
            Err(self.expected("true or false"))
        }
    }

    pub fn list(&self) -> Result<&[Node]> {
        self.as_list().ok_or_else(|| self.expected("a list"))
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        if let Value::List(items) = &self.value {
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
        if let Value::Table(members) = &self.value {
            Ok(members)
        } else {
            Err(self.expected("a table"))
        }
    }

    /// A table's members; none for any other value.
    pub fn members(&self) -> &[Member] {
        if let Value::Table(members) = &self.value {
            members
        } else {
            &[]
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

    /// The file that this text names, relative to the file that holds it.
    pub fn path(&self) -> Result<PathBuf> {
        Ok(super::beside(&self.span.source.path, self.text()?))
    }

    /// An error for each key that is not among `known`.
    pub fn unknown_keys<'a>(
        &'a self,
        known: &'a [&str],
        holder: &'a str,
    ) -> impl Iterator<Item = Diagnostic> + 'a {
        let unknown = self
            .members()
            .iter()
            .filter(|member| !known.contains(&member.key.as_str()));
        unknown.map(move |member| {
            member
                .key_span
                .error(format!("{holder} has no key `{}`", member.key))
                .suggest(&member.key, known)
        })
    }

    /// Fails on the first key that is not among `known`.
    pub fn only_keys(&self, known: &[&str], holder: &str) -> Result<()> {
        self.unknown_keys(known, holder).next().map_or(Ok(()), Err)
    }
}

fn syntax_error(source: &Arc<Source>, error: &toml::de::Error, offset: usize) -> Diagnostic {
    let range = error.span().unwrap_or(0..0);
    let span = source.span(range.start + offset..range.end + offset);
    let (before, after) = source.text.split_at(span.range.start);
    let line = format!(
        "{}{}",
        before.rsplit('\n').next().unwrap_or(""),
        after.lines().next().unwrap_or("")
    );
    let hint = if line.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes")
    } else if line.contains(['\u{a0}', '\u{200b}', '\u{202f}']) {
        Some(
            "this line holds a no-break or zero-width space, as text pasted from a page may; type its spaces again",
        )
    } else if line.contains('\\') {
        Some("write a path with `/`, or put it in 'single quotes'")
    } else if before.ends_with(|last: char| last.is_ascii_digit()) && after.starts_with(',') {
        Some("a decimal number takes a point: 2.5")
    } else {
        None
    };
    Diagnostic {
        hint: hint.map(str::to_owned),
        ..span.error(error.message())
    }
}

fn convert(
    source: &Arc<Source>,
    offset: usize,
    value: Spanned<DeValue<'_>>,
    address: Address,
) -> Node {
    let span_of =
        |range: std::ops::Range<usize>| source.span(range.start + offset..range.end + offset);
    let child = |value: Spanned<DeValue<'_>>, step: Step| {
        convert(
            source,
            offset,
            value,
            [address.as_slice(), &[step]].concat(),
        )
    };
    let span = span_of(value.span());
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(whole) => Value::Number(
            i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or(f64::INFINITY, |whole| whole as f64),
        ),
        DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Bool(flag),
        DeValue::Datetime(_) => Value::Date,
        DeValue::Array(items) => Value::List(
            items
                .into_iter()
                .enumerate()
                .map(|(index, item)| child(item, Step::Index(index)))
                .collect(),
        ),
        DeValue::Table(table) => Value::Table(
            table
                .into_iter()
                .map(|(key, value)| Member {
                    key_span: span_of(key.span()),
                    node: child(value, Step::Key(key.get_ref().to_string())),
                    key: key.into_inner().into_owned(),
                })
                .collect(),
        ),
    };
    Node {
        value,
        span,
        address,
    }
}
