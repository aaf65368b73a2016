//! The times at which one frame's samples are drawn.

use crate::director::Playhead;
use crate::render::Request;
use crate::show::Show;

const HALVINGS: usize = 24;

/// `count` moments, in order, spread over `seconds` round `time`. The shutter opens late or closes
/// early rather than let other shots into the frame.
pub fn moments(show: &Show, time: f64, seconds: f64, count: u32) -> Vec<Playhead> {
    let shots_at = |time: f64| {
        let shots = Request::at(show, time, glam::UVec2::ONE).visible_shots();
        Vec::from_iter(shots.map(|shot| (shot.cue, shot.visit)))
    };
    let own_shots = shots_at(time);
    let furthest_towards = |mut outside: f64| {
        if shots_at(outside) == own_shots {
            return outside;
        }
        let mut inside = time;
        for _ in 0..HALVINGS {
            let middle = inside.midpoint(outside);
            if shots_at(middle) == own_shots {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        inside
    };
    let opens = furthest_towards((time - seconds / 2.0).max(0.0));
    let closes = furthest_towards(time + seconds / 2.0);
    let moment = |index: u32| {
        let share = (f64::from(index) + 0.5) / f64::from(count);
        Playhead::at(&show.timeline, opens + (closes - opens) * share)
    };
    (0..count).map(moment).collect()
}
