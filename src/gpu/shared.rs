//! All that the threads which draw with one device share.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::device::Device;
use super::fixtures::Fixtures;
use super::overlap::Overlap;
use super::pipeline::Pipelines;
use super::upload::Uploads;
use crate::module::Program;

/// A source that some `Hold`s have.
#[derive(Default)]
pub(super) struct Held {
    pub holders: usize,
    pub is_rehearsed: bool,
}

pub struct Gpu {
    pub device: Arc<Device>,
    pub fixtures: Fixtures,
    pub uploads: Uploads,
    pub(super) pipelines: Pipelines,
    pub(super) overlap: Option<Overlap>,
    /// By address.
    pub(super) holdings: Mutex<HashMap<usize, Held>>,
    /// How often something has been let go.
    releases: AtomicU64,
}

impl Gpu {
    pub fn new(device: Device) -> Arc<Self> {
        let device = Arc::new(device);
        Arc::new(Self {
            fixtures: Fixtures::new(&device),
            uploads: Uploads::new(device.clone()),
            pipelines: Pipelines::new(device.clone()),
            overlap: Overlap::new(&device),
            holdings: Mutex::default(),
            releases: AtomicU64::new(0),
            device,
        })
    }

    /// Drops what was built from a program that the device has refused.
    pub fn forget(&self, program: &Arc<Program>) {
        self.pipelines.forget(program);
    }

    /// Drops what was made from the sources at these addresses.
    pub(super) fn release(&self, sources: &HashSet<usize>) {
        self.pipelines.release(sources);
        self.uploads.release(sources);
        self.releases.fetch_add(1, Ordering::Relaxed);
    }

    pub(super) fn releases(&self) -> u64 {
        self.releases.load(Ordering::Relaxed)
    }

    #[cfg(test)]
    pub fn pipeline_count(&self) -> usize {
        self.pipelines.count()
    }

    /// Of meshes, pictures and the like.
    #[cfg(test)]
    pub fn upload_count(&self) -> usize {
        self.uploads.count()
    }

    /// Drops what was made from programs and assets that no show holds any more.
    pub fn sweep(&self) {
        self.pipelines.sweep();
        self.uploads.sweep();
    }
}
