//! Brings a picture or the times of passes back from the GPU. Each is a job that is polled.

use std::sync::{Arc, OnceLock};

use glam::UVec2;
use image::RgbaImage;
use wgpu::BufferUsages;

use super::device::Device;
use super::fence::{Fence, Progress};
use super::pool::Target;
use super::recorder::Recorder;
use crate::diagnostic::{Diagnostic, Result};

/// A buffer whose bytes are on their way.
struct Mapping {
    buffer: wgpu::Buffer,
    fence: Fence,
    outcome: Arc<OnceLock<Result<(), wgpu::BufferAsyncError>>>,
}

impl Mapping {
    fn buffer(device: &Device, size: u64) -> wgpu::Buffer {
        device.buffer(
            "readback",
            size,
            BufferUsages::MAP_READ | BufferUsages::COPY_DST,
        )
    }

    /// Submits the copy into the buffer that has been recorded.
    fn start(recorder: &mut Recorder, buffer: wgpu::Buffer) -> Self {
        let fence = recorder.submit();
        let outcome = Arc::new(OnceLock::new());
        let told = outcome.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            told.get_or_init(|| result);
        });
        Self {
            buffer,
            fence,
            outcome,
        }
    }

    fn poll<T>(&self, read: impl FnOnce(&[u8]) -> T) -> Result<Progress<T>> {
        let failed = |cause: &dyn std::fmt::Display| {
            Diagnostic::new(format!("cannot read back from the GPU: {cause}"))
        };
        let Some(outcome) = self.outcome.get() else {
            return Ok(Progress::Waiting(self.fence.clone()));
        };
        outcome.as_ref().map_err(|error| failed(error))?;
        let value = read(
            &self
                .buffer
                .get_mapped_range(..)
                .map_err(|error| failed(&error))?,
        );
        self.buffer.unmap();
        Ok(Progress::Done(value))
    }
}

/// A target's texels.
pub struct Readback {
    mapping: Mapping,
    size: UVec2,
    row_bytes: u32,
}

impl Readback {
    /// `finished` is an earlier readback of this size, whose buffer is used again.
    pub fn start(recorder: &mut Recorder, target: &Target, finished: Option<Self>) -> Self {
        let size = target.size();
        let row_bytes = target.texel_bytes() * size.x;
        let buffer = match finished {
            Some(earlier) => earlier.mapping.buffer,
            None => Mapping::buffer(
                &recorder.gpu.device,
                u64::from(stride(row_bytes)) * u64::from(size.y),
            ),
        };
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride(row_bytes)),
            rows_per_image: None,
        };
        let into = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        recorder.encoder().copy_texture_to_buffer(
            target.texture.as_image_copy(),
            into,
            target.texture.size(),
        );
        Self {
            mapping: Mapping::start(recorder, buffer),
            size,
            row_bytes,
        }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// How many there are in all.
    pub fn bytes(&self) -> u64 {
        u64::from(self.row_bytes) * u64::from(self.size.y)
    }

    pub fn poll_bytes(&self) -> Result<Progress<Vec<u8>>> {
        self.mapping.poll(|bytes| {
            let padded_rows = bytes.chunks(stride(self.row_bytes) as usize);
            let rows: Vec<&[u8]> = padded_rows
                .map(|row| &row[..self.row_bytes as usize])
                .collect();
            rows.concat()
        })
    }

    /// For a target with four bytes a texel.
    pub fn poll(&self) -> Result<Progress<RgbaImage>> {
        Ok(self.poll_bytes()?.map(|bytes| {
            let picture = RgbaImage::from_raw(self.size.x, self.size.y, bytes);
            picture.expect("the target has four bytes a texel")
        }))
    }
}

/// The bytes from the start of one row to that of the next.
fn stride(row_bytes: u32) -> u32 {
    row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

/// The passes that a recorder's timer has timed since it was last asked.
pub struct PassTimes {
    mapping: Mapping,
    labels: Vec<String>,
    milliseconds_per_tick: f64,
}

impl PassTimes {
    /// `None` if the recorder has no timer. The passes must have ended.
    pub fn start(recorder: &mut Recorder) -> Option<Self> {
        let mut timer = recorder.timer.take()?;
        let (labels, stamps) = timer.resolve(recorder.encoder());
        recorder.timer = Some(timer);
        let buffer = Mapping::buffer(&recorder.gpu.device, stamps.size());
        recorder
            .encoder()
            .copy_buffer_to_buffer(&stamps, 0, &buffer, 0, None);
        let nanoseconds = recorder.gpu.device.queue.get_timestamp_period();
        Some(Self {
            mapping: Mapping::start(recorder, buffer),
            labels,
            milliseconds_per_tick: f64::from(nanoseconds) / 1e6,
        })
    }

    /// Milliseconds, summed by label.
    pub fn poll(&self) -> Result<Progress<Vec<(String, f64)>>> {
        self.mapping.poll(|bytes| {
            let stamps: Vec<[u64; 2]> = bytemuck::pod_collect_to_vec(bytes);
            sum_by_label(&self.labels, &stamps, self.milliseconds_per_tick)
        })
    }
}

/// Metal may leave stamps at zero. Such passes have no time, rather than one of 0 or of days.
fn sum_by_label(labels: &[String], stamps: &[[u64; 2]], tick: f64) -> Vec<(String, f64)> {
    let mut times: Vec<(String, f64)> = Vec::new();
    for (label, &[start, end]) in labels.iter().zip(stamps) {
        if start == 0 || end < start {
            continue;
        }
        let time = (end - start) as f64 * tick;
        match times.iter_mut().find(|(known, _)| known == label) {
            Some((_, sum)) => *sum += time,
            None => times.push((label.clone(), time)),
        }
    }
    times
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pass_with_a_stamp_of_zero_has_no_time() {
        let labels = ["a", "b", "a", "c", "d"].map(String::from);
        let stamps = [[1, 3], [0, 0], [5, 9], [0, 9], [9, 0]];
        let times = super::sum_by_label(&labels, &stamps, 0.5);
        assert_eq!(times, [("a".to_owned(), 3.0)]);
    }
}
