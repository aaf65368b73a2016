//! Flies the instances in two files along the land's spiral, behind whoever draws it. The pointer
//! draws them towards itself.

import package::lib::land::{REACH, SWEEP};

struct Params {
    /// How far along the spiral their leader is.
    leader: f32, // = 0.5 range(0, 1.2)
    /// The scale of a bird. The gaps between them grow with it.
    size: f32, // = 5 range(0, 20)
    /// Above the lake.
    height: f32, // = 16 range(0, 100)
    /// How far they have burst outwards.
    burst: f32, // = 0 range(0, 400)
    /// How far birds near the pointer go to it.
    pull: f32, // = 0.3 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const PULL_REACH = 0.3;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 61u) * vec2f(1.0, 131.0)) - 0.5;
    let rank = f32(vertex.instance / 2u);
    let file = 2.0 * f32(vertex.instance % 2u) - 1.0;

    // The way along a spiral grows as the square of its radius.
    let leading = REACH * (0.1 + 0.9 * params.leader);
    let evened = leading / max(leading + 18.0 * file, 1.0);
    let behind = params.size * (2.0 + 2.0 * rank + 0.4 * luck.x) * min(evened, 2.0);
    let pitch = 0.9 * REACH / SWEEP;
    let radius = sqrt(max(leading * leading - 2.0 * pitch * behind, 1.0));
    let angle = (radius - 0.1 * REACH) / pitch;
    let spoke = vec3f(cos(angle), 0.0, -sin(angle));
    let onward = vec3f(spoke.z, 0.0, -spoke.x);
    let aside = file * (mix(19.0, 26.0, saturate(rank / 2.0)) + 2.0 * luck.y);
    let away = normalize(spoke + (0.7 + luck.x) * onward);
    var place = spoke * (radius + aside) + away * params.burst * (1.0 + 0.6 * luck.y);
    place.y = params.height + luck.y;

    let seen = project(frame.camera, place);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let drawn = params.pull * exp(-dot(off, off) / (PULL_REACH * PULL_REACH));
    place = mix(place, unproject(frame.camera, frame.pointer.uv, seen.z), drawn);

    let ahead = normalize(mix(onward + 0.15 * spoke, away, saturate(params.burst / 20.0)));
    let turn = mat3x3f(vec3f(ahead.z, 0.0, -ahead.x), vec3f(0.0, 1.0, 0.0), ahead);
    let joined = smoothstep(10.0, 20.0, radius);
    var out = vertex;
    out.position = place + turn * vertex.position * params.size * joined;
    out.normal = turn * vertex.normal;
    return out;
}
