//! The calls that draw one mesh for one eye, with its instances culled, sorted, and as coarse as
//! goes unseen.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use wgpu::BufferUsages;

use super::prepare::Prepared;
use super::uniforms::{Eye, ObjectUniform};
use crate::asset::Topology;
use crate::asset::model::Part;
use crate::diagnostic::Result;
use crate::gpu::{Call, Recorder, Scope, Slice, Spec, Stream, Work};
use crate::module::{Input, Program};

/// More instances than this cost more to cull and sort each frame than to draw as they come.
const MOST_SORTED: usize = 8192;
/// Pixels by which a coarser mesh may stray.
const UNSEEN: f32 = 0.5;
/// A smaller picture is judged as one this tall, or a mesh could sink into the shadow of its finer
/// self.
const LEAST_ROWS: f32 = 720.0;
/// Pixels by which spines lie behind their mesh, so that they show only where it does not.
const SPINES_BEHIND: f32 = 4.0;

/// An element of `Stream::Instances`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    id: u32,
}

impl Instance {
    fn new(list: &[Mat4], id: usize) -> Self {
        Self {
            rows: [0, 1, 2].map(|row| list[id].row(row).into()),
            id: id as u32,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Near things hide the most.
    NearFirst,
    FarFirst,
}

impl Order {
    /// Sorts points as seen by an eye.
    pub fn key(self, eye: &Eye, point: Vec3) -> i32 {
        let depth = eye.camera.depth(point);
        let signed = if self == Self::NearFirst {
            depth
        } else {
            -depth
        };
        // These bits order as the float does.
        let bits = signed.to_bits().cast_signed();
        bits ^ ((bits >> 31).cast_unsigned() >> 1).cast_signed()
    }
}

/// Instances that are drawn with one version of a mesh.
struct Batch {
    /// 0 for the mesh itself, and then each of the coarser ones.
    version: usize,
    count: u32,
    /// If they are an object's own instances.
    instances: Option<Slice>,
}

/// One part, to be drawn for one eye.
pub struct MeshDraw<'a> {
    pub thing: &'a Prepared<'a>,
    pub part: &'a Part,
    pub program: &'a Arc<Program>,
    pub eye: &'a Eye,
    pub order: Order,
    /// Drawn in place of its triangles.
    pub spines: Option<&'a Arc<Vec<u32>>>,
}

impl MeshDraw<'_> {
    pub fn calls(
        &self,
        recorder: &mut Recorder,
        spec: &Spec,
        scope: &Scope<'_>,
    ) -> Result<Vec<Call>> {
        let mut calls = Vec::new();
        if self
            .spines
            .map_or(&self.part.mesh.indices, |it| it)
            .is_empty()
        {
            return Ok(calls);
        }
        let mut scope = scope.inner();
        if self.spines.is_some() {
            let eye = Eye {
                camera: self.eye.camera.set_back(SPINES_BEHIND / self.eye.size.y),
                ..*self.eye
            };
            scope.set(Input::Eye, recorder.uniform(&eye));
        }
        for batch in self.batches(recorder)? {
            let takes_the_instance_index =
                self.thing.particles.is_some() || batch.instances.is_some();
            if self.thing.copies.is_empty() || !takes_the_instance_index {
                calls.push(self.call(recorder, &batch, spec, &scope)?);
                continue;
            }
            // Each of the model's own copies is then a call.
            for copy in &self.thing.copies {
                let uniform = ObjectUniform {
                    part: *copy,
                    ..self.thing.uniform
                };
                let scope = scope
                    .inner()
                    .with(Input::Object, recorder.uniform(&uniform));
                calls.push(self.call(recorder, &batch, spec, &scope)?);
            }
        }
        Ok(calls)
    }

    fn is_seen(&self, (center, radius): (Vec3, f32)) -> bool {
        !self.thing.may_be_culled || self.eye.camera.sees(center, radius)
    }

    fn batches(&self, recorder: &mut Recorder) -> Result<Vec<Batch>> {
        let thing = self.thing;
        match &thing.object().instances {
            Some(instances) if instances.list.len() > MOST_SORTED => {
                Ok(vec![self.unsorted(recorder, &instances.list)?])
            }
            Some(instances) => Ok(self.sorted(recorder, &instances.list)),
            None if self.is_seen(thing.sphere(Mat4::IDENTITY)) => {
                let count = thing.particles.unwrap_or(thing.copies.len().max(1) as u32);
                Ok(vec![Batch {
                    version: 0,
                    count,
                    instances: None,
                }])
            }
            None => Ok(Vec::new()),
        }
    }

    fn unsorted(&self, recorder: &Recorder, list: &[Mat4]) -> Result<Batch> {
        let all = || (0..list.len()).map(|id| Instance::new(list, id)).collect();
        let scene = &self.thing.staging.scene;
        let buffer =
            recorder
                .gpu
                .uploads
                .fixed(scene, self.thing.draw.object, BufferUsages::VERTEX, all)?;
        Ok(Batch {
            version: 0,
            count: list.len() as u32,
            instances: Some(Slice::whole(&buffer)),
        })
    }

    fn sorted(&self, recorder: &mut Recorder, list: &[Mat4]) -> Vec<Batch> {
        let mut ranked = Vec::new();
        for (id, matrix) in list.iter().enumerate() {
            let sphere @ (center, _) = self.thing.sphere(*matrix);
            if self.is_seen(sphere) {
                ranked.push((self.version(sphere), self.order.key(self.eye, center), id));
            }
        }
        ranked.sort_unstable();
        let mut batches = Vec::new();
        for run in ranked.chunk_by(|(a, ..), (b, ..)| a == b) {
            let (version, ..) = run[0];
            let instances: Vec<Instance> = run
                .iter()
                .map(|(.., id)| Instance::new(list, *id))
                .collect();
            batches.push(Batch {
                version,
                count: run.len() as u32,
                instances: Some(recorder.bytes(bytemuck::cast_slice(&instances))),
            });
        }
        batches
    }

    /// The coarsest version of the mesh with which an instance looks the same.
    fn version(&self, (center, radius): (Vec3, f32)) -> usize {
        let camera = &self.eye.camera;
        let view_height = 2.0 * camera.half_size_at(camera.depth(center) - radius).y;
        let allowed = UNSEEN * view_height / self.eye.size.y.max(LEAST_ROWS);
        let mesh_radius = self.part.mesh.bounds.radius();
        self.thing
            .draw
            .coarser
            .partition_point(|coarse| coarse.error * radius / mesh_radius <= allowed)
    }

    fn call(
        &self,
        recorder: &Recorder,
        batch: &Batch,
        spec: &Spec,
        scope: &Scope<'_>,
    ) -> Result<Call> {
        let Self { thing, part, .. } = self;
        let uploads = &recorder.gpu.uploads;
        let buffers = uploads.mesh(&part.mesh)?;
        let mut streams = vec![(Stream::Vertices, Slice::whole(&buffers.vertices))];
        if part.material.is_some() {
            streams.push((Stream::Details, Slice::whole(&buffers.details)));
        }
        if !part.mesh.letters.is_empty() {
            streams.push((Stream::Letters, Slice::whole(&buffers.letters)));
        }
        if part.skin.is_some() {
            streams.push((Stream::Weights, Slice::whole(&buffers.weights)));
        }
        if let Some(instances) = &batch.instances {
            streams.push((Stream::Instances, instances.clone()));
        }
        let (kinds, streams) = streams.into_iter().unzip();

        let mut indices = buffers.indices.clone();
        let mut count = part.mesh.indices.len();
        if let Some(index) = batch.version.checked_sub(1) {
            let coarse = &thing.draw.coarser[index].indices;
            indices = uploads.fixed(&thing.draw.coarser, index, BufferUsages::INDEX, || {
                coarse.clone()
            })?;
            count = coarse.len();
        }
        let mut topology = part.mesh.topology;
        if let Some(spines) = self.spines {
            indices = uploads.fixed(spines, 0, BufferUsages::INDEX, || spines.to_vec())?;
            count = spines.len();
            topology = Topology::Lines;
        }
        let topology = match topology {
            Topology::Points => wgpu::PrimitiveTopology::PointList,
            Topology::Lines => wgpu::PrimitiveTopology::LineList,
            Topology::Triangles => wgpu::PrimitiveTopology::TriangleList,
        };
        let spec = Spec {
            streams: kinds,
            topology,
            ..spec.clone()
        };
        let work = Work::Mesh {
            streams,
            indices,
            count: count as u32,
            instances: batch.count,
        };
        recorder.call(self.program, spec, scope, work)
    }
}
