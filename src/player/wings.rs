//! Keeps a show's near cues on the device, and lets the others go. A small show stays whole.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use crate::gpu::{Gpu, Hold};
use crate::show::Show;

/// Some cues, and whether their belongings are few.
struct Weighed {
    cues: Vec<usize>,
    are_few: bool,
}

/// With no device, every cue counts as ready.
#[derive(Default)]
pub struct Wings {
    gpu: Weak<Gpu>,
    /// All of a small show.
    whole: Option<Hold>,
    /// Of a large one, the soonest first.
    near: Vec<usize>,
    holds: BTreeMap<usize, Hold>,
    /// The device cannot draw them.
    refused: BTreeSet<usize>,
    /// Those that were last asked about.
    weighed: Option<Weighed>,
    /// Cues stay once they have been near, for an author who goes to and fro.
    pub lets_nothing_go: bool,
}

impl Wings {
    pub fn new(gpu: &Arc<Gpu>, show: &Show) -> Self {
        let mut wings = Self {
            gpu: Arc::downgrade(gpu),
            ..Self::default()
        };
        wings.take_show(show, Vec::new());
        wings
    }

    /// What the show shares with the one before stays on the device.
    pub fn take_show(&mut self, show: &Show, near: Vec<usize>) {
        let _earlier_whole = self.whole.take();
        let earlier_holds = std::mem::take(&mut self.holds);
        self.refused.clear();
        self.weighed = None;
        self.near.clear();
        let belongings = show.all_belongings();
        if belongings.are_few() {
            self.whole = Some(Hold::new(&self.gpu, belongings.into_things()));
            return;
        }
        if self.lets_nothing_go {
            for (&cue, _) in earlier_holds.range(..show.cues.len()) {
                self.hold(show, cue);
            }
        }
        self.keep(show, near);
    }

    /// A software rasteriser takes megabytes for each pipeline, and the frames' time to compile it.
    pub fn have_room_for(&mut self, show: &Show, cues: &[usize]) -> bool {
        let is_software = self.gpu.upgrade().is_some_and(|it| it.device.is_software);
        if self.whole.is_some() || !is_software {
            return true;
        }
        self.weighed.take_if(|weighed| weighed.cues != cues);
        let weigh = || Weighed {
            cues: cues.to_vec(),
            are_few: show.belongings(cues.iter().copied()).are_few(),
        };
        self.weighed.get_or_insert_with(weigh).are_few
    }

    /// Makes these the near cues. Returns whether they are others than before.
    pub fn keep(&mut self, show: &Show, near: Vec<usize>) -> bool {
        if self.whole.is_some() {
            return false;
        }
        let are_others = near != self.near;
        for &cue in &near {
            self.hold(show, cue);
        }
        self.near = near;
        if !self.lets_nothing_go {
            self.holds.retain(|cue, _| self.near.contains(cue));
        }
        are_others
    }

    fn hold(&mut self, show: &Show, cue: usize) {
        let new = || Hold::new(&self.gpu, show.belongings([cue]).into_things());
        self.holds.entry(cue).or_insert_with(new);
    }

    /// Whether it can be drawn with nothing to be built first.
    pub fn is_ready(&self, cue: usize) -> bool {
        self.whole.is_some() || self.holds.get(&cue).is_some_and(Hold::is_rehearsed)
    }

    /// The same for a cue that need not be near. It may have all that it needs from those that are.
    pub fn turns_out_ready(&mut self, show: &Show, cue: usize) -> bool {
        if self.whole.is_none() {
            self.hold(show, cue);
        }
        self.is_ready(cue)
    }

    /// The soonest cue that has yet to be rehearsed.
    pub fn due(&self) -> Option<usize> {
        let is_due = |cue: &usize| !self.is_ready(*cue) && !self.is_refused(*cue);
        self.near.iter().copied().find(is_due)
    }

    pub fn refuse(&mut self, cue: usize) {
        self.refused.insert(cue);
    }

    pub fn is_refused(&self, cue: usize) -> bool {
        self.refused.contains(&cue)
    }
}
