//! Builds pipelines from linked programs, with layouts that follow from the WGSL.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Cache, DEPTH, Gpu};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Binding, BindingKind, Program};

/// A vertex buffer. The locations are those of `Attributes` in `engine/mesh.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stream {
    Vertices,
    Details,
    Weights,
    Instances,
}

impl Stream {
    fn layout(self) -> wgpu::VertexBufferLayout<'static> {
        use wgpu::vertex_attr_array as list;
        let attributes: &[wgpu::VertexAttribute] = match self {
            Self::Vertices => {
                const {
                    &list![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Float32x4, 4 => Uint32]
                }
            }
            Self::Details => const { &list![5 => Float32x2, 6 => Float32x4, 7 => Float32x4] },
            Self::Weights => const { &list![8 => Uint32x4, 9 => Float32x4] },
            Self::Instances => {
                const { &list![10 => Float32x4, 11 => Float32x4, 12 => Float32x4, 13 => Uint32] }
            }
        };
        let step_mode = if self == Self::Instances {
            wgpu::VertexStepMode::Instance
        } else {
            wgpu::VertexStepMode::Vertex
        };
        wgpu::VertexBufferLayout {
            array_stride: attributes
                .iter()
                .map(|attribute| attribute.format.size())
                .sum(),
            step_mode,
            attributes,
        }
    }
}

/// Depth is reversed, so nearer is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Depth {
    Write,
    /// Passes where it is as near as what is there; a fullscreen triangle, only in the sky.
    Test,
    /// Passes only behind what is there; a fullscreen triangle, everywhere but in the sky.
    Behind,
}

/// All that a pipeline depends on besides its program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spec {
    /// One of these two entry points, or neither for a draw that writes only depth.
    pub compute: Option<&'static str>,
    pub fragment: Option<&'static str>,
    pub targets: Vec<wgpu::TextureFormat>,
    /// Blends premultiplied colour.
    pub blend: bool,
    pub depth: Option<Depth>,
    pub cull: bool,
    pub topology: wgpu::PrimitiveTopology,
    pub streams: Vec<Stream>,
}

pub enum Compiled {
    Render(wgpu::RenderPipeline),
    Compute(wgpu::ComputePipeline),
}

pub struct Pipeline {
    pub compiled: Compiled,
    pub layout: wgpu::BindGroupLayout,
    /// In order of number.
    pub bindings: Vec<Binding>,
    /// Drivers finish compiling at the first draw, so a rehearsal draws each once.
    pub drawn: AtomicBool,
}

#[derive(Default)]
pub struct Pipelines {
    shaders: Cache<(), wgpu::ShaderModule>,
    built: Cache<Spec, Arc<Pipeline>>,
    newest: Mutex<Option<String>>,
}

const VERTEX: &str = "vertex_main";

impl Pipelines {
    pub fn get(&self, gpu: &Gpu, program: &Arc<Program>, spec: Spec) -> Result<Arc<Pipeline>> {
        let built = self.built.get(program, spec, |spec| {
            *self.newest.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(program.label.clone());
            let shader = self.shaders.get(program, (), |()| {
                gpu.guarded(|| shader(&gpu.device, program))
            })?;
            gpu.guarded(|| Arc::new(build(&gpu.device, program, &shader, spec)))
        });
        built.map_err(|error| Diagnostic {
            span: program.origin.clone(),
            ..Diagnostic::new(format!(
                "the GPU refuses `{}`: {}",
                program.label,
                error.to_string().trim()
            ))
        })
    }

    pub fn newest(&self) -> Option<String> {
        self.newest
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn sweep(&self) {
        self.shaders.sweep();
        self.built.sweep();
    }
}

fn shader(device: &wgpu::Device, program: &Program) -> wgpu::ShaderModule {
    let descriptor = wgpu::ShaderModuleDescriptor {
        label: Some(&program.label),
        source: wgpu::ShaderSource::Wgsl(program.code.as_str().into()),
    };
    // SAFETY: every access is still bounds-checked. Only the 64-bit counter that wgpu adds to each loop is left
    // out: it stops drivers from unrolling, and an endless loop hangs the device with or without it.
    unsafe {
        device.create_shader_module_trusted(
            descriptor,
            wgpu::ShaderRuntimeChecks {
                force_loop_bounding: false,
                ..wgpu::ShaderRuntimeChecks::checked()
            },
        )
    }
}

fn binding_type(kind: BindingKind) -> wgpu::BindingType {
    let texture = |sample_type| wgpu::BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let buffer = |ty, has_dynamic_offset| wgpu::BindingType::Buffer {
        ty,
        has_dynamic_offset,
        min_binding_size: None,
    };
    match kind {
        BindingKind::Uniform { .. } => buffer(wgpu::BufferBindingType::Uniform, true),
        BindingKind::Storage { writable } => buffer(
            wgpu::BufferBindingType::Storage {
                read_only: !writable,
            },
            false,
        ),
        BindingKind::Texture => texture(wgpu::TextureSampleType::Float { filterable: true }),
        BindingKind::UintTexture => texture(wgpu::TextureSampleType::Uint),
        BindingKind::DepthTexture => texture(wgpu::TextureSampleType::Depth),
        BindingKind::Sampler { comparison: true } => {
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison)
        }
        BindingKind::Sampler { comparison: false } => {
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)
        }
    }
}

fn build(
    device: &wgpu::Device,
    program: &Program,
    module: &wgpu::ShaderModule,
    spec: &Spec,
) -> Pipeline {
    use wgpu::ShaderStages as Stages;
    let stages = [
        (spec.compute, Stages::COMPUTE),
        (spec.compute.is_none().then_some(VERTEX), Stages::VERTEX),
        (spec.fragment, Stages::FRAGMENT),
    ];
    let visibility = |binding: &Binding| -> Stages {
        stages
            .iter()
            .filter(|(entry, _)| {
                binding
                    .users
                    .iter()
                    .any(|user| Some(user.as_str()) == *entry)
            })
            .map(|(_, stage)| *stage)
            .collect()
    };
    let mut bindings: Vec<Binding> = program
        .bindings
        .iter()
        .filter(|binding| !visibility(binding).is_empty())
        .cloned()
        .collect();
    bindings.sort_by_key(|binding| binding.number);
    let entry = |binding: &Binding| wgpu::BindGroupLayoutEntry {
        binding: binding.number,
        visibility: visibility(binding),
        ty: binding_type(binding.kind),
        count: None,
    };
    let label = Some(program.label.as_str());
    let group = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label,
        entries: &bindings.iter().map(entry).collect::<Vec<_>>(),
    });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label,
        bind_group_layouts: &[Some(&group)],
        immediate_size: 0,
    });
    let compiled = match spec.compute {
        Some(_) => {
            let descriptor = wgpu::ComputePipelineDescriptor {
                label,
                layout: Some(&layout),
                module,
                entry_point: spec.compute,
                compilation_options: Default::default(),
                cache: None,
            };
            Compiled::Compute(device.create_compute_pipeline(&descriptor))
        }
        None => Compiled::Render(render_pipeline(device, label, &layout, module, spec)),
    };
    Pipeline {
        compiled,
        layout: group,
        bindings,
        drawn: AtomicBool::new(false),
    }
}

fn render_pipeline(
    device: &wgpu::Device,
    label: Option<&str>,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    spec: &Spec,
) -> wgpu::RenderPipeline {
    let buffers: Vec<_> = spec
        .streams
        .iter()
        .map(|stream| Some(stream.layout()))
        .collect();
    let blend = spec
        .blend
        .then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets: Vec<_> = spec
        .targets
        .iter()
        .map(|format| {
            Some(wgpu::ColorTargetState {
                blend,
                ..(*format).into()
            })
        })
        .collect();
    let depth_stencil = spec.depth.map(|depth| wgpu::DepthStencilState {
        format: DEPTH,
        depth_write_enabled: Some(depth == Depth::Write),
        depth_compare: Some(if depth == Depth::Behind {
            wgpu::CompareFunction::Less
        } else {
            wgpu::CompareFunction::GreaterEqual
        }),
        stencil: Default::default(),
        bias: Default::default(),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(VERTEX),
            compilation_options: Default::default(),
            buffers: &buffers,
        },
        primitive: wgpu::PrimitiveState {
            topology: spec.topology,
            cull_mode: spec.cull.then_some(wgpu::Face::Back),
            ..Default::default()
        },
        depth_stencil,
        multisample: Default::default(),
        fragment: spec.fragment.map(|_| wgpu::FragmentState {
            module,
            entry_point: spec.fragment,
            compilation_options: Default::default(),
            targets: &targets,
        }),
        multiview_mask: None,
        cache: None,
    })
}
