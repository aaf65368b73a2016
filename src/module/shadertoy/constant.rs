//! Works out the numbers that must be known as a shader is read: those of `#if`, and the lengths of
//! arrays.

use super::syntax::{Expression, Form, Literal};

#[derive(Clone, Copy, Debug)]
pub enum Constant {
    Whole(i64),
    Float(f64),
}

impl Constant {
    fn as_float(self) -> f64 {
        match self {
            Self::Whole(number) => number as f64,
            Self::Float(number) => number,
        }
    }

    pub fn is_true(self) -> bool {
        self.as_float() != 0.0
    }
}

/// `named` gives the value of what rests on a variable's name.
pub fn value_of(
    expression: &Expression,
    named: &impl Fn(&Expression) -> Option<Constant>,
) -> Option<Constant> {
    use Constant::{Float, Whole};
    let word = &*expression.token.text;
    match (&expression.form, expression.operands.as_slice()) {
        (Form::Name | Form::Member | Form::Count, _) => return named(expression),
        (Form::Binary, [left, right]) if matches!(word, "&&" | "||") => {
            let left = value_of(left, named)?.is_true();
            let is_settled = left == (word == "||");
            let holds = if is_settled {
                left
            } else {
                value_of(right, named)?.is_true()
            };
            return Some(Whole(holds.into()));
        }
        _ => {}
    }
    let operands = expression.operands.iter().map(|it| value_of(it, named));
    let operands: Vec<Constant> = operands.collect::<Option<_>>()?;
    Some(match (&expression.form, word, operands.as_slice()) {
        (Form::Literal(Literal::Float(number)), ..) => Float((*number).into()),
        (Form::Literal(Literal::Int(number)), ..) => Whole((*number).into()),
        (Form::Literal(Literal::Unsigned(number)), ..) => Whole((*number).into()),
        (Form::Literal(Literal::Bool(holds)), ..) => Whole((*holds).into()),
        (Form::Choice, _, &[condition, a, b]) => {
            if condition.is_true() {
                a
            } else {
                b
            }
        }
        (Form::Unary, "+", &[a]) => a,
        (Form::Unary, "-", &[Float(a)]) => Float(-a),
        (Form::Unary, "-", &[Whole(a)]) => Whole(a.wrapping_neg()),
        (Form::Unary, "~", &[Whole(a)]) => Whole(!a),
        (Form::Unary, "!", &[a]) => Whole((!a.is_true()).into()),
        (Form::Call(_), "int" | "uint", &[a]) => Whole(a.as_float() as i64),
        (Form::Call(_), "float", &[a]) => Float(a.as_float()),
        (Form::Call(_), "abs", &[Whole(a)]) => Whole(a.wrapping_abs()),
        (Form::Binary | Form::Call(_), _, &[Whole(a), Whole(b)]) => Whole(of_wholes(word, a, b)?),
        (Form::Binary | Form::Call(_), _, &[Float(a), Float(b)]) => Float(of_floats(word, a, b)?),
        _ => return None,
    })
}

fn of_wholes(operator: &str, a: i64, b: i64) -> Option<i64> {
    Some(match operator {
        "+" => a.checked_add(b)?,
        "-" => a.checked_sub(b)?,
        "*" => a.checked_mul(b)?,
        "/" => a.checked_div(b)?,
        "%" => a.checked_rem(b)?,
        "<<" => a.checked_shl(b.try_into().ok()?)?,
        ">>" => a.checked_shr(b.try_into().ok()?)?,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "min" => a.min(b),
        "max" => a.max(b),
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        ">" => (a > b).into(),
        "<=" => (a <= b).into(),
        ">=" => (a >= b).into(),
        _ => return None,
    })
}

fn of_floats(operator: &str, a: f64, b: f64) -> Option<f64> {
    Some(match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "pow" => a.powf(b),
        _ => return None,
    })
}
