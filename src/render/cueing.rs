//! Starts the videos that are about to show, so that none begins with a gap.

use std::sync::Arc;

use super::request::Request;
use super::values::wind_videos;
use crate::anim::Clock;
use crate::diagnostic::Result;
use crate::director::Via;
use crate::gpu::Recorder;
use crate::show::{Conditions, Dial, Entry, Overlays, Signals};

/// Seconds, in which a decoder can start and find its place.
const LEAD: f64 = 0.5;

pub fn start_videos(
    recorder: &mut Recorder,
    request: &Request<'_>,
    conditions: &Conditions<'_>,
) -> Result<()> {
    let Request { show, plan, .. } = request;
    let on_screen = plan.shots().map(|shot| conditions.of(shot));
    let upcoming = plan.upcoming_shots().map(|it| conditions.of_upcoming(it));
    for signals in on_screen.chain(upcoming) {
        let cue = show.loaded(signals.shot.cue)?;
        of_scene(recorder, request, &signals)?;
        of_overlays(recorder, &cue.overlays, signals.on(Dial::Cue).clock())?;
    }
    let signals = conditions.of(plan.from);
    let on_lap = signals.on(Dial::Lap(plan.lap.time));
    of_overlays(
        recorder,
        show.overlays_over(plan.main_shot().cue)?,
        on_lap.clock(),
    )?;

    let unbegun = signals.on(Dial::Transition {
        fraction: 0.0,
        duration: 0.0,
    });
    let way_out = show.transition(Via::Cue(plan.from.cue));
    let entries = way_out.into_iter().flat_map(|stack| &stack.entries);
    wind_videos(
        recorder,
        entries.filter(|_| plan.crossing.is_none()),
        unbegun.clock(),
    )
}

fn of_scene(recorder: &mut Recorder, request: &Request<'_>, signals: &Signals<'_>) -> Result<()> {
    let staging = &request.show.loaded(signals.shot.cue)?.staging;
    if staging.with_videos.is_empty() {
        return Ok(());
    }
    let clock = signals.clock();
    let soon = clock.at(clock.time + LEAD);
    let visible = staging.scene.visible(&staging.scene.place(soon), soon);
    let showing = staging.with_videos.iter();
    let showing = showing.filter(|(object, _)| object.is_none_or(|object| visible[object]));
    wind_videos(recorder, showing.map(|(_, entry)| entry), clock)
}

fn of_overlays(recorder: &mut Recorder, overlays: &Overlays, clock: Clock<'_>) -> Result<()> {
    let soon = clock.at(clock.time + LEAD);
    let shows = |entry: &&Arc<Entry>| entry.has_a_video() && soon.is_on(&entry.opacity);
    wind_videos(recorder, overlays.entries().filter(shows), clock)
}
