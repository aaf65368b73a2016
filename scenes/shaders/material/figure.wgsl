//! Paints the traveller as a cel is painted: a lit tone, a shadow, a rim, and the pearl's light.
//!
//! It takes the place of the scene's lights, so each scene chooses her colours. Directions are as
//! the camera sees them: to the right, upwards, and towards the viewer.

import package::lib::color::luminance;
import package::lib::edge::above;
import package::lib::pen::{contour, hatching};

struct Params {
    /// The direction to the main light.
    towards: vec3f, // = [0.6, 0.55, 0.55] range(-1, 1)
    /// Multiplies what faces that light.
    light: vec3f, // = "#fff4e8"
    /// Multiplies the rest.
    shade: vec3f, // = "#c498c0"
    /// Is added to the rest, and turns her shadows to the scene's hue.
    air: vec3f, // = "#241848"
    /// The direction to a second light, which catches her edge.
    rim_towards: vec3f, // = [-0.8, 0.35, -0.5] range(-1, 1)
    /// Of that edge. Its alpha is how strong it is.
    rim: vec4f, // = "#ffe0b000"
    /// Where the pearl is.
    lamp: vec3f, // = [0, 1, 1] range(-20, 20)
    /// How far its light reaches.
    reach: f32, // = 0 range(0, 5)
    /// Multiplies what it shines on.
    warmth: vec3f, // = [1.12, 1, 0.88]
    /// At 1 she is flat ink against the light, but for her scarf, her rim and the pearl's light.
    backlit: f32, // = 0 range(0, 1)
    /// Of that ink.
    ink: vec3f, // = "#140c28"
}

/// The cosine to the light at which the shadow begins.
const TERMINATOR = 0.16;
/// How nearly edge-on a surface must be to take the rim.
const RIM = 0.6;
/// How much further light wraps round skin, so that no shadow cuts her face in half.
const SKIN_WRAP = 0.3;
/// What the rim is multiplied by on her darkest colours.
const DARK_RIM = vec3f(0.18, 0.18, 0.5);
/// What hatching and lines multiply the colour by.
const HATCH_TONE = vec3f(0.62, 0.5, 0.6);
const LINE_TONE = vec3f(0.05, 0.02, 0.07);

fn from_camera(direction: vec3f) -> vec3f {
    let camera = frame.camera;
    return normalize(mat3x3f(camera.right, camera.up, -camera.forward) * direction);
}

/// The pearl's light: whole near it, and half in a band beyond.
fn lamplight(surface: Surface, params: Params) -> f32 {
    // It comes from a little nearer the lens than the pearl, so that it finds all of her face.
    let towards = params.lamp + 0.12 * view_direction(params.lamp) - surface.position;
    let nearness = saturate(1.0 - length(towards) / max(params.reach, 1e-4));
    let caught = dot(surface.normal, normalize(towards)) * sqrt(nearness);
    return 0.55 * above(caught - 0.16) + 0.45 * above(caught - 0.38);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let paint = surface.color;
    let is_printed = f32(any(surface.mesh_uv != vec2f(0.0)));
    let is_skin = smoothstep(0.2, 0.35, luminance(paint)) * (1.0 - is_printed);
    let is_scarf = step(18.0 * paint.g, paint.r) * step(0.1, paint.r) * is_printed;
    let facing = dot(surface.normal, from_camera(params.towards)) - TERMINATOR;
    let hatched = hatching(surface.local, smoothstep(0.1, 0.7, -facing)) * is_printed;

    let lit = paint * params.light;
    var shaded = paint * params.shade + params.air * 2.0 * sqrt(luminance(paint));
    shaded = mix(shaded, lit, 0.25 * is_skin) * mix(vec3f(1.0), HATCH_TONE, hatched);
    var color = mix(shaded, lit, above(facing + SKIN_WRAP * is_skin));
    color = mix(color, mix(params.ink, paint, 0.85 * is_scarf), params.backlit);
    color = mix(color, paint * params.warmth, lamplight(surface, params));

    // Dark things, such as her hair, take less of the rim, and keep their blue.
    let is_pale = smoothstep(0.02, 0.25, luminance(paint));
    let rim = params.rim.rgb * mix(DARK_RIM, vec3f(1.0), is_pale);
    let edge_on = 1.0 - abs(dot(surface.normal, view_direction(surface.position)));
    let rim_facing = dot(surface.normal, from_camera(params.rim_towards));
    let is_edge = above(edge_on * saturate(0.5 + 1.5 * rim_facing) - RIM);
    color = mix(color, rim, is_edge * params.rim.a * (1.0 - 0.6 * is_scarf));
    let line = mix(paint * LINE_TONE, params.ink, 0.5);

    var out = surface;
    out.color = mix(color, line, contour(surface) * is_printed);
    out.outline = vec4f(line, 1.0);
    out.unlit = true;
    return out;
}
