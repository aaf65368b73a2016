//! Records passes. A draw or dispatch is first made into a plain `Call`, and a pass is a list of them.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use encase::ShaderType;
use encase::internal::WriteInto;
use glam::UVec2;

use super::arena::Arena;
use super::bind::Groups;
use super::pipeline::{Compiled, Pipeline};
use super::pool::Pool;
use super::{Gpu, Scope, Slice, Spec, Target, Timer};
use crate::diagnostic::Result;
use crate::module::Program;

pub enum Work {
    /// This many vertices or threads.
    Count(u32),
    Mesh {
        streams: Vec<Slice>,
        indices: wgpu::Buffer,
        count: u32,
        instances: u32,
    },
    Indirect(wgpu::Buffer),
}

pub struct Call {
    pipeline: Arc<Pipeline>,
    group: wgpu::BindGroup,
    offsets: Vec<u32>,
    work: Work,
}

/// Where a pass draws.
#[derive(Clone, Default)]
pub struct Attachment<'a> {
    pub colors: Vec<&'a wgpu::TextureView>,
    pub depth: Option<&'a wgpu::TextureView>,
    /// Whether each starts as zeros rather than as it was.
    pub clear_colors: bool,
    pub clear_depth: bool,
    /// Origin and size, if not the whole.
    pub viewport: Option<[UVec2; 2]>,
}

impl Attachment<'_> {
    pub fn formats(&self) -> Vec<wgpu::TextureFormat> {
        self.colors
            .iter()
            .map(|view| view.texture().format())
            .collect()
    }

    /// The same place, as an earlier pass left it.
    pub fn again(&self) -> Self {
        Self {
            clear_colors: false,
            clear_depth: false,
            ..self.clone()
        }
    }
}

/// As in `engine/particle_store.wgsl`.
const GROUP: u32 = 256;
const GROUPS_IN_A_ROW: u32 = 1024;

pub struct Recorder {
    pub gpu: Arc<Gpu>,
    pub timer: Option<Timer>,
    /// Only pipelines that have never drawn are run, each on the least work and by itself.
    pub rehearsing: bool,
    encoder: Option<wgpu::CommandEncoder>,
    arena: Arena,
    groups: Groups,
    pool: Pool,
}

impl Recorder {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            gpu,
            timer: None,
            rehearsing: false,
            encoder: None,
            arena: Arena::default(),
            groups: Groups::default(),
            pool: Pool::default(),
        }
    }

    pub fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        self.encoder
            .get_or_insert_with(|| self.gpu.device.create_command_encoder(&Default::default()))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Slice {
        self.arena.push(&self.gpu, bytes)
    }

    pub fn uniform(&mut self, value: &(impl ShaderType + WriteInto)) -> Slice {
        let mut bytes = encase::StorageBuffer::new(Vec::new());
        bytes.write(value).expect("a Vec grows to fit");
        self.bytes(bytes.as_ref())
    }

    pub fn target(&mut self, size: UVec2, format: wgpu::TextureFormat, levels: u32) -> Arc<Target> {
        self.pool.target(&self.gpu, size, format, levels)
    }

    pub fn scratch(&mut self, size: u64) -> Result<Arc<wgpu::Buffer>> {
        self.pool.buffer(&self.gpu, size)
    }

    /// Lets go of everything pooled, as after a change of size.
    pub fn forget_targets(&mut self) {
        (self.pool, self.groups) = Default::default();
    }

    pub fn call(
        &mut self,
        program: &Arc<Program>,
        spec: Spec,
        scope: &Scope<'_>,
        work: Work,
    ) -> Result<Call> {
        let pipeline = self.gpu.pipelines.get(&self.gpu, program, spec)?;
        let (group, offsets) = self.groups.bind(&self.gpu, &pipeline, scope);
        Ok(Call {
            pipeline,
            group,
            offsets,
            work,
        })
    }

    /// One triangle over all of one texture.
    pub fn fullscreen(
        &mut self,
        label: &str,
        program: &Arc<Program>,
        fragment: &'static str,
        scope: &Scope<'_>,
        view: &wgpu::TextureView,
    ) -> Result<()> {
        let into = Attachment {
            colors: vec![view],
            ..Attachment::default()
        };
        let call = self.call(
            program,
            Spec {
                fragment: Some(fragment),
                targets: into.formats(),
                ..Spec::default()
            },
            scope,
            Work::Count(3),
        )?;
        self.pass(label, &into, &[call])
    }

    pub fn pass(&mut self, label: &str, into: &Attachment<'_>, calls: &[Call]) -> Result<()> {
        if !self.rehearsing {
            self.record(label, into, calls);
            return Ok(());
        }
        for call in calls
            .iter()
            .filter(|call| !call.pipeline.drawn.swap(true, Ordering::Relaxed))
        {
            self.record(label, into, std::slice::from_ref(call));
            self.finish()?;
        }
        Ok(())
    }

    fn record(&mut self, label: &str, into: &Attachment<'_>, calls: &[Call]) {
        fn ops<V: Default>(clear: bool) -> wgpu::Operations<V> {
            wgpu::Operations {
                load: if clear {
                    wgpu::LoadOp::Clear(V::default())
                } else {
                    wgpu::LoadOp::Load
                },
                store: wgpu::StoreOp::Store,
            }
        }
        let colors: Vec<_> = into
            .colors
            .iter()
            .map(|view| {
                Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: ops(into.clear_colors),
                })
            })
            .collect();
        let (stamps, most) = (
            self.timer.as_mut().and_then(|timer| timer.next(label)),
            if self.rehearsing { 6 } else { u32::MAX },
        );
        let mut pass = self
            .encoder()
            .begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some(label),
                color_attachments: &colors,
                depth_stencil_attachment: into.depth.map(|view| {
                    wgpu::RenderPassDepthStencilAttachment {
                        view,
                        depth_ops: Some(ops(into.clear_depth)),
                        stencil_ops: None,
                    }
                }),
                timestamp_writes: stamps.as_ref().map(|(query_set, at)| {
                    wgpu::RenderPassTimestampWrites {
                        query_set,
                        beginning_of_pass_write_index: Some(*at),
                        end_of_pass_write_index: Some(at + 1),
                    }
                }),
                ..Default::default()
            });
        if let Some([origin, size]) = into
            .viewport
            .map(|corners| corners.map(|corner| corner.as_vec2()))
        {
            pass.set_viewport(origin.x, origin.y, size.x, size.y, 0.0, 1.0);
        }
        for call in calls {
            let Compiled::Render(pipeline) = &call.pipeline.compiled else {
                continue;
            };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &call.group, &call.offsets);
            match &call.work {
                Work::Count(count) => pass.draw(0..most.min(*count), 0..1),
                Work::Indirect(buffer) => pass.draw_indirect(buffer, 0),
                Work::Mesh {
                    streams,
                    indices,
                    count,
                    instances,
                } => {
                    (0..).zip(streams).for_each(|(slot, stream)| {
                        pass.set_vertex_buffer(
                            slot,
                            stream.buffer.slice(u64::from(stream.offset)..),
                        )
                    });
                    pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.draw_indexed(0..most.min(*count), 0, 0..most.min(*instances));
                }
            }
        }
    }

    pub fn compute(
        &mut self,
        label: &str,
        program: &Arc<Program>,
        entry: &'static str,
        scope: &Scope<'_>,
        threads: u32,
    ) -> Result<()> {
        let call = self.call(
            program,
            Spec {
                compute: Some(entry),
                ..Spec::default()
            },
            scope,
            Work::Count(threads),
        )?;
        let wanted = if self.rehearsing {
            !call.pipeline.drawn.swap(true, Ordering::Relaxed)
        } else {
            threads > 0
        };
        let (Compiled::Compute(pipeline), true) = (&call.pipeline.compiled, wanted) else {
            return Ok(());
        };
        let (stamps, groups) = (
            self.timer.as_mut().and_then(|timer| timer.next(label)),
            if self.rehearsing {
                1
            } else {
                threads.div_ceil(GROUP)
            },
        );
        let timestamp_writes =
            stamps
                .as_ref()
                .map(|(query_set, at)| wgpu::ComputePassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: Some(*at),
                    end_of_pass_write_index: Some(at + 1),
                });
        let mut pass = self
            .encoder()
            .begin_compute_pass(&wgpu::ComputePassDescriptor {
                label: Some(label),
                timestamp_writes,
            });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &call.group, &call.offsets);
        pass.dispatch_workgroups(
            groups.min(GROUPS_IN_A_ROW),
            groups.div_ceil(GROUPS_IN_A_ROW),
            1,
        );
        drop(pass);
        if self.rehearsing {
            self.finish()
        } else {
            Ok(())
        }
    }

    /// A copy of the first level, in a target with this many levels.
    pub fn copy(&mut self, from: &Target, levels: u32) -> Arc<Target> {
        let to = self.target(from.size(), from.texture.format(), levels);
        self.encoder().copy_texture_to_texture(
            from.texture.as_image_copy(),
            to.texture.as_image_copy(),
            to.texture.size(),
        );
        to
    }

    /// Hands the queue what has been recorded. Slices stay valid.
    pub fn submit(&mut self) -> wgpu::SubmissionIndex {
        self.arena.send(&self.gpu);
        self.gpu
            .queue
            .submit(self.encoder.take().map(wgpu::CommandEncoder::finish))
    }

    /// Submits, and waits until the GPU is done.
    pub fn finish(&mut self) -> Result<()> {
        let submission = self.submit();
        self.gpu.wait(Some(submission))
    }

    /// Submits, after which no slice from before may be used.
    pub fn end_frame(&mut self) -> wgpu::SubmissionIndex {
        let submission = self.submit();
        self.arena.reset();
        self.groups.end_frame();
        submission
    }
}
