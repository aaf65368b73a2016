//! Turns a quad into a round-ended button at the bottom left of the picture, whatever the camera does.
//!
//! Leave the object where it is, at the origin, and give it `alpha_mode = "mask"`.

struct Params {
    /// Its distance from the left margin, in its own heights.
    left: f32, // = 0 range(0, 12)
    /// In its own heights.
    width: f32, // = 2.4 range(1, 6)
    /// At 1 it is filled.
    lit: f32, // = 0 range(0, 1)
    /// Of its rim.
    ink: vec3f, // = "#f7ecd4"
    /// Of its face when it is lit.
    fill: vec3f, // = "#ffc878"
    /// Of its face otherwise.
    paper: vec3f, // = "#0a1030"
}

// As shares of the picture's shorter side.
const HEIGHT = 0.085;
const MARGIN = 0.07;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let within = (vertex.position.xy + 0.5) * vec2f(params.width, 1.0);
    let unit = min(frame.size.x, frame.size.y) / frame.size;
    let place = unit * (MARGIN + HEIGHT * (within + vec2f(params.left, 0.0)));
    var out = vertex;
    out.position = unproject(frame.camera, vec2f(place.x, 1.0 - place.y), 1.0);
    out.normal = -frame.camera.forward;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let point = abs(surface.uv - 0.5) * vec2f(params.width, 1.0);
    let inside = 0.48 - length(vec2f(max(point.x - 0.5 * (params.width - 1.0), 0.0), point.y));
    let pixel = fwidth(surface.uv.y);
    let rim = saturate((0.02 - inside) / pixel + 0.5);
    // A lit button keeps a dark border, which parts it from anything pale behind.
    let filled = params.lit * saturate((inside - 0.07) / pixel + 0.5);
    var out = surface;
    out.color = mix(mix(params.paper, params.ink, rim), params.fill, filled);
    out.alpha = saturate(inside / pixel + 0.5);
    out.unlit = true;
    out.outline = vec4f(0.0);
    return out;
}
