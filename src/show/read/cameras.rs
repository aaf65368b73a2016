//! Reads a scene's `[camera]`, and the named cameras that start from its values.

use std::collections::HashMap;
use std::sync::Arc;

use super::reader::Reader;
use super::table::{Heading, Table};
use super::values;
use crate::anim::Value;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::scene::CameraScript;
use crate::show::vocabulary::CAMERA;

/// `[camera]` comes first. The others' names go into the reader's.
pub fn read(reader: &mut Reader<'_>, scene: Table<'_>) -> Vec<CameraScript> {
    let main = camera(reader, &scene.get_or_empty("camera"), "camera".into(), None);
    let written = scene.get("cameras");
    let named = written.and_then(|node| reader.note(node.table()));
    let mut named = named.unwrap_or_default();
    if let Some(one_too_many) = named.get(limits::CAMERAS) {
        let message = format!("this camera is past the limit of {}", limits::CAMERAS);
        reader.errors.push(one_too_many.key_span.error(message));
        named = &[];
    }
    let mut cameras = vec![main];
    let mut names = HashMap::new();
    for member in named {
        let label = format!("camera {}", member.key);
        names.insert(member.key.clone(), cameras.len());
        cameras.push(camera(reader, &member.node, label, Some(&cameras[0])));
    }
    reader.names.cameras = Arc::new(names);
    cameras
}

fn camera(
    reader: &mut Reader<'_>,
    node: &Node,
    label: String,
    main: Option<&CameraScript>,
) -> CameraScript {
    let table = reader.table(node, &CAMERA).under(Heading::of(&label));
    let mut value = |name: &str, of: fn(&CameraScript) -> &Value| match main {
        Some(main) if !table.has(name) => inherit(reader, table, name, of(main)),
        _ => values::keyed(reader, table, name),
    };
    let camera = CameraScript {
        position: value("position", |main| &main.position),
        target: value("target", |main| &main.target),
        up: value("up", |main| &main.up),
        roll: value("roll", |main| &main.roll),
        fov: value("fov", |main| &main.fov),
        ortho: value("ortho", |main| &main.ortho),
        shift: value("shift", |main| &main.shift),
        near: value("near", |main| &main.near),
        far: value("far", |main| &main.far),
        may_be_orthographic: table.has("ortho") || main.is_some_and(|it| it.may_be_orthographic),
        label: label.clone(),
    };
    // Without `ortho`, the code is for a perspective camera only.
    if !camera.may_be_orthographic {
        reader.pin(&camera.ortho);
    }
    reader.pin(&camera.near);
    reader.pin(&camera.far);
    let has_own_range = table.has("near") || table.has("far");
    if has_own_range && camera.far.written().at(0.0).x <= camera.near.written().at(0.0).x {
        let error = table.error("far", "`far` must be more than `near`");
        reader.errors.push(error);
    }
    camera
}

/// It stays the main camera's value, and follows edits to that. Its own knob writes the key.
fn inherit(reader: &mut Reader<'_>, table: Table<'_>, name: &str, main: &Value) -> Value {
    let own = values::keyed_or(reader, table, name, Some(main.clone()));
    reader.pin(&own);
    main.clone()
}
