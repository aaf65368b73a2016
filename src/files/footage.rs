//! Videos, as far as they are the same everywhere. What decodes them belongs to the platform.

use std::path::Path;
use std::sync::Arc;

use glam::UVec2;

use super::stream::Stream;
use crate::diagnostic::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Bytes,
    HalfFloats,
}

/// Rows of RGBA, with straight alpha.
pub struct Frame {
    pub size: UVec2,
    pub depth: Depth,
    pub texels: Vec<u8>,
    pub has_alpha: bool,
}

pub enum Shown {
    Frame(Arc<Frame>),
    /// And whether it has alpha.
    #[cfg(all(target_family = "wasm", feature = "web"))]
    Bitmap(web_sys::ImageBitmap, bool),
}

pub struct Wound {
    /// `None` if there is nothing better than what the reel gave before.
    pub new: Option<Shown>,
    /// What it has given last is the frame that was asked for.
    pub is_exact: bool,
}

/// One position in a footage.
pub trait Reel: Send {
    /// Unless it `waits`, it returns at once, with the best frame at hand.
    fn wind(&mut self, seconds: f64, waits: bool) -> Result<Wound>;
}

/// A video that has been found to be playable.
pub trait Footage: Send + Sync {
    fn warning(&self) -> Option<String> {
        None
    }

    fn reel(&self, loops: bool) -> Result<Box<dyn Reel>>;
}

/// Makes a video's frames, however long that takes.
pub trait Decoder: Send {
    fn frame(&mut self, index: usize) -> Result<Arc<Frame>>;

    /// Whether a later frame comes sooner if those from `next` up to it are never asked for.
    fn gains_by_skipping(&self, next: usize, wanted: usize) -> bool;
}

pub trait Projector: Send + Sync {
    /// `is_packed` says that no other program could open the path.
    fn open(&self, path: &Path, file: Stream, is_packed: bool) -> Result<Box<dyn Footage>>;

    fn reel(
        &self,
        clip: &Arc<Clip>,
        decoder: Box<dyn Decoder>,
        loops: bool,
    ) -> Result<Box<dyn Reel>>;
}

/// When a video's frames show, and the first of them.
pub struct Clip {
    /// In seconds, rising from 0.
    pub times: Vec<f64>,
    pub length: f64,
    /// How far a stored time may lie after the true one.
    pub rounding: f64,
    pub first: Arc<Frame>,
}

impl Clip {
    /// The frame that shows at a time. Unless it loops, the last one stays.
    pub fn index_at(&self, seconds: f64, loops: bool) -> usize {
        const CLOCK_ROUNDING: f64 = 1e-6;
        let mut time = seconds + self.rounding + CLOCK_ROUNDING;
        if loops {
            time %= self.length;
        }
        let begun = self.times.partition_point(|start| *start <= time);
        begun.saturating_sub(1)
    }

    pub fn after(&self, index: usize, loops: bool) -> Option<usize> {
        let is_last = index + 1 == self.times.len();
        if is_last {
            loops.then_some(0)
        } else {
            Some(index + 1)
        }
    }
}
