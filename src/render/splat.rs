//! Draws a system's small particles from compute, and its large ones as quads. `engine/splat.wgsl` has the method.

use std::sync::Arc;

use super::geometry::{Purpose, View};
use super::prepare::Prepared;
use crate::diagnostic::Result;
use crate::gpu::{Call, Recorder, Scope, Spec, Work};

/// The side of a tile in pixels, as in the WGSL.
const TILE: u32 = 32;

/// The draws that finish a splat, and the buffers that must stay lent out until they are recorded.
#[derive(Default)]
pub struct Splat {
    pub calls: Vec<Call>,
    pub buffers: Vec<Arc<wgpu::Buffer>>,
}

pub fn scatter(
    recorder: &mut Recorder,
    purpose: Purpose,
    view: &View,
    thing: &Prepared<'_>,
    quads: Spec,
    scope: &Scope<'_>,
) -> Result<Splat> {
    let (Some(splat), Some(count), Some(system)) =
        (&thing.draw.splat, thing.particles, &thing.object().system)
    else {
        return Ok(Splat::default());
    };
    let tiles = view
        .size
        .as_uvec2()
        .map(|side| side.div_ceil(TILE))
        .element_product();
    let (mut scope, mut buffers) = (scope.inner(), Vec::new());
    // Each buffer's name, its words, and how many of those start as zero.
    let wanted = [
        ("large", 4 + system.count, 4),
        ("pixels", tiles * TILE * TILE, u32::MAX),
        ("tiles", tiles, u32::MAX),
        ("depths", system.count, 0),
    ];
    for (name, words, zeroed) in wanted
        .into_iter()
        .take(3 + usize::from(system.is_crowded()))
    {
        let buffer = recorder.scratch(4 * u64::from(words))?;
        recorder
            .encoder()
            .clear_buffer(&buffer, 0, Some(4 * u64::from(words.min(zeroed))));
        scope.set(name, buffer.as_ref());
        scope.set(format!("{name}_out"), buffer.as_ref());
        buffers.push(buffer);
    }
    recorder.compute("splat", &splat.program, "scatter", &scope, count)?;
    let calls = vec![
        recorder.call(
            &splat.program,
            Spec {
                fragment: Some(purpose.fragment()),
                ..quads.clone()
            },
            &scope,
            Work::Count(6 * tiles),
        )?,
        recorder.call(
            &thing.draw.stack.program,
            quads,
            &scope,
            Work::Indirect(buffers[0].as_ref().clone()),
        )?,
    ];
    Ok(Splat { calls, buffers })
}
