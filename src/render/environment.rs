//! Prefilters a panorama, once, into what `environment` and `environment_diffuse` read.

use std::sync::Arc;

use glam::UVec2;

use super::uniforms::LevelUniform;
use crate::asset::Picture;
use crate::diagnostic::Result;
use crate::gpu::{COLOR, Reading, Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};
use crate::show::Tools;

/// From roughness 0 to 1 in even steps.
pub const LEVELS: u32 = 6;
const SPECULAR: UVec2 = UVec2::new(1024, 512);
const DIFFUSE: UVec2 = UVec2::new(64, 32);

pub fn bind(
    recorder: &Recorder,
    tools: &Tools,
    picture: &Arc<Picture>,
    scope: &mut Scope<'_>,
) -> Result<()> {
    let gpu = &recorder.gpu;
    scope.set(
        Input::PanoramaMap,
        &gpu.uploads.picture(picture, Reading::Color)?,
    );
    let [specular, diffuse] = gpu.uploads.derived(picture, || {
        // A recorder of its own really draws, and has submitted before another thread sees the
        // maps.
        let own = &mut Recorder::new(gpu.clone());
        let specular = Target::new(&gpu.device, SPECULAR, COLOR, LEVELS);
        let diffuse = Target::new(&gpu.device, DIFFUSE, COLOR, 1);
        prefilter(own, tools, EntryPoint::Specular, scope, &specular)?;
        prefilter(own, tools, EntryPoint::Diffuse, scope, &diffuse)?;
        Ok([specular.whole, diffuse.whole])
    })?;
    scope.set(Input::EnvironmentMap, &specular);
    scope.set(Input::EnvironmentDiffuseMap, &diffuse);
    Ok(())
}

/// Each level is a submission of its own, so that none takes long.
fn prefilter(
    recorder: &mut Recorder,
    tools: &Tools,
    entry_point: EntryPoint,
    scope: &Scope<'_>,
    into: &Target,
) -> Result<()> {
    for (index, view) in (0_u32..).zip(&into.levels) {
        let level = LevelUniform {
            size: (into.size() >> index).as_vec2(),
            roughness: index as f32 / (LEVELS - 1) as f32,
            samples: if index == 0 { 1 } else { 12 << index },
        };
        let scope = scope.inner().with(Input::Level, recorder.uniform(&level));
        recorder.fullscreen("environment", &tools.prefilter, entry_point, &scope, view)?;
        recorder.submit();
    }
    Ok(())
}
