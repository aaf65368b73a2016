//! Day spreads over the ground from the world's origin, behind a ragged edge of light.
//!
//! Beyond that edge the same picture is printed in the night's inks, with stars in it.

import package::lib::color::luminance;
import package::lib::edge::above;
import package::lib::heavens::angles_of;
import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// How far the day has come.
    radius: f32, // = 5 range(0, 1000)
    /// What the darkest things are at night.
    dark: vec3f, // = "#0c1040"
    /// What middle tones are.
    middle: vec3f, // = "#303888"
    /// What the palest things are.
    pale: vec3f, // = "#d078a0"
    /// How brightly stars are mirrored.
    stars: f32, // = 0 range(0, 1)
    /// Of the day's edge, and of the ripples that follow it.
    ripple: vec3f, // = "#fff0c8"
    /// How strongly those ripples show.
    ripples: f32, // = 0 range(0, 1)
    /// Ripples that pass each second.
    speed: f32, // = 0.4 range(0, 2) accumulate(256)
}

/// The luminances that become `middle` and `pale`.
const TONES = vec2f(0.3, 0.75);
/// The degrees of sight that hold at most one star, and the share of such cells that do.
const STAR_CELL = vec2f(2.2, 1.1);
const STARRY = 0.22;

/// Mirrored stars, each drawn out sideways by the swell.
fn starlight(position: vec3f) -> f32 {
    let cells = (angles_of(-view_direction(position)) + 180.0) / STAR_CELL;
    let id = u32(cells.x) + 512u * u32(cells.y);
    let centre = 0.25 + 0.5 * vec2f(random(id, 1u), random(id, 2u));
    let size = 0.1 * saturate(1.0 - random(id, 0u) / STARRY);
    return above(size - distance(fract(cells), centre)) * step(0.01, size);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let away = max(length(surface.position.xz), 1e-3);
    let tone = luminance(surface.color);
    var night = mix(params.dark, params.middle, saturate(tone / TONES.x));
    night = mix(night, params.pale, smoothstep(TONES.x, TONES.y, tone));
    night = mix(night, params.ripple, params.stars * starlight(surface.position));

    // Ripples widen as they go. Each is broken into strokes that swell and taper.
    let rings = 7.0 * log(away);
    let waves = rings - params.speed;
    let pressure = noise(vec3f(2.6 * surface.position.xz / away, 1.7 * round(waves)));
    let width = saturate(2.2 * pressure + 0.3) * frame.framed_size.y / 200.0;
    let shown = params.ripples * (1.0 - smoothstep(12.0, 45.0, away));
    let day = mix(surface.color, params.ripple, shown * contours(waves, width));

    let ragged = noise(vec3f(4.0 * surface.position.xz / away, 2.0 * rings));
    let behind = log(max(params.radius, 1e-4) / away) + 0.2 * ragged;
    var out = surface;
    out.color = mix(night, mix(params.ripple, day, above(behind - 0.07)), above(behind));
    return out;
}
