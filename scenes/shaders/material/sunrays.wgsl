//! A fan of tapered rays on a `quad` of size 2, from its middle towards +Y. It wants
//! `alpha_mode = "blend"`.

import package::lib::edge::above;

struct Params {
    /// Of the light.
    color: vec3f, // = "#ffd070"
    /// Degrees from the fan's middle to its edge.
    spread: f32, // = 20 range(1, 180)
    /// Rays on each side.
    count: f32, // = 3 range(1, 30)
    /// How far they have grown, as a share of the quad.
    reach: f32, // = 1 range(0, 1)
    /// How much of them shows.
    strength: f32, // = 1 range(0, 1)
    /// Times a second that each swells.
    shimmer: f32, // = 0.5 range(0, 3) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.local.xy;
    let aside = atan2(p.x, p.y + 1e-6) / radians(params.spread);
    let lane = aside * params.count;
    let luck = random(u32(round(lane) + 100.0), 5u);
    let along = length(p) / max(params.reach, 1e-4);
    let way = along / (0.45 + 0.55 * luck);
    let girth = (0.1 + 0.36 * luck * luck + 0.05 * sin(TAU * (params.shimmer + luck))) * (1.0 - way * way);
    let ray = above(girth - abs(lane - round(lane))) * saturate(1.0 - 0.8 * way);
    let glow = pow(saturate(1.0 - along), 2.5);

    var out = surface;
    out.color = vec3f(0.0);
    out.emissive = params.color * (1.0 + 1.6 * glow);
    out.alpha = saturate(0.5 * ray + 0.9 * glow) * above(1.001 - abs(aside)) * params.strength;
    out.unlit = true;
    return out;
}
