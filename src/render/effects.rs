//! Fullscreen passes: the first stage of a scene, a run of effects, and blur levels.

use std::sync::Arc;

use glam::UVec2;

use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, COLOR, Call, Depth, FINISHED, Recorder, Scope, Spec, Target, Work};
use crate::show::{Stage, Tools};

/// A target for a stage's output, with room for blur levels if they will be wanted.
pub fn target(
    recorder: &mut Recorder,
    stage: &Stage,
    size: UVec2,
    blurred_next: bool,
) -> Arc<Target> {
    recorder.target(
        size,
        if stage.finished { FINISHED } else { COLOR },
        if blurred_next { level_count(size) } else { 1 },
    )
}

fn level_count(size: UVec2) -> u32 {
    size.min_element().ilog2().max(1)
}

/// The picture with its blur levels filled in.
pub fn blurred(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Arc<Target>,
) -> Result<Arc<Target>> {
    let levels = level_count(picture.size());
    let picture = if picture.levels.len() == levels as usize {
        picture.clone()
    } else {
        recorder.copy(picture, levels)
    };
    for pair in picture.levels.windows(2) {
        recorder.fullscreen(
            "blur levels",
            &tools.blur,
            "fragment_main",
            &Scope::default().with("input_picture", &pair[0]),
            &pair[1],
        )?;
    }
    Ok(picture)
}

/// The draws that fill in the background and, if there is a G-buffer, light it. The depth test gives each pixel to one of the two.
pub fn light(
    recorder: &mut Recorder,
    stage: &Stage,
    values: Values<'_>,
    shared: &Scope<'_>,
    into: &Attachment<'_>,
    deferred: bool,
) -> Result<Vec<Call>> {
    let mut scope = shared.inner();
    values.bind(recorder, &stage.stack, &mut scope)?;
    let halves = [("sky", Depth::Test)]
        .into_iter()
        .chain(deferred.then_some(("lit", Depth::Behind)));
    let call = |(fragment, depth)| {
        recorder.call(
            &stage.stack.program,
            Spec {
                fragment: Some(fragment),
                depth: Some(depth),
                targets: into.formats(),
                ..Spec::default()
            },
            &scope,
            Work::Count(3),
        )
    };
    halves.map(call).collect()
}

/// Runs the stages one after another.
pub fn apply(
    recorder: &mut Recorder,
    tools: &Tools,
    stages: &[&Stage],
    values: Values<'_>,
    shared: &Scope<'_>,
    mut picture: Arc<Target>,
) -> Result<Arc<Target>> {
    for (index, stage) in stages.iter().enumerate() {
        let input = if stage.blurs() {
            blurred(recorder, tools, &picture)?
        } else {
            picture
        };
        let mut scope = shared
            .inner()
            .with("input_picture", input.view())
            .with("input_levels", &input.whole);
        values.bind(recorder, &stage.stack, &mut scope)?;
        picture = target(
            recorder,
            stage,
            input.size(),
            stages.get(index + 1).is_some_and(|next| next.blurs()),
        );
        recorder.fullscreen(
            &stage.stack.program.label,
            &stage.stack.program,
            "fragment_main",
            &scope,
            picture.view(),
        )?;
    }
    Ok(picture)
}
