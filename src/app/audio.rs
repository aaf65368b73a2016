//! A window's sound, its live input and its MIDI ports.

use std::sync::Arc;

use super::settings::Settings;
use crate::diagnostic::Result;
use crate::native::devices::{Microphone, MidiPorts, Speaker};
use crate::native::inbox::Inbox;
use crate::native::show_clock::ShowClock;
use crate::player::{Player, Score};
use crate::sound::Recording;

#[derive(Default)]
pub struct Audio {
    speaker: Option<Speaker>,
    microphone: Option<Microphone>,
    _midi: Option<MidiPorts>,
}

impl Audio {
    pub fn open(settings: &Settings, inbox: &Arc<Inbox>) -> Result<Self> {
        let listen_to = |port: &String| MidiPorts::start(port.clone(), inbox.clone());
        Ok(Self {
            speaker: None,
            microphone: settings.listen.then(Microphone::start).transpose()?,
            _midi: settings.midi.as_ref().map(listen_to).transpose()?,
        })
    }

    /// No device is opened until a show has something to play.
    pub fn open_speaker(&mut self, clock: &Arc<ShowClock>) -> Result<()> {
        if self.speaker.is_none() {
            self.speaker = Some(Speaker::start(clock.clone())?);
        }
        Ok(())
    }

    pub fn play(&self, score: Option<(Score, f64)>, struck: Vec<Arc<Recording>>) {
        if let Some(speaker) = &self.speaker {
            speaker.follow(score, struck);
        }
    }

    pub fn listen(&self, player: &mut Player) {
        if let Some(microphone) = &self.microphone {
            player.hear(microphone.latest());
        }
    }
}
