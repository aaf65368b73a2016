//! Tapering rays and a ring that spread from the middle of a `disc` of radius 1. It wants
//! `alpha_mode = "mask"`.

struct Params {
    /// How far the longest rays reach.
    reach: f32, // = 1 range(0, 1)
    /// Where they begin.
    hole: f32, // = 0.2 range(0, 1)
    /// Of a ring that thins as it grows.
    ring: f32, // = 0 range(0, 1)
}

const RAYS = 24.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let radius = length(surface.local.xz);
    let lane = (atan2(surface.local.x, surface.local.z + 1e-6) / TAU + 0.5) * RAYS;
    let ray = u32(round(lane)) % u32(RAYS);
    let long = params.reach * select(0.4, 0.7 + 0.3 * random(ray, 1u), ray % 2u == 0u);
    let along = saturate((radius - params.hole) / max(long - params.hole, 1e-4));
    let half_width = 0.3 * min(8.0 * along, (1.0 - along) * (1.0 - along));
    let on_ring = abs(radius - params.ring) < 0.04 * params.ring * (1.0 - params.ring);
    var out = surface;
    out.alpha = f32(abs(lane - round(lane)) < half_width || on_ring);
    return out;
}
