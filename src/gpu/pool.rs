//! Render targets and scratch buffers, lent out for as long as somebody holds them.

use std::sync::Arc;

use glam::UVec2;

use super::Gpu;
use crate::diagnostic::Result;

/// Linear light.
pub const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// A finished picture, whose values are already sRGB-encoded.
pub const FINISHED: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

#[derive(Debug)]
pub struct Target {
    pub texture: wgpu::Texture,
    /// A view of each level alone, and one of them all.
    pub levels: Vec<wgpu::TextureView>,
    pub whole: wgpu::TextureView,
}

impl Target {
    pub fn new(
        device: &wgpu::Device,
        size: UVec2,
        format: wgpu::TextureFormat,
        mip_level_count: u32,
    ) -> Self {
        use wgpu::TextureUsages as Usages;
        let size = wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        };
        let copies = if format == DEPTH {
            Usages::empty()
        } else {
            Usages::COPY_SRC | Usages::COPY_DST
        };
        let usage = Usages::RENDER_ATTACHMENT | Usages::TEXTURE_BINDING | copies;
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        };
        Self::around(device.create_texture(&descriptor))
    }

    pub fn around(texture: wgpu::Texture) -> Self {
        let level = |base_mip_level: u32| {
            texture.create_view(&wgpu::TextureViewDescriptor {
                base_mip_level,
                mip_level_count: Some(1),
                ..Default::default()
            })
        };
        Self {
            levels: (0..texture.mip_level_count()).map(level).collect(),
            whole: texture.create_view(&Default::default()),
            texture,
        }
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.levels[0]
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }
}

/// The first free one is always taken, so a steady frame gets the same ones and its bind groups stay valid.
#[derive(Default)]
pub struct Pool {
    targets: Vec<Arc<Target>>,
    buffers: Vec<Arc<wgpu::Buffer>>,
}

impl Pool {
    pub fn target(
        &mut self,
        gpu: &Gpu,
        size: UVec2,
        format: wgpu::TextureFormat,
        levels: u32,
    ) -> Arc<Target> {
        let fits = |target: &&Arc<Target>| {
            Arc::strong_count(target) == 1
                && (target.size(), target.texture.format(), target.levels.len())
                    == (size, format, levels as usize)
        };
        self.targets.iter().find(fits).cloned().unwrap_or_else(|| {
            let target = Arc::new(Target::new(&gpu.device, size, format, levels));
            self.targets.push(target.clone());
            target
        })
    }

    /// Its content is whatever its last user left.
    pub fn buffer(&mut self, gpu: &Gpu, size: u64) -> Result<Arc<wgpu::Buffer>> {
        let size = size.next_power_of_two().min(size.next_multiple_of(1 << 20));
        if let Some(free) = self
            .buffers
            .iter()
            .find(|buffer| Arc::strong_count(buffer) == 1 && buffer.size() == size.max(256))
        {
            return Ok(free.clone());
        }
        let buffer =
            Arc::new(gpu.storage("the particles' splats", size, wgpu::BufferUsages::INDIRECT)?);
        self.buffers.push(buffer.clone());
        Ok(buffer)
    }
}
