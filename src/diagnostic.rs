//! The one error type: a cause, the place in a file that it comes from, and a hint.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// The decoded text of a file.
#[derive(Debug, PartialEq, Eq)]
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
        let end = self.text.ceil_char_boundary(range.end).max(start);
        Span {
            source: self.clone(),
            range: start..end,
        }
    }

    pub fn whole(self: &Arc<Self>) -> Span {
        self.span(0..self.text.len())
    }
}

/// A stretch of a source file.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }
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
        const MOST_LISTED: usize = 40;

        let choices: Vec<S> = choices.into_iter().collect();
        if choices.is_empty() {
            return self;
        }
        if let Some(choice) = closest(word, choices.iter().map(AsRef::as_ref)) {
            return self.hint(format!("did you mean `{choice}`?"));
        }

        let quoted = choices
            .iter()
            .map(|choice| format!("`{}`", choice.as_ref()));
        let mut listed: Vec<String> = quoted.take(MOST_LISTED).collect();
        if choices.len() > MOST_LISTED {
            listed.push(format!("and {} more", choices.len() - MOST_LISTED));
        }
        self.hint(format!("the choices are {}", listed.join(", ")))
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.is_warning {
            Level::WARNING
        } else {
            Level::ERROR
        };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(&self.message));
        if let Some(span) = &self.span {
            // Only the first line is quoted: a span may be a whole table or function.
            let length = span.text().find(['\r', '\n']).unwrap_or(span.range.len());
            let mark = AnnotationKind::Primary.span(span.range.start..span.range.start + length);
            let snippet =
                Snippet::source(&span.source.text).path(span.source.path.to_string_lossy());
            group = group.element(snippet.annotation(mark));
            let text = &span.source.text;
            if !text.contains('\n') && text.contains('\r') {
                let cause = "this file's lines end in CR alone; save it with LF or CRLF";
                group = group.element(Level::HELP.message(cause));
            }
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(hint));
        }
        renderer.render(&[group])
    }

    /// With a terminal's colours.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(&Renderer::plain()))
    }
}

/// The choice that is a few typing mistakes away from `word`, if there is one.
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect();
    let word = word.to_lowercase();
    let allowed = word.len().div_ceil(3);

    let of_like_length = choices
        .into_iter()
        .filter(|choice| choice.len().abs_diff(word.len()) <= allowed);
    let distance = |choice: &str| strsim::osa_distance(&word, &choice.to_lowercase());
    let (least, nearest) = of_like_length
        .map(|choice| (distance(choice), choice))
        .min()?;
    (least <= allowed).then_some(nearest)
}

/// Everything that went wrong in one job. Displaying it gives each mistake with its file, line and
/// hint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errors {
    list: Vec<Diagnostic>,
    /// How many of those are more than warnings.
    mistakes: usize,
    /// How often one of them has been met again, as in a stack that many objects use.
    repeats: usize,
}

impl Errors {
    /// More than this many are of no use to a reader.
    const MOST: usize = 100;
    /// Each takes the time to explain it again.
    const MOST_REPEATS: usize = 2000;

    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let is_new = !self.list.contains(&diagnostic);
        if diagnostic.is_warning {
            if is_new && self.list.len() < Self::MOST {
                self.list.push(diagnostic);
            }
        } else if !is_new {
            self.repeats += 1;
        } else if self.mistakes < Self::MOST {
            self.mistakes += 1;
            self.list.push(diagnostic);
        }
    }

    pub(crate) fn extend(&mut self, others: Self) {
        self.repeats += others.repeats;
        for diagnostic in others.list {
            self.push(diagnostic);
        }
    }

    /// Whether so much has failed that looking for more would only take time.
    pub(crate) fn is_full(&self) -> bool {
        self.mistakes >= Self::MOST || self.repeats >= Self::MOST_REPEATS
    }

    /// Whether any is more than a warning.
    pub(crate) fn failed(&self) -> bool {
        self.mistakes > 0
    }

    /// Each diagnostic, and then a note if the search for mistakes was given up.
    pub(crate) fn to_vec(&self) -> Vec<Diagnostic> {
        let mut list = self.list.clone();
        if self.is_full() {
            list.push(Diagnostic::new(
                "there may be more mistakes, which show once these are mended",
            ));
        }
        list
    }
}

impl From<Diagnostic> for Errors {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut errors = Self::default();
        errors.push(diagnostic);
        errors
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<String> = self.to_vec().iter().map(Diagnostic::to_string).collect();
        formatter.write_str(&each.join("\n\n"))
    }
}

impl std::error::Error for Errors {}
