//! Runs a cue's and a show's overlays, and the scene menu's filter, over the finished picture.

use std::sync::Arc;

use super::canvas::Drawn;
use super::moment::Moment;
use super::request::{Extent, Request};
use super::values::{PlacedTexture, Values};
use super::{effects, present};
use crate::diagnostic::Result;
use crate::director::{LapTime, Shot};
use crate::gpu::{Recorder, Target};
use crate::module::Input;
use crate::show::{EffectPass, Overlays};

/// What overlays see: a scene's camera, pointers and fields, with a time of their own.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    scene: &'a Moment<'a>,
    fields: &'a [PlacedTexture],
    time: LapTime,
}

pub fn of_cue<'a>(
    recorder: &mut Recorder,
    request: &Request<'_>,
    shot: Shot,
    drawn: Drawn<'a>,
) -> Result<Drawn<'a>> {
    let surroundings = Surroundings {
        scene: &drawn.moment,
        fields: &drawn.fields,
        time: LapTime::at(shot.elapsed),
    };
    let overlays = &request.show.loaded(shot.cue)?.overlays;
    let picture = overlay(recorder, request, overlays, surroundings, drawn.picture)?;
    Ok(Drawn { picture, ..drawn })
}

/// `scene` is the outgoing or only one.
pub fn of_show(
    recorder: &mut Recorder,
    request: &Request<'_>,
    scene: &Moment<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let mut surroundings = Surroundings {
        scene,
        fields: &[],
        time: request.plan.lap,
    };
    let show = request.show;
    let picture = overlay(recorder, request, &show.overlays, surroundings, picture)?;
    if request.menu <= 0.0 {
        return Ok(picture);
    }
    surroundings.time = LapTime::at(request.menu);
    run(
        recorder,
        request,
        &[&show.tools.menu],
        surroundings,
        picture,
    )
}

/// Runs those that show. A picture that was drawn small is enlarged first, so that they are sharp.
fn overlay(
    recorder: &mut Recorder,
    request: &Request<'_>,
    overlays: &Overlays,
    surroundings: Surroundings<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let values = Values {
        time: surroundings.time,
        ..Values::new(surroundings.scene, &[])
    };
    let is_drawn = |pass: &&EffectPass| request.extent == Extent::Everything || shows(pass, values);
    let passes: Vec<&EffectPass> = overlays.passes.iter().filter(is_drawn).collect();
    if passes.is_empty() || !request.overlays {
        return Ok(picture);
    }
    let picture = present::enlarge(recorder, request, picture)?;
    run(recorder, request, &passes, surroundings, picture)
}

fn shows(pass: &EffectPass, values: Values<'_>) -> bool {
    let mut entries = pass.stack.entries.iter();
    entries.any(|entry| values.sample(&entry.opacity).x != 0.0)
}

fn run(
    recorder: &mut Recorder,
    request: &Request<'_>,
    passes: &[&EffectPass],
    surroundings: Surroundings<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let moment = Moment {
        clock: surroundings.scene.clock.at(surroundings.time.time),
        size: picture.size().as_vec2(),
        ..surroundings.scene.clone()
    };
    let scope = moment.scope(recorder).with_blank(&[Input::Lights]);
    let values = Values {
        time: surroundings.time,
        ..Values::new(&moment, surroundings.fields)
    };
    effects::apply(
        recorder,
        &request.show.tools,
        passes,
        values,
        &scope,
        picture,
    )
}
