//! Draws a system's small particles from compute, and its large ones as quads. `engine/splat.wgsl`
//! has the method.

use std::any::Any;
use std::sync::Arc;

use glam::UVec2;

use super::prepare::Prepared;
use super::uniforms::Eye;
use crate::diagnostic::Result;
use crate::gpu::{Call, Recorder, Scope, Spec, Target, Work};
use crate::module::{EntryPoint, Input};

/// The side of a tile in pixels, as in the WGSL.
pub const TILE: u32 = 32;
/// Texels in a row of a texture of splats, as in the WGSL.
pub const WORDS_IN_A_ROW: u32 = 8192;
const WORD_BYTES: u64 = 4;
/// Words in the arguments of an indirect draw.
const INDIRECT_WORDS: u32 = 4;

/// The draws that finish a splat.
#[derive(Default)]
pub struct Splat {
    pub calls: Vec<Call>,
    pub lent: Lent,
}

/// What a splat's draws read, which stays lent out until they are recorded. Each has one name for
/// reading and one for writing.
#[derive(Default)]
pub struct Lent(Vec<Arc<dyn Any>>);

impl Lent {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn buffer(&mut self, scope: &mut Scope<'_>, names: [Input; 2], buffer: Arc<wgpu::Buffer>) {
        for name in names {
            scope.set(name, buffer.as_ref());
        }
        self.0.push(buffer);
    }

    fn texture(&mut self, scope: &mut Scope<'_>, names: [Input; 2], texture: Arc<Target>) {
        for name in names {
            scope.set(name, texture.view());
        }
        self.0.push(texture);
    }
}

fn bytes(words: u32) -> u64 {
    WORD_BYTES * u64::from(words)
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
    let mut scope = scope.inner();
    let mut lent = Lent::default();

    let keys = tiles * TILE * TILE;
    let marks = tiles;
    let covers = if thing.draw.has_motes { keys } else { 0 };
    if splat.program.uses(Input::SplatTexels) {
        let rows = (keys + covers + marks).div_ceil(WORDS_IN_A_ROW);
        let texture = recorder.scratch_texture(UVec2::new(WORDS_IN_A_ROW, rows))?;
        let names = [Input::SplatTexels, Input::SplatTexelsOut];
        lent.texture(&mut scope, names, texture);
    } else {
        let splats = recorder.scratch(bytes(keys + marks), bytes(keys + marks))?;
        lent.buffer(&mut scope, [Input::Splats, Input::SplatsOut], splats);
        if covers > 0 {
            let covers = recorder.scratch(bytes(covers), bytes(covers))?;
            lent.buffer(&mut scope, [Input::Covers, Input::CoversOut], covers);
        }
    }
    let large = recorder.scratch(bytes(INDIRECT_WORDS + system.count), bytes(INDIRECT_WORDS))?;
    lent.buffer(&mut scope, [Input::Large, Input::LargeOut], large.clone());
    if system.is_crowded() {
        let depths = recorder.scratch(bytes(system.count), 0)?;
        lent.buffer(&mut scope, [Input::Depths, Input::DepthsOut], depths);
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
        Work::Indirect(large.as_ref().clone()),
    )?;
    Ok(Splat {
        calls: vec![small, large],
        lent,
    })
}
