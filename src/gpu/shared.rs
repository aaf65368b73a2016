//! All that the threads which draw with one device share.

use std::sync::Arc;

use super::device::Device;
use super::fixtures::Fixtures;
use super::pipeline::Pipelines;
use super::upload::Uploads;
use crate::module::Program;

pub struct Gpu {
    pub device: Arc<Device>,
    pub fixtures: Fixtures,
    pub uploads: Uploads,
    pub(super) pipelines: Pipelines,
}

impl Gpu {
    pub fn new(device: Device) -> Arc<Self> {
        let device = Arc::new(device);
        Arc::new(Self {
            fixtures: Fixtures::new(&device),
            uploads: Uploads::new(device.clone()),
            pipelines: Pipelines::new(device.clone()),
            device,
        })
    }

    /// Drops what was built from a program that the device has refused.
    pub fn forget(&self, program: &Arc<Program>) {
        self.pipelines.forget(program);
    }

    /// Drops what was made from programs and assets that no show holds any more.
    pub fn sweep(&self) {
        self.pipelines.sweep();
        self.uploads.sweep();
    }
}
