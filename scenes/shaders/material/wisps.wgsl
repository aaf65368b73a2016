//! Bends each instance of a `grid` into a tapered bank of cloud, on the wall of a funnel along Z.
//!
//! They lie in three layers, which wind round it at their own speeds as they come up towards +Z.

import package::lib::edge::above;
import package::lib::random::random3;
import package::lib::stroke::{contours, stroke};

struct Params {
    /// Of each layer, from the innermost out.
    colors: array<vec4f, 4>, // = ["#ffffff"]
    colors_count: u32,
    /// The funnel's least and greatest radius.
    radii: vec2f, // = [3, 6] range(0, 20)
    /// Its length.
    depth: f32, // = 30 range(0, 100)
    /// Half a wisp's width.
    width: f32, // = 0.3 range(0, 2)
    /// How far they have formed. At 0 they are gone.
    formed: f32, // = 1 range(0, 1)
    /// Times a second that each comes its whole length.
    rate: f32, // = 0.5 range(0, 3) accumulate(1)
}

/// Radians that a wisp spans, and that it turns on its way.
const SPAN = 2.3;
const WINDING = 3.0;
/// How much further down its head is than its tail.
const PITCH = 5.0;
const LAYERS = 3u;
/// Billows along its inner edge.
const BILLOWS = 6.0;
/// Multiplies the band along its outer edge.
const UNDERSIDE = vec3f(0.7, 0.52, 0.68);

/// From 0 in the notch between two billows to 1 on the crown of one.
fn billow(along: f32) -> f32 {
    let across = 2.0 * fract(BILLOWS * along + 0.3 * sin(13.0 * along)) - 1.0;
    return sqrt(saturate(1.0 - across * across));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = random3(vertex.instance, 0u);
    let layer = vertex.instance % LAYERS;
    let outer = f32(layer) / f32(LAYERS - 1u);
    let risen = fract(0.618 * f32(vertex.instance) + params.rate);
    let along = vertex.uv.x;
    let grown = params.formed * smoothstep(0.0, 0.3, risen);
    let angle = TAU * luck.x - SPAN * grown * along - WINDING * risen * (1.5 - outer);
    let swell = sin(PI * along * along) * grown * (0.6 + luck.z) * (0.5 + outer);
    let middle = mix(params.radii.x, params.radii.y, outer);
    let radius = middle + params.width * swell * mix(-0.3 - 0.6 * billow(along), 0.7, vertex.uv.y);
    let z = params.depth * (risen - 1.0) + PITCH * grown * (1.0 - along);

    var out = vertex;
    out.position = vec3f(radius * cos(angle), radius * sin(angle), z);
    out.normal = vec3f(0.0, 0.0, 1.0);
    out.color = params.colors[layer % params.colors_count];
    return out;
}

fn surface(surface: Surface) -> Surface {
    let uv = surface.mesh_uv;
    let pen = max(frame.framed_size.y / 1080.0, 0.4);
    let shaded = above(uv.y - 0.8 + 0.2 * billow(uv.x + 0.05));
    let edge = stroke(uv.y / max(fwidth(uv.y), 1e-6), 4.0 * pen);
    let ink = max(edge, 0.5 * contours(5.0 * uv.y, 1.6 * pen));
    var out = surface;
    out.color *= mix(vec3f(1.0), UNDERSIDE, shaded) * mix(vec3f(1.0), UNDERSIDE * UNDERSIDE, ink);
    out.outline = vec4f(0.0);
    out.unlit = true;
    return out;
}
