//! Builds pipelines from linked programs, with layouts that follow from the WGSL.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::StorageTextureAccess::{Atomic, ReadOnly, WriteOnly};
use wgpu::{
    BindingType, BufferBindingType, SamplerBindingType, StorageTextureAccess, TextureSampleType,
};

use super::cache::Cache;
use super::device::{Device, lock};
use super::pool::{ATOMIC, DEPTH, STORAGE};
use super::spec::{Blending, Depth, Spec};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Binding, BindingKind, EntryPoint, Program};

pub enum Compiled {
    Render(wgpu::RenderPipeline),
    Compute(wgpu::ComputePipeline),
}

pub struct Pipeline {
    pub compiled: Compiled,
    pub layout: wgpu::BindGroupLayout,
    /// In order of number.
    pub bindings: Vec<Binding>,
    /// A rehearsal that is called off may leave one that is built but has never run.
    has_run: AtomicBool,
}

impl Pipeline {
    pub fn note_run(&self) {
        self.has_run.store(true, Ordering::Relaxed);
    }
}

pub struct Pipelines {
    device: Arc<Device>,
    /// By the entry point that each is pruned to, if it is.
    shaders: Cache<Option<EntryPoint>, wgpu::ShaderModule>,
    built: Cache<Spec, Arc<Pipeline>>,
}

impl Pipelines {
    pub fn new(device: Arc<Device>) -> Self {
        Self {
            device,
            shaders: Cache::default(),
            built: Cache::default(),
        }
    }

    pub fn has_run(&self, program: &Arc<Program>, spec: &Spec) -> bool {
        let built = self.built.find(&program.identity, spec.clone());
        built.is_some_and(|pipeline| pipeline.has_run.load(Ordering::Relaxed))
    }

    pub fn get(&self, program: &Arc<Program>, spec: &Spec) -> Result<Arc<Pipeline>> {
        let found = self.built.get(&program.identity, spec.clone(), |spec| {
            *lock(&self.device.newest_program) = Some(program.label.clone());
            let mut built = Err(Diagnostic::new("the compiler did not run"));
            (self.device.compiler)(&mut || built = self.compile(program, spec))?;
            built.map(Arc::new)
        });
        found.map_err(|error| Diagnostic {
            span: error.span.or_else(|| program.origin.clone()),
            ..error
        })
    }

    fn compile(&self, program: &Arc<Program>, spec: &Spec) -> Result<Pipeline> {
        let device = &self.device;
        let refused = |error: wgpu::Error| program.refusal(&error.to_string());
        let shader = |entry_point| self.shader(program, entry_point).map_err(refused);
        let shaders = Shaders {
            first: shader(spec.compute.unwrap_or(EntryPoint::VertexMain))?,
            fragment: spec.fragment.map(shader).transpose()?,
        };
        device
            .guarded(|| build(device, program, &shaders, spec))
            .map_err(refused)
    }

    fn shader(
        &self,
        program: &Program,
        entry_point: EntryPoint,
    ) -> Result<wgpu::ShaderModule, wgpu::Error> {
        let device = &self.device;
        let prunes = device.is_software && device.info.backend == wgpu::Backend::Vulkan;
        let only = prunes.then_some(entry_point);
        self.shaders.get(&program.identity, only, |_| {
            device.guarded(|| shader(device, program, only))
        })
    }

    /// For a program that the device has refused after it was built.
    pub fn forget(&self, program: &Arc<Program>) {
        self.shaders.forget(&program.identity);
        self.built.forget(&program.identity);
    }

    pub fn release(&self, sources: &HashSet<usize>) {
        self.shaders.release(sources);
        self.built.release(sources);
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.built.len()
    }

    pub fn sweep(&self) {
        self.shaders.sweep();
        self.built.sweep();
    }
}

struct Shaders {
    /// For the compute or the vertex stage.
    first: wgpu::ShaderModule,
    fragment: Option<wgpu::ShaderModule>,
}

fn shader(device: &Device, program: &Program, only: Option<EntryPoint>) -> wgpu::ShaderModule {
    let source = match only {
        Some(entry_point) => wgpu::ShaderSource::Naga(Cow::Owned(program.pruned_to(entry_point))),
        None => wgpu::ShaderSource::Wgsl(program.code().into()),
    };
    let descriptor = wgpu::ShaderModuleDescriptor {
        label: Some(&program.label),
        source,
    };
    let checks = wgpu::ShaderRuntimeChecks {
        force_loop_bounding: !device.is_software || program.is_from_a_pack,
        ..wgpu::ShaderRuntimeChecks::checked()
    };
    // SAFETY: every access is bounds-checked. A compiler may take an endless loop for undefined
    // behaviour and drop those checks, so wgpu adds a counter to each loop. That stops a software
    // rasteriser from unrolling, and is left out there for the user's own files.
    unsafe { device.raw.create_shader_module_trusted(descriptor, checks) }
}

fn binding_type(kind: BindingKind) -> BindingType {
    let texture = |sample_type: TextureSampleType| BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let storage =
        |access: StorageTextureAccess, format: wgpu::TextureFormat| BindingType::StorageTexture {
            access,
            format,
            view_dimension: wgpu::TextureViewDimension::D2,
        };
    let buffer = |ty: BufferBindingType| BindingType::Buffer {
        ty,
        has_dynamic_offset: ty == BufferBindingType::Uniform,
        min_binding_size: None,
    };
    match kind {
        BindingKind::Uniform { .. } => buffer(BufferBindingType::Uniform),
        BindingKind::SpareUniform => BindingType::Buffer {
            ty: BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        },
        BindingKind::Storage { writable } => buffer(BufferBindingType::Storage {
            read_only: !writable,
        }),
        BindingKind::Texture => texture(TextureSampleType::Float { filterable: true }),
        BindingKind::UnfilteredTexture => texture(TextureSampleType::Float { filterable: false }),
        BindingKind::UintTexture => texture(TextureSampleType::Uint),
        BindingKind::DepthTexture => texture(TextureSampleType::Depth),
        BindingKind::StorageTexture { writable: false } => storage(ReadOnly, STORAGE),
        BindingKind::StorageTexture { writable: true } => storage(WriteOnly, STORAGE),
        BindingKind::AtomicTexture { writable: false } => storage(ReadOnly, ATOMIC),
        BindingKind::AtomicTexture { writable: true } => storage(Atomic, ATOMIC),
        BindingKind::Sampler { comparison: true } => {
            BindingType::Sampler(SamplerBindingType::Comparison)
        }
        BindingKind::Sampler { comparison: false } => {
            BindingType::Sampler(SamplerBindingType::Filtering)
        }
    }
}

fn build(device: &Device, program: &Program, shaders: &Shaders, spec: &Spec) -> Pipeline {
    let label = Some(program.label.as_str());
    let bindings: Vec<Binding> = spec.bindings(program).cloned().collect();
    let entry = |binding: &Binding| wgpu::BindGroupLayoutEntry {
        binding: binding.number,
        visibility: spec.visibility(binding),
        ty: binding_type(binding.kind),
        count: None,
    };
    let entries: Vec<_> = bindings.iter().map(entry).collect();
    let group_layout = device
        .raw
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label,
            entries: &entries,
        });
    let layout = device
        .raw
        .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&group_layout)],
            immediate_size: 0,
        });
    let compiled = match spec.compute {
        Some(entry_point) => {
            let descriptor = wgpu::ComputePipelineDescriptor {
                label,
                layout: Some(&layout),
                module: &shaders.first,
                entry_point: Some(entry_point.into()),
                compilation_options: Default::default(),
                cache: device.pipeline_cache.as_ref(),
            };
            Compiled::Compute(device.raw.create_compute_pipeline(&descriptor))
        }
        None => Compiled::Render(render_pipeline(device, label, &layout, shaders, spec)),
    };
    Pipeline {
        compiled,
        layout: group_layout,
        bindings,
        has_run: AtomicBool::new(false),
    }
}

fn render_pipeline(
    device: &Device,
    label: Option<&str>,
    layout: &wgpu::PipelineLayout,
    shaders: &Shaders,
    spec: &Spec,
) -> wgpu::RenderPipeline {
    let buffers: Vec<_> = spec
        .streams
        .iter()
        .map(|stream| Some(stream.layout()))
        .collect();
    let blend = spec.blend.map(blend_state);
    let target = |format: &wgpu::TextureFormat| wgpu::ColorTargetState {
        blend,
        ..(*format).into()
    };
    let targets: Vec<_> = spec.targets.iter().map(target).map(Some).collect();
    let fragment = spec.fragment.zip(shaders.fragment.as_ref());
    device
        .raw
        .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: &shaders.first,
                entry_point: Some(EntryPoint::VertexMain.into()),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            primitive: wgpu::PrimitiveState {
                topology: spec.topology,
                cull_mode: spec.cull,
                ..Default::default()
            },
            depth_stencil: spec.depth.map(depth_state),
            multisample: Default::default(),
            fragment: fragment.map(|(entry_point, module)| wgpu::FragmentState {
                module,
                entry_point: Some(entry_point.into()),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            multiview_mask: None,
            cache: device.pipeline_cache.as_ref(),
        })
}

fn blend_state(blending: Blending) -> wgpu::BlendState {
    let screen = wgpu::BlendComponent {
        dst_factor: wgpu::BlendFactor::OneMinusSrc,
        ..wgpu::BlendComponent::OVER
    };
    match blending {
        Blending::Over => wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING,
        Blending::Screen => wgpu::BlendState {
            color: screen,
            alpha: wgpu::BlendComponent::OVER,
        },
    }
}

fn depth_state(depth: Depth) -> wgpu::DepthStencilState {
    let compare = match depth {
        Depth::Write | Depth::Test => wgpu::CompareFunction::GreaterEqual,
        Depth::Behind => wgpu::CompareFunction::Less,
        Depth::Replace => wgpu::CompareFunction::Always,
    };
    wgpu::DepthStencilState {
        format: DEPTH,
        depth_write_enabled: Some(matches!(depth, Depth::Write | Depth::Replace)),
        depth_compare: Some(compare),
        stencil: Default::default(),
        bias: Default::default(),
    }
}
