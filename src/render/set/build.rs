//! Makes a set's simulations, and carries them through a reload, a resize or a lost device.

use std::sync::Arc;

use glam::UVec2;

use super::{FieldCopy, Set, Simulation, StepInputs};
use crate::diagnostic::Result;
use crate::gpu::{Readback, Recorder};
use crate::render::field::Cells;
use crate::render::particles::Particles;
use crate::render::steps::Steps;
use crate::show::{Field, Scene};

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

/// A field over the screen stays the same one whatever the picture's shape.
fn field_identity(scene: &Scene, field: &Field) -> String {
    let count = Cells::count_for(scene, field, UVec2::ONE);
    format!("{} {count} {}", field.name, field.over.is_some())
}

impl Set {
    pub(super) fn is_built_for(&self, inputs: StepInputs<'_>) -> bool {
        self.built_for.as_ref().is_some_and(|(staging, size)| {
            Arc::ptr_eq(staging, inputs.staging) && *size == inputs.viewpoint.size
        })
    }

    pub(super) fn build(&mut self, recorder: &mut Recorder, inputs: StepInputs<'_>) -> Result<()> {
        if self.is_built_for(inputs) {
            return Ok(());
        }
        self.built_for = None;
        self.build_fields(recorder, inputs)?;
        let staging = inputs.staging;
        let scene = &staging.scene;
        let device = &recorder.gpu.device;
        let mut old = std::mem::take(&mut self.systems);
        for (index, system, stack) in staging.simulated_systems() {
            let object = &scene.objects[index];
            let identity = format!("{} {} {:?}", object.label, system.count, system.layout);
            let kept =
                Simulation::kept_or(&mut old, identity, || Particles::new(device, system, stack));
            self.systems
                .push(kept.map_err(|error| error.at(&object.span))?);
        }
        self.built_for = Some((staging.clone(), inputs.viewpoint.size));
        Ok(())
    }

    fn build_fields(&mut self, recorder: &mut Recorder, inputs: StepInputs<'_>) -> Result<()> {
        let scene = &inputs.staging.scene;
        let device = recorder.gpu.device.clone();
        let keeps_fields = self.keeps_fields(inputs);
        let mut old = std::mem::take(&mut self.fields);
        for copy in std::mem::take(&mut self.copies) {
            if keeps_fields {
                old.push(Simulation {
                    identity: copy.identity.clone(),
                    state: Cells::restored(&device, copy.count, &copy.cells),
                    steps: Steps::after(copy.step),
                });
            }
        }
        for (field, stack) in scene.fields.iter().zip(&inputs.staging.fields) {
            let count = Cells::count_for(scene, field, inputs.viewpoint.size);
            let identity = field_identity(scene, field);
            let mut kept =
                Simulation::kept_or(&mut old, identity, || Ok(Cells::new(&device, count)))?;
            if kept.state.count() != count {
                kept.state = kept.state.resampled(recorder, stack, count)?;
                if !keeps_fields {
                    kept.steps = Steps::default();
                }
            }
            kept.state.publish(recorder, stack, 0.0)?;
            self.fields.push(kept);
        }
        Ok(())
    }

    pub fn from_copies(copies: Vec<Arc<FieldCopy>>) -> Self {
        Self {
            is_touched: copies.iter().any(|copy| copy.is_touched),
            copies,
            ..Self::default()
        }
    }

    /// Starts to read each field's cells back.
    pub fn copy_fields(&self, recorder: &mut Recorder) -> Vec<(FieldCopy, Readback)> {
        let copy = |simulation: &Simulation<Cells>| {
            let copy = FieldCopy {
                identity: simulation.identity.clone(),
                count: simulation.state.count(),
                step: simulation.steps.last?,
                is_touched: self.is_touched,
                cells: Vec::new(),
            };
            Some((copy, simulation.state.read_back(recorder)))
        };
        self.fields.iter().filter_map(copy).collect()
    }
}
