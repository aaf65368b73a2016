//! The built-in shapes, each made of one or more parametric patches.

use std::f32::consts::{PI, TAU};

use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use super::{Mesh, Vertex};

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

/// Adds a sheet of cells. `at` gives position and normal for a uv; the front is the side from which u runs right and v down.
fn patch(mesh: &mut Mesh, cells: UVec2, at: impl Fn(Vec2) -> (Vec3, Vec3)) {
    let first = mesh.vertices.len() as u32;
    for (row, column) in
        (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| (row, column)))
    {
        let uv = uvec2(column, row).as_vec2() / cells.as_vec2();
        let (position, normal) = at(uv);
        mesh.vertices.push(Vertex {
            position,
            normal,
            uv,
            ..Vertex::default()
        });
    }
    for strip in (0..cells.x).step_by(STRIP as usize) {
        for (row, column) in (0..cells.y)
            .flat_map(|row| (strip..cells.x.min(strip + STRIP)).map(move |column| (row, column)))
        {
            let top = first + row * (cells.x + 1) + column;
            let bottom = top + cells.x + 1;
            for triangle in [[top, bottom, top + 1], [top + 1, bottom, bottom + 1]] {
                let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position);
                if a != b && b != c && a != c {
                    mesh.indices.extend(triangle);
                }
            }
        }
    }
}

/// A horizontal direction. A whole turn gives exactly the start again, so that seams close.
fn around(turn: f32) -> Vec3 {
    let (sin, cos) = (turn.fract() * TAU).sin_cos();
    vec3(-sin, 0.0, -cos)
}

fn face(mesh: &mut Mesh, cells: UVec2, center: Vec3, right: Vec3, down: Vec3) {
    patch(mesh, cells, |uv| {
        (
            center + right * (uv.x - 0.5) + down * (uv.y - 0.5),
            down.cross(right),
        )
    });
}

/// A flat ring at a height, facing up or down, with uv laid on it as on a grid.
fn ring(mesh: &mut Mesh, cells: UVec2, radii: [f32; 2], height: f32, facing: f32) {
    let first = mesh.vertices.len();
    patch(mesh, cells, |uv| {
        (
            around(uv.x * facing) * (radii[0] + (radii[1] - radii[0]) * uv.y) + Vec3::Y * height,
            Vec3::Y * facing,
        )
    });
    mesh.vertices[first..].iter_mut().for_each(|vertex| {
        vertex.uv = 0.5 + vec2(vertex.position.x, vertex.position.z) / (2.0 * radii[1].max(1e-9))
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
            Self::Grid { size, vertices } => face(
                &mut mesh,
                vertices - 1,
                Vec3::ZERO,
                Vec3::X * size.x,
                Vec3::Z * size.y,
            ),
            Self::Quad { size } => face(
                &mut mesh,
                UVec2::ONE,
                Vec3::ZERO,
                Vec3::X * size.x,
                Vec3::NEG_Y * size.y,
            ),
            Self::Box { size } => {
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
                    face(
                        &mut mesh,
                        UVec2::ONE,
                        normal * size / 2.0,
                        normal.cross(down) * size,
                        down * size,
                    );
                }
            }
            Self::Sphere { radius, segments } => patch(&mut mesh, segments, |uv| {
                let normal =
                    around(uv.x) * (uv.y.min(1.0 - uv.y) * PI).sin() + Vec3::Y * (uv.y * PI).cos();
                (normal * radius, normal)
            }),
            Self::Cylinder {
                radius,
                top_radius,
                height,
                segments,
            } => {
                patch(&mut mesh, segments, |uv| {
                    let position = around(uv.x) * (top_radius + (radius - top_radius) * uv.y)
                        + Vec3::Y * height * (0.5 - uv.y);
                    (
                        position,
                        around(uv.x) * height + Vec3::Y * (radius - top_radius),
                    )
                });
                ring(
                    &mut mesh,
                    segments.with_y(1),
                    [0.0, top_radius],
                    height / 2.0,
                    1.0,
                );
                ring(
                    &mut mesh,
                    segments.with_y(1),
                    [0.0, radius],
                    -height / 2.0,
                    -1.0,
                );
            }
            Self::Torus {
                radius,
                thickness,
                segments,
            } => patch(&mut mesh, segments, |uv| {
                let (sin, cos) = (uv.y.fract() * TAU).sin_cos();
                let normal = around(uv.x) * sin + Vec3::Y * cos;
                (around(uv.x) * radius + normal * thickness, normal)
            }),
            Self::Ring {
                radius,
                inner_radius,
                segments,
            } => ring(&mut mesh, segments, [inner_radius, radius], 0.0, 1.0),
        }
        mesh.finish()
    }
}
