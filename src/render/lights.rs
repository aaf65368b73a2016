//! Gathers a scene's lights into the one uniform that `engine/lights.wgsl` reads.

use std::f32::consts::PI;

use glam::{Mat4, Vec2};

use super::environment;
use super::moment::Moment;
use super::prepare::Prepared;
use super::sample::Sample;
use super::shadow_maps::Caster;
use super::uniforms::{Lamp, Lights, ShadowMap};
use crate::asset::model::LampKind;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope};
use crate::module::Input;
use crate::show::{LightKind, Shine, Tools};

/// A scene's suns, points and spots, as one drawing has them.
pub struct Lighting {
    pub shines: Vec<Shine>,
    pub casters: Vec<Caster>,
    pub sample: Option<Sample>,
}

pub fn bind(
    recorder: &mut Recorder,
    tools: &Tools,
    moment: &Moment<'_>,
    lighting: &Lighting,
    things: &[Prepared<'_>],
    scope: &mut Scope<'_>,
) -> Result<()> {
    let clock = moment.clock;
    let mut lights = Lights::default();
    for (place, shine) in lights.lamps.iter_mut().zip(&lighting.shines) {
        *place = lamp(shine);
    }
    add_ambient(&mut lights, moment);
    add_shadow_maps(&mut lights, lighting, things);
    if let Some(around) = &moment.scene.environment {
        environment::bind(recorder, tools, &around.picture, scope)?;
        lights.environment_exposure = clock.number(&around.exposure);
        lights.environment_intensity =
            lights.environment_exposure * clock.number(&around.intensity);
        lights.environment_levels = (environment::LEVELS - 1) as f32;
        lights.environment_turns = (clock.read(&around.rotation).x / 360.0).fract() as f32;
    }
    scope.set(Input::Lights, recorder.uniform(&lights));
    Ok(())
}

fn lamp(shine: &Shine) -> Lamp {
    let mut lamp = Lamp {
        color: shine.color,
        direction: shine.direction,
        ..Lamp::DARK
    };
    if shine.kind != LampKind::Sun {
        lamp.position = shine.position;
        lamp.range = shine.range.max(1e-6);
    }
    if shine.kind == LampKind::Spot {
        let (inner, outer) = (shine.inner_angle.cos(), shine.outer_angle.cos());
        lamp.cone = Vec2::new(1.0, -outer) / (inner - outer).max(1e-3);
    }
    lamp
}

fn add_ambient(lights: &mut Lights, moment: &Moment<'_>) {
    let clock = moment.clock;
    for light in &moment.scene.lights {
        if let LightKind::Ambient { ground } = &light.kind {
            let intensity = clock.number(&light.intensity);
            let ground = ground.as_ref().unwrap_or(&light.color);
            lights.ambient_above += clock.vector(&light.color) * intensity / PI;
            lights.ambient_below += clock.vector(ground) * intensity / PI;
        }
    }
}

fn add_shadow_maps(lights: &mut Lights, lighting: &Lighting, things: &[Prepared<'_>]) {
    lights.pattern_turn = lighting.sample.map_or(0.0, Sample::turn);
    // Glass leaves no depth, so its shadow is blurred as if it stood its own radius away.
    let glass = things.iter().filter(|thing| thing.tints_shadows());
    let radii = glass.map(|thing| thing.sphere(Mat4::IDENTITY).1);
    let glass_distance = radii.reduce(f32::min).unwrap_or(0.0);
    for caster in &lighting.casters {
        // Ambient lights come last, so a lamp has its light's index.
        let lamp = &mut lights.lamps[caster.light];
        lamp.shadow_map = caster.light as i32;
        lamp.shadow_offset = caster.offset;
        lights.shadow_maps[caster.light] = ShadowMap {
            glass_distance,
            ..caster.uniform
        };
    }
}
