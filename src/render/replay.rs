//! Says which earlier steps must be drawn, so that a frame has the feedback that playing up to it
//! would leave.

use super::request::Request;
use crate::anim::STEPS_PER_SECOND;
use crate::director::{FramePlan, Playhead};

/// How far feedback has come.
#[derive(Default)]
pub struct Replay {
    /// The last step that has been drawn, if those before it have been too.
    pub drawn_to: Option<i64>,
}

pub struct Due<'a> {
    pub request: Request<'a>,
    /// Counting that one.
    pub steps_left: i64,
    /// What feedback holds now does not lead up to it.
    pub starts_anew: bool,
}

fn memory_of(request: &Request<'_>) -> Option<i64> {
    let shots = request.visible_shots();
    let memories = shots.filter_map(|shot| request.show.feedback_memory(shot.cue));
    memories.max()
}

/// The past of a frame that a visitor or a controller has had a part in is not known.
fn is_scripted(request: &Request<'_>) -> bool {
    let shot = request.plan.from;
    let scripted = plan_at(request, shot.run).from;
    (scripted.cue, scripted.visit) == (shot.cue, shot.visit)
        && (scripted.clock - shot.clock).abs() < 1e-6
        && request.live.values.is_empty()
}

fn plan_at(request: &Request<'_>, time: f64) -> FramePlan {
    let timeline = &request.show.timeline;
    Playhead::on_the_clock_of(timeline, request.plan.from.cue, time).plan(timeline)
}

impl Replay {
    /// The first step that is still to be drawn before a request's own.
    pub fn due<'a>(&self, request: &Request<'a>) -> Option<Due<'a>> {
        let memory = memory_of(request)?;
        if request.drawings.is_some() || request.channel.is_some() || !is_scripted(request) {
            return None;
        }
        let present = request.tick().step;
        let first = (present - memory).max(0);
        let next = self.drawn_to.map(|step| step + 1);
        let next = next.filter(|next| (first..=present + 1).contains(next));
        (next.unwrap_or(first)..present).find_map(|step| {
            let plan = plan_at(request, step as f64 / STEPS_PER_SECOND);
            let earlier = Request { plan, ..*request };
            let is_loaded = plan.shots().all(|it| request.show.loaded(it.cue).is_ok());
            (is_loaded && memory_of(&earlier).is_some()).then_some(Due {
                request: earlier,
                steps_left: present - step,
                starts_anew: next.is_none(),
            })
        })
    }
}
