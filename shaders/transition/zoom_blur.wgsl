//! Rushes into one scene and out of the next, smearing both along rays from a point.
//!
//! Each scene is averaged over a streak towards `center`: strength · progress of the way for the
//! outgoing one, strength · (1 - progress) for the incoming. The half-size draft takes eight taps of
//! each, and reading it twice, half a tap apart, makes them sixteen. Streaks too short to hide the
//! draft's size are left out of it and read sharp.
//!
//! With `points` it is drawn as in a comic: a star that holds the next scene, among speed lines.

import package::lib::front::under_way;
import package::lib::sdf::fill;

struct Params {
    /// The point on screen that the streaks run from.
    center: vec2f, // = [0.5, 0.5] range(0, 1)
    /// The longest streak, as a share of the distance to `center`.
    strength: f32, // = 0.4 range(0, 1)
    /// Colour of a flash at `center`, brightest halfway; alpha 0 draws none.
    flash: vec4f, // = "#ffffff00"
    /// Nothing is smeared within this distance of `center`, in picture heights.
    clear: f32, // = 0 range(0, 1)
    /// Staggers the taps from pixel to pixel, which trades their ripples for a fine grain.
    jitter: bool, // = false
    /// Above 0 the scenes don't fade: the next one bursts from `center` as a star with this many points.
    points: u32, // = 0 range(0, 100)
    /// Colour of the star's outline and of speed lines outside it; alpha 0 draws none.
    ink: vec4f, // = "#ffffff00"
    /// Colour of a larger star behind it; alpha 0 draws none.
    band: vec4f, // = "#ffffff00"
}

const TAPS = 8.0;
const SPEED_LINES = 150.0;

fn offset_of(uv: vec2f, params: Params) -> vec2f {
    return (uv - params.center) * frame.size / frame.size.y;
}

/// The angle round `center`, from 0 to 1.
fn turns_of(uv: vec2f, params: Params) -> f32 {
    let offset = offset_of(uv, params);
    return 0.5 + atan2(offset.x, offset.y + 1e-9) / TAU;
}

fn streak_of(uv: vec2f, params: Params) -> vec2f {
    let streak = params.strength * (params.center - uv);
    if params.clear > 0.0 {
        return streak * saturate(1.0 - params.clear / max(length(offset_of(uv, params)), 1e-6));
    }
    return streak;
}

/// How many pixels `uv` lies outside the star, with its points drawn out by `stretch`.
fn outside_star(uv: vec2f, progress: f32, stretch: f32, params: Params) -> f32 {
    let along = turns_of(uv, params) * f32(params.points);
    let height = stretch * (0.08 + 0.7 * pow(random(u32(along) % params.points, 7u) + 1e-6, 2.0));
    let from_tip = abs(2.0 * fract(along) - 1.0);
    let size = 1.02 * progress * length(max(params.center, 1.0 - params.center) * frame.size);
    let radius = length((uv - params.center) * frame.size);
    let rise = size * height * (1.0 - from_tip);
    let slope = 4.0 * rise * f32(params.points) / (TAU * max(radius, size + 1.0));
    return (radius - size - rise * (1.0 - from_tip)) * inverseSqrt(1.0 + slope * slope);
}

/// The shares of the outgoing (x) and incoming (y) scene.
fn shares(uv: vec2f, progress: f32, params: Params) -> vec2f {
    var share = progress;
    if params.points > 0u {
        share = saturate(clamp(fill(outside_star(uv, progress, 1.0, params), 1.0), 100.0 * progress - 99.0, 100.0 * progress));
    }
    return vec2f(1.0 - share, share);
}

/// How much of the outgoing (x) and incoming (y) scene is read sharp.
fn sharpness(streak: vec2f, progress: f32) -> vec2f {
    return saturate(1.25 - 0.25 * length(streak * frame.size) * vec2f(progress, 1.0 - progress));
}

/// The share of a pixel under the speed lines: wedges that taper inwards and fly outwards.
fn speed_lines(uv: vec2f, progress: f32, params: Params) -> f32 {
    let along = turns_of(uv, params) * SPEED_LINES;
    let radius = length(offset_of(uv, params));
    let past_tip = radius - 0.3 - 0.9 * random(u32(along), 8u) - 0.5 * progress;
    let half_width = 0.012 * random(u32(along), 9u) * max(past_tip, 0.0) * frame.size.y;
    let off = abs(fract(along) - 0.5) * TAU * radius * frame.size.y / SPEED_LINES;
    return fill(off - half_width, 1.0) - fill(off + half_width, 1.0);
}

fn draft(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = streak_of(uv, params);
    let weights = shares(uv, progress, params) * (1.0 - sharpness(streak, progress)) / TAPS;
    // Interleaved gradient noise (Jimenez, 2014).
    let stagger = select(0.0, fract(52.9829189 * fract(dot(0.5 * uv * frame.size, vec2f(0.06711056, 0.00583715)))) - 0.5, params.jitter);
    var sum = vec3f(0.0);
    for (var i = 0.5; i < TAPS; i += 1.0) {
        let along = streak * (select(i, i + stagger, params.jitter) / TAPS);
        sum += weights.x * from_color(uv + along * progress) + weights.y * to_color(uv + along * (1.0 - progress));
    }
    return sum;
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = streak_of(uv, params);
    let share = shares(uv, progress, params);
    let weights = share * sharpness(streak, progress);
    let quarter_tap = streak * min(progress, 1.0 - progress) * 0.25 / TAPS;
    var color = 0.5 * (draft_color(uv - quarter_tap) + draft_color(uv + quarter_tap))
        + weights.x * from_color(uv + 0.5 * streak * progress) + weights.y * to_color(uv + 0.5 * streak * (1.0 - progress));

    if params.points > 0u {
        let band = fill(outside_star(uv, 1.04 * progress, 2.0, params), 1.0);
        let outline = fill(abs(outside_star(uv, progress, 1.0, params)) - 0.0018 * frame.size.y, 1.0);
        color = mix(color, params.band.rgb, params.band.a * band * share.x * under_way(progress));
        color = mix(color, params.ink.rgb, params.ink.a * max(outline, share.x * speed_lines(uv, progress, params)) * under_way(progress));
    }
    let offset = offset_of(uv, params);
    let halfway = 4.0 * progress * (1.0 - progress);
    return mix(color, vec3f(1.0), params.flash.rgb * params.flash.a * halfway * halfway / (1.0 + 10.0 * dot(offset, offset)));
}
