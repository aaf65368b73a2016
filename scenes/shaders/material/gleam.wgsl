//! A drawn star of light, for an `add` or `blend` quad of size 2, which it turns to the camera.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Of the light. Its alpha is its strength.
    color: vec4f, // = "#fff0d0"
    /// The length of the rays, as a share of the quad.
    rays: f32, // = 1 range(0, 1)
    /// The radius of a ring, which fades as it nears 1.
    ring: f32, // = 0.45 range(0, 1)
    /// The strength of the flat glow inside the ring.
    glow: f32, // = 0.25 range(0, 1)
    /// Within this radius there are no rays, so that what gleams can be seen.
    hollow: f32, // = 0.28 range(0, 1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let facing = frame.camera.right * vertex.position.x + frame.camera.up * vertex.position.y;
    var out = vertex;
    out.position = (vec4f(facing, 0.0) * world).xyz / max(length(world[0]), 1e-6);
    out.normal = vertex.normal;
    return out;
}

/// The distance to four tapering rays along the axes.
fn star(place: vec2f, reach: f32) -> f32 {
    let along = max(abs(place.x), abs(place.y));
    let taper = 1.0 - along / max(reach, 1e-4);
    return min(abs(place.x), abs(place.y)) - 0.07 * reach * taper * abs(taper);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = 2.0 * surface.mesh_uv - 1.0;
    let pixel = max(fwidth(place.x), 1e-5);
    let slanted = 0.7071 * vec2f(place.x + place.y, place.x - place.y);
    let gap = min(star(place, params.rays), star(slanted, 0.6 * params.rays));
    let reach = f32(length(place) < params.rays) * fill(params.hollow - length(place), pixel);
    let off_ring = length(place) - params.ring;
    let fading = 1.0 - params.ring * params.ring;
    let halo = max(stroke(off_ring, 0.014, pixel), params.glow * fill(off_ring, pixel));
    var out = surface;
    out.color = params.color.rgb;
    out.alpha = params.color.a * max(fill(gap, pixel) * reach, halo * fading);
    out.unlit = true;
    return out;
}
