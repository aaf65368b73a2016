//! Pulls particles to a point, or each to its own place on a shape, so that a cloud forms a model.
//!
//! dv/dt = k · (goal − position) − 2 · damping · √k · v, stable at any strength.
//! k is `strength`, less the particle's share of `variation`, and fades in and out over `during`.
//! On the way to an image, they take on its colours.

import package::lib::random::random_in_cloud;
import package::lib::spline::{share_between, spring};

/// What they gather on. With none, they gather at `position`.
var shape: Shape;

struct Params {
    /// The point that attracts; with a shape, an offset from it.
    position: vec3f, // = [0, 0, 0]
    /// They arrive in about 6 / √strength seconds. At 0 they fly free.
    strength: f32, // = 10 range(0, 200)
    /// 1 arrives without overshoot; less swings through the goal.
    damping: f32, // = 1 range(0, 2)
    /// How far each particle's goal may lie from its place.
    spread: f32, // = 0 range(0, 1)
    /// The most of the strength that a particle may lack, so that some arrive late.
    variation: f32, // = 0 range(0, 1)
    /// Aims at only this many places of the shape, so that a stream parts into threads.
    /// 0 uses them all.
    threads: u32, // = 0 range(0, 500)
    /// Shares of a life at which the pull begins, is full, begins to let go, and is gone.
    during: vec4f, // = [0, 0, 1, 1] range(0, 1)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    var goal = params.position + params.spread * random_in_cloud(out.id, 160u);
    var color = vec4f(0.0);
    if shape_is_set {
        let thread = select(out.id, out.id % max(params.threads, 1u), params.threads > 0u);
        let point = sample_surface(shape, thread);
        goal += point.position;
        color = point.color;
    }
    let life = out.age / out.lifetime;
    let taken = share_between(params.during.x, params.during.y, life);
    let released = share_between(params.during.z, params.during.w, life);
    let hold = taken - released;
    // The square makes the speed of arrival, √k, follow the fade.
    let stiffness = params.strength * hold * hold * (1.0 - params.variation * random(out.id, 163u));
    out.velocity = spring(out.velocity, goal - out.position, max(stiffness, 0.0), params.damping);
    let tinted = color.a * saturate(0.5 * sqrt(max(stiffness, 0.0)) * frame.step);
    out.color = vec4f(mix(out.color.rgb, color.rgb, tinted), out.color.a);
    return out;
}
