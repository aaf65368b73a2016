//! The calls that draw one mesh into one view, with its instances culled, sorted, and as coarse as goes unseen.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};

use super::geometry::View;
use super::prepare::{Placing, Prepared};
use crate::asset::Topology;
use crate::asset::model::Part;
use crate::diagnostic::Result;
use crate::gpu::{Call, Recorder, Scope, Slice, Spec, Stream, Work};

/// More instances than this cost more to cull and sort each frame than to draw as they come.
const MOST_SORTED: usize = 8192;
/// Pixels by which a coarser mesh may stray.
const UNSEEN: f32 = 0.5;
/// A smaller picture is judged as one this tall, or a mesh could sink into the shadow of its finer self.
const LEAST_ROWS: f32 = 720.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    rows: [[f32; 4]; 3],
    id: u32,
}

impl Instance {
    fn new((id, matrix): (usize, &Mat4)) -> Self {
        Self {
            rows: [0, 1, 2].map(|row| matrix.row(row).into()),
            id: id as u32,
        }
    }
}

/// A sphere round a thing, or round one of its instances.
pub fn sphere(thing: &Prepared<'_>, instance: Mat4) -> (Vec3, f32) {
    let Placing {
        outer, inner, part, ..
    } = thing.placing;
    let (matrix, bounds) = (
        outer * instance * inner * part,
        thing
            .draw
            .part
            .as_ref()
            .map(|part| part.mesh.bounds)
            .unwrap_or_default(),
    );
    // The longest that any direction can be stretched, shear included.
    let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis];
    let stretch = axes
        .iter()
        .map(|a| axes.iter().map(|b| a.dot(*b).abs()).sum::<f32>())
        .fold(0.0, f32::max)
        .sqrt();
    (
        matrix.transform_point3(bounds.center()),
        bounds.radius() * stretch,
    )
}

/// Orders as the float does.
pub fn sort_key(value: f32) -> i32 {
    let bits = value.to_bits().cast_signed();
    bits ^ ((bits >> 31).cast_unsigned() >> 1).cast_signed()
}

/// Which version of the mesh an instance is drawn with: 0 for the mesh itself, else the coarsest that looks the same.
fn version(
    thing: &Prepared<'_>,
    view: &View,
    (center, radius): (Vec3, f32),
    mesh_radius: f32,
) -> usize {
    let camera = &view.camera;
    let nearest = if camera.orthographic > 0.0 {
        1.0
    } else {
        camera.depth(center) - radius
    };
    let allowed = UNSEEN * 2.0 * camera.half_size.y * nearest / view.size.y.max(LEAST_ROWS);
    thing
        .draw
        .coarser
        .partition_point(|coarse| coarse.error * radius / mesh_radius <= allowed)
}

/// Instances that are drawn with one version of a mesh, and their buffer if they are an object's own.
struct Batch {
    version: usize,
    count: u32,
    instances: Option<Slice>,
}

fn batches(
    recorder: &mut Recorder,
    thing: &Prepared<'_>,
    part: &Part,
    view: &View,
    order: f32,
) -> Result<Vec<Batch>> {
    let everything = recorder.rehearsing || !thing.bounded;
    let seen = |(center, radius): (Vec3, f32)| everything || view.camera.sees(center, radius);
    Ok(
        match thing
            .object()
            .instances
            .as_ref()
            .map(|instances| &instances.list)
        {
            Some(list) if list.len() > MOST_SORTED => {
                let all = || {
                    bytemuck::pod_collect_to_vec(
                        &list
                            .iter()
                            .enumerate()
                            .map(Instance::new)
                            .collect::<Vec<Instance>>(),
                    )
                };
                let buffer = recorder.gpu.fixed(
                    &thing.staging.scene,
                    thing.draw.object,
                    wgpu::BufferUsages::VERTEX,
                    all,
                )?;
                vec![Batch {
                    version: 0,
                    count: list.len() as u32,
                    instances: Some(Slice { buffer, offset: 0 }),
                }]
            }
            Some(list) => {
                let spheres = list
                    .iter()
                    .map(|matrix| sphere(thing, *matrix))
                    .enumerate()
                    .filter(|(_, sphere)| seen(*sphere));
                let rank = |(id, sphere): (usize, (Vec3, f32))| {
                    (
                        version(thing, view, sphere, part.mesh.bounds.radius()),
                        sort_key(order * view.camera.depth(sphere.0)),
                        id,
                    )
                };
                let mut shown: Vec<(usize, i32, usize)> = spheres.map(rank).collect();
                shown.sort_unstable();
                let batch = |run: &[(usize, i32, usize)]| {
                    let instances: Vec<Instance> = run
                        .iter()
                        .map(|(.., id)| Instance::new((*id, &list[*id])))
                        .collect();
                    Batch {
                        version: run[0].0,
                        count: run.len() as u32,
                        instances: Some(recorder.bytes(bytemuck::cast_slice(&instances))),
                    }
                };
                shown.chunk_by(|a, b| a.0 == b.0).map(batch).collect()
            }
            None if seen(sphere(thing, Mat4::IDENTITY)) => {
                vec![Batch {
                    version: 0,
                    count: thing.particles.unwrap_or(thing.copies.len().max(1) as u32),
                    instances: None,
                }]
            }
            None => Vec::new(),
        },
    )
}

fn mesh_call(
    recorder: &mut Recorder,
    thing: &Prepared<'_>,
    part: &Part,
    batch: &Batch,
    spec: &Spec,
    scope: &Scope<'_>,
) -> Result<Call> {
    let (buffers, coarser) = (recorder.gpu.mesh(&part.mesh)?, &thing.draw.coarser);
    let whole = |buffer: &wgpu::Buffer| Slice {
        buffer: buffer.clone(),
        offset: 0,
    };
    let streams = [
        Some((Stream::Vertices, whole(&buffers.vertices))),
        part.material
            .as_ref()
            .map(|_| (Stream::Details, whole(&buffers.details))),
        part.skin
            .map(|_| (Stream::Weights, whole(&buffers.weights))),
        batch
            .instances
            .clone()
            .map(|instances| (Stream::Instances, instances)),
    ];
    let (kinds, streams) = streams.into_iter().flatten().unzip();
    let (indices, count) = match batch.version.checked_sub(1) {
        Some(index) => {
            let bytes = || bytemuck::pod_collect_to_vec(&coarser[index].indices);
            (
                recorder
                    .gpu
                    .fixed(coarser, index, wgpu::BufferUsages::INDEX, bytes)?,
                coarser[index].indices.len(),
            )
        }
        None => (buffers.indices.clone(), part.mesh.indices.len()),
    };
    let topology = match part.mesh.topology {
        Topology::Points => wgpu::PrimitiveTopology::PointList,
        Topology::Lines => wgpu::PrimitiveTopology::LineList,
        Topology::Triangles => wgpu::PrimitiveTopology::TriangleList,
    };
    let work = Work::Mesh {
        streams,
        indices,
        count: count as u32,
        instances: batch.count,
    };
    recorder.call(
        &thing.draw.stack.program,
        Spec {
            streams: kinds,
            topology,
            ..spec.clone()
        },
        scope,
        work,
    )
}

pub fn calls(
    recorder: &mut Recorder,
    thing: &Prepared<'_>,
    spec: &Spec,
    scope: &Scope<'_>,
    view: &View,
    order: f32,
) -> Result<Vec<Call>> {
    let Some(part) = thing
        .draw
        .part
        .as_ref()
        .filter(|part| !part.mesh.indices.is_empty())
    else {
        return Ok(Vec::new());
    };
    let mut calls = Vec::new();
    for batch in batches(recorder, thing, part, view, order)? {
        if thing.copies.is_empty() || thing.particles.is_none() && batch.instances.is_none() {
            calls.push(mesh_call(recorder, thing, part, &batch, spec, scope)?);
            continue;
        }
        // Instances or particles have taken the instance index, so each of the model's own copies is a call.
        for copy in &thing.copies {
            let mut placing = thing.placing;
            placing.part = *copy;
            let scope = scope.inner().with("object", recorder.uniform(&placing));
            calls.push(mesh_call(recorder, thing, part, &batch, spec, &scope)?);
        }
    }
    Ok(calls)
}
