//! The camera that flies from one shot to the next, for a transition that asks for it.

use glam::{FloatExt, Mat3, Quat, Vec3};

use super::moment::Moment;
use super::request::Request;
use super::shadow_maps;
use crate::diagnostic::Result;
use crate::module::Service;
use crate::show::camera::{Stance, axes};
use crate::show::{Area, Conditions, Signals};

/// Between an orthographic and a perspective camera, the first counts as a lens whose half height
/// at depth 1 is this: about a degree in all.
const LONG_LENS: f32 = 0.01;

/// Where the camera is, on its way.
#[derive(Clone, Copy)]
pub struct Flight {
    pub stance: Stance,
    pub frame: Area,
    /// How far shadows reach unless their light says.
    pub shadow_radius: f32,
}

impl Flight {
    /// `None` unless the request is in a transition that flies.
    pub fn of(request: &Request<'_>, conditions: &Conditions<'_>) -> Result<Option<Self>> {
        let (from, Some(crossing)) = request.visible() else {
            return Ok(None);
        };
        if !request.transition(crossing).calls(Service::FlightColor) {
            return Ok(None);
        }
        let from = Self::at_rest(request, &conditions.of(from))?;
        let to = Self::at_rest(request, &conditions.of(crossing.to))?;
        let share = crossing.progress as f32;
        Ok(Some(Self {
            stance: between(from.stance, to.stance, share),
            frame: from.frame.lerp(to.frame, share),
            shadow_radius: from.shadow_radius.lerp(to.shadow_radius, share),
        }))
    }

    fn at_rest(request: &Request<'_>, signals: &Signals<'_>) -> Result<Self> {
        let shot = signals.shot;
        let viewpoint = request.viewpoint(shot.cue)?;
        let clock = signals.clock();
        let moment = Moment::new(request.show.scene(shot.cue)?, clock, viewpoint);
        Ok(Self {
            stance: moment.stance(viewpoint),
            frame: viewpoint.frame,
            shadow_radius: shadow_maps::usual_radius(&moment, viewpoint),
        })
    }
}

/// Of all points on the line of sight, the one that has least far to go moves straight. So cameras
/// with one target circle it, and cameras in one place pan.
fn between(from: Stance, to: Stance, share: f32) -> Stance {
    let pivot_share = pivot_share(&from, &to);
    let pivot_of = |stance: &Stance| stance.position.lerp(stance.target, pivot_share);
    let pivot = pivot_of(&from).lerp(pivot_of(&to), share);
    let (forward, up) = turn(&from, &to, share);
    let distance = scale_between(from.distance(), to.distance(), share);
    let position = pivot - forward * distance * pivot_share;
    let stance = Stance {
        position,
        target: position + forward * distance,
        up,
        roll: from.roll.lerp(to.roll, share),
        shift: from.shift.lerp(to.shift, share),
        near: scale_between(from.near, to.near, share),
        far: scale_between(from.far, to.far, share),
        aperture: from.aperture.lerp(to.aperture, share),
        sharp_depth: scale_between(from.sharp_depth, to.sharp_depth, share),
        ..from
    };
    let half_height = scale_between(from.half_height(), to.half_height(), share);
    match (from.ortho > 0.0, to.ortho > 0.0) {
        (false, false) => with_lens(stance, half_height),
        (true, true) => Stance {
            ortho: 2.0 * half_height,
            ..stance
        },
        _ => dolly_zoom(stance, &from, &to, share),
    }
}

/// How far from a camera to its target the point lies that differs least between two stances.
fn pivot_share(from: &Stance, to: &Stance) -> f32 {
    let camera_way = to.position - from.position;
    let change = (to.target - from.target) - camera_way;
    let nearest = -camera_way.dot(change) / change.length_squared().max(1e-12);
    nearest.clamp(0.0, 1.0)
}

/// The line of sight, and the up that keeps the horizon level: heading and tilt change apart.
fn turn(from: &Stance, to: &Stance, share: f32) -> (Vec3, Vec3) {
    let [(from_heading, from_tilt), (to_heading, to_tilt)] = [from, to].map(|stance| {
        let forward = stance.forward();
        let (right, _) = axes(forward, stance.up);
        let back = right.cross(stance.up);
        let heading = Quat::from_mat3(&Mat3::from_cols(right, stance.up, back));
        let tilt = forward.dot(stance.up).atan2(-forward.dot(back));
        (heading.normalize(), tilt)
    });
    let tilt = Quat::from_rotation_x(from_tilt.lerp(to_tilt, share));
    let rotation = from_heading.slerp(to_heading, share) * tilt;
    (rotation * Vec3::NEG_Z, rotation * Vec3::Y)
}

/// By equal ratios in equal times, which is how a zoom or an approach looks even.
fn scale_between(from: f32, to: f32, share: f32) -> f32 {
    from.max(1e-9).ln().lerp(to.max(1e-9).ln(), share).exp()
}

fn with_lens(stance: Stance, half_height: f32) -> Stance {
    Stance {
        fov: (2.0 * half_height.atan()).to_degrees(),
        ortho: 0.0,
        ..stance
    }
}

/// Backs away as the lens grows longer, so that what is at the target changes its size evenly.
fn dolly_zoom(stance: Stance, from: &Stance, to: &Stance, share: f32) -> Stance {
    let [(from_lens, from_height), (to_lens, to_height)] = [from, to].map(|end| {
        if end.ortho > 0.0 {
            (LONG_LENS, end.half_height())
        } else {
            (end.half_height(), end.half_height() * end.distance())
        }
    });
    let lens = from_lens.lerp(to_lens, share);
    let setback = scale_between(from_height, to_height, share) / lens - stance.distance();
    let backed_away = Stance {
        position: stance.position - stance.forward() * setback,
        near: stance.near + setback.max(0.0),
        far: stance.far + setback.max(0.0),
        sharp_depth: stance.sharp_depth + setback.max(0.0),
        ..stance
    };
    with_lens(backed_away, lens)
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec3};

    use super::*;
    use crate::show::camera::Camera;

    fn stance(position: Vec3, target: Vec3) -> Stance {
        Stance {
            position,
            target,
            up: Vec3::Y,
            roll: 0.0,
            fov: 40.0,
            ortho: 0.0,
            shift: Vec2::ZERO,
            near: 0.1,
            far: 100.0,
            aperture: 0.0,
            sharp_depth: 1.0,
        }
    }

    fn camera(stance: Stance) -> Camera {
        Camera::new(&stance, 1.5, Area::WHOLE)
    }

    #[test]
    fn cameras_with_one_target_circle_it_with_a_level_horizon() {
        let from = stance(vec3(0.0, 3.0, 4.0), Vec3::ZERO);
        let to = stance(vec3(0.0, 0.0, -5.0), Vec3::ZERO);
        for share in [0.25, 0.5, 0.75] {
            let flying = between(from, to, share);
            assert!(flying.target.length() < 1e-4);
            assert!((flying.position.length() - 5.0).abs() < 1e-4);
            assert!(camera(flying).right.y.abs() < 1e-5);
        }
    }

    #[test]
    fn cameras_in_one_place_pan() {
        let place = vec3(1.0, 2.0, 3.0);
        let from = stance(place, place + 9.0 * Vec3::X);
        let flying = between(from, stance(place, place - Vec3::Z), 0.5);
        assert!(flying.position.distance(place) < 1e-4);
        assert!(flying.forward().distance(vec3(1.0, 0.0, -1.0).normalize()) < 1e-4);
    }

    #[test]
    fn a_flight_begins_and_ends_on_its_shots() {
        let plain = stance(vec3(1.0, 2.0, 6.0), Vec3::X);
        let stances = [
            plain,
            stance(5.0 * Vec3::Y, Vec3::ZERO),
            Stance {
                ortho: 3.0,
                ..plain
            },
            Stance {
                up: Vec3::X,
                roll: 30.0,
                fov: 90.0,
                shift: Vec2::splat(0.2),
                ..stance(vec3(-4.0, -1.0, 1.0), Vec3::Z)
            },
        ];
        let point = vec3(0.3, 0.2, -0.1);
        for from in stances {
            for to in stances {
                for (share, end) in [(0.0, from), (1.0, to)] {
                    let seen = camera(between(from, to, share)).project(point);
                    assert!(
                        seen.distance(camera(end).project(point)) < 2e-3,
                        "{from:?} {to:?}"
                    );
                }
            }
        }
    }
}
