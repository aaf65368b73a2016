//! Linked WGSL, and the way back from a place in it to the author's file.
//!
//! The linker reprints each declaration with other spacing and longer names. To place an error, the
//! tokens of the printed declaration are aligned with the author's by longest common subsequence.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::diagnostic::Span;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"//[^\n]*|(?s:/\*.*?\*/)|\.?\d[\w.]*(?:[+-]\d+)?|\w+|\S").expect("valid pattern")
});

/// Past this many cells, an alignment would take too long and the whole declaration is blamed.
const LARGEST_TABLE: usize = 1 << 24;

#[derive(Default)]
pub struct Linked {
    pub text: String,
    /// The name that each `@binding` number is bound by.
    pub bindings: Vec<String>,
    pub plain_names: HashMap<String, String>,
    /// Every name that some linked file declares.
    pub known_names: BTreeSet<String>,
    declarations: Vec<(Range<usize>, Span)>,
}

impl Linked {
    pub fn new(directives: String) -> Self {
        Self {
            text: directives,
            ..Self::default()
        }
    }

    pub fn push(&mut self, code: &str, origin: Span, binding: Option<String>) {
        let start = self.text.len();
        if let Some(name) = binding {
            self.text += &format!("@group(0) @binding({}) ", self.bindings.len());
            self.bindings.push(name);
        }
        self.text.extend([code, "\n"]);
        self.declarations.push((start..self.text.len(), origin));
    }

    /// A message with the linker's names turned back into the author's.
    pub fn unmangle(&self, message: &str) -> String {
        TOKEN
            .replace_all(message, |found: &Captures<'_>| {
                self.plain_names
                    .get(&found[0])
                    .map_or(&found[0], String::as_str)
                    .to_owned()
            })
            .into_owned()
    }

    fn tokens<'a>(&'a self, text: &'a str, range: Range<usize>) -> Vec<(Range<usize>, &'a str)> {
        let found = TOKEN
            .find_iter(&text[range.clone()])
            .filter(|token| !token.as_str().starts_with("//") && !token.as_str().starts_with("/*"));
        let plain = |token: &'a str| match self.plain_names.get(token) {
            Some(name) => name,
            None if token
                .trim_start_matches('.')
                .starts_with(|first: char| first.is_ascii_digit()) =>
            {
                "0"
            }
            None => token,
        };
        found
            .map(|token| {
                (
                    range.start + token.start()..range.start + token.end(),
                    plain(token.as_str()),
                )
            })
            .collect()
    }

    /// Where the author wrote this stretch of the linked text.
    pub fn origin(&self, range: Range<usize>) -> Option<Span> {
        let (printed, origin) = self
            .declarations
            .iter()
            .find(|(printed, _)| printed.contains(&range.start))?;
        let (ours, theirs) = (
            self.tokens(&self.text, printed.clone()),
            self.tokens(&origin.source.text, origin.range.clone()),
        );
        let width = theirs.len() + 1;
        if ours.len() * width > LARGEST_TABLE {
            return Some(origin.clone());
        }
        let mut common = vec![0_u32; (ours.len() + 1) * width];
        for i in (0..ours.len()).rev() {
            for j in (0..theirs.len()).rev() {
                let cell = i * width + j;
                common[cell] = if ours[i].1 == theirs[j].1 {
                    common[cell + width + 1] + 1
                } else {
                    common[cell + width].max(common[cell + 1])
                };
            }
        }
        let (mut i, mut j, mut found) = (0, 0, None::<Range<usize>>);
        while i < ours.len() && j < theirs.len() {
            if ours[i].1 == theirs[j].1 {
                if range.contains(&ours[i].0.start) {
                    found.get_or_insert(theirs[j].0.clone()).end = theirs[j].0.end;
                }
                (i, j) = (i + 1, j + 1);
            } else if common[(i + 1) * width + j] >= common[i * width + j + 1] {
                i += 1;
            } else {
                j += 1;
            }
        }
        Some(origin.source.span(found.unwrap_or(origin.range.clone())))
    }
}
