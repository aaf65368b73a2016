//! Fullscreen passes: the first pass of a scene, a run of effects, and blur levels.

use std::sync::Arc;

use glam::UVec2;

use super::feedback::Feedback;
use super::moment::Moment;
use super::uniforms::Copying;
use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, COLOR, Call, Depth, FINISHED, Recorder, Scope, Spec, Target, Work};
use crate::module::{EntryPoint, Hook, Input};
use crate::show::{Area, EffectPass, Tools};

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
    // In bytes, a trail would never fade to nothing.
    let format = if pass.finished && pass.feedback.is_none() {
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
    fill_levels(recorder, tools, &picture, [EntryPoint::FragmentMain; 2])?;
    Ok(picture)
}

/// A copy with blur levels, for rough glass. The first, which costs most, is a plain mean.
pub fn frosted(recorder: &mut Recorder, tools: &Tools, picture: &Target) -> Result<Arc<Target>> {
    let copy = recorder.copy(picture, level_count(picture.size()));
    fill_levels(
        recorder,
        tools,
        &copy,
        [EntryPoint::Halve, EntryPoint::FragmentMain],
    )?;
    Ok(copy)
}

/// A finished picture with all its smaller levels, as linear light or still encoded.
pub fn as_texture(
    recorder: &mut Recorder,
    tools: &Tools,
    finished: &Target,
    is_light: bool,
) -> Result<Arc<Target>> {
    let size = finished.size();
    let texture = recorder.target(size, COLOR, Target::all_levels(size));
    let copying = Copying::within(Area::WHOLE, size);
    let scope = Scope::default()
        .with(Input::Picture, finished.view())
        .with(Input::Copying, recorder.uniform(&copying));
    let copy = if is_light {
        EntryPoint::Decoded
    } else {
        EntryPoint::Encoded
    };
    recorder.fullscreen("scene texture", &tools.copy, copy, &scope, texture.view())?;
    fill_levels(recorder, tools, &texture, [EntryPoint::Halve; 2])?;
    Ok(texture)
}

/// The first of the filters makes the second level, and the other all the rest.
fn fill_levels(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    [mut filter, later_filter]: [EntryPoint; 2],
) -> Result<()> {
    for [sharper, blurrier] in picture.levels.array_windows() {
        let scope = Scope::default().with(Input::Picture, sharper);
        recorder.fullscreen("blur levels", &tools.blur, filter, &scope, blurrier)?;
        filter = later_filter;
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
    feedback: &mut Feedback,
    mut picture: Arc<Target>,
) -> Result<Arc<Target>> {
    for (index, pass) in passes.iter().enumerate() {
        if pass.blurs() {
            picture = blurred(recorder, tools, picture)?;
        }
        let mut scope = shared.inner().with_blank(&[Input::PreviousPicture]);
        let previous = pass.feedback.and_then(|number| feedback.previous(number));
        if let Some((previous, age)) = &previous {
            let moment = Moment {
                step: *age,
                ..values.moment.clone()
            };
            scope = moment.scope(recorder).within(shared);
            scope.set(Input::PreviousPicture, previous.view());
        }
        scope = scope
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
        if let Some(number) = pass.feedback {
            feedback.keep(number, &output);
        }
        picture = output;
    }
    Ok(picture)
}
