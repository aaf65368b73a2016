//! Reads a scene's tree, with all that it includes, into a `Scene`.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec4;

use super::entry::{self, Slot, Switched};
use super::head::{Head, Surroundings};
use super::objects::{self, Objects};
use super::plains::Plains;
use super::reader::Reader;
use super::survey::{self, Contents};
use super::table::{Heading, Table};
use super::{cameras, fields, lights, mesh, settings, shadows, signals, values};
use crate::anim::{STEPS_PER_SECOND, Value};
use crate::diagnostic::Errors;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{Kind, Member, Role};
use crate::show::entry::{Entry, usage_of};
use crate::show::knob::Spot;
use crate::show::object::Object;
use crate::show::scene::{Field, Names, PointerScript, Scene};
use crate::show::signal::Scope;
use crate::show::vocabulary::{POINTER, SCENE};

pub struct ReadScene {
    pub scene: Arc<Scene>,
    /// Its own, for the cues that show it.
    pub plains: Plains,
}

/// `root` has its includes merged in. `defaults` names the modules of a scene that names none.
///
/// Most mistakes are in the scene's `errors`, so that linking can go on to find more.
pub fn read(
    reader: &mut Reader<'_>,
    mut root: Node,
    defaults: &Node,
    within: Surroundings<'_>,
) -> Result<ReadScene, Errors> {
    let head = Head::read(reader, &mut root, within);
    let table = reader.table(&root, &SCENE).under(Heading::of("scene"));
    reader.check_format(table);
    // It counts only when the scene is played alone, and is read here for its mistakes.
    settings::framing(reader, table);

    let contents = Contents {
        objects: reader.list(table, "object", limits::OBJECTS),
        systems: reader.list(table, "particles", limits::OBJECTS),
        fields: reader.list(table, "field", limits::FIELDS),
    };
    if let Err(too_much) = survey::check(reader, contents) {
        reader.errors.push(too_much);
        return Err(reader.errors.clone());
    }
    reader.names.objects = index_names(reader, contents.objects.iter().chain(contents.systems));
    reader.names.models = Arc::new(mesh::named_models(reader.files, contents.objects));
    reader.names.fields = index_names(reader, contents.fields.iter());
    for object in signals::hovered(&head.signals) {
        reader.attempt(|reader| reader.object(object));
    }

    // This is also the order of the knobs.
    let cameras = cameras::read(reader, table);
    let (background, sky) = background(reader, table);
    let mut single = |key: &str, kind: Kind, role: Role| {
        let slot = Slot {
            role,
            fallback: defaults.get(key),
            ..Slot::new(kind, "scene")
        };
        reader.stacks.push(slot.as_single_at(table.spot(key)));
        entry::read(reader, &table.get_or_empty(key), slot)
    };
    let lighting = single("lighting", Kind::Lighting, Role::Main);
    let tone_map = single("tone_map", Kind::Post, Role::Main);
    let antialias = single("antialias", Kind::Post, Role::Finish);
    let environment = table
        .get("environment")
        .and_then(|node| lights::environment(reader, node));
    let ambient_occlusion = table
        .get("ambient_occlusion")
        .and_then(|node| lights::ambient_occlusion(reader, node));
    let mut lights = lights::read(reader, table);
    let objects = objects::read(reader, contents, table.get("stacks"));
    lights::add_of_models(reader, &mut lights, contents.objects, &objects.list);
    warn_of_unused_cameras(reader, table, &objects);
    let fields: Vec<Field> = contents
        .fields
        .iter()
        .map(|node| fields::read(reader, node, &objects.list))
        .collect();
    let posts = posts(reader, table);
    let is_lens_off = turns_off_default_lens(&posts, defaults);
    let mut posts: Vec<_> = posts.into_iter().filter_map(Switched::if_enabled).collect();
    let has_aperture = cameras.iter().any(|camera| camera.has_aperture);
    let has_lens = usage_of(&posts).names(Member::CameraAperture);
    if has_aperture && !has_lens && !is_lens_off {
        posts.splice(..0, default_lens(reader, defaults));
    }
    let pointer = pointer(reader, table);
    pin_laid_out(reader, &objects, &fields);
    // A named stack has counted if it was used.
    for member in root.members().iter().filter(|it| it.key != "stacks") {
        reader.note_fixed_signals(&member.node);
    }

    let mut scene = Scene {
        path: reader.home.clone(),
        background,
        sky,
        lighting,
        posts,
        tone_map,
        antialias,
        cameras,
        environment,
        ambient_occlusion,
        pointer,
        memory: (reader.fixed(table, "memory").x * STEPS_PER_SECOND).ceil() as i64,
        lights,
        fields,
        objects: objects.list,
        order: objects.order,
        sounds: head.sounds,
        signals: Scope(vec![head.signals, head.built_in]),
        fixed: reader.fixed_signals.clone(),
        knobs: [
            head.color_knobs,
            reader.take_knobs(),
            head.signal_and_sound_knobs,
        ]
        .concat(),
        stacks: std::mem::take(&mut reader.stacks),
        // It may outlast the show that it was read for.
        names: Names {
            signals: Scope::default(),
            sounds: Arc::default(),
            ..reader.names.clone()
        },
        errors: reader.errors.clone(),
    };
    shadows::settle_cascades(&mut scene);
    for warning in fields::speed_warnings(&scene, contents.fields) {
        scene.errors.push(warning);
    }
    Ok(ReadScene {
        scene: Arc::new(scene),
        plains: head.plains,
    })
}

/// A file's list adds to those of the files that it includes, so new entries go into its own.
fn posts(reader: &mut Reader<'_>, scene: Table<'_>) -> Vec<Switched> {
    let slot = Slot::new(Kind::Post, "post");
    let written = scene.get("post");
    let spot = match written.and_then(Node::as_list) {
        Some(_) => Spot::of(scene.node).key("post"),
        None => scene.spot("post"),
    };
    reader.stacks.push(slot.as_stack_at(spot));
    entry::whole_stack(reader, written, slot)
}

fn turns_off_default_lens(posts: &[Switched], defaults: &Node) -> bool {
    let lens = defaults.get("lens").and_then(Node::as_text);
    let mut disabled = posts.iter().filter(|post| !post.is_enabled);
    disabled.any(|post| Some(post.entry.module().name.as_str()) == lens)
}

/// The post module that blurs by the camera's `aperture`. The inspector does not show it.
fn default_lens(reader: &mut Reader<'_>, defaults: &Node) -> Option<Arc<Entry>> {
    let earlier = reader.knobs.len();
    let slot = Slot {
        fallback: defaults.get("lens"),
        ..Slot::new(Kind::Post, "post")
    };
    let lens = entry::read(reader, defaults.get("lens_parameters")?, slot);
    reader.knobs.truncate(earlier);
    lens
}

fn warn_of_unused_cameras(reader: &mut Reader<'_>, scene: Table<'_>, objects: &Objects) {
    if scene.has("camera") || scene.has("cameras") {
        return;
    }
    let has_camera = |object: &&Object| object.geometry.as_ref().is_some_and(|it| it.has_camera);
    if let Some(object) = objects.list.iter().find(has_camera) {
        let warning = object.span.error("this model's own camera is not used");
        let hint = "`camera = { node = \"object/Node\" }` looks through it";
        reader.errors.push(warning.warning().hint(hint));
    }
}

fn index_names<'a>(
    reader: &mut Reader<'_>,
    tables: impl Iterator<Item = &'a Node>,
) -> Arc<HashMap<String, usize>> {
    let mut names = HashMap::new();
    for (index, table) in tables.enumerate() {
        if let Some(node) = table.get("name")
            && let Some(name) = reader.note(node.text())
            && names.insert(name.to_owned(), index).is_some()
        {
            reader
                .errors
                .push(node.error(format!("the name `{name}` is taken already")));
        }
    }
    Arc::new(names)
}

fn pointer(reader: &mut Reader<'_>, scene: Table<'_>) -> PointerScript {
    let node = scene.get_or_empty("pointer");
    let table = reader.table(&node, &POINTER).under(Heading::of("pointer"));
    PointerScript {
        is_written: scene.has("pointer"),
        position: values::keyed(reader, table, "position"),
        down: values::keyed(reader, table, "down"),
    }
}

/// A colour, or else black and a stack of modules.
fn background(reader: &mut Reader<'_>, table: Table<'_>) -> (Value, Vec<Arc<Entry>>) {
    let names_a_module = |node: &Node| match node.as_text() {
        Some(text) => !text.starts_with('#') && !reader.names.palette.contains_key(text),
        None => node.get("use").is_some(),
    };
    let written = table.get("background");
    let slot = Slot::new(Kind::Post, "scene").in_role(Role::Background);
    if written.is_some_and(|node| node.items().iter().any(names_a_module)) {
        (
            Value::constant(DVec4::ZERO),
            entry::stack_of(reader, table, "background", slot),
        )
    } else {
        reader
            .stacks
            .push(slot.as_single_at(table.spot("background")));
        (values::keyed(reader, table, "background"), Vec::new())
    }
}

/// Scatterings and the cells of fields are laid out from where objects stand at time 0.
fn pin_laid_out(reader: &mut Reader<'_>, objects: &Objects, fields: &[Field]) {
    let mut is_pinned: Vec<bool> = objects
        .list
        .iter()
        .map(|object| object.ground().is_some())
        .collect();
    for over in fields.iter().flat_map(|field| &field.over) {
        is_pinned[over.anchor.object] = true;
    }
    for &index in objects.order.iter().rev() {
        if !is_pinned[index] {
            continue;
        }
        let object = &objects.list[index];
        reader.pin(&object.transform.position);
        reader.pin(&object.transform.rotation);
        reader.pin(&object.transform.scale);
        for leader in object.leaders() {
            is_pinned[leader] = true;
        }
    }
}
