//! Bends each instance of a `grid` into a tapered wisp of cloud, on the wall of a funnel along Z.
//!
//! The wisps wind round it as they come up towards +Z, so near ones and far ones move apart.

import package::lib::edge::above;
import package::lib::random::random3;

struct Params {
    /// The wisps take these in turn.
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
const SPAN = 1.5;
const WINDING = 3.0;
/// How much further down its head is than its tail.
const PITCH = 5.0;
/// Multiplies the band along its outer edge.
const UNDERSIDE = vec3f(0.8, 0.55, 0.6);

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = random3(vertex.instance, 0u);
    let risen = fract(0.618 * f32(vertex.instance) + params.rate);
    let along = vertex.uv.x;
    let grown = params.formed * smoothstep(0.0, 0.3, risen);
    let angle = TAU * luck.x - SPAN * grown * along - WINDING * risen;
    let swell = sin(PI * along * along) * sqrt(grown) * (0.6 + luck.z);
    let middle = mix(params.radii.x, params.radii.y, luck.y);
    let radius = middle + params.width * swell * (2.0 * vertex.uv.y - 1.0);
    let z = params.depth * (risen - 1.0) + PITCH * grown * (1.0 - along);

    var out = vertex;
    out.position = vec3f(radius * cos(angle), radius * sin(angle), z);
    out.normal = vec3f(0.0, 0.0, 1.0);
    out.color = params.colors[vertex.instance % params.colors_count];
    return out;
}

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.color *= mix(vec3f(1.0), UNDERSIDE, above(surface.mesh_uv.y - 0.68));
    out.outline = vec4f(0.0);
    out.unlit = true;
    return out;
}
