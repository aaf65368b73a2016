//! Washes a coloured light over the pale parts of a figure that face its source. It keeps its hue,
//! where a lamp would mix with theirs. Put it last.

struct Params {
    /// Where the light comes from, in the world.
    source: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Its alpha is the light's strength.
    color: vec4f, // = "#8ff5e080"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let facing = dot(surface.normal, normalize(params.source - surface.position));
    // Hair, eyes and dyed cloth keep their own colour.
    let paleness = smoothstep(0.0, 0.3, min(surface.color.r, surface.color.b));
    let cover = params.color.a * smoothstep(0.1, 1.0, facing) * paleness;
    var out = surface;
    out.color *= 1.0 - cover;
    out.emissive = mix(out.emissive, params.color.rgb, cover);
    return out;
}
