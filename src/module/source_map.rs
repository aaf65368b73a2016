//! Linked WGSL, and the way back from a place in it to the author's file.
//!
//! The linker reprints each declaration with other spacing and longer names. To place an error, the
//! tokens of the printed declaration are aligned with the author's by longest common subsequence.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::seam::BindingName;
use crate::diagnostic::{Diagnostic, Span};
use crate::pattern::pattern;

/// From one binding's number to the next, which leaves room for a spare.
const NUMBER_STEP: usize = 2;

/// A comment, a number, a word or a sign.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"//[^\n]*|(?s:/\*.*?\*/)|\.?\d[\w.]*(?:[+-]\d+)?|\w+|\S"));

/// Past this many cells, an alignment would take too long and the whole declaration is blamed.
const LARGEST_TABLE: usize = 1 << 24;

#[derive(Debug, Default)]
pub struct Linked {
    pub text: String,
    /// What each `@binding` number is bound by; `None` if nothing can be.
    bindings: Vec<Option<BindingName>>,
    /// The author's name for each of the linker's.
    pub plain_names: HashMap<String, String>,
    /// Every name that some linked file declares.
    pub known_names: BTreeSet<String>,
    /// Where each declaration lies in `text`, and where it was written.
    declarations: Vec<(Range<usize>, Span)>,
}

struct Token<'a> {
    range: Range<usize>,
    /// As it is compared: with the author's names, and with all numbers alike.
    text: &'a str,
}

impl Linked {
    pub fn new(directives: String) -> Self {
        Self {
            text: directives,
            ..Self::default()
        }
    }

    /// Lets go of what only its validation needs.
    pub fn into_compact(mut self) -> Self {
        self.known_names.clear();
        self.plain_names.shrink_to_fit();
        self.text.shrink_to_fit();
        self
    }

    pub fn push(&mut self, code: &str, origin: Span) {
        let start = self.text.len();
        self.text.extend([code, "\n"]);
        self.declarations.push((start..self.text.len(), origin));
    }

    /// Adds a global that is bound from outside.
    pub fn push_bound(&mut self, code: &str, origin: Span, name: Option<BindingName>) {
        let number = self.bindings.len() * NUMBER_STEP;
        self.bindings.push(name);
        self.push(&format!("@group(0) @binding({number}) {code}"), origin);
    }

    pub fn binding_name(&self, number: u32) -> Option<BindingName> {
        *self.bindings.get(number as usize / NUMBER_STEP)?
    }

    /// A message with the linker's names turned back into the author's.
    pub fn unmangle(&self, message: &str) -> String {
        let plain = |found: &Captures<'_>| match self.plain_names.get(&found[0]) {
            Some(name) => name.clone(),
            None => found[0].to_owned(),
        };
        TOKEN.replace_all(message, plain).into_owned()
    }

    pub fn error_at(&self, span: naga::Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            span: span.to_range().and_then(|range| self.origin(range)),
            ..Diagnostic::new(message)
        }
    }

    /// The author's place and the cause, from a message such as `:12:5 error: cause`.
    pub fn place_in(&self, message: &str) -> Option<(Option<Span>, String)> {
        let found = pattern(r":(\d+):(\d+) error: (.*)").captures(message)?;
        let index = |group: usize| found[group].parse::<usize>().ok()?.checked_sub(1);
        let lines_before = self.text.split_inclusive('\n').take(index(1)?);
        let start = lines_before.map(str::len).sum::<usize>() + index(2)?;
        Some((self.origin(start..start + 1), self.unmangle(&found[3])))
    }

    /// Where the author wrote this stretch of the linked text.
    pub fn origin(&self, range: Range<usize>) -> Option<Span> {
        let (printed, origin) = self
            .declarations
            .iter()
            .find(|(printed, _)| printed.contains(&range.start))?;
        let ours = self.tokens(&self.text, printed.clone());
        let theirs = self.tokens(&origin.source.text, origin.range.clone());

        let pairs = align(&ours, &theirs);
        let inside = pairs
            .iter()
            .filter(|(printed, _)| range.contains(&printed.start));
        let written = inside.map(|(_, written)| written.clone());
        let stretch = written.reduce(|first, last| first.start..last.end);
        Some(origin.source.span(stretch.unwrap_or(origin.range.clone())))
    }

    fn tokens<'a>(&'a self, text: &'a str, range: Range<usize>) -> Vec<Token<'a>> {
        let mut tokens = Vec::new();
        for found in TOKEN.find_iter(&text[range.clone()]) {
            let token = found.as_str();
            if token.starts_with("//") || token.starts_with("/*") {
                continue;
            }
            let is_number = token
                .trim_start_matches('.')
                .starts_with(|first: char| first.is_ascii_digit());
            let text = match self.plain_names.get(token) {
                Some(name) => name,
                None if is_number => "0",
                None => token,
            };
            tokens.push(Token {
                range: range.start + found.start()..range.start + found.end(),
                text,
            });
        }
        tokens
    }
}

/// The places, on both sides, of each token of a longest common subsequence.
fn align(ours: &[Token<'_>], theirs: &[Token<'_>]) -> Vec<(Range<usize>, Range<usize>)> {
    let width = theirs.len() + 1;
    if ours.len() * width > LARGEST_TABLE {
        return Vec::new();
    }
    // How many tokens the two have in common from `i` and from `j` on.
    let mut common = vec![0_u32; (ours.len() + 1) * width];
    for i in (0..ours.len()).rev() {
        for j in (0..theirs.len()).rev() {
            let cell = i * width + j;
            common[cell] = if ours[i].text == theirs[j].text {
                common[cell + width + 1] + 1
            } else {
                common[cell + width].max(common[cell + 1])
            };
        }
    }

    let mut pairs = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < ours.len() && j < theirs.len() {
        if ours[i].text == theirs[j].text {
            pairs.push((ours[i].range.clone(), theirs[j].range.clone()));
            i += 1;
            j += 1;
        } else if common[(i + 1) * width + j] >= common[i * width + j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}
