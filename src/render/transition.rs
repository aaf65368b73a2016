//! Blends the outgoing and the incoming scene on one fullscreen triangle.

use std::sync::Arc;

use glam::UVec2;

use super::canvas::Drawn;
use super::moment::Moment;
use super::request::Request;
use super::showings::Showings;
use super::uniforms::CrossingUniform;
use super::values::Values;
use super::{effects, scene};
use crate::diagnostic::Result;
use crate::director::Crossing;
use crate::gpu::{Recorder, Target};
use crate::module::{EntryPoint, Hook, Input, Service};
use crate::show::{Dial, Signals};

/// The names under which a transition reads one of its scenes.
struct Side {
    picture: Input,
    levels: Input,
    gbuffer: [Input; 2],
    /// What reads the levels.
    blurred: Service,
}

const FROM: Side = Side {
    picture: Input::FromPicture,
    levels: Input::FromLevels,
    gbuffer: [Input::FromGbuffer, Input::FromExtras],
    blurred: Service::FromBlurred,
};
const TO: Side = Side {
    picture: Input::ToPicture,
    levels: Input::ToLevels,
    gbuffer: [Input::ToGbuffer, Input::ToExtras],
    blurred: Service::ToBlurred,
};

pub fn blend(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    crossing: Crossing,
    outgoing: &Signals<'_>,
    [from, to]: [&Drawn<'_>; 2],
) -> Result<Arc<Target>> {
    let tools = &request.show.tools;
    let stack = request.transition(crossing);
    // A side with overlays of its own may be larger than its scene was drawn.
    let size = from.picture.size().max(to.picture.size());
    let moment = Moment {
        size: size.as_vec2(),
        ..from.moment.clone()
    };
    let draft_size = ((size + 1) / 2).max(UVec2::ONE);
    let uniform = CrossingUniform {
        to_camera: to.moment.camera,
        scene_size: from.moment.size,
        draft_size: draft_size.as_vec2(),
        progress: crossing.progress as f32,
    };
    let mut scope = moment
        .scope(recorder)
        .with(Input::Crossing, recorder.uniform(&uniform))
        .with_blank(&[Input::DraftPicture]);
    let signals = outgoing.on(Dial::Transition {
        fraction: crossing.fraction,
        duration: crossing.duration,
    });
    let inner = &mut showings.layer(&signals).inner;
    let viewpoint = request.viewpoint(signals.shot.cue)?;
    let scenes = scene::draw_inner(
        recorder,
        request,
        inner,
        &signals,
        viewpoint,
        &stack.entries,
    )?;
    let values = Values {
        scenes: &scenes,
        clock: signals.clock(),
        ..Values::new(&moment, &from.fields)
    };
    values.bind(recorder, stack, &mut scope)?;

    // These must not go back to the pool before the last pass is recorded.
    let mut lent = Vec::new();
    for (side, drawn) in [(FROM, from), (TO, to)] {
        let mut levels = drawn.picture.clone();
        if stack.calls(side.blurred) {
            levels = effects::blurred(recorder, tools, levels)?;
        }
        scope = scope
            .with(side.picture, drawn.picture.view())
            .with(side.levels, &levels.whole)
            .with_blank(&side.gbuffer);
        drawn.gbuffer.bind(side.gbuffer, &mut scope);
        lent.push(levels);
    }
    let program = &stack.program;
    if stack.has(Hook::Draft) {
        let draft = recorder.target(draft_size, effects::finished(tools), 1);
        recorder.fullscreen(
            &program.label,
            program,
            EntryPoint::DraftMain,
            &scope,
            draft.view(),
        )?;
        scope.set(Input::DraftPicture, draft.view());
        lent.push(draft);
    }
    let picture = recorder.target(size, effects::finished(tools), 1);
    recorder.fullscreen(
        &program.label,
        program,
        EntryPoint::FragmentMain,
        &scope,
        picture.view(),
    )?;
    Ok(picture)
}
