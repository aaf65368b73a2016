//! Strings the instances out in Vs along a cubic Bézier curve, flying towards its head.
//! The pointer draws them towards itself.

struct Params {
    /// Where the first bird flies.
    head: vec3f, // = [0, 0, 0] range(-100, 100)
    /// The curve leaves the head towards this.
    neck: vec3f, // = [0, 0, 3] range(-100, 100)
    /// And comes to the tail from this.
    rump: vec3f, // = [0, 0, 6] range(-100, 100)
    /// Where the last bird flies.
    tail: vec3f, // = [0, 0, 9] range(-100, 100)
    /// How far the Vs lie from the curve, at its head and at its tail.
    girth: vec2f, // = [1, 2] range(0, 20)
    /// The share of the birds that has joined.
    gathered: f32, // = 1 range(0, 1)
    /// The degrees by which the Vs are banked.
    lean: f32, // = 0 range(-90, 90)
    /// The degrees added for each rank further back, so that a roll runs down the V.
    lag: f32, // = 0 range(-90, 90)
    /// Of a bird.
    size: f32, // = 0.6 range(0, 5)
    /// Weaves a second.
    rate: f32, // = 0.25 range(0, 2) accumulate(1)
    /// The share of the way to the pointer that a bird near it goes.
    pull: f32, // = 0.15 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const PULL_REACH = 0.4;
/// Birds in a V.
const SKEIN = 7u;
/// How far aside and behind each pair flies from the one before, in half spans.
const GAP = vec2f(1.25, 1.5);
/// The golden angle, which spreads the Vs evenly round the curve.
const TURN = 2.39996;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 61u) * vec4f(1.0, 31.0, 131.0, 523.0));
    let skein = f32(vertex.instance / SKEIN);
    let member = vertex.instance % SKEIN;
    let rank = f32((member + 1u) / 2u);
    let t = skein / ceil(f32(instance_count()) / f32(SKEIN));
    let s = 1.0 - t;
    let front = s * s * params.head + 2.0 * s * t * params.neck + t * t * params.rump;
    let back = s * s * params.neck + 2.0 * s * t * params.rump + t * t * params.tail;
    let forward = normalize(front - back);
    // The curve may stand on end, so the birds' wings keep to x as it steepens.
    let steepness = pow(abs(forward.y) + 1e-6, 4.0);
    let level = cross(vec3f(0.0, 1.0, 0.0), forward) - vec3f(steepness, 0.0, 0.0);
    let upright = normalize(cross(forward, level));
    let wave = TURN * skein;
    let rolled = params.lean + params.lag * rank;
    let lean = radians(rolled) + 0.15 * sin(wave + TAU * params.rate);
    let up = upright * cos(lean) - cross(upright, forward) * sin(lean);
    let left = cross(up, forward);

    let wander = sin(TAU * (params.rate + luck.yz));
    let girth = mix(params.girth.x, params.girth.y, t);
    let side = 2.0 * f32(member % 2u) - 1.0;
    let station = params.size * (rank * GAP * vec2f(side, 1.0) + 0.25 * wander);
    // Those that have yet to join are further out, and dwindle to nothing.
    let joined = smoothstep(0.0, 0.15, 1.15 * params.gathered - t);
    let aside = girth * sin(wave) * (4.0 - 3.0 * joined) * cross(upright, forward);
    var place = mix(front, back, t) + aside + left * station.x - forward * station.y;
    place += upright * 0.4 * girth * sin(1.7 * wave);

    let world = vertex.world_from_object;
    let free = (world * vec4f(place, 1.0)).xyz;
    let seen = project(frame.camera, free);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let drawn = params.pull * exp(-dot(off, off) / (PULL_REACH * PULL_REACH));
    let lure = unproject(frame.camera, frame.pointer.uv, seen.z) - free;
    place += (vec4f(lure * drawn, 0.0) * world).xyz / dot(world[0], world[0]);

    let bank = 0.1 * wander.y + 3.0 * drawn * off.x;
    let turn = mat3x3f(left, up, forward)
        * mat3x3f(cos(bank), sin(bank), 0.0, -sin(bank), cos(bank), 0.0, 0.0, 0.0, 1.0);
    var out = vertex;
    out.position = place + turn * vertex.position * params.size * joined * (0.9 + 0.2 * luck.w);
    out.normal = turn * vertex.normal;
    return out;
}
