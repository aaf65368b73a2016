//! Finds the object under a scene's scripted pointer, by a ray through its triangles.
//!
//! It needs no GPU, so it can be asked for any time, as replays and smoothing do. It does not see
//! what materials move or cut away.

use glam::{Mat4, Vec3};

use super::camera::Camera;
use super::cues::Show;
use super::framing::Area;
use super::staging::{Draw, Staging};
use super::world::World;
use crate::anim::{Anchor, Clock};

#[derive(Clone, Copy)]
struct Ray {
    origin: Vec3,
    direction: Vec3,
}

impl Ray {
    /// Distances along it stay the same.
    fn within(self, world_from_space: Mat4) -> Self {
        let space_from_world = world_from_space.inverse();
        Self {
            origin: space_from_world.transform_point3(self.origin),
            direction: space_from_world.transform_vector3(self.direction),
        }
    }

    fn passes_within(self, radius: f32, center: Vec3) -> bool {
        let aside = (center - self.origin).reject_from(self.direction);
        aside.length() <= radius * 1.001
    }

    /// How far along it a triangle lies, by Möller and Trumbore's method (1997).
    fn distance_to(self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        // So that no ray slips between two triangles.
        const OVERLAP: f32 = 1e-5;
        let (first_side, second_side) = (b - a, c - a);
        let across = self.direction.cross(second_side);
        let determinant = first_side.dot(across);
        let from_corner = self.origin - a;
        let along = from_corner.cross(first_side);
        let u = from_corner.dot(across) / determinant;
        let v = self.direction.dot(along) / determinant;
        let distance = second_side.dot(along) / determinant;
        let is_inside = u >= -OVERLAP && v >= -OVERLAP && u + v <= 1.0 + OVERLAP;
        (is_inside && distance > 0.0).then_some(distance)
    }
}

/// `None` too where nothing answers the pointer, and for a scene that has no `[pointer]`. `aspect`
/// is the picture's.
pub fn scripted(show: &Show, cue: usize, clock: Clock<'_>, aspect: f32) -> Option<Anchor> {
    let staging = &show.loaded(cue).ok()?.staging;
    let scene = &staging.scene;
    if !scene.pointer.is_written {
        return None;
    }
    let world = scene.place(clock);
    let aspect = show.framing.map_or(aspect, |framing| framing.aspect);
    let camera = Camera::new(&scene.stance(0, &world, clock), aspect, Area::WHOLE);
    let (origin, direction) = camera.ray(clock.vector(&scene.pointer.position).truncate());
    let ray = Ray { origin, direction };

    let answering = show.answering(cue)?;
    let visible = scene.visible(&world, clock);
    let counts = |draw: &&Draw| {
        visible[draw.object]
            && !world.hides(draw.anchor())
            && staging.meets_pointer(draw, &answering)
    };
    let hit = |draw: &Draw| {
        Some((
            distance_to(staging, draw, &world, ray, clock)?,
            draw.anchor(),
        ))
    };
    let (answers, others): (Vec<&Draw>, Vec<&Draw>) = (staging.draws.iter())
        .filter(counts)
        .partition(|draw| staging.answers(draw, &answering));
    let hits = answers.into_iter().filter_map(hit);
    let (distance, anchor) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
    // The others matter only now. A moving model is dear to pose, and this is asked at every step.
    let mut other_hits = others.into_iter().filter_map(hit);
    let is_hidden = other_hits.any(|(other, _)| other < distance);
    (!is_hidden).then_some(anchor)
}

fn distance_to(
    staging: &Staging,
    draw: &Draw,
    world: &World,
    ray: Ray,
    clock: Clock<'_>,
) -> Option<f32> {
    let object = &staging.scene.objects[draw.object];
    let part = draw.part.as_ref().filter(|_| object.system.is_none())?;
    let own = object.within_instance(clock);
    let instances = match &object.instances {
        Some(instances) => instances.list.as_slice(),
        None => &[Mat4::IDENTITY],
    };
    let is_still = object.motion.is_still();
    let bounds = object.bounds();
    let may_hit = |ray: &Ray| !is_still || ray.passes_within(bounds.radius(), bounds.center());
    let mut rays = instances
        .iter()
        .map(|instance| ray.within(world[draw.object] * *instance * own))
        .filter(may_hit)
        .peekable();
    rays.peek()?;
    let pose = world.pose(draw.object)?;
    let posed = || pose.triangles(std::slice::from_ref(part));
    let triangles = if is_still {
        draw.triangles_at_rest.get_or_init(posed)
    } else {
        &posed()
    };
    let hits = rays.flat_map(|ray| triangles.iter().filter_map(move |it| ray.distance_to(*it)));
    hits.min_by(f32::total_cmp)
}
