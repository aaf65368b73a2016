//! Prints a coloured light as one flat shape, on whatever squarely faces its source. It keeps its
//! hue on any colour, where a lamp would mix with it. Put it last.

import package::lib::lace::over;

struct Params {
    /// Where the light comes from, in the world.
    source: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Its alpha is the light's strength.
    color: vec4f, // = "#8ff5e0c0"
    /// The cosine to the source at which the shape begins.
    edge: f32, // = 0.72 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let facing = dot(surface.normal, normalize(params.source - surface.position));
    // Hair and eyes stay dark.
    let paleness = smoothstep(0.0, 0.3, surface.color.r);
    let cover = params.color.a * over(facing - params.edge) * mix(0.15, 1.0, paleness);
    var out = surface;
    out.color *= 1.0 - cover;
    out.emissive = mix(out.emissive, params.color.rgb, cover);
    return out;
}
