//! Times passes with timestamp queries.

use super::{Gpu, Readback, Recorder};
use crate::diagnostic::Result;

/// Passes in one frame that are timed; any further are not.
const MOST: u32 = 1024;

pub struct Timer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readback: Readback,
    labels: Vec<String>,
}

impl Timer {
    /// `None` if the device has no timestamps.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let (count, size, usage) = (
            2 * MOST,
            u64::from(MOST) * 16,
            wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC,
        );
        gpu.device
            .features()
            .contains(wgpu::Features::TIMESTAMP_QUERY)
            .then(|| Self {
                queries: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                    label: None,
                    ty: wgpu::QueryType::Timestamp,
                    count,
                }),
                resolved: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                    label: None,
                    size,
                    usage,
                    mapped_at_creation: false,
                }),
                readback: Readback::new(gpu, size),
                labels: Vec::new(),
            })
    }

    /// Where a pass writes the first of its two stamps.
    pub(super) fn next(&mut self, label: &str) -> Option<(wgpu::QuerySet, u32)> {
        let index = Some(self.labels.len() as u32).filter(|index| *index < MOST)?;
        self.labels.push(label.to_owned());
        Some((self.queries.clone(), 2 * index))
    }
}

impl Recorder {
    /// Waits for the passes since the last call, and gives their milliseconds, summed by label.
    pub fn pass_times(&mut self) -> Result<Vec<(String, f64)>> {
        let Some(mut timer) = self.timer.take_if(|timer| !timer.labels.is_empty()) else {
            return Ok(Vec::new());
        };
        self.finish()?;
        self.encoder().resolve_query_set(
            &timer.queries,
            0..2 * timer.labels.len() as u32,
            &timer.resolved,
            0,
        );
        timer.readback.fetch_buffer(self, &timer.resolved);
        let stamps: Vec<[u64; 2]> = bytemuck::pod_collect_to_vec(&timer.readback.bytes(&self.gpu)?);
        let mut times: Vec<(String, f64)> = Vec::new();
        for (label, [start, end]) in timer.labels.drain(..).zip(stamps) {
            let time = end.saturating_sub(start) as f64
                * f64::from(self.gpu.queue.get_timestamp_period())
                / 1e6;
            match times.iter_mut().find(|(known, _)| *known == label) {
                Some((_, sum)) => *sum += time,
                None => times.push((label, time)),
            }
        }
        self.timer = Some(timer);
        Ok(times)
    }
}
