//! Moves and seeks that wait until their cues are ready, while the show plays on.

use std::sync::Arc;

use super::outlook::Outlook;
use super::playback::Player;
use super::wings::Wings;
use crate::gpu::Gpu;

impl Player {
    /// From now on, cues are kept on this device, and waited for until they are ready there.
    pub fn play_on(&mut self, gpu: &Arc<Gpu>) {
        self.wings = Wings::new(gpu, &self.show);
        self.resume();
    }

    /// The cue that a move or a seek is waiting for.
    pub fn awaited(&self) -> Option<usize> {
        self.waiting.cues.last().copied()
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn is_waiting_to_seek(&self) -> bool {
        self.waiting.seek.is_some()
    }

    /// Whether the last seek has been dropped since the last call, as the device cannot draw its cue.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn take_refused_seek(&mut self) -> bool {
        std::mem::take(&mut self.waiting.is_seek_refused)
    }

    pub fn outlook(&self) -> Outlook {
        Outlook {
            show: self.show.clone(),
            on_screen: self.plan().cues_on_screen(),
            due: self.wings.due().filter(|_| self.is_whole()),
        }
    }

    /// Does what no longer has to wait, and tells the wings what is near.
    pub(super) fn resume(&mut self) {
        if self.is_whole() {
            self.resume_seek();
            if self.waiting.seek.is_none() {
                self.resume_move();
            }
        }
        let near = self.near_cues();
        self.wings.keep(&self.show, near);
    }

    fn resume_seek(&mut self) {
        let Some((time, locate)) = self.waiting.seek.take() else {
            return;
        };
        let playhead = locate(&self.show.timeline, time);
        let shots = playhead.plan(&self.show.timeline).shots();
        if self.may_go_to(shots.map(|shot| shot.cue).collect()) {
            self.go_on_from(playhead);
        } else if self.awaited().is_some() {
            self.waiting.seek = Some((time, locate));
        } else {
            self.waiting.is_seek_refused = true;
        }
    }

    fn resume_move(&mut self) {
        let Some(wish) = self.waiting.wish.take() else {
            return;
        };
        if self.awaited() == Some(self.plan().last_shot().cue) {
            // The script has got there first.
            self.waiting.cues.clear();
            return;
        }
        let destination = self.playhead.destination(&self.show.timeline, wish);
        if self.may_go_to(Vec::from_iter(destination)) {
            self.begin_move(wish);
        } else if self.awaited().is_some() {
            self.waiting.wish = Some(wish);
        }
    }

    /// If not, all of these are waited for, so that those which are ready stay so. Nothing waits
    /// for a cue that the device has refused.
    fn may_go_to(&mut self, mut cues: Vec<usize>) -> bool {
        let mut unready = cues.clone();
        unready.retain(|cue| !self.wings.turns_out_ready(&self.show, *cue));
        let are_ready = unready.is_empty();
        let is_hopeless = unready.iter().any(|cue| self.wings.is_refused(*cue));
        if are_ready || is_hopeless {
            cues.clear();
        }
        // The last is the one that `awaited` names.
        cues.sort_by_key(|cue| unready.contains(cue));
        self.waiting.cues = cues;
        are_ready
    }

    /// A cue that is waited for comes before those that could have come next. A far one takes their
    /// place.
    pub(super) fn near_cues(&mut self) -> Vec<usize> {
        let timeline = &self.show.timeline;
        let mut near = self.playhead.near_cues(timeline);
        if !self.wings.have_room_for(&self.show, &near) {
            near = self.playhead.likeliest_cues(timeline);
        }
        let awaited = &self.waiting.cues;
        let plan = self.plan();
        let on_screen = plan.cues_on_screen();
        if !awaited.iter().all(|cue| near.contains(cue)) {
            return [on_screen.as_slice(), awaited].concat();
        }
        let way_out = timeline.script.way_out(plan.last_shot().cue);
        near.sort_by_key(|cue| {
            let is_needed_first = on_screen.contains(cue) || way_out == Some(*cue);
            (!is_needed_first, !awaited.contains(cue))
        });
        near
    }
}
