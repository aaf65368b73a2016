//! Streams the instances of a sphere away along -Z, drawn out into strokes: spray, or speed lines.

struct Params {
    /// How far a stroke travels.
    reach: f32, // = 10 range(0, 100)
    /// The least and the most distance from the axis at which one starts.
    radii: vec2f, // = [0, 0] range(0, 50)
    /// How far the strongest is thrown aside and up, on an arc that falls again.
    toss: vec2f, // = [0, 0] range(-20, 20)
    /// The share that is thrown to the other side.
    balance: f32, // = 0.25 range(0, 1)
    /// Half the width of the largest, and half its length as a share of the journey.
    size: vec2f, // = [0.1, 0.1] range(0, 1)
    /// Of most strokes.
    color: vec3f, // = "#fff8e8"
    /// Of every third one.
    tint: vec3f, // = "#98ecd8"
    /// Journeys a second.
    rate: f32, // = 2 range(0, 8) accumulate(1)
}

/// A stroke thins within this distance of the camera, so that it never fills the frame.
const NEAR = 11.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 7u) * vec4f(1.0, 31.0, 131.0, 523.0));
    let age = fract(params.rate + luck.x);
    let around = vec2f(cos(TAU * luck.y), sin(TAU * luck.y));
    let start = around * mix(params.radii.x, params.radii.y, luck.z);
    let toss = params.toss * vec2f(luck.y - params.balance, 0.15 + luck.z);

    // What is tossed leaves as long claws, and breaks into drops.
    let is_tossed = saturate(params.toss.y);
    let breaking = mix(1.0, 0.05 + smoothstep(0.55, 0.12, age), is_tossed);
    let size = params.size * (0.3 + 0.7 * luck.w) * saturate(9.0 * min(age, 1.0 - age));
    // Each stroke bends along its own path, and is fattest near its head.
    let along = vertex.position.y;
    let moment = max(age + along * size.y * breaking, 0.0);
    let arc = vec2f(moment, 3.2 * pow(moment + 1e-6, 0.75) * (1.0 - moment));
    let place = vec3f(start + toss * arc, -params.reach * moment);
    let world = vertex.world_from_object;
    let away = distance((world * vec4f(place, 1.0)).xyz, frame.camera.position);
    let girth = size.x * (0.6 + 0.4 * along) * saturate(away / NEAR - 0.2);

    var out = vertex;
    out.position = place + vec3f(vertex.position.xz * girth, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = select(params.color, params.tint, surface.instance % 3u == 0u);
    out.unlit = true;
    return out;
}
