//! Lets the window and work in the background take turns with a device's queue.
//!
//! A software driver compiles a shader when it first runs, and until it is done every submission
//! blocks. With turns, the window skips frames instead, and still hears a save or a request to
//! quit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{FairMutex, FairMutexGuard};

use crate::diagnostic::Result;
use crate::gpu::Gpu;

/// Of the window's frame, how long work in the background may take, so that it does not double the
/// next.
const SHARE_OF_A_FRAME: f64 = 0.7;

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

    /// Does one piece of work, and more while time is left. `piece` returns whether there is more.
    pub fn work_for_a_turn(&self, mut piece: impl FnMut() -> Result<bool>) -> Result<()> {
        let asked = Instant::now();
        let _turn = self.turn();
        let deadline = Instant::now() + asked.elapsed().mul_f64(SHARE_OF_A_FRAME);
        while piece()? && Instant::now() < deadline {}
        Ok(())
    }

    fn turn(&self) -> Turn<'_> {
        Turn {
            _queue: self.needs_turns().then(|| self.queue.lock()),
        }
    }
}
