//! A scene at one time: where its objects, its camera and its pointer stand.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4Swizzles};

use super::camera::{Camera, Orbit, Stance};
use super::request::Visitor;
use super::uniforms::MomentUniform;
use crate::anim::{Clock, STEP, Value};
use crate::gpu::{Recorder, Scope};
use crate::module::Input;
use crate::show::Scene;

/// How a scene's camera becomes a picture's.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub size: UVec2,
    pub orbit: Orbit,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub uv: Vec2,
    /// One step earlier.
    pub previous: Vec2,
    pub down: bool,
}

impl Pointer {
    /// As far as a visitor has taken it over.
    pub fn moved_by(self, visitor: Visitor) -> Self {
        Self {
            uv: self.uv.lerp(visitor.pointer, visitor.weight),
            previous: self.previous.lerp(visitor.pointer, visitor.weight),
            down: if visitor.weight > 0.5 {
                visitor.down
            } else {
                self.down
            },
        }
    }
}

#[derive(Clone)]
pub struct Moment<'a> {
    pub scene: &'a Scene,
    pub clock: Clock<'a>,
    /// Seconds that a simulation moves on by.
    pub step: f64,
    pub size: Vec2,
    /// Each object's matrix.
    pub world: Vec<Mat4>,
    pub camera: Camera,
    pub pointer: Pointer,
}

/// Where a scene's camera stands after an orbit.
pub fn camera_position(scene: &Scene, clock: Clock<'_>, orbit: Orbit) -> Vec3 {
    let framing = Framing {
        size: UVec2::ONE,
        orbit,
    };
    Moment::new(scene, clock, framing).camera.position
}

impl<'a> Moment<'a> {
    /// With the scripted pointer.
    pub fn new(scene: &'a Scene, clock: Clock<'a>, framing: Framing) -> Self {
        let uv_at = |time: f64| clock.at(time).read(&scene.pointer.position).as_vec4().xy();
        let pointer = Pointer {
            uv: uv_at(clock.time),
            previous: uv_at(clock.time - STEP),
            down: clock.is_on(&scene.pointer.down),
        };
        let mut moment = Self {
            scene,
            clock,
            step: STEP,
            size: framing.size.as_vec2(),
            world: scene.place(clock),
            camera: Camera::default(),
            pointer,
        };
        moment.camera = Camera::new(&moment.stance(), framing.orbit, moment.size);
        moment
    }

    fn stance(&self) -> Stance {
        let script = &self.scene.camera;
        Stance {
            position: self.point(&script.position),
            target: self.point(&script.target),
            up: self.point(&script.up),
            fov: self.clock.number(&script.fov),
            ortho: self.clock.number(&script.ortho),
            near: self.clock.number(&script.near),
            far: self.clock.number(&script.far),
        }
    }

    /// A vector. One that names an object is measured from that object's centre.
    pub fn point(&self, value: &Value) -> Vec3 {
        let anchor = value
            .anchor
            .map(|object| self.scene.center(&self.world, object));
        self.clock.vector(value) + anchor.unwrap_or(Vec3::ZERO)
    }

    /// A scope from which shaders fill in `frame`.
    pub fn scope(&self, recorder: &mut Recorder) -> Scope<'static> {
        let (ray_origin, ray_direction) = self.camera.ray(self.pointer.uv);
        let uniform = MomentUniform {
            camera: self.camera,
            size: self.size,
            time: self.clock.time as f32,
            step: self.step as f32,
            pointer: self.pointer.uv,
            previous_pointer: self.pointer.previous,
            ray_origin,
            down: self.pointer.down.into(),
            ray_direction,
            background: self.clock.vector(&self.scene.background),
        };
        Scope::default().with(Input::Moment, recorder.uniform(&uniform))
    }
}
