//! Takes the place of `audio.rs` in a build without the feature `sound`.

use std::sync::Arc;

use super::settings::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::inbox::Inbox;
use crate::native::show_clock::ShowClock;
use crate::player::{Player, Score};
use crate::sound::Recording;

#[derive(Default)]
pub struct Audio {
    has_said_so: bool,
}

fn lacking(what: &str) -> Diagnostic {
    let error = Diagnostic::new(format!("this build of Segue cannot {what}"));
    error.hint("build it with the feature `sound`")
}

impl Audio {
    pub fn open(settings: &Settings, _: &Arc<Inbox>) -> Result<Self> {
        if settings.listen || settings.midi.is_some() {
            return Err(lacking("take a live input or MIDI"));
        }
        Ok(Self::default())
    }

    pub fn open_speaker(&mut self, _: &Arc<ShowClock>) -> Result<()> {
        if std::mem::replace(&mut self.has_said_so, true) {
            return Ok(());
        }
        Err(lacking("play sound in a window"))
    }

    pub fn play(&self, _: Option<(Score, f64)>, _: Vec<Arc<Recording>>) {}

    pub fn listen(&self, _: &mut Player) {}
}
