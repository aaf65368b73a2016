//! The camera as shaders see it, and where a drag has moved it.

use encase::ShaderType;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

use super::moment::Moment;
use crate::show::Scene;

/// `Camera` in `engine/api/common.wgsl`.
#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct Camera {
    pub position: Vec3,
    pub focus: f32,
    pub forward: Vec3,
    pub near: f32,
    pub right: Vec3,
    pub far: f32,
    pub up: Vec3,
    pub orthographic: f32,
    pub half_size: Vec2,
    pub clip_from_world: Mat4,
    pub world_from_clip: Mat4,
}

/// A turn about the camera's target, in radians, and the logarithm of a change in its distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    pub turn: Vec2,
    pub zoom: f32,
}

/// Where a scene's camera stands at a time, after an orbit.
pub fn stance(scene: &Scene, time: f64, orbit: Orbit) -> Vec3 {
    Moment::new(scene, time, glam::UVec2::ONE, orbit)
        .camera
        .position
}

/// The right and up of a view. Looking straight along `up`, the picture's top is -Z.
pub fn axes(forward: Vec3, up: Vec3) -> (Vec3, Vec3) {
    let across = [up.normalize_or(Vec3::Y), Vec3::NEG_Z, Vec3::Y].map(|up| forward.cross(up));
    let right = across
        .into_iter()
        .find(|right| right.length() > 1e-5)
        .unwrap_or(Vec3::X)
        .normalize();
    (right, right.cross(forward))
}

impl Camera {
    pub fn of(moment: &Moment<'_>, orbit: Orbit) -> Self {
        let tracks = &moment.scene.camera;
        let (target, up) = (
            moment.point(&tracks.target),
            moment.point(&tracks.up).normalize_or(Vec3::Y),
        );
        let mut offset = moment.point(&tracks.position) - target;
        if orbit != Orbit::default() {
            let tilt = offset.angle_between(up);
            let allowed =
                (tilt + orbit.turn.y).clamp(0.01_f32.min(tilt), 3.13_f32.max(tilt)) - tilt;
            let right = axes(-offset.normalize_or(Vec3::Z), up).0;
            offset = Quat::from_axis_angle(up, orbit.turn.x)
                * Quat::from_axis_angle(right, allowed)
                * offset
                * orbit.zoom.exp();
        }
        let forward = -offset.normalize_or(Vec3::Z);
        let ((right, up), ortho, near) = (
            axes(forward, up),
            moment.number(&tracks.ortho) * orbit.zoom.exp(),
            moment.number(&tracks.near).max(1e-9),
        );
        let half_height = if ortho > 0.0 {
            ortho / 2.0
        } else {
            (moment.number(&tracks.fov).clamp(0.01, 179.0).to_radians() / 2.0).tan()
        };
        let (half_size, far) = (
            half_height * moment.size / moment.size.y,
            moment.number(&tracks.far).max(near * 1.001),
        );
        Self {
            position: target + offset,
            focus: offset.length().max(1e-6),
            forward,
            near,
            right,
            far,
            up,
            orthographic: f32::from(ortho > 0.0),
            half_size,
            ..Self::default()
        }
        .projected()
    }

    /// Works the matrices out from the other members. Depth is reversed, which suits a float.
    pub fn projected(mut self) -> Self {
        let [x, y, depth] =
            [self.right, self.up, self.forward].map(|axis| axis.extend(-axis.dot(self.position)));
        let (z, w) = (
            (Vec4::W * self.far - depth) / (self.far - self.near),
            if self.orthographic > 0.0 {
                Vec4::W
            } else {
                depth
            },
        );
        self.clip_from_world = Mat4::from_cols(
            x / self.half_size.x,
            y / self.half_size.y,
            if self.orthographic > 0.0 {
                z
            } else {
                z * self.near
            },
            w,
        )
        .transpose();
        self.world_from_clip = self.clip_from_world.as_dmat4().inverse().as_mat4();
        self
    }

    /// The same view, described in another space.
    pub fn within(self, world_from_space: Mat4) -> Self {
        let space_from_world = world_from_space.inverse();
        let [forward, right, up] = [self.forward, self.right, self.up]
            .map(|axis| space_from_world.transform_vector3(axis));
        let (scale, position) = (
            forward.length(),
            space_from_world.transform_point3(self.position),
        );
        let [forward, right, up] = [forward, right, up].map(Vec3::normalize_or_zero);
        let half_size = self.half_size * if self.orthographic > 0.0 { scale } else { 1.0 };
        Self {
            position,
            forward,
            right,
            up,
            half_size,
            focus: self.focus * scale,
            near: self.near * scale,
            far: self.far * scale,
            ..self
        }
        .projected()
    }

    /// The origin and direction of the line of sight through a screen uv.
    pub fn ray(&self, uv: Vec2) -> (Vec3, Vec3) {
        let across = (2.0 * uv - 1.0) * self.half_size;
        let offset = self.right * across.x - self.up * across.y;
        (
            self.position + offset * self.orthographic,
            (self.forward + offset * (1.0 - self.orthographic)).normalize_or(self.forward),
        )
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        self.forward.dot(point - self.position)
    }

    /// Whether any of a sphere may be in view.
    pub fn sees(&self, center: Vec3, radius: f32) -> bool {
        let (offset, depth) = (center - self.position, self.depth(center));
        let across = Vec2::new(offset.dot(self.right), offset.dot(self.up)).abs();
        let reach = if self.orthographic > 0.0 {
            self.half_size + radius
        } else {
            self.half_size * depth + radius * (1.0 + self.half_size * self.half_size).map(f32::sqrt)
        };
        across.cmple(reach).all() && depth + radius >= self.near && depth - radius <= self.far
    }
}
