//! A disc that unwinds into threads, which settle on a shape, and later scatter as sparks.
//!
//! Nothing is simulated: the parameters alone place each particle, so the motion can be keyed to the music.

/// What they settle on. It lies in XY.
var shape: Shape;

struct Params {
    /// At 0 they fill the disc, and at 1 all have settled.
    gather: f32, // = 1 range(0, 1)
    /// At 1 all have flown off and faded.
    scatter: f32, // = 0 range(0, 1)
    /// Each takes 1,000 particles. The rest are dust, which fills the shape.
    threads: u32, // = 28
    /// Of the disc.
    radius: f32, // = 0.78 range(0, 2)
}

fn constrain(particle: Particle, params: Params) -> Particle {
    let bead = particle.id / params.threads;
    let is_dust = bead >= 1000u;
    let id = select(particle.id % params.threads, particle.id, is_dust);
    let home = sample_surface(shape, id).position;

    // How much of its path it has still to go.
    let lag = select(f32(bead) / 1000.0, random(id, 4u), is_dust);
    let pace = select(1.75, 2.6, is_dust);
    let left = saturate(1.0 + 0.55 * lag + 0.15 * random(id, 2u) - pace * params.gather);

    // A thread leaves from the rim, and swings wide. Dust starts anywhere in the disc, and only turns.
    let swing = select(0.25 + 0.35 * random(id, 5u), 0.1 * random(id, 5u), is_dust) * sin(PI * left);
    let start = params.radius * select(1.0, sqrt(random(id, 6u)), is_dust);
    let reach = mix(length(home.xy), start, left) + swing;
    let angle = atan2(home.y, home.x) + left * select(3.5, 2.5 * random(id, 7u), is_dust);
    let place = vec3f(reach * cos(angle), reach * sin(angle), 0.0);

    // Dust is fine on its way, and so leaves the threads to be seen.
    let growth = select(1.0, 0.7 + 0.85 * exp(-30.0 * left), is_dust);
    let speed = random(particle.id, 3u);
    var out = particle;
    out.position = place * (1.0 + params.scatter * (0.6 + 5.0 * speed * speed));
    out.size = particle.spawn_size * growth * (1.0 - params.scatter);
    return out;
}
