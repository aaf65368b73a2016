//! What the passes that read `previous_color` gave in earlier steps.

use std::collections::HashMap;
use std::sync::Arc;

use crate::anim::STEP;
use crate::gpu::Target;

/// A frame's place among the steps of the show's run.
#[derive(Clone, Copy, Default)]
pub struct Tick {
    /// The first that ends at or after it.
    pub step: i64,
    /// What it gives is what that step gave.
    pub counts: bool,
}

#[derive(Clone)]
struct Given {
    step: i64,
    picture: Arc<Target>,
}

/// Two are kept, so that a step can be drawn again.
struct History {
    before: Option<Given>,
    latest: Given,
}

/// Of one view, or of one list of overlays.
#[derive(Default)]
pub struct Feedback {
    pub tick: Tick,
    /// In steps. What is older is not read.
    pub memory: i64,
    /// By the passes' numbers.
    histories: HashMap<usize, History>,
}

impl Feedback {
    /// What a pass gave, and how many seconds ago.
    pub fn previous(&self, pass: usize) -> Option<(Arc<Target>, f64)> {
        let History { before, latest } = self.histories.get(&pass)?;
        let Tick { step, counts } = self.tick;
        let given = if latest.step < step {
            latest
        } else {
            before.as_ref()?
        };
        // The drawings of one frame go back and forth within its shutter's time.
        let age = if counts {
            step - given.step
        } else {
            (step - given.step).max(1)
        };
        let is_of_use = (1..=self.memory.max(1)).contains(&age);
        is_of_use.then(|| (given.picture.clone(), age as f64 * STEP))
    }

    pub fn keep(&mut self, pass: usize, picture: &Arc<Target>) {
        let Tick { step, counts } = self.tick;
        if !counts {
            return;
        }
        let known = self.histories.remove(&pass);
        let earlier = known
            .into_iter()
            .flat_map(|it| [Some(it.latest), it.before]);
        let history = History {
            before: earlier.flatten().find(|given| given.step < step),
            latest: Given {
                step,
                picture: picture.clone(),
            },
        };
        self.histories.insert(pass, history);
    }
}
