//! Writes statements.

use super::lexer::{Result, Token};
use super::syntax::{Case, Expression, Statement};
use super::types::{Scalar, Type, Value};
use super::writer::{Writer, check_type};

impl Writer {
    pub fn statements(&mut self, statements: &[Statement]) -> Result<()> {
        self.in_a_block(|writer| statements.iter().try_for_each(|it| writer.statement(it)))
    }

    /// No block of WGSL is needed round one, as every variable has a name of its own.
    fn scoped(&mut self, statement: &Statement) -> Result<()> {
        self.statements(std::slice::from_ref(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        match statement {
            Statement::Declaration(declaration) => self.declaration(declaration, false),
            Statement::Expression(expression) => self.expression(expression).map(drop),
            Statement::Block(statements) => self.statements(statements),
            Statement::If {
                condition,
                then,
                otherwise,
            } => self.if_else(condition, then, otherwise.as_deref()),
            Statement::For {
                start,
                condition,
                step,
                body,
            } => self.in_a_block(|writer| {
                writer.statement(start)?;
                writer.for_loop(condition.as_deref(), step.as_ref(), body)
            }),
            Statement::DoWhile(body, condition) => {
                self.begin_loop_end(|_| Ok(()), body)?;
                let holds = self.expression_of(&Type::BOOL, condition)?;
                self.line(format!("break if !{};\n}}\n}}", holds.code));
                Ok(())
            }
            Statement::Switch(selector, cases) => self.switch(selector, cases),
            Statement::Jump(word, value) => self.jump(word, value.as_ref()),
        }
    }

    fn if_else(
        &mut self,
        condition: &Expression,
        then: &Statement,
        otherwise: Option<&Statement>,
    ) -> Result<()> {
        let holds = self.expression_of(&Type::BOOL, condition)?;
        self.line(format!("if {} {{", holds.code));
        self.scoped(then)?;
        let Some(otherwise) = otherwise else {
            self.line("}");
            return Ok(());
        };
        let (written, ()) = self.apart(|writer| writer.scoped(otherwise))?;
        // A long chain would otherwise be nested too deeply.
        let is_chained = matches!(otherwise, Statement::If { .. }) && written.starts_with("if ");
        self.line(if is_chained {
            format!("}} else {written}")
        } else {
            format!("}} else {{\n{written}}}")
        });
        Ok(())
    }

    fn for_loop(
        &mut self,
        condition: Option<&Statement>,
        step: Option<&Expression>,
        body: &Statement,
    ) -> Result<()> {
        let test = |writer: &mut Self| condition.map_or(Ok(()), |it| writer.break_unless(it));
        self.begin_loop_end(test, body)?;
        step.map(|step| self.expression(step)).transpose()?;
        self.line("}\n}");
        Ok(())
    }

    /// Writes a loop up to the start of what `continue` leads to.
    fn begin_loop_end(
        &mut self,
        test: impl FnOnce(&mut Self) -> Result<()>,
        body: &Statement,
    ) -> Result<()> {
        self.line("loop {");
        test(self)?;
        let outer = (self.body.may_break, self.body.may_continue);
        (self.body.may_break, self.body.may_continue) = (true, true);
        self.line("{");
        self.scoped(body)?;
        (self.body.may_break, self.body.may_continue) = outer;
        self.line("}\ncontinuing {");
        Ok(())
    }

    fn break_unless(&mut self, condition: &Statement) -> Result<()> {
        let mut holds = Value::new("true", Type::BOOL);
        if let Statement::Expression(expression) = condition {
            holds = self.expression_of(&Type::BOOL, expression)?;
        } else if let Statement::Declaration(declaration) = condition {
            self.declaration(declaration, false)?;
            let name = declaration
                .variables
                .first()
                .map_or(&declaration.ty.name, |it| &it.name);
            holds = self
                .variable(&name.text)
                .map_or_else(Value::void, |it| it.value.clone());
            check_type(&holds, &Type::BOOL, name)?;
        }
        self.line(format!("if !{} {{ break; }}", holds.code));
        Ok(())
    }

    /// WGSL cannot fall through from one case to the next. So all lie in one, and each runs if it
    /// is the chosen one or comes after it.
    fn switch(&mut self, selector: &Expression, cases: &[Case]) -> Result<()> {
        let selected = self.expression(selector)?;
        if !matches!(selected.ty, Type::Numbers(Scalar::Unsigned, 1)) {
            check_type(&selected, &Type::INT, &selector.token)?;
        }
        let selected = self.pinned(selected);
        let first = self.new_name("first_case");
        let default = cases.iter().position(|case| case.label.is_none());
        self.line(format!("var {first} = {};", default.unwrap_or(cases.len())));
        for (index, case) in cases.iter().enumerate() {
            if let Some(label) = &case.label {
                let label = self.expression_of(&selected.ty, label)?.code;
                self.line(format!(
                    "if {} == {label} {{ {first} = {index}; }}",
                    selected.code
                ));
            }
        }
        self.line("switch 0 { default: {");
        let outer = (self.body.may_break, self.body.is_in_a_switch);
        (self.body.may_break, self.body.is_in_a_switch) = (true, true);
        self.in_a_block(|writer| {
            for (index, case) in cases.iter().enumerate() {
                writer.line(format!("if {first} <= {index} {{"));
                case.statements
                    .iter()
                    .try_for_each(|it| writer.statement(it))?;
                writer.line("}");
            }
            Ok(())
        })?;
        (self.body.may_break, self.body.is_in_a_switch) = outer;
        self.line("} }");
        Ok(())
    }

    fn jump(&mut self, word: &Token, value: Option<&Expression>) -> Result<()> {
        let returns = self.body.returns.clone().unwrap_or(Type::Void);
        match &*word.text {
            "break" if self.body.may_break => self.line("break;"),
            "continue" if self.body.may_continue => self.line("continue;"),
            // WGSL's own would leave a hole in the picture.
            "discard" => {
                self.line("segue_is_discarded = true;");
                self.return_zeros();
            }
            "return" => {
                let value = value.map_or(Ok(Value::void()), |it| self.expression(it))?;
                check_type(&value, &returns, word)?;
                let code = if returns == Type::Void {
                    ""
                } else {
                    &value.code
                };
                self.line(format!("return {code};"));
            }
            other => return Err(word.fault(format!("this `{other}` is in no loop"))),
        }
        Ok(())
    }

    pub fn return_zeros(&mut self) {
        match self.body.returns.as_ref().filter(|ty| **ty != Type::Void) {
            Some(ty) => self.line(format!("return {}();", ty.wgsl())),
            None => self.line("return;"),
        }
    }
}
