//! A camera's matrices, in the form that the gizmo takes.

use glam::{DMat4, DVec3, DVec4};

use crate::show::camera::Camera;

pub fn view_from_world(camera: &Camera) -> DMat4 {
    let axes = [camera.right, camera.up, -camera.forward].map(|axis| axis.extend(0.0));
    let [x, y, z] = axes;
    glam::Mat4::from_cols(x, y, z, camera.position.extend(1.0))
        .as_dmat4()
        .inverse()
}

/// As OpenGL has it, which the gizmo expects. Its depths lie round the target's.
pub fn clip_from_view(camera: &Camera, target: DVec3) -> DMat4 {
    let depth = f64::from(camera.depth(target.as_vec3()));
    let (near, far) = (0.01 * depth, 100.0 * depth);
    let scale = camera.half_size.as_dvec2().recip();
    let shift = camera.shift.as_dvec2() * scale;
    let range = near - far;
    let [z, w] = if camera.is_orthographic() {
        [
            [0.0, 0.0, 2.0 / range, 0.0],
            [-shift.x, -shift.y, (far + near) / range, 1.0],
        ]
    } else {
        [
            [shift.x, shift.y, (far + near) / range, -1.0],
            [0.0, 0.0, 2.0 * far * near / range, 0.0],
        ]
    };
    DMat4::from_cols(DVec4::X * scale.x, DVec4::Y * scale.y, z.into(), w.into())
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3};

    use super::*;
    use crate::show::Area;
    use crate::show::camera::Stance;

    #[test]
    fn the_gizmo_sees_a_point_where_the_camera_does() {
        for ortho in [0.0, 3.0] {
            let stance = Stance {
                position: Vec3::new(1.0, 2.0, 5.0),
                target: Vec3::ZERO,
                up: Vec3::Y,
                roll: 20.0,
                fov: 40.0,
                ortho,
                shift: Vec2::new(0.1, -0.2),
                near: 0.1,
                far: 100.0,
                aperture: 0.0,
                sharp_depth: 1.0,
            };
            let camera = Camera::new(&stance, 1.5, Area::WHOLE);
            let point = DVec3::new(0.5, -0.3, 1.0);
            let clip_from_world = clip_from_view(&camera, point) * view_from_world(&camera);
            let clip = clip_from_world.project_point3(point).as_vec3();
            let uv = Vec2::new(0.5 + 0.5 * clip.x, 0.5 - 0.5 * clip.y);
            assert!(uv.abs_diff_eq(camera.project(point.as_vec3()), 1e-5));
        }
    }
}
