//! Edges the land with a line of foam and a band of sand, where it comes down to the water.

import package::lib::sdf::fill;

struct Params {
    /// The world y of the water.
    level: f32, // = -8 range(-20, 20)
    /// Of the beach.
    sand: vec3f, // = "#f4d67c"
    /// Of the water's edge.
    foam: vec3f, // = "#fffbe6"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position;
    let scallops = 1.0 + 0.3 * sin(1.3 * place.x + place.z) + 0.15 * sin(3.7 * place.x);
    let height = (place.y - params.level) / scallops;
    let pixel = max(fwidth(height), 1e-5);
    var out = surface;
    out.color = mix(out.color, params.sand, fill(height - 0.4, pixel));
    out.color = mix(out.color, params.foam, fill(height - 0.1, pixel));
    return out;
}
