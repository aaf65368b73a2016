//! Decides from what a scene's modules use which passes it has, and links a program for each.

pub mod cues;
mod draws;
mod lights;
pub mod linker;
mod materials;
pub mod passes;
#[cfg(test)]
mod tests;
mod thing;
