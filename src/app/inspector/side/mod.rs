//! The panel at the side: values, stacks, signals, and the inside of a frame.

mod binding;
mod header;
mod inside;
mod knobs;
mod lists;
mod pages;
mod row;
mod signals;
mod stacks;

pub use pages::Side;
