//! Turns TOML into a checked `Show`, with every program linked and every pass planned. No GPU is needed.

mod cues;
mod draws;
mod entry;
mod geometry;
mod include;
mod instances;
mod locate;
mod object;
mod particles;
mod passes;
mod read_scene;
mod reader;
mod scene;
pub mod schema;
mod values;
pub mod vocabulary;

use std::path::PathBuf;
use std::sync::Arc;

use crate::diagnostic::Errors;
use crate::director::Timeline;
use crate::module::Program;

pub use cues::load;
pub use draws::Draw;
pub use entry::{Argument, Entry, Texture};
pub use geometry::{Cloud, Geometry, ShapePlace};
pub use locate::locate;
pub use object::Object;
pub use particles::System;
pub use passes::{Stack, Stage, Staging};
pub use reader::Knob;
pub use scene::{Field, LightKind, Scene};

/// The newest version of the file format that this release reads.
pub const FORMAT: usize = 1;

/// What the one who plays a show needs of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Keeps the whole G-buffer of every scene, to be looked at.
    pub all_channels: bool,
    /// The height of the picture, so that text can be drawn sharp enough for it.
    pub rows: u32,
    /// Loads only what is visible at this time, for a quick first picture.
    pub only_at: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub click: bool,
    pub orbit: bool,
    pub idle: f64,
}

#[derive(Debug)]
pub struct Cue {
    /// Its scene file's.
    pub name: String,
    pub staging: Arc<Staging>,
    /// `None` for a cut.
    pub transition: Option<Stack>,
    /// The transition's controls.
    pub knobs: Vec<Knob>,
}

/// The engine's own programs.
#[derive(Debug)]
pub struct Tools {
    pub cross_fade: Stack,
    pub menu: Stage,
    pub blur: Arc<Program>,
    pub copy: Arc<Program>,
    pub inspect: Arc<Program>,
    pub prefilter: Arc<Program>,
}

#[derive(Debug)]
pub struct Show {
    pub path: PathBuf,
    pub title: String,
    pub timeline: Timeline,
    /// It is one scene or model, with no show file.
    pub lone: bool,
    /// Each cue stays until asked.
    pub waits: bool,
    pub input: Input,
    pub cues: Vec<Cue>,
    pub overlays: Vec<Stage>,
    pub overlay_knobs: Vec<Knob>,
    pub tools: Tools,
    pub warnings: Errors,
}

impl Show {
    /// Seconds that an export lasts unless told otherwise.
    pub fn length(&self) -> f64 {
        if self.lone { 10.0 } else { self.timeline.lap() }
    }

    pub fn scene(&self, cue: usize) -> &Scene {
        &self.cues[cue].staging.scene
    }

    pub fn cue_name(&self, cue: usize) -> String {
        self.cues[cue].name.clone()
    }

    /// The name of the module that leads out of a cue, unless that is a cut.
    pub fn transition_name(&self, cue: usize) -> Option<&str> {
        Some(
            &self.cues[cue]
                .transition
                .as_ref()?
                .entries
                .first()?
                .part
                .module
                .name,
        )
    }
}
