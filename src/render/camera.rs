//! The camera as shaders see it, and where a drag has moved it.

use encase::ShaderType;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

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

/// A scene's `[camera]` at one time.
pub struct Stance {
    pub position: Vec3,
    pub target: Vec3,
    pub up: Vec3,
    /// In degrees.
    pub fov: f32,
    pub ortho: f32,
    pub near: f32,
    pub far: f32,
}

impl Orbit {
    /// Moves a camera that stands at `offset` from its target. It stops short of the poles.
    fn apply(self, offset: Vec3, up: Vec3) -> Vec3 {
        if self == Self::default() {
            return offset;
        }
        let tilt = offset.angle_between(up);
        let new_tilt = (tilt + self.turn.y).clamp(tilt.min(0.01), tilt.max(3.13));
        let (right, _) = axes(-offset.normalize_or(Vec3::Z), up);
        let rotation =
            Quat::from_axis_angle(up, self.turn.x) * Quat::from_axis_angle(right, new_tilt - tilt);
        rotation * offset * self.zoom.exp()
    }
}

/// The right and up of a view. Looking straight along `up`, the picture's top is -Z.
pub fn axes(forward: Vec3, up: Vec3) -> (Vec3, Vec3) {
    let candidates = [up.normalize_or(Vec3::Y), Vec3::NEG_Z, Vec3::Y].map(|up| forward.cross(up));
    let usable = candidates.into_iter().find(|right| right.length() > 1e-5);
    let right = usable.unwrap_or(Vec3::X).normalize();
    (right, right.cross(forward))
}

impl Camera {
    /// For a picture of this size.
    pub fn new(stance: &Stance, orbit: Orbit, size: Vec2) -> Self {
        let world_up = stance.up.normalize_or(Vec3::Y);
        let offset = orbit.apply(stance.position - stance.target, world_up);
        let forward = -offset.normalize_or(Vec3::Z);
        let (right, up) = axes(forward, world_up);
        let ortho = stance.ortho * orbit.zoom.exp();
        let half_height = if ortho > 0.0 {
            ortho / 2.0
        } else {
            (stance.fov.clamp(0.01, 179.0).to_radians() / 2.0).tan()
        };
        let near = stance.near.max(1e-9);
        let camera = Self {
            position: stance.target + offset,
            focus: offset.length().max(1e-6),
            forward,
            near,
            right,
            far: stance.far.max(near * 1.001),
            up,
            orthographic: f32::from(ortho > 0.0),
            half_size: half_height * size / size.y,
            ..Self::default()
        };
        camera.projected()
    }

    pub fn is_orthographic(&self) -> bool {
        self.orthographic > 0.0
    }

    /// Half the width and height of what it sees at a depth.
    pub fn half_size_at(&self, depth: f32) -> Vec2 {
        if self.is_orthographic() {
            self.half_size
        } else {
            self.half_size * depth
        }
    }

    /// Works the matrices out from the other members. Depth is reversed, which suits a float.
    pub fn projected(mut self) -> Self {
        // Each row takes a world point to one coordinate.
        let along = |axis: Vec3| axis.extend(-axis.dot(self.position));
        let x = along(self.right) / self.half_size.x;
        let y = along(self.up) / self.half_size.y;
        let depth = along(self.forward);
        let nearness = (Vec4::W * self.far - depth) / (self.far - self.near);
        let rows = if self.is_orthographic() {
            Mat4::from_cols(x, y, nearness, Vec4::W)
        } else {
            Mat4::from_cols(x, y, nearness * self.near, depth)
        };
        self.clip_from_world = rows.transpose();
        self.world_from_clip = self.clip_from_world.as_dmat4().inverse().as_mat4();
        self
    }

    /// The same view, described in another space.
    pub fn within(self, world_from_space: Mat4) -> Self {
        let space_from_world = world_from_space.inverse();
        let turned = |axis: Vec3| space_from_world.transform_vector3(axis);
        let scale = turned(self.forward).length();
        let camera = Self {
            position: space_from_world.transform_point3(self.position),
            forward: turned(self.forward).normalize_or_zero(),
            right: turned(self.right).normalize_or_zero(),
            up: turned(self.up).normalize_or_zero(),
            half_size: self.half_size * if self.is_orthographic() { scale } else { 1.0 },
            focus: self.focus * scale,
            near: self.near * scale,
            far: self.far * scale,
            ..self
        };
        camera.projected()
    }

    /// The origin and direction of the line of sight through a screen uv.
    pub fn ray(&self, uv: Vec2) -> (Vec3, Vec3) {
        let across = (2.0 * uv - 1.0) * self.half_size;
        let offset = self.right * across.x - self.up * across.y;
        let origin = self.position + offset * self.orthographic;
        let direction = self.forward + offset * (1.0 - self.orthographic);
        (origin, direction.normalize_or(self.forward))
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        self.forward.dot(point - self.position)
    }

    /// Whether any of a sphere may be in view.
    pub fn sees(&self, center: Vec3, radius: f32) -> bool {
        let offset = center - self.position;
        let depth = self.depth(center);
        let across = Vec2::new(offset.dot(self.right), offset.dot(self.up)).abs();
        // A slanted side of the view is touched from further out.
        let slant = if self.is_orthographic() {
            Vec2::ONE
        } else {
            (1.0 + self.half_size * self.half_size).map(f32::sqrt)
        };
        let is_within_sides = across
            .cmple(self.half_size_at(depth) + radius * slant)
            .all();
        is_within_sides && depth + radius >= self.near && depth - radius <= self.far
    }
}
