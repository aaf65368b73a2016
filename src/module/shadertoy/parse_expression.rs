//! Reads expressions.

use super::lexer::{Result, Token};
use super::parser::{Parser, after_brackets, check_depth, is_a_name};
use super::syntax::{Expression, Form, Length, Literal};

const ASSIGNING: [&str; 11] = [
    "=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|=",
];
/// From the loosest to the tightest.
const BINARY: [&[&str]; 11] = [
    &["||"],
    &["^^"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

fn node(token: Token, form: Form, operands: Vec<Expression>) -> Result<Expression> {
    let depth = 1 + operands.iter().map(|it| it.depth).max().unwrap_or(0);
    check_depth(depth, &token)?;
    Ok(Expression {
        token,
        form,
        operands,
        depth,
    })
}

fn tightness(token: &Token) -> Option<usize> {
    BINARY
        .iter()
        .position(|level| level.contains(&&*token.text))
}

fn number(text: &str) -> Option<Literal> {
    let text = text.to_ascii_lowercase();
    if !text.starts_with("0x") && text.contains(['.', 'e']) {
        let value: f32 = text.strip_suffix('f').unwrap_or(&text).parse().ok()?;
        return Some(Literal::Float(value.min(f32::MAX)));
    }
    let digits = text.strip_suffix('u').unwrap_or(&text);
    let bits = match digits.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => u32::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    let bits = bits.ok()?;
    Some(if text.ends_with('u') {
        Literal::Unsigned(bits)
    } else {
        Literal::Int(bits.cast_signed())
    })
}

impl Parser {
    /// With nothing after it.
    pub fn whole_expression(&mut self) -> Result<Expression> {
        let expression = self.expression()?;
        match self.rest() {
            [] => Ok(expression),
            _ => Err(self.unexpected("an operator")),
        }
    }

    pub fn expression(&mut self) -> Result<Expression> {
        let mut left = self.assignment()?;
        while let Some(comma) = self.take_any(&[","]) {
            left = node(comma, Form::Binary, vec![left, self.assignment()?])?;
        }
        Ok(left)
    }

    /// An expression with no comma outside brackets.
    pub fn assignment(&mut self) -> Result<Expression> {
        self.nested(|parser| {
            let left = parser.binary(0)?;
            if let Some(operator) = parser.take_any(&ASSIGNING) {
                return node(operator, Form::Assignment, vec![left, parser.assignment()?]);
            }
            let Some(question) = parser.take_any(&["?"]) else {
                return Ok(left);
            };
            let then = parser.expression()?;
            parser.expect(":")?;
            node(
                question,
                Form::Choice,
                vec![left, then, parser.assignment()?],
            )
        })
    }

    /// With no operator that is looser than `least`.
    fn binary(&mut self, least: usize) -> Result<Expression> {
        let mut left = self.unary()?;
        while let Some(operator) = self.take_if(|token| tightness(token) >= Some(least)) {
            let right = self.binary(tightness(&operator).unwrap_or(least) + 1)?;
            left = node(operator, Form::Binary, vec![left, right])?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Expression> {
        let Some(operator) = self.take_any(&["+", "-", "!", "~", "++", "--"]) else {
            return self.postfix();
        };
        let form = match &*operator.text {
            "++" | "--" => Form::Step {
                gives_the_old_value: false,
            },
            _ => Form::Unary,
        };
        node(operator, form, vec![self.nested(Self::unary)?])
    }

    fn postfix(&mut self) -> Result<Expression> {
        let mut base = self.primary()?;
        while let Some(sign) = self.take_any(&["[", ".", "++", "--"]) {
            base = match &*sign.text {
                "[" => {
                    let index = self.expression()?;
                    self.expect("]")?;
                    node(sign, Form::Index, vec![base, index])?
                }
                "." => {
                    let name = self.name()?;
                    let is_called = name.is("length") && self.takes("(") && self.takes(")");
                    node(
                        name,
                        if is_called { Form::Count } else { Form::Member },
                        vec![base],
                    )?
                }
                _ => {
                    let step = Form::Step {
                        gives_the_old_value: true,
                    };
                    node(sign, step, vec![base])?
                }
            };
        }
        Ok(base)
    }

    fn primary(&mut self) -> Result<Expression> {
        if self.takes("(") {
            let inner = self.expression()?;
            self.expect(")")?;
            return Ok(inner);
        }
        if let Some(word) = self.take_any(&["true", "false"]) {
            let literal = Literal::Bool(word.is("true"));
            return node(word, Form::Literal(literal), Vec::new());
        }
        if let Some(digits) = self.take_if(Token::is_a_number) {
            let literal = number(&digits.text);
            let literal = literal.ok_or_else(|| digits.fault("this is not a number of 32 bits"))?;
            return node(digits, Form::Literal(literal), Vec::new());
        }
        let name = self.take_if(is_a_name);
        let name = name.ok_or_else(|| self.unexpected("a value"))?;
        if !after_brackets(self.rest())
            .first()
            .is_some_and(|it| it.is("("))
        {
            return node(name, Form::Name, Vec::new());
        }
        let length = self.length()?;
        self.expect("(")?;
        self.takes("void");
        node(name, Form::Call(length), self.list(")", Self::assignment)?)
    }

    /// Square brackets, if there are any.
    pub fn length(&mut self) -> Result<Length> {
        if !self.takes("[") {
            return Ok(Length::None);
        }
        if self.takes("]") {
            return Ok(Length::Implied);
        }
        let stated = self.assignment()?;
        self.expect("]")?;
        Ok(Length::Stated(Box::new(stated)))
    }
}
