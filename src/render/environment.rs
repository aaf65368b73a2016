//! Prefilters a panorama, once, into what `environment` and `environment_diffuse` read.

use std::sync::Arc;

use encase::ShaderType;
use glam::{UVec2, Vec2};

use crate::asset::Picture;
use crate::diagnostic::Result;
use crate::gpu::{COLOR, Reading, Recorder, Scope, Target};
use crate::show::Tools;

/// From roughness 0 to 1 in even steps.
pub const LEVELS: u32 = 6;
const SPECULAR: UVec2 = UVec2::new(1024, 512);
const DIFFUSE: UVec2 = UVec2::new(64, 32);

/// `Level` in `engine/prefilter.wgsl`.
#[derive(ShaderType)]
struct Level {
    size: Vec2,
    roughness: f32,
    samples: u32,
}

pub fn bind(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Arc<Picture>,
    scope: &mut Scope<'_>,
) -> Result<()> {
    scope.set(
        "panorama_map",
        &recorder.gpu.picture(picture, Reading::Color)?,
    );
    // A recorder of its own really draws, even in a rehearsal, and has submitted before another thread sees the maps.
    let [specular, diffuse] = recorder.gpu.derived(picture, || {
        prefilter(&mut Recorder::new(recorder.gpu.clone()), tools, scope)
    })?;
    scope.set("environment_map", &specular);
    scope.set("environment_diffuse_map", &diffuse);
    Ok(())
}

fn prefilter(
    recorder: &mut Recorder,
    tools: &Tools,
    scope: &Scope<'_>,
) -> Result<[wgpu::TextureView; 2]> {
    let maps =
        [(SPECULAR, LEVELS, "specular"), (DIFFUSE, 1, "diffuse")].map(|(size, levels, entry)| {
            (
                Target::new(&recorder.gpu.device, size, COLOR, levels),
                entry,
            )
        });
    for (target, entry) in &maps {
        for (index, view) in (0_u32..).zip(&target.levels) {
            let level = Level {
                size: (target.size() >> index).as_vec2(),
                roughness: index as f32 / (LEVELS - 1) as f32,
                samples: if index == 0 { 1 } else { 12 << index },
            };
            let scope = scope.inner().with("level", recorder.uniform(&level));
            recorder.fullscreen("environment", &tools.prefilter, entry, &scope, view)?;
            recorder.finish()?;
        }
    }
    Ok(maps.map(|(target, _)| target.whole))
}
