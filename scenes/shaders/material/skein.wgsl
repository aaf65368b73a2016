//! Strings the instances out behind the object, as a loose flock that weaves and banks.
//! The pointer draws them towards itself.

struct Params {
    /// How far behind the first and the last bird fly.
    behind: vec2f, // = [3, 30] range(-50, 100)
    /// The flock's half width and half height at its tail.
    spread: vec2f, // = [8, 3] range(0, 50)
    /// The radians that it curves to the left in each unit of length.
    curve: f32, // = 0 range(-1, 1)
    /// Of a bird.
    size: f32, // = 0.6 range(0, 5)
    /// Weaves a second.
    rate: f32, // = 0.25 range(0, 2) accumulate(1)
    /// The share of the way to the pointer that a bird near it goes.
    pull: f32, // = 0.25 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const PULL_REACH = 0.4;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 61u) * vec4f(1.0, 31.0, 131.0, 523.0));
    let rank = fract(0.618034 * f32(vertex.instance));
    let side = 2.0 * f32(vertex.instance % 2u) - 1.0;
    // A wave runs down the flock, and each bird wanders within it.
    let wave = TAU * (params.rate - 0.9 * rank);
    let wander = TAU * (params.rate + luck.xyz);
    let behind = mix(params.behind.x, params.behind.y, rank) + 0.9 * sin(wander.z);
    let wide = params.spread * (0.25 + 0.75 * rank);
    let aside = side * (1.4 + wide.x * luck.x) + 0.35 * wide.x * sin(wave) + 0.5 * sin(wander.y);
    let height = wide.y * (2.0 * luck.y - 1.3 + 0.4 * cos(wave)) + 0.3 * sin(wander.x);

    let bend = params.curve * behind + 1e-4;
    // Dividing by a slight bend would magnify the error of a GPU's sine, so that takes a series.
    let slight = vec2f(0.5 * bend, bend * bend / 6.0 - 1.0);
    let sharp = vec2f(1.0 - cos(bend), -sin(bend)) / bend;
    let arc = behind * select(sharp, slight, abs(bend) < 0.1);
    let way = arc + aside * vec2f(cos(bend), sin(bend));
    var place = vec3f(way.x, height, way.y);

    let world = vertex.world_from_object;
    let free = (world * vec4f(place, 1.0)).xyz;
    let seen = project(frame.camera, free);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let drawn = params.pull * exp(-dot(off, off) / (PULL_REACH * PULL_REACH));
    let lure = unproject(frame.camera, frame.pointer.uv, seen.z) - free;
    place += (vec4f(lure * drawn, 0.0) * world).xyz / dot(world[0], world[0]);

    let yaw = 0.2 * cos(wave) + 0.14 * cos(wander.y) - bend;
    let bank = 0.35 * sin(wave) + 0.35 * sin(wander.y) + 3.0 * drawn * off.x;
    let turn = mat3x3f(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw))
        * mat3x3f(cos(bank), sin(bank), 0.0, -sin(bank), cos(bank), 0.0, 0.0, 0.0, 1.0);
    var out = vertex;
    out.position = place + turn * vertex.position * params.size * (0.75 + 0.45 * luck.w);
    out.normal = turn * vertex.normal;
    return out;
}
