//! Keeps a driver's compiled pipelines on disk between runs, where the back end lets one.
//!
//! Nothing is lost without the file but time, so a failure to read or write it is not reported.

use std::path::{Path, PathBuf};

use super::save::Pending;
use crate::diagnostic::Result;
use crate::gpu::Device;

/// Every edit to a shader adds to it, so past this size it starts anew.
const MOST_BYTES: usize = 256 << 20;

fn path_for(device: &Device) -> Option<PathBuf> {
    let name = wgpu::util::pipeline_cache_key(&device.info)?;
    Some(dirs::cache_dir()?.join("segue").join(name))
}

pub fn open(device: &Device) -> Option<wgpu::PipelineCache> {
    let features = device.raw.features();
    if !features.contains(wgpu::Features::PIPELINE_CACHE) {
        return None;
    }
    let saved = std::fs::read(path_for(device)?).ok();
    let descriptor = wgpu::PipelineCacheDescriptor {
        label: None,
        data: saved.as_deref().filter(|bytes| bytes.len() <= MOST_BYTES),
        fallback: true,
    };
    // SAFETY: the bytes are what `save` wrote, whole. wgpu passes over those of another driver.
    Some(unsafe { device.raw.create_pipeline_cache(&descriptor) })
}

/// Writes it if it has grown.
pub fn save(device: &Device) {
    let bytes = device.pipeline_cache.as_ref().and_then(|it| it.get_data());
    if let (Some(bytes), Some(path)) = (bytes, path_for(device))
        && !path
            .metadata()
            .is_ok_and(|it| it.len() == bytes.len() as u64)
    {
        let _ = replace(&path, &bytes);
    }
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let pending = Pending::with_bytes(path, bytes)?;
    pending.flush()?;
    pending.commit()
}
