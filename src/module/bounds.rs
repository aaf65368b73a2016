//! Refuses shaders that would overflow a compiler's stack, or that a driver could never finish.

use std::sync::Arc;

use naga::{Block, Function, Statement};

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::limits;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// Its block comments nest.
    Wgsl,
    Glsl,
}

/// The text with each comment turned into spaces, so that every other byte keeps its place.
pub fn without_comments(text: &str, language: Language) -> String {
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(slash) = rest.find('/') {
        let (before, from_slash) = rest.split_at(slash);
        code += before;
        let (comment, after) = from_slash.split_at(comment_length(from_slash, language));
        if comment.is_empty() {
            code.push('/');
            rest = &after[1..];
        } else {
            code += &blanked(comment);
            rest = after;
        }
    }
    code + rest
}

/// A space for each byte, but with the lines kept.
pub fn blanked(text: &str) -> String {
    text.bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect()
}

/// The length of the comment that a text begins with; 0 if it begins with none.
fn comment_length(text: &str, language: Language) -> usize {
    if text.starts_with("//") {
        return text.find(['\n', '\r']).unwrap_or(text.len());
    }
    if !text.starts_with("/*") {
        return 0;
    }
    let mut open = 1;
    let mut at = 2;
    while open > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'*', b'/', ..] => {
                open -= 1;
                at += 2;
            }
            [b'/', b'*', ..] if language == Language::Wgsl => {
                open += 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    at
}

/// Checks a text before any parser recurses into it.
pub fn check_text(source: &Arc<Source>, language: Language) -> Result<()> {
    let code = without_comments(&source.text, language);
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut nesting = Nesting::default();
    let mut at = 0;
    for piece in code.split_inclusive(|character| !is_in_word(character)) {
        let word = piece.trim_end_matches(|character| !is_in_word(character));
        nesting.add_word(word);
        nesting.add_sign(&piece[word.len()..]);
        nesting
            .check()
            .map_err(|error| error.at(&source.span(at..at + piece.len())))?;
        at += piece.len();
    }
    Ok(())
}

/// What is chained within one pair of brackets. Each link puts the syntax tree one deeper.
#[derive(Clone, Copy, Default)]
struct Chains {
    elses: usize,
    operators: usize,
}

impl Chains {
    fn depth(self) -> usize {
        self.elses + self.operators
    }
}

/// How deep the syntax tree is at a place in a text.
#[derive(Default)]
struct Nesting {
    /// Within the innermost open bracket, and within each one round it with the depth up to there.
    chains: Chains,
    outer: Vec<(Chains, usize)>,
    /// Since the last `;`, `,` or `{`, in any brackets.
    operators: usize,
    is_after_else: bool,
    /// Since the outermost bracket opened.
    statements: usize,
}

impl Nesting {
    fn depth(&self) -> usize {
        self.chains.depth() + self.outer.last().map_or(0, |(_, depth)| *depth)
    }

    fn add_word(&mut self, word: &str) {
        match word {
            "" => return,
            "else" => self.chains.elses += 1,
            "if" if !self.is_after_else => self.chains.elses = 0,
            _ => {}
        }
        self.is_after_else = word == "else";
    }

    fn add_sign(&mut self, sign: &str) {
        if matches!(sign, ";" | "," | "{") {
            self.operators = 0;
            self.chains.operators = 0;
        }
        if self.outer.is_empty() {
            self.statements = 0;
        }
        match sign {
            ";" => self.statements += 1,
            "(" | "[" | "{" => {
                // `a[0][0]` is a chain too.
                self.chains.operators += usize::from(sign == "[");
                self.outer.push((self.chains, self.depth()));
                self.chains = Chains::default();
            }
            ")" | "]" | "}" => {
                if let Some((chains, _)) = self.outer.pop() {
                    self.chains = chains;
                }
            }
            "+" | "-" | "*" | "/" | "%" | "!" | "~" | "&" | "|" | "^" | "<" | "." => {
                self.operators += 1;
                self.chains.operators += 1;
            }
            _ => {}
        }
    }

    fn check(&self) -> Result<()> {
        if self.outer.len() > limits::SHADER_BRACKETS {
            let message = format!(
                "this is nested deeper than the limit of {}",
                limits::SHADER_BRACKETS
            );
            return Err(Diagnostic::new(message).hint("split the expression"));
        }
        if self.operators > limits::SHADER_OPERATORS {
            let message = format!(
                "this is past the limit of {} operators in one expression",
                limits::SHADER_OPERATORS
            );
            return Err(Diagnostic::new(message).hint("split the expression"));
        }
        if self.statements > limits::SHADER_STATEMENTS {
            let message = format!(
                "this is past the limit of {} statements in one function",
                limits::SHADER_STATEMENTS
            );
            return Err(Diagnostic::new(message).hint("split the function"));
        }
        if self.depth() > limits::SHADER_DEPTH {
            let message = format!(
                "this is past the limit of {} `else if`s or operators in a row",
                limits::SHADER_DEPTH
            );
            return Err(Diagnostic::new(message)
                .hint("use a `switch` or a loop, or look the value up in an array"));
        }
        Ok(())
    }
}

/// A limit that a program is past, and where in its code.
pub struct Excess {
    pub span: naga::Span,
    pub message: String,
}

/// How large a piece of code is once every call in it is replaced by the function's body.
#[derive(Clone, Copy, Default)]
struct Inlined {
    depth: usize,
    expressions: usize,
}

/// Checks a validated program.
pub fn check_program(module: &naga::Module) -> Result<(), Excess> {
    for (handle, global) in module.global_variables.iter() {
        if global.binding.is_none() {
            check_variable(module, global.ty, module.global_variables.get_span(handle))?;
        }
    }

    // A function comes after all that it calls.
    let mut sizes = Vec::new();
    for (handle, function) in module.functions.iter() {
        for (local, variable) in function.local_variables.iter() {
            check_variable(
                module,
                variable.ty,
                function.local_variables.get_span(local),
            )?;
        }
        let size = inlined(function, &sizes);
        let span = module.functions.get_span(handle);
        if size.depth > limits::SHADER_DEPTH + limits::SHADER_BRACKETS {
            let message = format!(
                "calls and branches lie within one another past the limit of {}",
                limits::SHADER_DEPTH
            );
            return Err(Excess { span, message });
        }
        if size.expressions > limits::SHADER_EXPRESSIONS {
            let message = format!(
                "with all that it calls, this is past the limit of {} expressions",
                limits::SHADER_EXPRESSIONS
            );
            return Err(Excess { span, message });
        }
        sizes.push(size);
    }
    Ok(())
}

fn check_variable(
    module: &naga::Module,
    ty: naga::Handle<naga::Type>,
    span: naga::Span,
) -> Result<(), Excess> {
    let bytes = module.types[ty].inner.size(module.to_ctx());
    let most = limits::SHADER_VARIABLE_BYTES;
    if bytes > most {
        let message = format!("this variable takes {bytes} bytes, past the limit of {most}");
        return Err(Excess { span, message });
    }
    Ok(())
}

fn inlined(function: &Function, callees: &[Inlined]) -> Inlined {
    let mut size = inlined_block(&function.body, callees);
    size.expressions += function.expressions.len() + 1;
    size
}

fn inlined_block(block: &Block, callees: &[Inlined]) -> Inlined {
    let mut size = Inlined::default();
    let mut add = |inner: Inlined| {
        size.depth = size.depth.max(inner.depth + 1);
        size.expressions = size.expressions.saturating_add(inner.expressions);
    };
    for statement in block {
        let blocks = match statement {
            Statement::Call { function, .. } => {
                add(callees[function.index()]);
                continue;
            }
            Statement::Block(inner) => vec![inner],
            Statement::If { accept, reject, .. } => vec![accept, reject],
            Statement::Loop {
                body, continuing, ..
            } => vec![body, continuing],
            Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
            _ => continue,
        };
        for inner in blocks {
            add(inlined_block(inner, callees));
        }
    }
    size
}
