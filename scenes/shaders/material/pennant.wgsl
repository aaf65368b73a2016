//! Streams a long `grid` away along -Z as a ribbon that faces the camera: a scarf, or a trail of
//! vapour. A second instance starts from the other side.

struct Params {
    /// Where it starts.
    root: vec3f, // = [0, 0, 0] range(-5, 5)
    /// Its length.
    reach: f32, // = 3 range(0, 20)
    /// Half its width at the root, in the middle and at the end.
    width: vec3f, // = [0.05, 0.05, 0.05] range(0, 1)
    /// How far its end is blown aside and up.
    drift: vec2f, // = [0, 0] range(-5, 5)
    /// How far its waves swing.
    swing: f32, // = 0 range(0, 1)
    /// The degrees that it winds round the z axis.
    twist: f32, // = 0 range(-720, 720)
    /// Of its face.
    color: vec3f, // = "#fff8e8"
    /// Of its back, which shows where a wave turns it over.
    back: vec3f, // = "#fff8e8"
    /// Of its edges. Its alpha is how strong they are.
    ink: vec4f, // = "#00000000"
    /// Waves a second.
    rate: f32, // = 2.3 range(0, 8) accumulate(1)
}

/// Along its length.
const WAVES = 1.7;

fn spine(along: f32, side: f32, params: Params) -> vec3f {
    let phase = TAU * (WAVES * along - params.rate);
    let wave = params.swing * along * vec2f(sin(phase), 0.9 * sin(phase + 1.0));
    let start = params.root.xy * vec2f(side, 1.0);
    let angle = radians(params.twist) * along;
    let wound = mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle)) * start;
    let blown = params.drift * vec2f(along * along, along * (2.0 - along));
    return vec3f(wound + wave + blown, params.root.z - params.reach * along);
}

/// Above 0 where its face shows, and below where its back does.
fn turned(along: f32, params: Params) -> f32 {
    let facing = cos(TAU * (WAVES * along - params.rate)) + 0.4;
    return mix(1.0, facing, saturate(9.0 * params.swing * along));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let along = vertex.uv.x;
    let side = 1.0 - 2.0 * f32(vertex.instance);
    let place = spine(along, side, params);
    let world = vertex.world_from_object;
    let away = (world * vec4f(place, 1.0)).xyz - frame.camera.position;
    let sight = (vec4f(away, 0.0) * world).xyz;
    let tangent = spine(along + 0.01, side, params) - place + vec3f(0.0, 0.0, -1e-5);
    let widths = mix(params.width.xy, params.width.yz, vec2f(2.0 * along, 2.0 * along - 1.0));
    let openness = 0.35 + 0.65 * saturate(abs(turned(along, params)));
    let width = select(widths.x, widths.y, along > 0.5) * openness;

    var out = vertex;
    out.position = place + normalize(cross(tangent, sight)) * width * (2.0 * vertex.uv.y - 1.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = select(params.back, params.color, turned(surface.uv.x, params) > 0.0);
    out.unlit = true;
    out.outline = params.ink;
    return out;
}
