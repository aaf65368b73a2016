//! Lays a drawing on a surface, and keeps its edges sharp however close the camera comes. Light can
//! run through its lines from a point.

/// Red is the drawing, and green a sign.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the drawing.
    color: vec3f, // = "#04242e"
    /// Of the drawing, once the light has reached it.
    lit: vec3f, // = "#8ff5e0"
    /// Of the sign, before and after. Black leaves it out.
    sign: vec3f, // = "#000000"
    lit_sign: vec3f, // = "#8ff5e0"
    /// Where the light starts, in the world.
    source: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far it has gone.
    reach: f32, // = 0 range(0, 100)
}

const WHITE_HOT = vec3f(0.6, 1.0, 0.85);

fn surface(surface: Surface, params: Params) -> Surface {
    let texels = surface.uv * vec2f(textureDimensions(map));
    let zoom = max(inverseSqrt(max(length(dpdx(texels)) * length(dpdy(texels)), 1e-4)), 1.0);
    let drawn = saturate((textureSample(map, linear_clamp, surface.uv).rg - 0.5) * zoom + 0.5);
    let sign = select(0.0, drawn.g, any(params.sign != vec3f(0.0)));

    // The light is palest at its front.
    let behind = 1.0 - distance(surface.position, params.source) / max(params.reach, 1e-3);
    let reached = saturate(40.0 * behind);
    let front = reached * saturate(1.0 - 3.5 * behind);
    let line = mix(params.color, mix(params.lit, WHITE_HOT, front), reached);
    let glyph = mix(params.sign, mix(params.lit_sign, WHITE_HOT, front), reached);
    var out = surface;
    out.color = mix(mix(out.color, line, drawn.r), glyph, sign);
    return out;
}
