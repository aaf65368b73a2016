//! Decides from what a scene's modules use which passes it has, and links a program for each.

mod draws;
pub mod linker;
pub mod passes;
#[cfg(test)]
mod tests;
