//! Threads that spiral in and settle on a shape, and later scatter as sparks.
//!
//! Nothing is simulated: the parameters alone place each particle, so the motion can be keyed to the music.

/// What they settle on. It lies in XY.
var shape: Shape;

struct Params {
    /// At 0 they are far out, and at 1 all have settled.
    gather: f32, // = 1 range(0, 1)
    /// At 1 all have flown off and faded.
    scatter: f32, // = 0 range(0, 1)
    /// Each takes 1,000 particles. The rest are dust, which fills the shape.
    threads: u32, // = 80
}

fn constrain(particle: Particle, params: Params) -> Particle {
    let bead = particle.id / params.threads;
    let is_dust = bead >= 1000u;
    let id = select(particle.id % params.threads, particle.id, is_dust);
    let home = sample_surface(shape, id).position;

    // How much of its path it has still to go.
    let lag = 0.8 * f32(bead % 1000u) / 1000.0;
    let left = max(select(lag, random(id, 4u) * 0.8, is_dust) + 0.4 * random(id, 2u) - 1.2 * params.gather, 0.0);

    // The path is one of two spiral arms, which ripple.
    let turn = 4.0 * left + PI * f32(home.y > 0.0);
    var place = home + left * vec3f(3.0 * cos(turn), 3.0 * sin(turn), 1.5 * sin(turn));
    place += 0.5 * left * sin(2.0 * place.yzx + 3.0 * home.xyx + 2.0 * params.gather);

    // Dust grows only as it lands, and so leaves the threads to be seen.
    let growth = select(1.0, 0.3 + 1.3 * exp(-40.0 * left), is_dust);
    let speed = random(particle.id, 3u);
    var out = particle;
    out.position = place * (1.0 + params.scatter * (0.6 + 5.0 * speed * speed));
    out.size = particle.spawn_size * growth * (1.0 - params.scatter);
    return out;
}
