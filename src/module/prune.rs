//! Cuts a program down to one entry point, and its structs to the members which that one reads.
//!
//! llvmpipe spells out every member of a struct wherever one is passed or copied. It drops the
//! unread ones later, but by then they have taken half of its time, and it keeps much of their
//! memory.

use std::collections::BTreeSet;

use naga::compact::{KeepUnused, compact};
use naga::valid::{Capabilities, FunctionInfo, ValidationFlags, Validator};
use naga::{
    AddressSpace, Arena, Block, Expression, Function, Handle, Module, Statement, Type, TypeInner,
};

/// A member that was read only to be copied into an unread one goes in the second.
const ROUNDS: usize = 2;

/// A struct, and a member's place in it.
type Member = (Handle<Type>, u32);

/// The code must be valid.
pub fn pruned(code: &str, entry_point: &str) -> Module {
    let mut module = naga::front::wgsl::parse_str(code).expect("it has been read before");
    module.entry_points.retain(|it| it.name == entry_point);
    for function in functions_mut(&mut module) {
        // A name would keep its expression alive.
        function.named_expressions.clear();
    }
    compact(&mut module, KeepUnused::No);
    // What an `override` is worked out from may pick members too, outside of any function.
    if module.overrides.is_empty() {
        for _ in 0..ROUNDS {
            drop_unread_members(&mut module);
            compact(&mut module, KeepUnused::No);
        }
    }
    // A copy lacks the room that has been left empty, which wgpu would keep too.
    module.clone()
}

fn functions_mut(module: &mut Module) -> impl Iterator<Item = &mut Function> {
    let called = module.functions.iter_mut().map(|(_, function)| function);
    called.chain(module.entry_points.iter_mut().map(|it| &mut it.function))
}

fn drop_unread_members(module: &mut Module) {
    let selections = Selections::of_each_function(module);
    let mut kept = Kept::at_first(module);
    for (function, selections) in functions_mut(module).zip(&selections) {
        kept.0.extend(selections.read_by(function));
    }
    kept.leave_no_struct_empty(module);

    for (function, selections) in functions_mut(module).zip(&selections) {
        let expressions = &function.expressions;
        let is_kept = |pointer| {
            selections
                .along(expressions, pointer)
                .all(|it| kept.has(it))
        };
        for_each_statement(&mut function.body, &mut |statement| {
            if matches!(statement, Statement::Store { pointer, .. } if !is_kept(*pointer)) {
                *statement = Statement::Block(Block::new());
            }
        });
        for (handle, expression) in function.expressions.iter_mut() {
            if let Expression::AccessIndex { index, .. } = expression
                && let Some(member) = selections.0[handle.index()]
            {
                *index = kept.new_place_of(member);
            }
        }
        kept.cut_constructors(&mut function.expressions);
    }
    kept.cut_constructors(&mut module.global_expressions);
    kept.cut_structs(module);
}

/// For each expression of a function, the member that it selects from a struct, or from a pointer
/// to one.
struct Selections(Vec<Option<Member>>);

impl Selections {
    /// In the order of `functions_mut`.
    fn of_each_function(module: &Module) -> Vec<Self> {
        let mut validator = Validator::new(ValidationFlags::empty(), Capabilities::all());
        let info = validator.validate(module).expect("it is still valid");
        let called = module.functions.iter();
        let called = called.map(|(handle, function)| Self::of(module, function, &info[handle]));
        let entered = module.entry_points.iter().enumerate();
        let entered =
            entered.map(|(at, it)| Self::of(module, &it.function, info.get_entry_point(at)));
        called.chain(entered).collect()
    }

    fn of(module: &Module, function: &Function, info: &FunctionInfo) -> Self {
        let selected = |expression: &Expression| {
            let Expression::AccessIndex { base, index } = *expression else {
                return None;
            };
            let whole = match *info[base].ty.inner_with(&module.types) {
                TypeInner::Pointer { base, .. } => base,
                _ => info[base].ty.handle()?,
            };
            let is_a_struct = matches!(module.types[whole].inner, TypeInner::Struct { .. });
            is_a_struct.then_some((whole, index))
        };
        let expressions = function.expressions.iter();
        Self(expressions.map(|(_, it)| selected(it)).collect())
    }

    /// The members on the way to an expression: those of `frame.camera.near`, say.
    fn along(
        &self,
        expressions: &Arena<Expression>,
        end: Handle<Expression>,
    ) -> impl Iterator<Item = Member> {
        way_to(expressions, end).filter_map(|step| self.0[step.index()])
    }

    /// All that a function selects, but for what it only stores into.
    fn read_by(&self, function: &mut Function) -> Vec<Member> {
        let expressions = &function.expressions;
        let mut ends: BTreeSet<Handle<Expression>> = BTreeSet::new();
        let mut stored_into = BTreeSet::new();
        for_each_statement(&mut function.body, &mut |statement| match statement {
            Statement::Store { pointer, .. } => stored_into.extend(way_to(expressions, *pointer)),
            Statement::Call { arguments, .. } => ends.extend(arguments.iter()),
            _ => {}
        });
        for (handle, expression) in expressions.iter() {
            if let Expression::Load { pointer } = *expression {
                ends.insert(pointer);
            } else if !stored_into.contains(&handle) {
                ends.insert(handle);
            }
        }
        let ways = ends.into_iter().map(|end| self.along(expressions, end));
        ways.flatten().collect()
    }
}

/// An expression, what it is a part of, and so on.
fn way_to(
    expressions: &Arena<Expression>,
    end: Handle<Expression>,
) -> impl Iterator<Item = Handle<Expression>> {
    std::iter::successors(Some(end), |step| match expressions[*step] {
        Expression::Access { base, .. } | Expression::AccessIndex { base, .. } => Some(base),
        _ => None,
    })
}

fn for_each_statement(block: &mut Block, visit: &mut impl FnMut(&mut Statement)) {
    for statement in block.iter_mut() {
        let inner_blocks = match statement {
            Statement::Block(block) => vec![block],
            Statement::If { accept, reject, .. } => vec![accept, reject],
            Statement::Loop {
                body, continuing, ..
            } => vec![body, continuing],
            Statement::Switch { cases, .. } => cases.iter_mut().map(|it| &mut it.body).collect(),
            _ => Vec::new(),
        };
        for block in inner_blocks {
            for_each_statement(block, visit);
        }
        visit(statement);
    }
}

/// The members that stay. Each keeps its offset, so uniforms are laid out as before.
struct Kept(BTreeSet<Member>);

impl Kept {
    /// All of the structs that others see: in shared memory, between stages, and from built-in
    /// functions.
    fn at_first(module: &Module) -> Self {
        let globals = module.global_variables.iter().map(|(_, global)| global);
        let is_own = |space| matches!(space, AddressSpace::Private | AddressSpace::Uniform);
        let shared = globals.filter(|it| !is_own(it.space)).map(|it| it.ty);
        let built_in = module.special_types.predeclared_types.values().copied();
        let mut whole: Vec<Handle<Type>> = shared.chain(built_in).collect();
        for function in module.entry_points.iter().map(|it| &it.function) {
            whole.extend(function.arguments.iter().map(|argument| argument.ty));
            whole.extend(function.result.as_ref().map(|result| result.ty));
        }
        let mut kept = BTreeSet::new();
        while let Some(ty) = whole.pop() {
            match &module.types[ty].inner {
                TypeInner::Array { base, .. } => whole.push(*base),
                TypeInner::Struct { members, .. } => {
                    for (place, member) in (0..).zip(members) {
                        if kept.insert((ty, place)) {
                            whole.push(member.ty);
                        }
                    }
                }
                _ => {}
            }
        }
        Self(kept)
    }

    fn leave_no_struct_empty(&mut self, module: &Module) {
        for (ty, _) in structs_of(module) {
            if !self.has_any_of(ty) {
                self.0.insert((ty, 0));
            }
        }
    }

    fn has(&self, member: Member) -> bool {
        self.0.contains(&member)
    }

    fn has_any_of(&self, ty: Handle<Type>) -> bool {
        self.0.range((ty, 0)..(ty, u32::MAX)).next().is_some()
    }

    fn new_place_of(&self, (ty, place): Member) -> u32 {
        self.0.range((ty, 0)..(ty, place)).count() as u32
    }

    /// `items` has one for each member that the struct had.
    fn cut<T>(&self, ty: Handle<Type>, items: &mut Vec<T>) {
        let mut places = 0..;
        items.retain(|_| places.next().is_some_and(|place| self.has((ty, place))));
    }

    fn cut_constructors(&self, expressions: &mut Arena<Expression>) {
        for (_, expression) in expressions.iter_mut() {
            if let Expression::Compose { ty, components } = expression
                && self.has_any_of(*ty)
            {
                self.cut(*ty, components);
            }
        }
    }

    fn cut_structs(&self, module: &mut Module) {
        for (handle, mut ty) in structs_of(module) {
            if let TypeInner::Struct { members, .. } = &mut ty.inner {
                self.cut(handle, members);
            }
            if ty != module.types[handle] {
                module.types.replace(handle, ty);
            }
        }
    }
}

fn structs_of(module: &Module) -> Vec<(Handle<Type>, Type)> {
    let types = module.types.iter();
    let structs = types.filter(|(_, ty)| matches!(ty.inner, TypeInner::Struct { .. }));
    structs.map(|(handle, ty)| (handle, ty.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The members that each struct is left with, as `Name.member@offset`.
    fn left_of(declarations: &str, body: &str) -> String {
        let code = format!(
            "{declarations}
            @fragment fn main() -> @location(0) f32 {{ {body} }}
            @fragment fn other() -> @location(0) f32 {{ var s: S; return s.a + s.b + s.c; }}
            struct S {{ a: f32, b: f32, c: f32 }}"
        );
        let module = pruned(&code, "main");
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
        validator.validate(&module).unwrap();
        let mut left = Vec::new();
        for (_, ty) in structs_of(&module) {
            if let (Some(name), TypeInner::Struct { members, .. }) = (ty.name, ty.inner) {
                for member in members {
                    left.push(format!("{name}.{}@{}", member.name.unwrap(), member.offset));
                }
            }
        }
        left.sort();
        left.join(" ")
    }

    #[test]
    fn what_is_only_written_or_read_by_another_entry_point_goes() {
        let body = "var s = K; loop { if s.c > 0.0 { s.a = 1.0; break; } s.b = 2.0; } return s.c;";
        assert_eq!(left_of("const K = S(1, 2, 3);", body), "S.c@8");
    }

    #[test]
    fn what_is_read_through_a_pointer_stays() {
        let peek = "fn peek(p: ptr<function, f32>) -> f32 { return *p; }";
        let body = "var s: S; let p = &s.b; *p = 1.0; s.a = 2.0; return peek(p);";
        assert_eq!(left_of(peek, body), "S.b@4");
    }

    #[test]
    fn a_uniform_keeps_its_offsets_and_a_copy_that_is_never_read_goes() {
        let outer = "struct T { unread: S, list: array<S, 2>, spare: f32 }
                     var<private> t: T;
                     @group(0) @binding(0) var<uniform> u: S;";
        let body = "t.list[1] = u; t.spare = t.unread.a; return t.list[u32(u.b)].c;";
        assert_eq!(left_of(outer, body), "S.b@4 S.c@8 T.list@12");
    }

    #[test]
    fn what_others_can_see_stays_whole() {
        let shared = "@group(0) @binding(0) var<storage, read_write> all: array<S>;";
        let left = left_of(shared, "all[0].b = 1.0; return 0.0;");
        assert_eq!(left, "S.a@0 S.b@4 S.c@8");
        let left = left_of("var<private> x: f32;", "return modf(x).whole;");
        assert!(
            left.contains("fract@0") && left.contains("whole@4"),
            "{left}"
        );
    }

    #[test]
    fn a_struct_of_which_nothing_is_read_keeps_one_member() {
        let left = left_of("fn take(s: S) {}", "take(S(1, 2, 3)); return 0.0;");
        assert_eq!(left, "S.a@0");
    }
}
