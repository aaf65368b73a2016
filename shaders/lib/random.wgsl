//! Random points and directions, built on `random(id, salt)`.
//!
//! Each function reads up to three salts, counting from the one given. Particles keep salts 0 and 1
//! for the engine and 100 to 299 for the built-in modules.

/// Three independent numbers from 0 to just under 1 for an `id`, from salts `salt` to `salt` + 2.
fn random3(id: u32, salt: u32) -> vec3f {
    return vec3f(random(id, salt), random(id, salt + 1u), random(id, salt + 2u));
}

/// A unit vector for an `id`, even over the sphere, from salts `salt` and `salt` + 1.
fn random_direction(id: u32, salt: u32) -> vec3f {
    // Slices of a sphere that are equally thick have equal areas.
    let y = 2.0 * random(id, salt) - 1.0;
    let angle = TAU * random(id, salt + 1u);
    let radius = sqrt(1.0 - y * y);
    return vec3f(radius * cos(angle), y, radius * sin(angle));
}

/// A point within 1 of the origin for an `id`, even by volume, from salts `salt` to `salt` + 2.
fn random_in_ball(id: u32, salt: u32) -> vec3f {
    return random_direction(id, salt) * pow(1.0 - random(id, salt + 2u), 1.0 / 3.0);
}

/// A point round the origin for an `id`, thinning outwards like a bell curve and from -1 to 1 on
/// each axis, from salts `salt` to `salt` + 2.
fn random_in_cloud(id: u32, salt: u32) -> vec3f {
    // Each axis sums three bytes of one random number.
    let r = random3(id, salt);
    return (r + fract(r * 256.0) + fract(r * 65536.0)) / 1.5 - 1.0;
}
