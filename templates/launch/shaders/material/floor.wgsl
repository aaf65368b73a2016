//! Still water that mirrors the sky of `dawn`, with a product's shadow and rays from its lamp. Put `unlit` before it.

import package::lib::sky::sky;

struct Params {
    /// Of the sky's glow, and of the rays.
    color: vec3f, // = "#ff6a2b"
    /// 0 is night, and 1 is daybreak.
    dawn: f32, // = 1 range(0, 1)
    /// The width and the depth of the shadow, round the origin.
    footprint: vec2f, // = [3, 1] range(0, 5)
    /// Where the rays come from. They fall towards +Z.
    lamp: vec3f, // = [0, 1, 0]
    /// How bright they are.
    rays: f32, // = 0.3 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sight = normalize(surface.position - frame.camera.position);
    let water = sky(sight, params.color, params.dawn);

    let outside = length(max(abs(surface.position.xz) - 0.5 * params.footprint + 0.4, vec2f(0.0))) - 0.4;
    let open = 1.0 - exp(-2.0 * max(outside, 0.0));

    let reach = surface.position.xz - params.lamp.xz;
    let slope = reach.x / max(reach.y + 1.2, 0.01);
    let ray = 0.5 + 0.5 * cos(34.0 * slope);
    let pool = exp(-3.5 * slope * slope - 0.7 * length(reach)) * smoothstep(0.7, 1.4, reach.y);

    var out = surface;
    out.color = vec3f(0.0);
    out.emissive = open * (water + params.rays * params.color * pool * (0.3 + ray * ray));
    return out;
}
