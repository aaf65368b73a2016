//! Reads a scene's merged tree into a `Scene`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, Purpose};
use super::reader::{Fields, Reader};
use super::scene::{Camera, Environment, Field, Light, LightKind, Scene, place};
use super::vocabulary::{
    CAMERA, ENVIRONMENT, FIELD, INSTANCES, LIGHT, OBJECT, PARTICLES, POINTER, SCENE,
};
use super::{Object, include};
use crate::anim::{STEPS_PER_SECOND, Track};
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{Kind, Role};

/// Reads a scene. Its mistakes are in `errors`, so that linking can go on to find more.
pub fn read(files: &mut Files, path: &Path, root: Node, defaults: &Node, rows: u32) -> Scene {
    let mut reader = Reader::new(files, path, rows);
    let root = include::merged(reader.files, root, &mut reader.errors);
    let fields = reader.fields(&root, &SCENE);
    reader.whole(fields, "format");
    reader.read_palette(fields);
    let (object_nodes, system_nodes) = (
        reader.tables(fields, "object", limits::OBJECTS),
        reader.tables(fields, "particles", limits::OBJECTS),
    );
    let field_nodes = reader.tables(fields, "field", limits::FIELDS);
    reader.names.objects = reader.index_names(object_nodes.iter().chain(system_nodes));
    reader.names.fields = reader.index_names(field_nodes.iter());

    let camera = reader.camera(&fields.table("camera"));
    reader.enter("scene");
    let (background, sky) = reader.background(fields);
    let mut slot = |key: &str, kind: Kind, role: Role| {
        reader.entry(
            &fields.table(key),
            Purpose {
                role,
                fallback: defaults.get(key),
                ..kind.into()
            },
        )
    };
    let (lighting, tone_map, antialias) = (
        slot("lighting", Kind::Lighting, Role::Hooks),
        slot("tone_map", Kind::Post, Role::Hooks),
        slot("antialias", Kind::Post, Role::Finish),
    );
    let environment = fields
        .get("environment")
        .and_then(|node| reader.environment(node));
    let lights = reader.lights(fields);
    let (objects, order) = reader.objects(object_nodes, system_nodes, fields.get("stacks"));
    let simulated = field_nodes
        .iter()
        .map(|node| reader.field(node, &objects))
        .collect();
    reader.enter("post");
    let posts = reader.stack(fields.get("post"), Kind::Post.into());
    reader.enter("pointer");
    let pointer_node = fields.table("pointer");
    let pointer_fields = reader.fields(&pointer_node, &POINTER);
    let (pointer, pointer_down) = (
        reader.track(pointer_fields, "position"),
        reader.track(pointer_fields, "down"),
    );
    let Reader {
        knobs,
        names,
        errors,
        ..
    } = reader;
    let mut scene = Scene {
        path: path.to_owned(),
        background,
        sky,
        lighting,
        posts,
        tone_map,
        antialias,
        camera,
        environment,
        pointer,
        pointer_down,
        lights,
        fields: simulated,
        objects,
        order,
        knobs,
        names,
        errors,
    };
    warn_of_fast_fields(&mut scene, field_nodes);
    scene
}

fn warn_of_fast_fields(scene: &mut Scene, nodes: &[Node]) {
    let world = scene.place(0.0);
    for (field, node) in scene.fields.iter().zip(nodes) {
        let extent = field.over.map_or(16.0 / 9.0, |object| {
            scene.extent(&world, object).max_element()
        });
        let top = Field::top_speed(extent / field.resolution as f32);
        if field
            .speeds()
            .flat_map(Track::keys)
            .any(|key| key.value.x.abs() > top)
        {
            let message = format!(
                "the speed needs more than the limit of {} substeps, so it is lowered to {top:.2}",
                limits::SUBSTEPS
            );
            scene.errors.push(
                node.error(message)
                    .hint("a lower `resolution` allows a higher speed")
                    .warning(),
            );
        }
    }
}

impl Reader<'_> {
    fn index_names<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) -> HashMap<String, usize> {
        let mut names = HashMap::new();
        for (index, node) in nodes
            .enumerate()
            .filter_map(|(index, node)| Some((index, node.get("name")?)))
        {
            if let Some(name) = self.note(node.text())
                && names.insert(name.to_owned(), index).is_some()
            {
                self.errors
                    .push(node.error(format!("the name `{name}` is taken already")));
            }
        }
        names
    }

    fn camera(&mut self, node: &Node) -> Camera {
        self.enter("camera");
        let fields = self.fields(node, &CAMERA);
        let [position, target, up, fov, ortho, near, far] =
            ["position", "target", "up", "fov", "ortho", "near", "far"]
                .map(|key| self.track(fields, key));
        if far.at(0.0).x <= near.at(0.0).x {
            self.errors
                .push(fields.place("far").error("`far` must be more than `near`"));
        }
        Camera {
            position,
            target,
            up,
            fov,
            ortho,
            may_be_orthographic: fields.get("ortho").is_some(),
            near,
            far,
        }
    }

    fn background(&mut self, fields: Fields<'_>) -> (Track, Vec<Arc<Entry>>) {
        let names_module = |node: &Node| match node.as_text() {
            Some(text) => {
                !text.starts_with('#') && self.names.palette.iter().all(|(name, _)| name != text)
            }
            None => node.get("use").is_some(),
        };
        match fields
            .get("background")
            .filter(|node| node.items().iter().any(names_module))
        {
            Some(node) => (
                Track::constant(glam::DVec4::ZERO),
                self.stack(
                    Some(node),
                    Purpose {
                        role: Role::Background,
                        ..Kind::Post.into()
                    },
                ),
            ),
            None => (self.track(fields, "background"), Vec::new()),
        }
    }

    fn environment(&mut self, node: &Node) -> Option<Environment> {
        self.enter("environment");
        let fields = self.fields(node, &ENVIRONMENT);
        let [intensity, exposure, rotation] =
            ["intensity", "exposure", "rotation"].map(|key| self.track(fields, key));
        let picture = fields.require("map").and_then(|map| self.picture(map));
        Some(Environment {
            picture: self.note(picture)?,
            intensity,
            exposure,
            rotation,
        })
    }

    fn lights(&mut self, scene: Fields<'_>) -> Vec<Light> {
        let (mut lights, mut shadow_count) = (Vec::new(), 0);
        for (index, node) in self
            .tables(scene, "light", limits::LIGHTS)
            .iter()
            .enumerate()
        {
            let fields = self.fields(node, &LIGHT);
            let ty = ["sun", "point", "spot", "ambient"][self.whole(fields, "type")];
            let label = self
                .text(fields, "name")
                .map_or_else(|| format!("light {} ({ty})", index + 1), str::to_owned);
            self.enter(label);
            let (color, intensity, shadows) = (
                self.track(fields, "color"),
                self.track(fields, "intensity"),
                self.flag(fields, "shadows"),
            );
            shadow_count += usize::from(shadows);
            if shadows && (ty != "sun" || shadow_count > limits::SHADOWS) {
                self.errors.push(fields.place("shadows").error(format!(
                    "only a sun casts shadows, and at most {} suns do",
                    limits::SHADOWS
                )));
            }
            let kind = match ty {
                "sun" => LightKind::Sun {
                    direction: self.track(fields, "direction"),
                    shadows: shadows.then(|| {
                        ["shadow_radius", "shadow_softness"].map(|key| self.track(fields, key))
                    }),
                },
                "ambient" => LightKind::Ambient {
                    ground: Some(self.track_or(fields, "ground", Some(color.clone())))
                        .filter(|_| fields.get("ground").is_some()),
                },
                _ => LightKind::Local {
                    position: self.track(fields, "position"),
                    range: self.track(fields, "range"),
                    cone: (ty == "spot").then(|| {
                        Box::new(
                            ["direction", "angle", "softness"].map(|key| self.track(fields, key)),
                        )
                    }),
                },
            };
            lights.push(Light {
                color,
                intensity,
                kind,
            });
        }
        lights.sort_by_key(|light| !matches!(light.kind, LightKind::Sun { .. }));
        lights
    }

    fn objects(
        &mut self,
        object_nodes: &[Node],
        system_nodes: &[Node],
        stacks: Option<&Node>,
    ) -> (Vec<Object>, Vec<usize>) {
        let sections = object_nodes
            .iter()
            .map(|node| (node, &OBJECT))
            .chain(system_nodes.iter().map(|node| (node, &PARTICLES)));
        let tables: Vec<Fields<'_>> = sections
            .map(|(node, section)| self.fields(node, section))
            .collect();
        let unnamed = |index: usize| {
            index.checked_sub(object_nodes.len()).map_or_else(
                || format!("object {}", index + 1),
                |index| format!("particles {}", index + 1),
            )
        };
        let mut objects: Vec<Object> = tables
            .iter()
            .enumerate()
            .map(|(index, fields)| self.thing(*fields, unnamed(index), stacks))
            .collect();
        let ground = |index: usize| {
            self.object(tables[index].get("instances")?.get("scatter")?)
                .ok()
        };
        let leaders: Vec<Vec<usize>> = objects
            .iter()
            .enumerate()
            .map(|(index, object)| object.leaders().chain(ground(index)).collect())
            .collect();
        let order = leaders_first(&leaders);
        if let Some(stuck) = (order.len() < objects.len())
            .then(|| (0..objects.len()).find(|index| !order.contains(index)))
            .flatten()
        {
            self.errors.push(
                objects[stuck]
                    .span
                    .error("this follows a cycle of objects that follow one another")
                    .hint("look at `parent`, `scatter` and `{ object = … }`"),
            );
        }
        let mut world = place(&objects, &order, 0.0);
        for index in order
            .iter()
            .copied()
            .filter(|index| *index < object_nodes.len())
        {
            let Some(node) = tables[index].get("instances") else {
                continue;
            };
            let fields = self.fields(node, &INSTANCES);
            let instances = self.instances(fields, &objects, &world);
            objects[index].instances = self.note(instances);
            if objects[index].ground().is_some() {
                world = place(&objects, &order, 0.0);
            }
        }
        for index in object_nodes.len()..objects.len() {
            self.enter(&objects[index].label);
            objects[index].system =
                Some(self.system(tables[index], &objects[..object_nodes.len()]));
        }
        (objects, order)
    }

    fn field(&mut self, node: &Node, objects: &[Object]) -> Field {
        let fields = self.fields(node, &FIELD);
        let name = self
            .note(fields.require("name").and_then(Node::text))
            .unwrap_or("")
            .to_owned();
        self.enter(format!("field {name}"));
        let mut solid = |named: &Node| {
            let found = self.object(named).and_then(|index| {
                objects[index]
                    .geometry
                    .as_ref()
                    .map(|_| index)
                    .ok_or_else(|| named.error("that object has no mesh"))
            });
            self.note(found)
        };
        let over = fields
            .get("over")
            .filter(|named| named.as_text() != Some("screen"))
            .and_then(&mut solid);
        let obstacles: Vec<usize> = fields
            .get("obstacles")
            .map_or(&[][..], Node::items)
            .iter()
            .filter_map(solid)
            .collect();
        if !obstacles.is_empty()
            && fields
                .get("over")
                .is_none_or(|named| named.as_text() == Some("screen"))
        {
            self.errors.push(
                fields
                    .place("obstacles")
                    .error("a field over the screen has no obstacles"),
            );
        }
        let (resolution, memory) = (
            self.whole(fields, "resolution") as u32,
            (self.fixed(fields, "memory").x * STEPS_PER_SECOND).ceil() as i64,
        );
        Field {
            name,
            over,
            resolution,
            obstacles,
            memory,
            modules: self.stack(fields.get("modules"), Kind::Field.into()),
        }
    }
}

/// Kahn's topological order. Whatever is in a cycle, or follows one, is left out.
fn leaders_first(leaders: &[Vec<usize>]) -> Vec<usize> {
    let mut followers = vec![Vec::new(); leaders.len()];
    leaders
        .iter()
        .enumerate()
        .for_each(|(index, own)| own.iter().for_each(|leader| followers[*leader].push(index)));
    let mut waiting: Vec<usize> = leaders.iter().map(Vec::len).collect();
    let mut order: Vec<usize> = (0..leaders.len())
        .filter(|index| waiting[*index] == 0)
        .collect();
    let mut next = 0;
    while let Some(leader) = order.get(next).copied() {
        for follower in &followers[leader] {
            waiting[*follower] -= 1;
            order.extend((waiting[*follower] == 0).then_some(*follower));
        }
        next += 1;
    }
    order
}
