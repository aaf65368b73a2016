//! Draws a system's small particles from compute, and its large ones as quads. `engine/splat.wgsl` has the method.

use super::geometry::{Purpose, View};
use super::prepare::Prepared;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, Recorder, Scope, Spec, Work};

/// The side of a tile in pixels, as in the WGSL.
const TILE: u32 = 16;

pub fn draw(recorder: &mut Recorder, purpose: Purpose, view: &View, into: &Attachment<'_>, thing: &Prepared<'_>, quads: Spec, scope: &Scope<'_>) -> Result<()> {
    let (Some(splat), Some(count), Some(system)) = (&thing.draw.splat, thing.particles, &thing.object().system) else { return Ok(()) };
    let size = view.size.as_uvec2();
    let tile_count = size.map(|side| side.div_ceil(TILE)).element_product();
    let mut scope = scope.inner();
    let mut buffers = Vec::new();
    // Each buffer's names for reading and for writing, its words, and how many of those start as zero.
    for (names, words, zeroed) in [(["pixels", "pixels_out"], size.element_product(), u32::MAX), (["tiles", "tiles_out"], tile_count, u32::MAX), (["large", "large_out"], 4 + system.count, 4)] {
        let buffer = recorder.scratch(4 * u64::from(words))?;
        recorder.encoder().clear_buffer(&buffer, 0, Some(4 * u64::from(words.min(zeroed))));
        names.into_iter().for_each(|name| scope.set(name, buffer.as_ref()));
        buffers.push(buffer);
    }
    recorder.compute("splat", &splat.program, "scatter", &scope, count)?;
    let calls = [
        recorder.call(&splat.program, Spec { fragment: Some(purpose.fragment()), ..quads.clone() }, &scope, Work::Count(6 * tile_count))?,
        recorder.call(&thing.draw.stack.program, quads, &scope, Work::Indirect(buffers[2].as_ref().clone()))?,
    ];
    recorder.pass(purpose.label(), into, &calls)
}
