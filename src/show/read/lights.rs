//! Reads a scene's lights and its environment.

use super::reader::Reader;
use super::table::{Heading, Table};
use super::{texture, values};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::scene::{Cone, Environment, Light, LightKind, SunShadows};
use crate::show::vocabulary::{ENVIRONMENT, LIGHT};

/// Suns come first.
pub fn read(reader: &mut Reader<'_>, scene: Table<'_>) -> Vec<Light> {
    let mut lights = Vec::new();
    let mut shadow_count = 0;
    for (index, node) in reader
        .list(scene, "light", limits::LIGHTS)
        .iter()
        .enumerate()
    {
        let table = reader.table(node, &LIGHT);
        let ty = reader.word(table, "type");
        let numbered = format!("light {} ({ty})", index + 1);
        let label = reader.text(table, "name").unwrap_or(&numbered);
        let casts_shadows = reader.flag(table, "shadows");
        shadow_count += usize::from(casts_shadows);
        if casts_shadows && (ty != "sun" || shadow_count > limits::SHADOWS) {
            let message = format!(
                "only a sun casts shadows, and at most {} suns do",
                limits::SHADOWS
            );
            reader.errors.push(table.error("shadows", message));
        }
        lights.push(light(
            reader,
            table.under(Heading::of(label)),
            ty,
            casts_shadows,
        ));
    }
    lights.sort_by_key(|light| !matches!(light.kind, LightKind::Sun { .. }));
    lights
}

fn light(reader: &mut Reader<'_>, table: Table<'_>, ty: &str, casts_shadows: bool) -> Light {
    let mut keyed = |name: &str| values::keyed(reader, table, name);
    let color = keyed("color");
    let intensity = keyed("intensity");
    let kind = match ty {
        "sun" => LightKind::Sun {
            direction: keyed("direction"),
            shadows: casts_shadows.then(|| SunShadows {
                radius: keyed("shadow_radius"),
                softness: keyed("shadow_softness"),
            }),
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
    Light {
        color,
        intensity,
        kind,
    }
}

pub fn environment(reader: &mut Reader<'_>, node: &Node) -> Option<Environment> {
    let table = reader
        .table(node, &ENVIRONMENT)
        .under(Heading::of("environment"));
    Some(Environment {
        intensity: values::keyed(reader, table, "intensity"),
        exposure: values::keyed(reader, table, "exposure"),
        rotation: values::keyed(reader, table, "rotation"),
        picture: reader.attempt(|reader| texture::picture(reader.files, table.require("map")?))?,
    })
}
