//! Smooth noise and a swirling flow, both from arithmetic alone,
//! with features about one unit across.

/// The distance along each axis at which `noise`, `fbm` and `curl` repeat, so an offset that wraps
/// at it wraps unseen.
const NOISE_PERIOD = 256.0;

/// Smooth noise, from -1 to 1, at a point `p` of any space. Its features are about 1 across.
fn noise(p: vec3f) -> f32 {
    return noise_gradient(p).w;
}

/// The gradient of `noise` at a point `p` (xyz, for each unit of `p`), and its value (w, -1 to 1).
fn noise_gradient(p: vec3f) -> vec4f {
    // Simplex noise (Perlin, "Noise Hardware", 2001) on a body-centred cubic lattice, which tiles
    // along the axes (Gustavson and McEwan, "Tiling Simplex Noise and Flow Noise in Two and Three
    // Dimensions", 2022).
    let skewed = p.yxx + p.zzy;
    let cell = floor(skewed);
    let within = skewed - cell;
    // Two for the largest coordinate and zero for the smallest:
    // the order in which the simplex steps.
    let rank = step(within.yzx, within) + 1.0 - step(within, within.zxy);
    var sum = corner(cell, within, vec3f(0.0));
    sum += corner(cell, within, step(vec3f(1.5), rank));
    sum += corner(cell, within, step(vec3f(0.5), rank));
    sum += corner(cell, within, vec3f(1.0));
    return 38.0 * sum;
}

/// `octaves` layers of `noise` at a point `p`, from -1 to 1. The first has features about 1 across,
/// and each next is twice as fine and half as strong.
fn fbm(p: vec3f, octaves: i32) -> f32 {
    var at = p;
    var weight = 1.0;
    var sum = 0.0;
    var total = 0.0;
    for (var i = 0; i < octaves; i++) {
        sum += weight * noise(at);
        total += weight;
        weight *= 0.5;
        at = 2.0 * at.yzx + vec3f(17.3, 5.9, 11.7);
    }
    return sum / max(total, 1.0);
}

/// A swirling flow at a point `p`, whose RMS length is 1. It has no divergence, so what it carries
/// neither bunches nor thins. Its eddies are a few units of `p` across, down to about 1.
fn curl(p: vec3f) -> vec3f {
    return churning_curl(p, 0.0);
}

/// `curl` at a point `p`, with eddies that form and dissolve as `phase` advances. Its RMS length is
/// 1. `phase` is in turns: the flow repeats when that has gained 1.
fn churning_curl(p: vec3f, phase: f32) -> vec3f {
    // Twelve plane waves, each moving at right angles to its wave vector, so that none has any
    // divergence (Kraichnan, "Diffusion by a Random Velocity Field", 1970). A column is one wave.
    // Wave vectors count whole cycles in a period.
    let at = p / NOISE_PERIOD;
    let coarse = at * mat4x3f(24, 53, 20, 53, 30, -32, 38, -67, 9, 86, 0, -10);
    let medium = at * mat4x3f(67, -20, 68, -87, -62, -22, 53, 30, -106, 34, -20, 132);
    let fine = at * mat4x3f(16, -136, 71, 34, -108, -130, -64, -89, -160, 139, -144, -85);
    let coarse_flow = mat4x3f(
        0.059, -0.215, 0.499,
        0.235, 0.064, 0.448,
        0.415, 0.234, -0.008,
        0.024, -0.394, 0.204,
    ) * waves(coarse + vec4f(0.13, 0.71, 0.42, 0.88) + phase * vec4f(1, -1, -1, 1));
    let medium_flow = mat4x3f(
        0.080, -0.362, -0.186,
        0.218, -0.226, -0.226,
        -0.268, -0.162, -0.180,
        0.211, -0.247, -0.092,
    ) * waves(medium + vec4f(0.57, 0.29, 0.95, 0.04) + phase * vec4f(-2, 1, 2, -1));
    let fine_flow = mat4x3f(
        0.213, -0.087, -0.215,
        0.270, -0.044, 0.107,
        -0.201, -0.117, 0.145,
        -0.114, 0.024, -0.228,
    ) * waves(fine + vec4f(0.36, 0.81, 0.63, 0.22) + phase * vec4f(2, -3, -2, 3));
    return coarse_flow + medium_flow + fine_flow;
}

// Four sine-like waves of period 1, made of parabolas.
fn waves(cycles: vec4f) -> vec4f {
    let t = fract(cycles) - 0.5;
    return t * (8.0 - 16.0 * abs(t));
}

// What the lattice point at `cell + side` adds to the gradient and the value.
fn corner(cell: vec3f, within: vec3f, side: vec3f) -> vec4f {
    let skewed = within - side;
    let offset = 0.5 * (skewed.x + skewed.y + skewed.z) - skewed;
    let index = bitcast<vec3u>(vec3i(cell + side)) & vec3u(255u);
    var hash = (index.x | (index.y << 10u) | (index.z << 20u)) * 0x9e3779b1u + 0x7f4a7c15u;
    hash = (hash ^ (hash >> 15u)) * 0x846ca68bu;
    let slope = normalize(vec3f(bitcast<vec3i>(vec3u(hash, hash << 8u, hash << 16u))) + 0.5);
    let fade = max(0.5 - dot(offset, offset), 0.0);
    let height = dot(slope, offset);
    return fade * fade * vec4f(fade * slope - 6.0 * height * offset, fade * height);
}
