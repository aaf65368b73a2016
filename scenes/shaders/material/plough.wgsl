//! Heaps a fine `grid` into deep snow, through which a trench is ploughed along its x axis.
//!
//! The grid's rim sinks under whatever it lies on. Put it after `snow`.

import package::lib::edge::above;
import package::lib::noise::noise;

struct Params {
    /// Half the grid's size.
    extent: vec2f, // = [4.5, 2.5] range(1, 20)
    /// Of the snow.
    depth: f32, // = 0.06 range(0, 0.5)
    /// The x that the trench has reached.
    reached: f32, // = 0 range(-10, 10)
    /// The x at which someone kneels.
    knees: f32, // = 0 range(-10, 10)
    /// The radius of the hollow there.
    hollow: f32, // = 0 range(0, 2)
    /// Multiplies the colour inside both.
    trodden: vec3f, // = "#a4ace8"
}

const HALF_WIDTH = 0.2;

/// The distance to the trench and the hollow, whose edges break into clods.
fn dug(place: vec2f, params: Params) -> f32 {
    let trench = length(vec2f(max(place.x - params.reached, 0.0), place.y)) - HALF_WIDTH;
    let hollow = length((place - vec2f(params.knees, 0.15)) * vec2f(0.8, 1.0)) - params.hollow;
    let clods = 0.07 * noise(vec3f(7.0 * place, 0.5));
    return min(trench, hollow + 0.2) + clods;
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let share = vertex.position.xz / params.extent;
    // The rows crowd towards the trench.
    let place = vertex.position.xz * vec2f(1.0, 0.3 + 0.7 * share.y * share.y);
    let gap = dug(place, params);
    let lump = 0.4 + 1.2 * noise(vec3f(5.0 * place, 1.5));
    let lip = 0.07 * lump * (1.0 - smoothstep(0.12, 0.4, gap));
    let inside = 1.0 - smoothstep(0.55, 1.0, max(abs(share.x), abs(share.y)));
    let height = (params.depth + lip) * smoothstep(-0.08, 0.14, gap);
    var out = vertex;
    out.position = vec3f(place.x, mix(-0.08, height, inside), place.y);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color *= mix(params.trodden, vec3f(1.0), above(dug(surface.local.xz, params) - 0.1));
    return out;
}
