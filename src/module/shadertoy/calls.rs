//! Calls: of a constructor, of a function of the shader's, or of a built-in one.

use super::built_ins;
use super::lexer::{Fault, Result, Token};
use super::syntax::{Expression, Length};
use super::types::{Type, Value, listed, signature};
use super::writer::{Signature, Writer, mismatch};

impl Writer {
    pub fn call(
        &mut self,
        name: &Token,
        length: &Length,
        arguments: &[Expression],
    ) -> Result<Value> {
        if let Some(ty) = self.type_named(&name.text) {
            let ty = self.with_length(ty, length, Some(arguments.len()), name)?;
            let values = self.in_order(arguments)?;
            return self.construct(name, ty, values);
        }
        let (written, values) = self.apart(|writer| writer.in_order(arguments))?;
        let types: Vec<&Type> = values.iter().map(|value| &value.ty).collect();
        let overloads = self.functions.get(&name.text).into_iter().flatten();
        let takes_them = |it: &&Signature| {
            it.parameters
                .iter()
                .map(|it| &it.ty)
                .eq(types.iter().copied())
        };
        let own = overloads.clone().find(takes_them).cloned();
        if let Some(own) = own
            .as_ref()
            .filter(|it| it.parameters.iter().any(|it| it.is_out))
        {
            // Only now is it known that some of the arguments are places, and not values.
            return self.call_with_places(name, own, arguments);
        }
        self.body.statements += &written;
        match own {
            Some(own) => Ok(self.call_own(name, &own, values)),
            None => {
                let found = self.built_in(&name.text, &values);
                found.ok_or_else(|| self.no_such_function(name, &types))
            }
        }
    }

    /// What a function writes is copied out when it returns, and not before.
    fn call_with_places(
        &mut self,
        name: &Token,
        own: &Signature,
        arguments: &[Expression],
    ) -> Result<Value> {
        let mut values = Vec::new();
        let mut copies = Vec::new();
        for (parameter, argument) in own.parameters.iter().zip(arguments) {
            if !parameter.is_out {
                let value = self.expression(argument)?;
                values.push(self.pinned(value));
                continue;
            }
            let place = self.place(argument)?;
            let copy = Value::new(self.new_name("copy"), parameter.ty.clone());
            let start = if parameter.is_in {
                place.value()
            } else {
                Value::of(copy.ty.clone(), [])
            };
            self.line(format!("var {} = {};", copy.code, start.code));
            values.push(Value::new(format!("&{}", copy.code), copy.ty.clone()));
            copies.push((place, copy));
        }
        let result = self.call_own(name, own, values);
        for (place, copy) in copies {
            self.store(&place, copy);
        }
        Ok(result)
    }

    fn call_own(&mut self, name: &Token, own: &Signature, values: Vec<Value>) -> Value {
        self.body.calls.push((own.wgsl.clone(), name.clone()));
        let call = format!("{}({})", own.wgsl, listed(values));
        if own.returns != Type::Void {
            return self.pinned(Value::new(call, own.returns.clone()));
        }
        self.line(call + ";");
        Value::void()
    }

    fn no_such_function(&self, name: &Token, given: &[&Type]) -> Fault {
        let built_in = built_ins::names();
        if !self.functions.contains_key(&name.text) && !built_in.contains(&&*name.text) {
            return self.unknown(name, "function", &built_in);
        }
        let types = given.iter().copied();
        let message = format!("`{}` cannot take {}", name.text, signature(types.clone()));
        mismatch(name, message, types)
    }
}
