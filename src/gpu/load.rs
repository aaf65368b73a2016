//! Bounds what one submission holds.

/// Metal loses the device at about 2,000.
pub const MOST_PASSES: u32 = 256;
/// Pixels, vertices and threads. Systems reset a GPU that takes two seconds over one submission.
pub const MOST_WORK: u64 = 1 << 25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Load {
    pub passes: u32,
    pub work: u64,
}

impl Load {
    /// An empty submission has room for any one pass.
    pub(super) fn has_room_for(self, work: u64) -> bool {
        self.passes == 0 || (self.passes < MOST_PASSES && self.work + work <= MOST_WORK)
    }

    pub(super) fn add_pass(&mut self, work: u64) {
        self.passes += 1;
        self.work += work;
    }
}
