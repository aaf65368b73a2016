//! Standard error. If it is closed or full, the words are lost and the show goes on.

use std::fmt::Display;
use std::io::Write;

use crate::diagnostic::{Diagnostic, Errors};

pub fn say(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// In colour on a terminal.
pub fn report(diagnostic: &Diagnostic) {
    say(format_args!("{}\n", diagnostic.styled()));
}

pub fn report_all(errors: &Errors) {
    for diagnostic in errors.to_vec() {
        report(&diagnostic);
    }
}
