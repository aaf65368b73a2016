//! Reads TOML trees into scenes, entries and a show's script.
//!
//! Each file reads one kind of table, with a `Reader` that gathers the mistakes and the knobs.

mod cameras;
mod cue_names;
pub mod cues;
pub mod defaults;
mod entry;
mod fields;
pub mod flow;
pub mod include;
mod instances;
mod lights;
mod links;
mod mesh;
mod objects;
mod particles;
mod preview;
pub mod reader;
pub mod route;
mod scene;
pub mod script;
pub mod settings;
mod shape;
mod survey;
mod table;
mod tally;
mod texture;
pub mod track;
pub mod values;
