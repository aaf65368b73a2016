//! Draws prepared things into one view: culled, sorted, and with the pipeline that the pass calls for.

use bytemuck::{Pod, Zeroable};
use encase::ShaderType;
use glam::{Mat4, Vec2, Vec3};

use super::camera::Camera;
use super::prepare::{Placing, Prepared};
use super::splat;
use crate::asset::Topology;
use crate::asset::model::{AlphaMode, Part};
use crate::diagnostic::Result;
use crate::gpu::{Attachment, Call, Depth, Recorder, Scope, Slice, Spec, Stream, Work};

/// More instances than this cost more to cull and sort each frame than to draw as they come.
const MOST_SORTED: usize = 8192;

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
        Self { camera, size, origin: Vec2::ZERO, casting: 0.0 }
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

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    rows: [[f32; 4]; 3],
    id: u32,
}

impl Instance {
    fn new((id, matrix): (usize, &Mat4)) -> Self {
        Self { rows: [0, 1, 2].map(|row| matrix.row(row).into()), id: id as u32 }
    }
}

/// A sphere round a thing, or round one of its instances.
fn sphere(thing: &Prepared<'_>, instance: Mat4) -> (Vec3, f32) {
    let Placing { outer, inner, part, .. } = thing.placing;
    let (matrix, bounds) = (outer * instance * inner * part, thing.draw.part.as_ref().map(|part| part.mesh.bounds).unwrap_or_default());
    // The longest that any direction can be stretched, shear included.
    let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis];
    let stretch = axes.iter().map(|a| axes.iter().map(|b| a.dot(*b).abs()).sum::<f32>()).fold(0.0, f32::max).sqrt();
    (matrix.transform_point3(bounds.center()), bounds.radius() * stretch)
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
    let order = if purpose == Purpose::Translucent { -1.0 } else { 1.0 };
    things.sort_by_cached_key(|thing| sort_key(order * view.camera.depth(sphere(thing, Mat4::IDENTITY).0)));
    let shared = shared.inner().with("view", recorder.uniform(view));
    let (mut calls, mut splatted) = (Vec::new(), Vec::new());
    for thing in things.into_iter().filter(|thing| thing.particles != Some(0)) {
        let (draw, scope) = (thing.draw, thing.scope.within(&shared));
        let discards =
            draw.alpha_mode == AlphaMode::Mask || draw.part.is_none() && thing.object().system.as_ref().is_some_and(|system| system.disc);
        let spec = Spec {
            fragment: (purpose != Purpose::Shadow || discards).then(|| purpose.fragment()),
            targets: into.formats(),
            blend: purpose == Purpose::Translucent,
            depth: Some(if purpose == Purpose::Translucent { Depth::Test } else { Depth::Write }),
            cull: !(draw.two_sided || draw.may_mirror || purpose == Purpose::Shadow),
            ..Spec::default()
        };
        match (&draw.part, thing.particles) {
            (Some(part), _) => calls.extend(mesh_calls(recorder, thing, part, spec, &scope, view, order)?),
            (None, _) if draw.splat.is_some() => splatted.push((thing, spec, scope)),
            (None, count) => calls.push(recorder.call(&draw.stack.program, spec, &scope, Work::Count(6 * count.unwrap_or(0)))?),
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

/// Orders as the float does.
fn sort_key(value: f32) -> i32 {
    let bits = value.to_bits().cast_signed();
    bits ^ ((bits >> 31).cast_unsigned() >> 1).cast_signed()
}

fn mesh_calls(
    recorder: &mut Recorder,
    thing: &Prepared<'_>,
    part: &Part,
    mut spec: Spec,
    scope: &Scope<'_>,
    view: &View,
    order: f32,
) -> Result<Vec<Call>> {
    let (mesh, buffers, everything) = (&part.mesh, recorder.gpu.mesh(&part.mesh)?, recorder.rehearsing || !thing.bounded);
    let seen = |(center, radius): (Vec3, f32)| everything || view.camera.sees(center, radius);
    let whole = |buffer: &wgpu::Buffer| Slice { buffer: buffer.clone(), offset: 0 };
    let mut streams = vec![(Stream::Vertices, whole(&buffers.vertices))];
    streams.extend(part.material.as_ref().map(|_| (Stream::Details, whole(&buffers.details))));
    streams.extend(part.skin.map(|_| (Stream::Weights, whole(&buffers.weights))));
    let instances = match thing.object().instances.as_ref().map(|instances| &instances.list) {
        Some(list) if list.len() > MOST_SORTED => {
            let all = || bytemuck::pod_collect_to_vec(&list.iter().enumerate().map(Instance::new).collect::<Vec<Instance>>());
            streams.push((
                Stream::Instances,
                whole(&recorder.gpu.fixed(&thing.staging.scene, thing.draw.object, wgpu::BufferUsages::VERTEX, all)?),
            ));
            list.len() as u32
        }
        Some(list) => {
            let spheres = list.iter().enumerate().map(|instance| (sphere(thing, *instance.1), instance));
            let mut shown: Vec<_> = spheres
                .filter(|(sphere, _)| seen(*sphere))
                .map(|((center, _), instance)| (sort_key(order * view.camera.depth(center)), instance))
                .collect();
            shown.sort_unstable_by_key(|(key, (id, _))| (*key, *id));
            let shown: Vec<Instance> = shown.into_iter().map(|(_, instance)| Instance::new(instance)).collect();
            streams.push((Stream::Instances, recorder.bytes(bytemuck::cast_slice(&shown))));
            shown.len() as u32
        }
        None => thing.particles.unwrap_or(if seen(sphere(thing, Mat4::IDENTITY)) { thing.copies.len().max(1) as u32 } else { 0 }),
    };
    if instances == 0 || mesh.indices.is_empty() {
        return Ok(Vec::new());
    }
    spec.streams = streams.iter().map(|(stream, _)| *stream).collect();
    spec.topology = match mesh.topology {
        Topology::Points => wgpu::PrimitiveTopology::PointList,
        Topology::Lines => wgpu::PrimitiveTopology::LineList,
        Topology::Triangles => wgpu::PrimitiveTopology::TriangleList,
    };
    let work = || Work::Mesh {
        streams: streams.iter().map(|(_, slice)| slice.clone()).collect(),
        indices: buffers.indices.clone(),
        count: mesh.indices.len() as u32,
        instances,
    };
    if thing.copies.is_empty() || thing.particles.is_none() && thing.object().instances.is_none() {
        return Ok(vec![recorder.call(&thing.draw.stack.program, spec, scope, work())?]);
    }
    let each = thing.copies.iter().map(|copy| {
        let mut placing = thing.placing;
        placing.part = *copy;
        let scope = scope.inner().with("object", recorder.uniform(&placing));
        recorder.call(&thing.draw.stack.program, spec.clone(), &scope, work())
    });
    each.collect()
}
