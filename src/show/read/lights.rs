//! Reads a scene's lights and its environment.

use glam::DVec4;

use super::reader::Reader;
use super::table::{Heading, Table};
use super::{image, shadows, values};
use crate::anim::{Anchor, Value};
use crate::asset::Meaning;
use crate::asset::model::LampKind;
use crate::diagnostic::Diagnostic;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::light::{Cone, Light, LightKind};
use crate::show::object::Object;
use crate::show::scene::{AmbientOcclusion, Environment};
use crate::show::vocabulary::{AMBIENT_OCCLUSION, ENVIRONMENT, LIGHT, MODEL_LIGHTS};

/// Those that the scene lists.
pub fn read(reader: &mut Reader<'_>, scene: Table<'_>) -> Vec<Light> {
    let mut lights = Vec::new();
    let nodes = reader.list(scene, "light", limits::LIGHTS);
    for (index, node) in nodes.iter().enumerate() {
        let table = reader.table(node, &LIGHT);
        let ty = reader.word(table, "type");
        let numbered = format!("light {} ({ty})", index + 1);
        let label = reader.text(table, "name").unwrap_or(&numbered);
        let light = light(reader, table.under(Heading::of(label)), ty);
        if let Err(cause) = shadows::check_room(&lights, &light) {
            reader.errors.push(table.error("shadows", cause));
        }
        lights.push(light);
    }
    lights
}

/// Adds those of the objects' models, and puts them all in order.
pub fn add_of_models(
    reader: &mut Reader<'_>,
    lights: &mut Vec<Light>,
    tables: &[Node],
    objects: &[Object],
) {
    for (index, (table, object)) in tables.iter().zip(objects).enumerate() {
        let Some(geometry) = &object.geometry else {
            continue;
        };
        let Some(written) = table.get("lights") else {
            if !geometry.lamps.is_empty() {
                reader.errors.push(unused_lights(table));
            }
            continue;
        };
        let heading = Heading {
            group: &object.label,
            entry: "lights",
        };
        let pattern = values::table_or_short(reader, written, &MODEL_LIGHTS, heading, pattern);
        if let Some(pattern) = pattern {
            let warnings = add_of_model(lights, &pattern, index, object);
            for warning in warnings {
                reader.errors.push(written.error(warning).warning());
            }
        }
    }
    lights.sort_by_key(|light| match light.lamp_kind() {
        Some(LampKind::Sun) => 0,
        Some(_) => 1,
        None => 2,
    });
}

fn unused_lights(object: &Node) -> Diagnostic {
    let mesh = object.get("mesh");
    let file = mesh.and_then(|mesh| mesh.get("file").unwrap_or(mesh).as_text());
    let name = file.unwrap_or_default();
    let warning = Diagnostic::new(format!("{name}: its own lights are not used")).warning();
    warning.hint("in a scene, `lights = true` on its object uses them, and `false` ends this")
}

/// What all the lights of one model share.
fn pattern(reader: &mut Reader<'_>, table: Table<'_>) -> Light {
    let size = values::keyed_if_given(reader, table, "size");
    Light {
        color: Value::constant(DVec4::ONE),
        intensity: values::keyed(reader, table, "intensity"),
        size,
        shadows: shadows::of_model(reader, table),
        kind: LightKind::Ambient { ground: None },
    }
}

/// Returns what there is to warn of.
fn add_of_model(
    lights: &mut Vec<Light>,
    pattern: &Light,
    index: usize,
    object: &Object,
) -> Vec<String> {
    let mut warnings = Vec::new();
    let Some(geometry) = &object.geometry else {
        return warnings;
    };
    if geometry.lamps.is_empty() {
        warnings.push("the model has no lights".into());
    }
    for (count, &node) in geometry.lamps.iter().enumerate() {
        let Some(lamp) = geometry.rest.model.nodes[node].lamp else {
            continue;
        };
        if lights.len() == limits::LIGHTS {
            let left = geometry.lamps.len() - count;
            let most = limits::LIGHTS;
            warnings.push(format!(
                "{left} of the model's lights are past the limit of {most}"
            ));
            break;
        }
        let anchor = Anchor {
            object: index,
            node: Some(node),
        };
        let mut light = Light {
            kind: LightKind::OfModel { anchor, lamp },
            ..pattern.clone()
        };
        if let Err(cause) = shadows::check_room(lights, &light) {
            warnings.push(format!(
                "some of the model's lights cast no shadows: {cause}"
            ));
            light.shadows = None;
        }
        lights.push(light);
    }
    warnings.dedup();
    warnings
}

fn light(reader: &mut Reader<'_>, table: Table<'_>, ty: &str) -> Light {
    let mut keyed = |name: &str| values::keyed(reader, table, name);
    let color = keyed("color");
    let intensity = keyed("intensity");
    let kind = match ty {
        "sun" => LightKind::Sun {
            direction: keyed("direction"),
        },
        "point" | "spot" => LightKind::Local {
            position: keyed("position"),
            range: keyed("range"),
            cone: (ty == "spot").then(|| Cone {
                direction: keyed("direction"),
                angle: keyed("angle"),
                softness: keyed("softness"),
            }),
        },
        _ => {
            let ground = values::keyed_or(reader, table, "ground", Some(color.clone()));
            if table.has("ground") {
                LightKind::Ambient {
                    ground: Some(ground),
                }
            } else {
                reader.pin(&ground);
                LightKind::Ambient { ground: None }
            }
        }
    };
    let size = match kind {
        LightKind::Ambient { .. } => Value::constant(DVec4::ZERO),
        _ => values::keyed_if_given(reader, table, "size"),
    };
    Light {
        color,
        intensity,
        size,
        shadows: shadows::of_light(reader, table, ty),
        kind,
    }
}

pub fn ambient_occlusion(reader: &mut Reader<'_>, node: &Node) -> Option<AmbientOcclusion> {
    let heading = Heading::of("ambient occlusion");
    let read = |reader: &mut Reader<'_>, table: Table<'_>| AmbientOcclusion {
        strength: values::keyed(reader, table, "strength"),
        radius: values::keyed(reader, table, "radius"),
    };
    values::table_or_short(reader, node, &AMBIENT_OCCLUSION, heading, read)
}

pub fn environment(reader: &mut Reader<'_>, node: &Node) -> Option<Environment> {
    let table = reader
        .table(node, &ENVIRONMENT)
        .under(Heading::of("environment"));
    Some(Environment {
        intensity: values::keyed(reader, table, "intensity"),
        exposure: values::keyed(reader, table, "exposure"),
        rotation: values::keyed(reader, table, "rotation"),
        picture: reader
            .attempt(|reader| image::read(reader, table.require("map")?, None, Meaning::Color))?,
    })
}
