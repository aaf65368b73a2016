//! Rushes into one scene and out of the next, smearing both along rays from a point.
//!
//! Each scene is averaged over a streak towards `center`: strength · progress of the way for the
//! outgoing one, strength · (1 - progress) for the incoming. The half-size draft takes eight taps of
//! each, and reading it twice, half a tap apart, makes them sixteen. Streaks too short to hide the
//! draft's size are left out of it and read sharp.

struct Params {
    /// The point on screen that the streaks run from.
    center: vec2f, // = [0.5, 0.5] range(0, 1)
    /// The longest streak, as a share of the distance to `center`.
    strength: f32, // = 0.4 range(0, 1)
    /// Colour of a flash at `center`, brightest halfway; alpha 0 draws none.
    flash: vec4f, // = "#ffffff00"
}

const TAPS = 8.0;

/// How much of the outgoing (x) and incoming (y) scene is read sharp.
fn sharpness(streak: vec2f, progress: f32) -> vec2f {
    return saturate(1.25 - 0.25 * length(streak * frame.size) * vec2f(progress, 1.0 - progress));
}

fn draft(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = params.strength * (params.center - uv);
    let weights = vec2f(1.0 - progress, progress) * (1.0 - sharpness(streak, progress)) / TAPS;
    var sum = vec3f(0.0);
    for (var i = 0.5; i < TAPS; i += 1.0) {
        let along = streak * (i / TAPS);
        sum += weights.x * from_color(uv + along * progress) + weights.y * to_color(uv + along * (1.0 - progress));
    }
    return sum;
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = params.strength * (params.center - uv);
    let weights = vec2f(1.0 - progress, progress) * sharpness(streak, progress);
    let quarter_tap = streak * min(progress, 1.0 - progress) * 0.25 / TAPS;
    let color = 0.5 * (draft_color(uv - quarter_tap) + draft_color(uv + quarter_tap))
        + weights.x * from_color(uv + 0.5 * streak * progress) + weights.y * to_color(uv + 0.5 * streak * (1.0 - progress));

    let offset = (uv - params.center) * frame.size / frame.size.y;
    let halfway = 4.0 * progress * (1.0 - progress);
    return mix(color, vec3f(1.0), params.flash.rgb * params.flash.a * halfway * halfway / (1.0 + 10.0 * dot(offset, offset)));
}
