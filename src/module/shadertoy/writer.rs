//! What is known while a shader's WGSL is written.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::constant::Constant;
use super::lexer::{Fault, Result, Token};
use super::syntax::Literal;
use super::types::{Scalar, Type, Value};
use crate::diagnostic::closest;
use crate::limits;

/// A longer expression gets a name, so that none is nested deeply.
const LONGEST_EXPRESSION: usize = 160;

#[derive(Clone)]
pub struct Known {
    pub value: Value,
    pub is_writable: bool,
    /// Of a constant whose numbers can be worked out.
    pub constants: Vec<Constant>,
}

pub enum Meaning {
    Variable(Known),
    Type(Type),
}

#[derive(Clone, PartialEq)]
pub struct Parameter {
    pub ty: Type,
    pub is_in: bool,
    pub is_out: bool,
}

#[derive(Clone)]
pub struct Signature {
    pub wgsl: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub is_of_the_prelude: bool,
}

/// The function that is being written.
#[derive(Default)]
pub struct Body {
    pub statements: String,
    /// The name of each number that it uses, by its code.
    literals: BTreeMap<String, String>,
    pub returns: Option<Type>,
    /// Each function that it calls, by its name in WGSL.
    pub calls: Vec<(String, Token)>,
    /// Whether `break` and `continue` have anything to act on.
    pub may_break: bool,
    pub may_continue: bool,
    /// What one case declares is known in the next, so it is declared ahead, among `variables`.
    pub is_in_a_switch: bool,
    pub variables: String,
}

impl Body {
    pub fn wgsl(&self) -> String {
        let literal = |(code, name): (&String, &String)| format!("var {name} = {code};\n");
        self.literals.iter().map(literal).collect::<String>() + &self.variables + &self.statements
    }
}

#[derive(Default)]
pub struct Writer {
    /// Structs, globals and functions.
    pub module: String,
    /// Outside any function, it is the one that gives the globals their values.
    pub body: Body,
    /// What each name means, innermost last, and the names that each open block has declared.
    meanings: HashMap<Rc<str>, Vec<Meaning>>,
    blocks: Vec<Vec<Rc<str>>>,
    pub functions: HashMap<Rc<str>, Vec<Signature>>,
    /// The calls in each function that has been defined.
    pub calls: BTreeMap<String, Vec<(String, Token)>>,
    names_made: usize,
    written_bytes: usize,
}

impl Writer {
    /// One that nothing else has, and that WGSL has not reserved.
    pub fn new_name(&mut self, like: &str) -> String {
        self.names_made += 1;
        format!("v{}_{like}", self.names_made)
    }

    pub fn line(&mut self, statement: impl AsRef<str>) {
        let statement = statement.as_ref();
        // One of several lines holds statements that have been counted.
        if !statement.contains('\n') {
            self.written_bytes += statement.len();
        }
        self.body.statements += statement;
        self.body.statements.push('\n');
    }

    /// The statements that a job writes, apart from all others.
    pub fn apart<T>(&mut self, job: impl FnOnce(&mut Self) -> Result<T>) -> Result<(String, T)> {
        let before = std::mem::take(&mut self.body.statements);
        let made = job(self);
        let written = std::mem::replace(&mut self.body.statements, before);
        Ok((written, made?))
    }

    /// A name for what a value is now.
    pub fn pinned(&mut self, value: Value) -> Value {
        if value.ty == Type::Void {
            return value;
        }
        let name = self.new_name("t");
        self.line(format!("let {name} = {};", value.code));
        Value::new(name, value.ty)
    }

    /// For the value of each expression, which `token` stands for.
    pub fn kept_short(&mut self, value: Value, token: &Token) -> Result<Value> {
        self.written_bytes += value.code.len();
        if self.written_bytes > limits::TRANSLATION_BYTES {
            let most = limits::TRANSLATION_BYTES >> 20;
            return Err(token.fault(format!(
                "as WGSL, the shader is past the limit of {most} MiB"
            )));
        }
        let is_long = value.code.len() > LONGEST_EXPRESSION;
        Ok(if is_long { self.pinned(value) } else { value })
    }

    /// It becomes a variable, as WGSL would refuse `1.0 / 0.0` and all else that is made of constants and
    /// overflows.
    pub fn literal(&mut self, literal: Literal) -> Value {
        let (code, scalar) = match literal {
            Literal::Float(number) => (format!("{number:e}f"), Scalar::Float),
            Literal::Int(number) => (format!("i32({number})"), Scalar::Int),
            Literal::Unsigned(number) => (format!("{number}u"), Scalar::Unsigned),
            Literal::Bool(holds) => (holds.to_string(), Scalar::Bool),
        };
        let unused = format!("k{}", self.body.literals.len());
        let name = self.body.literals.entry(code).or_insert(unused);
        Value::new(name.as_str(), Type::Numbers(scalar, 1))
    }

    pub fn declare(&mut self, name: &Token, meaning: Meaning) {
        self.meanings
            .entry(name.text.clone())
            .or_default()
            .push(meaning);
        if let Some(block) = self.blocks.last_mut() {
            block.push(name.text.clone());
        }
    }

    /// What a job declares is forgotten after it.
    pub fn in_a_block<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        self.blocks.push(Vec::new());
        let made = job(self);
        for name in self.blocks.pop().unwrap_or_default() {
            self.meanings.get_mut(&name).and_then(Vec::pop);
        }
        made
    }

    pub fn variable(&self, name: &str) -> Option<&Known> {
        match self.meanings.get(name)?.last()? {
            Meaning::Variable(known) => Some(known),
            Meaning::Type(_) => None,
        }
    }

    pub fn type_named(&self, name: &str) -> Option<Type> {
        match self.meanings.get(name).and_then(|all| all.last()) {
            Some(Meaning::Type(ty)) => Some(ty.clone()),
            _ => Type::built_in(name),
        }
    }

    /// `what` is such as "variable". `others` are further names that it may have been meant for.
    pub fn unknown(&self, name: &Token, what: &str, others: &[&str]) -> Fault {
        let fault = name.fault(format!("there is no {what} `{}`", name.text));
        let in_scope = self.meanings.iter().filter(|(_, all)| !all.is_empty());
        let own = in_scope.map(|(name, _)| name).chain(self.functions.keys());
        let mut known: Vec<&str> = own
            .map(|name| &**name)
            .chain(others.iter().copied())
            .collect();
        known.sort_unstable();
        match closest(&name.text, known) {
            Some(meant) if !name.is(meant) => fault.hint(format!("did you mean `{meant}`?")),
            _ => fault,
        }
    }
}

/// Says what is wrong, with a word on the mistake that is the usual cause.
pub fn mismatch<'a>(
    token: &Token,
    message: String,
    types: impl IntoIterator<Item = &'a Type>,
) -> Fault {
    let fault = token.fault(message);
    if types.into_iter().any(|ty| *ty == Type::INT) {
        return fault.hint("GLSL never takes an `int` for a `float`: write `2.0`, or `float(n)`");
    }
    fault
}

pub fn check_type(value: &Value, wanted: &Type, token: &Token) -> Result<()> {
    if value.ty == *wanted {
        return Ok(());
    }
    let message = format!("expected `{wanted}`, found `{}`", value.ty);
    Err(mismatch(token, message, [&value.ty]))
}
