//! Goes on with a new device when the old one has failed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::state::Session;
use crate::app::menu::Menu;
use crate::app::reload::Change;
use crate::app::screen::Screen;
use crate::app::ui::Interface;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::{terminal, thread};

/// A device that fails again after this many rebuilds in a minute is given up.
const MOST_REBUILDS: usize = 3;
/// A driver that is resetting needs a moment before it offers its adapter again.
const MOST_TRIES: u64 = 10;
/// How long other threads get to let go of a device.
const LETTING_GO: Duration = Duration::from_secs(5);

impl Session {
    /// Goes on with a new device, unless too many have failed. If it fails, it has closed.
    ///
    /// DirectX opens no new device on an adapter while anything holds the old one.
    pub fn recover(mut self, cause: Diagnostic) -> Result<Self> {
        self.rebuilds
            .retain(|when| when.elapsed() < Duration::from_secs(60));
        if self.rebuilds.len() >= MOST_REBUILDS {
            self.close();
            return Err(cause);
        }
        self.rebuilds.push(Instant::now());
        if !std::mem::take(&mut self.is_restarting) {
            terminal::report(&cause.warning());
        }
        let display = self.screen.display.clone();
        let old = Arc::downgrade(&self.screen.shared.gpu.device);
        self.forget_the_device();
        drop(self.interface);
        drop(self.screen);
        if !thread::holds_within(LETTING_GO, || old.strong_count() == 0) {
            terminal::report(&Diagnostic::new("the old device is still in use").warning());
        }

        let mut tries = 1;
        self.screen = loop {
            match Screen::new(&display, &self.window) {
                Ok(screen) => break screen,
                Err(error) if tries == MOST_TRIES => {
                    self.inspector.editor.keep_unsaved();
                    self.reloader.stop();
                    return Err(error);
                }
                Err(_) => std::thread::sleep(Duration::from_millis(200 * tries)),
            }
            tries += 1;
        };
        self.interface = Interface::new(&self.window, &self.screen);
        self.take_up_new_device();
        Ok(self)
    }

    /// Lets go of all that is on it, besides the screen and the interface.
    pub(super) fn forget_the_device(&mut self) {
        self.kept = None;
        self.copies.call_off();
        self.picks.ask_again();
        self.menu = Menu::default();
        self.reloader.send(Change::Device(None));
    }

    /// Puts on the screen's device what was on the one before.
    pub(super) fn take_up_new_device(&mut self) {
        let shared = &self.screen.shared;
        if let Some(player) = &mut self.player {
            player.play_on(&shared.gpu);
        }
        self.reloader.send(Change::Device(Some(shared.clone())));
        self.screen.renderer.restore_fields(&mut self.copies);
        terminal::say("The device has been rebuilt.\n");
        self.want_frame(Duration::ZERO);
    }
}
