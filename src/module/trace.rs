//! Traces a name or an expression to the struct that it holds, if any. An array or a pointer counts
//! as the struct that it leads to.

use std::collections::HashMap;
use std::sync::Arc;

use wesl::syntax::{
    Declaration, Expression, FunctionCall, GlobalDeclaration, Struct, TypeExpression,
};

use super::outline::{Outline, Outlines};

/// The files in which a module's names are looked up.
pub struct Surroundings<'a> {
    pub imports: &'a Outlines,
    /// The files that are seen with no import.
    pub apis: &'a [Arc<Outline>],
}

/// A struct, and the file that declares it.
#[derive(Clone, Copy)]
pub struct DeclaredStruct<'a> {
    pub file: &'a Outline,
    pub declaration: &'a Struct,
}

/// The local names of one block, each with the struct that it holds.
type Block<'a> = HashMap<String, Option<DeclaredStruct<'a>>>;

/// The names that some code sees: those of its file, and of each block that is open.
pub struct Namespace<'a> {
    pub file: &'a Outline,
    blocks: Vec<Block<'a>>,
}

impl<'a> Namespace<'a> {
    pub fn of_file(file: &'a Outline) -> Self {
        Self {
            file,
            blocks: vec![Block::new()],
        }
    }

    pub fn open_block(&mut self) {
        self.blocks.push(Block::new());
    }

    pub fn close_block(&mut self) {
        self.blocks.pop();
    }

    pub fn declare(&mut self, name: String, holds: Option<DeclaredStruct<'a>>) {
        if let Some(block) = self.blocks.last_mut() {
            block.insert(name, holds);
        }
    }

    pub fn is_local(&self, name: &TypeExpression) -> bool {
        self.block_of(name).is_some()
    }

    /// The innermost block that declares a name.
    fn block_of(&self, name: &TypeExpression) -> Option<&Block<'a>> {
        if name.path.is_some() {
            return None;
        }
        let mut blocks = self.blocks.iter().rev();
        blocks.find(|block| block.contains_key(name.ident.name().as_str()))
    }
}

#[derive(Clone, Copy)]
pub struct Tracer<'a> {
    surroundings: &'a Surroundings<'a>,
    /// Declarations passed so far. The code is not validated yet, so they may go round in a circle.
    hops: usize,
}

impl<'a> Tracer<'a> {
    const MOST_HOPS: usize = 64;

    pub fn new(surroundings: &'a Surroundings<'a>) -> Self {
        Self {
            surroundings,
            hops: 0,
        }
    }

    /// The file that declares a global name, and its name there.
    pub fn find(self, file: &'a Outline, name: &TypeExpression) -> Option<(&'a Outline, String)> {
        if let Some(import) = file.import_of(name) {
            return Some((self.surroundings.imports.get(&import.file)?, import.name));
        }
        let name = name.ident.to_string();
        let apis = self.surroundings.apis.iter().map(Arc::as_ref);
        let declaring = std::iter::once(file)
            .chain(apis)
            .find(|file| file.declares(&name))?;
        Some((declaring, name))
    }

    fn declaration(
        self,
        file: &'a Outline,
        name: &TypeExpression,
    ) -> Option<(&'a Outline, &'a GlobalDeclaration)> {
        let (file, name) = self.find(file, name)?;
        Some((file, file.declarations_of(&name).next()?))
    }

    pub fn is_function(self, names: &Namespace<'a>, call: &FunctionCall) -> bool {
        matches!(
            self.declaration(names.file, &call.ty),
            Some((_, GlobalDeclaration::Function(_)))
        )
    }

    /// For a variable, what it holds; for a function, what it returns; for a type, what it is.
    pub fn struct_of_name(
        self,
        names: &Namespace<'a>,
        name: &TypeExpression,
    ) -> Option<DeclaredStruct<'a>> {
        if let Some(block) = names.block_of(name) {
            return block[name.ident.name().as_str()];
        }
        let Some((file, declaration)) = self.declaration(names.file, name) else {
            // `array<T, N>` or `ptr<space, T>`.
            let position = if *name.ident.name() == "ptr" { 1 } else { 0 };
            return self.struct_of_expression(
                names,
                &name.template_args.as_ref()?.get(position)?.expression,
            );
        };
        if self.hops == Self::MOST_HOPS {
            return None;
        }
        let tracer = Self {
            hops: self.hops + 1,
            ..self
        };
        let names = Namespace::of_file(file);
        match declaration {
            GlobalDeclaration::Struct(declaration) => Some(DeclaredStruct { file, declaration }),
            GlobalDeclaration::TypeAlias(alias) => tracer.struct_of_name(&names, &alias.ty),
            GlobalDeclaration::Function(function) => {
                tracer.struct_of_name(&names, function.return_type.as_ref()?)
            }
            GlobalDeclaration::Declaration(variable) => tracer.struct_of_variable(&names, variable),
            _ => None,
        }
    }

    pub fn struct_of_variable(
        self,
        names: &Namespace<'a>,
        variable: &Declaration,
    ) -> Option<DeclaredStruct<'a>> {
        match &variable.ty {
            Some(ty) => self.struct_of_name(names, ty),
            None => self.struct_of_expression(names, variable.initializer.as_ref()?),
        }
    }

    pub fn struct_of_expression(
        self,
        names: &Namespace<'a>,
        expression: &Expression,
    ) -> Option<DeclaredStruct<'a>> {
        match expression {
            Expression::TypeOrIdentifier(name) => self.struct_of_name(names, name),
            Expression::Parenthesized(inner) => self.struct_of_expression(names, &inner.expression),
            Expression::Unary(unary) => self.struct_of_expression(names, &unary.operand),
            Expression::Indexing(indexing) => self.struct_of_expression(names, &indexing.base),
            Expression::NamedComponent(component) => {
                let holder = self.struct_of_expression(names, &component.base)?;
                let name = component.component.name();
                let member = holder
                    .declaration
                    .members
                    .iter()
                    .find(|member| *member.ident.name() == *name)?;
                self.struct_of_name(&Namespace::of_file(holder.file), &member.ty)
            }
            Expression::FunctionCall(call)
                if *call.ty.ident.name() == "array" && call.ty.template_args.is_none() =>
            {
                self.struct_of_expression(names, call.arguments.first()?)
            }
            Expression::FunctionCall(call) => self.struct_of_name(names, &call.ty),
            Expression::Literal(_) | Expression::Binary(_) => None,
        }
    }
}
