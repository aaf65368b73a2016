//! Day spreads over the ground from the world's origin, behind a ring of light. Beyond it is night.

import package::lib::edge::above;
import package::lib::stroke::{contours, stroke};

struct Params {
    /// How far the day has come.
    radius: f32, // = 5 range(0, 1000)
    /// Multiplies what it has reached.
    day: vec3f, // = "#ffffff"
    /// Multiplies the rest.
    night: vec3f, // = "#6848a0"
    /// Of the ring.
    ring: vec3f, // = "#8ff5e0"
    /// Of the ripples that follow it.
    ripple: vec3f, // = "#fff0c8"
    /// How strongly those show.
    ripples: f32, // = 0 range(0, 1)
    /// Ripples that pass each second.
    speed: f32, // = 0.25 range(0, 2) accumulate(2)
}

/// Multiplies the water between every other pair of ripples.
const TROUGH = vec3f(0.62, 0.8, 0.9);

fn surface(surface: Surface, params: Params) -> Surface {
    let away = max(length(surface.position.xz), 1e-3);
    let line = frame.framed_size.y / 540.0;
    let reached = above(params.radius - away);
    var color = surface.color * mix(params.night, params.day, reached);

    // Ripples widen as they go, and fade before they are too thin to draw.
    let waves = 4.5 * log(away) - params.speed;
    let shown = params.ripples * reached * (1.0 - smoothstep(12.0, 45.0, away));
    color *= mix(vec3f(1.0), TROUGH, shown * above(sin(PI * waves)));
    color = mix(color, params.ripple, shown * contours(waves, 1.6 * line));

    let to_ring = abs(away - params.radius) / max(fwidth(away), 1e-5);
    let ring = stroke(to_ring, 5.0 * line) * step(0.01, params.radius) * saturate(3.0 - params.radius / 40.0);
    var out = surface;
    out.color = mix(color, params.ring, ring);
    return out;
}
