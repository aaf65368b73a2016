//! Values that are given to signals by name: on the command line, by a controller or by a program.

use std::path::PathBuf;

use crate::diagnostic::{Source, Span};
use crate::files::toml_tree::{Content, Node};

/// A value for a signal. Numbers, arrays of numbers, `bool` and strings all turn into one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SignalValue {
    Number(f64),
    /// A vector, or a colour in linear light.
    Numbers(Vec<f64>),
    Switch(bool),
    /// A text, a path, or a colour such as `"#e58f7b"`.
    Text(String),
}

impl SignalValue {
    /// As it would be shown, if it is a text or a finite number.
    pub(crate) fn words(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::Number(number) if number.is_finite() => Some(number.to_string()),
            _ => None,
        }
    }

    fn to_toml(&self) -> String {
        let value: toml::Value = match self {
            Self::Number(number) => (*number).into(),
            Self::Numbers(numbers) => numbers.clone().into(),
            Self::Switch(is_on) => (*is_on).into(),
            Self::Text(text) => text.as_str().into(),
        };
        value.to_string()
    }
}

impl From<f64> for SignalValue {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<f32> for SignalValue {
    fn from(number: f32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for SignalValue {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl<T: Into<f64>, const COUNT: usize> From<[T; COUNT]> for SignalValue {
    fn from(numbers: [T; COUNT]) -> Self {
        Self::Numbers(numbers.map(Into::into).into())
    }
}

impl From<bool> for SignalValue {
    fn from(is_on: bool) -> Self {
        Self::Switch(is_on)
    }
}

impl From<&str> for SignalValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for SignalValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A value that a link gives, as a controller would.
#[derive(Clone, Debug)]
pub struct LinkSetting {
    pub name: String,
    pub value: SignalValue,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setter {
    CommandLine,
    Program,
    /// It may change no path.
    Controller,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    pub name: String,
    /// TOML, or else text.
    pub value: String,
    pub by: Setter,
    /// The manifest of the pack that it was made with.
    pub file: Option<PathBuf>,
}

impl Setting {
    pub fn new(name: &str, value: &SignalValue, by: Setter) -> Self {
        Self {
            by,
            ..Self::written(name, &value.to_toml())
        }
    }

    /// As `--set` gives it.
    pub fn written(name: &str, value: &str) -> Self {
        Self {
            name: name.into(),
            value: value.into(),
            by: Setter::CommandLine,
            file: None,
        }
    }

    /// With no `file` it stands in no folder, so a path in it starts from the current one. For a
    /// signal that is a text, a value such as `5` is a text too.
    pub fn node(&self, is_a_text: bool) -> Node {
        let place = match self.by {
            Setter::CommandLine => "--set",
            Setter::Program => "Renderer::set",
            Setter::Controller => "a controller",
        };
        let place = self.file.clone().unwrap_or(place.into());
        let source = Source::new(place, format!("{}={}", self.name, self.value));
        let span = source.span(self.name.len() + 1..source.text.len());
        match Node::parse_value(&span) {
            Ok(node) if !is_a_text || node.as_text().is_some() => node,
            _ => Node::new(Content::Text(self.value.clone()), span, Vec::new()),
        }
    }
}
