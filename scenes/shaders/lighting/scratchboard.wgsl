//! Light scratched out of darkness: the more that arrives, the wider the lines, until they merge.
//!
//! The lines are where planes cut the scene, so they stay on the surfaces. As those recede, every
//! other line thins away. Each light prints over the ones after it, in an ink of its own.

import package::lib::stroke::stroke;

struct Params {
    /// What a white face shows where no light arrives.
    dark: vec3f, // = "#201838"
    /// What it shows under each light. Glass tints them.
    inks: array<vec4f, 4>, // = ["#ffffff"]
    inks_count: u32,
    /// Between lines, in pixels at 1080 rows.
    spacing: f32, // = 9 range(4, 40)
    /// The normal of the cutting planes.
    axis: vec3f, // = [0.55, 1, 0.6] range(-1, 1)
}

/// Lines are never nearer than this many pixels.
const LEAST_SPACING = 3.2;
/// Less light than this draws no line.
const FAINTEST = 0.1;

fn shade(surface: Surface, params: Params) -> vec3f {
    let across = dot(surface.position, params.axis);
    let per_pixel = clamp(length(vec2f(dpdx(across), dpdy(across))), 1e-6, 1.0);
    let spacing = max(params.spacing * frame.framed_size.y / 1080.0, LEAST_SPACING);
    let level = log2(per_pixel * spacing);
    let gap = exp2(floor(level));
    let line = round(across / gap);
    let offset = abs(across - line * gap) / per_pixel;
    let is_odd = 2.0 * fract(0.5 * line);
    let weight = gap / per_pixel * (1.0 + fract(level) * (1.0 - 2.0 * is_odd));

    var printed = params.dark;
    for (var i = light_count(); i > 0u; i--) {
        let light = light_at(i - 1u, surface.position);
        let strength = max(max(light.color.r, light.color.g), max(light.color.b, 1e-5));
        var amount = saturate(strength / PI * dot(surface.normal, light.direction));
        // Outside a spotlight's cone, this saves looking for its shadows.
        if amount > FAINTEST {
            let lifted = surface.position + surface.normal * light.shadow_offset;
            amount *= smoothstep(0.3, 0.7, shadow(light, lifted));
        }
        let lines = stroke(offset, weight * saturate(1.15 * amount - 0.12));
        let covered = mix(lines, 1.0, smoothstep(0.7, 0.95, amount));
        printed = mix(printed, light.color / strength * params.inks[i - 1u].rgb, covered);
    }
    return surface.color * printed + surface.emissive;
}
