//! Grains a twig along its length, and lays a ragged crust of rime on its upper side.

import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::contours;

struct Params {
    /// Of the grain.
    grain: vec3f, // = "#5f93c8"
    /// Of the rime.
    rime: vec3f, // = "#f8fbff"
    /// Of the rime's lower edge.
    fringe: vec3f, // = "#a8dce8"
    /// How much a face must turn upwards to hold rime.
    level: f32, // = 0.55 range(-1, 1)
    /// Teeth along its edge, to a unit of the mesh.
    teeth: f32, // = 5 range(0, 20)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let wander = noise(surface.local * vec3f(0.6, 2.0, 2.0));
    let grain = contours(16.0 * surface.mesh_uv.x + wander, frame.framed_size.y / 400.0);
    let ragged = 0.2 * noise(surface.local * params.teeth * vec3f(1.0, 0.4, 0.4));
    let gap = params.level - surface.normal.y + ragged;
    let pixel = max(fwidth(gap), 1e-5);
    let crust = fill(gap, pixel);
    var out = surface;
    out.color = mix(surface.color, params.grain, grain * saturate(0.6 + wander)) * (1.0 - crust);
    out.emissive = mix(params.fringe, params.rime, fill(gap + 0.14, pixel)) * crust;
    return out;
}
