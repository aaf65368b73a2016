//! Particles are born on a curve and travel along it: a belt, a river or a jet.
//!
//! place = c(t) + width(t) / 2 · squash · b, for a Catmull-Rom spline c and a random point b of the
//! unit ball. On a closed curve t = random + speed · age; on an open one t = age / lifetime. A
//! spring holds each particle to its moving place,
//! so other forces can push it aside and it comes back.

import package::lib::random::random_in_ball;
import package::lib::spline::{spline, spring};

const STEP = 1.0 / 60.0;

struct Params {
    /// The points that the curve passes, each as [x, y, z, width].
    points: array<vec4f, 16>, // = [[1,0,0,0.2], [0,0,-1,0.2], [-1,0,0,0.2], [0,0,1,0.2]]
    points_count: u32,
    /// Joins the last point to the first. An open curve is travelled once in a life.
    closed: bool, // = true
    /// Laps a second, on a closed curve.
    speed: f32, // = 0.05 range(-1, 1)
    /// The most of that speed that a particle may lack.
    variation: f32, // = 0 range(0, 1)
    /// Scales the width along each axis: [1, 0.2, 1] makes a flat belt.
    squash: vec3f, // = [1, 1, 1] range(0, 1)
    /// A particle pushed aside returns in about 6 / √strength seconds.
    strength: f32, // = 20 range(0, 200)
}

fn place(particle: Particle, age: f32, params: Params) -> vec3f {
    let own_share = 1.0 - params.variation * random(particle.id, 181u);
    let laps = random(particle.id, 180u) + age * params.speed * own_share;
    let t = select(age / particle.lifetime, laps, params.closed);
    let point = spline(params.points, params.points_count, params.closed, t);
    return point.xyz + 0.5 * point.w * params.squash * random_in_ball(particle.id, 182u);
}

/// The velocity of the place over the step that starts at `age`. A newborn's first step is too
/// short to measure it.
fn pace(particle: Particle, start: vec3f, age: f32, params: Params) -> vec3f {
    return (place(particle, age + STEP, params) - start) / STEP;
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.position = place(out, out.age, params);
    out.velocity = pace(out, out.position, out.age, params);
    return out;
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    // The age has advanced already, and the position has not.
    let age = out.age - frame.step;
    let last = place(out, age, params);
    let carried = pace(out, last, age, params);
    // Only what other forces added goes through the spring, so a bend throws nothing off the curve.
    let last_pace = (last - place(out, age - STEP, params)) / STEP;
    let carried_before = select(last_pace, carried, age < STEP);
    let added = out.velocity - carried_before;
    out.velocity = carried + spring(added, last - out.position, max(params.strength, 0.0), 1.0);
    return out;
}
