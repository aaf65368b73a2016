//! Blends the outgoing and the incoming scene on one fullscreen triangle.

use std::sync::Arc;

use encase::ShaderType;
use glam::{UVec2, Vec2};

use super::camera::Camera;
use super::effects;
use super::frame::Drawn;
use super::values::Values;
use crate::diagnostic::Result;
use crate::director::Crossing;
use crate::gpu::{FINISHED, Recorder, Target};
use crate::show::{Stack, Tools};

/// `Crossing` in `engine/transition.wgsl`.
#[derive(ShaderType)]
struct Uniform {
    to_camera: Camera,
    draft_size: Vec2,
    progress: f32,
}

pub fn blend(
    recorder: &mut Recorder,
    tools: &Tools,
    stack: &Stack,
    crossing: &Crossing,
    sides: [&Drawn<'_>; 2],
) -> Result<Arc<Target>> {
    let ([from, to], size) = (sides, sides[0].picture.size());
    let draft_size = ((size + 1) / 2).max(UVec2::ONE);
    let uniform = Uniform {
        to_camera: to.moment.camera,
        draft_size: draft_size.as_vec2(),
        progress: crossing.progress as f32,
    };
    let mut scope = from
        .moment
        .scope(recorder)
        .with("crossing", recorder.uniform(&uniform));
    Values::new(&from.moment, &from.fields)
        .at(crossing.fraction)
        .bind(recorder, stack, &mut scope)?;
    let mut held = Vec::new();
    for (side, drawn) in ["from", "to"].into_iter().zip(sides) {
        let levels = if stack.mentions(&[&format!("{side}_blurred")]) {
            effects::blurred(recorder, tools, &drawn.picture)?
        } else {
            drawn.picture.clone()
        };
        scope.set(format!("{side}_picture"), drawn.picture.view());
        scope.set(format!("{side}_levels"), &levels.whole);
        ["gbuffer", "extras"]
            .into_iter()
            .zip(&drawn.gbuffer)
            .for_each(|(name, target)| scope.set(format!("{side}_{name}"), target.view()));
        held.push(levels);
    }
    if stack
        .entries
        .iter()
        .any(|entry| entry.part.module.hook("draft").is_some())
    {
        let draft = recorder.target(draft_size, FINISHED, 1);
        recorder.fullscreen(
            &stack.program.label,
            &stack.program,
            "draft_main",
            &scope,
            draft.view(),
        )?;
        scope.set("draft_picture", draft.view());
        held.push(draft);
    }
    let picture = recorder.target(size, FINISHED, 1);
    recorder.fullscreen(
        &stack.program.label,
        &stack.program,
        "fragment_main",
        &scope,
        picture.view(),
    )?;
    Ok(picture)
}
