//! GLSL's preprocessor.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::constant;
use super::lexer::{Result, Token};
use super::parser::Parser;
use crate::limits;

struct Macro {
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

/// An `#if` that has not ended.
struct Condition {
    directive: Token,
    holds: bool,
    /// No later branch of it may hold.
    is_settled: bool,
}

enum Pending {
    Token(Token),
    /// The end of what this macro has become.
    End(Rc<str>),
}

#[derive(Default)]
pub struct Macros {
    defined: HashMap<Rc<str>, Rc<Macro>>,
    conditions: Vec<Condition>,
    /// Those whose results are being read.
    expanding: HashSet<Rc<str>>,
    /// Arguments that are being expanded within one another, and all tokens so far.
    depth: usize,
    count: usize,
}

impl Macros {
    pub fn expand_file(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>> {
        let mut expanded = Vec::new();
        let mut code = Vec::new();
        for line in tokens.split(|token| token.is("\n")) {
            match line {
                [hash, directive @ ..] if hash.is("#") => {
                    expanded.extend(self.expand(std::mem::take(&mut code))?);
                    if let Some((name, rest)) = directive.split_first() {
                        self.obey(name, rest)?;
                    }
                }
                _ if self.is_active() => code.extend_from_slice(line),
                _ => {}
            }
        }
        if let Some(open) = self.conditions.last() {
            return Err(open.directive.fault("this has no `#endif`"));
        }
        expanded.extend(self.expand(code)?);
        Ok(expanded)
    }

    fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|it| it.holds)
    }

    fn obey(&mut self, directive: &Token, rest: &[Token]) -> Result<()> {
        match &*directive.text {
            "if" | "ifdef" | "ifndef" => self.begin_branch(directive, rest, !self.is_active()),
            "elif" | "else" | "endif" => {
                let ended = self.conditions.pop();
                let ended = ended.ok_or_else(|| directive.fault("this has no `#if`"))?;
                if directive.is("endif") {
                    return Ok(());
                }
                self.begin_branch(directive, rest, ended.is_settled)
            }
            _ if !self.is_active() => Ok(()),
            "define" => self.define(name_in(directive, rest)?, &rest[1..]),
            "undef" => {
                self.defined.remove(&name_in(directive, rest)?.text);
                Ok(())
            }
            "version" | "extension" | "pragma" | "line" => Ok(()),
            "error" => Err(directive.fault("the shader stops at this `#error`")),
            other => Err(directive.fault(format!("there is no directive `#{other}`"))),
        }
    }

    fn begin_branch(&mut self, directive: &Token, rest: &[Token], is_settled: bool) -> Result<()> {
        let holds = match &*directive.text {
            _ if is_settled => false,
            "else" => true,
            "ifdef" => self.defined.contains_key(&name_in(directive, rest)?.text),
            "ifndef" => !self.defined.contains_key(&name_in(directive, rest)?.text),
            _ => self.evaluate(directive, rest)?,
        };
        self.conditions.push(Condition {
            directive: directive.clone(),
            holds,
            is_settled: is_settled || holds,
        });
        Ok(())
    }

    fn evaluate(&mut self, directive: &Token, mut rest: &[Token]) -> Result<bool> {
        let mut tokens = Vec::new();
        while let Some((token, after)) = rest.split_first() {
            let (name, after) = match after {
                _ if !token.is("defined") => (None, after),
                [open, name, _, after @ ..] if open.is("(") => (Some(name), after),
                [name, after @ ..] => (Some(name), after),
                [] => return Err(token.fault("a name must follow this")),
            };
            let answer = name.map(|name| u8::from(self.defined.contains_key(&name.text)));
            tokens.push(answer.map_or(token.clone(), |it| token.as_text(&it.to_string())));
            rest = after;
        }
        let known = |token: Token| {
            if token.is_a_word() {
                token.as_text("0")
            } else {
                token
            }
        };
        let tokens: Vec<Token> = self.expand(tokens)?.into_iter().map(known).collect();
        if tokens.is_empty() {
            return Err(directive.fault("a condition must follow this"));
        }
        let condition = Parser::new(tokens).whole_expression()?;
        let value = constant::value_of(&condition, &|_| None);
        let value = value.ok_or_else(|| directive.fault("this condition cannot be worked out"))?;
        Ok(value.is_true())
    }

    fn define(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        let mut defined = Macro {
            parameters: None,
            body: rest.to_vec(),
        };
        if let Some(open) = rest.first().filter(|it| it.is("(") && !it.follows_a_gap) {
            let end = rest.iter().position(|token| token.is(")"));
            let end = end.ok_or_else(|| open.fault("this bracket is never closed"))?;
            let names = rest[..end].iter().filter(|token| token.is_a_word());
            defined.parameters = Some(names.map(|name| name.text.clone()).collect());
            defined.body.drain(..=end);
        }
        self.defined.insert(name.text.clone(), Rc::new(defined));
        Ok(())
    }

    fn expand(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>> {
        let mut pending: Vec<Pending> = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut expanded = Vec::new();
        while let Some(mut token) = self.next(&mut pending) {
            self.spend(1, &token)?;
            token.is_spent |= self.expanding.contains(&token.text);
            let found = self.defined.get(&token.text).filter(|_| !token.is_spent);
            let Some(called) = found.cloned() else {
                expanded.push(token);
                continue;
            };
            let mut arguments = Vec::new();
            if let Some(parameters) = &called.parameters {
                match self.next(&mut pending) {
                    Some(open) if open.is("(") => {}
                    other => {
                        pending.extend(other.map(Pending::Token));
                        expanded.push(token);
                        continue;
                    }
                }
                arguments = self.arguments(&token, parameters.len(), &mut pending)?;
            }
            let body = self.substitute(&called, &arguments, &token)?;
            self.expanding.insert(token.text.clone());
            pending.push(Pending::End(token.text));
            pending.extend(body.into_iter().rev().map(Pending::Token));
        }
        Ok(expanded)
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Token> {
        loop {
            match pending.pop()? {
                Pending::Token(token) => return Some(token),
                Pending::End(name) => self.expanding.remove(&name),
            };
        }
    }

    fn spend(&mut self, tokens: usize, at: &Token) -> Result<()> {
        self.count += tokens;
        if self.count <= limits::SHADER_TOKENS && self.depth <= limits::SHADER_BRACKETS {
            return Ok(());
        }
        Err(at.fault(format!(
            "the macros here expand past the limit of {} tokens, or of {} within one another",
            limits::SHADER_TOKENS,
            limits::SHADER_BRACKETS
        )))
    }

    /// From after the opening bracket.
    fn arguments(
        &mut self,
        name: &Token,
        wanted: usize,
        pending: &mut Vec<Pending>,
    ) -> Result<Vec<Vec<Token>>> {
        let mut arguments = Vec::new();
        let mut argument = Vec::new();
        let mut open_brackets = 0;
        loop {
            let token = self.next(pending);
            let token = token.ok_or_else(|| name.fault("this macro's bracket is never closed"))?;
            self.spend(1, name)?;
            match (&*token.text, open_brackets) {
                (")", 0) => break,
                (",", 0) => arguments.push(std::mem::take(&mut argument)),
                (text, _) => {
                    open_brackets += i32::from(text == "(") - i32::from(text == ")");
                    argument.push(token);
                }
            }
        }
        if wanted > 0 || !argument.is_empty() {
            arguments.push(argument);
        }
        if arguments.len() != wanted {
            let given = arguments.len();
            return Err(name.fault(format!("this macro takes {wanted} arguments, not {given}")));
        }
        Ok(arguments)
    }

    fn substitute(
        &mut self,
        called: &Macro,
        arguments: &[Vec<Token>],
        name: &Token,
    ) -> Result<Vec<Token>> {
        let parameters = called.parameters.as_deref().unwrap_or_default();
        let is_pasting = |index: usize| called.body.get(index).is_some_and(|it| it.is("##"));
        let mut body: Vec<Token> = Vec::new();
        for (index, token) in called
            .body
            .iter()
            .enumerate()
            .filter(|(it, _)| !is_pasting(*it))
        {
            let joins_the_last = is_pasting(index.wrapping_sub(1));
            let mut piece = vec![token.clone()];
            if let Some(number) = parameters.iter().position(|it| *it == token.text) {
                piece.clone_from(&arguments[number]);
                if !joins_the_last && !is_pasting(index + 1) {
                    self.depth += 1;
                    piece = self.expand(piece)?;
                    self.depth -= 1;
                }
            }
            if let (true, Some(first), Some(last)) =
                (joins_the_last, piece.first_mut(), body.last())
            {
                *first = last.as_text(&format!("{}{}", last.text, first.text));
                self.spend(first.text.len(), name)?;
                body.pop();
            }
            self.spend(piece.len(), name)?;
            body.extend(piece);
        }
        // A mistake in one of Segue's own macros is where the author uses it.
        for token in body.iter_mut().filter(|token| token.at.is_empty()) {
            token.at = name.at.clone();
        }
        Ok(body)
    }
}

fn name_in<'a>(directive: &Token, rest: &'a [Token]) -> Result<&'a Token> {
    let name = rest.first().filter(|token| token.is_a_word());
    name.ok_or_else(|| directive.fault("a name must follow this"))
}
