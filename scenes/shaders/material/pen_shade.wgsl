//! Draws a figure as a comic does: a flat shadow with a firm edge, hatching, and a dark contour.
//!
//! Only printed cloth, which has a uv, takes hatching and the contour. Put it after `outline`.

import package::lib::stroke::stroke;

struct Params {
    /// Multiplies the colour on the side away from the first light.
    tone: vec3f, // = "#e6d2e4"
    /// Multiplies the colour of the outline.
    ink: vec3f, // = "#8c7ca0"
}

/// The cosine to the light at which the shadow begins.
const TERMINATOR = 0.12;
/// How far normals lean away from that edge. Any further, and it would be inked as a crease.
const LEAN = 0.16;
/// Strokes of hatching to a metre along each axis, and what they multiply the colour by.
const HATCHES = vec3f(58.0, 76.0, 58.0);
const HATCH_TONE = vec3f(0.5, 0.36, 0.44);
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

fn surface(surface: Surface, params: Params) -> Surface {
    let to_light = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal, to_light);
    let shaded = saturate(0.5 + (TERMINATOR - facing) / max(fwidth(facing), 1e-4));
    let cloth = f32(any(surface.mesh_uv != vec2f(0.0)));
    let hatched = hatching(surface.local, smoothstep(0.0, 0.6, TERMINATOR - facing));

    var out = surface;
    out.outline *= vec4f(params.ink, 1.0);
    out.color *= mix(vec3f(1.0), params.tone, shaded);
    out.color *= mix(vec3f(1.0), HATCH_TONE, hatched * cloth);
    out.color = mix(out.color, out.outline.rgb, contour(surface) * cloth * out.outline.a);
    // This skips the lighting's half tones.
    out.normal = normalize(surface.normal + to_light * LEAN * (1.0 - 2.0 * shaded));
    // A metal's rim of light keeps its hue, so that no edge goes grey.
    out.metallic = 0.85;
    return out;
}
