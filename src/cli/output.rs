//! What a command gives back: text on standard output, or a complaint about its usage.

use std::io::{ErrorKind, Write};

use crate::diagnostic::{Diagnostic, Errors};

/// A reader that has gone away, as `head` does, is no error.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Errors> {
    let mut stdout = std::io::stdout();
    match stdout
        .write_all(text.as_ref())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::new(format!("cannot print: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Ends the process with status 2, as any other wrong usage does.
pub fn misused(message: &str) -> ! {
    clap::Error::raw(
        clap::error::ErrorKind::ArgumentConflict,
        format!("{message}\n"),
    )
    .exit()
}
