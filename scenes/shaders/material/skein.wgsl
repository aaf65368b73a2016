//! Strings the instances out behind the object, in a V that ripples and bends along its path.
//! The pointer draws them towards itself.

struct Params {
    /// How far aside, above and behind the first pair flies.
    first: vec3f, // = [2, 0, 2] range(-50, 50)
    /// And each pair from the one before.
    gap: vec3f, // = [1, 0, 1.5] range(-10, 10)
    /// The radians that it curves to the left in each unit of length.
    curve: f32, // = 0 range(-1, 1)
    /// How far a bird strays from its station, in gaps.
    straggle: f32, // = 0.15 range(0, 3)
    /// Of a bird.
    size: f32, // = 0.6 range(0, 5)
    /// Weaves a second.
    rate: f32, // = 0.25 range(0, 2) accumulate(1)
    /// The share of the way to the pointer that a bird near it goes.
    pull: f32, // = 0.15 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const PULL_REACH = 0.4;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 61u) * vec4f(1.0, 31.0, 131.0, 523.0));
    let rank = f32(vertex.instance / 2u);
    let side = 2.0 * f32(vertex.instance % 2u) - 1.0;
    // A wave runs down the flock, and each bird wanders within it.
    let wave = TAU * (params.rate - 0.1 * rank);
    let wander = TAU * (params.rate + luck.xyz);
    let lag = params.straggle * (luck.wxy - 0.5) * min(rank, 1.0);
    let station = params.first + params.gap * (rank + lag) + 0.1 * sin(wander);
    let behind = station.z;
    let aside = side * station.x + 0.06 * rank * sin(wave);
    let height = station.y + 0.06 * rank * cos(wave);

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

    let yaw = 0.06 * cos(wave) - bend;
    let bank = 0.15 * sin(wave) + 0.1 * sin(wander.y) + 3.0 * drawn * off.x;
    let turn = mat3x3f(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw))
        * mat3x3f(cos(bank), sin(bank), 0.0, -sin(bank), cos(bank), 0.0, 0.0, 0.0, 1.0);
    var out = vertex;
    out.position = place + turn * vertex.position * params.size * (0.9 + 0.2 * luck.w);
    out.normal = turn * vertex.normal;
    return out;
}
