//! Motes rise from a flower's heart in fine threads, which fan out and fray like a fountain.

import package::lib::random::random_in_cloud;

struct Params {
    /// How high the threads rise.
    height: f32, // = 2 range(0, 6)
    /// How far they fan out.
    spread: f32, // = 1.5 range(0, 6)
}

const THREADS = 34u;
/// The golden angle, in turns.
const BETWEEN_THREADS = 0.381966;

/// `custom` holds how far forces have pushed a mote from its thread.
fn constrain(particle: Particle, params: Params) -> Particle {
    let thread = f32(particle.id % THREADS);
    let outer = sqrt((thread + 6.0) / f32(THREADS));
    let along = particle.age / particle.lifetime;
    let angle = TAU * BETWEEN_THREADS * thread + 0.3 * along;
    let radius = params.spread * outer * (0.12 + along * along);
    let height = params.height * along * (2.0 - (0.5 + 0.55 * outer) * along) / (1.0 + outer);

    let frayed = 0.45 * along * along * along * random_in_cloud(particle.id, 300u);

    var out = particle;
    out.velocity *= exp(-2.5 * frame.step);
    out.custom += vec4f(out.velocity * frame.step, 0.0);
    out.position = vec3f(radius * cos(angle), height, radius * sin(angle)) + frayed + out.custom.xyz;
    return out;
}
