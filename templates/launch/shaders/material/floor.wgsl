//! A floor that mirrors the sky of `dawn`, with rays that fan out from a lamp.

import package::lib::sky::sky;

struct Params {
    /// Of the sky's glow, and of the rays.
    color: vec3f, // = "#ff6a2b"
    /// 0 is night, and 1 is daybreak.
    dawn: f32, // = 1 range(0, 1)
    /// Where the rays come from. They fall towards +Z.
    lamp: vec3f, // = [0, 1, 0]
    /// How bright they are.
    rays: f32, // = 0.3 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sight = normalize(surface.position - frame.camera.position);
    let reach = surface.position.xz - params.lamp.xz;
    let slope = reach.x / max(reach.y + 1.2, 0.01);
    let ray = 0.5 + 0.5 * cos(34.0 * slope);
    let pool = exp(-3.5 * slope * slope - 0.7 * length(reach)) * smoothstep(0.7, 1.4, reach.y);

    // The first light's shadow darkens the reflection too, which keeps things from floating on it.
    let open = 0.25 + 0.75 * shadow(light_at(0u, surface.position), surface.position + vec3f(0.0, 0.03, 0.0));

    var out = surface;
    out.color = vec3f(0.03, 0.033, 0.045) * saturate(-4.0 * sight.y);
    out.specular = 0.0;
    out.emissive = sky(sight, params.color, params.dawn) * open;
    out.emissive += params.rays * params.color * pool * (0.3 + ray * ray);
    return out;
}
