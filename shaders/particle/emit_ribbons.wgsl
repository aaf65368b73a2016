//! Particles are born on short spokes round a level ring. A flow draws each spoke out into a ribbon
//! of threads.
//!
//! position = center + radius · d + s · width · (d turned about the ring by its own share of
//! `twist`), where d points to one of the spokes, and s is one of `threads` even steps
//! from -1/2 to 1/2

import package::lib::random::random_in_cloud;

struct Params {
    /// The middle of the ring.
    center: vec3f, // = [0, 0, 0]
    /// Of the ring.
    radius: f32, // = 0.5 range(0, 10)
    /// How many spokes, evenly spaced from +X.
    ribbons: u32, // = 6 range(1, 32)
    /// The length of a spoke.
    width: f32, // = 0.3 range(0, 4)
    /// Threads in each ribbon.
    threads: u32, // = 12 range(1, 64)
    /// The most that a spoke is tipped up or down, degrees.
    twist: f32, // = 45 range(0, 90)
    /// How far from its thread a particle may be born.
    spread: f32, // = 0.01 range(0, 0.2)
    /// The share of particles that are born up to `width` off their thread,
    /// as dust round the ribbon.
    strays: f32, // = 0 range(0, 1)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let ribbons = max(params.ribbons, 1u);
    let threads = max(params.threads, 1u);
    let ribbon = u32(random(out.id, 240u) * f32(ribbons));
    let across = (floor(random(out.id, 241u) * f32(threads)) + 0.5) / f32(threads) - 0.5;
    let angle = TAU * f32(ribbon) / f32(ribbons);
    let outward = vec3f(cos(angle), 0.0, sin(angle));
    let tip = radians(params.twist) * (2.0 * random(ribbon, 242u) - 1.0);
    let spoke = outward * cos(tip) + vec3f(0.0, sin(tip), 0.0);
    let spread = select(params.spread, params.width, random(out.id, 246u) < params.strays);
    let on_thread = params.center + params.radius * outward + across * params.width * spoke;
    out.position = on_thread + spread * random_in_cloud(out.id, 243u);
    return out;
}
