//! Decides from what a scene's modules use which passes it has, and links a program for each.

pub mod cues;
mod draws;
pub mod linker;
pub mod passes;
#[cfg(test)]
mod tests;
