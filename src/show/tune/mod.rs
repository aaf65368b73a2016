//! Follows edits to a show's files with no reload, as long as they change only values and times.

mod colors;
mod compare;
#[cfg(test)]
mod tests;
mod timing;
mod values;

pub use compare::{Tuned, tune};
