//! Particles grow and shrink as they age. By default they swell from nothing and dwindle away.
//!
//! size = size at birth · f(age / lifetime), where f runs straight from stop to stop

import package::lib::gradient::ramp;

struct Params {
    /// Up to eight, in rising order, each as [share of the life, factor].
    stops: array<vec4f, 8>, // = [[0, 0], [0.1, 1], [0.7, 1], [1, 0]]
    stops_count: u32,
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    // A ramp takes its positions in w.
    let s = params.stops;
    let stops = array(
        s[0].yyyx, s[1].yyyx, s[2].yyyx, s[3].yyyx,
        s[4].yyyx, s[5].yyyx, s[6].yyyx, s[7].yyyx,
    );
    out.size = out.spawn_size * ramp(stops, params.stops_count, out.age / out.lifetime).x;
    return out;
}
