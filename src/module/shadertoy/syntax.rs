//! GLSL as a tree.

use super::lexer::Token;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Float(f32),
    Int(i32),
    Unsigned(u32),
    Bool(bool),
}

pub struct Expression {
    /// Its name, its value or its operator.
    pub token: Token,
    pub form: Form,
    pub operands: Vec<Expression>,
    /// Of the tree under it.
    pub depth: usize,
}

pub enum Form {
    Literal(Literal),
    Name,
    /// Of a function or a constructor.
    Call(Length),
    /// Of a struct, or a swizzle.
    Member,
    /// `.length()`
    Count,
    Index,
    Unary,
    /// `++` or `--`
    Step {
        gives_the_old_value: bool,
    },
    /// Also the comma.
    Binary,
    Assignment,
    Choice,
}

/// What makes a type an array.
pub enum Length {
    None,
    /// `[]`, which leaves it to a value.
    Implied,
    Stated(Box<Expression>),
}

pub struct TypeName {
    pub name: Token,
    pub length: Length,
    /// If it is a struct that is defined right here.
    pub members: Option<Vec<Declaration>>,
}

#[derive(Clone, Copy, Default)]
pub struct Qualifiers {
    pub is_const: bool,
    pub is_uniform: bool,
    pub is_in: bool,
    pub is_out: bool,
}

pub struct Declaration {
    pub qualifiers: Qualifiers,
    pub ty: TypeName,
    pub variables: Vec<Variable>,
}

pub struct Variable {
    pub name: Token,
    pub length: Length,
    pub value: Option<Expression>,
}

pub enum Statement {
    Declaration(Declaration),
    Expression(Expression),
    Block(Vec<Statement>),
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    /// Also `while`.
    For {
        start: Box<Statement>,
        /// An expression, or a declaration of one `bool`.
        condition: Option<Box<Statement>>,
        step: Option<Expression>,
        body: Box<Statement>,
    },
    DoWhile(Box<Statement>, Expression),
    Switch(Expression, Vec<Case>),
    /// `break`, `continue`, `discard` or `return`.
    Jump(Token, Option<Expression>),
}

pub struct Case {
    /// `None` for the default.
    pub label: Option<Expression>,
    pub statements: Vec<Statement>,
}

pub struct Function {
    pub returns: TypeName,
    pub name: Token,
    /// Each declares at most one variable.
    pub parameters: Vec<Declaration>,
    /// `None` in a prototype.
    pub body: Option<Vec<Statement>>,
}

pub enum Item {
    Declaration(Declaration),
    Function(Function),
}
