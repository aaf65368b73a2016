//! All the small data of one submission, gathered in a few buffers that are used again.

use wgpu::BufferUsages;

use super::device::Device;

const CHUNK: usize = 1 << 19;

#[derive(Clone, Debug)]
pub struct Slice {
    pub buffer: wgpu::Buffer,
    pub offset: u32,
}

impl Slice {
    pub fn whole(buffer: &wgpu::Buffer) -> Self {
        Self {
            buffer: buffer.clone(),
            offset: 0,
        }
    }
}

struct Chunk {
    buffer: wgpu::Buffer,
    bytes: Vec<u8>,
    /// How many of them the queue has been given.
    sent: usize,
}

impl Chunk {
    fn new(device: &Device, least_size: usize) -> Self {
        let usage = BufferUsages::UNIFORM
            | BufferUsages::STORAGE
            | BufferUsages::VERTEX
            | BufferUsages::COPY_DST;
        let size = least_size.next_multiple_of(CHUNK).max(CHUNK);
        Self {
            buffer: device.buffer("arena", size as u64, usage),
            bytes: Vec::new(),
            sent: 0,
        }
    }

    fn room(&self) -> usize {
        self.buffer.size() as usize - self.bytes.len()
    }
}

#[derive(Default)]
pub struct Arena {
    chunks: Vec<Chunk>,
    current: usize,
}

impl Arena {
    pub fn push(&mut self, device: &Device, bytes: &[u8]) -> Slice {
        while self.current < self.chunks.len() && self.chunks[self.current].room() < bytes.len() {
            self.current += 1;
        }
        if self.current == self.chunks.len() {
            self.chunks.push(Chunk::new(device, bytes.len()));
        }
        let chunk = &mut self.chunks[self.current];
        let offset = chunk.bytes.len();
        let alignment = device.limits.min_uniform_buffer_offset_alignment as usize;
        chunk.bytes.extend_from_slice(bytes);
        chunk
            .bytes
            .resize(offset + bytes.len().next_multiple_of(alignment), 0);
        Slice {
            buffer: chunk.buffer.clone(),
            offset: offset as u32,
        }
    }

    pub fn send(&mut self, device: &Device) {
        for chunk in &mut self.chunks {
            let unsent = &chunk.bytes[chunk.sent..];
            if !unsent.is_empty() {
                device
                    .queue
                    .write_buffer(&chunk.buffer, chunk.sent as u64, unsent);
            }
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
