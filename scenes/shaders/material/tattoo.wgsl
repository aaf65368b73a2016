//! Lays a drawing on a surface, and keeps its edges sharp however close the camera comes. Light can
//! run through its lines from a point.

import package::lib::edge::above;

/// Red is the drawing, green a sign, and blue what is always pale.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the drawing.
    color: vec3f, // = "#04242e"
    /// Of the drawing, once the light has reached it.
    lit: vec3f, // = "#8ff5e0"
    /// Of the sign, before and after. Black leaves it out.
    sign: vec3f, // = "#000000"
    lit_sign: vec3f, // = "#8ff5e0"
    /// How much of the sign shows: its strongest green first, so that an eye can open.
    opened: f32, // = 1 range(0, 1)
    /// Of what is always pale. Black leaves it out.
    pale: vec3f, // = "#000000"
    /// Where the light starts, in the world.
    source: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far it has gone.
    reach: f32, // = 0 range(0, 100)
}

const WHITE_HOT = vec3f(0.6, 1.0, 0.85);

fn surface(surface: Surface, params: Params) -> Surface {
    let texels = surface.uv * vec2f(textureDimensions(map));
    let zoom = max(2.0 * inverseSqrt(max(length(dpdx(texels)) * length(dpdy(texels)), 1e-4)), 1.0);
    let inks = textureSample(map, linear_clamp, surface.uv).rgb;
    let drawn = saturate((inks - 0.5) * zoom + 0.5);
    let uncovered = select(above(inks.g - 1.0 + 0.5 * params.opened), drawn.g, params.opened >= 1.0);
    let sign = select(0.0, uncovered, any(params.sign != vec3f(0.0)) && params.opened > 0.0);
    let pale = select(0.0, drawn.b, any(params.pale != vec3f(0.0)));

    // The light is palest at its front.
    let behind = 1.0 - distance(surface.position, params.source) / max(params.reach, 1e-3);
    let reached = saturate(40.0 * behind);
    let front = reached * saturate(1.0 - 3.5 * behind);
    let line = mix(params.color, mix(params.lit, WHITE_HOT, front), reached);
    let glyph = mix(params.sign, mix(params.lit_sign, WHITE_HOT, front), reached);
    var out = surface;
    out.color = mix(mix(out.color, line, drawn.r), glyph, sign);
    out.color = mix(out.color, params.pale, pale);
    return out;
}
