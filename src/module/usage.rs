//! Finds what a hook uses of the engine, through all that it can reach in its file and its imports.
//! That decides which passes, G-buffer channels and particle members exist at all.
//! A member counts only on the engine's own structs.

use std::collections::{BTreeSet, HashSet};

use strum::{EnumString, IntoStaticStr, VariantArray};
use wesl::syntax::{
    DeclarationKind, Expression, Function, GlobalDeclaration, NamedComponentExpression, Statement,
    Struct, TypeExpression,
};

use super::outline::{Outline, api_path, is_api};
use super::syntax::{self, Event};
use super::trace::{DeclaredStruct, Namespace, Tracer};

/// A name from `engine/api/` that the engine must prepare for, or that changes by itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Service {
    Frame,
    ViewDirection,
    CoverUv,
    FramedUv,
    LightAt,
    Shadow,
    Ambient,
    Environment,
    EnvironmentDiffuse,
    Panorama,
    Transmitted,
    TriangleRadius,
    PixelAt,
    InputColor,
    InputAlpha,
    InputBlurred,
    InputWithAlpha,
    Sifted,
    PreviousColor,
    PreviousAlpha,
    FromPixel,
    ToPixel,
    FromBlurred,
    ToBlurred,
    FlightColor,
}

/// A member of the engine's structs that exists, or is carried along, only where it is used.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Member {
    FrameCamera,
    FramePointer,
    FramePointers,
    FramePointerCount,
    CameraAperture,
    CellPointerDistance,
    CellPointerMotion,
    VertexColor,
    VertexNormal,
    SurfaceNormal,
    SurfaceUv,
    SurfaceMeshUv,
    SurfaceLocal,
    SurfaceEdge,
    SurfaceEmissive,
    SurfaceOcclusion,
    SurfaceRoughness,
    SurfaceIor,
    SurfaceSpecular,
    SurfaceSpecularColor,
    SurfaceTransmission,
    SurfaceDispersion,
    SurfaceClearcoat,
    SurfaceSheenColor,
    SurfaceIridescence,
    SurfaceAnisotropy,
    /// Always there. An effect that names it differs from place to place.
    PixelUv,
    PixelAlpha,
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

/// The members of `Surface` that say where on a mesh it lies. The others are its substance.
const PLACE: [&str; 10] = [
    "position",
    "normal",
    "clearcoat_normal",
    "local",
    "uv",
    "mesh_uv",
    "screen",
    "edge",
    "instance",
    "life",
];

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
    discards: bool,
    names_a_place: bool,
    names_a_substance: bool,
    /// Whether it uses a variable that outlasts it, or more of the engine than `common`.
    reaches_out: bool,
}

impl Usage {
    /// Whether it uses nothing of the engine that is noted here.
    pub(super) fn is_empty(&self) -> bool {
        self.services.is_empty()
            && self.named.is_empty()
            && !self.takes_derivatives
            && !self.discards
    }

    /// Of a `surface` hook: whether a substance that is the same all over a mesh stays so, and can
    /// be worked out where there are no pixels.
    pub(super) fn keeps_substance_even(&self) -> bool {
        // Building a surface anew writes its substance without naming any.
        let has_substance = self.names_a_substance || self.writes(Member::SurfaceRoughness);
        let mixes_them = has_substance && self.names_a_place;
        let needs_pixels = self.takes_derivatives || self.discards;
        // `frame` is a variable too, in which one hook could leave a place for the next.
        !(mixes_them || needs_pixels || self.reaches_out || self.calls(Service::Frame))
    }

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

    /// Whether it writes a member by name. Building the struct anew does not count.
    pub fn sets(&self, member: Member) -> bool {
        self.names(member) && self.writes(member)
    }

    /// Whether it reads the colours of other pixels than its own.
    pub fn reads_neighbors(&self) -> bool {
        self.calls_any(&[
            Service::InputColor,
            Service::InputAlpha,
            Service::InputBlurred,
            Service::InputWithAlpha,
            Service::Sifted,
        ]) || self.feeds_back()
    }

    /// Whether it reads what it gave a step ago.
    pub fn feeds_back(&self) -> bool {
        self.calls_any(&[Service::PreviousColor, Service::PreviousAlpha])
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
            all.discards |= usage.discards;
            all.names_a_place |= usage.names_a_place;
            all.names_a_substance |= usage.names_a_substance;
            all.reaches_out |= usage.reaches_out;
        }
        all
    }
}

/// The usage of the function `name` in `file`.
pub fn of<'a>(file: &'a Outline, name: &str, tracer: Tracer<'a>) -> Usage {
    let mut search = Search {
        tracer,
        usage: Usage::default(),
        pending: Vec::new(),
        reached: HashSet::new(),
        wholly_written: HashSet::new(),
    };
    search.reach(file, name);
    while let Some((file, declaration)) = search.pending.pop() {
        let mut names = Namespace::of_file(file);
        syntax::walk(declaration, |event| search.visit(&mut names, event));
    }
    search.usage
}

/// Whether a function's own body assigns a vertex's `normal` outside any branch.
pub fn sets_normal<'a>(file: &'a Outline, function: &Function, tracer: Tracer<'a>) -> bool {
    let mut names = Namespace::of_file(file);
    for parameter in &function.parameters {
        let holds = tracer.struct_of_name(&names, &parameter.ty);
        names.declare(parameter.ident.to_string(), holds);
    }
    for statement in &function.body.statements {
        match statement.node() {
            Statement::Declaration(variable) => {
                let holds = tracer.struct_of_variable(&names, variable);
                names.declare(variable.ident.to_string(), holds);
            }
            Statement::Assignment(assignment) => {
                if let Expression::NamedComponent(target) = assignment.lhs.node()
                    && member_at(tracer, &names, target) == Some(Member::VertexNormal)
                {
                    return true;
                }
            }
            _ => {}
        }
    }
    false
}

/// The engine's member that `base.component` names.
fn member_at<'a>(
    tracer: Tracer<'a>,
    names: &Namespace<'a>,
    access: &NamedComponentExpression,
) -> Option<Member> {
    let holder = tracer.struct_of_expression(names, &access.base)?;
    member_of(holder, &access.component.name())
}

fn member_of(holder: DeclaredStruct<'_>, name: &str) -> Option<Member> {
    if !is_api(&holder.file.path) {
        return None;
    }
    Member::of(&holder.declaration.ident.name(), name)
}

fn is_a_variable(declaration: &GlobalDeclaration) -> bool {
    let GlobalDeclaration::Declaration(global) = declaration else {
        return false;
    };
    matches!(global.kind, DeclarationKind::Var(_))
}

struct Search<'a> {
    tracer: Tracer<'a>,
    usage: Usage,
    pending: Vec<(&'a Outline, &'a GlobalDeclaration)>,
    reached: HashSet<*const GlobalDeclaration>,
    wholly_written: HashSet<*const Struct>,
}

impl<'a> Search<'a> {
    fn visit(&mut self, names: &mut Namespace<'a>, event: Event<'a>) {
        let tracer = self.tracer;
        match event {
            Event::Open => names.open_block(),
            Event::Close => names.close_block(),
            Event::Parameter(parameter) => {
                let holds = tracer.struct_of_name(names, &parameter.ty);
                names.declare(parameter.ident.to_string(), holds);
            }
            Event::Declare(variable) => {
                let holds = tracer.struct_of_variable(names, variable);
                if variable.initializer.is_none() {
                    self.write_all_members(holds);
                }
                names.declare(variable.ident.to_string(), holds);
            }
            Event::Name(name) => self.use_name(names, name),
            Event::Component(access) => {
                if let Some(holder) = tracer.struct_of_expression(names, &access.base) {
                    self.use_member(holder, &access.component.name());
                }
            }
            Event::Call(call) => {
                if !tracer.is_function(names, call) {
                    self.write_all_members(tracer.struct_of_name(names, &call.ty));
                }
            }
            Event::Write(target) => self.write(names, target),
            Event::Discard => self.usage.discards = true,
        }
    }

    fn use_member(&mut self, holder: DeclaredStruct<'a>, name: &str) {
        self.usage.named.extend(member_of(holder, name));
        if *holder.declaration.ident.name() == "Surface" {
            self.usage.names_a_place |= PLACE.contains(&name);
            self.usage.names_a_substance |= !PLACE.contains(&name);
        }
    }

    fn use_name(&mut self, names: &Namespace<'a>, name: &TypeExpression) {
        if names.is_local(name) {
            return;
        }
        match self.tracer.find(names.file, name) {
            Some((file, name)) if is_api(&file.path) => {
                self.usage.reaches_out |= file.path != api_path("common");
                if let Ok(service) = name.parse() {
                    self.usage.services.insert(service);
                }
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
            self.usage.reaches_out |= is_a_variable(declaration);
            if self.reached.insert(declaration) {
                self.pending.push((file, declaration));
            }
        }
    }

    /// A write to `a.b[i].c` is a write to each member on the way.
    fn write(&mut self, names: &Namespace<'a>, target: &'a Expression) {
        match target {
            Expression::NamedComponent(access) => {
                if let Some(member) = member_at(self.tracer, names, access) {
                    self.usage.written.insert(member);
                }
                self.write(names, &access.base);
            }
            Expression::Indexing(indexing) => self.write(names, &indexing.base),
            Expression::Parenthesized(inner) => self.write(names, &inner.expression),
            Expression::Unary(unary) => self.write(names, &unary.operand),
            _ => {}
        }
    }

    /// A struct that is constructed, or starts as zeros, has every member written.
    fn write_all_members(&mut self, outermost: Option<DeclaredStruct<'a>>) {
        let mut pending = Vec::from_iter(outermost);
        while let Some(holder) = pending.pop() {
            if !self.wholly_written.insert(holder.declaration) {
                continue;
            }
            let names = Namespace::of_file(holder.file);
            for declared in &holder.declaration.members {
                if let Some(member) = member_of(holder, &declared.ident.name()) {
                    self.usage.written.insert(member);
                }
                if let Some(inner) = self.tracer.struct_of_name(&names, &declared.ty) {
                    pending.push(inner);
                }
            }
        }
    }
}
