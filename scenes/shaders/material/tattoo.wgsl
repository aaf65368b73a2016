//! Lays a drawing on a surface, and keeps its edges sharp however close the camera comes.

/// Red is the drawing, and green a sign that can light up.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the drawing.
    color: vec3f, // = "#04242e"
    /// Of the sign.
    sign: vec3f, // = "#000000"
    /// Light that the sign gives off, as a multiple of its colour.
    glow: f32, // = 0 range(0, 4)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let texels = surface.uv * vec2f(textureDimensions(map));
    let zoom = max(inverseSqrt(max(length(dpdx(texels)) * length(dpdy(texels)), 1e-4)), 1.0);
    let drawn = saturate((textureSample(map, linear_clamp, surface.uv).rg - 0.5) * zoom + 0.5);
    let has_sign = any(params.sign != vec3f(0.0));
    let sign = select(0.0, drawn.g, has_sign);
    var out = surface;
    out.color = mix(mix(out.color, params.color, drawn.r), params.sign, sign);
    out.emissive += params.sign * params.glow * sign;
    return out;
}
