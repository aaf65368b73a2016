//! Motes ride the lanes of the river of light, in sprays that fan out from each ribbon's edge.
//!
//! Forces push a mote off its lane, and it drifts back.

import package::lib::current::{LANES, combed, lane_point};
import package::lib::random::random_in_cloud;

struct Params {
    /// Units a second, far upstream.
    speed: f32, // = 7 range(0, 30)
    /// Turns of the river each second.
    turn: f32, // = 0.03 range(0, 0.2) accumulate(1)
    /// How far upstream they are born, at the least and at the most.
    reach: vec2f, // = [1, 50] range(0, 84)
}

/// `custom` holds how far a mote has been pushed (xyz), and how far upstream it is (w).
fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    // The golden ratio spaces the motes of a lane evenly.
    let along = f32(((out.id / LANES) * 0x9e3779b9u) >> 8u) / 16777216.0;
    out.custom.w = mix(params.reach.x, params.reach.y, along * (0.3 + 0.7 * along));
    out.position = place_of(out, params);
    return out;
}

fn place_of(particle: Particle, params: Params) -> vec3f {
    let upstream = particle.custom.w;
    let luck = random(particle.id, 300u);
    // Most keep close to the ribbon.
    let stray = luck * luck * luck;
    let point = lane_point(particle.id % LANES, upstream, -0.55 - 1.3 * stray, params.turn);
    let loose = (0.02 + 0.5 * stray * stray) * saturate(0.2 + upstream / 8.0);
    return point + loose * random_in_cloud(particle.id, 301u);
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.velocity *= exp(-2.5 * frame.step);
    let speed = params.speed * (0.1 + 0.9 * smoothstep(10.0, 22.0, out.custom.w));
    out.custom += vec4f(out.velocity, -speed) * frame.step;
    out.custom.w = max(out.custom.w, 0.0);
    let place = place_of(out, params);
    out.position = place + combed(place) + out.custom.xyz;
    return out;
}
