//! What is sounding at one moment of a show.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use super::signals::{Conditions, Dial};
use crate::director::{FramePlan, Shot};
use crate::sound::Voice;

/// The two sides of a transition cross at equal power. What both have stays as it is.
pub fn voices(conditions: &Conditions<'_>, plan: &FramePlan) -> Vec<Voice> {
    conditions.memory.begin(plan, conditions.live);
    let Some(crossing) = plan.crossing else {
        return of_shot(conditions, plan.from, 1.0);
    };
    let (rising, falling) = (crossing.progress * FRAC_PI_2).sin_cos();
    let mut voices = of_shot(conditions, plan.from, falling);
    let mut unmatched: Vec<usize> = (0..voices.len()).collect();
    for incoming in of_shot(conditions, crossing.to, rising) {
        let is_the_same = |index: &usize| {
            let outgoing = &voices[*index];
            Arc::ptr_eq(&outgoing.recording, &incoming.recording)
                && outgoing.loops == incoming.loops
                && outgoing.is_at(incoming.position)
        };
        match unmatched.iter().position(is_the_same) {
            Some(place) => {
                let outgoing = &mut voices[unmatched.remove(place)];
                outgoing.gain = outgoing.gain.hypot(incoming.gain);
            }
            None => voices.push(incoming),
        }
    }
    voices
}

fn of_shot(conditions: &Conditions<'_>, shot: Shot, share: f64) -> Vec<Voice> {
    let show = conditions.show;
    let in_scene = conditions.of(shot);
    let times = in_scene.times(0.0);
    let on_lap = in_scene.on(Dial::Lap(times.lap));
    let of_scene = show.scene(shot.cue).map_or(&[][..], |scene| &scene.sounds);
    let mut voices = Vec::new();
    for (sounds, signals) in [(show.sounds.as_slice(), on_lap), (of_scene, in_scene)] {
        for sound in sounds {
            voices.extend(sound.position(times).map(|position| Voice {
                recording: sound.recording.clone(),
                loops: sound.loops,
                position,
                gain: signals.clock().number(&sound.gain) * share as f32,
            }));
        }
    }
    voices
}
