//! Draws the path of something that skips, as a stroke that tapers away behind it. It is for a `grid`
//! of size 2 with many vertices along X, which rides at sea level under the thing.

import package::lib::skip::{STRIDE, side_at};

struct Params {
    /// Bounces a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// How far to each side it lands.
    sidestep: f32, // = 0 range(0, 5)
    /// Of an arc.
    height: f32, // = 2.1 range(0, 10)
    /// The stroke's length, in arcs.
    arcs: f32, // = 0.8 range(0.1, 4)
    /// Half the width of the stroke at its head, radians.
    width: f32, // = 0.0075 range(0, 0.05)
    /// Of the stroke.
    color: vec3f, // = "#ffd884"
}

fn path(ago: f32, params: Params) -> vec3f {
    let across = 2.0 * fract(params.rate - ago) - 1.0;
    let aside = params.sidestep * (side_at(params.rate - ago) - side_at(params.rate));
    return vec3f(-STRIDE * ago, params.height * (1.0 - across * across), aside);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let left = 0.5 + 0.5 * vertex.position.x;
    let ago = params.arcs * (1.0 - left);
    let point = path(ago, params);
    let world = vertex.world_from_object;
    let to_eye = frame.camera.position - (world * vec4f(point, 1.0)).xyz;
    let across = normalize(cross(point - path(ago + 0.01, params), to_eye));
    let half_width = params.width * left * left * length(to_eye) / length(world[0].xyz);
    var out = vertex;
    out.position = point + across * vertex.position.z * half_width;
    out.normal = normalize(to_eye);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = params.color;
    out.unlit = true;
    return out;
}
