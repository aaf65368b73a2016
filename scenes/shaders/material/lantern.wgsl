//! A figure in cold light, beside the pearl. It warms in flat bands what faces it, and shines red
//! through fingers that touch it.

import package::lib::edge::above;

struct Params {
    /// Where the pearl is.
    pearl: vec3f, // = [0, 0, 0]
    /// How far its light goes.
    reach: f32, // = 0.1 range(0, 1)
    /// Multiplies what it lights.
    warm: vec3f, // = "#fff0d4"
    /// Of its light through skin.
    ember: vec3f, // = "#ff8858"
    /// Multiplies what only the sky lights.
    cold: vec3f, // = "#e4e8ff"
    /// Multiplies what neither does.
    shade: vec3f, // = "#b8b4e4"
}

/// Skin that is within this distance of the pearl's middle glows.
const TOUCH = 0.054;

fn surface(surface: Surface, params: Params) -> Surface {
    let skylit = above(dot(surface.normal, light_at(0u, surface.position).direction) - 0.1);
    let to_pearl = params.pearl - surface.position;
    let away = length(to_pearl);
    let facing = dot(surface.normal, to_pearl / away);
    let strength = saturate(2.5 * (1.0 - away / params.reach));
    let lit = above(facing + 0.12) * strength;
    let through = (1.0 - smoothstep(TOUCH - 0.015, TOUCH + 0.02, away)) * smoothstep(0.1, 0.4, params.reach);

    var color = surface.color * mix(params.shade, params.cold, skylit);
    color = mix(color, params.ember, through);
    // Dark hair takes the light without its tint, which would grey it.
    let tint = mix(vec3f(1.7), 1.2 * params.warm, saturate(4.0 * surface.color.r));
    color = mix(color, tint * surface.color, lit);
    color = mix(color, params.warm, through * above(facing - 0.35));
    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
