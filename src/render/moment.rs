//! A scene at one time: where its objects, its camera and its pointer stand.

use glam::{Mat4, UVec2, Vec2, Vec3};

use super::pointer::Pointer;
use super::uniforms::{MomentUniform, StoredPointer};
use crate::anim::{Clock, STEP};
use crate::gpu::{Recorder, Scope};
use crate::module::Input;
use crate::show::camera::{Camera, Orbit, Stance};
use crate::show::{Area, Scene, World};

/// How one of a scene's cameras becomes a picture's.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// Among the scene's.
    pub camera: usize,
    pub orbit: Orbit,
    /// In pixels.
    pub size: UVec2,
    /// The picture's width over its height, as it is shown.
    pub aspect: f32,
    /// Where the frame lies in the picture.
    pub frame: Area,
}

#[derive(Clone)]
pub struct Moment<'a> {
    pub scene: &'a Scene,
    pub clock: Clock<'a>,
    /// Seconds that a simulation moves on by.
    pub step: f64,
    pub size: Vec2,
    pub frame: Area,
    pub world: World,
    /// The one that modules see.
    pub camera: Camera,
    /// Those that the scripted pointer and a visitor's look through.
    pub scripted_camera: Camera,
    pub live_camera: Camera,
    /// At least one.
    pub pointers: Vec<Pointer>,
}

impl<'a> Moment<'a> {
    /// With the scripted pointer.
    pub fn new(scene: &'a Scene, clock: Clock<'a>, viewpoint: Viewpoint) -> Self {
        let uv_at = |time: f64| {
            let in_frame = clock.at(time).vector(&scene.pointer.position);
            viewpoint.frame.place(in_frame.truncate())
        };
        let pointer = Pointer {
            uv: uv_at(clock.time),
            previous: uv_at(clock.time - STEP),
            down: clock.is_on(&scene.pointer.down),
            live: 0.0,
        };
        let mut moment = Self {
            scene,
            clock,
            step: STEP,
            size: viewpoint.size.as_vec2(),
            frame: viewpoint.frame,
            world: scene.place(clock),
            camera: Camera::default(),
            scripted_camera: Camera::default(),
            live_camera: Camera::default(),
            pointers: vec![pointer],
        };
        moment.camera = moment.camera_at(viewpoint);
        moment.live_camera = moment.camera;
        moment.scripted_camera = moment.camera_at(Viewpoint {
            camera: 0,
            ..viewpoint
        });
        moment
    }

    pub fn camera_at(&self, viewpoint: Viewpoint) -> Camera {
        Camera::new(&self.stance(viewpoint), viewpoint.aspect, viewpoint.frame)
    }

    pub fn stance(&self, viewpoint: Viewpoint) -> Stance {
        let scripted = self.scene.stance(viewpoint.camera, &self.world, self.clock);
        scripted.orbited(viewpoint.orbit)
    }

    /// The same moment, with its cameras described in another space.
    pub fn within(&self, world_from_space: Mat4) -> Self {
        Self {
            camera: self.camera.within(world_from_space),
            scripted_camera: self.scripted_camera.within(world_from_space),
            live_camera: self.live_camera.within(world_from_space),
            ..self.clone()
        }
    }

    /// The origin and direction of a pointer's line of sight, when it is at a uv.
    pub fn ray(&self, pointer: &Pointer, uv: Vec2) -> (Vec3, Vec3) {
        let (origin, direction) = self.scripted_camera.ray(uv);
        if pointer.live <= 0.0 {
            return (origin, direction);
        }
        let (live_origin, live_direction) = self.live_camera.ray(uv);
        let between = direction.lerp(live_direction, pointer.live);
        (
            origin.lerp(live_origin, pointer.live),
            between.normalize_or(live_direction),
        )
    }

    /// A scope from which shaders fill in `frame`.
    pub fn scope(&self, recorder: &mut Recorder) -> Scope<'static> {
        let mut uniform = MomentUniform {
            camera: self.camera,
            size: self.size,
            time: self.clock.time as f32,
            step: self.step as f32,
            framed_corner: self.frame.corner * self.size,
            framed_size: self.frame.size * self.size,
            background: self.clock.vector(&self.scene.background),
            pointer_count: self.pointers.len() as u32,
            pointers: Default::default(),
        };
        for (stored, pointer) in uniform.pointers.iter_mut().zip(&self.pointers) {
            let (ray_origin, ray_direction) = self.ray(pointer, pointer.uv);
            *stored = StoredPointer {
                uv: pointer.uv,
                previous_uv: pointer.previous,
                ray_origin,
                down: pointer.down.into(),
                ray_direction,
            };
        }
        Scope::default().with(Input::Moment, recorder.uniform(&uniform))
    }
}
