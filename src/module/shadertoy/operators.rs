//! Operators, for which GLSL takes more kinds of operand than WGSL does.

use super::lexer::{Result, Token};
use super::syntax::Literal;
use super::types::{Scalar, Type, Value};
use super::writer::{Writer, mismatch};

fn infix(left: &Value, operator: &str, right: &Value, ty: Type) -> Value {
    Value::new(format!("({} {operator} {})", left.code, right.code), ty)
}

impl Writer {
    pub fn unary(&mut self, operator: &Token, operand: Value) -> Result<Value> {
        use Scalar::{Float, Int, Unsigned};
        let ty = operand.ty.clone();
        match (&*operator.text, &ty) {
            ("+", Type::Numbers(Float | Int | Unsigned, _) | Type::Matrix(..)) => Ok(operand),
            ("-", Type::Numbers(Unsigned, _)) => {
                Ok(infix(&Value::of(ty.clone(), []), "-", &operand, ty))
            }
            ("-", Type::Matrix(..)) => Ok(infix(
                &operand,
                "*",
                &self.literal(Literal::Float(-1.0)),
                ty,
            )),
            (sign @ "-", Type::Numbers(Float | Int, _))
            | (sign @ "~", Type::Numbers(Int | Unsigned, _))
            | (sign @ "!", &Type::BOOL) => Ok(Value::new(format!("({sign}{})", operand.code), ty)),
            (sign, _) => Err(operator.fault(format!("`{sign}` cannot take `{ty}`"))),
        }
    }

    /// `token` is where it is written, perhaps as part of an assignment.
    pub fn binary(
        &mut self,
        token: &Token,
        operator: &str,
        left: Value,
        right: Value,
    ) -> Result<Value> {
        let types = [left.ty.clone(), right.ty.clone()];
        let result = match (operator, &types) {
            ("==" | "!=", [a, b]) if a == b && *a != Type::Void => {
                Some(self.compared(operator, left, right))
            }
            (_, [Type::Matrix(..), _] | [_, Type::Matrix(..)]) => {
                self.of_matrices(operator, left, right)
            }
            _ => of_numbers(operator, left, right),
        };
        result.ok_or_else(|| {
            let [left, right] = &types;
            let message = format!("`{}` cannot take `{left}` and `{right}`", token.text);
            mismatch(token, message, &types)
        })
    }

    /// Two values of one type, as wholes.
    fn compared(&mut self, operator: &str, left: Value, right: Value) -> Value {
        let not = if operator == "!=" { "!" } else { "" };
        if let Type::Numbers(..) = left.ty {
            return Value::new(
                format!("({not}all({} == {}))", left.code, right.code),
                Type::BOOL,
            );
        }
        let [left, right] = [left, right].map(|value| self.pinned(value).scalars());
        let same = self.new_name("same");
        self.line(format!("var {same} = true;"));
        for (a, b) in left.iter().zip(right) {
            self.line(format!("{same} &= {} == {};", a.code, b.code));
        }
        Value::new(format!("({not}{same})"), Type::BOOL)
    }

    fn of_matrices(&mut self, operator: &str, left: Value, right: Value) -> Option<Value> {
        use Type::{Matrix, Numbers};
        let product = match (&left.ty, &right.ty) {
            _ if operator != "*" => None,
            (&Matrix(inner, rows), &Matrix(columns, count)) if inner == count => {
                Some(Matrix(columns, rows))
            }
            (&Matrix(inner, rows), &Numbers(Scalar::Float, count)) if inner == count => {
                Some(Numbers(Scalar::Float, rows))
            }
            (&Numbers(Scalar::Float, count), &Matrix(columns, inner)) if inner == count => {
                Some(Numbers(Scalar::Float, columns))
            }
            _ => None,
        };
        match product {
            Some(ty) => Some(infix(&left, "*", &right, ty)),
            None if operator == "*" && left.ty == right.ty => None,
            None => self.by_columns(operator, left, right),
        }
    }

    /// For two matrices of one shape, or a matrix and a `float`.
    pub fn by_columns(&mut self, operator: &str, left: Value, right: Value) -> Option<Value> {
        let ty = match (&left.ty, &right.ty) {
            (ty @ Type::Matrix(..), other) | (other, ty @ Type::Matrix(..))
                if other == ty || *other == Type::FLOAT =>
            {
                ty.clone()
            }
            _ => return None,
        };
        let (_, count) = ty.elements()?;
        let [left, right] = [left, right].map(|value| match self.pinned(value) {
            scalar if scalar.ty == Type::FLOAT => vec![scalar; count],
            matrix => matrix.parts(),
        });
        let columns = left
            .into_iter()
            .zip(right)
            .map(|(a, b)| of_numbers(operator, a, b));
        Some(Value::of(ty, columns.collect::<Option<Vec<Value>>>()?))
    }
}

fn of_numbers(operator: &str, left: Value, right: Value) -> Option<Value> {
    let (&Type::Numbers(scalar, a), &Type::Numbers(other, b)) = (&left.ty, &right.ty) else {
        return None;
    };
    let width = (a == b || a == 1 || b == 1).then_some(a.max(b))?;
    let is_whole = |scalar: Scalar| matches!(scalar, Scalar::Int | Scalar::Unsigned);
    let ty = Type::Numbers(scalar, width);
    let (left, right) = (left.widened(width), right.widened(width));
    match operator {
        "<<" | ">>" if is_whole(scalar) && is_whole(other) && a == width => Some(infix(
            &left,
            operator,
            &right.converted(Scalar::Unsigned),
            ty,
        )),
        _ if scalar != other => None,
        "^^" if ty == Type::BOOL => Some(infix(&left, "!=", &right, ty)),
        _ if scalar == Scalar::Bool => None,
        "+" | "-" | "*" | "/" => Some(infix(&left, operator, &right, ty)),
        "%" | "&" | "|" | "^" if is_whole(scalar) => Some(infix(&left, operator, &right, ty)),
        // In brackets, `a < b, c > d` cannot be taken for a template.
        "<" | ">" | "<=" | ">=" if width == 1 => Some(infix(&left, operator, &right, Type::BOOL)),
        _ => None,
    }
}
