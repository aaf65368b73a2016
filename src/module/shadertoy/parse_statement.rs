//! Reads functions, declarations and statements.

use super::lexer::Result;
use super::parser::{Parser, after_brackets, is_a_name};
use super::syntax::{Case, Declaration, Function, Item, Qualifiers, Statement, TypeName, Variable};

impl Parser {
    pub fn items(&mut self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !self.rest().is_empty() {
            if !self.takes_nothing()? {
                items.push(self.item()?);
            }
        }
        Ok(items)
    }

    /// A lone `;`, or a statement of precision.
    fn takes_nothing(&mut self) -> Result<bool> {
        if self.takes("precision") {
            self.name()?;
            self.expect(";")?;
            return Ok(true);
        }
        Ok(self.takes(";"))
    }

    fn item(&mut self) -> Result<Item> {
        let mut declaration = self.declaration_head()?;
        if !self.rest().get(1).is_some_and(|token| token.is("(")) {
            declaration.variables = self.list(";", Self::variable)?;
            return Ok(Item::Declaration(declaration));
        }
        let name = self.name()?;
        self.expect("(")?;
        self.takes("void");
        let parameters = self.list(")", Self::parameter)?;
        let is_a_prototype = self.takes(";");
        Ok(Item::Function(Function {
            returns: declaration.ty,
            name,
            parameters,
            body: (!is_a_prototype).then(|| self.block()).transpose()?,
        }))
    }

    fn parameter(&mut self) -> Result<Declaration> {
        let mut declaration = self.declaration_head()?;
        if self.rest().first().is_some_and(is_a_name) {
            declaration.variables.push(self.variable()?);
        }
        Ok(declaration)
    }

    /// With no variables yet.
    fn declaration_head(&mut self) -> Result<Declaration> {
        let mut qualifiers = Qualifiers::default();
        while let Some(word) = self.take_any(&["const", "uniform", "in", "out", "inout"]) {
            qualifiers.is_const |= word.is("const");
            qualifiers.is_uniform |= word.is("uniform");
            qualifiers.is_in |= word.text.starts_with("in");
            qualifiers.is_out |= word.text.ends_with("out");
        }
        Ok(Declaration {
            qualifiers,
            ty: self.nested(Self::type_name)?,
            variables: Vec::new(),
        })
    }

    fn type_name(&mut self) -> Result<TypeName> {
        let Some(keyword) = self.take_any(&["struct"]) else {
            let name = self.take_if(is_a_name);
            return Ok(TypeName {
                name: name.ok_or_else(|| self.unexpected("a type"))?,
                length: self.length()?,
                members: None,
            });
        };
        let name = self.take_if(is_a_name).unwrap_or(keyword);
        self.expect("{")?;
        let mut members = Vec::new();
        while !self.takes("}") {
            members.push(self.declaration()?);
        }
        Ok(TypeName {
            name,
            length: self.length()?,
            members: Some(members),
        })
    }

    fn variable(&mut self) -> Result<Variable> {
        Ok(Variable {
            name: self.name()?,
            length: self.length()?,
            value: self.takes("=").then(|| self.assignment()).transpose()?,
        })
    }

    fn declaration(&mut self) -> Result<Declaration> {
        let mut declaration = self.declaration_head()?;
        declaration.variables = self.list(";", Self::variable)?;
        Ok(declaration)
    }

    fn sees_a_declaration(&self) -> bool {
        let has_two_names = self.rest().split_first().is_some_and(|(first, rest)| {
            is_a_name(first) && after_brackets(rest).first().is_some_and(is_a_name)
        });
        has_two_names || self.sees("const") || self.sees("struct")
    }

    fn block(&mut self) -> Result<Vec<Statement>> {
        self.expect("{")?;
        let statements = self.statements_until(&["}"])?;
        self.expect("}")?;
        Ok(statements)
    }

    fn statements_until(&mut self, ends: &[&str]) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        while !self.rest().is_empty() && !ends.iter().any(|end| self.sees(end)) {
            statements.push(*self.statement()?);
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Result<Box<Statement>> {
        self.nested(Self::any_statement).map(Box::new)
    }

    fn any_statement(&mut self) -> Result<Statement> {
        if self.sees("{") {
            return self.block().map(Statement::Block);
        }
        if let Some(word) = self.take_any(&["break", "continue", "discard", "return"]) {
            let has_a_value = word.is("return") && !self.sees(";");
            let value = has_a_value.then(|| self.expression()).transpose()?;
            self.expect(";")?;
            return Ok(Statement::Jump(word, value));
        }
        let Some(keyword) = self.take_any(&["if", "for", "while", "do", "switch"]) else {
            return self.simple_statement();
        };
        if keyword.is("do") {
            return self.do_while();
        }
        self.expect("(")?;
        match &*keyword.text {
            "if" => self.if_else(),
            "switch" => self.switch(),
            other => self.for_or_while(other == "for"),
        }
    }

    fn simple_statement(&mut self) -> Result<Statement> {
        if self.takes_nothing()? {
            return Ok(Statement::Block(Vec::new()));
        }
        if self.sees_a_declaration() {
            return self.declaration().map(Statement::Declaration);
        }
        let expression = self.expression()?;
        self.expect(";")?;
        Ok(Statement::Expression(expression))
    }

    fn if_else(&mut self) -> Result<Statement> {
        let condition = self.expression()?;
        self.expect(")")?;
        Ok(Statement::If {
            condition,
            then: self.statement()?,
            otherwise: self.takes("else").then(|| self.statement()).transpose()?,
        })
    }

    fn for_or_while(&mut self, is_for: bool) -> Result<Statement> {
        let start = is_for.then(|| self.simple_statement()).transpose()?;
        let condition = if self.sees_a_declaration() {
            Some(Statement::Declaration(self.parameter()?))
        } else if is_for && self.sees(";") {
            None
        } else {
            Some(Statement::Expression(self.expression()?))
        };
        if is_for {
            self.expect(";")?;
        }
        let step = (is_for && !self.sees(")"))
            .then(|| self.expression())
            .transpose()?;
        self.expect(")")?;
        Ok(Statement::For {
            start: Box::new(start.unwrap_or(Statement::Block(Vec::new()))),
            condition: condition.map(Box::new),
            step,
            body: self.statement()?,
        })
    }

    fn do_while(&mut self) -> Result<Statement> {
        let body = self.statement()?;
        self.expect("while")?;
        let condition = self.expression()?;
        self.expect(";")?;
        Ok(Statement::DoWhile(body, condition))
    }

    fn switch(&mut self) -> Result<Statement> {
        let selector = self.expression()?;
        self.expect(")")?;
        self.expect("{")?;
        let mut cases = Vec::new();
        while let Some(word) = self.take_any(&["case", "default"]) {
            let label = word.is("case").then(|| self.expression()).transpose()?;
            self.expect(":")?;
            let statements = self.statements_until(&["case", "default", "}"])?;
            cases.push(Case { label, statements });
        }
        self.expect("}")?;
        Ok(Statement::Switch(selector, cases))
    }
}
