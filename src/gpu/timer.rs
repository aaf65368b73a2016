//! Times passes with timestamp queries.

use wgpu::BufferUsages;

use super::device::Device;

/// Passes in one frame that are timed; any further are not.
const MOST: u32 = 1024;

pub struct Timer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    /// The labels of the passes since the last `resolve`.
    labels: Vec<String>,
}

/// Where one pass writes its two stamps.
pub(super) struct Stamps {
    queries: wgpu::QuerySet,
    first: u32,
}

impl Timer {
    /// `None` if the device has no timestamps.
    pub fn new(device: &Device) -> Option<Self> {
        if !device
            .raw
            .features()
            .contains(wgpu::Features::TIMESTAMP_QUERY)
        {
            return None;
        }
        let count = 2 * MOST;
        let descriptor = wgpu::QuerySetDescriptor {
            label: None,
            ty: wgpu::QueryType::Timestamp,
            count,
        };
        let usage = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
        Some(Self {
            queries: device.raw.create_query_set(&descriptor),
            resolved: device.buffer("timestamps", u64::from(count * wgpu::QUERY_SIZE), usage),
            labels: Vec::new(),
        })
    }

    pub(super) fn next(&mut self, label: &str) -> Option<Stamps> {
        let index = self.labels.len() as u32;
        if index == MOST {
            return None;
        }
        self.labels.push(label.to_owned());
        Some(Stamps {
            queries: self.queries.clone(),
            first: 2 * index,
        })
    }

    /// The passes' labels, and the buffer in which their stamps will be.
    pub(super) fn resolve(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
    ) -> (Vec<String>, wgpu::Buffer) {
        let count = 2 * self.labels.len() as u32;
        if count > 0 {
            encoder.resolve_query_set(&self.queries, 0..count, &self.resolved, 0);
        }
        (std::mem::take(&mut self.labels), self.resolved.clone())
    }
}

impl Stamps {
    pub fn of_render_pass(&self) -> wgpu::RenderPassTimestampWrites<'_> {
        wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: Some(self.first),
            end_of_pass_write_index: Some(self.first + 1),
        }
    }

    pub fn of_compute_pass(&self) -> wgpu::ComputePassTimestampWrites<'_> {
        wgpu::ComputePassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: Some(self.first),
            end_of_pass_write_index: Some(self.first + 1),
        }
    }
}
