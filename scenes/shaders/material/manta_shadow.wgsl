//! The shadow of a manta, drawn from its outline with no shadow map. Put it after the shading.

import package::lib::edge::above;

struct Params {
    /// Where the manta is.
    center: vec3f, // = [0, 10, 0] range(-50, 50)
    /// The way it swims.
    heading: vec3f, // = [1, 0, 0] range(-1, 1)
    /// At 1, it is 15 across.
    scale: f32, // = 1 range(0.1, 4)
    /// The way the light goes.
    direction: vec3f, // = [0, -1, 0] range(-1, 1)
    /// Multiplies the colour in the shadow.
    shade: vec3f, // = "#506090"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let offset = surface.position - params.center;
    let across = normalize(cross(params.heading, params.direction));
    let ahead = normalize(cross(params.direction, across));
    let x = abs(dot(offset, across)) / params.scale;
    let z = dot(offset, ahead) / params.scale;

    let leading = 1.6 - 0.088 * x * x;
    let trailing = -2.5 - 2.5 * exp(-x * x / 4.5) - 0.8 * smoothstep(5.0, 7.5, x);
    let wings = min(leading - z, z - trailing);
    let horns = 0.28 * (1.0 - length(vec2f(x - 1.25, z - 1.9) / vec2f(0.28, 1.1)));
    let tail = min(0.025 * (z + 12.0) - x, -z);
    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade, above(max(wings, max(horns, tail))));
    return out;
}
