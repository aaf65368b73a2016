//! Meshes, pictures and other fixed data on the GPU, uploaded once and shared by all that use them.

use std::any::Any;
use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use bytemuck::cast_slice;
use wgpu::BufferUsages;
use wgpu::util::DeviceExt;

use super::cache::Cache;
use super::device::{Device, lock};
use super::mips::{Levels, Reading};
use super::pool::describe_texture;
use crate::asset::{Mesh, Picture};
use crate::diagnostic::{Diagnostic, Result};

pub struct MeshBuffers {
    pub vertices: wgpu::Buffer,
    pub details: wgpu::Buffer,
    pub letters: wgpu::Buffer,
    pub weights: wgpu::Buffer,
    pub more_weights: wgpu::Buffer,
    pub morphs: wgpu::Buffer,
    pub indices: wgpu::Buffer,
}

pub struct Uploads {
    device: Arc<Device>,
    meshes: Cache<(), Arc<MeshBuffers>>,
    pictures: Cache<Reading, wgpu::TextureView>,
    buffers: Cache<usize, wgpu::Buffer>,
    /// The renderer's own textures that are made from a picture.
    derived: Cache<(), [wgpu::TextureView; 2]>,
    warnings: Mutex<Vec<Diagnostic>>,
}

impl Uploads {
    pub(super) fn new(device: Arc<Device>) -> Self {
        Self {
            device,
            meshes: Cache::default(),
            pictures: Cache::default(),
            buffers: Cache::default(),
            derived: Cache::default(),
            warnings: Mutex::default(),
        }
    }

    pub(super) fn sweep(&self) {
        self.meshes.sweep();
        self.pictures.sweep();
        self.buffers.sweep();
        self.derived.sweep();
    }

    pub(super) fn release(&self, sources: &HashSet<usize>) {
        self.meshes.release(sources);
        self.pictures.release(sources);
        self.buffers.release(sources);
        self.derived.release(sources);
    }

    #[cfg(test)]
    pub(super) fn count(&self) -> usize {
        self.meshes.len() + self.pictures.len() + self.buffers.len() + self.derived.len()
    }

    /// For what goes wrong with a texture and does not stop the show.
    pub fn warn(&self, diagnostic: Diagnostic) {
        lock(&self.warnings).push(diagnostic);
    }

    /// The warnings that nobody has taken yet.
    pub fn take_warnings(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut lock(&self.warnings))
    }

    fn buffer_with(&self, contents: &[u8], usage: BufferUsages) -> Result<wgpu::Buffer> {
        // An empty buffer cannot be bound.
        let contents = if contents.is_empty() {
            &[0; 64]
        } else {
            contents
        };
        let size = contents.len() as u64;
        let limits = &self.device.limits;
        let most = if usage.contains(BufferUsages::STORAGE) {
            limits.max_storage_buffer_binding_size
        } else {
            limits.max_buffer_size
        };
        if size > most {
            return Err(Diagnostic::new(format!(
                "a mesh needs a buffer of {size} bytes, past this device's limit of {most}"
            )));
        }
        let descriptor = wgpu::util::BufferInitDescriptor {
            label: None,
            contents,
            usage,
        };
        self.device
            .make_room_for("a mesh", || self.device.raw.create_buffer_init(&descriptor))
    }

    pub fn mesh(&self, mesh: &Arc<Mesh>) -> Result<Arc<MeshBuffers>> {
        self.meshes.get(mesh, (), |()| {
            Ok(Arc::new(MeshBuffers {
                vertices: self.buffer_with(cast_slice(&mesh.vertices), BufferUsages::VERTEX)?,
                details: self.buffer_with(cast_slice(&mesh.details), BufferUsages::VERTEX)?,
                letters: self.buffer_with(cast_slice(&mesh.letters), BufferUsages::VERTEX)?,
                weights: self.buffer_with(cast_slice(&mesh.weights), BufferUsages::VERTEX)?,
                more_weights: self
                    .buffer_with(cast_slice(&mesh.more_weights), BufferUsages::STORAGE)?,
                morphs: self.buffer_with(cast_slice(&mesh.morphs), BufferUsages::STORAGE)?,
                indices: self.buffer_with(cast_slice(&mesh.indices), BufferUsages::INDEX)?,
            }))
        })
    }

    /// Data that stays the same for as long as `owner` lives; `index` tells one owner's buffers
    /// apart.
    pub fn fixed<S: Any + Send + Sync, T: bytemuck::Pod>(
        &self,
        owner: &Arc<S>,
        index: usize,
        usage: BufferUsages,
        make: impl FnOnce() -> Vec<T>,
    ) -> Result<wgpu::Buffer> {
        self.buffers.get(owner, index, |_| {
            self.buffer_with(cast_slice(&make()), usage)
        })
    }

    pub fn picture(&self, picture: &Arc<Picture>, reading: Reading) -> Result<wgpu::TextureView> {
        self.pictures.get(picture, reading, |_| {
            let features = self.device.raw.features();
            let levels = picture.with_texels(|texels| Levels::of(texels, reading, features));
            self.texture(&picture.name, levels)
        })
    }

    /// One that nobody shares.
    pub(super) fn texture(&self, name: &str, levels: Levels) -> Result<wgpu::TextureView> {
        let Levels { format, mut levels } = levels;
        let most = self.device.limits.max_texture_dimension_2d;
        if levels[0].size.max_element() > most {
            let message = format!(
                "{name} is wider or taller than this device's limit of {most} pixels, so it is \
                 scaled down"
            );
            self.warn(Diagnostic::new(message).warning());
            levels.retain(|level| level.size.max_element() <= most);
        }
        let usage = wgpu::TextureUsages::TEXTURE_BINDING;
        let descriptor = wgpu::TextureDescriptor {
            label: Some(name),
            ..describe_texture(levels[0].size, format, levels.len() as u32, usage)
        };
        let mut bytes = Vec::new();
        for level in levels {
            bytes.extend(level.bytes);
        }
        let Device { raw, queue, .. } = self.device.as_ref();
        self.device.make_room_for(name, || {
            let texture =
                raw.create_texture_with_data(queue, &descriptor, Default::default(), &bytes);
            texture.create_view(&Default::default())
        })
    }

    pub fn derived(
        &self,
        picture: &Arc<Picture>,
        make: impl FnOnce() -> Result<[wgpu::TextureView; 2]>,
    ) -> Result<[wgpu::TextureView; 2]> {
        self.derived.get(picture, (), |()| make())
    }
}
