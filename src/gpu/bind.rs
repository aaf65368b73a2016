//! Resources by the names that the WGSL gives them, and the bind groups that hold them.

use std::collections::HashMap;

use super::arena::Slice;
use super::device::Device;
use super::pipeline::Pipeline;
use crate::module::{Binding, BindingKind, BindingName, Input};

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

/// What a scope has under a name.
#[derive(Clone)]
pub(super) enum Bound {
    To(Resource),
    /// The pass has no such input, on purpose.
    Blank,
}

/// Names and their resources. What a scope lacks is looked for in the one that it lies within.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    outer: Option<&'a Scope<'a>>,
    named: Vec<(BindingName, Bound)>,
}

impl Scope<'_> {
    pub fn inner(&self) -> Scope<'_> {
        Scope {
            outer: Some(self),
            named: Vec::new(),
        }
    }

    /// This scope's own names, within another scope.
    pub fn within<'o>(&self, outer: &'o Scope<'o>) -> Scope<'o> {
        Scope {
            outer: Some(outer),
            named: self.named.clone(),
        }
    }

    pub fn set(&mut self, name: impl Into<BindingName>, resource: impl Into<Resource>) {
        self.named.push((name.into(), Bound::To(resource.into())));
    }

    pub fn with(mut self, name: Input, resource: impl Into<Resource>) -> Self {
        self.set(name, resource);
        self
    }

    /// A program that reads these gets zeros, until they are set. Reading any other unset name is
    /// an error.
    pub fn with_blank(mut self, names: &[Input]) -> Self {
        self.named.extend(
            names
                .iter()
                .map(|name| (BindingName::Engine(*name), Bound::Blank)),
        );
        self
    }

    pub(super) fn find(&self, name: BindingName) -> Option<&Bound> {
        match self.named.iter().rfind(|(known, _)| *known == name) {
            Some((_, bound)) => Some(bound),
            None => self.outer?.find(name),
        }
    }
}

/// A bind group keeps its resources alive, so one that has gone unused for this many frames is
/// dropped.
const KEPT_FRAMES: u64 = 16;

struct KeptGroup {
    group: wgpu::BindGroup,
    last_frame: u64,
}

/// Bind groups by what they hold.
#[derive(Default)]
pub struct Groups {
    kept: HashMap<(wgpu::BindGroupLayout, Vec<Resource>), KeptGroup>,
    frame: u64,
}

impl Groups {
    /// The group for a resource at each of a pipeline's bindings, and the offsets of its uniforms.
    pub fn bind(
        &mut self,
        device: &Device,
        pipeline: &Pipeline,
        resources: &[Resource],
    ) -> (wgpu::BindGroup, Vec<u32>) {
        let mut offsets = Vec::new();
        let mut without_offsets = resources.to_vec();
        for (binding, resource) in pipeline.bindings.iter().zip(&mut without_offsets) {
            if let Resource::Buffer(_, offset) = resource {
                if matches!(binding.kind, BindingKind::Uniform { .. }) {
                    offsets.push(*offset);
                }
                *offset = 0;
            }
        }
        let entry = self.kept.entry((pipeline.layout.clone(), without_offsets));
        let kept = entry.or_insert_with(|| KeptGroup {
            group: create_group(device, pipeline, resources),
            last_frame: 0,
        });
        kept.last_frame = self.frame;
        (kept.group.clone(), offsets)
    }

    /// Drops those that the last frame did not use.
    pub fn trim(&mut self) {
        self.kept
            .retain(|_, kept| kept.last_frame + 1 >= self.frame);
    }

    pub fn end_frame(&mut self) {
        self.frame += 1;
        self.kept
            .retain(|_, kept| kept.last_frame + KEPT_FRAMES > self.frame);
    }
}

fn create_group(device: &Device, pipeline: &Pipeline, resources: &[Resource]) -> wgpu::BindGroup {
    let pairs = pipeline.bindings.iter().zip(resources);
    let entries: Vec<_> = pairs
        .map(|(binding, resource)| group_entry(binding, resource))
        .collect();
    device.raw.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.layout,
        entries: &entries,
    })
}

fn group_entry<'a>(binding: &Binding, resource: &'a Resource) -> wgpu::BindGroupEntry<'a> {
    let size = match binding.kind {
        BindingKind::Uniform { size } => wgpu::BufferSize::new(size),
        _ => None,
    };
    let resource = match resource {
        Resource::Buffer(buffer, _) => wgpu::BindingResource::Buffer(wgpu::BufferBinding {
            buffer,
            offset: 0,
            size,
        }),
        Resource::Texture(view) => wgpu::BindingResource::TextureView(view),
        Resource::Sampler(sampler) => wgpu::BindingResource::Sampler(sampler),
    };
    wgpu::BindGroupEntry {
        binding: binding.number,
        resource,
    }
}
