//! Checks the noise library at a random point for each particle, and brings the particle into view
//! if it fails.

import package::lib::noise::{NOISE_PERIOD, curl, fbm, noise, noise_gradient};
import package::lib::random::random3;

fn spawn(particle: Particle) -> Particle {
    var out = particle;
    let p = 8.0 * random3(out.id, 2u) - 4.0;
    let h = 0.002;
    let x = vec3f(h, 0.0, 0.0);
    let y = x.yxy;
    let z = x.yyx;
    let outflow = (curl(p + x) - curl(p - x)).x
        + (curl(p + y) - curl(p - y)).y
        + (curl(p + z) - curl(p - z)).z;
    let divergence = outflow / (2.0 * h);
    let rise = vec3f(
        noise(p + x) - noise(p - x),
        noise(p + y) - noise(p - y),
        noise(p + z) - noise(p - z),
    );
    let slope = rise / (2.0 * h);
    let far = p + NOISE_PERIOD * floor(3.0 * random3(out.id, 5u) - 1.0);
    let sound = abs(divergence) < 0.03
        && distance(slope, noise_gradient(p).xyz) < 0.02
        && abs(noise(p)) < 1.02
        && distance(curl(p), curl(far)) < 0.01
        && abs(fbm(p, 3) - fbm(far, 3)) < 0.01;
    out.position = select(vec3f(-0.9, 0.9, 0.0), vec3f(9.0), sound);
    return out;
}
