//! What goes between a window and its controllers and sound devices.

use std::time::{Duration, Instant};

use super::state::Session;
use crate::app::reload::Change;
use crate::diagnostic::Diagnostic;
use crate::native::terminal;
use crate::player::{self, Refusal, Sender};

/// Seconds that a show with sound stands on its first frame, while the device opens.
const HEAD_START: f64 = 0.3;

impl Session {
    /// A controller's message is waiting. All that come before the next frame are taken together.
    pub fn wake(&mut self) {
        self.want_frame(Duration::ZERO);
    }

    /// Does for controllers and sound what a frame would, and says when to do that again.
    pub(super) fn go_on_unseen(&mut self) -> Option<Instant> {
        self.tick();
        self.obey_controllers();
        let controls = &mut self.player.as_mut()?.controls;
        controls.note_frame();
        let is_lingering = controls.is_lingering();
        self.pass_on_to_devices();
        is_lingering.then(|| Instant::now() + Duration::from_millis(20))
    }

    /// Drops controllers' values that the show cannot be loaded with.
    pub(super) fn take_back(&mut self, refusal: &Refusal) {
        for setting in &refusal.settings {
            if let Some(player) = &mut self.player {
                player.controls.take_back(setting);
            }
            let subject = format!("a controller's value for `{}`", setting.name);
            self.inbox
                .warn_of_dropping(&subject, Diagnostic::new(&refusal.cause));
        }
    }

    pub(super) fn obey_controllers(&mut self) {
        // Until every cue has loaded, a message may be meant for one that has not.
        let can_know = |it: &&mut player::Player| it.is_whole() || self.hud.error.is_some();
        let Some(player) = self.player.as_mut().filter(can_know) else {
            return;
        };
        for message in self.inbox.take() {
            if self.inspector.learn(&message) {
                continue;
            }
            if let Err(cause) = player::obey(player, &message) {
                let subject = match &message.sender {
                    Sender::Osc(address) => format!("the OSC message `{address}`"),
                    Sender::Midi(..) => "a MIDI message".to_owned(),
                };
                self.inbox.warn_of_dropping(&subject, cause);
            }
        }
    }

    /// `is_new` says that the show has only just begun.
    pub(super) fn open_speaker_if_needed(&mut self, is_new: bool) {
        let has_sound = self.player.as_ref().is_some_and(|it| it.show.has_sound());
        if !has_sound || self.is_muted {
            return;
        }
        match self.audio.open_speaker(&self.clock) {
            Ok(()) if is_new => self.ticked_to += HEAD_START,
            Ok(()) => {}
            Err(error) => terminal::report(&error.warning()),
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        self.is_muted = !self.is_muted;
        self.open_speaker_if_needed(false);
    }

    /// Tells the sound where the show is, and the reloader that too, and which fixed values
    /// controllers have set.
    pub(super) fn pass_on_to_devices(&mut self) {
        self.pass_on_outlook();
        let Some(player) = &mut self.player else {
            return;
        };
        // A frame is seen about one refresh after it is begun, and its sound waits as long.
        let seen_at = self.ticked_to + self.refresh;
        let score = (!self.is_muted).then(|| (player.score(self.drawn_size), seen_at));
        self.audio.play(score, player.take_struck());

        let settings = player.controls.fixed_settings(&player.show);
        if settings != self.sent_settings {
            self.reloader.send(Change::Settings(settings.clone()));
            self.sent_settings = settings;
        }
    }
}
