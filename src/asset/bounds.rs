//! A box along the axes.

use glam::{BVec3, Mat4, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// With no points, it is the origin.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        let mut bounds = Self {
            min: first,
            max: first,
        };
        for point in points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub fn center(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn radius(self) -> f32 {
        self.min.distance(self.max) / 2.0
    }

    pub fn corners(self, transform: Mat4) -> [Vec3; 8] {
        std::array::from_fn(|bits| {
            let is_high = BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0);
            transform.transform_point3(Vec3::select(is_high, self.max, self.min))
        })
    }
}
