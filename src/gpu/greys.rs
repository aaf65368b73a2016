//! Small grey textures whose values are made anew for each frame, or for each step of a replay.

use std::sync::Arc;

use glam::UVec2;
use half::f16;

use super::device::Device;
use super::pool::{COLOR, Target};

/// All writes come before a submission's first pass, so each needs a texture of its own.
#[derive(Default)]
pub struct Greys {
    textures: Vec<Target>,
    /// What the first so many of them hold, in this frame.
    held: Vec<Arc<[f32]>>,
}

impl Greys {
    pub fn view(&mut self, device: &Device, size: UVec2, values: &Arc<[f32]>) -> wgpu::TextureView {
        if let Some(index) = self.held.iter().position(|it| Arc::ptr_eq(it, values)) {
            return self.textures[index].view().clone();
        }
        let index = self.held.len();
        if self.textures.get(index).is_none_or(|it| it.size() != size) {
            self.textures
                .insert(index, Target::new(device, size, COLOR, 1));
        }
        let texel = |value: &f32| [*value, *value, *value, 1.0].map(f16::from_f32);
        let texels: Vec<[f16; 4]> = values.iter().map(texel).collect();
        self.textures[index].write(device, bytemuck::cast_slice(&texels));
        self.held.push(values.clone());
        self.textures[index].view().clone()
    }

    pub fn end_frame(&mut self) {
        self.held.clear();
    }
}
