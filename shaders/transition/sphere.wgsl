//! A bubble that holds the next scene grows from a point in the world and swallows the view.
//!
//! The bubble is a distance field. A pixel shows it if the field is negative where the line of
//! sight, cut short by the outgoing geometry, passes nearest its centre; that value also smooths
//! the rim. Sphere tracing (Hart, 1996) then finds the skin, whose slope bends the scene inside.

import package::lib::front::draw_edge;
import package::lib::sdf::{fill, sphere};

struct Params {
    /// Where it starts, in the outgoing scene.
    center: vec3f, // = [0, 0, 0]
    /// The size that it grows towards, in scene units, before it rushes at the camera.
    radius: f32, // = 5 range(0.1, 100)
    /// How far its skin ripples, as a share of its size.
    wobble: f32, // = 0.02 range(0, 0.1)
    /// How strongly its rim bends the scene inside.
    refraction: f32, // = 0.3 range(0, 1)
    /// Colour of a glowing line round it; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// Width of that line, in pixels at 1080 rows.
    edge_width: f32, // = 4 range(0, 40)
}

fn bubble(p: vec3f, radius: f32, wobble: f32, progress: f32) -> f32 {
    let d = p / max(length(p), 1e-6);
    let swell = dot(sin(5.0 * d + 3.0 * d.yzx + 9.0 * progress), vec3f(1.0 / 3.0));
    return sphere(p, radius * (1.0 + wobble * swell));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let camera = from_camera;
    let before = from_pixel(uv);
    let ray = camera_ray(camera, uv);
    let origin = ray.origin - params.center;
    let past_camera = distance(camera.position, params.center) + length(camera.half_size);
    let swallowing = (1.05 + params.wobble) * past_camera;
    let rush = max(swallowing - params.radius, 0.0) * pow(max(progress, 1e-6), 6.0);
    let radius = params.radius * progress + rush;

    let nearest = clamp(-dot(origin, ray.direction), 0.0, distance(before.position, ray.origin));
    let view_scale = mix(max(nearest, camera.near), 1.0, camera.orthographic);
    let pixel_size = 2.0 * camera.half_size.y * view_scale / frame.size.y;
    let nearest_point = origin + nearest * ray.direction;
    let gap = bubble(nearest_point, radius, params.wobble, progress) / pixel_size;

    var travelled = 0.0;
    for (var i = 0; i < 8; i++) {
        let stride = bubble(origin + travelled * ray.direction, radius, params.wobble, progress);
        travelled = clamp(travelled + stride, 0.0, nearest);
    }
    let skin = origin + travelled * ray.direction;
    let normal = skin / max(length(skin), 1e-6);
    // The lens flattens as its skin reaches the camera, and is gone at the end.
    let grazing = pow(saturate(1.0 + dot(normal, ray.direction)) + 1e-6, 3.0);
    let rim = grazing * saturate(travelled / max(radius, 1e-6)) * (1.0 - progress);
    let lean = vec2f(dot(normal, camera.right), -dot(normal, camera.up));
    let bend = lean * radius / (pixel_size * frame.size);
    let inside = to_color(uv - params.refraction * rim * bend);

    let color = mix(before.color, inside, fill(gap, 1.0) * saturate(radius / pixel_size));
    let edge_width = params.edge_width * frame.framed_size.y / 1080.0;
    return draw_edge(color, gap, progress, params.edge, edge_width);
}
