//! Particles grow and shrink as they age. By default they swell from nothing and dwindle away.
//!
//! size = size at birth · f(age / lifetime), where f runs straight from stop to stop

import package::lib::spline::share_between;

struct Params {
    /// In rising order, each as [share of the life, factor].
    stops: array<vec4f, 8>, // = [[0, 0], [0.1, 1], [0.7, 1], [1, 0]]
    stops_count: u32,
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    var factor = params.stops[0].y;
    for (var i = 1u; i < params.stops_count; i++) {
        let share = share_between(params.stops[i - 1u].x, params.stops[i].x, out.age / out.lifetime);
        factor = mix(factor, params.stops[i].y, share);
    }
    out.size = out.spawn_size * factor;
    return out;
}
