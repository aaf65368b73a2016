//! Follows the links that a visitor clicks or presses, and sets their signals.

use super::playback::Player;
use crate::director::{Link, Move, Trigger};

impl Player {
    pub(super) fn follow(&mut self, link: usize) {
        let show = self.show.clone();
        for setting in &show.link_settings[link] {
            // Loading refuses what does not fit, but only once the whole show is there.
            if let Ok(made) = self.controls.set(&show, &setting.name, &setting.value) {
                self.set_by_links.insert(made.name.clone(), made);
            }
        }
        let cue = self.plan().last_shot().cue;
        if show.link_only_sets(link, cue) {
            self.notice();
            self.struck.extend(show.link_sounds[link].clone());
        } else {
            self.request(Move::Link(link));
        }
    }

    /// Follows the link that a key has, and returns whether it has one. In a transition, those of
    /// both cues count.
    pub fn follow_key(&mut self, name: &str) -> bool {
        let trigger = Trigger::Key(name.to_owned());
        let script = &self.show.timeline.script;
        let plan = self.plan();
        let mut shots = [plan.last_shot(), plan.from].into_iter();
        let link = shots.find_map(|shot| script.link_for(shot.cue, &trigger));
        if let Some(link) = link {
            self.follow(link);
        }
        link.is_some()
    }

    /// Whether nobody has been there for so long that the show's `idle` link is due.
    pub(super) fn is_deserted(&self) -> bool {
        let script = &self.show.timeline.script;
        let is_due = |link: &Link| match link.trigger {
            Trigger::Idle(seconds) => self.alone_for >= seconds,
            _ => false,
        };
        script.links[script.shared_links.clone()].iter().any(is_due)
    }

    /// So that the next visitor starts afresh.
    pub(super) fn undo_links_if_deserted(&mut self) {
        if self.is_deserted() {
            for setting in std::mem::take(&mut self.set_by_links).values() {
                self.controls.take_back(setting);
            }
        }
    }
}
