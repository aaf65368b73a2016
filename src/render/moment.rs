//! A scene at one time: where its objects and its camera stand.

use encase::ShaderType;
use glam::{Mat4, UVec2, Vec2, Vec3};

use super::camera::{Camera, Orbit};
use crate::anim::{STEPS_PER_SECOND, Track};
use crate::gpu::{Recorder, Scope};
use crate::show::Scene;

pub const STEP: f64 = 1.0 / STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub uv: Vec2,
    pub previous: Vec2,
    pub down: bool,
}

#[derive(Clone)]
pub struct Moment<'a> {
    pub scene: &'a Scene,
    pub time: f64,
    /// Seconds that a simulation moves on by.
    pub step: f64,
    pub size: Vec2,
    /// Each object's matrix.
    pub world: Vec<Mat4>,
    pub camera: Camera,
    pub pointer: Pointer,
}

/// `Moment` in `engine/moment.wgsl`.
#[derive(ShaderType)]
struct Uniform {
    camera: Camera,
    size: Vec2,
    time: f32,
    step: f32,
    pointer: Vec2,
    previous_pointer: Vec2,
    ray_origin: Vec3,
    down: u32,
    ray_direction: Vec3,
    background: Vec3,
}

impl<'a> Moment<'a> {
    /// With the scripted pointer.
    pub fn new(scene: &'a Scene, time: f64, size: UVec2, orbit: Orbit) -> Self {
        let [uv, previous] =
            [time, time - STEP].map(|time| scene.pointer.at(time).as_vec4().truncate().truncate());
        let pointer = Pointer {
            uv,
            previous,
            down: scene.pointer_down.at(time).x != 0.0,
        };
        let mut moment = Self {
            scene,
            time,
            step: STEP,
            size: size.as_vec2(),
            world: scene.place(time),
            camera: Camera::default(),
            pointer,
        };
        moment.camera = Camera::of(&moment, orbit);
        moment
    }

    pub fn number(&self, track: &Track) -> f32 {
        track.at(self.time).x as f32
    }

    /// A colour or a vector; a position that names an object is measured from its centre.
    pub fn point(&self, track: &Track) -> Vec3 {
        track.at(self.time).as_vec4().truncate()
            + track
                .anchor
                .map_or(Vec3::ZERO, |object| self.scene.center(&self.world, object))
    }

    /// A scope from which shaders fill in `frame`.
    pub fn scope(&self, recorder: &mut Recorder) -> Scope<'static> {
        let Self {
            camera,
            size,
            pointer,
            ..
        } = *self;
        let (ray_origin, ray_direction) = camera.ray(pointer.uv);
        let (time, step, background) = (
            self.time as f32,
            self.step as f32,
            self.point(&self.scene.background),
        );
        let uniform = Uniform {
            camera,
            size,
            time,
            step,
            pointer: pointer.uv,
            previous_pointer: pointer.previous,
            ray_origin,
            down: pointer.down.into(),
            ray_direction,
            background,
        };
        Scope::default().with("moment", recorder.uniform(&uniform))
    }
}
