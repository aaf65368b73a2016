//! The camera as shaders see it, and where a drag has moved it.

use encase::ShaderType;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

use super::framing::Area;

/// Takes an offset in uv, whose y runs down, to one along a camera's right and up.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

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
    pub shift: Vec2,
    pub aperture: f32,
    pub sharp_depth: f32,
    pub clip_from_world: Mat4,
    pub world_from_clip: Mat4,
}

/// How a visitor or an author has moved the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// About its target, in radians.
    pub turn: Vec2,
    /// The logarithm of a change in its distance.
    pub zoom: f32,
    /// Moves it together with its target.
    pub pan: Vec3,
}

/// One of a scene's cameras at one time.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub position: Vec3,
    pub target: Vec3,
    /// A unit vector.
    pub up: Vec3,
    /// In degrees, as is `fov`.
    pub roll: f32,
    pub fov: f32,
    pub ortho: f32,
    /// In widths and heights of the frame.
    pub shift: Vec2,
    pub near: f32,
    pub far: f32,
    /// The lens's diameter, and the depth that it focuses on.
    pub aperture: f32,
    pub sharp_depth: f32,
}

impl Stance {
    pub fn orbited(self, orbit: Orbit) -> Self {
        let target = self.target + orbit.pan;
        Self {
            position: target + orbit.apply(self.position - self.target, self.up),
            target,
            ortho: self.ortho * orbit.zoom.exp(),
            sharp_depth: self.sharp_depth * orbit.zoom.exp(),
            ..self
        }
    }

    pub fn forward(&self) -> Vec3 {
        -(self.position - self.target).normalize_or(Vec3::Z)
    }

    /// To its target.
    pub fn distance(&self) -> f32 {
        self.position.distance(self.target).max(1e-6)
    }

    /// Half the frame's height: at depth 1, or at any depth if it is orthographic.
    pub fn half_height(&self) -> f32 {
        if self.ortho > 0.0 {
            self.ortho / 2.0
        } else {
            (self.fov.clamp(0.01, 179.0).to_radians() / 2.0).tan()
        }
    }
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
    /// Draws everything in the same place on screen, but further away by a share of the view's
    /// height there.
    pub fn set_back(mut self, share: f32) -> Self {
        let step = share * 2.0 * self.half_size.y;
        let away = if self.orthographic > 0.0 {
            Mat4::from_translation(self.forward * step)
        } else {
            Mat4::from_translation(self.position * -step)
                * Mat4::from_scale(Vec3::splat(1.0 + step))
        };
        self.clip_from_world *= away;
        self.world_from_clip = away.inverse() * self.world_from_clip;
        self
    }

    /// For a picture of this shape, in which the stance's frame lies at `frame`.
    pub fn new(stance: &Stance, aspect: f32, frame: Area) -> Self {
        let forward = stance.forward();
        let (level_right, level_up) = axes(forward, stance.up);
        let (sine, cosine) = stance.roll.to_radians().sin_cos();
        let half_size = Vec2::new(aspect, 1.0) * stance.half_height() / frame.size.y;
        let off_center = (0.5 - frame.place(Vec2::splat(0.5))) * FLIP;
        let near = stance.near.max(1e-9);
        let camera = Self {
            position: stance.position,
            focus: stance.distance(),
            forward,
            near,
            right: level_right * cosine + level_up * sine,
            far: stance.far.max(near * 1.001),
            up: level_up * cosine - level_right * sine,
            orthographic: f32::from(stance.ortho > 0.0),
            half_size,
            shift: 2.0 * half_size * (stance.shift * frame.size + off_center),
            aperture: stance.aperture * f32::from(stance.ortho <= 0.0),
            sharp_depth: stance.sharp_depth,
            ..Self::default()
        };
        camera.projected()
    }

    /// The same camera, seeing only a part of its picture.
    pub fn narrowed(self, to: Area) -> Self {
        let camera = Self {
            half_size: self.half_size * to.size,
            shift: self.across(to.place(Vec2::splat(0.5))),
            ..self
        };
        camera.projected()
    }

    /// The view from a point of its lens, in which what is in focus stays where it is. `place` is
    /// within the unit disc.
    pub fn through_lens(self, place: Vec2) -> Self {
        let offset = place * self.aperture / 2.0;
        let camera = Self {
            position: self.position + self.right * offset.x + self.up * offset.y,
            shift: self.shift - offset / self.sharp_depth.max(1e-9),
            ..self
        };
        camera.projected()
    }

    pub fn is_orthographic(&self) -> bool {
        self.orthographic > 0.0
    }

    /// What `half_size` and `shift` grow by at a depth.
    fn spread_at(&self, depth: f32) -> f32 {
        if self.is_orthographic() { 1.0 } else { depth }
    }

    /// Half the width and height of what it sees at a depth.
    pub fn half_size_at(&self, depth: f32) -> Vec2 {
        self.half_size * self.spread_at(depth)
    }

    /// How far right of and above its axis a screen uv lies, in the units of `half_size`.
    fn across(&self, uv: Vec2) -> Vec2 {
        (2.0 * uv - 1.0) * FLIP * self.half_size + self.shift
    }

    /// How far right of and above the middle of its picture a point lies, in scene units.
    fn off_center(&self, point: Vec3, depth: f32) -> Vec2 {
        let offset = point - self.position;
        Vec2::new(offset.dot(self.right), offset.dot(self.up)) - self.shift * self.spread_at(depth)
    }

    /// The screen uv of a point. One that is behind the camera lies far to its side.
    pub fn project(&self, point: Vec3) -> Vec2 {
        let depth = self.depth(point).max(self.near);
        0.5 + 0.5 * FLIP * self.off_center(point, depth) / self.half_size_at(depth)
    }

    pub fn unproject(&self, uv: Vec2, depth: f32) -> Vec3 {
        let across = self.across(uv) * self.spread_at(depth);
        self.position + self.forward * depth + self.right * across.x + self.up * across.y
    }

    /// Works the matrices out from the other members. Depth is reversed, which suits a float.
    pub fn projected(mut self) -> Self {
        // Each row takes a world point to one coordinate.
        let along = |axis: Vec3| axis.extend(-axis.dot(self.position));
        let depth = along(self.forward);
        let spread = if self.is_orthographic() {
            Vec4::W
        } else {
            depth
        };
        let x = (along(self.right) - spread * self.shift.x) / self.half_size.x;
        let y = (along(self.up) - spread * self.shift.y) / self.half_size.y;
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
        let lens_scale = if self.is_orthographic() { scale } else { 1.0 };
        let camera = Self {
            position: space_from_world.transform_point3(self.position),
            forward: turned(self.forward).normalize_or_zero(),
            right: turned(self.right).normalize_or_zero(),
            up: turned(self.up).normalize_or_zero(),
            half_size: self.half_size * lens_scale,
            shift: self.shift * lens_scale,
            focus: self.focus * scale,
            aperture: self.aperture * scale,
            sharp_depth: self.sharp_depth * scale,
            near: self.near * scale,
            far: self.far * scale,
            ..self
        };
        camera.projected()
    }

    /// The origin and direction of the line of sight through a screen uv.
    pub fn ray(&self, uv: Vec2) -> (Vec3, Vec3) {
        let across = self.across(uv);
        let offset = self.right * across.x + self.up * across.y;
        let origin = self.position + offset * self.orthographic;
        let direction = self.forward + offset * (1.0 - self.orthographic);
        (origin, direction.normalize_or(self.forward))
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        self.forward.dot(point - self.position)
    }

    /// Whether any of a sphere may be in view.
    pub fn sees(&self, center: Vec3, radius: f32) -> bool {
        let depth = self.depth(center);
        let across = self.off_center(center, depth).abs();
        // A slanted side of the view is touched from further out.
        let slant = if self.is_orthographic() {
            Vec2::ONE
        } else {
            let steepest = self.half_size + self.shift.abs();
            (1.0 + steepest * steepest).map(f32::sqrt)
        };
        let is_within_sides = across
            .cmple(self.half_size_at(depth) + radius * slant)
            .all();
        is_within_sides && depth + radius >= self.near && depth - radius <= self.far
    }
}
