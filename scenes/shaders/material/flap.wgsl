//! Beats a bird's wings, and now and then holds them in a glide. Each instance is out of step.
//!
//! The bird faces +Z, and its level wings reach to x = -1 and 1.

struct Params {
    /// Wingbeats a second.
    rate: f32, // = 1.6 range(0, 6) accumulate(8)
    /// How far the wings swing, in degrees.
    swing: f32, // = 38 range(0, 70)
    /// The share of the time spent gliding.
    glide: f32, // = 0.35 range(0, 1)
    /// How far the wings are swept back, as in a dive.
    sweep: f32, // = 0 range(0, 1)
    /// How far the instances are out of step.
    scatter: f32, // = 1 range(0, 1)
}

/// Beats from one glide to the next.
const PHRASE = 8.0;
const SHOULDER = 0.07;
const ARM = 0.41;
/// In a glide the arm is raised and the hand droops, in radians.
const HELD = vec2f(0.24, -0.08);
/// The hand follows the arm by this much of a beat, in radians.
const LAG = 0.95;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let beats = params.rate + PHRASE * params.scatter * random(vertex.instance, 31u);
    let phrase = abs(2.0 * fract(beats / PHRASE) - 1.0);
    let effort = smoothstep(-0.25, 0.0, phrase - 1.25 * params.glide);
    // Each fits seven, eight or nine beats into a phrase.
    let haste = round(params.scatter) * (f32(vertex.instance % 3u) - 1.0);
    let phase = TAU * beats * (1.0 + haste / PHRASE);
    let stroke = vec2f(sin(phase), 1.35 * sin(phase - LAG));
    let angles = HELD + radians(params.swing) * effort * stroke;

    let side = sign(vertex.position.x);
    let reach = max(abs(vertex.position.x) - SHOULDER, 0.0);
    let bones = vec2f(min(reach, ARM), max(reach - ARM, 0.0));
    let folding = params.sweep + 0.18 * effort * max(cos(phase - LAG), 0.0);
    let spread = dot(bones, cos(angles)) * (1.0 - 0.45 * folding);

    var out = vertex;
    out.position.x += side * (spread - reach);
    out.position.y += dot(bones, sin(angles)) - 0.035 * effort * stroke.x;
    out.position.z -= folding * dot(bones, vec2f(0.2, 0.9));
    let tilt = 0.5 * select(angles.x, angles.y, reach > ARM) * saturate(20.0 * reach);
    out.normal = normalize(vertex.normal - vec3f(side * tilt * vertex.normal.y, 0.0, 0.0));
    return out;
}
