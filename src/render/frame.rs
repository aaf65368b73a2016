//! The order of a frame. The numbers are those of the list in `docs/shows.md`.

use std::sync::Arc;

use super::canvas::Drawn;
use super::drawings::Drawings;
use super::flight::Flight;
use super::gbuffer::Gbuffer;
use super::pointer::Visitor;
use super::request::Request;
use super::showing::Showing;
use super::showings::{SetId, Showings};
use super::{cueing, inspect, overlays, present, scene, transition};
use crate::diagnostic::Result;
use crate::director::Crossing;
use crate::gpu::{Recorder, Target};
use crate::module::Service;

/// The result fills the output when it is stretched over it.
pub fn draw(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
) -> Result<Arc<Target>> {
    showings.keep_only_planned(request);
    make_next_cues_ready(recorder, showings, request)?;

    let (shot, crossing) = request.visible();
    let conditions = showings.conditions(request);
    let outgoing = conditions.of(shot);
    let incoming = crossing.map(|crossing| conditions.of(crossing.to));
    let flight = Flight::of(request, &conditions)?;
    let mut from = draw_scene(
        recorder,
        showings.get(request, &outgoing)?,
        request,
        flight,
        0,
    )?;
    if let Some(channel) = request.channel {
        let picture = inspect::show(recorder, &request.show.tools, channel, &from)?;
        return present::add_bars(recorder, request, picture);
    }
    let reads_surfaces = |crossing: Crossing| {
        let transition = request.transition(crossing);
        transition.calls(Service::FromPixel) || transition.calls(Service::ToPixel)
    };
    if !crossing.is_some_and(reads_surfaces) {
        // The incoming scene can have these targets.
        from.gbuffer = Gbuffer::default();
    }
    let to = match &incoming {
        Some(_) if scene_count(request, flight) == 1 => Some(from.clone()),
        Some(to) => Some(draw_scene(
            recorder,
            showings.get(request, to)?,
            request,
            flight,
            1,
        )?),
        None => None,
    };

    // 10. The cue's own overlays run in order.
    let from = overlays::of_cue(recorder, showings, request, &outgoing, from)?;
    let mut picture = from.picture.clone();
    let mut moment = from.moment.clone();

    // 11. In a transition, both cues have taken steps 1 to 10, and the transition blends them.
    if let (Some(crossing), Some(incoming), Some(to)) = (crossing, &incoming, to) {
        let to = overlays::of_cue(recorder, showings, request, incoming, to)?;
        picture = transition::blend(
            recorder,
            showings,
            request,
            crossing,
            &outgoing,
            [&from, &to],
        )?;
        moment.frame = moment.frame.lerp(to.moment.frame, crossing.progress as f32);
    }

    // 12. The show's overlays run in order.
    let picture = overlays::of_show(recorder, showings, request, &conditions, &moment, picture)?;

    // 13. `contain` adds its bars.
    present::add_bars(recorder, request, picture)
}

/// Adds one drawing of each scene on screen to a frame's mean.
pub fn draw_sample(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    drawings: &mut Drawings,
) -> Result<()> {
    showings.keep_only_planned(request);
    let conditions = showings.conditions(request);
    let flight = Flight::of(request, &conditions)?;
    let sample = drawings.next;
    let shots = request.visible_shots().take(scene_count(request, flight));
    for (shot, of_scene) in shots.zip(&mut drawings.scenes) {
        let signals = conditions.of(shot);
        let mut showing = showings.get(request, &signals)?;
        showing.view.flight = flight;
        let canvas = scene::draw_things(recorder, &mut showing, request, Some(sample))?;
        canvas.add_to(of_scene, sample, &mut showing.view.feedback)?;
    }
    drawings.next.index += 1;
    Ok(())
}

/// Through the flying camera, both shots of one set are one picture.
fn scene_count(request: &Request<'_>, flight: Option<Flight>) -> usize {
    match flight {
        Some(_) => SetId::of_each(request, request.visible_shots()).len(),
        None => request.visible_shots().count(),
    }
}

/// `side` is 0 for the outgoing or only scene, and 1 for the incoming one.
fn draw_scene<'a>(
    recorder: &mut Recorder,
    mut showing: Showing<'_, 'a>,
    request: &Request<'a>,
    flight: Option<Flight>,
    side: usize,
) -> Result<Drawn<'a>> {
    showing.view.flight = flight;
    if let Some(drawings) = request.drawings.map(|it| &it.scenes[side])
        && let Some(picture) = &drawings.picture
    {
        let moment = showing.view.moment(showing.inputs);
        return Ok(Drawn {
            picture: picture.clone(),
            gbuffer: drawings.gbuffer.clone(),
            fields: showing.set.field_textures(&moment, showing.inputs),
            moment,
        });
    }

    // 1 to 9. The scene is drawn and finished.
    scene::draw(recorder, &mut showing, request)
}

/// Steps the simulations of the first cue that can come next and is not ready, a little, so that
/// none begins with a replay. It starts their videos too.
fn make_next_cues_ready(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
) -> Result<()> {
    if request.effort.ahead == 0 {
        return Ok(());
    }
    cueing::start_videos(recorder, request, &showings.conditions(request))?;
    let mut untouched = Request {
        visitor: Visitor::default(),
        ..*request
    };
    untouched.effort.visible = Some(showings.forethought.share_of(request.effort.ahead));
    untouched.effort.is_playing = false;
    for shot in request.plan.upcoming_shots() {
        let signals = showings.conditions(&untouched).of_upcoming(shot);
        let Showing { set, inputs, .. } = showings.get(&untouched, &signals)?;
        if !set.is_ready_for(inputs) {
            set.step_to_present(recorder, inputs)?;
            showings.forethought.begin_work();
            break;
        }
    }
    Ok(())
}
