//! Makes the surface give off light.
//!
//! emissive += intensity · color · map · mix(1, the surface's colour, inherit)

/// Where it glows, and in what colour.
var map: texture_2d<f32>; // = "white" srgb

struct Params {
    /// Colour of the light.
    color: vec3f, // = "#ffffff"
    /// 1 is as bright as a white face in full sun; more feeds bloom.
    intensity: f32, // = 1 range(0, 20)
    /// How much the light takes on the colour that the surface, or the particle, has so far.
    inherit: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var light = params.intensity * params.color * mix(vec3f(1.0), surface.color, params.inherit);
    if map_is_set {
        let texel = textureSample(map, linear_repeat, surface.uv);
        light *= texel.rgb * texel.a;
    }
    var out = surface;
    out.emissive += light;
    return out;
}
