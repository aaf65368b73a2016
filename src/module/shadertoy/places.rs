//! Parts of values, which can be read and, if they are a variable's, written.

use super::lexer::{Result, Token};
use super::types::{Scalar, Type, Value};
use super::writer::Writer;

const SWIZZLES: [&str; 3] = ["xyzw", "rgba", "stpq"];

pub struct Place {
    whole: Value,
    /// Of a vector, if there are several. WGSL can write them only one by one.
    components: Option<Vec<usize>>,
}

impl From<Value> for Place {
    fn from(whole: Value) -> Self {
        Self {
            whole,
            components: None,
        }
    }
}

fn letters(components: &[usize]) -> String {
    components
        .iter()
        .map(|it| &SWIZZLES[0][*it..=*it])
        .collect()
}

impl Place {
    pub fn value(&self) -> Value {
        match (&self.components, &self.whole.ty) {
            (Some(components), Type::Numbers(scalar, _)) => Value::new(
                format!("{}.{}", self.whole.code, letters(components)),
                Type::Numbers(*scalar, components.len()),
            ),
            _ => self.whole.clone(),
        }
    }

    pub fn member(self, name: &Token) -> Result<Self> {
        let value = self.value();
        let missing = || name.fault(format!("`{}` has no `{}`", value.ty, name.text));
        if let Type::Struct(structure) = &value.ty {
            let index = structure
                .members
                .iter()
                .position(|(it, _)| *it == name.text);
            return Ok(value.parts().swap_remove(index.ok_or_else(missing)?).into());
        }
        let Type::Numbers(_, width @ 2..) = value.ty else {
            return Err(missing());
        };
        let picked = |set: &str| name.text.chars().map(|it| set[..width].find(it)).collect();
        let picked: Option<Vec<usize>> = SWIZZLES.into_iter().find_map(picked);
        let mut picked = picked.filter(|it| it.len() <= 4).ok_or_else(missing)?;
        if let Some(earlier) = &self.components {
            picked = picked.into_iter().map(|it| earlier[it]).collect();
        }
        let is_single = picked.len() == 1;
        let place = Self {
            whole: self.whole,
            components: Some(picked),
        };
        Ok(if is_single {
            place.value().into()
        } else {
            place
        })
    }

    pub fn element(self, index: Value, bracket: &Token) -> Result<Self> {
        let ty = self.value().ty;
        let (element, _) = ty
            .elements()
            .ok_or_else(|| bracket.fault(format!("`{ty}` takes no index")))?;
        if !matches!(index.ty, Type::Numbers(Scalar::Int | Scalar::Unsigned, 1)) {
            return Err(bracket.fault(format!("an index is an `int`, and this is `{}`", index.ty)));
        }
        let mut index = index.code;
        if let Some(components) = &self.components {
            let numbers: Vec<String> = components.iter().map(|it| format!("{it}i")).collect();
            index = format!("vec{}({})[{index}]", numbers.len(), numbers.join(", "));
        }
        Ok(Value::new(format!("{}[{index}]", self.whole.code), element).into())
    }
}

impl Writer {
    /// Returns a name for the value.
    pub fn store(&mut self, place: &Place, value: Value) -> Value {
        let value = self.pinned(value);
        let whole = &place.whole.code;
        match &place.components {
            None => self.line(format!("{whole} = {};", value.code)),
            Some(components) => {
                for (component, part) in components.iter().zip(value.parts()) {
                    self.line(format!(
                        "{whole}.{} = {};",
                        letters(&[*component]),
                        part.code
                    ));
                }
            }
        }
        value
    }
}
