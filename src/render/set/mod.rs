//! A running scene: its clock, and its fields and particle systems, which take fixed steps to
//! catch up with the clock.

mod build;

use std::sync::Arc;

use glam::UVec2;

use super::field::Cells;
use super::moment::{Moment, Viewpoint};
use super::pacing::MOST_STEPS;
use super::particles::{DrawnParticles, Particles};
use super::pointer::{Trails, Visitor};
use super::request::Effort;
use super::steps::{Seek, Steps};
use super::values::{self, PlacedTexture, Values};
use crate::anim::{Clock, STEP, STEPS_PER_SECOND};
use crate::diagnostic::Result;
use crate::gpu::Recorder;
use crate::module::Hook;
use crate::show::{Field, Stack, Staging};

/// What a set is stepped with.
#[derive(Clone, Copy)]
pub struct StepInputs<'a> {
    pub staging: &'a Arc<Staging>,
    /// The time to reach.
    pub clock: Clock<'a>,
    /// How the simulations see the scene.
    pub viewpoint: Viewpoint,
    pub visitor: Visitor,
    /// The shot that the visitor points into.
    pub visitor_viewpoint: Viewpoint,
    pub effort: Effort,
}

impl StepInputs<'_> {
    /// The first step that ends at or after the clock.
    fn present(&self) -> i64 {
        (self.clock.time * STEPS_PER_SECOND - 1e-6).ceil() as i64
    }

    /// A paused window takes no step until the step's own frames have come.
    fn awaits_a_video(&self, recorder: &mut Recorder, step: i64) -> Result<bool> {
        if self.effort.is_playing || self.staging.with_videos.is_empty() {
            return Ok(false);
        }
        let was_behind = std::mem::take(&mut recorder.is_behind);
        let entries = self.staging.simulation_stacks().flat_map(|it| &it.entries);
        values::wind_videos(recorder, entries, self.clock.at(step as f64 * STEP))?;
        let awaits = recorder.is_behind;
        recorder.is_behind |= was_behind;
        Ok(awaits)
    }
}

/// A field as it was after a step, kept off the device.
pub struct FieldCopy {
    pub identity: String,
    pub count: UVec2,
    pub step: i64,
    /// A visitor had touched its set.
    pub is_touched: bool,
    pub cells: Vec<u8>,
}

/// A field or a particle system, and how far it has come.
struct Simulation<State> {
    /// Its name and size. A reload keeps the simulations for which this stays the same.
    identity: String,
    state: State,
    steps: Steps,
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
    trails: Trails,
    /// A visitor has had a part in it, so a replay would not bring it back.
    is_touched: bool,
    /// What its fields start from, once it is built.
    copies: Vec<Arc<FieldCopy>>,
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

    /// Takes some of the steps towards the clock. Returns whether more are left.
    pub fn replay_batch(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
        steps: i64,
    ) -> Result<bool> {
        self.seek(recorder, inputs)?;
        self.take_steps(recorder, inputs, steps)?;
        Ok(self.next_step().is_some())
    }

    /// Whether a simulation has not reached the clock yet.
    pub fn is_behind(&self) -> bool {
        self.all_steps()
            .any(|steps| steps.last != Some(self.present))
    }

    pub fn has_touched_fields(&self) -> bool {
        self.is_touched && !self.fields.is_empty()
    }

    /// Whether stepping with these inputs would do nothing.
    pub fn is_ready_for(&self, inputs: StepInputs<'_>) -> bool {
        self.is_built_for(inputs) && self.present == inputs.present() && !self.is_behind()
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
    pub fn field_textures(
        &self,
        moment: &Moment<'_>,
        inputs: StepInputs<'_>,
    ) -> Vec<PlacedTexture> {
        let camera = moment.camera_at(inputs.viewpoint);
        let paired = self.fields.iter().zip(&moment.scene.fields);
        paired
            .map(|(simulation, field)| simulation.state.texture(moment, &camera, field))
            .collect()
    }

    /// `None` if the object is no particle system.
    pub fn particles_of(
        &self,
        staging: &Staging,
        object: usize,
        clock: Clock<'_>,
    ) -> Option<DrawnParticles> {
        let system = staging.scene.objects[object].system.as_ref()?;
        let index = staging
            .systems
            .partition_point(|(owner, _)| *owner < object);
        let Simulation { state, steps, .. } = self.systems.get(index)?;
        Some(state.for_drawing(system, clock, steps.last?, self.back_of(steps)))
    }

    /// How far before its last step a simulation is shown. One that lags is shown as it is.
    fn back_of(&self, steps: &Steps) -> f64 {
        if steps.last == Some(self.present) {
            self.back
        } else {
            0.0
        }
    }

    /// Whether fields keep what they hold where an export would replay them.
    fn keeps_fields(&self, inputs: StepInputs<'_>) -> bool {
        inputs.effort.visible.is_some() && (inputs.effort.is_playing || self.is_touched)
    }

    /// Sets the clock, and starts anew each simulation that cannot get there from where it is.
    fn seek(&mut self, recorder: &mut Recorder, inputs: StepInputs<'_>) -> Result<()> {
        let staging = inputs.staging;
        self.build(recorder, inputs)?;
        let seek = Seek {
            from: self.present,
            to: inputs.present(),
            may_lag: inputs.effort.visible.is_some(),
        };
        self.present = seek.to;
        self.back = (seek.to as f64 - inputs.clock.time * STEPS_PER_SECOND).max(0.0);

        // Particles that read a field need it right for the whole of their lives.
        let readers = staging
            .simulated_systems()
            .filter(|(.., stack)| stack.reads_a_field());
        let lead = readers
            .map(|(_, system, _)| system.memory)
            .max()
            .unwrap_or(0);
        let keeps_fields = self.keeps_fields(inputs);
        let mut restarted = Vec::new();
        for (index, field) in staging.scene.fields.iter().enumerate() {
            let simulation = &mut self.fields[index];
            let memory = field.memory * inputs.effort.memory_factor + lead;
            if keeps_fields && simulation.steps.skip_for(seek, memory) {
                continue;
            }
            if let Some(start) = simulation.steps.restart_for(seek, 1, memory) {
                simulation.state.clear(recorder)?;
                restarted.push((index, start));
            }
        }
        for (index, start) in restarted {
            self.seed(recorder, inputs, index, start - 1)?;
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

    /// Gives a field that has just been cleared its state at the end of a step.
    fn seed(
        &mut self,
        recorder: &mut Recorder,
        inputs: StepInputs<'_>,
        field: usize,
        step: i64,
    ) -> Result<()> {
        let scene = &inputs.staging.scene;
        let stack = &inputs.staging.fields[field];
        if !stack.has(Hook::Seed) {
            return Ok(());
        }
        let moment = Moment::new(scene, inputs.clock.at(step as f64 * STEP), inputs.viewpoint);
        let textures = self.field_textures(&moment, inputs);
        let values = Values::new(&moment, &textures);
        let cells = &mut self.fields[field].state;
        cells.seed(recorder, values, &scene.fields[field], stack)?;
        cells.publish(recorder, stack, 0.0)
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
        let Some(budget) = inputs.effort.visible else {
            return i64::MAX;
        };
        let scene = &inputs.staging.scene;
        let mut cost_of_a_step = 0;
        for (_, system, _) in inputs.staging.simulated_systems() {
            cost_of_a_step += u64::from(system.count);
        }
        let moment = Moment::new(scene, inputs.clock, inputs.viewpoint);
        for (simulation, field) in self.fields.iter().zip(&scene.fields) {
            let cells = &simulation.state;
            cost_of_a_step +=
                u64::from(cells.substeps(&moment, field) * cells.count().element_product());
        }
        (budget / cost_of_a_step.max(1)).clamp(1, MOST_STEPS as u64) as i64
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
            && !inputs.awaits_a_video(recorder, step)?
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
        let moment = self.moment_of_step(inputs, step);
        let textures = self.field_textures(&moment, inputs);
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

    /// The scene at the end of a step, with a visitor's pointers.
    fn moment_of_step<'a>(&mut self, inputs: StepInputs<'a>, step: i64) -> Moment<'a> {
        let clock = inputs.clock.at(step as f64 * STEP);
        let mut moment = Moment::new(&inputs.staging.scene, clock, inputs.viewpoint);
        let first_due = self.all_steps().find(|steps| steps.next() == Some(step));
        let steps_left = first_due.map_or(1, |steps| steps.stop_at - step + 1);
        moment.pointers = self
            .trails
            .step(moment.pointers[0], inputs.visitor, steps_left);
        if moment.pointers.iter().any(|pointer| pointer.live > 0.0) {
            moment.live_camera = moment.camera_at(inputs.visitor_viewpoint);
            self.is_touched = true;
        }
        moment
    }
}
