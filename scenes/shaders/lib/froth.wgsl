//! The edge of foam, as a woodblock cuts it: claws that grow smaller claws.

import package::lib::lace::undulation;

/// From one claw to the next. The largest is about 1 across.
const PITCH = 1.05;
/// How many times smaller the second generation is.
const GENERATION = 2.5;

/// A point, as the claw nearest to it sees it.
struct Claw {
    /// From the claw's middle, in its own widths.
    place: vec2f,
    /// Its width.
    size: f32,
}

fn nearest_claw(p: vec2f, seed: u32) -> Claw {
    let number = round(p.x / PITCH);
    let luck = random(u32(number + 500.0), seed);
    let size = 0.52 + 0.36 * luck;
    return Claw(vec2f(p.x - number * PITCH, p.y) / size - vec2f(0.0, 0.16), size);
}

/// The distance to a disc with a bite out of it. With a `hook` of 0 it is whole.
fn to_crescent(place: vec2f, hook: f32) -> f32 {
    return max(length(place) - 0.5, hook - 0.63 - distance(place, vec2f(0.17, -0.06)));
}

/// Unrolls a claw's back into a straight edge, for the next generation to stand on.
fn along_back(place: vec2f) -> vec2f {
    return GENERATION * vec2f(0.66 * atan2(place.x, place.y + 1e-5) + 0.1, length(place) - 0.48);
}

/// About the distance to foam that lies below y = 0, and whose claws curl towards +X. With a `hook`
/// of 0 they are round billows.
fn to_froth(p: vec2f, hook: f32, seed: u32) -> f32 {
    let great = nearest_claw(p, seed);
    let back = along_back(great.place);
    let lesser = nearest_claw(back, seed + u32(100.0 * great.size));

    // None grows in the bite of its parent.
    let on_great = max(to_crescent(lesser.place, hook) * lesser.size / GENERATION, 0.3 * (abs(back.x) - 1.58));
    let bank = p.y - 0.09 * undulation(p.x / PITCH + 0.55);
    return min(bank, min(to_crescent(great.place, hook), on_great + 0.2 * (1.0 - hook)) * great.size);
}
