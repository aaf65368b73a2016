//! What reading signals keeps from one frame to the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::live::Live;
use super::sound::Sound;
use crate::anim::Anchor;
use crate::anim::Past;
use crate::director::{FramePlan, Shot};
use crate::sound::{Analyser, Excerpt, Tape};

/// Sounds whose textures are kept ready to be made.
const MOST_TAPES: usize = 16;

/// The last texture that was made of a sound, and what it was made with.
struct Spectrum {
    analyser: Analyser,
    excerpt: Excerpt,
    texture: Arc<[f32]>,
}

impl Spectrum {
    fn texture_of(known: &mut Option<Self>, excerpt: &Excerpt) -> Arc<[f32]> {
        let mut analyser = match known.take() {
            Some(spectrum) if spectrum.excerpt == *excerpt => {
                return known.insert(spectrum).texture.clone();
            }
            Some(spectrum) if spectrum.analyser.rate == excerpt.rate => spectrum.analyser,
            _ => Analyser::new(excerpt.rate),
        };
        let spectrum = Self {
            texture: analyser.texture(excerpt).into(),
            excerpt: excerpt.clone(),
            analyser,
        };
        known.insert(spectrum).texture.clone()
    }
}

/// A set's number and one of its steps.
type Aim = (u64, i64);

#[derive(Default)]
struct Kept {
    run: f64,
    last_shot: Option<Shot>,
    live: Live,
    /// The latest used is last.
    tapes: Vec<(Tape, Option<Spectrum>)>,
    input: Option<Spectrum>,
    /// The object that a scripted pointer was last found to be over.
    hovered: Option<(Aim, Option<Anchor>)>,
    without_hover: Option<Arc<Memory>>,
}

#[derive(Default)]
pub struct Memory {
    pub(super) past: Past,
    kept: Mutex<Kept>,
}

impl Memory {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets what does not lead up to this frame.
    pub fn begin(&self, plan: &FramePlan, live: &Live) {
        let mut kept = self.kept();
        let run = plan.from.run;
        if run < kept.run {
            self.past.forget_totals();
        }
        // With no time passing, a smoothed signal would never show what it has been set to.
        if run < kept.run || (run == kept.run && *live != kept.live) {
            self.past.forget_smoothing();
        }
        let planned = plan.shots().chain(plan.upcoming_shots());
        self.past
            .keep_only(&planned.map(|shot| shot.visit).collect::<Vec<_>>());
        kept.run = run;
        kept.last_shot = Some(plan.last_shot());
        kept.live.clone_from(live);
        kept.hovered = None;
        if let Some(other) = &kept.without_hover {
            other.begin(plan, live);
        }
    }

    /// The incoming or only shot of this frame.
    pub(super) fn last_shot(&self) -> Option<Shot> {
        self.kept().last_shot
    }

    pub(super) fn texture_of(&self, sound: &Sound, position: f64) -> Arc<[f32]> {
        let tapes = &mut self.kept().tapes;
        let plays_it = |(tape, _): &(Tape, _)| tape.plays(&sound.recording, sound.loops);
        let (mut tape, mut spectrum) = match tapes.iter().position(plays_it) {
            Some(index) => tapes.remove(index),
            None => (Tape::new(&sound.recording, sound.loops), None),
        };
        let texture = Spectrum::texture_of(&mut spectrum, &tape.excerpt(position));
        tapes.push((tape, spectrum));
        if tapes.len() > MOST_TAPES {
            tapes.remove(0);
        }
        texture
    }

    pub(super) fn texture_of_input(&self, excerpt: &Excerpt) -> Arc<[f32]> {
        Spectrum::texture_of(&mut self.kept().input, excerpt)
    }

    /// For the same signals, read as if nothing were pointed at.
    pub(super) fn without_hover(&self) -> Arc<Self> {
        self.kept().without_hover.get_or_insert_default().clone()
    }

    pub(super) fn hovered(
        &self,
        aim: Aim,
        find: impl FnOnce() -> Option<Anchor>,
    ) -> Option<Anchor> {
        let known = self.kept().hovered.filter(|(known, _)| *known == aim);
        let object = known.map_or_else(find, |(_, object)| object);
        self.kept().hovered = Some((aim, object));
        object
    }
}
