//! A flock or a shoal: particles steer for their own places in a cloud round a leader.
//!
//! Each keeps its own late copy a of the leader, with da/dt = (leader − a) / its lag, so that a
//! turn travels through the flock. Its place is a + size · (b + fold · curl(b)), for a random point
//! b of the unit ball that mills round Y. It wants the velocity
//! da/dt + catch_up · (place − position), held within `speed`, and turns to that no faster than
//! `turn`. Other forces push it aside, and it comes back. A mesh flies with +Z forward and +Y up,
//! and banks into turns.
//!
//! Particles are born at their places, so give them one burst and a long life. It uses `custom`.

import package::lib::noise::churning_curl;
import package::lib::quaternion::{combine_turns, turn_about};
import package::lib::random::random_in_ball;

const UP = vec3f(0.0, 1.0, 0.0);
/// Eddies across the cloud's radius.
const EDDIES = 0.3;
/// Seconds in which a particle goes most of the way to the speed, heading and bank that it wants.
const RESPONSE = 0.25;
const STEEPEST_BANK = 1.2;

struct Params {
    /// The point that the flock follows. Key it, or give it an object.
    leader: vec3f, // = [0, 0, 0]
    /// The cloud's radius along each axis.
    size: vec3f, // = [1, 0.5, 1] range(0, 20)
    /// The share of that radius that is left empty round the Y axis: near 1, the flock is a ring.
    hollow: f32, // = 0 range(0, 1)
    /// Seconds by which the first and the last trail the leader.
    lag: vec2f, // = [0.1, 1] range(0, 5)
    /// Turns a second of the cloud round Y: anticlockwise, seen from above.
    mill: f32, // = 0.05 range(-0.5, 0.5) accumulate(1)
    /// How far a shared flow bends the cloud, as a share of `size`.
    fold: f32, // = 0.3 range(0, 1)
    /// How often its folds reverse and return, each second.
    churn: f32, // = 0.08 range(0, 1) accumulate(1)
    /// The least and the most speed that a particle wants, units a second.
    speed: vec2f, // = [0.3, 4] range(0, 30)
    /// The speed that it wants for each unit that it is out of place.
    catch_up: f32, // = 1.5 range(0, 5)
    /// The fastest that it turns, degrees a second.
    turn: f32, // = 180 range(0, 720)
    /// Degrees of roll for each degree a second of turning.
    bank: f32, // = 0.4 range(0, 2)
}

/// Where a particle belongs, from its copy of the leader.
fn place(id: u32, params: Params) -> vec3f {
    let ball = random_in_ball(id, 250u);
    let angle = TAU * (random(id, 253u) + params.mill);
    let radius = mix(params.hollow, 1.0, length(ball.xz));
    let milled = vec3f(radius * sin(angle), ball.y, radius * cos(angle));
    return params.size * (milled + params.fold * churning_curl(EDDIES * milled, params.churn));
}

fn unit_or(vector: vec3f, otherwise: vec3f) -> vec3f {
    let squared = dot(vector, vector);
    return select(otherwise, vector * inverseSqrt(max(squared, 1e-12)), squared > 1e-12);
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let offset = place(out.id, params);
    out.position = params.leader + offset;
    out.custom = vec4f(params.leader, 0.0);
    // One that no earlier module has set moving starts round the cloud.
    let heading = unit_or(out.velocity, unit_or(cross(UP, offset), vec3f(0.0, 0.0, 1.0)));
    out.velocity = heading * min(max(length(out.velocity), params.speed.x), params.speed.y);
    return constrain(out, params);
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let step = max(frame.step, 1e-6);
    let lag = max(mix(params.lag.x, params.lag.y, random(out.id, 254u)), 1e-4);
    let carried = (params.leader - out.custom.xyz) * (1.0 - exp(-step / lag));
    let astray = out.custom.xyz + place(out.id, params) - out.position;
    let wanted = carried / step + params.catch_up * astray;

    let heading = unit_or(out.velocity, unit_or(wanted, vec3f(0.0, 0.0, 1.0)));
    let ahead = dot(wanted, heading);
    let aside = wanted - heading * ahead;
    // With its place dead astern, it turns left.
    let side = unit_or(aside, unit_or(cross(UP, heading), vec3f(1.0, 0.0, 0.0)));
    let share = 1.0 - exp(-step / RESPONSE);
    let angle = min(share * atan2(length(aside) + 1e-9, ahead), radians(params.turn) * step);
    let pace = min(max(length(wanted), params.speed.x), params.speed.y);
    let turned = heading * cos(angle) + side * sin(angle);
    out.velocity = turned * mix(length(out.velocity), pace, share);

    let leftward = dot(cross(heading, side), UP) * angle / step;
    let roll = clamp(-params.bank * leftward, -STEEPEST_BANK, STEEPEST_BANK);
    out.custom = vec4f(out.custom.xyz + carried, mix(out.custom.w, roll, share));
    return out;
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    if dot(out.velocity, out.velocity) > 1e-12 {
        let level = length(out.velocity.xz);
        let roll = turn_about(vec3f(0.0, 0.0, 1.0), out.custom.w);
        let pitch = turn_about(vec3f(1.0, 0.0, 0.0), -atan2(out.velocity.y, level + 1e-9));
        let yaw = turn_about(UP, atan2(out.velocity.x, select(1.0, out.velocity.z, level > 1e-9)));
        out.rotation = combine_turns(combine_turns(roll, pitch), yaw);
    }
    return out;
}
