//! Goes on with a new device when the old one has failed.

use std::time::{Duration, Instant};

use super::state::Session;
use crate::app::menu::Menu;
use crate::app::reload::Change;
use crate::app::ui::Interface;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::terminal;

/// A device that fails again after this many rebuilds in a minute is given up.
const MOST_REBUILDS: usize = 3;

impl Session {
    /// Goes on with a new device, unless too many have failed.
    pub(super) fn recover(&mut self, cause: Diagnostic) -> Result<()> {
        const MOST_TRIES: u64 = 10;
        self.rebuilds
            .retain(|when| when.elapsed() < Duration::from_secs(60));
        if self.rebuilds.len() >= MOST_REBUILDS {
            return Err(cause);
        }
        self.rebuilds.push(Instant::now());
        if !std::mem::take(&mut self.is_restarting) {
            terminal::report(&cause.warning());
        }
        // A driver that is resetting needs a moment before it offers its adapter again.
        let mut tries = 1;
        while let Err(error) = self.screen.rebuild() {
            if tries == MOST_TRIES {
                return Err(error);
            }
            std::thread::sleep(Duration::from_millis(200 * tries));
            tries += 1;
        }
        self.take_up_new_device();
        Ok(())
    }

    /// Makes anew all that was on the device before the screen's present one.
    pub(super) fn take_up_new_device(&mut self) {
        self.kept = None;
        self.screen.renderer.restore_fields(&mut self.copies);
        self.picks.ask_again();
        self.menu = Menu::default();
        self.interface = Interface::new(&self.window, &self.screen);
        self.reloader
            .send(Change::Device(self.screen.shared.clone()));
        terminal::say("The device has been rebuilt.\n");
        self.want_frame(Duration::ZERO);
    }
}
