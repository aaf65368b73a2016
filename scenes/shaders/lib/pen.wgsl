//! The pen's work on a figure: hatching in its shadows, and a line round each of its forms.

import package::lib::stroke::stroke;

/// Strokes of hatching to a metre along each axis.
const HATCHES = vec3f(58.0, 76.0, 58.0);
/// The contour's width, as a share of the picture's height, and the most that it is in metres.
const CONTOUR = 0.0032;
const WIDEST = 0.006;
/// The radius of the thinnest form that it follows. In a tighter fold it would be a blot.
const THINNEST = 0.05;
/// Radians a metre. Cloth that turns away more slowly is only seen at a slant, with no edge.
const SLOWEST_TURN = 23.0;

/// The share of a pixel under strokes that swell with `depth`. They fade before they crowd.
fn hatching(place: vec3f, depth: f32) -> f32 {
    let across = dot(place, HATCHES);
    let per_pixel = max(length(vec2f(dpdx(across), dpdy(across))), 1e-5);
    let width = min(0.3 * depth / per_pixel, 0.003 * frame.framed_size.y);
    let cover = stroke(abs(across - round(across)) / per_pixel, width);
    // Where the cloth faces along the strokes' axis, they would spread like the grain of wood.
    let facet = normalize(cross(dpdx(place), dpdy(place)));
    let even = 1.0 - smoothstep(0.7, 0.88, abs(dot(facet, normalize(HATCHES))));
    return cover * even * (1.0 - smoothstep(0.2, 0.36, per_pixel));
}

/// The share of a pixel under the line that runs where a round form turns out of sight.
fn contour(surface: Surface) -> f32 {
    let to_eye = frame.camera.position - surface.position;
    let facing = dot(surface.normal, normalize(to_eye));
    let per_pixel = max(length(vec2f(dpdx(facing), dpdy(facing))), 1e-5);
    let pixel = 2.0 * frame.camera.half_size.y * length(to_eye) / frame.size.y;
    let width = min(CONTOUR * frame.framed_size.y, WIDEST / pixel);
    // The square of `facing` grows evenly with the distance from that edge.
    let cover = saturate(width + 0.5 - 0.5 * abs(facing) / per_pixel);
    let narrow = saturate(3.0 - 1.25 * facing * facing * THINNEST / (width * pixel));
    let turning = smoothstep(0.6, 1.0, per_pixel / (pixel * SLOWEST_TURN));
    // From afar, derivatives would break the line into beads, so a soft edge takes its place.
    let soft = 0.8 * (1.0 - smoothstep(0.14, 0.34, abs(facing)));
    let far = smoothstep(0.4, 0.8, pixel / WIDEST);
    return mix(cover * narrow * turning * saturate(width), soft * min(1.0, 2.0 * width), far);
}
