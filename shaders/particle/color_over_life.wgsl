//! Particles change colour as they age, and may fade in and out.
//!
//! color = colour at birth · g(age / lifetime), where g runs straight from stop to stop in linear light

import package::lib::spline::share_between;

struct Params {
    /// In rising order, each as [share of the life, colour].
    stops: array<vec4f, 8>, // = [[0, "#ffd9a0"], [0.4, "#ff7eb3"], [1, "#5b4bc4"]]
    stops_count: u32,
    /// The shares of the life over which alpha rises at its start and falls at its end.
    fade: vec2f, // = [0, 0] range(0, 1)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let life = out.age / out.lifetime;
    var color = params.stops[0].rgb;
    for (var i = 1u; i < params.stops_count; i++) {
        color = mix(color, params.stops[i].rgb, share_between(params.stops[i - 1u].w, params.stops[i].w, life));
    }
    let alpha = share_between(0.0, params.fade.x, life) * share_between(0.0, params.fade.y, 1.0 - life);
    out.color = out.spawn_color * vec4f(color, alpha);
    return out;
}
