//! Type: fonts, shaping and wrapping, and what is drawn from them.

mod block;
mod breaks;
mod color_glyph;
mod font;
mod glyph;
mod instance;
mod label;
mod layout;
mod paragraph;
#[cfg(test)]
mod tests;

pub use font::Font;
pub use label::{Label, Placing};
pub use layout::Text;
pub use paragraph::Paragraph;
