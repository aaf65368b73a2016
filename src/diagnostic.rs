//! The one error type: a cause, the place in a file that it comes from, and a hint.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// The decoded text of a file.
#[derive(Debug, PartialEq)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            path: path.into(),
            text: text.into(),
        })
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        Span {
            source: self.clone(),
            range: start..self.text.ceil_char_boundary(range.end).max(start),
        }
    }
}

/// A stretch of a source file.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(message).at(self)
    }
}

/// One mistake, or one warning.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub message: String,
    pub span: Option<Span>,
    pub hint: Option<String>,
    pub is_warning: bool,
}

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span: None,
            hint: None,
            is_warning: false,
        }
    }

    /// A failure that concerns a whole file.
    pub fn about(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format!("{}: {cause}", path.display()))
    }

    /// Places the diagnostic, unless it has a place already.
    pub fn at(mut self, span: &Span) -> Self {
        self.span.get_or_insert_with(|| span.clone());
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn warning(mut self) -> Self {
        self.is_warning = true;
        self
    }

    /// Hints at the choice that `word` was meant to be or, with none close, lists the choices.
    pub fn suggest<S: AsRef<str>>(self, word: &str, choices: impl IntoIterator<Item = S>) -> Self {
        let choices: Vec<S> = choices.into_iter().collect();
        if let Some(choice) = closest(word, choices.iter().map(AsRef::as_ref)) {
            return self.hint(format!("did you mean `{choice}`?"));
        }
        if choices.is_empty() {
            return self;
        }
        let listed: Vec<String> = choices
            .iter()
            .take(40)
            .map(|choice| format!("`{}`", choice.as_ref()))
            .collect();
        self.hint(format!("the choices are {}", listed.join(", ")))
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.is_warning {
            Level::WARNING
        } else {
            Level::ERROR
        };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(&self.message));
        if let Some(Span { source, range }) = &self.span {
            // Only the first line is quoted: a span may be a whole table or function.
            let length = source.text[range.clone()]
                .find(['\r', '\n'])
                .unwrap_or(range.len());
            let mark = AnnotationKind::Primary.span(range.start..range.start + length);
            group = group.element(
                Snippet::source(&source.text)
                    .path(source.path.to_string_lossy())
                    .annotation(mark),
            );
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(hint));
        }
        renderer.render(&[group])
    }

    /// Writes it to standard error, in colour on a terminal.
    pub fn print(&self) {
        anstream::eprintln!("{}\n", self.render(&Renderer::styled()));
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(&Renderer::plain()))
    }
}

/// The choice that is a few slips of the hand away from `word`, if there is one.
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect::<String>().to_lowercase();
    let distances = choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&word, &choice.to_lowercase()), choice));
    distances
        .filter(|(distance, _)| *distance <= word.len().div_ceil(3))
        .min()
        .map(|(_, choice)| choice)
}

/// Everything that went wrong in one job. Displaying it gives each mistake with its file, line and hint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errors(pub(crate) Vec<Diagnostic>);

impl Errors {
    /// More than this many are of no use to a reader.
    const MOST: usize = 100;

    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let room = self.0.len() < Self::MOST || !(diagnostic.is_warning || self.failed());
        if room && !self.0.contains(&diagnostic) {
            self.0.push(diagnostic);
        }
    }

    pub(crate) fn extend(&mut self, others: Self) {
        others.0.into_iter().for_each(|other| self.push(other));
    }

    /// Whether any is more than a warning.
    pub(crate) fn failed(&self) -> bool {
        self.0.iter().any(|diagnostic| !diagnostic.is_warning)
    }

    pub(crate) fn print(&self) {
        self.0.iter().for_each(Diagnostic::print);
    }
}

impl From<Diagnostic> for Errors {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<String> = self.0.iter().map(Diagnostic::to_string).collect();
        formatter.write_str(&each.join("\n\n"))
    }
}

impl std::error::Error for Errors {}
