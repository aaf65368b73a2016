//! A particle system: when its particles are born, and what each must remember.

use std::ops::Range;
use std::sync::Arc;

use super::entry::{Entry, usage_of};
use crate::anim::{Clock, STEPS_PER_SECOND, Summing, Value};
use crate::module::{Flag, Flags, Hook, Member};

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub time: f64,
    /// The births of all bursts up to and including this one.
    pub births_so_far: u64,
}

#[derive(Debug)]
pub struct System {
    pub count: u32,
    /// The least in x and the most in y; `size` likewise.
    pub lifetime: Value,
    pub size: Value,
    pub rate: Value,
    /// In order of time.
    pub(super) bursts: Vec<Burst>,
    /// Steps that the longest lifetime spans.
    pub memory: i64,
    /// Below 0 if it is prewarmed.
    pub first_step: i64,
    pub disc: bool,
    pub softness: Value,
    pub modules: Vec<Arc<Entry>>,
    pub layout: ParticleLayout,
}

impl System {
    pub fn schedule<'a>(&'a self, clock: Clock<'a>) -> Schedule<'a> {
        Schedule {
            system: self,
            clock,
        }
    }

    /// Whether a splat's number leaves too few bits for its depth, which is then kept apart.
    pub fn is_crowded(&self) -> bool {
        self.count > 1 << 20
    }
}

/// When a system's particles are born.
#[derive(Clone, Copy)]
pub struct Schedule<'a> {
    system: &'a System,
    clock: Clock<'a>,
}

impl Schedule<'_> {
    /// The integral of the rate up to the end of a step.
    pub fn flowed(self, step: i64) -> f64 {
        let summing = Summing {
            origin: self.system.first_step,
            memory: self.system.memory,
        };
        let time = step.max(summing.origin) as f64 / STEPS_PER_SECOND;
        self.clock.at(time).total(&self.system.rate, summing) + 1e-6
    }

    /// How many have been born by the end of a step: the integral of the rate, plus the bursts.
    pub fn births(self, step: i64) -> u64 {
        if step < self.system.first_step {
            return 0;
        }
        let time = step as f64 / STEPS_PER_SECOND;
        let bursts = &self.system.bursts;
        let past = &bursts[..bursts.partition_point(|burst| burst.time <= time + 1e-9)];
        let in_bursts = past.last().map_or(0, |burst| burst.births_so_far);
        (self.flowed(step) as u64).saturating_add(in_bursts)
    }

    /// The birth numbers that may be alive after a step, of those born from step `since` on.
    pub fn living(self, since: i64, step: i64) -> Range<u64> {
        let end = self.births(step);
        let oldest_step = since.max(step - self.system.memory);
        let too_old = self.births(oldest_step - 1);
        let overwritten = end.saturating_sub(self.system.count.into());
        too_old.max(overwritten).min(end)..end
    }
}

/// The members of `Stored` in `engine/particle_store.wgsl` that exist only if a module uses them:
/// the flag, the members of `Particle` that call for it, and the bytes that it takes.
const OPTIONAL: [(Flag, &[Member], u64); 9] = [
    (Flag::Origin, &[Member::ParticleOrigin], 16),
    (Flag::Rotation, &[Member::ParticleRotation], 32),
    (
        Flag::Size,
        &[Member::ParticleSize, Member::ParticleSpawnSize],
        4,
    ),
    (
        Flag::Color,
        &[Member::ParticleColor, Member::ParticleSpawnColor],
        16,
    ),
    (Flag::Custom, &[Member::ParticleCustom], 16),
    (Flag::Stretch, &[Member::ParticleStretch], 4),
    (Flag::SpawnSize, &[Member::ParticleSpawnSize], 4),
    (Flag::SpawnColor, &[Member::ParticleSpawnColor], 16),
    (Flag::Previous, &[], 16),
];

/// What is stored of each particle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParticleLayout {
    pub flags: Flags,
}

impl ParticleLayout {
    pub(super) fn new(modules: &[Arc<Entry>], size: &Value) -> Self {
        let usage = usage_of(modules);
        let is_used = |member: &Member| usage.names(*member) || usage.writes(*member);
        let mut flags = Flags::default();
        for (flag, members, _) in OPTIONAL {
            flags = flags.with_if(flag, members.iter().any(is_used));
        }
        let sizes = size.written().at(0.0);
        let sizes_vary = !size.is_constant() || sizes.x != sizes.y;
        // Where only velocity moves a particle, it can be drawn between steps without its last
        // position.
        let is_moved = modules.iter().any(|entry| moves_particles(entry));
        Self {
            flags: flags
                .with_if(Flag::Size, sizes_vary)
                .with_if(Flag::Previous, is_moved),
        }
    }

    pub fn bytes(self) -> u64 {
        let stored = OPTIONAL.iter().filter(|(flag, ..)| self.flags.has(*flag));
        let optional: u64 = stored.map(|(.., bytes)| bytes).sum();
        (32 + optional).next_multiple_of(16)
    }
}

fn moves_particles(entry: &Entry) -> bool {
    let update = entry.module().hook(Hook::Update);
    entry.module().has(Hook::Constrain)
        || update.is_some_and(|update| update.usage.writes(Member::ParticlePosition))
}
