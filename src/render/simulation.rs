//! Brings one visit's fields and particle systems to a moment, in fixed steps.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::field::Cells;
use super::moment::{Moment, Pointer, STEP};
use super::particles::Swarm;
use super::values::FieldMap;
use super::{Hand, Request};
use crate::anim::STEPS_PER_SECOND;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope};
use crate::show::{Stack, Staging};

/// Steps recorded before they are handed over and waited for, which keeps a long seek's memory flat.
const BATCH: i64 = 64;

enum State {
    Field(Box<Cells>),
    System(Swarm),
}

struct Part {
    /// Its name and size. A reload keeps the parts for which this stays the same.
    identity: String,
    state: State,
    /// The last step that it has taken; `None` before it has started.
    step: Option<i64>,
    /// The first step that it ever takes, and how many a seek replays.
    first: i64,
    memory: i64,
}

#[derive(Default)]
pub struct Simulation {
    built_for: Option<(Arc<Staging>, UVec2)>,
    /// The fields in order, then the systems.
    parts: Vec<Part>,
    /// The step that the last frame wanted, and how far before it that frame lay, in steps.
    target: i64,
    back: f64,
    /// Where the last step left the pointer, if somebody was moving it.
    held: Option<Vec2>,
}

fn reads_a_field(stack: &Stack) -> bool {
    stack.entries.iter().any(|entry| entry.reads_a_field())
}

impl Hand {
    pub(super) fn apply(&self, scripted: Pointer) -> Pointer {
        let [uv, previous] =
            [scripted.uv, scripted.previous].map(|uv| uv.lerp(self.pointer, self.weight));
        Pointer {
            uv,
            previous,
            down: if self.weight > 0.5 {
                self.down
            } else {
                scripted.down
            },
        }
    }
}

impl Simulation {
    fn build(&mut self, recorder: &Recorder, staging: &Arc<Staging>, size: UVec2) -> Result<()> {
        if self
            .built_for
            .as_ref()
            .is_some_and(|(built, built_size)| Arc::ptr_eq(built, staging) && *built_size == size)
        {
            return Ok(());
        }
        let (scene, mut old) = (&staging.scene, std::mem::take(&mut self.parts));
        self.built_for = None;
        let mut add =
            |identity: String, first: i64, memory: i64, make: &dyn Fn() -> Result<State>| {
                let kept = old
                    .iter()
                    .position(|part| part.identity == identity)
                    .map(|index| old.swap_remove(index));
                let (state, step) = kept.map_or_else(
                    || make().map(|state| (state, None)),
                    |part| Ok((part.state, part.step)),
                )?;
                self.parts.push(Part {
                    identity,
                    state,
                    step,
                    first,
                    memory,
                });
                Ok(())
            };
        let systems = || {
            staging.systems.iter().filter_map(|(index, stack)| {
                Some((
                    &scene.objects[*index],
                    scene.objects[*index].system.as_ref()?,
                    stack,
                ))
            })
        };
        // Particles that read a field need it right for the whole of their lives.
        let lead = systems()
            .filter(|(_, _, stack)| reads_a_field(stack))
            .map(|(_, system, _)| system.memory)
            .max()
            .unwrap_or(0);
        for field in &scene.fields {
            let count = Cells::count(scene, field, size);
            add(
                format!("field {} {count}", field.name),
                1,
                field.memory + lead,
                &|| Ok(State::Field(Box::new(Cells::new(recorder, count)))),
            )?;
        }
        for (object, system, _) in systems() {
            let identity = format!("{} {} {:?}", object.label, system.count, system.layout());
            add(identity, system.first_step, system.memory, &|| {
                Swarm::new(recorder, object, system).map(State::System)
            })?;
        }
        self.built_for = Some((staging.clone(), size));
        Ok(())
    }

    /// Steps towards `time`, within a budget of cells and particles if there is one. Returns whether it got there.
    pub fn advance(
        &mut self,
        recorder: &mut Recorder,
        request: &Request<'_>,
        staging: &Arc<Staging>,
        time: f64,
        budget: Option<u64>,
    ) -> Result<bool> {
        self.build(recorder, staging, request.size)?;
        let target = (time * STEPS_PER_SECOND - 1e-6).ceil() as i64;
        let jump = target - std::mem::replace(&mut self.target, target);
        self.back = (target as f64 - time * STEPS_PER_SECOND).max(0.0);
        for part in &mut self.parts {
            // A window that has only fallen behind goes on from where it is.
            if part.step.is_none_or(|step| {
                step > target
                    || if budget.is_some() {
                        jump
                    } else {
                        target - step
                    } > part.memory
            }) {
                let start = part.first.max(target - part.memory);
                part.step = Some(start - 1);
                match &mut part.state {
                    State::Field(cells) => cells.clear(recorder)?,
                    State::System(swarm) => swarm.since = start,
                }
            }
        }
        let allowed = budget.map_or(i64::MAX, |budget| {
            (budget / self.cost(staging, request, time).max(1)).clamp(1, BATCH as u64) as i64
        });
        let goals: Vec<i64> = self
            .parts
            .iter()
            .map(|part| part.step.unwrap_or(0).saturating_add(allowed).min(target))
            .collect();
        let mut taken = 0;
        while let Some(step) = self
            .parts
            .iter()
            .zip(&goals)
            .filter_map(|(part, goal)| part.step.filter(|step| step < goal))
            .min()
        {
            self.step(recorder, request, staging, step + 1, &goals)?;
            taken += 1;
            if budget.is_none() && taken % BATCH == 0 {
                let submission = recorder.end_frame();
                recorder.gpu.wait(Some(submission))?;
            }
        }
        for (index, stack) in staging.fields.iter().enumerate() {
            if let State::Field(cells) = &self.parts[index].state {
                cells.publish(recorder, stack, self.back_of(index))?;
            }
        }
        Ok(self.parts.iter().all(|part| part.step == Some(target)))
    }

    /// The cells and particles in one step.
    fn cost(&self, staging: &Staging, request: &Request<'_>, time: f64) -> u64 {
        let (scene, moment) = (
            &staging.scene,
            Moment::new(&staging.scene, time, request.size, request.hand.orbit),
        );
        let fields = self.cells().zip(&scene.fields).map(|(cells, field)| {
            u64::from(cells.substeps(&moment, field) * cells.published.size().element_product())
        });
        fields
            .chain(
                scene
                    .objects
                    .iter()
                    .filter_map(|object| Some(object.system.as_ref()?.count.into())),
            )
            .sum()
    }

    /// Takes one step with each part that is due for it and has not reached its goal.
    fn step(
        &mut self,
        recorder: &mut Recorder,
        request: &Request<'_>,
        staging: &Staging,
        step: i64,
        goals: &[i64],
    ) -> Result<()> {
        let mut moment = Moment::new(
            &staging.scene,
            step as f64 * STEP,
            request.size,
            request.hand.orbit,
        );
        let due: Vec<usize> = (0..goals.len())
            .filter(|index| self.parts[*index].step == Some(step - 1) && step <= goals[*index])
            .collect();
        if request.hand.weight > 0.0 {
            // The move since the last frame is shared out among this frame's steps.
            let (wanted, left) = (
                request.hand.apply(moment.pointer),
                due.first().map_or(1, |index| goals[*index] - step + 1),
            );
            let previous = self.held.unwrap_or(wanted.uv);
            moment.pointer = Pointer {
                uv: previous.lerp(wanted.uv, 1.0 / left as f32),
                previous,
                ..wanted
            };
        }
        self.held = (request.hand.weight > 0.0).then_some(moment.pointer.uv);
        let (maps, fields) = (self.maps(&moment), staging.fields.len());
        let read_at_once = staging
            .fields
            .iter()
            .chain(staging.systems.iter().map(|(_, stack)| stack))
            .any(reads_a_field);
        for index in due {
            let part = &mut self.parts[index];
            match &mut part.state {
                State::System(swarm) => swarm.step(
                    recorder,
                    &moment,
                    &maps,
                    &staging.systems[index - fields],
                    step,
                )?,
                State::Field(cells) => cells.step(
                    recorder,
                    &moment,
                    &maps,
                    &staging.scene.fields[index],
                    &staging.fields[index],
                )?,
            }
            part.step = Some(step);
            if let (State::Field(cells), true) = (&part.state, read_at_once) {
                cells.publish(recorder, &staging.fields[index], 0.0)?;
            }
        }
        Ok(())
    }

    fn back_of(&self, index: usize) -> f64 {
        if self.parts[index].step == Some(self.target) {
            self.back
        } else {
            0.0
        }
    }

    fn cells(&self) -> impl Iterator<Item = &Cells> {
        self.parts.iter().filter_map(|part| {
            if let State::Field(cells) = &part.state {
                Some(cells.as_ref())
            } else {
                None
            }
        })
    }

    pub fn maps(&self, moment: &Moment<'_>) -> Vec<FieldMap> {
        self.cells()
            .zip(&moment.scene.fields)
            .map(|(cells, field)| cells.map(moment, field))
            .collect()
    }

    /// Binds an object's particles for drawing, and returns how many there may be.
    pub fn bind_particles(
        &self,
        recorder: &mut Recorder,
        staging: &Staging,
        object: usize,
        scope: &mut Scope<'_>,
    ) -> u32 {
        let index = staging.fields.len()
            + staging
                .systems
                .partition_point(|(owner, _)| *owner < object);
        match (&self.parts[index], &staging.scene.objects[object].system) {
            (
                Part {
                    state: State::System(swarm),
                    step: Some(step),
                    ..
                },
                Some(system),
            ) => swarm.bind(recorder, system, *step, self.back_of(index), scope),
            _ => 0,
        }
    }
}
