//! Stretches highlights and reflections in one direction, as on brushed metal.
//!
//! It shows only on a surface that is fairly smooth, so set a low roughness with `pbr`.

import package::lib::anisotropy::stretch_direction;

struct Params {
    /// 0 leaves highlights round, and 1 draws them out into lines.
    amount: f32, // = 0.7 range(0, 1)
    /// Of the stretch, in degrees anticlockwise from the direction in which u grows.
    angle: f32, // = 0 range(-180, 180)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let along = stretch_direction(surface);
    let across = cross(surface.normal, along);
    let angle = radians(params.angle);
    var out = surface;
    out.anisotropy = params.amount;
    out.anisotropy_direction = along * cos(angle) + across * sin(angle);
    return out;
}
