//! Points each particle's Y axis the way it moves, and draws it out into a streak.
//!
//! rotation takes +Y to v / |v|, and length = size · (1 + stretch · |v|).
//! At rest it keeps its last rotation.

import package::lib::quaternion::turn_y_to;

struct Params {
    /// Lengths gained for each unit a second of speed.
    stretch: f32, // = 0 range(0, 20)
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let speed = length(out.velocity);
    if speed > 1e-5 {
        out.rotation = turn_y_to(out.velocity / speed);
    }
    out.stretch = 1.0 + params.stretch * speed;
    return out;
}

fn spawn(particle: Particle, params: Params) -> Particle {
    return constrain(particle, params);
}
