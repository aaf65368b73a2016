//! Particles tumble, each about its own axis and at its own speed.
//!
//! Each step turns the particle by speed · step about its axis.

import package::lib::quaternion::{combine_turns, turn_about, turn_y_to};
import package::lib::random::random_direction;

struct Params {
    /// The least and greatest speed, degrees a second.
    speed: vec2f, // = [30, 120] range(-720, 720)
    /// One axis for all. At [0, 0, 0] each has a random one.
    axis: vec3f, // = [0, 0, 0] range(-1, 1)
    /// Starts each at a random angle.
    scatter: bool, // = true
}

fn has_axis(params: Params) -> bool {
    return dot(params.axis, params.axis) > 1e-12;
}

fn axis_of(id: u32, params: Params) -> vec3f {
    return normalize(select(random_direction(id, 200u), params.axis, has_axis(params)));
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    if params.scatter {
        let any_tilt = turn_y_to(random_direction(out.id, 202u));
        let tilt = select(any_tilt, out.rotation, has_axis(params));
        let turn = turn_about(axis_of(out.id, params), TAU * random(out.id, 204u));
        out.rotation = combine_turns(tilt, turn);
    }
    return out;
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let speed = radians(mix(params.speed.x, params.speed.y, random(out.id, 205u)));
    let turn = turn_about(axis_of(out.id, params), speed * frame.step);
    out.rotation = normalize(combine_turns(out.rotation, turn));
    return out;
}
