//! Draws a water field's crests as pale brush strokes and its troughs as dark ones, so that rings
//! show from straight above too. Put it after `water`.

/// A field that runs `wave_equation`, as `{ field = "name" }`.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the crests. Its alpha is their strength.
    crest: vec4f, // = "#fff0d8"
    /// Multiplies the troughs.
    trough: vec3f, // = "#80a8c8"
    /// The least height that is drawn, in scene units.
    height: f32, // = 0.003 range(0, 0.02)
    /// How far a stroke keeps from the steep sides of its ripple, in scene units.
    taper: f32, // = 0.04 range(0, 0.2)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let water = textureSampleLevel(map, linear_clamp, map_uv(surface.position), 0.0);
    let margin = params.height + params.taper * length(water.zw);
    let beyond = vec2f(water.x, -water.x) - margin;
    let drawn = saturate(0.5 + beyond / max(fwidth(beyond), vec2f(1e-6)));
    let shade = mix(vec3f(1.0), params.trough, drawn.y);
    let pale = drawn.x * params.crest.a;
    var out = surface;
    out.color *= shade * (1.0 - pale);
    out.emissive = mix(out.emissive * shade, params.crest.rgb, pale);
    return out;
}
