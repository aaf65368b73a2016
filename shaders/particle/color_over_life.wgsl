//! Particles change colour as they age, and may fade in and out.
//!
//! color = colour at birth · g(age / lifetime),
//! where g runs straight from stop to stop in linear light

import package::lib::gradient::ramp;
import package::lib::spline::share_between;

struct Params {
    /// Up to eight, in rising order, each as [share of the life, colour].
    stops: array<vec4f, 8>, // = [[0, "#ffd9a0"], [0.4, "#ff7eb3"], [1, "#5b4bc4"]]
    stops_count: u32,
    /// The shares of the life over which alpha rises at its start and falls at its end.
    fade: vec2f, // = [0, 0] range(0, 1)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let life = out.age / out.lifetime;
    let fade_in = share_between(0.0, params.fade.x, life);
    let fade_out = share_between(0.0, params.fade.y, 1.0 - life);
    let alpha = fade_in * fade_out;
    out.color = out.spawn_color * vec4f(ramp(params.stops, params.stops_count, life), alpha);
    return out;
}
