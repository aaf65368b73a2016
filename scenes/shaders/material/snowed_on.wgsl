//! Lodges snow on the traveller's hat and shoulders. Put it after `figure`.

import package::lib::edge::above;
import package::lib::noise::noise;

struct Params {
    /// Of the snow.
    color: vec3f, // = "#e8e6ff"
    /// How much of her it covers.
    amount: f32, // = 1 range(0, 1)
}

/// The height on her model below which none lies, so that her arms and her cloak stay clear.
const SHOULDERS = 1.24;
/// Lumps to a unit of her model.
const LUMPS = 34.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let is_printed = f32(any(surface.mesh_uv != vec2f(0.0)));
    let lumps = noise(LUMPS * surface.local) + noise(0.3 * LUMPS * surface.local);
    let lodged = surface.normal.y + 0.24 * lumps - mix(1.4, 0.78, params.amount);
    let is_high = step(SHOULDERS, surface.local.y) * step(-0.3, surface.local.z);
    var out = surface;
    out.color = mix(out.color, params.color, above(lodged) * is_printed * is_high);
    return out;
}
