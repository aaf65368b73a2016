//! Draws a paused picture again as the mean of several samples, one in each frame of the window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::diagnostic::Result;
use crate::gpu::Target;
use crate::render::{Drawings, Renderer, Request};

const SAMPLES: u32 = 16;
/// A picture that lasts less long than this is part of a drag or a scrub.
const DELAY: Duration = Duration::from_millis(400);

pub struct Refinement {
    due_at: Instant,
    /// `None` once it is done.
    drawings: Option<Drawings>,
}

impl Refinement {
    /// For a picture that has just been drawn.
    pub fn new() -> Self {
        Self {
            due_at: Instant::now() + DELAY,
            drawings: Some(Drawings::new(SAMPLES)),
        }
    }

    /// How soon it wants another frame; `None` once it is done.
    pub fn wait(&self) -> Option<Duration> {
        let left = self.due_at.saturating_duration_since(Instant::now());
        self.drawings.is_some().then_some(left)
    }

    /// Draws one more sample, if that is due. After the last, it returns the refined picture.
    pub fn go_on(
        &mut self,
        renderer: &mut Renderer,
        request: &Request<'_>,
    ) -> Result<Option<Arc<Target>>> {
        let is_due = Instant::now() >= self.due_at;
        let Some(mut drawings) = self.drawings.take_if(|_| is_due) else {
            return Ok(None);
        };
        renderer.draw_sample(request, &mut drawings)?;
        if !drawings.is_complete() {
            self.drawings = Some(drawings);
            return Ok(None);
        }
        let averaged = Request {
            drawings: Some(&drawings),
            ..*request
        };
        renderer.draw(&averaged).map(Some)
    }
}
