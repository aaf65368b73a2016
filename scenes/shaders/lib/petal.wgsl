//! The shape of a lotus that stands on the origin: four rings of eight petals.

const RINGS = 4u;
/// Petals in each ring.
const RING = 8u;
const VEINS = 10.0;

/// From 0 for the innermost ring to 1 for the outermost.
fn ring_of(petal: u32) -> f32 {
    return f32(petal / RING) / f32(RINGS - 1u);
}

/// A point of an arc of length 1, which leaves the origin at the angle `rise` and turns by `bend`.
fn arc(rise: f32, bend: f32, along: f32) -> vec2f {
    let end = rise + bend * along;
    return vec2f(sin(end) - sin(rise), cos(rise) - cos(end)) / bend;
}

/// A point of a petal: `along` from 0 at its root to 1 at its tip, and `across` from -1 to 1.
/// The flower is a bud when `bloom` is 0, and opens from the outermost ring in.
fn petal_point(petal: u32, along: f32, across: f32, bloom: f32) -> vec3f {
    let ring = ring_of(petal);
    let luck = fract(0.618 * f32(petal));
    let open = smoothstep(0.0, 0.6, bloom - 0.37 * (1.0 - ring) - 0.03 * luck);
    let long = mix(mix(3.2, 1.9, open), 3.9, ring) * (0.94 + 0.12 * luck);
    let angle = TAU * (f32(petal) + 0.5 * f32(petal / RING)) / f32(RING);
    let outwards = vec2f(cos(angle), sin(angle));
    // The inner petals stand taller towards -Z, behind the flower's heart.
    let rise = mix(1.0, mix(0.33 + 0.3 * saturate(-outwards.y), -0.4, ring), open);
    let bend = mix(1.1, 0.85, open);
    let slope = rise + bend * along;

    let outline = sin(PI * pow(along + 1e-6, 1.35)) * (1.0 - 0.3 * along * along * along);
    let half_width = long * outline * mix(0.12, 0.235, open);
    let cupped = 0.35 * across * across * vec2f(-sin(slope), cos(slope));
    let profile = long * arc(rise, bend, along) + half_width * cupped;

    let plan = profile.x * outwards + half_width * across * vec2f(-outwards.y, outwards.x);
    return vec3f(plan.x, profile.y, plan.y);
}
