//! Splits GLSL into tokens, each of which knows where it was written.

use std::ops::Range;
use std::rc::Rc;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::pattern::pattern;

/// A mistake, and the bytes of the file that it is in.
#[derive(Debug)]
pub struct Fault {
    pub at: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
}

impl Fault {
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }
}

pub type Result<T> = std::result::Result<T, Fault>;

#[derive(Clone, Debug)]
pub struct Token {
    pub text: Rc<str>,
    /// Empty if it is not the author's.
    pub at: Range<usize>,
    pub follows_a_gap: bool,
    /// It names a macro, but came out of that macro, and so stays as it is.
    pub is_spent: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn is_a_word(&self) -> bool {
        self.text
            .starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
    }

    pub fn is_a_number(&self) -> bool {
        let digits = self.text.strip_prefix('.').unwrap_or(&self.text);
        digits.starts_with(|it: char| it.is_ascii_digit())
    }

    /// Another in its place.
    pub fn as_text(&self, text: &str) -> Self {
        Self {
            text: text.into(),
            is_spent: false,
            ..self.clone()
        }
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault {
            at: self.at.clone(),
            message: message.into(),
            hint: None,
        }
    }
}

/// Each end of a line is one too. What is not GLSL becomes one for each character.
pub fn tokens(text: &str) -> Vec<Token> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        let gap = r"(?:[^\S\r\n]|\x{a0})+|//[^\r\n]*|/\*[\s\S]*?(?:\*/|$)";
        let number = r"0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*";
        let sign = r"<<=|>>=|<<|>>|\+\+|--|&&|\|\||\^\^|##|[-+*/%<>=!&|^]=";
        pattern(&format!(r"({gap})|{number}|\w+|{sign}|\r\n|[\s\S]"))
    });
    let (joined, places) = without_continuations(text);
    let mut tokens = Vec::new();
    let mut follows_a_gap = false;
    for found in PIECE.captures_iter(&joined) {
        let is_a_gap = found.get(1).is_some();
        if let Some(piece) = found.get(0).filter(|_| !is_a_gap) {
            let ends_a_line = piece.as_str().starts_with(['\r', '\n']);
            tokens.push(Token {
                text: if ends_a_line { "\n" } else { piece.as_str() }.into(),
                at: places[piece.start()]..places[piece.end() - 1] + 1,
                follows_a_gap,
                is_spent: false,
            });
        }
        follows_a_gap = is_a_gap;
    }
    tokens
}

/// Of a text that is not the author's.
pub fn unplaced(text: &str) -> Vec<Token> {
    let unplaced = |token: Token| Token { at: 0..0, ..token };
    tokens(text).into_iter().map(unplaced).collect()
}

/// With each line that ends in a backslash joined to the next, and where each byte came from.
fn without_continuations(text: &str) -> (String, Vec<usize>) {
    let mut joined = String::new();
    let mut places = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let kept = line.trim_end().strip_suffix('\\').unwrap_or(line);
        joined += kept;
        places.extend(start..start + kept.len());
        start += line.len();
    }
    (joined, places)
}
