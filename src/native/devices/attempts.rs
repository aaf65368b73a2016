//! What the threads of all devices have in common: trying again, quietly, until told to stop.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use cpal::{BufferSize, ErrorKind, StreamConfig, SupportedStreamConfig};

use crate::diagnostic::{Diagnostic, Result};
use crate::native::{terminal, thread};
use crate::sound::RATE;

/// Between two attempts to open a device.
pub const RETRY: Duration = Duration::from_secs(1);
/// A device that has given or taken nothing for this long has gone.
pub const SILENT: Duration = Duration::from_secs(2);

/// Why a device cannot be opened.
pub type Fault = Box<dyn std::error::Error>;

/// Dropping it ends the thread.
pub struct Running {
    _alive: Sender<()>,
}

pub struct Duty {
    alive: Receiver<()>,
    has_complained: bool,
}

pub fn start(job: impl FnOnce(Duty) + Send + 'static) -> Result<Running> {
    let (_alive, alive) = channel();
    let duty = Duty {
        alive,
        has_complained: false,
    };
    thread::in_background(move || job(duty))?;
    Ok(Running { _alive })
}

impl Duty {
    /// Returns whether to go on.
    pub fn rest(&self, time: Duration) -> bool {
        self.alive.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
    }

    /// Only the first complaint is printed, so that a device which comes and goes fills no log.
    pub fn complain(&mut self, trouble: &str, cause: impl Display) {
        if !std::mem::replace(&mut self.has_complained, true) {
            let warning = Diagnostic::new(format!("{trouble}: {cause}")).warning();
            terminal::report(&warning.hint("the show plays on, and Segue keeps trying"));
        }
    }
}

/// Keeps ALSA from printing its own account of each failed attempt on this thread.
pub fn hush() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// Opens a stream at the mix's rate and with a short buffer, or else as the device would have it.
pub fn open_stream<T>(
    usual: &SupportedStreamConfig,
    mut open: impl FnMut(StreamConfig) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let short = StreamConfig {
        buffer_size: BufferSize::Fixed(1024),
        ..usual.config()
    };
    let at_our_rate = StreamConfig {
        sample_rate: RATE,
        ..short
    };
    open(at_our_rate)
        .or_else(|_| open(short))
        .or_else(|_| open(usual.config()))
}

/// A stream's error callback, which sets the flag if the stream cannot go on.
pub fn note_failure(has_failed: Arc<AtomicBool>) -> impl FnMut(cpal::Error) + Send + 'static {
    move |error| {
        let is_passing = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        has_failed.fetch_or(!is_passing, Ordering::Relaxed);
    }
}

/// Calls a generic function with the type of a device's samples.
macro_rules! with_sample_type {
    ($format:expr, $function:ident($($argument:expr),*)) => {
        match $format {
            cpal::SampleFormat::I16 => $function::<i16>($($argument),*),
            cpal::SampleFormat::U16 => $function::<u16>($($argument),*),
            cpal::SampleFormat::I24 => $function::<cpal::I24>($($argument),*),
            cpal::SampleFormat::I32 => $function::<i32>($($argument),*),
            _ => $function::<f32>($($argument),*),
        }
    };
}
pub(super) use with_sample_type;
