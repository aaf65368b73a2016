//! The built-in shapes, each made of one or more parametric patches.

use std::f32::consts::{PI, TAU};

use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use super::mesh::{Mesh, Vertex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Grid {
        size: Vec2,
        vertices: UVec2,
    },
    Quad {
        size: Vec2,
    },
    Box {
        size: Vec3,
    },
    Sphere {
        radius: f32,
        segments: UVec2,
    },
    Cylinder {
        radius: f32,
        top_radius: f32,
        height: f32,
        segments: UVec2,
    },
    Torus {
        radius: f32,
        thickness: f32,
        segments: UVec2,
    },
    Ring {
        radius: f32,
        inner_radius: f32,
        segments: UVec2,
    },
}

/// Cells across one strip of a patch. Two rows of a strip fit in a GPU's cache of shaded vertices.
const STRIP: u32 = 15;

/// Adds a sheet of cells. `at` gives position and normal for a uv; the front is the side from which
/// u runs right and v down.
fn patch(mesh: &mut Mesh, cells: UVec2, at: impl Fn(Vec2) -> (Vec3, Vec3)) {
    let first = mesh.vertices.len() as u32;
    for row in 0..=cells.y {
        for column in 0..=cells.x {
            let uv = uvec2(column, row).as_vec2() / cells.as_vec2();
            let (position, normal) = at(uv);
            mesh.vertices.push(Vertex {
                position,
                normal,
                uv,
                ..Vertex::default()
            });
        }
    }
    let row_length = cells.x + 1;
    for strip in (0..cells.x).step_by(STRIP as usize) {
        for row in 0..cells.y {
            for column in strip..cells.x.min(strip + STRIP) {
                let top = first + row * row_length + column;
                let bottom = top + row_length;
                add_triangle(mesh, [top, bottom, top + 1]);
                add_triangle(mesh, [top + 1, bottom, bottom + 1]);
            }
        }
    }
}

/// One that has shrunk to a line, as at a pole, is left out.
fn add_triangle(mesh: &mut Mesh, triangle: [u32; 3]) {
    let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position);
    if a != b && b != c && a != c {
        mesh.indices.extend(triangle);
    }
}

/// A horizontal direction. A whole turn gives exactly the start again, so that seams close.
fn around(turn: f32) -> Vec3 {
    let (sin, cos) = (turn.fract() * TAU).sin_cos();
    vec3(-sin, 0.0, -cos)
}

fn face(mesh: &mut Mesh, cells: UVec2, center: Vec3, right: Vec3, down: Vec3) {
    patch(mesh, cells, |uv| {
        let position = center + right * (uv.x - 0.5) + down * (uv.y - 0.5);
        (position, down.cross(right))
    });
}

/// A flat ring at a height, facing up or down, with uv laid on it as on a grid.
fn ring(mesh: &mut Mesh, cells: UVec2, [inner, outer]: [f32; 2], height: f32, facing: f32) {
    let first = mesh.vertices.len();
    patch(mesh, cells, |uv| {
        let radius = inner + (outer - inner) * uv.y;
        let position = around(uv.x * facing) * radius + Vec3::Y * height;
        (position, Vec3::Y * facing)
    });
    let width = 2.0 * outer.max(1e-9);
    for vertex in &mut mesh.vertices[first..] {
        vertex.uv = 0.5 + vec2(vertex.position.x, vertex.position.z) / width;
    }
}

fn cuboid(mesh: &mut Mesh, size: Vec3) {
    for normal in [
        Vec3::X,
        Vec3::NEG_X,
        Vec3::Y,
        Vec3::NEG_Y,
        Vec3::Z,
        Vec3::NEG_Z,
    ] {
        let down = if normal.y == 0.0 {
            Vec3::NEG_Y
        } else {
            Vec3::Z * normal.y
        };
        let right = normal.cross(down);
        face(
            mesh,
            UVec2::ONE,
            normal * size / 2.0,
            right * size,
            down * size,
        );
    }
}

fn sphere(mesh: &mut Mesh, segments: UVec2, radius: f32) {
    patch(mesh, segments, |uv| {
        let from_pole = uv.y.min(1.0 - uv.y) * PI;
        let normal = around(uv.x) * from_pole.sin() + Vec3::Y * (uv.y * PI).cos();
        (normal * radius, normal)
    });
}

fn cylinder(mesh: &mut Mesh, segments: UVec2, [top, bottom]: [f32; 2], height: f32) {
    patch(mesh, segments, |uv| {
        let radius = top + (bottom - top) * uv.y;
        let position = around(uv.x) * radius + Vec3::Y * height * (0.5 - uv.y);
        let normal = around(uv.x) * height + Vec3::Y * (bottom - top);
        (position, normal)
    });
    ring(mesh, segments.with_y(1), [0.0, top], height / 2.0, 1.0);
    ring(mesh, segments.with_y(1), [0.0, bottom], -height / 2.0, -1.0);
}

fn torus(mesh: &mut Mesh, segments: UVec2, radius: f32, thickness: f32) {
    patch(mesh, segments, |uv| {
        let (sin, cos) = (uv.y.fract() * TAU).sin_cos();
        let normal = around(uv.x) * sin + Vec3::Y * cos;
        (around(uv.x) * radius + normal * thickness, normal)
    });
}

impl Shape {
    pub fn vertex_count(self) -> u64 {
        let sheet = |cells: UVec2| (u64::from(cells.x) + 1).saturating_mul(u64::from(cells.y) + 1);
        match self {
            Self::Grid { vertices, .. } => u64::from(vertices.x) * u64::from(vertices.y),
            Self::Quad { .. } | Self::Box { .. } => 24,
            Self::Cylinder { segments, .. } => {
                sheet(segments).saturating_add(4 * u64::from(segments.x))
            }
            Self::Sphere { segments, .. }
            | Self::Torus { segments, .. }
            | Self::Ring { segments, .. } => sheet(segments),
        }
    }

    pub fn mesh(self) -> Mesh {
        let mut mesh = Mesh::default();
        match self {
            Self::Grid { size, vertices } => {
                let down = Vec3::Z * size.y;
                face(&mut mesh, vertices - 1, Vec3::ZERO, Vec3::X * size.x, down);
            }
            Self::Quad { size } => {
                let down = Vec3::NEG_Y * size.y;
                face(&mut mesh, UVec2::ONE, Vec3::ZERO, Vec3::X * size.x, down);
            }
            Self::Box { size } => cuboid(&mut mesh, size),
            Self::Sphere { radius, segments } => sphere(&mut mesh, segments, radius),
            Self::Cylinder {
                radius,
                top_radius,
                height,
                segments,
            } => cylinder(&mut mesh, segments, [top_radius, radius], height),
            Self::Torus {
                radius,
                thickness,
                segments,
            } => torus(&mut mesh, segments, radius, thickness),
            Self::Ring {
                radius,
                inner_radius,
                segments,
            } => ring(&mut mesh, segments, [inner_radius, radius], 0.0, 1.0),
        }
        mesh.finish()
    }
}
