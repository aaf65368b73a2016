//! Meshes, pictures and other fixed data on the GPU, uploaded once and shared by all that use them.

use std::any::Any;
use std::sync::Arc;

use wgpu::util::DeviceExt;

use super::{COLOR, Cache, Gpu, Reading, mips};
use crate::asset::{Mesh, Picture, Texels};
use crate::diagnostic::{Diagnostic, Result};

pub struct MeshBuffers {
    pub vertices: wgpu::Buffer,
    pub details: wgpu::Buffer,
    pub weights: wgpu::Buffer,
    pub morphs: wgpu::Buffer,
    pub indices: wgpu::Buffer,
}

#[derive(Default)]
pub struct Uploads {
    meshes: Cache<(), Arc<MeshBuffers>>,
    pictures: Cache<Reading, wgpu::TextureView>,
    buffers: Cache<usize, wgpu::Buffer>,
    /// The renderer's own textures that are made from a picture.
    derived: Cache<(), [wgpu::TextureView; 2]>,
}

impl Uploads {
    pub fn sweep(&self) {
        self.meshes.sweep();
        self.pictures.sweep();
        self.buffers.sweep();
        self.derived.sweep();
    }
}

impl Gpu {
    fn filled(&self, contents: &[u8], usage: wgpu::BufferUsages) -> Result<wgpu::Buffer> {
        let contents = if contents.is_empty() {
            &[0; 64]
        } else {
            contents
        };
        let most = if usage.contains(wgpu::BufferUsages::STORAGE) {
            self.limits.max_storage_buffer_binding_size
        } else {
            self.limits.max_buffer_size
        };
        if contents.len() as u64 > most {
            return Err(Diagnostic::new(format!(
                "a mesh needs a buffer of {} bytes, past this device's limit of {most}",
                contents.len()
            )));
        }
        let made = self.guarded(|| {
            self.device
                .create_buffer_init(&wgpu::util::BufferInitDescriptor {
                    label: None,
                    contents,
                    usage,
                })
        });
        made.map_err(|error| Diagnostic::new(format!("there is no room for a mesh: {error}")))
    }

    pub fn mesh(&self, mesh: &Arc<Mesh>) -> Result<Arc<MeshBuffers>> {
        use bytemuck::cast_slice as bytes;
        use wgpu::BufferUsages as Usages;
        self.uploads.meshes.get(mesh, (), |()| {
            Ok(Arc::new(MeshBuffers {
                vertices: self.filled(bytes(&mesh.vertices), Usages::VERTEX)?,
                details: self.filled(bytes(&mesh.details), Usages::VERTEX)?,
                weights: self.filled(bytes(&mesh.weights), Usages::VERTEX)?,
                morphs: self.filled(bytes(&mesh.morphs), Usages::STORAGE)?,
                indices: self.filled(bytes(&mesh.indices), Usages::INDEX)?,
            }))
        })
    }

    /// Data that stays the same for as long as `owner` lives; `index` tells one owner's buffers apart.
    pub fn fixed<S: Any + Send + Sync>(
        &self,
        owner: &Arc<S>,
        index: usize,
        usage: wgpu::BufferUsages,
        make: impl FnOnce() -> Vec<u8>,
    ) -> Result<wgpu::Buffer> {
        self.uploads
            .buffers
            .get(owner, index, |_| self.filled(&make(), usage))
    }

    pub fn picture(&self, picture: &Arc<Picture>, reading: Reading) -> Result<wgpu::TextureView> {
        self.uploads.pictures.get(picture, reading, |_| {
            let (mut levels, most) = (mips::levels(picture, reading), self.limits.max_texture_dimension_2d);
            if levels[0].size.max_element() > most {
                Diagnostic::new(format!(
                    "{} is wider or taller than this device's limit of {most} pixels, so it is scaled down",
                    picture.name
                ))
                .warning()
                .print();
                levels.retain(|level| level.size.max_element() <= most);
            }
            let format = match picture.texels {
                Texels::Floats(_) => COLOR,
                Texels::Bytes(_) if reading == Reading::Color => wgpu::TextureFormat::Rgba8UnormSrgb,
                Texels::Bytes(_) => wgpu::TextureFormat::Rgba8Unorm,
            };
            let descriptor = wgpu::TextureDescriptor {
                label: Some(&picture.name),
                size: wgpu::Extent3d { width: levels[0].size.x, height: levels[0].size.y, depth_or_array_layers: 1 },
                mip_level_count: levels.len() as u32,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            };
            let bytes = levels.into_iter().map(|level| level.bytes).collect::<Vec<Vec<u8>>>().concat();
            let made = self.guarded(|| {
                self.device.create_texture_with_data(&self.queue, &descriptor, Default::default(), &bytes).create_view(&Default::default())
            });
            made.map_err(|error| Diagnostic::new(format!("there is no room for {}: {error}", picture.name)))
        })
    }

    pub fn derived(
        &self,
        picture: &Arc<Picture>,
        make: impl FnOnce() -> Result<[wgpu::TextureView; 2]>,
    ) -> Result<[wgpu::TextureView; 2]> {
        self.uploads.derived.get(picture, (), |()| make())
    }
}
