//! Draws prepared things for one eye: culled, sorted, and with the pipeline that the pass calls
//! for.

use std::sync::Arc;

use glam::{Mat4, Vec2};

use super::meshes::{MeshDraw, Order};
use super::moment::Moment;
use super::prepare::Prepared;
use super::splat;
use super::uniforms::Eye;
use crate::diagnostic::{Result, Span};
use crate::gpu::{Attachment, Blending, Call, DEPTH, Depth, Recorder, Scope, Spec, Target, Work};
use crate::module::{EntryPoint, Input, Program};
use crate::show::Draw;

impl Eye {
    /// A moment's camera, over the whole of its picture.
    pub fn of(moment: &Moment<'_>) -> Self {
        Self {
            camera: moment.camera,
            size: moment.size,
            origin: Vec2::ZERO,
            casting: 0.0,
            is_after_glass: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum GeometryPass {
    Shadow,
    /// What glass takes from a light.
    Tint,
    /// Depth alone, as the camera sees it.
    Depth,
    Solid,
    Transmit,
    GlassBacks,
    GlassFronts,
    Translucent,
    Pick,
}

impl GeometryPass {
    fn label(self) -> &'static str {
        match self {
            Self::Shadow | Self::Tint => "shadows",
            Self::Depth => "depth",
            Self::GlassBacks | Self::GlassFronts => "glass",
            Self::Solid => "geometry",
            Self::Transmit => "transmit",
            Self::Translucent => "blend and add",
            Self::Pick => "pick",
        }
    }

    fn fragment(self) -> EntryPoint {
        match self {
            Self::Shadow | Self::Depth => EntryPoint::FragmentShadow,
            Self::Tint => EntryPoint::FragmentTint,
            Self::Pick => EntryPoint::FragmentPick,
            _ => EntryPoint::FragmentMain,
        }
    }

    fn program(self, draw: &Draw) -> &Arc<Program> {
        match (self, &draw.bare) {
            (Self::Shadow | Self::Depth | Self::Pick, Some(bare)) => bare,
            _ => &draw.stack.program,
        }
    }

    fn order(self) -> Order {
        if self == Self::Translucent {
            Order::FarFirst
        } else {
            Order::NearFirst
        }
    }

    fn cull(self, thing: &Prepared<'_>) -> Option<wgpu::Face> {
        let draw = thing.draw;
        let (mut near, mut far) = (wgpu::Face::Front, wgpu::Face::Back);
        if draw.may_mirror && thing.matrix(Mat4::IDENTITY).determinant() < 0.0 {
            (near, far) = (far, near);
        }
        match self {
            Self::Shadow => None,
            Self::GlassBacks => Some(near),
            Self::GlassFronts if draw.two_sided => Some(far),
            _ if draw.two_sided || draw.may_mirror => None,
            _ => Some(wgpu::Face::Back),
        }
    }

    fn spec(self, thing: &Prepared<'_>, into: &Attachment) -> Spec {
        let draw = thing.draw;
        let needs_only_depth = match self {
            Self::Shadow => !draw.discards,
            Self::Depth => !draw.discards && !draw.may_mirror,
            _ => false,
        };
        let (blend, depth) = match self {
            Self::Translucent => (Some(Blending::Over), Depth::Test),
            Self::Tint => (Some(Blending::Screen), Depth::Test),
            _ => (None, Depth::Write),
        };
        Spec {
            fragment: (!needs_only_depth).then_some(self.fragment()),
            targets: into.formats(),
            blend,
            depth: Some(depth),
            cull: self.cull(thing),
            ..Spec::default()
        }
    }
}

/// A pass to which more calls can still be added.
#[must_use]
pub struct OpenPass {
    label: &'static str,
    into: Attachment,
    pub calls: Vec<Call>,
    lent: splat::Lent,
}

impl OpenPass {
    pub fn close(self, recorder: &mut Recorder) -> Result<()> {
        recorder.pass(self.label, &self.into, &self.calls)
    }

    /// `origin` is the object that the calls draw.
    fn add(&mut self, calls: Vec<Call>, origin: &Span) {
        for mut call in calls {
            call.origin = Some(origin.clone());
            self.calls.push(call);
        }
    }

    /// Records the pass, and opens another that goes on where it ended.
    fn split(self, recorder: &mut Recorder) -> Result<Self> {
        let next = Self {
            label: self.label,
            into: self.into.again(),
            calls: Vec::new(),
            lent: splat::Lent::default(),
        };
        self.close(recorder)?;
        Ok(next)
    }
}

/// `shared` holds what all things use.
pub fn draw(
    recorder: &mut Recorder,
    kind: GeometryPass,
    eye: &Eye,
    into: Attachment,
    mut things: Vec<&Prepared<'_>>,
    shared: &Scope<'_>,
) -> Result<OpenPass> {
    things.retain(|thing| thing.particles != Some(0));
    things.sort_by_cached_key(|thing| {
        let (center, _) = thing.sphere(Mat4::IDENTITY);
        kind.order().key(eye, center)
    });
    let (splatted, plain): (Vec<_>, Vec<_>) = things
        .into_iter()
        .partition(|thing| thing.draw.splat.is_some());
    let shared = shared.inner().with(Input::Eye, recorder.uniform(eye));
    let mut pass = OpenPass {
        label: kind.label(),
        into,
        calls: Vec::new(),
        lent: splat::Lent::default(),
    };
    for thing in plain {
        let span = &thing.object().span;
        let spec = kind.spec(thing, &pass.into);
        let calls = calls_of(
            recorder,
            thing,
            eye,
            kind,
            spec,
            &thing.scope.within(&shared),
        );
        pass.add(calls.map_err(|error| error.at(span))?, span);
    }
    for thing in splatted {
        // Each splatted system after the first gets a pass of its own, so that all can take turns
        // with one set of buffers.
        if !pass.lent.is_empty() {
            pass = pass.split(recorder)?;
        }
        let quads = kind.spec(thing, &pass.into);
        let splat = splat::scatter(
            recorder,
            kind.fragment(),
            eye,
            thing,
            quads,
            &thing.scope.within(&shared),
        );
        let span = &thing.object().span;
        let splat = splat.map_err(|error| error.at(span))?;
        pass.add(splat.calls, span);
        pass.lent = splat.lent;
    }
    Ok(pass)
}

/// The depth of some things, in a target of the eye's size.
pub fn draw_depth(
    recorder: &mut Recorder,
    eye: &Eye,
    things: Vec<&Prepared<'_>>,
    shared: &Scope<'_>,
) -> Result<Arc<Target>> {
    let depth = recorder.target(eye.size.as_uvec2(), DEPTH, 1);
    let into = Attachment {
        depth: Some(depth.view().clone()),
        ..Attachment::default().cleared()
    };
    draw(recorder, GeometryPass::Depth, eye, into, things, shared)?.close(recorder)?;
    Ok(depth)
}

fn calls_of(
    recorder: &mut Recorder,
    thing: &Prepared<'_>,
    eye: &Eye,
    kind: GeometryPass,
    spec: Spec,
    scope: &Scope<'_>,
) -> Result<Vec<Call>> {
    if let Some(part) = &thing.draw.part {
        let mut mesh = MeshDraw {
            thing,
            part,
            program: kind.program(thing.draw),
            eye,
            order: kind.order(),
            spines: None,
        };
        let mut calls = mesh.calls(recorder, &spec, scope)?;
        if kind == GeometryPass::Solid && thing.draw.spines.is_some() {
            mesh.spines = thing.draw.spines.as_ref();
            calls.extend(mesh.calls(recorder, &spec, scope)?);
        }
        return Ok(calls);
    }
    let corners = 6 * thing.particles.unwrap_or(0);
    Ok(vec![recorder.call(
        &thing.draw.stack.program,
        spec,
        scope,
        Work::Count(corners),
    )?])
}
