//! Reads TOML trees into scenes, entries and a show's script.
//!
//! Each file reads one kind of table, with a `Reader` that gathers the mistakes and the knobs.

pub mod entry;
mod fields;
pub mod include;
mod instances;
mod lights;
mod mesh;
mod objects;
mod particles;
mod preview;
pub mod reader;
pub mod scene;
pub mod script;
mod shape;
mod survey;
pub mod table;
mod tally;
mod texture;
pub mod track;
pub mod values;
