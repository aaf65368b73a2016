//! Draws prepared things into one view: culled, sorted, and with the pipeline that the pass calls for.

use encase::ShaderType;
use glam::{Mat4, Vec2};

use super::camera::Camera;
use super::meshes::{self, sort_key, sphere};
use super::prepare::Prepared;
use super::splat;
use crate::asset::model::AlphaMode;
use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Attachment, Call, Depth, Recorder, Scope, Spec, Work};

/// `View` in `engine/object.wgsl`.
#[derive(ShaderType)]
pub struct View {
    pub camera: Camera,
    pub size: Vec2,
    pub origin: Vec2,
    pub casting: f32,
}

impl View {
    pub fn of(camera: Camera, size: Vec2) -> Self {
        Self {
            camera,
            size,
            origin: Vec2::ZERO,
            casting: 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Shadow,
    Solid,
    Transmit,
    Translucent,
    Pick,
}

impl Purpose {
    pub fn label(self) -> &'static str {
        ["shadows", "geometry", "transmit", "blend and add", "pick"][self as usize]
    }

    pub fn fragment(self) -> &'static str {
        match self {
            Self::Shadow => "fragment_shadow",
            Self::Pick => "fragment_pick",
            _ => "fragment_main",
        }
    }
}

/// `shared` holds what all things use. `last` is drawn after them, in the same pass.
pub fn draw(
    recorder: &mut Recorder,
    purpose: Purpose,
    view: &View,
    into: &Attachment<'_>,
    mut things: Vec<&Prepared<'_>>,
    shared: &Scope<'_>,
    last: Vec<Call>,
) -> Result<()> {
    // Near things first hide the most; translucent ones must come far first.
    let order = if purpose == Purpose::Translucent {
        -1.0
    } else {
        1.0
    };
    things.sort_by_cached_key(|thing| {
        sort_key(order * view.camera.depth(sphere(thing, Mat4::IDENTITY).0))
    });
    let shared = shared.inner().with("view", recorder.uniform(view));
    let (mut calls, mut splatted) = (Vec::new(), Vec::new());
    for thing in things
        .into_iter()
        .filter(|thing| thing.particles != Some(0))
    {
        let (draw, scope) = (thing.draw, thing.scope.within(&shared));
        let discards = draw.alpha_mode == AlphaMode::Mask
            || draw.part.is_none()
                && thing
                    .object()
                    .system
                    .as_ref()
                    .is_some_and(|system| system.disc);
        let spec = Spec {
            fragment: (purpose != Purpose::Shadow || discards).then(|| purpose.fragment()),
            targets: into.formats(),
            blend: purpose == Purpose::Translucent,
            depth: Some(if purpose == Purpose::Translucent {
                Depth::Test
            } else {
                Depth::Write
            }),
            cull: !(draw.two_sided || draw.may_mirror || purpose == Purpose::Shadow),
            ..Spec::default()
        };
        let blame = |error: Diagnostic| error.at(&thing.object().span);
        match (&draw.part, thing.particles) {
            (Some(_), _) => calls
                .extend(meshes::calls(recorder, thing, &spec, &scope, view, order).map_err(blame)?),
            (None, _) if draw.splat.is_some() => splatted.push((thing, spec, scope)),
            (None, count) => calls.push(
                recorder
                    .call(
                        &draw.stack.program,
                        spec,
                        &scope,
                        Work::Count(6 * count.unwrap_or(0)),
                    )
                    .map_err(blame)?,
            ),
        }
    }
    // Each splatted system after the first gets a pass of its own, so that all can take turns with one set of buffers.
    let (mut into, mut lent) = (into.clone(), Vec::new());
    for (thing, spec, scope) in splatted {
        if !lent.is_empty() {
            recorder.pass(purpose.label(), &into, &std::mem::take(&mut calls))?;
            into = into.again();
            lent.clear();
        }
        let splat = splat::scatter(recorder, purpose, view, thing, spec, &scope)?;
        calls.extend(splat.calls);
        lent = splat.buffers;
    }
    calls.extend(last);
    recorder.pass(purpose.label(), &into, &calls)
}
