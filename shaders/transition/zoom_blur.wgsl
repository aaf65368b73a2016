//! Rushes into one scene and out of the next, smearing both along rays from a point.
//!
//! Each scene is averaged over a streak towards `center`: strength · progress of the way for the
//! outgoing one, strength · (1 - progress) for the incoming. The half-size draft takes eight taps
//! of each, and reading it twice, half a tap apart, makes them sixteen. Streaks too short to hide
//! the draft's size are left out of it and read sharp.
//!
//! With `rays` the scenes don't fade: the next one opens as a disc, whose rays break into dots.

import package::lib::front::{opening, under_way};
import package::lib::sdf::fill;

struct Params {
    /// The point on screen that the streaks run from.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// The longest streak, as a share of the distance to `center`.
    strength: f32, // = 0.4 range(0, 1)
    /// Colour of a flash at `center`, brightest halfway; alpha 0 draws none.
    flash: vec4f, // = "#ffffff00"
    /// Nothing is smeared within this distance of `center`, in heights of the frame.
    clear: f32, // = 0 range(0, 1)
    /// Staggers the taps from pixel to pixel, which trades their ripples for a fine grain.
    jitter: bool, // = false
    /// Above 0, the next scene opens from `center` as a disc with this many rays.
    rays: u32, // = 0 range(0, 40)
    /// Colour of the disc's rim and of its rays; alpha 0 draws none.
    ink: vec4f, // = "#ffffff00"
}

const TAPS = 8.0;

fn offset_of(uv: vec2f, params: Params) -> vec2f {
    return (uv - params.center) * frame.size / frame.framed_size.y;
}

fn streak_of(uv: vec2f, params: Params) -> vec2f {
    let streak = params.strength * (params.center - uv);
    if params.clear > 0.0 {
        return streak * saturate(1.0 - params.clear / max(length(offset_of(uv, params)), 1e-6));
    }
    return streak;
}

/// The share of a pixel under one of `count` rays, which stand unevenly round a rim of `rim`
/// pixels. Each tapers over up to `reach` times that radius, and goes on as a trail of dots.
fn ray(uv: vec2f, rim: f32, count: u32, reach: f32, progress: f32, params: Params) -> f32 {
    let offset = (uv - params.center) * frame.size;
    let radius = length(offset);
    let lane = (0.5 + atan2(offset.x, offset.y + 1e-6) / TAU) * f32(count);
    let id = u32(lane) % count + 100u * count;
    let off = (fract(lane) - 0.15 - 0.7 * random(id, 7u)) * TAU * radius / f32(count);
    let long = max(rim * reach * (0.25 + 0.75 * random(id, 8u)), 1e-3);
    let left = saturate(1.0 - (radius - rim) / long);
    let stout = 0.015 * sqrt(long * rim);
    let half_width = stout * (0.6 * left + pow(left + 1e-6, 14.0));
    let pitch = 5.0 * stout + 1e-3;
    let beads = (radius - rim) / pitch - 12.0 * progress;
    let luck = random(id + 7919u * u32(beads + 16.0), 9u);
    let bead = stout * (0.2 + 0.5 * luck) * saturate(2.2 - (radius - rim) / long) * step(left, 0.1);
    let aside = off + 2.0 * stout * (fract(9.0 * luck) - 0.5);
    let from_bead = length(vec2f(aside, (fract(beads) - 0.5) * pitch));
    let shaft = fill(off - half_width, 1.0) - fill(off + half_width, 1.0);
    return max(shaft, fill(from_bead - bead, 1.0) * saturate(bead));
}

/// How many pixels `uv` lies outside the disc.
fn outside(uv: vec2f, progress: f32, params: Params) -> f32 {
    return length((uv - params.center) * frame.size) + 0.5 - opening(params.center, progress);
}

/// The shares of the outgoing (x) and incoming (y) scene.
fn shares(uv: vec2f, progress: f32, params: Params) -> vec2f {
    let share = select(progress, fill(outside(uv, progress, params), 1.0), params.rays > 0u);
    return vec2f(1.0 - share, share);
}

/// How much of the outgoing (x) and incoming (y) scene is read sharp.
fn sharpness(streak: vec2f, progress: f32) -> vec2f {
    return saturate(1.25 - 0.25 * length(streak * frame.size) * vec2f(progress, 1.0 - progress));
}

fn draft(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = streak_of(uv, params);
    let weights = shares(uv, progress, params) * (1.0 - sharpness(streak, progress)) / TAPS;
    // Interleaved gradient noise (Jimenez, 2014).
    let pixel = 0.5 * uv * frame.size;
    let noise = fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
    let stagger = select(0.0, noise - 0.5, params.jitter);
    var sum = vec3f(0.0);
    for (var i = 0.5; i < TAPS; i += 1.0) {
        let along = streak * (select(i, i + stagger, params.jitter) / TAPS);
        sum += weights.x * from_color(uv + along * progress)
            + weights.y * to_color(uv + along * (1.0 - progress));
    }
    return sum;
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let streak = streak_of(uv, params);
    let share = shares(uv, progress, params);
    let weights = share * sharpness(streak, progress);
    let quarter_tap = streak * min(progress, 1.0 - progress) * 0.25 / TAPS;
    // Where nothing is read sharp, all pixels read one corner, which stays in the cache.
    let is_sharp = f32(any(weights > vec2f(0.0)));
    var color = 0.5 * (draft_color(uv - quarter_tap) + draft_color(uv + quarter_tap))
        + weights.x * from_color((uv + 0.5 * streak * progress) * is_sharp)
        + weights.y * to_color((uv + 0.5 * streak * (1.0 - progress)) * is_sharp);

    if params.rays > 0u {
        let rim = opening(params.center, progress);
        let long_rays = ray(uv, rim, params.rays, 1.7, progress, params);
        let short_rays = ray(uv, rim, 2u * params.rays + 1u, 0.14, progress, params);
        let rays = max(long_rays, short_rays);
        let line = fill(abs(outside(uv, progress, params)) - 0.002 * frame.framed_size.y, 1.0);
        let inked = params.ink.a * max(line, share.x * rays) * under_way(progress);
        color = mix(color, params.ink.rgb, inked);
    }
    let offset = offset_of(uv, params);
    let halfway = 4.0 * progress * (1.0 - progress);
    let flash = params.flash.rgb * params.flash.a * halfway * halfway;
    return mix(color, vec3f(1.0), flash / (1.0 + 10.0 * dot(offset, offset)));
}
