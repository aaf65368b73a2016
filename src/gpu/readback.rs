//! Brings a texture or a buffer back from the GPU, without waiting until the bytes are wanted.

use std::sync::mpsc::{Receiver, channel};

use glam::UVec2;
use image::RgbaImage;

use super::{Gpu, Recorder, Target};
use crate::diagnostic::{Diagnostic, Result};

pub struct Readback {
    buffer: wgpu::Buffer,
    under_way: Option<(wgpu::SubmissionIndex, Receiver<()>)>,
}

/// The bytes from one row of four-byte texels to the next.
fn stride(size: UVec2) -> u32 {
    (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Readback {
    pub fn new(gpu: &Gpu, size: u64) -> Self {
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        Self {
            buffer: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("readback"),
                size,
                usage,
                mapped_at_creation: false,
            }),
            under_way: None,
        }
    }

    pub fn for_picture(gpu: &Gpu, size: UVec2) -> Self {
        Self::new(gpu, u64::from(stride(size)) * u64::from(size.y))
    }

    /// A target with four bytes a texel, at once.
    pub fn now(recorder: &mut Recorder, target: &Target) -> Result<RgbaImage> {
        let mut readback = Self::for_picture(&recorder.gpu, target.size());
        readback.fetch(recorder, target);
        readback.picture(&recorder.gpu, target.size())
    }

    pub fn fetch(&mut self, recorder: &mut Recorder, target: &Target) {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride(target.size())),
            rows_per_image: None,
        };
        recorder.encoder().copy_texture_to_buffer(
            target.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &self.buffer,
                layout,
            },
            target.texture.size(),
        );
        self.map(recorder);
    }

    pub fn fetch_buffer(&mut self, recorder: &mut Recorder, buffer: &wgpu::Buffer) {
        recorder
            .encoder()
            .copy_buffer_to_buffer(buffer, 0, &self.buffer, 0, None);
        self.map(recorder);
    }

    fn map(&mut self, recorder: &mut Recorder) {
        let (submission, (done, mapped)) = (recorder.submit(), channel());
        self.buffer.map_async(wgpu::MapMode::Read, .., move |_| {
            done.send(()).unwrap_or_default()
        });
        self.under_way = Some((submission, mapped));
    }

    fn read<T>(&mut self, gpu: &Gpu, take: impl FnOnce(&[u8]) -> T) -> Result<T> {
        if let Some((submission, mapped)) = self.under_way.take() {
            gpu.wait(Some(submission))?;
            // Another thread's wait may be the one that runs the callback.
            let _ = mapped.recv_timeout(std::time::Duration::from_secs(10));
        }
        let taken =
            take(&self.buffer.get_mapped_range(..).map_err(|error| {
                Diagnostic::new(format!("cannot read back from the GPU: {error}"))
            })?);
        self.buffer.unmap();
        Ok(taken)
    }

    pub fn bytes(&mut self, gpu: &Gpu) -> Result<Vec<u8>> {
        self.read(gpu, <[u8]>::to_vec)
    }

    pub fn picture(&mut self, gpu: &Gpu, size: UVec2) -> Result<RgbaImage> {
        self.read(gpu, |bytes| {
            let (mut picture, row) = (RgbaImage::new(size.x, size.y), 4 * size.x as usize);
            picture
                .chunks_mut(row)
                .zip(bytes.chunks(stride(size) as usize))
                .for_each(|(to, from)| to.copy_from_slice(&from[..row]));
            picture
        })
    }
}
