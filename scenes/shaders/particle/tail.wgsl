//! A comet's tail of discs. Each chases a point, and the later it lags, the smaller it is.
//!
//! dp/dt = (point − p) / lag, so that the discs lie on one smooth curve at any speed.
//! Draw them with `screen_sized`.

import package::lib::random::random3;

struct Params {
    /// What they chase.
    point: vec3f, // = [0, 0, 0]
    /// The lag of the tail's tip, in seconds.
    lag: f32, // = 0.3 range(0, 2)
    /// Its greatest length, in scene units.
    longest: f32, // = 2 range(0, 10)
    /// Its width at the point, as a share of the frame's height. At 0 it is gone.
    width: f32, // = 0.028 range(0, 0.2)
    /// The air's velocity, for a point that hangs still while the world rushes by.
    wind: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Its colour at the point.
    head: vec3f, // = "#fff0c8"
    /// And at the tip.
    tip: vec3f, // = "#ff9c70"
}

/// A point that moves this far in one step has jumped, at a cut.
const JUMP = 0.8;

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.position = params.point;
    out.custom = vec4f(params.point, random3(particle.id, 0u).x);
    out.size = 0.0;
    return out;
}

fn update(particle: Particle, params: Params) -> Particle {
    let along = particle.custom.w;
    let has_jumped = distance(particle.custom.xyz, params.point) > JUMP;
    let kept = exp(-frame.step / max(along * params.lag, 1e-4));
    let behind = (particle.position + params.wind * frame.step - params.point) * kept;
    let reach = min(1.0, along * params.longest / max(length(behind), 1e-6));

    var out = particle;
    out.position = params.point + select(behind * reach, vec3f(0.0), has_jumped);
    out.custom = vec4f(params.point, along);
    out.size = params.width * (1.0 - along) * (1.0 - 0.5 * along);
    out.color = vec4f(mix(params.head, params.tip, along), 1.0);
    return out;
}
