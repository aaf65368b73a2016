//! All the small data of one submission, gathered in a few buffers that are used again.

use super::Gpu;

const CHUNK: usize = 1 << 19;

#[derive(Clone, Debug)]
pub struct Slice {
    pub buffer: wgpu::Buffer,
    pub offset: u32,
}

struct Chunk {
    buffer: wgpu::Buffer,
    bytes: Vec<u8>,
    /// How many of them the queue has been given.
    sent: usize,
}

#[derive(Default)]
pub struct Arena {
    chunks: Vec<Chunk>,
    current: usize,
}

impl Arena {
    pub fn push(&mut self, gpu: &Gpu, bytes: &[u8]) -> Slice {
        while self
            .chunks
            .get(self.current)
            .is_some_and(|chunk| chunk.bytes.len() + bytes.len() > chunk.buffer.size() as usize)
        {
            self.current += 1;
        }
        if self.current == self.chunks.len() {
            let usage = wgpu::BufferUsages::UNIFORM
                | wgpu::BufferUsages::STORAGE
                | wgpu::BufferUsages::VERTEX
                | wgpu::BufferUsages::COPY_DST;
            let size = bytes.len().next_multiple_of(CHUNK).max(CHUNK) as u64;
            let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("arena"),
                size,
                usage,
                mapped_at_creation: false,
            });
            self.chunks.push(Chunk {
                buffer,
                bytes: Vec::new(),
                sent: 0,
            });
        }
        let chunk = &mut self.chunks[self.current];
        let offset = chunk.bytes.len() as u32;
        chunk.bytes.extend_from_slice(bytes);
        chunk.bytes.resize(
            chunk
                .bytes
                .len()
                .next_multiple_of(gpu.limits.min_uniform_buffer_offset_alignment as usize),
            0,
        );
        Slice {
            buffer: chunk.buffer.clone(),
            offset,
        }
    }

    pub fn send(&mut self, gpu: &Gpu) {
        for chunk in self
            .chunks
            .iter_mut()
            .filter(|chunk| chunk.sent < chunk.bytes.len())
        {
            gpu.queue
                .write_buffer(&chunk.buffer, chunk.sent as u64, &chunk.bytes[chunk.sent..]);
            chunk.sent = chunk.bytes.len();
        }
    }

    /// Makes room again. Slices from before must not be used after.
    pub fn reset(&mut self) {
        self.current = 0;
        for chunk in &mut self.chunks {
            chunk.bytes.clear();
            chunk.sent = 0;
        }
    }
}
