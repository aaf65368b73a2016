//! A burst of tapered rays, for an `add` quad. They shoot out, leave their source, and thin away.

import package::lib::sdf::fill;

struct Params {
    /// Of the light.
    color: vec3f, // = "#fff0d0"
    /// From 0, before the rays start, to 1, when they have gone.
    burst: f32, // = 0.4 range(0, 1)
    /// Within this share of the quad there are no rays, so that what gleams can be seen.
    hollow: f32, // = 0.3 range(0, 1)
    /// How many rays there are.
    count: f32, // = 18 range(4, 64)
    /// The strength of the glow behind them.
    glow: f32, // = 0.4 range(0, 1)
}

/// The most of the gap between two rays that one fills.
const GIRTH = 0.16;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = 2.0 * surface.mesh_uv - 1.0;
    let pixel = max(0.7 * length(fwidth(place)), 1e-5);
    let radius = length(place);
    let around = params.count * (atan2(place.x, place.y + 1e-6) / TAU + 0.5);
    let ray = u32(around);
    // Long rays and short ones alternate.
    let longest = mix(0.65, 1.0, random(ray, 3u)) * mix(1.0, 0.62, f32(ray % 2u));
    let head = mix(params.hollow, 1.0, longest * sqrt(params.burst));
    let tail = mix(params.hollow, head, smoothstep(0.3, 1.0, params.burst));
    let along = saturate((radius - tail) / max(head - tail, 1e-4));
    let gap = TAU * radius / params.count;
    let swell = 6.75 * along * (1.0 - along) * (1.0 - along);
    let half_width = GIRTH * gap * swell * (1.0 - params.burst * params.burst);
    let aside = abs(fract(around) - 0.5) * gap;
    let rays = fill(aside - half_width, pixel) * saturate(2.0 * half_width / pixel);
    let life = 4.0 * params.burst * (1.0 - params.burst);

    var out = surface;
    out.color = params.color;
    out.alpha = saturate(0.8 * rays + params.glow * life * pow(saturate(1.0 - radius), 3.0));
    out.unlit = true;
    return out;
}
