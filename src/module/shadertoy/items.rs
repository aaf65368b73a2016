//! Writes declarations of variables, structs and functions.

use std::collections::HashMap;

use super::expressions::check_size;
use super::lexer::{Result, Token};
use super::syntax::{Declaration, Function, Item, Length, Statement, TypeName, Variable};
use super::types::{Struct, Type, Value};
use super::writer::{Body, Known, Meaning, Parameter, Signature, Writer, check_type};

/// The function that the bridge calls, after `segue_begin`.
const IMAGE: &str = "segue_image";

impl Writer {
    pub fn item(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Declaration(declaration) => self.declaration(declaration, true),
            Item::Function(function) => self.function(function),
        }
    }

    pub fn finish(mut self) -> Result<String> {
        self.calls
            .insert(String::new(), std::mem::take(&mut self.body.calls));
        self.check_calls()?;
        Ok(format!(
            "{}fn segue_begin() {{\n{}}}\n",
            self.module,
            self.body.wgsl()
        ))
    }

    /// A variable with no value starts as zeros each time, as in WebGL.
    pub fn declaration(&mut self, declaration: &Declaration, is_global: bool) -> Result<()> {
        let base = self.base_type(&declaration.ty)?;
        let qualifiers = declaration.qualifiers;
        for variable in &declaration.variables {
            let Variable { name, value, .. } = variable;
            let known_value = value.as_ref().filter(|_| qualifiers.is_const);
            let constants = known_value.and_then(|value| self.constants(value));
            let value = value
                .as_ref()
                .map(|value| self.expression(value))
                .transpose()?;
            let ty = self.type_of(&base, &declaration.ty, Some(variable), value.as_ref())?;
            let value = value.unwrap_or_else(|| Value::of(ty.clone(), []));
            check_type(&value, &ty, name)?;
            let code = if qualifiers.is_uniform {
                self.input(name, &ty)?
            } else {
                self.new_variable(name, &value, is_global)
            };
            let known = Known {
                value: Value::new(code, ty),
                is_writable: !qualifiers.is_const && !qualifiers.is_uniform,
                constants: constants.unwrap_or_default(),
            };
            self.declare(name, Meaning::Variable(known));
        }
        Ok(())
    }

    fn new_variable(&mut self, name: &Token, value: &Value, is_global: bool) -> String {
        let code = self.new_name(&name.text);
        let ty = value.ty.wgsl();
        let mut keyword = "";
        if is_global {
            self.module += &format!("var<private> {code}: {ty};\n");
        } else if self.body.is_in_a_switch {
            self.body.variables += &format!("var {code}: {ty};\n");
        } else {
            keyword = "var ";
        }
        self.line(format!("{keyword}{code} = {};", value.code));
        code
    }

    /// One that the bridge sets. A shader may declare those of the prelude again.
    fn input(&self, name: &Token, ty: &Type) -> Result<String> {
        let code = format!("segue_{}", name.text);
        let known = self.variable(&name.text).map(|known| &known.value);
        if name.at.is_empty() || known.is_some_and(|it| it.code == code && it.ty == *ty) {
            return Ok(code);
        }
        let fault = name.fault("a Shadertoy shader has no uniforms but Shadertoy's own");
        Err(fault.hint("make it a `const` with a value"))
    }

    /// With no brackets yet. A struct that is defined here is declared.
    fn base_type(&mut self, ty: &TypeName) -> Result<Type> {
        let Some(declarations) = &ty.members else {
            let known = self.type_named(&ty.name.text);
            return known.ok_or_else(|| {
                self.unknown(&ty.name, "type", &["float", "int", "vec2", "vec3", "vec4"])
            });
        };
        let mut members = Vec::new();
        for declaration in declarations {
            let base = self.base_type(&declaration.ty)?;
            for variable in &declaration.variables {
                let ty = self.type_of(&base, &declaration.ty, Some(variable), None)?;
                members.push((variable.name.text.clone(), ty));
            }
        }
        if members.is_empty() {
            return Err(ty.name.fault("a struct needs a member"));
        }
        let wgsl = self.new_name(&ty.name.text);
        let numbered = members.iter().enumerate();
        let fields: String = numbered
            .map(|(index, (_, ty))| format!("m{index}: {}, ", ty.wgsl()))
            .collect();
        self.module += &format!("struct {wgsl} {{ {fields}}}\n");
        let structure = Struct {
            name: ty.name.text.clone(),
            size: members.iter().map(|(_, ty)| ty.size()).sum(),
            wgsl,
            members,
        };
        let structure = Type::Struct(structure.into());
        check_size(&structure, &ty.name)?;
        self.declare(&ty.name, Meaning::Type(structure.clone()));
        Ok(structure)
    }

    fn type_of(
        &self,
        base: &Type,
        written: &TypeName,
        variable: Option<&Variable>,
        value: Option<&Value>,
    ) -> Result<Type> {
        let name = variable.map_or(&written.name, |variable| &variable.name);
        if *base == Type::Void {
            return Err(name.fault("only a function can be `void`"));
        }
        let own = variable
            .map(|it| &it.length)
            .filter(|it| !matches!(it, Length::None));
        let implied = value
            .and_then(|value| value.ty.elements())
            .map(|(_, count)| count);
        self.with_length(base.clone(), own.unwrap_or(&written.length), implied, name)
    }

    fn function(&mut self, function: &Function) -> Result<()> {
        let signature = self.signature(function)?;
        let Some(statements) = &function.body else {
            return Ok(());
        };
        if self.calls.contains_key(&signature.wgsl) {
            return Err(function.name.fault("this function is defined already"));
        }
        let outer = std::mem::take(&mut self.body);
        self.body.returns = Some(signature.returns.clone());
        let parameters =
            self.in_a_block(|writer| writer.function_body(function, &signature, statements))?;
        let body: Body = std::mem::replace(&mut self.body, outer);
        let returns = match &signature.returns {
            Type::Void => String::new(),
            ty => format!(" -> {}", ty.wgsl()),
        };
        self.module += &format!(
            "fn {}({parameters}){returns} {{\n{}}}\n",
            signature.wgsl,
            body.wgsl()
        );
        self.calls.insert(signature.wgsl, body.calls);
        Ok(())
    }

    /// That of its prototype, if it has had one.
    fn signature(&mut self, function: &Function) -> Result<Signature> {
        let name = &function.name;
        let mut parameters = Vec::new();
        for Declaration {
            qualifiers,
            ty,
            variables,
        } in &function.parameters
        {
            let base = self.base_type(ty)?;
            parameters.push(Parameter {
                ty: self.type_of(&base, ty, variables.first(), None)?,
                is_in: qualifiers.is_in || !qualifiers.is_out,
                is_out: qualifiers.is_out,
            });
        }
        let returns = self.base_type(&function.returns)?;
        let returns = self.with_length(returns, &function.returns.length, None, name)?;
        let wgsl = if name.is(IMAGE) {
            IMAGE.into()
        } else {
            self.new_name(&name.text)
        };
        let overloads = self.functions.entry(name.text.clone()).or_default();
        // The shader's own takes the place of one of the prelude's.
        overloads.retain(|it| !it.is_of_the_prelude || it.parameters != parameters);
        let is_the_same = |it: &&Signature| it.parameters == parameters && it.returns == returns;
        if let Some(announced) = overloads.iter().find(is_the_same) {
            return Ok(announced.clone());
        }
        let signature = Signature {
            wgsl,
            parameters,
            returns,
            is_of_the_prelude: name.at.is_empty(),
        };
        overloads.push(signature.clone());
        Ok(signature)
    }

    /// Returns its parameters as WGSL lists them.
    fn function_body(
        &mut self,
        function: &Function,
        signature: &Signature,
        statements: &[Statement],
    ) -> Result<String> {
        let mut listed = String::new();
        for (index, Parameter { ty, is_out, .. }) in signature.parameters.iter().enumerate() {
            let given = Value::new(format!("p{index}"), ty.clone());
            let passed = if *is_out {
                format!("ptr<function, {}>", ty.wgsl())
            } else {
                ty.wgsl()
            };
            listed += &format!("{}: {passed}, ", given.code);
            let Some(Variable { name, .. }) = function.parameters[index].variables.first() else {
                continue;
            };
            let code = if *is_out {
                format!("(*{})", given.code)
            } else {
                self.new_variable(name, &given, false)
            };
            let known = Known {
                value: Value::new(code, ty.clone()),
                is_writable: true,
                constants: Vec::new(),
            };
            self.declare(name, Meaning::Variable(known));
        }
        self.statements(statements)?;
        self.return_zeros();
        Ok(listed)
    }

    /// Each function that is called must be defined, and none may lead back to itself.
    fn check_calls(&self) -> Result<()> {
        let mut is_open: HashMap<&str, bool> = HashMap::new();
        for (root, calls) in &self.calls {
            let mut path = vec![(root.as_str(), calls.iter())];
            is_open.insert(root, true);
            while let Some((function, calls)) = path.last_mut() {
                let Some((callee, call)) = calls.next() else {
                    is_open.insert(function, false);
                    path.pop();
                    continue;
                };
                match (is_open.get(callee.as_str()), self.calls.get(callee)) {
                    (Some(true), _) => {
                        return Err(
                            call.fault("a function cannot call itself, even through others")
                        );
                    }
                    (Some(false), _) => {}
                    (None, None) => {
                        return Err(call.fault("this function is announced, but never defined"));
                    }
                    (None, Some(further)) => {
                        is_open.insert(callee, true);
                        path.push((callee, further.iter()));
                    }
                }
            }
        }
        Ok(())
    }
}
