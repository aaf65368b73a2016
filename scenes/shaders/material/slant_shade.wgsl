//! The hard shadow of something vast and out of sight: all that lies beyond a plane is shaded.

import package::lib::edge::above;

struct Params {
    /// A point of the shadow's edge, in the world.
    edge: vec3f, // = [0, 0, 0] range(-50, 50)
    /// The way into the shadow.
    inward: vec3f, // = [0, 1, 0] range(-1, 1)
    /// What a pale surface turns to in the shadow.
    shade: vec3f, // = "#74559c"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let shaded = params.shade * (0.15 + 1.1 * surface.color.r);
    var out = surface;
    out.color = mix(surface.color, shaded, above(dot(surface.position - params.edge, params.inward)));
    return out;
}
