//! Draws a system's small particles from compute, and its large ones as quads. `engine/splat.wgsl`
//! has the method.

use std::sync::Arc;

use super::prepare::Prepared;
use super::uniforms::Eye;
use crate::diagnostic::Result;
use crate::gpu::{Call, Recorder, Scope, Spec, Work};
use crate::module::{EntryPoint, Input};

/// The side of a tile in pixels, as in the WGSL.
pub const TILE: u32 = 32;
/// Words in the arguments of an indirect draw.
const INDIRECT_WORDS: u32 = 4;

/// The draws that finish a splat, and the buffers that must stay lent out until they are recorded.
#[derive(Default)]
pub struct Splat {
    pub calls: Vec<Call>,
    pub buffers: Vec<Arc<wgpu::Buffer>>,
}

/// `quads` is how the system would be drawn with no splats. `fragment` resolves the splatted
/// pixels.
pub fn scatter(
    recorder: &mut Recorder,
    fragment: EntryPoint,
    eye: &Eye,
    thing: &Prepared<'_>,
    quads: Spec,
    scope: &Scope<'_>,
) -> Result<Splat> {
    let (Some(splat), Some(count), Some(system)) =
        (&thing.draw.splat, thing.particles, &thing.object().system)
    else {
        return Ok(Splat::default());
    };
    let tiles = eye
        .size
        .as_uvec2()
        .map(|side| side.div_ceil(TILE))
        .element_product();
    let pixels = tiles * TILE * TILE;
    let mut scope = scope.inner();
    let mut buffers = Vec::new();
    // A buffer has one name for reading and one for writing.
    let mut lend = |names: [Input; 2], words: u32, zeroed_words: u32| -> Result<wgpu::Buffer> {
        let buffer = recorder.scratch(4 * u64::from(words))?;
        recorder
            .encoder()
            .clear_buffer(&buffer, 0, Some(4 * u64::from(zeroed_words)));
        for name in names {
            scope.set(name, buffer.as_ref());
        }
        buffers.push(buffer.clone());
        Ok(buffer.as_ref().clone())
    };
    let large = lend(
        [Input::Large, Input::LargeOut],
        INDIRECT_WORDS + system.count,
        INDIRECT_WORDS,
    )?;
    lend([Input::Pixels, Input::PixelsOut], pixels, pixels)?;
    lend([Input::Tiles, Input::TilesOut], tiles, tiles)?;
    if thing.draw.has_motes {
        lend([Input::Covers, Input::CoversOut], pixels, pixels)?;
    }
    if system.is_crowded() {
        lend([Input::Depths, Input::DepthsOut], system.count, 0)?;
    }
    recorder.compute("splat", &splat.program, EntryPoint::Scatter, &scope, count)?;
    let resolving = Spec {
        fragment: Some(fragment),
        ..quads.clone()
    };
    let small = recorder.call(&splat.program, resolving, &scope, Work::Count(6 * tiles))?;
    let large = recorder.call(
        &thing.draw.stack.program,
        quads,
        &scope,
        Work::Indirect(large),
    )?;
    Ok(Splat {
        calls: vec![small, large],
        buffers,
    })
}
