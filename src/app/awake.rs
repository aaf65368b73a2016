//! Keeps the screen from blanking, on a thread of its own, as the system may be slow to answer.

use std::error::Error;
use std::sync::mpsc::{Sender, channel};

use crate::diagnostic::Diagnostic;
use crate::native::{terminal, thread};

/// Dropping it lets the screen sleep again.
pub struct Awake {
    _until_dropped: Sender<()>,
}

impl Awake {
    pub fn keep() -> Self {
        let (sender, dropped) = channel();
        let started = thread::in_background(move || {
            let of_desktop = keepawake::Builder::default()
                .display(true)
                .app_name("Segue")
                .app_reverse_domain("segue")
                .reason("A show is playing")
                .create();
            let of_server = suspend_x_screen_saver();
            if let (Err(cause), Err(_)) = (&of_desktop, &of_server) {
                let warning = Diagnostic::new(format!("cannot keep the screen awake: {cause}"));
                terminal::report(&warning.warning().hint("turn its sleep off in the system"));
            }
            // Nothing is ever sent, so this ends when the sender goes.
            let _ = dropped.recv();
        });
        if let Err(error) = started {
            terminal::report(&error.warning());
        }
        Self {
            _until_dropped: sender,
        }
    }
}

/// A kiosk often runs X with no desktop, and then the server blanks the screen by itself. That is
/// suspended for as long as the connection lasts.
#[cfg(target_os = "linux")]
fn suspend_x_screen_saver() -> Result<impl Sized, Box<dyn Error>> {
    let (connection, _) = x11rb::connect(None)?;
    x11rb::protocol::screensaver::suspend(&connection, 1)?.check()?;
    Ok(connection)
}

#[cfg(not(target_os = "linux"))]
fn suspend_x_screen_saver() -> Result<(), Box<dyn Error>> {
    Err("there is no X server".into())
}
