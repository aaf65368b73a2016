//! A particle system: when its particles are born, and what each must remember.

use std::ops::Range;
use std::sync::Arc;

use glam::DVec4;

use super::Object;
use super::entry::{Entry, Purpose};
use super::reader::{Fields, Reader};
use crate::anim::{STEPS_PER_SECOND, Track};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::Kind;

#[derive(Debug)]
pub struct System {
    pub count: u32,
    /// The least in x and the most in y; `size` likewise.
    pub lifetime: Track,
    pub size: Track,
    pub rate: Track,
    /// Each burst's time, in order, and the births of all bursts up to and including it.
    bursts: Vec<(f64, u64)>,
    /// Steps that the longest lifetime spans.
    pub memory: i64,
    /// Below 0 if it is prewarmed.
    pub first_step: i64,
    pub disc: bool,
    pub softness: Track,
    pub modules: Vec<Arc<Entry>>,
}

/// The members of `Particle` that are stored only if a module mentions them: the `@if` flag of
/// `engine/particle_store.wgsl`, the words that call for it, and the 32-bit words that it takes.
const OPTIONAL: [(&str, &[&str], u64); 8] = [
    ("origin", &[".origin"], 4),
    ("rotation", &[".rotation"], 8),
    ("size", &[".size", ".spawn_size"], 1),
    ("color", &[".color", ".spawn_color"], 4),
    ("custom", &[".custom"], 4),
    ("stretch", &[".stretch"], 1),
    ("spawn_size", &[".spawn_size"], 1),
    ("spawn_color", &[".spawn_color"], 4),
];

impl System {
    /// The integral of the rate up to the end of a step.
    pub fn flowed(&self, step: i64) -> f64 {
        let total = |step: i64| self.rate.total(step as f64 / STEPS_PER_SECOND);
        total(step.max(self.first_step)) - total(self.first_step) + 1e-6
    }

    /// How many have been born by the end of a step: the integral of the rate, plus the bursts.
    pub fn births(&self, step: i64) -> u64 {
        if step < self.first_step {
            return 0;
        }
        let time = step as f64 / STEPS_PER_SECOND;
        let burst = self.bursts[..self.bursts.partition_point(|(at, _)| *at <= time + 1e-9)]
            .last()
            .map_or(0, |(_, births)| *births);
        (self.flowed(step) as u64).saturating_add(burst)
    }

    /// The birth numbers that may be alive after a step, of those born from step `since` on.
    pub fn living(&self, since: i64, step: i64) -> Range<u64> {
        let end = self.births(step);
        self.births(since.max(step - self.memory) - 1)
            .max(end.saturating_sub(self.count.into()))
            .min(end)..end
    }

    /// Whether a splat's number leaves too few bits for its depth, which is then kept apart.
    pub fn is_crowded(&self) -> bool {
        self.count > 1 << 20
    }

    /// The flags of the members that are stored, and the bytes that one particle takes.
    pub fn layout(&self) -> (Vec<&'static str>, u64) {
        let modules = || self.modules.iter().map(|entry| &entry.part.module);
        let builds_its_own = modules().any(|module| module.mentions(&["Particle("]));
        let sizes_vary = !self.size.is_constant() || self.size.at(0.0).x != self.size.at(0.0).y;
        let wanted = OPTIONAL.iter().filter(|(flag, words, _)| {
            builds_its_own
                || *flag == "size" && sizes_vary
                || modules().any(|module| module.mentions(words))
        });
        let mut stored: Vec<(&str, u64)> = wanted.map(|(flag, _, words)| (*flag, *words)).collect();
        // Where only velocity moves a particle, its last position need not be kept to draw it between steps.
        let moves = |hook: &crate::module::HookUse| {
            hook.name != "spawn"
                && (hook.name == "constrain" || hook.mentions(&[".position=", "&", "Particle("]))
        };
        stored.extend(
            modules()
                .any(|module| module.hooks.iter().any(moves))
                .then_some(("previous", 4)),
        );
        (
            stored.iter().map(|(flag, _)| *flag).collect(),
            4 * (8 + stored.iter().map(|(_, words)| words).sum::<u64>()).next_multiple_of(4),
        )
    }
}

impl Reader<'_> {
    pub fn system(&mut self, fields: Fields<'_>, objects: &[Object]) -> System {
        let count = self.whole(fields, "count");
        let lifetime = self.track(fields, "lifetime");
        let spans = || {
            lifetime
                .keys()
                .iter()
                .flat_map(|key| [key.value.x, key.value.y])
        };
        if spans().any(|seconds| seconds <= 0.0 || seconds > limits::REPLAY_SECONDS) {
            self.errors.push(fields.place("lifetime").error(format!(
                "a `lifetime` is more than 0 and at most {} seconds",
                limits::REPLAY_SECONDS
            )));
        }
        let longest = spans().fold(1e-3, f64::max).min(limits::REPLAY_SECONDS);
        let memory = (longest * STEPS_PER_SECOND).ceil() as i64 + 1;
        let constant = |number: f64| Track::constant(DVec4::splat(number));
        let mut bursts: Vec<(f64, u64)> = fields
            .get("bursts")
            .and_then(|node| {
                self.note(
                    node.list()
                        .and_then(|rows| rows.iter().map(burst).collect()),
                )
            })
            .unwrap_or_default();
        bursts.sort_by(|a, b| a.0.total_cmp(&b.0));
        for index in 1..bursts.len() {
            bursts[index].1 += bursts[index - 1].1;
        }
        System {
            count: count as u32,
            rate: self.track_or(fields, "rate", Some(constant(count as f64 / longest))),
            size: self.track_or(fields, "size", fields.get("mesh").map(|_| constant(1.0))),
            first_step: if self.choice(fields, "prewarm") != 0 {
                -memory
            } else {
                0
            },
            disc: self.choice(fields, "shape") != 0,
            softness: self.track(fields, "softness"),
            modules: self.stack(
                fields.get("modules"),
                Purpose {
                    objects,
                    samples: count,
                    ..Kind::Particle.into()
                },
            ),
            lifetime,
            bursts,
            memory,
        }
    }
}

fn burst(row: &Node) -> Result<(f64, u64)> {
    let Some([time, births]) = row.as_list() else {
        return Err(row.expected("[time, births]"));
    };
    let births =
        crate::module::ParamType::Numbers(crate::module::Scalar::Unsigned, 1).read(births, &[])?;
    Ok((time.number()?, births.x as u64))
}
