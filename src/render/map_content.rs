//! What a shadow map shows, so that only the part which has changed is drawn again.

use glam::{BVec3, Mat4, UVec2, Vec2, Vec3};

use super::prepare::Prepared;
use super::uniforms::Eye;
use crate::files::hash;
use crate::show::camera::Camera;

/// A rectangle of a map, from 0 to 1 across it.
#[derive(Clone, Copy)]
pub struct Patch {
    low: Vec2,
    high: Vec2,
}

impl Patch {
    const WHOLE: Self = Self {
        low: Vec2::ZERO,
        high: Vec2::ONE,
    };

    /// One that a thing keeps within.
    fn of(thing: &Prepared<'_>, camera: &Camera) -> Self {
        let (center, radius) = thing.sphere(Mat4::IDENTITY);
        let is_in_front = camera.depth(center) - radius > camera.near;
        if !thing.keeps_within_bounds() || !is_in_front {
            return Self::WHOLE;
        }
        let corner = |index: u8| {
            let is_high = BVec3::new(index & 1 != 0, index & 2 != 0, index & 4 != 0);
            let side = Vec3::select(is_high, Vec3::ONE, Vec3::NEG_ONE) * radius;
            let offset = camera.right * side.x + camera.up * side.y + camera.forward * side.z;
            let at = camera.project(center + offset);
            Self { low: at, high: at }
        };
        (1..8).map(corner).fold(corner(0), Self::union)
    }

    fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// Its origin and size in the atlas, in whole texels.
    pub fn texels(self, eye: &Eye) -> [UVec2; 2] {
        let in_atlas = |texel: Vec2| (eye.origin + texel.max(Vec2::ZERO).min(eye.size)).as_uvec2();
        let low = in_atlas((self.low * eye.size).floor());
        let high = in_atlas((self.high * eye.size).ceil());
        [low, high.saturating_sub(low)]
    }
}

pub struct MapContent {
    /// Stands for the map's camera and its place in the atlas.
    view: u64,
    /// The silhouette of each thing in it, and where that lies.
    things: Vec<(Option<u64>, Patch)>,
}

impl MapContent {
    pub fn new<'a>(eye: &Eye, things: impl Iterator<Item = &'a Prepared<'a>>) -> Self {
        let matrix = bytemuck::bytes_of(&eye.camera.clip_from_world);
        let placed = |thing: &Prepared<'_>| (thing.silhouette, Patch::of(thing, &eye.camera));
        Self {
            view: hash(&(matrix, Patch::WHOLE.texels(eye))),
            things: things.map(placed).collect(),
        }
    }

    /// `None` if nothing has changed.
    pub fn change_since(&self, earlier: Option<&Self>) -> Option<Patch> {
        let is_comparable =
            |it: &&Self| it.view == self.view && it.things.len() == self.things.len();
        let Some(earlier) = earlier.filter(is_comparable) else {
            return Some(Patch::WHOLE);
        };
        let pairs = self.things.iter().zip(&earlier.things);
        pairs
            .filter(|((now, _), (before, _))| now.is_none() || now != before)
            .map(|((_, now), (_, before))| now.union(*before))
            .reduce(Patch::union)
    }
}
