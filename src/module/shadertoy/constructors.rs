//! Constructors. GLSL's take any numbers in any grouping, and drop those that are left over.

use super::lexer::{Result, Token};
use super::syntax::Literal;
use super::types::{Scalar, Type, Value, signature};
use super::writer::{Writer, mismatch};

impl Writer {
    pub fn construct(&mut self, name: &Token, ty: Type, arguments: Vec<Value>) -> Result<Value> {
        let given: Vec<Type> = arguments.iter().map(|it| it.ty.clone()).collect();
        let is_numeric = |ty: &Type| matches!(ty, Type::Numbers(..) | Type::Matrix(..));
        let made = if is_numeric(&ty) {
            let all_numeric = given.iter().all(is_numeric);
            all_numeric
                .then(|| self.of_any_numbers(&ty, arguments))
                .flatten()
        } else {
            let parts = Value::new("", ty.clone()).parts();
            let fits = !parts.is_empty() && parts.iter().map(|part| &part.ty).eq(&given);
            fits.then(|| Value::of(ty.clone(), arguments))
        };
        made.ok_or_else(|| {
            let message = format!("`{ty}` cannot be made of {}", signature(&given));
            mismatch(name, message, given.iter().filter(|_| !is_numeric(&ty)))
        })
    }

    fn of_any_numbers(&mut self, ty: &Type, arguments: Vec<Value>) -> Option<Value> {
        let (last, others) = arguments.split_last()?;
        let before_last: usize = others.iter().map(|it| it.ty.size()).sum();
        let count = before_last + last.ty.size();
        let has_a_matrix = arguments.iter().any(|it| matches!(it.ty, Type::Matrix(..)));
        let scalar = match *ty {
            Type::Matrix(columns, rows) if others.is_empty() && (count == 1 || has_a_matrix) => {
                return Some(self.resized(last.clone(), columns, rows));
            }
            Type::Numbers(scalar, width) if !has_a_matrix && (count == 1 || count == width) => {
                let converted = arguments.into_iter().map(|it| it.converted(scalar));
                return Some(Value::of(ty.clone(), converted));
            }
            Type::Numbers(scalar, _) => scalar,
            _ => Scalar::Float,
        };
        if count < ty.size() || before_last >= ty.size() {
            return None;
        }
        let numbers = arguments
            .into_iter()
            .flat_map(|it| self.pinned(it).scalars());
        let numbers = numbers.take(ty.size()).map(|it| it.converted(scalar));
        Some(Value::of(ty.clone(), numbers))
    }

    /// From a scalar for its diagonal, or from a matrix that is laid over the identity.
    fn resized(&mut self, source: Value, columns: usize, rows: usize) -> Value {
        let source = self.pinned(source.converted(Scalar::Float));
        let given: Vec<Vec<Value>> = source.parts().iter().map(Value::parts).collect();
        let zero = self.literal(Literal::Float(0.0));
        let diagonal = if given.is_empty() {
            source
        } else {
            self.literal(Literal::Float(1.0))
        };
        let mut numbers = Vec::new();
        for column in 0..columns {
            for row in 0..rows {
                let own = given.get(column).and_then(|it| it.get(row));
                numbers.push(
                    own.unwrap_or(if column == row { &diagonal } else { &zero })
                        .clone(),
                );
            }
        }
        Value::of(Type::Matrix(columns, rows), numbers)
    }
}
