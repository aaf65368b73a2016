//! Still water that mirrors the sky of `dawn` and a product's base, with rays from its lamp.
//!
//! Put `unlit` before it.

import package::lib::sky::sky;

struct Params {
    /// Of the sky's glow, and of the rays.
    color: vec3f, // = "#ff6a2b"
    /// 0 is night, and 1 is daybreak.
    dawn: f32, // = 1 range(0, 1)
    /// The width and the depth of the base, which has round ends and stands at the origin.
    footprint: vec2f, // = [3.08, 1.12] range(0, 5)
    /// Of the base, above the water.
    height: f32, // = 0.3 range(0, 2)
    /// Where the rays come from. They fall towards +Z.
    lamp: vec3f, // = [0, 1, 0]
    /// How bright they are.
    rays: f32, // = 0.45 range(0, 1)
}

/// How far a place on the water is from the base.
fn outside(place: vec2f, footprint: vec2f) -> f32 {
    let radius = 0.5 * min(footprint.x, footprint.y);
    return length(max(abs(place) - 0.5 * footprint + radius, vec2f(0.0))) - radius;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let sight = normalize(surface.position - frame.camera.position);
    let water = sky(sight, params.color, params.dawn);

    let reach = place - params.lamp.xz;
    let slope = reach.x / max(reach.y + 1.2, 0.01);
    let ray = 0.5 + 0.5 * cos(34.0 * slope);
    let pool = exp(-3.5 * slope * slope - 0.5 * length(reach)) * smoothstep(0.7, 2.4, reach.y);

    // The lamp lights the water round the base, right up to a thin line of shadow.
    let gap = max(outside(place, params.footprint), 0.0);
    let spill = 0.45 * params.dawn * exp(-0.9 * gap + 3.0 * sight.y);
    let contact = 1.0 - exp(-20.0 * gap);

    // The mirrored line of sight steps towards the base, and meets it if it is still low enough.
    let heading = normalize(sight.xz);
    var run = gap;
    for (var count = 0; count < 3; count++) {
        run += outside(place + run * heading, params.footprint);
    }
    let rise = run * -sight.y / length(sight.xz) / params.height;
    let meets = 1.0 - smoothstep(0.0, 0.06, outside(place + run * heading, params.footprint));
    let mirrored = meets * (1.0 - smoothstep(0.9, 1.1, rise)) * (0.8 - 0.2 * rise);
    // The polished edge along the top of the base.
    let rim = 0.07 * meets * (1.0 - smoothstep(0.0, 0.1, abs(rise - 0.95)));

    let light = water + params.color * (spill + params.rays * pool * (0.3 + ray * ray));
    var out = surface;
    out.color = vec3f(0.0);
    out.emissive = light * contact * (1.0 - mirrored) + rim * vec3f(1.0, 0.7, 0.45);
    return out;
}
