//! Finds what a hook uses of the engine, through all that it can reach in its file and its imports.
//! That decides which passes, G-buffer channels and particle members exist at all.
//!
//! A member counts only on the engine's own structs, so each expression is traced to the struct
//! that it holds, if any. An array or a pointer counts as the struct that it leads to.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray};
use wesl::syntax::{
    Declaration, Expression, Function, FunctionCall, GlobalDeclaration, NamedComponentExpression,
    Statement, Struct, TypeExpression,
};

use super::outline::{Outline, Outlines, is_api};
use super::syntax::{self, Event};

/// A name from `engine/api/` that the engine must prepare for, or that changes by itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Service {
    Frame,
    ViewDirection,
    CoverUv,
    LightAt,
    Shadow,
    Ambient,
    Environment,
    EnvironmentDiffuse,
    Panorama,
    PixelAt,
    InputColor,
    InputBlurred,
    FromPixel,
    ToPixel,
    FromBlurred,
    ToBlurred,
}

/// A member of the engine's structs that exists, or is carried along, only where it is used.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Member {
    VertexColor,
    SurfaceUv,
    SurfaceMeshUv,
    SurfaceLocal,
    SurfaceEdge,
    SurfaceEmissive,
    SurfaceOcclusion,
    PixelDepth,
    PixelPosition,
    PixelNormal,
    PixelOutline,
    PixelMask,
    PixelSky,
    ParticlePosition,
    ParticleOrigin,
    ParticleRotation,
    ParticleSize,
    ParticleColor,
    ParticleCustom,
    ParticleStretch,
    ParticleSpawnSize,
    ParticleSpawnColor,
}

impl Member {
    pub(super) fn of(structure: &str, member: &str) -> Option<Self> {
        format!("{}_{member}", structure.to_lowercase())
            .parse()
            .ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Usage {
    services: BTreeSet<Service>,
    /// The members that the code names.
    named: BTreeSet<Member>,
    /// The members that it may change: by assignment, through a pointer, or by building the struct
    /// anew.
    written: BTreeSet<Member>,
    /// Whether it calls `dpdx` or one of its kin.
    pub takes_derivatives: bool,
}

impl Usage {
    pub fn calls(&self, service: Service) -> bool {
        self.services.contains(&service)
    }

    pub fn calls_any(&self, services: &[Service]) -> bool {
        services.iter().any(|service| self.calls(*service))
    }

    pub fn names(&self, member: Member) -> bool {
        self.named.contains(&member)
    }

    pub fn names_any(&self, members: &[Member]) -> bool {
        members.iter().any(|member| self.names(*member))
    }

    pub fn writes(&self, member: Member) -> bool {
        self.written.contains(&member)
    }
}

impl<'a> FromIterator<&'a Usage> for Usage {
    fn from_iter<I: IntoIterator<Item = &'a Usage>>(usages: I) -> Self {
        let mut all = Self::default();
        for usage in usages {
            all.services.extend(&usage.services);
            all.named.extend(&usage.named);
            all.written.extend(&usage.written);
            all.takes_derivatives |= usage.takes_derivatives;
        }
        all
    }
}

/// Whether a function's own body assigns `.normal` outside any branch.
pub fn sets_normal(function: &Function) -> bool {
    function.body.statements.iter().any(|statement| {
        let Statement::Assignment(assignment) = statement.node() else {
            return false;
        };
        let Expression::NamedComponent(place) = assignment.lhs.node() else {
            return false;
        };
        *place.component.name() == "normal"
    })
}

/// The files in which a module's names are looked up.
pub struct Surroundings<'a> {
    pub imports: &'a Outlines,
    /// Those that are seen with no import.
    pub apis: &'a [Arc<Outline>],
}

/// The usage of the function `name` in `file`.
pub fn of<'a>(file: &'a Outline, name: &str, surroundings: &'a Surroundings<'a>) -> Usage {
    let mut search = Search {
        surroundings,
        usage: Usage::default(),
        pending: Vec::new(),
        reached: HashSet::new(),
        built: HashSet::new(),
    };
    search.reach(file, name);
    while let Some((file, declaration)) = search.pending.pop() {
        let mut place = Place {
            file,
            blocks: vec![HashMap::new()],
        };
        syntax::walk(declaration, |event| search.hear(&mut place, event));
    }
    search.usage
}

/// A struct, and the file that declares it.
#[derive(Clone, Copy)]
struct DeclaredStruct<'a> {
    file: &'a Outline,
    declaration: &'a Struct,
}

/// A place in the code: its file, and for each open block the struct that each local name holds.
struct Place<'a> {
    file: &'a Outline,
    blocks: Vec<HashMap<String, Option<DeclaredStruct<'a>>>>,
}

impl<'a> Place<'a> {
    fn outside_functions(file: &'a Outline) -> Self {
        Self {
            file,
            blocks: Vec::new(),
        }
    }

    fn local(&self, name: &TypeExpression) -> Option<Option<DeclaredStruct<'a>>> {
        if name.path.is_some() {
            return None;
        }
        let name = name.ident.name();
        self.blocks
            .iter()
            .rev()
            .find_map(|block| block.get(name.as_str()).copied())
    }

    fn declare(&mut self, name: String, holds: Option<DeclaredStruct<'a>>) {
        if let Some(block) = self.blocks.last_mut() {
            block.insert(name, holds);
        }
    }
}

struct Search<'a> {
    surroundings: &'a Surroundings<'a>,
    usage: Usage,
    pending: Vec<(&'a Outline, &'a GlobalDeclaration)>,
    reached: HashSet<*const GlobalDeclaration>,
    built: HashSet<*const Struct>,
}

impl<'a> Search<'a> {
    fn hear(&mut self, place: &mut Place<'a>, event: Event<'a>) {
        let tracer = self.tracer();
        match event {
            Event::Open => place.blocks.push(HashMap::new()),
            Event::Close => {
                place.blocks.pop();
            }
            Event::Parameter(parameter) => {
                let holds = tracer.name(place, &parameter.ty);
                place.declare(parameter.ident.to_string(), holds);
            }
            Event::Declare(variable) => {
                let holds = tracer.variable(place, variable);
                if variable.initializer.is_none() {
                    self.build(holds);
                }
                place.declare(variable.ident.to_string(), holds);
            }
            Event::Name(name) => self.use_name(place, name),
            Event::Component(component) => self.usage.named.extend(tracer.member(place, component)),
            Event::Call(call) => {
                if !tracer.is_function(place, call) {
                    self.build(tracer.name(place, &call.ty));
                }
            }
            Event::Write(target) => self.write(place, target),
        }
    }

    fn tracer(&self) -> Tracer<'a> {
        Tracer {
            surroundings: self.surroundings,
            hops: 0,
        }
    }

    fn use_name(&mut self, place: &Place<'a>, name: &TypeExpression) {
        if place.local(name).is_some() {
            return;
        }
        match self.tracer().find(place.file, name) {
            Some((file, name)) if is_api(&file.path) => {
                self.usage.services.extend(name.parse::<Service>())
            }
            Some((file, name)) => self.reach(file, &name),
            None => {
                let built_in = name.ident.name();
                self.usage.takes_derivatives |=
                    built_in.starts_with("dpd") || built_in.starts_with("fwidth");
            }
        }
    }

    fn reach(&mut self, file: &'a Outline, name: &str) {
        for declaration in file.declarations_of(name) {
            if self.reached.insert(declaration) {
                self.pending.push((file, declaration));
            }
        }
    }

    /// A write to `a.b[i].c` is a write to each member on the way.
    fn write(&mut self, place: &Place<'a>, target: &'a Expression) {
        match target {
            Expression::NamedComponent(component) => {
                self.usage
                    .written
                    .extend(self.tracer().member(place, component));
                self.write(place, &component.base);
            }
            Expression::Indexing(indexing) => self.write(place, &indexing.base),
            Expression::Parenthesized(inner) => self.write(place, &inner.expression),
            Expression::Unary(unary) => self.write(place, &unary.operand),
            _ => {}
        }
    }

    /// A struct that is constructed, or starts as zeros, has every member written.
    fn build(&mut self, structure: Option<DeclaredStruct<'a>>) {
        let mut pending = Vec::from_iter(structure);
        while let Some(structure) = pending.pop() {
            if !self.built.insert(structure.declaration) {
                continue;
            }
            let place = Place::outside_functions(structure.file);
            for member in &structure.declaration.members {
                self.usage
                    .written
                    .extend(structure.member(&member.ident.name()));
                pending.extend(self.tracer().name(&place, &member.ty));
            }
        }
    }
}

impl DeclaredStruct<'_> {
    fn member(self, name: &str) -> Option<Member> {
        if !is_api(&self.file.path) {
            return None;
        }
        Member::of(&self.declaration.ident.name(), name)
    }
}

/// Finds the struct that a name or an expression holds.
#[derive(Clone, Copy)]
struct Tracer<'a> {
    surroundings: &'a Surroundings<'a>,
    /// Declarations passed so far. The code is not validated yet, so they may go round in a circle.
    hops: usize,
}

impl<'a> Tracer<'a> {
    const MOST_HOPS: usize = 64;

    /// The file that declares a global name, and its name there.
    fn find(self, file: &'a Outline, name: &TypeExpression) -> Option<(&'a Outline, String)> {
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

    fn is_function(self, place: &Place<'a>, call: &FunctionCall) -> bool {
        matches!(
            self.declaration(place.file, &call.ty),
            Some((_, GlobalDeclaration::Function(_)))
        )
    }

    /// For a variable, what it holds; for a function, what it returns; for a type, what it is.
    fn name(self, place: &Place<'a>, name: &TypeExpression) -> Option<DeclaredStruct<'a>> {
        if let Some(holds) = place.local(name) {
            return holds;
        }
        let Some((file, declaration)) = self.declaration(place.file, name) else {
            // `array<T, N>` or `ptr<space, T>`.
            let position = usize::from(*name.ident.name() == "ptr");
            return self.expression(
                place,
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
        let place = Place::outside_functions(file);
        match declaration {
            GlobalDeclaration::Struct(declaration) => Some(DeclaredStruct { file, declaration }),
            GlobalDeclaration::TypeAlias(alias) => tracer.name(&place, &alias.ty),
            GlobalDeclaration::Function(function) => {
                tracer.name(&place, function.return_type.as_ref()?)
            }
            GlobalDeclaration::Declaration(variable) => tracer.variable(&place, variable),
            _ => None,
        }
    }

    fn variable(self, place: &Place<'a>, variable: &Declaration) -> Option<DeclaredStruct<'a>> {
        match &variable.ty {
            Some(ty) => self.name(place, ty),
            None => self.expression(place, variable.initializer.as_ref()?),
        }
    }

    fn expression(self, place: &Place<'a>, expression: &Expression) -> Option<DeclaredStruct<'a>> {
        match expression {
            Expression::TypeOrIdentifier(name) => self.name(place, name),
            Expression::Parenthesized(inner) => self.expression(place, &inner.expression),
            Expression::Unary(unary) => self.expression(place, &unary.operand),
            Expression::Indexing(indexing) => self.expression(place, &indexing.base),
            Expression::NamedComponent(component) => {
                let holder = self.expression(place, &component.base)?;
                let name = component.component.name();
                let member = holder
                    .declaration
                    .members
                    .iter()
                    .find(|member| *member.ident.name() == *name)?;
                self.name(&Place::outside_functions(holder.file), &member.ty)
            }
            Expression::FunctionCall(call)
                if *call.ty.ident.name() == "array" && call.ty.template_args.is_none() =>
            {
                self.expression(place, call.arguments.first()?)
            }
            Expression::FunctionCall(call) => self.name(place, &call.ty),
            Expression::Literal(_) | Expression::Binary(_) => None,
        }
    }

    fn member(self, place: &Place<'a>, component: &NamedComponentExpression) -> Option<Member> {
        self.expression(place, &component.base)?
            .member(&component.component.name())
    }
}
