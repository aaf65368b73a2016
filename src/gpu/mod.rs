//! The device, and what keeps a frame from making GPU objects: caches, pools and one arena for uniforms.

mod arena;
mod bind;
mod cache;
mod device;
mod mips;
mod pipeline;
mod pool;
mod readback;
mod recorder;
mod timer;
mod upload;

pub use arena::Slice;
pub use bind::Scope;
pub use cache::Cache;
pub use device::Gpu;
pub use mips::Reading;
pub use pipeline::{Depth, Spec, Stream};
pub use pool::{COLOR, DEPTH, FINISHED, Target};
pub use readback::Readback;
pub use recorder::{Attachment, Call, Recorder, Work};
pub use timer::Timer;
