//! A running scene: its clock, and its fields and particle systems, which take fixed steps towards
//! that.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::field::Cells;
use super::moment::{Framing, Moment, Pointer};
use super::particles::{DrawnParticles, Particles};
use super::request::Visitor;
use super::values::{PlacedTexture, Values};
use crate::anim::{Clock, STEP, STEPS_PER_SECOND, Sources};
use crate::diagnostic::Result;
use crate::gpu::{Device, Recorder};
use crate::show::{Field, Staging};

/// The most steps that are recorded at once. It keeps the memory of a long replay flat.
const BATCH: i64 = 64;

/// What a set is stepped with.
#[derive(Clone, Copy)]
pub struct Direction<'a> {
    pub staging: &'a Arc<Staging>,
    /// The time to reach.
    pub clock: Clock<'a>,
    /// Of the view whose camera and size the simulations see.
    pub framing: Framing,
    pub visitor: Visitor,
    /// Cells and particles that may be stepped at once; `None` for as many as it takes.
    pub budget: Option<u64>,
    /// A seek replays this many times a field's `memory`.
    pub memories: i64,
}

/// A field or a particle system, and how far it has come.
struct Simulation<State> {
    /// Its name and size. A reload keeps the simulations for which this stays the same.
    identity: String,
    state: State,
    /// The last step that it has taken; `None` before it has started.
    step: Option<i64>,
    /// The step that it may go on to in this frame.
    goal: i64,
    /// Whether it started later than its scene, having been sought.
    has_forgotten: bool,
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
                step: None,
                goal: 0,
                has_forgotten: false,
            }),
        }
    }

    /// If it cannot go on to the seek's step from where it is, starts it anew and returns its first
    /// step.
    fn restart_for(&mut self, seek: Seek, first: i64, memory: i64) -> Option<i64> {
        if self
            .step
            .is_some_and(|step| seek.can_go_on_from(step, memory))
        {
            return None;
        }
        let start = first.max(seek.to - memory);
        self.step = Some(start - 1);
        self.has_forgotten = start > first;
        Some(start)
    }

    fn aim(&mut self, target: i64, most_steps: i64) {
        self.goal = self
            .step
            .unwrap_or(0)
            .saturating_add(most_steps)
            .min(target);
    }

    /// The step that it takes next, unless it has reached its goal.
    fn next_step(&self) -> Option<i64> {
        let next = self.step? + 1;
        if next <= self.goal { Some(next) } else { None }
    }
}

/// A change of the step that a set's clock asks for.
#[derive(Clone, Copy)]
struct Seek {
    from: i64,
    to: i64,
    /// A window that has only fallen behind goes on from where it is.
    may_lag: bool,
}

impl Seek {
    fn can_go_on_from(self, step: i64, memory: i64) -> bool {
        let is_under_way = self.may_lag || self.from == self.to;
        let gap = self.to - if is_under_way { self.from } else { step };
        step <= self.to && gap <= memory
    }
}

#[derive(Default)]
pub struct Set {
    built_for: Option<(Arc<Staging>, UVec2)>,
    /// In the order of the staging's own.
    fields: Vec<Simulation<Cells>>,
    systems: Vec<Simulation<Particles>>,
    /// The clock: the first step that ends at or after it, and how far before that end it lies, in
    /// steps.
    target: i64,
    back: f64,
    /// Where the last step left the pointer, if a visitor was moving it.
    held_pointer: Option<Vec2>,
}

impl Set {
    /// Steps towards the clock as far as the budget allows, and makes the fields ready to be read.
    pub fn step_to_present(
        &mut self,
        recorder: &mut Recorder,
        direction: Direction<'_>,
    ) -> Result<()> {
        self.seek(recorder, direction)?;
        self.take_steps(recorder, direction, i64::MAX)?;
        for (field, stack) in self.fields.iter().zip(&direction.staging.fields) {
            field
                .state
                .publish(recorder, stack, self.back_of(field.step))?;
        }
        Ok(())
    }

    /// Takes one batch of the steps towards the clock. Returns whether more are left.
    pub fn replay_batch(
        &mut self,
        recorder: &mut Recorder,
        direction: Direction<'_>,
    ) -> Result<bool> {
        self.seek(recorder, direction)?;
        self.take_steps(recorder, direction, BATCH)?;
        Ok(self.next_step().is_some())
    }

    /// Whether a simulation has not reached the clock yet.
    pub fn is_behind(&self) -> bool {
        let fields = self.fields.iter().map(|field| field.step);
        let systems = self.systems.iter().map(|system| system.step);
        fields.chain(systems).any(|step| step != Some(self.target))
    }

    /// The fields whose replay began later than their scene, as their `memory` allows.
    pub fn forgetful_fields(&self) -> impl Iterator<Item = &Field> {
        let written = self
            .built_for
            .iter()
            .flat_map(|(staging, _)| &staging.scene.fields);
        let paired = written.zip(&self.fields);
        paired
            .filter(|(_, simulation)| simulation.has_forgotten)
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
        let Simulation { state, step, .. } = self.systems.get(index)?;
        Some(state.for_drawing(system, sources, (*step)?, self.back_of(*step)))
    }

    /// How far before its last step a simulation is shown. One that lags is shown as it is.
    fn back_of(&self, step: Option<i64>) -> f64 {
        if step == Some(self.target) {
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
    fn seek(&mut self, recorder: &mut Recorder, direction: Direction<'_>) -> Result<()> {
        let staging = direction.staging;
        self.build(&recorder.gpu.device, staging, direction.framing.size)?;
        let steps = direction.clock.time * STEPS_PER_SECOND;
        let seek = Seek {
            from: self.target,
            to: (steps - 1e-6).ceil() as i64,
            may_lag: direction.budget.is_some(),
        };
        self.target = seek.to;
        self.back = (seek.to as f64 - steps).max(0.0);

        // Particles that read a field need it right for the whole of their lives.
        let readers = staging
            .simulated_systems()
            .filter(|(.., stack)| stack.reads_a_field());
        let lead = readers
            .map(|(_, system, _)| system.memory)
            .max()
            .unwrap_or(0);
        let most_steps = self.steps_within_budget(direction);
        for (simulation, field) in self.fields.iter_mut().zip(&staging.scene.fields) {
            let memory = field.memory * direction.memories + lead;
            if simulation.restart_for(seek, 1, memory).is_some() {
                simulation.state.clear(recorder)?;
            }
            simulation.aim(seek.to, most_steps);
        }
        for (simulation, (_, system, _)) in self.systems.iter_mut().zip(staging.simulated_systems())
        {
            if let Some(start) = simulation.restart_for(seek, system.first_step, system.memory) {
                simulation.state.since = start;
            }
            simulation.aim(seek.to, most_steps);
        }
        Ok(())
    }

    fn steps_within_budget(&self, direction: Direction<'_>) -> i64 {
        let Some(budget) = direction.budget else {
            return i64::MAX;
        };
        let scene = &direction.staging.scene;
        let mut cost_of_a_step = 0;
        for (_, system, _) in direction.staging.simulated_systems() {
            cost_of_a_step += u64::from(system.count);
        }
        let moment = Moment::new(scene, direction.clock, direction.framing);
        for (simulation, field) in self.fields.iter().zip(&scene.fields) {
            let cells = &simulation.state;
            cost_of_a_step +=
                u64::from(cells.substeps(&moment, field) * cells.count().element_product());
        }
        (budget / cost_of_a_step.max(1)).clamp(1, BATCH as u64) as i64
    }

    /// The earliest step that any simulation has yet to take in this frame.
    fn next_step(&self) -> Option<i64> {
        let fields = self.fields.iter().filter_map(Simulation::next_step);
        let systems = self.systems.iter().filter_map(Simulation::next_step);
        fields.chain(systems).min()
    }

    fn take_steps(
        &mut self,
        recorder: &mut Recorder,
        direction: Direction<'_>,
        most: i64,
    ) -> Result<()> {
        let stacks = &direction.staging.fields;
        // A frame leaves the fields published between two steps, which no step may see.
        if self.next_step().is_some() && stacks.iter().any(|stack| stack.reads_a_field()) {
            for (field, stack) in self.fields.iter().zip(stacks) {
                field.state.publish(recorder, stack, 0.0)?;
            }
        }
        let mut taken = 0;
        while taken < most
            && let Some(step) = self.next_step()
        {
            self.take_step(recorder, direction, step)?;
            taken += 1;
        }
        Ok(())
    }

    /// Takes one step with each simulation that is due for it.
    fn take_step(
        &mut self,
        recorder: &mut Recorder,
        direction: Direction<'_>,
        step: i64,
    ) -> Result<()> {
        let staging = direction.staging;
        let clock = direction.clock.at(step as f64 * STEP);
        let mut moment = Moment::new(&staging.scene, clock, direction.framing);
        moment.pointer = self.pointer_in_step(moment.pointer, direction.visitor, step);
        let textures = self.field_textures(&moment);
        let values = Values::new(&moment, &textures);

        let system_stacks = staging.systems.iter().map(|(_, stack)| stack);
        let fields_are_read = staging
            .fields
            .iter()
            .chain(system_stacks)
            .any(|stack| stack.reads_a_field());
        let written_fields = staging.scene.fields.iter().zip(&staging.fields);
        for (simulation, (field, stack)) in self.fields.iter_mut().zip(written_fields) {
            if simulation.next_step() == Some(step) {
                simulation.state.step(recorder, values, field, stack)?;
                simulation.step = Some(step);
                if fields_are_read {
                    simulation.state.publish(recorder, stack, 0.0)?;
                }
            }
        }
        for (simulation, (object, system, stack)) in
            self.systems.iter_mut().zip(staging.simulated_systems())
        {
            if simulation.next_step() == Some(step) {
                let values = Values {
                    world_from_space: moment.world[object],
                    ..values
                };
                simulation
                    .state
                    .step(recorder, values, system, stack, step)?;
                simulation.step = Some(step);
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
        let fields = self
            .fields
            .iter()
            .map(|field| (field.next_step(), field.goal));
        let systems = self
            .systems
            .iter()
            .map(|system| (system.next_step(), system.goal));
        let first_due = fields.chain(systems).find(|(next, _)| *next == Some(step));
        let steps_left = first_due.map_or(1, |(_, goal)| goal - step + 1);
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
