//! A ground that shows only the shadows on it, for an object with `alpha_mode = "blend"`.
//!
//! It is unlit. Its alpha is multiplied by the share of all light, the ambient and the environment
//! included, that shadows keep from it. That fades out towards the rim of a disc or a grid.

import package::lib::color::luminance;

struct Params {
    /// Of the shadows.
    color: vec3f, // = "#000000"
    /// At 1, shadows darken what is behind as they would darken a matte ground.
    strength: f32, // = 1 range(0, 2)
    /// The share of the way from the rim to the middle over which they fade in; 0 cuts them off.
    fade: f32, // = 0.5 range(0, 1)
}

fn shadowed_share(position: vec3f, normal: vec3f) -> f32 {
    var total = PI * luminance(ambient(normal) + environment_diffuse(normal));
    var blocked = 0.0;
    for (var index = 0u; index < light_count(); index++) {
        let light = light_at(index, position);
        let facing = saturate(dot(normal, light.direction));
        let unhindered = luminance(light.color / shadow_tint(light, position)) * facing;
        let share = shadow(light, position + normal * light.shadow_offset);
        total += unhindered;
        blocked += unhindered - luminance(light.color) * facing * share;
    }
    return blocked / max(total, 1e-6);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let from_rim = 1.0 - 2.0 * length(surface.mesh_uv - 0.5);
    let faded = smoothstep(0.0, max(params.fade, 1e-6), from_rim);
    let darkness = saturate(params.strength * shadowed_share(surface.position, surface.normal));
    var out = surface;
    out.color = params.color;
    out.alpha *= darkness * select(1.0, faded, params.fade > 0.0);
    out.unlit = true;
    return out;
}
