//! Writes expressions. Whatever one does besides giving a value becomes statements before it.

use super::constant::{self, Constant};
use super::lexer::{Result, Token};
use super::places::Place;
use super::syntax::{Expression, Form, Length, Literal};
use super::types::{Scalar, Type, Value};
use super::writer::{Known, Writer, check_type};
use crate::limits;

impl Writer {
    pub fn expression(&mut self, expression: &Expression) -> Result<Value> {
        let Expression {
            token, operands, ..
        } = expression;
        let value = match (&expression.form, operands.as_slice()) {
            (Form::Literal(literal), _) => self.literal(*literal),
            (Form::Call(length), _) => self.call(token, length, operands)?,
            (Form::Member, [base]) => Place::from(self.expression(base)?).member(token)?.value(),
            (Form::Count, [base]) => self.count(base, token)?,
            (Form::Index, _) => {
                let [base, index] = self.pair(operands)?;
                self.check_index(&base.ty, &operands[1])?;
                Place::from(base).element(index, token)?.value()
            }
            (Form::Unary, [operand]) => {
                let operand = self.expression(operand)?;
                self.unary(token, operand)?
            }
            (
                Form::Step {
                    gives_the_old_value,
                },
                [target],
            ) => self.step(token, target, *gives_the_old_value)?,
            (Form::Binary, [first, second]) if token.is(",") => {
                self.expression(first)?;
                self.expression(second)?
            }
            (Form::Binary, [left, right]) if token.is("&&") || token.is("||") => {
                self.lazy(token, left, right)?
            }
            (Form::Binary, _) => {
                let [left, right] = self.pair(operands)?;
                self.binary(token, &token.text, left, right)?
            }
            (Form::Assignment, [target, value]) => self.assignment(token, target, value)?,
            (Form::Choice, [condition, then, otherwise]) => {
                self.choice(condition, then, otherwise)?
            }
            _ => self.known(token)?.value.clone(),
        };
        self.kept_short(value, token)
    }

    pub fn expression_of(&mut self, wanted: &Type, expression: &Expression) -> Result<Value> {
        let value = self.expression(expression)?;
        check_type(&value, wanted, &expression.token)?;
        Ok(value)
    }

    /// From left to right: each keeps its value, whatever a later one does.
    pub fn in_order(&mut self, expressions: &[Expression]) -> Result<Vec<Value>> {
        let mut apart = Vec::new();
        for expression in expressions {
            apart.push(self.apart(|writer| writer.expression(expression))?);
        }
        let last_to_act = apart.iter().rposition(|(written, _)| !written.is_empty());
        let mut values = Vec::new();
        for (index, (written, value)) in apart.into_iter().enumerate() {
            self.body.statements += &written;
            let may_change = last_to_act.is_some_and(|last| index < last);
            values.push(if may_change {
                self.pinned(value)
            } else {
                value
            });
        }
        Ok(values)
    }

    fn pair(&mut self, operands: &[Expression]) -> Result<[Value; 2]> {
        let values = self.in_order(operands)?.try_into();
        Ok(values.expect("the parser gives this form two operands"))
    }

    fn known(&self, name: &Token) -> Result<&Known> {
        let known = self.variable(&name.text);
        known.ok_or_else(|| self.unknown(name, "variable", &[]))
    }

    /// What is to be written to.
    pub fn place(&mut self, expression: &Expression) -> Result<Place> {
        let token = &expression.token;
        match (&expression.form, expression.operands.as_slice()) {
            (Form::Name, _) => match self.known(token)? {
                known if known.is_writable => Ok(known.value.clone().into()),
                _ => Err(token.fault(format!("`{}` cannot be changed", token.text))),
            },
            (Form::Member, [base]) => self.place(base)?.member(token),
            (Form::Index, [base, index]) => {
                let base = self.place(base)?;
                self.check_index(&base.value().ty, index)?;
                let index = self.expression(index)?;
                base.element(self.pinned(index), token)
            }
            _ => Err(token.fault("only a variable, or a part of one, can be changed")),
        }
    }

    fn check_index(&self, indexed: &Type, index: &Expression) -> Result<()> {
        match (self.constant(index), indexed.elements()) {
            (Some(Constant::Whole(it)), Some((_, count))) if !(0..count as i64).contains(&it) => {
                Err(index
                    .token
                    .fault(format!("`{indexed}` has no element {it}")))
            }
            _ => Ok(()),
        }
    }

    fn count(&mut self, base: &Expression, token: &Token) -> Result<Value> {
        let ty = self.expression(base)?.ty;
        let (_, count) = ty
            .elements()
            .ok_or_else(|| token.fault(format!("`{ty}` has no length")))?;
        Ok(self.literal(Literal::Int(count as i32)))
    }

    fn assignment(
        &mut self,
        operator: &Token,
        target: &Expression,
        value: &Expression,
    ) -> Result<Value> {
        let place = self.place(target)?;
        let mut value = self.expression(value)?;
        let combining = operator.text.trim_end_matches('=');
        if !combining.is_empty() {
            value = self.binary(operator, combining, place.value(), value)?;
        }
        check_type(&value, &place.value().ty, operator)?;
        Ok(self.store(&place, value))
    }

    fn step(
        &mut self,
        operator: &Token,
        target: &Expression,
        gives_the_old_value: bool,
    ) -> Result<Value> {
        let place = self.place(target)?;
        let old = self.pinned(place.value());
        let one = self.literal(match old.ty {
            Type::Numbers(Scalar::Int, _) => Literal::Int(1),
            Type::Numbers(Scalar::Unsigned, _) => Literal::Unsigned(1),
            _ => Literal::Float(1.0),
        });
        let new = self.binary(operator, &operator.text[1..], old.clone(), one)?;
        let new = self.store(&place, new);
        Ok(if gives_the_old_value { old } else { new })
    }

    /// `&&` or `||`.
    fn lazy(&mut self, operator: &Token, left: &Expression, right: &Expression) -> Result<Value> {
        let left = self.expression_of(&Type::BOOL, left)?.code;
        let (written, right) = self.apart(|writer| writer.expression_of(&Type::BOOL, right))?;
        let right = right.code;
        if written.is_empty() {
            return Ok(Value::new(
                format!("({left} {} {right})", operator.text),
                Type::BOOL,
            ));
        }
        let result = self.new_name("holds");
        let not = if operator.is("||") { "!" } else { "" };
        self.line(format!("var {result} = {left};"));
        self.line(format!(
            "if {not}{result} {{\n{written}{result} = {right};\n}}"
        ));
        Ok(Value::new(result, Type::BOOL))
    }

    fn choice(
        &mut self,
        condition: &Expression,
        then: &Expression,
        otherwise: &Expression,
    ) -> Result<Value> {
        let condition = self.expression_of(&Type::BOOL, condition)?.code;
        let (mut first, then) = self.apart(|writer| writer.expression(then))?;
        let ty = then.ty;
        let (mut second, otherwise) = self.apart(|writer| writer.expression_of(&ty, otherwise))?;
        let (then, otherwise) = (then.code, otherwise.code);
        if first.is_empty() && second.is_empty() && matches!(ty, Type::Numbers(..)) {
            return Ok(Value::new(
                format!("select({otherwise}, {then}, {condition})"),
                ty,
            ));
        }
        let result = self.new_name("chosen");
        if ty != Type::Void {
            self.line(format!("var {result}: {};", ty.wgsl()));
            first += &format!("{result} = {then};\n");
            second += &format!("{result} = {otherwise};\n");
        }
        self.line(format!("if {condition} {{\n{first}}} else {{\n{second}}}"));
        Ok(Value::new(result, ty))
    }

    pub fn constant(&self, expression: &Expression) -> Option<Constant> {
        constant::value_of(expression, &|part| {
            let name = part.operands.first().unwrap_or(part);
            let known = self
                .variable(&name.token.text)
                .filter(|_| name.operands.is_empty())?;
            let index = match (&part.form, known.value.ty.elements()) {
                (Form::Count, Some((_, count))) => return Some(Constant::Whole(count as i64)),
                (Form::Member, Some(_)) => ["x", "y", "z", "w"]
                    .iter()
                    .position(|it| part.token.is(it))?,
                (Form::Name, None) => 0,
                _ => return None,
            };
            known.constants.get(index).copied()
        })
    }

    /// A scalar's one, or those of an `ivec` that is made of scalars.
    pub fn constants(&self, expression: &Expression) -> Option<Vec<Constant>> {
        let mut parts = std::slice::from_ref(expression);
        if matches!(expression.form, Form::Call(_)) && expression.token.text.starts_with("ivec") {
            parts = &expression.operands;
        }
        parts.iter().map(|part| self.constant(part)).collect()
    }

    /// `ty`, or an array of it. `implied` is the length that `[]` stands for, if that is known.
    pub fn with_length(
        &self,
        ty: Type,
        length: &Length,
        implied: Option<usize>,
        name: &Token,
    ) -> Result<Type> {
        let length = match length {
            Length::None => return Ok(ty),
            Length::Implied => implied,
            Length::Stated(stated) => match self.constant(stated) {
                Some(Constant::Whole(length)) => length.try_into().ok(),
                _ => None,
            },
        };
        let length = length.filter(|length| *length > 0 && ty != Type::Void);
        let length =
            length.ok_or_else(|| name.fault("an array's length is a constant `int` above 0"))?;
        let array = Type::Array(ty.into(), length);
        check_size(&array, name)?;
        Ok(array)
    }
}

pub fn check_size(ty: &Type, name: &Token) -> Result<()> {
    let most = limits::SHADER_VARIABLE_BYTES as usize;
    if ty.size() <= most / size_of::<f32>() {
        return Ok(());
    }
    Err(name.fault(format!(
        "this is past the limit of {most} bytes for a variable"
    )))
}
