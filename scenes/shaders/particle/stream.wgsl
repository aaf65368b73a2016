//! A belt of rocks that streams along X out of the distance, round a clear lane.
//!
//! Each rock is tied to its place in the belt by a soft spring, so forces scatter it for a while.

struct Params {
    /// The x at which rocks leave, and at which they appear.
    ends: vec2f, // = [-30, 60] range(-300, 300)
    /// Times that they pass from end to end each second.
    rate: f32, // = 0.035 range(0, 1) accumulate(1)
    /// The least and the greatest distance from the belt's middle.
    radii: vec2f, // = [4, 12] range(0, 50)
    /// How much larger rocks are at the far end.
    growth: f32, // = 0 range(0, 10)
}

const STIFFNESS = 1.5;
const DAMPING = 1.6;

/// The middle of the belt: it dips, and then climbs away round the planet.
fn middle(x: f32) -> vec3f {
    let ahead = max(x - 8.0, 0.0);
    return vec3f(x, ahead * (ahead - 55.0) * 0.0042, -x * x * 0.011 * mix(0.3, 1.0, step(0.0, x)));
}

/// A rock's place, and how far along the belt that is (w).
fn place_of(id: u32, params: Params) -> vec4f {
    let along = fract(random(id, 300u) - params.rate);
    let x = mix(params.ends.x, params.ends.y, along);
    // The cameras have the near side to themselves.
    let angle = mix(0.75, 5.0, random(id, 301u));
    let radius = mix(params.radii.x, params.radii.y, random(id, 302u) * random(id, 303u));
    let far = smoothstep(10.0, 40.0, x);
    let across = vec3f(0.9 * far * cos(angle), mix(0.8, 0.4, far) * sin(angle), cos(angle));
    let behind = vec3f(0.0, -1.5, -2.0) * (1.0 - far);
    return vec4f(middle(x) + radius * across + behind, along);
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.position = place_of(out.id, params).xyz;
    return out;
}

/// `custom` holds how far the rock has been pushed from its place.
fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.velocity -= (STIFFNESS * out.custom.xyz + DAMPING * out.velocity) * frame.step;
    out.custom += vec4f(out.velocity * frame.step, 0.0);
    let place = place_of(out.id, params);
    out.position = place.xyz + out.custom.xyz;
    let shown = saturate(12.0 * min(place.w, 1.0 - place.w) - 0.02);
    out.size = out.spawn_size * shown * (1.0 + params.growth * place.w * place.w);
    return out;
}
