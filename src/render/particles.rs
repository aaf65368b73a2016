//! Steps a particle system. Birth *n* lives in slot *n* mod `count`, so the living are one run of a ring.

use std::ops::Range;

use encase::ShaderType;
use glam::{Vec2, Vec4Swizzles};

use super::moment::{Moment, STEP};
use super::values::{FieldMap, Values};
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope};
use crate::show::{Object, Stack, System};

/// `Births` in `engine/particle_store.wgsl`.
#[derive(Default, ShaderType)]
struct Births {
    first_id: u32,
    first_slot: u32,
    length: u32,
    count: u32,
    lifetime: Vec2,
    size: Vec2,
    surplus: f32,
    per_step: f32,
    back: f32,
    index_bits: u32,
}

impl Births {
    fn new(system: &System, ids: Range<u64>, time: f64) -> Self {
        let (length, count) = (
            ids.end.saturating_sub(ids.start) as u32,
            system.count.max(1),
        );
        let [lifetime, size] =
            [&system.lifetime, &system.size].map(|track| track.at(time).as_vec4().xy());
        let index_bits = count.next_power_of_two().ilog2().max(1);
        Self {
            first_id: ids.start as u32,
            first_slot: (ids.start % u64::from(count)) as u32,
            length,
            count,
            lifetime,
            size,
            index_bits,
            ..Self::default()
        }
    }
}

pub struct Swarm {
    buffer: wgpu::Buffer,
    /// The first step that has been run. Those born before it were never stored.
    pub since: i64,
}

impl Swarm {
    pub fn new(recorder: &Recorder, object: &Object, system: &System) -> Result<Self> {
        let what = format!("a `count` of {} particles", system.count);
        let buffer = recorder.gpu.storage(
            &what,
            u64::from(system.count) * system.layout().1,
            wgpu::BufferUsages::empty(),
        );
        Ok(Self {
            buffer: buffer.map_err(|error| error.at(&object.span))?,
            since: 0,
        })
    }

    pub fn step(
        &self,
        recorder: &mut Recorder,
        moment: &Moment<'_>,
        maps: &[FieldMap],
        (object, stack): &(usize, Stack),
        step: i64,
    ) -> Result<()> {
        let Some(system) = &moment.scene.objects[*object].system else {
            return Ok(());
        };
        let world_from_space = moment.world[*object];
        let mut scope = Moment {
            camera: moment.camera.within(world_from_space),
            ..moment.clone()
        }
        .scope(recorder)
        .with("particles", &self.buffer);
        Values {
            world_from_space,
            ..Values::new(moment, maps)
        }
        .bind(recorder, stack, &mut scope)?;

        let (living, born_before) = (system.living(self.since, step), system.births(step - 1));
        let first_new = born_before.clamp(living.start, living.end);
        let (flowed, flowed_before) = (system.flowed(step), system.flowed(step - 1));
        let surplus =
            flowed - flowed_before.floor() - 1.0 - first_new.saturating_sub(born_before) as f64;
        let newborn = Births {
            surplus: surplus as f32,
            per_step: ((flowed - flowed_before) as f32).max(1e-9),
            ..Births::new(system, first_new..living.end, moment.time)
        };
        for (entry, births) in [
            (
                "advance",
                Births::new(system, living.start..first_new, moment.time),
            ),
            ("spawn", newborn),
        ] {
            let scope = scope.inner().with("births", recorder.uniform(&births));
            recorder.compute("particles", &stack.program, entry, &scope, births.length)?;
        }
        Ok(())
    }

    /// Binds the particles as they were `back` steps before the end of `step`, and returns how many there may be.
    pub fn bind(
        &self,
        recorder: &mut Recorder,
        system: &System,
        step: i64,
        back: f64,
        scope: &mut Scope<'_>,
    ) -> u32 {
        let births = Births {
            back: (back * STEP) as f32,
            ..Births::new(
                system,
                system.living(self.since, step),
                (step as f64 - back) * STEP,
            )
        };
        scope.set("births", recorder.uniform(&births));
        scope.set("particles", &self.buffer);
        births.length
    }
}
