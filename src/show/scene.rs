//! A scene as its files describe it, and where its objects stand at a moment.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use super::camera::Stance;
use super::camera_script::CameraScript;
use super::entry::{Argument, Entry};
use super::geometry::Piece;
use super::knob::{ColorSpots, Knob, StackSpot};
use super::light::{Light, Shine};
use super::object::Object;
use super::signal::{FixedSignals, Scope};
use super::sound::Sound;
use super::tempo::Tempo;
use super::world::World;
use crate::anim::{Anchor, Clock, STEPS_PER_SECOND, Value};
use crate::asset::{Model, Picture};
use crate::diagnostic::{Errors, Span};
use crate::limits;
use crate::module::Palette;

#[derive(Debug)]
pub struct PointerScript {
    /// With no `[pointer]`, it rests in the middle and hovers over nothing.
    pub is_written: bool,
    pub position: Value,
    pub down: Value,
}

#[derive(Debug)]
pub struct Environment {
    pub picture: Arc<Picture>,
    pub intensity: Value,
    pub exposure: Value,
    pub rotation: Value,
}

#[derive(Debug)]
pub struct AmbientOcclusion {
    pub strength: Value,
    pub radius: Value,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// `None` for the screen.
    pub over: Option<Piece>,
    pub resolution: u32,
    pub obstacles: Vec<Piece>,
    /// The fewest in a step.
    pub substeps: u32,
    /// Steps that a seek replays, and where that is or would be written.
    pub memory: i64,
    pub memory_span: Span,
    pub modules: Vec<Arc<Entry>>,
}

impl Field {
    /// Cells along each side of an extent, as near to square as whole numbers allow.
    pub fn cells(&self, extent: Vec2) -> UVec2 {
        let shares = extent / extent.max_element().max(1e-20);
        let cells = (shares * self.resolution as f32).round();
        cells.as_uvec2().max(UVec2::splat(2))
    }

    /// The values of the parameters that are marked `travels`.
    pub fn speeds(&self) -> impl Iterator<Item = &Value> {
        let params = self.modules.iter().flat_map(|entry| entry.params());
        params.filter_map(|(param, argument)| match argument {
            Argument::Value(speed) if param.travels => Some(speed),
            _ => None,
        })
    }

    /// The speed that moves half a cell in each of the most substeps allowed.
    pub fn top_speed(cell: f32) -> f64 {
        f64::from(cell) / 2.0 * f64::from(limits::SUBSTEPS) * STEPS_PER_SECOND
    }
}

/// What the names in a scene stand for.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// They are a show's own, where no scene is known.
    pub are_of_show: bool,
    pub palette: Arc<Palette>,
    pub color_spots: Arc<ColorSpots>,
    pub cameras: Arc<HashMap<String, usize>>,
    pub objects: Arc<HashMap<String, usize>>,
    /// Of the objects that have a name and a file.
    pub models: Arc<HashMap<usize, Arc<Model>>>,
    pub fields: Arc<HashMap<String, usize>>,
    pub signals: Scope,
    pub tempo: Option<Tempo>,
    /// The first is the one that a band measures unless it says.
    pub sounds: Arc<[Arc<Sound>]>,
    /// A sound did not load, so a name that is not found may be no further mistake.
    pub has_failed_sounds: bool,
}

impl Names {
    /// What `"object"` or `"object/Node"` stands for.
    pub fn anchor(&self, name: &str) -> Option<Anchor> {
        if let Some(&object) = self.objects.get(name) {
            return Some(object.into());
        }
        self.models_in(name).find_map(|(object, model, node)| {
            let node = Some(model.node_named(node)?);
            Some(Anchor { object, node })
        })
    }

    /// Each way to read a name as an object with a model, a slash, and the rest.
    pub fn models_in<'a>(
        &'a self,
        name: &'a str,
    ) -> impl Iterator<Item = (usize, &'a Model, &'a str)> {
        name.match_indices('/').filter_map(|(slash, _)| {
            let object = *self.objects.get(&name[..slash])?;
            Some((
                object,
                self.models.get(&object)?.as_ref(),
                &name[slash + 1..],
            ))
        })
    }
}

#[derive(Debug)]
pub struct Scene {
    pub path: PathBuf,
    /// A background is a colour, or else these post modules.
    pub background: Value,
    pub sky: Vec<Arc<Entry>>,
    pub lighting: Option<Arc<Entry>>,
    pub posts: Vec<Arc<Entry>>,
    pub tone_map: Option<Arc<Entry>>,
    pub antialias: Option<Arc<Entry>>,
    /// `[camera]`, and then the named ones.
    pub cameras: Vec<CameraScript>,
    pub environment: Option<Environment>,
    pub ambient_occlusion: Option<AmbientOcclusion>,
    pub pointer: PointerScript,
    /// Steps of feedback that a seek replays.
    pub memory: i64,
    /// Suns first, and ambient lights last.
    pub lights: Vec<Light>,
    pub fields: Vec<Field>,
    /// Objects, then particle systems.
    pub objects: Vec<Object>,
    /// The objects' indices, each after those that it follows.
    pub(super) order: Vec<usize>,
    pub sounds: Vec<Arc<Sound>>,
    /// Its own, and those that are built in.
    pub(super) signals: Scope,
    /// The signals whose values it has for good.
    pub(super) fixed: FixedSignals,
    pub knobs: Vec<Knob>,
    pub stacks: Vec<StackSpot>,
    pub(super) names: Names,
    pub(super) errors: Errors,
}

impl Scene {
    /// All that it has, each with the object whose material it is part of.
    pub fn entries(&self) -> impl Iterator<Item = (Option<usize>, &Arc<Entry>)> {
        let single = [&self.lighting, &self.tone_map, &self.antialias];
        let effects = self.sky.iter().chain(&self.posts);
        let of_fields = self.fields.iter().flat_map(|field| &field.modules);
        let systems = self.objects.iter().flat_map(|object| &object.system);
        let own = effects
            .chain(single.into_iter().flatten())
            .chain(of_fields)
            .chain(systems.flat_map(|system| &system.modules));
        let of_objects = self.objects.iter().enumerate().flat_map(|(index, object)| {
            object
                .material_entries()
                .map(move |entry| (Some(index), entry))
        });
        own.map(|entry| (None, entry)).chain(of_objects)
    }

    /// The show's, or else its own.
    pub fn tempo(&self) -> Option<Tempo> {
        self.names.tempo
    }

    /// `None` for `[camera]`.
    pub fn camera_name(&self, camera: usize) -> Option<&str> {
        let mut named = self.names.cameras.iter();
        let (name, _) = named.find(|(_, index)| **index == camera)?;
        Some(name)
    }

    /// The knob of a group that belongs to none of its entries.
    pub fn knob(&self, group: &str, name: &str) -> Option<&Knob> {
        let mut knobs = self.knobs.iter();
        knobs.find(|knob| knob.group == group && knob.name == name && knob.entry.is_empty())
    }

    pub fn place(&self, clock: Clock<'_>) -> World {
        let mut world = World::new(self.objects.len());
        for &index in &self.order {
            world.place(&self.objects, index, clock);
        }
        world
    }

    /// The middle of an object's or a node's bounds.
    pub fn center(&self, world: &World, anchor: Anchor) -> Vec3 {
        world.center(&self.objects, anchor)
    }

    /// Where one of its cameras stands.
    pub fn stance(&self, camera: usize, world: &World, clock: Clock<'_>) -> Stance {
        self.cameras[camera].stance(&self.objects, world, clock)
    }

    /// Its suns, points and spots, in the order of `lights`.
    pub fn shines(&self, world: &World, clock: Clock<'_>) -> Vec<Shine> {
        let visible = self.visible(world, clock);
        let shine = |light: &Light| light.at(&self.objects, world, &visible, clock);
        self.lights.iter().filter_map(shine).collect()
    }

    /// The width and depth, in the world, of what a field lies on.
    pub fn extent(&self, world: &World, piece: &Piece) -> Vec2 {
        let matrix = world.matrix_of(piece);
        let scale = Vec2::new(matrix.x_axis.length(), matrix.z_axis.length());
        piece.geometry.bounds.size().xz() * scale
    }

    /// Whether each object shows.
    pub fn visible(&self, world: &World, clock: Clock<'_>) -> Vec<bool> {
        let mut visible = vec![true; self.objects.len()];
        for &index in &self.order {
            let object = &self.objects[index];
            let shows = |parent: Anchor| visible[parent.object] && !world.hides(parent);
            visible[index] = object.parent.is_none_or(shows) && clock.is_on(&object.visible);
        }
        visible
    }

    /// An object or a node, and then each that it is a child of.
    pub fn lineage(&self, first: Anchor) -> impl Iterator<Item = Anchor> {
        std::iter::successors(Some(first), |anchor| {
            let object = self.objects.get(anchor.object)?;
            let Some(node) = anchor.node else {
                return object.parent;
            };
            let model = &object.geometry.as_ref()?.rest.model;
            Some(Anchor {
                node: model.nodes.get(node)?.parent,
                ..*anchor
            })
        })
    }

    fn may_mirror_node(&self, anchor: Anchor) -> bool {
        let object = &self.objects[anchor.object];
        let (Some(node), Some(geometry)) = (anchor.node, &object.geometry) else {
            return false;
        };
        let rest = &geometry.rest;
        object.motion.may_mirror(&rest.model) || rest.matrices[node].determinant() < 0.0
    }

    /// Whether each object, or anything that it follows, ever has a negative scale.
    pub fn may_mirror(&self) -> Vec<bool> {
        let mut mirrors = vec![false; self.objects.len()];
        for &index in &self.order {
            let object = &self.objects[index];
            let mut instances = object
                .instances
                .iter()
                .flat_map(|instances| &instances.list);
            mirrors[index] = instances.any(|instance| instance.determinant() < 0.0)
                || object.transform.may_mirror()
                || object
                    .parent
                    .is_some_and(|parent| self.may_mirror_node(parent))
                || object.leaders().any(|leader| mirrors[leader]);
        }
        mirrors
    }
}
