//! A river of rocks that streams along X, and reaches far back down -Z.
//!
//! Each rock is tied to its place in the river by a soft spring, so forces scatter it for a while.

struct Params {
    /// How far back its near bank lies, and its far one.
    banks: vec2f, // = [0, 60] range(-10, 300)
    /// Times that rocks pass from end to end each second.
    rate: f32, // = 0.008 range(0, 1) accumulate(1)
    /// How far it climbs for each unit back.
    slope: f32, // = -0.13 range(-1, 1)
    /// Its depth from top to bottom, at the near bank.
    thickness: f32, // = 2 range(0, 20)
}

const STIFFNESS = 1.5;
const DAMPING = 1.6;
/// Its length at the near bank.
const LENGTH = 56.0;
/// This far back it is twice as long, so that it fills the view at every depth.
const DOUBLING = 24.0;
/// Far back it leans by this much, as the planet's rings do.
const LEAN = 0.24;

/// A rock's place, and how far along the river that is (w).
fn place_of(id: u32, params: Params) -> vec4f {
    let along = fract(random(id, 300u) - params.rate);
    let back = mix(params.banks.x, params.banks.y, pow(random(id, 301u), 1.3));
    let spread = 1.0 + back / DOUBLING;
    let x = (along - 0.5) * LENGTH * spread;
    let sunk = params.thickness * spread * random(id, 302u) * random(id, 303u);
    let y = params.slope * back - sunk - LEAN * x * smoothstep(0.0, 40.0, back);
    return vec4f(x, y, -back, along);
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
    out.size = out.spawn_size * shown * (1.0 - 0.5 * place.z / DOUBLING);
    return out;
}
