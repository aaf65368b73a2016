//! Ribs along the v of a leaf or a petal.

import package::lib::stroke::contours;

struct Params {
    /// How many there are across u.
    count: f32, // = 12 range(1, 40)
    /// Multiplies the colour on a rib.
    shade: vec3f, // = "#a0b8c8"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let rib = contours(surface.mesh_uv.x * params.count, frame.framed_size.y / 600.0);
    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade, rib);
    return out;
}
