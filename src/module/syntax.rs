//! Walks a WGSL syntax tree, and tells what it meets in the order in which names come into scope.

use wesl::syntax::{
    CaseSelector, CompoundStatement, Declaration, Expression, FormalParameter, FunctionCall,
    GlobalDeclaration, IfStatement, LoopStatement, NamedComponentExpression, Statement,
    TypeExpression, UnaryOperator,
};

pub enum Event<'a> {
    /// A block begins. What is declared in it is gone at the matching `Close`.
    Open,
    Close,
    Parameter(&'a FormalParameter),
    /// A `const`, `let`, `var` or `override`, in a function or outside.
    Declare(&'a Declaration),
    /// The use of a variable, a function or a type.
    Name(&'a TypeExpression),
    /// `base.component`.
    Component(&'a NamedComponentExpression),
    Call(&'a FunctionCall),
    /// A place that is assigned to, or whose address is taken.
    Write(&'a Expression),
    Discard,
}

pub fn walk<'a>(declaration: &'a GlobalDeclaration, tell: impl FnMut(Event<'a>)) {
    Walker { tell }.global(declaration);
}

struct Walker<F> {
    tell: F,
}

impl<'a, F: FnMut(Event<'a>)> Walker<F> {
    fn global(&mut self, declaration: &'a GlobalDeclaration) {
        match declaration {
            GlobalDeclaration::Declaration(variable) => self.declaration(variable),
            GlobalDeclaration::TypeAlias(alias) => self.name(&alias.ty),
            GlobalDeclaration::Struct(structure) => {
                for member in &structure.members {
                    self.name(&member.ty);
                }
            }
            GlobalDeclaration::Function(function) => {
                if let Some(ty) = &function.return_type {
                    self.name(ty);
                }
                for parameter in &function.parameters {
                    self.name(&parameter.ty);
                }
                for parameter in &function.parameters {
                    (self.tell)(Event::Parameter(parameter));
                }
                self.block(&function.body);
            }
            GlobalDeclaration::ConstAssert(assertion) => self.expression(&assertion.expression),
            GlobalDeclaration::Void => {}
        }
    }

    fn declaration(&mut self, variable: &'a Declaration) {
        if let Some(ty) = &variable.ty {
            self.name(ty);
        }
        if let Some(initializer) = &variable.initializer {
            self.expression(initializer);
        }
        (self.tell)(Event::Declare(variable));
    }

    fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        (self.tell)(Event::Open);
        inside(self);
        (self.tell)(Event::Close);
    }

    fn block(&mut self, block: &'a CompoundStatement) {
        self.scoped(|walker| walker.statements(block));
    }

    fn statements(&mut self, block: &'a CompoundStatement) {
        for statement in &block.statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Compound(block) => self.block(block),
            Statement::Declaration(variable) => self.declaration(variable),
            Statement::Assignment(assignment) => {
                self.write(&assignment.lhs);
                self.expression(&assignment.rhs);
            }
            Statement::Increment(increment) => self.write(&increment.expression),
            Statement::Decrement(decrement) => self.write(&decrement.expression),
            Statement::If(branches) => self.branches(branches),
            Statement::Switch(switch) => {
                self.expression(&switch.expression);
                for clause in &switch.clauses {
                    for selector in &clause.case_selectors {
                        if let CaseSelector::Expression(value) = selector {
                            self.expression(value);
                        }
                    }
                    self.block(&clause.body);
                }
            }
            Statement::Loop(repeated) => self.scoped(|walker| walker.plain_loop(repeated)),
            Statement::For(repeated) => self.scoped(|walker| {
                for statement in repeated.initializer.iter().chain(&repeated.update) {
                    walker.statement(statement);
                }
                if let Some(condition) = &repeated.condition {
                    walker.expression(condition);
                }
                walker.block(&repeated.body);
            }),
            Statement::While(repeated) => {
                self.expression(&repeated.condition);
                self.block(&repeated.body);
            }
            Statement::Return(returned) => {
                if let Some(value) = &returned.expression {
                    self.expression(value);
                }
            }
            Statement::FunctionCall(statement) => self.call(&statement.call),
            Statement::ConstAssert(assertion) => self.expression(&assertion.expression),
            Statement::Discard(_) => (self.tell)(Event::Discard),
            Statement::Void | Statement::Break(_) | Statement::Continue(_) => {}
        }
    }

    fn branches(&mut self, branches: &'a IfStatement) {
        self.expression(&branches.if_clause.expression);
        self.block(&branches.if_clause.body);
        for clause in &branches.else_if_clauses {
            self.expression(&clause.expression);
            self.block(&clause.body);
        }
        if let Some(clause) = &branches.else_clause {
            self.block(&clause.body);
        }
    }

    /// `continuing` sees what the loop's body declares.
    fn plain_loop(&mut self, repeated: &'a LoopStatement) {
        self.statements(&repeated.body);
        let Some(continuing) = &repeated.continuing else {
            return;
        };
        self.statements(&continuing.body);
        if let Some(end) = &continuing.break_if {
            self.expression(&end.expression);
        }
    }

    fn write(&mut self, place: &'a Expression) {
        (self.tell)(Event::Write(place));
        self.expression(place);
    }

    fn expression(&mut self, expression: &'a Expression) {
        match expression {
            Expression::Literal(_) => {}
            Expression::Parenthesized(inner) => self.expression(&inner.expression),
            Expression::NamedComponent(component) => {
                (self.tell)(Event::Component(component));
                self.expression(&component.base);
            }
            Expression::Indexing(indexing) => {
                self.expression(&indexing.base);
                self.expression(&indexing.index);
            }
            Expression::Unary(unary) if unary.operator == UnaryOperator::AddressOf => {
                self.write(&unary.operand)
            }
            Expression::Unary(unary) => self.expression(&unary.operand),
            Expression::Binary(binary) => {
                self.expression(&binary.left);
                self.expression(&binary.right);
            }
            Expression::FunctionCall(call) => self.call(call),
            Expression::TypeOrIdentifier(name) => self.name(name),
        }
    }

    fn call(&mut self, call: &'a FunctionCall) {
        (self.tell)(Event::Call(call));
        self.name(&call.ty);
        for argument in &call.arguments {
            self.expression(argument);
        }
    }

    fn name(&mut self, name: &'a TypeExpression) {
        (self.tell)(Event::Name(name));
        for argument in name.template_args.iter().flatten() {
            self.expression(&argument.expression);
        }
    }
}
