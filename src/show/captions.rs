//! The words that a picture shows, for whoever cannot see it.

use std::sync::Arc;

use super::entry::Entry;
use super::object::Object;
use super::signals::{Conditions, Dial};
use crate::anim::Clock;
use crate::director::FramePlan;

/// A text counts once it is this opaque.
const LEGIBLE: f32 = 0.25;

/// Those of the show's overlays, then the cue's, then the scene's effects and objects, each once.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub fn captions(conditions: &Conditions<'_>, plan: &FramePlan) -> Vec<String> {
    let shot = plan.main_shot();
    let show = conditions.show;
    let (Ok(cue), Ok(of_show)) = (show.loaded(shot.cue), show.overlays_over(shot.cue)) else {
        return Vec::new();
    };
    let signals = conditions.of(shot);
    let on_lap = signals.on(Dial::Lap(plan.lap.time));
    let in_cue = signals.on(Dial::Cue);
    let scene = &cue.staging.scene;
    let clock = signals.clock();
    let visible = scene.objects.iter().filter(|it| clock.is_on(&it.visible));
    let of_objects = visible.clone().flat_map(Object::material_entries);

    let mut captions = Vec::new();
    add(&mut captions, of_show.entries(), on_lap.clock());
    add(&mut captions, cue.overlays.entries(), in_cue.clock());
    add(&mut captions, scene.posts.iter().chain(of_objects), clock);
    for words in visible.flat_map(|object| &object.words) {
        if !captions.contains(words) {
            captions.push(words.clone());
        }
    }
    captions
}

fn add<'a>(
    captions: &mut Vec<String>,
    entries: impl Iterator<Item = &'a Arc<Entry>>,
    clock: Clock<'_>,
) {
    for entry in entries {
        for argument in &entry.arguments {
            if let Some(words) = argument.words()
                && clock.number(&entry.opacity) >= LEGIBLE
                && !captions.iter().any(|known| known == words)
            {
                captions.push(words.to_owned());
            }
        }
    }
}
