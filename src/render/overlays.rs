//! Runs a cue's and a show's overlays, and the scene menu's filter, over the finished picture.

use std::sync::Arc;

use super::canvas::Drawn;
use super::moment::{Moment, Viewpoint};
use super::request::{Extent, Request};
use super::showings::Showings;
use super::values::{PlacedTexture, Values};
use super::{effects, present, scene};
use crate::anim::Clock;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Target};
use crate::module::Input;
use crate::show::{Conditions, Dial, EffectPass, Overlays, Signals};

/// What overlays see: a scene's camera, pointers and fields, with a clock of their own.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    scene: &'a Moment<'a>,
    fields: &'a [PlacedTexture],
    signals: &'a Signals<'a>,
    clock: Clock<'a>,
    toward: Option<(Clock<'a>, f64)>,
}

impl<'a> Surroundings<'a> {
    fn values(self, moment: &'a Moment<'a>) -> Values<'a> {
        Values {
            clock: self.clock,
            toward: self.toward,
            ..Values::new(moment, self.fields)
        }
    }
}

pub fn of_cue<'a>(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    signals: &Signals<'_>,
    drawn: Drawn<'a>,
) -> Result<Drawn<'a>> {
    let signals = signals.on(Dial::Cue);
    let surroundings = Surroundings {
        scene: &drawn.moment,
        fields: &drawn.fields,
        signals: &signals,
        clock: signals.clock(),
        toward: None,
    };
    let overlays = &request.show.loaded(signals.shot.cue)?.overlays;
    let picture = overlay(
        recorder,
        showings,
        request,
        overlays,
        surroundings,
        drawn.picture,
    )?;
    Ok(Drawn { picture, ..drawn })
}

/// `scene` is the outgoing or only one.
pub fn of_show(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    conditions: &Conditions<'_>,
    scene: &Moment<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    // In a transition their values blend, as the two cues may differ in time and in what they set.
    let plan = request.plan;
    let outgoing = conditions.of(plan.from).on(Dial::Lap(plan.lap.time));
    let incoming = plan.crossing.map(|crossing| {
        let (time, weight) = plan
            .lap
            .toward
            .unwrap_or((plan.lap.time, crossing.fraction));
        (conditions.of(crossing.to).on(Dial::Lap(time)), weight)
    });
    let mut surroundings = Surroundings {
        scene,
        fields: &[],
        signals: &outgoing,
        clock: outgoing.clock(),
        toward: incoming.as_ref().map(|(it, weight)| (it.clock(), *weight)),
    };
    let show = request.show;
    let overlays = show.overlays_over(plan.main_shot().cue)?;
    let picture = overlay(recorder, showings, request, overlays, surroundings, picture)?;
    if request.menu <= 0.0 {
        return Ok(picture);
    }
    surroundings.clock = request.sources.at(request.menu);
    surroundings.toward = None;
    run(
        recorder,
        showings,
        request,
        &[&show.tools.menu],
        surroundings,
        picture,
    )
}

/// Runs those that show. A picture that was drawn small is enlarged first, so that they are sharp.
fn overlay(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    overlays: &Overlays,
    surroundings: Surroundings<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let values = surroundings.values(surroundings.scene);
    let is_drawn = |pass: &&EffectPass| request.extent == Extent::Everything || shows(pass, values);
    let passes: Vec<&EffectPass> = overlays.passes.iter().filter(is_drawn).collect();
    if passes.is_empty() || !request.overlays {
        return Ok(picture);
    }
    let picture = present::enlarge(recorder, request, picture)?;
    run(recorder, showings, request, &passes, surroundings, picture)
}

/// One with feedback always runs, or its past would depend on when it was seen.
fn shows(pass: &EffectPass, values: Values<'_>) -> bool {
    let mut entries = pass.stack.entries.iter();
    pass.feedback.is_some() || entries.any(|entry| values.sample(&entry.opacity).x != 0.0)
}

fn run(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    passes: &[&EffectPass],
    surroundings: Surroundings<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let mut moment = Moment {
        clock: surroundings.clock,
        size: picture.size().as_vec2(),
        ..surroundings.scene.clone()
    };
    // The picture has been through the scene's lens already.
    moment.camera.aperture = 0.0;
    let scope = moment.scope(recorder).with_blank(&[Input::Lights]);
    let cue = request.plan.main_shot().cue;
    let layer = showings.layer(surroundings.signals);
    layer.feedback.tick = request.tick();
    layer.feedback.memory = surroundings.scene.scene.memory;
    let viewpoint = Viewpoint {
        size: picture.size(),
        ..request.viewpoint(cue)?
    };
    let entries = passes.iter().flat_map(|pass| &pass.stack.entries);
    let signals = surroundings.signals;
    let scenes = scene::draw_inner(
        recorder,
        request,
        &mut layer.inner,
        signals,
        viewpoint,
        entries,
    )?;
    let values = surroundings.values(&moment).with(&scenes);
    effects::apply(
        recorder,
        &request.show.tools,
        passes,
        values,
        &scope,
        &mut layer.feedback,
        picture,
    )
}
