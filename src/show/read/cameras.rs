//! Reads a scene's `[camera]`, and the named cameras that start from its values.

use std::collections::HashMap;
use std::sync::Arc;

use super::reader::Reader;
use super::table::{Heading, Table};
use super::values;
use glam::DVec4;

use crate::anim::{Anchor, Value};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::camera_script::{CameraScript, ModelCamera, Overrides};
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
        named = &named[..limits::CAMERAS];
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
    let of_model = match table.get("node") {
        Some(named) => reader.attempt(|reader| model_camera(reader, named)),
        None => main.and_then(|main| main.of_model),
    };
    let of_model = of_model.map(|camera| overridden(camera, table));
    let focused = table
        .get("focus")
        .and_then(|node| focus_on_object(reader, node));
    let mut value = |name: &str, of: fn(&CameraScript) -> &Value| match main {
        Some(main) if !table.has(name) => inherit(reader, table, name, of(main)),
        _ => values::keyed(reader, table, name),
    };
    let mut camera = CameraScript {
        position: value("position", |main| &main.position),
        target: value("target", |main| &main.target),
        up: value("up", |main| &main.up),
        roll: value("roll", |main| &main.roll),
        fov: value("fov", |main| &main.fov),
        ortho: value("ortho", |main| &main.ortho),
        shift: value("shift", |main| &main.shift),
        near: value("near", |main| &main.near),
        far: value("far", |main| &main.far),
        aperture: value("aperture", |main| &main.aperture),
        focus: focused.unwrap_or_else(|| value("focus", |main| &main.focus)),
        has_aperture: table.has("aperture") || main.is_some_and(|it| it.has_aperture),
        of_model,
        may_be_orthographic: table.has("ortho") || main.is_some_and(|it| it.may_be_orthographic),
        label: label.clone(),
    };
    if let Some(of_model) = of_model {
        camera.may_be_orthographic |= of_model.lens.is_orthographic;
        // Writing one of these for the first time takes it from the file.
        for value in [&camera.position, &camera.target, &camera.up, &camera.fov] {
            reader.pin(value);
        }
    }
    if !camera.has_aperture {
        reader.pin(&camera.aperture);
    }
    // Without `ortho`, the code is for a perspective camera only.
    if !camera.may_be_orthographic {
        reader.pin(&camera.ortho);
    }
    reader.pin(&camera.near);
    reader.pin(&camera.far);
    let has_own_range = table.has("near") || table.has("far");
    if has_own_range
        && of_model.is_none()
        && camera.far.written().at(0.0).x <= camera.near.written().at(0.0).x
    {
        let error = table.error("far", "`far` must be more than `near`");
        reader.errors.push(error);
    }
    camera
}

/// The first camera at a node or below it. Some exporters put it on a child.
fn model_camera(reader: &Reader<'_>, named: &Node) -> Result<ModelCamera> {
    let Anchor { object, node } = reader.object(named)?;
    let found = reader.names.models.get(&object).and_then(|model| {
        let mut nodes = node.into_iter().chain(model.nodes_under(node));
        nodes.find_map(|node| Some((node, model.nodes[node].lens?)))
    });
    let (node, lens) = found.ok_or_else(|| {
        let error = named.error("there is no camera at this node");
        error.hint("write \"object/Node\", and export the model with its cameras")
    })?;
    Ok(ModelCamera {
        anchor: Anchor {
            object,
            node: Some(node),
        },
        lens,
        overrides: Overrides::default(),
    })
}

fn overridden(mut camera: ModelCamera, table: Table<'_>) -> ModelCamera {
    let overrides = &mut camera.overrides;
    overrides.position |= table.has("position");
    overrides.target |= table.has("target");
    overrides.up |= table.has("up");
    overrides.height |= table.has("fov") || table.has("ortho");
    overrides.near |= table.has("near");
    overrides.far |= table.has("far");
    camera
}

/// `None` unless `focus` is written as a name, or as `{ object = "name" }`.
fn focus_on_object(reader: &mut Reader<'_>, node: &Node) -> Option<Value> {
    let named = node.get("object").or(node.as_text().map(|_| node))?;
    reader.check_keys(node, &["object"], "a focus on an object");
    let mut focus = Value::constant(DVec4::ZERO);
    focus.anchor = reader.attempt(|reader| reader.object(named));
    Some(focus)
}

/// It stays the main camera's value, and follows edits to that. Its own knob writes the key.
fn inherit(reader: &mut Reader<'_>, table: Table<'_>, name: &str, main: &Value) -> Value {
    let own = values::keyed_or(reader, table, name, Some(main.clone()));
    reader.pin(&own);
    main.clone()
}
