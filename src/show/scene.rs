//! A scene as its files describe it, and where its objects stand at a moment.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles};

use super::camera::Stance;
use super::entry::{Argument, Entry};
use super::knob::Knob;
use super::object::Object;
use super::signal::{FixedSignals, Scope};
use super::sound::Sound;
use super::tempo::Tempo;
use crate::anim::{Clock, STEPS_PER_SECOND, Value};
use crate::asset::Picture;
use crate::diagnostic::{Errors, Span};
use crate::limits;
use crate::module::Palette;

#[derive(Debug)]
pub struct CameraScript {
    /// Its knobs' group.
    pub label: String,
    pub position: Value,
    pub target: Value,
    pub up: Value,
    pub roll: Value,
    pub fov: Value,
    pub ortho: Value,
    pub shift: Value,
    pub may_be_orthographic: bool,
    pub near: Value,
    pub far: Value,
}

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
pub struct SunShadows {
    pub radius: Value,
    pub softness: Value,
}

#[derive(Debug)]
pub struct Cone {
    pub direction: Value,
    pub angle: Value,
    pub softness: Value,
}

#[derive(Debug)]
pub enum LightKind {
    Sun {
        direction: Value,
        shadows: Option<SunShadows>,
    },
    /// A spot has a cone, and a point has none.
    Local {
        position: Value,
        range: Value,
        cone: Option<Cone>,
    },
    /// With no `ground`, it is the same from all sides.
    Ambient { ground: Option<Value> },
}

#[derive(Debug)]
pub struct Light {
    pub color: Value,
    pub intensity: Value,
    pub kind: LightKind,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// `None` for the screen.
    pub over: Option<usize>,
    pub resolution: u32,
    pub obstacles: Vec<usize>,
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
    pub cameras: Arc<HashMap<String, usize>>,
    pub objects: Arc<HashMap<String, usize>>,
    pub fields: Arc<HashMap<String, usize>>,
    pub signals: Scope,
    pub tempo: Option<Tempo>,
    /// The first is the one that a band measures unless it says.
    pub sounds: Arc<[Arc<Sound>]>,
    /// A sound did not load, so a name that is not found may be no further mistake.
    pub has_failed_sounds: bool,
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
    pub pointer: PointerScript,
    /// Suns first.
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
    pub(super) names: Names,
    pub(super) errors: Errors,
}

impl Scene {
    /// Each object's matrix, `world_from_object`. For a scattered object, it is how far its ground
    /// has moved.
    pub fn place(&self, clock: Clock<'_>) -> Vec<Mat4> {
        let mut world = vec![Mat4::IDENTITY; self.objects.len()];
        for &index in &self.order {
            world[index] = self.objects[index].place(&self.objects, &world, clock);
        }
        world
    }

    /// The middle of an object's bounds, given the matrices from `place`.
    pub fn center(&self, world: &[Mat4], object: usize) -> Vec3 {
        world[object].transform_point3(self.objects[object].bounds().center())
    }

    /// A vector. One that names an object is measured from that object's centre.
    pub fn point(&self, value: &Value, world: &[Mat4], clock: Clock<'_>) -> Vec3 {
        let anchor = value.anchor.map(|object| self.center(world, object));
        clock.vector(value) + anchor.unwrap_or(Vec3::ZERO)
    }

    /// Where one of its cameras stands.
    pub fn stance(&self, camera: usize, world: &[Mat4], clock: Clock<'_>) -> Stance {
        let script = &self.cameras[camera];
        let point = |value: &Value| self.point(value, world, clock);
        Stance {
            position: point(&script.position),
            target: point(&script.target),
            up: point(&script.up).normalize_or(Vec3::Y),
            roll: clock.number(&script.roll),
            fov: clock.number(&script.fov),
            ortho: clock.number(&script.ortho),
            shift: clock.vector(&script.shift).truncate(),
            near: clock.number(&script.near),
            far: clock.number(&script.far),
        }
    }

    /// The width and depth, in the world, of an object that a field lies on.
    pub fn extent(&self, world: &[Mat4], object: usize) -> Vec2 {
        let scale = Vec2::new(world[object].x_axis.length(), world[object].z_axis.length());
        self.objects[object].bounds().size().xz() * scale
    }

    /// Whether each object shows.
    pub fn visible(&self, clock: Clock<'_>) -> Vec<bool> {
        let mut visible = vec![true; self.objects.len()];
        for &index in &self.order {
            let object = &self.objects[index];
            let parent_shows = object.parent.is_none_or(|parent| visible[parent]);
            visible[index] = parent_shows && clock.is_on(&object.visible);
        }
        visible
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
                || object.leaders().any(|leader| mirrors[leader]);
        }
        mirrors
    }
}
