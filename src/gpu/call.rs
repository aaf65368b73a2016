//! A draw or a dispatch as plain data, and where a pass draws.

use std::sync::Arc;

use glam::UVec2;

use super::arena::Slice;
use super::bind::{Bound, Resource, Scope};
use super::fixtures::Fixtures;
use super::overlap::Portions;
use super::spec::Spec;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::module::{BindingName, Program};

/// Threads in a workgroup, and workgroups in a row of a dispatch, as in
/// `engine/particle_store.wgsl`.
pub const GROUP: u32 = 256;
pub const GROUPS_IN_A_ROW: u32 = 1024;

#[derive(Clone)]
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

impl Work {
    /// A little of it, but not none.
    pub(super) fn sample(&self) -> Self {
        const FEW: u32 = 6;
        let mut sample = self.clone();
        match &mut sample {
            Self::Count(count) => *count = (*count).clamp(3, FEW),
            Self::Mesh {
                count, instances, ..
            } => {
                *count = (*count).min(FEW);
                *instances = (*instances).clamp(1, FEW);
            }
            Self::Indirect(_) => {}
        }
        sample
    }

    /// Its vertices or threads, as far as they are known.
    pub(super) fn amount(&self) -> u64 {
        match self {
            Self::Count(count) => u64::from(*count),
            Self::Mesh {
                count, instances, ..
            } => u64::from(*count) * u64::from(*instances),
            Self::Indirect(_) => 0,
        }
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, portions: Option<&mut Portions>) {
        match self {
            Self::Count(count) => pass.draw(0..*count, 0..1),
            Self::Indirect(buffer) => pass.draw_indirect(buffer, 0),
            Self::Mesh {
                streams,
                indices,
                count,
                instances,
            } => {
                for (slot, stream) in (0..).zip(streams) {
                    pass.set_vertex_buffer(slot, stream.buffer.slice(u64::from(stream.offset)..));
                }
                pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                match portions {
                    Some(portions) => portions.draw(pass, *count, *instances),
                    None => pass.draw_indexed(0..*count, 0, 0..*instances),
                }
            }
        }
    }

    pub(super) fn dispatch(&self, pass: &mut wgpu::ComputePass<'_>) {
        if let Self::Count(threads) = self {
            let groups = threads.div_ceil(GROUP);
            pass.dispatch_workgroups(
                groups.min(GROUPS_IN_A_ROW),
                groups.div_ceil(GROUPS_IN_A_ROW),
                1,
            );
        }
    }
}

#[derive(Clone)]
pub struct Call {
    pub(super) program: Arc<Program>,
    pub(super) spec: Spec,
    /// One for each binding that the pipeline uses.
    pub(super) resources: Vec<Resource>,
    pub(super) work: Work,
    /// Where to report a refusal that is none of the user's modules' fault.
    pub origin: Option<Span>,
}

impl Call {
    /// Fails if the program uses a name that the scope does not have.
    pub(super) fn new(
        fixtures: &Fixtures,
        program: &Arc<Program>,
        spec: Spec,
        scope: &Scope<'_>,
        work: Work,
    ) -> Result<Self> {
        let mut resources = Vec::new();
        for binding in spec.bindings(program) {
            let found = scope
                .find(binding.name)
                .or_else(|| fixtures.samplers.find(binding.name));
            resources.push(match found {
                Some(Bound::To(resource)) => resource.clone(),
                Some(Bound::Blank) => fixtures.blank(binding.kind),
                None if program.imports_internals || binding.name == BindingName::Spare => {
                    fixtures.blank(binding.kind)
                }
                None => {
                    let message = format!(
                        "`{}` uses {:?}, which its pass does not have",
                        program.label, binding.name
                    );
                    return Err(Diagnostic {
                        span: program.origin.clone(),
                        ..Diagnostic::new(message)
                    });
                }
            });
        }
        Ok(Self {
            program: program.clone(),
            spec,
            resources,
            work,
            origin: None,
        })
    }
}

/// Where a pass draws.
#[derive(Clone, Default)]
pub struct Attachment {
    pub colors: Vec<wgpu::TextureView>,
    pub depth: Option<wgpu::TextureView>,
    /// Whether each starts as zeros rather than as it was.
    pub clear_colors: bool,
    pub clear_depth: bool,
    /// Origin and size, if not the whole.
    pub viewport: Option<[UVec2; 2]>,
    /// The same for the only part that is drawn into.
    pub scissor: Option<[UVec2; 2]>,
}

impl Attachment {
    pub fn of(color: &wgpu::TextureView) -> Self {
        Self {
            colors: vec![color.clone()],
            ..Self::default()
        }
    }

    pub fn formats(&self) -> Vec<wgpu::TextureFormat> {
        self.colors
            .iter()
            .map(|view| view.texture().format())
            .collect()
    }

    /// How many pixels it has, whatever part is drawn into.
    pub(super) fn pixels(&self) -> u64 {
        let first = self.colors.iter().chain(&self.depth).next();
        let size = first.map(|view| view.texture().size()).unwrap_or_default();
        u64::from(size.width) * u64::from(size.height)
    }

    /// The same place, starting as zeros.
    pub fn cleared(self) -> Self {
        Self {
            clear_colors: true,
            clear_depth: true,
            ..self
        }
    }

    /// The same place, as an earlier pass left it.
    pub fn again(&self) -> Self {
        Self {
            clear_colors: false,
            clear_depth: false,
            ..self.clone()
        }
    }

    pub fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        label: &str,
        timestamp_writes: Option<wgpu::RenderPassTimestampWrites<'_>>,
    ) -> wgpu::RenderPass<'a> {
        let color = |view| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: operations(self.clear_colors),
        };
        let depth = |view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(operations(self.clear_depth)),
            stencil_ops: None,
        };
        let colors: Vec<_> = self.colors.iter().map(color).map(Some).collect();
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &colors,
            depth_stencil_attachment: self.depth.as_ref().map(depth),
            timestamp_writes,
            ..Default::default()
        });
        if let Some(viewport) = self.viewport {
            let [origin, size] = viewport.map(|pixels| pixels.as_vec2());
            pass.set_viewport(origin.x, origin.y, size.x, size.y, 0.0, 1.0);
        }
        if let Some([origin, size]) = self.scissor {
            pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
        }
        pass
    }
}

fn operations<V: Default>(clears: bool) -> wgpu::Operations<V> {
    let load = if clears {
        wgpu::LoadOp::Clear(V::default())
    } else {
        wgpu::LoadOp::Load
    };
    wgpu::Operations {
        load,
        store: wgpu::StoreOp::Store,
    }
}
