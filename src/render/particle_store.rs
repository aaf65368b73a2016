//! Where a system's particles are kept. `engine/particle_store.wgsl` has the layout.

use std::sync::Arc;

use glam::UVec2;

use crate::diagnostic::Result;
use crate::gpu::{Device, Scope, Target};
use crate::module::Input;
use crate::show::{Stack, System};

/// Texels in a row of a texture of particles, as in the WGSL.
pub const VECTORS_IN_A_ROW: u32 = 4096;
const VECTOR_BYTES: u64 = 16;

#[derive(Clone)]
pub enum Store {
    Buffer(wgpu::Buffer),
    /// For a software rasteriser. A step reads the first and writes the second.
    Textures([Arc<Target>; 2]),
}

impl Store {
    pub fn new(device: &Device, system: &System, stack: &Stack) -> Result<Self> {
        let what = format!("a `count` of {} particles", system.count);
        let bytes = u64::from(system.count) * system.layout.bytes();
        if !stack.program.uses(Input::ParticleTexels) {
            let buffer = device.storage(&what, bytes, wgpu::BufferUsages::empty());
            return buffer.map(Self::Buffer);
        }
        device.check_storage(&what, bytes)?;
        let vectors = (bytes / VECTOR_BYTES).max(1) as u32;
        let size = UVec2::new(
            vectors.min(VECTORS_IN_A_ROW),
            vectors.div_ceil(VECTORS_IN_A_ROW),
        );
        let textures = || [(); 2].map(|()| Arc::new(Target::storage(device, size)));
        device.make_room_for(&what, textures).map(Self::Textures)
    }

    pub fn bind(&self, scope: &mut Scope<'_>) {
        match self {
            Self::Buffer(buffer) => scope.set(Input::Particles, buffer),
            Self::Textures([newest, next]) => {
                scope.set(Input::ParticleTexels, newest.view());
                scope.set(Input::ParticleTexelsOut, next.view());
            }
        }
    }

    pub fn end_step(&mut self) {
        if let Self::Textures(textures) = self {
            textures.reverse();
        }
    }
}
