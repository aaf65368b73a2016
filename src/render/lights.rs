//! Gathers a scene's lights into the one uniform that `engine/lights.wgsl` reads.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::environment;
use super::moment::Moment;
use super::shadows::{SIDE, Sun};
use super::uniforms::{Lamp, Lights, ShadowMap};
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope};
use crate::module::Input;
use crate::show::{Light, LightKind, Tools};

pub fn bind(
    recorder: &mut Recorder,
    tools: &Tools,
    moment: &Moment<'_>,
    suns: &[Sun],
    scope: &mut Scope<'_>,
) -> Result<()> {
    let clock = moment.clock;
    let mut lights = Lights::default();
    let lamps = moment
        .scene
        .lights
        .iter()
        .filter_map(|light| lamp(moment, light));
    for (place, lamp) in lights.lamps.iter_mut().zip(lamps) {
        *place = lamp;
    }
    add_ambient(&mut lights, moment);
    add_shadow_maps(&mut lights, suns);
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

/// `None` for an ambient light.
fn lamp(moment: &Moment<'_>, light: &Light) -> Option<Lamp> {
    let clock = moment.clock;
    let mut lamp = Lamp::DARK;
    lamp.color = clock.vector(&light.color) * clock.number(&light.intensity);
    match &light.kind {
        LightKind::Ambient { .. } => return None,
        LightKind::Sun { direction, .. } => {
            lamp.direction = moment.point(direction).normalize_or(Vec3::NEG_Y)
        }
        LightKind::Local {
            position,
            range,
            cone,
        } => {
            lamp.position = moment.point(position);
            lamp.range = clock.number(range).max(1e-6);
            if let Some(cone) = cone {
                let angle = clock.number(&cone.angle);
                let outer = angle.to_radians().cos();
                let inner = (angle * (1.0 - clock.number(&cone.softness)))
                    .to_radians()
                    .cos();
                lamp.direction = moment.point(&cone.direction).normalize_or(Vec3::NEG_Y);
                lamp.cone = Vec2::new(1.0, -outer) / (inner - outer).max(1e-3);
            }
        }
    }
    Some(lamp)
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

fn add_shadow_maps(lights: &mut Lights, suns: &[Sun]) {
    lights.shadow_count = suns.len() as f32;
    for (index, sun) in suns.iter().enumerate() {
        // Suns come first, so a sun's lamp has its light's index.
        let lamp = &mut lights.lamps[sun.light];
        lamp.shadow_map = index as i32;
        // As far as the furthest tap reaches, so that a face at any angle to the sun stays clear of
        // itself.
        let texels = 1.3 * (sun.softness + 1.0);
        lamp.shadow_offset = texels * 2.0 * sun.camera.half_size.x / SIDE as f32;
        lights.shadow_maps[index] = ShadowMap {
            clip_from_world: sun.camera.clip_from_world,
            spread: sun.softness / SIDE as f32,
        };
    }
}
