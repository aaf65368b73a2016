//! Lodges snow on the traveller's hat and shoulders. Put it after `figure`.

import package::lib::edge::above;
import package::lib::noise::noise;

struct Params {
    /// Of the snow.
    color: vec3f, // = "#e8e6ff"
    /// How much of her it covers.
    amount: f32, // = 1 range(0, 1)
    /// Where her head is.
    head: vec3f, // = [0, 1.5, 0] range(-20, 20)
}

/// How far from her head it lies, so that her arms and her cloak stay clear.
const REACH = 0.42;
/// How far above her head the cap of snow on her hat begins.
const CAP = 0.11;
/// Lumps to a scene unit.
const LUMPS = 24.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let is_printed = f32(any(surface.mesh_uv != vec2f(0.0)));
    let from_head = surface.position - params.head;
    let lumps = noise(LUMPS * from_head) + noise(0.3 * LUMPS * from_head);
    // On her hat it lies as a cap, and leaves the brim bare.
    let capped = 3.5 * (from_head.y - CAP) * step(-0.08, from_head.y);
    let lodged = surface.normal.y + capped + 0.1 * lumps - mix(1.25, 0.8, params.amount);
    let beyond = smoothstep(0.8 * REACH, 1.2 * REACH, length(from_head));
    var out = surface;
    out.color = mix(out.color, params.color, above(mix(lodged, -1.0, beyond)) * is_printed);
    return out;
}
