//! Fullscreen passes: the first pass of a scene, a run of effects, and blur levels.

use std::sync::Arc;

use glam::UVec2;

use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, COLOR, Call, Depth, FINISHED, Recorder, Scope, Spec, Target, Work};
use crate::module::{EntryPoint, Hook, Input};
use crate::show::{EffectPass, Tools};

/// The format of a show's finished pictures, whose values are sRGB-encoded.
pub fn finished(tools: &Tools) -> wgpu::TextureFormat {
    if tools.output.is_deep() {
        COLOR
    } else {
        FINISHED
    }
}

/// A target for a pass's output, with room for blur levels if they will be wanted.
pub fn target(
    recorder: &mut Recorder,
    tools: &Tools,
    pass: &EffectPass,
    size: UVec2,
    is_blurred_next: bool,
) -> Arc<Target> {
    let format = if pass.finished {
        finished(tools)
    } else {
        COLOR
    };
    let levels = if is_blurred_next {
        level_count(size)
    } else {
        1
    };
    recorder.target(size, format, levels)
}

fn level_count(size: UVec2) -> u32 {
    size.min_element().ilog2().max(1)
}

/// The picture with its blur levels filled in.
pub fn blurred(
    recorder: &mut Recorder,
    tools: &Tools,
    mut picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let levels = level_count(picture.size());
    if picture.levels.len() != levels as usize {
        picture = recorder.copy(&picture, levels);
    }
    fill_levels(recorder, tools, &picture, EntryPoint::FragmentMain)?;
    Ok(picture)
}

/// A copy with blur levels, for rough glass. The first, which costs most, is a plain mean.
pub fn frosted(recorder: &mut Recorder, tools: &Tools, picture: &Target) -> Result<Arc<Target>> {
    let copy = recorder.copy(picture, level_count(picture.size()));
    fill_levels(recorder, tools, &copy, EntryPoint::Halve)?;
    Ok(copy)
}

fn fill_levels(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    first_filter: EntryPoint,
) -> Result<()> {
    let mut filter = first_filter;
    for [sharper, blurrier] in picture.levels.array_windows() {
        let scope = Scope::default().with(Input::Picture, sharper);
        recorder.fullscreen("blur levels", &tools.blur, filter, &scope, blurrier)?;
        filter = EntryPoint::FragmentMain;
    }
    Ok(())
}

/// The draws that fill in the background and light a G-buffer. The depth test gives each pixel to
/// one of the two.
pub fn first_calls(
    recorder: &mut Recorder,
    pass: &EffectPass,
    values: Values<'_>,
    shared: &Scope<'_>,
    into: &Attachment,
    has_gbuffer: bool,
) -> Result<Vec<Call>> {
    let mut scope = shared.inner();
    values.bind(recorder, &pass.stack, &mut scope)?;
    let call = |fragment: EntryPoint, depth: Depth| {
        let spec = Spec {
            fragment: Some(fragment),
            depth: Some(depth),
            targets: into.formats(),
            ..Spec::default()
        };
        recorder.call(&pass.stack.program, spec, &scope, Work::Count(3))
    };
    let mut calls = vec![call(EntryPoint::Sky, Depth::Test)?];
    if has_gbuffer {
        calls.push(call(EntryPoint::Lit, Depth::Behind)?);
    }
    Ok(calls)
}

/// What a pass's `sift` hook makes, with blur levels. `None` if it has no such hook.
fn sift(
    recorder: &mut Recorder,
    tools: &Tools,
    pass: &EffectPass,
    size: UVec2,
    shared: &Scope<'_>,
) -> Result<Option<Arc<Target>>> {
    if !pass.stack.has(Hook::Sift) {
        return Ok(None);
    }
    let program = &pass.stack.program;
    let scope = shared.inner().with_blank(&[Input::SiftedLevels]);
    let sifted = recorder.target(size, COLOR, level_count(size));
    recorder.fullscreen(
        &program.label,
        program,
        EntryPoint::SiftMain,
        &scope,
        sifted.view(),
    )?;
    blurred(recorder, tools, sifted).map(Some)
}

/// Runs the passes one after another.
pub fn apply(
    recorder: &mut Recorder,
    tools: &Tools,
    passes: &[&EffectPass],
    values: Values<'_>,
    shared: &Scope<'_>,
    mut picture: Arc<Target>,
) -> Result<Arc<Target>> {
    for (index, pass) in passes.iter().enumerate() {
        if pass.blurs() {
            picture = blurred(recorder, tools, picture)?;
        }
        let mut scope = shared
            .inner()
            .with(Input::Picture, picture.view())
            .with(Input::PictureLevels, &picture.whole);
        values.bind(recorder, &pass.stack, &mut scope)?;
        let sifted = sift(recorder, tools, pass, picture.size(), &scope)?;
        match &sifted {
            Some(sifted) => scope.set(Input::SiftedLevels, &sifted.whole),
            None => scope = scope.with_blank(&[Input::SiftedLevels]),
        }
        let is_blurred_next = passes.get(index + 1).is_some_and(|next| next.blurs());
        let output = target(recorder, tools, pass, picture.size(), is_blurred_next);
        let program = &pass.stack.program;
        recorder.fullscreen(
            &program.label,
            program,
            EntryPoint::FragmentMain,
            &scope,
            output.view(),
        )?;
        picture = output;
    }
    Ok(picture)
}
