//! Heaves a sea into swells, and prints them as a woodblock does: dark troughs, engraved lines that
//! thicken up each slope, and caps of foam. It does its own lighting.

import package::lib::edge::above;
import package::lib::lace::{engraving, lace};
import package::lib::noise::waves;
import package::lib::skip::afloat;

struct Params {
    /// Bounces a second, by which the sea streams past.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// From trough to crest, near the origin. Far swells are taller.
    height: f32, // = 1.5 range(0, 4)
    /// A point round which the sea lies level.
    calm: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Of the troughs.
    dark: vec3f, // = "#1e2c84"
    /// Of the slopes.
    middle: vec3f, // = "#2842a4"
    /// Of the lines.
    line: vec3f, // = "#3f68c6"
    /// Of the distance.
    haze: vec3f, // = "#6c9cfc"
    /// Of the caps.
    foam: vec3f, // = "#e4f4ff"
}

/// Swells to a unit, along X and Z.
const ACROSS = vec2f(0.018, 0.066);
/// Engraved lines to a swell.
const LINES = 24.0;
/// Between these distances the swells grow, so that they still show.
const GROWING = vec2f(16.0, 56.0);
/// And between these they die away, as the grid becomes too coarse for them.
const DYING = vec2f(70.0, 120.0);

struct Swell {
    /// Whole along each trough.
    phase: f32,
    /// From 0 in a trough to 1 on the highest peaks.
    rise: f32,
}

fn swell_at(place: vec2f, params: Params) -> Swell {
    let water = afloat(place, params.rate);
    let bends = waves(water.x * vec4f(0.033, 0.08, 0.037, 0.013) + water.y * vec4f(0.02, 0.05, 0.017, 0.03));
    let phase = dot(water, ACROSS) + 0.1 * bends.x + 0.022 * bends.y - 0.2 * params.rate;
    // A swell has a sharp crest and a round trough.
    let peak = 1.0 - abs(2.0 * fract(phase) - 1.0);
    let rounded = peak * peak * (2.0 - peak * peak);
    return Swell(phase, mix(peak * peak, rounded, 0.4) * (0.66 + 0.24 * bends.z + 0.1 * bends.w));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let place = vertex.position.xz;
    let away = length(place);
    let far = (1.0 + 1.3 * smoothstep(GROWING.x, GROWING.y, away)) * (1.0 - smoothstep(DYING.x, DYING.y, away));
    let free = smoothstep(1.0, 9.0, distance(place, params.calm.xz));
    var out = vertex;
    out.position.y += params.height * far * free * (swell_at(place, params).rise - 0.3);
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let swell = swell_at(place, params);
    let away = length(place);
    // Far swells have half as many lines.
    let is_far = smoothstep(GROWING.x, GROWING.y, away);
    let rows = LINES * swell.phase;
    let weight = 0.08 + 0.55 * swell.rise;
    let even = engraving(0.5 * rows, 0.5 * weight * (1.0 + is_far));
    let odd = engraving(0.5 * rows + 0.5, 0.5 * weight * (1.0 - is_far));
    let cap = 4.0 * (swell.rise - 0.58) * smoothstep(9.0, 18.0, away) * (1.0 - 0.3 * is_far);

    var color = mix(params.dark, params.middle, above(swell.rise - 0.12));
    color = mix(color, params.line, max(even, odd));
    color = mix(color, params.foam, lace(0.9 * afloat(place, params.rate), cap));
    let first_band = above(away + 14.0 * swell.rise - 38.0);
    color = mix(color, params.haze, 0.18 * first_band + 0.82 * smoothstep(48.0, DYING.y, away));

    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
