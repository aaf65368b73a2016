//! The device, and what keeps a frame from making GPU objects: caches, pools and one arena for
//! uniforms.
//!
//! Nothing here waits for the GPU. What takes time is polled, and says what it is waiting for.

mod arena;
mod bind;
mod cache;
mod call;
mod device;
mod encoding;
mod fence;
mod fixtures;
mod greys;
mod hold;
mod lettering;
mod load;
mod mips;
mod overlap;
mod pipeline;
mod pool;
mod readback;
mod recent;
mod recorder;
mod shared;
mod spec;
mod timer;
mod upload;
mod verdicts;
pub mod videos;

pub use arena::Slice;
pub use bind::Scope;
pub use call::{Attachment, Call, Work};
#[cfg(test)]
pub use call::{GROUP, GROUPS_IN_A_ROW};
pub use device::{Device, Task};
pub use fence::{Fence, Progress};
pub use hold::Hold;
#[cfg(test)]
pub use load::{MOST_PASSES, MOST_WORK};
pub use mips::Reading;
pub use pool::{COLOR, DEPTH, FINISHED, STORAGE, Target};
pub use readback::{PassTimes, Readback};
pub use recorder::{Recorder, Trial};
pub use shared::Gpu;
pub use spec::{Blending, Depth, Spec, Stream};
pub use timer::Timer;
pub use verdicts::Verdicts;
