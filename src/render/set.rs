//! A running scene: its clock, and its fields and particle systems, which take fixed steps to
//! catch up with the clock.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::field::Cells;
use super::moment::{Framing, Moment, Pointer};
use super::particles::{DrawnParticles, Particles};
use super::request::Visitor;
use super::steps::{Seek, Steps};
use super::values::{PlacedTexture, Values};
use crate::anim::{Clock, STEP, STEPS_PER_SECOND, Sources};
use crate::diagnostic::Result;
use crate::gpu::{Device, Recorder};
use crate::show::{Field, Stack, Staging};

/// The most steps that are recorded at once. It keeps the memory of a long replay flat.
const BATCH: i64 = 64;

/// What a set is stepped with.
#[derive(Clone, Copy)]
pub struct StepInputs<'a> {
    pub staging: &'a Arc<Staging>,
    /// The time to reach.
    pub clock: Clock<'a>,
    /// The camera orbit and the picture size that the simulations see.
    pub framing: Framing,
    pub visitor: Visitor,
    /// Cells and particles that may be stepped at once; `None` for as many as it takes.
    pub budget: Option<u64>,
    /// A seek replays this many times a field's `memory`.
    pub memory_factor: i64,
}

/// A field or a particle system, and how far it has come.
struct Simulation<State> {
    /// Its name and size. A reload keeps the simulations for which this stays the same.
    identity: String,
    state: State,
    steps: Steps,
}

impl<State> Simulation<State> {
    /// Takes the one with this identity out of `old`, or makes a new one.
    fn kept_or(
        old: &mut Vec<Self>,
        identity: String,
        make: impl FnOnce() -> Result<State>,
    ) -> Result<Self> {
        match old
            .iter()
            .position(|simulation| simulation.identity == identity)
        {
            Some(index) => Ok(old.swap_remove(index)),
            None => Ok(Self {
                identity,
                state: make()?,
                steps: Steps::default(),
            }),
        }
    }
}

#[derive(Default)]
pub struct Set {
    built_for: Option<(Arc<Staging>, UVec2)>,
    /// In the order of the staging's own.
    fields: Vec<Simulation<Cells>>,
    systems: Vec<Simulation<Particles>>,
    /// The first step that ends at or after the clock.
    present: i64,
    /// How far before the end of that step the clock lies, in steps.
    back: f64,
    /// Where the last step left the pointer, if a visitor was moving it.
    held_pointer: Option<Vec2>,
}

impl Set {
    /// Steps towards the clock as far as the budget allows, and makes the fields ready to be read.
    pub fn step_to_present(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
    ) -> Result<()> {
        self.seek(recorder, inputs)?;
        self.take_steps(recorder, inputs, i64::MAX)?;
        for (simulation, stack) in self.fields.iter().zip(&inputs.staging.fields) {
            simulation
                .state
                .publish(recorder, stack, self.back_of(&simulation.steps))?;
        }
        Ok(())
    }

    /// Takes one batch of the steps towards the clock. Returns whether more are left.
    pub fn replay_batch(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
    ) -> Result<bool> {
        self.seek(recorder, inputs)?;
        self.take_steps(recorder, inputs, BATCH)?;
        Ok(self.next_step().is_some())
    }

    /// Whether a simulation has not reached the clock yet.
    pub fn is_behind(&self) -> bool {
        self.all_steps()
            .any(|steps| steps.last != Some(self.present))
    }

    /// The fields whose replay began later than their scene, as their `memory` allows.
    pub fn forgetful_fields(&self) -> impl Iterator<Item = &Field> {
        let written = self
            .built_for
            .iter()
            .flat_map(|(staging, _)| &staging.scene.fields);
        let paired = written.zip(&self.fields);
        paired
            .filter(|(_, simulation)| simulation.steps.is_truncated)
            .map(|(field, _)| field)
    }

    /// The fields as modules see them.
    pub fn field_textures(&self, moment: &Moment<'_>) -> Vec<PlacedTexture> {
        let paired = self.fields.iter().zip(&moment.scene.fields);
        paired
            .map(|(simulation, field)| simulation.state.texture(moment, field))
            .collect()
    }

    /// `None` if the object is no particle system.
    pub fn particles_of(
        &self,
        staging: &Staging,
        object: usize,
        sources: &Sources,
    ) -> Option<DrawnParticles> {
        let system = staging.scene.objects[object].system.as_ref()?;
        let index = staging
            .systems
            .partition_point(|(owner, _)| *owner < object);
        let Simulation { state, steps, .. } = self.systems.get(index)?;
        Some(state.for_drawing(system, sources, steps.last?, self.back_of(steps)))
    }

    /// How far before its last step a simulation is shown. One that lags is shown as it is.
    fn back_of(&self, steps: &Steps) -> f64 {
        if steps.last == Some(self.present) {
            self.back
        } else {
            0.0
        }
    }

    fn build(&mut self, device: &Device, staging: &Arc<Staging>, size: UVec2) -> Result<()> {
        if let Some((built, built_size)) = &self.built_for
            && Arc::ptr_eq(built, staging)
            && *built_size == size
        {
            return Ok(());
        }
        self.built_for = None;
        let scene = &staging.scene;
        let mut old = std::mem::take(&mut self.fields);
        for field in &scene.fields {
            let count = Cells::count_for(scene, field, size);
            let identity = format!("{} {count}", field.name);
            self.fields
                .push(Simulation::kept_or(&mut old, identity, || {
                    Ok(Cells::new(device, count))
                })?);
        }
        let mut old = std::mem::take(&mut self.systems);
        for (index, system, _) in staging.simulated_systems() {
            let object = &scene.objects[index];
            let identity = format!("{} {} {:?}", object.label, system.count, system.layout);
            let kept = Simulation::kept_or(&mut old, identity, || Particles::new(device, system));
            self.systems
                .push(kept.map_err(|error| error.at(&object.span))?);
        }
        self.built_for = Some((staging.clone(), size));
        Ok(())
    }

    /// Sets the clock, and starts anew each simulation that cannot get there from where it is.
    fn seek(&mut self, recorder: &mut Recorder, inputs: StepInputs<'_>) -> Result<()> {
        let staging = inputs.staging;
        self.build(&recorder.gpu.device, staging, inputs.framing.size)?;
        let steps = inputs.clock.time * STEPS_PER_SECOND;
        let seek = Seek {
            from: self.present,
            to: (steps - 1e-6).ceil() as i64,
            may_lag: inputs.budget.is_some(),
        };
        self.present = seek.to;
        self.back = (seek.to as f64 - steps).max(0.0);

        // Particles that read a field need it right for the whole of their lives.
        let readers = staging
            .simulated_systems()
            .filter(|(.., stack)| stack.reads_a_field());
        let lead = readers
            .map(|(_, system, _)| system.memory)
            .max()
            .unwrap_or(0);
        for (simulation, field) in self.fields.iter_mut().zip(&staging.scene.fields) {
            let memory = field.memory * inputs.memory_factor + lead;
            if simulation.steps.restart_for(seek, 1, memory).is_some() {
                simulation.state.clear(recorder)?;
            }
        }
        let systems = staging.simulated_systems().map(|(_, system, _)| system);
        for (simulation, system) in self.systems.iter_mut().zip(systems) {
            let steps = &mut simulation.steps;
            if let Some(start) = steps.restart_for(seek, system.first_step, system.memory) {
                simulation.state.since = start;
            }
        }
        self.allow_steps(inputs);
        Ok(())
    }

    /// Sets how far each simulation may go in this frame.
    fn allow_steps(&mut self, inputs: StepInputs<'_>) {
        let count = self.steps_within_budget(inputs);
        let mut slowest_field = self.present;
        for simulation in &mut self.fields {
            simulation.steps.allow(count, self.present);
            slowest_field = slowest_field.min(simulation.steps.stop_at);
        }
        // What reads a field waits for it, or it would see the field of an earlier time.
        let staging = inputs.staging;
        let fields = self.fields.iter_mut().map(|field| &mut field.steps);
        let systems = self.systems.iter_mut().map(|system| &mut system.steps);
        for (steps, stack) in fields.chain(systems).zip(staging.simulation_stacks()) {
            let limit = if stack.reads_a_field() {
                slowest_field
            } else {
                self.present
            };
            steps.allow(count, limit);
        }
    }

    fn steps_within_budget(&self, inputs: StepInputs<'_>) -> i64 {
        let Some(budget) = inputs.budget else {
            return i64::MAX;
        };
        let scene = &inputs.staging.scene;
        let mut cost_of_a_step = 0;
        for (_, system, _) in inputs.staging.simulated_systems() {
            cost_of_a_step += u64::from(system.count);
        }
        let moment = Moment::new(scene, inputs.clock, inputs.framing);
        for (simulation, field) in self.fields.iter().zip(&scene.fields) {
            let cells = &simulation.state;
            cost_of_a_step +=
                u64::from(cells.substeps(&moment, field) * cells.count().element_product());
        }
        (budget / cost_of_a_step.max(1)).clamp(1, BATCH as u64) as i64
    }

    /// The earliest step that any simulation has yet to take in this frame.
    fn next_step(&self) -> Option<i64> {
        self.all_steps().filter_map(Steps::next).min()
    }

    fn all_steps(&self) -> impl Iterator<Item = &Steps> {
        let fields = self.fields.iter().map(|field| &field.steps);
        let systems = self.systems.iter().map(|system| &system.steps);
        fields.chain(systems)
    }

    fn take_steps(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
        most: i64,
    ) -> Result<()> {
        let stacks = &inputs.staging.fields;
        // The last frame published a blend of two steps, and a step must read an exact state.
        if self.next_step().is_some() && stacks.iter().any(|stack| stack.reads_a_field()) {
            for (simulation, stack) in self.fields.iter().zip(stacks) {
                simulation.state.publish(recorder, stack, 0.0)?;
            }
        }
        let mut taken = 0;
        while taken < most
            && let Some(step) = self.next_step()
        {
            self.take_step(recorder, inputs, step)?;
            taken += 1;
        }
        Ok(())
    }

    /// Takes one step with each simulation that is due for it.
    fn take_step(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
        step: i64,
    ) -> Result<()> {
        let staging = inputs.staging;
        let clock = inputs.clock.at(step as f64 * STEP);
        let mut moment = Moment::new(&staging.scene, clock, inputs.framing);
        moment.pointer = self.pointer_in_step(moment.pointer, inputs.visitor, step);
        let textures = self.field_textures(&moment);
        let values = Values::new(&moment, &textures);

        let fields_are_read = staging.simulation_stacks().any(Stack::reads_a_field);
        let written_fields = staging.scene.fields.iter().zip(&staging.fields);
        for (simulation, (field, stack)) in self.fields.iter_mut().zip(written_fields) {
            if simulation.steps.next() == Some(step) {
                simulation.state.advance(recorder, values, field, stack)?;
                simulation.steps.last = Some(step);
                if fields_are_read {
                    simulation.state.publish(recorder, stack, 0.0)?;
                }
            }
        }
        for (simulation, (object, system, stack)) in
            self.systems.iter_mut().zip(staging.simulated_systems())
        {
            if simulation.steps.next() == Some(step) {
                let values = Values {
                    world_from_space: moment.world[object],
                    ..values
                };
                simulation
                    .state
                    .advance(recorder, values, system, stack, step)?;
                simulation.steps.last = Some(step);
            }
        }
        Ok(())
    }

    /// A visitor's move since the last frame is shared out among this frame's steps.
    fn pointer_in_step(&mut self, scripted: Pointer, visitor: Visitor, step: i64) -> Pointer {
        if visitor.weight <= 0.0 {
            self.held_pointer = None;
            return scripted;
        }
        let first_due = self.all_steps().find(|steps| steps.next() == Some(step));
        let steps_left = first_due.map_or(1, |steps| steps.stop_at - step + 1);
        let wanted = scripted.moved_by(visitor);
        let previous = self.held_pointer.unwrap_or(wanted.uv);
        let uv = previous.lerp(wanted.uv, 1.0 / steps_left as f32);
        self.held_pointer = Some(uv);
        Pointer {
            uv,
            previous,
            ..wanted
        }
    }
}
