//! Gathers a scene's lights into the one uniform that `engine/lights.wgsl` reads.

use std::f32::consts::PI;

use encase::ShaderType;
use glam::{Mat4, Vec2, Vec3};

use super::environment;
use super::moment::Moment;
use super::shadows::{SIDE, Sun};
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope};
use crate::limits;
use crate::show::{LightKind, Tools};

#[derive(Clone, Copy, Default, ShaderType)]
struct Lamp {
    direction: Vec3,
    range: f32,
    color: Vec3,
    shadow_map: i32,
    position: Vec3,
    shadow_offset: f32,
    cone: Vec2,
}

#[derive(Clone, Copy, Default, ShaderType)]
struct ShadowMap {
    clip_from_world: Mat4,
    spread: f32,
}

#[derive(ShaderType)]
struct Lights {
    ambient_above: Vec3,
    environment_intensity: f32,
    ambient_below: Vec3,
    environment_exposure: f32,
    environment_levels: f32,
    environment_turns: f32,
    shadow_count: f32,
    shadow_maps: [ShadowMap; limits::SHADOWS],
    /// The last is always black, and stands for every index past the end.
    lamps: [Lamp; limits::LIGHTS + 1],
}

pub fn bind(
    recorder: &mut Recorder,
    tools: &Tools,
    moment: &Moment<'_>,
    suns: &[Sun],
    scope: &mut Scope<'_>,
) -> Result<()> {
    let dark = Lamp {
        direction: Vec3::NEG_Y,
        shadow_map: -1,
        cone: Vec2::Y,
        ..Lamp::default()
    };
    let (mut lamps, mut count, mut shadow_maps) = (
        [dark; limits::LIGHTS + 1],
        0,
        [ShadowMap::default(); limits::SHADOWS],
    );
    let (mut ambient_above, mut ambient_below) = (Vec3::ZERO, Vec3::ZERO);
    for (index, light) in moment.scene.lights.iter().enumerate() {
        let intensity = moment.number(&light.intensity);
        let mut lamp = Lamp {
            color: moment.point(&light.color) * intensity,
            ..dark
        };
        match &light.kind {
            LightKind::Ambient { ground } => {
                ambient_above += lamp.color / PI;
                ambient_below +=
                    moment.point(ground.as_ref().unwrap_or(&light.color)) * intensity / PI;
                continue;
            }
            LightKind::Sun { direction, .. } => {
                lamp.direction = moment.point(direction).normalize_or(Vec3::NEG_Y)
            }
            LightKind::Local {
                position,
                range,
                cone,
            } => {
                (lamp.position, lamp.range) =
                    (moment.point(position), moment.number(range).max(1e-6));
                if let Some([direction, angle, softness]) = cone.as_deref() {
                    let [outer, inner] = [1.0, 1.0 - moment.number(softness)]
                        .map(|share| (moment.number(angle) * share).to_radians().cos());
                    (lamp.direction, lamp.cone) = (
                        moment.point(direction).normalize_or(Vec3::NEG_Y),
                        Vec2::new(1.0, -outer) / (inner - outer).max(1e-3),
                    );
                }
            }
        }
        if let Some((map, sun)) = suns.iter().enumerate().find(|(_, sun)| sun.light == index) {
            // As far as the furthest tap reaches, so that a face at any angle to the sun stays clear of itself.
            (lamp.shadow_map, lamp.shadow_offset) = (
                map as i32,
                1.3 * (sun.softness + 1.0) * 2.0 * sun.camera.half_size.x / SIDE as f32,
            );
            shadow_maps[map] = ShadowMap {
                clip_from_world: sun.camera.clip_from_world,
                spread: sun.softness / SIDE as f32,
            };
        }
        lamps[count] = lamp;
        count += 1;
    }
    let (mut environment_intensity, mut environment_exposure, mut environment_turns) =
        (0.0, 0.0, 0.0);
    if let Some(around) = &moment.scene.environment {
        environment::bind(recorder, tools, &around.picture, scope)?;
        environment_exposure = moment.number(&around.exposure);
        environment_intensity = environment_exposure * moment.number(&around.intensity);
        environment_turns = (around.rotation.at(moment.time).x / 360.0).fract() as f32;
    }
    let (environment_levels, shadow_count) = ((environment::LEVELS - 1) as f32, suns.len() as f32);
    let lights = Lights {
        ambient_above,
        environment_intensity,
        ambient_below,
        environment_exposure,
        environment_levels,
        environment_turns,
        shadow_count,
        shadow_maps,
        lamps,
    };
    scope.set("lights", recorder.uniform(&lights));
    Ok(())
}
