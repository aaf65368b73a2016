//! Render targets and scratch buffers, lent out for as long as somebody holds them.

use std::sync::Arc;

use glam::UVec2;
use wgpu::TextureUsages;

use super::device::Device;
use crate::diagnostic::Result;

/// Linear light.
pub const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// A finished picture, whose values are already sRGB-encoded.
pub const FINISHED: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// Of what the WGSL calls `Texels`.
pub const STORAGE: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;
/// Of one that threads change together.
pub const ATOMIC: wgpu::TextureFormat = wgpu::TextureFormat::R32Uint;

const SPLATS: &str = "the particles' splats";

pub fn describe_texture(
    size: UVec2,
    format: wgpu::TextureFormat,
    levels: u32,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count: levels,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

#[derive(Debug)]
pub struct Target {
    pub texture: wgpu::Texture,
    /// A view of each level alone, and one of them all.
    pub levels: Vec<wgpu::TextureView>,
    pub whole: wgpu::TextureView,
}

impl Target {
    pub fn new(device: &Device, size: UVec2, format: wgpu::TextureFormat, levels: u32) -> Self {
        let mut usage = TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC
            | TextureUsages::COPY_DST;
        if format == STORAGE && device.takes_software_programs() {
            usage |= TextureUsages::STORAGE_BINDING;
        }
        Self::described(device, &describe_texture(size, format, levels, usage))
    }

    /// One that compute shaders write.
    pub fn storage(device: &Device, size: UVec2) -> Self {
        let usage = TextureUsages::STORAGE_BINDING;
        Self::described(device, &describe_texture(size, STORAGE, 1, usage))
    }

    fn atomic(device: &Device, size: UVec2) -> Self {
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::STORAGE_ATOMIC;
        Self::described(device, &describe_texture(size, ATOMIC, 1, usage))
    }

    fn described(device: &Device, descriptor: &wgpu::TextureDescriptor<'_>) -> Self {
        let texture = device.raw.create_texture(descriptor);
        let view_of = |base_mip_level: u32| {
            texture.create_view(&wgpu::TextureViewDescriptor {
                base_mip_level,
                mip_level_count: Some(1),
                ..Default::default()
            })
        };
        Self {
            levels: (0..descriptor.mip_level_count).map(view_of).collect(),
            whole: texture.create_view(&Default::default()),
            texture,
        }
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.levels[0]
    }

    pub fn texel_bytes(&self) -> u32 {
        let bytes = self.texture.format().block_copy_size(None);
        bytes.expect("a target has one aspect")
    }

    /// Fills it with rows of texels, before the next submission.
    pub fn write(&self, device: &Device, texels: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(self.texel_bytes() * self.size().x),
            rows_per_image: None,
        };
        let texture = &self.texture;
        device
            .queue
            .write_texture(texture.as_image_copy(), texels, layout, texture.size());
    }

    /// In a texture of this size, down to one texel.
    pub fn all_levels(size: UVec2) -> u32 {
        size.max_element().ilog2() + 1
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }
}

struct Pooled<T> {
    thing: Arc<T>,
    /// Since the last frame began.
    has_been_lent: bool,
}

impl<T> Pooled<T> {
    fn new(thing: T) -> Self {
        Self {
            thing: Arc::new(thing),
            has_been_lent: false,
        }
    }

    fn is_free(&self) -> bool {
        Arc::strong_count(&self.thing) == 1
    }

    fn lend(&mut self) -> Arc<T> {
        self.has_been_lent = true;
        self.thing.clone()
    }
}

fn lend_if_any<T>(pooled: &mut [Pooled<T>], fits: impl Fn(&T) -> bool) -> Option<Arc<T>> {
    let mut free = pooled.iter_mut().filter(|it| it.is_free());
    free.find(|it| fits(&it.thing)).map(Pooled::lend)
}

fn age<T>(pooled: &mut Vec<Pooled<T>>, drops_the_idle: bool) {
    pooled.retain_mut(|it| {
        let is_in_use = std::mem::take(&mut it.has_been_lent) || !it.is_free();
        is_in_use || !drops_the_idle
    });
}

/// The first free one is always taken, so a steady frame gets the same ones and its bind groups
/// stay valid.
#[derive(Default)]
pub struct Pool {
    targets: Vec<Pooled<Target>>,
    atomic_targets: Vec<Pooled<Target>>,
    buffers: Vec<Pooled<wgpu::Buffer>>,
    /// Buffers that stay lent out until the frame ends. Mesa's software OpenGL would clear one for
    /// its next user before it has drawn the pass that reads it.
    used_once: Vec<Arc<wgpu::Buffer>>,
}

impl Pool {
    pub fn target(
        &mut self,
        device: &Device,
        size: UVec2,
        format: wgpu::TextureFormat,
        levels: u32,
    ) -> Arc<Target> {
        let fits = |target: &Target| {
            target.size() == size
                && target.texture.format() == format
                && target.levels.len() == levels as usize
        };
        if let Some(target) = lend_if_any(&mut self.targets, fits) {
            return target;
        }
        let target = Target::new(device, size, format, levels);
        self.targets.push_mut(Pooled::new(target)).lend()
    }

    /// One that holds whatever its last user left.
    pub fn atomic_target(&mut self, device: &Device, size: UVec2) -> Result<Arc<Target>> {
        if let Some(target) = lend_if_any(&mut self.atomic_targets, |it| it.size() == size) {
            return Ok(target);
        }
        let target = device.make_room_for(SPLATS, || Target::atomic(device, size))?;
        Ok(self.atomic_targets.push_mut(Pooled::new(target)).lend())
    }

    /// A buffer that holds whatever its last user left.
    pub fn buffer(&mut self, device: &Device, least_size: u64) -> Result<Arc<wgpu::Buffer>> {
        // Sizes come in steps, so that a buffer serves many needs.
        let stepped = least_size
            .next_power_of_two()
            .min(least_size.next_multiple_of(1 << 20));
        let buffer = self.buffer_of(device, stepped.max(256))?;
        let info = &device.info;
        if info.backend == wgpu::Backend::Gl && info.device_type == wgpu::DeviceType::Cpu {
            self.used_once.push(buffer.clone());
        }
        Ok(buffer)
    }

    fn buffer_of(&mut self, device: &Device, size: u64) -> Result<Arc<wgpu::Buffer>> {
        if let Some(buffer) = lend_if_any(&mut self.buffers, |it| it.size() == size) {
            return Ok(buffer);
        }
        let buffer = device.storage(SPLATS, size, wgpu::BufferUsages::INDIRECT)?;
        Ok(self.buffers.push_mut(Pooled::new(buffer)).lend())
    }

    /// To be called as each frame begins.
    pub fn age(&mut self, drops_the_idle: bool) {
        age(&mut self.targets, drops_the_idle);
        age(&mut self.atomic_targets, drops_the_idle);
        age(&mut self.buffers, drops_the_idle);
    }

    pub fn end_frame(&mut self) {
        self.used_once.clear();
    }
}
