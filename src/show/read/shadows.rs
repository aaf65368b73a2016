//! Reads how lights cast shadows, and finds room for their maps.

use glam::DVec4;

use super::reader::Reader;
use super::table::Table;
use super::values;
use crate::anim::{Sources, Value};
use crate::asset::model::LampKind;
use crate::limits;
use crate::show::light::{Light, ShadowFilter, Shadows};
use crate::show::scene::Scene;

/// The times at which the cameras are asked how near they come, in seconds.
const SURVEYED_TIMES: [f64; 9] = [0.0, 1.0, 2.0, 4.0, 8.0, 12.0, 16.0, 32.0, 64.0];
/// A map's radius need not be less than this many of the camera's distances to its target.
const FINEST_RADIUS: f32 = 1.5;

/// `ty` is the light's `type`.
pub fn of_light(reader: &mut Reader<'_>, table: Table<'_>, ty: &str) -> Option<Shadows> {
    if !reader.flag(table, "shadows") {
        return None;
    }
    if ty == "ambient" {
        let error = table.error("shadows", "an ambient light casts no shadows");
        let hint = "the scene's `ambient_occlusion` darkens its corners";
        reader.errors.push(error.hint(hint));
        return None;
    }
    let mut shadows = plain();
    if ty == "sun" {
        shadows.radius = values::keyed(reader, table, "shadow_radius");
        let written = table.get("cascades");
        shadows.cascades = written.map(|_| reader.integer(table, "cascades") as u32);
    }
    shadows.softness = values::keyed(reader, table, "shadow_softness");
    let [_, softest] = shadows.softness.extremes();
    if table.has("size") || softest.x > Shadows::MOST_SPREAD {
        shadows.filter = ShadowFilter::Soft;
        return Some(shadows);
    }
    if table.has("shadow_softness") {
        shadows.filter = ShadowFilter::Spread;
    }
    reader.pin(&shadows.softness);
    Some(shadows)
}

/// From an object's `lights`.
pub fn of_model(reader: &mut Reader<'_>, table: Table<'_>) -> Option<Shadows> {
    let mut shadows = plain();
    if table.has("size") {
        shadows.filter = ShadowFilter::Soft;
    }
    reader.flag(table, "shadows").then_some(shadows)
}

fn plain() -> Shadows {
    Shadows {
        filter: ShadowFilter::Plain,
        softness: Value::constant(DVec4::ONE),
        radius: Value::constant(DVec4::ZERO),
        cascades: None,
    }
}

fn tiles_of(lights: &[Light]) -> u32 {
    lights.iter().map(Light::shadow_tiles).sum()
}

pub fn check_room(earlier: &[Light], light: &Light) -> Result<(), String> {
    let wanted = light.shadow_tiles();
    if wanted == 0 || tiles_of(earlier) + wanted <= limits::SHADOW_TILES {
        return Ok(());
    }
    Err(format!(
        "the shadows are past the limit of {} tiles: a spot takes 1, a point 6, and each cascade \
         of a sun 4",
        limits::SHADOW_TILES
    ))
}

/// Gives each sun with a `shadow_radius` as many cascades as the nearest camera needs.
pub fn settle_cascades(scene: &mut Scene) {
    for index in 0..scene.lights.len() {
        let light = &scene.lights[index];
        let unsettled = light.shadows.as_ref().filter(|it| it.cascades.is_none());
        let (Some(shadows), Some(LampKind::Sun)) = (unsettled, light.lamp_kind()) else {
            continue;
        };
        let radius = shadows.radius.written().extremes()[1].x as f32;
        if radius <= 0.0 {
            continue;
        }
        let ratio = radius / (FINEST_RADIUS * closest_view(scene));
        let wanted = ratio.log(Shadows::CASCADE_RATIO) as u32;
        let room = limits::SHADOW_TILES.saturating_sub(tiles_of(&scene.lights)) / 4;
        let finer = wanted.min(room).min(limits::CASCADES as u32 - 1);
        if let Some(shadows) = &mut scene.lights[index].shadows {
            shadows.cascades = Some(1 + finer);
        }
    }
}

/// The least distance from any camera to its target, or half its height if it is orthographic.
fn closest_view(scene: &Scene) -> f32 {
    let mut closest = f32::MAX;
    for time in SURVEYED_TIMES {
        let clock = Sources::none().at(time);
        let world = scene.place(clock);
        for camera in 0..scene.cameras.len() {
            let stance = scene.stance(camera, &world, clock);
            let is_orthographic = stance.ortho > 0.0;
            closest = closest.min(if is_orthographic {
                stance.half_height()
            } else {
                stance.distance()
            });
        }
    }
    closest
}
