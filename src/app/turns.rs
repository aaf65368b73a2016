//! Lets the window and a rehearsal take turns with a device's queue.
//!
//! A software driver compiles a shader when it first runs, and until it is done every submission
//! blocks. With turns, the window skips frames instead, and still hears a save or a request to
//! quit.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{FairMutex, FairMutexGuard};

use crate::gpu::Gpu;

#[derive(Clone)]
pub struct SharedGpu {
    pub gpu: Arc<Gpu>,
    queue: Arc<FairMutex<()>>,
}

/// Held for as long as the turn lasts. On hardware nobody needs to wait, and it holds nothing.
pub struct Turn<'a> {
    _queue: Option<FairMutexGuard<'a, ()>>,
}

impl SharedGpu {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            gpu,
            queue: Arc::default(),
        }
    }

    pub fn needs_turns(&self) -> bool {
        self.gpu.device.is_software
    }

    /// `None` if the other's turn does not end within a moment.
    pub fn try_turn(&self) -> Option<Turn<'_>> {
        if !self.needs_turns() {
            return Some(Turn { _queue: None });
        }
        let guard = self.queue.try_lock_for(Duration::from_millis(200))?;
        Some(Turn {
            _queue: Some(guard),
        })
    }

    pub fn turn(&self) -> Turn<'_> {
        Turn {
            _queue: self.needs_turns().then(|| self.queue.lock()),
        }
    }
}
