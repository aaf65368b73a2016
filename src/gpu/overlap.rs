//! Lets a software rasteriser fill in some triangles while it sets up the next.
//!
//! It sets up all of a pass on one core before the others have anything to draw. Writing a timestamp
//! makes it hand over what it has so far.

use super::device::Device;

/// Indices that are drawn between two timestamps. A multiple of 2 and of 3, so whole lines too.
const PORTION: u32 = 3 << 14;
/// In one pass. Each query may be written only once there.
const MOST_PORTIONS: u32 = 256;

pub struct Overlap(wgpu::QuerySet);

impl Overlap {
    const FEATURES: wgpu::Features =
        wgpu::Features::TIMESTAMP_QUERY.union(wgpu::Features::TIMESTAMP_QUERY_INSIDE_PASSES);

    /// `None` where it would not help.
    pub fn new(device: &Device) -> Option<Self> {
        let descriptor = wgpu::QuerySetDescriptor {
            label: None,
            ty: wgpu::QueryType::Timestamp,
            count: MOST_PORTIONS,
        };
        let helps = device.is_software && device.raw.features().contains(Self::FEATURES);
        helps.then(|| Self(device.raw.create_query_set(&descriptor)))
    }

    /// A timestamp is taken when it is handed over, and a compute pass hands nothing over by itself.
    pub fn take_first_stamp(&self, pass: &mut wgpu::ComputePass<'_>) {
        pass.write_timestamp(&self.0, 0);
    }

    pub fn begin_pass(&self) -> Portions {
        Portions {
            queries: self.0.clone(),
            count: 0,
            indices: 0,
        }
    }
}

/// Those of one pass.
pub struct Portions {
    queries: wgpu::QuerySet,
    count: u32,
    /// In the last.
    indices: u32,
}

impl Portions {
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass<'_>, indices: u32, instances: u32) {
        // Instances must be drawn whole and in order.
        let indices_at_once = if instances == 1 { PORTION } else { indices };
        let instances_at_once = (PORTION / indices.max(1)).max(instances / MOST_PORTIONS + 1);
        for first_instance in (0..instances).step_by(instances_at_once as usize) {
            let count = instances_at_once.min(instances - first_instance);
            for first in (0..indices).step_by(indices_at_once.max(1) as usize) {
                let length = indices_at_once.min(indices - first);
                self.hand_over_if_full(pass);
                pass.draw_indexed(
                    first..first + length,
                    0,
                    first_instance..first_instance + count,
                );
                self.indices = self.indices.saturating_add(length.saturating_mul(count));
            }
        }
    }

    fn hand_over_if_full(&mut self, pass: &mut wgpu::RenderPass<'_>) {
        if self.indices >= PORTION / 2 && self.count < MOST_PORTIONS {
            pass.write_timestamp(&self.queries, self.count);
            self.count += 1;
            self.indices = 0;
        }
    }
}
