//! A place in a list of tokens.

use super::lexer::{Fault, Result, Token};
use crate::limits;

/// They change nothing here.
const PRECISIONS: [&str; 3] = ["highp", "mediump", "lowp"];
const KEYWORDS: [&str; 20] = [
    "break", "case", "const", "continue", "default", "discard", "do", "else", "false", "for", "if",
    "in", "inout", "out", "return", "struct", "switch", "true", "uniform", "while",
];

pub struct Parser {
    tokens: Vec<Token>,
    next: usize,
    /// Rules that are being read within one another.
    depth: usize,
}

impl Parser {
    pub fn new(mut tokens: Vec<Token>) -> Self {
        tokens.retain(|token| !PRECISIONS.contains(&&*token.text));
        Self {
            tokens,
            next: 0,
            depth: 0,
        }
    }

    /// The tokens that have not been read.
    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.next..]
    }

    pub fn sees(&self, text: &str) -> bool {
        self.rest().first().is_some_and(|token| token.is(text))
    }

    pub fn take_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token> {
        let token = self.rest().first().filter(|it| is_wanted(it))?.clone();
        self.next += 1;
        Some(token)
    }

    pub fn take_any(&mut self, texts: &[&str]) -> Option<Token> {
        self.take_if(|token| texts.contains(&&*token.text))
    }

    pub fn takes(&mut self, text: &str) -> bool {
        self.take_any(&[text]).is_some()
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.takes(text) {
            return Ok(());
        }
        match self.next.checked_sub(1) {
            // What comes next may be many lines further down.
            Some(last) if text == ";" => Err(self.tokens[last].fault("expected `;` after this")),
            _ => Err(self.unexpected(&format!("`{text}`"))),
        }
    }

    pub fn name(&mut self) -> Result<Token> {
        let name = self.take_if(is_a_name);
        name.ok_or_else(|| self.unexpected("a name"))
    }

    /// There has been at least one token.
    pub fn unexpected(&self, wanted: &str) -> Fault {
        match self.rest().first() {
            Some(found) => found.fault(format!("expected {wanted}, found `{}`", found.text)),
            None => self.tokens[self.next - 1].fault(format!("expected {wanted} after this")),
        }
    }

    /// Reads a rule that may hold itself.
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        if let Some(token) = self.rest().first() {
            check_depth(self.depth, token)?;
        }
        let read = rule(self);
        self.depth -= 1;
        read
    }

    /// Items with commas between them, up to and including a closing sign.
    pub fn list<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        if !self.sees(end) {
            items.push(item(self)?);
            while self.takes(",") {
                items.push(item(self)?);
            }
        }
        self.expect(end)?;
        Ok(items)
    }
}

pub fn is_a_name(token: &Token) -> bool {
    token.is_a_word() && !KEYWORDS.contains(&&*token.text)
}

/// What follows the square brackets that some tokens begin with, or else all of them.
pub fn after_brackets(tokens: &[Token]) -> &[Token] {
    let mut open = 0;
    for (index, token) in tokens.iter().enumerate() {
        if open == 0 && (index > 0 || !token.is("[")) {
            return &tokens[index..];
        }
        open += i32::from(token.is("[")) - i32::from(token.is("]"));
    }
    &[]
}

pub fn check_depth(depth: usize, token: &Token) -> Result<()> {
    let most = limits::SHADER_OPERATORS;
    if depth <= most {
        return Ok(());
    }
    let fault = token.fault(format!("this is nested deeper than the limit of {most}"));
    Err(fault.hint("split the expression, or look the value up in an array"))
}
