//! The targets that hold a scene's surfaces. `engine/gbuffer.wgsl` has their layout.

use std::sync::Arc;

use crate::gpu::{Recorder, STORAGE, Scope, Target};
use crate::module::Input;
use crate::show::GbufferNeed;

/// As much of a G-buffer as a scene has.
#[derive(Clone, Default)]
pub struct Gbuffer {
    pub main: Option<Arc<Target>>,
    extras: Option<Arc<Target>>,
}

impl Gbuffer {
    pub fn new(recorder: &mut Recorder, need: GbufferNeed, size: glam::UVec2) -> Self {
        let mut target = |format: wgpu::TextureFormat| recorder.target(size, format, 1);
        Self {
            main: (need >= GbufferNeed::Main).then(|| target(STORAGE)),
            extras: (need == GbufferNeed::WithExtras)
                .then(|| target(wgpu::TextureFormat::Rg32Uint)),
        }
    }

    pub fn views(&self) -> impl Iterator<Item = wgpu::TextureView> {
        self.main
            .iter()
            .chain(&self.extras)
            .map(|target| target.view().clone())
    }

    /// Binds the textures that it has to these two names.
    pub fn bind(&self, names: [Input; 2], scope: &mut Scope<'_>) {
        for (name, view) in names.into_iter().zip(self.views()) {
            scope.set(name, &view);
        }
    }
}
