//! Shows one channel of a field as grey.

/// The field.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// Weights of the field's four channels.
    weights: vec4f, // = [1, 0, 0, 0]
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    let value = textureSampleLevel(map, linear_clamp, surface.uv, 0.0);
    out.color = vec3f(saturate(dot(value, params.weights)));
    return out;
}
