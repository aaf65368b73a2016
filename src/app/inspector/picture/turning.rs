//! Between a rotation and its angles, and the rings that are seen edge on.

use egui::{Pos2, Vec2, vec2};
use glam::{DQuat, DVec3, EulerRot, Vec3};

use crate::show::camera::Camera;

/// A ring is edge on while its axis leans towards the viewer by less than this sine.
const EDGE_ON: f32 = 0.3;
/// Points from its line within which a press takes it.
const REACH: f32 = 6.0;

/// A ring that looks like a line. A drag cannot go round it, so it goes along it instead.
#[derive(Clone, Copy)]
pub struct FlatRing {
    axis: Vec3,
    /// The way that its near side moves on screen, per radian.
    along: Vec2,
}

impl FlatRing {
    /// The one under a point, which lies at `offset` from the middle of rings of this radius.
    pub fn at(camera: &Camera, origin: Vec3, offset: Vec2, radius: f32) -> Option<Self> {
        let (_, sight) = camera.ray(camera.project(origin));
        let on_screen = |way: Vec3| vec2(way.dot(camera.right), -way.dot(camera.up));
        let flat = Vec3::AXES
            .into_iter()
            .filter(|it| it.dot(sight).abs() < EDGE_ON);
        let rings = flat.map(|axis| {
            let along = on_screen(sight.cross(axis)).normalized();
            let share = offset.dot(along) / radius;
            let bulge = on_screen(-sight.reject_from(axis)) * radius;
            let on_ring = along * share * radius + bulge * (1.0 - share * share).sqrt();
            let along = along * radius;
            (Self { axis, along }, (offset - on_ring).length())
        });
        let near = rings.filter(|(_, distance)| *distance <= REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(ring, _)| ring)
    }

    pub fn turn(self, from: Pos2, to: Pos2) -> DQuat {
        let angle = (to - from).dot(self.along) / self.along.length_sq();
        DQuat::from_axis_angle(self.axis.as_dvec3(), angle.into())
    }
}

pub fn from_degrees(degrees: DVec3) -> DQuat {
    let [x, y, z] = degrees.to_array().map(f64::to_radians);
    DQuat::from_euler(EulerRot::XYZEx, x, y, z)
}

/// Of the many angles that give a rotation, those nearest to `near`, so that a turn can go on for
/// several rounds and keys blend the short way.
pub fn to_degrees(rotation: DQuat, near: DVec3) -> DVec3 {
    let direct = DVec3::from(rotation.to_euler(EulerRot::XYZEx)).map(f64::to_degrees);
    let flipped = DVec3::new(direct.x + 180.0, 180.0 - direct.y, direct.z + 180.0);
    let wound = |angles: DVec3| angles + 360.0 * ((near - angles) / 360.0).round();
    let [direct, flipped] = [direct, flipped].map(wound);
    if direct.distance(near) <= flipped.distance(near) {
        direct
    } else {
        flipped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_goes_on_past_a_quarter_and_a_whole_round() {
        let mut angles = DVec3::ZERO;
        for degrees in (7..800).step_by(13).map(f64::from) {
            angles = to_degrees(DQuat::from_rotation_y(degrees.to_radians()), angles);
            assert!(angles.abs_diff_eq(DVec3::Y * degrees, 1e-6), "{angles}");
        }
    }

    #[test]
    fn a_level_ring_turns_its_near_side_with_the_pointer() {
        let camera = Camera {
            position: Vec3::Z * 5.0,
            forward: Vec3::NEG_Z,
            right: Vec3::X,
            up: Vec3::Y,
            half_size: glam::Vec2::ONE,
            ..Camera::default()
        };
        let at = |x: f32, y: f32| FlatRing::at(&camera, Vec3::ZERO, vec2(x, y), 50.0);
        assert!(at(30.0, 30.0).is_none() && at(70.0, 0.0).is_none());
        let turn = at(30.0, 2.0)
            .unwrap()
            .turn(Pos2::ZERO, Pos2::new(50.0, 9.0));
        assert!(turn.abs_diff_eq(DQuat::from_rotation_y(1.0), 1e-6));
    }
}
