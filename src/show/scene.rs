//! A scene as its files describe it, and where its objects stand at a moment.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles};

use super::reader::{Knob, Names};
use super::{Argument, Entry, Object};
use crate::anim::{STEPS_PER_SECOND, Track};
use crate::asset::Picture;
use crate::diagnostic::Errors;
use crate::limits;

#[derive(Debug)]
pub struct Camera {
    pub position: Track,
    pub target: Track,
    pub up: Track,
    pub fov: Track,
    pub ortho: Track,
    pub may_be_orthographic: bool,
    pub near: Track,
    pub far: Track,
}

#[derive(Debug)]
pub struct Environment {
    pub picture: Arc<Picture>,
    pub intensity: Track,
    pub exposure: Track,
    pub rotation: Track,
}

#[derive(Debug)]
pub enum LightKind {
    /// `shadows` holds their radius and softness.
    Sun {
        direction: Track,
        shadows: Option<[Track; 2]>,
    },
    /// A spot's `cone` holds its direction, angle and softness.
    Local {
        position: Track,
        range: Track,
        cone: Option<Box<[Track; 3]>>,
    },
    /// With no `ground`, it is the same from all sides.
    Ambient { ground: Option<Track> },
}

#[derive(Debug)]
pub struct Light {
    pub color: Track,
    pub intensity: Track,
    pub kind: LightKind,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// `None` for the screen.
    pub over: Option<usize>,
    pub resolution: u32,
    pub obstacles: Vec<usize>,
    /// Steps that a seek replays.
    pub memory: i64,
    pub modules: Vec<Arc<Entry>>,
}

impl Field {
    /// Cells along each side of an extent, as near to square as whole numbers allow.
    pub fn cells(&self, extent: Vec2) -> UVec2 {
        (extent / extent.max_element().max(1e-20) * self.resolution as f32)
            .round()
            .as_uvec2()
            .max(UVec2::splat(2))
    }

    /// The tracks of the parameters that are marked `travels`.
    pub fn speeds(&self) -> impl Iterator<Item = &Track> {
        let given = self.modules.iter().flat_map(|entry| entry.given());
        given.filter_map(|(param, argument)| {
            if let (true, Argument::Track(track)) = (param.travels, argument) {
                Some(track)
            } else {
                None
            }
        })
    }

    /// The speed that moves half a cell in each of the most substeps allowed.
    pub fn top_speed(cell: f32) -> f64 {
        f64::from(cell) / 2.0 * f64::from(limits::SUBSTEPS) * STEPS_PER_SECOND
    }
}

#[derive(Debug)]
pub struct Scene {
    pub path: PathBuf,
    pub background: Track,
    pub sky: Vec<Arc<Entry>>,
    pub lighting: Option<Arc<Entry>>,
    pub posts: Vec<Arc<Entry>>,
    pub tone_map: Option<Arc<Entry>>,
    pub antialias: Option<Arc<Entry>>,
    pub camera: Camera,
    pub environment: Option<Environment>,
    pub pointer: Track,
    pub pointer_down: Track,
    /// Suns first.
    pub lights: Vec<Light>,
    pub fields: Vec<Field>,
    /// Objects, then particle systems.
    pub objects: Vec<Object>,
    /// Their indices, each after those that it follows.
    pub(super) order: Vec<usize>,
    pub knobs: Vec<Knob>,
    pub(super) names: Names,
    pub(super) errors: Errors,
}

impl Scene {
    /// Each object's matrix, `world_from_object`. For a scattered object, it is how far its ground has moved.
    pub fn place(&self, time: f64) -> Vec<Mat4> {
        place(&self.objects, &self.order, time)
    }

    /// The middle of an object's bounds, given the matrices from `place`.
    pub fn center(&self, world: &[Mat4], object: usize) -> Vec3 {
        center(&self.objects, world, object)
    }

    /// Whether each object shows.
    pub fn visible(&self, time: f64) -> Vec<bool> {
        let mut visible = vec![true; self.objects.len()];
        for index in self.order.iter().copied() {
            let object = &self.objects[index];
            visible[index] = object.visible.at(time).x != 0.0
                && object.parent.is_none_or(|parent| visible[parent]);
        }
        visible
    }

    /// Whether an object, or anything that it follows, ever has a negative scale.
    pub fn may_mirror(&self) -> Vec<bool> {
        let mut mirrors = vec![false; self.objects.len()];
        for index in self.order.iter().copied() {
            let object = &self.objects[index];
            let flipped = object
                .instances
                .iter()
                .flat_map(|instances| &instances.list)
                .any(|instance| instance.determinant() < 0.0);
            mirrors[index] = flipped
                || object.transform.may_mirror()
                || object.leaders().any(|leader| mirrors[leader]);
        }
        mirrors
    }

    /// The width and depth, in the world, of an object that a field lies on.
    pub fn extent(&self, world: &[Mat4], object: usize) -> Vec2 {
        let bounds = self.objects[object]
            .geometry
            .as_ref()
            .map(|geometry| geometry.bounds)
            .unwrap_or_default();
        (bounds.max - bounds.min).xz()
            * Vec2::new(world[object].x_axis.length(), world[object].z_axis.length())
    }
}

fn center(objects: &[Object], world: &[Mat4], object: usize) -> Vec3 {
    world[object].transform_point3(
        objects[object]
            .geometry
            .as_ref()
            .map_or(Vec3::ZERO, |geometry| geometry.bounds.center()),
    )
}

pub(super) fn place(objects: &[Object], order: &[usize], time: f64) -> Vec<Mat4> {
    let mut world = vec![Mat4::IDENTITY; objects.len()];
    for index in order.iter().copied() {
        let object = &objects[index];
        let parent = object.parent.map_or(Mat4::IDENTITY, |parent| world[parent]);
        let anchor = object
            .transform
            .position
            .anchor
            .map_or(Vec3::ZERO, |anchor| {
                parent
                    .inverse()
                    .transform_point3(center(objects, &world, anchor))
            });
        world[index] = match object
            .instances
            .as_ref()
            .and_then(|instances| instances.ground)
        {
            Some((ground, at_first)) => world[ground] * at_first,
            None => parent * object.transform.at(time, anchor),
        };
    }
    world
}
