//! Draws each upright `quad` as a slanting shaft of sun, which fades towards the ground.
//!
//! Give the object `alpha_mode = "blend"`, and scatter it with `turn = 0`.

import package::lib::edge::above;

struct Params {
    /// Of the light. Its alpha is how strong it is.
    color: vec4f, // = "#f4ffa860"
    /// How far it rises.
    height: f32, // = 7 range(1, 20)
    /// How far it leans along X for each unit that it rises.
    slant: f32, // = 0.55 range(-2, 2)
}

/// Its width at the top, as a share of that at the ground.
const TAPER = 0.35;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let rise = step(0.0, vertex.position.y);
    let height = rise * params.height / length(vertex.world_from_object[1].xyz);
    let across = vertex.position.x * mix(1.0, TAPER, rise);
    var out = vertex;
    out.position = vec3f(across + params.slant * height, height, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let rise = surface.position.y / params.height;
    // A gap parts a thin ray from the broad one.
    let rays = above(abs(surface.mesh_uv.x - 0.25) - 0.06);
    var out = surface;
    out.color = params.color.rgb;
    out.alpha = params.color.a * rays * smoothstep(0.0, 0.3, rise) * smoothstep(1.0, 0.6, rise);
    out.unlit = true;
    return out;
}
