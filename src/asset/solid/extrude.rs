//! Gives flat figures depth. The front and the back keep the outline, and a rounded bevel leads
//! outwards from them to the sides, so that no thin stroke is eaten away.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4, vec2};
use i_triangle::float::triangulatable::Triangulatable;

use super::figure::{Figure, Patch};
use crate::asset::bounds::Bounds;
use crate::asset::mesh::{Letter, Mesh, Vertex};
use crate::files::Extras;
use crate::limits;

const BEVEL_STEPS: u32 = 3;
/// The cosine of the sharpest turn of an outline that is still shaded as a curve.
const CREASE: f32 = 0.8;
/// A sharp corner's bevel reaches this many times as far, at most.
const MITRE_LIMIT: f32 = 2.0;
/// How far a patch stands out from one that it lies on, as a share of `Relief::scale`.
const LIFT: f32 = 0.002;
/// Only so many earlier patches are looked at to see whether one lies under another.
const PATCHES_LOOKED_BACK: usize = 1024;

/// In scene units.
#[derive(Clone, Copy, Debug)]
pub struct Relief {
    /// Of the figures' own unit.
    pub scale: f32,
    pub depth: f32,
    pub bevel: f32,
}

/// One loop of the sides, from the front to the back.
struct Ring {
    outset: f32,
    z: f32,
    /// Outwards, and along z.
    normal: Vec2,
}

impl Relief {
    fn rings(self, lift: f32) -> Vec<Ring> {
        let front = self.depth / 2.0 + lift;
        let bevel = self.bevel.min(self.depth / 2.0);
        let first_step = if bevel > 0.0 { 0 } else { BEVEL_STEPS };
        let mut rings = Vec::new();
        for step in first_step..=BEVEL_STEPS {
            let (outwards, forwards) = (FRAC_PI_2 * step as f32 / BEVEL_STEPS as f32).sin_cos();
            rings.push(Ring {
                outset: bevel * outwards,
                z: front - bevel * (1.0 - forwards),
                normal: vec2(outwards, forwards),
            });
        }
        let mirrored = |ring: &Ring| Ring {
            z: -ring.z,
            normal: ring.normal * vec2(1.0, -1.0),
            ..*ring
        };
        let back: Vec<Ring> = rings.iter().rev().map(mirrored).collect();
        rings.into_iter().chain(back).collect()
    }
}

/// A patch that is in the mesh.
struct Laid {
    bounds: Bounds,
    color: Vec4,
    lift: f32,
}

fn bounds_of(points: impl Iterator<Item = Vec2>) -> Bounds {
    Bounds::around(points.map(|point| point.extend(0.0)))
}

/// Each figure becomes one letter of the mesh, whose uv spans them all. `None` if that would have
/// more vertices than a shape may.
pub fn extrude(figures: impl Iterator<Item = Figure>, relief: Relief) -> Option<Mesh> {
    Extras::Type.assume();
    let mut mesh = Mesh::default();
    let mut count = 0;
    let mut laid: Vec<Laid> = Vec::new();
    for figure in figures.filter(|figure| !figure.patches.is_empty()) {
        let center = bounds_of(figure.points()).center().xy() * relief.scale;
        for patch in &figure.patches {
            let bounds = bounds_of(patch.points());
            let lift = lift_over(&laid, bounds, patch.color, relief);
            laid.push(Laid {
                bounds,
                color: patch.color,
                lift,
            });
            add_patch(&mut mesh, patch, relief, lift)?;
            let letter = Letter {
                center,
                number: count as f32,
                count: 0.0,
                color: patch.color,
            };
            mesh.letters.resize(mesh.vertices.len(), letter);
        }
        count += 1;
    }

    let whole = bounds_of(mesh.vertices.iter().map(|vertex| vertex.position.xy()));
    let size = (whole.max - whole.min).xy().max(Vec2::splat(1e-20));
    for (vertex, letter) in mesh.vertices.iter_mut().zip(&mut mesh.letters) {
        let share = (vertex.position - whole.min).xy() / size;
        vertex.uv = vec2(share.x, 1.0 - share.y);
        letter.count = count as f32;
    }
    Some(mesh.finish())
}

/// Faces of two colours in one plane would flicker through each other.
fn lift_over(laid: &[Laid], bounds: Bounds, color: Vec4, relief: Relief) -> f32 {
    let mut lift: f32 = 0.0;
    for under in laid.iter().rev().take(PATCHES_LOOKED_BACK) {
        let overlap = under.bounds.max.min(bounds.max) - under.bounds.min.max(bounds.min);
        if overlap.xy().min_element() > 0.0 {
            let step = if under.color == color { 0.0 } else { LIFT };
            lift = lift.max(under.lift + step * relief.scale);
        }
    }
    lift
}

fn add_patch(mesh: &mut Mesh, patch: &Patch, relief: Relief, lift: f32) -> Option<()> {
    let rings = relief.rings(lift);
    let most_added = 2 * patch.points().count() * (rings.len() + 1);
    if mesh.vertices.len() + most_added > limits::VERTICES {
        return None;
    }
    let face = patch.contours.triangulate().to_triangulation::<u32>();
    let add_face = |mesh: &mut Mesh, side: f32| {
        let first = mesh.vertices.len() as u32;
        for point in &face.points {
            let position = (Vec2::from(*point) * relief.scale).extend(side * rings[0].z);
            mesh.vertices.push(vertex(position, side * Vec3::Z));
        }
        for [a, b, c] in face.indices.as_chunks().0 {
            let corners = if side > 0.0 { [a, b, c] } else { [a, c, b] };
            mesh.indices.extend(corners.map(|index| first + index));
        }
    };
    // From back to front, so that one which is blended hides its own far walls.
    add_face(mesh, -1.0);
    if rings[0].z > 0.0 {
        for contour in &patch.contours {
            let scaled = |point: &[f32; 2]| Vec2::from(*point) * relief.scale;
            let points: Vec<Vec2> = contour.iter().map(scaled).collect();
            add_sides(mesh, &points, &rings);
        }
    }
    add_face(mesh, 1.0);
    Some(())
}

fn vertex(position: Vec3, normal: Vec3) -> Vertex {
    Vertex {
        position,
        normal,
        ..Vertex::default()
    }
}

fn add_sides(mesh: &mut Mesh, points: &[Vec2], rings: &[Ring]) {
    // The first vertex of the column in which the edge before each point ends, and of that in which
    // the edge after it begins. On a curve they are the same.
    let mut columns = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let before = *point - points[(index + points.len() - 1) % points.len()];
        let after = points[(index + 1) % points.len()] - *point;
        let [facing_before, facing_after] =
            [before, after].map(|it| -it.perp().normalize_or_zero());
        let halfway = (facing_before + facing_after).normalize_or(facing_after);
        let mitre = halfway / halfway.dot(facing_after).max(1.0 / MITRE_LIMIT);
        let mut add_column = |facing: Vec2| {
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(rings.iter().map(|ring| {
                let position = (*point + mitre * ring.outset).extend(ring.z);
                vertex(position, (facing * ring.normal.x).extend(ring.normal.y))
            }));
            first
        };
        columns.push(if facing_before.dot(facing_after) > CREASE {
            // The longer edge counts for more, so that a straight stem stays flat.
            [add_column((-(before + after).perp()).normalize_or(halfway)); 2]
        } else {
            [add_column(facing_before), add_column(facing_after)]
        });
    }
    for (index, [_, start]) in columns.iter().enumerate() {
        let [end, _] = columns[(index + 1) % columns.len()];
        for ring in 0..rings.len() as u32 - 1 {
            let (start, end) = (start + ring, end + ring);
            mesh.indices
                .extend([start, start + 1, end, end, start + 1, end + 1]);
        }
    }
}
