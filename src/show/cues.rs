//! A whole show: its cues, its overlays, and the engine's own programs.

use std::path::PathBuf;
use std::sync::Arc;

use super::knob::Knob;
use super::scene::Scene;
use super::staging::{EffectPass, Stack, Staging};
use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::director::Timeline;
use crate::files;
use crate::module::Program;

/// What an audience may do.
#[derive(Clone, Copy, Debug)]
pub struct Permissions {
    pub click: bool,
    pub orbit: bool,
    /// Seconds until the scripted camera and pointer take over again.
    pub idle: f64,
}

#[derive(Debug)]
pub struct Cue {
    pub scene_path: PathBuf,
    /// `None` if the show was loaded for one moment, at which this cue is not visible.
    pub loaded: Option<LoadedCue>,
}

#[derive(Debug)]
pub struct LoadedCue {
    pub staging: Arc<Staging>,
    /// `None` for a cut.
    pub transition: Option<Stack>,
    pub transition_knobs: Vec<Knob>,
}

/// The engine's own programs.
#[derive(Debug)]
pub struct Tools {
    pub cross_fade: Stack,
    pub menu: EffectPass,
    pub blur: Arc<Program>,
    pub copy: Arc<Program>,
    pub inspect: Arc<Program>,
    pub prefilter: Arc<Program>,
}

#[derive(Debug)]
pub struct Show {
    /// The show's own file, as it was loaded.
    pub file: Arc<Source>,
    /// Every text that it was loaded from.
    pub texts: files::Texts,
    pub title: String,
    pub timeline: Timeline,
    /// It is one scene or model, with no show file.
    pub lone: bool,
    /// Each cue stays until asked.
    pub waits: bool,
    pub input: Permissions,
    pub cues: Vec<Cue>,
    pub overlays: Vec<EffectPass>,
    pub overlay_knobs: Vec<Knob>,
    pub tools: Tools,
    pub warnings: Errors,
}

impl Show {
    /// Seconds that an export lasts unless told otherwise.
    pub fn length(&self) -> f64 {
        if self.lone { 10.0 } else { self.timeline.lap() }
    }

    /// Whether every cue is loaded.
    pub fn is_fully_loaded(&self) -> bool {
        self.cues.iter().all(|cue| cue.loaded.is_some())
    }

    pub fn loaded(&self, cue: usize) -> Result<&LoadedCue> {
        let Cue { scene_path, loaded } = &self.cues[cue];
        loaded
            .as_ref()
            .ok_or_else(|| Diagnostic::about(scene_path, "this is not loaded yet"))
    }

    pub fn scene(&self, cue: usize) -> Result<&Scene> {
        Ok(&self.loaded(cue)?.staging.scene)
    }

    /// The name of a cue's scene file.
    pub fn cue_name(&self, cue: usize) -> String {
        files::stem(&self.cues[cue].scene_path)
    }

    /// The name of the module that leads out of a cue, unless that is a cut.
    pub fn transition_name(&self, cue: usize) -> Option<&str> {
        let transition = self.cues[cue].loaded.as_ref()?.transition.as_ref()?;
        Some(&transition.entries.first()?.module().name)
    }
}
