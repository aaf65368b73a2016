//! Steps a particle system. Birth *n* lives in slot *n* mod `count`, so the living are one run of a
//! ring.

use std::ops::Range;

use glam::Vec4Swizzles;

use super::particle_store::Store;
use super::uniforms::Births;
use super::values::Values;
use crate::anim::{Clock, STEP};
use crate::diagnostic::Result;
use crate::gpu::{Device, Recorder, Scope};
use crate::module::{EntryPoint, Input};
use crate::show::{Schedule, Stack, System};

pub struct Particles {
    store: Store,
    /// The first step that has been run. Those born before it were never stored.
    pub since: i64,
}

impl Particles {
    pub fn new(device: &Device, system: &System, stack: &Stack) -> Result<Self> {
        Ok(Self {
            store: Store::new(device, system, stack)?,
            since: 0,
        })
    }

    /// `values` has the moment at the end of `step`, and the system's own space.
    pub fn advance(
        &mut self,
        recorder: &mut Recorder,
        values: Values<'_>,
        system: &System,
        stack: &Stack,
        step: i64,
    ) -> Result<()> {
        let clock = values.moment.clock;
        let within_system = values.moment.within(values.world_from_space);
        let mut scope = within_system
            .scope(recorder)
            .with_blank(&[Input::ShapePoints]);
        self.store.bind(&mut scope);
        values.bind(recorder, stack, &mut scope)?;

        let schedule = system.schedule(clock);
        let living = schedule.living(self.since, step);
        let first_new = schedule.births(step - 1).clamp(living.start, living.end);
        let older = run_of(system, living.start..first_new, clock);
        let newborn = spread_over_step(
            run_of(system, first_new..living.end, clock),
            schedule,
            first_new,
            step,
        );
        for (entry_point, births) in [(EntryPoint::Advance, older), (EntryPoint::Spawn, newborn)] {
            let scope = scope.inner().with(Input::Births, recorder.uniform(&births));
            recorder.compute(
                "particles",
                stack.program_for(within_system.pointers.len()),
                entry_point,
                &scope,
                births.length,
            )?;
        }
        self.store.end_step();
        Ok(())
    }

    /// The particles as they were `back` steps before the end of `step`.
    pub fn for_drawing(
        &self,
        system: &System,
        clock: Clock<'_>,
        step: i64,
        back: f64,
    ) -> DrawnParticles {
        let living = system.schedule(clock).living(self.since, step);
        let clock = clock.at((step as f64 - back) * STEP);
        DrawnParticles {
            births: Births {
                back: (back * STEP) as f32,
                ..run_of(system, living, clock)
            },
            store: self.store.clone(),
        }
    }
}

pub struct DrawnParticles {
    births: Births,
    store: Store,
}

impl DrawnParticles {
    /// Returns how many there may be.
    pub fn bind(&self, recorder: &mut Recorder, scope: &mut Scope<'_>) -> u32 {
        scope.set(Input::Births, recorder.uniform(&self.births));
        self.store.bind(scope);
        self.births.length
    }
}

fn run_of(system: &System, ids: Range<u64>, clock: Clock<'_>) -> Births {
    let count = system.count.max(1);
    Births {
        first_id: ids.start as u32,
        first_slot: (ids.start % u64::from(count)) as u32,
        length: ids.end.saturating_sub(ids.start) as u32,
        count,
        lifetime: clock.read(&system.lifetime).as_vec4().xy(),
        size: clock.read(&system.size).as_vec4().xy(),
        index_bits: count.next_power_of_two().ilog2().max(1),
        ..Births::default()
    }
}

/// Adds what tells each of a step's births when within the step it was due. `first` is the run's
/// first.
fn spread_over_step(run: Births, schedule: Schedule<'_>, first: u64, step: i64) -> Births {
    let flowed = schedule.flowed(step);
    let flowed_before = schedule.flowed(step - 1);
    let overwritten = first.saturating_sub(schedule.births(step - 1));
    let surplus = flowed - flowed_before.floor() - 1.0 - overwritten as f64;
    Births {
        surplus: surplus as f32,
        per_step: ((flowed - flowed_before) as f32).max(1e-9),
        ..run
    }
}
