//! Reads TOML trees into scenes, entries and a show's script.
//!
//! Each file reads one kind of table, with a `Reader` that gathers the mistakes and the knobs.

mod cameras;
pub mod cues;
pub mod defaults;
mod entry;
mod fields;
pub mod flow;
pub mod formula;
pub mod head;
mod image;
pub mod include;
pub mod inner;
mod instances;
pub mod lettering;
mod lights;
pub mod links;
mod mesh;
mod motion;
mod objects;
mod particles;
mod plains;
mod preview;
pub mod reader;
pub mod route;
mod scene;
pub mod script;
pub mod settings;
mod shadows;
mod shape;
mod signals;
mod solid;
pub mod sounds;
mod survey;
mod table;
mod tally;
mod texture;
pub mod track;
mod values;
pub mod variants;
mod video;
pub mod whole;
