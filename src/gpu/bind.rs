//! Binds resources to a program by the names that its WGSL gives them.

use std::borrow::Cow;
use std::collections::HashMap;

use glam::UVec2;

use super::pipeline::Pipeline;
use super::{DEPTH, FINISHED, Gpu, Slice, Target};
use crate::asset::model::{Sampling, Wrap};
use crate::module::BindingKind;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    /// A buffer, and where a uniform starts in it.
    Buffer(wgpu::Buffer, u32),
    Texture(wgpu::TextureView),
    Sampler(wgpu::Sampler),
}

impl From<Slice> for Resource {
    fn from(slice: Slice) -> Self {
        Self::Buffer(slice.buffer, slice.offset)
    }
}

impl From<&wgpu::Buffer> for Resource {
    fn from(buffer: &wgpu::Buffer) -> Self {
        Self::Buffer(buffer.clone(), 0)
    }
}

impl From<&wgpu::TextureView> for Resource {
    fn from(view: &wgpu::TextureView) -> Self {
        Self::Texture(view.clone())
    }
}

/// Names and their resources. What a scope lacks is looked for in the one that it lies within.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    outer: Option<&'a Scope<'a>>,
    named: Vec<(Cow<'static, str>, Resource)>,
}

impl Scope<'_> {
    pub fn inner(&self) -> Scope<'_> {
        Scope {
            outer: Some(self),
            named: Vec::new(),
        }
    }

    /// Its own names, within another scope.
    pub fn within<'o>(&self, outer: &'o Scope<'o>) -> Scope<'o> {
        Scope {
            outer: Some(outer),
            named: self.named.clone(),
        }
    }

    pub fn set(&mut self, name: impl Into<Cow<'static, str>>, resource: impl Into<Resource>) {
        self.named.push((name.into(), resource.into()));
    }

    pub fn with(mut self, name: &'static str, resource: impl Into<Resource>) -> Self {
        self.set(name, resource);
        self
    }

    fn find(&self, name: &str) -> Option<&Resource> {
        self.named
            .iter()
            .rfind(|(known, _)| known == name)
            .map(|(_, resource)| resource)
            .or_else(|| self.outer?.find(name))
    }
}

/// The samplers, and zeroed stand-ins for inputs that a frame does without.
pub struct Fixtures {
    samplers: Scope<'static>,
    by_sampling: HashMap<Sampling, wgpu::Sampler>,
    /// Float, integer and depth.
    textures: [Resource; 3],
    buffer: Resource,
}

impl Fixtures {
    pub fn new(device: &wgpu::Device, software: bool) -> Self {
        let describe = |wrap: [Wrap; 2], nearest: bool| {
            let [address_mode_u, address_mode_v] = wrap.map(|wrap| {
                [
                    wgpu::AddressMode::Repeat,
                    wgpu::AddressMode::MirrorRepeat,
                    wgpu::AddressMode::ClampToEdge,
                ][wrap as usize]
            });
            let mag_filter = if nearest {
                wgpu::FilterMode::Nearest
            } else {
                wgpu::FilterMode::Linear
            };
            let mipmap_filter = if nearest {
                wgpu::MipmapFilterMode::Nearest
            } else {
                wgpu::MipmapFilterMode::Linear
            };
            wgpu::SamplerDescriptor {
                address_mode_u,
                address_mode_v,
                mag_filter,
                min_filter: mag_filter,
                mipmap_filter,
                ..Default::default()
            }
        };
        let for_surfaces = |Sampling { wrap, nearest }: Sampling| wgpu::SamplerDescriptor {
            anisotropy_clamp: if nearest || software { 1 } else { 8 },
            ..describe(wrap, nearest)
        };
        let mut samplers = Scope::default();
        for (name, descriptor) in [
            (
                "linear_repeat",
                for_surfaces(Sampling {
                    wrap: [Wrap::Repeat; 2],
                    nearest: false,
                }),
            ),
            ("linear_clamp", describe([Wrap::Clamp; 2], false)),
            ("nearest_clamp", describe([Wrap::Clamp; 2], true)),
            (
                "panorama_sampler",
                describe([Wrap::Repeat, Wrap::Clamp], false),
            ),
            (
                "shadow_sampler",
                wgpu::SamplerDescriptor {
                    compare: Some(wgpu::CompareFunction::GreaterEqual),
                    ..describe([Wrap::Clamp; 2], false)
                },
            ),
        ] {
            samplers.set(name, Resource::Sampler(device.create_sampler(&descriptor)));
        }
        let wraps = [Wrap::Repeat, Wrap::Mirror, Wrap::Clamp];
        let every = (0..18).map(|index| Sampling {
            wrap: [wraps[index % 3], wraps[index / 3 % 3]],
            nearest: index >= 9,
        });
        let by_sampling = every
            .map(|sampling| (sampling, device.create_sampler(&for_surfaces(sampling))))
            .collect();
        let textures = [FINISHED, wgpu::TextureFormat::Rgba32Uint, DEPTH]
            .map(|format| Target::new(device, UVec2::ONE, format, 1).view().into());
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::STORAGE;
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("zeros"),
            size: 1 << 13,
            usage,
            mapped_at_creation: false,
        });
        Self {
            samplers,
            by_sampling,
            textures,
            buffer: (&buffer).into(),
        }
    }

    fn stand_in(&self, kind: BindingKind) -> &Resource {
        match kind {
            BindingKind::Texture => &self.textures[0],
            BindingKind::UintTexture => &self.textures[1],
            BindingKind::DepthTexture => &self.textures[2],
            _ => &self.buffer,
        }
    }
}

impl Gpu {
    pub fn sampler(&self, sampling: Sampling) -> Resource {
        Resource::Sampler(self.fixtures.by_sampling[&sampling].clone())
    }
}

/// Bind groups by what they hold, each with the frame that last used it.
#[derive(Default)]
pub struct Groups {
    kept: HashMap<(wgpu::BindGroupLayout, Vec<Resource>), (wgpu::BindGroup, u64)>,
    frame: u64,
}

impl Groups {
    /// The group, and the offsets of its uniforms.
    pub fn bind(
        &mut self,
        gpu: &Gpu,
        pipeline: &Pipeline,
        scope: &Scope<'_>,
    ) -> (wgpu::BindGroup, Vec<u32>) {
        let mut offsets = Vec::new();
        let found = pipeline.bindings.iter().map(|binding| {
            match scope
                .find(&binding.name)
                .or_else(|| gpu.fixtures.samplers.find(&binding.name))
                .unwrap_or_else(|| gpu.fixtures.stand_in(binding.kind))
            {
                Resource::Buffer(buffer, offset) => {
                    offsets.extend(
                        matches!(binding.kind, BindingKind::Uniform { .. }).then_some(*offset),
                    );
                    buffer.into()
                }
                other => other.clone(),
            }
        });
        let entry = self
            .kept
            .entry((pipeline.layout.clone(), found.collect()))
            .or_insert_with_key(|(layout, resources)| {
                let entries = pipeline
                    .bindings
                    .iter()
                    .zip(resources)
                    .map(|(binding, resource)| {
                        let size = if let BindingKind::Uniform { size } = binding.kind {
                            wgpu::BufferSize::new(size)
                        } else {
                            None
                        };
                        let resource = match resource {
                            Resource::Buffer(buffer, _) => {
                                wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                                    buffer,
                                    offset: 0,
                                    size,
                                })
                            }
                            Resource::Texture(view) => wgpu::BindingResource::TextureView(view),
                            Resource::Sampler(sampler) => wgpu::BindingResource::Sampler(sampler),
                        };
                        wgpu::BindGroupEntry {
                            binding: binding.number,
                            resource,
                        }
                    });
                (
                    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                        label: None,
                        layout,
                        entries: &entries.collect::<Vec<_>>(),
                    }),
                    0,
                )
            });
        entry.1 = self.frame;
        (entry.0.clone(), offsets)
    }

    /// A group keeps its resources alive, so those that have gone unused for a while are dropped.
    pub fn end_frame(&mut self) {
        self.frame += 1;
        self.kept.retain(|_, (_, used)| *used + 16 > self.frame);
    }
}
