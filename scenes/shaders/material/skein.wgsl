//! Strings the instances out as a twisting ribbon of birds behind the object's origin, which leads
//! them. The pointer draws the ribbon towards itself.
//!
//! The ribbon is a cubic Bézier curve from the origin, with a wave that runs down it.

struct Params {
    /// The curve leaves the leader towards this point.
    near: vec3f, // = [0, 0, -10]
    /// It bends towards this one.
    far: vec3f, // = [5, 0, -20]
    /// It ends here.
    tail: vec3f, // = [0, 0, -30]
    /// Of the ribbon, at its end.
    width: f32, // = 4 range(0, 40)
    /// The files that they fly in; 2 makes a V.
    files: u32, // = 2 range(2, 20)
    /// How far the ribbon is turned about itself at the leader, and at its end, in degrees.
    twist: vec2f, // = [0, 0] range(-720, 720)
    /// How far birds stray from their places.
    stray: f32, // = 0.5 range(0, 10)
    /// The share of the curve that lies before the first bird.
    gap: f32, // = 0.05 range(0, 1)
    /// How far the wave moves it.
    wave: vec3f, // = [0, 1, 0]
    /// Waves a second.
    rate: f32, // = 0.2 range(0, 2) accumulate(1)
    /// The scale of the first bird and of the last.
    size: vec2f, // = [0.6, 0.6] range(0, 4)
    /// How far birds turn from the curve to fly level.
    level: f32, // = 0.7 range(0, 1)
    /// How far they bank, in degrees.
    bank: f32, // = 0 range(-90, 90)
    /// How far birds near the pointer go to it.
    pull: f32, // = 0.5 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const REACH = 0.4;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 60u) * vec2f(1.0, 131.0)) - 0.5;
    let rank = (f32(vertex.instance) + 0.5) / f32(instance_count());
    let t = mix(params.gap, 1.0, rank * (0.45 + 0.55 * rank));
    let s = 1.0 - t;
    let curve = 3.0 * s * t * (s * params.near + t * params.far) + t * t * t * params.tail;
    let back = s * s * params.near + 2.0 * s * t * (params.far - params.near)
        + t * t * (params.tail - params.far);
    let phase = TAU * (1.6 * t - params.rate);
    let slope = 3.0 * back + params.wave * TAU * 1.6 * t * cos(phase);
    let ahead = normalize(-slope * vec3f(1.0, 1.0 - params.level, 1.0) + 1e-5);
    let side = normalize(vec3f(ahead.z, 0.0, -ahead.x) + 1e-5);
    let above = cross(ahead, side);

    let lane = f32(vertex.instance % params.files) / f32(params.files - 1u) - 0.5;
    let twist = radians(mix(params.twist.x, params.twist.y, t)) + 0.25 * sin(phase);
    let across = side * cos(twist) + above * sin(twist);
    let width = params.width * pow(t, 0.7);
    var place = curve + params.wave * t * sin(phase) + across * lane * width;
    place += params.stray * (above * luck.x + (side + ahead) * luck.y);

    let world = (vertex.world_from_object * vec4f(place, 1.0)).xyz;
    let seen = project(frame.camera, world);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let drawn = params.pull * exp(-dot(off, off) / (REACH * REACH)) * saturate(4.0 * t);
    let scale = length(vertex.world_from_object[0].xyz);
    place += (unproject(frame.camera, frame.pointer.uv, seen.z) - world) * drawn / scale;

    let bank = radians(params.bank) + 0.35 * luck.x + 0.2 * sin(phase) + 3.0 * drawn * off.y;
    let wing = side * cos(bank) + above * sin(bank);
    let turn = mat3x3f(wing, cross(ahead, wing), ahead);
    var out = vertex;
    out.position = place + turn * vertex.position * mix(params.size.x, params.size.y, t);
    out.normal = turn * vertex.normal;
    return out;
}
