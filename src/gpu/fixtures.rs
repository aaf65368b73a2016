//! The samplers, and blanks for the inputs that a pass does without.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use glam::UVec2;
use wgpu::{AddressMode, BufferUsages, FilterMode, MipmapFilterMode, SamplerDescriptor};

use super::bind::{Resource, Scope};
use super::device::{Device, lock};
use super::pool::{DEPTH, FINISHED, STORAGE, Target};
use crate::asset::model::{Filter, Sampling, Wrap};
use crate::module::{BindingKind, Input};

/// Enough for the largest of the engine's uniforms.
const BLANK_BYTES: u64 = 1 << 14;

pub struct Fixtures {
    /// The samplers that any program may use by name.
    pub(super) samplers: Scope<'static>,
    /// One texel each.
    pub clear: wgpu::TextureView,
    pub black: wgpu::TextureView,
    device: Arc<Device>,
    by_sampling: Mutex<HashMap<Sampling, wgpu::Sampler>>,
    blank_uint_texture: Resource,
    /// Another texture, as one pass may bind both, and Vulkan lays them out differently.
    blank_storage_texture: Resource,
    blank_depth_texture: Resource,
    blank_buffer: Resource,
}

impl Fixtures {
    pub(super) fn new(device: &Arc<Device>) -> Self {
        let texture =
            |format: wgpu::TextureFormat| Target::new(device, UVec2::ONE, format, 1).view().into();
        let plain = |texel: [u8; 4]| {
            let target = Target::new(device, UVec2::ONE, FINISHED, 1);
            target.write(device, &texel);
            target.whole
        };
        let buffer = device.buffer(
            "blank",
            BLANK_BYTES,
            BufferUsages::UNIFORM | BufferUsages::STORAGE,
        );
        Self {
            samplers: named_samplers(device),
            device: device.clone(),
            by_sampling: Mutex::default(),
            clear: plain([0; 4]),
            black: plain([0, 0, 0, u8::MAX]),
            blank_uint_texture: texture(STORAGE),
            blank_storage_texture: texture(STORAGE),
            blank_depth_texture: texture(DEPTH),
            blank_buffer: (&buffer).into(),
        }
    }

    pub fn sampler(&self, sampling: Sampling) -> Resource {
        let device = &self.device;
        let create = || device.raw.create_sampler(&for_surfaces(device, sampling));
        let mut known = lock(&self.by_sampling);
        Resource::Sampler(known.entry(sampling).or_insert_with(create).clone())
    }

    /// Zeros, or a plain sampler.
    pub(super) fn blank(&self, kind: BindingKind) -> Resource {
        match kind {
            BindingKind::Texture | BindingKind::UnfilteredTexture => (&self.clear).into(),
            BindingKind::UintTexture => self.blank_uint_texture.clone(),
            BindingKind::StorageTexture { .. } | BindingKind::AtomicTexture { .. } => {
                self.blank_storage_texture.clone()
            }
            BindingKind::DepthTexture => self.blank_depth_texture.clone(),
            BindingKind::Uniform { .. }
            | BindingKind::SpareUniform
            | BindingKind::Storage { .. } => self.blank_buffer.clone(),
            BindingKind::Sampler { .. } => self.sampler(linear([Wrap::Clamp; 2])),
        }
    }
}

fn linear(wrap: [Wrap; 2]) -> Sampling {
    Sampling::with(Filter::Linear, wrap)
}

fn named_samplers(device: &Device) -> Scope<'static> {
    let clamped = linear([Wrap::Clamp; 2]);
    let unfiltered = Sampling::with(Filter::Nearest, clamped.wrap);
    let comparing = SamplerDescriptor {
        compare: Some(wgpu::CompareFunction::GreaterEqual),
        ..describe(clamped)
    };
    let mut scope = Scope::default();
    let mut add = |input: Input, descriptor: SamplerDescriptor<'_>| {
        scope.set(
            input,
            Resource::Sampler(device.raw.create_sampler(&descriptor)),
        );
    };
    add(
        Input::LinearRepeat,
        for_surfaces(device, linear([Wrap::Repeat; 2])),
    );
    add(Input::LinearClamp, describe(clamped));
    add(Input::NearestClamp, describe(unfiltered));
    add(
        Input::PanoramaSampler,
        describe(linear([Wrap::Repeat, Wrap::Clamp])),
    );
    add(Input::ShadowSampler, comparing);
    scope
}

fn describe(sampling: Sampling) -> SamplerDescriptor<'static> {
    let [address_mode_u, address_mode_v] = sampling.wrap.map(|wrap| match wrap {
        Wrap::Repeat => AddressMode::Repeat,
        Wrap::Mirror => AddressMode::MirrorRepeat,
        Wrap::Clamp => AddressMode::ClampToEdge,
    });
    let mode = |filter: Filter| match filter {
        Filter::Nearest => FilterMode::Nearest,
        Filter::Linear => FilterMode::Linear,
    };
    SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter: mode(sampling.enlarged),
        min_filter: mode(sampling.shrunk),
        mipmap_filter: match sampling.levels {
            Some(Filter::Linear) => MipmapFilterMode::Linear,
            _ => MipmapFilterMode::Nearest,
        },
        // At exactly 0, a texture would always count as enlarged.
        lod_max_clamp: if sampling.levels.is_some() {
            32.0
        } else {
            0.25
        },
        ..Default::default()
    }
}

/// Surfaces are seen at a slant. Filtering for that is too slow in software.
fn for_surfaces(device: &Device, sampling: Sampling) -> SamplerDescriptor<'static> {
    let is_plain = sampling != linear(sampling.wrap) || device.is_software;
    SamplerDescriptor {
        anisotropy_clamp: if is_plain { 1 } else { 8 },
        ..describe(sampling)
    }
}
